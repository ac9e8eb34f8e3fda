//! The stable library interface for outside programs: it builds and runs them under a judge's
//! limits, and makes a problem of them.
//!
//! These are limits, not a security sandbox: a program can do whatever its user can.
//!
//! The work is done by `sharkfuzz-process` and `sharkfuzz-problems`, which are free to change. This
//! crate is not.

mod problem;
mod program;

pub use problem::{Custom, Parts};
pub use program::{Builder, CompileError, Language, Program, Recipe};
pub use sharkfuzz_inputs::Input;
pub use sharkfuzz_process::Limits;

/// Does nothing: a binary that uses this crate no longer needs to call anything first.
#[doc(hidden)]
pub fn serve_if_warden() {}
