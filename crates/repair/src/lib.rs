//! Finds a solution's faulty lines and a tested fix, for sharkfuzz.
//!
//! [`repair`] rewrites the source so that one build holds thousands of small edits, runs them on
//! small cases that fail and pass, and puts any edit that mends them all through a search of its own.
//!
//! This crate is internal to sharkfuzz, and may change in any release.

mod budget;
mod builds;
mod cases;
mod clues;
mod conclusion;
mod crash;
mod findings;
mod questions;
mod search;
mod stage;
mod stops;
mod trials;
mod verify;

use std::time::Duration;

use sharkfuzz_core::{Cancel, Counterexample, Oracle, Problem, Suite};
use sharkfuzz_process::{BuildRequest, Builder, Limits};

pub use findings::{Findings, Fix, Lead, Suspect};
pub use stage::repair;

/// A solution that has failed, and what is needed to test edits of it.
pub struct Task<'a, P: Problem> {
    /// The problem, and what says which answers are right.
    pub oracle: &'a Oracle<'a, P>,
    /// What built the solution.
    pub builder: &'a Builder,
    /// How it was built.
    pub request: &'a BuildRequest,
    /// The limits that it was built with.
    pub limits: Limits,
    /// Its failure, which should be neither flaky nor a mere disagreement.
    pub failure: &'a Counterexample<P::Case>,
    /// The cases that the search replayed first.
    pub stored: &'a Suite<P::Case>,
    /// The most time to take. With none, nothing is done.
    pub budget: Duration,
    /// Ends the work early, with what has been found.
    pub cancel: &'a Cancel,
}
