//! The structure of a judge problem's input, for sharkfuzz.
//!
//! This crate is internal to sharkfuzz, and may change in any release.

mod input;

pub use input::Input;
