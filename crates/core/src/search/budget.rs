//! How a search spends its time: in rounds, if it is guided, and past the usual time if that pays.

use std::ops::Range;
use std::time::Duration;

use sharkfuzz_messages::{Message, Say, say};

use super::{Manner, Search};
use crate::evidence::Ending;
use crate::guide::layout::{OPENING, ROUND};
use crate::{Event, Problem, Result};

/// Where the time is not fixed, each group of this many solvers has all of it.
const SOLVERS_PER_BUDGET: usize = 10;
/// A search that calls for more time gets it in up to this many fifths of the usual time.
const MOST_EXTENSIONS: usize = 10;
const FIRST_MUTANTS: u64 = 6 * ROUND;

impl<P: Problem> Search<'_, P> {
    /// Returns the first step that was not taken.
    pub(super) fn sweep_within_budget(&mut self) -> Result<u64> {
        let check = self.check;
        // In a brief check the stored cases take none of the time.
        let untimed = if check.is_brief { check.stored_count() } else { 0 };
        let mut step = self.sweep_up_to(0..untimed, Duration::MAX)?;
        step = self.sweep_in_rounds(step, check.time)?;
        let can_go_on = |step| {
            check.may_take_longer && step < check.steps() && !check.clock.cancel.is_cancelled()
        };
        let (mut budgets, usual_steps) = (1, step);
        while can_go_on(step) && budgets * SOLVERS_PER_BUDGET < self.live().count() {
            (check.observer)(Event::Busy(say::BusyWithMany.message()));
            step = self.sweep_in_rounds(step, check.time)?;
            budgets += 1;
        }
        for _ in 0..MOST_EXTENSIONS * budgets {
            let Some(why) = self.why_go_on(step, usual_steps).filter(|_| can_go_on(step)) else {
                break;
            };
            (check.observer)(Event::Busy(why));
            step = self.sweep_in_rounds(step, check.time / 5)?;
        }
        Ok(step)
    }

    /// `usual_steps` were taken in the usual time.
    fn why_go_on(&self, step: u64, usual_steps: u64) -> Option<Message> {
        let mut doubts = self.live().filter_map(|(_, it)| self.check.doubt(it, Ending::Budget));
        if doubts.any(|doubt| doubt.calls_for_more_time()) {
            return Some(say::BusyForEvidence.message());
        }
        self.live().next().filter(|_| self.check.may_explore_longer)?;
        let is_in_reach = self.check.steps() / (1 + MOST_EXTENSIONS as u64 / 5) <= usual_steps;
        if is_in_reach && self.check.oracle.problem().is_exhaustive() {
            return Some(say::BusyWithList.message());
        }
        let guide = self.guide.as_ref()?;
        if guide.awaits_a_build {
            return Some(say::BusyWithCode.message());
        }
        // A search that ended with its opening would have tried no mutant at all.
        if step < OPENING + FIRST_MUTANTS {
            return Some(say::BusyWithFew.message());
        }
        guide.is_promising(step).then(|| say::BusyWithNews.message())
    }

    fn sweep_in_rounds(&mut self, step: u64, time: Duration) -> Result<u64> {
        self.sweep_up_to(step..self.check.steps(), time)
    }

    /// A round that is cut short is taken up again by the next call.
    fn sweep_up_to(&mut self, steps: Range<u64>, time: Duration) -> Result<u64> {
        let (check, mut step) = (self.check, steps.start);
        let (mut deadline, last_lesson) = (check.clock.deadline(time), check.end_of_learning());
        loop {
            let (end, position) = (self.end_of_round, |step| check.position(step));
            step = self.sweep(step..end.min(steps.end), position, &mut deadline, Manner::Quick)?;
            let is_over = step < end || self.live().next().is_none();
            let Some(guide) = self.guide.as_mut().filter(|_| !is_over) else { return Ok(step) };
            let last = check.steps().min(last_lesson);
            if step < last_lesson && !guide.learn(step, last, &deadline) || step == check.steps() {
                return Ok(step);
            }
            self.end_of_round = check.end_of_round(step);
        }
    }
}
