//! A legal Baby Shark input.

use std::borrow::Cow;
use std::cmp::Ordering;
use std::fmt;
use std::hash::{Hash, Hasher};

use sharkfuzz_core::Case;

pub(crate) const MIN_SIDE: usize = 2;
pub(crate) const MAX_SIDE: usize = 20;
pub(crate) const MAX_CELLS: usize = MAX_SIDE * MAX_SIDE;
pub(crate) const WATER: u8 = 0;
pub(crate) const LARGEST_FISH: u8 = 6;
pub(crate) const SHARK: u8 = 9;

/// Spare bytes after the cells, so that a 32-byte vector can be loaded from the start of any row.
const PADDING: usize = 32 - MAX_SIDE;

/// A place on a grid, counted from 0. The order is the tie-break: topmost, then leftmost.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cell {
    /// From the top.
    pub row: usize,
    /// From the left.
    pub column: usize,
}

impl Cell {
    /// The cells above, left, right and below, as far as they lie on a grid of side `n`.
    pub(crate) fn neighbours(self, n: usize) -> impl Iterator<Item = Self> {
        let Self { row, column } = self;
        [
            (row.wrapping_sub(1), column),
            (row, column.wrapping_sub(1)),
            (row, column + 1),
            (row + 1, column),
        ]
        .into_iter()
        .filter(move |&(row, column)| row < n && column < n)
        .map(|(row, column)| Self { row, column })
    }

    pub(crate) fn manhattan(self, other: Self) -> usize {
        self.row.abs_diff(other.row) + self.column.abs_diff(other.column)
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "({}, {})", self.row, self.column)
    }
}

/// An N×N grid with N from 2 to 20, exactly one shark (9), water (0) and fish (1 to 6).
///
/// Make one with [`str::parse`] or [`Grid::from_file`]. `Display` gives the judge's exact form. Grids
/// are ordered by N, then number of fish, then the sum of their sizes, then cells row by row.
#[derive(Clone, PartialEq, Eq)]
pub struct Grid {
    side: u8,
    /// Row by row without gaps; the rest stays zero.
    cells: [u8; MAX_CELLS + PADDING],
}

impl Grid {
    /// N, the number of rows and of columns.
    pub fn side(&self) -> usize {
        self.side.into()
    }

    /// The rows from the top, with the numbers of the input.
    pub fn rows(&self) -> impl Iterator<Item = &[u8]> {
        self.cells().chunks_exact(self.side())
    }

    /// Where the shark starts.
    pub fn shark(&self) -> Cell {
        self.cell(self.cells().iter().position(|&value| value == SHARK).unwrap_or_default())
    }

    /// How many fish there are.
    pub fn fish(&self) -> usize {
        self.cells().iter().filter(|&&value| is_fish(value)).count()
    }

    /// The caller sees to it that exactly one cell is the shark.
    pub(crate) fn from_fn(side: usize, mut value: impl FnMut(Cell) -> u8) -> Self {
        let mut grid = Self::blank(side);
        for cell in grid.places() {
            grid.set(cell, value(cell));
        }
        grid
    }

    /// All water, and so not legal until the caller has placed the shark.
    pub(crate) fn blank(side: usize) -> Self {
        Self { side: side as u8, cells: [WATER; MAX_CELLS + PADDING] }
    }

    pub(crate) fn cells(&self) -> &[u8] {
        &self.cells[..self.side() * self.side()]
    }

    pub(crate) fn cells_mut(&mut self) -> &mut [u8] {
        let count = self.side() * self.side();
        &mut self.cells[..count]
    }

    /// A row and whatever follows it, as much as fills a vector.
    pub(crate) fn padded_row(&self, row: usize) -> &[u8] {
        &self.cells[row * self.side()..][..32]
    }

    pub(crate) fn cell(&self, index: usize) -> Cell {
        Cell { row: index / self.side(), column: index % self.side() }
    }

    pub(crate) fn index(&self, cell: Cell) -> usize {
        cell.row * self.side() + cell.column
    }

    pub(crate) fn places(&self) -> impl Iterator<Item = Cell> + Clone + use<> {
        let side = self.side();
        (0..side).flat_map(move |row| (0..side).map(move |column| Cell { row, column }))
    }

    pub(crate) fn get(&self, cell: Cell) -> u8 {
        self.cells[self.index(cell)]
    }

    pub(crate) fn set(&mut self, cell: Cell, value: u8) {
        self.cells[self.index(cell)] = value;
    }

    pub(crate) fn swapped(&self, a: Cell, b: Cell) -> Self {
        let mut grid = self.clone();
        grid.cells.swap(self.index(a), self.index(b));
        grid
    }

    /// One of the eight rotations and reflections; 0 leaves the grid as it is.
    pub(crate) fn turned(&self, symmetry: usize) -> Self {
        let flip = |at, bit: usize| if symmetry & bit == 0 { at } else { self.side() - 1 - at };
        Self::from_fn(self.side(), |Cell { row, column }| {
            let (row, column) = if symmetry & 4 == 0 { (row, column) } else { (column, row) };
            self.get(Cell { row: flip(row, 1), column: flip(column, 2) })
        })
    }

    /// The part of the order that a proof of minimality speaks of.
    pub(crate) fn level(&self) -> (usize, usize) {
        (self.side(), self.fish())
    }

    fn weight(&self) -> u32 {
        self.cells().iter().map(|&value| u32::from(value)).sum()
    }
}

pub(crate) fn is_fish(value: u8) -> bool {
    (1..=LARGEST_FISH).contains(&value)
}

impl Case for Grid {
    fn text(&self) -> Cow<'_, [u8]> {
        let mut text = Vec::with_capacity(2 * self.cells().len() + 3);
        text.extend(self.side.to_string().bytes());
        for row in self.rows() {
            text.push(b'\n');
            text.extend(row.iter().flat_map(|value| [b'0' + value, b' ']));
            text.pop();
        }
        text.push(b'\n');
        text.into()
    }

    fn label(&self) -> String {
        format!("n{}", self.side)
    }
}

impl Ord for Grid {
    fn cmp(&self, other: &Self) -> Ordering {
        (self.level().cmp(&other.level()))
            .then_with(|| self.weight().cmp(&other.weight()))
            .then_with(|| self.cells().cmp(other.cells()))
    }
}

impl PartialOrd for Grid {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl Hash for Grid {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.cells().hash(state);
    }
}

impl fmt::Display for Grid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&String::from_utf8_lossy(&self.text()))
    }
}

impl fmt::Debug for Grid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Grid({:?})", self.to_string())
    }
}
