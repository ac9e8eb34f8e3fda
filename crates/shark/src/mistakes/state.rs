//! The shark and the fish between two meals, and the moves that a mistaken solver allows.

use super::quirk::Quirk::*;
use super::quirk::{Part, QuirkTable, Quirks, Wrap};
use crate::grid::{Cell, Grid, MAX_SIDE, SHARK, WATER, is_fish};

/// The grid sits inside a rim of water, at (1, 1), so that a mistake can swim off its edge.
pub(super) type Table<T> = [[T; MAX_SIDE + 2]; MAX_SIDE + 2];

pub(super) struct State {
    pub quirks: QuirkTable,
    /// In the order tried. The last four are the diagonals.
    directions: [[isize; 2]; 8],
    side: usize,
    sea: Table<u8>,
    /// The marks that a search starts with.
    pub visited: Table<bool>,
    pub here: Cell,
    pub size: u8,
    eaten: u32,
}

impl State {
    #[inline]
    pub(super) fn new(grid: &Grid, quirks: Quirks) -> Self {
        let quirks = quirks.table();
        let mut sea: Table<u8> = [[WATER; _]; _];
        for (row, values) in sea[1..].iter_mut().zip(grid.rows()) {
            row[1..=values.len()].copy_from_slice(values);
        }
        let (row, column) = (grid.shark().row + 1, grid.shark().column + 1);
        if quirks[Part::Nine] == Right {
            sea[row][column] = WATER;
        }
        let here = match quirks[Part::Start] {
            StartTransposed => Cell { row: column, column: row },
            _ => Cell { row, column },
        };
        let order = [Part::Directions, Part::Choice, Part::Time]
            .into_iter()
            .find_map(|part| quirks[part].order());
        let [a, b, c, d] = order.unwrap_or(b"ULRD").map(|letter| match letter {
            b'U' => [-1, 0],
            b'L' => [0, -1],
            b'R' => [0, 1],
            _ => [1, 0],
        });
        let directions = [a, b, c, d, [-1, -1], [-1, 1], [1, -1], [1, 1]];
        let (side, visited) = (grid.side(), [[false; _]; _]);
        Self { quirks, directions, side, sea, visited, here, size: 2, eaten: 0 }
    }

    /// Each as rows down and columns right.
    #[inline]
    pub(super) fn directions(&self) -> impl Iterator<Item = [isize; 2]> {
        let count = if self.quirks[Part::Directions] == Diagonals { 8 } else { 4 };
        self.directions[..count].iter().copied()
    }

    #[inline]
    pub(super) fn step(&self, from: Cell, [down, across]: [isize; 2]) -> Option<Cell> {
        let n = self.side as isize;
        let (row, column) = (from.row as isize + down, from.column as isize + across);
        let (row, column) = match self.quirks[Part::Edges] {
            Wraps(Wrap::Negative | Wrap::Torus) if row == 0 => (n, column),
            Wraps(Wrap::Negative | Wrap::Torus) if column == 0 => (row, n),
            Wraps(Wrap::Torus) => ((row - 1) % n + 1, (column - 1) % n + 1),
            Wraps(Wrap::Flat) if column == 0 => (row - 1, n),
            Wraps(Wrap::Flat) if column > n => (row + 1, 1),
            _ => (row, column),
        };
        let [top, left, right, bottom] = match self.quirks[Part::Edges] {
            Bounds(beyond) => beyond.map(isize::from),
            RoomFor19 if self.side == MAX_SIDE => [0, 0, -1, -1],
            _ => [0; 4],
        };
        let inside =
            (1 - top..=n + bottom).contains(&row) && (1 - left..=n + right).contains(&column);
        inside.then_some(Cell { row: row as usize, column: column as usize })
    }

    #[inline]
    pub(super) fn can_enter(&self, cell: Cell) -> bool {
        let fish = self.sea[cell.row][cell.column];
        match (self.quirks[Part::Passage], self.quirks[Part::Nine]) {
            (LargerPassable, _) => true,
            (_, NineLeft { blocks, edible }) if fish == SHARK => {
                !blocks || (edible && self.size >= SHARK)
            }
            (EqualBlocks, _) => fish < self.size,
            (WallsNeverOpen, _) => fish <= 2,
            _ => fish <= self.size,
        }
    }

    #[inline]
    pub(super) fn can_eat(&self, cell: Cell) -> bool {
        let fish = self.sea[cell.row][cell.column];
        let is_food = is_fish(fish)
            || (fish == SHARK && matches!(self.quirks[Part::Nine], NineLeft { edible: true, .. }));
        is_food
            && (fish < self.size
                || (fish == self.size && self.quirks[Part::Edibility] == EqualEaten))
    }

    /// Every edible fish, within reach or not.
    pub(super) fn edible(&self) -> impl Iterator<Item = Cell> {
        let line = || 1..=self.side;
        let cells = line().flat_map(move |row| line().map(move |column| Cell { row, column }));
        cells.filter(|&cell| self.can_eat(cell))
    }

    pub(super) fn manhattan(&self, cell: Cell) -> i64 {
        self.here.manhattan(cell) as i64
    }

    pub(super) fn eat(&mut self, cell: Cell) {
        let fish = self.sea[cell.row][cell.column];
        if self.quirks[Part::Removal] != FishStays {
            self.sea[cell.row][cell.column] = WATER;
        }
        if self.quirks[Part::Start] != SearchesFromStart {
            self.here = cell;
        }
        let growth = self.quirks[Part::Growth];
        self.eaten += if matches!(growth, CountsSizes { .. }) { fish.into() } else { 1 };
        let size = u32::from(self.size);
        let grows = match growth {
            GrowsLate => self.eaten > size,
            GrowsEvery(meals) => self.eaten == meals,
            CountsSizes { only_equal: false } => self.eaten >= size,
            SizeCap(cap) => self.eaten == size && self.size < cap,
            _ => self.eaten == size,
        };
        if grows {
            self.size = self.size.saturating_add(1);
            self.eaten = match self.quirks[Part::MealCount] {
                CountKept => self.eaten,
                CountRestartsAtOne => 1,
                _ => 0,
            };
        }
    }
}
