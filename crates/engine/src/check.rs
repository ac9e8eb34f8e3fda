//! The differential runner: stored cases, then generated ones, until each solver has failed.

use std::time::Duration;

use sharkfuzz_core::{self as core, Event, Findings, Oracle, Request, Suite};

use crate::adapters::{OwnProblem, OwnSolver, cancel};
use crate::corpus::Stored;
use crate::{Error, Finding, Output, Problem, Result, Solver, Trial};

/// Something that a [`Check`] tells its observer while it runs.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub enum Progress<'a> {
    /// About this many cases have been tried.
    Tried(u64),
    /// The solver with this index has failed, and its failure is being shrunk.
    Shrinking(usize),
    /// Something is amiss that is no solver's fault.
    Warning(&'a str),
}

/// A run of solvers against a reference. Without a budget it lasts as long as there are cases.
#[must_use]
pub struct Check<'a, P: Problem> {
    problem: &'a P,
    reference: &'a dyn Solver<P::Case>,
    stored: &'a [Stored<P::Case>],
    cases: u64,
    time: Duration,
    shrink_time: Duration,
    part: u64,
    parts: u64,
    observer: &'a (dyn Fn(Progress<'_>) + Sync),
}

impl<'a, P: Problem> Check<'a, P> {
    /// A check on generated cases alone, with 20 seconds to shrink each failure.
    pub fn new(problem: &'a P, reference: &'a dyn Solver<P::Case>) -> Self {
        Self {
            problem,
            reference,
            stored: &[],
            cases: u64::MAX,
            time: Duration::MAX,
            shrink_time: Duration::from_secs(20),
            part: 1,
            parts: 1,
            observer: &|_| {},
        }
    }

    /// Replays these cases first, in this order.
    pub fn stored(self, stored: &'a [Stored<P::Case>]) -> Self {
        Self { stored, ..self }
    }

    /// Stops after this many cases. Stored cases count, but all of them are replayed.
    pub fn cases(self, cases: u64) -> Self {
        Self { cases, ..self }
    }

    /// Starts no new case after this much searching, except the [heaviest](Problem::heaviest)
    /// stored ones: it is a slow solver that runs out of time, and those would show it.
    pub fn time(self, time: Duration) -> Self {
        Self { time, ..self }
    }

    /// Gives up shrinking a failure after this long.
    pub fn shrink_time(self, shrink_time: Duration) -> Self {
        Self { shrink_time, ..self }
    }

    /// Takes only part `part` of `parts`, counted from 1.
    pub fn shard(self, part: u64, parts: u64) -> Self {
        Self { part, parts, ..self }
    }

    /// Calls `observer`, from any thread, as the run goes on.
    pub fn observer(self, observer: &'a (dyn Fn(Progress<'_>) + Sync)) -> Self {
        Self { observer, ..self }
    }

    /// Searches, and returns one finding for each solver. An interrupt ends the search early. An
    /// error after a failure has been found does too, and becomes a note.
    pub fn run(&self, solvers: &[&dyn Solver<P::Case>]) -> Result<Vec<Finding<P::Case>>> {
        let solvers: Vec<_> = solvers.iter().map(|&solver| OwnSolver(solver)).collect();
        let solvers: Vec<_> = solvers.iter().map(|solver| solver as _).collect();
        self.findings(|check| check.run(&solvers))
    }

    /// Shrinks a case that is already known to fail. If it passes, the verdict says so.
    pub fn shrink(&self, solver: &dyn Solver<P::Case>, case: P::Case) -> Result<Finding<P::Case>> {
        self.findings(|check| check.shrink(&OwnSolver(solver), case))?
            .pop()
            .ok_or(Error::Interrupted)
    }

    /// The reference's answer.
    pub fn answer(&self, case: &P::Case) -> Result<Output> {
        Ok(self.with_oracle(|oracle| oracle.require_answer(case))?)
    }

    /// Runs one case in a fresh process, against its stored answer if it has one.
    pub fn judge(
        &self,
        solver: &dyn Solver<P::Case>,
        stored: &Stored<P::Case>,
    ) -> Result<Trial<P::Case>> {
        let Stored { name, case, answer, .. } = stored;
        let trial = self.with_oracle(|oracle| {
            let answer = answer.clone().map_or_else(|| oracle.require_answer(case), Ok)?;
            let outcome = core::Solver::run(&OwnSolver(solver), case, Request::FRESH)?;
            oracle.judge(case.clone(), Some(answer), outcome)
        });
        Ok(trial.map_err(|error| error.at(name))?)
    }

    fn with_oracle<T>(&self, work: impl FnOnce(&Oracle<'_, OwnProblem<'_, P>>) -> T) -> T {
        work(&Oracle::new(&OwnProblem::new(self.problem), Some(&OwnSolver(self.reference))))
    }

    fn findings(
        &self,
        run: impl FnOnce(&core::Check<'_, OwnProblem<'_, P>>) -> Findings<P::Case>,
    ) -> Result<Vec<Finding<P::Case>>> {
        let suite = Suite::of(self.stored.iter().cloned());
        let observer = |event: Event<'_, P::Case>| match event {
            Event::Tried(cases) => (self.observer)(Progress::Tried(cases)),
            Event::Shrinking(index) => (self.observer)(Progress::Shrinking(index)),
            Event::Warning(warning) => (self.observer)(Progress::Warning(&warning.to_string())),
            Event::Shrunk(..) => {}
        };
        let Findings { each, error } = self.with_oracle(|oracle| {
            let check = core::Check::new(oracle, cancel()).stored(&suite).observer(&observer);
            let check = check.cases(self.cases).time(self.time).shrink_time(self.shrink_time);
            run(&check.shard(self.part, self.parts))
        });
        let mut findings: Vec<_> = each.into_iter().map(Finding::from).collect();
        match error {
            Some(error) if findings.iter().all(|finding| finding.counterexample.is_none()) => {
                return Err(error.into());
            }
            Some(error) => {
                findings.iter_mut().for_each(|finding| finding.notes.push(error.to_string()))
            }
            None => {}
        }
        Ok(findings)
    }
}
