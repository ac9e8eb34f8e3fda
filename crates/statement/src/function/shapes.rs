//! Strings with a grammar, such as expressions and addresses.
//!
//! Any string of their alphabet would be illegal. So each case has the signs of some example, and
//! other numbers and words between them.

use std::collections::{BTreeMap, BTreeSet};

use super::strings::{calendar, choices, escaped, number};
use crate::digits;
use crate::phrases::pattern;

const OPERATORS: &str = "+-*/";
/// The most operators of an expression that is made up.
const MOST_OPERATORS: usize = 12;

/// A time, a date, a number, a word or a run of signs.
fn tokens(text: &str) -> Vec<&str> {
    let token = pattern!(
        r"[0-9]{2}:[0-5][0-9](:[0-5][0-9])?|[12][0-9]{3}[-./][01][0-9][-./][0-3][0-9]|[0-9]+|\p{L}+|[^0-9\p{L}]+"
    );
    token.find_iter(text).map(|it| it.as_str()).collect()
}

fn is_moment(token: &str) -> bool {
    token.starts_with(|it: char| it.is_ascii_digit()) && token.contains([':', '-', '.', '/'])
}

pub(super) fn has_moment(text: &str) -> bool {
    tokens(text).into_iter().any(is_moment)
}

/// Whether the first time or date of the text comes before the second, if it has two.
pub(super) fn moments_rise(text: &str) -> Option<bool> {
    let mut moments = tokens(text).into_iter().filter(|it| is_moment(it));
    Some(moments.next()? < moments.next()?)
}

/// Its signs, and the kind of each other token.
fn skeleton(text: &str) -> Vec<&str> {
    let kind = |token| match token {
        _ if is_moment(token) => &"0000000000"[..str::len(token)],
        _ if token.starts_with(|it: char| it.is_ascii_digit()) => "1",
        _ if token.starts_with(char::is_alphabetic) => "a",
        signs => signs,
    };
    tokens(text).into_iter().map(kind).collect()
}

pub(super) fn has_digits_and_signs(text: &str) -> bool {
    text.contains(|it: char| it.is_ascii_digit())
        && text.trim_start_matches('-').contains(|it: char| it.is_ascii_punctuation())
}

/// Whether several strings have numbers between the same signs.
pub(super) fn are_alike(texts: &[&str]) -> bool {
    let is_alike = |it: &&str| has_digits_and_signs(it) && skeleton(it) == skeleton(texts[0]);
    texts.len() > 1 && texts.iter().all(is_alike)
}

/// The statement for strings that are like these. `alphabet` is the one that is stated, if any.
pub(super) fn like(texts: &[&str], alphabet: &str, longest: usize) -> String {
    if let Some(line) = spaced_numbers(texts) {
        return line;
    }
    let mut groups = BTreeMap::<_, Vec<_>>::new();
    texts.iter().for_each(|text| groups.entry(skeleton(text)).or_default().push(*text));
    // A reader takes the first block that fits, so the longest goes first.
    let mut groups: Vec<_> = groups.into_iter().collect();
    groups.sort_by_key(|(skeleton, _)| std::cmp::Reverse(skeleton.len()));
    let lines = groups.iter().map(|(_, own)| line(own, texts));
    match &lines.chain(expression(texts, alphabet, longest)).collect::<Vec<_>>()[..] {
        [only] => only.clone(),
        lines => format!("either {{ {} }}", lines.join(" } or { ")),
    }
}

/// The line for strings such as `3 -1 4`, if all of these are one.
pub(super) fn spaced_numbers(texts: &[&str]) -> Option<String> {
    let numbers = |text: &&str| text.split(' ').map(number).collect::<Option<Vec<_>>>();
    let rows: Vec<_> = texts.iter().map(numbers).collect::<Option<_>>()?;
    let (counts, all) =
        (BTreeSet::from_iter(rows.iter().map(Vec::len)), BTreeSet::from_iter(rows.concat()));
    let (fewest, most) = counts.first().zip(counts.last()).filter(|(_, most)| **most > 1)?;
    Some(format!("repeat {fewest}..{most} inline {{ _:{}..{} }}", all.first()?, all.last()?))
}

/// The items for strings with one skeleton, which are some of `all`.
pub(super) fn line(texts: &[&str], all: &[&str]) -> String {
    let rows: Vec<_> = texts.iter().map(|text| tokens(text)).collect();
    // A number that comes twice may have to.
    let is_tied = |row: &Vec<&str>| {
        let numbers = || row.iter().filter(|it| it.parse::<u64>().is_ok());
        BTreeSet::from_iter(numbers()).len() < numbers().count()
    };
    if rows[0].is_empty() {
        return "\"\"".into();
    }
    let has_sets = rows.iter().all(is_tied) && texts.iter().any(|it| it.contains(['{', '[']));
    if has_sets {
        return format!("_:{}", choices(texts));
    }
    // A lone letter is a name or a value, and any other of the same case will do.
    let case = |token: &str| {
        token.parse::<char>().ok().filter(|it| it.is_alphabetic()).map(char::is_lowercase)
    };
    let column = |at: usize| {
        let mut column = Vec::from_iter(rows.iter().map(|row| row[at]));
        let own = case(column[0]);
        column.extend(
            all.iter().flat_map(|it| tokens(it)).filter(|it| own.is_some() && case(it) == own),
        );
        item(&column)
    };
    (0..rows[0].len()).map(column).collect::<Vec<_>>().join(" ~ ")
}

/// A smaller number with as many digits is more surely legal than a larger one.
fn item(tokens: &[&str]) -> String {
    match digits::span(tokens).filter(|(_, most, _)| u32::try_from(*most).is_ok()) {
        Some((least, most, width)) => {
            format!("_:{}..{most}{width}", least.checked_ilog10().map_or(0, |it| 10_u64.pow(it)))
        }
        None if let Some(moment) = calendar(tokens) => moment,
        None if tokens.iter().all(|it| *it == tokens[0]) => format!("\"{}\"", escaped(tokens[0])),
        None => format!("_:{}", choices(tokens)),
    }
}

/// Any numbers with operators between them, if that is what some example is.
fn expression(texts: &[&str], alphabet: &str, longest: usize) -> Option<String> {
    let flat = pattern!(r"^ *[0-9]+( *[-+*/] *[0-9]+)+ *$");
    let is_arithmetic = |text: &&str| pattern!(r"^[-+*/0-9() ]+$").is_match(text);
    let lengths = BTreeSet::from_iter(texts.iter().map(|it| skeleton(it).len()));
    // `1/2` and `3/4` are more likely to be fractions.
    let is_free = lengths.len() > 1 || texts.iter().any(|it| it.contains(['+', '*']));
    (is_free && texts.iter().all(is_arithmetic) && texts.iter().any(|it| flat.is_match(it)))
        .then_some(())?;
    let seen = texts.concat() + &pattern!(r"\w-\w").replace_all(alphabet, "");
    let operators: String = OPERATORS.chars().filter(|it| seen.contains(*it)).collect();
    let numbers =
        texts.iter().flat_map(|text| tokens(text)).filter_map(|it| it.parse::<u32>().ok());
    let greatest = numbers.fold(9, u32::max);
    let is_spaced = texts.iter().all(|it| !pattern!(r"[0-9][-+*/]|[-+*/][0-9]").is_match(it));
    let (glue, width) = if is_spaced { ("", 3) } else { ("~ ", 1) };
    let count = (longest / (greatest.to_string().len() + width)).clamp(2, MOST_OPERATORS + 1) - 1;
    let (number, operators) = (format!("_:1..{greatest}"), operators.replace('-', "\\-"));
    Some(format!(
        "{number} {glue}repeat 1..{count} inline {{ _:chars(\"{operators}\") {glue}{number} {glue}}}"
    ))
}

/// The line for a string that is some of these pieces in a row.
pub(super) fn of_pieces(pieces: &[String], texts: &[&str], longest: usize) -> String {
    let pieces: Vec<_> = pieces.iter().map(String::as_str).collect();
    let widest = pieces.iter().map(|it| it.len()).fold(1, usize::max);
    let seen = texts.iter().filter_map(|text| count_of_pieces(text, &pieces));
    let count = seen.fold((longest / widest).max(1), usize::max);
    format!("repeat 1..{count} inline {{ _:{} ~ }}", choices(&pieces))
}

/// `None` if the text is not made of them.
pub(super) fn count_of_pieces(mut text: &str, pieces: &[&str]) -> Option<usize> {
    let mut count = 0;
    while !text.is_empty() {
        let rests =
            pieces.iter().filter(|it| !it.is_empty()).filter_map(|it| text.strip_prefix(it));
        (text, count) = (rests.min_by_key(|rest| rest.len())?, count + 1);
    }
    Some(count)
}
