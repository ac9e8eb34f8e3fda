//! Two edits at a time, for a program that has two faults.

use sharkfuzz_core::{Problem, Verdict};
use sharkfuzz_source::{Clues, Edit};

use super::{FixSearch, LIKELIEST, Turn};
use crate::signs::clues_of;
use crate::stops::Stop;
use crate::trials::Candidate;
use crate::verify::Refutation;

/// So many edits that help are each tried with a second edit.
const MOST_FOLLOWED: usize = 4;
/// So many of the likeliest edits are tried two at a time.
const MOST_PAIRED: usize = 400;
const MOST_PAIRS: usize = 1000;
/// The likeliest edits are tried on up to so many failing cases.
const MOST_TARGETS: usize = 4;
const WITH_ROOM: Turn = Turn { least_likelihood: 0.01, most_builds: 4 };
const WITH_FIRST_VALUE: Turn = Turn { least_likelihood: 0.0, most_builds: 4 };

impl<P: Problem> FixSearch<'_, P> {
    /// Tries each edit as a second one, after the two best that fix some cases and break none.
    pub(super) fn follow(&mut self, edits: &[Edit]) {
        for _ in 0..2 {
            let Some(number) = self.best_to_follow() else { return };
            let first = &self.helpful[number];
            let target = first.first_failure.unwrap_or(0);
            let mut pairs: Vec<_> =
                edits.iter().filter_map(|it| first.effect.edit.then(it)).collect();
            pairs.sort_by(|a, b| b.likelihood.total_cmp(&a.likelihood));
            self.followed.push(number);
            self.try_first(pairs, target, self.followed.len() <= 2);
        }
    }

    fn best_to_follow(&self) -> Option<usize> {
        if self.followed.len() >= MOST_FOLLOWED || self.is_over() {
            return None;
        }
        let can_follow = |number: &usize| {
            let Candidate { effect, first_failure, .. } = &self.helpful[*number];
            let is_half_a_fix = effect.changed.passing == 0 && first_failure.is_some();
            is_half_a_fix && !effect.edit.is_pair && !self.followed.contains(number)
        };
        let score = |number: &usize| self.helpful[*number].effect.score();
        (0..self.helpful.len()).filter(can_follow).min_by(|a, b| score(b).total_cmp(&score(a)))
    }

    /// The counterexample may need two edits, where some other case needs only one of them.
    pub(super) fn try_other_failures(&mut self, edits: &[Edit]) {
        let tests = self.cases.iter().flat_map(|cases| &cases.tests).enumerate();
        let failing: Vec<_> =
            tests.filter(|(_, test)| !test.passes).map(|(number, _)| number).collect();
        let targets: Vec<_> =
            failing.iter().copied().step_by(failing.len() / MOST_TARGETS + 1).collect();
        for count in 2..=targets.len() {
            self.try_built(edits.iter().take(LIKELIEST).cloned().collect(), &targets[..count]);
        }
    }

    /// Two slips in one formula seldom help one at a time, so likely edits of one line are paired.
    pub(super) fn try_pairs(&mut self, edits: &[Edit]) {
        // They seldom pay, so they are not worth the wait where single edits were slow to try.
        if self.is_over() || self.context.budget.is_half_spent() {
            return;
        }
        let source = self.context.source;
        let usual = edits.iter().filter(|edit| !edit.is_odd).take(MOST_PAIRED);
        let usual =
            Vec::from_iter(usual.map(|it| (source.places(it).first().map(|it| it.line), it)));
        let mut pairs = Vec::new();
        for (rank, &(line, second)) in usual.iter().enumerate() {
            let beside = usual[..rank].iter().filter(|(other, _)| *other == line);
            pairs.extend(beside.filter_map(|(_, first)| first.then(second)));
        }
        pairs.truncate(MOST_PAIRS);
        self.try_first(pairs, 0, true);
    }

    /// Tries as many as one build holds on the test numbered `target`.
    fn try_first(&mut self, mut pairs: Vec<Edit>, target: usize, may_build: bool) {
        pairs.truncate(self.edits_per_build());
        let unbuilt = self.try_built(pairs, &[target]);
        if may_build && self.build(&unbuilt) {
            self.try_built(unbuilt, &[target]);
        }
    }

    /// The edit may be right, in a program that also leaves a variable unset.
    pub(super) fn try_with_first_values(&mut self, edit: &Edit) {
        if !std::mem::replace(&mut self.has_tried_first_values, true) {
            let values = self.context.source.first_values();
            let mut pairs = values.iter().filter_map(|it| edit.then(it)).collect();
            self.try_alone(&mut pairs, WITH_FIRST_VALUE);
        }
    }

    /// The edit may be right, in a program that also has too small an array or too narrow a type.
    pub(super) fn try_with_room(
        &mut self,
        edit: &Edit,
        Refutation { trial, needs_sanitizers }: &Refutation<P::Case>,
    ) {
        let context = self.context;
        let line = Stop::of_run(&trial.outcome, context.name, *needs_sanitizers).map(|it| it.line);
        let mut clues = Clues { line, ..clues_of(trial, *needs_sanitizers) };
        if trial.outcome.verdict == Verdict::TimeLimit {
            // Writing past an array can hang a program too.
            (clues.overflows, clues.overruns) = (false, context.source.language().has_raw_memory());
        }
        let lacks_room =
            context.source.language().is_typed() && (clues.overflows || clues.overruns);
        // Room for an overrun that the edit brought would only give it unset cells to read.
        let is_own =
            || *needs_sanitizers && clues.overruns && context.is_clean_unedited(&trial.case);
        if lacks_room && !edit.is_pair && !self.has_tried_room && !is_own() {
            self.has_tried_room = true;
            let room = context.edits(&clues).into_iter().filter(Edit::only_makes_room);
            self.try_alone(&mut room.filter_map(|it| edit.then(&it)).collect(), WITH_ROOM);
        }
    }
}
