//! The small cases that edits are tried on, and what the unedited program does on each.

use std::collections::HashSet;
use std::time::Duration;

use rayon::prelude::*;
use sharkfuzz_core::{Outcome, Problem, Request, Trial, Verdict};
use sharkfuzz_source::{Coverage, Language, Schema, Spectrum};

use crate::Task;
use crate::budget::Budget;
use crate::builds::{Instrumented, Run};
use crate::questions::{PIECE, Question, ROUND, answered, by_turns};

/// Edits are tried on so many others and neighbours that fail, and on so many of each that pass.
const ROOM: [usize; 4] = [12, 11, 40, 40];
/// Enough to reach cases that are two edits away from a tiny one.
const NEAR_EACH_FAILURE: usize = 200;
const LEAST_CUTOFF: Duration = Duration::from_millis(30);

/// A case, and what the unedited program does on it.
#[derive(Clone)]
pub(crate) struct Test<C> {
    pub question: Question<C>,
    pub passes: bool,
    pub coverage: Coverage,
    /// What an edited program may take before it is taken to hang.
    pub most_steps: u64,
    pub cutoff: Duration,
}

pub(crate) struct Cases<'a, P: Problem> {
    task: &'a Task<'a, P>,
    /// The counterexample first, and then cases that pass and fail by turns.
    pub tests: Vec<Test<P::Case>>,
    /// Further cases, for an edit that passes all of `tests`.
    pub spare: Vec<Question<P::Case>>,
    pub spectrum: Spectrum,
    pub nearest_pass: Option<Trial<P::Case>>,
    /// The unedited program may take this many steps on a small case.
    most_steps: u64,
    /// The most that it has been seen to take on one that it passes.
    usual_steps: u64,
}

/// Whether the failure is of a program that goes on and on.
pub(crate) fn is_endless<C>(failure: &Trial<C>) -> bool {
    matches!(
        failure.outcome.verdict,
        Verdict::TimeLimit | Verdict::OutputLimit | Verdict::MemoryLimit
    )
}

impl<'a, P: Problem> Cases<'a, P> {
    /// Runs the unedited program on the counterexample and on `questions`.
    pub(crate) fn new(
        task: &'a Task<'a, P>,
        program: &Instrumented<'_>,
        language: Language,
        questions: &[Question<P::Case>],
        budget: &Budget,
    ) -> Option<Self> {
        // A few milliseconds' worth.
        let most_steps = if language == Language::Python { 30_000 } else { 500_000 };
        let mut cases = Self {
            task,
            tests: Vec::new(),
            spare: Vec::new(),
            spectrum: Spectrum::default(),
            nearest_pass: None,
            most_steps,
            usual_steps: 0,
        };
        let failure = &task.failure.shrunk;
        let steps = if is_endless(failure) { most_steps } else { u64::from(u32::MAX) };
        let first = cases.survey(program, &[Question::of(failure)], steps).pop()?.0;
        if !is_endless(failure) {
            cases.most_steps = most_steps.max(4 * first.coverage.steps);
        }
        let (is_late, mut groups) = (budget.allow(12), <[Vec<_>; 4]>::default());
        for round in questions.chunks(ROUND) {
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
                let index = 2 * usize::from(test.passes) + usize::from(test.question.is_neighbour);
                match groups[index].len() < ROOM[index] {
                    true => groups[index].push(test),
                    false => cases.spare.push(test.question),
                }
            }
        }
        cases.arrange(first, groups);
        Some(cases)
    }

    fn take_if_nearest(&mut self, test: &Test<P::Case>, mut outcome: Outcome) {
        if self.nearest_pass.is_none() && test.passes && test.question.is_neighbour {
            let Question { case, answer, .. } = test.question.clone();
            outcome.stderr.clear();
            self.nearest_pass = self.task.oracle.judge(case, answer, outcome).ok();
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
            test.allow(self.usual_steps, self.task);
        }
    }

    /// Runs the unedited program, and leaves out the cases that say nothing of the failure.
    fn survey(
        &self,
        program: &Instrumented<'_>,
        questions: &[Question<P::Case>],
        most_steps: u64,
    ) -> Vec<(Test<P::Case>, Outcome)> {
        let failure = &self.task.failure.shrunk;
        let argument = Schema::coverage_argument(most_steps);
        let runs: Vec<_> = questions
            .iter()
            .map(|question| Run { input: &question.input, argument: argument.clone() })
            .collect();
        let cutoff = if is_endless(failure) {
            5 * LEAST_CUTOFF
        } else {
            10 * (LEAST_CUTOFF + failure.outcome.time)
        };
        let outcomes = program.run(&runs, self.request(cutoff));
        let test = |(question, outcome): (&Question<P::Case>, Outcome)| {
            let coverage = program.schema.coverage(&outcome.stderr);
            let is_stopped = outcome.verdict == Verdict::TimeLimit
                || coverage.steps > most_steps && outcome.verdict != Verdict::Accepted;
            let passes = question
                .judge(self.task.oracle, &outcome)
                .filter(|_| !is_stopped || is_endless(failure))?;
            let cutoff = LEAST_CUTOFF + if is_stopped { Duration::ZERO } else { 8 * outcome.time };
            Some((
                Test { question: question.clone(), passes, coverage, most_steps: 0, cutoff },
                outcome,
            ))
        };
        questions.iter().zip(outcomes).filter_map(test).collect()
    }

    pub(crate) fn request(&self, cutoff: Duration) -> Request {
        Request { cutoff: Some(cutoff), variant: self.task.failure.variant, ..Request::default() }
    }

    /// Makes a test of a case on which an edit has failed.
    pub(crate) fn add_test(&mut self, program: &Instrumented<'_>, question: Question<P::Case>) {
        for (mut test, _) in self.survey(program, &[question], 16 * self.most_steps) {
            test.allow(self.usual_steps, self.task);
            self.tests.push(test);
        }
    }

    /// Limits for a spare case, on which the unedited program has not been measured.
    pub(crate) fn spare_limits(&self) -> (u64, Duration) {
        (16 * self.most_steps, 10 * self.tests[0].cutoff)
    }

    /// Cases near those that fail. A wrong mend is likelier to fail these than any generated one.
    pub(crate) fn near_failures(&self, budget: &Budget) -> Vec<Question<P::Case>> {
        let failing = self.tests.iter().skip(1).filter(|test| !test.passes);
        // Those of each failure by turns, the nearest first, in case the time runs out.
        let is_late = budget.allow(5);
        let around = |test: &Test<P::Case>| {
            self.task.oracle.problem().neighbours(&test.question.case, NEAR_EACH_FAILURE)
        };
        let failing = failing.collect::<Vec<_>>().into_par_iter().filter(|_| !is_late());
        let mut near: Vec<_> = failing.flat_map_iter(|test| (0..).zip(around(test))).collect();
        near.sort_by_key(|&(rank, _): &(usize, _)| rank);
        let mut seen: HashSet<_> = self
            .tests
            .iter()
            .map(|test| &test.question)
            .chain(&self.spare)
            .map(|known| known.case.clone())
            .collect();
        let near = near.into_iter().map(|(_, case)| case).filter(|case| seen.insert(case.clone()));
        answered(self.task, &near.map(|case| (case, true)).collect::<Vec<_>>(), budget)
    }
}

impl<C> Test<C> {
    /// A failing run may have ended early or not at all, so it says little of what a right one takes.
    fn allow<P: Problem>(&mut self, usual_steps: u64, task: &Task<'_, P>) {
        let steps = match self.passes {
            true => self.coverage.steps,
            false if is_endless(&task.failure.shrunk) => usual_steps,
            false => self.coverage.steps.max(usual_steps / 16),
        };
        self.most_steps = 1000 + 8 * steps + 50 * self.question.input.len() as u64;
    }
}
