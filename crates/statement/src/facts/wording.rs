//! Reads a sentence from left to right, and decides which of its marks are claims.

use std::ops::Range;

use super::conditions::{
    has_unclear_reach, is_explained, is_half, is_indirect, is_only_logic, is_range, is_supposed,
    is_unsure, restricts,
};
use super::properties::Measure;
use super::topic::Topic;
use super::{Claim, Reader};
use crate::formula::{Atom, Chain, Expr, Function};
use crate::sentence::{Mark, Section};

/// The phrases that say something of a value. The others only shape the sentence.
pub(super) const PROPERTIES: [&str; 23] = [
    "capitals",
    "some",
    "coprime",
    "differs",
    "number",
    "at-least",
    "at-most",
    "above",
    "below",
    "between",
    "sized",
    "text",
    "letters",
    "choices",
    "distinct",
    "order",
    "permutation",
    "multiple",
    "form",
    "decimals",
    "count",
    "same-length",
    "equals",
];

/// The phrases that would rule out legal inputs if they were taken for all values, and not for some.
pub(super) const NARROWING: [&str; 4] = ["multiple", "number", "above", "order"];

impl Reader<'_> {
    pub(super) fn read_sentence(&mut self, index: usize, gives_layout: bool) {
        self.place = (index, 0);
        let condition;
        (condition, self.kinds) = self.condition(&self.sentences[index].marks).unzip();
        self.read_marks(gives_layout, condition.unwrap_or_default());
        self.kinds = None;
    }

    /// The marks of `condition` have picked kinds of query, and are not read again.
    fn read_marks(&mut self, gives_layout: bool, condition: Range<usize>) {
        let index = self.place.0;
        let sentence = &self.sentences[index];
        let marks = &sentence.marks[..];
        let mut is_strict = sentence.section == Section::Constraints
            || (sentence.has("guarantee") && !gives_layout);
        if let Some(rule) = self.implication(marks).filter(|_| condition.is_empty()) {
            return match has_unclear_reach(marks) {
                true => self.doubt(),
                false => self.claim(Claim::Holds(rule)),
            };
        }
        if sentence.has("partly")
            || !gives_layout && (self.is_of_some_places(marks) || self.mixes_joints(marks))
            || condition.is_empty() && self.is_conditional(marks)
        {
            return self.doubt();
        }
        let mut topic = Topic::default();
        // As in "k — the number of boats".
        let is_definition = matches!(marks, [name, dash, ..] if name.meaning == "formula" && dash.meaning == "aside");
        let mut is_understood = gives_layout
            || is_definition
            || sentence.has("harmless")
            || sentence.picture.is_some() && !is_strict;
        let mut at = 0;
        while let Some(mark) = marks.get(at) {
            self.place = (index, at);
            at += 1;
            match (mark.meaning, &mark.atoms[..]) {
                _ if condition.contains(&self.place.1) || is_supposed(&marks[self.place.1..]) => {}
                _ if is_unsure(marks, self.place.1) => {}
                _ if is_explained(marks, self.place.1) => self.doubt(),
                _ if is_half(marks, self.place.1, gives_layout) => self.doubt(),
                _ if (is_strict || !gives_layout) && is_indirect(marks, self.place.1) => {
                    self.doubt()
                }
                ("example", _) if !gives_layout => break,
                ("of-kind", _) if !gives_layout && marks.iter().any(restricts) => self.doubt(),
                ("choices", _)
                    if topic.subjects.is_empty()
                        && self.lists_kinds(&mark.values().collect::<Vec<_>>()) =>
                {
                    is_understood = true
                }
                ("formula", [Atom::Chain(chain)]) => {
                    let others = alternatives(&marks[at..]);
                    at += 2 * others.len();
                    if others.is_empty() {
                        self.read_chain(chain);
                    } else {
                        self.read_alternatives(&[vec![chain], others].concat());
                    }
                    is_understood = true;
                }
                // The start of a comparison that was only read in part.
                ("formula", [Atom::Value(Expr::Call(Function::Sum, _))])
                    if marks.get(at).is_some_and(|next| next.chain().is_some()) =>
                {
                    return self.doubt();
                }
                ("formula" | "mention", _) => {
                    is_understood |= self.read_value(&mut topic, marks, is_strict)
                }
                ("if", _) if self.is_about_indices_next(&marks[at..]) => {}
                ("if", _) if !gives_layout && is_only_logic(marks) => return self.doubt(),
                // What holds "in this case" does not in every case.
                ("then", _)
                    if !gives_layout
                        && !self.layout.has_queries()
                        && self.follows_condition()
                        && marks[at..].iter().any(restricts) =>
                {
                    return self.doubt();
                }
                ("if", _) if !is_strict && !marks[at..].iter().any(restricts) => {
                    marks[at..].iter().for_each(|mark| self.note_characters(mark, &topic));
                    return;
                }
                // A row's description is free to speak of answers, and of what is not so.
                ("cue" | "opaque", _)
                    if gives_layout && !is_strict && mark.argument != "strong" => {}
                ("part", _) if !gives_layout || is_strict => {
                    let mut later = marks[at..].iter().map(|it| it.meaning);
                    if later.clone().any(|it| NARROWING.contains(&it)) {
                        return self.doubt();
                    } else if later.any(|it| PROPERTIES.contains(&it) && it != "text") {
                        self.doubt();
                    }
                }
                // What it rules out has come before it, and no phrase has taken that.
                ("guarantee", _) if mark.argument == "denial" => self.doubt(),
                ("guarantee", _) => is_strict = true,
                ("if" | "opaque", _) => {
                    self.doubt();
                    // The bounds of a row's values still hold, wherever they stand.
                    if !gives_layout && !self.layout.has_queries() {
                        return;
                    }
                    at += marks[at..]
                        .iter()
                        .take_while(|it| !is_range(it) && it.meaning != "line")
                        .count();
                }
                ("length", _) => {
                    if !gives_layout && self.is_length_of_number(&topic, marks) {
                        self.doubt();
                    }
                    // In "n is at most 50, and the length at most 9", the length is a word's.
                    if topic.is_spent && !topic.measure.is_total {
                        topic.subjects.retain(|it| !matches!(it, Expr::Field(_)));
                    }
                    self.read_value(&mut topic, marks, is_strict);
                    topic.measure.is_length = true;
                }
                ("amount", _) if topic.measure.is_total => {
                    self.read_value(&mut topic, marks, is_strict);
                }
                ("amount", _)
                    if mark.argument == "text" && self.is_of_word(&topic) && !gives_layout =>
                {
                    self.read_property(&topic, marks, false);
                }
                ("equals", _) if topic.measure.is_total => self.doubt(),
                ("equals", _)
                    if !topic.measure.is_length && !is_strict && !topic.is_one_place() =>
                {
                    self.note_characters(mark, &topic)
                }
                ("spacing" | "to-end", _) => is_understood = true,
                ("absolute", _) => topic.measure.is_absolute = true,
                ("total", _) => {
                    if topic.measure.is_total && !topic.is_spent && mark.argument != "after" {
                        topic.totals.append(&mut topic.subjects);
                    }
                    // Korean has said by now what is summed.
                    let is_length = topic.measure.is_length && mark.argument == "after";
                    topic.measure = Measure { is_total: true, is_length, is_absolute: false };
                }
                ("topic" | "line" | "lines" | "first-line", _) => topic = Topic::default(),
                ("graph", _) => is_understood = true,
                ("asked", _) => {
                    self.claim_asked(mark);
                    is_understood = true;
                }
                // "For each j, there is an i such that …" asks for more than one.
                ("exists", _) if marks[..self.place.1].iter().any(|it| it.meaning == "all") => {
                    return self.doubt();
                }
                ("exists", _) if let Some(chain) = marks.get(at).and_then(Mark::chain) => {
                    return self.read_existence(chain);
                }
                ("cue", _) => self.doubt(),
                ("words" | "derived", _) if is_strict => self.doubt(),
                (meaning, _) if PROPERTIES.contains(&meaning) => {
                    topic.subjects.splice(..0, std::mem::take(&mut topic.totals));
                    self.read_property(&topic, marks, gives_layout);
                    topic.is_spent = true;
                    is_understood = true;
                }
                _ => {}
            }
        }
        if !is_understood
            && !sentence.has("example")
            && (sentence.has("words")
                || sentence.has("derived")
                || sentence.has("formula") && is_strict && !sentence.has("noun"))
        {
            self.doubt();
        }
    }
}

/// The comparisons that follow, each after an "or".
fn alternatives(marks: &[Mark]) -> Vec<&Chain> {
    let pairs =
        marks.chunks_exact(2).map_while(|pair| pair[1].chain().filter(|_| pair[0].meaning == "or"));
    pairs.collect()
}
