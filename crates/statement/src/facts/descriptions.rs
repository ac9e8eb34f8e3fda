//! Finds the fields that a sentence calls by a word, as in "each price is at most 100".

use super::Reader;
use super::wording::PROPERTIES;
use crate::formula::Expr;
use crate::layout::Field;
use crate::promises::stems;
use crate::sentence::{Mark, Section};

impl Reader<'_> {
    /// For each thing that the present phrase is said of, those of the fields that the statement
    /// describes in the same words. The last word counts most, as it is the noun.
    pub(super) fn described(&self, fields: &[usize], is_clause: bool) -> Vec<Vec<usize>> {
        let descriptions: Vec<_> =
            fields.iter().map(|&id| (id, words(self.description(id)))).collect();
        let marks = &self.sentence().marks;
        let subject = if is_clause { marks } else { subject(&marks[..self.place.1]) };
        let things = subject.split(|mark| mark.meaning == "and").filter_map(|thing| {
            let mut meant: Option<Vec<_>> = None;
            for word in words(thing).iter().rev() {
                let candidates = meant.clone().unwrap_or_else(|| descriptions.iter().collect());
                let fewer: Vec<_> =
                    candidates.into_iter().filter(|it| it.1.contains(word)).collect();
                meant = Some(fewer).filter(|fewer| !fewer.is_empty()).or(meant);
            }
            Some(meant?.into_iter().map(|(id, _)| *id).collect())
        });
        things.collect()
    }

    /// What the sentence of its line says of a field, and any "x는 …이다" after that.
    pub(super) fn description(&self, id: usize) -> Vec<&Mark> {
        let field = &self.layout.fields[id];
        let mut marks = Vec::from_iter(self.introduction(id));
        for (index, sentence) in self.sentences.iter().enumerate().skip(field.place.0) {
            let is_defined = |pair: &[Mark]| {
                names(&pair[0], field) && matches!(pair[1].meaning, "filler" | "harmless")
            };
            if sentence.section == Section::Input
                && index != self.place.0
                && let Some(at) = sentence.marks.windows(2).position(is_defined)
                && sentence.marks[at + 1].words.first().is_some_and(|it| IS.contains(&&**it))
            {
                let rest = sentence.marks[at + 1..].iter();
                marks.extend(rest.take_while(|it| it.atoms.is_empty() && it.meaning != "and"));
            }
        }
        marks
    }

    /// The words before its name, or its own item of a list such as "a name and a price".
    fn introduction(&self, id: usize) -> &[Mark] {
        let fields = &self.layout.fields;
        let (sentence, start) = fields[id].place;
        let marks = &self.sentences[sentence].marks;
        let starts = fields.iter().filter(|it| it.place.0 == sentence).map(|it| it.place.1);
        let end = starts.filter(|&at| at > start).min().unwrap_or(marks.len());
        let (marks, line) = (&marks[start..end], self.layout.line_of(id));
        let place = |id: usize| marks.iter().position(|mark| names(mark, &fields[id]));
        match place(id) {
            // English explains its names after them, in too many ways to tell whose a word is.
            _ if line.len() == 1
                || marks.iter().all(|mark| mark.words.iter().all(|it| it.is_ascii())) =>
            {
                marks
            }
            Some(at) => {
                let before = (line[0]..id).rev().find_map(place).filter(|&before| before < at);
                let own = &marks[before.map_or(0, |it| it + 1)..at];
                // In "the point x, y", both have the words.
                if before.is_some() && words(own).is_empty() {
                    self.introduction(id - 1)
                } else {
                    own
                }
            }
            None => {
                let verb = marks.iter().position(|mark| mark.argument == "last");
                let items = marks[..verb.unwrap_or(marks.len())].split(|it| it.meaning == "and");
                items.rev().take(line[0] + line.len() - id).last().unwrap_or_default()
            }
        }
    }
}

/// What follows a name that is being explained.
const IS: [&str; 2] = ["은", "는"];

fn names(mark: &Mark, field: &Field) -> bool {
    let is_its = |value: &Expr| {
        value.name().is_some_and(|name| {
            name.base == field.name.base && name.indices.ends_with(&field.name.indices)
        })
    };
    mark.meaning == "formula" && mark.values().any(is_its)
}

/// The marks from the claim before the last words, up to the end of those words.
fn subject(marks: &[Mark]) -> &[Mark] {
    let end = marks.iter().rposition(|mark| !words([mark]).is_empty()).map_or(0, |at| at + 1);
    let is_claim = |mark: &Mark| {
        mark.chain().is_some()
            || matches!(mark.meaning, "gives" | "topic")
            || PROPERTIES.contains(&mark.meaning) && mark.meaning != "text"
    };
    &marks[marks[..end].iter().rposition(is_claim).map_or(0, |at| at + 1)..end]
}

/// The stems of the words that are no part of a phrase about lines or bounds.
fn words<'m>(marks: impl IntoIterator<Item = &'m Mark>) -> Vec<String> {
    let is_free = |mark: &&Mark| {
        let is_noun = matches!(mark.meaning, "vertices" | "grid" | "mention" | "harmless");
        is_noun
            || matches!(mark.meaning, "words" | "derived" | "filler" | "topic")
            || mark.argument == "loosely"
    };
    marks.into_iter().filter(is_free).flat_map(|mark| stems(&mark.words.join(" "))).collect()
}
