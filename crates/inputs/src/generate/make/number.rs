//! Chooses single values and lengths, so that every guard can still hold.

use super::solve::Unknown;
use super::{Make, Maker, Stuck, keys, tries_to_differ};
use crate::generate::design::Choice;
use crate::generate::plan::{Extreme, Interval, Kind, Trend};
use crate::generate::recipe::Sizes;
use crate::generate::style::{Magnitude, Pattern, Place, Style};
use crate::values::{Values, up_to};
use crate::{Bounds, Expr, Field, Id, Role, Span};

impl<'s> Maker<'s, '_> {
    /// A value that must differ from those before it is drawn again alone, not with its whole block.
    pub(super) fn single(&mut self, field: &'s Field) -> Make {
        let (site, tries) = (self.site, self.tries);
        let checks = &self.effort.plan.sites[site].checks;
        if checks.is_empty() {
            return self.draw_single(field);
        }
        let (checkpoint, outer_digits) = (self.scope.checkpoint(), self.digits);
        for again in 0..tries_to_differ(self.repetition.0) {
            (self.site, self.tries) = (site, tries + again);
            self.digits = self.count_out(site, again);
            self.draw_single(field)?;
            if checks.iter().all(|check| self.scope.holds(check)) {
                (self.tries, self.digits) = (tries, outer_digits);
                return Ok(());
            }
            self.scope.restore(&checkpoint);
        }
        Err(Stuck(field.span))
    }

    fn draw_single(&mut self, field: &'s Field) -> Make {
        let (site, at) = (self.site, self.scope.values.len());
        self.spend(1, field.span)?;
        let mut ranges = std::mem::take(&mut self.ranges);
        let stuck = Stuck(field.span);
        self.scope
            .fill_ranges(&field.domain, &mut ranges)
            .filter(|()| !ranges.is_empty())
            .ok_or(stuck)?;
        if self.effort.plan.sites[site].is_sorted {
            self.keep_rising(site, field, &mut ranges).ok_or(stuck)?;
        }
        self.keep_rules_on_previous(site, field, &mut ranges).ok_or(stuck)?;
        if let Some(&[member]) = self.members(site, field, 1)?.as_deref() {
            let value = self.scope.values[member];
            ranges = Values(&ranges).contains(value).then(|| vec![(value, value)]).ok_or(stuck)?;
        }
        let value = match *self.kind(site) {
            Kind::Size(size) => {
                let copied = self
                    .effort
                    .original
                    .as_mut()
                    .and_then(|original| original.size((field.id, None)));
                self.size(site, size, Values(&ranges), copied)
            }
            Kind::Integer => self.integer(site, field, Values(&ranges)),
            _ => Some(self.draw(site, field, Values(&ranges), self.tries)),
        };
        let mut value = [value.ok_or_else(|| self.blame(site, Values(&ranges)).unwrap_or(stuck))?];
        self.impose_rules(field, &mut [&mut value], Values(&ranges))?;
        let [value] = value;
        if !matches!(self.kind(site), Kind::Other { .. }) {
            self.known[site] = Interval::point(value);
        }
        self.scope.push(value);
        self.scope.set_field(field, at);
        (self.site, self.ranges) = (self.effort.plan.sites[site].end, ranges);
        Ok(())
    }

    /// Leaves a share of the values above the last one, so that later repetitions have room too.
    fn keep_rising(
        &mut self,
        site: usize,
        field: &Field,
        ranges: &mut Vec<(i64, i64)>,
    ) -> Option<()> {
        let (values, (index, count)) = (Values(ranges), self.repetition);
        let gap = u64::from(self.effort.plan.sites[site].is_distinct && self.tries < 8);
        let last =
            self.scope.position(field.var).filter(|_| index > 0).map(|at| self.scope.values[at]);
        let last = last.or_else(|| self.previous[site].filter(|_| index > 0));
        self.previous[site] = last;
        let first =
            last.map_or(0, |last| values.rank(last).saturating_add(gap)).min(values.last_rank());
        let later = (count - index - 1) as u64;
        let room = (values.last_rank() - first).saturating_sub(later * gap);
        *ranges = values.within(values.at(first), values.at(first + share(room, later))).collect();
        (!ranges.is_empty()).then_some(())
    }

    /// Narrows the values for a rule such as `prev(r) < l`.
    fn keep_rules_on_previous(
        &self,
        site: usize,
        field: &Field,
        ranges: &mut Vec<(i64, i64)>,
    ) -> Option<()> {
        let sites = &self.effort.plan.sites;
        for check in &sites[site].checks {
            let Expr::Each(rule) = check else { continue };
            let is_it = &|part: &Expr| *part == Expr::Var(field.var);
            let unknown = Unknown { scope: &self.scope, field, is_it };
            for indices in self.scope.instances(rule) {
                self.scope.at(indices);
                *ranges = Some(unknown.narrow(rule, Values(ranges))).filter(|it| !it.is_empty())?;
            }
        }
        if let Some((trend, &block)) = sites[site].trend.zip(sites[site].blocks.last()) {
            let (values, later) =
                (Values(ranges), (self.repetition.1 - self.repetition.0 - 1) as u64);
            let last = values.last_rank();
            // Each such site that is still to come may need a value of its own.
            let after = |start: usize| {
                sites[start + 1..sites[block].end].iter().filter(|it| it.trend.is_some()).count()
            };
            let needed = later * after(block) as u64 + after(site) as u64;
            let share = share(last.saturating_sub(needed), later);
            let (first, last) =
                if trend == Trend::Rising { (0, share) } else { (last - share, last) };
            *ranges = values.within(values.at(first), values.at(last)).collect();
        }
        Some(())
    }

    /// Of a `repeat`, or of one dimension of a field.
    pub(super) fn length(
        &mut self,
        site: usize,
        (id, dimension): (Id, usize),
        bounds: &Bounds,
        span: Span,
    ) -> Make<usize> {
        let stuck = Stuck(span);
        let (least, most) = self.scope.lengths(bounds).ok_or(stuck)?;
        let length = match *self.kind(site) {
            Kind::Size(size) => {
                let values = Values(&[(least as i64, most as i64)]);
                let copied = self
                    .effort
                    .original
                    .as_mut()
                    .and_then(|original| original.size((id, Some(dimension))));
                self.size(site, size, values, copied)
                    .ok_or_else(|| self.blame(site, values).unwrap_or(stuck))?
                    as usize
            }
            _ => least,
        };
        self.known[site] = Interval::point(length as i128);
        Ok(length)
    }

    pub(super) fn branch(&mut self, site: usize, blocks: usize) -> usize {
        let random = &mut self.effort.random;
        if let Some(branch) = self.effort.original.as_mut().and_then(|original| original.branch()) {
            return branch % blocks.max(1);
        }
        let style = self.styles[site].get_or_insert_with(|| {
            let patterns =
                [Pattern::Mostly(30), Pattern::Mostly(10), Pattern::Rising, Pattern::Falling];
            let pattern = match self.choices[site] {
                Choice::Values(pattern) => pattern,
                _ if random.chance(60) => Pattern::Uniform,
                _ => random.pick(&patterns),
            };
            Style::new(pattern, Magnitude::Full)
        });
        // Each block gets 16 values, so that a rising pattern gives each an equal stretch.
        let place = Place { index: self.repetition.0, count: self.repetition.1, earlier: &[] };
        match self.tries {
            0 => {
                style.draw(Values(&[(0, 16 * blocks.max(1) as i64 - 1)]), place, random) as usize
                    / 16
            }
            _ => random.below(blocks),
        }
    }

    pub(super) fn new_style(&mut self, site: usize, field: &Field) -> Style {
        let choice = self.choices[site];
        let (plan, random) = (&self.effort.plan.sites[site], &mut self.effort.random);
        let magnitude = match self.recipe.magnitude {
            _ if plan.kind == (Kind::Other { sets_length: true }) => Magnitude::Small(8),
            // Often one field is large and the others are not, as a limit beside small weights.
            Magnitude::Full if choice == Choice::Drawn && random.chance(20) => Magnitude::Small(5),
            Magnitude::Small(_) if field.is_text() && random.chance(50) => Magnitude::Full,
            Magnitude::Small(radius) if plan.is_distinct => {
                Magnitude::Small(radius.max(self.repetition.1 as u64))
            }
            magnitude => magnitude,
        };
        let pattern = match choice {
            Choice::Values(pattern) => pattern,
            Choice::Drawn => Pattern::random(random, magnitude),
            _ => Pattern::Uniform,
        };
        Style::new(pattern, magnitude).with_digits(field.domain.digits(), random)
    }

    /// The number to take this site's values from, if they are being counted out.
    pub(super) fn digits_for(&mut self, site: usize) -> Option<&mut u64> {
        self.digits.as_mut().filter(|_| self.effort.plan.sites[site].is_distinct)
    }

    fn draw(&mut self, site: usize, field: &Field, values: Values<'_>, tries: usize) -> i64 {
        if let Some(value) = self.scripted(site, values, tries) {
            return value;
        }
        // Drawing again would use up the count that has chosen the member.
        if self.effort.plan.sites[site].members.is_some() {
            return values.least();
        }
        if let Some(value) = self
            .effort
            .original
            .as_mut()
            .filter(|_| tries == 0)
            .and_then(|original| original.value(field, values))
        {
            return value;
        }
        self.draw_by_style(site, field, values, tries)
    }

    pub(super) fn draw_by_style(
        &mut self,
        site: usize,
        field: &Field,
        values: Values<'_>,
        tries: usize,
    ) -> i64 {
        if let Some(digits) = self.digits_for(site) {
            return values.next_digit(digits);
        }
        if self.styles[site].is_none() {
            self.styles[site] = Some(self.new_style(site, field));
        }
        let place = Place {
            index: self.repetition.0,
            count: self.repetition.1,
            earlier: &self.scope.values,
        };
        match (&mut self.styles[site], tries) {
            (Some(style), 0) => style.draw(values, place, &mut self.effort.random),
            (Some(style), _) => style.loosened(tries).draw(values, place, &mut self.effort.random),
            (None, _) => values.least(),
        }
    }

    /// The next of the values that were built for a site, if it is legal.
    fn scripted(&mut self, site: usize, values: Values<'_>, tries: usize) -> Option<i64> {
        if let Choice::Keys(table) = self.choices[site] {
            // A key that was refused may well be the next one too.
            if tries > 0 {
                return None;
            }
            let (bounds, count) = ((values.least(), values.greatest()), self.repetition.1);
            let build = || {
                let keys = keys::colliding(table, bounds, count).unwrap_or_default();
                if !keys.is_empty() {
                    self.effort.keys.clone_from(&keys);
                }
                keys.into()
            };
            self.scripts.entry(site).or_insert_with(build);
        }
        self.scripts.get_mut(&site)?.pop_front().filter(|&value| values.contains(value))
    }

    fn integer(&mut self, site: usize, field: &Field, values: Values<'_>) -> Option<i64> {
        let mut wanted = self.draw(site, field, values, self.tries);
        if self.effort.plan.sites[site].guards.is_empty() {
            return Some(wanted);
        }
        // The sizes of an extreme come first, if this value has a bearing on them.
        let ahead = self.ahead();
        if self.effort.plan.sites[site].is_summed {
            wanted = self.fair_share(site, values, wanted, ahead);
        }
        if self.allows(site, (wanted, wanted), ahead) {
            return Some(wanted);
        }
        // A value that was meant to be an extreme goes straight to the nearest legal one.
        let is_free = self.choices[site] == Choice::Drawn || self.repetition.1 > 1;
        let redraws = if is_free { 3 } else { 0 };
        for again in 1..=redraws {
            let other = self.draw(site, field, values, self.tries + again);
            if self.allows(site, (other, other), ahead) {
                return Some(other);
            }
        }
        self.nearest(site, values, wanted)
    }

    /// Scales a value down, so that the first few repetitions do not use up the whole of a sum.
    fn fair_share(
        &mut self,
        site: usize,
        values: Values<'_>,
        wanted: i64,
        ahead: &[Interval],
    ) -> i64 {
        let later = (self.repetition.1 - self.repetition.0 - 1) as u64;
        let rank = values.rank(wanted);
        // If all that follow could be as great as this one, it is no more than its share.
        let mut share = rank;
        while later > 0 && share > 0 {
            let all = values.at(share).saturating_add_unsigned(share.saturating_mul(later / 2));
            if self.allows(site, (all, i64::MAX), ahead) {
                break;
            }
            share >>= 1 + (share.ilog2() / 8);
        }
        values.at(share)
    }

    fn size(
        &mut self,
        site: usize,
        size: Role,
        values: Values<'_>,
        copied: Option<i64>,
    ) -> Option<i64> {
        let capped = |extreme: &Extreme, cap: i128| {
            extreme.ranges[site].low.min(if size == Role::Edges { 2 * cap } else { cap }) as i64
        };
        let wanted = match (copied, self.recipe.sizes) {
            (Some(copied), _) if self.tries == 0 => copied,
            (_, Sizes::Exactly(extreme, less)) if self.tries < 4 => {
                self.choices[site].of_size(extreme.ranges[site].low as i64).saturating_sub(less)
            }
            (_, Sizes::UpTo(extreme, cap)) if self.tries < 4 => {
                self.choices[site].of_size(capped(extreme, cap))
            }
            (_, Sizes::Capped(extreme, cap)) if self.tries < 4 => {
                let random = &mut self.effort.random;
                let most = self.choices[site].of_size(capped(extreme, cap));
                let below = if random.chance(10) { 1 } else { 2 };
                most - up_to(random, most.max(0) as u64 / below) as i64
            }
            (_, sizes) => {
                let spread =
                    if let Sizes::Tiny(spread) = sizes { spread } else { 4 } + self.tries / 2;
                let least = self.nearest(site, values, 0)?;
                let random = &mut self.effort.random;
                let spread = match size {
                    Role::Tests if random.chance(70) => spread.min(random.below(3)),
                    Role::Edges if random.chance(50) => spread * spread / 2 + spread,
                    _ => spread,
                };
                let above = random.within(0..=spread).max(random.within(0..=spread));
                values.at(values.rank(least).saturating_add(above as u64))
            }
        };
        self.nearest(site, values, wanted)
    }
}

/// How much of the room one of some rising values may take, if so many come later.
fn share(room: u64, later: u64) -> u64 {
    room.min((room / (later + 1)).saturating_mul(2).max(1))
}
