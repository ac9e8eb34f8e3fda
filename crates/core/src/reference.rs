//! One program that gives the right answers, and what has been learned of it.

use std::sync::atomic::AtomicBool;
use std::sync::{Mutex, OnceLock};
use std::time::Duration;

use sharkfuzz_messages::{Message, Say, say};

use crate::parallel::lock;
use crate::reach::{Reach, Size};
use crate::runner::Runner;
use crate::{Case, Error, Isolation, Outcome, Output, Request, Result, Solver, Stored, Verdict};

/// A solver that is meant to be right.
pub struct Reference<'a, C> {
    /// What messages call it.
    pub name: String,
    /// It may be built only when it is first run.
    pub solver: &'a dyn Solver<C>,
    /// Whether it came with the problem, and so is meant for its largest cases. Any other may be a
    /// brute force, and may be as wrong as the solution.
    pub is_official: bool,
    /// Whether it is also a solution under test. Then it has a vote, but never gives the answers,
    /// and must come after those that do.
    pub is_on_trial: bool,
}

/// How long the reference is waited for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Wait {
    /// For one case among many.
    Briefly,
    /// For a case that matters, such as a failure or one of the largest.
    Patiently,
    /// Up to its own time limit, for a case that the user has named.
    Fully,
}

pub(crate) struct ReferenceState<'a, C> {
    pub name: String,
    pub is_official: bool,
    pub is_on_trial: bool,
    pub runner: Runner<'a, C>,
    pub reach: Mutex<Reach>,
    /// Whether it has given an answer that a person stored.
    pub has_matched_stored: AtomicBool,
    /// The first stored case on which it gave another answer.
    pub contradicted: Mutex<Option<Stored<C>>>,
    /// Whether it may sit on the [jury](crate::jury).
    pub is_juror: OnceLock<bool>,
    /// The smallest case that it did not finish.
    least_time_out: Mutex<Option<(Size, C)>>,
}

impl<'a, C: Case> ReferenceState<'a, C> {
    pub(crate) fn new(reference: Reference<'a, C>) -> Self {
        let Reference { name, solver, is_official, is_on_trial } = reference;
        Self {
            name,
            is_official,
            is_on_trial,
            runner: Runner::new(solver),
            reach: Mutex::default(),
            has_matched_stored: false.into(),
            contradicted: Mutex::default(),
            is_juror: OnceLock::new(),
            least_time_out: Mutex::default(),
        }
    }

    /// The same reference, with nothing learned.
    pub(crate) fn as_given(&self) -> Reference<'a, C> {
        let Self { is_official, is_on_trial, .. } = *self;
        Reference { name: self.name.clone(), solver: self.runner.solver, is_official, is_on_trial }
    }

    pub(crate) fn ask(&self, case: &C, isolation: Isolation, wait: Wait) -> Result<Option<Output>> {
        self.ask_all(vec![case], isolation, wait).next().unwrap_or(Ok(None))
    }

    /// The answer to each case, worked out only as it is asked for. `None` is beyond its reach.
    pub(crate) fn ask_all<'s>(
        &'s self,
        cases: Vec<&'s C>,
        isolation: Isolation,
        wait: Wait,
    ) -> impl Iterator<Item = Result<Option<Output>>> + 's {
        // A function in this process cannot be stopped, so its sizes are not worth measuring.
        let can_be_slow = self.runner.solver.time_limit().is_some();
        let sizes: Vec<_> =
            cases.iter().map(|case| can_be_slow.then(|| Size::of(&case.text()))).collect();
        // The cases that are being run as one batch: where they end, their cutoff and their outcomes.
        let mut batch: Option<(usize, _, _)> = None;
        (0..cases.len()).map(move |index| {
            batch.take_if(|(end, ..)| *end == index);
            if batch.is_none() {
                let (count, cutoff) = self.within_reach(&sizes[index..], wait);
                let request = Request { isolation, cutoff, variant: 0 };
                let outcomes = self.runner.run_all(cases[index..index + count].to_vec(), request);
                batch = (count > 0).then_some((index + count, cutoff, outcomes));
            }
            let Some((_, cutoff, outcomes)) = &mut batch else { return Ok(None) };
            let outcome = outcomes.next().ok_or(Error::Cancelled)??;
            let answer = self.take_answer(cases[index], sizes[index], *cutoff, outcome);
            // A miss changes what is within reach.
            batch.take_if(|_| !matches!(answer, Ok(Some(_))));
            answer
        })
    }

    /// How many of the first sizes are worth trying, and with which cutoff.
    fn within_reach(&self, sizes: &[Option<Size>], wait: Wait) -> (usize, Option<Duration>) {
        let reach = lock(&self.reach);
        let cutoff = reach.cutoff(wait != Wait::Briefly).filter(|_| wait != Wait::Fully);
        let is_asked =
            |size: &&Option<Size>| size.is_none_or(|it| reach.is_worth_trying(it, cutoff));
        (sizes.iter().take_while(is_asked).count(), cutoff)
    }

    fn take_answer(
        &self,
        case: &C,
        size: Option<Size>,
        cutoff: Option<Duration>,
        mut outcome: Outcome,
    ) -> Result<Option<Output>> {
        // A crash in a shared process may be that process's fault, so it gets a fresh one first.
        let is_crash = !matches!(outcome.verdict, Verdict::Accepted | Verdict::TimeLimit);
        if is_crash && outcome.isolation != Isolation::Fresh {
            let fresh = self.runner.run(case, Request { cutoff, ..Request::FRESH })?;
            if fresh.verdict == Verdict::Accepted {
                self.runner.isolate_beyond(outcome.isolation);
            }
            outcome = fresh;
        }
        if let (Verdict::TimeLimit, Some(size)) = (outcome.verdict, size) {
            let mut least = lock(&self.least_time_out);
            if least.as_ref().is_none_or(|(known, _)| size < *known) {
                *least = Some((size, case.clone()));
            }
        }
        let is_excused = size.is_some_and(|size| lock(&self.reach).learn(size, cutoff, &outcome));
        match outcome.verdict {
            Verdict::Accepted => Ok(Some(outcome.output)),
            _ if is_excused => Ok(None),
            _ => {
                let (name, complaint) = (&self.name, outcome.failure());
                Err(Error::broken(say::ReferenceFailed { name, complaint }))
            }
        }
    }

    /// Why it first gave no answer.
    pub(crate) fn first_miss(&self) -> Option<Message> {
        let reach = lock(&self.reach);
        let miss = reach.first_miss.as_ref()?;
        Some(match (miss.verdict, reach.patience) {
            (Verdict::TimeLimit, Some(_)) => say::ReferenceTooSlow.message(),
            _ => say::Complaint { verdict: miss.verdict, reason: miss.reason() }.message(),
        })
    }

    /// A case on which it seems never to end. Call this while nothing else runs.
    pub(crate) fn hang(&self) -> Result<Option<C>> {
        let least = lock(&self.least_time_out).clone();
        let Some((_, case)) = least.filter(|&(size, _)| lock(&self.reach).looks_like_a_hang(size))
        else {
            return Ok(None);
        };
        // It may have been hurried, or the machine busy.
        let cutoff = lock(&self.reach).patience.map(|patience| patience.saturating_mul(2));
        let again = self.runner.run(&case, Request { cutoff, ..Request::FRESH })?;
        Ok((again.verdict == Verdict::TimeLimit).then_some(case))
    }
}
