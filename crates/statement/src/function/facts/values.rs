//! Alphabets, and lists of the values that something can have.

use sharkfuzz_core::Type;

use super::{Fact, Reader};
use crate::function::names::Path;
use crate::phrases::pattern;

impl Reader<'_, '_> {
    /// The alphabet of strings, or the few values that something can have.
    pub(super) fn take_values(
        &self,
        text: &str,
        mentioned: &[Path],
        facts: &mut Vec<Fact>,
    ) -> String {
        let phrases = self.parts.phrases;
        if phrases.find("made-of", text).is_none() || phrases.find("negation", text).is_some() {
            return text.into();
        }
        let quoted = pattern!(r#""([^"]+)"|'([^']+|')'"#);
        let words: Vec<_> = quoted
            .captures_iter(text)
            .filter_map(|it| Some(it.get(1).or(it.get(2))?.as_str()))
            .collect();
        let (mut rest, mut alphabet) = (quoted.replace_all(text, " ").into_owned(), String::new());
        for phrase in phrases.meaning("letters") {
            if phrase.pattern.is_match(&rest) {
                alphabet += &phrase.argument.replace('␣', " ").replace('⟨', "()");
                rest = phrase.pattern.replace_all(&rest, " ").into_owned();
            }
        }
        let leaves = |paths: &[Path]| {
            paths.iter().map(|it| self.names.leaf(&self.names.trimmed(it))).collect::<Vec<_>>()
        };
        let is_text = |path: &Path| self.names.kind(path) == Type::Text;
        if words.is_empty() && alphabet.is_empty() {
            let numbers = pattern!(r"(?:^|[ ,])(-?[0-9]+)");
            let choices: Vec<_> = numbers.captures_iter(&rest).map(|it| it[1].to_owned()).collect();
            let subjects = leaves(if mentioned.is_empty() { &self.subjects } else { mentioned });
            if choices.len() < 2 || subjects.is_empty() || phrases.find("range", text).is_some() {
                return text.into();
            }
            facts.extend(subjects.into_iter().map(|leaf| match is_text(&leaf) {
                true if choices.iter().all(|it| it.len() == 1) => {
                    Fact::Alphabet(leaf, choices.concat())
                }
                _ => Fact::Choices(leaf, choices.clone()),
            }));
            return numbers.replace_all(&rest, " ").into_owned();
        }
        let all: Vec<_> = self.names.all().collect();
        let recent = if self.parts.is_korean && phrases.find("every", text).is_none() {
            &self.subjects[..]
        } else {
            &[]
        };
        let texts = |paths| leaves(paths).into_iter().filter(is_text).collect::<Vec<_>>();
        let Some(subjects) =
            [mentioned, recent, &all].into_iter().map(texts).find(|it| !it.is_empty())
        else {
            return text.into();
        };
        let escaped = |word: &&str| word.replace('\\', "\\\\").replace('"', "\\\"");
        let is_one_of = phrases.find("one-of", text).is_some() && alphabet.is_empty();
        for leaf in subjects {
            let is_whole = self.names.texts(&leaf).iter().all(|text| words.contains(text));
            let has_long_word = words.iter().any(|word| word.chars().count() > 1);
            facts.push(
                if has_long_word
                    || (is_whole && (is_one_of || !leaf.indices.is_empty()) && alphabet.is_empty())
                {
                    Fact::Choices(
                        leaf,
                        words.iter().map(|word| format!("\"{}\"", escaped(word))).collect(),
                    )
                } else {
                    let is_listed = self.parts.is_korean
                        && words.len() > 2
                        && words.iter().all(|it| it.chars().all(char::is_alphabetic));
                    let signs: String =
                        words.iter().map(|word| escaped(word).replace('-', "\\-")).collect();
                    // "The lowercase letters w, a, s and d" are not all lowercase letters.
                    Fact::Alphabet(
                        leaf,
                        if is_listed { signs } else { format!("{alphabet}{signs}") },
                    )
                },
            );
        }
        rest
    }
}
