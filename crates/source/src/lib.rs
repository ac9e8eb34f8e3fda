//! Parses a solution, lists its small edits and ranks its lines, for sharkfuzz.
//!
//! | Type | What it is |
//! |---|---|
//! | [`ParsedSource`] | A user's file, with its syntax tree and its variables |
//! | [`Edit`] | A small change that might fix it, such as `<=` for `<`. Each is of one [`Family`] |
//! | [`Instrumentation`] | The program rewritten to hold many edits, each behind a switch, and to report its [`Coverage`] |
//! | [`Spectrum`] | Coverage summed over failing and passing cases. With the [`Effect`]s of edits it gives [`SuspectLine`]s |
//!
//! ```
//! use sharkfuzz_source::{Clues, Language, ParsedSource};
//!
//! let source = ParsedSource::parse(Language::Python, b"print(input() < 'b')\n").unwrap();
//! let edits = source.edits(&Clues::default(), &Default::default());
//! assert_eq!(source.edited(&edits[0]), b"print(input() <= 'b')\n");
//! ```
//!
//! Three modules do the work, and none of them knows one language from another: `syntax` reads a
//! program, `edits` proposes changes, and `instrument` rewrites it. Each states what it needs of a
//! language as a trait, and a folder of `dialect` implements the three for one language.
//!
//! To guide a search, `trace` makes a lighter copy, which only reports how its tests come out.
//!
//! Nothing here builds or runs a program. This crate is internal to sharkfuzz, and may change in
//! any release.

mod dialect;
mod edit;
mod edits;
mod file;
mod instrument;
mod rank;
mod site;
mod source;
mod syntax;
mod trace;
mod unset;

pub use dialect::Language;
pub use edit::Edit;
pub use edits::{Clues, Family, USUAL_MODULI};
pub use instrument::{Branch, BuildAdvice, Coverage, Hottest, Instrumentation, Switch};
pub use rank::{Effect, Spectrum, SuspectLine, Tally};
pub use source::{ParsedSource, Place};
pub use syntax::ParseError;
pub use trace::Detail;
