//! `inline`: for each meal, one full BFS that keeps the best fish as it goes.

use super::{Queue, RawMeal, Shark};
use crate::grid::{Cell, Grid, MAX_SIDE, WATER};

const STEPS: [(isize, isize); 4] = [(-1, 0), (0, -1), (1, 0), (0, 1)];

pub(crate) fn solve(grid: &Grid, mut on_meal: impl FnMut(RawMeal)) -> i64 {
    let mut shark = Shark::new(grid.shark());
    let mut sea = grid.clone();
    sea.set(shark.cell, WATER);
    while let Some((distance, cell)) = best_fish(&sea, &shark) {
        sea.set(cell, WATER);
        on_meal(shark.eat(cell, distance));
    }
    shark.time
}

/// The least (distance, row, column) among the edible fish.
fn best_fish(sea: &Grid, shark: &Shark) -> Option<(u16, Cell)> {
    let mut best = None;
    // One more than the distance, so that 0 can mean "not seen".
    let mut seen = [[0u16; MAX_SIDE]; MAX_SIDE];
    let mut queue = Queue::new();
    seen[shark.cell.row][shark.cell.column] = 1;
    queue.push(shark.cell);
    while let Some(from) = queue.pop() {
        let distance = seen[from.row][from.column];
        for (down, right) in STEPS {
            let row = from.row.wrapping_add_signed(down);
            let column = from.column.wrapping_add_signed(right);
            if row >= sea.side() || column >= sea.side() || seen[row][column] != 0 {
                continue;
            }
            seen[row][column] = distance + 1;
            let cell = Cell { row, column };
            let fish = sea.get(cell);
            if fish > shark.size {
                continue;
            }
            if fish != WATER && fish < shark.size && best.is_none_or(|best| (distance, cell) < best)
            {
                best = Some((distance, cell));
            }
            queue.push(cell);
        }
    }
    best
}
