//! The differential runner: stored cases, then generated ones, until each solver has failed.

use std::ops::Range;
use std::time::{Duration, Instant};

use crate::corpus::Stored;
use crate::entrant::Entrant;
use crate::inquest::Inquest;
use crate::ordered::{Sweep, first_hit};
use crate::referee::{Recheck, Referee};
use crate::{Case, Error, Finding, Mode, Outcome, Output, Problem, Result, Solver, Trial, Verdict};

/// In bytes.
const TINY: usize = 40;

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
    referee: Referee<'a, P>,
    stored: &'a [Stored<P::Case>],
    cases: u64,
    time: Option<Duration>,
    shrink_time: Duration,
    /// This run takes every `stride`th position, from `offset`.
    offset: u64,
    stride: u64,
    observer: &'a (dyn Fn(Progress<'_>) + Sync),
}

impl<'a, P: Problem> Check<'a, P> {
    /// A check on generated cases alone, with 20 seconds to shrink each failure.
    pub fn new(problem: &'a P, reference: &'a dyn Solver<P::Case>) -> Self {
        Self {
            referee: Referee { problem, reference },
            stored: &[],
            cases: u64::MAX,
            time: None,
            shrink_time: Duration::from_secs(20),
            offset: 0,
            stride: 1,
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
        Self { time: Some(time), ..self }
    }

    /// Gives up shrinking a failure after this long.
    pub fn shrink_time(self, shrink_time: Duration) -> Self {
        Self { shrink_time, ..self }
    }

    /// Takes only part `part` of `parts`, counted from 1.
    pub fn shard(self, part: u64, parts: u64) -> Self {
        Self { offset: part.saturating_sub(1), stride: parts.max(1), ..self }
    }

    /// Calls `observer`, from any thread, as the run goes on.
    pub fn observer(self, observer: &'a (dyn Fn(Progress<'_>) + Sync)) -> Self {
        Self { observer, ..self }
    }

    /// Searches, and returns one finding for each solver. An interrupt ends the search early.
    pub fn run(&self, solvers: &[&dyn Solver<P::Case>]) -> Result<Vec<Finding<P::Case>>> {
        let mut entrants: Vec<_> = solvers.iter().map(|&solver| Entrant::new(solver)).collect();
        let reached = self.search(&mut entrants, 0..self.steps(), self.time)?;
        for step in self.heaviest_stored(reached) {
            self.search(&mut entrants, step..step + 1, None)?;
        }
        let conclude = |(index, entrant): (usize, Entrant<'_, P::Case>)| {
            let slowest = entrant.slowest();
            let mut finding = match entrant.failure {
                Some((step, failure)) => {
                    (self.observer)(Progress::Shrinking(index));
                    let position = self.position(step);
                    let inquest = self.inquest(entrant.solver, position, self.origin(position));
                    Finding { cases: entrant.cases, ..inquest.conclude(failure)? }
                }
                None => self.pass(entrant.cases),
            };
            if let Some((step, verdict)) = entrant.unconfirmed {
                let origin = self.origin(self.position(step));
                finding.notes.push(format!("It got {verdict} on {origin}, but the run was interrupted before that was confirmed."));
            }
            Ok(Finding { slowest, ..finding })
        };
        entrants.into_iter().enumerate().map(conclude).collect()
    }

    /// Shrinks a case that is already known to fail. If it passes, the verdict says so.
    pub fn shrink(&self, solver: &dyn Solver<P::Case>, case: P::Case) -> Result<Finding<P::Case>> {
        let trial = self.referee.trial(solver, case, Mode::Patient)?;
        if trial.passed() {
            return Ok(Finding { slowest: Some((trial.case, trial.outcome.time)), ..self.pass(1) });
        }
        (self.observer)(Progress::Shrinking(0));
        self.inquest(solver, 0, "the given input".into()).conclude(Recheck::Confirmed(trial))
    }

    /// The reference's answer.
    pub fn answer(&self, case: &P::Case) -> Result<Output> {
        self.referee.expected(case, Mode::Fast)
    }

    /// Runs one case in a fresh process, against its stored answer if it has one.
    pub fn judge(
        &self,
        solver: &dyn Solver<P::Case>,
        stored: &Stored<P::Case>,
    ) -> Result<Trial<P::Case>> {
        let judge = || {
            let expected = match &stored.answer {
                Some(answer) => answer.clone(),
                None => self.answer(&stored.case)?,
            };
            let outcome = self.referee.outcome(solver, &stored.case, &expected, Mode::Fresh)?;
            Ok(Trial { case: stored.case.clone(), expected, outcome })
        };
        judge().map_err(|error: Error| error.at(&stored.name))
    }

    /// Returns the first step that was not taken.
    fn search(
        &self,
        entrants: &mut [Entrant<'_, P::Case>],
        steps: Range<u64>,
        time: Option<Duration>,
    ) -> Result<u64> {
        let mut deadline = time.and_then(|time| Instant::now().checked_add(time));
        let mut next = steps.start;
        while entrants.iter().any(|entrant| entrant.failure.is_none()) {
            let sweep = first_hit(next..steps.end, deadline, |step| {
                self.suspects(step, entrants)
                    .map(|all| (!all.is_empty()).then_some(all))
                    .transpose()
            });
            let reached = match sweep {
                Sweep::Clear(end) => end,
                Sweep::Hit(step, _) => step + 1,
            };
            for entrant in entrants.iter_mut().filter(|entrant| entrant.failure.is_none()) {
                entrant.cases += reached - next;
            }
            next = reached;
            let Sweep::Hit(step, suspects) = sweep else { break };
            let paused = Instant::now();
            let rechecked = suspects.and_then(|suspects| {
                suspects.into_iter().try_for_each(|(index, suspect)| {
                    self.confirm(step, &mut entrants[index], suspect)
                })
            });
            match rechecked {
                Err(Error::Interrupted) => {
                    let passing = entrants.iter_mut().filter(|entrant| entrant.failure.is_none());
                    passing.for_each(|entrant| entrant.cases -= 1);
                    break;
                }
                other => other.map_err(|error| error.at(self.origin(self.position(step))))?,
            }
            deadline = deadline.and_then(|deadline| deadline.checked_add(paused.elapsed()));
        }
        Ok(next)
    }

    fn confirm(
        &self,
        step: u64,
        entrant: &mut Entrant<'_, P::Case>,
        suspect: Trial<P::Case>,
    ) -> Result<()> {
        // To time out on a tiny first case is to be stuck, not slow: spare the wait.
        let is_stuck = step == 0 && suspect.case.text().len() <= TINY;
        let mode = if is_stuck { Mode::Fresh } else { Mode::Patient };
        entrant.unconfirmed = Some((step, suspect.outcome.verdict));
        let recheck = self.referee.recheck(entrant.solver, suspect, mode)?;
        entrant.unconfirmed = None;
        if !matches!(recheck, Recheck::Dismissed) {
            entrant.failure = Some((step, recheck));
        }
        Ok(())
    }

    /// The steps from `first` on that hold one of the problem's heaviest cases.
    fn heaviest_stored(&self, first: u64) -> impl Iterator<Item = u64> {
        let heaviest = self.referee.problem.heaviest();
        (first..self.steps())
            .map_while(|step| Some((step, self.stored.get(self.position(step) as usize)?)))
            .filter_map(move |(step, stored)| heaviest.contains(&stored.case).then_some(step))
    }

    /// The entrants that fail the case at `step`, by index.
    fn suspects(
        &self,
        step: u64,
        entrants: &[Entrant<'_, P::Case>],
    ) -> Result<Vec<(usize, Trial<P::Case>)>> {
        let position = self.position(step);
        let stored = self.stored.get(position as usize);
        let case = match stored {
            Some(stored) => stored.case.clone(),
            None => self.referee.problem.generate(position - self.stored.len() as u64)?,
        };
        let expected = self.referee.expected(&case, Mode::Fast)?;
        let rival =
            stored.map(|stored| self.rival_answer(stored, &expected)).transpose()?.flatten();
        // A fast path could also hide a failure, so now and then a case gets a fresh process.
        let mode =
            if position >= 16 && position.is_power_of_two() { Mode::Fresh } else { Mode::Fast };
        let mut suspects = Vec::new();
        for (index, entrant) in entrants.iter().enumerate().filter(|(_, e)| e.failure.is_none()) {
            let outcome = self.referee.outcome(entrant.solver, &case, &expected, mode)?;
            if outcome.verdict == Verdict::Accepted || self.gives(&case, rival, &outcome)? {
                entrant.record(&case, outcome.time);
            } else {
                let trial = Trial { case: case.clone(), expected: expected.clone(), outcome };
                suspects.push((index, trial));
            }
        }
        (self.observer)(Progress::Tried(step + 1));
        Ok(suspects)
    }

    /// The stored answer, if the reference contradicts it. Then no solver is blamed for either.
    fn rival_answer<'s>(
        &self,
        stored: &'s Stored<P::Case>,
        expected: &Output,
    ) -> Result<Option<&'s Output>> {
        let Some(answer) = &stored.answer else { return Ok(None) };
        if self.referee.problem.objection(&stored.case, answer, expected)?.is_none() {
            return Ok(None);
        }
        (self.observer)(Progress::Warning(&format!(
            "the reference disagrees with the stored answer of {}; either answer is accepted",
            stored.name
        )));
        Ok(Some(answer))
    }

    fn gives(&self, case: &P::Case, answer: Option<&Output>, outcome: &Outcome) -> Result<bool> {
        let Some(answer) = answer.filter(|_| outcome.verdict == Verdict::WrongAnswer) else {
            return Ok(false);
        };
        Ok(self.referee.problem.objection(case, answer, &outcome.output)?.is_none())
    }

    fn pass(&self, cases: u64) -> Finding<P::Case> {
        let mut notes = Vec::new();
        if self.position(cases) < self.stored.len() as u64 {
            notes.push("The run ended before every stored case had been replayed.".to_owned());
        }
        Finding { verdict: Verdict::Accepted, cases, slowest: None, counterexample: None, notes }
    }

    fn inquest<'s>(
        &'s self,
        solver: &'s dyn Solver<P::Case>,
        position: u64,
        origin: String,
    ) -> Inquest<'s, P> {
        Inquest { referee: &self.referee, solver, budget: self.shrink_time, position, origin }
    }

    /// How many cases fall to this shard.
    fn steps(&self) -> u64 {
        let stored = self.stored.len() as u64;
        let there_are =
            stored.saturating_add(self.referee.problem.case_count().unwrap_or(u64::MAX));
        self.cases.clamp(stored, there_are).saturating_sub(self.offset).div_ceil(self.stride)
    }

    fn position(&self, step: u64) -> u64 {
        step.saturating_mul(self.stride).saturating_add(self.offset)
    }

    fn origin(&self, position: u64) -> String {
        match self.stored.get(position as usize) {
            Some(stored) => format!("stored case {}", stored.name),
            None => self.referee.problem.origin(position - self.stored.len() as u64),
        }
    }
}
