//! Runs a solver on further cases, to learn why it fails.

use std::collections::HashMap;
use std::sync::Mutex;
use std::time::Duration;

use crate::clock::Clock;
use crate::parallel::{Sweep, first_hit, lock};
use crate::{Case, Result, Trial};

/// Probes have time of their own, so that a long shrink does not cost the explanation.
const PROBE_TIME: Duration = Duration::from_secs(5);
const MOST_REMEMBERED: usize = 4096;
const LONGEST_REMEMBERED_TEXT: usize = 4096;

/// The trials of earlier probes. Shrinking and explaining ask many of the same questions.
pub(crate) type Probed<C> = HashMap<C, Trial<C>>;

/// Tries cases on one solver.
pub(crate) trait Tester<C>: Sync {
    fn is_legal(&self, case: &C) -> Result<bool>;

    fn cost(&self) -> Duration {
        Duration::from_micros(1)
    }

    /// The trial of each case, made only as it is asked for.
    fn trials<'s>(&'s self, cases: Vec<&'s C>) -> Box<dyn Iterator<Item = Result<Trial<C>>> + 's>;
}

/// A failure, and the solver that made it. It can look, but cannot change the failure.
pub struct Prober<'a, C> {
    pub(crate) tester: &'a dyn Tester<C>,
    pub(crate) original: Trial<C>,
    pub(crate) best: Trial<C>,
    pub(crate) budget: Duration,
    pub(crate) clock: Clock,
    pub(crate) probed: Mutex<Probed<C>>,
}

impl<'a, C: Case> Prober<'a, C> {
    pub(crate) fn new(
        tester: &'a dyn Tester<C>,
        original: Trial<C>,
        budget: Duration,
        clock: Clock,
    ) -> Self {
        Self { tester, best: original.clone(), original, budget, clock, probed: Mutex::default() }
    }

    /// The failure as it was found.
    pub fn original(&self) -> &Trial<C> {
        &self.original
    }

    /// The smallest failure.
    pub fn best(&self) -> &Trial<C> {
        &self.best
    }

    /// The usual cost of one run; see [`Solver::cost`](crate::Solver::cost).
    pub fn cost(&self) -> Duration {
        self.tester.cost()
    }

    /// Runs the solver on the legal ones of `cases`, in order, as far as time allows.
    pub fn probe(&self, cases: &[C]) -> Vec<Trial<C>> {
        let known = |case| lock(&self.probed).get(case).cloned();
        let trials = Mutex::new(Vec::from_iter(cases.iter().map(known)));
        let unknown: Vec<_> = (0..cases.len()).filter(|&at| lock(&trials)[at].is_none()).collect();
        let deadline = self.clock.deadline(PROBE_TIME.min(self.budget));
        first_hit::<()>(0..unknown.len() as u64, &deadline, |batch| {
            let places = batch.indices.clone().map(|index| (index, unknown[index as usize]));
            let legal: Vec<_> =
                places.filter(|&(_, at)| self.tester.is_legal(&cases[at]) == Ok(true)).collect();
            let made = self.tester.trials(legal.iter().map(|&(_, at)| &cases[at]).collect());
            for (&(index, at), trial) in legal.iter().zip(made) {
                lock(&trials)[at] = trial.ok().inspect(|trial| self.remember(trial));
                if !batch.wants(index + 1) {
                    return Sweep::Clear(index + 1);
                }
            }
            Sweep::Clear(batch.indices.end)
        });
        std::mem::take(&mut *lock(&trials)).into_iter().flatten().collect()
    }

    fn remember(&self, trial: &Trial<C>) {
        let length = trial.case.text().len()
            + trial.outcome.output.text().len()
            + trial.outcome.stderr.len();
        let mut probed = lock(&self.probed);
        if probed.len() < MOST_REMEMBERED && length <= LONGEST_REMEMBERED_TEXT {
            probed.insert(trial.case.clone(), trial.clone());
        }
    }
}
