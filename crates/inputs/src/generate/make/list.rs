//! Makes lists, words and grids.

use super::layout::{SPACE, arrange, distinct, replace_repeats, tidy_spaces};
use super::map::{ends_of_corridor, floor_and_wall};
use super::{Make, Maker, Stuck, Terrain, keys};
use crate::generate::design::Choice;
use crate::generate::plan::{Interval, Kind};
use crate::generate::style::Place;
use crate::spec::first_repeat;
use crate::values::Values;
use crate::{Expr, Field, Operator, Rule, TotalKind};

impl<'s> Maker<'s, '_> {
    pub(super) fn list(&mut self, field: &'s Field) -> Make {
        let (first, at) = (self.site, self.scope.values.len());
        let site = first + field.lengths.len();
        let mut widths = self.widths(field)?;
        let copied = self.copied_cells(site, field, &mut widths)?;
        let is_copied = copied.is_some();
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
            cells = copied.map_or_else(|| self.cells(site, field, Values(&ranges), &widths), Ok)?;
            self.known[site] = self.effort.ranges[site];
            let ends = self.is_corridor(site, field).then(|| ends_of_corridor(&widths));
            self.meet_totals(
                site,
                field,
                Values(&ranges),
                &mut cells,
                ends.as_slice().as_flattened(),
            );
        }
        let mut rows: Vec<_> = split(&mut cells, &widths).collect();
        if count > 0 {
            let values = Values(&ranges);
            if field.is_text() && values.least() == SPACE && values.last_rank() > 0 && !is_copied {
                rows.iter_mut().for_each(|row| tidy_spaces(row, values, &mut self.effort.random));
            }
            self.impose_rules(field, &mut rows, values)?;
        }
        let values = self.scope.values.to_mut();
        values.extend(field.is_grid().then_some(rows.len() as i64));
        for row in rows {
            values.push(row.len() as i64);
            values.extend_from_slice(row);
        }
        if count > 0 {
            self.keep_element_rules(site, field, at, Values(&ranges));
            self.mend(site, field, at, Values(&ranges));
            self.connect(site, field, at, Values(&ranges));
        }
        self.finish(site, field, at);
        self.ranges = ranges;
        Ok(())
    }

    /// Its pieces, such as a start and a goal, then stand as far apart as they can.
    fn is_corridor(&self, site: usize, field: &Field) -> bool {
        field.is_grid() && matches!(self.choices[site], Choice::Map(Terrain::Corridor, _))
    }

    /// The length of each row. A list is one row.
    fn widths(&mut self, field: &'s Field) -> Make<Vec<usize>> {
        let site = self.site;
        let length = self.length(site, (field.id, 0), &field.lengths[0], field.span)?;
        let Some(columns) = field.lengths.get(1) else { return Ok(vec![length]) };
        self.spend(length, field.span)?;
        let mut widths = Vec::with_capacity(length);
        self.earlier_cells = 0;
        for later in (0..length).rev() {
            self.remaining[site] = later;
            let width = self.length(site + 1, (field.id, 1), columns, field.span)?;
            self.earlier_cells = self.earlier_cells.saturating_add(width);
            widths.push(width);
        }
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
        let needs_distinct = field.has_distinct_cells();
        if needs_distinct && values.last_rank() < count as u64 - 1 {
            return Err(Stuck(field.span));
        }
        let original = self.effort.original.as_mut().filter(|_| self.tries == 0);
        if let Some(cells) =
            original.and_then(|original| original.cells(field, values, widths, needs_distinct))
        {
            return Ok(cells);
        }
        if let Some(digits) = self.digits_for(site).filter(|_| !needs_distinct) {
            return Ok((0..count).map(|_| values.next_digit(digits)).collect());
        }
        let style = self.new_style(site, field);
        let mut style = if self.tries > 1 { style.loosened(self.tries) } else { style };
        let common = self.without_scarce(site, field, values, count).filter(|_| !needs_distinct);
        let values = common.as_deref().map_or(values, Values);
        if let Some(cells) = self.built(site, field, values, widths) {
            return Ok(cells);
        }
        let (random, earlier) = (&mut self.effort.random, &self.scope.values[..]);
        let mut cells = if needs_distinct {
            distinct(style, values, count, random)
        } else {
            (0..count)
                .map(|index| style.draw(values, Place { index, count, earlier }, random))
                .collect()
        };
        if self.choices[site] == Choice::Drawn {
            arrange(&mut cells, needs_distinct, random);
        }
        Ok(cells)
    }

    /// The cells, if they are built as a whole and not drawn one by one.
    fn built(
        &mut self,
        site: usize,
        field: &Field,
        values: Values<'_>,
        widths: &[usize],
    ) -> Option<Vec<i64>> {
        let (is_corridor, random) = (self.is_corridor(site, field), &mut self.effort.random);
        let (first_row, height) = if field.is_grid() { (0, widths.len()) } else { self.repetition };
        let rows = (first_row..).zip(widths.iter().copied());
        let cells = match self.choices[site] {
            Choice::Keys(table) => {
                let bounds = (values.least(), values.greatest());
                let mut keys = keys::colliding(table, bounds, widths.iter().sum())?;
                self.effort.keys.clone_from(&keys);
                keys.iter_mut().for_each(|key| *key = values.at(values.rank(*key)));
                if field.has_distinct_cells() {
                    replace_repeats(&mut keys, values);
                }
                keys
            }
            Choice::ThueMorse => {
                // Each word is the one before it with its two letters exchanged.
                let (first, mut cells) = (self.counted[site], Vec::new());
                self.counted[site] += widths.len() as u64;
                for (word, &width) in (first..).zip(widths) {
                    let letter = |at: usize| (word + u64::from(at.count_ones())) % 2;
                    cells.extend((0..width).map(|at| values.at(letter(at))));
                }
                cells
            }
            Choice::Map(terrain, is_inverted) => {
                let symbols = floor_and_wall(values, is_inverted);
                let mut cells = terrain.cells(rows, height, symbols, random);
                let piece = (0..3).map(|rank| values.at(rank)).find(|it| !symbols.contains(it));
                if let Some(piece) = piece.filter(|_| is_corridor) {
                    cells[ends_of_corridor(widths)[1]] = piece;
                }
                cells
            }
            Choice::Drawn if widths.len() > 2 && random.chance(8) => {
                let symbols = floor_and_wall(values, random.chance(30));
                let mut cells = Terrain::Corridor.cells(rows, height, symbols, random);
                for _ in 0..2 {
                    let place = random.below(cells.len());
                    cells[place] = values.any(random);
                }
                cells
            }
            _ => return None,
        };
        let has_repeat = || first_repeat(cells.iter()).is_some();
        (!field.has_distinct_cells() || !has_repeat()).then_some(cells)
    }

    pub(super) fn impose_rules(
        &mut self,
        field: &Field,
        rows: &mut [&mut [i64]],
        values: Values<'_>,
    ) -> Make {
        let random = &mut self.effort.random;
        let impose = |rule: &Rule| rule.impose(field, rows, values, Some(random));
        field.rules.iter().try_for_each(impose).ok_or(Stuck(field.span))
    }

    /// Narrows the values for a rule such as `max(a) < k`.
    fn keep_extreme_rules(&self, site: usize, field: &Field, ranges: &mut Vec<(i64, i64)>) {
        for rule in &self.effort.plan.sites[site].checks {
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
        for rule in &self.effort.plan.sites[site].checks {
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
            let value = Values(&legal).any(&mut self.effort.random);
            let cells = self.scope.values.to_mut();
            let old = std::mem::replace(&mut cells[place], value);
            if field.has_distinct_cells() && !field.is_grid() {
                let twin =
                    (at + 1..cells.len()).find(|&other| other != place && cells[other] == value);
                twin.into_iter().for_each(|twin| cells[twin] = old);
            }
        }
    }

    /// Tells the scope of the list, and notes what it adds to each total.
    fn finish(&mut self, site: usize, field: &'s Field, at: usize) {
        self.site = self.effort.plan.sites[site].end;
        self.scope.set_field(field, at);
        for measure in site + 1..self.site {
            let Kind::Measure(tally, _) = self.kind(measure) else { continue };
            // Only a total over this one list is read from here. Others are read from the scope.
            self.known[measure] = self.scope.total(*tally).map_or(Interval::ANY, Interval::around);
        }
    }
}

fn split<'c>(mut cells: &'c mut [i64], widths: &[usize]) -> impl Iterator<Item = &'c mut [i64]> {
    widths.iter().filter_map(move |&width| cells.split_off_mut(..width))
}
