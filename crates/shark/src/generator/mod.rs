//! Seeded grids. A grid is a pure function of the seed, its index and the options.

mod coverage;
pub(crate) mod maze;
mod profile;

use std::ops::RangeInclusive;
use std::sync::{Mutex, OnceLock, PoisonError};

use coverage::Coverage;
pub use profile::Profile;
use sharkfuzz_core::Random;

use crate::behaviour::Behaviours;
use crate::grid::{Grid, LARGEST_FISH, MAX_SIDE, MIN_SIDE, SHARK};

/// Each of the first cases is chosen for what the ones before it have not shown, so they are made
/// in order and kept. Later cases favour what stayed rare among them, and need no order.
const OPENING: u64 = 400;

/// How many grids are drawn, and how many changes to the best are then tried, for one case.
const OPENING_EFFORT: (usize, usize) = (12, 16);
const LATER_EFFORTS: [(usize, usize); 4] = [(1, 0), (2, 0), (4, 0), (4, 2)];

/// The profiles of the mix in turn. The length is prime, so that each meets every effort and shard.
const MIX: [Profile; 13] = {
    use Profile::*;
    [Uniform, Maze, Ties, Walled, Maze, Sparse, Ties, Dense, Maze, Ties, Extreme, Maze, Growth]
};

/// Makes grids for a seed. By default it mixes all profiles, starts small and chooses by behaviour.
pub struct Generator {
    seed: u64,
    sides: RangeInclusive<usize>,
    profile: Profile,
    opening: Mutex<(Vec<Grid>, Coverage)>,
    after_opening: OnceLock<Coverage>,
}

impl Generator {
    /// Goes up whenever a seed comes to mean other grids.
    pub const VERSION: u32 = 1;

    /// The values of N that are legal.
    pub const SIDES: RangeInclusive<usize> = MIN_SIDE..=MAX_SIDE;

    /// The default mix, at every N.
    pub fn new(seed: u64) -> Self {
        Self::with(seed, Self::SIDES, Profile::Mixed)
    }

    /// One profile, at the given values of N, which are clamped to [`SIDES`](Self::SIDES).
    pub fn with(seed: u64, sides: RangeInclusive<usize>, profile: Profile) -> Self {
        let least = (*sides.start()).clamp(MIN_SIDE, MAX_SIDE);
        let sides = least..=(*sides.end()).clamp(least, MAX_SIDE);
        Self { seed, sides, profile, opening: Mutex::default(), after_opening: OnceLock::new() }
    }

    /// The grid with this index.
    pub fn grid(&self, index: u64) -> Grid {
        if self.profile != Profile::Mixed {
            let random = &mut Random::new(self.seed, index);
            let side = random.within(self.sides_for(self.profile));
            return self.profile.draw(side, &[], random);
        }
        if index < OPENING {
            return self.open_as_far_as(index, |grids, _| grids[index as usize].clone());
        }
        let copy = || self.open_as_far_as(OPENING - 1, |_, coverage| coverage.clone());
        let effort = LATER_EFFORTS[index as usize % LATER_EFFORTS.len()];
        self.choose(index, self.after_opening.get_or_init(copy), effort)
    }

    pub(crate) fn largest_side(&self) -> usize {
        *self.sides.end()
    }

    fn open_as_far_as<T>(&self, index: u64, read: impl FnOnce(&[Grid], &Coverage) -> T) -> T {
        let (grids, coverage) = &mut *self.opening.lock().unwrap_or_else(PoisonError::into_inner);
        for next in grids.len() as u64..=index {
            let grid = self.choose(next, coverage, OPENING_EFFORT);
            coverage.add(&Behaviours::of(&grid));
            grids.push(grid);
        }
        read(grids, coverage)
    }

    fn choose(&self, index: u64, coverage: &Coverage, (draws, changes): (usize, usize)) -> Grid {
        let random = &mut Random::new(self.seed, index);
        let profile = MIX[(index % MIX.len() as u64) as usize];
        let side = self.side(index, profile, random);
        let wanted = if profile == Profile::Maze { coverage.missing_trips() } else { Vec::new() };
        let mut best = profile.draw(side, &wanted, random);
        // Hard ties are rare in small grids, which are cheap to solve, so draw more of them.
        let draws = if profile == Profile::Ties && index < OPENING && side <= 8 {
            8 * draws
        } else {
            draws
        };
        if (draws, changes) == (1, 0) {
            return best;
        }
        let mut most = coverage.novelty(&Behaviours::of(&best));
        for attempt in 1..draws + changes {
            let grid = if attempt < draws {
                profile.draw(side, &wanted, random)
            } else {
                mutated(&best, random)
            };
            let novelty = coverage.novelty(&Behaviours::of(&grid));
            if novelty > most {
                (best, most) = (grid, novelty);
            }
        }
        best
    }

    /// N for one case. Small grids are cheap to run and the largest shows the most bugs, so both are
    /// drawn more often.
    fn side(&self, index: u64, profile: Profile, random: &mut Random) -> usize {
        let (least, most) = self.sides_for(profile).into_inner();
        let most = most.min(self.sides.start().saturating_add(index as usize / 2));
        let least = least.min(most);
        match (profile, random.below(10)) {
            (Profile::Maze, 0..8) | (Profile::Extreme, 0..6) | (_, 0) => most,
            (_, 0..6) => random.within((least + 1).min(most)..=(least + 5).min(most)),
            _ => random.within(least..=most),
        }
    }

    fn sides_for(&self, profile: Profile) -> RangeInclusive<usize> {
        profile.least_side().clamp(*self.sides.start(), *self.sides.end())..=*self.sides.end()
    }
}

/// The grid with one cell changed or two cells swapped.
pub(crate) fn mutated(grid: &Grid, random: &mut Random) -> Grid {
    let mut grid = grid.clone();
    let cells = grid.cells_mut();
    let (a, b) = (random.below(cells.len()), random.below(cells.len()));
    if cells[a] == SHARK || random.chance(40) {
        cells.swap(a, b);
    } else {
        // Small fish affect the route the most, so take the lesser of two draws.
        let mut size = || random.within(0..=LARGEST_FISH.into());
        cells[a] = size().min(size()) as u8;
    }
    grid
}
