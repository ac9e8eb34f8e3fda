//! A run of items that can be deleted: cases, lines, or the tokens or characters of some lines.

use std::mem::discriminant;
use std::ops::Range;

use super::outline::{Outline, Section};
use super::removal::Removal;
use super::text::Patch;

#[derive(Clone)]
pub(super) struct Series<'a> {
    pub lines: Range<usize>,
    pub unit: Unit<'a>,
    /// How many units there are. For tokens and characters, that is in each of the lines.
    pub len: usize,
    /// How many units make one item.
    pub group: usize,
}

#[derive(Clone, Copy)]
pub(super) enum Unit<'a> {
    Case(&'a Outline),
    /// With the token that the outline takes to be their count.
    Line(Option<usize>),
    /// The tokens from this column on.
    Token(usize),
    /// The characters of the token in this column.
    Character(usize),
}

impl<'a> Series<'a> {
    pub(super) fn new(lines: Range<usize>, unit: Unit<'a>, len: usize) -> Self {
        Self { lines, unit, len, group: 1 }
    }

    pub(super) fn items(&self) -> usize {
        self.len / self.group
    }

    /// Whether both are made of lines, both of tokens, and so on.
    pub(super) fn has_unit_of(&self, other: &Series<'_>) -> bool {
        discriminant(&self.unit) == discriminant(&other.unit)
    }

    pub(super) fn delete(&self, removal: &Removal, patch: &mut Patch<'_>) {
        let text = patch.text;
        for items in removal.ranges() {
            let (start, end) = (items.start * self.group, self.len.min(items.end * self.group));
            if start >= end {
                return;
            }
            let shifted = |by| by + start..by + end;
            match self.unit {
                Unit::Case(outline) => patch.delete_lines(lines_of_cases(outline, start..end)),
                Unit::Line(_) => patch.delete_lines(shifted(self.lines.start)),
                Unit::Token(first) => {
                    self.lines.clone().for_each(|line| patch.delete_tokens(line, shifted(first)));
                }
                Unit::Character(column) => {
                    for token in self.lines.clone().filter_map(|line| text.cell(line, column)) {
                        patch.replace(shifted(text.span(token).start), b"");
                    }
                }
            }
        }
    }
}

/// The lines of some cases, and the blank lines that part them from the others.
fn lines_of_cases(outline: &Outline, cases: Range<usize>) -> Range<usize> {
    let (before, rest) = outline.cases.split_at(cases.start * outline.case_len);
    let (doomed, after) = rest.split_at(cases.len() * outline.case_len);
    let (start, end) = (doomed[0].lines.start, doomed[doomed.len() - 1].lines.end);
    match (before.last(), after.first()) {
        (_, Some(Section { lines: next, .. })) => start..next.start,
        (Some(Section { lines: previous, .. }), None) => previous.end..end,
        (None, None) => start..end,
    }
}
