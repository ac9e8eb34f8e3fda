//! Changes a few values of a list, so that its sums and counts keep their rules.

use sharkfuzz_core::Random;

use super::Maker;
use crate::Field;
use crate::generate::plan::{Interval, Kind, Measure};
use crate::values::Values;

impl<'s> Maker<'s, '_> {
    /// The sites that measure the list at `site` for some rule.
    fn measures(&self, site: usize) -> impl Iterator<Item = (usize, &'s Measure)> + use<'s> {
        let sites = &self.effort.plan.sites;
        (site + 1..sites[site].end).filter_map(|id| match &sites[id].kind {
            Kind::Measure(_, measure) if !sites[id].guards.is_empty() => Some((id, measure)),
            _ => None,
        })
    }

    fn counted(
        &self,
        field: &Field,
        values: Values<'_>,
        measure: &Measure,
    ) -> Option<Vec<(i64, i64)>> {
        let Measure::Count(operator, other) = measure else { return None };
        Some(values.that_are(*operator, self.scope.value_for(&field.domain, other)?))
    }

    /// The values without those that a rule allows only once or twice, which are put in afterwards.
    pub(super) fn without_scarce(
        &mut self,
        site: usize,
        field: &Field,
        values: Values<'_>,
        count: usize,
    ) -> Option<Vec<(i64, i64)>> {
        let mut common: Option<Vec<_>> = None;
        for (id, measure) in self.measures(site) {
            let all = Interval { low: 0, high: count as i128 };
            if let Some(counted) = self.counted(field, values, measure)
                && !self.allows(id, (3, i64::MAX), self.effort.ranges)
                && !self.allows(id, (0, 0), self.effort.ranges)
            {
                common = Some(common.as_deref().map_or(values, Values).without(&counted));
            }
            self.known[id] = all;
        }
        common.filter(|common| !common.is_empty())
    }

    /// A value that a count lacks goes to the `first_places` before any other.
    pub(super) fn meet_totals(
        &mut self,
        site: usize,
        field: &Field,
        values: Values<'_>,
        cells: &mut [i64],
        first_places: &[usize],
    ) {
        // The values whose counts have not been settled.
        let mut free: Option<Vec<_>> = None;
        for (id, measure) in self.measures(site) {
            if *measure == Measure::Sum && field.domain.digits() == 0 {
                self.meet_sum(id, values, cells);
            }
            let Some(counted) = self.counted(field, values, measure) else { continue };
            let all = free.unwrap_or_else(|| values.0.to_vec());
            let others = Values(&all).without(&counted);
            let count_of = |set: &[(i64, i64)]| {
                cells.iter().filter(|&&cell| Values(set).contains(cell)).count() as i64
            };
            let now = count_of(&counted);
            let range = (
                if others.is_empty() { now } else { 0 },
                now + if counted.is_empty() { 0 } else { count_of(&others) },
            );
            let wanted = self.nearest(id, Values(&[range]), now).unwrap_or(now);
            let (from, to) = if wanted > now { (&others, &counted) } else { (&counted, &others) };
            let (count, random) = (wanted.abs_diff(now) as usize, &mut self.effort.random);
            let first_places = if wanted > now { first_places } else { &[] };
            replace(cells, [from, to].map(|it| Values(it)), count, first_places, random);
            self.known[id] = Interval::point(wanted);
            free = Some(others);
        }
    }

    fn meet_sum(&mut self, site: usize, values: Values<'_>, cells: &mut [i64]) {
        let (least, most, count) =
            (i128::from(values.least()), i128::from(values.greatest()), cells.len() as i128);
        let sum = |cells: &[i64]| cells.iter().map(|&cell| i128::from(cell)).sum::<i128>();
        let narrow = |wide: i128| wide.clamp(i64::MIN.into(), i64::MAX.into()) as i64;
        let now = sum(cells);
        let wanted = self.nearest(
            site,
            Values(&[(narrow(least * count), narrow(most * count))]),
            narrow(now),
        );
        let wanted = wanted.filter(|&wanted| wanted != narrow(now)).map_or(now, i128::from);
        self.known[site] = Interval::point(wanted);
        if wanted == now {
            return;
        }
        // Each value moves the same part of its way to the bound, so that the pattern stays.
        let bound = if wanted < now { least } else { most };
        let part = (wanted - bound * count) as f64 / (now - bound * count) as f64;
        for cell in cells.iter_mut() {
            let moved = bound + ((i128::from(*cell) - bound) as f64 * part) as i128;
            *cell = values.at(values.rank(narrow(moved)));
        }
        let (mut missing, start) = (wanted - sum(cells), self.effort.random.below(cells.len()));
        for most_step in [1, i128::MAX] {
            for index in (start..cells.len()).chain(0..start) {
                let cell = i128::from(cells[index]);
                let moved = (cell + missing.clamp(-most_step, most_step)).clamp(least, most);
                if values.contains(moved as i64) {
                    (cells[index], missing) = (moved as i64, missing - (moved - cell));
                }
            }
        }
    }
}

/// Turns `count` cells that are in `from` into values of `to`: at the first places, and then anywhere.
fn replace(
    cells: &mut [i64],
    [from, to]: [Values<'_>; 2],
    count: usize,
    first_places: &[usize],
    random: &mut Random,
) {
    if count == 0 {
        return;
    }
    let mut places: Vec<_> =
        (0..cells.len()).filter(|&place| from.contains(cells[place])).collect();
    for _ in 0..count.min(places.len()) {
        let first = first_places.iter().find_map(|first| places.iter().position(|it| it == first));
        let place = places.swap_remove(first.unwrap_or_else(|| random.below(places.len())));
        let like = random.pick(cells);
        cells[place] = if to.contains(like) { like } else { to.any(random) };
    }
}
