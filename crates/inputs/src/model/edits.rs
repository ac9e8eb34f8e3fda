//! Changes to an input that stay within a model: shrinking it, and finding its neighbours.

use std::sync::{Arc, PoisonError};

use sharkfuzz_core::{Legality, Minimal, Prober, Shrinker, Shrinking};
use sharkfuzz_messages::{Message, Say, say};

use super::{Edits, Knowledge, Model, guessed};
use crate::Input;
use crate::learn::{ENOUGH_EXAMPLES, Learner, blind_specs};
use crate::shrink::{self, Space};

impl Model {
    /// Why this input cannot be edited, if it cannot.
    pub fn why_uneditable(&self, input: &Input) -> Option<Message> {
        let examples = self.examples.as_ref()?;
        if str::from_utf8(input.bytes()).is_err() {
            Some(say::LearnNotText.message())
        } else if examples.edits != Edits::LikeExamples {
            None
        } else if examples.inputs.len() < ENOUGH_EXAMPLES {
            Some(say::LearnTooFew.message())
        } else {
            self.knowing(input).spaces.is_empty().then(|| say::LearnUnexplained.message())
        }
    }

    /// Shrinks a failure until no edit gets further, or the shrinker stops.
    pub fn shrink(&self, shrinker: &mut Shrinker<'_, Input>) -> Shrinking {
        let original = shrinker.original().case.clone();
        if let Some(why) = self.why_uneditable(&original) {
            return Shrinking {
                minimal: Minimal::Stopped,
                notes: vec![why],
                ..Shrinking::default()
            };
        }
        let (known, edits) = (self.knowing(&original), self.edits());
        let mut minimal = None;
        if edits != Some(Edits::Validated) {
            minimal = shrink::shrink(&known.spaces, &[], shrinker);
        }
        if minimal.is_none() && matches!(edits, Some(Edits::Validated | Edits::Unchecked)) {
            minimal = Some(shrink_by_guesses(&known.spaces, shrinker));
        }
        let minimal = minimal.unwrap_or_default();
        let best = &shrinker.best().case;
        let is_new = *best != original && !self.examples().contains(best);
        let (legality, note) = match (edits, &known.spec) {
            (Some(Edits::LikeExamples), Some(spec)) if is_new => {
                let (count, spec) = (self.examples().len(), format!("{spec:#}"));
                (Legality::Learned, say::LearnRestsOnLearned { count, spec }.message())
            }
            (Some(Edits::Unchecked), _) if is_new => {
                (Legality::Unchecked, say::LearnUnchecked.message())
            }
            _ => return Shrinking { minimal, ..Shrinking::default() },
        };
        Shrinking { minimal, legality, notes: vec![note] }
    }

    /// Up to `count` inputs that differ little from this one, the nearest first. If there is a
    /// validator, it must still see them.
    pub fn neighbours(&self, input: &Input, count: usize) -> Vec<Input> {
        if self.edits() == Some(Edits::Unchecked) {
            return Vec::new();
        }
        self.in_space_of(input, input, |space| shrink::neighbours(space, input, count))
            .unwrap_or_default()
    }

    /// A note for a failure whose tests each pass alone.
    pub fn explain(&self, prober: &Prober<'_, Input>) -> Option<Message> {
        let (original, best) = (&prober.original().case, &prober.best().case);
        self.in_space_of(original, best, |space| shrink::explain(space, prober))?
    }

    /// `None` if the spec was given.
    pub fn edits(&self) -> Option<Edits> {
        self.examples.as_ref().map(|examples| examples.edits)
    }

    /// Does some work in the likeliest space that holds `input`, which is an edit of `original`.
    fn in_space_of<T>(
        &self,
        original: &Input,
        input: &Input,
        work: impl FnOnce(&Space) -> T,
    ) -> Option<T> {
        if self.why_uneditable(original).is_some() {
            return None;
        }
        let known = self.knowing(original);
        if let Some(space) = known.spaces.iter().find(|space| space.contains(input)) {
            return Some(work(space));
        }
        self.edits().filter(|&edits| edits != Edits::LikeExamples)?;
        guessed(blind_specs(input)).iter().find(|space| space.contains(input)).map(work)
    }

    /// What is known once a legal input has been seen. One that is unlike all the examples is learned from too.
    fn knowing(&self, input: &Input) -> Arc<Knowledge> {
        let Some(examples) = &self.examples else { return self.known.clone() };
        let is_held = match self.known.spaces.first() {
            Some(space) => space.contains(input),
            // What explains no examples does not explain one more.
            None => examples.edits == Edits::LikeExamples,
        };
        if is_held {
            return self.known.clone();
        }
        let mut outlier = examples.outlier.lock().unwrap_or_else(PoisonError::into_inner);
        outlier.take_if(|(latest, _)| latest != input);
        let learn = || {
            let all = [&examples.inputs[..], std::slice::from_ref(input)].concat();
            (input.clone(), Knowledge::learned(&all, examples.edits).into())
        };
        outlier.get_or_insert_with(learn).1.clone()
    }
}

/// Tries many readings of the failure, and last of all plain lines, tokens and characters. A guess
/// need not be right, since a validator refuses what a wrong one makes.
fn shrink_by_guesses(known: &[Space], shrinker: &mut Shrinker<'_, Input>) -> Minimal {
    shrink::delete(known, shrinker);
    // The readings that get no further with the failure as it stands.
    let (mut spent, mut minimal) = (Vec::new(), None);
    while !shrinker.stopped() {
        // What is left may be easier to read, or may break what held by chance before.
        let best = [shrinker.best().case.clone()];
        let mut likely: Vec<_> = known.iter().map(|space| space.spec.clone()).collect();
        let mut fresh = Learner::new(&best).map_or(Vec::new(), |learner| learner.loose(true));
        fresh.retain(|spec| !likely.contains(spec));
        let mut doubtful = fresh.split_off(fresh.len().min(2));
        likely.extend(fresh.into_iter().chain(blind_specs(&best[0])));
        likely.retain(|spec| !spent.contains(spec));
        doubtful.retain(|spec| !spent.contains(spec));
        let reached = shrink::shrink(&guessed(likely.clone()), &guessed(doubtful), shrinker);
        if shrinker.best().case == best[0] {
            // The likeliest readings were those of the round before, if there was one.
            return minimal.or(reached).unwrap_or_default();
        }
        (spent, minimal) = (likely, reached);
    }
    Minimal::Stopped
}
