//! The grids that a diagnosis rests on. Their seeds are fixed, so that it repeats.

use crate::behaviour::{Behaviours, Kind};
use crate::generator::maze;
use crate::grid::Grid;
use crate::neighbours::relatives;
use crate::{Builtin, Generator, Profile, shipped};

/// Meals times cells. Above this a probe takes a slow language too long.
const MOST_WORK: usize = 6000;
const EXPOSING: usize = 48;

/// The shipped cases, which hold the least grid of every known mistake, and varied small grids.
/// They are light for a right solver and for `suspect`, which may eat far more.
pub(super) fn general(suspect: Builtin) -> Vec<Grid> {
    let is_light = |grid: &Grid| {
        let solvers = [Builtin::default(), suspect];
        solvers.iter().all(|solver| solver.meals(grid) * grid.cells().len() <= MOST_WORK)
    };
    let shipped = shipped::cases().iter().map(|stored| stored.case.clone()).filter(is_light);
    varied(40).chain(shipped).collect()
}

/// Grids on which `suspect` and `other` differ: some unlike a `known` one, and some close to it.
pub(super) fn exposing(suspect: Builtin, other: Builtin, known: &Grid) -> Vec<Grid> {
    let differs = |grid: &Grid| suspect.answer(grid) != other.answer(grid);
    let unlike = varied(600).filter(differs).take(EXPOSING / 2);
    let close = relatives(known, 300).filter(differs).take(EXPOSING / 2);
    unlike.chain(close).collect()
}

/// A grid on which two suspects differ. Those that have got this far differ only on rare ties.
pub(super) fn between(one: Builtin, other: Builtin) -> Option<Grid> {
    let generator = Generator::with(1, 3..=7, Profile::Ties);
    (0..20_000)
        .map(|index| generator.grid(index))
        .find(|grid| one.answer(grid) != other.answer(grid))
}

/// Grids that should fall on both sides of whatever makes `failure` fail.
pub(super) fn around(failure: &Grid, count: usize) -> Vec<Grid> {
    let mut grids: Vec<_> =
        relatives(failure, count / 2).zip(varied(count / 2)).flat_map(<[_; 2]>::from).collect();
    let trip = Behaviours::of(failure).most(Kind::Trip);
    if trip > 8 {
        grids.extend(
            (trip.saturating_sub(count / 8).max(1)..trip + 4).filter_map(maze::single_trip),
        );
    }
    grids
}

/// Small grids of every profile.
pub(super) fn varied(count: usize) -> impl Iterator<Item = Grid> {
    let generator = Generator::with(1, 3..=7, Profile::Mixed);
    (0..count as u64).map(move |index| generator.grid(index))
}
