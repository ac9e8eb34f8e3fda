//! Finds the promises that stand outside the description of the input, or that it makes in passing.

use crate::phrases::{pattern, table};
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

/// English words, and the first two syllables of Korean ones, but for those that tell nothing apart.
pub(crate) fn stems(text: &str) -> Vec<String> {
    let words = pattern!(
        r"([A-Za-z]{3,}?)s?(?-u:\b)|([가-힣]{1,2}?)(?:들?[은는이가을를의와과]?(?:[^가-힣]|$))|([가-힣]{2})[가-힣]*"
    );
    let stems = words.captures_iter(text).map(|it| it.extract::<1>().1[0].to_lowercase());
    stems.filter(|stem| !has("common", stem)).collect()
}

/// Whether the text has a phrase of this meaning.
pub(crate) fn has(meaning: &'static str, text: &str) -> bool {
    PROMISES.find(meaning, text).is_some()
}

/// For each property that the sentence gives the input, the texts of which a spec would have one.
pub(crate) fn given(sentence: &Sentence) -> Vec<&'static str> {
    if said("asking", sentence).is_some() { Vec::new() } else { all_said("given", sentence) }
}

/// Whether the sentence gives the input a property of which the spec has no trace.
pub(crate) fn is_unkept(sentence: &Sentence, spec: &str) -> bool {
    let is_kept = |traces: &str| traces.split('+').any(|it| spec.contains(&it.replace('␣', " ")));
    !given(sentence).into_iter().all(is_kept)
}
