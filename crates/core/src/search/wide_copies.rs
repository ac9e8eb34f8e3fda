//! Judges the cases that the reference cannot answer, by a copy of the solution that has more room.
//!
//! Wider integers, a larger infinity or more levels change nothing in a right program. But such a
//! copy is made by guesswork, so it must agree with the reference wherever that answers, and with a
//! second copy that has other margins. Even then a difference is only a disagreement, unless it
//! shrinks to a case that the reference does answer.

use std::collections::BTreeSet;
use std::sync::Mutex;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use sharkfuzz_messages::{Message, Say, say};

use super::Search;
use super::closer_look::Group;
use crate::confirm::{Confirmer, Failure, Suspect};
use crate::parallel::{Sweep, first_hit, lock};
use crate::reference::Wait;
use crate::shrink::{Shrunk, Stage};
use crate::text::{SHOWN_LINES, excerpt};
use crate::{Error, Event, Isolation, Oracle, Problem, Request, Result, Solver, Trial, Verdict};

/// A copy has no say until it has printed what the solution does on so many cases.
const LEAST_AGREEMENTS: usize = 30;
/// So many of the cases on which it differs are looked into.
const MOST_DIFFERENCES: usize = 2;

/// A solution, changed so that its values have more room.
pub trait WideCopy<C> {
    /// What was changed, and on which lines.
    fn change(&self) -> Message;

    /// `None` if it does not compile.
    fn build(&self, opinion: Opinion) -> Option<Box<dyn Solver<C>>>;
}

/// Which of two builds of a [`WideCopy`] is meant.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Opinion {
    /// The one that is run on many cases.
    First,
    /// One with other constants, and under the sanitizers if its language has them.
    Second,
}

/// Gives the copies of the solver that has this index.
pub type WideCopies<'a, C> = &'a (dyn Fn(usize) -> Vec<Box<dyn WideCopy<C>>> + Sync);

impl<P: Problem> Search<'_, P> {
    pub(super) fn compare_with_copies(&mut self, groups: &[Group<'_>]) -> Result<()> {
        let check = self.check;
        if check.oracle.reference().is_none() || check.oracle.lacks_checker() {
            return Ok(());
        }
        let unjudged = self.live().filter(|(_, state)| state.passes().coverage.timed.cases > 0);
        for index in Vec::from_iter(unjudged.map(|(index, _)| index)) {
            for copy in (check.wide_copies)(index) {
                (check.observer)(Event::Busy(say::BusyWithCopy.message()));
                match self.compare_with(index, &*copy, groups) {
                    Ok(Some((position, failure))) => {
                        self.fail_on_passed_case(index, position, failure);
                        break;
                    }
                    // A copy that breaks is nobody's fault.
                    Ok(None) | Err(Error::Broken(_)) => {}
                    Err(error) => return Err(error),
                }
            }
        }
        Ok(())
    }

    fn compare_with(
        &self,
        index: usize,
        copy: &dyn WideCopy<P::Case>,
        groups: &[Group<'_>],
    ) -> Result<Option<(u64, Failure<P::Case>)>> {
        let (check, runner) = (self.check, &self.states[index].runner);
        let Some(built) = copy.build(Opinion::First) else { return Ok(None) };
        let oracle = &Oracle::new(check.oracle.problem(), Some(&*built));
        let confirmer = &Confirmer { oracle, runner, clock: &check.clock, variant: 0 };
        for position in self.differences(confirmer, groups)?.into_iter().take(MOST_DIFFERENCES) {
            let Some(loaded) = check.guided_case_at(self.guide.as_ref(), position)? else {
                continue;
            };
            let trial = oracle.trial(runner.solver, loaded.case, Request::FRESH)?;
            if trial.outcome.verdict != Verdict::WrongAnswer || !is_seconded(oracle, copy, &trial)?
            {
                continue;
            }
            (check.observer)(Event::Shrinking(index));
            let failure = Failure::steady(Suspect::of(trial));
            let (budget, mut last) = (check.shrink_time, None);
            let stage = Stage {
                confirmer,
                budget,
                suite: None,
                fingerprint: None,
                alike: None,
                is_sample: false,
                jury: check.is_speculative(position).then_some(check),
            };
            stage.run(&failure, &mut |shrunk, _| last = Some(shrunk))?;
            let Some(shrunk) = last.filter(|shrunk| !shrunk.is_flaky) else { continue };
            match self.settle(confirmer, copy, failure, shrunk)? {
                Some(failure) if !self.counts(index, position, &failure)? => {}
                settled => return Ok(settled.map(|failure| (position, failure))),
            }
        }
        Ok(None)
    }

    /// The positions at which the copy prints something else, or none if it cannot be trusted.
    fn differences(
        &self,
        against: &Confirmer<'_, P>,
        groups: &[Group<'_>],
    ) -> Result<BTreeSet<u64>> {
        let check = self.check;
        let (differences, agreements) = (Mutex::new(BTreeSet::new()), AtomicUsize::new(0));
        let is_refuted_at = |position| -> Result<bool> {
            let Some(loaded) = check.guided_case_at(self.guide.as_ref(), position)? else {
                return Ok(false);
            };
            let trial =
                against.oracle.trial(against.runner.solver, loaded.case, Request::default())?;
            if trial.outcome.verdict != Verdict::WrongAnswer {
                agreements.fetch_add(usize::from(trial.answer().is_some()), Relaxed);
                return Ok(false);
            }
            let mut answers = loaded.answers;
            answers.extend(check.oracle.ask(&trial.case, Isolation::Reset, Wait::Patiently)?);
            lock(&differences).insert(position);
            check.oracle.agrees_with_any(&trial.case, &answers, &trial.outcome.output)
        };
        for &(positions, time) in groups {
            let sweep =
                first_hit(0..positions.len() as u64, &check.clock.deadline(time), |batch| {
                    let index = batch.indices.start;
                    match is_refuted_at(positions[index as usize]) {
                        Ok(false) => Sweep::Clear(index + 1),
                        refuted => Sweep::Hit(index, refuted),
                    }
                });
            if let Sweep::Hit(_, refuted) = sweep {
                return refuted.map(|_| BTreeSet::new());
            }
        }
        let is_trusted = agreements.into_inner() >= LEAST_AGREEMENTS;
        Ok(if is_trusted { std::mem::take(&mut *lock(&differences)) } else { BTreeSet::new() })
    }

    /// The shrunk case may be within the reference's reach, which then has the last word.
    fn settle(
        &self,
        against: &Confirmer<'_, P>,
        copy: &dyn WideCopy<P::Case>,
        mut failure: Failure<P::Case>,
        mut shrunk: Shrunk<P::Case>,
    ) -> Result<Option<Failure<P::Case>>> {
        let (oracle, case) = (self.check.oracle, &shrunk.trial.case);
        if let answer @ Some(_) = oracle.ask(case, Isolation::Fresh, Wait::Patiently)? {
            let trial =
                oracle.judge(case.clone(), answer, against.runner.run(case, Request::FRESH)?)?;
            return Ok((!trial.passed()).then(|| Failure::steady(Suspect::of(trial))));
        }
        if !is_seconded(against.oracle, copy, &shrunk.trial)? {
            return Ok(None);
        }
        // The copy's output is a guess, and must not be shown or saved as the right answer.
        failure.suspect.trial.expected = None;
        let Some(output) = shrunk.trial.expected.take() else { return Ok(None) };
        let (change, output) = (copy.change(), excerpt(&output.text(), SHOWN_LINES));
        shrunk.shrinking.notes.insert(0, say::CopyPrints { change, output }.message());
        Ok(Some(Failure { disputed: Some(shrunk.into()), ..failure }))
    }
}

/// Whether the second build of the copy prints what the first did, and does nothing undefined.
fn is_seconded<P: Problem>(
    oracle: &Oracle<'_, P>,
    copy: &dyn WideCopy<P::Case>,
    trial: &Trial<P::Case>,
) -> Result<bool> {
    let (Some(first), Some(second)) = (trial.answer(), copy.build(Opinion::Second)) else {
        return Ok(false);
    };
    let outcome = second.run(&trial.case, Request::FRESH)?;
    Ok(outcome.verdict == Verdict::Accepted
        && outcome.overflows.is_empty()
        && oracle.agree(&trial.case, first, &outcome.output)?)
}
