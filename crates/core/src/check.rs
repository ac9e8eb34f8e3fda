//! One run of solvers against an oracle: search and confirm, then conclude each failure.

use std::cell::Cell;
use std::collections::BTreeSet;
use std::time::Duration;

use sharkfuzz_messages::{Say, say};

use crate::clock::Clock;
use crate::confirm::{Confirmer, Failure, Suspect};
use crate::reference::Wait;
use crate::sanitizers::Sanitizers;
use crate::search::{Search, SolverState};
use crate::{
    Cancel, Error, Event, Finding, Findings, Isolation, Kind, Legality, Oracle, Origin, Problem,
};
use crate::{Guidance, Kept, Result, Solver, Suite, Verdict, WideCopies};

/// The settings of one run. Without a budget, it lasts as long as there are cases.
#[must_use]
pub struct Check<'a, P: Problem> {
    pub(crate) oracle: &'a Oracle<'a, P>,
    pub(crate) suite: Option<&'a Suite<P::Case>>,
    guidance: Option<&'a Guidance<'a, P::Case>>,
    pub(crate) wide_copies: WideCopies<'a, P::Case>,
    pub(crate) cases: u64,
    pub(crate) time: Duration,
    /// Whether `time` is only the usual time, which a search may exceed.
    pub(crate) may_take_longer: bool,
    /// Whether a guided search may exceed it just to learn more.
    pub(crate) may_explore_longer: bool,
    pub(crate) tests_limits_alone: bool,
    pub(crate) is_brief: bool,
    pub(crate) shrink_time: Duration,
    /// This run takes every `stride`th position, from `offset`.
    pub(crate) offset: u64,
    pub(crate) stride: u64,
    pub(crate) clock: Clock,
    pub(crate) observer: &'a (dyn Fn(Event<'_, P::Case>) + Sync),
    pub(crate) fingerprints: &'a [String],
}

impl<'a, P: Problem> Check<'a, P> {
    /// A check on generated cases alone, with 20 seconds to shrink each failure.
    pub fn new(oracle: &'a Oracle<'a, P>, cancel: Cancel) -> Self {
        Self {
            oracle,
            suite: None,
            guidance: None,
            wide_copies: &|_| Vec::new(),
            cases: u64::MAX,
            time: Duration::MAX,
            may_take_longer: false,
            may_explore_longer: false,
            tests_limits_alone: false,
            is_brief: false,
            shrink_time: Duration::from_secs(20),
            offset: 0,
            stride: 1,
            clock: Clock { scripted: None, cancel },
            observer: &|_| {},
            fingerprints: &[],
        }
    }

    /// Replays these cases first.
    pub fn stored(self, suite: &'a Suite<P::Case>) -> Self {
        Self { suite: Some(suite), ..self }
    }

    /// Learns from its runs, and tries mutants between the generated cases.
    pub fn guided(self, guidance: Option<&'a Guidance<'a, P::Case>>) -> Self {
        Self { guidance, ..self }
    }

    /// Lets these judge the cases that the reference cannot answer.
    pub fn wide_copies(self, wide_copies: WideCopies<'a, P::Case>) -> Self {
        Self { wide_copies, ..self }
    }

    /// Stops after this many cases. Stored cases count, but all of them are replayed, and the
    /// largest cases are run too.
    pub fn cases(self, cases: u64) -> Self {
        Self { cases, ..self }
    }

    /// Starts no new case after this much searching, except the largest ones. A slow solver gets
    /// through the fewest cases, and the largest are the ones that would show it up.
    pub fn time(self, time: Duration) -> Self {
        Self { time, may_take_longer: false, ..self }
    }

    /// As [`time`](Self::time), but takes longer for many solvers, to earn a pass, or while a
    /// [guided](Self::guided) search still finds new behaviour.
    pub fn usual_time(self, time: Duration) -> Self {
        Self { may_explore_longer: true, ..self.least_time(time) }
    }

    /// As [`usual_time`](Self::usual_time), but new behaviour is no reason to take longer.
    pub fn least_time(self, time: Duration) -> Self {
        Self { time, may_take_longer: true, may_explore_longer: false, ..self }
    }

    /// Says that the user wants only crashes and limits tested, so that a pass needs no answers.
    pub fn limits_alone(self, tests_limits_alone: bool) -> Self {
        Self { tests_limits_alone, ..self }
    }

    /// For a program that is most likely right, where only a yes or a no is wanted. The largest
    /// cases come last, so that the time goes to many small ones. There is one stretch of mutants,
    /// no climb on cost, and a shorter run under the sanitizers.
    pub fn brief(self) -> Self {
        Self { is_brief: true, ..self }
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
    pub fn observer(self, observer: &'a (dyn Fn(Event<'_, P::Case>) + Sync)) -> Self {
        Self { observer, ..self }
    }

    /// One for each solver. A saved case that is [marked](crate::corpus::mark_shrunk) with a
    /// solver's fingerprint is not shrunk for it again.
    pub fn fingerprints(self, fingerprints: &'a [String]) -> Self {
        Self { fingerprints, ..self }
    }

    /// Finds, shrinks and explains the first failure of each solver.
    pub fn run(&self, solvers: &[&dyn Solver<P::Case>]) -> Findings<P::Case> {
        let (mut findings, searched) = self.run_once(solvers);
        let is_open = |finding: &Finding<_>| finding.verdict == Verdict::Disagreement;
        let can_go_on = findings.error.is_none() && self.oracle.reference().is_some();
        if !self.oracle.lacks_checker() || !can_go_on || !findings.each.iter().any(is_open) {
            return findings;
        }
        // An output that differs may be right, and must not hide a failure that is certain.
        (self.observer)(Event::Busy(say::BusyPastDifference.message()));
        let (oracle, clock) = (&self.oracle.lenient(), self.clock.clone());
        let time =
            if self.time == Duration::MAX { self.time } else { self.time.saturating_sub(searched) };
        let (again, _) = Check { oracle, clock, time, ..*self }.run_once(solvers);
        for (first, second) in findings.each.iter_mut().zip(again.each).filter(|it| is_open(it.0)) {
            match second.counterexample {
                None => first.notes.push(say::NothingCertain { count: second.cases }.message()),
                Some(_) if is_open(&second) => {}
                Some(_) => *first = second,
            }
        }
        Findings { error: again.error, ..findings }
    }

    /// Also gives the time that went on searching.
    fn run_once(&self, solvers: &[&dyn Solver<P::Case>]) -> (Findings<P::Case>, Duration) {
        let stored_alone = Self { cases: 0, guidance: None, clock: self.clock.clone(), ..*self };
        let (tried, searched) = (self.try_references_on_samples(), Cell::default());
        let findings = self.with_a_sound_reference(|| {
            if let Err(error) = &tried {
                let states = solvers.iter().map(|&solver| SolverState::new(solver)).collect();
                return (states, Some(error.clone()).filter(|error| *error != Error::Cancelled));
            }
            // Where every reference is at fault, the stored answers can still fail a solver.
            let are_at_fault =
                self.oracle.reference().is_none() && !self.oracle.faults().is_empty();
            let began = self.clock.now();
            let found = Search::new(if are_at_fault { &stored_alone } else { self }, solvers).run();
            searched.set(self.clock.now() - began);
            found
        });
        (findings, searched.get())
    }

    /// Finds the first failure of each solver, and leaves it as it is.
    pub fn search(&self, solvers: &[&dyn Solver<P::Case>]) -> Findings<P::Case> {
        let (states, error) = Search::new(self, solvers).run();
        Findings { each: states.iter().map(|state| self.as_found(state)).collect(), error }
    }

    /// The small cases that a [guided](Self::guided) search keeps, in the order in which they ran.
    /// It ends with the budget, or once every solver has failed.
    pub fn explore(&self, solvers: &[&dyn Solver<P::Case>]) -> Result<Vec<Kept<P::Case>>> {
        Search::new(self, solvers).explore()
    }

    /// The index of the first reference that has not been found at fault, on the samples or
    /// before. It is an error if all have.
    pub fn sound_reference(&self) -> Result<Option<usize>> {
        self.try_references_on_samples()?;
        let (mut faults, has_one) = (self.oracle.faults(), self.oracle.reference().is_some());
        if !has_one && let Some(last) = faults.pop() {
            return Err(Error::Broken(last));
        }
        faults.iter().for_each(|fault| self.warn(say::ReferenceSetAside { fault }));
        Ok(has_one.then_some(faults.len()))
    }

    /// Shrinks and explains a case that is known to fail. If it passes, the verdict says so.
    pub fn shrink(&self, solver: &dyn Solver<P::Case>, case: P::Case) -> Findings<P::Case> {
        let mut findings = self.with_a_sound_reference(|| {
            let mut state = SolverState::new(solver);
            let tried = self.try_references_on_samples();
            let error = tried.and_then(|()| self.try_given(&mut state, &case)).err();
            (vec![state], error.filter(|error| *error != Error::Cancelled))
        });
        // One case is all that was asked for.
        for finding in findings.each.iter_mut().filter(|it| it.verdict == Verdict::Unsure) {
            (finding.verdict, finding.doubt) = (Verdict::Accepted, None);
        }
        findings
    }

    /// A problem whose cases come to an end has no use for guidance.
    pub(crate) fn guidance(&self) -> Option<&'a Guidance<'a, P::Case>> {
        self.guidance.filter(|_| self.oracle.problem().case_count().is_none())
    }

    pub(crate) fn warn(&self, warning: impl Say) {
        (self.observer)(Event::Warning(warning.message()));
    }

    /// Concludes what `find` finds. If the reference turns out to be at fault, starts again with
    /// the next one.
    fn with_a_sound_reference<'s>(
        &self,
        find: impl Fn() -> (Vec<SolverState<'s, P::Case>>, Option<Error>),
    ) -> Findings<P::Case>
    where
        P::Case: 's,
    {
        loop {
            let (states, error) = find();
            let mut findings = self.conclude_all(&states, error);
            let is_set_aside = self.oracle.set_aside_if_blamed();
            let has_reference = self.oracle.reference().is_some();
            if is_set_aside && has_reference && !self.clock.cancel.is_cancelled() {
                continue;
            }
            let mut faults = self.oracle.faults();
            let has_pass = findings.each.iter().any(|finding| finding.counterexample.is_none());
            if !has_reference
                && has_pass
                && let Some(last) = faults.pop()
            {
                findings.error.get_or_insert(Error::Broken(last));
                for finding in findings.each.iter_mut().filter(|it| it.verdict == Verdict::Accepted)
                {
                    finding.verdict = Verdict::Unsure;
                    finding.doubt = Some(say::DoubtEndedEarly.message());
                }
            }
            for finding in &mut findings.each {
                let notes = faults.iter().map(|fault| say::ReferenceSetAside { fault }.message());
                finding.notes.extend(notes);
            }
            return findings;
        }
    }

    fn try_given(&self, state: &mut SolverState<'_, P::Case>, case: &P::Case) -> Result<()> {
        let (oracle, solver) = (self.oracle, state.runner.solver);
        let answer = oracle.ask(case, Isolation::Fresh, Wait::Fully)?;
        let words = say::GivenInput.message();
        let (kind, legality) = (Kind::Given, Legality::Known);
        let origin = Origin { position: 0, kind, words, legality, is_speculative: false };
        for variant in 0..solver.variants() {
            let confirmer =
                Confirmer { oracle, runner: &state.runner, clock: &self.clock, variant };
            let trial = confirmer.run_past_limit(case.clone(), answer.clone())?;
            (state.cases, state.reached) = (1, 1);
            if !trial.passed() {
                let suspect = Suspect { trial, variant, peer: None, has_stored_answer: false };
                state.failure = Some((origin, Failure::steady(suspect)));
                return Ok(());
            }
            if variant == 0 {
                let mut passes = state.passes();
                passes.time(case, 0, trial.outcome.time);
                passes.add(&oracle.problem().measure(case), trial.ruling, false);
            }
        }
        if let Some(Ok(built)) = solver.sanitized() {
            let sanitizers = Sanitizers::new(oracle, solver, built, BTreeSet::new());
            state.failure = sanitizers.fails(case.clone())?.map(|failure| (origin, failure));
        }
        Ok(())
    }
}
