//! Shrinks the input of a problem whose format nobody has described.
//!
//! The format is guessed from the input. An [`outline`] groups the lines into headers, blocks and
//! cases. An [`axis`] ties a count to the [`series`] that it counts and to the indices that it
//! bounds, so that one [`cut`] removes data and keeps the rest consistent. A guess need not be
//! right: the validator refuses what a wrong one produces.

mod axis;
mod cut;
mod deletion;
mod letters;
mod numbers;
mod order;
mod outline;
mod removal;
mod scope;
mod series;
mod sweeps;
#[cfg(test)]
mod tests;
mod text;

use crate::input::Input;

type Shrinker<'a> = sharkfuzz_engine::Shrinker<'a, Input>;
type Pass = fn(&mut Shrinker<'_>, Effort);

/// How hard a pass tries before it gives up.
#[derive(Clone, Copy)]
struct Effort {
    /// Into how many blocks data is divided at most, and how many things are tried one by one.
    parts: usize,
    /// How far a reading of the input may depart from the likeliest one.
    doubts: usize,
}

const fn effort(parts: usize, doubts: usize) -> Effort {
    Effort { parts, doubts }
}

/// Cheap and rewarding stages come first, and the later ones see only what those have left.
const STAGES: &[(Effort, &[Pass])] = &[
    (effort(4, 0), &[deletion::delete_items]),
    (effort(4, 1), &[deletion::delete_items]),
    (effort(32, 0), &[deletion::delete_items]),
    (effort(32, 1), VALUE_PASSES),
    (effort(32, 1), &[deletion::delete_items]),
    (
        effort(32, 2),
        &[
            numbers::lower_pairs,
            order::swap_neighbours,
            order::swap_columns,
            order::swap_labels,
            letters::swap,
        ],
    ),
    (effort(8, 2), &[deletion::delete_items, deletion::merge_numbers, deletion::delete_blindly]),
    (effort(usize::MAX, 0), &[deletion::delete_items]),
    (effort(usize::MAX, 0), VALUE_PASSES),
];

const VALUE_PASSES: &[Pass] = &[
    letters::shorten_together,
    numbers::flatten,
    letters::flatten,
    numbers::lower_together,
    numbers::lower_each,
    letters::lower_together,
    letters::lower_each,
];

/// Runs the passes until none of them gets further, or the shrinker stops.
pub(crate) fn reduce(shrinker: &mut Shrinker<'_>) {
    if shrinker.best().case.bytes().len() > text::MOST_BYTES {
        return;
    }
    while STAGES.iter().any(|&(effort, passes)| advances(shrinker, effort, passes)) {}
}

fn advances(shrinker: &mut Shrinker<'_>, effort: Effort, passes: &[Pass]) -> bool {
    let before = shrinker.best().case.clone();
    for pass in passes {
        if shrinker.stopped() {
            return false;
        }
        pass(shrinker, effort);
    }
    shrinker.best().case != before
}
