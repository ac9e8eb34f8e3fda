//! The part of sharkfuzz that is the same for every problem and every language.
//!
//! A [`Problem`] makes and shrinks cases, and a [`Solver`] turns a case into an [`Outcome`]. Work is
//! spread over the current rayon pool, and no result depends on the size of that pool.
//!
//! This crate is internal to sharkfuzz, and may change in any release. What `sharkfuzz-engine`
//! exports of it may not.

mod cancel;
mod comparison;
mod error;
mod outcome;
mod parallel;
mod prober;
mod problem;
mod random;
mod shrinker;
mod solver;
mod stored;
mod text;

pub use cancel::Cancel;
pub use comparison::{Comparison, Rejection, Ruling, Spacing};
pub use error::{Error, Result};
pub use outcome::{Outcome, Output, Trial, Verdict};
pub use prober::Prober;
pub use problem::{
    Case, Cause, Explanation, Extent, Legality, Minimal, Problem, Scaled, Shrinking,
};
pub use random::Random;
pub use shrinker::Shrinker;
pub use solver::{Isolation, Request, Solver};
pub use stored::{CaseFile, Kind, Stored};
pub use text::{decode, digest, tokens};
