//! The passes that remove data.

use super::axis::{Axis, axes};
use super::cut::cut;
use super::numbers::Number;
use super::outline::outlines;
use super::removal::Removal;
use super::scope::scopes;
use super::sweeps::{halvings, sweep};
use super::text::{Patch, Text};
use super::{Effort, Shrinker};

/// A reading that has worked once is worth this many blocks, whatever the effort.
const TRUSTED_PARTS: usize = 32;
/// Above this size, reading an input again costs less than cutting its larger ancestor.
const LARGE_INPUT: usize = 1 << 16;
/// Among so few items, every two are tried together.
const FEW_ITEMS: usize = 12;
/// Blind deletion tries a number of edits that is quadratic in the tokens.
const FEW_TOKENS: usize = 40;
const LONGEST_BLIND_RUN: usize = 3;

/// Deletes items along every axis of every likely outline.
pub(super) fn delete_items(shrinker: &mut Shrinker<'_>, effort: Effort) {
    // After a success the input is read afresh, and the pass goes on from the same scope.
    let mut done = 0;
    while !shrinker.stopped() {
        let text = Text::of(shrinker);
        let outlines = outlines(&text, 1 + 2 * effort.doubts);
        let scopes = outlines.iter().flat_map(|outline| scopes(&text, outline, effort.parts));
        let stop = scopes.skip(done).position(|scope| {
            let mut axes = axes(&text, &scope, effort.doubts).into_iter();
            axes.any(|axis| shrinker.stopped() || delete_along(shrinker, &text, &axis, effort))
        });
        match stop {
            // Doubtful readings only have to get the likely ones going again.
            Some(scopes) if effort.doubts == 0 => done += scopes,
            _ => return,
        }
    }
}

/// Deletes ever smaller blocks, last first. Returns whether there was one to delete.
fn delete_along(shrinker: &mut Shrinker<'_>, text: &Text, axis: &Axis<'_>, effort: Effort) -> bool {
    let mut removed = Removal::default();
    for size in halvings(axis.len) {
        let parts = if removed.len() > 0 { effort.parts.max(TRUSTED_PARTS) } else { effort.parts };
        // A count that only bounds indices may be far larger than the input that holds them.
        let parts = parts.min(text.bytes().len());
        let mut end = axis.len - removed.len();
        // Past the effort only the tail is trimmed, which still finds a bound on the length.
        let fine = end.div_ceil(size) > parts;
        if fine && removed.len() == 0 {
            return false;
        }
        // Two items may be a pair, such as brackets, wherever they start.
        let stride = if size == 2 { 1 } else { size };
        loop {
            let block = |number: usize| {
                let end = end - number * stride;
                end.saturating_sub(size)..end
            };
            let blocks = end.div_ceil(stride).min(if fine { 1 } else { usize::MAX });
            let edit = |_: &_, number| cut(text, axis, &removed.and(block(number)));
            let Some(gone) = shrinker.attempt(0..blocks, edit).map(block) else { break };
            end = gone.start;
            removed = removed.and(gone);
            let (before, now) = (text.bytes().len(), shrinker.best().case.bytes().len());
            if before > LARGE_INPUT && now < before / 4 {
                return true;
            }
        }
    }
    removed.len() > 0 || effort.doubts > 0 && delete_two(shrinker, text, axis)
}

fn delete_two(shrinker: &mut Shrinker<'_>, text: &Text, axis: &Axis<'_>) -> bool {
    let len = axis.len;
    let edit = |_: &_, number: usize| {
        let (a, b) = (number / len, number % len);
        (a + 1 < b).then(|| cut(text, axis, &Removal::of([a..a + 1, b..b + 1])))?
    };
    len <= FEW_ITEMS && axis.indices.is_empty() && shrinker.attempt(0..len * len, edit).is_some()
}

/// Deletes a few lines or tokens and lowers a number before them, for formats that fit no outline.
pub(super) fn delete_blindly(shrinker: &mut Shrinker<'_>, _: Effort) {
    for len in 1..=LONGEST_BLIND_RUN {
        sweep_with_counts(shrinker, |first, patch| delete_lines_at(first, len, patch));
        sweep_with_counts(shrinker, |first, patch| delete_tokens_at(first, len, patch));
    }
}

/// Deletes a number and adds it to the next, for a failure that depends on a sum.
pub(super) fn merge_numbers(shrinker: &mut Shrinker<'_>, _: Effort) {
    sweep_with_counts(shrinker, |first, patch| {
        let text = patch.text;
        let value =
            |token| (token < text.token_count()).then(|| Number::parse(text.token(token)))?;
        patch.set(first + 1, value(first)?.plus(value(first + 1)?));
        match text.width(text.line_of(first)) {
            1 => delete_lines_at(first, 1, patch),
            _ => delete_tokens_at(first, 1, patch),
        }
    });
}

/// Offers a deletion at each token: alone, and with each earlier number lowered by one.
fn sweep_with_counts(
    shrinker: &mut Shrinker<'_>,
    delete_at: impl Fn(usize, &mut Patch<'_>) -> Option<()> + Sync,
) {
    let tokens = Text::of(shrinker).token_count();
    if tokens > FEW_TOKENS {
        return;
    }
    sweep(shrinker, tokens * tokens, |text, number| {
        let (first, count) = (number / tokens, number % tokens);
        if count > first || first >= text.token_count() {
            return None;
        }
        let mut patch = text.patch();
        delete_at(first, &mut patch)?;
        if count < first {
            patch.subtract(count, 1);
        }
        patch.apply()
    });
}

fn delete_lines_at(first: usize, len: usize, patch: &mut Patch<'_>) -> Option<()> {
    let (text, line) = (patch.text, patch.text.line_of(first));
    let fits = text.line(line).start == first && line + len <= text.line_count();
    fits.then(|| patch.delete_lines(line..line + len))
}

fn delete_tokens_at(first: usize, len: usize, patch: &mut Patch<'_>) -> Option<()> {
    let line = patch.text.line_of(first);
    let column = first - patch.text.line(line).start;
    (column + len <= patch.text.width(line))
        .then(|| patch.delete_tokens(line, column..column + len))
}
