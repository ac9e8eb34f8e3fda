//! The meals of one solver on one grid, with all that is needed to show them.

use std::cmp::Ordering;

use crate::grid::{Cell, Grid, WATER, is_fish};
use crate::solvers::Bite;
use crate::solvers::scan::{UNREACHED, distances};

/// What a fish is to the shark at its present size.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Standing {
    /// Smaller than the shark.
    Edible,
    /// The same size: the shark swims through it.
    Passable,
    /// Larger than the shark.
    Wall,
}

impl Standing {
    /// The standing of a fish of size `fish` before a shark of size `shark`.
    pub fn of(fish: u8, shark: u8) -> Self {
        match fish.cmp(&shark) {
            Ordering::Less => Self::Edible,
            Ordering::Equal => Self::Passable,
            Ordering::Greater => Self::Wall,
        }
    }
}

/// One meal. On a mistaken route it may break any rule.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Meal {
    /// Where the shark eats.
    pub cell: Cell,
    /// The size of the fish there, or 0 if there is none.
    pub fish: u8,
    /// The seconds that the solver counts for the trip.
    pub distance: i64,
    /// The seconds so far, this trip included.
    pub time: i64,
    /// The shark's size after the meal.
    pub size: u8,
    /// A shortest legal way there, one cell a step, ending with `cell`. Empty if there is none.
    pub path: Vec<Cell>,
    /// The edible fish that are truly nearest before this trip, the rightful choice first.
    pub nearest: Vec<Cell>,
}

/// All the meals of one solver on one grid.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Route {
    /// The shark's size before the first meal.
    pub start_size: u8,
    /// In the order eaten.
    pub meals: Vec<Meal>,
    /// What the solver prints.
    pub answer: i64,
}

impl Route {
    /// The route of a program that prints `meal ROW COLUMN [TIME [SIZE]]` lines on stderr, if it
    /// printed any. Places may count from 0 or from 1: the reading that stays right longer is taken.
    pub fn from_trace(grid: &Grid, stderr: &str) -> Option<Self> {
        let numbers = |line: &str| -> Option<Vec<i64>> {
            let words = line.trim().strip_prefix("meal ")?.split_whitespace();
            let numbers: Vec<_> = words.map(|word| word.parse().ok()).collect::<Option<_>>()?;
            (2..=4).contains(&numbers.len()).then_some(numbers)
        };
        // One meal more than there are cells is enough to show that a route is wrong.
        let lines: Vec<_> =
            stderr.lines().filter_map(numbers).take(grid.cells().len() + 1).collect();
        let right = crate::Builtin::default().route(grid);
        let merit = |route: &Self| {
            let agreed = route.meals.iter().zip(&right.meals).take_while(|(a, b)| a.cell == b.cell);
            (agreed.count(), route.meals.iter().filter(|meal| meal.fish != WATER).count())
        };
        let readings = [1, 0].map(|base| Self::from_numbers(grid, &lines, base));
        readings.into_iter().flatten().filter(|route| !route.meals.is_empty()).max_by_key(merit)
    }

    /// What a line leaves out is filled in by the rules.
    fn from_numbers(grid: &Grid, lines: &[Vec<i64>], base: i64) -> Option<Self> {
        let place =
            |at: i64| usize::try_from(at.checked_sub(base)?).ok().filter(|&at| at < grid.side());
        let mut replay = Replay::new(grid);
        let mut since_growth = 0;
        for line in lines {
            let cell = Cell { row: place(line[0])?, column: place(line[1])? };
            since_growth = (since_growth + 1) % replay.size.max(1);
            let by_the_rules = replay.size.saturating_add((since_growth == 0).into());
            let size = line.get(3).map_or(by_the_rules, |&size| size.clamp(0, 255) as u8);
            replay.eat(
                cell,
                line.get(2).map(|time| time.saturating_sub(replay.route.answer)),
                size,
            );
        }
        Some(replay.route)
    }

    pub(crate) fn from_bites(grid: &Grid, bites: &[Bite], answer: i64) -> Self {
        let mut replay = Replay::new(grid);
        for bite in bites {
            replay.eat(bite.cell, Some(bite.distance), bite.size);
        }
        Self { answer, ..replay.route }
    }

    /// The shark's size on its way to meal number `meal`, counted from 0.
    pub fn size_before(&self, meal: usize) -> u8 {
        self.meals[..meal.min(self.meals.len())].last().map_or(self.start_size, |meal| meal.size)
    }
}

/// Follows a list of meals across the grid, and notes what the rules say at each.
struct Replay {
    sea: Grid,
    here: Cell,
    size: u8,
    route: Route,
}

impl Replay {
    fn new(grid: &Grid) -> Self {
        let (mut sea, here) = (grid.clone(), grid.shark());
        sea.set(here, WATER);
        Self { sea, here, size: 2, route: Route { start_size: 2, meals: Vec::new(), answer: 0 } }
    }

    fn eat(&mut self, cell: Cell, distance: Option<i64>, size: u8) {
        let sea = &self.sea;
        let table = distances(sea, self.here, self.size);
        let steps = |cell| table[sea.index(cell)];
        let edible = |&cell: &Cell| is_fish(sea.get(cell)) && sea.get(cell) < self.size;
        let least =
            sea.places().filter(edible).map(steps).min().filter(|&least| least != UNREACHED);
        let nearest =
            sea.places().filter(edible).filter(|&cell| Some(steps(cell)) == least).collect();
        let back =
            |&cell: &Cell| cell.neighbours(sea.side()).find(|&next| steps(next) < steps(cell));
        let end = (steps(cell) != UNREACHED).then_some(cell);
        let mut path: Vec<_> = std::iter::successors(end, back).collect();
        path.pop();
        path.reverse();

        let distance = distance.unwrap_or(path.len() as i64);
        self.route.answer = self.route.answer.saturating_add(distance);
        let (fish, time) = (sea.get(cell), self.route.answer);
        self.route.meals.push(Meal { cell, fish, distance, time, size, path, nearest });
        self.sea.set(cell, WATER);
        (self.here, self.size) = (cell, size);
    }
}
