//! Removes items from an axis in one step: the data, the count, and the indices that point there.

use std::collections::HashSet;

use super::axis::{Axis, Repair};
use super::removal::Removal;
use super::scope::{Field, Layout};
use super::series::{Series, Unit};
use super::text::{Patch, Text};
use crate::input::Input;

struct Cut<'a> {
    text: &'a Text,
    axis: &'a Axis<'a>,
    removal: &'a Removal,
    /// A forest in which contracted vertices lead to the one that takes their place.
    heirs: Vec<usize>,
}

/// The input without these items, or `None` if the reading cannot do that.
pub(super) fn cut(text: &Text, axis: &Axis<'_>, removal: &Removal) -> Option<Input> {
    let mut cut = Cut { text, axis, removal, heirs: Vec::new() };
    let mut patch = text.patch();
    // These lose the items that stand at the removed positions.
    let mut by_position: Vec<_> = axis.series.iter().collect();
    let tables = || axis.indices.chunk_by(|a, b| a.lines == b.lines && a.layout == b.layout);
    match axis.repair {
        Repair::Redirect => {}
        Repair::Discard => {
            tables().for_each(|table| cut.discard(table, &mut by_position, &mut patch))
        }
        Repair::Contract { .. } => {
            tables().find_map(|table| cut.contract(table, &mut by_position, &mut patch))?;
        }
    }
    for series in by_position {
        if series.items() < axis.len {
            series.delete(&removal.without_first(), &mut patch);
        } else {
            series.delete(removal, &mut patch);
        }
    }
    if let Some(count) = axis.count {
        patch.subtract(count, removal.len());
    }
    for token in axis.indices.iter().flat_map(|field| field.tokens(text)) {
        let Some(item) = cut.item(token) else { continue };
        let renumbered = removal.renumber(cut.heir(item));
        if renumbered != item {
            patch.set(token, renumbered + axis.base);
        }
    }
    patch.apply()
}

impl Cut<'_> {
    /// The item that a token points at. A value out of range, such as -1 for "none", is no index.
    fn item(&self, token: usize) -> Option<usize> {
        let item = self.text.natural(token)?.checked_sub(self.axis.base)?;
        (item < self.axis.len).then_some(item)
    }

    fn item_at(&self, line: usize, field: &Field) -> Option<usize> {
        self.item(self.text.cell(line, field.columns.start)?)
    }

    fn heir(&mut self, mut item: usize) -> usize {
        while let Some(&next) = self.heirs.get(item).filter(|&&next| next != item) {
            self.heirs[item] = self.heirs[next];
            item = next;
        }
        item
    }

    /// Deletes the rows or tokens of a table that point at removed items.
    fn discard(&self, table: &[Field], by_position: &mut Vec<&Series<'_>>, patch: &mut Patch<'_>) {
        let Field { lines, columns, layout } = &table[0];
        let removed = |item: Option<usize>| item.is_some_and(|item| self.removal.contains(item));
        let in_line = |line| {
            let tokens = self.text.line(line);
            let (first, len) = (tokens.start + columns.start, tokens.len() - columns.start);
            let doomed = Removal::matching(len, |at| removed(self.item(first + at)));
            (Series::new(line..line + 1, Unit::Token(columns.start), len), doomed)
        };
        match *layout {
            Layout::Scalar | Layout::Table => {}
            Layout::Column(count) => {
                let doomed = Removal::matching(lines.len(), |row| {
                    table.iter().any(|field| removed(self.item_at(lines.start + row, field)))
                });
                self.delete(&rows(&table[0]), &doomed, count, by_position, patch);
            }
            Layout::Array(count) => {
                let (series, doomed) = in_line(lines.start);
                self.delete(&series, &doomed, count, by_position, patch);
            }
            Layout::Lists => {
                for line in lines.clone() {
                    let (series, doomed) = in_line(line);
                    let count = self.text.cell(line, columns.start - 1);
                    self.delete(&series, &doomed, count, by_position, patch);
                }
            }
        }
    }

    /// Deletes items that were picked by value, and lowers their count. If that is the count of
    /// the axis, they take the place of the positions, provided that they are as many.
    fn delete(
        &self,
        series: &Series<'_>,
        doomed: &Removal,
        count: Option<usize>,
        by_position: &mut Vec<&Series<'_>>,
        patch: &mut Patch<'_>,
    ) {
        let is_same =
            |other: &&Series<'_>| other.lines == series.lines && other.has_unit_of(series);
        match (by_position.iter().position(is_same), count) {
            (Some(own), _) if doomed.len() == self.removal.len() * by_position[own].group => {
                by_position.remove(own);
            }
            (Some(_), _) => return,
            (None, Some(count)) => patch.subtract(count, doomed.len()),
            (None, None) => {}
        }
        series.delete(doomed, patch);
    }

    /// Merges each removed vertex into a neighbour, if the table holds edges or parents.
    fn contract(
        &mut self,
        table: &[Field],
        by_position: &mut Vec<&Series<'_>>,
        patch: &mut Patch<'_>,
    ) -> Option<()> {
        match (table, table[0].layout) {
            (_, Layout::Scalar | Layout::Lists | Layout::Table) => None,
            ([from, to, ..], Layout::Column(count)) => {
                let doomed = self.merge_along_edges(from, to, patch)?;
                self.delete(&rows(from), &doomed, count, by_position, patch);
                Some(())
            }
            _ => self.merge_into_parents(&table[0]),
        }
    }

    /// Returns the edges that must go.
    fn merge_along_edges(
        &mut self,
        from: &Field,
        to: &Field,
        patch: &mut Patch<'_>,
    ) -> Option<Removal> {
        // The forest has an entry for each vertex, so there must be data to justify them.
        if self.axis.len > 2 * from.lines.len() {
            return None;
        }
        let ends = |line| Some((self.item_at(line, from)?, self.item_at(line, to)?));
        let edges: Vec<_> = from.lines.clone().map(ends).collect::<Option<_>>()?;
        self.heirs = (0..self.axis.len).collect();
        for &(a, b) in &edges {
            let (a, b) = (self.heir(a), self.heir(b));
            if self.removal.contains(b) {
                self.heirs[b] = a;
            } else if self.removal.contains(a) {
                self.heirs[a] = b;
            }
        }
        let simple = self.axis.repair == Repair::Contract { simple: true };
        let ascending = simple && edges.iter().all(|(a, b)| a < b);
        let mut seen = HashSet::new();
        Some(Removal::matching(edges.len(), |row| {
            let (a, b) = (self.heir(edges[row].0), self.heir(edges[row].1));
            if ascending && a > b {
                self.rewrite_edge(from.lines.start + row, [from, to], [b, a], patch);
            }
            let new_loop = a == b && edges[row].0 != edges[row].1;
            new_loop || simple && !seen.insert((a.min(b), a.max(b)))
        }))
    }

    /// Gives an edge other ends. One edit spans both, so it wins over their renumbering.
    fn rewrite_edge(
        &self,
        line: usize,
        fields: [&Field; 2],
        ends: [usize; 2],
        patch: &mut Patch<'_>,
    ) {
        let [from, to] =
            fields.map(|field| self.text.span(self.text.line(line).start + field.columns.start));
        let [a, b] = ends.map(|end| (self.removal.renumber(end) + self.axis.base).to_string());
        let edge = [a.as_bytes(), &self.text.bytes()[from.end..to.start], b.as_bytes()].concat();
        patch.replace(from.start..to.end, &edge);
    }

    fn merge_into_parents(&mut self, parents: &Field) -> Option<()> {
        let first = self.axis.len.checked_sub(parents.tokens(self.text).count())?;
        if first > 1 {
            return None;
        }
        self.heirs = (0..self.axis.len).collect();
        for (token, child) in parents.tokens(self.text).zip(first..) {
            if let Some(parent) = self.item(token).filter(|_| self.removal.contains(child)) {
                self.heirs[child] = self.heir(parent);
            }
        }
        Some(())
    }
}

fn rows(field: &Field) -> Series<'static> {
    Series::new(field.lines.clone(), Unit::Line(None), field.lines.len())
}
