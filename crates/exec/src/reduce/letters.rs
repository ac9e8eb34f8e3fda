//! The passes that lower the characters of words, strings and grids.

use std::ops::Range;

use super::numbers::Number;
use super::sweeps::{halvings, sweep, sweep_blocks};
use super::text::Text;
use super::{Effort, Shrinker};
use crate::input::{Input, rank};

/// A number with more digits than this may really be a row of cells, such as `1011`.
const LONGEST_PLAIN_NUMBER: usize = 2;
/// How many of the least characters in use may replace one of another class.
const LEAST_IN_USE: usize = 3;
const LARGEST_CLASS: usize = 26;
const CHOICES: usize = LEAST_IN_USE + LARGEST_CLASS;

/// The characters that are open to change. Edits keep the length, so the places stay valid.
struct Letters {
    places: Vec<u32>,
    /// The distinct characters, least first.
    in_use: Vec<u8>,
}

impl Letters {
    fn of(shrinker: &Shrinker<'_>) -> Self {
        let text = Text::of(shrinker);
        let is_open = |&token: &usize| {
            let token = text.token(token);
            token.len() > LONGEST_PLAIN_NUMBER || Number::parse(token).is_none()
        };
        let places = (0..text.token_count()).filter(is_open).flat_map(|token| text.span(token));
        let places: Vec<_> = places.map(|place| place as u32).collect();
        let mut used = [false; 256];
        places.iter().for_each(|&place| used[usize::from(text.bytes()[place as usize])] = true);
        let mut in_use: Vec<_> = (b'!'..=b'~').filter(|&byte| used[usize::from(byte)]).collect();
        in_use.sort_by_key(|&character| rank(character));
        Self { places, in_use }
    }

    /// Replacement number `choice` for a character: first the start of its class, then the least
    /// characters in use, then the rest of its class.
    fn replacement(&self, character: u8, choice: usize) -> Option<u8> {
        let first = match character {
            b'0'..=b'9' => b'0',
            b'A'..=b'Z' => b'A',
            b'a'..=b'z' => b'a',
            b'!'..=b'~' => b'.',
            // Changing one byte of a wider character would break its encoding.
            _ => return None,
        };
        let lower = match choice {
            0 => first,
            1..=LEAST_IN_USE => *self.in_use.get(choice - 1)?,
            _ if first == b'.' => *self.in_use.get(choice - 1)?,
            _ => first + (choice - LEAST_IN_USE) as u8,
        };
        (rank(lower) < rank(character)).then_some(lower)
    }

    /// Lowers the characters in a block of places that are `wanted`.
    fn lower(
        &self,
        text: &Text,
        block: Range<usize>,
        choice: usize,
        wanted: impl Fn(u8) -> bool,
    ) -> Option<Input> {
        let mut bytes = None;
        for place in self.places[block].iter().map(|&place| place as usize) {
            let character = text.bytes()[place];
            if let Some(lower) = self.replacement(character, choice).filter(|_| wanted(character)) {
                bytes.get_or_insert_with(|| text.bytes().to_vec())[place] = lower;
            }
        }
        bytes.map(Input::new)
    }
}

/// Sets whole blocks of characters to the first of their class, or to the least in use.
pub(super) fn flatten(shrinker: &mut Shrinker<'_>, effort: Effort) {
    let letters = Letters::of(shrinker);
    sweep_blocks(shrinker, letters.places.len(), effort, 2, |text, block, choice| {
        letters.lower(text, block, choice, |_| true)
    });
}

/// Lowers all occurrences of a letter as one, which keeps palindromes and matches intact.
pub(super) fn lower_together(shrinker: &mut Shrinker<'_>, _: Effort) {
    let letters = Letters::of(shrinker);
    sweep(shrinker, letters.in_use.len() * CHOICES, |text, number| {
        let letter = letters.in_use[number / CHOICES];
        letters.lower(text, 0..letters.places.len(), number % CHOICES, |other| other == letter)
    });
}

/// Shortens all occurrences of a word as one, from either end, which keeps names consistent.
pub(super) fn shorten_together(shrinker: &mut Shrinker<'_>, effort: Effort) {
    let text = Text::of(shrinker);
    let names = text.equal_tokens(effort.parts, |token| Number::parse(token).is_none());
    for tokens in names.iter().filter(|tokens| tokens.len() > 1) {
        let sizes: Vec<_> = halvings(text.token(tokens[0]).len()).collect();
        sweep(shrinker, 2 * sizes.len(), |text, number| {
            let (word, size) = (text.token(tokens[0]), sizes[number / 2]);
            let len = word.len().checked_sub(size).filter(|&len| len > 0)?;
            let shorter = if number % 2 == 0 { &word[..len] } else { &word[size..] };
            let mut patch = text.patch();
            tokens.iter().for_each(|&token| patch.replace(text.span(token), shorter));
            patch.apply()
        });
    }
}

/// Lowers one character at a time.
pub(super) fn lower_each(shrinker: &mut Shrinker<'_>, effort: Effort) {
    let letters = Letters::of(shrinker);
    sweep(shrinker, letters.places.len().min(effort.parts) * CHOICES, |text, number| {
        let place = number / CHOICES;
        letters.lower(text, place..place + 1, number % CHOICES, |_| true)
    });
}

/// Exchanges two letters wherever they occur, so that `bab` becomes `aba`.
pub(super) fn swap(shrinker: &mut Shrinker<'_>, _: Effort) {
    let Letters { places, in_use } = Letters::of(shrinker);
    sweep(shrinker, in_use.len().saturating_sub(1), |text, number| {
        let (a, b) = (in_use[number], in_use[number + 1]);
        let mut bytes = text.bytes().to_vec();
        for &place in &places {
            match &mut bytes[place as usize] {
                letter if *letter == a => *letter = b,
                letter if *letter == b => *letter = a,
                _ => {}
            }
        }
        Some(Input::new(bytes))
    });
}
