//! What one run of one solver gives.

use std::borrow::Cow;
use std::fmt;
use std::time::Duration;

use serde::{Deserialize, Serialize};

/// A judge's verdict. It is shown and serialised by its usual abbreviation.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Verdict {
    /// Nothing was found.
    #[serde(rename = "AC")]
    Accepted,
    /// The output is not a right answer.
    #[serde(rename = "WA")]
    WrongAnswer,
    /// Too much CPU time, or too long a wait.
    #[serde(rename = "TLE")]
    TimeLimit,
    /// Too much memory.
    #[serde(rename = "MLE")]
    MemoryLimit,
    /// Too much output.
    #[serde(rename = "OLE")]
    OutputLimit,
    /// A signal, an exception or an exit code other than 0.
    #[serde(rename = "RE")]
    RuntimeError,
    /// The source does not compile.
    #[serde(rename = "CE")]
    CompileError,
    /// A failure that does not repeat.
    #[serde(rename = "FLAKY")]
    Flaky,
}

impl Verdict {
    /// The verdict in words, such as `wrong answer`.
    pub fn meaning(self) -> &'static str {
        self.names().1
    }

    /// Whether the verdict rests on a measurement, which load on the machine can tip either way.
    pub(crate) fn is_measured(self) -> bool {
        matches!(self, Self::TimeLimit | Self::MemoryLimit)
    }

    fn names(self) -> (&'static str, &'static str) {
        match self {
            Self::Accepted => ("AC", "no failure found"),
            Self::WrongAnswer => ("WA", "wrong answer"),
            Self::TimeLimit => ("TLE", "time limit exceeded"),
            Self::MemoryLimit => ("MLE", "memory limit exceeded"),
            Self::OutputLimit => ("OLE", "output limit exceeded"),
            Self::RuntimeError => ("RE", "runtime error"),
            Self::CompileError => ("CE", "compile error"),
            Self::Flaky => ("FLAKY", "a failure that does not repeat"),
        }
    }
}

impl fmt::Display for Verdict {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.names().0)
    }
}

/// A solver's answer. `Number` lets a solver in this process answer without allocating.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub enum Output {
    /// One integer on a line.
    Number(i64),
    /// Whatever a program printed.
    Bytes(Vec<u8>),
}

impl Output {
    /// The answer as a program would print it.
    pub fn text(&self) -> Cow<'_, [u8]> {
        match self {
            Self::Number(number) => format!("{number}\n").into_bytes().into(),
            Self::Bytes(bytes) => bytes.into(),
        }
    }
}

/// How one run ended.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Outcome {
    /// `Accepted` for a clean end. It becomes `WrongAnswer` only when the output is compared.
    pub verdict: Verdict,
    /// The signal, the exception, the limit or the checker's objection. May be empty.
    pub detail: String,
    /// What the solver printed.
    pub output: Output,
    /// Its standard error, without the middle if that was very long.
    pub stderr: String,
    /// CPU time.
    pub time: Duration,
    /// Peak resident memory in bytes, if it was measured.
    pub memory: Option<u64>,
    /// Whether the run was stopped, so that time and memory are only lower bounds.
    pub cut_short: bool,
}

impl Outcome {
    /// A clean end with this output.
    pub fn new(output: Output) -> Self {
        Self {
            verdict: Verdict::Accepted,
            detail: String::new(),
            output,
            stderr: String::new(),
            time: Duration::ZERO,
            memory: None,
            cut_short: false,
        }
    }

    /// What went wrong and the end of stderr, for an error message about a helper program.
    pub fn complaint(&self) -> String {
        let lines: Vec<_> = self.stderr.lines().collect();
        let tail = lines[lines.len().saturating_sub(8)..].join("\n");
        format!("{} ({})\n{tail}", self.verdict.meaning(), self.detail).trim_end().to_owned()
    }
}

/// A case, its right answer, and how a solver did on it.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Trial<C> {
    /// The input.
    pub case: C,
    /// The reference's answer.
    pub expected: Output,
    /// The solver's outcome, already compared with `expected`.
    pub outcome: Outcome,
}

impl<C> Trial<C> {
    /// Whether the solver was accepted.
    pub fn passed(&self) -> bool {
        self.outcome.verdict == Verdict::Accepted
    }
}
