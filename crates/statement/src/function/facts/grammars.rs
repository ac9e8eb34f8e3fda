//! Finds the strings that are more than any run of their alphabet.

use sharkfuzz_core::Type;

use super::{Fact, Reader, Sentence, Source};
use crate::function::names::Path;
use crate::function::{SITES, shapes, strings};
use crate::phrases::pattern;

impl Reader<'_, '_> {
    /// `sentences` are all that the statement has.
    pub(super) fn grammars(&mut self, sentences: &[String]) {
        let leaves: Vec<_> = self.names.all().flat_map(|it| self.names.leaves(&it)).collect();
        for leaf in leaves {
            let texts = self.names.texts(&leaf);
            let is_settled = |fact: &Fact| match fact {
                Fact::Choices(path, all) => {
                    path.covers(&leaf) && texts.iter().all(|it| all.contains(&format!("\"{it}\"")))
                }
                Fact::Within(path, _) | Fact::Letter(path, ..) | Fact::Has(path, "balanced") => {
                    path.covers(&leaf)
                }
                _ => false,
            };
            if self.names.kind(&leaf) != Type::Text
                || self.names.forms.contains_key(&leaf.parameter)
            {
                continue;
            }
            if let Some(clock) = sentences.iter().find_map(|it| clock(it, &texts)) {
                self.add("", vec![Fact::Has(leaf, clock)], false, Source::Story);
            } else if let Some(pieces) = sentences.iter().find_map(|it| self.pieces(it, &leaf)) {
                let is_misread = |it: &Fact| matches!(it, Fact::Choices(path, _) if *path == leaf);
                self.sentences.iter_mut().for_each(|it| it.facts.retain(|it| !is_misread(it)));
                self.add("", vec![Fact::Pieces(leaf, pieces)], false, Source::Story);
            } else if !self.known().any(is_settled) && self.has_grammar(&leaf) {
                self.add("", vec![Fact::Has(leaf, "grammar")], false, Source::Story);
            }
        }
        let years = sentences.iter().find_map(|sentence| {
            self.parts.phrases.find("years", sentence)?;
            let years = pattern!(r"(?-u:\b)[12][0-9]{3}(?-u:\b)").find_iter(sentence);
            let years: Vec<u16> = years.filter_map(|it| it.as_str().parse().ok()).collect();
            matches!(years[..], [first, last] if first < last)
                .then(|| Fact::Years(years[0], years[1]))
        });
        self.add("", Vec::from_iter(years), false, Source::Story);
    }

    /// The words that a sentence quotes, if each example is a run of them and some has several.
    fn pieces(&self, sentence: &str, leaf: &Path) -> Option<Vec<String>> {
        self.parts.phrases.find("pieces", sentence)?;
        let sentence = SITES.rewrite(sentence);
        let quoted = pattern!(r#""([^" ]+)""#).captures_iter(&sentence);
        let pieces: Vec<_> = quoted.map(|found| found.extract::<1>().1[0]).collect();
        let count = |text: &&str| shapes::count_of_pieces(text, &pieces);
        let counts: Vec<_> = self.names.texts(leaf).iter().map(count).collect::<Option<_>>()?;
        let is_telling = counts.iter().any(|it| *it > 1) && pieces.iter().any(|it| it.len() > 1);
        is_telling.then(|| pieces.into_iter().map(String::from).collect())
    }

    fn has_grammar(&self, leaf: &Path) -> bool {
        let (texts, phrases) = (self.names.texts(leaf), self.parts.phrases);
        let is_list = !leaf.indices.is_empty();
        if strings::calendar_line(&texts).is_some()
            || is_list
                && (strings::records(&texts).is_some()
                    || strings::numbers_or_words(&texts).is_some())
        {
            return false;
        }
        let has_alphabet =
            self.known().any(|it| matches!(it, Fact::Alphabet(path, _) if path == leaf));
        let has_form = self.parts.constraints.iter().any(|it| phrases.find("form", it).is_some());
        let has_signs = |it: &&str| it.contains(|char: char| !char.is_alphabetic() && char != ' ');
        let is_map = is_list
            && self.names.is_rectangular(&Path::of(leaf.parameter))
            && !shapes::are_alike(&texts);
        let is_doubted = |it: &Sentence| {
            it.is_doubted && self.mentions(&it.text).iter().any(|it| it.parameter == leaf.parameter)
        };
        let has_rules = self.known().any(|it| matches!(it, Fact::Rule(_)));
        let has_form = has_form || !has_rules && self.sentences.iter().any(is_doubted);
        let is_numeral = texts.iter().all(|it| it.bytes().all(|byte| byte.is_ascii_digit()));
        !is_map
            && !is_numeral
            && (self.hint("grammar").is_some() && texts.iter().any(has_signs)
                || !has_alphabet && shapes::spaced_numbers(&texts).is_some()
                || has_form && texts.iter().all(|it| shapes::has_digits_and_signs(it))
                || shapes::are_alike(&texts) && (!has_alphabet || shapes::has_moment(texts[0])))
    }
}

/// What the first number of a time counts, if the sentence spells the form that these have.
fn clock(sentence: &str, texts: &[&str]) -> Option<&'static str> {
    let form = pattern!(r"(?i)(hh:mm:ss|hh:mm|mm:ss)").find(sentence)?.as_str();
    let fits = strings::calendar(texts).is_some() && texts.iter().all(|it| it.len() == form.len());
    fits.then_some(if form.starts_with(['h', 'H']) { "hours" } else { "minutes" })
}
