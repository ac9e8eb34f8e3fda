//! The time that the stage may take, as a flag that also stops a compiler.

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::mpsc::{RecvTimeoutError, channel};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use sharkfuzz_core::Cancel;

/// How long an interrupt may go unnoticed.
const POLL: Duration = Duration::from_millis(10);

/// How long the stage may take.
#[derive(Clone, Copy, Debug, Default)]
pub struct Allowance {
    /// With none, nothing is run.
    pub time: Duration,
    /// More time, for nothing but the check of an edit that has passed every small case.
    pub grace: Duration,
}

pub(crate) struct Budget {
    /// Set when the time is up or the run is interrupted.
    pub cancel: Cancel,
    /// How much of it has gone.
    spent: Mutex<Duration>,
    whole: Duration,
    /// What is left of the time that [`with_grace`](Self::with_grace) draws on, and whether it does.
    grace: Mutex<Duration>,
    is_in_grace: AtomicBool,
}

impl Budget {
    /// Does `work` while another thread watches the clock and `interrupt`, and sets `cancel`. The
    /// clock stands still while the time `is_free`.
    pub(crate) fn spend<T>(
        Allowance { time: whole, grace }: Allowance,
        interrupt: &Cancel,
        cancel: Cancel,
        is_free: impl Fn() -> bool + Send,
        work: impl FnOnce(&Self) -> T,
    ) -> T {
        let (spent, is_in_grace) = Default::default();
        let budget = &Self { cancel, spent, whole, grace: grace.into(), is_in_grace };
        std::thread::scope(|scope| {
            let (_working, done) = channel::<()>();
            scope.spawn(move || {
                while !interrupt.is_cancelled() && !budget.left().is_zero() {
                    let began = Instant::now();
                    if done.recv_timeout(POLL) != Err(RecvTimeoutError::Timeout) {
                        return;
                    }
                    if !is_free() {
                        budget.charge(began.elapsed());
                    }
                }
                budget.cancel.cancel();
            });
            work(budget)
        })
    }

    /// Does `work` on the grace, for as long as that lasts.
    pub(crate) fn with_grace<T>(&self, work: impl FnOnce() -> T) -> T {
        self.is_in_grace.store(true, Relaxed);
        let done = work();
        self.is_in_grace.store(false, Relaxed);
        done
    }

    fn charge(&self, time: Duration) {
        let mut grace = self.grace.lock().unwrap_or_else(PoisonError::into_inner);
        match grace.checked_sub(time).filter(|_| self.is_in_grace.load(Relaxed)) {
            Some(left) => *grace = left,
            None => *self.spent() += time,
        }
    }

    pub(crate) fn is_spent(&self) -> bool {
        self.cancel.is_cancelled()
    }

    pub(crate) fn is_half_spent(&self) -> bool {
        self.left() < self.whole / 2
    }

    pub(crate) fn left(&self) -> Duration {
        self.whole.saturating_sub(*self.spent())
    }

    fn spent(&self) -> MutexGuard<'_, Duration> {
        self.spent.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// A test of whether a step that starts now has had its share of the time.
    pub(crate) fn allow(&self, percent: u32) -> impl Fn() -> bool + Sync {
        let (began, share) = (Instant::now(), self.whole / 100 * percent);
        move || self.is_spent() || began.elapsed() > share
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn time_that_is_free_is_not_spent() {
        let wait = |budget: &Budget| {
            std::thread::sleep(5 * POLL);
            (budget.left(), budget.is_spent())
        };
        let (never, allowance) =
            (Cancel::default(), Allowance { time: POLL, ..Allowance::default() });
        assert_eq!(
            Budget::spend(allowance, &never, Cancel::default(), || true, wait),
            (POLL, false)
        );
    }
}
