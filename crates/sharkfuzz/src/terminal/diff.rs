//! Expected against actual.

use similar::{Algorithm, ChangeTag, capture_diff_slices};

use super::screen::{BAD, COLUMNS, FAINT, GOOD, MARGIN, Screen, paint};
use super::text::clipped;

const LINES_BEFORE: usize = 2;
const LINES_SHOWN: usize = 6;
const ROOM: usize = COLUMNS - MARGIN;

/// Two short answers stand one above the other. Longer ones get a diff around the first difference.
pub(super) fn outputs(screen: &mut Screen, expected: &str, actual: &str) {
    let [expected, actual] = [expected, actual]
        .map(|text| text.trim_end().lines().map(str::trim_end).collect::<Vec<_>>());
    let is_short = |lines: &[&str]| lines.len() <= 1 && lines.iter().all(|line| line.len() <= ROOM);
    if is_short(&expected) && is_short(&actual) {
        let only =
            |lines: &[&str]| lines.first().map_or("(nothing)".into(), |line| clipped(line, ROOM));
        screen.rows("Expected", [paint(GOOD, &only(&expected))]);
        return screen.rows("Actual", [paint(BAD, &only(&actual))]);
    }
    let same = |(a, b): &(&&str, &&str)| a.split_whitespace().eq(b.split_whitespace());
    let line = expected.iter().zip(&actual).take_while(same).count();
    let bytes =
        |lines: &[&'_ str]| lines.get(line).map_or(Vec::new(), |line| line.as_bytes().to_vec());
    let column = bytes(&expected).iter().zip(&bytes(&actual)).take_while(|(a, b)| a == b).count();
    let (first, skip) =
        (line.saturating_sub(LINES_BEFORE), if column < ROOM - 10 { 0 } else { column - ROOM / 2 });
    let window = |lines: &[&str]| -> Vec<String> {
        let from_column = |line: &&str| match skip {
            0 => clipped(line, ROOM - 2),
            _ => format!("...{}", clipped(&line[line.floor_char_boundary(skip)..], ROOM - 5)),
        };
        lines.iter().skip(first).take(LINES_SHOWN).map(from_column).collect()
    };
    let place = match (first, skip) {
        (0, 0) => String::new(),
        (_, 0) => format!(", from line {}", first + 1),
        _ => format!(", from line {}, column {}", first + 1, skip + 1),
    };
    screen.rows(
        "Output",
        [format!("{} against {}{place}", paint(GOOD, "- expected"), paint(BAD, "+ actual"))],
    );
    screen.rows("", lines(&window(&expected), &window(&actual)));
    if expected.len().max(actual.len()) > first + LINES_SHOWN {
        screen.rows(
            "",
            [paint(
                FAINT,
                &format!("... {} lines expected in all, {} printed", expected.len(), actual.len()),
            )],
        );
    }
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
