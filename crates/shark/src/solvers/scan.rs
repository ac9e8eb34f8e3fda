//! `scan`: for each meal, a BFS distance table and then a row-by-row scan.

use super::{Queue, RawMeal, Shark};
use crate::grid::{Cell, Grid, MAX_CELLS, WATER};

pub(crate) const UNREACHED: u16 = u16::MAX;

pub(crate) fn solve(grid: &Grid, mut on_meal: impl FnMut(RawMeal)) -> i64 {
    let mut shark = Shark::new(grid.shark());
    let mut sea = grid.clone();
    sea.set(shark.cell, WATER);
    loop {
        let distances = distances(&sea, shark.cell, shark.size);
        // The scan runs in tie-break order, so only a strictly nearer fish may replace the best.
        let (mut best, mut nearest) = (None, UNREACHED);
        for (index, (&fish, &distance)) in sea.cells().iter().zip(&distances).enumerate() {
            if fish != WATER && fish < shark.size && distance < nearest {
                (best, nearest) = (Some(index), distance);
            }
        }
        let Some(index) = best else { return shark.time };
        sea.cells_mut()[index] = WATER;
        on_meal(shark.eat(sea.cell(index), nearest));
    }
}

/// The steps from `start` to every cell, row by row, for a shark of this size.
pub(crate) fn distances(sea: &Grid, start: Cell, size: u8) -> [u16; MAX_CELLS] {
    let mut distances = [UNREACHED; MAX_CELLS];
    let mut queue = Queue::new();
    distances[sea.index(start)] = 0;
    queue.push(start);
    while let Some(cell) = queue.pop() {
        let onward = distances[sea.index(cell)] + 1;
        cell.neighbours(sea.side()).for_each(|next| {
            if distances[sea.index(next)] == UNREACHED && sea.get(next) <= size {
                distances[sea.index(next)] = onward;
                queue.push(next);
            }
        });
    }
    distances
}
