//! Gets out of a local minimum, and proves the true one where that is affordable.

use std::collections::HashMap;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::time::Duration;

use rayon::prelude::*;
use sharkfuzz_core::{Minimal, Shrinker};

use super::passes;
use crate::behaviour::{Behaviours, Kind};
use crate::grid::Grid;
use crate::level::{LARGEST_SMALL_SIDE, Level};
use crate::{Builtin, Generator, Profile, shipped};

/// How many grids of one level are solved here, at most, to pick those that are worth a run.
const LARGEST_POOL: usize = 170_000;
const RESTARTS: usize = 3;

/// How many runs each part may take. They follow from the cost of a run, which is a constant, so
/// the result does not depend on the clock.
struct Budget {
    /// For finding a smaller failure.
    search: usize,
    /// For showing that there is none.
    proof: usize,
}

impl Budget {
    /// With a known mistake the minimum is as good as certain, and only a quick proof is worth it.
    fn new(cost: Duration, is_known: bool) -> Self {
        let runs = |millis: u128| (millis * 1_000_000 / cost.as_nanos().max(1)) as usize;
        // Part of a proof is worth nothing, so a little more time is given where it completes one.
        let below = |level| levels_below(level).iter().map(Level::len).sum();
        let (search, proof) = match (cost.as_micros(), is_known) {
            (..10, false) => (runs(1000), runs(1000)),
            (..10, true) => (runs(160), runs(160)),
            (10..=30, _) => (runs(400), below((3, 4))),
            (31..=250, false) => (runs(1000).min(10_000), below((3, 3))),
            (_, false) => (runs(1000), runs(1500)),
            (_, true) => (runs(300), runs(400).max(below((2, 3))).min(runs(1500))),
        };
        Self { search, proof }
    }
}

/// `known` is a known mistake that gives the solver's answers, if there is one.
pub(crate) fn search(shrinker: &mut Shrinker<'_, Grid>, known: Option<Builtin>) -> Minimal {
    let budget = Budget::new(shrinker.cost(), known.is_some());
    let can_prove = |shrinker: &Shrinker<'_, Grid>| {
        let best = &shrinker.best().case;
        best.side() <= LARGEST_SMALL_SIDE
            && levels_below(best.level()).iter().map(Level::len).sum::<usize>() <= budget.proof
    };
    if let Some(known) = known {
        try_known_minimum(shrinker, known);
    } else if !can_prove(shrinker) {
        restart_from_other_failures(shrinker, budget.search / 10);
        while !can_prove(shrinker) && sample_levels(shrinker, budget.search) {
            passes::run(shrinker);
        }
    }
    if !can_prove(shrinker) {
        return Minimal::Local;
    }
    for level in levels_below(shrinker.best().case.level()) {
        if shrinker.attempt(0..level.len(), |_, number| Some(level.grid(number))).is_some() {
            passes::run(shrinker);
            break;
        }
    }
    // If runs are cheap, the grids of the same size are tried too, so that the result is the least.
    let own = Level::all().find(|level| level.key() == shrinker.best().case.level());
    if let Some(level) = own.filter(|level| level.len() <= budget.search / 4) {
        shrinker.sweep(level.len(), |_, number| Some(level.grid(number)));
    }
    let in_doubt =
        shrinker.least_in_doubt().is_some_and(|grid| grid.level() < shrinker.best().case.level());
    if in_doubt { Minimal::Local } else { Minimal::Proved }
}

fn levels_below(key: (usize, usize)) -> Vec<Level> {
    Level::all().take_while(|level| level.key() < key).collect()
}

/// Tries the least grids on which `known` is wrong. Finding those takes no run of the solver.
fn try_known_minimum(shrinker: &mut Shrinker<'_, Grid>, known: Builtin) {
    let is_wrong = |grid: &Grid| known.is_wrong_on(grid);
    let least_small = levels_below(shrinker.best().case.level()).iter().find_map(|level| {
        let level = level.without_spare_sizes();
        let numbers = 0..if level.len() <= 4 * LARGEST_POOL { level.len() } else { 0 };
        numbers.into_par_iter().map(|number| level.grid(number)).find_first(is_wrong)
    });
    let least_shipped = shipped::cases().iter().map(|stored| stored.case.clone()).find(is_wrong);
    let least: Vec<_> = least_small.into_iter().chain(least_shipped).collect();
    if shrinker.sweep(least.len(), |_, number| Some(least[number].clone())) {
        passes::run(shrinker);
    }
}

/// Another failure may shrink further than this one. The seed is fixed, so that shrinking repeats.
fn restart_from_other_failures(shrinker: &mut Shrinker<'_, Grid>, runs: usize) {
    let largest = (shrinker.best().case.side() - 1).clamp(4, 8);
    let generator = Generator::with(0, 3..=largest, Profile::Mixed);
    let grid = |index| Some(generator.grid(index as u64));
    shrinker.restart_from_others(RESTARTS, runs.min(20_000), grid, passes::run);
}

/// Shares the runs among the levels below the best, and returns whether one of them fails.
fn sample_levels(shrinker: &mut Shrinker<'_, Grid>, mut runs: usize) -> bool {
    let levels = levels_below(shrinker.best().case.level());
    // Solving a grid here must not cost more than the runs that choosing it saves.
    let choice = (shrinker.cost().as_micros() as usize / 8).clamp(2, 16);
    for (done, level) in levels.iter().enumerate() {
        if shrinker.stopped() {
            break;
        }
        // The low levels are small, and what they leave of their share goes to the next.
        let share = runs / (levels.len() - done).min(3);
        let fewer = level.without_spare_sizes();
        let (level, numbers) = match level.len() <= share / 2 {
            true => (level, (0..level.len()).collect()),
            false => (&fewer, most_varied(&fewer, share, choice)),
        };
        runs -= numbers.len();
        if shrinker.attempt(0..numbers.len(), |_, index| Some(level.grid(numbers[index]))).is_some()
        {
            return true;
        }
    }
    false
}

/// Up to `count` grids of the level: one for each way that a game can go, then a second, and so on.
/// They are picked from `choice` times as many.
fn most_varied(level: &Level, count: usize, choice: usize) -> Vec<usize> {
    // The level's size has no prime factor above 7, so steps of a larger prime visit each grid once.
    let pool = (0..level.len().min(LARGEST_POOL).min(count * choice)).into_par_iter();
    let games: Vec<_> = pool
        .map(|step| (step as u64 * 1_000_003 % level.len() as u64) as usize)
        .filter_map(|number| {
            let grid = level.grid(number);
            let game = Behaviours::of(&grid);
            let wall = game.most(Kind::Size) as u8 + 1;
            let has_spare_size = grid.cells().iter().filter(|&&value| value > wall).count() > 1;
            (!has_spare_size)
                .then(|| (BuildHasherDefault::<DefaultHasher>::default().hash_one(game), number))
        })
        .collect();
    let mut seen = HashMap::new();
    let mut ranked: Vec<_> = games
        .into_iter()
        .map(|(game, number)| {
            (*seen.entry(game).and_modify(|times| *times += 1).or_insert(0), number)
        })
        .collect();
    ranked.sort_by_key(|&(times, _)| times);
    ranked.into_iter().take(count).map(|(_, number)| number).collect()
}
