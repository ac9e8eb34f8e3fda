//! Gathers small cases with their answers: neighbours of the counterexample, and others.

use std::collections::HashSet;
use std::ops::Range;

use rayon::prelude::*;
use sharkfuzz_core::{Case, Counterexample, Oracle, Outcome, Output, Problem, Ruling, Suite};
use sharkfuzz_core::{Trial, Verdict};

use crate::budget::Budget;
use crate::context::or_leave_out;

/// On a larger case nearly every line runs, and each edit costs too much.
pub(crate) const SMALL_CASE: usize = 4096;
const NEIGHBOURS: usize = 160;
const GENERATED: u64 = 160;
const STORED: usize = 200;
/// Of those two kinds, only so many of the smallest are kept.
const OTHERS: usize = 110;
/// Generating stops after this many bytes of cases that are too large to use.
const MOST_WASTED: usize = 1 << 20;
/// Work is handed out in pieces of this size, and the clock is read between rounds of them.
pub(crate) const PIECE: usize = 16;
pub(crate) const ROUND: usize = 4 * PIECE;

/// A case and its right answer.
#[derive(Clone)]
pub(crate) struct AnsweredCase<C> {
    pub case: C,
    pub input: Vec<u8>,
    pub answer: Option<Output>,
    /// Whether it was made by changing a failing case a little.
    pub is_neighbour: bool,
}

impl<C: Case> AnsweredCase<C> {
    pub(crate) fn of(trial: &Trial<C>) -> Self {
        let (case, answer) = (trial.case.clone(), trial.answer().cloned());
        Self { input: case.text().into(), case, answer, is_neighbour: false }
    }

    /// Whether the output is right, or `None` if nothing can say.
    pub(crate) fn judge<P: Problem<Case = C>>(
        &self,
        oracle: &Oracle<'_, P>,
        outcome: &Outcome,
    ) -> Option<bool> {
        if outcome.verdict != Verdict::Accepted {
            return Some(false);
        }
        let ruling = oracle.problem().compare(&self.case, self.answer.as_ref(), &outcome.output);
        match or_leave_out(ruling)? {
            Ruling::Unknown => None,
            ruling => Some(!ruling.is_rejected()),
        }
    }
}

/// The cases that failures are compared on, and that edits are tried on.
pub(crate) struct SmallCases<C> {
    pub cases: Vec<AnsweredCase<C>>,
    /// How many were generated to get them.
    pub generated: u64,
}

/// Where small cases come from.
pub(crate) struct Sampler<'a, P: Problem> {
    pub oracle: &'a Oracle<'a, P>,
    pub failure: &'a Counterexample<P::Case>,
    pub stored: &'a Suite<P::Case>,
    pub budget: &'a Budget,
}

impl<P: Problem> Clone for Sampler<'_, P> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<P: Problem> Copy for Sampler<'_, P> {}

fn is_small(case: &impl Case) -> bool {
    case.text().len() <= SMALL_CASE
}

impl<P: Problem> Sampler<'_, P> {
    pub(crate) fn gather(self) -> SmallCases<P::Case> {
        let (problem, failure) = (self.oracle.problem(), &self.failure.shrunk.case);
        let neighbours =
            if is_small(failure) { problem.neighbours(failure, NEIGHBOURS) } else { Vec::new() };
        let stored = (0..self.stored.len().min(STORED))
            .filter_map(|index| or_leave_out(self.stored.get(problem, index)));
        let mut others: Vec<_> = stored.map(|stored| stored.case).take_while(is_small).collect();
        let (new, generated) = self.generate(0..GENERATED);
        others.extend(new);
        others.extend(Some(self.failure.original.case.clone()).filter(is_small));
        others.sort_by_cached_key(|case| case.text().len());
        others.truncate(OTHERS);
        let [neighbours, others] = [(neighbours, true), (others, false)]
            .map(|(cases, is_near)| Vec::from_iter(cases.into_iter().map(|case| (case, is_near))));
        let mut seen = HashSet::from([failure.clone()]);
        let mut cases = by_turns(neighbours, others, 1);
        cases.retain(|(case, _)| seen.insert(case.clone()));
        SmallCases { cases: self.answered(&cases), generated }
    }

    /// The small ones among these generated cases, and the number at which it stopped.
    pub(crate) fn generate(self, numbers: Range<u64>) -> (Vec<P::Case>, u64) {
        let (problem, is_late) = (self.oracle.problem(), self.budget.allow(8));
        let end = problem.case_count().unwrap_or(u64::MAX).min(numbers.end);
        let largest = problem.largest_generated();
        let (mut small, mut next, mut wasted) = (Vec::new(), numbers.start, 0);
        while next < end && wasted < MOST_WASTED && !is_late() {
            let piece = next..end.min(next + PIECE as u64);
            next = piece.end;
            // Where all inputs are small, so are the largest.
            let is_wanted = |number: &u64| wasted == 0 || !largest.contains(number);
            let generate = |number| or_leave_out(problem.generate(number))?;
            let cases = piece.into_par_iter().filter(is_wanted).filter_map(generate);
            let (kept, large): (Vec<_>, Vec<_>) = cases.partition(is_small);
            wasted += large.iter().map(|case| case.text().len()).sum::<usize>();
            small.extend(kept);
        }
        (small, next)
    }

    /// The neighbours of each case by turns, the nearest first, in case the time runs out.
    pub(crate) fn around(self, centres: &[&P::Case], each: usize) -> Vec<P::Case> {
        let (problem, is_late) = (self.oracle.problem(), self.budget.allow(5));
        let centres = centres.par_iter().filter(|_| !is_late());
        let ranked = centres.flat_map_iter(|case| (0..).zip(problem.neighbours(case, each)));
        let mut near: Vec<(usize, _)> = ranked.collect();
        near.sort_by_key(|&(rank, _)| rank);
        near.into_iter().map(|(_, case)| case).collect()
    }

    /// Each case comes with whether it is a neighbour. Those for which there is no time are left out.
    pub(crate) fn answered(self, cases: &[(P::Case, bool)]) -> Vec<AnsweredCase<P::Case>> {
        let is_late = self.budget.allow(8);
        let ask = |piece: &[(P::Case, bool)]| {
            let answers = self.oracle.answers(piece.iter().map(|(case, _)| case).collect());
            let in_time = piece.iter().take_while(|_| !is_late());
            let answered = in_time.zip(answers).filter_map(|((case, is_neighbour), answer)| {
                let (input, answer) = (case.text().into(), or_leave_out(answer)?);
                Some(AnsweredCase {
                    case: case.clone(),
                    input,
                    answer,
                    is_neighbour: *is_neighbour,
                })
            });
            answered.collect::<Vec<_>>()
        };
        let of_round = |round: &[_]| round.par_chunks(PIECE).flat_map_iter(ask).collect::<Vec<_>>();
        cases.chunks(ROUND).flat_map(of_round).collect()
    }
}

/// One of `a`, then `stride` of `b`, and so on.
pub(crate) fn by_turns<T>(a: Vec<T>, b: Vec<T>, stride: usize) -> Vec<T> {
    let mut b = b.into_iter();
    let mut all = Vec::new();
    for item in a {
        all.push(item);
        all.extend(b.by_ref().take(stride));
    }
    all.into_iter().chain(b).collect()
}
