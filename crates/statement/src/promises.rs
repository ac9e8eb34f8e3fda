//! Finds the promises that stand outside the description of the input, or that it makes in passing.

use crate::phrases::table;
use crate::sentence::Sentence;

table!(PROMISES, "promises.txt");

/// The argument of the first phrase of this meaning that the sentence has.
pub(crate) fn said(meaning: &'static str, sentence: &Sentence) -> Option<&'static str> {
    PROMISES.find(meaning, &sentence.text).map(|phrase| phrase.argument)
}

/// The arguments of all such phrases.
pub(crate) fn all_said(meaning: &'static str, sentence: &Sentence) -> Vec<&'static str> {
    let found = PROMISES.meaning(meaning).filter(|it| it.pattern.is_match(&sentence.text));
    found.map(|phrase| phrase.argument).collect()
}

/// The number in the first phrase of this meaning that the text has.
pub(crate) fn number_in(meaning: &'static str, text: &str) -> Option<i128> {
    let found = PROMISES.meaning(meaning).find_map(|phrase| phrase.pattern.captures(text))?;
    found["number"].replace(',', "").parse().ok()
}

/// Whether a word, in small letters, tells no symbol from another.
pub(crate) fn is_common(word: &str) -> bool {
    PROMISES.find("common", word).is_some()
}

/// Whether the sentence gives the input a property of which the spec has no trace.
pub(crate) fn is_unkept(sentence: &Sentence, spec: &str) -> bool {
    let is_kept = |traces: &str| traces.split('+').any(|it| spec.contains(&it.replace('␣', " ")));
    let mut given = PROMISES.meaning("given").filter(|it| it.pattern.is_match(&sentence.text));
    given.any(|phrase| !is_kept(phrase.argument)) && said("asking", sentence).is_none()
}
