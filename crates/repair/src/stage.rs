//! The whole stage, from a failure to what is said of it.

use std::time::Duration;

use sharkfuzz_core::{Case, Outcome, Problem, Request, Solver, Verdict};
use sharkfuzz_messages::{Message, Say, say};
use sharkfuzz_source::{Edit, Effect, Language, Place, Schema, Source, Spectrum};

use crate::budget::Budget;
use crate::builds::{Builds, Instrumented, Run};
use crate::cases::{Cases, SMALL_CASE, gather, is_endless};
use crate::findings::patch;
use crate::search::{Search, schema_of};
use crate::{Findings, Fix, Lead, Suspect, Task, clues, crash};

const MOST_SUSPECTS: usize = 3;
/// An edit that does less well may help only by chance.
const LEAST_LEAD_SCORE: f32 = 0.5;
const PROFILE_TIME: Duration = Duration::from_millis(700);

/// Looks for the faulty lines of a solution, and for a fix. What cannot be done is left undone.
pub fn repair<P: Problem>(task: &Task<'_, P>) -> Findings<P::Case> {
    let Some(source) = parse(task).filter(|_| !task.budget.is_zero()) else {
        return Findings::default();
    };
    Budget::spend(task.budget, task.cancel, |budget| {
        let builds = Builds::new(task, &source, &budget.cancel);
        let mut findings = investigate(task, &builds, budget);
        let mut lines = Vec::new();
        findings.suspects.retain(|suspect| {
            !lines.contains(&suspect.line) && {
                lines.push(suspect.line);
                true
            }
        });
        findings.suspects.truncate(MOST_SUSPECTS);
        if findings.fixes.is_empty() && budget.is_spent() && !task.cancel.is_cancelled() {
            findings.notes.push(say::RepairOutOfTime.message());
        }
        Findings { source: source.text().into(), ..findings }
    })
}

fn parse<P: Problem>(task: &Task<'_, P>) -> Option<Source> {
    let known = task.builder.language_of(task.request).ok()??;
    let language = match known.family() {
        "c" => Language::C,
        "c++" => Language::Cpp,
        "python" => Language::Python,
        "node" => Language::JavaScript,
        "java" if known.extensions().iter().any(|extension| extension == "java") => Language::Java,
        _ => return None,
    };
    match &task.request.text {
        Some(text) => Source::parse(language, text.as_bytes()),
        None => Source::parse(language, &std::fs::read(&task.request.path).ok()?),
    }
}

fn investigate<'a, P: Problem>(
    task: &'a Task<'a, P>,
    builds: &'a Builds<'a>,
    budget: &'a Budget,
) -> Findings<P::Case> {
    let (source, failure) = (builds.source, &task.failure.shrunk);
    let mut findings = Findings::default();
    let mut stop =
        stopped_at(builds, &failure.outcome, |cause| say::RepairCrashesHere { cause }.message());
    if failure.outcome.is_dialogue {
        return Findings { suspects: Vec::from_iter(stop), ..findings };
    }
    let is_slow = failure.outcome.verdict == Verdict::TimeLimit;
    // No small edit makes a slow method quick, and each would take seconds to try.
    if is_slow && failure.case.text().len() > SMALL_CASE {
        let program = builds.instrumented(Schema::new(source), true);
        findings.suspects.extend(program.and_then(|program| hottest(task, &program)));
        return findings;
    }

    let mut clues = clues::of_failure(failure);
    let mut edits = source.edits(&clues);
    let schema = schema_of(builds, &edits);
    let (report, (program, (questions, generated))) = rayon::join(
        || sanitize(task, builds),
        || rayon::join(|| builds.instrumented(schema, false), || gather(task, budget)),
    );
    if std::env::var_os("SF_DEBUG").is_some() {
        eprintln!(
            "BUILT {} edits {} questions {} left {:?}",
            program.is_some(),
            edits.len(),
            questions.len(),
            budget.left()
        );
    }
    if let Some(report) = &report {
        clues::add_report(&mut clues, report);
        stop =
            stopped_at(builds, report, |cause| say::RepairSanitizer { cause }.message()).or(stop);
    }
    if is_slow {
        stop = program.as_ref().and_then(|program| hottest(task, program));
    }
    let instrumented = program.and_then(|program| {
        let cases = Cases::new(task, &program, source.language(), &questions, budget)?;
        Some((program, cases))
    });
    clues.is_unstable = instrumented.as_ref().is_some_and(|(_, cases)| cases.tests[0].passes);
    clues.line = stop.as_ref().map(|stop| stop.line);
    if source.language().is_typed() && (clues.is_unstable || clues.line.is_some()) {
        edits = source.edits(&clues);
    }
    if std::env::var_os("SF_DEBUG").is_some() {
        eprintln!(
            "CASES {:?} {clues:?} left {:?}",
            instrumented.as_ref().map(|(_, c)| (
                c.tests.len(),
                c.tests.iter().filter(|t| !t.passes).count(),
                c.spare.len()
            )),
            budget.left()
        );
    }
    let mut search =
        Search::new(task, builds, budget, instrumented.filter(|_| !clues.is_unstable), generated);
    // With nothing to compare answers with, any edit that skips the work would seem to help.
    if failure.has_answer
        || failure.ruling.is_rejected()
        || questions.iter().any(|it| it.answer.is_some())
    {
        search.run(edits);
    }
    conclude(task, builds, search, stop)
}

fn stopped_at(
    builds: &Builds<'_>,
    outcome: &Outcome,
    reason: impl Fn(Message) -> Message,
) -> Option<Suspect> {
    let line = crash::line(outcome, builds.source.language(), &builds.name)?;
    Some(Suspect::new(builds.source.line(line)?, reason(outcome.reason())))
}

/// How the counterexample ends under the sanitizers, if they stop it.
fn sanitize<P: Problem>(task: &Task<'_, P>, builds: &Builds<'_>) -> Option<Outcome> {
    let failure = &task.failure.shrunk;
    let program = (builds.source.language().is_native() && !task.request.sanitize)
        .then(|| builds.sanitized())??;
    let cutoff = Some(if is_endless(failure) {
        PROFILE_TIME / 4
    } else {
        PROFILE_TIME + 20 * failure.outcome.time
    });
    let outcome = program.run(&failure.case, Request { cutoff, ..Request::FRESH }).ok()?;
    (outcome.verdict == Verdict::RuntimeError).then_some(outcome)
}

fn hottest<P: Problem>(task: &Task<'_, P>, program: &Instrumented<'_>) -> Option<Suspect> {
    let input = task.failure.shrunk.case.text();
    let cutoff = Some(if input.len() > SMALL_CASE { 2 * PROFILE_TIME } else { PROFILE_TIME / 2 });
    let request = Request { cutoff, variant: task.failure.variant, ..Request::FRESH };
    let outcome =
        program.run(&[Run { input: &input, argument: Schema::PROFILE.into() }], request).pop()?;
    let hottest = program.schema.hottest(&outcome.stderr)?;
    // Time that no loop of the user's accounts for was spent elsewhere, as in a call that waits.
    let percent = Some(hottest.percent).filter(|_| hottest.time * 4 >= outcome.time)?;
    let reason = match hottest.is_loop {
        true => say::RepairHottestLoop { percent }.message(),
        false => say::RepairHottestFunction { percent }.message(),
    };
    Some(Suspect::new(hottest.place, reason))
}

/// `stop` is where the run crashed or spent its time.
fn conclude<P: Problem>(
    task: &Task<'_, P>,
    builds: &Builds<'_>,
    search: Search<'_, P>,
    stop: Option<Suspect>,
) -> Findings<P::Case> {
    let Search { cases, helpful, doubtful, fix, .. } = search;
    let source = builds.source;
    let mut findings = Findings::default();
    let blamed = |edit: &Edit, reason: &Message| -> Vec<_> {
        let suspect = |place: Place| Suspect::new(place, reason.clone());
        source.places(edit).into_iter().take(MOST_SUSPECTS - 1).map(suspect).collect()
    };
    let line = |edit: &Edit| source.places(edit).first().map_or(1, |place| place.line);
    let lead = |edit: &Edit, reason| Lead {
        patch: patch(source, edit, &builds.name),
        line: line(edit),
        reason,
    };
    // A case that takes many steps is not known to fail, so counts of such cases would mislead.
    let has_counts = !is_endless(&task.failure.shrunk);
    let mut effects: Vec<Effect> =
        helpful.into_iter().map(|candidate| candidate.effect).filter(|_| has_counts).collect();
    if let Some((edit, cases)) = &fix {
        let reason = say::RepairFixedHere { adds: edit.only_adds() }.message();
        findings.suspects = blamed(edit, &reason);
        findings.fixes.push(Fix {
            patch: patch(source, edit, &builds.name),
            line: line(edit),
            cases: *cases,
            file: source.edited(edit),
        });
        effects.retain(Effect::is_perfect);
    } else {
        let is_lead =
            |effect: &&Effect| effect.changed.passing == 0 && effect.score() >= LEAST_LEAD_SCORE;
        let best = effects.iter().filter(is_lead).min_by(|a, b| b.merit().total_cmp(&a.merit()));
        let unseen = doubtful
            .iter()
            .find(|(edit, _)| edit.needs_own_build() || best.is_none_or(Effect::is_perfect));
        findings.leads.extend(match unseen {
            Some((edit, reason)) => Some(lead(edit, reason.clone())),
            None => best.map(|effect| lead(&effect.edit, effect.reason())),
        });
        findings.suspects.extend(
            unseen.into_iter().flat_map(|(edit, _)| blamed(edit, &say::RepairLeadHere.message())),
        );
    }
    // What was seen to happen on a line says more of it than that an edit changes it.
    match findings
        .suspects
        .iter_mut()
        .find(|suspect| Some(suspect.line) == stop.as_ref().map(|stop| stop.line))
    {
        Some(suspect) => *suspect = stop.unwrap_or(suspect.clone()),
        None => findings.suspects.extend(stop),
    }
    let Some(cases) = cases.filter(|_| has_counts) else { return findings };
    // Beside a fix, only another edit that does as well is worth a look.
    let spectrum = if fix.is_some() { Spectrum::default() } else { cases.spectrum };
    let ranked = spectrum.suspects(source, &effects);
    findings
        .suspects
        .extend(ranked.into_iter().map(|suspect| Suspect::new(suspect.place, suspect.reason)));
    if findings.suspects.is_empty() {
        findings.notes.push(match cases.tests.iter().any(|test| test.passes) {
            true => say::RepairFlat.message(),
            false => say::RepairNothingPasses.message(),
        });
    }
    // Beside a fix, or beside a long input, it would only be more to read.
    findings.nearest_pass =
        cases.nearest_pass.filter(|pass| fix.is_none() && pass.case.text().len() <= 200);
    findings
}
