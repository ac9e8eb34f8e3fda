//! `matrix`: for each meal, one BFS from all edible fish at once, read at the shark.
//!
//! Ties need no comparison. The fish enter the queue in tie-break order, and each level of the
//! search keeps that order, so the first fish to reach a cell is the one that wins from there.

use super::{Queue, RawMeal, Shark};
use crate::grid::{Grid, MAX_CELLS, WATER};

/// The nearest edible fish, as seen from one cell.
#[derive(Clone, Copy)]
struct Claim {
    distance: u16,
    owner: u16,
}

pub(crate) fn solve(grid: &Grid, mut on_meal: impl FnMut(RawMeal)) -> i64 {
    let mut shark = Shark::new(grid.shark());
    let mut sea = grid.clone();
    sea.set(shark.cell, WATER);
    while let Some(Claim { distance, owner }) = claim_on_shark(&sea, &shark) {
        let cell = sea.cell(owner.into());
        sea.set(cell, WATER);
        on_meal(shark.eat(cell, distance));
    }
    shark.time
}

fn claim_on_shark(sea: &Grid, shark: &Shark) -> Option<Claim> {
    let mut claims = [None; MAX_CELLS];
    let mut queue = Queue::new();
    for (cell, owner) in sea.places().zip(0..) {
        if (1..shark.size).contains(&sea.get(cell)) {
            claims[usize::from(owner)] = Some(Claim { distance: 0, owner });
            queue.push(cell);
        }
    }
    // A claim never changes, so the matrix need only be filled as far as the shark.
    while claims[sea.index(shark.cell)].is_none() {
        let cell = queue.pop()?;
        let Claim { distance, owner } = claims[sea.index(cell)]?;
        cell.neighbours(sea.side()).for_each(|next| {
            if claims[sea.index(next)].is_none() && sea.get(next) <= shark.size {
                claims[sea.index(next)] = Some(Claim { distance: distance + 1, owner });
                queue.push(next);
            }
        });
    }
    claims[sea.index(shark.cell)]
}
