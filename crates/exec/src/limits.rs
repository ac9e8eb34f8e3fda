//! What one run may use.

use std::time::Duration;

use sharkfuzz_engine::Mode;

use crate::language::Language;

pub(crate) const MEGABYTE: u64 = 1 << 20;

/// The most that the input or the output of a problem other than Baby Shark may take.
pub(crate) const LARGEST_FILE: u64 = 64 * MEGABYTE;

/// A problem's limits, before the judge's allowance for a language.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Limits {
    /// CPU time.
    pub time: Duration,
    /// Resident memory, in bytes.
    pub memory: u64,
    /// Standard output, and any one file that the program writes, in bytes.
    pub output: u64,
    /// Replaces `time`, and gets no allowance.
    pub exact_time: Option<Duration>,
    /// Replaces `memory`, and gets no allowance.
    pub exact_memory: Option<u64>,
}

impl Default for Limits {
    /// Baby Shark's 2 s and 512 MB, and 4 MB of output.
    fn default() -> Self {
        let (time, memory, output) = (Duration::from_secs(2), 512 * MEGABYTE, 4 * MEGABYTE);
        Self { time, memory, output, exact_time: None, exact_memory: None }
    }
}

impl Limits {
    /// The limits for a reference, generator, validator or checker, which are not on trial.
    #[must_use]
    pub fn for_helpers(self) -> Self {
        let time = self.time.max(self.exact_time.unwrap_or_default()).saturating_mul(3);
        let memory = self.memory.max(self.exact_memory.unwrap_or_default()).max(2048 * MEGABYTE);
        let time = time.max(Duration::from_secs(10));
        Self { time, memory, output: LARGEST_FILE, exact_time: None, exact_memory: None }
    }

    pub(crate) fn allowed(self, language: Option<&Language>, sanitized: bool) -> Allowed {
        let (time, memory) =
            language.map_or(((1, 0), (1, 0)), |language| (language.time, language.memory));
        let overhead = if sanitized { 3 } else { 1 };
        let time = self
            .time
            .saturating_mul(time.0.saturating_mul(overhead))
            .saturating_add(Duration::from_secs(time.1.into()));
        let memory = self
            .memory
            .saturating_mul(u64::from(memory.0) * u64::from(overhead))
            .saturating_add(u64::from(memory.1) * MEGABYTE);
        Allowed {
            time: self.exact_time.unwrap_or(time),
            memory: self.exact_memory.unwrap_or(memory),
            output: self.output,
        }
    }
}

/// The limits of one program, with its allowance.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Allowed {
    pub time: Duration,
    pub memory: u64,
    pub output: u64,
}

/// When a run is stopped.
#[derive(Clone, Copy)]
pub(crate) struct Cutoff {
    pub cpu: Duration,
    pub wall: Duration,
    /// An interrupt lets the run go on until it is this old.
    pub grace: Duration,
}

impl Allowed {
    /// Large, as on a judge, yet small enough that endless recursion is a crash.
    pub(crate) fn stack(self) -> u64 {
        (self.memory / 2).clamp(256 * MEGABYTE, 1024 * MEGABYTE)
    }

    /// `cost` is what a run takes at the least.
    pub(crate) fn cutoff(self, mode: Mode, cost: Duration) -> Cutoff {
        // A program that waits uses no CPU time, so the clock on the wall must stop it.
        let backstop =
            |cpu: Duration| cpu.saturating_add(cpu.saturating_mul(2).min(Duration::from_secs(10)));
        let (cpu, wall) = match mode {
            Mode::Hasty => {
                let cpu =
                    (self.time / 20).max(Duration::from_millis(50)).max(cost * 10).min(self.time);
                (cpu, backstop(cpu))
            }
            Mode::Patient => (
                self.time.saturating_mul(3),
                backstop(self.time).max(self.time.saturating_mul(7) / 2),
            ),
            _ => (self.time, backstop(self.time)),
        };
        // After Ctrl-C the best failure so far is still confirmed, if that is quick.
        let grace = Duration::from_millis(if mode == Mode::Fresh { 300 } else { 0 });
        Cutoff { cpu, wall, grace }
    }
}
