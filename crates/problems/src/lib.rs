//! Problem folders, packages and their programs, for sharkfuzz.
//!
//! This crate is internal to sharkfuzz, and may change in any release.
