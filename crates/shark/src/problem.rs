//! Baby Shark as a [`Problem`] for the engine.

use std::ops::RangeInclusive;

use sharkfuzz_engine::corpus::Stored;
use sharkfuzz_engine::{Diagnosis, Error, Problem, Result, Shrinker};

use crate::grid::{Cell, Grid, SHARK, WATER};
use crate::level::{LARGEST_SMALL_SIDE, Level};
use crate::{Generator, shipped, shrink};

/// The problem, with a source of grids.
pub struct BabyShark {
    source: Source,
    /// Whether shrinking may draw on the shipped corpus. Not while that is being rebuilt.
    aided: bool,
}

enum Source {
    Generated(Generator),
    Exhaustive(Vec<Level>),
}

impl BabyShark {
    /// With grids from this generator.
    pub fn new(generator: Generator) -> Self {
        Self { source: Source::Generated(generator), aided: true }
    }

    /// With every legal grid of these sizes, fewest fish first, unless there are too many.
    pub fn exhaustive(sides: RangeInclusive<usize>) -> Result<Self> {
        let side = *sides.end();
        if side > LARGEST_SMALL_SIDE {
            return Err(Error::Broken(format!(
                "N = {side} has {} legal grids, which no run can finish; \
                 --exhaustive works up to N = {LARGEST_SMALL_SIDE}",
                count_in_words(side)
            )));
        }
        let levels = Level::all().filter(|level| sides.contains(&level.key().0)).collect();
        Ok(Self { source: Source::Exhaustive(levels), aided: true })
    }

    /// The cases that come with sharkfuzz, smallest first.
    pub fn shipped() -> &'static [Stored<Grid>] {
        shipped::cases()
    }

    pub(crate) fn unaided(generator: Generator) -> Self {
        Self { aided: false, ..Self::new(generator) }
    }
}

impl Problem for BabyShark {
    type Case = Grid;

    fn generate(&self, index: u64) -> Result<Grid> {
        let levels = match &self.source {
            Source::Generated(generator) => return Ok(generator.grid(index)),
            Source::Exhaustive(levels) => levels,
        };
        let mut number = index as usize;
        for level in levels {
            match number.checked_sub(level.len()) {
                Some(rest) => number = rest,
                None => return Ok(level.grid(number)),
            }
        }
        Err(Error::Broken(format!("there is no grid number {index}")))
    }

    fn case_count(&self) -> Option<u64> {
        match &self.source {
            Source::Generated(_) => None,
            Source::Exhaustive(levels) => Some(levels.iter().map(|level| level.len() as u64).sum()),
        }
    }

    fn read(&self, file: &[u8]) -> Result<Grid> {
        Grid::read(file).map_err(|error| Error::Illegal(error.to_string()))
    }

    fn shrink(&self, shrinker: &mut Shrinker<'_, Grid>) -> Diagnosis {
        if self.aided { shrink::shrink(shrinker) } else { shrink::shrink_unaided(shrinker) }
    }

    fn heaviest(&self) -> Vec<Grid> {
        match &self.source {
            Source::Generated(generator) => heaviest(generator.largest_side()).into(),
            Source::Exhaustive(_) => Vec::new(),
        }
    }
}

/// Open water from corner to corner, for a search that revisits cells, and a board full of edible
/// fish, for one that searches once for each fish.
pub(crate) fn heaviest(side: usize) -> [Grid; 2] {
    let far = Cell { row: side - 1, column: side - 1 };
    [WATER, 1].map(|filling| {
        Grid::from_fn(side, |cell| match cell {
            Cell { row: 0, column: 0 } => SHARK,
            _ if cell == far => 1,
            _ => filling,
        })
    })
}

/// N² places for the shark, and seven values for each other cell.
fn count_in_words(side: usize) -> String {
    let cells = side.saturating_mul(side);
    let exact = u32::try_from(cells - 1)
        .ok()
        .and_then(|others| 7u128.checked_pow(others)?.checked_mul(cells as u128));
    let Some(exact) = exact else { return format!("{cells} × 7^{}", cells - 1) };
    let digits = exact.to_string();
    let groups: Vec<_> = digits.as_bytes().rchunks(3).rev().map(String::from_utf8_lossy).collect();
    groups.join(",")
}
