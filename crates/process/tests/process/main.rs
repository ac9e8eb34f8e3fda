//! Builds and runs real programs.

mod builds;
mod dialogues;
mod endings;
mod harness;
mod jobs;
mod leaks;
mod surroundings;
