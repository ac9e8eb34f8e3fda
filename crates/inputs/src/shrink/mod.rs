//! Shrinks an input as its spec reads it, so that every candidate is legal.
//!
//! A [`survey`] ties each count to the lists that it counts and to the indices that it bounds, so
//! that one [`cut`] removes data and keeps the rest consistent. What else depends on an edit is left
//! to [`mend`], and the spec's own reader has the last word.

mod carryover;
mod cut;
mod deletion;
mod document;
mod editor;
mod letters;
mod mend;
mod neighbours;
mod numbers;
mod order;
mod removal;
mod survey;

use std::ops::ControlFlow;

pub(crate) use carryover::explain_in;
use editor::Editor;
pub(crate) use editor::Space;
pub(crate) use neighbours::neighbours_in;
use sharkfuzz_core::{Prober, Shrinker};
use sharkfuzz_messages::Message;

use crate::{Input, Spec};

type Pass = fn(&mut Editor<'_, '_>);

/// Some passes, and how hard they try.
struct Stage {
    effort: usize,
    passes: &'static [Pass],
    readings: Readings,
}

/// The readings of the input on which a stage is worth its cost.
#[derive(Clone, Copy, PartialEq)]
enum Readings {
    All,
    Likely,
    FirstTwo,
}

const DELETE: &[Pass] = &[deletion::delete_items];
const LOWER: &[Pass] = &[
    numbers::flatten,
    letters::flatten,
    numbers::compress,
    numbers::lower_together,
    numbers::lower_each,
    letters::lower_together,
    letters::lower_each,
];
const REARRANGE: &[Pass] = &[
    numbers::lower_pairs,
    order::swap_neighbours,
    order::swap_columns,
    order::swap_items,
    order::change_kinds,
    letters::swap,
    letters::borrow,
];
const DELETE_SEVERAL: &[Pass] =
    &[deletion::delete_two, deletion::delete_across, deletion::delete_and_make_up];

/// Cheap and rewarding stages come first, and the later ones see only what those have left.
const STAGES: &[Stage] = &[
    Stage { effort: 4, passes: DELETE, readings: Readings::All },
    Stage { effort: 32, passes: DELETE, readings: Readings::All },
    Stage { effort: 32, passes: LOWER, readings: Readings::Likely },
    Stage { effort: 32, passes: DELETE_SEVERAL, readings: Readings::Likely },
    Stage { effort: 32, passes: REARRANGE, readings: Readings::Likely },
    Stage { effort: usize::MAX, passes: DELETE, readings: Readings::FirstTwo },
    Stage { effort: usize::MAX, passes: LOWER, readings: Readings::FirstTwo },
];

impl Spec {
    /// Shrinks a failure until no edit within this spec gets further, or the shrinker stops.
    /// Returns whether the spec could read the failure.
    pub fn shrink(&self, shrinker: &mut Shrinker<'_, Input>) -> bool {
        shrink_in(&[Space::of(self)], &[], shrinker)
    }

    /// Up to `count` legal inputs that differ little from this one, the nearest first.
    pub fn neighbours(&self, input: &Input, count: usize) -> Vec<Input> {
        neighbours_in(Space::of(self), input, count)
    }

    /// A note for a failure whose tests each pass alone.
    pub fn explain(&self, prober: &Prober<'_, Input>) -> Option<Message> {
        explain_in(Space::of(self), prober)
    }
}

/// Shrinks within each of several readings. Returns whether any could read the failure.
pub(crate) fn shrink_in(
    likely: &[Space<'_>],
    doubtful: &[Space<'_>],
    shrinker: &mut Shrinker<'_, Input>,
) -> bool {
    run(STAGES, likely, doubtful, shrinker)
}

/// Only the stages that delete data cheaply.
pub(crate) fn delete_in(spaces: &[Space<'_>], shrinker: &mut Shrinker<'_, Input>) {
    run(&STAGES[..2], spaces, &[], shrinker);
}

fn run(
    stages: &[Stage],
    likely: &[Space<'_>],
    doubtful: &[Space<'_>],
    shrinker: &mut Shrinker<'_, Input>,
) -> bool {
    let spaces = [likely, doubtful].concat();
    // What each has read last, so that a large input is not read again for each stage.
    let mut documents: Vec<_> = spaces.iter().map(|_| (None, None)).collect();
    let mut could_read = false;
    let mut advances = |stage: &Stage| {
        let before = shrinker.best().case.clone();
        let used = if stage.readings == Readings::All { spaces.len() } else { likely.len() };
        let readable = spaces.iter().zip(&mut documents).take(used).filter_map(
            |(&space, (input, document))| {
                if input.as_ref() != Some(&before) {
                    (*input, *document) = (Some(before.clone()), space.read(&before));
                }
                Some((space, input, document.as_mut()?))
            },
        );
        let most = if stage.readings == Readings::FirstTwo { 2 } else { usize::MAX };
        for (space, input, document) in readable.take(most) {
            could_read = true;
            let mut editor = Editor { shrinker, space, document, effort: stage.effort };
            let mut last = None;
            while last.as_ref() != Some(&editor.shrinker.best().case) {
                last = Some(editor.shrinker.best().case.clone());
                stage.passes.iter().for_each(|pass| pass(&mut editor));
            }
            if shrinker.stopped() {
                return ControlFlow::Break(false);
            } else if *input.insert(shrinker.best().case.clone()) != before {
                return ControlFlow::Break(true);
            }
        }
        ControlFlow::Continue(())
    };
    // After any progress, the cheap stages go first again.
    while stages.iter().try_for_each(&mut advances) == ControlFlow::Break(true) {}
    could_read
}
