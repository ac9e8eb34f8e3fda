//! Chooses what to say, from all that the search saw.

use std::collections::HashSet;

use sharkfuzz_core::{Case, Problem};
use sharkfuzz_messages::{Message, Say, say};
use sharkfuzz_source::{Edit, Effect, Source};

use crate::builds::Builds;
use crate::cases::is_endless;
use crate::findings::patch;
use crate::search::Search;
use crate::{Findings, Fix, Lead, Suspect, Task};

const MOST_SUSPECTS: usize = 3;
/// An edit that does less well may help only by chance.
const LEAST_LEAD_SCORE: f32 = 0.5;
/// A longer passing input is only more to read.
const LONGEST_PASS: usize = 200;

/// `stop` is where the run crashed or spent its time.
pub(crate) fn conclude<P: Problem>(
    task: &Task<'_, P>,
    builds: &Builds<'_>,
    Search { cases, helpful, doubtful, fix, .. }: Search<'_, P>,
    stop: Option<Suspect>,
) -> Findings<P::Case> {
    let (source, mut findings) = (builds.source, Findings::default());
    // A case that takes many steps is not known to fail, so counts of such cases would mislead.
    let cases = cases.filter(|_| !is_endless(&task.failure.shrunk));
    let effects = helpful.into_iter().map(|candidate| candidate.effect);
    let effects: Vec<_> = effects.filter(|_| cases.is_some()).collect();
    let shown = |edit: &Edit| {
        (patch(source, edit, &builds.name), source.places(edit).first().map_or(1, |it| it.line))
    };
    let mut suspects = Vec::new();
    if let Some((edit, cases)) = &fix {
        let (patch, line) = shown(edit);
        findings.fixes.push(Fix { patch, line, cases: *cases, file: source.edited(edit) });
        suspects = blamed(source, edit, say::RepairFixedHere { adds: edit.only_adds() }.message());
    } else if let Some((edit, reason)) = lead(&effects, &doubtful) {
        let (patch, line) = shown(edit);
        findings.leads.push(Lead { patch, line, reason });
        if doubtful.iter().any(|(other, _)| std::ptr::eq(other, edit)) {
            suspects = blamed(source, edit, say::RepairLeadHere.message());
        }
    }
    if let Some(stop) = stop {
        // What was seen to happen on a line says more of it than that an edit changes it.
        let at = suspects.iter().position(|suspect| suspect.line == stop.line);
        suspects.insert(at.unwrap_or(suspects.len()), stop);
    }
    if let Some((fix, _)) = &fix {
        // A fix may only make up for a fault on another line, where an edit does as well.
        let is_rival = |it: &&Effect| it.is_perfect() && it.edit.likelihood >= fix.likelihood / 2.0;
        let place = |it: &Effect| source.places(&it.edit).into_iter().next();
        let rivals = effects.iter().filter(is_rival);
        suspects.extend(rivals.filter_map(|it| Some(Suspect::new(place(it)?, it.reason()))));
    } else if let Some(cases) = cases {
        let ranked = cases.spectrum.suspects(source, &effects).into_iter();
        suspects.extend(ranked.map(|suspect| Suspect::new(suspect.place, suspect.reason)));
        if suspects.is_empty() {
            findings.notes.push(match cases.tests.iter().any(|test| test.passes) {
                true => say::RepairFlat.message(),
                false => say::RepairNothingPasses.message(),
            });
        }
        findings.nearest_pass =
            cases.nearest_pass.filter(|pass| pass.case.text().len() <= LONGEST_PASS);
    }
    let mut lines = HashSet::new();
    suspects.retain(|suspect| lines.insert(suspect.line));
    suspects.truncate(MOST_SUSPECTS);
    Findings { suspects, ..findings }
}

/// The lines that an edit changes, leaving room for a crash's.
fn blamed(source: &Source, edit: &Edit, reason: Message) -> Vec<Suspect> {
    let places = source.places(edit).into_iter().take(MOST_SUSPECTS - 1);
    places.map(|place| Suspect::new(place, reason.clone())).collect()
}

/// The edit that helps most, and how far it helps.
fn lead<'a>(effects: &'a [Effect], doubtful: &'a [(Edit, Message)]) -> Option<(&'a Edit, Message)> {
    let harmless =
        effects.iter().filter(|it| it.changed.passing == 0 && it.score() >= LEAST_LEAD_SCORE);
    let best = harmless.min_by(|a, b| b.merit().total_cmp(&a.merit()));
    // Counts that show no failure would hide why the edit is not called a fix.
    let has_no_counts = |edit: &Edit| edit.needs_own_build() || best.is_none_or(Effect::is_perfect);
    match doubtful.iter().find(|(edit, _)| has_no_counts(edit)) {
        Some((edit, reason)) => Some((edit, reason.clone())),
        None => best.map(|effect| (&effect.edit, effect.reason())),
    }
}
