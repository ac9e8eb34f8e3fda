//! Finds the quantity that a Korean sentence describes, and does not name.

use regex::Captures;
use sharkfuzz_core::Type;

use super::Reader;
use crate::function::names::{Index, Path, Quantity};
use crate::phrases::pattern;

/// So many words before a name say what it stands for.
const GLOSS: usize = 8;

impl Reader<'_, '_> {
    /// Puts names for «what is bounded» and for ‹what bounds it›. Also says whether one is a guess.
    pub(super) fn with_names(&self, text: &str) -> (String, bool) {
        let mut is_guess = false;
        let name = |found: &Captures| {
            let words = &found[2];
            is_guess |= self.names.parameters.len() > 1 && self.mentions(words).is_empty();
            let meant =
                if &found[1] == "«" { self.described(words) } else { self.size(words, text) };
            let names = meant.iter().map(|it| self.spelt(it)).reduce(|a, b| format!("{a}, {b}"));
            names.unwrap_or_else(|| "?".into())
        };
        (pattern!("([«‹])(.*?)[»›]").replace_all(text, name).into_owned(), is_guess)
    }

    /// What is meant by such words as "the number of cars".
    fn described(&self, words: &str) -> Vec<Quantity> {
        let named = self.mentions(words);
        if !named.is_empty() {
            return named.iter().flat_map(|path| self.quantities(words, path)).collect();
        }
        let columns = self.columns_called(words);
        if !columns.is_empty() {
            return columns.into_iter().map(|column| self.content(column)).collect();
        }
        let is_recent = |path: &Path| self.subjects.iter().any(|it| it.parameter == path.parameter);
        let is_bare = self.parts.phrases.find("no-noun", words).is_some();
        let score =
            |path: &Path| (is_bare && is_recent(path), self.score(words, path), is_recent(path));
        let best = |meaning: &dyn Fn(&Path) -> Vec<Quantity>| {
            let is_open = |path: &Path| meaning(path).iter().all(|it| self.is_open(it));
            let open: Vec<_> = self.names.all().filter(is_open).collect();
            open.iter().rev().max_by_key(|path| score(path)).map(meaning)
        };
        // Once each list has its length, a "size" is what its elements stand for.
        best(&|path| self.quantities(words, path))
            .or_else(|| best(&|path| vec![self.content(self.names.leaf(path))]))
            .unwrap_or_default()
    }

    /// Whether neither it nor any of its columns has a bound yet.
    fn is_open(&self, quantity: &Quantity) -> bool {
        let mut columns = self.names.columns.keys().map(|it| Quantity::Value(it.clone()));
        !self.is_bounded(quantity)
            && !columns.any(|it| quantity.covers(&it) && self.is_bounded(&it))
    }

    /// The same for a bound, which is no part of what the `sentence` names.
    fn size(&self, words: &str, sentence: &str) -> Vec<Quantity> {
        let named = self.mentions(sentence);
        let others = self.names.all().filter(|it| !named.contains(it) && self.score(words, it) > 0);
        let best = others.max_by_key(|path| self.score(words, path));
        best.map(|path| self.quantities(words, &path)).unwrap_or_default()
    }

    /// What the words would be about, if they were said of this path.
    fn quantities(&self, words: &str, path: &Path) -> Vec<Quantity> {
        let says = |meaning| self.parts.phrases.find(meaning, words).is_some();
        let (leaf, length) = (self.names.leaf(path), Quantity::Length(path.clone()));
        if self.names.has_rows(path) && (says("height") || says("width")) {
            let width = Quantity::Length(path.then(Index::Each));
            let sides = [says("height").then_some(length), says("width").then_some(width)];
            return sides.into_iter().flatten().collect();
        }
        let is_of_word = says("length") && !says("of-list") && self.names.kind(&leaf) == Type::Text;
        let is_of_list = (says("count") || says("length")) && self.names.is_list(path);
        vec![if is_of_list && !is_of_word { length } else { self.content(leaf) }]
    }

    /// What a bound on a single value is about.
    fn content(&self, leaf: Path) -> Quantity {
        match self.names.kind(&leaf) {
            Type::Text => Quantity::Length(leaf),
            _ => Quantity::Value(leaf),
        }
    }

    /// "The count" is both of the columns "A's count" and "B's count".
    fn columns_called(&self, words: &str) -> Vec<Path> {
        let nouns = words.split([' ', ',']).filter(|it| it.chars().count() > 1);
        let nouns: Vec<_> =
            nouns.filter(|it| self.parts.phrases.find("no-noun", it).is_none()).collect();
        let is_called = |name: &String| {
            name.contains(' ')
                && name
                    .rsplit(' ')
                    .next()
                    .zip(nouns.last())
                    .is_some_and(|(own, last)| last.starts_with(own))
        };
        let common = |name: &String| nouns.iter().filter(|noun| name.contains(**noun)).count();
        let called = || self.names.columns.iter().filter(|(_, name)| is_called(name));
        // One word in common may be "number".
        let least = if self.parts.phrases.find("count", words).is_some() { 2 } else { 0 };
        let most = called().map(|(_, name)| common(name)).max().filter(|most| *most >= least);
        called().filter(|(_, name)| Some(common(name)) == most).map(|(it, _)| it.clone()).collect()
    }

    /// How many of the words stand just before the name of this parameter.
    fn score(&self, words: &str, path: &Path) -> usize {
        let (prose, name) = (&self.parts.prose, self.names.parameters[path.parameter].name());
        let nouns = words.split(' ').filter(|it| self.parts.phrases.find("count", it).is_none());
        let stems: Vec<String> = nouns.map(|word| word.chars().take(2).collect()).collect();
        let glosses = prose.match_indices(name).map(|(at, _)| {
            let before =
                prose[..at].rsplit(|it: char| it.is_ascii_alphabetic() || it == '.').next();
            let near: Vec<_> = before.unwrap_or_default().rsplit([' ', '\n']).take(GLOSS).collect();
            stems.iter().filter(|stem| near.iter().any(|word| word.starts_with(&**stem))).count()
        });
        glosses.max().unwrap_or(0)
    }
}
