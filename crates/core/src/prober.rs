//! Runs a solver on further cases, to learn why it fails.

use std::collections::HashMap;
use std::sync::Mutex;
use std::time::{Duration, Instant};

use crate::parallel::{first_hit, lock};
use crate::{Cancel, Case, Result, Trial};

/// Probes have time of their own, so that a long shrink does not cost the explanation.
const PROBE_TIME: Duration = Duration::from_secs(5);
const MOST_REMEMBERED: usize = 4096;

/// Runs a candidate, or gives `None` if it is not legal.
pub(crate) type TryCase<'a, C> = &'a (dyn Fn(C) -> Result<Option<Trial<C>>> + Sync);

/// A failure, and the solver that made it. It can look, but cannot change the failure.
pub struct Prober<'a, C> {
    pub(crate) try_case: TryCase<'a, C>,
    pub(crate) original: Trial<C>,
    pub(crate) best: Trial<C>,
    pub(crate) budget: Duration,
    pub(crate) cancel: Cancel,
    /// Shrinking and explaining ask many of the same questions.
    pub(crate) probed: Mutex<HashMap<C, Trial<C>>>,
}

impl<'a, C: Case> Prober<'a, C> {
    pub(crate) fn new(
        try_case: TryCase<'a, C>,
        original: Trial<C>,
        budget: Duration,
        cancel: Cancel,
    ) -> Self {
        Self {
            try_case,
            best: original.clone(),
            original,
            budget,
            cancel,
            probed: Mutex::default(),
        }
    }

    /// The failure as it was found.
    pub fn original(&self) -> &Trial<C> {
        &self.original
    }

    /// The smallest failure.
    pub fn best(&self) -> &Trial<C> {
        &self.best
    }

    /// Runs the solver on the legal ones of `cases`, in order, as far as time allows.
    pub fn probe(&self, cases: &[C]) -> Vec<Trial<C>> {
        let trials = Mutex::new(Vec::new());
        let deadline = Instant::now() + PROBE_TIME.min(self.budget);
        first_hit::<()>(0..cases.len() as u64, Some(deadline), &self.cancel, |index| {
            let trial = self.trial(&cases[index as usize])?;
            lock(&trials).push((index, trial));
            None
        });
        let mut trials = std::mem::take(&mut *lock(&trials));
        trials.sort_by_key(|&(index, _)| index);
        trials.into_iter().map(|(_, trial)| trial).collect()
    }

    fn trial(&self, case: &C) -> Option<Trial<C>> {
        if let Some(known) = lock(&self.probed).get(case) {
            return Some(known.clone());
        }
        let trial = (self.try_case)(case.clone()).ok()??;
        let mut probed = lock(&self.probed);
        if probed.len() < MOST_REMEMBERED && trial.outcome.output.text().len() < 4096 {
            probed.insert(case.clone(), trial.clone());
        }
        Some(trial)
    }
}
