//! The lines of `judge`.

use sharkfuzz_messages::{Say, say};

use super::result::{headline, remarks};
use super::run::outcome;
use super::screen::{COLUMNS, Screen, paint, verdict_style};
use crate::locale::word;
use crate::report::{CaseResult, Entry};
use crate::text::{clipped, duration, padded};

const LONGEST_NAME: usize = 32;

/// `names` is the width of the longest name.
pub(crate) fn case_result(result: &CaseResult, names: usize) -> String {
    let names = names.min(LONGEST_NAME);
    let figures = format!(
        "{:>8}  {:>9}",
        duration(result.seconds),
        result.memory.map(megabytes).unwrap_or_default()
    );
    let is_short = |text: &str| (1..=9).contains(&text.trim().len());
    let why = result.failure.as_ref().map_or(String::new(), |run| match run.expected_text() {
        Some(expected)
            if run.rejected.is_some()
                && is_short(&expected)
                && is_short(&run.actual)
                && expected.trim() != run.actual.trim() =>
        {
            word(say::JudgeInstead { actual: run.actual.trim(), expected: expected.trim() })
        }
        _ => run.detail.as_ref().map(word).unwrap_or_default(),
    });
    let verdict = paint(verdict_style(result.verdict), &format!("{:3}", result.verdict));
    let name = padded(&clipped(&result.case, names), names);
    let mut screen = Screen::default();
    screen.line(&format!("{verdict}  {name}  {figures}  {}", clipped(&why, COLUMNS - names - 28)));
    screen.0
}

/// The summary for one solution, with its first failure in full.
pub(crate) fn judgement(entry: &Entry, results: &[CaseResult]) -> String {
    let mut screen = Screen::default();
    let (passed, cases) = (
        results.iter().filter(|it| it.failure.is_none()).count(),
        say::Cases { count: entry.cases },
    );
    let time = duration(results.iter().map(|result| result.seconds).fold(0.0, f64::max));
    let summary = match results.iter().filter_map(|result| result.memory).max() {
        _ if results.is_empty() => entry.verdict.message(),
        Some(peak) => {
            say::JudgedWithMemory { passed, cases, time, memory: megabytes(peak) }.message()
        }
        None => say::Judged { passed, cases, time }.message(),
    };
    if !results.is_empty() {
        screen.line("");
    }
    headline(&mut screen, entry, summary);
    if let Some((result, run)) = results.iter().find_map(|it| Some((it, it.failure.as_ref()?))) {
        screen.paragraph(
            say::LabelCase,
            say::JudgeFirstFailure { name: &result.case, verdict: result.verdict },
        );
        outcome(&mut screen, result.verdict, run);
    }
    remarks(&mut screen, entry);
    screen.0
}

fn megabytes(bytes: u64) -> String {
    format!("{:.1} MB", bytes as f64 / f64::from(1 << 20))
}
