//! Builds and runs real programs.

mod dialogues;
mod harness;
mod jobs;
