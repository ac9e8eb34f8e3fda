//! Baby Shark (BOJ 16236) for sharkfuzz: its grids, solvers, known mistakes, generator, shrinker
//! and diagnosis.
//!
//! To test a function of your own, see [`cross_check`].

mod behaviour;
mod diagnosis;
mod distil;
mod function;
mod generator;
mod grid;
mod level;
mod mistakes;
mod parting;
mod problem;
mod reader;
mod route;
mod shipped;
mod shrink;
mod solvers;

pub use distil::{distil, distil_afresh};
pub use function::cross_check;
pub use generator::{Generator, Profile};
pub use grid::{Cell, Grid};
pub use mistakes::Mistake;
pub use parting::Parting;
pub use problem::BabyShark;
pub use reader::ReadError;
pub use route::{Meal, Route, Standing};
pub use sharkfuzz_engine::{Counterexample, Error, Minimal, Verdict};
pub use solvers::Builtin;
