//! Checks a Rust function of the user's.

use std::panic::{AssertUnwindSafe, catch_unwind};

use sharkfuzz_engine::{Check, Counterexample, Mode, Outcome, Output, Result, Solver, Verdict};

use crate::{BabyShark, Builtin, Generator, Grid};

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
