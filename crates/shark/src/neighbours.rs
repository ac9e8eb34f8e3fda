//! Grids that differ little from a given one. Their seeds are fixed, so that results repeat.

use std::collections::HashSet;

use sharkfuzz_core::Random;

use crate::generator::mutated;
use crate::grid::{Cell, Grid, LARGEST_FISH, MAX_SIDE, SHARK, WATER};

/// Up to `count` other grids: those with one small change first, and then [`relatives`].
pub(crate) fn nearest(grid: &Grid, count: usize) -> Vec<Grid> {
    let with = |cell, value| {
        let mut changed = grid.clone();
        changed.set(cell, value);
        changed
    };
    let mut cells: Vec<_> = grid.places().collect();
    cells.sort_by_key(|&cell| (grid.get(cell) == WATER, cell.manhattan(grid.shark())));
    let cells = || cells.iter().copied();
    let resized = |by: u8| {
        cells().filter(|&cell| grid.get(cell) != SHARK).flat_map(move |cell| {
            let values = (WATER..=LARGEST_FISH).filter(move |v| v.abs_diff(grid.get(cell)) == by);
            values.map(move |value| with(cell, value))
        })
    };
    let moved = cells()
        .filter(|&cell| grid.get(cell) != WATER)
        .flat_map(|from| from.neighbours(grid.side()).map(move |to| grid.swapped(from, to)));
    let mut seen = HashSet::from([grid.clone()]);
    (resized(1).chain(moved).chain((2..=LARGEST_FISH).flat_map(resized)))
        .chain(relatives(grid, count.saturating_mul(4)))
        .filter(|other| seen.insert(other.clone()))
        .take(count)
        .collect()
}

/// The grid turned, set in a wider one, and changed in a few cells, so that what the failing ones
/// still share is no accident of this grid.
pub(crate) fn relatives(grid: &Grid, count: usize) -> impl Iterator<Item = Grid> {
    (0..count as u64).map(|index| {
        let random = &mut Random::new(2, index);
        let turned = grid.turned(if random.chance(50) { random.below(8) } else { 0 });
        let margin = random.below(3).min(MAX_SIDE - grid.side());
        let (top, left) = (random.within(0..=margin), random.within(0..=margin));
        let mut wider = Grid::blank(grid.side() + margin);
        wider.cells_mut().fill(random.pick(&[WATER, LARGEST_FISH]));
        for cell in turned.places() {
            wider.set(Cell { row: top + cell.row, column: left + cell.column }, turned.get(cell));
        }
        (0..random.below(4)).fold(wider, |grid, _| mutated(&grid, random))
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn neighbours_are_legal_and_distinct_and_the_nearest_come_first() {
        let grid = Grid::from_text("2\n9 3\n3 1\n").unwrap();
        let near = nearest(&grid, 200);
        assert_eq!(near[0].to_string(), "2\n9 2\n3 1\n");
        assert_eq!(near.iter().chain([&grid]).collect::<HashSet<_>>().len(), 201);
        for other in near {
            assert_eq!(Grid::from_text(&other.to_string()).unwrap(), other);
        }
    }
}
