//! Where the run on the counterexample is seen to stop: at a crash, in a sanitizer, or in a loop.

use std::time::Duration;

use sharkfuzz_core::{Case, Outcome, Problem, Request, Solver, Verdict};
use sharkfuzz_messages::{Message, Say, say};
use sharkfuzz_source::Schema;

use crate::builds::{Builds, Instrumented, Run};
use crate::cases::is_endless;
use crate::questions::SMALL_CASE;
use crate::{Suspect, Task, crash};

const PROFILE_TIME: Duration = Duration::from_millis(700);

/// The line on which a run crashed. `reason` words its cause.
pub(crate) fn stopped_at(
    builds: &Builds<'_>,
    outcome: &Outcome,
    reason: impl Fn(Message) -> Message,
) -> Option<Suspect> {
    let line = crash::line(outcome, builds.source.language(), &builds.name)?;
    Some(Suspect::new(builds.source.line(line)?, reason(outcome.reason())))
}

/// How the counterexample ends under the sanitizers, if they stop it.
pub(crate) fn sanitize<P: Problem>(task: &Task<'_, P>, builds: &Builds<'_>) -> Option<Outcome> {
    let failure = &task.failure.shrunk;
    let program = (builds.source.language().is_native() && !task.request.sanitize)
        .then(|| builds.sanitized())??;
    let cutoff = Some(if is_endless(failure) {
        PROFILE_TIME / 4
    } else {
        PROFILE_TIME + 20 * failure.outcome.time
    });
    let outcome = program.run(&failure.case, Request { cutoff, ..Request::FRESH }).ok()?;
    (outcome.verdict == Verdict::RuntimeError).then_some(outcome)
}

/// The loop in which the counterexample spends its time.
pub(crate) fn hottest<P: Problem>(
    task: &Task<'_, P>,
    program: &Instrumented<'_>,
) -> Option<Suspect> {
    let input = task.failure.shrunk.case.text();
    let cutoff = Some(if input.len() > SMALL_CASE { 2 * PROFILE_TIME } else { PROFILE_TIME / 2 });
    let request = Request { cutoff, variant: task.failure.variant, ..Request::FRESH };
    let outcome =
        program.run(&[Run { input: &input, argument: Schema::PROFILE.into() }], request).pop()?;
    let hottest = program.schema.hottest(&outcome.stderr)?;
    // Time that no loop of the user's accounts for was spent elsewhere, as in a call that waits.
    let percent = Some(hottest.percent).filter(|_| hottest.time * 4 >= outcome.time)?;
    let reason = match hottest.is_loop {
        true => say::RepairHottestLoop { percent }.message(),
        false => say::RepairHottestFunction { percent }.message(),
    };
    Some(Suspect::new(hottest.place, reason))
}
