//! Where the run on the counterexample is seen to stop: at a crash, in a sanitizer, or in a loop.

use std::time::Duration;

use sharkfuzz_core::{Case, Outcome, Overflow, Problem, Request, Verdict};
use sharkfuzz_messages::{Message, Say, say};
use sharkfuzz_source::{Hottest, Instrumentation, ParsedSource, Place, SuspectLine};

use crate::answers::SMALL_CASE;
use crate::builds::Instrumented;
use crate::context::Context;
use crate::crash;
use crate::runner::Run;

const PROFILE_TIME: Duration = Duration::from_millis(700);

/// The line on which a run ended with RE, and why.
pub(crate) struct Stop {
    pub line: usize,
    reason: Message,
}

impl Stop {
    /// `name` is that of the program's source.
    pub(crate) fn of_run(outcome: &Outcome, name: &str, is_sanitized: bool) -> Option<Self> {
        if outcome.verdict != Verdict::RuntimeError {
            return None;
        }
        if let Some(Overflow { line, what }) = blamed_overflow(outcome) {
            return Some(Self { line: *line, reason: say::RepairOverflowsHere { what }.message() });
        }
        // Any other overflow was let pass, and the run went on.
        let is_let_pass = |line: &str| outcome.overflows.iter().any(|it| line.ends_with(&it.what));
        let stderr: Vec<_> = outcome.stderr.lines().filter(|line| !is_let_pass(line)).collect();
        let cause = outcome.reason();
        let reason = if is_sanitized {
            say::RepairSanitizer { cause }.message()
        } else {
            say::RepairCrashesHere { cause }.message()
        };
        Some(Self { line: crash::line(&stderr.join("\n"), name)?, reason })
    }

    pub(crate) fn in_source(self, source: &ParsedSource) -> Option<SuspectLine> {
        Some(SuspectLine::new(source.line(self.line)?, self.reason))
    }

    /// For a source that has not been parsed.
    pub(crate) fn in_text(self, source: &str) -> Option<SuspectLine> {
        let text = source.lines().nth(self.line.checked_sub(1)?)?;
        let start = text.len() - text.trim_start().len();
        let place =
            Place { line: self.line, text: text.into(), span: start..start + text.trim().len() };
        Some(SuspectLine::new(place, self.reason))
    }
}

/// The overflow that a run was failed for, if it was failed for one.
pub(crate) fn blamed_overflow(outcome: &Outcome) -> Option<&Overflow> {
    outcome.overflows.iter().find(|&overflow| outcome.reason == Some(overflow.message()))
}

/// How the counterexample ends under the sanitizers, if they stop it.
pub(crate) fn sanitize<P: Problem>(context: &Context<'_, P>) -> Option<Outcome> {
    let (program, failure) = (context.build_sanitized()?, &context.failure.shrunk);
    let cutoff = if context.is_endless() {
        PROFILE_TIME / 4
    } else {
        PROFILE_TIME + 20 * failure.outcome.time
    };
    let request = Request { cutoff: Some(cutoff), ..Request::FRESH };
    let outcome = context.or_report(program.run(&failure.case, request))?;
    (outcome.verdict == Verdict::RuntimeError).then_some(outcome)
}

/// Any costly call that the counterexample spends its time around, and then its hottest loop.
pub(crate) fn hottest<P: Problem>(
    context: &Context<'_, P>,
    program: &Instrumented<P::Case>,
) -> Vec<SuspectLine> {
    let input = context.failure.shrunk.case.text();
    let cutoff = Some(if input.len() > SMALL_CASE { 2 * PROFILE_TIME } else { PROFILE_TIME / 2 });
    let run = Run { input: &input, argument: Instrumentation::PROFILE.into() };
    let outcome = context.run(program, &[run], Request { cutoff, ..Request::FRESH }).pop();
    let Some(Outcome { stderr, time, .. }) = outcome else { return Vec::new() };
    // Time that no loop of the user's accounts for was spent elsewhere, as in a call that waits.
    let is_telling = |hot: &Hottest| hot.time * 4 >= time;
    let call = program.instrumentation.costly_call(&stderr).filter(is_telling);
    let call = call.map(|Hottest { place, percent, .. }| {
        SuspectLine::new(place, say::RepairCostlyCall { percent })
    });
    let hottest = program.instrumentation.hottest(&stderr).filter(is_telling);
    let hottest = hottest.map(|Hottest { place, is_loop, percent, .. }| match is_loop {
        true => SuspectLine::new(place, say::RepairHottestLoop { percent }),
        false => SuspectLine::new(place, say::RepairHottestFunction { percent }),
    });
    let mut suspects: Vec<_> = call.into_iter().chain(hottest).collect();
    suspects.dedup_by_key(|suspect| suspect.line);
    suspects
}
