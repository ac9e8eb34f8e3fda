//! Tells a real failure from an accident of load, of a shared process or of chance.
//!
//! Call it while nothing else runs. `docs/design.md` gives the rules and their reasons.

use std::collections::BTreeSet;
use std::time::Duration;

use sharkfuzz_messages::say;

use crate::clock::Clock;
use crate::reference::Wait;
use crate::runner::Runner;
use crate::shrink::Shrunk;
use crate::{Error, Isolation, Oracle, Output, Problem, Request, Result, Trial, Verdict};

/// A run is repeated this often, or as often as fits in `REPEAT_TIME`, but at least `LEAST_RUNS`.
const MOST_RUNS: usize = 12;
const LEAST_RUNS: usize = 3;
const REPEAT_TIME: Duration = Duration::from_millis(120);
/// A program that ends within this many time limits is slow, and not stuck.
pub(crate) const LIMITS_TO_FINISH: u32 = 3;

/// A run that failed, and may or may not fail again.
#[derive(Clone)]
pub(crate) struct Suspect<C> {
    pub trial: Trial<C>,
    pub variant: u32,
    /// The other solver whose output stands in for an answer.
    pub peer: Option<usize>,
    /// Whether the answer came from a file, so that there is no use in asking the reference again.
    pub has_stored_answer: bool,
}

impl<C> Suspect<C> {
    /// A run under the first variant, against the oracle's own answer.
    pub(crate) fn of(trial: Trial<C>) -> Self {
        Self { trial, variant: 0, peer: None, has_stored_answer: false }
    }
}

pub(crate) struct Failure<C> {
    pub suspect: Suspect<C>,
    pub is_flaky: bool,
    /// If only the sanitizers show it: the lines whose overflows do no harm.
    pub sanitized: Option<BTreeSet<usize>>,
    /// If only a wide copy of the solver speaks against it: the case as it was shrunk against that.
    pub disputed: Option<Box<Shrunk<C>>>,
}

impl<C> Failure<C> {
    pub(crate) fn steady(suspect: Suspect<C>) -> Self {
        Self { suspect, is_flaky: false, sanitized: None, disputed: None }
    }

    /// The verdict to report for this failure, or for a smaller one like it.
    pub(crate) fn verdict(&self, trial: &Trial<C>) -> Verdict {
        match trial.outcome.verdict {
            _ if self.is_flaky => Verdict::Flaky,
            Verdict::WrongAnswer if self.suspect.peer.is_some() || self.disputed.is_some() => {
                Verdict::Disagreement
            }
            verdict => verdict,
        }
    }
}

/// Runs one solver again.
pub(crate) struct Confirmer<'a, P: Problem> {
    pub oracle: &'a Oracle<'a, P>,
    pub runner: &'a Runner<'a, P::Case>,
    pub clock: &'a Clock,
    pub variant: u32,
}

impl<P: Problem> Confirmer<'_, P> {
    /// `None` if the solver is not to blame.
    pub(crate) fn confirm(&self, suspect: Suspect<P::Case>) -> Result<Option<Failure<P::Case>>> {
        self.confirm_within(suspect, LIMITS_TO_FINISH)
    }

    /// The same, but a slow run gets this many time limits.
    pub(crate) fn confirm_within(
        &self,
        suspect: Suspect<P::Case>,
        limits: u32,
    ) -> Result<Option<Failure<P::Case>>> {
        let seen = &suspect.trial;
        let answer = match suspect.has_stored_answer {
            true => seen.answer().cloned(),
            false => self.confirmed_answer(seen)?,
        };
        let fresh = self.run_within(seen.case.clone(), answer, limits)?;
        if !fresh.passed() {
            self.isolate_until_it_fails(&fresh, seen)?;
            return Ok(Some(Failure::steady(Suspect { trial: fresh, ..suspect })));
        }
        let is_flaky = self.is_flaky(seen, &fresh)?;
        Ok(is_flaky.then_some(Failure { is_flaky, ..Failure::steady(suspect) }))
    }

    /// A trial from a fresh process, with time to show whether it is slow or stuck.
    pub(crate) fn run_past_limit(
        &self,
        case: P::Case,
        answer: Option<Output>,
    ) -> Result<Trial<P::Case>> {
        self.run_within(case, answer, LIMITS_TO_FINISH)
    }

    fn run_within(
        &self,
        case: P::Case,
        answer: Option<Output>,
        limits: u32,
    ) -> Result<Trial<P::Case>> {
        let limit =
            self.runner.solver.time_limit().filter(|_| !self.oracle.problem().is_trivial(&case));
        let cutoff = limit.map(|limit| limit.saturating_mul(limits));
        let outcome =
            self.runner.run(&case, Request { cutoff, ..self.request(Isolation::Fresh) })?;
        self.oracle.judge(case, answer, outcome)
    }

    /// The trial of a smaller failure from a fresh process, if it has the same verdict every time.
    pub(crate) fn confirm_smaller(
        &self,
        failure: &Trial<P::Case>,
    ) -> Result<Option<Trial<P::Case>>> {
        let answer = self.confirmed_answer(failure)?;
        let outcome = self.runner.run(&failure.case, self.request(Isolation::Fresh))?;
        let fresh = self.oracle.judge(failure.case.clone(), answer, outcome)?;
        let holds = fresh.outcome.verdict == failure.outcome.verdict && self.repeats(&fresh)?;
        Ok(holds.then_some(fresh))
    }

    /// Whether further runs end as this one from a fresh process did.
    pub(crate) fn repeats(&self, fresh: &Trial<P::Case>) -> Result<bool> {
        // Where a fresh process is dear, a copied one shows chance failures just as well.
        let isolation =
            |spent| if spent < REPEAT_TIME / 3 { Isolation::Fresh } else { Isolation::Copied };
        let verdict = fresh.outcome.verdict;
        Ok(verdict.is_measured() || self.always(fresh, isolation, |again| again == verdict)?)
    }

    /// The same case against the same answer.
    pub(crate) fn rerun(
        &self,
        trial: &Trial<P::Case>,
        isolation: Isolation,
    ) -> Result<Trial<P::Case>> {
        let outcome = self.runner.run(&trial.case, self.request(isolation))?;
        self.oracle.judge(trial.case.clone(), trial.answer().cloned(), outcome)
    }

    pub(crate) fn request(&self, isolation: Isolation) -> Request {
        Request { isolation, cutoff: None, variant: self.variant }
    }

    /// The reference's answer from a fresh process. A reference can be at fault too.
    fn confirmed_answer(&self, seen: &Trial<P::Case>) -> Result<Option<Output>> {
        let (oracle, case) = (self.oracle, &seen.case);
        let (Some(earlier), Some(reference)) = (seen.answer(), oracle.reference()) else {
            return oracle.ask(case, Isolation::Fresh, Wait::Patiently);
        };
        let Some(fresh) = oracle.ask(case, Isolation::Fresh, Wait::Patiently)? else {
            return Ok(Some(earlier.clone()));
        };
        let mut shared = earlier.clone();
        // Where several answers are right, a reference may give another each time.
        while !oracle.lacks_checker() && !oracle.agree(case, &fresh, &shared)? {
            if fresh.text() == shared.text() {
                return Err(Error::broken(say::CheckerRejectsReference));
            }
            if !reference.runner.isolate_beyond(reference.runner.least_isolation()) {
                return Err(oracle.blame_reference(say::ReferenceVaries, case));
            }
            let again = oracle.ask(case, Isolation::Reset, Wait::Patiently)?;
            shared = again.unwrap_or_else(|| fresh.clone());
        }
        Ok(Some(fresh))
    }

    /// Shrinking in a shared process that passes this case would get nowhere, and call that proof.
    fn isolate_until_it_fails(&self, fresh: &Trial<P::Case>, seen: &Trial<P::Case>) -> Result<()> {
        let verdict = fresh.outcome.verdict;
        if verdict == seen.outcome.verdict
            && (verdict.is_measured() || seen.outcome.isolation == Isolation::Reset)
        {
            return Ok(());
        }
        loop {
            let shared = self.rerun(fresh, Isolation::Reset)?.outcome;
            if shared.verdict == verdict || !self.runner.isolate_beyond(shared.isolation) {
                return Ok(());
            }
        }
    }

    /// For a failure that a fresh process has passed: is it the program's own doing?
    fn is_flaky(&self, seen: &Trial<P::Case>, fresh: &Trial<P::Case>) -> Result<bool> {
        let (verdict, isolation) = (seen.outcome.verdict, seen.outcome.isolation);
        if verdict.is_measured() {
            if isolation != Isolation::Fresh && !self.rerun(fresh, isolation)?.passed() {
                self.runner.isolate_beyond(isolation);
            }
            return Ok(false);
        }
        let was_right = verdict == Verdict::WrongAnswer
            && !seen.outcome.is_dialogue
            && !self
                .oracle
                .problem()
                .compare(&seen.case, fresh.answer(), &seen.outcome.output)?
                .is_rejected();
        if was_right {
            return Ok(false);
        }
        let passes = |verdict| verdict == Verdict::Accepted;
        if isolation == Isolation::Fresh || !self.always(fresh, |_| Isolation::Fresh, passes)? {
            return Ok(true);
        }
        // What one case leaves behind for the next shows only now and then, so a process that is
        // reset never counts against the program. A copied one is the same every time.
        let is_our_fault = isolation == Isolation::Reset
            || self.always(fresh, |_| isolation, |again| !passes(again))?;
        Ok(!(is_our_fault && self.runner.isolate_beyond(isolation)))
    }

    /// Whether the verdicts of some further runs all pass a test.
    fn always(
        &self,
        trial: &Trial<P::Case>,
        isolation_after: impl Fn(Duration) -> Isolation,
        test: impl Fn(Verdict) -> bool,
    ) -> Result<bool> {
        let began = self.clock.now();
        for run in 1..MOST_RUNS {
            let spent = trial.outcome.time + (self.clock.now() - began);
            if run >= LEAST_RUNS && spent > REPEAT_TIME {
                break;
            }
            if !test(self.rerun(trial, isolation_after(spent))?.outcome.verdict) {
                return Ok(false);
            }
        }
        Ok(true)
    }
}
