//! Shrinks an input whose rules only an outside validator knows.
//!
//! A guess at the structure need not be right, since the validator refuses what a wrong one makes.

use sharkfuzz_core::{Prober, Shrinker};
use sharkfuzz_messages::Message;

use super::draft::draft;
use super::layout::Reading;
use super::lines::Lines;
use super::reach::{Guesses, Reach};
use super::{blind, search};
use crate::shrink::{Space, delete_in, shrink_in};
use crate::{Input, Spec};

/// So many layouts are tried, and so many second choices in the likeliest of them.
const LAYOUTS: usize = 4;
const ALTERNATIVES: usize = 16;
/// There are fewer second choices if drafting them would mean reading more bytes than this.
const MOST_BYTES: usize = 8 << 20;

/// The likely structures of some inputs, with any values.
pub struct Structure {
    /// The likeliest layout with its indices and graphs, and then without them.
    likely: Vec<Spec>,
}

impl Structure {
    /// The more legal inputs there are, the better the guess. One is enough.
    pub fn of(cases: &[Input]) -> Self {
        Self { likely: readings(cases, false) }
    }

    /// Shrinks a failure, which should have been among the cases, as far as its problem allows.
    pub fn shrink(&self, shrinker: &mut Shrinker<'_, Input>) {
        delete_in(&spaces(&self.likely), shrinker);
        // The readings that get no further with the failure as it stands.
        let mut spent = Vec::new();
        while !shrinker.stopped() {
            // What is left may be easier to read, or may break what held by chance before.
            let best = shrinker.best().case.clone();
            let mut fresh = readings(std::slice::from_ref(&best), true);
            fresh.retain(|spec| !self.likely.contains(spec));
            let mut doubtful = fresh.split_off(fresh.len().min(2));
            let mut likely = [&self.likely[..], &fresh, &blind::specs(&best)].concat();
            likely.retain(|spec| !spent.contains(spec));
            doubtful.retain(|spec| !spent.contains(spec));
            shrink_in(&spaces(&likely), &spaces(&doubtful), shrinker);
            if shrinker.best().case == best {
                return;
            }
            spent = likely;
        }
    }

    /// Shrinks a failure that no validator will see. Only the likeliest layout is kept to, if any.
    pub fn shrink_unchecked(&self, shrinker: &mut Shrinker<'_, Input>) {
        if !shrink_in(&spaces(&self.likely), &[], shrinker) {
            self.shrink(shrinker);
        }
    }

    /// Up to `count` inputs that differ little from this one. A validator must still see them.
    pub fn neighbours(&self, input: &Input, count: usize) -> Vec<Input> {
        self.reading_of(input).map_or(Vec::new(), |spec| spec.neighbours(input, count))
    }

    /// A note for a failure whose tests each pass alone.
    pub fn explain(&self, prober: &Prober<'_, Input>) -> Option<Message> {
        self.reading_of(&prober.best().case)?.explain(prober)
    }

    fn reading_of(&self, input: &Input) -> Option<Spec> {
        let all = self.likely.iter().cloned().chain(blind::specs(input));
        all.into_iter().find(|spec| spec.read(input.bytes()).is_ok())
    }
}

fn spaces(specs: &[Spec]) -> Vec<Space<'_>> {
    specs.iter().map(Space::of).collect()
}

fn readings(cases: &[Input], with_doubts: bool) -> Vec<Spec> {
    let Some(lines) = Lines::new(cases) else { return Vec::new() };
    let mut specs = Vec::new();
    let bytes: usize = cases.iter().map(|case| case.bytes().len()).sum();
    let doubts = if with_doubts { ALTERNATIVES.min(MOST_BYTES / (bytes + 1)) } else { 0 };
    let layouts = search::layouts(&lines).into_iter().take(LAYOUTS.min(1 + doubts));
    for (rank, steps) in layouts.enumerate() {
        let reading = Reading::of_all(&lines, &steps);
        let wide = draft(&reading, &steps, Reach::Wide, Guesses::default(), false);
        let alternatives = if rank == 0 { wide.alternatives.min(doubts) } else { 0 };
        let bare = draft(&reading, &steps, Reach::Bare, Guesses::default(), false);
        let others = (0..alternatives)
            .map(|other| draft(&reading, &steps, Reach::Wide, Guesses::reversing(other), false));
        for drafted in [wide, bare].into_iter().chain(others) {
            if !specs.contains(&drafted.spec) {
                specs.push(drafted.spec);
            }
        }
    }
    specs
}
