//! Looks for the kind of large case that costs a solver the most.
//!
//! A case at the bounds is dear, so few are run. But every design can be timed at a fraction of that
//! size, and only those whose time threatens the limit then climb to the next size. The times are a
//! sieve and no more: designs that would clearly break the limit keep their order. Answers are compared on
//! the way, since the search itself gets to few cases of these sizes.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::sync::Mutex;
use std::time::Duration;

use sharkfuzz_messages::{Say, say};

use super::Search;
use crate::confirm::{Confirmer, Failure, Suspect};
use crate::parallel::{Sweep, first_hit, lock};
use crate::{
    Error, Event, Kind, Legality, Origin, Outcome, Problem, Request, Result, Trial, Verdict,
};

/// Each size on the way up, as what the greatest is divided by, and how many designs go on from it.
const RUNGS: [(u64, usize); 2] = [(32, 8), (8, 3)];
/// The time of a case of fewer bytes than this shows nothing.
const LEAST_BYTES: u64 = 2 << 10;
/// A solver's runs at one size end when they have taken this much CPU time.
const TIME_FOR_RUNG: Duration = Duration::from_millis(1500);
/// A design climbs on if it is expected to take this share of the time limit. Below the bounds, a
/// run gets no more.
const THREAT_SHARE: u32 = 4;
/// A design that is expected to take this many time limits is as bad as any.
const HOPELESS_LIMITS: u32 = 4;
/// If a design takes this share of the limit at the bounds, those near it are tried too.
const NEAR_MISS_SHARE: u32 = 8;
/// At one size, so many failures are looked into.
const MOST_WRONG: usize = 3;

/// Makes large cases of many designs, each at any size.
pub trait Designer<C>: Sync {
    /// About how many bytes a case has at the bounds.
    fn greatest_bytes(&self) -> u64;

    /// How many designs there are: first ones, or those that differ a little from a first one.
    fn count(&self, near: Option<usize>) -> usize;

    /// A legal case of one of those, with about so many bytes.
    fn case(&self, near: Option<usize>, design: usize, bytes: u64) -> Result<Option<C>>;
}

/// Says whether a failure may be held against the solver.
type Jury<'c, C> = &'c (dyn Fn(&Trial<C>) -> Result<bool> + Sync);

/// One solver on one set of designs.
struct Climb<'c, P: Problem> {
    confirmer: &'c Confirmer<'c, P>,
    designer: &'c dyn Designer<P::Case>,
    near: Option<usize>,
    limit: Duration,
    time_for_rung: Duration,
    /// Set if the cases are made up, and so must get past the jury.
    jury: Option<Jury<'c, P::Case>>,
}

/// What the runs at one size came to, by design.
struct Rung<C> {
    times: BTreeMap<usize, Duration>,
    wrong: BTreeMap<usize, Trial<C>>,
}

/// What the runs at the bounds came to.
enum Summit<C> {
    Failure(Box<Failure<C>>),
    /// The slowest design, if it was slow.
    Passed(Option<usize>),
}

impl<P: Problem> Search<'_, P> {
    /// `step` is the first that the search did not take.
    pub(super) fn climb_on_cost(&mut self, step: u64) -> Result<()> {
        let check = self.check;
        let Some(guidance) = check.guidance().filter(|_| step > 0 && !check.is_brief) else {
            return Ok(());
        };
        let Some(designer) = guidance.mutator.designer() else { return Ok(()) };
        let is_ours = |design: &usize| *design as u64 % check.stride == check.offset % check.stride;
        for state in self.states.iter_mut().filter(|state| state.failure.is_none()) {
            let Some(limit) = state.runner.solver.time_limit() else { continue };
            (check.observer)(Event::Busy(say::BusyClimbing.message()));
            let (oracle, runner, clock) = (check.oracle, &state.runner, &check.clock);
            let jury: Jury<'_, _> = &|failure| check.jury_admits(state, failure);
            let is_speculative = guidance.mutator.is_speculative();
            let climb = Climb {
                confirmer: &Confirmer { oracle, runner, clock, variant: 0 },
                designer,
                near: None,
                limit,
                time_for_rung: check.time.min(TIME_FOR_RUNG),
                jury: is_speculative.then_some(jury),
            };
            let mut summit = climb.run((0..designer.count(None)).filter(is_ours).collect())?;
            if let Summit::Passed(near @ Some(_)) = summit {
                summit = Climb { near, ..climb }.run((0..designer.count(near)).collect())?;
            }
            if let Summit::Failure(failure) = summit {
                let (position, words) = (check.position(step - 1), say::ClimbedCase.message());
                let (kind, legality) = (Kind::Generated, Legality::Known);
                let origin = Origin { position, kind, words, legality, is_speculative };
                state.failure = Some((origin, *failure));
                state.cases += 1;
            }
        }
        Ok(())
    }
}

impl<P: Problem> Climb<'_, P> {
    fn run(&self, mut designs: Vec<usize>) -> Result<Summit<P::Case>> {
        let greatest = self.designer.greatest_bytes();
        let mut rungs =
            Vec::from_iter(RUNGS.into_iter().filter(|it| greatest / it.0 >= LEAST_BYTES));
        if rungs.is_empty() {
            rungs.push((1, RUNGS[RUNGS.len() - 1].1));
        }
        let mut below: Option<(u64, BTreeMap<_, _>)> = None;
        for (divisor, most) in rungs {
            let Rung { times, wrong } = self.rung(&designs, greatest / divisor)?;
            for trial in wrong.into_values().take(MOST_WRONG) {
                if let Some(failure) = self.confirm(trial)? {
                    return Ok(Summit::Failure(failure.into()));
                }
            }
            let mut sorted = Vec::from_iter(times.values().copied());
            sorted.sort_unstable();
            let usual = sorted.get(sorted.len() / 4).copied().unwrap_or_default();
            let expected = |design: &usize| {
                // What is not in proportion to the size is taken to grow as its square.
                let (time, linear) = match &below {
                    None => (times[design], usual),
                    Some((lower, earlier)) => {
                        (times[design], earlier[design] * (lower / divisor) as u32)
                    }
                };
                let square = time.saturating_sub(linear).saturating_mul(divisor.pow(2) as u32);
                let at_bounds = time.saturating_mul(divisor as u32).saturating_add(square);
                at_bounds.min(self.limit.saturating_mul(HOPELESS_LIMITS))
            };
            designs = times
                .keys()
                .copied()
                .filter(|it| expected(it) >= self.limit / THREAT_SHARE)
                .collect();
            designs.sort_by_key(|design| Reverse(expected(design)));
            designs.truncate(most);
            below = Some((divisor, times));
        }
        self.try_at_bounds(&designs)
    }

    /// Runs the first designs, until the time for them is spent.
    fn rung(&self, designs: &[usize], bytes: u64) -> Result<Rung<P::Case>> {
        let (times, spent) = (Mutex::new(BTreeMap::new()), Mutex::new(Duration::ZERO));
        let wrong = Mutex::new(BTreeMap::new());
        let time = |design| -> Result<()> {
            let Some(case) = self.designer.case(self.near, design, bytes)? else { return Ok(()) };
            let request = Request { cutoff: Some(self.limit / THREAT_SHARE), ..Request::default() };
            let outcome = self.confirmer.runner.run(&case, request)?;
            *lock(&spent) += outcome.time;
            // Such a run has had only a part of the limit, so the bounds must decide.
            let is_stopped = outcome.verdict == Verdict::TimeLimit;
            lock(&times).insert(design, if is_stopped { self.limit } else { outcome.time });
            if !is_stopped {
                let began = self.confirmer.clock.now();
                let trial = self.judge(case, outcome)?.filter(|trial| !trial.passed());
                *lock(&spent) += self.confirmer.clock.now() - began;
                lock(&wrong).extend(trial.map(|trial| (design, trial)));
            }
            Ok(())
        };
        let never = self.confirmer.clock.deadline(Duration::MAX);
        let sweep = first_hit(0..designs.len() as u64, &never, |batch| {
            let index = batch.indices.start;
            match time(designs[index as usize]) {
                Ok(()) if *lock(&spent) < self.time_for_rung => Sweep::Clear(index + 1),
                ended => Sweep::Hit(index, ended),
            }
        });
        if let Sweep::Hit(_, ended) = sweep {
            ended?;
        }
        let times = std::mem::take(&mut *lock(&times));
        Ok(Rung { times, wrong: std::mem::take(&mut *lock(&wrong)) })
    }

    fn try_at_bounds(&self, designs: &[usize]) -> Result<Summit<P::Case>> {
        let mut slowest = (self.limit / NEAR_MISS_SHARE, None);
        for &design in designs {
            let Some(case) = self.designer.case(self.near, design, u64::MAX)? else { continue };
            let outcome = self.confirmer.runner.run(&case, Request::FRESH)?;
            match self.judge(case, outcome)? {
                Some(trial) if trial.passed() => {
                    slowest = slowest.max((trial.outcome.time, Some(design)));
                }
                Some(trial) if let Some(failure) = self.confirm(trial.clone())? => {
                    return Ok(Summit::Failure(failure.into()));
                }
                _ => {}
            }
        }
        Ok(Summit::Passed(slowest.1))
    }

    /// A run that has not ended cleanly needs no answer.
    fn judge(&self, case: P::Case, outcome: Outcome) -> Result<Option<Trial<P::Case>>> {
        let oracle = self.confirmer.oracle;
        let is_clean = outcome.verdict == Verdict::Accepted;
        let answer = match if is_clean { oracle.answer(&case) } else { Ok(None) } {
            Err(Error::Broken(why)) if self.jury.is_none() => {
                Err(oracle.blame_reference(why, &case))
            }
            answer => answer,
        };
        match answer.and_then(|answer| oracle.judge(case, answer, outcome)) {
            // The problem's own programs fail on it, so it may break a promise of the statement.
            Err(Error::Broken(_)) if self.jury.is_some() => Ok(None),
            trial => trial.map(Some).map_err(|error| error.at(say::ClimbedCase)),
        }
    }

    fn confirm(&self, trial: Trial<P::Case>) -> Result<Option<Failure<P::Case>>> {
        let failure = self.confirmer.confirm(Suspect::of(trial));
        let Some(jury) = self.jury else { return failure };
        match failure {
            Ok(Some(failure)) => Ok(jury(&failure.suspect.trial)?.then_some(failure)),
            // The reference fails on it too, so it may break a promise of the statement.
            Err(Error::Broken(_)) => Ok(None),
            passed => passed,
        }
    }
}
