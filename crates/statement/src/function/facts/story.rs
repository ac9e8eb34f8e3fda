//! The story names the lengths, and may promise that a list is sorted or is a tree.

use super::{Fact, Reader, Source};
use crate::function::formula;
use crate::function::names::Path;

impl Reader<'_, '_> {
    pub(super) fn story(&mut self, original: &str) {
        let (phrases, text) = (self.parts.phrases, self.plain(original));
        let is_given = phrases.find("given", &text).is_some();
        for phrase in phrases.meaning("defines") {
            for found in phrase.pattern.captures_iter(&text) {
                let mut formulas = String::new();
                found.expand(&phrase.argument.replace('␣', " "), &mut formulas);
                let chains = formulas.split(';').map(|it| formula::chain(it, &self.names));
                let facts = chains.collect::<Option<Vec<_>>>().unwrap_or_default().concat();
                self.add(original, facts, false, Source::Story);
            }
        }
        // What follows is the task, in which "sorted" is about the answer.
        let task = phrases.find("task", &text).and_then(|it| it.pattern.find(&text));
        let given = &text[..task.map_or(text.len(), |found| found.start())];
        let clauses = phrases
            .meaning("clause")
            .next()
            .map_or(vec![given], |it| it.pattern.split(given).collect());
        for clause in clauses.into_iter().filter(|_| is_given) {
            let (mut facts, mut mentioned) = (Vec::new(), self.mentions(clause));
            if mentioned.is_empty() && self.names.parameters.len() > 1 {
                mentioned = self.mentions(given);
            }
            self.subjects.clear();
            self.take_properties(clause, &mentioned, &mut facts);
            // A constraint is more exact about which column it means.
            let is_told = |own: &Path, word| {
                self.known().any(|it| matches!(it, Fact::Has(path, told) if path.parameter == own.parameter && *told == word && path != own))
            };
            facts.retain(|it| !matches!(it, Fact::Has(own, word) if own.indices.len() > 1 && is_told(own, *word)));
            // Each may be misread on its own. Bounds come before the fact that they belong to.
            let groups = facts.split_inclusive(|fact| !matches!(fact, Fact::Order { .. }));
            groups.for_each(|group| self.add(original, group.to_vec(), false, Source::Story));
        }
        if is_given {
            self.alphabet_of_story(original, given);
        }
        // A rewrite may have taken off "it is guaranteed that".
        let is_promised =
            |text: &str| phrases.find("guarantee", &self.parts.without_hedges(text).0).is_some();
        if (is_promised(&text) || is_promised(original))
            && phrases.find("harmless", &text).is_none()
        {
            self.add(original, Vec::new(), true, Source::Story);
            if let Some(added) = self.sentences.last_mut() {
                added.restricts = self.parts.restricts(&self.parts.claim(original), true);
            }
        }
    }
}
