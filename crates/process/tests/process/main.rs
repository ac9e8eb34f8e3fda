//! Builds and runs real programs.

mod builds;
mod dialogues;
mod endings;
mod harness;
mod java;
mod jobs;
mod leaks;
mod node;
mod python;
mod surroundings;
