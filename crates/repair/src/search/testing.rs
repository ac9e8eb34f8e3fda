//! Tries to refute an edit that passes every test, and keeps each case that does so.

use sharkfuzz_core::{Problem, Verdict};
use sharkfuzz_messages::{Say, say};
use sharkfuzz_source::Edit;
use tracing::debug;

use super::FixSearch;
use crate::Event;
use crate::answers::{AnsweredCase, SMALL_CASE};
use crate::builds::beside;
use crate::cases::Cases;
use crate::runner::Runnable;
use crate::trials::{Candidate, Trials};
use crate::verify::{Objection, Refutation, Verification};

impl<P: Problem> FixSearch<'_, P> {
    /// Tries harder and harder to make each candidate fail. A case that does so becomes a test.
    pub(super) fn put_to_test(&mut self, candidates: Vec<Candidate<P::Case>>) {
        let context = self.context;
        for mut candidate in candidates {
            if self.passes_all(&mut candidate) && !self.is_over() {
                self.try_spare(&candidate);
            }
            if self.passes_all(&mut candidate) && !self.is_over() {
                let edit = candidate.effect.edit.clone();
                let places = context.source.places(&edit);
                places.first().inspect(|chief| (context.observer)(Event::Testing(chief.line)));
                let build = || context.build_edited(&edit, true);
                let (program, near) = beside(build, || self.new_near_failures());
                self.try_near_failures(&edit, program.as_deref(), near);
                if self.passes_all(&mut candidate) {
                    self.decide(&edit, program);
                }
            }
            // Its counts must take in any test that has just been added.
            self.passes_all(&mut candidate);
            self.helpful.push(candidate);
        }
    }

    fn passes_all(&self, candidate: &mut Candidate<P::Case>) -> bool {
        let Some(trials) = self.trials() else { return false };
        let count = trials.cases.tests.len();
        trials.advance(candidate, count);
        candidate.first_failure.is_none() && candidate.tried() == count
    }

    /// They are gathered for the first edit that gets this far.
    fn new_near_failures(&mut self) -> Vec<AnsweredCase<P::Case>> {
        let is_first = !std::mem::replace(&mut self.has_near_failures, true);
        self.cases.as_ref().filter(|_| is_first).map(Cases::near_failures).unwrap_or_default()
    }

    /// The edited program gets through them far sooner than the instrumented one. For later edits
    /// they are spare cases.
    fn try_near_failures(
        &mut self,
        edit: &Edit,
        program: Option<&dyn Runnable<P::Case>>,
        mut near: Vec<AnsweredCase<P::Case>>,
    ) {
        let (context, Some(cases)) = (self.context, &self.cases) else { return };
        let (_, cutoff) = cases.spare_limits();
        let failed = program.and_then(|program| {
            Verification { context, edit, program }.first_failed(&near, cutoff)
        });
        if let Some(index) = failed {
            self.keep(near.remove(index));
        }
        if let Some(cases) = &mut self.cases {
            cases.spare.extend(near);
        }
    }

    /// Keeps a case that an edit has failed, for the edits after it. Says whether it is a test now.
    fn keep(&mut self, case: AnsweredCase<P::Case>) -> bool {
        let is_test = case.input.len() <= SMALL_CASE
            && self.cases.as_mut().is_some_and(|it| it.add_test(&self.programs[0], case.clone()));
        if !is_test {
            self.costly_failures.push(case);
        }
        is_test
    }

    fn try_spare(&mut self, candidate: &Candidate<P::Case>) {
        let Some(cases) = &mut self.cases else { return };
        if let Some(index) = (Trials { context: self.context, cases }).failed_spare(candidate) {
            let case = cases.spare.remove(index);
            cases.add_test(&self.programs[0], case);
        }
    }

    /// `program` is the edited one, if it could be built.
    pub(super) fn decide(&mut self, edit: &Edit, program: Option<Box<dyn Runnable<P::Case>>>) {
        let context = self.context;
        // The newest tests have refuted other edits, so they go first.
        let tests = self.cases.iter().flat_map(|cases| cases.tests.iter().rev());
        let known: Vec<_> = tests.map(|test| &test.answered).chain(&self.costly_failures).collect();
        let verdict = match &program {
            Some(program) => Verification { context, edit, program: &**program }.run(
                &known,
                &self.hidden_failures,
                self.generated,
            ),
            None if context.budget.is_spent() => Err(Objection::Untested),
            None => Err(Objection::Fails),
        };
        let lines = || Vec::from_iter(context.source.places(edit).iter().map(|place| place.line));
        debug!(?edit.family, edit.is_pair, lines = ?lines(), is_fix = verdict.is_ok(), "an edit was verified");
        self.is_hopeless |= matches!(verdict, Err(Objection::BrokeDown));
        let doubt = match verdict {
            Ok(coverage) => return self.fix = Some((edit.clone(), coverage)),
            Err(Objection::Fails) => return,
            Err(Objection::ReadsUnset) => {
                if let Some(line) = lines().first() {
                    context.report(say::RepairEditReadsUnset { line: line.to_string() });
                }
                return self.try_with_first_values(edit);
            }
            Err(Objection::Unsure(doubt)) => {
                context.report(say::RepairUnsure { doubt });
                return self.is_hopeless = true;
            }
            Err(Objection::Refuted(refutation)) => {
                self.doubtful.push((edit.clone(), say::RepairEditRefuted.message()));
                let is_slow = self.learn_from(&refutation, lines().first());
                self.try_with_room(edit, &refutation);
                // If the method itself is too slow, every other edit would fail that case too.
                let is_slow_anyway = || context.is_too_slow_unedited(&refutation.trial.case);
                self.is_hopeless |= is_slow && !self.is_over() && is_slow_anyway();
                return;
            }
            Err(Objection::Uncompared) => say::RepairEditUncompared.message(),
            // An edit with a build of its own may have been run on nothing yet.
            Err(Objection::Untested) if edit.needs_own_build() || self.cases.is_none() => return,
            Err(Objection::Untested | Objection::BrokeDown) => say::RepairEditUntested.message(),
        };
        self.doubtful.push((edit.clone(), doubt));
    }

    /// Keeps the case on which an edit of `line` has failed its check. Says whether the edit was
    /// only too slow for a costly case.
    fn learn_from(&mut self, refutation: &Refutation<P::Case>, line: Option<&usize>) -> bool {
        let Refutation { trial, needs_sanitizers } = refutation;
        if *needs_sanitizers {
            self.hidden_failures.push(trial.clone());
            return false;
        }
        let is_slow =
            !self.keep(AnsweredCase::of(trial)) && trial.outcome.verdict == Verdict::TimeLimit;
        if let Some(line) = line.filter(|_| is_slow) {
            self.context.report(say::RepairEditTooSlow { line: line.to_string() });
        }
        is_slow
    }
}
