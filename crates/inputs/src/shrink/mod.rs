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
use document::Document;
use editor::Editor;
pub(crate) use neighbours::neighbours;
use sharkfuzz_core::{Minimal, Shrinker};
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
    First,
}

/// The inputs that a stage is for.
#[derive(Clone, Copy, PartialEq)]
enum Size {
    Bulky,
    BulkyButCheap,
    Readable,
}

const HALVE: &[Pass] = &[deletion::keep_two_items, deletion::halve_long_axes];
const DELETE: &[Pass] = &[deletion::halve_long_axes, deletion::delete_items];
const FLATTEN: &[Pass] = &[numbers::flatten_fields, letters::flatten];
const TRIM: &[Pass] = &[deletion::delete_items];
const LOWER_IN_BULK: &[Pass] =
    &[numbers::flatten, letters::flatten, numbers::compress, numbers::lower_lone_numbers];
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
/// An input of more values is *bulky*: each try is dear, and nobody will read its details.
const MOST_READABLE: usize = 1000;
/// A bulky input of up to so many bytes is still cheap enough to try without each of its items.
const MOST_CHEAP_BYTES: usize = 24 << 10;
/// The stages start again on a bulky input only if one of them has removed this share of it.
const WORTHWHILE_SHARE: usize = 8;

/// For a bulky input. Flat values take fewer bytes, so they make every later try cheaper.
const BULK_STAGES: &[Stage] = &[
    Stage { effort: 4, passes: HALVE, readings: Readings::All },
    Stage { effort: 4, passes: FLATTEN, readings: Readings::FirstTwo },
    Stage { effort: 4, passes: TRIM, readings: Readings::All },
    Stage { effort: 32, passes: TRIM, readings: Readings::FirstTwo },
    Stage { effort: 8, passes: LOWER_IN_BULK, readings: Readings::FirstTwo },
];

/// For a bulky input of few bytes, once the bulk stages get no further.
const CHEAP_BULK_STAGES: &[Stage] =
    &[Stage { effort: EVERY_VALUE, passes: DELETE, readings: Readings::First }];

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

/// Shrinks within each of several readings. Returns how far that got, or `None` if none could read
/// the failure.
pub(crate) fn shrink(
    likely: &[Space],
    doubtful: &[Space],
    shrinker: &mut Shrinker<'_, Input>,
) -> Option<Minimal> {
    run(STAGES, likely, doubtful, shrinker)
}

/// Only the stages that delete data cheaply.
pub(crate) fn delete(spaces: &[Space], shrinker: &mut Shrinker<'_, Input>) {
    run(&STAGES[..2], spaces, &[], shrinker);
}

/// Runs the bulk stages on the readings in which the input is bulky, and `stages` on the others.
fn run(
    stages: &[Stage],
    likely: &[Space],
    doubtful: &[Space],
    shrinker: &mut Shrinker<'_, Input>,
) -> Option<Minimal> {
    let mut readings: Vec<_> = likely.iter().chain(doubtful).map(Reading::new).collect();
    let mut could_read = false;
    let mut advances = |(stage, size): (&Stage, Size)| {
        let used = if stage.readings == Readings::All { readings.len() } else { likely.len() };
        let mut left = match stage.readings {
            Readings::First => 1,
            Readings::FirstTwo => 2,
            _ => usize::MAX,
        };
        for reading in &mut readings[..used] {
            let (space, before) = (reading.space, shrinker.best().case.clone());
            if left == 0 {
                break;
            }
            let Some(document) = reading.of(&before) else { continue };
            (could_read, left) = (true, left - 1);
            if !size.fits(document, &before) {
                continue;
            }
            let mut editor = Editor { shrinker, space, document, effort: stage.effort };
            let should_restart = if size == Size::Bulky {
                stage.run_once(&mut editor)
            } else {
                stage.exhaust(&mut editor)
            };
            reading.input = Some(shrinker.best().case.clone());
            if shrinker.stopped() || should_restart {
                return ControlFlow::Break(!shrinker.stopped());
            }
        }
        ControlFlow::Continue(())
    };
    let all = [
        (BULK_STAGES, Size::Bulky),
        (CHEAP_BULK_STAGES, Size::BulkyButCheap),
        (stages, Size::Readable),
    ];
    let all = all.into_iter().flat_map(|(stages, size)| stages.iter().map(move |it| (it, size)));
    // After progress, the cheap stages go first again.
    while all.clone().try_for_each(&mut advances) == ControlFlow::Break(true) {}
    // A bulky input has been spared passes that might get further.
    let best = &shrinker.best().case;
    let is_left_bulky = readings.iter_mut().find_map(|it| it.of(best).map(|it| is_bulky(it)));
    could_read.then_some(if is_left_bulky == Some(true) {
        Minimal::Stopped
    } else {
        Minimal::Local
    })
}

impl Size {
    fn fits(self, document: &Document, input: &Input) -> bool {
        match self {
            Self::Bulky => is_bulky(document),
            Self::BulkyButCheap => is_bulky(document) && input.bytes().len() <= MOST_CHEAP_BYTES,
            Self::Readable => !is_bulky(document),
        }
    }
}

fn is_bulky(document: &Document) -> bool {
    document.parsed.values.len() > MOST_READABLE
}

impl Stage {
    /// Runs the passes until none gets further. Returns whether any did.
    fn exhaust(&self, editor: &mut Editor<'_, '_>) -> bool {
        let (before, mut last) = (editor.shrinker.best().case.clone(), None);
        while last.as_ref() != Some(&editor.shrinker.best().case) {
            last = Some(editor.shrinker.best().case.clone());
            self.passes.iter().for_each(|pass| pass(editor));
        }
        last != Some(before)
    }

    /// Runs each pass once. Returns whether the input has lost enough for that to pay again.
    fn run_once(&self, editor: &mut Editor<'_, '_>) -> bool {
        let bytes = |editor: &Editor<'_, '_>| editor.shrinker.best().case.bytes().len();
        let before = bytes(editor);
        self.passes.iter().for_each(|pass| pass(editor));
        bytes(editor) < before - before / WORTHWHILE_SHARE
    }
}

/// A space, with what it has read last, so that a large input is not read again for each stage.
struct Reading<'s> {
    space: &'s Space,
    input: Option<Input>,
    document: Option<Document>,
}

impl<'s> Reading<'s> {
    fn new(space: &'s Space) -> Self {
        Self { space, input: None, document: None }
    }

    fn of(&mut self, input: &Input) -> Option<&mut Document> {
        if self.input.as_ref() != Some(input) {
            (self.input, self.document) = (Some(input.clone()), self.space.read(input));
        }
        self.document.as_mut()
    }
}
