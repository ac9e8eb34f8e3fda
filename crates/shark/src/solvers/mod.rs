//! The solvers that run in this process: four right ones, and the known mistakes.
//!
//! The right ones share only [`Shark`]. Each has a search and a tie-break of its own, so that
//! their agreement means something. None allocates.

pub(crate) mod bitboard;
mod inline;
mod matrix;
mod queue;
pub(crate) mod scan;

use std::time::Instant;

pub(crate) use queue::Queue;
use sharkfuzz_engine::{Mode, Outcome, Output, Result, Solver};

use crate::grid::{Cell, Grid};
use crate::mistakes::{self, Quirk};
use crate::route::Route;

/// One meal, as a solver reports it.
#[derive(Clone, Copy)]
pub(crate) struct Bite {
    pub cell: Cell,
    pub distance: i64,
    /// The shark's size afterwards.
    pub size: u8,
}

/// How the shark grows and how time passes.
struct Shark {
    cell: Cell,
    size: u8,
    meals: u8,
    time: i64,
}

impl Shark {
    fn new(cell: Cell) -> Self {
        Self { cell, size: 2, meals: 0, time: 0 }
    }

    #[inline(always)]
    fn eat(&mut self, cell: Cell, distance: u16) -> Bite {
        self.cell = cell;
        self.time += i64::from(distance);
        self.meals += 1;
        if self.meals == self.size {
            (self.size, self.meals) = (self.size + 1, 0);
        }
        Bite { cell, distance: distance.into(), size: self.size }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Method {
    Scan,
    Inline,
    Matrix,
    Bitboard,
    Mistaken(Quirk),
}

const RIGHT: [(&str, Method, &str); 4] = [
    ("scan", Method::Scan, "For each meal, a BFS distance table and then a row-by-row scan."),
    ("inline", Method::Inline, "For each meal, one full BFS that keeps the best fish as it goes."),
    ("matrix", Method::Matrix, "For each meal, one BFS from all edible fish, read at the shark."),
    ("bitboard", Method::Bitboard, "Rows as bit masks in vector lanes. The default reference."),
];

/// A solver in this process, right or mistaken. The default is `bitboard`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Builtin(Method);

impl Default for Builtin {
    fn default() -> Self {
        Self(Method::Bitboard)
    }
}

impl Builtin {
    /// The name of each right solver, with a sentence on its method.
    pub fn right() -> impl Iterator<Item = (&'static str, &'static str)> {
        RIGHT.iter().map(|&(name, _, about)| (name, about))
    }

    /// A right solver by its name, or a known mistake as `bug:ID` or `bug:ID:VARIANT`.
    pub fn named(name: &str) -> Option<Self> {
        match name.strip_prefix("bug:") {
            Some(id) => mistakes::quirk_named(id).map(Self::mistaken),
            None => RIGHT.iter().find(|solver| solver.0 == name).map(|solver| Self(solver.1)),
        }
    }

    /// The seconds that pass until the shark can eat no more.
    pub fn answer(self, grid: &Grid) -> i64 {
        self.hunt(grid, |_| {})
    }

    /// Every meal on the way to [`answer`](Self::answer).
    pub fn route(self, grid: &Grid) -> Route {
        let mut bites = Vec::new();
        let answer = self.hunt(grid, |bite| bites.push(bite));
        Route::from_bites(grid, &bites, answer)
    }

    pub(crate) fn meals(self, grid: &Grid) -> usize {
        let mut meals = 0;
        self.hunt(grid, |_| meals += 1);
        meals
    }

    pub(crate) fn mistaken(quirk: Quirk) -> Self {
        Self(Method::Mistaken(quirk))
    }

    fn hunt(self, grid: &Grid, mut on_meal: impl FnMut(Bite)) -> i64 {
        match self.0 {
            Method::Scan => scan::hunt(grid, on_meal),
            Method::Inline => inline::hunt(grid, on_meal),
            Method::Matrix => matrix::hunt(grid, on_meal),
            Method::Bitboard => bitboard::hunt(grid, |bite, _| on_meal(bite)),
            Method::Mistaken(quirk) => mistakes::hunt(grid, quirk, on_meal),
        }
    }
}

impl Solver<Grid> for Builtin {
    fn solve(&self, grid: &Grid, _: Mode) -> Result<Outcome> {
        let began = Instant::now();
        let mut outcome = Outcome::new(Output::Number(self.answer(grid)));
        outcome.time = began.elapsed();
        Ok(outcome)
    }
}
