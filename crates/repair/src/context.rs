//! What every step is given, and where each reports what it could not do.

use std::sync::{Arc, OnceLock};

use sharkfuzz_core::{
    Case, Counterexample, Error, Oracle, Problem, Request, Result, Solver, Suite, Verdict,
};
use sharkfuzz_messages::{Message, Say, say};
use sharkfuzz_source::{Clues, Edit, ParsedSource};
use tracing::{debug, warn};

use crate::answers::{SMALL_CASE, Sampler};
use crate::budget::Budget;
use crate::runner::Runner;
use crate::{Guide, Observer};

pub(crate) struct Context<'a, P: Problem> {
    pub source: &'a Arc<ParsedSource>,
    /// A reference's source, which edits may borrow from.
    pub reference: Option<&'a ParsedSource>,
    /// The source's name, as a compiler or a stack trace gives it.
    pub name: &'a str,
    /// Whether the user asked for the sanitizers on every run.
    pub is_sanitized: bool,
    /// The unedited program.
    pub solver: &'a dyn Solver<P::Case>,
    pub runner: &'a dyn Runner<P::Case>,
    pub oracle: &'a Oracle<'a, P>,
    pub failure: &'a Counterexample<P::Case>,
    pub stored: &'a Suite<P::Case>,
    pub budget: &'a Budget,
    pub guide: Guide<'a, P::Case>,
    pub observer: Observer<'a>,
    /// The first thing that kept a part of the search from being made.
    pub trouble: OnceLock<Message>,
}

impl<'a, P: Problem> Context<'a, P> {
    pub(crate) fn sampler(&self) -> Sampler<'a, P> {
        let Self { oracle, failure, stored, budget, .. } = *self;
        Sampler { oracle, failure, stored, budget }
    }

    /// The edits that may be run, the likeliest first.
    pub(crate) fn edits(&self, clues: &Clues) -> Vec<Edit> {
        let edits = self.runner.safe_edits(self.source, self.reference, clues, &self.budget.cancel);
        let edits =
            edits.map_err(|code| self.report(say::RepairUnconfined { code })).unwrap_or_default();
        debug!(count = edits.len(), ?clues, "edits were listed");
        edits
    }

    /// Whether the failure is of a program that goes on and on.
    pub(crate) fn is_endless(&self) -> bool {
        let verdict = self.failure.shrunk.outcome.verdict;
        matches!(verdict, Verdict::TimeLimit | Verdict::OutputLimit | Verdict::MemoryLimit)
    }

    /// Whether the counterexample is so large that each run of an edit is costly.
    pub(crate) fn is_large(&self) -> bool {
        self.failure.shrunk.case.text().len() > SMALL_CASE
    }

    /// Whether the program as it is runs out of time on this case, though its failure is another.
    pub(crate) fn is_too_slow_unedited(&self, case: &P::Case) -> bool {
        let outcome = || or_leave_out(self.solver.run(case, Request::FRESH));
        !self.is_endless() && outcome().is_some_and(|it| it.verdict == Verdict::TimeLimit)
    }

    /// Whether the sanitizers let the program as it is get through this case.
    pub(crate) fn is_clean_unedited(&self, case: &P::Case) -> bool {
        let Some(Ok(sanitized)) = self.solver.sanitized() else { return false };
        let outcome = or_leave_out(sanitized.run(case, Request::FRESH));
        outcome.is_some_and(|it| it.verdict == Verdict::Accepted)
    }

    /// The user is told of it unless a fix is found all the same.
    pub(crate) fn report(&self, trouble: impl Say) {
        let trouble = trouble.message();
        warn!(%trouble);
        self.trouble.get_or_init(|| trouble);
    }

    /// For work whose loss may cost a fix. The end of the budget has its own note.
    pub(crate) fn or_report<T>(&self, result: Result<T>) -> Option<T> {
        match result {
            Ok(value) => return Some(value),
            Err(Error::Cancelled) => {}
            Err(error) => self.report(say::RepairBrokeDown { error: error.message() }),
        }
        None
    }
}

/// For work on one small case among many. A neighbour of a case may break a promise of the problem,
/// so a reference or a checker that fails on it is no news to the user.
pub(crate) fn or_leave_out<T>(result: Result<T>) -> Option<T> {
    result.inspect_err(|error| debug!(%error, "a case is left out")).ok()
}
