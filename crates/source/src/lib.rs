//! Parses a solution, lists its small edits and ranks its lines, for sharkfuzz.
//!
//! A [`Source`] gives [`Edit`]s. A [`Schema`] writes many of them into one program, which also
//! reports its [`Coverage`]. A [`Spectrum`] turns coverage and the [`Effect`]s of edits into
//! [`Suspect`]s. Nothing here builds or runs anything.
//!
//! This crate is internal to sharkfuzz, and may change in any release.

mod edit;
mod edits;
mod file;
mod kind;
mod language;
mod rank;
mod rewrite;
mod schema;
mod site;
mod source;
mod syntax;
mod tree;
mod types;
mod unused;
mod variables;

pub use edit::Edit;
pub use edits::Clues;
pub use language::Language;
pub use rank::{Effect, Spectrum, Suspect, Tally};
pub use schema::{Coverage, Hottest, Schema, Switch};
pub use source::{Place, Source};
