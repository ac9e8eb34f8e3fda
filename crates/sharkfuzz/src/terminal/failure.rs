//! A counterexample, and what explains it.

use sharkfuzz_core::{Kind, Legality, Minimal, Verdict};
use sharkfuzz_messages::{Message, Say, say};
use sharkfuzz_shark::{Routes, Source, trace_statement};

use super::screen::{COLUMNS, MARGIN, Screen};
use super::{board, run};
use crate::groups::by_key;
use crate::locale::word;
use crate::report::{Entry, Failure, Growth};
use crate::text::{clipped, duration, ending, inline, padded, width};

/// Enough for a 20×20 grid and its first line.
pub(super) const INPUT_LINES: usize = 21;
/// Where growth explains a time-out, the input itself says little.
const LINES_OF_A_SLOW_INPUT: usize = 3;
const MOST_OPINIONS: usize = 8;

pub(super) fn size(found: &Failure) -> Message {
    found
        .size
        .as_ref()
        .map_or_else(|| say::Bytes { count: found.shrunk.input.len() }.message(), Say::message)
}

pub(super) fn size_and_minimality(found: &Failure) -> Message {
    let size = size(found);
    match found.minimal {
        Minimal::Proved => say::InputProved { size }.message(),
        Minimal::Local => say::InputLocal { size }.message(),
        _ if found.shrunk.input == found.original.input => say::InputAsFound { size }.message(),
        _ => say::InputStopped { size }.message(),
    }
}

pub(super) fn input_and_outcome(
    screen: &mut Screen,
    entry: &Entry,
    found: &Failure,
    about: Message,
) {
    screen.paragraph(say::LabelInput, about);
    screen.verbatim(
        &found.shrunk.input_text(),
        if found.growth.is_some() { LINES_OF_A_SLOW_INPUT } else { INPUT_LINES },
    );
    match found.opinions.is_empty() {
        true => run::outcome(screen, entry.verdict, &found.shrunk),
        false => opinions(screen, found),
    }
}

pub(super) fn explanation(screen: &mut Screen, entry: &Entry, found: &Failure) {
    found.growth.iter().for_each(|times| growth(screen, times));
    // A case that has just been edited has a note of its own.
    if found.legality != Legality::Known && found.kind != Some(Kind::Generated) {
        screen.paragraph(say::LabelNote, say::MayBeIllegal);
    }
    let routes = found.shrunk.routes.as_ref().filter(|_| !found.is_for_another_problem);
    routes.iter().for_each(|routes| mistakes(screen, entry, routes));
}

fn mistakes(screen: &mut Screen, entry: &Entry, routes: &Routes) {
    screen.line("");
    board::draw(screen, routes);
    screen.line("");
    for (number, cause) in entry.causes.iter().enumerate() {
        // Causes with one solver are made together, and others are another way to read the evidence.
        let label = match entry.causes[..number].last() {
            Some(before) if before.solver != cause.solver => say::LabelOrMistake.message(),
            _ => say::LabelMistake.message(),
        };
        screen.paragraph(
            label,
            say::NamedMistake { id: &cause.id, probes: cause.probes, summary: &cause.summary },
        );
    }
    let is_witnessed = routes.other.as_ref().is_some_and(|other| match &other.source {
        Source::Solver(name) => *name == entry.solution,
        _ => true,
    });
    board::divergence(screen, routes, is_witnessed);
    entry.causes.iter().for_each(|cause| screen.paragraph(say::LabelFix, &cause.fix));
    if routes.other.is_none() && entry.verdict == Verdict::WrongAnswer {
        screen.paragraph(say::LabelTrace, say::SharkTraceHint);
        screen.indented([trace_statement(&entry.solution)]);
    }
}

fn growth(screen: &mut Screen, growth: &Growth) {
    let (name, size) = (&growth.name, growth.too_slow_from);
    let shape = match growth.power {
        Some(0.5) => Some(format!("√{name}")),
        Some(1.0) => Some(name.clone()),
        Some(1.5) => Some(format!("{name}√{name}")),
        Some(2.0) => Some(format!("{name}²")),
        Some(3.0) => Some(format!("{name}³")),
        power => power.map(|power| format!("{name}^{power}")),
    };
    screen.paragraph(
        say::LabelGrowth,
        match shape {
            Some(shape) => say::GrowthPower { shape, name, size }.message(),
            None if growth.explosive => say::GrowthExplosive { name, size }.message(),
            None => say::GrowthUnclear { name, size }.message(),
        },
    );
    let sizes: Vec<_> =
        growth.times.iter().map(|&(size, _)| word(say::Equals { name, size })).collect();
    let column = sizes.iter().map(|size| width(size)).max().unwrap_or(0);
    screen.indented(
        sizes
            .iter()
            .zip(&growth.times)
            .map(|(size, time)| format!("{}  {:>8}", padded(size, column), duration(time.1))),
    );
}

/// Who said what, with those who say the same together.
fn opinions(screen: &mut Screen, found: &Failure) {
    let said = |verdict: Verdict, output: &str| match (verdict, output.trim_end()) {
        (Verdict::Accepted, "") => word(say::Nothing),
        (Verdict::Accepted, output) => output.to_owned(),
        _ => word(verdict),
    };
    let groups =
        by_key(found.opinions.iter().map(|it| (said(it.verdict, &it.output), &*it.solution)));
    screen.paragraph(say::LabelOutputs, say::NobodyKnows);
    for (output, names) in groups.iter().take(MOST_OPINIONS) {
        let names = ending(&inline(&names.join(", ")), (COLUMNS - MARGIN) / 2);
        screen.indented([format!(
            "{names}: {}",
            clipped(output, COLUMNS - MARGIN - 2 - width(&names))
        )]);
    }
}
