//! A BFS queue that lives on the stack.

use crate::grid::{Cell, MAX_SIDE};

/// Room for every cell once, with a rim around the grid for the mistakes that leave it.
const CAPACITY: usize = (MAX_SIDE + 2) * (MAX_SIDE + 2);

pub(crate) struct Queue {
    cells: [(u8, u8); CAPACITY],
    front: usize,
    back: usize,
}

impl Queue {
    pub(crate) fn new() -> Self {
        Self { cells: [(0, 0); CAPACITY], front: 0, back: 0 }
    }

    #[inline]
    pub(crate) fn push(&mut self, cell: Cell) {
        self.cells[self.back] = (cell.row as u8, cell.column as u8);
        self.back += 1;
    }

    #[inline]
    pub(crate) fn pop(&mut self) -> Option<Cell> {
        (self.front < self.back).then(|| {
            self.front += 1;
            self.get(self.front - 1)
        })
    }

    pub(crate) fn pop_newest(&mut self) -> Option<Cell> {
        (self.front < self.back).then(|| {
            self.back -= 1;
            self.get(self.back)
        })
    }

    fn get(&self, index: usize) -> Cell {
        let (row, column) = self.cells[index];
        Cell { row: row.into(), column: column.into() }
    }
}
