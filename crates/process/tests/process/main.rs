//! Builds and runs real programs.

mod harness;
mod jobs;
