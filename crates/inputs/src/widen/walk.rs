//! Makes more examples from a few, by changing them a little at a time while the validator approves.

use std::collections::BTreeSet;

use sharkfuzz_core::Random;

use super::{Questions, Reply};
use crate::{Dictionary, Input, Mutator, Spec};

/// How many changes are tried, and how many examples are wanted of them.
const STEPS: usize = 700;
const WANTED: usize = 100;
/// One step differs little from the last, so only one in this many is kept.
const KEPT_EVERY: usize = 3;
/// A walk turns back at this many times the bytes of its start, and some more.
const MOST_GROWTH: usize = 3;
const SPARE_BYTES: usize = 100;

/// The new examples. Each of `specs` is one reading of the old ones, and a wrong one gets nowhere.
pub(super) fn walk(
    specs: &[Spec],
    examples: &[Input],
    questions: &mut Questions<'_>,
) -> Vec<Input> {
    let mutator = |spec: &Spec| Mutator::new(spec.clone(), Dictionary::default());
    let mutators: Vec<_> = specs.iter().map(mutator).collect();
    let (mut walkers, mut kept, mut moves) = (examples.to_vec(), BTreeSet::new(), 0);
    let random = &mut Random::new(0, 0);
    questions.change_subject();
    for (step, mutator) in (0..STEPS).zip(mutators.iter().cycle()) {
        if kept.len() == WANTED || walkers.is_empty() {
            break;
        }
        let walker = step / mutators.len() % walkers.len();
        let room = MOST_GROWTH * examples[walker].bytes().len() + SPARE_BYTES;
        if let Some(next) = mutator.mutate(&walkers[walker], None, random)
            && next.bytes().len() <= room
            && questions.ask(next.bytes()) == Reply::Approved
        {
            moves += 1;
            kept.extend((moves % KEPT_EVERY == 0).then(|| next.clone()));
            walkers[walker] = next;
        }
    }
    Vec::from_iter(kept)
}
