//! Makes lists, words and grids.

use rustc_hash::FxHashSet;

use super::layout::{SPACE, arrange, balance, distinct, tidy_spaces, wind};
use super::{Make, Maker, Stuck};
use crate::generate::plan::{Interval, Role};
use crate::generate::style::Place;
use crate::generate::values::Values;
use crate::{Expr, Field, Operator, TotalKind};

impl<'s> Maker<'s, '_> {
    pub(super) fn list(&mut self, field: &'s Field) -> Make {
        let (first, at) = (self.site, self.scope.values.len());
        let site = first + field.lengths.len();
        let widths = self.widths(field)?;
        let count = widths.iter().fold(0, |sum: usize, &width| sum.saturating_add(width));
        self.spend(count.saturating_add(1), field.span)?;

        let mut ranges = std::mem::take(&mut self.ranges);
        let stuck = Stuck(field.span);
        self.scope
            .fill_ranges(&field.domain, &mut ranges)
            .filter(|()| count == 0 || !ranges.is_empty())
            .ok_or(stuck)?;
        let mut cells = Vec::new();
        if count > 0 {
            self.keep_extreme_rules(site, field, &mut ranges);
            cells = self.cells(site, field, Values(&ranges), &widths)?;
            self.known[site] = self.setting.ranges[site];
            self.meet_totals(site, field, Values(&ranges), &mut cells);
            self.put_in_order(field, Values(&ranges), &widths, &mut cells);
        }
        let rows = self.rows(field, Values(&ranges), &widths, &mut cells)?;
        let values = self.scope.values.to_mut();
        values.extend(field.is_grid().then_some(rows.len() as i64));
        for row in rows {
            values.push(row.len() as i64);
            values.extend_from_slice(row);
        }
        if count > 0 {
            self.keep_element_rules(site, field, at, Values(&ranges));
        }
        self.finish(site, field, at);
        self.ranges = ranges;
        Ok(())
    }

    /// The length of each row. A list is one row.
    fn widths(&mut self, field: &'s Field) -> Make<Vec<usize>> {
        let site = self.site;
        let length = self.length(site, &field.lengths[0], field.span)?;
        let Some(columns) = field.lengths.get(1) else { return Ok(vec![length]) };
        self.spend(length, field.span)?;
        let widths: Vec<_> =
            (0..length).map(|_| self.length(site + 1, columns, field.span)).collect::<Make<_>>()?;
        let all = widths.iter().map(|&width| Interval::point(width as i128));
        self.known[site + 1] = all.reduce(Interval::hull).unwrap_or(Interval::ZERO);
        Ok(widths)
    }

    fn cells(
        &mut self,
        site: usize,
        field: &Field,
        values: Values<'_>,
        widths: &[usize],
    ) -> Make<Vec<i64>> {
        let count = widths.iter().sum();
        let needs_distinct = field.order.distinct && !field.is_word_list();
        if needs_distinct && values.last_rank() < count as u64 - 1 {
            return Err(Stuck(field.span));
        }
        let guide = self.setting.guide.as_mut().filter(|_| self.tries == 0);
        if let Some(cells) =
            guide.and_then(|guide| guide.cells(field, values, widths, needs_distinct))
        {
            return Ok(cells);
        }
        let style = self.new_style(site, field);
        let mut style = if self.tries > 1 { style.loosened(self.tries) } else { style };
        let common = self.without_scarce(site, field, values, count).filter(|_| !needs_distinct);
        let values = common.as_deref().map_or(values, Values);
        let (random, earlier) = (&mut self.setting.random, &self.scope.values[..]);
        let mut cells = match needs_distinct {
            true => distinct(style, values, count, random),
            false => (0..count)
                .map(|index| style.draw(values, Place { index, count, earlier }, random))
                .collect(),
        };
        if self.recipe.pattern.is_none() {
            match widths {
                [width, _, _, ..] if !needs_distinct && random.chance(8) => {
                    wind(&mut cells, *width, values, random)
                }
                _ => arrange(&mut cells, needs_distinct, random),
            }
        }
        Ok(cells)
    }

    fn put_in_order(
        &mut self,
        field: &Field,
        values: Values<'_>,
        widths: &[usize],
        cells: &mut [i64],
    ) {
        let side = widths.len();
        if cells.len() == side * side && (field.order.symmetric || field.order.diagonal.is_some()) {
            for (r, c) in (0..side).flat_map(|r| (0..=r).map(move |c| (r, c))) {
                cells[r * side + c] = match field.order.diagonal {
                    Some(value) if r == c => value,
                    _ if field.order.symmetric => cells[c * side + r],
                    _ => cells[r * side + c],
                };
            }
        }
        let has_spaces = field.is_text() && values.least() == SPACE && values.last_rank() > 0;
        for row in split(cells, widths) {
            if field.order.balanced {
                balance(row, values, &mut self.setting.random);
            }
            if has_spaces {
                tidy_spaces(row, values, &mut self.setting.random);
            }
            if !field.is_word_list() {
                field.order.sort(row);
            }
        }
    }

    /// In a grid of characters, the rules of order are about whole words.
    fn rows<'c>(
        &mut self,
        field: &Field,
        values: Values<'_>,
        widths: &[usize],
        cells: &'c mut [i64],
    ) -> Make<Vec<&'c [i64]>> {
        let is_words = field.is_word_list();
        let (mut rows, mut seen) = (Vec::with_capacity(widths.len()), FxHashSet::default());
        for row in split(cells, widths) {
            let mut tries = 0;
            while is_words && field.order.distinct && seen.contains(&*row) {
                tries += 1;
                if row.is_empty()
                    || tries > 20 * (rows.len() + 1)
                    || self.spend(1, field.span).is_err()
                {
                    return Err(Stuck(field.span));
                }
                row[self.setting.random.below(row.len())] = values.any(&mut self.setting.random);
            }
            rows.push(&*row);
            seen.extend(rows.last().copied().filter(|_| is_words && field.order.distinct));
        }
        if is_words {
            field.order.sort(&mut rows);
        }
        Ok(rows)
    }

    /// Narrows the values for a rule such as `max(a) < k`.
    fn keep_extreme_rules(&self, site: usize, field: &Field, ranges: &mut Vec<(i64, i64)>) {
        for rule in &self.setting.plan.sites[site].checks {
            let Expr::Binary(operator, left, right) = rule else { continue };
            let Expr::Total(total) = &**left else { continue };
            let operator = match (total.kind, operator) {
                (TotalKind::Max, Operator::Equal) => Operator::AtMost,
                (TotalKind::Min, Operator::Equal) => Operator::AtLeast,
                (TotalKind::Max, Operator::AtMost | Operator::Less)
                | (TotalKind::Min, Operator::AtLeast | Operator::Greater) => *operator,
                _ => continue,
            };
            let bound = self
                .scope
                .value_for(&field.domain, right)
                .filter(|_| !right.vars().contains(&field.var));
            let legal = bound.map(|bound| Values(ranges).that_are(operator, bound));
            if let Some(legal) = legal.filter(|legal| !legal.is_empty()) {
                *ranges = legal;
            }
        }
    }

    /// Redraws the element that a rule such as `s[1] != "0"` is about, if it breaks the rule.
    fn keep_element_rules(&mut self, site: usize, field: &'s Field, at: usize, values: Values<'_>) {
        self.scope.point_at(field, at);
        for rule in &self.setting.plan.sites[site].checks {
            let Expr::Binary(operator, left, right) = rule else { continue };
            let Expr::Element(var, indices) = &**left else { continue };
            let element =
                self.scope.element(*var, indices).filter(|_| indices.len() == field.lengths.len());
            let (Some((_, place)), false) = (element, self.scope.holds(rule)) else { continue };
            let legal = self
                .scope
                .value_for(&field.domain, right)
                .map(|other| values.that_are(*operator, other));
            let Some(legal) = legal.filter(|legal| !legal.is_empty()) else { continue };
            let value = Values(&legal).any(&mut self.setting.random);
            let cells = self.scope.values.to_mut();
            let old = std::mem::replace(&mut cells[place], value);
            if field.order.distinct && !field.is_grid() {
                let twin =
                    (at + 1..cells.len()).find(|&other| other != place && cells[other] == value);
                twin.into_iter().for_each(|twin| cells[twin] = old);
            }
        }
    }

    /// Tells the scope of the list, and notes what it adds to each total.
    fn finish(&mut self, site: usize, field: &'s Field, at: usize) {
        self.site = self.setting.plan.sites[site].end;
        self.scope.set_field(field, at);
        for measure in site + 1..self.site {
            let Role::Measure(tally, _) = self.role(measure) else { continue };
            // Only a total over this one list is read from here. Others are read from the scope.
            self.known[measure] = self.scope.total(*tally).map_or(Interval::ANY, Interval::around);
        }
    }
}

fn split<'c>(mut cells: &'c mut [i64], widths: &[usize]) -> impl Iterator<Item = &'c mut [i64]> {
    widths.iter().filter_map(move |&width| cells.split_off_mut(..width))
}
