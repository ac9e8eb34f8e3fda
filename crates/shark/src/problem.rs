//! Baby Shark as a [`Problem`].

use std::ops::RangeInclusive;
use std::time::Duration;

use sharkfuzz_core::{
    Comparison, Error, Explanation, Output, Prober, Problem, Result, Ruling, Shrinker, Shrinking,
    Stored,
};
use sharkfuzz_messages::{Message, Say, say, with_commas};

use crate::grid::{Cell, Grid, SHARK, WATER};
use crate::level::{LARGEST_SMALL_SIDE, Level};
use crate::shrink::{minimum, passes};
use crate::{Generator, diagnosis, neighbours, shipped};

/// The problem, with a source of grids.
pub struct BabyShark {
    grids: Grids,
    comparison: Comparison,
}

enum Grids {
    Generated(Generator),
    Every(Vec<Level>),
}

impl BabyShark {
    /// What reports and the folder of saved cases call it.
    pub const NAME: &str = "baby-shark";
    /// As the statement has it, before a judge's allowance for a language.
    pub const TIME_LIMIT: Duration = Duration::from_secs(2);
    /// In bytes, as the statement has it.
    pub const MEMORY_LIMIT: u64 = 512 << 20;
    /// In bytes. The answer is one number, so this is room for debug output.
    pub const OUTPUT_LIMIT: u64 = 4 << 20;

    /// With grids from this generator.
    pub fn new(generator: Generator) -> Self {
        Self { grids: Grids::Generated(generator), comparison: Comparison::default() }
    }

    /// With every legal grid of these sizes, fewest fish first, unless there are too many.
    pub fn every_grid(sides: RangeInclusive<usize>) -> Result<Self> {
        let side = *sides.end();
        if side > LARGEST_SMALL_SIDE {
            let (side, count) = (side.to_string(), count_in_words(side));
            return Err(Error::broken(say::SharkTooManyGrids {
                side,
                count,
                most: LARGEST_SMALL_SIDE,
            }));
        }
        let levels = Level::all().filter(|level| sides.contains(&level.key().0)).collect();
        Ok(Self { grids: Grids::Every(levels), comparison: Comparison::default() })
    }

    /// Compares outputs in this way, and not token by token.
    #[must_use]
    pub fn with_comparison(self, comparison: Comparison) -> Self {
        Self { comparison, ..self }
    }

    /// The cases that come with sharkfuzz, smallest first.
    pub fn shipped() -> &'static [Stored<Grid>] {
        shipped::cases()
    }

    pub(crate) fn grid(&self, index: u64) -> Result<Grid> {
        let levels = match &self.grids {
            Grids::Generated(generator) => return Ok(generator.grid(index)),
            Grids::Every(levels) => levels,
        };
        let mut number = index as usize;
        for level in levels {
            match number.checked_sub(level.len()) {
                Some(rest) => number = rest,
                None => return Ok(level.grid(number)),
            }
        }
        Err(Error::broken(say::SharkNoSuchGrid { index: index.to_string() }))
    }
}

impl Problem for BabyShark {
    type Case = Grid;

    fn generate(&self, index: u64) -> Result<Option<Grid>> {
        self.grid(index).map(Some)
    }

    fn case_count(&self) -> Option<u64> {
        match &self.grids {
            Grids::Generated(_) => None,
            Grids::Every(levels) => Some(levels.iter().map(|level| level.len() as u64).sum()),
        }
    }

    fn read(&self, file: &[u8]) -> Result<Grid> {
        Ok(Grid::from_file(file)?)
    }

    fn compare(&self, _: &Grid, expected: Option<&Output>, actual: &Output) -> Result<Ruling> {
        Ok(self.comparison.rule(expected, actual))
    }

    fn is_trivial(&self, grid: &Grid) -> bool {
        grid.side() <= 4
    }

    fn shrink(&self, shrinker: &mut Shrinker<'_, Grid>) -> Shrinking {
        passes::run(shrinker);
        Shrinking::default()
    }

    fn shrink_further(&self, shrinker: &mut Shrinker<'_, Grid>, so_far: Shrinking) -> Shrinking {
        let known = diagnosis::known_solver(shrinker.prober());
        Shrinking { minimal: minimum::search(shrinker, known), ..so_far }
    }

    fn explain(&self, prober: &Prober<'_, Grid>) -> Explanation {
        diagnosis::explain(prober)
    }

    fn heaviest(&self) -> Vec<Grid> {
        match &self.grids {
            Grids::Generated(generator) => heaviest(generator.largest_side()).into(),
            Grids::Every(_) => Vec::new(),
        }
    }

    fn describe(&self, grid: &Grid) -> Message {
        say::SharkGridSize { side: grid.side(), fish: grid.fish() }.message()
    }

    fn neighbours(&self, grid: &Grid, count: usize) -> Vec<Grid> {
        neighbours::nearest(grid, count)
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
        .and_then(|others| 7i128.checked_pow(others)?.checked_mul(cells as i128));
    exact.map_or_else(|| format!("{cells} × 7^{}", cells - 1), with_commas)
}
