//! The table that ends a run of several solutions.

use sharkfuzz_core::Verdict;
use sharkfuzz_messages::say;

use super::screen::{COLUMNS, FAINT, MARGIN, STRONG, Screen, paint, verdict_style};
use crate::groups::Row;
use crate::locale::word;
use crate::text::{clipped, ending, padded, width};

const CASES: usize = 11;

/// Nothing for a single solution.
pub(crate) fn table(groups: &[Vec<Row<'_>>]) -> String {
    let mut screen = Screen::default();
    let rows = || groups.iter().flatten();
    if rows().count() < 2 {
        return screen.0;
    }
    let names = rows().map(|row| width(&row.entry.solution)).max().unwrap_or(0).clamp(8, 32);
    let cells = |name: &str, cases: &str| {
        format!(
            "{}  {}{cases}  ",
            padded(&ending(name, names), names),
            padded("", CASES.saturating_sub(width(cases)))
        )
    };
    let heading = padded(&word(say::TableVerdict), MARGIN)
        + &cells(&word(say::TableSolution), &word(say::TablePassed));
    screen.line("");
    screen.line(&paint(STRONG, &(heading + &word(say::TableResult))));
    for group in groups {
        for (place, row) in group.iter().enumerate() {
            let verdict = row.entry.verdict;
            let result = match place > 0 && verdict != Verdict::Accepted && row.failure.is_some() {
                true => paint(FAINT, &word(say::TableLikewise)),
                false => clipped(&word(row.summary()), COLUMNS - MARGIN - names - CASES - 4),
            };
            let cells = cells(&row.entry.solution, &word(say::Number { number: row.passed }));
            screen.line(&format!(
                "{}{cells}{result}",
                paint(verdict_style(verdict), &format!("{verdict:MARGIN$}"))
            ));
        }
    }
    screen.0
}
