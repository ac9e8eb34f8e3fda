//! The kinds of grid that can be drawn.

use sharkfuzz_engine::Dice;

use super::maze;
use crate::behaviour::{Behaviours, Kind};
use crate::grid::{Cell, Grid, LARGEST_FISH, MIN_SIDE, SHARK, WATER};
use crate::solvers::scan::{UNREACHED, distances};

/// A kind of grid.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
#[allow(missing_docs, reason = "`Profile::about` describes each")]
pub enum Profile {
    #[default]
    Mixed,
    Uniform,
    Sparse,
    Dense,
    Ties,
    Walled,
    Maze,
    Growth,
    Extreme,
}

impl Profile {
    /// Every profile.
    pub const ALL: &[Self] = {
        use Profile::*;
        &[Mixed, Uniform, Sparse, Dense, Ties, Walled, Maze, Growth, Extreme]
    };

    /// Its name on the command line.
    pub fn name(self) -> &'static str {
        self.words().0
    }

    /// A sentence on what it draws.
    pub fn about(self) -> &'static str {
        self.words().1
    }

    fn words(self) -> (&'static str, &'static str) {
        match self {
            Self::Mixed => {
                ("mixed", "All the others, small first, chosen for what they newly show.")
            }
            Self::Uniform => ("uniform", "Water and each size of fish are equally likely."),
            Self::Sparse => ("sparse", "A few fish in open water."),
            Self::Dense => ("dense", "Little or no water."),
            Self::Ties => ("ties", "Many fish that are equally near, some behind walls."),
            Self::Walled => ("walled", "Edible fish behind walls that open late or never."),
            Self::Maze => ("maze", "Winding corridors, with trips of up to 250 steps."),
            Self::Growth => ("growth", "The shark grows past size 10, which needs N of 8 or more."),
            Self::Extreme => {
                ("extreme", "Empty, full and regular boards, with the shark at an edge.")
            }
        }
    }

    /// The least N at which the profile shows what it is for.
    pub(super) fn least_side(self) -> usize {
        if self == Self::Growth { 8 } else { MIN_SIDE }
    }

    /// A maze tries for trips of the `wanted` lengths.
    pub(super) fn draw(self, side: usize, wanted: &[usize], dice: &mut Dice) -> Grid {
        match self {
            Self::Mixed | Self::Uniform => scatter(side, [1; 7], dice),
            Self::Sparse => {
                scatter(side, [dice.within(20..=20 + side * side), 6, 3, 2, 1, 1, 1], dice)
            }
            Self::Dense => {
                scatter(side, std::array::from_fn(|value| dense_weight(value, dice)), dice)
            }
            Self::Ties => ties(side, dice),
            Self::Walled => walled(side, dice),
            Self::Maze => maze::draw(side, wanted, dice),
            Self::Growth => growth(side, dice),
            Self::Extreme => extreme(side, dice),
        }
    }
}

/// Each cell on its own, by the weights of water and of each size of fish.
fn scatter(side: usize, weights: [usize; 7], dice: &mut Dice) -> Grid {
    let mut sum = 0;
    let bounds = weights.map(|weight| {
        sum += weight;
        sum
    });
    let mut grid = Grid::blank(side);
    for cell in grid.cells_mut() {
        let draw = dice.below(sum);
        *cell = bounds.iter().filter(|&&bound| bound <= draw).count() as u8;
    }
    grid.cells_mut()[dice.below(side * side)] = SHARK;
    grid
}

fn dense_weight(value: usize, dice: &mut Dice) -> usize {
    match value {
        0 => dice.below(2),
        1 | 2 => dice.within(2..=8),
        _ => dice.within(0..=6),
    }
}

/// Fish at one distance from the shark, as measured round the walls, and more to eat afterwards.
fn ties(side: usize, dice: &mut Dice) -> Grid {
    let weights =
        [12, dice.within(1..=3), dice.within(1..=4), dice.within(1..=4), 0, 0, dice.within(1..=4)];
    let mut grid = scatter(side, weights, dice);
    let shark = grid.shark();
    let table = distances(&grid, shark, 2);
    let steps = |cell: Cell| table[cell.row * side + cell.column];
    let reached: Vec<_> =
        grid.places().filter(|&cell| (1..UNREACHED).contains(&steps(cell))).collect();
    // The hardest tie is one where the way to a fish leads away from it first.
    let below = usize::from(dice.chance(25));
    let twins = |cell: Cell| {
        (0..side).map(move |column| Cell { row: (cell.row + below).min(side - 1), column })
    };
    let is_roundabout = |cell: Cell| usize::from(steps(cell)) > cell.manhattan(shark);
    let is_hard = |&cell: &Cell| {
        twins(cell).any(|twin| twin != cell && steps(twin) == steps(cell) && is_roundabout(twin))
    };
    let hard: Vec<_> = reached.iter().copied().filter(is_hard).collect();
    let (ring, top) = match dice.chance(75) {
        true if !hard.is_empty() => {
            let cell = dice.pick(&hard);
            (steps(cell), cell.row)
        }
        _ if !reached.is_empty() => (steps(dice.pick(&reached)).min(steps(dice.pick(&reached))), 0),
        _ => return grid,
    };
    // A wide ring is thinned out, or the runner-up would always lie next to the winner.
    let (in_top_row, lower) = if ring > 5 && dice.chance(60) { (50, 40) } else { (100, 70) };
    for cell in reached {
        if steps(cell) == ring
            && cell.row >= top
            && dice.chance(if cell.row == top { in_top_row } else { lower })
        {
            grid.set(cell, 1);
        } else if steps(cell) <= ring && grid.get(cell) == 1 {
            // Still in the way of nothing, and food later on.
            grid.set(cell, 2);
        }
    }
    grid
}

/// A fence of large fish round an edible one.
fn walled(side: usize, dice: &mut Dice) -> Grid {
    let weights = [dice.within(2..=30), 4, dice.below(4), dice.below(4), dice.below(2), 0, 1];
    let mut grid = scatter(side, weights, dice);
    let shark = grid.shark();
    let far: Vec<_> = grid.places().filter(|cell| cell.manhattan(shark) > 1).collect();
    let prisoner = dice.pick(&far);
    let radius = dice.within(1..=(prisoner.manhattan(shark) - 1).min(4));
    let fence = dice.within(3..=LARGEST_FISH.into()) as u8;
    grid.set(prisoner, 1);
    for cell in grid.places().filter(|cell| cell.manhattan(prisoner) == radius) {
        grid.set(cell, fence);
    }
    grid
}

/// Ever more small fish, until the shark gets past size 10 or every fish is small.
fn growth(side: usize, dice: &mut Dice) -> Grid {
    for small in [1, 2, 4, 8, 16] {
        let grid = scatter(side, [dice.below(3), 2 * small, small, 1, 1, 1, 1], dice);
        if Behaviours::of(&grid).most(Kind::Size) > 10 {
            return grid;
        }
    }
    scatter(side, [0, 1, 0, 0, 0, 0, 0], dice)
}

/// One or two values in a regular pattern, and perhaps one fish as far away as can be.
fn extreme(side: usize, dice: &mut Dice) -> Grid {
    let values = [WATER, WATER, WATER, 1, 1, 2, 3, LARGEST_FISH];
    let (even, odd) = (dice.pick(&values), dice.pick(&values));
    let (down, across) = dice.pick(&[(0, 0), (0, 0), (0, 0), (1, 1), (0, 1), (1, 0)]);
    let pattern =
        |Cell { row, column }| if (row * down + column * across) % 2 == 0 { even } else { odd };
    let mut grid = Grid::from_fn(side, pattern);
    let places = [0, side / 2, side - 1];
    let shark = Cell { row: dice.pick(&places), column: dice.pick(&places) };
    if dice.chance(50) {
        let opposite = |at| if at == 0 { side - 1 } else { 0 };
        grid.set(Cell { row: opposite(shark.row), column: opposite(shark.column) }, 1);
    }
    grid.set(shark, SHARK);
    grid
}
