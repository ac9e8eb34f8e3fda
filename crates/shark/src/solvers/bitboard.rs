//! `bitboard`: a row is a bit mask in a vector lane, and a BFS level is a few shifts.
//!
//! Row `r` lies in lane `r / 3` of vector `r % 3`. Dealt out like this, the rows above and below
//! are mostly in the same lane of another vector, and a level needs only two lane moves.
//!
//! Everything is `inline(always)` because only then is it compiled for the instruction set that
//! `dispatch!` picks at run time.

use std::ops::{BitAnd, BitOr};

use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch, u8x32, u32x8};

use super::{RawMeal, Shark};
use crate::grid::{Cell, Grid, LARGEST_FISH, MAX_SIDE, SHARK, WATER};

/// A set of cells, outside the vector registers.
#[derive(Default)]
pub(crate) struct Cells([[u32; 8]; 3]);

impl Cells {
    /// Bit `c` stands for column `c`.
    #[inline(always)]
    pub(crate) fn row(&self, row: usize) -> u32 {
        self.0[row % 3][row / 3]
    }
}

#[derive(Clone, Copy)]
struct Board<S: Simd>(u32x8<S>, u32x8<S>, u32x8<S>);

/// `on_meal` also gets all the fish that were equally near. That costs nothing if it ignores them.
#[inline(always)]
pub(crate) fn solve(grid: &Grid, on_meal: impl FnMut(RawMeal, &Cells)) -> i64 {
    solve_at(Level::new(), grid, on_meal)
}

#[inline(always)]
fn solve_at(level: Level, grid: &Grid, on_meal: impl FnMut(RawMeal, &Cells)) -> i64 {
    dispatch!(level, simd => solve_with(simd, grid, on_meal))
}

#[inline(always)]
fn solve_with<S: Simd>(simd: S, grid: &Grid, mut on_meal: impl FnMut(RawMeal, &Cells)) -> i64 {
    let mut shark = Shark::new(Cell::default());
    let mut here = Board::of(simd, grid, SHARK);
    let mut edible = Board::of(simd, grid, 1);
    let mut equal = Board::of(simd, grid, 2);
    let mut passable = Board::of(simd, grid, WATER) | here | edible | equal;
    loop {
        let (mut reached, mut distance) = (here, 0);
        let nearest = loop {
            let wider = reached.spread() & passable;
            distance += 1;
            if (wider & edible).any() {
                break wider & edible;
            }
            if !wider.without(reached).any() {
                return shark.time;
            }
            reached = wider;
        };
        let (cell, size) = (nearest.first(simd, &mut here), shark.size);
        edible = edible.without(here);
        on_meal(shark.eat(cell, distance), &nearest.cells());
        if shark.size > size && size <= LARGEST_FISH {
            edible = edible | equal;
            equal = Board::of(simd, grid, shark.size);
            passable = passable | equal;
        }
    }
}

impl<S: Simd> Board<S> {
    /// The cells that hold `value`.
    #[inline(always)]
    fn of(simd: S, grid: &Grid, value: u8) -> Self {
        let mut rows = Cells::default().0;
        for row in 0..grid.side() {
            let matches = u8x32::from_slice(simd, grid.padded_row(row)).simd_eq(value);
            rows[row % 3][row / 3] = matches.to_bitmask() as u32 & ((1 << grid.side()) - 1);
        }
        Self::load(simd, &rows)
    }

    #[inline(always)]
    fn load(simd: S, [a, b, c]: &[[u32; 8]; 3]) -> Self {
        Self(u32x8::from_slice(simd, a), u32x8::from_slice(simd, b), u32x8::from_slice(simd, c))
    }

    #[inline(always)]
    fn cells(self) -> Cells {
        Cells([self.0.to_array(), self.1.to_array(), self.2.to_array()])
    }

    /// These cells and their neighbours. The last lane is empty, so rotating brings in nothing.
    #[inline(always)]
    fn spread(self) -> Self {
        let Self(a, b, c) = self;
        Self(
            a | a << 1 | a >> 1 | b | c.rotate_elements_right::<1>(),
            b | b << 1 | b >> 1 | a | c,
            c | c << 1 | c >> 1 | b | a.rotate_elements_left::<1>(),
        )
    }

    #[inline(always)]
    fn without(self, other: Self) -> Self {
        Self(self.0 & !other.0, self.1 & !other.1, self.2 & !other.2)
    }

    #[inline(always)]
    fn any(self) -> bool {
        (self.0 | self.1 | self.2).simd_eq(0).any_false()
    }

    /// The topmost, then leftmost cell, which is also written to `alone` as a board.
    ///
    /// A row's key is its number, followed by a one for each column before its first cell. An
    /// empty row comes out as all ones. So the least key wins, without a branch.
    #[inline(always)]
    fn first(self, simd: S, alone: &mut Self) -> Cell {
        const NUMBERS: [[u32; 8]; 3] = {
            let (mut numbers, mut row) = ([[0; 8]; 3], 0);
            while row < 24 {
                numbers[row % 3][row / 3] = (row as u32) << MAX_SIDE;
                row += 1;
            }
            numbers
        };
        let before = Self(self.0 - 1, self.1 - 1, self.2 - 1).without(self);
        let keys = before | Self::load(simd, &NUMBERS);
        let least = keys.0.min(keys.1).min(keys.2).reduce_min();
        let none = u32x8::splat(simd, 0);
        *alone = Self(
            keys.0.simd_eq(least).select(before.0 + 1, none),
            keys.1.simd_eq(least).select(before.1 + 1, none),
            keys.2.simd_eq(least).select(before.2 + 1, none),
        );
        Cell { row: (least >> MAX_SIDE) as usize, column: least.trailing_ones() as usize }
    }
}

impl<S: Simd> BitAnd for Board<S> {
    type Output = Self;

    #[inline(always)]
    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0, self.1 & other.1, self.2 & other.2)
    }
}

impl<S: Simd> BitOr for Board<S> {
    type Output = Self;

    #[inline(always)]
    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0, self.1 | other.1, self.2 | other.2)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Generator;
    use crate::solvers::scan;

    #[test]
    fn the_portable_path_and_every_instruction_set_here_eat_the_same_meals_as_scan() {
        let generator = Generator::new(1);
        for grid in (0..600).map(|index| generator.grid(index)) {
            let mut expected = Vec::new();
            scan::solve(&grid, |meal| expected.push((meal.cell, meal.distance)));
            for level in [Level::fallback(), Level::baseline(), Level::new()] {
                let mut meals = Vec::new();
                solve_at(level, &grid, |meal, _| meals.push((meal.cell, meal.distance)));
                assert_eq!(meals, expected, "{level:?} on {grid:?}");
            }
        }
    }
}
