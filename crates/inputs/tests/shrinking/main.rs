//! Shrinks seeded failures, and expects the least legal failing input.

mod graphs;
mod planted;
mod sequences;
