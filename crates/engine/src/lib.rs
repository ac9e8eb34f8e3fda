//! The part of sharkfuzz that is the same for every judge problem.
//!
//! A [`Problem`] makes and shrinks cases, and a [`Solver`] turns a case into an [`Outcome`].
//! [`Check`] runs solvers against a reference until one differs, confirms the failure, and hands
//! it to the problem to shrink. Work is spread over the current rayon pool, and no result depends
//! on the size of that pool.

mod check;
mod compare;
pub mod corpus;
mod dice;
mod entrant;
mod error;
mod finding;
mod inquest;
mod ordered;
mod outcome;
mod referee;
mod seams;
mod shrinker;
mod text;

pub use check::{Check, Progress};
pub use dice::Dice;
pub use error::{Error, Result, interrupt, interrupted};
pub use finding::{Cause, Counterexample, Diagnosis, Finding, Minimal};
pub use outcome::{Outcome, Output, Trial, Verdict};
pub use seams::{Case, Mode, Problem, Solver};
pub use shrinker::Shrinker;
pub use text::{decode, digest};
