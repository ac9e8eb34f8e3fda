//! Names the way in which the output is wrong, if it is the same way in every failing case.

use std::collections::HashSet;

use sharkfuzz_messages::{Message, Say, say};
use sharkfuzz_source::USUAL_MODULI;

use super::debug_output::lines;
use crate::Symptom;

/// A pattern that one wrong answer can show by chance is claimed only after so many.
const BEYOND_CHANCE: usize = 5;
/// A smaller common divisor of the errors is no sign of a modulus.
const LEAST_MODULUS: i128 = 1000;
/// The errors of an overflow seldom share more factors of two than this, beyond the type's width.
const CHANCE_BITS: u32 = 12;
const LONGEST_SHOWN: usize = 24;
/// Integers up to this are exact in a double.
const EXACT_IN_DOUBLE: u128 = 1 << 53;

/// A wrong answer.
pub(super) struct Miss {
    pub input: String,
    pub expected: String,
    pub actual: String,
}

/// A token of a right answer, and what is printed in its place.
#[derive(Clone, Copy)]
struct Slip<T> {
    expected: T,
    actual: T,
}

/// The id of a symptom, and its words.
type Named = (&'static str, Message);

/// `answers` are the right ones of all cases, failing or not.
pub(super) fn name(misses: &[Miss], answers: &[String]) -> Option<Symptom> {
    misses.first()?;
    let of_tokens = slips(misses).and_then(|slips| {
        let is_common = misses.len() >= BEYOND_CHANCE;
        // A bound of the input is as round as any infinity.
        let is_given = |miss: &Miss| miss.input.split_whitespace().any(|it| it == slips[0].actual);
        of_sentinel(&slips)
            .filter(|_| !misses.iter().all(is_given))
            .or_else(|| of_integers(&slips, answers, is_common))
            .or_else(|| of_digits(&slips))
            .or_else(|| of_padding(&slips))
            .or_else(|| of_letters(&slips))
    });
    let (id, text) = of_tokens.or_else(|| of_whole_output(misses, answers))?;
    Some(Symptom { id: id.into(), text, cases: misses.len() })
}

/// Every token that differs, if each output has as many as its answer and differs in one.
fn slips(misses: &[Miss]) -> Option<Vec<Slip<&str>>> {
    let mut slips = Vec::new();
    for Miss { expected, actual, .. } in misses {
        let (expected, actual) = (expected.split_whitespace(), actual.split_whitespace());
        let (before, is_as_long) =
            (slips.len(), expected.clone().count() == actual.clone().count());
        let pairs = expected.zip(actual).filter(|(expected, actual)| expected != actual);
        slips.extend(pairs.map(|(expected, actual)| Slip { expected, actual }));
        if !is_as_long || slips.len() == before {
            return None;
        }
    }
    Some(slips)
}

impl Slip<&str> {
    fn parsed<T: std::str::FromStr>(self) -> Option<Slip<T>> {
        Some(Slip { expected: self.expected.parse().ok()?, actual: self.actual.parse().ok()? })
    }

    /// Such as "`3.0` for `3`".
    fn example(self) -> Message {
        say::SymptomExample { actual: shown(self.actual), expected: shown(self.expected) }.message()
    }
}

fn shown(token: &str) -> String {
    let kept = &token[..token.floor_char_boundary(LONGEST_SHOWN)];
    format!("{kept}{}", if kept.len() < token.len() { "…" } else { "" })
}

fn of_sentinel(slips: &[Slip<&str>]) -> Option<Named> {
    let value = slips[0].actual;
    if slips.iter().any(|slip| slip.actual != value) {
        return None;
    }
    let word = value.trim_start_matches('-').to_ascii_lowercase();
    if ["none", "null", "undefined", "nan", "nil"].contains(&word.as_str()) {
        return Some(("no-value", say::SymptomNoValue { value }.message()));
    }
    let size = |token: &str| token.parse::<f64>().ok().map(f64::abs);
    let sentinel = size(value).filter(|_| word.starts_with("inf") || is_infinity(&word))?;
    // A least so far that starts too low stays there. One more than the answer is another slip.
    let are_all = |is_far: fn(f64, f64) -> bool| {
        slips.iter().all(|slip| size(slip.expected).is_none_or(|size| is_far(size, sentinel)))
    };
    if are_all(|answer, sentinel| answer < sentinel / 2.0) {
        Some(("sentinel", say::SymptomSentinel { value }.message()))
    } else if are_all(|answer, sentinel| answer > sentinel) && slips.len() >= BEYOND_CHANCE {
        let answers: HashSet<_> = slips.iter().map(|slip| slip.expected).collect();
        (answers.len() > 1).then(|| ("capped", say::SymptomCapped { value }.message()))
    } else {
        None
    }
}

/// Whether people write this number to mean "more than any".
fn is_infinity(digits: &str) -> bool {
    let Ok(number) = digits.parse::<f64>() else { return false };
    let number = digits.parse().unwrap_or(number as u128);
    let is_round = number.to_string().trim_end_matches('0').len() == 1;
    let is_of_bits = number.is_power_of_two() || number.saturating_add(1).is_power_of_two();
    [987_654_321, 999_999_999, 0x3f3f_3f3f, 0x3f3f_3f3f_3f3f_3f3f].contains(&number)
        || number >= 100_000_000 && (is_round || is_of_bits)
}

fn of_integers(slips: &[Slip<&str>], answers: &[String], is_common: bool) -> Option<Named> {
    let example = slips[0].example();
    let slips: Vec<Slip<i128>> = slips.iter().map(|slip| slip.parsed()).collect::<Option<_>>()?;
    let errors = slips.iter().map(|slip| slip.actual.checked_sub(slip.expected));
    let errors: Vec<_> = errors.map(|it| it.filter(|&it| it != 0)).collect::<Option<_>>()?;
    let divisor = errors.iter().fold(0, |divisor, error| gcd(divisor, error.unsigned_abs()));
    let are_all = |holds: &dyn Fn(&Slip<i128>) -> bool| slips.iter().all(holds);
    // Several different answers show that the error does not depend on the answer.
    let different: HashSet<_> = slips.iter().map(|slip| slip.expected).collect();
    let is_varied = is_common && different.len() >= BEYOND_CHANCE;

    if let Some(modulus) = modulus(divisor, answers, is_varied) {
        let is_negative = are_all(&|slip| slip.actual == slip.expected - modulus);
        let modulus = modulus.to_string();
        return Some(if is_negative {
            ("negative-remainder", say::SymptomNegativeRemainder { modulus, example }.message())
        } else {
            ("modulus", say::SymptomModulus { modulus, example }.message())
        });
    }
    let is_rounded = |&Slip { expected, actual }: &Slip<i128>| {
        let size = expected.unsigned_abs();
        size > EXACT_IN_DOUBLE && actual.abs_diff(expected) <= size >> 50
    };
    // An error of 1 is within rounding too, but then the small answers fail as well.
    if are_all(&is_rounded) && (is_common || errors.iter().any(|error| error.abs() > 1)) {
        return Some(("rounded", say::SymptomRounded { example }.message()));
    }
    // Two large powers of two differ by such a multiple too, and so does a sum that holds `1 << 60`.
    let is_no_overflow = |bits| {
        divisor.trailing_zeros() > bits + CHANCE_BITS
            || are_all(&|it| {
                it.expected.trailing_zeros() >= bits && it.actual.unsigned_abs() >= 1 << bits
            })
    };
    if let Some(bits) = [64, 32].into_iter().find(|bits| divisor % (1 << bits) == 0)
        && !is_no_overflow(bits)
    {
        return Some(("overflow", say::SymptomOverflow { bits, example }.message()));
    }
    if is_varied && errors.iter().all(|&error| error == errors[0]) {
        let (amount, is_more) = (errors[0].unsigned_abs().to_string(), errors[0] > 0);
        return Some(("offset", say::SymptomOffset { amount, more: is_more }.message()));
    }
    if is_varied && are_all(&|slip| slip.expected.checked_neg() == Some(slip.actual)) {
        return Some(("sign", say::SymptomSign { example }.message()));
    }
    (is_varied && are_all(&|slip| slip.expected.checked_mul(2) == Some(slip.actual)))
        .then(|| ("double", say::SymptomDouble { example }.message()))
}

/// A modulus that divides every error, and that no right answer reaches.
fn modulus(divisor: u128, answers: &[String], is_varied: bool) -> Option<i128> {
    let divisor = i128::try_from(divisor).ok()?;
    let is_prime = || (2..).take_while(|it| it * it <= divisor).all(|it| divisor % it != 0);
    let is_likely = is_varied
        && (LEAST_MODULUS..1 << 31).contains(&divisor)
        && (divisor.to_string().trim_end_matches('0') == "1" || is_prime());
    // One error in ten thousand is a multiple of 10,007 by chance.
    let usual = USUAL_MODULI.into_iter().filter(|&usual| is_varied || usual % 10 != 0);
    let modulus = usual.chain(is_likely.then_some(divisor)).find(|it| divisor % it == 0)?;
    let tokens = answers.iter().flat_map(|answer| answer.split_whitespace());
    let mut numbers = tokens.filter_map(|token| token.parse::<i128>().ok());
    // A round number may as well be an infinity, unless answers come near to it.
    let is_seen = modulus % 10 != 0 || numbers.clone().any(|number| number > modulus / 10);
    // -1 often stands for "none".
    (is_seen && numbers.all(|number| (-1..modulus).contains(&number))).then_some(modulus)
}

fn gcd(a: u128, b: u128) -> u128 {
    if b == 0 { a } else { gcd(b, a % b) }
}

/// The right numbers, but not written as the answer writes them.
fn of_digits(slips: &[Slip<&str>]) -> Option<Named> {
    let numbers: Vec<Slip<f64>> = slips.iter().map(|slip| slip.parsed()).collect::<Option<_>>()?;
    let is_integer = |token: &str| token.bytes().all(|byte| byte.is_ascii_digit() || byte == b'-');
    // A double cannot tell long integers apart.
    let is_equal = |slip: &Slip<&str>, number: &Slip<f64>| {
        number.actual == number.expected && number.expected.abs() < EXACT_IN_DOUBLE as f64
            || slip.actual.strip_suffix(".0") == Some(slip.expected)
    };
    let all = || slips.iter().zip(&numbers);
    let is_shortened = |slip: &Slip<&str>, number: &Slip<f64>| {
        let unit = last_place(slip.actual);
        unit > last_place(slip.expected) && (number.actual - number.expected).abs() < unit
    };
    if !all().all(|(slip, number)| is_equal(slip, number) || is_shortened(slip, number)) {
        return None;
    }
    let has_exponent = |slip: &&Slip<&str>| {
        slip.actual.contains(['e', 'E']) && !slip.expected.contains(['e', 'E'])
    };
    if slips.iter().all(|slip| has_exponent(&slip)) {
        return Some(("exponent", say::SymptomExponent { example: slips[0].example() }.message()));
    }
    let are_all = |holds: &dyn Fn(&Slip<&str>) -> bool| slips.iter().all(holds);
    let shortened = all().find(|(slip, number)| !is_equal(slip, number));
    let example = shortened.map_or(slips[0], |(slip, _)| *slip).example();
    Some(match shortened {
        _ if are_all(&|slip| {
            is_integer(slip.expected) && slip.actual.contains(['.', 'e', 'E'])
        }) =>
        {
            ("decimal-point", say::SymptomDecimalPoint { example: slips[0].example() }.message())
        }
        Some(_) if !are_all(&|slip| last_place(slip.actual) >= last_place(slip.expected)) => {
            return None;
        }
        Some(_) if are_all(&|slip| is_integer(slip.actual)) => {
            // Any whole number is that near to some fractions.
            slips.get(BEYOND_CHANCE - 1)?;
            ("fraction", say::SymptomFraction { example }.message())
        }
        Some(_) => ("digits", say::SymptomDigits { example }.message()),
        None => ("format", say::SymptomFormat { example }.message()),
    })
}

/// What a 1 in the last digit of a number is worth.
fn last_place(number: &str) -> f64 {
    let (digits, exponent) = number.split_once(['e', 'E']).unwrap_or((number, "0"));
    let decimals = digits.split_once('.').map_or(0, |(_, decimals)| decimals.len());
    10f64.powf(exponent.parse::<f64>().unwrap_or(0.0) - decimals as f64)
}

/// Such as `7:5` for `07:05`.
fn of_padding(slips: &[Slip<&str>]) -> Option<Named> {
    let unpadded = |token: &str| {
        let parts = token.split_inclusive(|char: char| !char.is_ascii_digit() && char != '.');
        let bare = |part: &str| {
            (
                part.starts_with(|it: char| it.is_ascii_digit()),
                part.trim_start_matches('0').to_owned(),
            )
        };
        Vec::from_iter(parts.map(bare))
    };
    let is_padded = |slip: &Slip<&str>| unpadded(slip.actual) == unpadded(slip.expected);
    let example = slips[0].example();
    slips.iter().all(is_padded).then(|| ("format", say::SymptomFormat { example }.message()))
}

fn of_letters(slips: &[Slip<&str>]) -> Option<Named> {
    let differs_in_case = slips.iter().all(|slip| slip.actual.eq_ignore_ascii_case(slip.expected));
    differs_in_case.then(|| ("case", say::SymptomCase { example: slips[0].example() }.message()))
}

fn of_whole_output(misses: &[Miss], answers: &[String]) -> Option<Named> {
    let are_all = |holds: &dyn Fn(&Miss) -> bool| misses.iter().all(holds);
    let is_common = misses.len() >= BEYOND_CHANCE;
    Some(if are_all(&Miss::has_answer_amid_output) {
        if misses.iter().any(|miss| miss.has_debug_words(answers)) {
            ("debug-output", say::SymptomDebugOutput.message())
        } else {
            ("surplus", say::SymptomSurplus.message())
        }
    } else if are_all(&Miss::is_printed_as_list) {
        ("list", say::SymptomList.message())
    } else if !is_common {
        return None;
    } else if are_all(&|miss| miss.actual.trim().is_empty()) {
        ("nothing", say::SymptomNothing.message())
    } else if are_all(&Miss::is_reordered) {
        let reversed = are_all(&|miss| {
            miss.expected.split_whitespace().rev().eq(miss.actual.split_whitespace())
                || Vec::from_iter(lines(&miss.expected)).into_iter().rev().eq(lines(&miss.actual))
        });
        ("order", say::SymptomOrder { reversed }.message())
    } else if are_all(&Miss::lacks_lines) {
        let last = are_all(&|miss| {
            let all = Vec::from_iter(lines(&miss.expected));
            all[..all.len() - 1].iter().copied().eq(lines(&miss.actual))
        });
        ("missing-line", say::SymptomMissingLine { last }.message())
    } else if are_all(&Miss::is_run_together) {
        ("separator", say::SymptomSeparator.message())
    } else {
        return None;
    })
}

impl Miss {
    fn is_printed_as_list(&self) -> bool {
        let items = self.actual.split(|it: char| it.is_whitespace() || "[](),'".contains(it));
        self.actual.contains(['[', '('])
            && items.filter(|item| !item.is_empty()).eq(self.expected.split_whitespace())
    }

    fn is_reordered(&self) -> bool {
        let mut both =
            [&self.expected, &self.actual].map(|it| Vec::from_iter(it.split_whitespace()));
        let differs = both[0] != both[1];
        both.iter_mut().for_each(|tokens| tokens.sort_unstable());
        differs && both[0] == both[1]
    }

    fn lacks_lines(&self) -> bool {
        let mut wanted = lines(&self.expected);
        lines(&self.actual).count() < lines(&self.expected).count()
            && lines(&self.actual).all(|line| wanted.any(|answer| answer == line))
    }

    fn is_run_together(&self) -> bool {
        let [expected, actual] = [&self.expected, &self.actual].map(|text| text.split_whitespace());
        actual.clone().count() < expected.clone().count()
            && expected.flat_map(str::chars).eq(actual.flat_map(str::chars))
    }
}
