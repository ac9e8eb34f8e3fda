//! Holds a case that sharkfuzz has made up to the problem's accepted programs.
//!
//! A validator seldom checks all that a statement promises. But the judge has accepted these
//! programs, so none of its tests is like a case on which they crash or disagree.

use std::time::Duration;

use crate::reference::{ReferenceState, Wait};
use crate::{
    Case, Check, Error, Isolation, Output, Problem, Request, Result, Solver, Trial, Verdict,
};

/// Each has to be built first, so only this many sit beside the first reference.
const MOST_JURORS: usize = 4;
/// A program that fails one of the first cases does not run here as it did on the judge.
const CASES_TO_QUALIFY: u64 = 3;

impl<P: Problem> Check<'_, P> {
    /// Whether a made-up case that `solver` has failed may be held against it.
    pub(crate) fn jury_admits(
        &self,
        solver: &dyn Solver<P::Case>,
        failure: &Trial<P::Case>,
    ) -> Result<bool> {
        let Some(first) = self.oracle.reference().filter(|it| it.is_official) else {
            return Ok(true);
        };
        let case = &failure.case;
        let others = self.oracle.other_references().iter();
        let others = others.filter(|it| it.is_official && !it.is_on_trial).take(MOST_JURORS);
        let jurors = || [first].into_iter().chain(others.clone().filter(|it| self.qualifies(it)));
        if let Some(limit) = solver.time_limit()
            && failure.outcome.verdict == Verdict::TimeLimit
            && are_most_slow(&Vec::from_iter(jurors()), case, limit)?
        {
            return Ok(false);
        }
        // An index that is out of range may crash one program by luck, and not another.
        if failure.outcome.verdict == Verdict::RuntimeError
            && let Some(Ok(sanitized)) = first.runner.solver.sanitized()
            && sanitized.run(case, Request::default())?.verdict == Verdict::RuntimeError
        {
            return Ok(false);
        }
        let mut answer = failure.answer().cloned();
        for juror in jurors() {
            if !self.concurs(juror, case, &mut answer)? {
                return Ok(false);
            }
        }
        Ok(true)
    }

    /// One that finds the case too large has no opinion. The first answer is kept, for the others.
    fn concurs(
        &self,
        juror: &ReferenceState<'_, P::Case>,
        case: &P::Case,
        answer: &mut Option<Output>,
    ) -> Result<bool> {
        let agrees = juror.ask(case, Isolation::Reset, Wait::Briefly).and_then(|own| match own {
            Some(own) => self.oracle.agree(case, answer.get_or_insert_with(|| own.clone()), &own),
            None => Ok(true),
        });
        // Without a checker, two right answers may differ.
        let is_moot = |agrees| agrees || self.oracle.lacks_checker;
        match agrees {
            Err(Error::Broken(_)) => Ok(false),
            agrees => agrees.map(is_moot),
        }
    }

    fn qualifies(&self, juror: &ReferenceState<'_, P::Case>) -> bool {
        *juror.is_juror.get_or_init(|| {
            let own = (0..CASES_TO_QUALIFY.min(self.last_position()))
                .filter(|&it| !self.is_speculative(it));
            let cases: Vec<_> = own.filter_map(|it| Some(self.case_at(it).ok()??.case)).collect();
            let passes = |case| {
                let answer = &mut self.oracle.answer(case).unwrap_or_default();
                self.concurs(juror, case, answer) == Ok(true)
            };
            !cases.is_empty() && cases.iter().all(passes)
        })
    }
}

/// One slow juror may only be in a slow language.
fn are_most_slow<C: Case>(
    jurors: &[&ReferenceState<'_, C>],
    case: &C,
    limit: Duration,
) -> Result<bool> {
    let mut lead = 0;
    for juror in jurors {
        let outcome =
            juror.runner.run(case, Request { cutoff: Some(limit), ..Request::default() })?;
        lead += if outcome.verdict == Verdict::TimeLimit { 1 } else { -1 };
    }
    Ok(lead > 0)
}
