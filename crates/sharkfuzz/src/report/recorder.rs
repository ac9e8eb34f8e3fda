//! Records the core's findings, whose cases are of any type, as the plain text of a report.

use std::ops::Range;
use std::time::Duration;

use sharkfuzz_core::{Case, Counterexample, Finding, Kind, Legality, Outcome};
use sharkfuzz_core::{Problem, Rules, Ruling, Trial, corpus};
use sharkfuzz_messages::{Message, Say, say};
use sharkfuzz_problems::Description;

use super::entry::Slow;
use super::run::lossy;
use super::{CaseResult, Entry, Failure, Growth, Opinion, Place, Run};

/// A passed case that takes this share of the time limit, and this long, is worth showing.
const SLOW_SHARE: u32 = 10;
const SLOW_TIME: Duration = Duration::from_millis(250);

pub(crate) struct Recorder<'a, P> {
    pub problem: &'a P,
    pub description: &'a Description,
    /// The names of the solutions that ran, in order.
    pub solutions: Vec<String>,
}

impl<P: Problem> Recorder<'_, P> {
    /// The finding of solution number `index`, which has this time limit.
    pub(crate) fn entry(
        &self,
        index: usize,
        finding: &Finding<P::Case>,
        limit: Option<Duration>,
    ) -> Entry {
        let mut entry = Entry {
            doubt: finding.doubt.clone(),
            cases: finding.cases,
            is_exhaustive: finding.is_exhaustive,
            notes: finding.notes.clone(),
            ..Entry::new(self.solutions[index].clone(), finding.verdict)
        };
        if let Some(found) = &finding.counterexample {
            entry.counterexample = Some(self.failure(found));
            // This note speaks of a validator, and there are doubts only where there is none.
            let is_sure = self.description.doubts().is_empty();
            entry.notes.retain(|it| is_sure || *it != say::SpeculativeCase.message());
            entry.causes.clone_from(&found.causes);
            return entry;
        }
        entry.set_coverage(finding.coverage.clone());
        if let Some((case, time)) = &finding.slowest {
            let seconds = time.as_secs_f64();
            entry.slowest = Some((seconds, self.problem.describe(case)));
            if limit.is_some_and(|limit| *time >= SLOW_TIME.max(limit / SLOW_SHARE)) {
                let (input, shown) = (lossy(&case.stored()), shown_if_other(self.problem, case));
                entry.slow = Some(Slow { input, shown, seconds });
            }
        }
        entry
    }

    pub(crate) fn case_result(&self, name: &str, trial: &Trial<P::Case>) -> CaseResult {
        let Outcome { verdict, time, memory, .. } = trial.outcome;
        let failure = (!trial.passed()).then(|| self.run(trial));
        CaseResult { case: name.to_owned(), verdict, seconds: time.as_secs_f64(), memory, failure }
    }

    pub(crate) fn run(&self, trial: &Trial<P::Case>) -> Run {
        let Trial { case, outcome, .. } = trial;
        Run {
            input: case.stored().into_owned(),
            shown: shown_if_other(self.problem, case),
            expected: trial.answer().map(|answer| answer.text().into_owned()),
            actual: lossy(&outcome.output.text()),
            detail: outcome.reason.clone(),
            stderr: outcome.stderr.clone(),
            rejected: self.rejected_place(trial),
            is_dialogue: outcome.is_dialogue,
            opinions: Vec::new(),
        }
    }

    /// `outcomes` has one for each solution, or none.
    pub(crate) fn opinions(&self, outcomes: &[Outcome]) -> Vec<Opinion> {
        let opinion = |(solution, outcome): (&String, &Outcome)| Opinion {
            solution: solution.clone(),
            verdict: outcome.verdict,
            output: lossy(&outcome.output.text()),
        };
        self.solutions.iter().zip(outcomes).map(opinion).collect()
    }

    fn failure(&self, found: &Counterexample<P::Case>) -> Failure {
        let Counterexample { origin, original, shrunk, .. } = found;
        let is_generated = origin.kind == Kind::Generated;
        let is_new = is_generated || (origin.kind == Kind::Saved && shrunk.case != original.case);
        let needs_original = is_generated
            && found.legality != Legality::Known
            && origin.legality != Legality::Unchecked;
        let is_problem_s_own =
            matches!(origin.kind, Kind::Sample | Kind::Stored) && shrunk.case == original.case;
        let of_input = self.description.doubts().iter().filter(|_| !is_problem_s_own).cloned();
        Failure {
            doubts: of_input.chain(self.doubt_of_rejection(shrunk)).collect(),
            shrunk: Run { opinions: self.opinions(&found.opinions), ..self.run(shrunk) },
            minimal: found.minimal,
            saved: None,
            name: corpus::name(&shrunk.case),
            position: origin.position,
            origin: origin.words.clone(),
            original: self.run(original),
            kind: Some(origin.kind),
            size: Some(self.problem.describe(&shrunk.case)),
            legality: found.legality,
            original_name: needs_original.then(|| corpus::name(&original.case)),
            generators: match self.problem.rules() {
                Rules::OfGenerators(digest) if is_new => Some(digest),
                _ => None,
            },
            growth: found.growth.as_ref().map(Growth::of),
            is_unvouched: found.is_unvouched,
            is_for_another_problem: found.is_for_another_problem,
        }
    }

    /// Why an output that was rejected may be right.
    pub(crate) fn doubt_of_rejection(&self, trial: &Trial<P::Case>) -> Option<Message> {
        let answer = trial.answer().filter(|_| trial.ruling.is_rejected())?;
        self.description.doubt_of_rejection(&trial.outcome.output.text(), &answer.text())
    }

    fn rejected_place(&self, trial: &Trial<P::Case>) -> Option<Place> {
        let Ruling::Rejected(rejection) = &trial.ruling else { return None };
        let [in_expected, in_actual] = rejection.place.clone()?;
        let expected = trial.answer().map(|answer| answer.text()).unwrap_or_default();
        let actual = trial.outcome.output.text();
        let comparison = self.description.comparison;
        Some(Place {
            spans: [span_in_text(&expected, in_expected), span_in_text(&actual, in_actual)],
            is_lenient: comparison.ignore_case || comparison.tolerance.is_some(),
        })
    }
}

fn shown_if_other<P: Problem>(problem: &P, case: &P::Case) -> Option<String> {
    let shown = problem.shown(case);
    (shown != case.stored()).then(|| lossy(&shown))
}

/// A byte that is not UTF-8 takes more room once it is text.
fn span_in_text(bytes: &[u8], span: Range<usize>) -> Range<usize> {
    let length = |end: usize| lossy(&bytes[..end.min(bytes.len())]).len();
    length(span.start)..length(span.end)
}
