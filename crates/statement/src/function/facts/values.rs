//! Alphabets, and lists of the values that something can have.

use sharkfuzz_core::Type;

use super::{Fact, Reader, Source};
use crate::function::names::{Index, Path};
use crate::function::strings;
use crate::phrases::pattern;

impl Reader<'_, '_> {
    /// For the strings whose alphabet no constraint gives.
    pub(super) fn alphabet_of_story(&mut self, original: &str, given: &str) {
        let Some(phrase) = self.parts.phrases.find("story-alphabet", given) else { return };
        let clause = phrase.pattern.find(given).map_or("", |found| found.as_str());
        let mut facts = Vec::new();
        self.take_values(clause, &self.mentions(clause), &mut facts);
        let is_told = |leaf: &Path| {
            self.known().any(
                |it| matches!(it, Fact::Alphabet(path, _) | Fact::Choices(path, _) if path == leaf),
            )
        };
        facts.retain(|fact| matches!(fact, Fact::Alphabet(leaf, _) if !is_told(leaf)));
        self.add(original, facts, false, Source::Story);
    }

    /// A list such as `P, O, X` with no quotes, of which no word is a parameter.
    fn bare_words<'t>(&self, text: &'t str) -> Option<&'t str> {
        let list = self.parts.phrases.find("bare-words", text)?.pattern.captures(text)?.get(1)?;
        self.mentions(list.as_str()).is_empty().then_some(list.as_str())
    }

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
        let mut words: Vec<_> = quoted
            .captures_iter(text)
            .filter_map(|it| Some(it.get(1).or(it.get(2))?.as_str()))
            .collect();
        let (mut rest, mut alphabet) = (quoted.replace_all(text, " ").into_owned(), String::new());
        if let Some(list) = self.bare_words(text).filter(|_| words.is_empty()) {
            words = pattern!(r"[A-Za-z][A-Za-z0-9]*|[-+*#.]")
                .find_iter(list)
                .map(|it| it.as_str())
                .collect();
            words.retain(|word| !["or", "and"].contains(word));
            rest = rest.replace(list, " ");
        }
        // "The digits from 1 to 9" are not all digits.
        let span = pattern!(r"⟪([0-9A-Za-z])-([0-9A-Za-z])⟫");
        let spans: Vec<_> =
            span.captures_iter(&rest).map(|it| format!("{}-{}", &it[1], &it[2])).collect();
        rest = span.replace_all(&rest, " ").into_owned();
        // The subject may be called `letter` or `digits`.
        if let Some((_, said)) =
            rest.split_once(' ').filter(|it| self.names.parameter(it.0).is_some())
        {
            rest = said.into();
        }
        for phrase in phrases.meaning("letters") {
            if phrase.pattern.is_match(&rest) {
                alphabet += &phrase.argument.replace('␣', " ").replace('⟨', "()");
                rest = phrase.pattern.replace_all(&rest, " ").into_owned();
            }
        }
        for span in &spans {
            let is_within = |class: &&str| (&class[..1]..=&class[2..]).contains(&&span[..1]);
            let class = ["0-9", "a-z", "A-Z"].into_iter().find(is_within).unwrap_or_default();
            alphabet = alphabet.replace(class, "") + span;
        }
        let leaves =
            |paths: &[Path]| paths.iter().flat_map(|it| self.names.leaves(it)).collect::<Vec<_>>();
        let is_text = |path: &Path| self.names.kind(path) == Type::Text;
        if words.is_empty() && alphabet.is_empty() {
            let numbers = pattern!(r"(?:^|[ ,])(-?[0-9]+(?:\.\.[-\w^*]+|\^[0-9]+(?: - 1)?)?)");
            let choices: Vec<_> =
                numbers.captures_iter(&rest).map(|it| it[1].replace(' ', "")).collect();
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
        let escaped = |word: &&str| word.replace('\\', "\\\\").replace('"', "\\\"");
        let signs: String = words.iter().map(|word| escaped(word).replace('-', "\\-")).collect();
        let letter = |path: &Path| {
            let string = self.names.trimmed(path);
            let [Index::At(at)] = path.indices[string.indices.len()..] else { return None };
            is_text(&string).then(|| Fact::Letter(string, at, format!("{alphabet}{signs}")))
        };
        if mentioned.iter().any(|it| letter(it).is_some()) {
            let letters = mentioned.iter().map(letter).collect::<Option<Vec<_>>>();
            return letters.map_or(text.into(), |letters| {
                facts.extend(letters);
                rest
            });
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
            let [span] = &spans[..] else { return text.into() };
            let numbers = leaves(mentioned).into_iter();
            facts.extend(numbers.map(|leaf| Fact::Choices(leaf, vec![span.replace('-', "..")])));
            return if mentioned.is_empty() { text.into() } else { rest };
        };
        let is_one_of = phrases.find("one-of", text).is_some() && alphabet.is_empty();
        for leaf in subjects {
            let alphabet = alphabet.replace('¿', &strings::signs(&self.names.texts(&leaf)));
            let is_whole = self.names.texts(&leaf).iter().all(|text| words.contains(text));
            // `"()[]"` lists signs, unless the examples have it whole.
            let is_word = |word: &&str| is_whole || word.contains(char::is_alphanumeric);
            let has_long_word = words.iter().any(|word| word.chars().count() > 1 && is_word(word));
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
                    // "The lowercase letters w, a, s and d" are not all lowercase letters.
                    Fact::Alphabet(
                        leaf,
                        if is_listed { signs.clone() } else { format!("{alphabet}{signs}") },
                    )
                },
            );
        }
        rest
    }
}
