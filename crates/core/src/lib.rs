//! The part of sharkfuzz that is the same for every problem and every language.
//!
//! - A [`Problem`] makes, reads and shrinks cases.
//! - A [`Solver`] turns a case into an [`Outcome`]: what it printed, what that cost, and how it ended.
//! - An [`Oracle`] is the problem with its references. It says whether an output is right.
//! - A [`Check`] runs solvers against the oracle, and gives a [`Finding`] for each: a confirmed,
//!   shrunk [`Counterexample`], or a pass with the evidence for it. Start reading at `check.rs`,
//!   which calls the stages in order.
//! - Given [`Guidance`], the search learns from each run which cases to try next.
//! - [`corpus`] keeps failing cases for later runs, and [`decode`] is where bytes become text.
//!
//! Work is spread over the current rayon pool, and no result depends on the size of that pool.
//!
//! This crate is internal to sharkfuzz, and may change in any release.

mod cancel;
mod check;
mod clock;
mod comparison;
mod conclude;
mod confirm;
pub mod corpus;
mod coverage;
mod error;
mod evidence;
mod explain;
mod files;
mod finding;
mod growth;
mod guide;
mod judge;
mod jury;
mod oracle;
mod outcome;
mod parallel;
mod prober;
mod problem;
mod random;
mod reach;
mod reference;
mod runner;
mod sanitizers;
mod search;
mod shrink;
mod shrinker;
mod solver;
mod stored;
mod suite;
#[cfg(test)]
mod tests;
mod text;
mod trust;
mod value;

pub use cancel::Cancel;
pub use check::Check;
pub use comparison::{Comparison, Rejection, Ruling, Spacing};
pub use coverage::{Coverage, Covered};
pub use error::{Error, Result};
pub use files::write_atomically;
pub use finding::{Counterexample, Event, Finding, Findings, Origin};
pub use growth::{Growth, Shape};
pub use guide::{Behaviour, Branch, Guidance, Kept, Mutator, Test, Trace, Tracer, Way};
pub use oracle::Oracle;
pub use outcome::{Outcome, Output, Overflow, Trial, Verdict};
pub use prober::Prober;
pub use problem::{
    Case, Cause, Column, Explanation, Extent, Layout, Legality, Minimal, Problem, Rules, Scaled,
    Shrinking,
};
pub use random::Random;
pub use reach::WithinReach;
pub use reference::Reference;
pub use search::{Designer, Opinion, WideCopies, WideCopy};
pub use shrinker::Shrinker;
pub use solver::{Isolation, Request, Sanitized, Solver};
pub use stored::{CaseFile, Kind, Stored};
pub use suite::Suite;
pub use text::{decode, decode_as_saved, digest, tokens, values};
pub use value::{Parameter, Type, Value};
