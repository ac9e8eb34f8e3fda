//! The first stage: stored cases, then generated ones, until each solver has a confirmed failure.

mod batch;
mod peers;
mod schedule;
mod tally;

use std::ops::Range;
use std::sync::{Mutex, MutexGuard};
use std::time::Duration;

use sharkfuzz_messages::{Message, Say, say};

use self::tally::Tally;
use crate::confirm::{Confirmer, Failure, Suspect};
use crate::coverage::Passes;
use crate::oracle::Wait;
use crate::parallel::{Sweep, first_hit, lock};
use crate::runner::Runner;
use crate::{Check, Error, Oracle, Origin, Problem, Result, Solver};

/// A solver, and how it has done so far.
pub(crate) struct SolverState<'a, C> {
    pub runner: Runner<'a, C>,
    /// How many cases it has been given, up to and including its failure.
    pub cases: u64,
    /// The position after the last of them.
    pub reached: u64,
    pub failure: Option<(Origin, Failure<C>)>,
    pub notes: Vec<Message>,
    passes: Mutex<Passes<C>>,
    /// When a passed case is next run again in a fresh process.
    next_audit: Mutex<Duration>,
}

impl<'a, C: Clone> SolverState<'a, C> {
    pub(crate) fn new(solver: &'a dyn Solver<C>) -> Self {
        Self {
            runner: Runner::new(solver),
            cases: 0,
            reached: 0,
            failure: None,
            notes: Vec::new(),
            passes: Passes::new().into(),
            next_audit: Duration::MAX.into(),
        }
    }

    pub(crate) fn passes(&self) -> MutexGuard<'_, Passes<C>> {
        lock(&self.passes)
    }
}

/// The solvers that failed one case, by index.
type Suspects<C> = Vec<(usize, Suspect<C>)>;

pub(crate) struct Search<'a, P: Problem> {
    check: &'a Check<'a, P>,
    states: Vec<SolverState<'a, P::Case>>,
    /// The steps of the present sweep that had no case.
    skipped: Mutex<Vec<u64>>,
    /// What the present sweep has covered.
    tally: Mutex<Tally>,
}

impl<'a, P: Problem> Search<'a, P> {
    pub(crate) fn new(check: &'a Check<'a, P>, solvers: &[&'a dyn Solver<P::Case>]) -> Self {
        let states = solvers.iter().map(|&solver| SolverState::new(solver)).collect();
        Self { check, states, skipped: Mutex::default(), tally: Mutex::default() }
    }

    /// An error ends the search, but what was found until then stands.
    pub(crate) fn run(mut self) -> (Vec<SolverState<'a, P::Case>>, Option<Error>) {
        let error = self.search().err().filter(|error| *error != Error::Cancelled);
        (self.states, error)
    }

    fn search(&mut self) -> Result<()> {
        let check = self.check;
        let step =
            self.sweep(0..check.steps(), |step| check.position(step), check.time, Wait::Briefly)?;
        if self.live().next().is_none() || check.clock.cancel.is_cancelled() {
            return Ok(());
        }
        let (reached, heaviest) = (check.position(step), check.heaviest_from(step));
        let before: Vec<_> = self.states.iter().map(|state| state.reached).collect();
        self.sweep(
            0..heaviest.len() as u64,
            |at| heaviest[at as usize],
            Duration::MAX,
            Wait::Patiently,
        )?;
        let passing = self.states.iter_mut().zip(before).filter(|it| it.0.failure.is_none());
        for (state, before) in passing {
            // The cases up to the heaviest were not run, so a repeat need not run them either.
            state.reached = before;
            state
                .notes
                .extend((reached < check.stored_count()).then(|| say::StoredCasesLeft.message()));
        }
        let nothing_compared = self.live().any(|(_, it)| it.passes().coverage.compared.cases == 0);
        check.oracle.never_answered().filter(|_| nothing_compared).map_or(Ok(()), Err)
    }

    /// Takes the steps in order, and returns the first that was not taken.
    fn sweep(
        &mut self,
        steps: Range<u64>,
        position: impl Fn(u64) -> u64 + Sync,
        time: Duration,
        wait: Wait,
    ) -> Result<u64> {
        let clock = &self.check.clock;
        let (mut deadline, mut next) = (clock.deadline(time), steps.start);
        while self.live().next().is_some() {
            self.tally = Tally::starting_at(next).into();
            let sweep = first_hit(next..steps.end, &deadline, |batch| {
                self.run_batch(batch, &position, wait)
            });
            let (Sweep::Hit(step, _) | Sweep::Clear(step)) = sweep;
            let covered = std::mem::take(&mut *lock(&self.tally)).up_to(step);
            for ((_, state), coverage) in self.live().zip(&covered) {
                state.passes().coverage.merge(coverage);
            }
            let skipped = std::mem::take(&mut *lock(&self.skipped));
            let passed =
                step - next - skipped.iter().filter(|&&skipped| skipped < step).count() as u64;
            if step > next {
                self.count(passed, position(step - 1), |_| true);
            }
            let Sweep::Hit(_, suspects) = sweep else { return Ok(step) };
            let (origin, paused) = (self.check.origin(position(step)), clock.now());
            suspects
                .and_then(|suspects| self.confirm(&origin, suspects))
                .map_err(|error| error.at(&origin.words))?;
            // Confirming is not searching, so it does not count against the budget.
            deadline.at = deadline.at.saturating_add(clock.now() - paused);
            next = step + 1;
        }
        Ok(next)
    }

    fn confirm(&mut self, origin: &Origin, suspects: Suspects<P::Case>) -> Result<()> {
        self.count(1, origin.position, |index| suspects.iter().all(|suspect| suspect.0 != index));
        let mut first_error = None;
        for (index, suspect) in suspects {
            let (oracle, verdict) = (self.check.oracle, suspect.trial.outcome.verdict);
            let peer = suspect.peer.map(|peer| self.states[peer].runner.solver);
            let against_peer = peer.map(|peer| Oracle::new(oracle.problem(), Some(peer)));
            let state = &mut self.states[index];
            let confirmer = Confirmer {
                oracle: against_peer.as_ref().unwrap_or(oracle),
                runner: &state.runner,
                clock: &self.check.clock,
                variant: suspect.variant,
            };
            match confirmer.confirm(suspect) {
                Ok(failure) => state.failure = failure.map(|failure| (origin.clone(), failure)),
                // A peer that is not steady is no evidence against this solver.
                Err(Error::Broken(_)) if peer.is_some() => {}
                Err(error) => {
                    state.notes.push(
                        say::Unconfirmed { verdict: verdict.to_string(), origin: &origin.words }
                            .message(),
                    );
                    first_error.get_or_insert(error);
                    continue;
                }
            }
            if state.failure.is_some() && self.check.is_speculative(origin.position) {
                state.notes.push(say::SpeculativeCase.message());
            }
            (state.cases, state.reached) = (state.cases + 1, origin.position + 1);
        }
        first_error.map_or(Ok(()), Err)
    }

    /// Credits cases, up to this position, to the chosen solvers that have not failed.
    fn count(&mut self, cases: u64, position: u64, is_chosen: impl Fn(usize) -> bool) {
        for (index, state) in self.states.iter_mut().enumerate() {
            if state.failure.is_none() && is_chosen(index) {
                (state.cases, state.reached) = (state.cases + cases, position + 1);
            }
        }
    }

    fn live(&self) -> impl Iterator<Item = (usize, &SolverState<'a, P::Case>)> {
        self.states.iter().enumerate().filter(|(_, state)| state.failure.is_none())
    }
}
