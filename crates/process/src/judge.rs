//! What differs from one online judge to the next.

use serde::{Deserialize, Serialize};
use sharkfuzz_core::{Comparison, Spacing};

use crate::limits::MEGABYTE;

/// The judge whose settings a program is built and run with.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Judge {
    /// Baekjoon Online Judge, and testcase.ac.
    #[default]
    Boj,
    /// Codeforces.
    Codeforces,
    /// AtCoder.
    Atcoder,
    /// No judge in particular: the limits as stated, and no rule on the form of a source.
    Plain,
}

impl Judge {
    /// Every judge.
    pub const ALL: [Self; 4] = [Self::Boj, Self::Codeforces, Self::Atcoder, Self::Plain];

    /// Its name for `--judge`.
    pub fn name(self) -> &'static str {
        match self {
            Self::Boj => "boj",
            Self::Codeforces => "codeforces",
            Self::Atcoder => "atcoder",
            Self::Plain => "plain",
        }
    }

    /// How it compares an output when the problem has no checker.
    pub fn comparison(self) -> Comparison {
        let spacing = if self == Self::Boj { Spacing::Lines } else { Spacing::Tokens };
        Comparison { spacing, ..Comparison::default() }
    }

    /// Whether slower languages get more time and memory.
    pub(crate) fn has_allowances(self) -> bool {
        self == Self::Boj
    }

    /// The dialect of C++ that a source is in unless it says otherwise.
    pub(crate) fn cpp_dialect(self) -> &'static str {
        if self == Self::Boj { "cpp17" } else { "cpp23" }
    }

    /// What it defines beside `ONLINE_JUDGE`.
    pub(crate) fn define(self) -> &'static str {
        match self {
            Self::Boj => "BOJ",
            Self::Atcoder => "ATCODER",
            Self::Codeforces | Self::Plain => "SHARKFUZZ",
        }
    }

    /// Whether it runs Java's class `Main` and no other.
    pub(crate) fn needs_class_main(self) -> bool {
        matches!(self, Self::Boj | Self::Atcoder)
    }

    /// The heap that a JVM starts with, which decides how much garbage it lets pile up. Left to
    /// itself, it would go by this machine's memory.
    pub(crate) fn first_heap(self, memory: u64) -> u64 {
        if self == Self::Boj { 1024 * MEGABYTE } else { memory.min(64 * MEGABYTE) }
    }

    /// The most that a JVM's heap may grow to. Only what is resident counts against `memory`.
    pub(crate) fn heap(self, memory: u64) -> u64 {
        match self {
            Self::Boj => memory.max(1920 * MEGABYTE),
            Self::Codeforces | Self::Atcoder | Self::Plain => memory,
        }
    }

    /// The size of the main thread's stack.
    pub(crate) fn stack(self, memory: u64) -> u64 {
        match self {
            Self::Codeforces => 256 * MEGABYTE,
            // Just under the limit, so that endless recursion is a crash and not now and then MLE.
            _ => memory.saturating_sub(8 * MEGABYTE).clamp(256 * MEGABYTE, 2048 * MEGABYTE),
        }
    }
}
