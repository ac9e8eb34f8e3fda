//! Learns specs, shrinks seeded failures, and expects the least legal failing input.

mod given;
mod graphs;
mod learned;
mod planted;
mod sequences;
