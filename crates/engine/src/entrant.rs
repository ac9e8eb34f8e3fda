//! A solver and its record so far in one check.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::sync::{Mutex, PoisonError};
use std::time::Duration;

use crate::referee::Recheck;
use crate::{Solver, Verdict};

pub(crate) struct Entrant<'a, C> {
    pub solver: &'a dyn Solver<C>,
    slowest: Mutex<Option<(C, Duration)>>,
    /// The time in `slowest`, to be read without the lock.
    slowest_nanos: AtomicU64,
    /// How many cases it has been given, up to and including its failure.
    pub cases: u64,
    /// With its step.
    pub failure: Option<(u64, Recheck<C>)>,
    /// The step and verdict of a failure that was being confirmed when the run was interrupted.
    pub unconfirmed: Option<(u64, Verdict)>,
}

impl<'a, C: Clone> Entrant<'a, C> {
    pub(crate) fn new(solver: &'a dyn Solver<C>) -> Self {
        Self {
            solver,
            slowest: Mutex::new(None),
            slowest_nanos: AtomicU64::new(0),
            cases: 0,
            failure: None,
            unconfirmed: None,
        }
    }

    pub(crate) fn record(&self, case: &C, time: Duration) {
        let nanos = time.as_nanos() as u64;
        if nanos > self.slowest_nanos.load(Relaxed) {
            let mut slowest = self.slowest.lock().unwrap_or_else(PoisonError::into_inner);
            if nanos > self.slowest_nanos.fetch_max(nanos, Relaxed) {
                *slowest = Some((case.clone(), time));
            }
        }
    }

    /// The passed case that took longest.
    pub(crate) fn slowest(&self) -> Option<(C, Duration)> {
        self.slowest.lock().unwrap_or_else(PoisonError::into_inner).clone()
    }
}
