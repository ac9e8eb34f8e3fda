//! The lines of `judge`.

use sharkfuzz_engine::Verdict;

use super::result::{headline, outcome, remarks};
use super::screen::{COLUMNS, Screen, paint, verdict_style};
use super::text::{clipped, count, duration, padded};
use crate::report::{CaseResult, Entry};

const LONGEST_NAME: usize = 32;

/// `names` is the width of the longest name.
pub(crate) fn case_result(result: &CaseResult, names: usize) -> String {
    let names = names.min(LONGEST_NAME);
    let figures = format!(
        "{:>8}  {:>9}",
        duration(result.seconds),
        result.memory.map(megabytes).unwrap_or_default()
    );
    let why = match &result.failure {
        Some(run) if result.verdict == Verdict::WrongAnswer => {
            format!("{} for {}", clipped(run.actual.trim(), 9), clipped(run.expected.trim(), 9))
        }
        Some(run) => run.detail.clone(),
        None => String::new(),
    };
    let verdict = paint(verdict_style(result.verdict), &format!("{:3}", result.verdict));
    let name = padded(&clipped(&result.case, names), names);
    let mut screen = Screen::default();
    screen.line(&format!("{verdict}  {name}  {figures}  {}", clipped(&why, COLUMNS - names - 28)));
    screen.0
}

/// The summary for one solution, with its first failure in full.
pub(crate) fn judgement(entry: &Entry, results: &[CaseResult]) -> String {
    let mut screen = Screen::default();
    if results.is_empty() {
        headline(&mut screen, entry, entry.verdict.meaning());
    } else {
        let passed = results.iter().filter(|result| result.verdict == Verdict::Accepted).count();
        let slowest = duration(results.iter().map(|result| result.seconds).fold(0.0, f64::max));
        let peak = results.iter().filter_map(|result| result.memory).max();
        let peak = peak.map(|bytes| format!(", peak {}", megabytes(bytes))).unwrap_or_default();
        screen.line("");
        headline(
            &mut screen,
            entry,
            &format!("{passed} of {} passed; slowest {slowest}{peak}", count(entry.cases, "case")),
        );
    }
    if let Some((result, run)) =
        results.iter().find_map(|result| Some((result, result.failure.as_ref()?)))
    {
        screen.paragraph(
            "Case",
            &format!("{}, the smallest that fails: {}", result.case, result.verdict.meaning()),
        );
        outcome(&mut screen, result.verdict, run, false);
    }
    remarks(&mut screen, entry);
    screen.0
}

fn megabytes(bytes: u64) -> String {
    format!("{:.1} MB", bytes as f64 / f64::from(1 << 20))
}
