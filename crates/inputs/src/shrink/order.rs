//! The passes that rearrange an input, so that equivalent failures end up the same.

use super::document::{Axis, Document, Sequence, Value};
use super::editor::Editor;
use crate::Parsed;

/// An `either` is taken to have at most so many blocks, of at most so many single values.
const MOST_BLOCKS: usize = 6;
const MOST_VALUES: usize = 5;

/// Exchanges two elements of a list, which may differ in size if they are neighbours.
fn swap(values: &mut [i64], list: &Sequence, a: usize, b: usize) -> Option<()> {
    let [first, second] = [a, b].map(|at| (at < list.len()).then(|| list.span(at..at + 1)));
    let (first, second) = (first?, second?);
    if first.len() == second.len() {
        first.zip(second).for_each(|(a, b)| values.swap(a, b));
    } else {
        (b == a + 1).then(|| values[first.start..second.end].rotate_left(first.len()))?;
    }
    Some(())
}

/// Exchanges neighbouring elements of each list, and neighbouring numbers.
pub(super) fn swap_neighbours(editor: &mut Editor<'_, '_>) {
    for id in 0..editor.document.lists.len().min(editor.effort) {
        let len = editor.document.lists.get(id).map_or(0, Sequence::len);
        editor.sweep(len.min(editor.effort), &|document, at| {
            let mut values = document.parsed.values.clone();
            swap(&mut values, document.lists.get(id)?, at, at + 1).map(|()| Parsed { values })
        });
    }
    editor.sweep(editor.document.numbers.len().min(editor.effort), &|document, at| {
        document.with(exchanged(document, document.numbers.get(at..at + 2)?))
    });
}

pub(super) fn exchanged(document: &Document, two: &[Value]) -> [(usize, i64); 2] {
    [(two[0].at, document.get(two[1])), (two[1].at, document.get(two[0]))]
}

/// Exchanges two neighbouring columns in every row.
pub(super) fn swap_columns(editor: &mut Editor<'_, '_>) {
    editor.sweep(editor.document.fields.len(), &|document, field| {
        let pairs = document
            .numbers
            .windows(2)
            .filter(|two| two[0].field == field && two[1].at == two[0].at + 1);
        let mut free = 0;
        let pairs = pairs.filter(|two| {
            two[0].at >= free && {
                free = two[1].at + 1;
                true
            }
        });
        document.with(pairs.flat_map(|two| exchanged(document, two)))
    });
}

/// Exchanges two items of an axis: in its indices, which renames two vertices, or in its lists, or
/// in both.
pub(super) fn swap_items(editor: &mut Editor<'_, '_>) {
    for id in 0..editor.document.axes.len().min(editor.effort) {
        let len = editor.document.axes.get(id).map_or(0, |axis| axis.len);
        editor.sweep(if len <= editor.effort { 3 * len * len } else { 0 }, &|document, number| {
            let (axis, pair) = (document.axes.get(id)?, [number / 3 / len, number / 3 % len]);
            let (renames, moves) = (number % 3 != 0, number % 3 != 1);
            let is_worth_it = pair[0] < pair[1]
                && if renames { !axis.indices.is_empty() } else { pair[0] + 1 == pair[1] };
            let mut values = is_worth_it.then(|| document.parsed.values.clone())?;
            if renames {
                rename(document, axis, pair, &mut values);
            }
            // Inner lists come first, while their places still hold.
            let lists = axis.lists.iter().rev().map(|&list| &document.lists[list]);
            for list in lists.filter(|list| moves && list.len() == axis.len) {
                swap(&mut values, list, pair[0], pair[1])?;
            }
            Some(Parsed { values })
        });
    }
}

fn rename(document: &Document, axis: &Axis, pair: [usize; 2], values: &mut [i64]) {
    for index in &axis.indices {
        if let Some(side) = pair.iter().position(|&item| document.item(axis, index) == Some(item)) {
            values[index.at] = pair[1 - side] as i64 + index.base;
        }
    }
}

/// Turns a query into one of another kind, with the same values or fewer. Most of these guesses do
/// not have the shape of the spec, and cost nothing.
pub(super) fn change_kinds(editor: &mut Editor<'_, '_>) {
    const VARIANTS: usize = MOST_BLOCKS * MOST_VALUES;
    editor.sweep(
        editor.document.branches.len().min(editor.effort) * VARIANTS,
        &|document, number| {
            let at = *document.branches.get(number / VARIANTS)?;
            let (block, dropped) =
                (number % MOST_BLOCKS, MOST_VALUES - 1 - number % VARIANTS / MOST_BLOCKS);
            let mut values = document.with([(at, block as i64)])?.values;
            values.get(at + dropped)?;
            values.drain(at + 1..=at + dropped);
            Some(Parsed { values })
        },
    );
}
