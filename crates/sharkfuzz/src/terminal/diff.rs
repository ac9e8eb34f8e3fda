//! Expected against actual.

use similar::{Algorithm, ChangeTag, capture_diff_slices};

use super::screen::{BAD, COLUMNS, FAINT, GOOD, MARGIN, Screen, paint};
use super::text::{clipped, count};
use crate::excerpt::{Diff, Excerpt, Line};

const LINES_SHOWN: usize = 7;
const ROOM: usize = COLUMNS - MARGIN - 2;

/// Two short answers stand one above the other. Longer ones get a diff around the first difference.
pub(super) fn outputs(screen: &mut Screen, expected: &str, actual: &str) {
    let (expected, actual) = (expected.trim_ascii_end(), actual.trim_ascii_end());
    if [expected, actual].iter().all(|text| text.len() <= ROOM && !text.contains('\n')) {
        let only =
            |text: &str| if text.is_empty() { "(nothing)".into() } else { clipped(text, ROOM) };
        screen.rows("Expected", [paint(GOOD, &only(expected))]);
        return screen.rows("Actual", [paint(BAD, &only(actual))]);
    }
    let Diff { expected, actual } = Diff::of(expected, actual);
    let first = expected.lines.first().map_or(1, |line| line.number);
    let place = if first > 1 { format!(", from line {first}") } else { String::new() };
    screen.rows(
        "Output",
        [format!("{} against {}{place}", paint(GOOD, "- expected"), paint(BAD, "+ actual"))],
    );
    let window =
        |excerpt: &Excerpt| excerpt.lines.iter().take(LINES_SHOWN).map(fitted).collect::<Vec<_>>();
    screen.rows("", lines(&window(&expected), &window(&actual)));
    if expected.total.max(actual.total) >= first + LINES_SHOWN {
        let totals = format!(
            "... {} expected in all, {} printed",
            count(expected.total as u64, "line"),
            actual.total
        );
        screen.rows("", [paint(FAINT, &totals)]);
    }
}

/// A long line loses its start, so that the word that differs stays in view.
fn fitted(line: &Line) -> String {
    let start = line.text.ceil_char_boundary(line.text.len().saturating_sub(ROOM / 2));
    let whole = match &line.mark {
        Some(mark) if line.text.len() + mark.len() > ROOM - 3 => {
            format!("...{}{mark}{}", &line.text[start..], line.rest)
        }
        mark => format!("{}{}{}", line.text, mark.as_deref().unwrap_or_default(), line.rest),
    };
    clipped(whole.trim_end(), ROOM)
}

/// The diff of lines that are already safe to print.
pub(super) fn lines(right: &[String], wrong: &[String]) -> Vec<String> {
    let steps = capture_diff_slices(Algorithm::Myers, right, wrong);
    let changes = steps.iter().flat_map(|step| step.iter_changes(right, wrong));
    changes
        .map(|change| match change.tag() {
            ChangeTag::Equal => format!("  {}", change.value_ref()),
            ChangeTag::Delete => paint(GOOD, &format!("- {}", change.value_ref())),
            ChangeTag::Insert => paint(BAD, &format!("+ {}", change.value_ref())),
        })
        .collect()
}
