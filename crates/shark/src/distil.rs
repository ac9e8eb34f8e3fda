//! Reduces many grids to a few that catch the same mistakes and show the same behaviours.

use std::cmp::Reverse;

use rayon::prelude::*;
use sharkfuzz_core::{Error, Random, Result, Shrinker, Stored, corpus};
use sharkfuzz_messages::say;

use crate::behaviour::{BEHAVIOURS, Behaviours, Kind};
use crate::generator::mutated;
use crate::grid::{Grid, MAX_SIDE};
use crate::problem::heaviest;
use crate::shrink::{minimum, passes};
use crate::{Builtin, Generator, Mistake, Profile};

/// Two handmade grids with a fish out of reach, and the least grid of all.
const GIVEN: [(&str, &str); 3] = [
    ("post-3x3", "3\n9 2 2\n2 2 3\n1 3 1\n"),
    ("post-2x2", "2\n9 3\n3 1\n"),
    ("no-fish", "2\n0 0\n0 9\n"),
];

/// Kinds that would take a grid for each of their many values. Covering those is the generator's job.
const TOO_FINE: [Kind; 11] = {
    use Kind::*;
    [Start, Meals, Size, Stranded, Detour, Tie, TieStakes, TieSteps, Total, Work, OpenWater]
};

/// Builds the shipped corpus from nothing: a minimal case for each known mistake, the extremes,
/// and a cover of the behaviours. The result is always the same.
pub fn build_corpus() -> Result<Vec<Stored<Grid>>> {
    let mut kept = Vec::new();
    for (name, text) in GIVEN {
        keep(&mut kept, name, Grid::from_text(text)?);
    }
    let generator = Generator::new(0);
    for mistake in Mistake::all() {
        for (number, (name, quirk)) in mistake.variants().enumerate() {
            let solver = Builtin::mistaken(quirk.into());
            if number > 0 && kept.iter().any(|stored| solver.is_wrong_on(&stored.case)) {
                continue;
            }
            let least = least_failure(solver, &generator)
                .ok_or_else(|| Error::broken(say::SharkNothingCatches { solver: &name }))?;
            let name = if number == 0 { mistake.id } else { &name.replace(':', "-") };
            keep(&mut kept, name, least);
        }
    }
    let pool: Vec<_> = (0..20_000).into_par_iter().map(|index| generator.grid(index)).collect();
    let [open_water, full_board] = heaviest(MAX_SIDE);
    keep(&mut kept, "open-water", open_water);
    keep(&mut kept, "full-board", full_board);
    keep(&mut kept, "largest-total", climb_to_largest_total(&pool));
    // Small grids cost a slow solution nothing, so they cover all but what needs room.
    let small = Generator::with(0, 2..=8, Profile::Mixed);
    let small: Vec<_> = (0..20_000).into_par_iter().map(|index| small.grid(index)).collect();
    for (pool, ignored) in [(small, &[Kind::Trip, Kind::MealAt][..]), (pool, &[])] {
        for index in cover(&kept, &pool, ignored) {
            keep(&mut kept, &format!("cover-{}", corpus::name(&pool[index])), pool[index].clone());
        }
    }
    Ok(kept)
}

/// A few of `cases` that still catch every known mistake and show every behaviour that all of
/// them do. They keep their names.
pub fn distil(cases: &[Stored<Grid>]) -> Vec<Stored<Grid>> {
    let mut cases = cases.to_vec();
    cases.sort_by(|a, b| a.case.cmp(&b.case));
    let mut kept: Vec<Stored<Grid>> = Vec::new();
    for (_, quirk) in Mistake::all().iter().flat_map(Mistake::variants) {
        if let Some(least) =
            cases.iter().find(|stored| Builtin::mistaken(quirk.into()).is_wrong_on(&stored.case))
            && kept.iter().all(|stored| stored.case != least.case)
        {
            kept.push(least.clone());
        }
    }
    let pool: Vec<_> = cases.iter().map(|stored| stored.case.clone()).collect();
    kept.extend(cover(&kept, &pool, &[]).into_iter().map(|index| cases[index].clone()));
    kept
}

/// Found without the shipped corpus, since that is what is being built.
fn least_failure(solver: Builtin, generator: &Generator) -> Option<Grid> {
    let fails = |grid: &Grid| solver.is_wrong_on(grid);
    let failure = (0..100_000).map(|index| generator.grid(index)).find(fails)?;
    let shrink = |shrinker: &mut Shrinker<'_, Grid>| {
        passes::run(shrinker);
        minimum::search(shrinker, None);
        shrinker.best().case.clone()
    };
    Some(Shrinker::with_test(failure, |grid| Some(fails(grid)), shrink))
}

fn keep(kept: &mut Vec<Stored<Grid>>, name: &str, grid: Grid) {
    if kept.iter().all(|stored| stored.case != grid) {
        let answer = format!("{}\n", Builtin::default().answer(&grid));
        kept.push(Stored::new(name, grid, Some(answer.as_bytes())));
    }
}

fn climb_to_largest_total(pool: &[Grid]) -> Grid {
    let total = |grid: &Grid| Builtin::default().answer(grid);
    let mut starts: Vec<_> = pool.iter().collect();
    starts.sort_by_cached_key(|grid| Reverse(total(grid)));
    let climb = |(stream, &start): (usize, &&Grid)| {
        let random = &mut Random::new(0, stream as u64);
        (0..200_000).fold((total(start), start.clone()), |best, _| {
            let grid = mutated(&best.1, random);
            Some((total(&grid), grid)).filter(|next| next.0 >= best.0).unwrap_or(best)
        })
    };
    starts[..8]
        .par_iter()
        .enumerate()
        .map(climb)
        .max()
        .map_or_else(|| pool[0].clone(), |best| best.1)
}

/// Greedy set cover: indices of the grids in `pool` that show what `kept` does not, leaving
/// out the `ignored` kinds.
fn cover(kept: &[Stored<Grid>], pool: &[Grid], ignored: &[Kind]) -> Vec<usize> {
    let shown = |grid: &Grid| -> Vec<usize> {
        let is_coarse =
            |number: &usize| !TOO_FINE.iter().chain(ignored).any(|kind| kind.includes(*number));
        Behaviours::of(grid).numbers().filter(is_coarse).collect()
    };
    let mut covered = vec![false; BEHAVIOURS];
    kept.iter().flat_map(|stored| shown(&stored.case)).for_each(|number| covered[number] = true);
    let offers: Vec<_> = pool.iter().map(shown).collect();
    let mut chosen = Vec::new();
    loop {
        let gain = |index: usize| offers[index].iter().filter(|&&number| !covered[number]).count();
        let best = (0..pool.len()).max_by_key(|&index| (gain(index), Reverse(pool[index].side())));
        let Some(best) = best.filter(|&index| gain(index) > 0) else { return chosen };
        offers[best].iter().for_each(|&number| covered[number] = true);
        chosen.push(best);
    }
}
