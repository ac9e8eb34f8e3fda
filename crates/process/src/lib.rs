//! Builds and runs outside programs under a judge's limits, for sharkfuzz.
//!
//! - A [`Builder`] turns a [`BuildRequest`] into a [`Program`]. It follows the table of
//!   [`Language`]s, the [`Judge`]'s row, and the code for the language's *family* in `families`.
//! - A [`Program`] is a [`Solver`](sharkfuzz_core::Solver): it answers cases. It can also be given
//!   a [`Job`], as a generator or checker is, or hold a [`Dialogue`] with an interactor. One in C
//!   or C++ has a *twin*: the same source under the sanitizers.
//! - Each run is made by a *server*, a process that waits for cases. The *launcher* is the server
//!   that starts a fresh process for each; the others reset or copy a warm one. `run` speaks with
//!   them, watches the [`Limits`] and gives the verdict.
//! - A source that is only a function gets a *driver* from `functions`, as its [`Call`] says.
//! - Only [`platform`] knows the operating system.
//!
//! These are limits, not a security sandbox: a program can do whatever its user can.
//!
//! This crate is internal to sharkfuzz, and may change in any release.

mod build;
mod families;
mod functions;
mod job;
mod judge;
mod language;
mod libraries;
mod limits;
pub mod platform;
mod program;
mod run;
mod syntax;

use std::sync::{Mutex, MutexGuard, PoisonError};

pub use build::{BuildRequest, Builder, CompileError, Settings};
pub use functions::{Call, Declared, Design, Listing, Signature};
pub use job::{Execution, Job};
pub use judge::Judge;
pub use language::Language;
pub use limits::{LARGEST_FILE, Limits, MEGABYTE};
pub use program::{Dialogue, Program};
pub use run::relay::Side;

/// Our locks guard plain data, which is sound even after a panic.
fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Compiles a pattern that is written in this crate.
fn pattern(source: &str) -> regex::Regex {
    regex::Regex::new(source).expect("our own patterns are valid")
}
