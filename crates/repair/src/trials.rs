//! Runs edits on the small cases, and spends least on those that do worst.

use std::collections::HashSet;
use std::ops::Range;
use std::sync::Arc;

use rayon::prelude::*;
use sharkfuzz_core::Problem;
use sharkfuzz_source::{Edit, Effect, Switch, Tally};

use crate::builds::Instrumented;
use crate::cases::{Cases, Test};
use crate::context::Context;
use crate::runner::Run;

/// An edit goes on past so many tests only with this score, or this share of the best one so far.
const HURDLES: [(usize, f32, f32); 2] = [(9, 0.1, 0.25), (30, 0.2, 0.6)];
const BATCH: usize = 32;

/// An edit that can be run, and what it has done so far.
pub(crate) struct Candidate<C> {
    pub effect: Effect,
    /// The first test that it fails.
    pub first_failure: Option<usize>,
    program: Arc<Instrumented<C>>,
    switch: Switch,
}

/// An edit, and a test to run it on.
type Pair<'s, C> = (&'s Candidate<C>, &'s Test<C>);

pub(crate) struct Trials<'s, 'a, P: Problem> {
    pub context: &'s Context<'a, P>,
    pub cases: &'s Cases<'a, P>,
}

impl<C> Candidate<C> {
    /// `None` if the edit is in none of the programs.
    pub(crate) fn new(edit: &Edit, programs: &[Arc<Instrumented<C>>]) -> Option<Self> {
        let (program, switch) = programs
            .iter()
            .rev()
            .find_map(|program| Some((program.clone(), program.instrumentation.switch(edit)?)))?;
        let effect =
            Effect { edit: edit.clone(), changed: Tally::default(), tried: Tally::default() };
        Some(Self { effect, first_failure: None, program, switch })
    }

    pub(crate) fn tried(&self) -> usize {
        self.effect.tried.failing + self.effect.tried.passing
    }
}

impl<P: Problem> Trials<'_, '_, P> {
    /// Whether each edit passes its test. The edits are of one program. It stops if the time is up.
    fn passes(&self, pairs: &[Pair<'_, P::Case>]) -> Vec<bool> {
        let Some(cutoff) = pairs.iter().map(|(_, test)| test.cutoff).max() else {
            return Vec::new();
        };
        let runs = pairs.iter().map(|(candidate, test)| Run {
            input: &test.answered.input,
            argument: candidate.switch.argument(test.most_steps),
        });
        let outcomes = self.cases.run(&pairs[0].0.program, &runs.collect::<Vec<_>>(), cutoff);
        let judged = pairs
            .iter()
            .zip(outcomes)
            .map(|((_, test), outcome)| test.answered.judge(self.context.oracle, &outcome));
        // Where there is no answer to compare with, only an end to the failure can be seen.
        judged.map(|passes| passes.unwrap_or(true)).collect()
    }

    /// The candidates that pass the last of the tests numbered in `targets`, and none of the others.
    pub(crate) fn passing_only_last(
        &self,
        mut candidates: Vec<Candidate<P::Case>>,
        targets: &[usize],
    ) -> Vec<Candidate<P::Case>> {
        for (from_last, &target) in targets.iter().rev().enumerate() {
            let (test, is_last) = (&self.cases.tests[target], from_last == 0);
            // A batch is of one program.
            let program = |&number: &usize| Arc::as_ptr(&candidates[number].program);
            let mut numbers = Vec::from_iter(0..candidates.len());
            numbers.sort_by_key(program);
            let groups = numbers.chunk_by(|a, b| program(a) == program(b));
            let batches: Vec<_> = groups.flat_map(|group| group.chunks(BATCH)).collect();
            let passing = batches.par_iter().flat_map_iter(|&batch| {
                let pairs: Vec<_> = batch.iter().map(|&it| (&candidates[it], test)).collect();
                batch.iter().zip(self.passes(&pairs)).filter(|it| it.1).map(|it| *it.0)
            });
            let (passing, mut numbers): (HashSet<_>, _) = (passing.collect(), 0..);
            candidates
                .retain(|_| numbers.next().is_some_and(|it| passing.contains(&it)) == is_last);
        }
        candidates
    }

    /// Those that do well enough to be run on every test. `best` is the highest score so far.
    pub(crate) fn sift(
        &self,
        mut candidates: Vec<Candidate<P::Case>>,
        best: f32,
    ) -> Vec<Candidate<P::Case>> {
        let count = self.cases.tests.len();
        for (tests, least, share) in HURDLES {
            candidates
                .par_iter_mut()
                .for_each(|candidate| self.advance(candidate, tests.min(count)));
            let best =
                candidates.iter().map(|candidate| candidate.effect.score()).fold(best, f32::max);
            candidates.retain(|Candidate { effect, .. }| {
                effect.score() >= least.max(share * best) || effect.is_harmless()
            });
        }
        candidates.par_iter_mut().for_each(|candidate| self.advance(candidate, count));
        candidates.retain(|candidate| candidate.tried() == count);
        candidates
    }

    /// Runs a candidate on the tests before `end` that it has not been run on.
    pub(crate) fn advance(&self, candidate: &mut Candidate<P::Case>, end: usize) {
        let numbers: Range<_> = candidate.tried().min(end)..end;
        let pairs: Vec<_> =
            self.cases.tests[numbers.clone()].iter().map(|test| (&*candidate, test)).collect();
        for (number, passes) in numbers.zip(self.passes(&pairs)) {
            let passed = self.cases.tests[number].passes;
            candidate.effect.tried.add(passed);
            if passes != passed {
                candidate.effect.changed.add(passed);
            }
            candidate.first_failure = candidate.first_failure.or((!passes).then_some(number));
        }
    }

    /// The first of the spare cases that a candidate fails.
    pub(crate) fn failed_spare(&self, candidate: &Candidate<P::Case>) -> Option<usize> {
        let (steps, cutoff) = self.cases.spare_limits();
        let batches = self.cases.spare.par_chunks(BATCH).enumerate();
        batches.find_map_first(|(batch, cases)| {
            let run = |input| Run { input, argument: candidate.switch.argument(steps) };
            let runs: Vec<_> = cases.iter().map(|case| run(&case.input)).collect();
            let outcomes = self.cases.run(&candidate.program, &runs, cutoff);
            let mut judged = cases
                .iter()
                .zip(&outcomes)
                .map(|(it, outcome)| it.judge(self.context.oracle, outcome));
            Some(batch * BATCH + judged.position(|passes| passes == Some(false))?)
        })
    }
}
