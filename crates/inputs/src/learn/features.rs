//! How the words of a field are spelled, beyond their alphabet. A spec cannot state this, but it
//! keeps `007` out of a column of big numbers, and `1++2` out of one of sums.

use std::collections::{BTreeSet, HashSet};

use crate::{List, Parsed, Spec, Step, Var};

/// In an alphabet of at most this size, each character is a class of its own.
const SMALL_ALPHABET: usize = 10;
/// Stands before and after each word.
const EDGE: char = '\n';
const BRACKETS: [[char; 2]; 3] = [['(', ')'], ['[', ']'], ['{', '}']];

pub(super) struct Spelling {
    var: Var,
    has_classes: bool,
    /// The classes of characters that were seen side by side.
    pairs: HashSet<[char; 2]>,
    are_balanced: bool,
}

impl Spelling {
    pub(super) fn new(var: Var, words: &[&str], alphabet: &BTreeSet<char>) -> Self {
        let are_balanced = words.iter().all(|word| is_balanced(word.chars()));
        let has_classes = alphabet.len() > SMALL_ALPHABET;
        let pairs = words.iter().flat_map(|word| pairs(word.chars(), has_classes)).collect();
        Self { var, has_classes, pairs, are_balanced }
    }

    fn allows(&self, word: impl Iterator<Item = char> + Clone) -> bool {
        pairs(word.clone(), self.has_classes).all(|pair| self.pairs.contains(&pair))
            && (!self.are_balanced || is_balanced(word))
    }
}

/// Whether each word of an input is spelled as those of its field were.
pub(super) fn is_usual(spellings: &[Spelling], spec: &Spec, parsed: &Parsed) -> bool {
    let mut is_usual = true;
    spec.walk(parsed, |step, at, _| {
        if let Step::Open(List::Values(field)) = step
            && let Some(spelling) = spellings.iter().find(|spelling| spelling.var == field.var)
        {
            let codes = parsed.values[at + 1..].iter().take(parsed.values[at] as usize);
            is_usual &= spelling.allows(codes.filter_map(|&code| char::from_u32(code as u32)));
        }
    });
    is_usual
}

fn pairs(word: impl Iterator<Item = char>, has_classes: bool) -> impl Iterator<Item = [char; 2]> {
    let class = move |char: char| match char {
        '1'..='9' if has_classes => '1',
        'a'..='z' if has_classes => 'a',
        'A'..='Z' if has_classes => 'A',
        other => other,
    };
    word.map(class)
        .chain([EDGE])
        .scan(EDGE, |last, next| Some([std::mem::replace(last, next), next]))
}

fn is_balanced(mut word: impl Iterator<Item = char>) -> bool {
    let mut awaited = Vec::new();
    let fits = word.all(|char| {
        awaited.extend(BRACKETS.iter().find(|pair| pair[0] == char).map(|pair| pair[1]));
        BRACKETS.iter().all(|pair| pair[1] != char) || awaited.pop() == Some(char)
    });
    fits && awaited.is_empty()
}
