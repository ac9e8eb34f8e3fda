//! One search of a mistaken solver, and the fish that it chooses.

use super::quirk::Part;
use super::quirk::Quirk::*;
use super::state::{State, Table};
use crate::grid::Cell;
use crate::solvers::Queue;
use crate::solvers::scan::UNREACHED;

/// A fish that the shark might go for.
#[derive(Clone, Copy)]
pub(super) struct Prey {
    pub cell: Cell,
    pub distance: i64,
}

/// What one search found.
pub(super) struct Search {
    distances: Table<u16>,
    /// The row and column from which each cell was entered.
    parents: Table<[u8; 2]>,
    pub best: Option<Prey>,
    pub deepest: u16,
    /// How many cells had left the queue when the best fish entered it, and when it left.
    pub pops: [i64; 2],
}

/// One step of a mistaken solver. It may be diagonal, leave the grid, or come in at the far edge.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Step {
    /// The row and column where it ends. Just outside the grid they are -1 or N.
    pub to: [isize; 2],
    /// The rows down and the columns right that the solver meant to go.
    pub by: [isize; 2],
}

impl Search {
    #[inline]
    pub(super) fn new(state: &State) -> Self {
        let (distances, parents) = ([[UNREACHED; _]; _], [[[0; 2]; _]; _]);
        let mut search = Self { distances, parents, best: None, deepest: 0, pops: [0; 2] };
        let mut queue = Queue::new();
        search.distances[state.here.row][state.here.column] = 0;
        queue.push(state.here);
        let depth_first = matches!(state.quirks[Part::Directions], DepthFirst(_));
        let mut pops = 0;
        while let Some(from) = if depth_first { queue.pop_newest() } else { queue.pop() } {
            if search.best.is_some_and(|best| best.cell == from) {
                search.pops[1] = pops;
            }
            pops += 1;
            let distance = search.distances[from.row][from.column] + 1;
            for cell in state.directions().filter_map(|by| state.step(from, by)) {
                let known = &mut search.distances[cell.row][cell.column];
                if *known != UNREACHED
                    || state.visited[cell.row][cell.column]
                    || !state.can_enter(cell)
                {
                    continue;
                }
                *known = distance;
                search.parents[cell.row][cell.column] = [from.row as u8, from.column as u8];
                search.deepest = search.deepest.max(distance);
                queue.push(cell);
                if state.can_eat(cell) {
                    consider(state, Prey { cell, distance: distance.into() }, &mut search.best);
                    if search.best.is_some_and(|best| best.cell == cell) {
                        search.pops[0] = pops;
                    }
                }
            }
        }
        search.misjudge_reach(state);
        search
    }

    /// The mistakes that take a fish out of reach for one within it, or the other way round.
    fn misjudge_reach(&mut self, state: &State) {
        let Self { distances, best, .. } = self;
        let unreached = || state.edible().filter(|at| distances[at.row][at.column] == UNREACHED);
        match state.quirks[Part::Reach] {
            Unreached(distance) => {
                unreached().for_each(|cell| consider(state, Prey { cell, distance }, best))
            }
            Infinity { at, only_equal } => {
                best.take_if(|prey| prey.distance == at || (prey.distance > at && !only_equal));
            }
            _ => {}
        }
        if state.quirks[Part::Choice] == ManhattanStops {
            best.take_if(|&mut prey| {
                unreached().any(|cell| rank(state, Prey { cell, ..prey }) < rank(state, prey))
            });
        }
    }

    /// Empty if the search did not get there.
    pub(super) fn steps_to(&self, mut cell: Cell, state: &State) -> Vec<Step> {
        let mut steps = Vec::new();
        while (1..UNREACHED).contains(&self.distances[cell.row][cell.column]) {
            let [row, column] = self.parents[cell.row][cell.column].map(usize::from);
            let from = Cell { row, column };
            let by = state.directions().find(|&by| state.step(from, by) == Some(cell));
            let to = [cell.row, cell.column].map(|at| at as isize - 1);
            steps.push(Step { to, by: by.unwrap_or_default() });
            cell = from;
        }
        steps.reverse();
        steps
    }

    pub(super) fn keep_marks(&self, prey: Prey, state: &mut State) {
        let VisitedKept { whole_flood } = state.quirks[Part::Marks] else { return };
        let marks = state.visited.as_flattened_mut().iter_mut();
        for (mark, &steps) in marks.zip(self.distances.as_flattened()) {
            *mark |= steps != UNREACHED && (whole_flood || i64::from(steps) <= prey.distance);
        }
    }
}

/// Fish are considered in the order in which the search meets them.
fn consider(state: &State, prey: Prey, best: &mut Option<Prey>) {
    let beats = |best: Prey| match state.quirks[Part::Choice] {
        TopOrLeft(_) if prey.distance == best.distance => {
            prey.cell.row < best.cell.row || prey.cell.column < best.cell.column
        }
        _ => rank(state, prey) < rank(state, best),
    };
    if best.is_none_or(beats) {
        *best = Some(prey);
    }
}

/// The fish of least rank is eaten; of two with the same rank, the one met first.
fn rank(state: &State, Prey { cell, distance }: Prey) -> [i64; 4] {
    let (row, column) = (cell.row as i64, cell.column as i64);
    let sign = |reversed| if reversed { -1 } else { 1 };
    match state.quirks[Part::Choice] {
        FirstInQueue(_) => [distance, 0, 0, 0],
        TopThenQueue(_) => [distance, row, 0, 0],
        LeftBeforeTop => [distance, column, row, 0],
        Reversed { rows, columns } => [distance, sign(rows) * row, sign(columns) * column, 0],
        ManhattanTie => [distance, state.manhattan(cell), row, column],
        Manhattan { .. } | ManhattanStops => [state.manhattan(cell), row, column, 0],
        PlaceBeforeDistance => [row, column, 0, 0],
        _ => [distance, row, column, 0],
    }
}
