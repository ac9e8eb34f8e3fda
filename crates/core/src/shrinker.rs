//! The shrink driver. Passes propose edits; this tries them and keeps the smallest failure.

use std::collections::HashSet;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::ops::Range;
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use crate::parallel::{Sweep, first_hit};
use crate::{Cancel, Case, Error, Outcome, Output, Prober, Ruling, Trial, Verdict};

/// The cache stops growing here, at a few megabytes.
const MOST_REMEMBERED: usize = 200_000;

/// Holds the smallest failure so far.
///
/// Candidates are tried in parallel and the first in order is accepted, so the result does not
/// depend on timing. A candidate counts only if it fails with the verdict of the original: a wrong
/// answer never slips into a crash. Once the budget is spent no candidate is accepted, so passes
/// need no clock of their own.
pub struct Shrinker<'a, C> {
    prober: Prober<'a, C>,
    deadline: Option<Instant>,
    cost: Duration,
    stopped: bool,
    memory: Mutex<Memory<C>>,
}

struct Memory<C> {
    /// Hashes of the candidates that did not fail as the original does.
    rejected: HashSet<u64>,
    /// The least candidate that neither passed nor failed as the original does.
    least_in_doubt: Option<C>,
    first_error: Option<Error>,
}

impl<'a, C: Case> Shrinker<'a, C> {
    pub(crate) fn new(prober: Prober<'a, C>, cost: Duration) -> Self {
        let memory = Memory { rejected: HashSet::new(), least_in_doubt: None, first_error: None };
        let deadline = Instant::now().checked_add(prober.budget);
        Self { prober, deadline, cost, stopped: false, memory: memory.into() }
    }

    /// A shrinker for a plain test, which gives `None` for an illegal case, or else whether the
    /// case fails. It is for testing passes with no solver and no clock.
    #[doc(hidden)]
    pub fn with_test<T>(
        failing: C,
        fails: impl Fn(&C) -> Option<bool> + Sync,
        passes: impl FnOnce(&mut Shrinker<'_, C>) -> T,
    ) -> T {
        let trial = |case: C, fails: bool| {
            let mut outcome = Outcome::new(Output::Number(fails.into()));
            outcome.verdict = if fails { Verdict::WrongAnswer } else { Verdict::Accepted };
            let (expected, ruling) = (Output::Number(0), Ruling::Unknown);
            Trial { case, expected, outcome, has_answer: true, ruling }
        };
        let try_case = |case: C| Ok(fails(&case).map(|fails| trial(case, fails)));
        let prober = Prober::new(&try_case, trial(failing, true), Duration::MAX, Cancel::default());
        passes(&mut Shrinker::new(prober, Duration::from_micros(1)))
    }

    /// The failure as it stands, to be looked at.
    #[doc(hidden)]
    pub fn prober(&self) -> &Prober<'a, C> {
        &self.prober
    }

    /// The failure that shrinking started from.
    pub fn original(&self) -> &Trial<C> {
        &self.prober.original
    }

    /// The smallest failure so far.
    pub fn best(&self) -> &Trial<C> {
        &self.prober.best
    }

    /// The usual cost of one run; see [`Solver::cost`](crate::Solver::cost).
    pub fn cost(&self) -> Duration {
        self.cost
    }

    /// Whether the budget has run out or the run was interrupted.
    pub fn stopped(&self) -> bool {
        self.stopped
    }

    /// The least candidate that failed with another verdict or could not be judged. A proof of
    /// minimality does not hold at or above it.
    pub fn least_in_doubt(&self) -> Option<C> {
        self.memory().least_in_doubt.clone()
    }

    /// Accepts the first numbered edit of the best case that is strictly smaller and still fails,
    /// and returns its number. `edit` gives `None` for a number that does not apply.
    pub fn attempt(
        &mut self,
        edits: Range<usize>,
        edit: impl Fn(&C, usize) -> Option<C> + Sync,
    ) -> Option<usize> {
        let best = self.prober.best.case.clone();
        let (number, trial) = self.find(edits, |i| edit(&best, i).filter(|case| *case < best))?;
        self.prober.best = trial;
        Some(number)
    }

    /// Makes every edit that works, going on from each success. Returns whether there was one.
    pub fn sweep(&mut self, edits: usize, edit: impl Fn(&C, usize) -> Option<C> + Sync) -> bool {
        let mut last = None;
        while let Some(number) = self.attempt(last.unwrap_or(0)..edits, &edit) {
            last = Some(number);
        }
        last.is_some()
    }

    /// The first numbered case, of any size, that fails as the original does.
    fn find(
        &mut self,
        numbers: Range<usize>,
        case: impl Fn(usize) -> Option<C> + Sync,
    ) -> Option<(usize, Trial<C>)> {
        let end = numbers.end as u64;
        let fails = |number| self.fails_alike(case(number as usize)?);
        match first_hit(numbers.start as u64..end, self.deadline, &self.prober.cancel, fails) {
            Sweep::Hit(number, trial) => return Some((number as usize, trial)),
            Sweep::Clear(reached) => {
                self.stopped |= reached < end || self.prober.cancel.is_cancelled()
            }
        }
        None
    }

    /// Runs `passes` from each of the first `restarts` failures among `cases` numbered cases, and
    /// keeps the smallest result.
    pub fn restart_from_others(
        &mut self,
        restarts: usize,
        cases: usize,
        case: impl Fn(usize) -> Option<C> + Sync,
        passes: impl Fn(&mut Self),
    ) {
        let mut next = 0;
        for _ in 0..restarts {
            let Some((number, failure)) = self.find(next..cases, &case) else { return };
            let earlier = std::mem::replace(&mut self.prober.best, failure);
            passes(self);
            if earlier.case <= self.prober.best.case {
                self.prober.best = earlier;
            }
            next = number + 1;
        }
    }

    /// Runs `search` for at most a tenth of the budget. If that time runs out, shrinking does not
    /// count as stopped, so run the passes again if the search has found a better case.
    pub fn in_spare_time(&mut self, search: impl FnOnce(&mut Self)) {
        let (deadline, stopped) = (self.deadline, self.stopped);
        self.deadline =
            deadline.into_iter().chain(Instant::now().checked_add(self.prober.budget / 10)).min();
        search(self);
        self.stopped = stopped || self.prober.cancel.is_cancelled();
        self.deadline = deadline;
    }

    /// Runs the solver on `cases`, in order, as far as time allows.
    pub fn probe(&self, cases: &[C]) -> Vec<Trial<C>> {
        self.prober.probe(cases)
    }

    fn fails_alike(&self, case: C) -> Option<Trial<C>> {
        let hash = BuildHasherDefault::<DefaultHasher>::default().hash_one(&case);
        if self.memory().rejected.contains(&hash) {
            return None;
        }
        let (in_doubt, error) = match (self.prober.try_case)(case.clone()) {
            Ok(Some(trial)) if trial.outcome.verdict == self.prober.original.outcome.verdict => {
                return Some(trial);
            }
            Ok(trial) => (trial.is_some_and(|trial| !trial.passed()), None),
            Err(Error::Cancelled) => return None,
            Err(error) => (true, Some(error)),
        };
        let mut memory = self.memory();
        if memory.rejected.len() < MOST_REMEMBERED {
            memory.rejected.insert(hash);
        }
        if in_doubt && memory.least_in_doubt.as_ref().is_none_or(|least| case < *least) {
            memory.least_in_doubt = Some(case);
        }
        memory.first_error = memory.first_error.take().or(error);
        None
    }

    fn memory(&self) -> MutexGuard<'_, Memory<C>> {
        self.memory.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
