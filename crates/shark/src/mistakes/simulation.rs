//! One plain simulation of the rules, with a place at each step for a [`Quirk`] to go wrong.

use super::quirk::Quirk::{self, *};
use super::quirk::Wrap;
use crate::grid::{Cell, Grid, MAX_SIDE, SHARK, WATER, is_fish};
use crate::solvers::{Bite, Queue};

/// The grid sits inside a rim of water, at (1, 1), so that a mistake can swim off its edge.
type Table<T> = [[T; MAX_SIDE + 2]; MAX_SIDE + 2];

struct Simulation {
    quirk: Quirk,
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
    distances: Table<Option<u16>>,
    best: Option<Prey>,
    deepest: u16,
}

pub(crate) fn hunt(grid: &Grid, quirk: Quirk, mut on_meal: impl FnMut(Bite)) -> i64 {
    let mut simulation = Simulation::new(grid, quirk);
    let mut time = 0;
    // A fish that is never removed would be eaten for ever, were it not for the count of fish.
    for _ in 0..if quirk == FishStays { grid.fish() } else { usize::MAX } {
        let search = simulation.search();
        let Some(prey) = search.best else {
            return match quirk {
                ZeroWhenStuck if simulation.edible().next().is_some() => 0,
                LastSearchCounted(extra) => time + i64::from(search.deepest) + extra,
                _ => time,
            };
        };
        let distance = match quirk {
            Manhattan { counts: true, .. } => simulation.manhattan(prey.cell),
            TripsOffBy(error) => prey.distance + error,
            CountsMeals => 1,
            _ => prey.distance,
        };
        time = if quirk == LastTripOnly { distance } else { time + distance };
        simulation.keep_marks(&search, prey);
        simulation.eat(prey.cell);
        let cell = Cell { row: prey.cell.row - 1, column: prey.cell.column - 1 };
        on_meal(Bite { cell, distance, size: simulation.size });
    }
    time
}

impl Simulation {
    fn new(grid: &Grid, quirk: Quirk) -> Self {
        let mut sea: Table<u8> = [[WATER; _]; _];
        for (row, values) in sea[1..].iter_mut().zip(grid.rows()) {
            row[1..=values.len()].copy_from_slice(values);
        }
        let (row, column) = (grid.shark().row + 1, grid.shark().column + 1);
        if !matches!(quirk, NineLeft { .. }) {
            sea[row][column] = WATER;
        }
        let here = match quirk {
            StartTransposed => Cell { row: column, column: row },
            _ => Cell { row, column },
        };
        Self { quirk, side: grid.side(), sea, visited: [[false; _]; _], here, size: 2, eaten: 0 }
    }

    fn search(&self) -> Search {
        let mut search = Search { distances: [[None; _]; _], best: None, deepest: 0 };
        let mut queue = Queue::new();
        search.distances[self.here.row][self.here.column] = Some(0);
        queue.push(self.here);
        let depth_first = matches!(self.quirk, DepthFirst(_));
        while let Some(from) = if depth_first { queue.pop_newest() } else { queue.pop() } {
            let distance = search.distances[from.row][from.column].unwrap_or_default() + 1;
            for cell in self.directions().iter().filter_map(|&way| self.step(from, way)) {
                let known = &mut search.distances[cell.row][cell.column];
                if known.is_some() || self.visited[cell.row][cell.column] || !self.can_enter(cell) {
                    continue;
                }
                *known = Some(distance);
                search.deepest = search.deepest.max(distance);
                queue.push(cell);
                if self.can_eat(cell) {
                    self.consider(Prey { cell, distance: distance.into() }, &mut search.best);
                }
            }
        }
        if let Unreached(distance) = self.quirk {
            for cell in self.edible().filter(|at| search.distances[at.row][at.column].is_none()) {
                self.consider(Prey { cell, distance }, &mut search.best);
            }
        }
        if let Infinity { at, only_equal } = self.quirk {
            search.best.take_if(|prey| prey.distance == at || (prey.distance > at && !only_equal));
        }
        search
    }

    fn directions(&self) -> &[u8] {
        match &self.quirk {
            DepthFirst(order) | FirstInQueue(order) | TopThenQueue(order) | TopOrLeft(order) => {
                order
            }
            // The diagonals are named by their keys on a number pad.
            Diagonals => b"ULRD7913",
            _ => b"ULRD",
        }
    }

    fn step(&self, from: Cell, direction: u8) -> Option<Cell> {
        let n = self.side as isize;
        let (down, across) = match direction {
            b'U' => (-1, 0),
            b'L' => (0, -1),
            b'R' => (0, 1),
            b'D' => (1, 0),
            b'7' => (-1, -1),
            b'9' => (-1, 1),
            b'1' => (1, -1),
            _ => (1, 1),
        };
        let (row, column) = (from.row as isize + down, from.column as isize + across);
        let (row, column) = match self.quirk {
            Wraps(Wrap::Negative | Wrap::Torus) if row == 0 => (n, column),
            Wraps(Wrap::Negative | Wrap::Torus) if column == 0 => (row, n),
            Wraps(Wrap::Torus) => ((row - 1) % n + 1, (column - 1) % n + 1),
            Wraps(Wrap::Flat) if column == 0 => (row - 1, n),
            Wraps(Wrap::Flat) if column > n => (row + 1, 1),
            _ => (row, column),
        };
        let [top, left, right, bottom] = match self.quirk {
            Bounds(beyond) => beyond.map(isize::from),
            RoomFor19 if self.side == MAX_SIDE => [0, 0, -1, -1],
            _ => [0; 4],
        };
        let inside =
            (1 - top..=n + bottom).contains(&row) && (1 - left..=n + right).contains(&column);
        inside.then_some(Cell { row: row as usize, column: column as usize })
    }

    fn can_enter(&self, cell: Cell) -> bool {
        match (self.quirk, self.sea[cell.row][cell.column]) {
            (NineLeft { blocks, edible }, SHARK) => !blocks || (edible && self.size >= SHARK),
            (LargerPassable, _) => true,
            (EqualBlocks, fish) => fish < self.size,
            (WallsNeverOpen, fish) => fish <= 2,
            (_, fish) => fish <= self.size,
        }
    }

    fn can_eat(&self, cell: Cell) -> bool {
        match (self.quirk, self.sea[cell.row][cell.column]) {
            (NineLeft { edible, .. }, SHARK) => edible && self.size > SHARK,
            (EqualEaten, fish) => is_fish(fish) && fish <= self.size,
            (_, fish) => is_fish(fish) && fish < self.size,
        }
    }

    /// Every edible fish, within reach or not.
    fn edible(&self) -> impl Iterator<Item = Cell> {
        let line = || 1..=self.side;
        let cells = line().flat_map(move |row| line().map(move |column| Cell { row, column }));
        cells.filter(|&cell| self.can_eat(cell))
    }

    /// Fish are considered in the order in which the search meets them.
    fn consider(&self, prey: Prey, best: &mut Option<Prey>) {
        let beats = |best: Prey| match self.quirk {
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
        match self.quirk {
            FirstInQueue(_) => [distance, 0, 0, 0],
            TopThenQueue(_) => [distance, row, 0, 0],
            LeftBeforeTop => [distance, column, row, 0],
            Reversed { rows, columns } => [distance, sign(rows) * row, sign(columns) * column, 0],
            ManhattanTie => [distance, self.manhattan(cell), row, column],
            Manhattan { chooses: true, .. } => [self.manhattan(cell), row, column, 0],
            PlaceBeforeDistance => [row, column, 0, 0],
            _ => [distance, row, column, 0],
        }
    }

    fn manhattan(&self, cell: Cell) -> i64 {
        self.here.manhattan(cell) as i64
    }

    fn keep_marks(&mut self, search: &Search, prey: Prey) {
        let VisitedKept { whole_flood } = self.quirk else { return };
        let marks = self.visited.as_flattened_mut().iter_mut();
        for (mark, distance) in marks.zip(search.distances.as_flattened()) {
            *mark |= distance.is_some_and(|steps| whole_flood || i64::from(steps) <= prey.distance);
        }
    }

    fn eat(&mut self, cell: Cell) {
        let fish = self.sea[cell.row][cell.column];
        if self.quirk != FishStays {
            self.sea[cell.row][cell.column] = WATER;
        }
        if self.quirk != SearchesFromStart {
            self.here = cell;
        }
        self.eaten += if matches!(self.quirk, CountsSizes { .. }) { fish.into() } else { 1 };
        let size = u32::from(self.size);
        let grows = match self.quirk {
            GrowsLate => self.eaten > size,
            GrowsEvery(meals) => self.eaten == meals,
            CountsSizes { only_equal: false } => self.eaten >= size,
            SizeCap(cap) => self.eaten == size && self.size < cap,
            _ => self.eaten == size,
        };
        if grows {
            self.size = self.size.saturating_add(1);
            self.eaten = match self.quirk {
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
            let route = Builtin::mistaken(TripsOffBy(0)).route(&grid);
            assert_eq!(route, Builtin::default().route(&grid), "{grid:?}");
        }
    }
}
