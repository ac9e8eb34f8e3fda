//! What one run of one solver gives.

use std::borrow::Cow;
use std::fmt;
use std::time::Duration;

use serde::{Deserialize, Serialize};
use sharkfuzz_messages::{Message, Say, say};

use crate::{Isolation, Ruling};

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
    /// Another solution answers otherwise, and nothing says which is right.
    #[serde(rename = "DIFF")]
    Disagreement,
    /// No case was run.
    #[serde(rename = "NONE")]
    Untested,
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
            Self::Disagreement => ("DIFF", "another solution disagrees"),
            Self::Untested => ("NONE", "no case was run"),
        }
    }
}

impl Say for Verdict {
    fn message(self) -> Message {
        match self {
            Self::Accepted => say::VerdictAccepted.message(),
            Self::WrongAnswer => say::VerdictWrongAnswer.message(),
            Self::TimeLimit => say::VerdictTimeLimit.message(),
            Self::MemoryLimit => say::VerdictMemoryLimit.message(),
            Self::OutputLimit => say::VerdictOutputLimit.message(),
            Self::RuntimeError => say::VerdictRuntimeError.message(),
            Self::CompileError => say::VerdictCompileError.message(),
            Self::Flaky => say::VerdictFlaky.message(),
            Self::Disagreement => say::VerdictDisagreement.message(),
            Self::Untested => say::VerdictUntested.message(),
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
    /// How far the run was in fact kept from earlier ones.
    #[doc(hidden)]
    pub isolation: Isolation,
    /// Whether `output` is an interactor's dialogue, and `verdict` already includes its ruling.
    #[doc(hidden)]
    pub is_dialogue: bool,
    reason: Option<Message>,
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
            isolation: Isolation::Fresh,
            is_dialogue: false,
            reason: None,
        }
    }

    /// Gives the run another verdict than `Accepted`.
    #[doc(hidden)]
    pub fn fail(&mut self, verdict: Verdict, reason: impl Say) {
        let reason = reason.message();
        (self.verdict, self.detail, self.reason) = (verdict, reason.to_string(), Some(reason));
    }

    /// [`detail`](Self::detail), in a form that can be translated.
    #[doc(hidden)]
    pub fn reason(&self) -> Message {
        self.reason.clone().unwrap_or_else(|| Message::verbatim(&self.detail))
    }

    /// What went wrong and the end of stderr, for an error about a helper program.
    #[doc(hidden)]
    pub fn failure(&self) -> Message {
        let lines: Vec<_> = self.stderr.trim_end().lines().collect();
        let stderr = lines[lines.len().saturating_sub(8)..].join("\n");
        let complaint = say::Complaint { verdict: self.verdict, reason: self.reason() };
        match stderr.is_empty() {
            true => complaint.message(),
            false => say::ComplaintWithStderr { complaint, stderr }.message(),
        }
    }

    /// What went wrong and the end of stderr, in English.
    pub fn complaint(&self) -> String {
        self.failure().to_string()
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
    /// Whether anything gave `expected`. If not, it is empty.
    #[doc(hidden)]
    pub has_answer: bool,
    /// What was made of the output. It is `Unknown` after a crash or a broken limit.
    #[doc(hidden)]
    pub ruling: Ruling,
}

impl<C> Trial<C> {
    /// A rejection makes the outcome a wrong answer.
    pub(crate) fn new(
        case: C,
        answer: Option<Output>,
        mut outcome: Outcome,
        ruling: Ruling,
    ) -> Self {
        if let Ruling::Rejected(rejection) = &ruling {
            outcome.verdict = Verdict::WrongAnswer;
            rejection.reason.iter().for_each(|reason| outcome.fail(Verdict::WrongAnswer, reason));
        }
        let (has_answer, expected) =
            (answer.is_some(), answer.unwrap_or(Output::Bytes(Vec::new())));
        Self { case, expected, outcome, has_answer, ruling }
    }

    /// The right answer, if it is known.
    #[doc(hidden)]
    pub fn answer(&self) -> Option<&Output> {
        self.has_answer.then_some(&self.expected)
    }

    /// Whether the solver was accepted.
    pub fn passed(&self) -> bool {
        self.outcome.verdict == Verdict::Accepted
    }
}
