//! From a confirmed failure to a finding: shrink it, and confirm it again.

use std::time::Duration;

use crate::compare::note_on_debug_output;
use crate::referee::{Recheck, Referee};
use crate::{
    Counterexample, Diagnosis, Error, Finding, Minimal, Mode, Problem, Result, Shrinker, Solver,
    Trial, Verdict,
};

/// Shrinking a hang may take this many time limits, or `LEAST_HANG_BUDGET` if that is more.
const HANG_BUDGET_IN_LIMITS: u32 = 2;
const LEAST_HANG_BUDGET: Duration = Duration::from_secs(2);

pub(crate) struct Inquest<'a, P: Problem> {
    pub referee: &'a Referee<'a, P>,
    pub solver: &'a dyn Solver<P::Case>,
    pub budget: Duration,
    pub position: u64,
    pub origin: String,
}

/// The trial to show and what is known of it. `None` is a failure that does not repeat.
type Conclusion<C> = Option<(Trial<C>, Diagnosis)>;

impl<P: Problem> Inquest<'_, P> {
    pub(crate) fn conclude(self, failure: Recheck<P::Case>) -> Result<Finding<P::Case>> {
        let (original, conclusion) = match failure {
            Recheck::Confirmed(trial) => {
                let slow = trial.outcome.verdict == Verdict::TimeLimit && !trial.outcome.cut_short;
                let conclusion =
                    if slow { Some(self.slowest(&trial)) } else { self.shrink(&trial)? };
                (trial, conclusion)
            }
            Recheck::Flaky(trial) => (trial, None),
            Recheck::Dismissed => unreachable!("a dismissed failure is never recorded"),
        };
        let verdict =
            conclusion.as_ref().map_or(Verdict::Flaky, |(trial, _)| trial.outcome.verdict);
        let (shrunk, diagnosis) = conclusion.unwrap_or_else(|| {
            let note = "The same input does not always fail. Look for uninitialised memory, \
                        an index out of bounds, hash order, random numbers or threads.";
            (original.clone(), unshrunk(note))
        });
        let Diagnosis { minimal, causes, mut notes } = diagnosis;
        if verdict == Verdict::WrongAnswer
            && let Some(note) = note_on_debug_output(&shrunk)
        {
            notes.insert(0, note.into());
        }
        let Self { position, origin, .. } = self;
        let counterexample = Counterexample { position, origin, original, shrunk, minimal, causes };
        Ok(Finding {
            verdict,
            cases: 1,
            slowest: None,
            counterexample: Some(counterexample),
            notes,
        })
    }

    fn shrink(&self, original: &Trial<P::Case>) -> Result<Conclusion<P::Case>> {
        let verdict = original.outcome.verdict;
        let (shrunk, diagnosis) = self.run_passes(original);
        // The original has come from a fresh process already.
        let confirmed = match shrunk.case == original.case {
            true => self.referee.repeat(self.solver, original.clone()),
            false => self.referee.confirm(self.solver, &shrunk),
        };
        match confirmed {
            Ok(Some(confirmed)) => return Ok(Some((confirmed, diagnosis))),
            Err(Error::Interrupted) => return Ok(Some((shrunk, diagnosis))),
            Err(error) => return Err(error.at("on the shrunk input")),
            Ok(None) => {}
        }
        if !verdict.is_measured() {
            if shrunk.case == original.case
                || self.referee.confirm(self.solver, original)?.is_none()
            {
                return Ok(None);
            }
            if self.solver.leave_fast_path() {
                return self.shrink(original);
            }
        }
        let note = match verdict.is_measured() {
            true => "The smaller inputs that were tried stay within the limit.",
            false => "Smaller inputs did not fail reliably, so this one is shown as it was found.",
        };
        Ok(Some((original.clone(), unshrunk(note))))
    }

    fn run_passes(&self, original: &Trial<P::Case>) -> (Trial<P::Case>, Diagnosis) {
        let (mode, budget) = match (original.outcome.verdict, self.solver.time_limit()) {
            (Verdict::TimeLimit, Some(limit)) => {
                let for_a_hang = limit.saturating_mul(HANG_BUDGET_IN_LIMITS).max(LEAST_HANG_BUDGET);
                (Mode::Hasty, self.budget.min(for_a_hang))
            }
            _ => (Mode::Fast, self.budget),
        };
        let problem = self.referee.problem;
        let try_case = |case: P::Case| match problem.admits(&case)? {
            true => self.referee.trial(self.solver, case, mode).map(Some),
            false => Ok(None),
        };
        let mut shrinker = Shrinker::new(&try_case, original.clone(), budget, self.solver.cost());
        let diagnosis = problem.shrink(&mut shrinker);
        shrinker.finish(diagnosis)
    }

    /// Shrinking a slow run would only make it faster, so look for the slowest one instead.
    fn slowest(&self, original: &Trial<P::Case>) -> (Trial<P::Case>, Diagnosis) {
        let others =
            self.referee.problem.heaviest().into_iter().filter(|case| *case != original.case);
        let slowest = others
            .map_while(|case| self.referee.trial(self.solver, case, Mode::Patient).ok())
            .filter(|trial| trial.outcome.verdict == Verdict::TimeLimit && !trial.outcome.cut_short)
            .fold(original.clone(), |a, b| if b.outcome.time > a.outcome.time { b } else { a });
        let note = format!(
            "The program is slow, not stuck: it ends after {:.2} s on this input, the slowest of \
             those it finished.",
            slowest.outcome.time.as_secs_f64()
        );
        (slowest, unshrunk(&note))
    }
}

fn unshrunk(note: &str) -> Diagnosis {
    Diagnosis { minimal: Minimal::Stopped, causes: Vec::new(), notes: vec![note.to_owned()] }
}
