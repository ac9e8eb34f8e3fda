//! Time, and the point at which work must stop. Tests replace the clock with one that they move.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::sync::{Arc, LazyLock};
use std::time::{Duration, Instant};

use crate::Cancel;

#[derive(Clone, Default)]
pub(crate) struct Clock {
    /// Nanoseconds, in place of the real time.
    pub scripted: Option<Arc<AtomicU64>>,
    pub cancel: Cancel,
}

/// Passes at a set time, or as soon as the run is cancelled.
#[derive(Clone)]
pub(crate) struct Deadline {
    pub clock: Clock,
    pub at: Duration,
}

impl Clock {
    /// The time since some fixed moment.
    pub(crate) fn now(&self) -> Duration {
        static START: LazyLock<Instant> = LazyLock::new(Instant::now);
        match &self.scripted {
            Some(nanoseconds) => Duration::from_nanos(nanoseconds.load(Relaxed)),
            None => START.elapsed(),
        }
    }

    pub(crate) fn deadline(&self, after: Duration) -> Deadline {
        Deadline { clock: self.clone(), at: self.now().saturating_add(after) }
    }
}

impl Deadline {
    pub(crate) fn has_passed(&self) -> bool {
        self.clock.cancel.is_cancelled() || self.clock.now() >= self.at
    }
}
