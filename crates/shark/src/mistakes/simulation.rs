//! One plain simulation of the rules, with a place at each step for a quirk to go wrong.

use super::quirk::Quirk::*;
use super::quirk::{Part, QuirkTable, Quirks, Wrap};
use crate::grid::{Cell, Grid, MAX_SIDE, SHARK, WATER, is_fish};
use crate::solvers::scan::UNREACHED;
use crate::solvers::{Queue, RawMeal};

/// The grid sits inside a rim of water, at (1, 1), so that a mistake can swim off its edge.
type Table<T> = [[T; MAX_SIDE + 2]; MAX_SIDE + 2];

struct Simulation {
    quirks: QuirkTable,
    /// In the order tried. The last four are the diagonals.
    directions: [[isize; 2]; 8],
    side: usize,
    sea: Table<u8>,
    /// The marks that a search starts with.
    visited: Table<bool>,
    here: Cell,
    size: u8,
    eaten: u32,
}

/// A fish that the shark might go for.
#[derive(Clone, Copy)]
struct Prey {
    cell: Cell,
    distance: i64,
}

/// What one search found.
struct Search {
    distances: Table<u16>,
    /// The row and column from which each cell was entered.
    parents: Table<[u8; 2]>,
    best: Option<Prey>,
    deepest: u16,
}

/// One step of a mistaken solver. It may be diagonal, leave the grid, or come in at the far edge.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Step {
    /// The row and column where it ends. Just outside the grid they are -1 or N.
    pub to: [isize; 2],
    /// The rows down and the columns right that the solver meant to go.
    pub by: [isize; 2],
}

/// With each meal comes a function that gives the steps to it.
pub(crate) fn solve(
    grid: &Grid,
    quirks: Quirks,
    mut on_meal: impl FnMut(RawMeal, &dyn Fn() -> Vec<Step>),
) -> i64 {
    let (mut simulation, quirks) = (Simulation::new(grid, quirks), quirks.table());
    let mut time = 0;
    // A fish that is never removed would be eaten for ever, were it not for the count of fish.
    for _ in 0..if quirks[Part::Removal] == FishStays { grid.fish() } else { usize::MAX } {
        let search = simulation.search();
        let Some(prey) = search.best else {
            return match quirks[Part::Ending] {
                ZeroWhenStuck if simulation.edible().next().is_some() => 0,
                LastSearchCounted(extra) => time + i64::from(search.deepest) + extra,
                _ => time,
            };
        };
        let length = match (quirks[Part::Choice], quirks[Part::Time]) {
            (Manhattan { counts: true, .. }, _) | (_, Manhattan { .. }) => {
                simulation.manhattan(prey.cell)
            }
            _ => prey.distance,
        };
        let distance = match quirks[Part::Time] {
            TripsOffBy(error) => length + error,
            CountsMeals => 1,
            _ => length,
        };
        time = if quirks[Part::Time] == LastTripOnly { distance } else { time + distance };
        simulation.keep_marks(&search, prey);
        simulation.eat(prey.cell);
        let cell = Cell { row: prey.cell.row - 1, column: prey.cell.column - 1 };
        let steps = || simulation.steps_to(prey.cell, &search);
        on_meal(RawMeal { cell, distance, size: simulation.size }, &steps);
    }
    time
}

impl Simulation {
    fn new(grid: &Grid, quirks: Quirks) -> Self {
        let quirks = quirks.table();
        let mut sea: Table<u8> = [[WATER; _]; _];
        for (row, values) in sea[1..].iter_mut().zip(grid.rows()) {
            row[1..=values.len()].copy_from_slice(values);
        }
        let (row, column) = (grid.shark().row + 1, grid.shark().column + 1);
        if quirks[Part::Nine] == Right {
            sea[row][column] = WATER;
        }
        let here = match quirks[Part::Start] {
            StartTransposed => Cell { row: column, column: row },
            _ => Cell { row, column },
        };
        let order = quirks[Part::Directions].order().or(quirks[Part::Choice].order());
        let [a, b, c, d] = order.unwrap_or(b"ULRD").map(|letter| match letter {
            b'U' => [-1, 0],
            b'L' => [0, -1],
            b'R' => [0, 1],
            _ => [1, 0],
        });
        let directions = [a, b, c, d, [-1, -1], [-1, 1], [1, -1], [1, 1]];
        let (side, visited) = (grid.side(), [[false; _]; _]);
        Self { quirks, directions, side, sea, visited, here, size: 2, eaten: 0 }
    }

    fn search(&self) -> Search {
        let (distances, parents) = ([[UNREACHED; _]; _], [[[0; 2]; _]; _]);
        let mut search = Search { distances, parents, best: None, deepest: 0 };
        let mut queue = Queue::new();
        search.distances[self.here.row][self.here.column] = 0;
        queue.push(self.here);
        let depth_first = matches!(self.quirks[Part::Directions], DepthFirst(_));
        while let Some(from) = if depth_first { queue.pop_newest() } else { queue.pop() } {
            let distance = search.distances[from.row][from.column] + 1;
            for cell in self.directions().filter_map(|by| self.step(from, by)) {
                let known = &mut search.distances[cell.row][cell.column];
                if *known != UNREACHED
                    || self.visited[cell.row][cell.column]
                    || !self.can_enter(cell)
                {
                    continue;
                }
                *known = distance;
                search.parents[cell.row][cell.column] = [from.row as u8, from.column as u8];
                search.deepest = search.deepest.max(distance);
                queue.push(cell);
                if self.can_eat(cell) {
                    self.consider(Prey { cell, distance: distance.into() }, &mut search.best);
                }
            }
        }
        self.misjudge_reach(&mut search);
        search
    }

    /// The mistakes that take a fish out of reach for one within it, or the other way round.
    fn misjudge_reach(&self, Search { distances, best, .. }: &mut Search) {
        let unreached = || self.edible().filter(|at| distances[at.row][at.column] == UNREACHED);
        match self.quirks[Part::Reach] {
            Unreached(distance) => {
                unreached().for_each(|cell| self.consider(Prey { cell, distance }, best))
            }
            Infinity { at, only_equal } => {
                best.take_if(|prey| prey.distance == at || (prey.distance > at && !only_equal));
            }
            _ => {}
        }
        if self.quirks[Part::Choice] == ManhattanStops {
            best.take_if(|&mut prey| {
                unreached().any(|cell| self.rank(Prey { cell, ..prey }) < self.rank(prey))
            });
        }
    }

    /// Empty if the search did not get there.
    fn steps_to(&self, mut cell: Cell, search: &Search) -> Vec<Step> {
        let mut steps = Vec::new();
        while (1..UNREACHED).contains(&search.distances[cell.row][cell.column]) {
            let [row, column] = search.parents[cell.row][cell.column].map(usize::from);
            let from = Cell { row, column };
            let by = self.directions().find(|&by| self.step(from, by) == Some(cell));
            let to = [cell.row, cell.column].map(|at| at as isize - 1);
            steps.push(Step { to, by: by.unwrap_or_default() });
            cell = from;
        }
        steps.reverse();
        steps
    }

    /// Each as rows down and columns right.
    fn directions(&self) -> impl Iterator<Item = [isize; 2]> {
        let count = if self.quirks[Part::Directions] == Diagonals { 8 } else { 4 };
        self.directions[..count].iter().copied()
    }

    fn step(&self, from: Cell, [down, across]: [isize; 2]) -> Option<Cell> {
        let n = self.side as isize;
        let (row, column) = (from.row as isize + down, from.column as isize + across);
        let (row, column) = match self.quirks[Part::Edges] {
            Wraps(Wrap::Negative | Wrap::Torus) if row == 0 => (n, column),
            Wraps(Wrap::Negative | Wrap::Torus) if column == 0 => (row, n),
            Wraps(Wrap::Torus) => ((row - 1) % n + 1, (column - 1) % n + 1),
            Wraps(Wrap::Flat) if column == 0 => (row - 1, n),
            Wraps(Wrap::Flat) if column > n => (row + 1, 1),
            _ => (row, column),
        };
        let [top, left, right, bottom] = match self.quirks[Part::Edges] {
            Bounds(beyond) => beyond.map(isize::from),
            RoomFor19 if self.side == MAX_SIDE => [0, 0, -1, -1],
            _ => [0; 4],
        };
        let inside =
            (1 - top..=n + bottom).contains(&row) && (1 - left..=n + right).contains(&column);
        inside.then_some(Cell { row: row as usize, column: column as usize })
    }

    fn can_enter(&self, cell: Cell) -> bool {
        let fish = self.sea[cell.row][cell.column];
        match (self.quirks[Part::Passage], self.quirks[Part::Nine]) {
            (LargerPassable, _) => true,
            (_, NineLeft { blocks, edible }) if fish == SHARK => {
                !blocks || (edible && self.size >= SHARK)
            }
            (EqualBlocks, _) => fish < self.size,
            (WallsNeverOpen, _) => fish <= 2,
            _ => fish <= self.size,
        }
    }

    fn can_eat(&self, cell: Cell) -> bool {
        let fish = self.sea[cell.row][cell.column];
        let is_food = is_fish(fish)
            || (fish == SHARK && matches!(self.quirks[Part::Nine], NineLeft { edible: true, .. }));
        is_food
            && (fish < self.size
                || (fish == self.size && self.quirks[Part::Edibility] == EqualEaten))
    }

    /// Every edible fish, within reach or not.
    fn edible(&self) -> impl Iterator<Item = Cell> {
        let line = || 1..=self.side;
        let cells = line().flat_map(move |row| line().map(move |column| Cell { row, column }));
        cells.filter(|&cell| self.can_eat(cell))
    }

    /// Fish are considered in the order in which the search meets them.
    fn consider(&self, prey: Prey, best: &mut Option<Prey>) {
        let beats = |best: Prey| match self.quirks[Part::Choice] {
            TopOrLeft(_) if prey.distance == best.distance => {
                prey.cell.row < best.cell.row || prey.cell.column < best.cell.column
            }
            _ => self.rank(prey) < self.rank(best),
        };
        if best.is_none_or(beats) {
            *best = Some(prey);
        }
    }

    /// The fish of least rank is eaten; of two with the same rank, the one met first.
    fn rank(&self, Prey { cell, distance }: Prey) -> [i64; 4] {
        let (row, column) = (cell.row as i64, cell.column as i64);
        let sign = |reversed| if reversed { -1 } else { 1 };
        match self.quirks[Part::Choice] {
            FirstInQueue(_) => [distance, 0, 0, 0],
            TopThenQueue(_) => [distance, row, 0, 0],
            LeftBeforeTop => [distance, column, row, 0],
            Reversed { rows, columns } => [distance, sign(rows) * row, sign(columns) * column, 0],
            ManhattanTie => [distance, self.manhattan(cell), row, column],
            Manhattan { .. } | ManhattanStops => [self.manhattan(cell), row, column, 0],
            PlaceBeforeDistance => [row, column, 0, 0],
            _ => [distance, row, column, 0],
        }
    }

    fn manhattan(&self, cell: Cell) -> i64 {
        self.here.manhattan(cell) as i64
    }

    fn keep_marks(&mut self, search: &Search, prey: Prey) {
        let VisitedKept { whole_flood } = self.quirks[Part::Marks] else { return };
        let marks = self.visited.as_flattened_mut().iter_mut();
        for (mark, &steps) in marks.zip(search.distances.as_flattened()) {
            *mark |= steps != UNREACHED && (whole_flood || i64::from(steps) <= prey.distance);
        }
    }

    fn eat(&mut self, cell: Cell) {
        let fish = self.sea[cell.row][cell.column];
        if self.quirks[Part::Removal] != FishStays {
            self.sea[cell.row][cell.column] = WATER;
        }
        if self.quirks[Part::Start] != SearchesFromStart {
            self.here = cell;
        }
        let growth = self.quirks[Part::Growth];
        self.eaten += if matches!(growth, CountsSizes { .. }) { fish.into() } else { 1 };
        let size = u32::from(self.size);
        let grows = match growth {
            GrowsLate => self.eaten > size,
            GrowsEvery(meals) => self.eaten == meals,
            CountsSizes { only_equal: false } => self.eaten >= size,
            SizeCap(cap) => self.eaten == size && self.size < cap,
            _ => self.eaten == size,
        };
        if grows {
            self.size = self.size.saturating_add(1);
            self.eaten = match self.quirks[Part::MealCount] {
                CountKept => self.eaten,
                CountRestartsAtOne => 1,
                _ => 0,
            };
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Builtin, Generator};

    #[test]
    fn without_a_departure_the_simulation_is_right() {
        let generator = Generator::new(2);
        for grid in (0..400).map(|index| generator.grid(index)) {
            let route = Builtin::mistaken(Right.into()).route(&grid);
            assert_eq!(route, Builtin::default().route(&grid), "{grid:?}");
        }
    }
}
