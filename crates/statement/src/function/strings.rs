//! The form of a string: its alphabet, or what its examples show, such as a time of day.

use std::collections::{BTreeMap, BTreeSet};

use super::shapes;
use crate::phrases::pattern;

/// So many different letters suggest that any letter may come.
const MANY_LETTERS: usize = 5;
/// Unless each comes so often on average, as the symbols of a map do.
const OFTEN: usize = 8;

/// The items of a line for strings such as `09:30` and `2024-02-29`, if all of these are one.
pub(super) fn calendar(texts: &[&str]) -> Option<String> {
    let all =
        |form: &regex::Regex| !texts.is_empty() && texts.iter().all(|text| form.is_match(text));
    let (sixty, hours) = ("_:0..59 width(2)", "_:0..23 width(2)");
    if all(pattern!(r"^([01][0-9]|2[0-3]):[0-5][0-9]$")) {
        return Some(format!("{hours} ~ \":\" ~ {sixty}"));
    }
    if all(pattern!(r"^[0-5][0-9]:[0-5][0-9]$")) {
        return Some(format!("{sixty} ~ \":\" ~ {sixty}"));
    }
    if all(pattern!(r"^([01][0-9]|2[0-3]):[0-5][0-9]:[0-5][0-9]$")) {
        return Some(format!("{hours} ~ \":\" ~ {sixty} ~ \":\" ~ {sixty}"));
    }
    if all(pattern!(r"^[0-9]{2}:[0-5][0-9]:[0-5][0-9]$")) {
        return Some(format!("_:0..99 width(2) ~ \":\" ~ {sixty} ~ \":\" ~ {sixty}"));
    }
    if !are_dates(texts) {
        return None;
    }
    let years = || texts.iter().map(|text| &text[..4]);
    let (first, last, sign) = (years().min()?, years().max()?, &texts[0][4..5]);
    // Every month has these days.
    texts.iter().all(|text| &text[8..] <= "28").then(|| {
        format!("_:{first}..{last} ~ \"{sign}\" ~ _:1..12 width(2) ~ \"{sign}\" ~ _:1..28 width(2)")
    })
}

fn are_dates(texts: &[&str]) -> bool {
    let date = pattern!(r"^[12][0-9]{3}[-./][01][0-9][-./][0-3][0-9]$");
    !texts.is_empty() && texts.iter().all(|text| date.is_match(text))
}

/// The same for a string on a line of its own, where a date may also be an example's 29th or later.
pub(super) fn calendar_line(texts: &[&str]) -> Option<String> {
    calendar(texts).or_else(|| {
        are_dates(texts).then_some(())?;
        let firsts: Vec<_> = texts.iter().map(|text| format!("{}01", &text[..8])).collect();
        let usual = calendar(&firsts.iter().map(String::as_str).collect::<Vec<_>>())?;
        let late: Vec<_> = texts.iter().copied().filter(|it| &it[8..] > "28").collect();
        Some(format!("either {{ _:{} }} or {{ {usual} }}", choices(&late)))
    })
}

/// The lines for records such as `"Enter uid1 Muzi"`, in which each word is like the examples'.
pub(super) fn records(texts: &[&str]) -> Option<String> {
    let mut by_length = BTreeMap::<usize, Vec<Vec<&str>>>::new();
    for words in texts.iter().map(|text| text.split(' ').collect::<Vec<_>>()) {
        words.iter().all(|word| !word.is_empty()).then_some(())?;
        by_length.entry(words.len()).or_default().push(words);
    }
    let is_regular = by_length.len() <= 2 && texts.len() > 2 && by_length.keys().any(|&it| it > 1);
    let line = |(&length, rows): (&usize, &Vec<Vec<&str>>)| {
        let column = |at: usize| word(&rows.iter().map(|row| row[at]).collect::<Vec<_>>());
        (0..length).map(column).collect::<Vec<_>>().join(" ")
    };
    // A reader takes the first block that fits, so the longest goes first.
    match &by_length.iter().rev().map(line).collect::<Vec<_>>()[..] {
        _ if !is_regular => None,
        [only] => Some(only.clone()),
        lines => Some(format!("either {{ {} }}", lines.join(" } or { "))),
    }
}

fn word(examples: &[&str]) -> String {
    if let Some(numbers) = examples.iter().map(|it| number(it)).collect::<Option<BTreeSet<_>>>()
        && let Some((least, most)) = numbers.first().zip(numbers.last())
    {
        return format!("_:{least}..{most}");
    }
    calendar(examples).unwrap_or_else(|| match shapes::are_alike(examples) {
        true => shapes::line(examples, examples),
        false => format!("_:{}", choices(examples)),
    })
}

/// The choices for strings of which some are numbers, and the others a few signs or commands.
pub(super) fn numbers_or_words(texts: &[&str]) -> Option<String> {
    let numbers = BTreeSet::from_iter(texts.iter().filter_map(|it| number(it)));
    let words: Vec<_> = texts.iter().copied().filter(|it| number(it).is_none()).collect();
    let are_commands = !words.is_empty() && words.iter().all(|it| it.chars().count() == 1);
    let (least, most) = numbers.first().zip(numbers.last()).filter(|_| are_commands)?;
    texts.iter().any(|it| it.len() > 1).then(|| format!("{least}..{most}|{}", choices(&words)))
}

pub(super) fn number(word: &str) -> Option<i64> {
    word.parse::<i64>().ok().filter(|it| it.to_string() == word)
}

/// These words and no others.
pub(super) fn choices(words: &[&str]) -> String {
    let choices: BTreeSet<_> = words.iter().map(|it| format!("(\"{}\")", escaped(it))).collect();
    Vec::from_iter(choices).join("|")
}

/// Whether they are a few words that come again and again, such as `up` and `down`.
pub(super) fn are_keywords(texts: &[&str]) -> bool {
    let is_word = |text: &&str| text.len() > 1 && text.chars().all(char::is_alphabetic);
    texts.iter().all(is_word) && 3 * BTreeSet::from_iter(texts).len() <= 2 * texts.len()
}

/// What `chars` takes for the characters of these strings.
pub(super) fn alphabet(texts: &[&str]) -> String {
    let mut seen: BTreeSet<_> = texts.iter().flat_map(|text| text.chars()).collect();
    let mut classes = String::new();
    for (first, last) in [('a', 'z'), ('A', 'Z'), ('0', '9')] {
        let different = seen.range(first..=last).count();
        let all = texts.iter().flat_map(|it| it.chars()).filter(|it| (first..=last).contains(it));
        if different >= 2 * MANY_LETTERS
            || (different >= MANY_LETTERS && all.count() < OFTEN * different)
        {
            seen.retain(|char| !(first..=last).contains(char));
            classes += &format!("{first}-{last}");
        }
    }
    let signs = escaped(&String::from_iter(seen)).replace('-', "\\-");
    // A spec takes `a-z I` for a list.
    let (letters, others): (String, String) = signs.chars().partition(char::is_ascii_alphanumeric);
    if classes.is_empty() && signs.is_empty() { "a-z".into() } else { classes + &letters + &others }
}

/// The same for those that are no letters, digits or spaces.
pub(super) fn signs(texts: &[&str]) -> String {
    let all = texts.iter().flat_map(|text| text.chars());
    let signs: BTreeSet<_> = all.filter(char::is_ascii_punctuation).collect();
    escaped(&String::from_iter(signs)).replace('-', "\\-")
}

/// An alphabet in an order that a spec cannot take for a list, a range or a class in brackets.
pub(super) fn unambiguous(alphabet: &str) -> String {
    let (mut first, mut rest) = (String::new(), alphabet.to_owned());
    for sign in [",", "~", "]", "["] {
        if rest.replace("-~", "").contains(sign) {
            rest = rest.replace(sign, "");
            first += sign;
        }
    }
    first + &rest
}

pub(super) fn without_space(alphabet: &str) -> String {
    alphabet.replace(" -~", "!-~").replace(' ', "")
}

pub(super) fn escaped(text: &str) -> String {
    text.replace('\\', "\\\\").replace('"', "\\\"")
}
