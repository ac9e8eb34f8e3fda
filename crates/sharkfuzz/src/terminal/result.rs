//! The result of `check`, `shrink` and `merge`, to be read at a glance.

use sharkfuzz_engine::{Minimal, Verdict};
use sharkfuzz_shark::Grid;

use super::screen::{COLUMNS, MARGIN, STRONG, Screen, paint, verdict_style};
use super::text::{clipped, count, duration, ending, inline, padded, width};
use super::{board, diff};
use crate::report::{Entry, Failure, Report, Run};
use crate::story::Story;

/// The largest grid has 21.
const INPUT_LINES: usize = 21;
const COMPILER_LINES: usize = 20;
const STDERR_LINES: usize = 8;

pub(crate) fn report(report: &Report) -> String {
    let mut screen = Screen::default();
    let several = report.results.len() > 1;
    if several {
        table(&mut screen, &report.results);
    }
    let has_more_to_say = |entry: &&Entry| {
        entry.verdict != Verdict::Accepted || entry.slow.is_some() || !entry.notes.is_empty()
    };
    for entry in report.results.iter().filter(|entry| !several || has_more_to_say(entry)) {
        if several {
            screen.line("");
        }
        section(&mut screen, report, entry);
    }
    if several {
        screen.line("");
    }
    if report.results.iter().any(|entry| entry.verdict == Verdict::Accepted) {
        screen.paragraph("", match report {
            Report { interrupted: true, .. } => "The run was interrupted. A pass so far is evidence, not proof.",
            Report { exhaustive: true, shard: None, .. } => "Every grid of this size was run. For larger grids, a pass is evidence, not proof.",
            _ => "A pass is evidence, not proof.",
        });
    }
    screen.rows("Repeat", [inline(&report.repeat)]);
    screen.0
}

fn table(screen: &mut Screen, entries: &[Entry]) {
    let names = entries.iter().map(|entry| width(&entry.solution)).max().unwrap_or(0).clamp(8, 32);
    screen.line(&paint(
        STRONG,
        &format!("Verdict   {}  {:>11}  Result", padded("Solution", names), "Cases"),
    ));
    for entry in entries {
        let result = match (entry.causes.first(), entry.slowest) {
            (Some(cause), _) => cause.id.clone(),
            (None, Some(time)) if entry.verdict == Verdict::Accepted => {
                format!("slowest {}", duration(time.as_secs_f64()))
            }
            _ => entry.verdict.meaning().into(),
        };
        let verdict = paint(verdict_style(entry.verdict), &format!("{:MARGIN$}", entry.verdict));
        let (name, cases) = (
            padded(&ending(&entry.solution, names), names),
            indicatif::HumanCount(entry.cases).to_string(),
        );
        screen.line(&format!(
            "{verdict}{name}  {cases:>11}  {}",
            clipped(&result, COLUMNS - MARGIN - names - 15)
        ));
    }
}

fn section(screen: &mut Screen, report: &Report, entry: &Entry) {
    let what = match entry.verdict {
        Verdict::Accepted if report.interrupted => {
            format!("interrupted after {}", count(entry.cases, "case"))
        }
        Verdict::Accepted => {
            let slowest = entry
                .slowest
                .map(|time| format!("; the slowest took {}", duration(time.as_secs_f64())));
            format!("no failure in {}{}", count(entry.cases, "case"), slowest.unwrap_or_default())
        }
        Verdict::CompileError => entry.verdict.meaning().into(),
        verdict => format!("{} on case {}", verdict.meaning(), indicatif::HumanCount(entry.cases)),
    };
    headline(screen, entry, &what);
    if let Some(slow) = &entry.slow {
        screen.paragraph("Slow", &format!("It takes {} on this input:", duration(slow.seconds)));
        screen.verbatim(&slow.input, INPUT_LINES);
    }
    if let Some(failure) = &entry.counterexample {
        counterexample(screen, report, entry, failure);
    }
    remarks(screen, entry);
    match &entry.counterexample {
        Some(Failure { saved: Some(path), .. }) => screen.rows("Saved", [inline(path)]),
        Some(_) if report.shard.is_some() => {
            screen.paragraph("Saved", "not yet: `merge` saves the finds of shards")
        }
        _ => {}
    }
}

pub(super) fn headline(screen: &mut Screen, entry: &Entry, what: &str) {
    let (style, verdict) = (verdict_style(entry.verdict), entry.verdict.to_string());
    screen.styled_paragraph(style, &verdict, MARGIN, &format!("{}: {what}", entry.solution));
}

/// The compiler's words and the notes.
pub(super) fn remarks(screen: &mut Screen, entry: &Entry) {
    entry
        .compiler
        .lines()
        .take(COMPILER_LINES)
        .for_each(|line| screen.line(&clipped(line, 4 * COLUMNS)));
    entry.notes.iter().for_each(|note| screen.paragraph("Note", note));
}

fn counterexample(screen: &mut Screen, report: &Report, entry: &Entry, failure: &Failure) {
    let run = &failure.shrunk;
    let story = Story::of_run(report, entry, run);
    let size = story
        .as_ref()
        .map_or_else(|| count(run.input.len() as u64, "byte"), |story| grid_size(&story.grid));
    let how_small = match failure.minimal {
        Minimal::Proved => "proved to be the smallest that fails",
        Minimal::Local => "nothing smaller was found",
        _ if run.input == failure.original.input => "as it was found",
        _ => "shrinking stopped early",
    };
    screen.paragraph("Input", &format!("{size}; {how_small}"));
    screen.verbatim(&run.input, INPUT_LINES);
    let has_trace = story
        .as_ref()
        .and_then(|story| story.mistaken.as_ref())
        .is_some_and(|mistaken| mistaken.source == "your trace");
    outcome(screen, entry.verdict, run, has_trace);
    let Some(story) = story else { return };
    screen.line("");
    board::draw(screen, &story);
    screen.line("");
    for cause in &entry.causes {
        screen.paragraph(
            "Mistake",
            &format!(
                "{} (the same answers on {}). {}",
                cause.id,
                count(cause.probes as u64, "probe"),
                cause.summary
            ),
        );
    }
    let is_witnessed = has_trace
        || story.mistaken.as_ref().is_some_and(|mistaken| mistaken.source == entry.solution);
    board::parting(screen, &story, is_witnessed);
    entry.causes.iter().for_each(|cause| screen.paragraph("Fix", &cause.fix));
}

fn grid_size(grid: &Grid) -> String {
    format!("{0}×{0} with {1} fish", grid.side(), grid.fish())
}

/// Expected against actual, and whatever the program said as it died.
pub(super) fn outcome(screen: &mut Screen, verdict: Verdict, run: &Run, has_trace: bool) {
    let ended_cleanly =
        verdict == Verdict::WrongAnswer || (verdict == Verdict::Flaky && run.detail.is_empty());
    if ended_cleanly {
        diff::outputs(screen, &run.expected, &run.actual);
        if !run.detail.is_empty() {
            screen.paragraph("Why", &clipped(&run.detail, 2 * COLUMNS));
        }
    } else {
        screen.rows("Expected", [clipped(run.expected.trim_end(), COLUMNS - MARGIN)]);
        screen.paragraph("Actual", &clipped(&run.detail, 3 * COLUMNS));
    }
    let is_trace = |line: &str| has_trace && line.starts_with("meal ");
    let lines: Vec<_> =
        run.stderr.lines().filter(|line| !line.trim().is_empty() && !is_trace(line)).collect();
    let lines: Vec<_> =
        telling_part(&lines).iter().map(|line| clipped(line, 2 * COLUMNS)).collect();
    let options = textwrap::Options::new(COLUMNS - MARGIN)
        .subsequent_indent("    ")
        .word_splitter(textwrap::WordSplitter::NoHyphenation);
    screen.rows("Stderr", lines.iter().flat_map(|line| textwrap::wrap(line, &options)));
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
