//! Which case stands at each position of a run, and which positions fall to a shard.

use std::sync::atomic::Ordering::Relaxed;

use sharkfuzz_messages::{Say, say};

use super::SolverState;
use crate::evidence::Ending;
use crate::guide::Guide;
use crate::guide::layout::{self, Layout};
use crate::parallel::lock;
use crate::suite::{Entry, Loaded, skip_if_bad};
use crate::{Check, Error, Kind, Legality, Origin, Output, Problem, Result, Rules, Stored};

/// A position that has no mutant gets a generated case, from indices that no search gets to.
const SPARE_INDICES: u64 = 1 << 40;

impl<P: Problem> Check<'_, P> {
    /// How many positions fall to this shard.
    pub(super) fn steps(&self) -> u64 {
        self.end().saturating_sub(self.offset).div_ceil(self.stride)
    }

    pub(super) fn position(&self, step: u64) -> u64 {
        step.saturating_mul(self.stride).saturating_add(self.offset)
    }

    /// The step after the round that begins at this one.
    pub(super) fn end_of_round(&self, step: u64) -> u64 {
        let position = self.position(step);
        let place = position.saturating_sub(self.stored_count());
        let end = self.layout().end_of_stretch(place).saturating_add(self.stored_count());
        let steps = (end - position).div_ceil(self.stride);
        let steps = if self.is_guided(position) { steps.min(layout::ROUND) } else { steps };
        self.steps().min(step.saturating_add(steps))
    }

    fn layout(&self) -> Layout {
        match self.guidance() {
            None => Layout::BLIND,
            Some(_) if self.is_brief => Layout::BRIEF,
            Some(_) => Layout::GUIDED,
        }
    }

    /// The step after this shard's last mutant. There is nothing to learn for from there on.
    pub(super) fn end_of_learning(&self) -> u64 {
        let end = self.layout().end_of_mutants().saturating_add(self.stored_count());
        end.saturating_sub(self.offset).div_ceil(self.stride)
    }

    /// The index of the generated case at a position. `None` if it is for a stored case or a mutant.
    fn index_at(&self, position: u64) -> Option<u64> {
        self.layout().index_at(position.checked_sub(self.stored_count())?)
    }

    /// Where the generated case of this index stands among all cases of the run.
    pub fn position_of(&self, index: u64) -> u64 {
        self.stored_count().saturating_add(self.layout().place_of(index))
    }

    /// Whether the position is for a mutant.
    pub(super) fn is_guided(&self, position: u64) -> bool {
        position >= self.stored_count() && self.index_at(position).is_none()
    }

    pub(crate) fn stored_count(&self) -> u64 {
        self.entries().len() as u64
    }

    pub(crate) fn entries(&self) -> &[Entry<P::Case>] {
        self.suite.map_or(&[], |suite| &suite.entries)
    }

    pub(super) fn entry(&self, position: u64) -> Option<&Entry<P::Case>> {
        self.entries().get(usize::try_from(position).ok()?)
    }

    /// `None` if there is no case there, or a bad one.
    pub(crate) fn case_at(&self, position: u64) -> Result<Option<Loaded<P::Case>>> {
        let problem = self.oracle.problem();
        match self.entry(position) {
            Some(entry) => skip_if_bad(entry.load(problem), &|warning| self.warn(warning)),
            None => {
                let index = self.index_at(position).unwrap_or(SPARE_INDICES + position);
                let case = problem.generate(index)?;
                Ok(case.map(|case| Loaded { case, answers: Vec::new() }))
            }
        }
    }

    /// The same, or the guide's mutant if the position is for one.
    pub(super) fn guided_case_at(
        &self,
        guide: Option<&Guide<'_, P::Case>>,
        position: u64,
    ) -> Result<Option<Loaded<P::Case>>> {
        if let Some(guide) = guide.filter(|_| self.is_guided(position))
            && let Some(case) = guide.mutant(position)?
        {
            return Ok(Some(Loaded { case, answers: Vec::new() }));
        }
        self.case_at(position)
    }

    pub(crate) fn is_speculative(&self, position: u64) -> bool {
        if self.is_guided(position) {
            return self.guidance().is_some_and(|guidance| guidance.mutator.is_speculative());
        }
        self.index_at(position).is_some_and(|index| self.oracle.problem().is_speculative(index))
    }

    pub(super) fn origin(&self, position: u64) -> Origin {
        let problem = self.oracle.problem();
        let (kind, words, legality) = match self.entry(position) {
            Some(entry) if !entry.marks.vouched.is_empty() => {
                (Kind::Given, entry.words(), Legality::Known)
            }
            Some(entry) if problem.rules() == Rules::Known => {
                (entry.kind, entry.words(), Legality::Known)
            }
            Some(entry) => (entry.kind, entry.words(), entry.marks.legality),
            None => {
                let words = self.index_at(position).map(|index| problem.origin(index));
                let words = words.unwrap_or_else(|| say::GuidedCase.message());
                (Kind::Generated, words, Legality::Known)
            }
        };
        Origin { position, kind, words, legality, is_speculative: self.is_speculative(position) }
    }

    /// This shard's positions of the cases that cost a slow solution the most.
    pub(super) fn largest(&self) -> Vec<u64> {
        if self.cases == 0 {
            return Vec::new();
        }
        let problem = self.oracle.problem();
        let heaviest = problem.heaviest();
        let stored = self
            .entries()
            .iter()
            .zip(0..)
            .filter(|(entry, _)| entry.held().is_some_and(|case| heaviest.contains(case)));
        let generated =
            problem.largest_generated().into_iter().map(|index| self.position_of(index));
        let is_ours = |position: &u64| {
            position.checked_sub(self.offset).is_some_and(|it| it.is_multiple_of(self.stride))
        };
        stored.map(|(_, position)| position).chain(generated).filter(is_ours).collect()
    }

    /// Why a search that was not cut short has ended before this step.
    pub(super) fn ending_at(&self, step: u64) -> Ending {
        if self.position(step) < self.last_position() {
            Ending::Budget
        } else if self.oracle.problem().is_exhaustive() {
            Ending::Exhausted
        } else {
            Ending::NoMoreCases
        }
    }

    /// For a failure on a case that had passed: the cases after it no longer count.
    pub(super) fn count_back_to(&self, state: &mut SolverState<'_, P::Case>, position: u64) {
        let step = (position - self.offset) / self.stride;
        (state.cases, state.reached) = (state.cases.min(step + 1), position + 1);
    }

    /// The answers that will do for a stored case, given the reference's own. `None` skips the case.
    pub(crate) fn reconcile(
        &self,
        entry: &Entry<P::Case>,
        loaded: &Loaded<P::Case>,
        reference: Result<Option<Output>>,
    ) -> Result<Option<Answers>> {
        let (name, stored) =
            (&entry.name, || Answers { all: loaded.answers.clone(), are_stored: true });
        let answer = match reference {
            Ok(Some(answer)) => answer,
            Ok(None) => return Ok(Some(stored())),
            Err(Error::Cancelled) => return Err(Error::Cancelled),
            // It may be the case that is bad. A broken reference will fail on generated ones too.
            Err(why) => {
                let has_answer =
                    !loaded.answers.is_empty() && entry.marks.legality == Legality::Known;
                self.warn(say::ReferenceFailedOnStored { name, why, has_answer });
                return Ok(has_answer.then(stored));
            }
        };
        let (case, stored_answers) = (&loaded.case, &loaded.answers);
        let agrees = stored_answers.is_empty()
            || self.oracle.agrees_with_any(case, stored_answers, &answer)?;
        let mut all = vec![answer];
        match (entry.kind, self.oracle.reference()) {
            (Kind::Saved, _) if !agrees => self.warn(say::SavedAnswerIsStale { name }),
            (Kind::Saved, _) | (_, None) => {}
            (_, Some(reference)) if agrees => {
                reference.has_matched_stored.fetch_or(!stored_answers.is_empty(), Relaxed);
            }
            (Kind::Sample, _) if !self.oracle.lacks_checker() => return Ok(Some(stored())),
            (_, Some(reference)) => {
                self.warn(say::ReferenceContradictsStored { name });
                let answer = stored_answers.first().cloned();
                let stored = || Stored { name: name.clone(), case: case.clone(), answer };
                lock(&reference.contradicted).get_or_insert_with(stored);
                all.extend(stored_answers.iter().cloned());
            }
        }
        Ok(Some(Answers { all, are_stored: false }))
    }

    /// The position after the last case that there is.
    pub(crate) fn last_position(&self) -> u64 {
        let generated = self.oracle.problem().case_count().unwrap_or(u64::MAX);
        self.stored_count().saturating_add(generated)
    }

    fn end(&self) -> u64 {
        self.cases.clamp(self.stored_count(), self.last_position())
    }
}

/// The outputs of which any is right for one case. There may be none.
pub(crate) struct Answers {
    pub all: Vec<Output>,
    /// Whether the first is from a file, and not from the reference.
    pub are_stored: bool,
}
