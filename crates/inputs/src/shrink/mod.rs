//! Shrinks an input as its spec reads it, so that every candidate is legal.
//!
//! The [`indexer`] ties each count to the lists that it counts and to the indices that it bounds, so
//! that one [`cut`] removes data and keeps the rest consistent. What else depends on an edit is left
//! to [`refit`], and the [`Space`] has the last word.

mod carryover;
pub(crate) mod cut;
mod deletion;
pub(crate) mod document;
mod editor;
mod features;
mod geometry;
mod indexer;
mod letters;
mod neighbours;
mod numbers;
mod order;
mod refit;
pub(crate) mod removal;
mod space;

use std::ops::ControlFlow;

pub(crate) use carryover::explain;
use editor::Editor;
pub(crate) use neighbours::neighbours;
use sharkfuzz_core::Shrinker;
pub(crate) use space::Space;

use crate::Input;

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

const DELETE: &[Pass] = &[deletion::halve_long_axes, deletion::delete_items];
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
const FOLD: &[Pass] = &[deletion::delete_and_move];

/// The effort of a stage that tries each value in turn, which takes quadratic time.
const EVERY_VALUE: usize = usize::MAX;
/// An input that the other stages leave with more values has to be large, and nobody will read it.
const MOST_TRIED_SINGLY: usize = 1000;

/// Cheap and rewarding stages come first, and the later ones see only what those have left.
const STAGES: &[Stage] = &[
    Stage { effort: 4, passes: DELETE, readings: Readings::All },
    Stage { effort: 32, passes: DELETE, readings: Readings::All },
    Stage { effort: 32, passes: LOWER, readings: Readings::Likely },
    Stage { effort: 32, passes: DELETE_SEVERAL, readings: Readings::Likely },
    Stage { effort: 32, passes: REARRANGE, readings: Readings::Likely },
    Stage { effort: EVERY_VALUE, passes: DELETE, readings: Readings::FirstTwo },
    Stage { effort: EVERY_VALUE, passes: LOWER, readings: Readings::FirstTwo },
    Stage { effort: 32, passes: FOLD, readings: Readings::FirstTwo },
];

/// Shrinks within each of several readings. Returns whether any could read the failure.
pub(crate) fn shrink(
    likely: &[Space],
    doubtful: &[Space],
    shrinker: &mut Shrinker<'_, Input>,
) -> bool {
    run(STAGES, likely, doubtful, shrinker)
}

/// Only the stages that delete data cheaply.
pub(crate) fn delete(spaces: &[Space], shrinker: &mut Shrinker<'_, Input>) {
    run(&STAGES[..2], spaces, &[], shrinker);
}

fn run(
    stages: &[Stage],
    likely: &[Space],
    doubtful: &[Space],
    shrinker: &mut Shrinker<'_, Input>,
) -> bool {
    let spaces: Vec<_> = likely.iter().chain(doubtful).collect();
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
            if stage.effort == EVERY_VALUE && document.parsed.values.len() > MOST_TRIED_SINGLY {
                continue;
            }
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
