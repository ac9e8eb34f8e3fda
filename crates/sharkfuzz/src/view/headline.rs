//! The one line that sums up a solution's result.

use sharkfuzz_core::{Coverage, Kind, Verdict};
use sharkfuzz_messages::{Message, Say, say};

use crate::report::{CaseResult, Entry, Failure, Report};
use crate::text::{duration, megabytes};

/// A pass on fewer cases than this is only a quick look.
pub(super) const FEW_CASES: u64 = 30;

pub(super) fn of_check(report: &Report, entry: &Entry) -> Message {
    let (verdict, cases) = (entry.verdict, say::Cases { count: entry.cases });
    if let Some(failure) = &entry.counterexample {
        return of_failure(entry, failure);
    }
    match verdict {
        Verdict::Unsure => say::UnsureAfter { verdict, cases }.message(),
        Verdict::Accepted if report.interrupted || report.error.is_some() => {
            say::PassedUntilStopped { cases }.message()
        }
        Verdict::Accepted if report.shard.is_none() && entry.is_exhaustive => {
            say::PassedEveryInput { cases }.message()
        }
        Verdict::Accepted if report.shard.is_none() && report.exhaustive => {
            say::PassedEveryGrid { cases }.message()
        }
        Verdict::Accepted => match shortfall(entry) {
            Some(shortfall) => say::PassedBut { cases, shortfall }.message(),
            None => say::Passed { cases }.message(),
        },
        _ => verdict.message(),
    }
}

pub(super) fn of_judge(entry: &Entry, runs: &[CaseResult]) -> Message {
    if runs.is_empty() || entry.verdict == Verdict::Unsure {
        return entry.verdict.message();
    }
    let passed = runs.iter().filter(|run| run.failure.is_none()).count();
    let cases = say::Cases { count: entry.cases };
    let time = duration(runs.iter().map(|run| run.seconds).fold(0.0, f64::max));
    let summary = match runs.iter().filter_map(|run| run.memory).max().map(megabytes) {
        Some(memory) => say::JudgedWithMemory { passed, cases, time, memory }.message(),
        None => say::Judged { passed, cases, time }.message(),
    };
    match shortfall(entry) {
        Some(shortfall) => say::JudgedBut { summary, shortfall }.message(),
        None => summary,
    }
}

/// What a pass did not compare, if anything.
pub(super) fn shortfall(entry: &Entry) -> Option<Message> {
    let Coverage { compared, agreed, timed } = entry.full_coverage();
    let count = compared.cases.saturating_add(agreed.cases);
    let is_brief = entry.runs.is_none() && entry.cases < FEW_CASES && !entry.is_exhaustive;
    if entry.verdict != Verdict::Accepted {
        None
    } else if count == 0 {
        Some(say::ShortfallLimitsAlone.message())
    } else if compared.cases == 0 {
        Some(say::ShortfallOnlyAgreed.message())
    } else if timed.cases > 0 {
        Some(say::ShortfallSomeCompared { count }.message())
    } else {
        is_brief.then(|| say::ShortfallFewCases.message())
    }
}

/// What the verdict would be, if a note says that only a doubt about the case has taken it back.
fn withdrawn(entry: &Entry, failure: &Failure) -> Option<Verdict> {
    use Verdict::{MemoryLimit, OutputLimit, RuntimeError, TimeLimit, WrongAnswer};
    [WrongAnswer, RuntimeError, TimeLimit, MemoryLimit, OutputLimit].into_iter().find(|verdict| {
        let what = failure.shrunk.detail.clone().unwrap_or_else(|| verdict.message());
        entry.notes.contains(&say::FailsIfLegal { verdict: verdict.to_string(), what }.message())
    })
}

fn of_failure(entry: &Entry, failure: &Failure) -> Message {
    let (verdict, case) = (entry.verdict, entry.cases);
    if let Some(verdict) = withdrawn(entry, failure) {
        return say::FailedIfLegal { verdict, case }.message();
    }
    match failure.kind {
        Some(Kind::Sample | Kind::Given) => {
            say::FailedOn { verdict, origin: &failure.origin }.message()
        }
        Some(Kind::Stored) => say::FailedOnStored { verdict, case }.message(),
        Some(Kind::Saved) => say::FailedOnSaved { verdict, case }.message(),
        Some(Kind::Generated) => say::FailedOnGenerated { verdict, case }.message(),
        None => say::FailedOnCase { verdict, case }.message(),
    }
}
