//! Lets the reference turn down a case that breaks a promise, such as "an answer exists".

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::time::Duration;

use sharkfuzz_core::{Outcome, Result, Verdict, WithinReach, decode};
use sharkfuzz_inputs::Input;

use super::promise::Promise;
use crate::helper::Helper;

/// What the reference prints. Only one whose source has these words is asked.
const REFUSAL: &str = "sharkfuzz: skip";
pub(super) const PATIENCE: Duration = Duration::from_secs(1);

pub(crate) struct Veto {
    reference: Helper,
    /// Whether it says so itself. Otherwise only its answer shows it.
    can_refuse: bool,
    promise: Promise,
    reach: WithinReach,
    has_missed: AtomicBool,
}

impl Veto {
    pub(super) fn of(reference: &Helper, promise: &Promise) -> Option<Self> {
        let can_refuse = reference.part.mentions(REFUSAL);
        (can_refuse || promise.is_stated()).then(|| Self {
            reference: reference.clone(),
            can_refuse,
            promise: promise.clone(),
            reach: WithinReach::new(PATIENCE),
            has_missed: false.into(),
        })
    }

    /// `None` if the case is too large for the reference to say. Its crash is left for the search
    /// to report. A case that someone gave is never held to the statement's promise, since the
    /// reference may be what is wrong.
    pub(crate) fn refuses(&self, case: &Input, is_made_up: bool) -> Result<Option<bool>> {
        if !self.can_refuse && !is_made_up {
            return Ok(Some(false));
        }
        let run = |cutoff| self.reference.run_ahead(case, cutoff);
        let outcome = self.reach.run(case.bytes(), run)?;
        let Some(Outcome { output, stderr, verdict, .. }) = outcome else {
            // A solution is still timed on what a brute force cannot answer.
            self.has_missed.fetch_or(self.can_refuse, Relaxed);
            return Ok((!self.can_refuse).then_some(false));
        };
        // What a function prints is kept with standard error.
        let is_refused = decode(&output.text()).contains(REFUSAL) || stderr.contains(REFUSAL);
        let is_broken =
            is_made_up && verdict == Verdict::Accepted && self.promise.is_broken_by(&output);
        self.has_missed.fetch_or(is_broken, Relaxed);
        Ok(Some(is_refused || is_broken))
    }

    /// Whether some case was left out that may have been legal.
    pub(crate) fn has_missed(&self) -> bool {
        self.has_missed.load(Relaxed)
    }
}
