//! How much work is done. Counts decide that, and the clock only sets a bound.

use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};
use std::time::{Duration, Instant};

use sharkfuzz_core::Cancel;

/// The time in which the usual work is to be done. More time buys more work.
const USUAL_TIME: Duration = Duration::from_secs(60);
/// Enough for a compiled reference to be traced, and for two stretches of mutants after that.
const USUAL_CASES: f64 = 11_264.0;
/// By the fixed costs of runs, and not by the clock.
const USUAL_TIME_FOR_MUTANTS: Duration = Duration::from_secs(8);
/// Whatever came before it, a corpus gets this share of its time.
const LEAST_SHARE: u32 = 4;
/// Finding out what the chosen tests do may take this long after the time is up.
const GRACE: Duration = Duration::from_secs(5);

/// Each step must end by this percentage of the time. What one saves goes to the next.
#[derive(Clone, Copy)]
pub(crate) enum Step {
    Searching = 25,
    MakingLarge = 55,
    Hunting = 68,
    Shrinking = 80,
    Filling = 95,
    Crediting = 100,
}

/// The work and the time for one corpus. The time starts when this is made.
pub struct Effort {
    pub(crate) cancel: Cancel,
    pub(crate) cases: u64,
    pub(crate) for_mutants: Duration,
    began: Instant,
    time: Duration,
    grace: Duration,
    /// The microseconds that do not count against the time.
    excused: AtomicU64,
    was_cut_short: AtomicBool,
}

impl Effort {
    /// For one of so many corpora that share the time. A number of cases lifts the usual time.
    pub fn new(cases: Option<u64>, time: Option<Duration>, shares: u32, cancel: Cancel) -> Self {
        let scale = time.map_or(1.0, |time| (time / shares).div_duration_f64(USUAL_TIME).max(1.0));
        let usual = if cases.is_some() { Duration::MAX } else { USUAL_TIME };
        Self {
            cancel,
            cases: cases.unwrap_or((USUAL_CASES * scale) as u64),
            for_mutants: USUAL_TIME_FOR_MUTANTS.mul_f64(scale),
            began: Instant::now(),
            time: time.map_or(usual, |time| time / shares),
            grace: GRACE / shares,
            excused: 0.into(),
            was_cut_short: false.into(),
        }
    }

    /// The same work in less time, if earlier work has taken some. A part of the time is kept.
    pub fn after(self, spent: Duration) -> Self {
        Self { time: self.time.saturating_sub(spent).max(self.time / LEAST_SHARE), ..self }
    }

    /// Whether the clock has ended a step, so that the same seed may give another corpus.
    pub fn was_cut_short(&self) -> bool {
        self.was_cut_short.load(Relaxed)
    }

    pub(crate) fn left_for(&self, step: Step) -> Duration {
        self.end_of(step).saturating_sub(self.spent())
    }

    /// A slow run cannot be interrupted. If one has overrun this step, the next keep their shares.
    pub(crate) fn excuse_overrun(&self, step: Step) {
        let overrun = self.spent().saturating_sub(self.end_of(step));
        self.excused.fetch_add(overrun.as_micros() as u64, Relaxed);
    }

    fn end_of(&self, step: Step) -> Duration {
        let grace = if matches!(step, Step::Crediting) { self.grace } else { Duration::ZERO };
        (self.time / 100 * step as u32).saturating_add(grace)
    }

    fn spent(&self) -> Duration {
        self.began.elapsed().saturating_sub(Duration::from_micros(self.excused.load(Relaxed)))
    }

    /// Ask only where there is work left to do.
    pub(crate) fn is_over(&self, step: Step) -> bool {
        self.lacks_time(step, Duration::ZERO)
    }

    /// Whether work that cannot be interrupted, and takes about so long, would overrun the step.
    pub(crate) fn lacks_time(&self, step: Step, work: Duration) -> bool {
        let is_late = self.left_for(step) <= work;
        self.was_cut_short.fetch_or(is_late, Relaxed);
        is_late || self.cancel.is_cancelled()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_step_that_overruns_leaves_the_next_its_share() {
        let time = Duration::from_secs(10_000);
        let mut effort = Effort::new(None, Some(time), 1, Cancel::default());
        effort.began -= 2 * time;
        assert!(effort.is_over(Step::Filling));
        effort.excuse_overrun(Step::MakingLarge);
        assert!(effort.is_over(Step::MakingLarge) && !effort.is_over(Step::Hunting));
    }
}
