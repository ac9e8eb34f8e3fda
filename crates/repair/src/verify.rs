//! Decides whether an edit is a fix, by building it as the original was built and checking it.

use std::time::Duration;

use rayon::prelude::*;
use sharkfuzz_core::{Case, Check, Counterexample, Coverage, Finding, Isolation, Problem};
use sharkfuzz_core::{Event, Extent, Request, Solver, Trial, Verdict, decode};
use sharkfuzz_messages::Message;
use sharkfuzz_source::{Edit, Family};
use tracing::debug;

use crate::answers::{AnsweredCase, PIECE, ROUND};
use crate::context::Context;
use crate::runner::Runnable;
use crate::stops::blamed_overflow;
use crate::unset::rests_on_unset_memory;

/// A fix is searched for so many times as many cases as it took to catch the original.
const MARGIN: u64 = 10;
/// It is also given the tiny cases that fit in this time, within these bounds.
const SEARCH_TIME: Duration = Duration::from_millis(1500);
const LEAST_CASES: u64 = 2_000;
const MOST_CASES: u64 = 30_000;
/// It may stop short of either after this long.
const LONGEST_SEARCH: Duration = Duration::from_secs(4);
/// A refuting case is shrunk, so that other edits can be tried on it cheaply.
const SHRINK_TIME: Duration = Duration::from_millis(400);
const TINY_CASE: usize = 100;

/// Why an edit is no fix.
pub(crate) enum Objection<C> {
    /// It fails a case that was already known.
    Fails,
    /// It passes those cases only by what unset memory happens to hold.
    ReadsUnset,
    /// Its check found this failure.
    Refuted(Box<Refutation<C>>),
    /// Its answer to the counterexample could not be compared with anything.
    Uncompared,
    /// Its check found nothing, but had too little to go on.
    Unsure(Message),
    /// The time ran out, a run could not be made, or too little was compared.
    Untested,
    /// Its check ended with an error, as that of any other edit would.
    BrokeDown,
}

/// A case on which an edited program fails.
pub(crate) struct Refutation<C> {
    pub trial: Trial<C>,
    pub needs_sanitizers: bool,
}

/// An edited program, and the tests that it must pass to be a fix.
pub(crate) struct Verification<'s, 'a, P: Problem> {
    pub context: &'s Context<'a, P>,
    pub edit: &'s Edit,
    pub program: &'s dyn Runnable<P::Case>,
}

impl<P: Problem> Verification<'_, '_, P> {
    /// What the fix has passed. Only the sanitizers have shown the failures in `hidden`. The first
    /// `generated` cases have had a part in choosing the edit.
    pub(crate) fn run(
        &self,
        known: &[&AnsweredCase<P::Case>],
        hidden: &[Trial<P::Case>],
        generated: u64,
    ) -> Result<Coverage, Objection<P::Case>> {
        let Counterexample { shrunk, original, needs_sanitizers, .. } = self.context.failure;
        let afresh = |failure| self.pass(&[&AnsweredCase::of(failure)], Isolation::Fresh);
        let (is_compared, of_original) = rayon::join(|| afresh(shrunk), || afresh(original));
        let is_compared = of_original.and(is_compared)?;
        known.par_chunks(PIECE).try_for_each(|it| self.pass(it, Isolation::Reset).map(drop))?;
        if !is_compared && !self.edit.only_makes_room() {
            return Err(Objection::Uncompared);
        }
        let counterexample = AnsweredCase::of(shrunk);
        let known = [&[&counterexample], known].concat();
        if rests_on_unset_memory(self.context, self.edit, &known) {
            return Err(Objection::ReadsUnset);
        }
        self.program.will_be_sanitized();
        let own = [shrunk, original].into_iter().filter(|_| *needs_sanitizers);
        own.chain(hidden).try_for_each(|failure| self.pass_sanitized(failure))?;
        let finding = self.context.budget.with_grace(|| self.check(generated))?;
        // An edit could only dodge the counterexample, if nothing else as large has been compared.
        let cannot_dodge = self.edit.only_makes_room() || self.edit.family == Family::Modulus;
        if !cannot_dodge && self.falls_short(&finding.coverage) {
            return Err(Objection::Untested);
        }
        finding.doubt.map_or(Ok(finding.coverage), |doubt| Err(Objection::Unsure(doubt)))
    }

    /// Whether the reference gave out before the sizes of the counterexample.
    fn falls_short(&self, Coverage { compared, timed, .. }: &Coverage) -> bool {
        let Context { oracle, failure, .. } = *self.context;
        let is_beyond = |size: &Extent| {
            let mut known = compared.extents.iter().filter(|it| it.name == size.name);
            known.any(|it| it.range.end() < size.range.end())
        };
        timed.cases > 0 && oracle.problem().measure(&failure.shrunk.case).iter().any(is_beyond)
    }

    /// The first of these small cases that it fails, of those that there is time for.
    pub(crate) fn first_failed(
        &self,
        cases: &[AnsweredCase<P::Case>],
        cutoff: Duration,
    ) -> Option<usize> {
        let Context { oracle, failure, budget, .. } = *self.context;
        let sanitized = failure.needs_sanitizers.then(|| self.program.sanitized()?.ok()).flatten();
        let program: &dyn Solver<P::Case> = sanitized.as_deref().unwrap_or(self.program);
        let request =
            Request { cutoff: Some(cutoff), variant: failure.variant, ..Request::default() };
        let is_late = budget.allow(15);
        cases.par_chunks(ROUND).enumerate().find_map_first(|(round, cases)| {
            let mut done = 0;
            while done < cases.len() && !is_late() {
                let inputs = Vec::from_iter(cases[done..].iter().map(|it| &it.case));
                for outcome in self.context.or_report(program.run_batch(&inputs, request))? {
                    if cases[done].judge(oracle, &outcome) == Some(false) {
                        return Some(round * ROUND + done);
                    }
                    done += 1;
                }
            }
            None
        })
    }

    /// Also says whether each output was compared.
    fn pass(
        &self,
        mut known: &[&AnsweredCase<P::Case>],
        isolation: Isolation,
    ) -> Result<bool, Objection<P::Case>> {
        let request = Request { isolation, variant: self.context.failure.variant, cutoff: None };
        let mut are_compared = true;
        while !known.is_empty() {
            let cases: Vec<_> = known.iter().map(|it| &it.case).collect();
            let outcomes = self.context.or_report(self.program.run_batch(&cases, request));
            let (outcomes, done) = (outcomes.ok_or(Objection::Untested)?, known);
            known = &known[outcomes.len()..];
            for (case, outcome) in done.iter().zip(&outcomes) {
                match case.judge(self.context.oracle, outcome) {
                    Some(false) => return Err(Objection::Fails),
                    passes => are_compared &= passes.is_some(),
                }
            }
        }
        Ok(are_compared)
    }

    /// The sanitizers must no longer see what they saw in `failure`.
    fn pass_sanitized(&self, failure: &Trial<P::Case>) -> Result<(), Objection<P::Case>> {
        let Some(Ok(sanitized)) = self.program.sanitized() else { return Err(Objection::Untested) };
        let outcome = self.context.or_report(sanitized.run(&failure.case, Request::FRESH));
        let outcome = outcome.ok_or(Objection::Untested)?;
        let line = blamed_overflow(&failure.outcome).map(|overflow| overflow.line);
        let still_overflows = outcome.overflows.iter().any(|overflow| Some(overflow.line) == line);
        if outcome.verdict != Verdict::Accepted || still_overflows {
            return Err(Objection::Fails);
        }
        Ok(())
    }

    /// A brief `sharkfuzz check`: stored cases, generated ones, mutants, the largest, and the
    /// sanitizers. It goes past the cases that chose the edit, by as many as caught the original.
    fn check(&self, generated: u64) -> Result<Finding<P::Case>, Objection<P::Case>> {
        let Context { source, runner, oracle, failure, stored, budget, guide, .. } = *self.context;
        let stored_count = stored.len() as u64;
        let caught = (failure.origin.position + 1).saturating_sub(stored_count).max(1);
        let needed = (generated + caught).min(oracle.problem().case_count().unwrap_or(u64::MAX));
        let cost = self.program.cost(Isolation::Reset).as_nanos().max(1);
        let usual = ((SEARCH_TIME.as_nanos() / cost) as u64).clamp(LEAST_CASES, MOST_CASES);
        let text = decode(&source.edited(self.edit)).into_owned();
        let (guidance, copies) =
            (guide(text.clone()), |_| runner.wide_copies(text.clone(), &budget.cancel));
        let mut check = self.new_check().stored(stored).guided(guidance.as_ref()).brief();
        // An edit that widens too little may be wrong only where the reference gives no answer.
        if self.edit.family == Family::Widths {
            check = check.wide_copies(&copies);
        }
        let cases = check.position_of(usual.max(MARGIN * needed));
        let check = check.cases(cases).least_time(LONGEST_SEARCH.min(budget.left() / 2));
        let finding = self.search(&check)?;
        // A slow program may not have got that far in the time.
        let is_left = |&index: &u64| check.position_of(index) >= finding.reached;
        (0..needed).into_par_iter().filter(is_left).try_for_each(|it| self.pass_generated(it))?;
        Ok(finding)
    }

    fn pass_generated(&self, index: u64) -> Result<(), Objection<P::Case>> {
        let oracle = self.context.oracle;
        let case = self.context.or_report(oracle.problem().generate(index));
        let Some(case) = case.ok_or(Objection::Untested)? else { return Ok(()) };
        let trial = self.context.or_report(oracle.trial(self.program, case, Request::default()));
        let trial = trial.ok_or(Objection::Untested)?;
        if trial.passed() {
            return Ok(());
        }
        Err(Objection::Refuted(Refutation { trial, needs_sanitizers: false }.into()))
    }

    fn new_check(&self) -> Check<'_, P> {
        Check::new(self.context.oracle, self.context.budget.cancel.clone())
            .shrink_time(SHRINK_TIME)
            .observer(&|event| {
                if let Event::Busy(why) = event {
                    debug!(%why, "the check goes on");
                }
            })
    }

    /// A search that came to its end and found no failure.
    fn search(&self, check: &Check<'_, P>) -> Result<Finding<P::Case>, Objection<P::Case>> {
        debug!("the check of an edited program begins");
        let mut findings = check.search(&[self.program]);
        let mut finding = findings.each.pop().ok_or(Objection::Untested)?;
        debug!(%finding.verdict, finding.cases, "an edited program was checked");
        if let Some(found) = finding.counterexample.take() {
            let (needs_sanitizers, trial) = (found.needs_sanitizers, self.smaller(found));
            return Err(Objection::Refuted(Refutation { trial, needs_sanitizers }.into()));
        }
        self.context.or_report(findings.error.map_or(Ok(()), Err)).ok_or(Objection::BrokeDown)?;
        if self.context.budget.is_spent() || finding.cases == 0 {
            return Err(Objection::Untested);
        }
        Ok(finding)
    }

    fn smaller(&self, found: Counterexample<P::Case>) -> Trial<P::Case> {
        let failure = found.shrunk;
        let is_costly = failure.outcome.verdict == Verdict::TimeLimit || found.needs_sanitizers;
        if is_costly || failure.case.text().len() <= TINY_CASE {
            return failure;
        }
        let shrunk = self.new_check().shrink(self.program, failure.case.clone()).each.pop();
        shrunk.and_then(|finding| finding.counterexample).map_or(failure, |smaller| smaller.shrunk)
    }
}
