//! The passes that remove data.

use std::ops::Range;

use super::cut::{Cut, Dangling};
use super::document::{Axis, Document};
use super::editor::{Editor, halvings};
use super::removal::Removal;
use crate::Parsed;

/// Once a deletion along an axis has worked, it is divided into this many blocks at any effort.
const TRUSTED_PARTS: usize = 32;
/// From this length on, a short start of the data is tried before any half of it.
const LONG: usize = 256;
/// Among so few items, every two are tried together.
const FEW_ITEMS: usize = 12;
/// Among so few numbers, each is tried with each deletion.
const FEW_NUMBERS: usize = 40;
/// In a grid of up to this side, pieces are moved, with at most so many edits.
const SMALL_GRID: usize = 6;
const MOST_MOVES: usize = 4000;

fn cut(document: &Document, axis: usize, items: &Removal, dangling: Dangling) -> Option<Parsed> {
    Cut::along(document, document.axes.get(axis)?, items, dangling).map(Cut::finish)
}

fn len(editor: &Editor<'_, '_>, axis: usize) -> usize {
    editor.document.axes.get(axis).map_or(0, |axis| axis.len)
}

/// Runs `pass` on each axis, with each way to treat the indices of what is removed.
fn on_each_axis(editor: &mut Editor<'_, '_>, pass: fn(&mut Editor<'_, '_>, usize, Dangling)) {
    for axis in 0..editor.effort.saturating_mul(2) {
        let Some(ways) = editor.document.axes.get(axis).map(ways_on) else { return };
        ways.iter().for_each(|&dangling| pass(editor, axis, dangling));
    }
}

/// Most blocks of a long axis with few indices have none that points at them, so the ways are alike.
fn ways_on(axis: &Axis) -> &'static [Dangling] {
    if axis.len >= LONG && (1..=FEW_ITEMS).contains(&axis.indices.len()) {
        &[Dangling::Redirect, Dangling::Keep]
    } else {
        Dangling::useful_on(axis)
    }
}

/// Cuts each long axis down to two items. Most axes have no part in a failure, and this rids the
/// input of those before any other is searched.
pub(super) fn keep_two_items(editor: &mut Editor<'_, '_>) {
    on_each_axis(editor, |editor, axis, dangling| {
        if let len @ LONG.. = len(editor, axis) {
            editor
                .attempt(0..1, &|document, _| cut(document, axis, &Removal::of(2..len), dangling));
        }
    });
}

/// Cuts each long axis down to a short start, or to a half. Every later try pays for all that is
/// left, so no axis is trimmed finely before that.
pub(super) fn halve_long_axes(editor: &mut Editor<'_, '_>) {
    on_each_axis(editor, |editor, axis, dangling| {
        while let len @ LONG.. = len(editor, axis) {
            let after_starts = (0..len.ilog2() / 3).map(|number| 2 << (3 * number)..len);
            let blocks: Vec<_> = after_starts.chain([len / 2..len, 0..len / 2]).collect();
            let edit = |document: &_, number: usize| {
                cut(document, axis, &Removal::of(blocks[number].clone()), dangling)
            };
            if editor.attempt(0..blocks.len(), &edit).is_none() {
                break;
            }
        }
    });
}

/// Deletes tests, queries, elements, vertices, rows and columns.
pub(super) fn delete_items(editor: &mut Editor<'_, '_>) {
    on_each_axis(editor, delete_blocks);
}

/// Deletes ever smaller blocks, the last first.
fn delete_blocks(editor: &mut Editor<'_, '_>, axis: usize, dangling: Dangling) {
    let mut has_worked = false;
    for size in halvings(len(editor, axis)) {
        let parts = if has_worked { editor.effort.max(TRUSTED_PARTS) } else { editor.effort };
        // A count that only bounds indices may be far larger than the input that holds them.
        let parts = parts.min(editor.document.parsed.values.len() + FEW_ITEMS);
        let mut end = len(editor, axis);
        // Past the effort only the tail is trimmed, which still finds a bound on the length.
        let is_fine = end.div_ceil(size) > parts;
        if is_fine && !has_worked {
            // If the last item or two cannot go, a longer tail hardly can.
            let tail = |document: &_, number: usize| {
                cut(document, axis, &Removal::of(end - 1 - number..end), dangling)
            };
            if end < LONG || editor.attempt(0..2, &tail).is_none() {
                return;
            }
            end = len(editor, axis);
            has_worked = true;
        }
        // Two items may be a pair, such as brackets, wherever they start.
        let stride = if size == 2 { 1 } else { size };
        loop {
            let block = |number: usize| -> Range<usize> {
                let end = end - number * stride;
                end.saturating_sub(size)..end
            };
            let blocks = end.div_ceil(stride).min(if is_fine { 1 } else { usize::MAX });
            let edit =
                |document: &_, number| cut(document, axis, &Removal::of(block(number)), dangling);
            let Some(gone) = editor.attempt(0..blocks, &edit).map(block) else { break };
            (end, has_worked) = (gone.start.min(len(editor, axis)), true);
        }
    }
}

/// Deletes any two of a few items, with or without those between them.
pub(super) fn delete_two(editor: &mut Editor<'_, '_>) {
    on_each_axis(editor, |editor, axis, dangling| {
        let len = len(editor, axis);
        let edits = if len <= FEW_ITEMS { 2 * len * len } else { 0 };
        editor.attempt(0..edits, &|document, number| {
            let (a, b) = (number / 2 / len, number / 2 % len);
            let items =
                if number % 2 == 0 { Removal::of(a..b + 1) } else { [a, b].into_iter().collect() };
            (a + 1 < b).then(|| cut(document, axis, &items, dangling))?
        });
    });
}

/// Deletes one item from the first list of an axis and another from the rest, such as a row of a
/// square grid and a column that has another number.
pub(super) fn delete_across(editor: &mut Editor<'_, '_>) {
    on_each_axis(editor, |editor, id, dangling| {
        let len = len(editor, id);
        let edits = if len <= 2 * FEW_ITEMS && dangling == Dangling::Keep { len * len } else { 0 };
        editor.attempt(0..edits, &|document, number| {
            cut_across(document, id, number / len, number % len).map(Cut::finish)
        });
    });
}

fn cut_across(document: &Document, axis: usize, first: usize, rest: usize) -> Option<Cut<'_>> {
    let axis = &document.axes[axis];
    let &[list, _, ..] = &axis.lists[..] else { return None };
    let mut cut = Cut::along(document, axis, &Removal::of(rest..rest + 1), Dangling::Keep)?;
    let length = document.lists[list].len();
    cut.replace(list, Removal::of(first..first + 1).applied_to(length, axis.len));
    Some(cut)
}

/// Deletes a row and a column of a small square grid, and moves one of its pieces. That folds a
/// failure which is wider than it is high.
pub(super) fn delete_and_move(editor: &mut Editor<'_, '_>) {
    on_each_axis(editor, |editor, id, dangling| {
        let (document, len) = (&*editor.document, len(editor, id));
        let axis = &document.axes[id];
        if dangling != Dangling::Keep || len > SMALL_GRID || axis.lists.len() != len + 1 {
            return;
        }
        let rows = axis.lists[1..].iter().map(|&row| &document.lists[row]);
        let cells: Vec<_> =
            rows.filter(|row| row.field.is_some()).flat_map(|row| row.span(0..row.len())).collect();
        let values = &document.parsed.values;
        let count =
            |&at: &usize| cells.iter().filter(|&&other| values[other] == values[at]).count();
        let Some(blank) = cells.iter().copied().max_by_key(count) else { return };
        let (blanks, pieces): (Vec<usize>, Vec<_>) =
            cells.iter().partition(|&&at| values[at] == values[blank]);
        let moves = pieces.len() * blanks.len();
        editor.attempt(0..(len * len * moves).min(MOST_MOVES), &|document, number| {
            let (lines, step) = (number % (len * len), number / (len * len));
            let mut cut = cut_across(document, id, lines / len, lines % len)?;
            cut.values.swap(pieces[step % pieces.len()], blanks[step / pieces.len()]);
            Some(cut.finish())
        });
    });
}

/// Deletes an item and makes up for it in another number. That keeps a sum, or a count or a total
/// that the spec does not know as one.
pub(super) fn delete_and_make_up(editor: &mut Editor<'_, '_>) {
    on_each_axis(editor, |editor, id, dangling| {
        let (len, numbers) = (len(editor, id), editor.document.numbers.len());
        let is_small = len <= FEW_NUMBERS && numbers <= FEW_NUMBERS && dangling == Dangling::Keep;
        editor.attempt(0..if is_small { len * numbers * 3 } else { 0 }, &|document, number| {
            let (axis, item) = (&document.axes[id], number / 3 / numbers);
            let list = &document.lists[*axis.lists.first()?];
            let span = (item < list.len()).then(|| list.span(item..item + 1))?;
            let place = number / 3 % numbers;
            let (other, before) =
                (document.numbers[place], document.numbers.get(place.wrapping_sub(1)));
            let own = || document.numbers.iter().find(|own| span.contains(&own.at));
            let is_earlier = other.at < list.at
                || list.field.is_none()
                    && other.at < span.start
                    && own().is_none_or(|own| own.field == other.field);
            let change = match number % 3 {
                0 if is_earlier => -1,
                1 if other.at < list.at || other.at >= list.starts[list.len()] => {
                    document.get(*own()?).checked_neg()?
                }
                2 if span.contains(&before?.at) => document.get(*before?),
                _ => return None,
            };
            let mut cut = Cut::along(document, axis, &Removal::of(item..item + 1), dangling)?;
            cut.values[other.at] = cut.values[other.at].checked_add(change)?;
            Some(cut.finish())
        });
    });
}
