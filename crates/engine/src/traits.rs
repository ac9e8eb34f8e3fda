//! What a problem and a solver of your own implement.

use std::time::Duration;

use sharkfuzz_core::Comparison;

use crate::{Case, Diagnosis, Outcome, Output, Result, Shrinker};

/// A judge problem: where cases come from, which answers are right, and how cases get smaller.
pub trait Problem: Sync {
    /// The type of an input.
    type Case: Case;

    /// Generated case number `index`. It must not depend on which cases were asked for before.
    fn generate(&self, index: u64) -> Result<Self::Case>;

    /// How many cases [`generate`](Self::generate) has, if they come to an end.
    fn case_count(&self) -> Option<u64> {
        None
    }

    /// Where generated case `index` comes from, in words that let a user make it again.
    fn origin(&self, index: u64) -> String {
        format!("generated case {index}")
    }

    /// Reads a file as a person saved it, or says which rule it breaks.
    fn read(&self, file: &[u8]) -> Result<Self::Case>;

    /// Whether a shrinker's candidate is legal. No solver sees one that is not.
    fn admits(&self, _candidate: &Self::Case) -> Result<bool> {
        Ok(true)
    }

    /// `None` if `actual` is a right answer, or else what is wrong with it, which may be empty.
    fn objection(
        &self,
        _case: &Self::Case,
        expected: &Output,
        actual: &Output,
    ) -> Result<Option<String>> {
        Ok(Comparison::default().rule(Some(expected), actual).is_rejected().then(String::new))
    }

    /// Makes the shrinker's failure as small as it can, and says what it learned on the way.
    fn shrink(&self, shrinker: &mut Shrinker<'_, Self::Case>) -> Diagnosis;

    /// The cases that cost a slow solution the most.
    fn heaviest(&self) -> Vec<Self::Case> {
        Vec::new()
    }
}

/// Something that answers cases: a function in this process, or an outside program.
pub trait Solver<C>: Sync {
    /// Answers one case. A crash or a broken limit is an `Ok` outcome.
    fn solve(&self, case: &C, mode: Mode) -> Result<Outcome>;

    /// The CPU time that one run may take, if it can be stopped at all.
    fn time_limit(&self) -> Option<Duration> {
        None
    }

    /// The usual cost of one run on a tiny case. It is a constant, not a measurement, so that the
    /// budgets which are derived from it give the same result on every run.
    fn cost(&self) -> Duration {
        Duration::from_micros(1)
    }

    /// Makes every later run a fresh one. Returns whether there was a fast path to leave.
    fn leave_fast_path(&self) -> bool {
        false
    }
}

/// How a solver is to be run. Solvers in this process can ignore it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Mode {
    /// By the quickest means.
    Fast,
    /// As `Fast`, with a fraction of the time limit: for shrinking a hang.
    Hasty,
    /// In an ordinary new process.
    Fresh,
    /// As `Fresh`, and left to run past the time limit, to tell slow from endless.
    Patient,
}
