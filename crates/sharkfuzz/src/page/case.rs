//! One input as the page shows it, with what happened on it.

use serde::Serialize;
use sharkfuzz_core::{Kind, Legality, Minimal, Verdict};
use sharkfuzz_messages::{Say, say};
use sharkfuzz_shark::Routes;

use super::listing::{Listing, shown};
use super::replay::Replay;
use crate::excerpt::Diff;
use crate::groups::by_key;
use crate::locale::word;
use crate::report::{Entry, Failure, Run};
use crate::text::{duration, visible};

/// A longer input is not carried whole for the copy button, so that the page opens at once.
const MOST_CLIPBOARD_BYTES: usize = 1 << 20;

#[derive(Default, Serialize)]
pub(super) struct CaseView {
    /// On its tab.
    label: String,
    /// Whether it is a sample, a saved case and so on.
    kind: String,
    about: Vec<String>,
    input: Listing,
    /// The input to the letter, unless it is too long.
    clipboard: Option<String>,
    saved: Option<Copyable>,
    /// The right answer beside the solution's.
    outputs: Option<Outputs>,
    /// The solution's alone, if there is no right answer.
    output: Listing,
    dialogue: Listing,
    opinions: Vec<Opinion>,
    detail: String,
    stderr: Listing,
    replay: Option<Replay>,
}

#[derive(Serialize)]
struct Outputs {
    expected: Listing,
    actual: Listing,
}

/// What some of the solutions that disagree print.
#[derive(Serialize)]
struct Opinion {
    solutions: String,
    output: Listing,
    detail: String,
}

/// A path or a command, as it is shown and as it is copied.
#[derive(Serialize)]
pub(super) struct Copyable {
    shown: String,
    exact: String,
}

impl CaseView {
    /// The failure, then the original if that is another input, and then any case that it passed.
    pub(super) fn all_of(entry: &Entry) -> Vec<Self> {
        let failures = entry.counterexample.iter().flat_map(|it| Self::of_failure(it, entry));
        let passed = entry.repair.nearest_pass.iter().map(|run| Self {
            about: vec![word(say::PageNearestPassAbout)],
            ..Self::of_run(say::PageNearestPass, run, None)
        });
        let slow = entry.slow.iter().map(|slow| Self {
            about: vec![word(say::PageSlowestAbout { time: duration(slow.seconds) })],
            ..Self::of_input(say::PageSlowest, &slow.input)
        });
        failures.chain(passed).chain(slow).collect()
    }

    pub(super) fn of_routes(routes: &Routes) -> Self {
        let diff = |other: i64| Diff::of(&routes.right.answer.to_string(), &other.to_string());
        Self {
            outputs: routes.other.as_ref().map(|other| diff(other.route.answer).into()),
            replay: Some(Replay::of(routes, None)),
            ..Self::of_input(say::PageInput, &routes.grid.to_string())
        }
    }

    fn of_failure(failure: &Failure, entry: &Entry) -> Vec<Self> {
        let Failure { shrunk, original, origin, .. } = failure;
        let is_shrunk = !original.input.is_empty() && original.input != shrunk.input;
        let kind = |is_shrunk: bool| {
            failure.kind.map(|kind| kind_name(kind, is_shrunk)).unwrap_or_default()
        };
        let as_found = shown(say::PageAsFound { origin });
        let how_small = match failure.minimal {
            _ if entry.verdict == Verdict::Flaky => Some(word(say::PageFlaky)),
            Minimal::Proved => Some(word(say::PageProved)),
            Minimal::Local => Some(word(say::PageLocal)),
            _ => is_shrunk.then(|| word(say::PageStopped)),
        };
        // A solution of another problem has no meals to print.
        let tracer = Some(&*entry.solution).filter(|_| !failure.is_for_another_problem);
        let label = if is_shrunk { say::PageShrunk.message() } else { say::PageFailing.message() };
        let mut first = Self {
            kind: kind(is_shrunk),
            about: how_small.into_iter().chain((!is_shrunk).then(|| as_found.clone())).collect(),
            saved: failure.saved.as_deref().map(Copyable::of),
            opinions: opinions(failure),
            ..Self::of_run(label, shrunk, tracer)
        };
        if !first.opinions.is_empty() {
            (first.outputs, first.output, first.detail) = Default::default();
        }
        if failure.legality != Legality::Known {
            first.about.push(word(say::MayBeIllegal));
        }
        let second = is_shrunk.then(|| Self {
            kind: kind(false),
            about: vec![as_found],
            ..Self::of_run(say::PageOriginal, original, tracer)
        });
        [first].into_iter().chain(second).collect()
    }

    /// `tracer` is the file that could print a trace.
    fn of_run(label: impl Say, run: &Run, tracer: Option<&str>) -> Self {
        let expected = run.expected_text();
        // Two different numbers side by side need no sentence.
        let numbers = [expected.as_deref().unwrap_or_default(), &run.actual]
            .map(|text| text.trim().parse::<i64>());
        let is_plain =
            run.rejected.is_some() && matches!(numbers, [Ok(right), Ok(wrong)] if right != wrong);
        let mut view = Self {
            detail: run.detail.as_ref().filter(|_| !is_plain).map(shown).unwrap_or_default(),
            stderr: Listing::of_text(&run.stderr),
            replay: run.routes.as_ref().map(|routes| Replay::of(routes, tracer)),
            ..Self::of_input(label, &run.input_text())
        };
        match expected {
            _ if run.is_dialogue => view.dialogue = Listing::of_dialogue(&run.actual),
            Some(expected) => {
                view.outputs = Some(Diff::at(&expected, &run.actual, run.rejected.as_ref()).into());
            }
            None => view.output = Listing::of_text(&run.actual),
        }
        view
    }

    fn of_input(label: impl Say, input: &str) -> Self {
        Self {
            label: word(label),
            input: Listing::of_text(input),
            clipboard: (input.len() <= MOST_CLIPBOARD_BYTES).then(|| input.to_owned()),
            ..Self::default()
        }
    }
}

fn kind_name(kind: Kind, shrunk: bool) -> String {
    match kind {
        Kind::Sample => word(say::PageKindSample { shrunk }),
        Kind::Stored => word(say::PageKindStored { shrunk }),
        Kind::Saved => word(say::PageKindSaved { shrunk }),
        Kind::Generated => word(say::PageKindGenerated { shrunk }),
        Kind::Given => word(say::PageKindGiven { shrunk }),
    }
}

/// Solutions that do the same stand together. Each output is marked where it leaves another.
fn opinions(failure: &Failure) -> Vec<Opinion> {
    let groups = by_key(
        failure.opinions.iter().map(|it| ((it.verdict, it.output.trim_end()), &*it.solution)),
    );
    let view = |((verdict, output), solutions): &((Verdict, &str), Vec<&str>)| {
        let rival = groups.iter().map(|group| group.0.1).find(|rival| rival != output);
        Opinion {
            solutions: visible(&solutions.join(", ")),
            output: Listing::of(Diff::of(rival.unwrap_or(output), output).actual),
            detail: if *verdict == Verdict::Accepted { String::new() } else { word(*verdict) },
        }
    };
    groups.iter().map(view).collect()
}

impl From<Diff> for Outputs {
    fn from(diff: Diff) -> Self {
        Self { expected: Listing::of(diff.expected), actual: Listing::of(diff.actual) }
    }
}

impl Copyable {
    pub(super) fn of(text: &str) -> Self {
        Self { shown: visible(text), exact: text.to_owned() }
    }
}
