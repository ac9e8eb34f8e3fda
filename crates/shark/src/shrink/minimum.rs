//! Gets out of a local minimum, and proves the true one where that is affordable.

use std::collections::HashMap;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::time::Duration;

use rayon::prelude::*;
use sharkfuzz_engine::{Minimal, Shrinker};

use super::passes;
use crate::behaviour::{Behaviours, Kind};
use crate::grid::Grid;
use crate::level::{LARGEST_SMALL_SIDE, Level};
use crate::{Builtin, Generator, Profile, shipped};

/// Enough runs to prove any minimum with N = 2, however slow the language.
const LEAST_RUNS: usize = 508;
/// How many grids of one level are weighed, at most, to pick those that are worth a run.
const LARGEST_POOL: usize = 170_000;
const RESTARTS: usize = 3;

/// `twin` is a known mistake that gives the solver's answers, if there is one.
pub(super) fn search(shrinker: &mut Shrinker<'_, Grid>, twin: Option<Builtin>) -> Minimal {
    let mut runs = affordable_runs(shrinker.cost());
    if let Some(twin) = twin {
        try_known_minimum(shrinker, twin);
        // The minimum is as good as certain now, and only a quick proof is worth the wait.
        runs /= 6;
    }
    let runs = runs.max(LEAST_RUNS);
    if twin.is_none() && !can_prove(shrinker, runs) {
        restart_from_other_failures(shrinker, runs / 10);
    }
    while !can_prove(shrinker, runs) && twin.is_none() && sample_levels(shrinker, runs) {
        passes::run(shrinker);
    }
    if !can_prove(shrinker, runs) {
        return Minimal::Local;
    }
    for level in levels_below(&shrinker.best().case) {
        if shrinker.attempt(0..level.len(), |_, number| Some(level.grid(number))).is_some() {
            passes::run(shrinker);
            break;
        }
    }
    // If runs are cheap, the grids of the same size are tried too, so that the result is the least.
    let own = Level::all().find(|level| level.key() == shrinker.best().case.level());
    if let Some(level) = own.filter(|level| level.len() <= runs / 4) {
        shrinker.sweep(level.len(), |_, number| Some(level.grid(number)));
    }
    let in_doubt =
        shrinker.least_in_doubt().is_some_and(|grid| grid.level() < shrinker.best().case.level());
    if in_doubt { Minimal::Local } else { Minimal::Proved }
}

/// People wait longer for a language that they know to be slow.
fn affordable_runs(cost: Duration) -> usize {
    let patience = Duration::from_millis(match cost.as_micros() {
        ..10 => 1000,
        10..300 => 2400,
        _ => 7700,
    });
    (patience.as_nanos() / cost.as_nanos().max(1)) as usize
}

fn levels_below(grid: &Grid) -> Vec<Level> {
    Level::all().take_while(|level| level.key() < grid.level()).collect()
}

fn can_prove(shrinker: &Shrinker<'_, Grid>, runs: usize) -> bool {
    let best = &shrinker.best().case;
    best.side() <= LARGEST_SMALL_SIDE
        && levels_below(best).iter().map(Level::len).sum::<usize>() <= runs
}

/// Tries the least grids on which the twin is wrong: finding those costs the solver nothing.
fn try_known_minimum(shrinker: &mut Shrinker<'_, Grid>, twin: Builtin) {
    let is_wrong = |grid: &Grid| twin.answer(grid) != Builtin::default().answer(grid);
    let least_small = levels_below(&shrinker.best().case).iter().find_map(|level| {
        let level = level.without_spare_sizes();
        let numbers = 0..if level.len() <= 4 * LARGEST_POOL { level.len() } else { 0 };
        numbers.into_par_iter().map(|number| level.grid(number)).find_first(is_wrong)
    });
    let least_shipped = shipped::cases().iter().map(|stored| stored.case.clone()).find(is_wrong);
    let known: Vec<_> = least_small.into_iter().chain(least_shipped).collect();
    if shrinker.sweep(known.len(), |_, number| Some(known[number].clone())) {
        passes::run(shrinker);
    }
}

/// Another failure may lie in another valley. The seed is fixed, so that shrinking repeats.
fn restart_from_other_failures(shrinker: &mut Shrinker<'_, Grid>, runs: usize) {
    let largest = (shrinker.best().case.side() - 1).clamp(4, 8);
    let generator = Generator::with(0, 3..=largest, Profile::Mixed);
    let grid = |index| Some(generator.grid(index as u64));
    shrinker.restart_from_others(RESTARTS, runs.min(20_000), grid, passes::run);
}

/// Shares the runs among the levels below the best, and returns whether one of them fails.
fn sample_levels(shrinker: &mut Shrinker<'_, Grid>, mut runs: usize) -> bool {
    let levels = levels_below(&shrinker.best().case);
    for (done, level) in levels.iter().enumerate() {
        if shrinker.stopped() {
            break;
        }
        // The low levels are small, and what they leave of their share goes to the next.
        let share = runs / (levels.len() - done).min(3);
        let fewer = level.without_spare_sizes();
        let (level, numbers) = match level.len() <= share / 2 {
            true => (level, (0..level.len()).collect()),
            false => (&fewer, most_varied(&fewer, share)),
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
fn most_varied(level: &Level, count: usize) -> Vec<usize> {
    // The level's size has no prime factor above 7, so steps of a larger prime visit each grid once.
    let pool = (0..level.len().min(LARGEST_POOL).min(count * 16)).into_par_iter();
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
