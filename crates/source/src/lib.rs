//! Parses a solution, lists its small edits and ranks its lines, for sharkfuzz.
//!
//! This crate is internal to sharkfuzz, and may change in any release.
