//! What one run printed, against what it should have.

use sharkfuzz_core::Verdict;
use sharkfuzz_messages::{Message, say};
use sharkfuzz_shark::Source;

use super::diff;
use super::screen::{COLUMNS, FAINT, MARGIN, Screen, paint};
use crate::locale::word;
use crate::report::Run;
use crate::text::clipped;

const STDERR_LINES: usize = 8;
/// So many lines are shown of each end of a long dialogue.
const DIALOGUE_END: usize = 10;

/// Expected against actual, and whatever the program said as it died.
pub(super) fn outcome(screen: &mut Screen, verdict: Verdict, run: &Run) {
    let why = |columns| {
        run.detail.as_ref().map(|detail| Message::verbatim(clipped(&word(detail), columns)))
    };
    let ended_cleanly = verdict == Verdict::WrongAnswer || run.rejected.is_some();
    if run.is_dialogue {
        dialogue(screen, &run.actual);
        why(3 * COLUMNS).into_iter().for_each(|why| screen.paragraph(say::LabelWhy, why));
    } else if ended_cleanly {
        let is_self_evident = diff::outputs(screen, run);
        why(2 * COLUMNS)
            .into_iter()
            .filter(|_| !is_self_evident)
            .for_each(|why| screen.paragraph(say::LabelWhy, why));
    } else {
        screen.rows(
            say::LabelExpected,
            run.expected_text().map(|text| clipped(text.trim_end(), COLUMNS - MARGIN)),
        );
        why(3 * COLUMNS).into_iter().for_each(|why| screen.paragraph(say::LabelActual, why));
    }
    let other = run.routes.as_ref().and_then(|routes| routes.other.as_ref());
    let has_trace = other.is_some_and(|other| matches!(other.source, Source::Trace));
    let is_trace = |line: &str| has_trace && line.starts_with("meal ");
    let lines: Vec<_> =
        run.stderr.lines().filter(|line| !line.trim().is_empty() && !is_trace(line)).collect();
    let lines: Vec<_> =
        telling_part(&lines).iter().map(|line| clipped(line, 2 * COLUMNS)).collect();
    let options = textwrap::Options::new(COLUMNS - MARGIN)
        .subsequent_indent("    ")
        .word_splitter(textwrap::WordSplitter::NoHyphenation);
    screen.rows(say::LabelStderr, lines.iter().flat_map(|line| textwrap::wrap(line, &options)));
}

fn dialogue(screen: &mut Screen, transcript: &str) {
    let mut lines: Vec<_> =
        transcript.lines().map(|line| clipped(line, COLUMNS - MARGIN)).collect();
    if let Some(count @ 2..) = lines.len().checked_sub(2 * DIALOGUE_END) {
        lines.splice(
            DIALOGUE_END..DIALOGUE_END + count,
            [paint(FAINT, &word(say::MoreLines { count }))],
        );
    }
    screen.rows(
        say::LabelDialogue,
        [paint(FAINT, &word(say::DialogueLegend))].into_iter().chain(lines),
    );
}

/// The end, unless a report begins earlier: Java, Node and the sanitizers put the place first.
fn telling_part<'a>(lines: &'a [&'a str]) -> &'a [&'a str] {
    let signs = ["Sanitizer: ", ": runtime error: ", "Exception in thread", "Error: "];
    let opens_report = |index: usize| {
        let has_frames = lines[index..]
            .iter()
            .take(4)
            .any(|line| ["#0 ", "at "].iter().any(|frame| line.trim_start().starts_with(frame)));
        has_frames && signs.iter().any(|sign| lines[index].contains(sign))
    };
    let end = lines.len().saturating_sub(STDERR_LINES);
    let start = (0..end).find(|&index| opens_report(index)).unwrap_or(end);
    &lines[start..lines.len().min(start + STDERR_LINES)]
}
