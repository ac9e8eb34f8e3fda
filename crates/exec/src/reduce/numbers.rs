//! The passes that bring numbers closer to zero.

use std::fmt;

use super::outline::HEADER_LINES;
use super::sweeps::{sweep, sweep_blocks};
use super::text::Text;
use super::{Effort, Shrinker};
use crate::input::Input;

/// A longer number is shrunk as a word until it is this short. Sums of two then fit 128 bits.
const LONGEST: usize = 36;
/// So many of the least values are tried one by one, since few failures are monotonic.
const SMALL_VALUES: i128 = 10;
/// A number is paired with so many of those after it.
const PAIR_REACH: usize = 6;

/// An integer or a decimal, in units of its last place.
#[derive(Clone, Copy)]
pub(super) struct Number {
    units: i128,
    places: usize,
}

impl Number {
    /// Reads a number that would be written the same way again: `007` is a word.
    pub(super) fn parse(token: &[u8]) -> Option<Self> {
        let digits = token.strip_prefix(b"-").unwrap_or(token);
        if digits.len() > LONGEST {
            return None;
        }
        let point = digits.iter().position(|&byte| byte == b'.').unwrap_or(digits.len());
        let (whole, fraction) = (&digits[..point], digits.get(point + 1..).unwrap_or_default());
        if matches!(whole, [] | [b'0', _, ..]) || point + 1 == digits.len() {
            return None;
        }
        let magnitude = whole.iter().chain(fraction).try_fold(0, |value, &byte| {
            Some(value * 10 + i128::from(char::from(byte).to_digit(10)?))
        })?;
        let units = if digits.len() < token.len() { -magnitude } else { magnitude };
        Some(Self { units, places: fraction.len() })
    }

    /// The sum, if the two have equally many places.
    pub(super) fn plus(self, other: Self) -> Self {
        self.with(self.units + other.units)
    }

    fn one(self) -> i128 {
        10_i128.pow(self.places as u32)
    }

    fn with(self, units: i128) -> Self {
        Self { units, ..self }
    }

    /// Values to jump to, the simplest first.
    fn shortcuts(self) -> Vec<Self> {
        let Self { units, places } = self;
        let integers = (0..SMALL_VALUES).chain([-1, -2]);
        let mut shortcuts: Vec<_> =
            integers.clone().map(|units| Self { units, places: 0 }).collect();
        if places > 0 {
            shortcuts.extend(integers.map(|value| self.with(value * self.one())));
            shortcuts.push(Self { units: units / self.one(), places: 0 });
            shortcuts.push(Self { units: units / 10, places: places - 1 });
        }
        shortcuts.extend([units.abs(), units / 10, units / 3, units / 2].map(|to| self.with(to)));
        shortcuts
    }
}

impl fmt::Display for Number {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (sign, magnitude) = (if self.units < 0 { "-" } else { "" }, self.units.abs());
        write!(f, "{sign}{}", magnitude / self.one())?;
        match self.places {
            0 => Ok(()),
            places => write!(f, ".{:0places$}", magnitude % self.one()),
        }
    }
}

/// The numbers among some tokens.
fn numbers(
    text: &Text,
    tokens: impl IntoIterator<Item = usize>,
) -> impl Iterator<Item = (usize, Number)> {
    tokens.into_iter().filter_map(|token| Some((token, Number::parse(text.token(token))?)))
}

/// Sets whole blocks of numbers to 0, or else to 1.
pub(super) fn flatten(shrinker: &mut Shrinker<'_>, effort: Effort) {
    let tokens = Text::of(shrinker).token_count();
    sweep_blocks(shrinker, tokens, effort, 2, |text, block, value| {
        let mut patch = text.patch();
        for (token, number) in numbers(text, block) {
            let flat = value as i128 * number.one();
            if number.units.abs() > flat {
                patch.set(token, number.with(flat));
            }
        }
        patch.apply()
    });
}

/// Lowers one number at a time.
pub(super) fn lower_each(shrinker: &mut Shrinker<'_>, effort: Effort) {
    let text = Text::of(shrinker);
    let lowerable = numbers(&text, 0..text.token_count()).filter(|(_, number)| number.units != 0);
    for (token, _) in lowerable.take(effort.parts) {
        if shrinker.stopped() {
            return;
        }
        lower(shrinker, &[token]);
    }
}

/// Lowers equal numbers as one, and all the numbers of a line or of the data by one amount.
pub(super) fn lower_together(shrinker: &mut Shrinker<'_>, effort: Effort) {
    let text = Text::of(shrinker);
    let lowerable = |token: &[u8]| Number::parse(token).is_some_and(|number| number.units != 0);
    for tokens in text.equal_tokens(effort.parts, lowerable) {
        // The first may be a count that has the same value by chance.
        for group in [&tokens[..], &tokens[1..]].into_iter().filter(|group| group.len() > 1) {
            lower(shrinker, group);
        }
    }
    for line in (0..text.line_count()).filter(|&line| text.width(line) > 1).take(effort.parts) {
        let rest = text.line(line).start..text.token_count();
        for tokens in
            [text.line(line), rest].into_iter().take(if line <= HEADER_LINES { 2 } else { 1 })
        {
            slide(shrinker, &tokens.collect::<Vec<_>>(), None);
        }
    }
}

/// Lowers two numbers and keeps their difference, or lowers the first and keeps their sum.
pub(super) fn lower_pairs(shrinker: &mut Shrinker<'_>, effort: Effort) {
    let tokens = Text::of(shrinker).token_count();
    for first in 0..tokens.min(effort.parts) {
        for second in (first + 1..tokens).take(PAIR_REACH) {
            slide(shrinker, &[first, second], None);
            slide(shrinker, &[first], Some(second));
        }
    }
}

/// Lowers tokens that have one value.
fn lower(shrinker: &mut Shrinker<'_>, tokens: &[usize]) {
    if shrinker.stopped() {
        return;
    }
    let text = Text::of(shrinker);
    let Some(number) = Number::parse(text.token(tokens[0])) else { return };
    let shortcuts = number.shortcuts();
    shrinker.attempt(0..shortcuts.len(), |_, choice| {
        let mut patch = text.patch();
        tokens.iter().for_each(|&token| patch.set(token, shortcuts[choice]));
        patch.apply()
    });
    bisect(shrinker, tokens, None);
}

/// Bisects only if a small step works, since most groups have nothing to do with each other.
fn slide(shrinker: &mut Shrinker<'_>, tokens: &[usize], receiver: Option<usize>) {
    if shrinker.stopped() {
        return;
    }
    let text = Text::of(shrinker);
    let steps = [room(&text, tokens), 1];
    if shrinker.attempt(0..2, |_, choice| step(&text, tokens, receiver, steps[choice])).is_some() {
        bisect(shrinker, tokens, receiver);
    }
}

/// Takes steps of falling powers of two, which finds a threshold and keeps parity on the way.
fn bisect(shrinker: &mut Shrinker<'_>, tokens: &[usize], receiver: Option<usize>) {
    if shrinker.stopped() {
        return;
    }
    let Some(top) = room(&Text::of(shrinker), tokens).checked_ilog2() else { return };
    let top = top as usize;
    sweep(shrinker, top + 1, |text, number| step(text, tokens, receiver, 1 << (top - number)));
}

/// How far all the numbers can move towards zero.
fn room(text: &Text, tokens: &[usize]) -> i128 {
    numbers(text, tokens.iter().copied()).map(|(_, number)| number.units.abs()).min().unwrap_or(0)
}

/// Moves the first number `size` towards zero and the others with it. The `receiver` moves the
/// opposite way.
fn step(text: &Text, tokens: &[usize], receiver: Option<usize>, size: i128) -> Option<Input> {
    if size > room(text, tokens) {
        return None;
    }
    let moving = || numbers(text, tokens.iter().copied());
    let change = -moving().next()?.1.units.signum() * size;
    let mut patch = text.patch();
    moving().for_each(|(token, number)| patch.set(token, number.with(number.units + change)));
    for (token, number) in numbers(text, receiver) {
        patch.set(token, number.with(number.units - change));
    }
    patch.apply()
}
