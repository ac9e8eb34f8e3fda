//! Runs the reference's mutants, and finds a case that fails each.

use std::collections::BTreeSet;
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use rayon::prelude::*;
use sharkfuzz_core::{Case, Isolation, Outcome, Problem, Verdict};
use sharkfuzz_repair::Mutants;
use sharkfuzz_source::Coverage;

use crate::Effort;
use crate::candidate::Candidate;
use crate::effort::Step;

/// So many mutants share a batch of runs, and up to so many cases a round.
const BATCH: usize = 32;
const LARGEST_ROUND: usize = 16;
/// A case that would take more than this share of the hunt's work is passed over.
const SHARE_OF_ONE_CASE: u32 = 2;
/// A mutant that loops ends itself after a count of steps, so these are left for worse ones.
const DEAR_ENDINGS: [Verdict; 2] = [Verdict::TimeLimit, Verdict::MemoryLimit];

pub(crate) struct Mutation<'a, P: Problem> {
    mutants: &'a Mutants<P::Case>,
    problem: &'a P,
    /// Those that the hunt has seen break a limit of time or memory.
    dear: Mutex<BTreeSet<usize>>,
}

impl<'a, P: Problem> Mutation<'a, P> {
    pub(crate) fn new(mutants: &'a Mutants<P::Case>, problem: &'a P) -> Self {
        Self { mutants, problem, dear: Mutex::default() }
    }

    /// Whether it costs too much to be run again and again, as one does that takes an unset
    /// variable for a size.
    pub(crate) fn is_dear(&self, mutant: usize) -> bool {
        self.dear().contains(&mutant)
    }

    /// For each mutant, the place in the pool of the first case that fails it. The cases that are
    /// tried get their coverage.
    pub(crate) fn hunt(
        &self,
        pool: &mut [Candidate<P::Case>],
        effort: &Effort,
    ) -> Vec<Option<usize>> {
        let mut witnesses = vec![None; self.mutants.all().len()];
        let (mut done, mut spent) = (0, Duration::ZERO);
        while done < pool.len() && spent < effort.for_mutants && !effort.is_over(Step::Hunting) {
            let alive: Vec<_> =
                (0..witnesses.len()).filter(|&it| witnesses[it].is_none()).collect();
            // The first cases fail most mutants, and the later ones need not run those.
            let end = pool.len().min(done + (1 + done / 4).min(LARGEST_ROUND));
            let try_case = |candidate: &mut Candidate<P::Case>| {
                if !candidate.is_small() || effort.is_over(Step::Hunting) {
                    return (Vec::new(), Duration::ZERO);
                }
                candidate.coverage = self.coverage(candidate);
                let cost = self.cost(&alive, candidate);
                if cost > effort.for_mutants / SHARE_OF_ONE_CASE {
                    return (Vec::new(), self.cost(&[], candidate));
                }
                let failures = self.failures(&alive, candidate);
                let overruns = failures.iter().filter(|it| DEAR_ENDINGS.contains(&it.1));
                self.dear().extend(overruns.map(|it| it.0));
                (failures, cost)
            };
            let results: Vec<_> = pool[done..end].par_iter_mut().map(try_case).collect();
            for ((failed, cost), place) in results.into_iter().zip(done..) {
                failed
                    .into_iter()
                    .for_each(|(mutant, _)| _ = witnesses[mutant].get_or_insert(place));
                spent += cost;
            }
            done = end;
        }
        witnesses
    }

    /// `None` unless the program passes the case with no mutant on, since only then does a failure
    /// say anything of a mutant.
    pub(crate) fn coverage(&self, candidate: &Candidate<P::Case>) -> Option<Coverage> {
        let (outcome, coverage) = self.mutants.cover(&candidate.case.text())?;
        (self.passes(candidate, &outcome) == Some(true)).then_some(coverage)
    }

    /// Those of the mutants that the case fails.
    pub(crate) fn failed(&self, mutants: &[usize], candidate: &Candidate<P::Case>) -> Vec<usize> {
        self.failures(mutants, candidate).into_iter().map(|(mutant, _)| mutant).collect()
    }

    /// The same, each with the way in which its run ended.
    fn failures(&self, mutants: &[usize], candidate: &Candidate<P::Case>) -> Vec<(usize, Verdict)> {
        let Some(coverage) = &candidate.coverage else { return Vec::new() };
        let input = candidate.case.text();
        let failures = |mutants: &[usize], isolation| -> Vec<_> {
            let outcomes = self.mutants.run(mutants, &input, coverage, isolation);
            let runs = mutants.iter().zip(outcomes);
            runs.filter(|(_, it)| self.passes(candidate, it) == Some(false))
                .map(|(&mutant, outcome)| (mutant, outcome.verdict))
                .collect()
        };
        let reached = self.reached(mutants, coverage);
        let batches = reached.par_chunks(BATCH).flat_map_iter(|batch| {
            let suspects = failures(batch, Isolation::Reset);
            if !self.mutants.can_corrupt_memory() {
                return suspects;
            }
            // One mutant can leave a shared process in a state that fails the next.
            failures(&Vec::from_iter(suspects.iter().map(|it| it.0)), Isolation::Copied)
        });
        batches.collect()
    }

    fn dear(&self) -> MutexGuard<'_, BTreeSet<usize>> {
        self.dear.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// The fixed cost of trying these mutants on the case.
    pub(crate) fn cost(&self, mutants: &[usize], candidate: &Candidate<P::Case>) -> Duration {
        let coverage = candidate.coverage.as_ref();
        let runs = coverage.map_or(0, |coverage| self.reached(mutants, coverage).len());
        self.mutants.cost(coverage) * (runs as u32 + 1)
    }

    fn reached(&self, mutants: &[usize], coverage: &Coverage) -> Vec<usize> {
        mutants.iter().copied().filter(|&it| self.mutants.all()[it].runs_in(coverage)).collect()
    }

    /// `None` if the checker breaks on the output.
    fn passes(&self, candidate: &Candidate<P::Case>, outcome: &Outcome) -> Option<bool> {
        let answer = candidate.answer.as_ref()?;
        if outcome.verdict != Verdict::Accepted || outcome.output.text() == answer.text() {
            return Some(outcome.verdict == Verdict::Accepted);
        }
        let ruling = self.problem.compare(&candidate.case, Some(answer), &outcome.output);
        Some(!ruling.ok()?.is_rejected())
    }
}
