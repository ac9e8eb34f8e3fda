//! Holds a case that sharkfuzz has made up to the problem's accepted programs.
//!
//! A validator seldom checks all that a statement promises. But the judge has accepted these
//! programs, so none of its tests is like a case on which they crash or disagree.

use std::time::Duration;

use crate::reference::{ReferenceState, Wait};
use crate::search::SolverState;
use crate::{
    Case, Check, Error, Isolation, Output, Problem, Request, Result, Solver, Trial, Verdict,
};

/// Each has to be built first, so only this many sit beside the first reference.
const MOST_JURORS: usize = 4;
/// A program that cannot pass the first cases does not run here as it did on the judge.
const CASES_TO_QUALIFY: u64 = 6;
/// A juror is timed for up to this many time limits.
const LIMITS_FOR_JUROR: u32 = 3;
/// A solution is not too slow if it takes at most this many times as long as some juror.
const SLOWER_THAN_JUROR: u32 = 2;
/// The same where most jurors break the limit, which is then too tight for this case.
const SLOWER_THAN_JURY: u32 = 5;

/// What the jury makes of a failure. Only the first counts against a solution.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Decision {
    /// They all handle the case, and agree.
    Admitted,
    /// Most give the solution's answer, and the first reference does not.
    ForSolution,
    /// They are divided, or slow as well. The case is likely to break a promise.
    Divided,
    /// Most agree against the solution. Either the case breaks a promise, or a juror has a bug.
    AgainstSolution,
}

/// What one juror did on a case.
enum Vote {
    Answer(Output),
    Crash,
    /// The case is too large for it.
    Abstention,
}

impl<P: Problem> Check<'_, P> {
    /// Whether a made-up case may be held against the solver that failed it. If not, that is noted.
    pub(crate) fn jury_admits(
        &self,
        state: &SolverState<'_, P::Case>,
        failure: &Trial<P::Case>,
    ) -> Result<bool> {
        let decision = self.ask_jury(state.runner.solver, failure)?;
        if decision != Decision::Admitted {
            state.excuse(decision, &failure.case);
        }
        Ok(decision == Decision::Admitted)
    }

    pub(crate) fn ask_jury(
        &self,
        solver: &dyn Solver<P::Case>,
        failure: &Trial<P::Case>,
    ) -> Result<Decision> {
        let Some(first) = self.oracle.reference().filter(|it| it.is_official) else {
            return Ok(Decision::Admitted);
        };
        let others = self.oracle.other_references().iter().filter(|it| it.is_official);
        let (on_trial, others): (Vec<_>, Vec<_>) = others.partition(|it| it.is_on_trial);
        let others = others.into_iter().take(MOST_JURORS).chain(on_trial);
        let jurors =
            Vec::from_iter([first].into_iter().chain(others.filter(|it| self.qualifies(it))));
        let is_excused = match failure.outcome.verdict {
            Verdict::TimeLimit => self.are_slow_too(&jurors, solver, &failure.case)?,
            // An index that is out of range may crash one program by luck, and not another.
            Verdict::RuntimeError if let Some(Ok(twin)) = first.runner.solver.sanitized() => {
                twin.run(&failure.case, Request::default())?.verdict == Verdict::RuntimeError
            }
            _ => false,
        };
        if is_excused {
            return Ok(Decision::Divided);
        }
        let votes = jurors.iter().map(|juror| vote(juror, &failure.case));
        let votes = votes.collect::<Result<Vec<_>>>()?;
        // A program that is on trial can spare a solution the blame, but cannot earn it a pass.
        let impartial = jurors.iter().filter(|it| !it.is_on_trial).count();
        Ok(match self.count_votes(&votes[..impartial], failure)? {
            Decision::Admitted
                if impartial < votes.len()
                    && self.count_votes(&votes, failure)? != Decision::Admitted =>
            {
                Decision::AgainstSolution
            }
            decision => decision,
        })
    }

    fn count_votes(&self, votes: &[Vote], failure: &Trial<P::Case>) -> Result<Decision> {
        let (mut answers, mut voters) = (Vec::new(), 0);
        for vote in votes {
            voters += usize::from(!matches!(vote, Vote::Abstention));
            answers.extend(if let Vote::Answer(answer) = vote { Some(answer) } else { None });
        }
        let mut most_alike = 0;
        for answer in &answers {
            most_alike = most_alike.max(self.count_alike(&failure.case, answer, &answers)?);
            if most_alike == voters {
                break;
            }
        }
        let is_most = |count: usize| 2 * count > voters;
        let output = &failure.outcome.output;
        Ok(if most_alike == voters {
            Decision::Admitted
        } else if failure.ruling.is_rejected()
            && is_most(self.count_alike(&failure.case, output, &answers)?)
        {
            Decision::ForSolution
        } else if is_most(most_alike) {
            Decision::AgainstSolution
        } else {
            Decision::Divided
        })
    }

    /// How many of the answers would make this output right. A checker that breaks down accepts nothing.
    fn count_alike(&self, case: &P::Case, output: &Output, answers: &[&Output]) -> Result<usize> {
        let mut count = 0;
        for answer in answers {
            count += match self.oracle.agree(case, answer, output) {
                Err(Error::Broken(_)) => 0,
                // Without a checker, two right answers may differ.
                agrees => usize::from(agrees? || self.oracle.lacks_checker()),
            };
        }
        Ok(count)
    }

    /// One slow juror may only be in a slow language, so it excuses only those that are about as fast.
    fn are_slow_too(
        &self,
        jurors: &[&ReferenceState<'_, P::Case>],
        solver: &dyn Solver<P::Case>,
        case: &P::Case,
    ) -> Result<bool> {
        let Some(limit) = solver.time_limit() else { return Ok(false) };
        let within = |cutoff| Request { cutoff: Some(cutoff), ..Request::default() };
        let (mut slow, mut stopped, mut slowest) = (0, 0, Duration::ZERO);
        for juror in jurors {
            let outcome = juror.runner.run(case, within(limit * LIMITS_FOR_JUROR))?;
            slow += usize::from(outcome.cut_short || outcome.time > limit);
            stopped += usize::from(outcome.cut_short);
            slowest = slowest.max(if outcome.cut_short { Duration::ZERO } else { outcome.time });
        }
        let are_most = |count: usize| 2 * count > jurors.len();
        let fair = slowest * if are_most(slow) { SLOWER_THAN_JURY } else { SLOWER_THAN_JUROR };
        Ok(are_most(stopped) || fair > limit && !solver.run(case, within(fair))?.cut_short)
    }

    /// It must pass all the problem's own among the first cases, and at least one.
    fn qualifies(&self, juror: &ReferenceState<'_, P::Case>) -> bool {
        *juror.is_juror.get_or_init(|| {
            let mut has_passed = false;
            for position in 0..CASES_TO_QUALIFY.min(self.last_position()) {
                let Ok(Some(loaded)) = self.case_at(position) else { continue };
                let Ok(Some(answer)) = self.oracle.answer(&loaded.case) else { continue };
                let passes = matches!(vote(juror, &loaded.case), Ok(Vote::Answer(own))
                    if self.count_alike(&loaded.case, &own, &[&answer]) == Ok(1));
                if !passes && !self.is_speculative(position) {
                    return false;
                }
                has_passed |= passes;
            }
            has_passed
        })
    }
}

fn vote<C: Case>(juror: &ReferenceState<'_, C>, case: &C) -> Result<Vote> {
    match juror.ask(case, Isolation::Reset, Wait::Briefly) {
        Err(Error::Broken(_)) => Ok(Vote::Crash),
        answer => Ok(answer?.map_or(Vote::Abstention, Vote::Answer)),
    }
}
