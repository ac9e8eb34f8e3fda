//! Builds and runs outside programs under a judge's limits, for sharkfuzz.
//!
//! This crate is internal to sharkfuzz, and may change in any release.
