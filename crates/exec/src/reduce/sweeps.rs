//! The orders in which passes offer their edits.

use std::ops::Range;

use super::text::Text;
use super::{Effort, Shrinker};
use crate::input::Input;

/// Offers `edit` all of `0..len`, then its halves, its quarters and so on, `variants` times each.
pub(super) fn sweep_blocks(
    shrinker: &mut Shrinker<'_>,
    len: usize,
    effort: Effort,
    variants: usize,
    edit: impl Fn(&Text, Range<usize>, usize) -> Option<Input> + Sync,
) {
    for size in halvings(len).take_while(|&size| len.div_ceil(size) <= effort.parts) {
        sweep(shrinker, len.div_ceil(size) * variants, |text, number| {
            let start = number / variants * size;
            edit(text, start..len.min(start + size), number % variants)
        });
    }
}

/// Makes every numbered edit that works. The input is split into tokens once for each success.
pub(super) fn sweep(
    shrinker: &mut Shrinker<'_>,
    edits: usize,
    edit: impl Fn(&Text, usize) -> Option<Input> + Sync,
) {
    let mut next = 0;
    while next < edits && !shrinker.stopped() {
        let text = Text::of(shrinker);
        let success = shrinker.attempt(next..edits, |_, number| edit(&text, number));
        next = success.map_or(edits, |number| number + 1);
    }
}

/// `len`, and then the powers of two below it, which leave an even length even.
pub(super) fn halvings(len: usize) -> impl Iterator<Item = usize> {
    let half = |&size: &usize| (size > 1).then(|| size.next_power_of_two() / 2);
    std::iter::successors((len > 0).then_some(len), half)
}
