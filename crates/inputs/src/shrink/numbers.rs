//! The passes that bring numbers closer to zero. A number that leaves its range is moved to the
//! nearest legal one, so no pass needs to know the ranges.

use std::collections::{BTreeMap, BTreeSet};

use super::document::{Document, Value};
use super::editor::Editor;
use crate::Parsed;

/// So many of the least values are tried one by one, since few failures are monotonic.
const SMALL_VALUES: i64 = 10;
/// A number is paired with so many of those after it.
const PAIR_REACH: usize = 6;
/// A field is flattened to one of so many values, and so many fields are tried.
const FLAT_VALUES: usize = 3;
const MOST_FIELDS: usize = 12;

/// Some of [`Document::numbers`], by their places there.
type Group = [usize];

fn members<'d>(document: &'d Document, group: &'d Group) -> impl Iterator<Item = Value> + Clone {
    group.iter().filter_map(|&number| document.numbers.get(number).copied())
}

/// The numbers that agree in `key`, in the order of the first of each group.
fn groups<K: Ord>(document: &Document, key: impl Fn(Value) -> K) -> Vec<Vec<usize>> {
    let mut groups = BTreeMap::<_, Vec<_>>::new();
    for (place, &number) in document.numbers.iter().enumerate() {
        groups.entry(key(number)).or_default().push(place);
    }
    let mut groups: Vec<_> = groups.into_values().filter(|group| group.len() > 1).collect();
    groups.sort_unstable();
    groups
}

/// Sets whole blocks of numbers to 0, to 1, or to the least that their field has now.
pub(super) fn flatten(editor: &mut Editor<'_, '_>) {
    let flats = flat_values(editor.document);
    editor.sweep_blocks(editor.document.numbers.len(), FLAT_VALUES, &|document, block, variant| {
        flattened(document, document.numbers.get(block)?.iter().copied(), &flats, variant)
    });
}

/// The same for all the numbers of one field, wherever they stand.
pub(super) fn flatten_fields(editor: &mut Editor<'_, '_>) {
    let flats = flat_values(editor.document);
    editor.sweep(flats.len().min(MOST_FIELDS) * FLAT_VALUES, &|document, number| {
        let numbers = document.numbers.iter().filter(|it| it.field == number / FLAT_VALUES);
        flattened(document, numbers.copied(), &flats, number % FLAT_VALUES)
    });
}

/// By field.
fn flat_values(document: &Document) -> Vec<[i64; FLAT_VALUES]> {
    let mut flats = Vec::from_iter(document.fields.iter().map(|field| [0, field.one, i64::MAX]));
    for &number in &document.numbers {
        let [.., least] = &mut flats[number.field];
        *least = std::cmp::min_by_key(*least, document.get(number), |it| it.unsigned_abs());
    }
    flats
}

fn flattened(
    document: &Document,
    numbers: impl Iterator<Item = Value>,
    flats: &[[i64; FLAT_VALUES]],
    variant: usize,
) -> Option<Parsed> {
    document.with(numbers.filter_map(|number| {
        let flat = flats.get(number.field)?[variant];
        (document.get(number).unsigned_abs() > flat.unsigned_abs()).then_some((number.at, flat))
    }))
}

/// Replaces numbers by their ranks, which keeps what is distinct, equal or sorted. Then divides
/// them, which roughly keeps their proportions too.
pub(super) fn compress(editor: &mut Editor<'_, '_>) {
    let all = (0..editor.document.numbers.len()).collect();
    for group in
        [all].into_iter().chain(groups(editor.document, |number| number.field)).take(editor.effort)
    {
        editor.attempt(0..3, &|document, variant| {
            let values: BTreeSet<_> =
                members(document, &group).map(|number| document.get(number)).collect();
            let first = [0, 1, *values.first()?][variant];
            let ranks: BTreeMap<_, _> = values.into_iter().zip(first..=i64::MAX).collect();
            document.with(
                members(document, &group).map(|number| (number.at, ranks[&document.get(number)])),
            )
        });
        let divided = |document: &Document, variant: usize| {
            let divided = |number| document.get(number) / [1000, 10][variant];
            document.with(members(document, &group).map(|number| (number.at, divided(number))))
        };
        while editor.attempt(0..2, &divided).is_some() {}
    }
}

/// Lowers one number at a time.
pub(super) fn lower_each(editor: &mut Editor<'_, '_>) {
    let document = &*editor.document;
    let open =
        (0..document.numbers.len()).filter(|&place| document.get(document.numbers[place]) != 0);
    for number in open.take(editor.effort).collect::<Vec<_>>() {
        lower(editor, &[number]);
    }
}

/// Lowers each number that is the only one of its field, such as a parameter or the last query.
pub(super) fn lower_lone_numbers(editor: &mut Editor<'_, '_>) {
    let mut by_field = vec![Vec::new(); editor.document.fields.len()];
    for (place, number) in editor.document.numbers.iter().enumerate() {
        by_field[number.field].push(place);
    }
    for lone in by_field.iter().filter(|places| places.len() == 1).take(editor.effort) {
        lower(editor, lone);
    }
}

/// Lowers equal numbers as one. Then lowers a whole field, or everything, by one amount.
pub(super) fn lower_together(editor: &mut Editor<'_, '_>) {
    let document = &*editor.document;
    let (equal, fields) =
        (groups(document, |number| document.get(number)), groups(document, |number| number.field));
    for group in equal.iter().take(editor.effort) {
        lower(editor, group);
    }
    let count = editor.document.numbers.len();
    let tails = (0..count.saturating_sub(2).min(4)).map(|first| (first..count).collect());
    for group in fields.into_iter().take(editor.effort).chain(tails) {
        slide(editor, &group, None);
    }
}

/// Lowers two numbers and keeps their difference, or lowers the first and keeps their sum.
pub(super) fn lower_pairs(editor: &mut Editor<'_, '_>) {
    let count = editor.document.numbers.len();
    for first in 0..count.min(editor.effort) {
        for second in (first + 1..count).take(PAIR_REACH) {
            slide(editor, &[first, second], None);
            slide(editor, &[first], Some(second));
        }
    }
}

/// Lowers numbers that have one value.
fn lower(editor: &mut Editor<'_, '_>, group: &Group) {
    let Some(first) = members(editor.document, group).next() else { return };
    let shortcuts = shortcuts(editor.document.get(first), editor.document.fields[first.field].one);
    editor.attempt(0..shortcuts.len(), &|document, choice| {
        document.with(members(document, group).map(|number| (number.at, shortcuts[choice])))
    });
    bisect(editor, group, None);
}

/// Values to jump to, the simplest first.
fn shortcuts(value: i64, one: i64) -> Vec<i64> {
    let small = (0..SMALL_VALUES).chain([-1, -2]).filter_map(|small| small.checked_mul(one));
    let places =
        std::iter::successors(Some(one), |place| Some(place / 10)).take_while(|&place| place > 1);
    // Each choice for a decimal, with none after it.
    let rounded = places.flat_map(|place| {
        (0..10).map(move |digit| {
            (value - value % place).saturating_add(value.signum() * digit * (place / 10))
        })
    });
    small.chain(rounded).chain([value.saturating_abs(), value / 10, value / 3, value / 2]).collect()
}

/// Bisects only if a small step works, since most groups have nothing to do with each other.
fn slide(editor: &mut Editor<'_, '_>, group: &Group, receiver: Option<usize>) {
    let steps = [room(editor.document, group), 1];
    if editor
        .attempt(0..2, &|document, choice| step(document, group, receiver, steps[choice]))
        .is_some()
    {
        bisect(editor, group, receiver);
    }
}

/// Takes steps of falling powers of two, which finds a threshold and keeps parity on the way.
fn bisect(editor: &mut Editor<'_, '_>, group: &Group, receiver: Option<usize>) {
    let Some(top) = room(editor.document, group).checked_ilog2() else { return };
    let top = top as usize;
    editor.sweep(top + 1, &|document, number| step(document, group, receiver, 1 << (top - number)));
}

/// How far all the numbers can move towards zero.
fn room(document: &Document, group: &Group) -> i64 {
    members(document, group).map(|number| document.get(number).saturating_abs()).min().unwrap_or(0)
}

/// Moves the first number `size` towards zero and the others with it. The `receiver` moves the
/// opposite way.
fn step(document: &Document, group: &Group, receiver: Option<usize>, size: i64) -> Option<Parsed> {
    if size > room(document, group) {
        return None;
    }
    let change = -document.get(members(document, group).next()?).signum() * size;
    let moved =
        |change: i64| move |number: Value| (number.at, document.get(number).saturating_add(change));
    let receiver = members(document, receiver.as_slice()).map(moved(-change));
    document.with(members(document, group).map(moved(change)).chain(receiver))
}
