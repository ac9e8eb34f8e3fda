//! Builds and runs outside programs under a judge's limits, and makes a problem of such programs.
//!
//! These are limits, not a security sandbox: a program can do whatever its user can.
//!
//! A binary that uses this crate must call [`serve_if_warden`] first in its `main`.

#[cfg(not(unix))]
compile_error!("sharkfuzz runs programs with Unix system calls; on Windows, use WSL");

mod build;
mod cubicle;
mod custom;
mod input;
mod language;
mod limits;
mod local_files;
mod program;
mod reduce;
mod server;
mod sys;
mod tree;
mod verdict;
mod warden;

pub use build::{Builder, CompileError, Recipe};
pub use custom::{Custom, Parts};
pub use input::Input;
pub use language::Language;
pub use limits::Limits;
pub use program::Program;
pub use warden::serve_if_warden;
