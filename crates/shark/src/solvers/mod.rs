//! The four right solvers.
//!
//! They share only [`Shark`]. Each has a search and a tie-break of its own, so that their
//! agreement means something. None allocates.

pub(crate) mod bitboard;
pub(crate) mod inline;
pub(crate) mod matrix;
mod queue;
pub(crate) mod scan;

pub(crate) use queue::Queue;

use crate::grid::Cell;

/// What a solver reports of a meal. A [`Meal`](crate::Meal) adds what is needed to show it.
#[derive(Clone, Copy)]
pub(crate) struct RawMeal {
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
    fn eat(&mut self, cell: Cell, distance: u16) -> RawMeal {
        self.cell = cell;
        self.time += i64::from(distance);
        self.meals += 1;
        if self.meals == self.size {
            (self.size, self.meals) = (self.size + 1, 0);
        }
        RawMeal { cell, distance: distance.into(), size: self.size }
    }
}
