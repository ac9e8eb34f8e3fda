//! What a solver must still pass once the budget is spent, since quick runs can hide a failure.
//!
//! A warm process is faster than a judge's, a slow solver never gets to the largest cases, and
//! undefined behaviour often prints the right answer. Nor does a brute force answer large cases.

use std::collections::{BTreeMap, BTreeSet};
use std::time::Duration;

use rayon::prelude::*;
use sharkfuzz_messages::{Say, say};

use super::{Manner, Search};
use crate::confirm::Failure;
use crate::guide::Guide;
use crate::parallel::lock;
use crate::sanitizers::Sanitizers;
use crate::{Event, Problem, Result};

/// A solver's slowest case is run again if it took this share of the time limit.
const SLOW_SHARE: u32 = 50;
/// Every solver runs the slowest cases of all, so there must not be too many.
const MOST_SLOW_CASES: usize = 16;
/// Other builds of a solver get the stored cases, so many generated ones, and the largest.
const FIRST_CASES: u64 = 1000;
const FIRST_CASES_IF_BRIEF: u64 = 120;
/// Where the search has a time budget, so have those.
const TIME_FOR_SMALL: Duration = Duration::from_secs(1);
const TIME_FOR_LARGEST: Duration = Duration::from_secs(4);

/// Some positions, and the most time to spend on them.
pub(super) type Group<'g> = (&'g [u64], Duration);

impl<P: Problem> Search<'_, P> {
    /// `step` is the first that the search did not take.
    pub(super) fn look_closer(&mut self, step: u64) -> Result<()> {
        let (check, reached) = (self.check, self.check.position(step));
        let largest = check.largest();
        let has_run = |position: &&u64| **position < reached && !self.put_off.contains(position);
        let (passed, new): (Vec<u64>, _) = largest.iter().partition(has_run);
        let finds = self.guide.iter().flat_map(Guide::finds);
        let finds: Vec<_> = finds.filter(|&position| check.is_guided(position)).collect();
        let before: Vec<_> = self.states.iter().map(|state| state.reached).collect();
        let mut manners = [Manner::Again, Manner::Careful];
        if check.is_brief {
            // Its largest cases share a process, so the slowest of them is run again too.
            manners.reverse();
        }
        for manner in manners {
            let positions = if manner == Manner::Again {
                self.positions_to_repeat(&passed)
            } else {
                new.clone()
            };
            let position = |index: u64| positions[index as usize];
            let never = &mut check.clock.deadline(Duration::MAX);
            self.sweep(0..positions.len() as u64, position, never, manner)?;
        }
        for (state, before) in self.states.iter_mut().zip(before) {
            if state.failure.is_none() {
                // The cases up to the largest were not run, so a repeat need not run them either.
                state.reached = before;
                let has_left_some = reached < check.stored_count();
                state.notes.extend(has_left_some.then(|| say::StoredCasesLeft.message()));
            }
        }
        self.climb_on_cost(step)?;

        let count = if check.is_brief { FIRST_CASES_IF_BRIEF } else { FIRST_CASES };
        let first = (0..step.min(check.stored_count() + count)).map(|it| check.position(it));
        let first: Vec<_> =
            first.filter(|it| !largest.contains(it) && !check.is_guided(*it)).collect();
        let within = |time| if check.time == Duration::MAX { Duration::MAX } else { time };
        let groups = [
            (&first[..], within(TIME_FOR_SMALL)),
            (&largest[..], within(TIME_FOR_LARGEST)),
            // The mutants that were the first to do something.
            (&finds[..], within(TIME_FOR_SMALL)),
        ];
        if check.clock.cancel.is_cancelled() || (first.is_empty() && largest.is_empty()) {
            return Ok(());
        }
        self.sanitize(&groups)?;
        self.compare_with_copies(&groups)
    }

    /// Whether a failure at this position may be held against a solver.
    pub(super) fn counts(
        &self,
        solver: usize,
        position: u64,
        failure: &Failure<P::Case>,
    ) -> Result<bool> {
        Ok(!self.check.is_speculative(position)
            || self.check.jury_admits(&self.states[solver], &failure.suspect.trial)?)
    }

    /// For a failure that only a closer look has shown.
    pub(super) fn fail_on_passed_case(
        &mut self,
        solver: usize,
        position: u64,
        failure: Failure<P::Case>,
    ) {
        let (check, state) = (self.check, &mut self.states[solver]);
        state.failure = Some((check.origin(position), failure));
        check.count_back_to(state, position);
    }

    /// These positions and those of the slowest cases, unless they have had a fresh process.
    fn positions_to_repeat(&mut self, positions: &[u64]) -> Vec<u64> {
        let again: BTreeSet<_> = positions.iter().copied().chain(self.keep_slowest()).collect();
        Vec::from_iter(&again - &lock(&self.run_afresh))
    }

    /// The positions of the slowest cases. A mutant among them could not be made again.
    fn keep_slowest(&mut self) -> Vec<u64> {
        let slowest = self.live().filter_map(|(_, state)| {
            let limit = state.runner.solver.time_limit()?;
            let slowest =
                state.passes().slowest.clone().filter(|it| it.time >= limit / SLOW_SHARE)?;
            Some(((slowest.time, slowest.position), slowest.case))
        });
        let slowest: BTreeMap<_, _> = slowest.collect();
        let mut positions = Vec::new();
        for ((_, position), case) in slowest.into_iter().rev().take(MOST_SLOW_CASES) {
            positions.push(position);
            if let Some(guide) = &mut self.guide {
                guide.keep(position, case);
            }
        }
        positions
    }

    fn sanitize(&mut self, groups: &[Group<'_>]) -> Result<()> {
        let check = self.check;
        let solvers: Vec<_> = self.live().map(|(index, it)| (index, it.runner.solver)).collect();
        let has_peers = check.oracle.reference().is_none() && solvers.len() > 1;
        // They are built side by side here, and then kept.
        solvers.par_iter().with_max_len(1).for_each(|(_, solver)| drop(solver.sanitized()));
        for (index, solver) in solvers {
            let sanitizers = match solver.sanitized() {
                None => continue,
                Some(Ok(built)) => Sanitizers::new(check.oracle, solver, built, BTreeSet::new()),
                Some(Err(why)) => {
                    self.states[index].notes.push(say::NotSanitized { why }.message());
                    continue;
                }
            };
            (check.observer)(Event::Busy(say::BusySanitizing.message()));
            let case_at = |position| check.guided_case_at(self.guide.as_ref(), position);
            let counts = |position, failure: &Failure<_>| self.counts(index, position, failure);
            if let Some((position, failure)) =
                sanitizers.search(&case_at, &counts, &check.clock, groups, has_peers)?
            {
                self.fail_on_passed_case(index, position, failure);
            }
            self.states[index].shared_overflow = sanitizers.shared_overflow();
        }
        Ok(())
    }
}
