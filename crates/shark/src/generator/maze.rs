//! Mazes with trips of chosen lengths, which random grids almost never have.

use std::sync::LazyLock;

use sharkfuzz_core::Random;

use crate::grid::{Cell, Grid, LARGEST_FISH, MIN_SIDE, SHARK, WATER};
use crate::solvers::scan::{UNREACHED, distances};

const WALL: u8 = LARGEST_FISH;

/// After the fourth trip, these fish take the shark to size 7.
const LAST_MEALS: [u8; 10] = [4, 4, 4, 4, 5, 5, 5, 5, 5, 5];

/// From end to end of our longest corridor.
pub(crate) const LONGEST_TRIP: usize = 250;

/// Walls, and the longest way through them, cell by cell.
#[derive(Clone)]
struct Maze {
    walls: Grid,
    corridor: Vec<Cell>,
}

/// For each N from 2, the longest corridor that a beam search over row profiles finds.
static LONGEST: LazyLock<Vec<Maze>> = LazyLock::new(|| {
    let maze = |picture: &str| {
        let rows: Vec<_> = picture.lines().map(str::as_bytes).collect();
        let is_open = |cell: Cell| rows[cell.row][cell.column] == b'.';
        let walls = Grid::from_fn(rows.len(), |cell| if is_open(cell) { WATER } else { WALL });
        let open = walls.places().find(|&cell| is_open(cell)).unwrap_or_default();
        Maze::new(walls, open)
    };
    include_str!("corridors.txt").split("\n\n").map(maze).collect()
});

/// A maze whose trips have `wanted` lengths if they fit, or else any.
pub(super) fn draw(side: usize, wanted: &[usize], random: &mut Random) -> Grid {
    let carved = random.chance(if wanted.is_empty() { 50 } else { 10 });
    let maze = if carved { &Maze::carve(side, random) } else { &LONGEST[side - MIN_SIDE] };
    // The largest totals come from four very long trips, and then from eating the walls.
    let is_longest_total = maze.corridor.len() > 2 * LAST_MEALS.len() && random.chance(15);
    let last_meals: &[u8] = if is_longest_total { &LAST_MEALS } else { &[] };
    let mut longest = maze.corridor.len() - 1 - last_meals.len();
    let mut trips = Vec::new();
    while longest > 0 && trips.len() < 4 {
        let fitting = &wanted[..wanted.partition_point(|&steps| steps <= longest)];
        let trip = match fitting.len() {
            _ if is_longest_total => longest - random.below(longest / 8),
            0 => random.within(1..=longest),
            // The long ones are the hardest to place, so they go first.
            count => fitting[random.below(count).max(random.below(count))],
        };
        trips.insert(0, trip);
        longest = trip.saturating_sub(5 - trips.len());
    }
    maze.stocked(&trips, last_meals, random).turned(random.below(8))
}

/// The smallest maze of ours with one fish, exactly `steps` away.
pub(crate) fn single_trip(steps: usize) -> Option<Grid> {
    let maze = LONGEST.iter().find(|maze| maze.corridor.len() > steps)?;
    let mut grid = maze.walls.clone();
    grid.set(maze.corridor[steps], 1);
    grid.set(maze.corridor[0], SHARK);
    Some(grid)
}

impl Maze {
    /// In a tree, the longest way starts at the cell that is farthest from any one cell.
    fn new(walls: Grid, open: Cell) -> Self {
        let farthest = |from| {
            let steps = distances(&walls, from, 2);
            let reached = walls.places().zip(steps).filter(|&(_, steps)| steps != UNREACHED);
            (reached.max_by_key(|&(_, steps)| steps).map_or(from, |(cell, _)| cell), steps)
        };
        let (end, steps) = farthest(farthest(open).0);
        let steps = |cell| steps[walls.index(cell)];
        let back =
            |&cell: &Cell| cell.neighbours(walls.side()).find(|&next| steps(next) < steps(cell));
        let corridor = std::iter::successors(Some(end), back).collect();
        Self { walls, corridor }
    }

    /// A random walk that digs wherever it would not break into another passage.
    fn carve(side: usize, random: &mut Random) -> Self {
        let mut walls = Grid::blank(side);
        walls.cells_mut().fill(WALL);
        let start = walls.cell(random.below(side * side));
        walls.set(start, WATER);
        let mut trail = vec![start];
        while let Some(&here) = trail.last() {
            let openings =
                |cell: Cell| cell.neighbours(side).filter(|&at| walls.get(at) == WATER).count();
            let (mut ways, mut count) = ([here; 4], 0);
            for cell in
                here.neighbours(side).filter(|&cell| walls.get(cell) == WALL && openings(cell) == 1)
            {
                ways[count] = cell;
                count += 1;
            }
            if count == 0 {
                trail.pop();
            } else {
                trail.push(random.pick(&ways[..count]));
                walls.set(trail[trail.len() - 1], WATER);
            }
        }
        Self::new(walls, start)
    }

    /// Sends the shark to and fro along the corridor, on trips of rising lengths.
    ///
    /// After each trip but the last lie just enough fish, side by side, to make it grow, and only
    /// then is the next group edible. Each group lies beyond all that the shark has swum so far,
    /// so that it does not change an earlier trip. The `last_meals` follow the last trip.
    fn stocked(&self, trips: &[usize], last_meals: &[u8], random: &mut Random) -> Grid {
        let (mut pieces, mut here) = (vec![(0, SHARK)], 0);
        for (leg, &trip) in trips.iter().enumerate() {
            let (direction, fish) = (if leg % 2 == 0 { 1 } else { -1 }, leg as u8 + 1);
            here += direction * trip as isize;
            pieces.push((here, fish));
            let group = if leg + 1 < trips.len() { &[fish; 3][..fish.into()] } else { last_meals };
            for &fish in group {
                here += direction;
                pieces.push((here, fish));
            }
        }
        let first = pieces.iter().map(|piece| piece.0).min().unwrap_or(0);
        let span = pieces.iter().map(|piece| piece.0.abs_diff(first)).max().unwrap_or(0);
        let offset = random.below(self.corridor.len().saturating_sub(span));
        let mut grid = self.walls.clone();
        // In reverse, so that the shark is placed last and no fish overwrites it.
        for &(at, value) in pieces.iter().rev() {
            grid.set(
                self.corridor[(offset + at.abs_diff(first)).min(self.corridor.len() - 1)],
                value,
            );
        }
        grid
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Builtin;

    #[test]
    fn there_is_a_maze_for_every_length_up_to_the_longest() {
        for steps in 1..=LONGEST_TRIP {
            assert_eq!(Builtin::default().answer(&single_trip(steps).unwrap()), steps as i64);
        }
        assert_eq!(single_trip(LONGEST_TRIP + 1), None);
    }

    #[test]
    fn a_stocked_maze_has_the_trips_that_were_asked_for() {
        let grid =
            LONGEST[20 - MIN_SIDE].stocked(&[241, 243, 246, 250], &[], &mut Random::new(0, 0));
        let route = Builtin::default().route(&grid);
        let trips: Vec<_> =
            route.meals.iter().map(|meal| meal.distance).filter(|&d| d > 1).collect();
        assert_eq!(trips, [241, 243, 246, 250]);
    }
}
