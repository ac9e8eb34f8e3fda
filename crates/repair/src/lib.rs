//! Finds a solution's faulty lines and a tested fix, for sharkfuzz.
//!
//! This crate is internal to sharkfuzz, and may change in any release.
