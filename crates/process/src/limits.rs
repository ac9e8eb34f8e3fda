//! What one run may use.

use std::time::Duration;

use sharkfuzz_core::{Isolation, Request};

use crate::{Judge, platform};

/// As judges count it.
pub const MEGABYTE: u64 = 1 << 20;

/// The most that a problem's answer, or the output of one of its own programs, may take.
pub const LARGEST_FILE: u64 = 80 * MEGABYTE;

const LARGEST_STACK: u64 = 2048 * MEGABYTE;

/// A problem's limits, before the judge's allowance for a language.
#[derive(Clone, Copy, Debug)]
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

/// What a language gets beyond a problem's limits: a factor, and seconds or megabytes on top.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Allowance {
    pub time: (u32, u32),
    pub memory: (u32, u32),
}

/// The limits of one program, with its allowance.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Allowed {
    pub time: Duration,
    pub memory: u64,
    pub output: u64,
    pub stack: u64,
}

/// When a run is stopped.
#[derive(Clone, Copy)]
pub(crate) struct Cutoff {
    pub cpu: Duration,
    /// For a program that waits, and so uses no CPU time.
    pub wall: Duration,
    /// How long after `cpu` the watch steps in.
    pub leeway: Duration,
    /// In a dialogue, the other side's launcher. Waiting for that side does not count.
    pub partner: Option<u32>,
    /// A cancelled run may go on until it is this old.
    pub grace: Duration,
}

impl Default for Limits {
    /// 2 s, 512 MB of memory and 4 MB of output.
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
        let (time, output) = (time.max(Duration::from_secs(10)), self.output.max(LARGEST_FILE));
        Self { time, memory, output, exact_time: None, exact_memory: None }
    }

    pub(crate) fn allowed(self, allowance: Allowance, judge: Judge) -> Allowed {
        let Allowance { time, memory } = allowance;
        let time =
            self.time.saturating_mul(time.0).saturating_add(Duration::from_secs(time.1.into()));
        let memory = (self.memory.saturating_mul(memory.0.into()))
            .saturating_add(u64::from(memory.1) * MEGABYTE);
        let (time, memory) = (self.exact_time.unwrap_or(time), self.exact_memory.unwrap_or(memory));
        // Just under the limit, so that endless recursion is a crash and not now and then MLE.
        let follows = memory.saturating_sub(8 * MEGABYTE).clamp(256 * MEGABYTE, LARGEST_STACK);
        let stack = judge.rules().stack.map_or(follows, |megabytes| megabytes * MEGABYTE);
        Allowed { time, memory, output: self.output, stack }
    }

    /// The heap that a JVM starts with, which decides how much garbage it lets pile up, and the
    /// most that it may grow to. Only what is resident counts against `memory`.
    pub(crate) fn java_heap(self, memory: u64, judge: Judge) -> (u64, u64) {
        let small = memory.min(64 * MEGABYTE);
        let Some((first, largest)) = judge.rules().java_heap else { return (small, memory) };
        // The judge's first heap goes with its allowance. Without that, garbage alone is too much.
        let first = if self.exact_memory.is_some() { small } else { first * MEGABYTE };
        (first, memory.max(largest * MEGABYTE))
    }
}

impl Allowance {
    pub(crate) const NONE: Self = Self { time: (1, 0), memory: (1, 0) };
    pub(crate) const SANITIZED: Self = Self { time: (3, 0), memory: (3, 0) };
}

impl Allowed {
    /// For a twin, which is slower and larger, and is not judged on that.
    pub(crate) fn for_twin(self) -> Self {
        let time = self.time.saturating_mul(5).saturating_add(Duration::from_secs(2));
        let memory = self.memory.saturating_mul(3).saturating_add(512 * MEGABYTE);
        Self { time, memory, stack: self.stack.saturating_mul(2).min(LARGEST_STACK), ..self }
    }

    pub(crate) fn cutoff(self, request: Request) -> Cutoff {
        let cpu = request.cutoff.unwrap_or(self.time);
        // A longer cutoff is for a program that is slow, and does not lengthen the wait as much.
        let usual = cpu.min(self.time);
        let wall = (usual.saturating_add(usual.saturating_mul(2).min(Duration::from_secs(10))))
            .max(cpu.saturating_add(usual / 2))
            .max(Duration::from_millis(100) * platform::SLOWNESS);
        // After Ctrl-C the best failure so far is still confirmed, if that is quick.
        let confirms = request.isolation == Isolation::Fresh && request.cutoff.is_none();
        let grace = Duration::from_millis(if confirms { 300 } else { 0 });
        Cutoff { cpu, wall, leeway: Duration::ZERO, partner: None, grace }
    }
}
