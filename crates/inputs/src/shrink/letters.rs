//! The passes that lower characters and fixed words.

use std::collections::BTreeSet;

use super::document::{Document, Value};
use super::editor::Editor;
use crate::Parsed;

/// So many simpler letters are tried in place of one.
const CHOICES: usize = 30;
/// A word of digits up to this length is lowered as a number is.
const LONGEST_NUMBER: usize = 200;

/// Replacement number `choice` for a letter: first the start of its class, such as `a`, and then
/// each simpler letter of its field.
fn replacement(document: &Document, letter: Value, choice: usize) -> Option<i64> {
    let (letters, own) = (&document.fields[letter.field].letters, document.get(letter));
    let class = |code: i64| {
        u8::try_from(code).ok().map(|byte| {
            (byte.is_ascii_lowercase(), byte.is_ascii_uppercase(), byte.is_ascii_digit())
        })
    };
    let simpler = letters.iter().copied().take_while(|&other| other != own);
    let akin = simpler.clone().filter(|&other| class(other) == class(own));
    akin.clone().take(1).chain(simpler.take(3)).chain(akin.skip(1)).nth(choice)
}

fn lower(
    document: &Document,
    letters: &[Value],
    choice: usize,
    wanted: impl Fn(i64) -> bool,
) -> Option<Parsed> {
    let letters = letters.iter().filter(|&&letter| wanted(document.get(letter)));
    document.with(
        letters.filter_map(|&letter| Some((letter.at, replacement(document, letter, choice)?))),
    )
}

/// The letters that occur, the simplest first.
fn in_use(document: &Document) -> Vec<i64> {
    let used: BTreeSet<_> = document.letters.iter().map(|&letter| document.get(letter)).collect();
    let mut used: Vec<_> = used.into_iter().collect();
    used.sort_by_key(|&code| code != '.' as i64);
    used
}

/// Sets whole blocks of letters to the first of their class, or to the simplest of all.
pub(super) fn flatten(editor: &mut Editor<'_, '_>) {
    editor.sweep_blocks(editor.document.letters.len(), 2, &|document, block, choice| {
        lower(document, document.letters.get(block)?, choice, |_| true)
    });
}

/// Lowers all occurrences of a letter as one, which keeps palindromes and matches intact.
pub(super) fn lower_together(editor: &mut Editor<'_, '_>) {
    let used = in_use(editor.document);
    editor.sweep(used.len().min(editor.effort) * CHOICES, &|document, number| {
        lower(document, &document.letters, number % CHOICES, |letter| {
            letter == used[number / CHOICES]
        })
    });
}

/// Lowers one letter at a time.
pub(super) fn lower_each(editor: &mut Editor<'_, '_>) {
    editor.sweep(
        editor.document.letters.len().min(editor.effort) * CHOICES,
        &|document, number| {
            let place = number / CHOICES;
            lower(document, document.letters.get(place..=place)?, number % CHOICES, |_| true)
        },
    );
}

/// Exchanges two letters wherever they occur, so that `bab` becomes `aba`.
pub(super) fn swap(editor: &mut Editor<'_, '_>) {
    let used = in_use(editor.document);
    editor.sweep(used.len().saturating_sub(1).min(editor.effort), &|document, number| {
        let pair = &used[number..number + 2];
        document.with(document.letters.iter().filter_map(|&letter| {
            Some((letter.at, pair[1 - pair.iter().position(|&code| code == document.get(letter))?]))
        }))
    });
}

/// Lowers a digit of a long number and raises those after it, so that 1000 can become 999.
pub(super) fn borrow(editor: &mut Editor<'_, '_>) {
    const ZERO: i64 = '0' as i64;
    for id in 0..editor.document.lists.len().min(editor.effort) {
        let digits = |document: &Document| {
            let list = document.lists.get(id).filter(|list| list.len() <= LONGEST_NUMBER)?;
            let span = list.span(0..list.len());
            let are_digits = document.parsed.values[span.clone()]
                .iter()
                .all(|code| (ZERO..ZERO + 10).contains(code));
            (are_digits && document.fields[list.field?].is_text).then_some(span)
        };
        editor.attempt(0..1, &|document, _| {
            let (span, mut values) = (digits(document)?, document.parsed.values.clone());
            values[span.start - 1] -= 1;
            values.splice(span.clone(), span.skip(1).map(|_| ZERO + 9));
            Some(Parsed { values })
        });
        editor.sweep(
            digits(editor.document).map_or(0, |span| 10 * span.len()),
            &|document, number| {
                let mut rest = digits(document)?.skip(number / 10);
                let lowered = (rest.next()?, ZERO + number as i64 % 10);
                document.with([lowered].into_iter().chain(rest.map(|at| (at, ZERO + 9))))
            },
        );
    }
}
