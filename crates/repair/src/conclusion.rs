//! Chooses what to say, from all that the search saw.

use std::collections::HashSet;
use std::path::Path;

use sharkfuzz_core::{Case, Coverage, Extent, Problem};
use sharkfuzz_messages::{Message, Say, say, with_commas};
use sharkfuzz_source::{Edit, Effect, ParsedSource, SuspectLine};

use crate::cases::Cases;
use crate::context::Context;
use crate::patch::patch;
use crate::search::FixSearch;
use crate::{Findings, Fix};

const MOST_SUSPECTS: usize = 3;
/// A longer passing input is only more to read.
const LONGEST_PASS: usize = 200;

/// `stop` is where the run crashed or spent its time.
pub(crate) fn conclude<P: Problem>(
    context: &Context<'_, P>,
    path: &Path,
    FixSearch { cases, helpful, doubtful, fix, .. }: FixSearch<'_, P>,
    stop: Option<SuspectLine>,
) -> Findings<P::Case> {
    let (source, mut findings) = (context.source, Findings::default());
    // A case that takes many steps is not known to fail, so counts of such cases would mislead.
    let cases = cases.filter(|_| !context.is_endless());
    let effects = helpful.into_iter().map(|candidate| candidate.effect);
    let effects: Vec<_> = effects.filter(|_| cases.is_some()).collect();
    let (mut suspects, mut further) = (Vec::new(), Vec::new());
    if let Some((edit, coverage)) = fix {
        // If the reference is the wrong one, the edit breaks a right program.
        let (adds, unvouched) = (edit.only_adds(), context.failure.is_unvouched);
        let reason = match unvouched {
            true => say::RepairAgreesHere { adds }.message(),
            false => say::RepairFixedHere { adds }.message(),
        };
        suspects = blamed(source, &edit, reason);
        further = rivals(source, &edit, &effects);
        let (file, cases) = (source.edited(&edit), coverage.compared.cases);
        let line = suspects.first().map_or(1, |chief| chief.line);
        findings.fixes.push(Fix { patch: patch(path, source.file(), &file), line, cases, file });
        let borrowed = edit
            .borrowed_from
            .map(|line| say::RepairBorrowed { line: line.to_string(), unvouched });
        findings.notes.extend(borrowed.map(Say::message));
        findings.notes.extend(how_far_compared(&coverage));
    } else {
        // Where counts of fixed and broken cases are known, they say more than a doubt does.
        let has_counts = effects.iter().any(|effect| effect.is_harmless() && !effect.is_perfect());
        if let Some((edit, doubt)) =
            doubtful.iter().find(|it| it.0.needs_own_build() || !has_counts)
        {
            suspects = blamed(source, edit, doubt.clone());
        }
        if let Some(cases) = cases {
            further = cases.spectrum.suspects(source, &effects);
            if suspects.is_empty() && further.is_empty() && stop.is_none() {
                findings.notes.push(why_no_line(context, &cases));
            }
            findings.nearest_pass =
                cases.nearest_pass.filter(|pass| pass.case.text().len() <= LONGEST_PASS);
        }
    }
    if let Some(stop) = stop {
        match suspects.iter_mut().find(|suspect| suspect.line == stop.line) {
            // What was seen to happen on a line says more of it than that an edit changes it.
            Some(edited) => edited.reason = stop.reason,
            None => suspects.push(stop),
        }
    }
    let mut lines = HashSet::new();
    let suspects = suspects.into_iter().chain(further).filter(|it| lines.insert(it.line));
    Findings { suspects: suspects.take(MOST_SUSPECTS).collect(), ..findings }
}

/// The lines that an edit changes, leaving room for a crash's.
fn blamed(source: &ParsedSource, edit: &Edit, reason: Message) -> Vec<SuspectLine> {
    let places = source.places(edit).into_iter().take(MOST_SUSPECTS - 1);
    places.map(|place| SuspectLine::new(place, &reason)).collect()
}

/// A fix may only make up for a fault on another line, where an edit does as well.
fn rivals(source: &ParsedSource, fix: &Edit, effects: &[Effect]) -> Vec<SuspectLine> {
    let mut rivals = Vec::new();
    for effect in effects.iter().filter(|effect| effect.is_perfect() && !effect.edit.is_odd) {
        if effect.edit.likelihood >= fix.likelihood / 2.0 {
            let chief = source.places(&effect.edit).into_iter().next();
            rivals.extend(chief.map(|place| SuspectLine::new(place, effect.reason())));
        }
    }
    rivals
}

fn how_far_compared(Coverage { compared, timed, .. }: &Coverage) -> Vec<Message> {
    let greatest = |it: &Extent| format!("{} = {}", it.name, with_commas(*it.range.end()));
    let sizes = compared.extents.iter().map(greatest).collect::<Vec<_>>().join(", ");
    let mut notes = Vec::new();
    if !sizes.is_empty() {
        notes.push(say::RepairComparedUpTo { sizes }.message());
    }
    if timed.cases > 0 {
        notes.push(say::RepairNotCompared { count: timed.cases }.message());
    }
    notes
}

fn why_no_line<P: Problem>(context: &Context<'_, P>, cases: &Cases<'_, P>) -> Message {
    if !cases.tests.iter().any(|test| test.passes) {
        say::RepairNothingPasses.message()
    } else if context.trouble.get().is_some() || context.budget.is_spent() {
        say::RepairFlatWithoutEdits.message()
    } else {
        say::RepairFlat.message()
    }
}
