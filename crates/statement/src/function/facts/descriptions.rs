//! Finds the quantity that a Korean sentence describes, and does not name.

use sharkfuzz_core::Type;

use super::{Fact, Reader};
use crate::function::names::{Path, Quantity};

/// So many words before a name say what it stands for.
const GLOSS: usize = 8;

impl Reader<'_, '_> {
    /// What is meant by such words as "the number of cars", where no parameter is named.
    pub(super) fn described(&self, words: &str) -> Option<String> {
        let is_count = self.parts.phrases.find("count", words).is_some();
        let is_length = self.parts.phrases.find("length", words).is_some();
        let story = self
            .parts
            .story
            .iter()
            .chain(&self.parts.constraints)
            .cloned()
            .collect::<Vec<_>>()
            .join(" ");
        let nouns =
            words.split(' ').filter(|word| self.parts.phrases.find("count", word).is_none());
        let stems: Vec<String> = nouns.map(|word| word.chars().take(2).collect()).collect();
        let score = |path: &Path| {
            let name = self.names.parameters[path.parameter].name();
            let glosses = story.match_indices(name).map(|(at, _)| {
                let before = story[..at]
                    .rsplit(|char: char| char.is_ascii_alphabetic() || char == '.')
                    .next();
                let near: Vec<_> = before.unwrap_or_default().rsplit(' ').take(GLOSS).collect();
                stems
                    .iter()
                    .filter(|stem| near.iter().any(|word| word.starts_with(&**stem)))
                    .count()
            });
            (
                glosses.max().unwrap_or(0),
                self.subjects.iter().any(|it| it.parameter == path.parameter),
            )
        };
        let quantity = |path: &Path| match self.names.leaf(path) {
            leaf if is_length && self.names.kind(&leaf) == Type::Text => Quantity::Length(leaf),
            _ if (is_count || is_length) && self.names.is_list(path) => {
                Quantity::Length(path.clone())
            }
            leaf if self.names.kind(&leaf) == Type::Text => Quantity::Length(leaf),
            leaf => Quantity::Value(leaf),
        };
        let is_open = |path: &Path| {
            let is_bound = |fact: &Fact| matches!(fact, Fact::Order { low, .. } if low.lone() == Some(&quantity(path)));
            !self.known().any(is_bound)
        };
        let mut paths = self.mentions(words);
        if paths.is_empty() {
            paths.extend(
                self.names
                    .all()
                    .filter(is_open)
                    .collect::<Vec<_>>()
                    .into_iter()
                    .rev()
                    .max_by_key(score),
            );
        }
        let spelt = |path: &Path| self.spelt(&quantity(path));
        (!paths.is_empty()).then(|| paths.iter().map(spelt).collect::<Vec<_>>().join(", "))
    }
}
