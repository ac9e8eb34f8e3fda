//! Local edits of a failing grid. A pass knows only the grid, and every candidate is legal.

use sharkfuzz_core::Shrinker;

use crate::behaviour::{Behaviours, Kind};
use crate::generator::maze;
use crate::grid::{Cell, Grid, LARGEST_FISH, MIN_SIDE, SHARK, WATER, is_fish};

type Pass = fn(&Grid) -> Vec<Grid>;

/// Cheap and strong first. A later pass runs only when none before it can do anything.
const PASSES: [Pass; 11] = [
    crop_windows,
    isolate_trips,
    delete_fish_in_blocks,
    delete_row_and_column,
    lower_whole_sizes,
    lower_cells,
    delete_fish_in_pairs,
    move_then_cut,
    move_and_delete,
    turn,
    move_and_swap,
];

/// Up to this N a piece may go anywhere. Beyond it there are too many moves, so only next door.
const ROOMY_SIDE: usize = 5;

/// Runs the passes until none gets further.
pub(crate) fn run(shrinker: &mut Shrinker<'_, Grid>) {
    while PASSES.iter().any(|&pass| exhaust(shrinker, pass)) {}
}

/// After a success the pass goes on from the same place: what came before has just failed.
fn exhaust(shrinker: &mut Shrinker<'_, Grid>, pass: Pass) -> bool {
    let mut last = None;
    while !shrinker.stopped() {
        let candidates = pass(&shrinker.best().case);
        let numbers = last.unwrap_or(0)..candidates.len();
        match shrinker.attempt(numbers, |_, number| Some(candidates[number].clone())) {
            None => break,
            accepted => last = accepted,
        }
    }
    last.is_some()
}

/// Squares round the shark, the smallest first.
fn crop_windows(grid: &Grid) -> Vec<Grid> {
    let shark = grid.shark();
    let mut windows = Vec::new();
    for side in MIN_SIDE..grid.side() {
        let starts = |at: usize| at.saturating_sub(side - 1)..=at.min(grid.side() - side);
        for (top, left) in
            starts(shark.row).flat_map(|top| starts(shark.column).map(move |left| (top, left)))
        {
            windows.push(Grid::from_fn(side, |at| {
                grid.get(Cell { row: top + at.row, column: left + at.column })
            }));
        }
    }
    windows
}

/// One long trip alone, in the smallest maze that holds it. Deleting rows would break a maze.
fn isolate_trips(grid: &Grid) -> Vec<Grid> {
    let game = Behaviours::of(grid);
    game.values(Kind::Trip)
        .filter(|&steps| steps > grid.side())
        .filter_map(maze::single_trip)
        .collect()
}

/// All fish, then halves, quarters and so on, down to single fish.
fn delete_fish_in_blocks(grid: &Grid) -> Vec<Grid> {
    let fish = fish(grid);
    let lengths = std::iter::successors(Some(fish.len().max(1)), |&length| {
        (length > 1).then_some(length / 2)
    });
    lengths.flat_map(|length| fish.chunks(length)).map(|block| with(grid, block, WATER)).collect()
}

/// Any row with any column.
fn delete_row_and_column(grid: &Grid) -> Vec<Grid> {
    grid.places().filter_map(|cross| cut(grid, cross)).collect()
}

/// Every fish of one size at once: a maze's walls change together or not at all.
fn lower_whole_sizes(grid: &Grid) -> Vec<Grid> {
    let lowered = |size| {
        let cells: Vec<_> = grid.places().filter(|&cell| grid.get(cell) == size).collect();
        (WATER..size).map(move |lower| with(grid, &cells, lower))
    };
    (1..=LARGEST_FISH).rev().flat_map(lowered).collect()
}

fn lower_cells(grid: &Grid) -> Vec<Grid> {
    let lowered = |cell| (WATER..grid.get(cell)).map(move |lower| with(grid, &[cell], lower));
    fish(grid).into_iter().flat_map(lowered).collect()
}

fn delete_fish_in_pairs(grid: &Grid) -> Vec<Grid> {
    let pairs = moves(grid).filter(|&(a, b)| a < b && is_fish(grid.get(a)) && is_fish(grid.get(b)));
    pairs.map(|(a, b)| with(grid, &[a, b], WATER)).collect()
}

/// Moves a piece out of a row and a column, and deletes those, as one step.
fn move_then_cut(grid: &Grid) -> Vec<Grid> {
    let mut candidates = Vec::new();
    for (from, to) in moves(grid).filter(|&(_, to)| grid.get(to) != SHARK) {
        let moved = grid.swapped(from, to);
        let hits = |cross: Cell, cell: Cell| cross.row == cell.row || cross.column == cell.column;
        let worthwhile = |&cross: &Cell| match grid.side() {
            ..=ROOMY_SIDE => hits(cross, from) && !hits(cross, to),
            _ => grid.get(from) == SHARK && hits(cross, from),
        };
        candidates.extend(grid.places().filter(worthwhile).filter_map(|cross| cut(&moved, cross)));
    }
    candidates
}

/// Puts a piece in the place of a fish.
fn move_and_delete(grid: &Grid) -> Vec<Grid> {
    let captures = moves(grid).filter(|&(_, to)| is_fish(grid.get(to)));
    captures.map(|(from, to)| with(&grid.swapped(from, to), &[from], WATER)).collect()
}

fn turn(grid: &Grid) -> Vec<Grid> {
    (1..8).map(|symmetry| grid.turned(symmetry)).collect()
}

/// Moves that only put the cells in a lower order. Another pass may then get further.
fn move_and_swap(grid: &Grid) -> Vec<Grid> {
    moves(grid).map(|(from, to)| grid.swapped(from, to)).filter(|moved| moved < grid).collect()
}

/// Each piece, with each other cell that it may go to.
fn moves(grid: &Grid) -> impl Iterator<Item = (Cell, Cell)> {
    let reach = if grid.side() <= ROOMY_SIDE { usize::MAX } else { 1 };
    let pieces = grid.places().filter(|&cell| grid.get(cell) != WATER);
    pieces.flat_map(move |from| {
        grid.places()
            .filter(move |&to| (1..=reach).contains(&from.manhattan(to)))
            .map(move |to| (from, to))
    })
}

/// The grid without the row and the column through `cross`, unless that would lose the shark.
fn cut(grid: &Grid, cross: Cell) -> Option<Grid> {
    let shark = grid.shark();
    let skip = |at, gone| at + usize::from(at >= gone);
    let source =
        |at: Cell| Cell { row: skip(at.row, cross.row), column: skip(at.column, cross.column) };
    (grid.side() > MIN_SIDE && shark.row != cross.row && shark.column != cross.column)
        .then(|| Grid::from_fn(grid.side() - 1, |at| grid.get(source(at))))
}

fn fish(grid: &Grid) -> Vec<Cell> {
    grid.places().filter(|&cell| is_fish(grid.get(cell))).collect()
}

fn with(grid: &Grid, cells: &[Cell], value: u8) -> Grid {
    let mut grid = grid.clone();
    cells.iter().for_each(|&cell| grid.set(cell, value));
    grid
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Generator, Profile};

    #[test]
    fn every_candidate_is_a_legal_grid() {
        let generator = Generator::with(3, 2..=7, Profile::Mixed);
        for grid in (0..40).map(|index| generator.grid(index)) {
            for candidate in PASSES.iter().flat_map(|pass| pass(&grid)) {
                assert_eq!(candidate.to_string().parse::<Grid>().unwrap(), candidate);
            }
        }
    }
}
