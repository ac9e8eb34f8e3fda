//! Looks for undefined behaviour in a program whose outputs have all passed.
//!
//! Leaving an array always fails a program. An overflow fails it only where no answer says that it
//! did no harm, and not if the same line also overflows on cases that it answers rightly. If it is
//! only a reference with an overflow of its own that calls them right, the pass is in doubt.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Mutex;
use std::time::Duration;

use sharkfuzz_messages::{Message, Say};

use crate::clock::Clock;
use crate::confirm::{Failure, Suspect};
use crate::parallel::{Sweep, first_hit, lock};
use crate::reference::Wait;
use crate::suite::Loaded;
use crate::{Isolation, Oracle, Outcome, Overflow, Problem, Request, Result, Ruling};
use crate::{Solver, Trial, Verdict};

/// The sanitizers slow a program down. A run that takes more time limits than this shows nothing.
const MOST_LIMITS: u32 = 3;

/// Gives the case at a position.
type CaseAt<'a, C> = &'a (dyn Fn(u64) -> Result<Option<Loaded<C>>> + Sync);

/// Says whether a failure at a position may be held against the solver.
type Counts<'a, C> = &'a (dyn Fn(u64, &Failure<C>) -> Result<bool> + Sync);

/// A solver's sanitized build, as a solver that gets RE for what it is to be blamed for.
pub(crate) struct Sanitizers<'a, P: Problem> {
    oracle: &'a Oracle<'a, P>,
    plain: &'a dyn Solver<P::Case>,
    sanitized: Box<dyn Solver<P::Case> + 'a>,
    /// The lines that have overflowed on the way to a right answer.
    harmless: Mutex<BTreeSet<usize>>,
    /// For such a line, `None` once it had an answer that no overflow had a part in.
    shared: Mutex<BTreeMap<usize, Option<SharedOverflow>>>,
}

/// The solution and the reference both overflow on a case, and so may agree on a wrong answer.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct SharedOverflow {
    pub own: Message,
    pub reference: Message,
}

impl<'a, P: Problem> Sanitizers<'a, P> {
    pub(crate) fn new(
        oracle: &'a Oracle<'a, P>,
        plain: &'a dyn Solver<P::Case>,
        sanitized: Box<dyn Solver<P::Case> + 'a>,
        harmless: BTreeSet<usize>,
    ) -> Self {
        Self { oracle, plain, sanitized, harmless: harmless.into(), shared: Mutex::default() }
    }

    /// An overflow that was excused only where the reference overflowed too.
    pub(crate) fn shared_overflow(&self) -> Option<SharedOverflow> {
        lock(&self.shared).values().flatten().next().cloned()
    }

    /// Runs each group of positions for at most its time, and gives the first that fails.
    /// `has_peers` says that other solvers have agreed with all its outputs.
    pub(crate) fn search(
        &self,
        case_at: CaseAt<'_, P::Case>,
        counts: Counts<'_, P::Case>,
        clock: &Clock,
        groups: &[(&[u64], Duration)],
        has_peers: bool,
    ) -> Result<Option<(u64, Failure<P::Case>)>> {
        let overflowing = Mutex::new(BTreeMap::new());
        let if_it_counts = |position, failure: Option<Failure<P::Case>>| match failure {
            Some(failure) => Ok(counts(position, &failure)?.then_some(failure)),
            None => Ok(None),
        };
        let harms = |position: u64| -> Result<Option<Failure<P::Case>>> {
            let Some(loaded) = case_at(position)? else { return Ok(None) };
            let outcome = self.run_sanitized(&loaded.case, Request::default())?;
            if outcome.verdict == Verdict::RuntimeError {
                return if_it_counts(position, self.confirm(loaded.case)?);
            }
            if !has_peers && !self.excuse(&loaded, &outcome)? {
                lock(&overflowing).insert(position, outcome.overflows);
            }
            Ok(None)
        };
        for &(positions, time) in groups {
            let deadline = clock.deadline(time);
            let sweep = first_hit(0..positions.len() as u64, &deadline, |batch| {
                let index = batch.indices.start;
                let found = harms(positions[index as usize]).transpose();
                found.map_or(Sweep::Clear(index + 1), |found| Sweep::Hit(index, found))
            });
            if let Sweep::Hit(index, failure) = sweep {
                return Ok(Some((positions[index as usize], failure?)));
            }
        }
        // Only now is it known which lines are harmless.
        let overflowing = std::mem::take(&mut *lock(&overflowing));
        for (position, overflows) in overflowing {
            if self.first_harmful(&overflows).is_none() {
                continue;
            }
            let Some(loaded) = case_at(position)? else { continue };
            if let Some(failure) = if_it_counts(position, self.fails(loaded.case)?)? {
                return Ok(Some((position, failure)));
            }
        }
        Ok(None)
    }

    /// The failure on one case, unless smaller ones like it show its overflow to be harmless.
    pub(crate) fn fails(&self, case: P::Case) -> Result<Option<Failure<P::Case>>> {
        if self.run(&case, Request::default())?.verdict != Verdict::RuntimeError {
            return Ok(None);
        }
        for smaller in self.oracle.problem().scale(&case) {
            let outcome = self.run_sanitized(&smaller.case, Request::default())?;
            self.excuse(&Loaded { case: smaller.case, answers: Vec::new() }, &outcome)?;
        }
        self.confirm(case)
    }

    fn confirm(&self, case: P::Case) -> Result<Option<Failure<P::Case>>> {
        let outcome = self.run(&case, Request::FRESH)?;
        if outcome.verdict != Verdict::RuntimeError {
            return Ok(None);
        }
        let answer = self.oracle.answer(&case).unwrap_or_default();
        let suspect = Suspect::of(Trial::new(case, answer, outcome, Ruling::Unknown));
        let sanitized = Some(lock(&self.harmless).clone());
        Ok(Some(Failure { sanitized, ..Failure::steady(suspect) }))
    }

    /// Whether the run's overflows are all harmless. A right answer makes them so.
    fn excuse(&self, loaded: &Loaded<P::Case>, outcome: &Outcome) -> Result<bool> {
        let is_settled = |it: &Overflow| lock(&self.shared).get(&it.line) == Some(&None);
        if !outcome.overflows.iter().all(is_settled) && self.answers_rightly(loaded)? {
            let in_reference = self.overflow_in_answer(loaded)?;
            for own in &outcome.overflows {
                lock(&self.harmless).insert(own.line);
                let mut shared = lock(&self.shared);
                match &in_reference {
                    Some(reference) => {
                        let (line, own, reference) = (own.line, own.message(), reference.message());
                        shared.entry(line).or_insert(Some(SharedOverflow { own, reference }));
                    }
                    None => drop(shared.insert(own.line, None)),
                }
            }
        }
        Ok(self.first_harmful(&outcome.overflows).is_none())
    }

    /// A stored answer, and that of a reference which the judge has accepted, are taken as they are.
    fn overflow_in_answer(&self, loaded: &Loaded<P::Case>) -> Result<Option<Overflow>> {
        let own = self.oracle.reference().filter(|it| !it.is_official && loaded.answers.is_empty());
        let Some(Ok(twin)) = own.and_then(|it| it.runner.solver.sanitized()) else {
            return Ok(None);
        };
        Ok(twin.run(&loaded.case, Request::default())?.overflows.into_iter().next())
    }

    fn answers_rightly(&self, Loaded { case, answers }: &Loaded<P::Case>) -> Result<bool> {
        let mut answers = answers.clone();
        answers.extend(self.oracle.ask(case, Isolation::Reset, Wait::Briefly).unwrap_or_default());
        let outcome = self.plain.run(case, Request::default())?;
        let ruling = self.oracle.rule(case, &answers, &outcome)?;
        Ok(matches!(ruling, Ruling::Accepted | Ruling::Tolerated(_)))
    }

    fn first_harmful<'o>(&self, overflows: &'o [Overflow]) -> Option<&'o Overflow> {
        let harmless = lock(&self.harmless);
        overflows.iter().find(|overflow| !harmless.contains(&overflow.line))
    }

    fn run_sanitized(&self, case: &P::Case, request: Request) -> Result<Outcome> {
        let cutoff = self.plain.time_limit().map(|limit| limit.saturating_mul(MOST_LIMITS));
        self.sanitized.run(case, Request { cutoff, ..request })
    }
}

impl<P: Problem> Solver<P::Case> for Sanitizers<'_, P> {
    fn run(&self, case: &P::Case, request: Request) -> Result<Outcome> {
        let mut outcome = self.run_sanitized(case, request)?;
        if outcome.verdict == Verdict::Accepted
            && let Some(overflow) = self.first_harmful(&outcome.overflows).cloned()
            && !self.answers_rightly(&Loaded { case: case.clone(), answers: Vec::new() })?
        {
            outcome.fail(Verdict::RuntimeError, &overflow);
        }
        Ok(outcome)
    }

    fn time_limit(&self) -> Option<Duration> {
        self.sanitized.time_limit()
    }

    fn cost(&self, isolation: Isolation) -> Duration {
        self.sanitized.cost(isolation)
    }
}
