//! The stable library interface of sharkfuzz, for problems and solvers of your own.
//!
//! A [`Problem`] makes and shrinks cases, and a [`Solver`] turns a case into an [`Outcome`].
//! [`Check`] runs solvers against a reference until one differs, confirms the failure, and hands
//! it to the problem to shrink. Work is spread over the current rayon pool, and no result depends
//! on the size of that pool.
//!
//! The work is done by `sharkfuzz-core`, which is free to change. This crate is not.

#[doc(hidden)]
pub mod adapters;
mod check;
pub mod corpus;
mod error;
mod finding;
mod traits;

pub use check::{Check, Progress};
pub use error::{Error, Result, interrupt, interrupted};
pub use finding::{Cause, Counterexample, Diagnosis, Finding};
pub use sharkfuzz_core::Random as Dice;
pub use sharkfuzz_core::{
    Case, Minimal, Outcome, Output, Shrinker, Trial, Verdict, decode, digest,
};
pub use traits::{Mode, Problem, Solver};
