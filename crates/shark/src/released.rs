//! The names and signatures of release 0.1.0, on top of today's code.

use std::io::{self, Read};
use std::ops::RangeInclusive;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::str::FromStr;
use std::sync::LazyLock;

use sharkfuzz_core as core;
use sharkfuzz_engine::adapters;
use sharkfuzz_engine::corpus::Stored;
use sharkfuzz_engine::{
    Check, Diagnosis, Mode, Outcome, Output, Problem, Result, Shrinker, Solver,
};
pub use sharkfuzz_engine::{Counterexample, Error, Minimal, Verdict};

use crate::{BabyShark, Builtin, Generator, Grid, GridError, Profile, Route};

/// Compares `solve` with the reference on `cases` grids, the shipped ones first, and returns the
/// first failure, shrunk and diagnosed. A panic counts as a runtime error.
///
/// ```
/// use sharkfuzz_shark::{Grid, cross_check};
///
/// /// Wrong: not every fish is one step away.
/// fn my_solution(grid: &Grid) -> i64 {
///     grid.rows().flatten().filter(|&&cell| cell == 1).count() as i64
/// }
///
/// let failure = cross_check(my_solution, 7, 1000)?.expect("the solution is wrong");
/// assert_eq!(failure.shrunk.case.to_string(), "2\n0 1\n9 0\n");
/// # Ok::<(), sharkfuzz_shark::Error>(())
/// ```
pub fn cross_check(
    solve: impl Fn(&Grid) -> i64 + Sync,
    seed: u64,
    cases: u64,
) -> Result<Option<Counterexample<Grid>>> {
    let (problem, reference) = (BabyShark::new(Generator::new(seed)), Builtin::default());
    let check = Check::new(&problem, &reference).stored(BabyShark::shipped()).cases(cases);
    Ok(check.run(&[&Function(solve)])?.pop().and_then(|finding| finding.counterexample))
}

struct Function<F>(F);

impl<F: Fn(&Grid) -> i64 + Sync> Solver<Grid> for Function<F> {
    fn solve(&self, grid: &Grid, _: Mode) -> Result<Outcome> {
        let answer = catch_unwind(AssertUnwindSafe(|| self.0(grid)));
        Ok(answer.map_or_else(
            |_| {
                let mut outcome = Outcome::new(Output::Bytes(Vec::new()));
                (outcome.verdict, outcome.detail) = (Verdict::RuntimeError, "panic".into());
                outcome
            },
            |answer| Outcome::new(Output::Number(answer)),
        ))
    }
}

impl Solver<Grid> for Builtin {
    fn solve(&self, grid: &Grid, _: Mode) -> Result<Outcome> {
        Ok(core::Solver::run(self, grid, core::Request::default())?)
    }
}

impl Problem for BabyShark {
    type Case = Grid;

    fn generate(&self, index: u64) -> Result<Grid> {
        Ok(self.grid(index)?)
    }

    fn case_count(&self) -> Option<u64> {
        core::Problem::case_count(self)
    }

    fn read(&self, file: &[u8]) -> Result<Grid> {
        Ok(core::Problem::read(self, file)?)
    }

    fn objection(&self, grid: &Grid, expected: &Output, actual: &Output) -> Result<Option<String>> {
        adapters::objection(self, grid, expected, actual)
    }

    fn shrink(&self, shrinker: &mut Shrinker<'_, Grid>) -> Diagnosis {
        adapters::diagnose(self, shrinker)
    }

    fn heaviest(&self) -> Vec<Grid> {
        core::Problem::heaviest(self)
    }
}

impl BabyShark {
    /// [`every_grid`](Self::every_grid), with the engine's error.
    pub fn exhaustive(sides: RangeInclusive<usize>) -> Result<Self> {
        Ok(Self::every_grid(sides)?)
    }
}

/// [`build_corpus`](crate::build_corpus), with the engine's error.
pub fn distil_afresh() -> Result<Vec<Stored<Grid>>> {
    Ok(crate::build_corpus()?)
}

impl Builtin {
    /// [`right_solvers`](Self::right_solvers), in English.
    pub fn right() -> impl Iterator<Item = (&'static str, &'static str)> {
        static ENGLISH: LazyLock<Vec<(&str, String)>> = LazyLock::new(|| {
            Builtin::right_solvers().map(|(name, about)| (name, about.to_string())).collect()
        });
        ENGLISH.iter().map(|(name, about)| (*name, about.as_str()))
    }
}

impl Profile {
    /// [`description`](Self::description), in English.
    pub fn about(self) -> &'static str {
        static ENGLISH: LazyLock<Vec<String>> = LazyLock::new(|| {
            Profile::ALL.iter().map(|profile| profile.description().to_string()).collect()
        });
        &ENGLISH[self as usize]
    }
}

/// A [`Divergence`](crate::Divergence), in English.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Parting {
    /// How many meals the two routes have in common.
    pub meal: usize,
    /// What the other route does there, and the rule that it breaks.
    pub rule: String,
}

impl Route {
    /// [`divergence`](Self::divergence), in English.
    pub fn parting(&self, other: &Self) -> Option<Parting> {
        self.divergence(other)
            .map(|found| Parting { meal: found.meal, rule: found.rule.to_string() })
    }
}

/// A [`GridError`], in English.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum ReadError {
    /// The text breaks a rule.
    #[error("line {line}, column {column}: {rule}")]
    Illegal {
        /// Counted from 1.
        line: usize,
        /// In characters, counted from 1.
        column: usize,
        /// What is there, and what should be.
        rule: String,
    },
    /// The file could not be read.
    #[error(transparent)]
    Io(#[from] io::Error),
}

fn in_english(error: GridError) -> ReadError {
    match error {
        GridError::Illegal { line, column, rule } => {
            ReadError::Illegal { line, column, rule: rule.to_string() }
        }
        GridError::Io(cause) => cause.into(),
    }
}

impl Grid {
    /// [`from_file`](Self::from_file), with errors in English.
    pub fn read(source: impl Read) -> Result<Self, ReadError> {
        Self::from_file(source).map_err(in_english)
    }

    /// [`from_exact_file`](Self::from_exact_file), with errors in English.
    pub fn read_strict(source: impl Read) -> Result<Self, ReadError> {
        Self::from_exact_file(source).map_err(in_english)
    }

    /// [`stream`](Self::stream), with errors in English.
    pub fn read_many(source: impl Read) -> impl Iterator<Item = Result<Self, ReadError>> {
        Self::stream(source).map(|grid| grid.map_err(in_english))
    }
}

impl FromStr for Grid {
    type Err = ReadError;

    fn from_str(text: &str) -> Result<Self, ReadError> {
        Self::from_text(text).map_err(in_english)
    }
}
