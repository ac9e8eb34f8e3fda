//! The solvers that run in this process, by name: four right ones, and the known mistakes.

use std::time::Instant;

use sharkfuzz_core::{Outcome, Output, Request, Result, Solver};
use sharkfuzz_messages::Message;

use crate::grid::Grid;
use crate::mistakes::{self, Quirks, Step};
use crate::solvers::{RawMeal, bitboard, inline, matrix, scan};
use crate::wording;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
enum Method {
    Scan,
    Inline,
    Matrix,
    #[default]
    Bitboard,
    Mistaken(Quirks),
}

const RIGHT: [(&str, Method); 4] = [
    ("scan", Method::Scan),
    ("inline", Method::Inline),
    ("matrix", Method::Matrix),
    ("bitboard", Method::Bitboard),
];

/// A solver in this process, right or mistaken. The default is `bitboard`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Builtin(Method);

impl Builtin {
    /// The name of each right solver, with a sentence on its method.
    pub fn right_solvers() -> impl Iterator<Item = (&'static str, Message)> {
        RIGHT.iter().map(|&(name, _)| (name, wording::named(format!("shark-solver-{name}"))))
    }

    /// A right solver by its name, a known mistake as `bug:ID` or `bug:ID:VARIANT`, or two
    /// mistakes as `bug:ID+ID`.
    pub fn named(name: &str) -> Option<Self> {
        match name.strip_prefix("bug:") {
            Some(ids) => mistakes::quirks_named(ids).map(Self::mistaken),
            None => RIGHT.iter().find(|solver| solver.0 == name).map(|solver| Self(solver.1)),
        }
    }

    /// The seconds that pass until the shark can eat no more.
    pub fn answer(self, grid: &Grid) -> i64 {
        self.play(grid, |_, _| {})
    }

    pub(crate) fn mistaken(quirks: Quirks) -> Self {
        Self(Method::Mistaken(quirks))
    }

    pub(crate) fn is_wrong_on(self, grid: &Grid) -> bool {
        self.answer(grid) != Self::default().answer(grid)
    }

    pub(crate) fn meals(self, grid: &Grid) -> usize {
        let mut meals = 0;
        self.play(grid, |_, _| meals += 1);
        meals
    }

    /// With each meal comes a function that gives the steps to it. A right solver gives none.
    pub(crate) fn play(
        self,
        grid: &Grid,
        mut on_meal: impl FnMut(RawMeal, &dyn Fn() -> Vec<Step>),
    ) -> i64 {
        match self.0 {
            Method::Scan => scan::solve(grid, |meal| on_meal(meal, &Vec::new)),
            Method::Inline => inline::solve(grid, |meal| on_meal(meal, &Vec::new)),
            Method::Matrix => matrix::solve(grid, |meal| on_meal(meal, &Vec::new)),
            Method::Bitboard => bitboard::solve(grid, |meal, _| on_meal(meal, &Vec::new)),
            Method::Mistaken(quirks) => mistakes::solve(grid, quirks, on_meal),
        }
    }
}

impl Solver<Grid> for Builtin {
    fn run(&self, grid: &Grid, _: Request) -> Result<Outcome> {
        let began = Instant::now();
        let mut outcome = Outcome::new(Output::Number(self.answer(grid)));
        outcome.time = began.elapsed();
        Ok(outcome)
    }
}
