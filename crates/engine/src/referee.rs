//! Judges single runs, and tells a real failure from an accident.

use std::time::{Duration, Instant};

use crate::{Error, Mode, Outcome, Output, Problem, Result, Solver, Trial, Verdict};

/// A failure must repeat this often to be kept, or as often as fits in `REPEAT_TIME`.
const REPEATS: usize = 12;
const REPEAT_TIME: Duration = Duration::from_millis(120);

pub(crate) struct Referee<'a, P: Problem> {
    pub problem: &'a P,
    pub reference: &'a dyn Solver<P::Case>,
}

/// What became of a failure when it was run again in a fresh process.
pub(crate) enum Recheck<C> {
    Confirmed(Trial<C>),
    Flaky(Trial<C>),
    /// Load on the machine or the fast path was to blame.
    Dismissed,
}

impl<P: Problem> Referee<'_, P> {
    pub(crate) fn expected(&self, case: &P::Case, mode: Mode) -> Result<Output> {
        let outcome = self.reference.solve(case, mode)?;
        match outcome.verdict {
            Verdict::Accepted => Ok(outcome.output),
            verdict if mode == Mode::Fast && verdict != Verdict::TimeLimit => {
                let output = self.expected(case, Mode::Fresh)?;
                self.reference.leave_fast_path();
                Ok(output)
            }
            _ => Err(Error::Broken(format!("the reference failed: {}", outcome.complaint()))),
        }
    }

    pub(crate) fn outcome(
        &self,
        solver: &dyn Solver<P::Case>,
        case: &P::Case,
        expected: &Output,
        mode: Mode,
    ) -> Result<Outcome> {
        let mut outcome = solver.solve(case, mode)?;
        if outcome.verdict == Verdict::Accepted
            && let Some(objection) = self.problem.objection(case, expected, &outcome.output)?
        {
            outcome.verdict = Verdict::WrongAnswer;
            outcome.detail = objection;
        }
        Ok(outcome)
    }

    pub(crate) fn trial(
        &self,
        solver: &dyn Solver<P::Case>,
        case: P::Case,
        mode: Mode,
    ) -> Result<Trial<P::Case>> {
        let fresh = matches!(mode, Mode::Fresh | Mode::Patient);
        let expected = self.expected(&case, if fresh { Mode::Fresh } else { Mode::Fast })?;
        let outcome = self.outcome(solver, &case, &expected, mode)?;
        Ok(Trial { case, expected, outcome })
    }

    /// Runs a failure again. Call it while nothing else runs, so that a time-out is the solver's.
    pub(crate) fn recheck(
        &self,
        solver: &dyn Solver<P::Case>,
        suspect: Trial<P::Case>,
        mode: Mode,
    ) -> Result<Recheck<P::Case>> {
        let fresh = self.trial(solver, suspect.case.clone(), mode)?;
        if self.problem.objection(&fresh.case, &fresh.expected, &suspect.expected)?.is_some() {
            if self.reference.leave_fast_path() {
                return self.recheck(solver, Trial { expected: fresh.expected, ..suspect }, mode);
            }
            let why = match fresh.expected.text() == suspect.expected.text() {
                true => "the checker rejects the reference's own answer",
                false => "the reference gave two different answers to the same input",
            };
            return Err(Error::Broken(why.into()));
        }
        let seen = suspect.outcome.verdict;
        if !fresh.passed() {
            // Shrinking on a fast path that passes this case would get nowhere, and call that proof.
            let fast = match seen.is_measured() {
                true => seen,
                false => self.outcome(solver, &fresh.case, &fresh.expected, Mode::Fast)?.verdict,
            };
            if fresh.outcome.verdict != fast {
                solver.leave_fast_path();
            }
            return Ok(Recheck::Confirmed(fresh));
        }
        let objection =
            || self.problem.objection(&fresh.case, &fresh.expected, &suspect.outcome.output);
        if seen == Verdict::WrongAnswer && objection()?.is_none() {
            return Ok(Recheck::Dismissed);
        }
        let again = self.outcome(solver, &fresh.case, &fresh.expected, Mode::Fast)?;
        let fast_path_differs = again.verdict != Verdict::Accepted && solver.leave_fast_path();
        if fast_path_differs || seen.is_measured() {
            return Ok(Recheck::Dismissed);
        }
        Ok(Recheck::Flaky(suspect))
    }

    /// The trial from a fresh process, if it ends with the same verdict every time.
    pub(crate) fn confirm(
        &self,
        solver: &dyn Solver<P::Case>,
        failure: &Trial<P::Case>,
    ) -> Result<Option<Trial<P::Case>>> {
        let fresh = self.trial(solver, failure.case.clone(), Mode::Fresh)?;
        match fresh.outcome.verdict == failure.outcome.verdict {
            true => self.repeat(solver, fresh),
            false => Ok(None),
        }
    }

    /// Gives back a trial from a fresh process, if further runs end with the same verdict.
    pub(crate) fn repeat(
        &self,
        solver: &dyn Solver<P::Case>,
        fresh: Trial<P::Case>,
    ) -> Result<Option<Trial<P::Case>>> {
        let (verdict, began) = (fresh.outcome.verdict, Instant::now());
        for run in 1..REPEATS {
            let spent = fresh.outcome.time + began.elapsed();
            if verdict.is_measured() || (run >= 3 && spent > REPEAT_TIME) {
                break;
            }
            // Where a fresh process is dear, the fast path shows chance failures just as well.
            let mode = if spent < REPEAT_TIME / 3 { Mode::Fresh } else { Mode::Fast };
            if self.outcome(solver, &fresh.case, &fresh.expected, mode)?.verdict != verdict {
                return Ok(None);
            }
        }
        Ok(Some(fresh))
    }
}
