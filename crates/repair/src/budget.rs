//! The time that the stage may take, as a flag that also stops a compiler.

use std::sync::mpsc::{RecvTimeoutError, channel};
use std::time::{Duration, Instant};

use sharkfuzz_core::Cancel;

/// How long an interrupt may go unnoticed.
const POLL: Duration = Duration::from_millis(10);

pub(crate) struct Budget {
    /// Set when the time is up or the run is interrupted.
    pub cancel: Cancel,
    began: Instant,
    whole: Duration,
}

impl Budget {
    /// Does `work` while another thread watches the clock and `interrupt`.
    pub(crate) fn spend<T>(
        whole: Duration,
        interrupt: &Cancel,
        work: impl FnOnce(&Self) -> T,
    ) -> T {
        let budget = &Self { cancel: Cancel::default(), began: Instant::now(), whole };
        std::thread::scope(|scope| {
            let (_working, done) = channel::<()>();
            scope.spawn(move || {
                while !interrupt.is_cancelled() && !budget.left().is_zero() {
                    if done.recv_timeout(POLL) != Err(RecvTimeoutError::Timeout) {
                        return;
                    }
                }
                budget.cancel.cancel();
            });
            work(budget)
        })
    }

    pub(crate) fn is_spent(&self) -> bool {
        self.cancel.is_cancelled()
    }

    pub(crate) fn left(&self) -> Duration {
        self.whole.saturating_sub(self.began.elapsed())
    }

    /// A test of whether a step that starts now has had its share of the time.
    pub(crate) fn allow(&self, percent: u32) -> impl Fn() -> bool + Sync {
        let (began, share) = (Instant::now(), self.whole / 100 * percent);
        move || self.is_spent() || began.elapsed() > share
    }
}
