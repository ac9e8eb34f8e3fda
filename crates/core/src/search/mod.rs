//! The first stage: stored cases, then generated ones, until each solver has a confirmed failure.
//!
//! A solver that passes them then gets a [closer look](closer_look).

mod batch;
mod budget;
mod climb;
mod closer_look;
mod peers;
mod schedule;
mod state;
mod tally;
mod wide_copies;

use std::collections::BTreeSet;
use std::ops::Range;
use std::sync::Mutex;
use std::sync::atomic::Ordering::Relaxed;

use sharkfuzz_messages::{Say, say};

pub use self::climb::Designer;
pub(crate) use self::state::SolverState;
use self::tally::Tally;
pub use self::wide_copies::{Opinion, WideCopies, WideCopy};
use crate::clock::Deadline;
use crate::confirm::{Confirmer, LIMITS_TO_FINISH, Suspect};
use crate::evidence::Ending;
use crate::guide::Guide;
use crate::parallel::{Sweep, first_hit, lock};
use crate::{Check, Error, Kept, Oracle, Origin, Problem, Result, Solver};

/// How a sweep runs its cases.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Manner {
    /// By the quickest means.
    Quick,
    /// As a judge would, and with patience for the reference.
    Careful,
    /// Likewise, but the cases have passed before, and are not counted twice.
    Again,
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
    /// The positions of large cases that were answered, and run as a judge would run them.
    run_afresh: Mutex<BTreeSet<u64>>,
    /// The positions that are left for the closer look.
    put_off: Vec<u64>,
    guide: Option<Guide<'a, P::Case>>,
    /// The step after the present round. A search with no guide is all one round.
    end_of_round: u64,
}

impl<'a, P: Problem> Search<'a, P> {
    pub(crate) fn new(check: &'a Check<'a, P>, solvers: &[&'a dyn Solver<P::Case>]) -> Self {
        let states = solvers.iter().map(|&solver| SolverState::new(solver)).collect();
        let (guide, end_of_round) = (check.guidance().map(Guide::new), check.end_of_round(0));
        let (skipped, tally, run_afresh) = Default::default();
        let put_off = if check.is_brief { check.largest() } else { Vec::new() };
        Self { check, states, skipped, tally, run_afresh, put_off, guide, end_of_round }
    }

    /// An error ends the search, but what was found until then stands.
    pub(crate) fn run(mut self) -> (Vec<SolverState<'a, P::Case>>, Option<Error>) {
        let error = self.search().err().filter(|error| *error != Error::Cancelled);
        (self.states, error)
    }

    /// Sweeps within the budget and no further, for the cases that the guide keeps.
    pub(crate) fn explore(mut self) -> Result<Vec<Kept<P::Case>>> {
        self.sweep_within_budget()?;
        Ok(self.guide.map_or_else(Vec::new, Guide::into_kept))
    }

    fn search(&mut self) -> Result<()> {
        let check = self.check;
        let step = self.sweep_within_budget()?;
        if self.live().next().is_none() {
            return Ok(());
        }
        if check.clock.cancel.is_cancelled() {
            // Whoever stops a long search has had its largest cases too.
            let position = check.position(step);
            if step > 0 && check.largest().iter().all(|&largest| largest < position) {
                self.end(Ending::Budget);
            }
            return Ok(());
        }
        self.look_closer(step)?;
        if self.live().next().is_some() && !check.clock.cancel.is_cancelled() {
            self.blame_reference_for_its_misses()?;
            self.end(check.ending_at(step));
        }
        Ok(())
    }

    /// A reference is excused for cases that are too large, but not for a hang or for all cases.
    fn blame_reference_for_its_misses(&self) -> Result<()> {
        let oracle = self.check.oracle;
        let Some(reference) = oracle.reference() else { return Ok(()) };
        let name = &reference.name;
        if let Some(case) = reference.hang()? {
            return Err(oracle.blame_reference(say::ReferenceHangs { name }, &case));
        }
        let has_answered = lock(&reference.reach).has_answered()
            || self.live().all(|(_, state)| state.passes().coverage.compared.cases > 0);
        match reference.first_miss().filter(|_| !has_answered) {
            Some(complaint) => {
                Err(oracle
                    .record_fault(say::ReferenceAnsweredNothing { name, complaint }.message()))
            }
            None => Ok(()),
        }
    }

    fn end(&mut self, ending: Ending) {
        self.states.iter_mut().for_each(|state| state.ending = ending);
    }

    /// Takes the steps in order, and returns the first that was not taken.
    fn sweep(
        &mut self,
        steps: Range<u64>,
        position: impl Fn(u64) -> u64 + Sync,
        deadline: &mut Deadline,
        manner: Manner,
    ) -> Result<u64> {
        let clock = &self.check.clock;
        let mut next = steps.start;
        while self.live().next().is_some() {
            self.tally = Tally::starting_at(next).into();
            let sweep = first_hit(next..steps.end, deadline, |batch| {
                self.run_batch(batch, &position, manner)
            });
            let (Sweep::Hit(step, _) | Sweep::Clear(step)) = sweep;
            self.guide.iter().for_each(|guide| guide.forget_from(step));
            let covered = std::mem::take(&mut *lock(&self.tally)).up_to(step);
            let skipped = std::mem::take(&mut *lock(&self.skipped));
            if manner != Manner::Again {
                for ((_, state), coverage) in self.live().zip(&covered) {
                    state.passes().coverage.merge(coverage);
                }
            }
            if manner != Manner::Again && step > next {
                let skipped = skipped.iter().filter(|&&skipped| skipped < step).count() as u64;
                self.count(step - next - skipped, position(step - 1), |_| true);
            }
            let Sweep::Hit(_, suspects) = sweep else { return Ok(step) };
            let (origin, paused) = (self.check.origin(position(step)), clock.now());
            suspects
                .and_then(|suspects| self.confirm(&origin, suspects, manner))
                .map_err(|error| error.at(&origin.words))?;
            // Confirming is not searching, so it does not count against the budget.
            deadline.at = deadline.at.saturating_add(clock.now() - paused);
            next = step + 1;
        }
        Ok(next)
    }

    fn confirm(
        &mut self,
        origin: &Origin,
        suspects: Suspects<P::Case>,
        manner: Manner,
    ) -> Result<()> {
        if manner != Manner::Again {
            self.count(1, origin.position, |index| suspects.iter().all(|it| it.0 != index));
        }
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
            let limits = if self.check.is_brief { 1 } else { LIMITS_TO_FINISH };
            match confirmer.confirm_within(suspect, limits) {
                Ok(failure) => state.failure = failure.map(|failure| (origin.clone(), failure)),
                // A peer that is not steady is no evidence against this solver.
                Err(Error::Broken(_)) if peer.is_some() => {}
                // A made-up case may break a promise, and crash the reference only now and then.
                Err(Error::Broken(_)) if origin.is_speculative => {
                    state.has_left_out.store(true, Relaxed);
                    continue;
                }
                Err(error) => {
                    state.notes.push(
                        say::Unconfirmed { verdict: verdict.to_string(), origin: &origin.words }
                            .message(),
                    );
                    first_error.get_or_insert(error);
                    continue;
                }
            }
            if manner != Manner::Again {
                (state.cases, state.reached) = (state.cases + 1, origin.position + 1);
            } else if state.failure.is_some() {
                self.check.count_back_to(state, origin.position);
            }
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
