//! All that a page says, ready to be drawn. `web/types.js` gives the scripts the same shapes.

use serde::Serialize;
use sharkfuzz_core::{Minimal, Verdict};
use sharkfuzz_messages::say;
use sharkfuzz_shark::Routes;

use super::replay::Replay;
use crate::excerpt::{Diff, Excerpt};
use crate::locale::word;
use crate::report::{Cause, Entry, Failure, Report, Run};
use crate::text::visible;

/// A longer input is not carried whole for the copy button, so that the page opens at once.
const MOST_CLIPBOARD_BYTES: usize = 1 << 20;

#[derive(Serialize)]
#[serde(rename_all = "lowercase")]
pub(super) enum Content {
    Report { about: String, repeat: Copyable, results: Vec<Judged> },
    Solved(Box<Exhibit>),
}

/// The result for one solution.
#[derive(Serialize)]
pub(super) struct Judged {
    solution: String,
    verdict: Verdict,
    summary: String,
    causes: Vec<Cause>,
    notes: Vec<String>,
    compiler: Excerpt,
    saved: Option<Copyable>,
    exhibits: Vec<Exhibit>,
}

/// An input, and what happened on it.
#[derive(Default, Serialize)]
pub(super) struct Exhibit {
    label: &'static str,
    about: String,
    input: Excerpt,
    /// The input to the letter, unless it is too long.
    clipboard: Option<String>,
    outputs: Option<Diff>,
    detail: String,
    stderr: Excerpt,
    replay: Option<Replay>,
}

/// A path or a command, as it is shown and as it is copied.
#[derive(Serialize)]
pub(super) struct Copyable {
    shown: String,
    exact: String,
}

impl Content {
    pub(super) fn of_report(report: &Report) -> Self {
        let facts = [
            Some(visible(&report.problem)).filter(|problem| !problem.is_empty()),
            Some(format!("seed {}", report.seed)),
            report.shard.as_ref().map(|shard| format!("shard {}/{}", shard.part, shard.parts)),
            report.interrupted.then(|| "interrupted".into()),
        ];
        Self::Report {
            about: facts.into_iter().flatten().collect::<Vec<_>>().join(" · "),
            repeat: Copyable::of(&report.repeat),
            results: report.results.iter().map(|entry| Judged::of(report, entry)).collect(),
        }
    }

    pub(super) fn of_story(story: &Routes) -> Self {
        let answers = |other: i64| Diff::of(&story.right.answer.to_string(), &other.to_string());
        Self::Solved(Box::new(Exhibit {
            outputs: story.other.as_ref().map(|mistaken| answers(mistaken.route.answer)),
            replay: Some(Replay::of(story)),
            ..Exhibit::of_input("Input", &story.grid.to_string())
        }))
    }
}

impl Judged {
    fn of(report: &Report, entry: &Entry) -> Self {
        let failure = entry.counterexample.as_ref();
        let mut exhibits = failure.map_or(Vec::new(), |failure| exhibits(entry, failure));
        exhibits.extend(entry.slow.iter().map(|slow| Exhibit {
            about: format!("The slowest case. It passed in {:.2} s.", slow.seconds),
            ..Exhibit::of_input("Slowest", &slow.input)
        }));
        Self {
            solution: visible(&entry.solution),
            verdict: entry.verdict,
            summary: summary(report, entry),
            causes: entry.causes.clone(),
            notes: entry.notes.iter().map(|note| visible(&word(note))).collect(),
            compiler: Excerpt::ends(&entry.compiler.as_ref().map(word).unwrap_or_default()),
            saved: failure.and_then(|failure| failure.saved.as_deref()).map(Copyable::of),
            exhibits,
        }
    }
}

impl Exhibit {
    fn of_input(label: &'static str, input: &str) -> Self {
        Self {
            label,
            input: Excerpt::ends(input),
            clipboard: (input.len() <= MOST_CLIPBOARD_BYTES).then(|| input.to_owned()),
            ..Self::default()
        }
    }
}

impl Copyable {
    fn of(text: &str) -> Self {
        Self { shown: visible(text), exact: text.to_owned() }
    }
}

/// The shrunk failure, and then the original if that is another input.
fn exhibits(entry: &Entry, failure: &Failure) -> Vec<Exhibit> {
    let exhibit = |label, about, run: &Run| Exhibit {
        about,
        outputs: Some(Diff::at(
            &run.expected_text().unwrap_or_default(),
            &run.actual,
            run.rejected.as_ref(),
        )),
        detail: visible(&run.detail.as_ref().map(word).unwrap_or_default()),
        stderr: Excerpt::ends(&run.stderr),
        replay: run.routes.as_ref().map(Replay::of),
        ..Exhibit::of_input(label, &run.input_text())
    };
    let minimal = match failure.minimal {
        _ if entry.verdict == Verdict::Flaky => "It does not fail on this input every time.",
        Minimal::Proved => "Proved smallest: the solution passed every smaller input.",
        Minimal::Stopped => "Shrinking stopped early, so a smaller input may fail too.",
        _ => "As small as shrinking could make it.",
    };
    let mut exhibits = vec![exhibit("Shrunk", minimal.to_owned(), &failure.shrunk)];
    let original = &failure.original;
    if !original.input.is_empty() && original.input != failure.shrunk.input {
        let about = format!("As it was found: {}.", visible(&word(&failure.origin)));
        exhibits.push(exhibit("Original", about, original));
    }
    exhibits
}

fn summary(report: &Report, entry: &Entry) -> String {
    let (meaning, cases) = (entry.verdict.meaning(), word(say::Cases { count: entry.cases }));
    match entry.verdict {
        Verdict::CompileError => meaning.to_owned(),
        Verdict::Accepted if report.exhaustive && report.shard.is_none() && !report.interrupted => {
            format!("{meaning} in {cases}, which is every grid of this size")
        }
        Verdict::Accepted => format!("{meaning} in {cases}, which is evidence, not proof"),
        _ => format!("{meaning}, after {cases}"),
    }
}
