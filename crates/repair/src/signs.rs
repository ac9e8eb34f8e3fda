//! What the failing run shows: where it stops, and the kind of edit that it needs.

use sharkfuzz_core::{Case, Outcome, Problem, Trial, Verdict, values};
use sharkfuzz_source::{Clues, SuspectLine};

use crate::Event;
use crate::builds::beside;
use crate::context::Context;
use crate::stops::{Stop, sanitize};

/// The square of this does not fit in 32 bits. A shrunk case keeps such a number only if it matters.
const LARGE_NUMBER: i128 = 46_341;
/// So many of the input's values are told to the edits.
const FIRST_VALUES: usize = 6;

pub(crate) struct Signs {
    pub clues: Clues,
    /// Where the run crashes or spends its time.
    pub stop: Option<SuspectLine>,
    /// Whether the program has sanitizers that are yet to be heard.
    can_ask: bool,
}

impl Signs {
    pub(crate) fn new<P: Problem>(context: &Context<'_, P>, crash: Option<SuspectLine>) -> Self {
        let (failure, needs_sanitizers) =
            (&context.failure.shrunk, context.failure.needs_sanitizers);
        let are_heard = context.is_sanitized || needs_sanitizers;
        let can_ask = !are_heard && context.source.language().has_raw_memory();
        let mut signs = Self { clues: clues_of(failure, needs_sanitizers), stop: None, can_ask };
        signs.add_stop(context, crash);
        signs
    }

    /// The first one stands, since the user is told of it at once.
    pub(crate) fn add_stop<P: Problem>(
        &mut self,
        context: &Context<'_, P>,
        stop: Option<SuspectLine>,
    ) {
        if let Some(stop) = stop.filter(|_| self.stop.is_none()) {
            (context.observer)(Event::Suspected(&stop));
            (self.clues.line, self.stop) = (Some(stop.line), Some(stop));
        }
    }

    /// Runs the counterexample under them, unless that has been done. It costs a build.
    pub(crate) fn ask_sanitizers<P: Problem>(&mut self, context: &Context<'_, P>) {
        self.ask_sanitizers_beside(context, || ());
    }

    pub(crate) fn ask_sanitizers_beside<P: Problem, W>(
        &mut self,
        context: &Context<'_, P>,
        work: impl FnOnce() -> W,
    ) -> W {
        let can_ask = std::mem::take(&mut self.can_ask);
        let (report, done) = beside(|| can_ask.then(|| sanitize(context)).flatten(), work);
        if let Some(report) = report {
            add_report(&mut self.clues, &report);
            let stop = Stop::of_run(&report, context.name, true);
            let stop = stop.and_then(|it| it.in_source(context.source));
            let line = stop.as_ref().map(|stop| stop.line).or(self.clues.line);
            self.add_stop(context, stop);
            self.clues.line = line;
        }
        done
    }
}

pub(crate) fn clues_of<C: Case>(failure: &Trial<C>, is_sanitized: bool) -> Clues {
    let text = |token: &[u8]| String::from_utf8_lossy(token).into_owned();
    let (input, output) = (failure.case.text(), failure.outcome.output.text());
    let answer = failure.answer().map(|answer| answer.text()).unwrap_or_default();
    let printed = values(&output).chain([&b""[..]]);
    let (expected, actual) = values(&answer).zip(printed).find(|(a, b)| a != b).unwrap_or_default();
    let number = |token: &[u8]| str::from_utf8(token).ok()?.parse::<i128>().ok();
    let is_large =
        |token, least| number(token).is_some_and(|value| value.unsigned_abs() >= least as u128);
    let lines = |text: &[u8]| text.trim_ascii().split(|&byte| byte == b'\n').count();
    let has_crashed = failure.outcome.verdict == Verdict::RuntimeError;
    let wraps =
        number(expected).zip(number(actual)).is_some_and(|(right, wrong)| right >= 0 && wrong < -1);
    let mut clues = Clues {
        input: values(&input).take(FIRST_VALUES).map(text).collect(),
        expected: text(expected),
        actual: text(actual),
        has_surplus: !answer.is_empty() && lines(&output) > lines(&answer),
        overflows: is_large(expected, LARGE_NUMBER * LARGE_NUMBER)
            || is_large(expected, LARGE_NUMBER) && (wraps || is_large(actual, LARGE_NUMBER))
            || values(&input).any(|token| is_large(token, LARGE_NUMBER)),
        overruns: has_crashed,
        is_too_deep: has_crashed && failure.outcome.stderr.contains("RecursionError"),
        ..Clues::default()
    };
    if is_sanitized {
        add_report(&mut clues, &failure.outcome);
    }
    clues
}

/// A sanitizer knows better than the guesses above.
fn add_report(clues: &mut Clues, report: &Outcome) {
    let says = |signs: &[&str]| signs.iter().any(|sign| report.stderr.contains(sign));
    clues.overflows |= says(&["integer overflow", "shift exponent", "left shift"]);
    clues.overruns = says(&["out of bounds", "buffer-overflow", "insufficient space"]);
}
