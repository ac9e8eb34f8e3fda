//! The small cases that edits are tried on, and what the unedited program does on each.

use std::collections::HashSet;
use std::time::Duration;

use rayon::prelude::*;
use sharkfuzz_core::{Outcome, Problem, Request, Trial, Verdict};
use sharkfuzz_source::{Coverage, Instrumentation, Spectrum};
use tracing::debug;

use crate::answers::{AnsweredCase, PIECE, ROUND, by_turns};
use crate::builds::Instrumented;
use crate::context::{Context, or_leave_out};
use crate::runner::Run;

/// How many tests there may be of each group: failing cases that are not neighbours of the
/// counterexample, failing ones that are, and the same two of passing ones.
const ROOM: [usize; 4] = [12, 11, 40, 40];
/// Enough to reach cases that are two edits away from a tiny one.
const NEAR_EACH_FAILURE: usize = 200;
const LEAST_CUTOFF: Duration = Duration::from_millis(30);

/// A case, and what the unedited program does on it.
#[derive(Clone)]
pub(crate) struct Test<C> {
    pub answered: AnsweredCase<C>,
    pub passes: bool,
    pub coverage: Coverage,
    /// What an edited program may take before it is taken to hang.
    pub most_steps: u64,
    pub cutoff: Duration,
}

pub(crate) struct Cases<'a, P: Problem> {
    context: &'a Context<'a, P>,
    /// The counterexample first, and then cases that pass and fail by turns.
    pub tests: Vec<Test<P::Case>>,
    /// Further cases, for an edit that passes all of `tests`.
    pub spare: Vec<AnsweredCase<P::Case>>,
    pub spectrum: Spectrum,
    pub nearest_pass: Option<Trial<P::Case>>,
    /// Whether the instrumented program prints what the original does on the counterexample.
    pub is_steady: bool,
    /// The unedited program may take this many steps on a small case.
    most_steps: u64,
    /// The most that it has been seen to take on one that it passes.
    usual_steps: u64,
    /// Whether the instrumented program crashed on the counterexample, though the original did not.
    has_new_crash: bool,
}

impl<'a, P: Problem> Cases<'a, P> {
    /// Runs the unedited program on the counterexample and on `others`.
    pub(crate) fn new(
        context: &'a Context<'a, P>,
        program: &Instrumented<P::Case>,
        others: &[AnsweredCase<P::Case>],
    ) -> Option<Self> {
        let most_steps = context.source.language().advice().steps;
        let mut cases = Self {
            context,
            tests: Vec::new(),
            spare: Vec::new(),
            spectrum: Spectrum::default(),
            nearest_pass: None,
            is_steady: false,
            most_steps,
            usual_steps: 0,
            has_new_crash: false,
        };
        let failure = &context.failure.shrunk;
        let steps = if context.is_endless() { most_steps } else { u64::from(u32::MAX) };
        let (first, outcome) = cases.survey(program, &[AnsweredCase::of(failure)], steps).pop()?;
        debug!(%outcome.verdict, reason = %outcome.reason(), first.passes, "the instrumented program ran the counterexample");
        cases.is_steady = outcome.output.text() == failure.outcome.output.text();
        if !context.is_endless() {
            cases.most_steps = most_steps.max(4 * first.coverage.steps);
            cases.has_new_crash = outcome.verdict == Verdict::RuntimeError
                && failure.outcome.verdict != Verdict::RuntimeError;
        }
        let (is_late, mut groups) = (context.budget.allow(12), <[Vec<_>; 4]>::default());
        for round in others.chunks(ROUND) {
            if is_late() || groups.iter().zip(ROOM).all(|(group, room)| group.len() == room) {
                cases.spare.extend_from_slice(round);
                continue;
            }
            let pieces = round.par_chunks(PIECE).filter(|_| !is_late());
            let surveyed: Vec<_> = pieces
                .flat_map_iter(|piece| cases.survey(program, piece, cases.most_steps))
                .collect();
            for (test, outcome) in surveyed {
                cases.take_if_nearest(&test, outcome);
                let index = 2 * usize::from(test.passes) + usize::from(test.answered.is_neighbour);
                if groups[index].len() < ROOM[index] {
                    groups[index].push(test);
                } else {
                    cases.spare.push(test.answered);
                }
            }
        }
        cases.arrange(first, groups);
        debug!(tests = cases.tests.len(), spare = cases.spare.len(), "small cases were gathered");
        Some(cases)
    }

    /// Whether the instrumented program fails as the original does, so that edits can be judged by it.
    pub(crate) fn show_the_failure(&self) -> bool {
        // Undefined behaviour can turn a wrong answer into a crash, but seldom on every case.
        let is_broken = self.has_new_crash && !self.tests.iter().any(|test| test.passes);
        !self.tests[0].passes && !is_broken
    }

    fn take_if_nearest(&mut self, test: &Test<P::Case>, mut outcome: Outcome) {
        if self.nearest_pass.is_none() && test.passes && test.answered.is_neighbour {
            let AnsweredCase { case, answer, .. } = test.answered.clone();
            outcome.stderr.clear();
            self.nearest_pass = or_leave_out(self.context.oracle.judge(case, answer, outcome));
        }
    }

    fn arrange(&mut self, first: Test<P::Case>, groups: [Vec<Test<P::Case>>; 4]) {
        let [far_failing, near_failing, mut far_passing, near_passing] = groups;
        let steps = far_passing.iter().chain(&near_passing).map(|test| test.coverage.steps);
        self.usual_steps = steps.max().unwrap_or(self.most_steps / 16);
        // The smallest cases are too easy to show at once that an edit does harm.
        far_passing.reverse();
        let mut failing = by_turns(near_failing, far_failing, 1);
        failing.insert(0, first);
        self.tests = by_turns(failing, by_turns(far_passing, near_passing, 1), 2);
        for test in &mut self.tests {
            self.spectrum.add(&test.coverage, test.passes);
            test.allow(self.usual_steps, self.context.is_endless());
        }
    }

    /// Runs the unedited program, and leaves out the cases that say nothing of the failure.
    fn survey(
        &self,
        program: &Instrumented<P::Case>,
        cases: &[AnsweredCase<P::Case>],
        most_steps: u64,
    ) -> Vec<(Test<P::Case>, Outcome)> {
        let failure = &self.context.failure.shrunk;
        let argument = Instrumentation::coverage_argument(most_steps);
        let runs: Vec<_> = cases
            .iter()
            .map(|case| Run { input: &case.input, argument: argument.clone() })
            .collect();
        let cutoff = if self.context.is_endless() {
            5 * LEAST_CUTOFF
        } else {
            10 * (LEAST_CUTOFF + failure.outcome.time)
        };
        let outcomes = self.run(program, &runs, cutoff);
        let test = |(case, outcome): (&AnsweredCase<P::Case>, Outcome)| {
            let coverage = program.instrumentation.coverage(&outcome.stderr);
            let is_stopped = outcome.verdict == Verdict::TimeLimit
                || coverage.steps > most_steps && outcome.verdict != Verdict::Accepted;
            let passes = case
                .judge(self.context.oracle, &outcome)
                .filter(|_| !is_stopped || self.context.is_endless())?;
            let cutoff = LEAST_CUTOFF + if is_stopped { Duration::ZERO } else { 8 * outcome.time };
            Some((
                Test { answered: case.clone(), passes, coverage, most_steps: 0, cutoff },
                outcome,
            ))
        };
        cases.iter().zip(outcomes).filter_map(test).collect()
    }

    pub(crate) fn run(
        &self,
        program: &Instrumented<P::Case>,
        runs: &[Run<'_>],
        cutoff: Duration,
    ) -> Vec<Outcome> {
        self.context.run(program, runs, Request { cutoff: Some(cutoff), ..Request::default() })
    }

    /// Makes a test of a case on which an edit has failed, unless it costs too much.
    pub(crate) fn add_test(
        &mut self,
        program: &Instrumented<P::Case>,
        case: AnsweredCase<P::Case>,
    ) -> bool {
        let Some((mut test, _)) = self.survey(program, &[case], 16 * self.most_steps).pop() else {
            return false;
        };
        test.allow(self.usual_steps, self.context.is_endless());
        self.tests.push(test);
        true
    }

    /// Limits for a spare case, on which the unedited program has not been measured.
    pub(crate) fn spare_limits(&self) -> (u64, Duration) {
        (16 * self.most_steps, 10 * self.tests[0].cutoff)
    }

    /// Cases near those that fail. A wrong fix is likelier to fail these than any generated one.
    pub(crate) fn near_failures(&self) -> Vec<AnsweredCase<P::Case>> {
        let failing = self.tests.iter().skip(1).filter(|test| !test.passes);
        let failing: Vec<_> = failing.map(|test| &test.answered.case).collect();
        let near = self.context.sampler().around(&failing, NEAR_EACH_FAILURE);
        let mut seen: HashSet<_> = self
            .tests
            .iter()
            .map(|test| &test.answered)
            .chain(&self.spare)
            .map(|known| known.case.clone())
            .collect();
        let near = near.into_iter().filter(|case| seen.insert(case.clone()));
        self.context.sampler().answered(&near.map(|case| (case, true)).collect::<Vec<_>>())
    }
}

impl<C> Test<C> {
    /// A failing run may have ended early or not at all, so it says little of what a right one takes.
    fn allow(&mut self, usual_steps: u64, is_endless: bool) {
        let steps = if self.passes {
            self.coverage.steps
        } else if is_endless {
            usual_steps
        } else {
            self.coverage.steps.max(usual_steps / 16)
        };
        self.most_steps = 1000 + 8 * steps + 50 * self.answered.input.len() as u64;
    }
}
