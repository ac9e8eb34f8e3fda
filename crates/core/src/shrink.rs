//! The second stage: from a confirmed failure to the smallest one that is confirmed too.

use std::time::Duration;

use sharkfuzz_messages::{Message, Say, say};

use crate::confirm::{Confirmer, Failure};
use crate::jury::Decision;
use crate::parallel::lock;
use crate::prober::{Probed, Tester};
use crate::reference::Wait;
use crate::{Check, Counterexample, Ruling, Shrinking, Suite, Trial, Verdict};
use crate::{Error, Growth, Isolation, Minimal, Prober, Problem, Request, Result, Shrinker};

/// Shrinking a hang may take this many time limits, or `LEAST_HANG_BUDGET` if that is more.
const HANG_BUDGET_IN_LIMITS: u32 = 2;
const LEAST_HANG_BUDGET: Duration = Duration::from_secs(2);
/// While a hang is shrunk, a run that takes this share of the limit counts as one.
const HANG_SHARE_OF_LIMIT: u32 = 20;
const LEAST_HANG: Duration = Duration::from_millis(50);

pub(crate) struct Stage<'a, P: Problem> {
    pub confirmer: &'a Confirmer<'a, P>,
    pub budget: Duration,
    pub suite: Option<&'a Suite<P::Case>>,
    pub fingerprint: Option<&'a String>,
    /// The shrunk failure of another solver that failed the same case in the same way.
    pub alike: Option<&'a Counterexample<P::Case>>,
    /// Whether the failure is on a sample, which is legal whatever the rules are.
    pub is_sample: bool,
    /// What a smaller failure must get past, if the first had to.
    pub jury: Option<&'a Check<'a, P>>,
}

/// The failure to show.
#[derive(Clone)]
pub(crate) struct Shrunk<C> {
    pub trial: Trial<C>,
    pub shrinking: Shrinking,
    pub growth: Option<Growth>,
    pub is_flaky: bool,
}

/// Takes each result as it is known, and whether it is the last.
type Publish<'a, C> = &'a mut dyn FnMut(Shrunk<C>, bool);

impl<C: Clone> Shrunk<C> {
    fn new(trial: Trial<C>, shrinking: Shrinking) -> Self {
        Self { trial, shrinking, growth: None, is_flaky: false }
    }

    fn as_found(trial: &Trial<C>, why: impl Say) -> Self {
        let notes = vec![why.message()];
        Self::new(
            trial.clone(),
            Shrinking { minimal: Minimal::Stopped, notes, ..Shrinking::default() },
        )
    }

    fn flaky(trial: &Trial<C>) -> Self {
        Self { is_flaky: true, ..Self::as_found(trial, say::Flaky) }
    }
}

impl<P: Problem> Stage<'_, P> {
    /// Returns the probes that were made on the way.
    pub(crate) fn run(
        &self,
        failure: &Failure<P::Case>,
        publish: Publish<'_, P::Case>,
    ) -> Result<Probed<P::Case>> {
        let original = &failure.suspect.trial;
        let shrunk = if failure.is_flaky {
            Shrunk::flaky(original)
        } else if self.is_sample && self.confirmer.oracle.problem().has_unread_rules() {
            self.unshrunk(original, say::NotShrunkSinceSample)?
        } else if let Some(known) = self.shrunk_before(original)? {
            publish(Shrunk::new(known.trial.clone(), known.shrinking.clone()), false);
            known
        } else if let Some(borrowed) = self.shrunk_for_another(original)? {
            borrowed
        } else if original.outcome.verdict == Verdict::TimeLimit {
            self.time_out(original)?
        } else if failure.suspect.has_stored_answer && self.needs_an_answer(original)? {
            self.unshrunk(original, say::NotShrunkForWantOfAnswers)?
        } else {
            return self.run_passes(original, publish);
        };
        publish(shrunk, true);
        Ok(Probed::new())
    }

    fn unshrunk(&self, original: &Trial<P::Case>, why: impl Say) -> Result<Shrunk<P::Case>> {
        Ok(match self.confirmer.repeats(original)? {
            true => Shrunk::as_found(original, why),
            false => Shrunk::flaky(original),
        })
    }

    /// The saved case that an earlier run shrank for this very program, if it still fails.
    fn shrunk_before(&self, original: &Trial<P::Case>) -> Result<Option<Shrunk<P::Case>>> {
        let Confirmer { oracle, runner, .. } = self.confirmer;
        for entry in self.suite.iter().flat_map(|suite| &suite.entries) {
            let minimal = self.fingerprint.and_then(|program| entry.marks.shrunk.get(program));
            let case = entry.held().filter(|&case| *case <= original.case);
            let (Some(&minimal), Some(case)) = (minimal, case) else { continue };
            let trial = match *case == original.case {
                true => original.clone(),
                false => oracle.trial(
                    runner.solver,
                    case.clone(),
                    self.confirmer.request(Isolation::Fresh),
                )?,
            };
            if trial.outcome.verdict == original.outcome.verdict
                && self.confirmer.repeats(&trial)?
            {
                let shrinking =
                    Shrinking { minimal, legality: entry.marks.legality, notes: Vec::new() };
                return Ok(Some(Shrunk::new(trial, shrinking)));
            }
        }
        Ok(None)
    }

    /// In a class, many solutions make one mistake, and shrinking each would find the same case.
    fn shrunk_for_another(&self, original: &Trial<P::Case>) -> Result<Option<Shrunk<P::Case>>> {
        let Some(other) = self.alike else { return Ok(None) };
        let trial = if other.shrunk.case == original.case {
            original.clone()
        } else {
            self.confirmer.rerun(&other.shrunk, Isolation::Fresh)?
        };
        if !trial.fails_as(&other.shrunk) || self.shrinks_further(&trial) {
            return Ok(None);
        }
        let mut shrunk = Shrunk::as_found(&trial, say::ShrunkForAnother);
        shrunk.shrinking.legality = other.legality;
        Ok(Some(shrunk))
    }

    /// Two different mistakes can give the same output on a case. If the quick passes make it any
    /// smaller, this solver's is not the other's. A broken limit is too slow to try so.
    fn shrinks_further(&self, borrowed: &Trial<P::Case>) -> bool {
        if borrowed.outcome.verdict.is_measured() {
            return false;
        }
        let (tester, budget) = SolverTester::for_failure(self.confirmer, borrowed, self.budget);
        let prober = Prober::new(&tester, borrowed.clone(), budget, self.confirmer.clock.clone());
        let mut shrinker = Shrinker::new(prober);
        self.confirmer.oracle.problem().shrink(&mut shrinker);
        shrinker.best().case != borrowed.case
    }

    /// Whether only the stored answer shows this failure, so that no edited input could show it.
    fn needs_an_answer(&self, original: &Trial<P::Case>) -> Result<bool> {
        let (oracle, Trial { case, outcome, .. }) = (self.confirmer.oracle, original);
        Ok(original.ruling.is_rejected()
            && !oracle.problem().compare(case, None, &outcome.output)?.is_rejected())
    }

    /// Shrinking a slow run would only make it faster, so only a hang is shrunk.
    fn time_out(&self, original: &Trial<P::Case>) -> Result<Shrunk<P::Case>> {
        let (growth, smaller) = Growth::measure(self.confirmer, original)?;
        let mut shrunk = if !original.outcome.cut_short {
            self.slowest(original)
        } else if growth.as_ref().is_some_and(Growth::is_steady) {
            Shrunk::as_found(original, say::NotShrunkSinceSlow)
        } else {
            let start = smaller.as_ref().unwrap_or(original);
            let mut last = None;
            self.run_passes(start, &mut |shrunk, _| last = Some(shrunk))?;
            last.ok_or(Error::Cancelled)?
        };
        // Times of large cases say nothing of a hang on a tiny one.
        let is_hang = shrunk.trial.case < smaller.as_ref().unwrap_or(original).case
            && shrunk.trial.outcome.cut_short;
        shrunk.growth = growth.filter(|_| !is_hang);
        Ok(shrunk)
    }

    fn slowest(&self, original: &Trial<P::Case>) -> Shrunk<P::Case> {
        let oracle = self.confirmer.oracle;
        let run = |case| self.confirmer.run_past_limit(Clone::clone(&case), oracle.answer(&case)?);
        let others = oracle.problem().heaviest().into_iter().filter(|case| *case != original.case);
        let slowest = others
            .map_while(|case| run(case).ok())
            .filter(|trial| trial.outcome.verdict == Verdict::TimeLimit && !trial.outcome.cut_short)
            .fold(original.clone(), |a, b| if b.outcome.time > a.outcome.time { b } else { a });
        let seconds = format!("{:.2}", slowest.outcome.time.as_secs_f64());
        Shrunk::as_found(&slowest, say::SlowNotStuck { seconds })
    }

    fn run_passes(
        &self,
        original: &Trial<P::Case>,
        publish: Publish<'_, P::Case>,
    ) -> Result<Probed<P::Case>> {
        let (confirmer, problem) = (self.confirmer, self.confirmer.oracle.problem());
        let (tester, budget) = SolverTester::for_failure(confirmer, original, self.budget);
        let tester = SolverTester { jury: self.jury, ..tester };
        let prober = Prober::new(&tester, original.clone(), budget, confirmer.clock.clone());
        let mut shrinker = Shrinker::new(prober);
        let mut shrinking = problem.shrink(&mut shrinker);
        // Confirming a hang takes a whole time limit, so it is done only once.
        let is_measured = original.outcome.verdict.is_measured();
        if is_measured {
            shrinking = problem.shrink_further(&mut shrinker, shrinking);
        }
        let Some(quick) = self.confirmed(&shrinker)? else {
            return self.after_an_unsteady_result(original, &shrinker, publish);
        };
        publish(
            Shrunk::new(quick.clone(), shrinker.with_own_findings(shrinking.clone())),
            is_measured,
        );
        if !is_measured {
            let further = problem.shrink_further(&mut shrinker, shrinking.clone());
            let last = if shrinker.best().case == quick.case {
                Some(quick.clone())
            } else {
                self.confirmed(&shrinker)?
            };
            let (trial, shrinking) = last.map_or((quick, shrinking), |last| (last, further));
            publish(Shrunk::new(trial, shrinker.with_own_findings(shrinking)), true);
        }
        Ok(std::mem::take(&mut *lock(&shrinker.prober().probed)))
    }

    /// After a cancellation the best case is taken on trust, rather than lost.
    fn confirmed(&self, shrinker: &Shrinker<'_, P::Case>) -> Result<Option<Trial<P::Case>>> {
        let (best, original) = (shrinker.best(), shrinker.original());
        let confirmed = match best.case == original.case {
            true => {
                self.confirmer.repeats(original).map(|repeats| repeats.then(|| original.clone()))
            }
            false => self.confirmer.confirm_smaller(best),
        };
        confirmed.or_else(|error| {
            if error == Error::Cancelled { Ok(Some(best.clone())) } else { Err(error) }
        })
    }

    /// The shrunk case did not fail every time. Chance, load or a shared process may be to blame.
    fn after_an_unsteady_result(
        &self,
        original: &Trial<P::Case>,
        shrinker: &Shrinker<'_, P::Case>,
        publish: Publish<'_, P::Case>,
    ) -> Result<Probed<P::Case>> {
        let best = shrinker.best();
        let shrunk = if original.outcome.verdict.is_measured() {
            Shrunk::as_found(original, say::SmallerInputsWithinLimit)
        } else if best.case == original.case || self.confirmer.confirm_smaller(original)?.is_none()
        {
            Shrunk::flaky(original)
        } else if self.confirmer.runner.isolate_beyond(best.outcome.isolation) {
            return self.run_passes(original, publish);
        } else {
            Shrunk::as_found(original, say::SmallerInputsUnreliable)
        };
        publish(shrunk, true);
        Ok(Probed::new())
    }
}

impl<C: crate::Case> Shrinker<'_, C> {
    /// Adds what the problem cannot know: that time ran out, or that a candidate met an error.
    fn with_own_findings(&self, mut shrinking: Shrinking) -> Shrinking {
        if self.stopped() {
            shrinking.minimal = Minimal::Stopped;
        }
        let note = |why: Error| -> Message { say::SmallerInputPassedOver { why }.message() };
        shrinking.notes.extend(self.first_error().map(note));
        shrinking
    }
}

/// Tries cases on the solver of a [`Confirmer`], by the quickest means.
pub(crate) struct SolverTester<'a, P: Problem> {
    confirmer: &'a Confirmer<'a, P>,
    cutoff: Option<Duration>,
    wait: Wait,
    jury: Option<&'a Check<'a, P>>,
}

impl<'a, P: Problem> SolverTester<'a, P> {
    /// With the part of `budget` that this kind of failure is worth.
    pub(crate) fn for_failure(
        confirmer: &'a Confirmer<'a, P>,
        failure: &Trial<P::Case>,
        budget: Duration,
    ) -> (Self, Duration) {
        let wait = if failure.ruling.is_rejected() { Wait::Patiently } else { Wait::Briefly };
        let runner = confirmer.runner;
        let Some(limit) =
            runner.solver.time_limit().filter(|_| failure.outcome.verdict == Verdict::TimeLimit)
        else {
            return (Self { confirmer, cutoff: None, wait, jury: None }, budget);
        };
        let cutoff =
            (limit / HANG_SHARE_OF_LIMIT).max(LEAST_HANG).max(runner.cost() * 10).min(limit);
        let for_a_hang = limit.saturating_mul(HANG_BUDGET_IN_LIMITS).max(LEAST_HANG_BUDGET);
        (Self { confirmer, cutoff: Some(cutoff), wait, jury: None }, budget.min(for_a_hang))
    }
}

impl<P: Problem> Tester<P::Case> for SolverTester<'_, P> {
    fn is_legal(&self, case: &P::Case) -> Result<bool> {
        self.confirmer.oracle.problem().is_legal(case)
    }

    fn cost(&self) -> Duration {
        self.confirmer.runner.cost()
    }

    fn trials<'s>(
        &'s self,
        cases: Vec<&'s P::Case>,
    ) -> Box<dyn Iterator<Item = Result<Trial<P::Case>>> + 's> {
        let Confirmer { oracle, runner, .. } = self.confirmer;
        let request = Request { cutoff: self.cutoff, ..self.confirmer.request(Isolation::Reset) };
        let answers = oracle.ask_all(cases.clone(), Isolation::Reset, self.wait);
        let runs = answers.zip(runner.run_all(cases.clone(), request));
        Box::new(cases.into_iter().zip(runs).map(|(case, (answer, outcome))| {
            let mut trial = oracle.judge(case.clone(), answer?, outcome?)?;
            if let Some(jury) = self.jury.filter(|_| !trial.passed())
                && jury.ask_jury(runner.solver, &trial)? != Decision::Admitted
            {
                (trial.outcome.verdict, trial.ruling) = (Verdict::Accepted, Ruling::Unknown);
            }
            Ok(trial)
        }))
    }
}
