//! Follows the names that a sentence is about, and gives each phrase to them.

use super::properties::{Measure, Property};
use super::{Claim, Reader};
use crate::formula::{Atom, Expr, Function, Name};
use crate::promises::said;
use crate::sentence::Mark;

/// What a sentence is about at some point.
#[derive(Default)]
pub(super) struct Topic {
    pub(super) subjects: Vec<Expr>,
    pub(super) measure: Measure,
    /// Whether it is about a name that the input does not have.
    pub(super) is_foreign: bool,
    /// Whether a phrase has been given to it.
    pub(super) is_spent: bool,
    /// The totals that still wait for a bound, as in "the sum of n and the sum of m".
    pub(super) totals: Vec<Expr>,
}

impl Topic {
    pub(super) fn is_one_place(&self) -> bool {
        matches!(&self.subjects[..], [Expr::Element(_, place)] if !place.is_empty())
    }
}

impl Reader<'_> {
    /// As in "S consists of 12 letters".
    pub(super) fn is_of_word(&self, topic: &Topic) -> bool {
        let is_word = |it: &Expr| it.whole_field().is_some_and(|id| self.layout.fields[id].is_text);
        !topic.is_spent && !topic.subjects.is_empty() && topic.subjects.iter().all(is_word)
    }

    /// "N의 길이" may be N itself, or the number of its digits.
    pub(super) fn is_length_of_number(&self, topic: &Topic, marks: &[Mark]) -> bool {
        let is_number =
            |it: &Expr| matches!(it, Expr::Field(id) if !self.layout.fields[*id].is_list());
        marks[..self.place.1].last().is_some_and(|it| it.meaning == "mention")
            && marks[self.place.1].argument == "after"
            && topic.subjects.iter().any(is_number)
    }

    /// A name becomes the topic, and a quoted character joins an alphabet. Returns whether it told anything.
    pub(super) fn read_value(
        &mut self,
        topic: &mut Topic,
        marks: &[Mark],
        is_strict: bool,
    ) -> bool {
        let (before, mark) = (&marks[..self.place.1], &marks[self.place.1]);
        let Some(value) = mark.values().next() else { return false };
        match value {
            Expr::Text(_) => {
                self.note_characters(mark, topic);
                return !is_strict && self.layout.fields.iter().any(|field| field.is_text);
            }
            Expr::Call(Function::Tuple, parts) if matches!(parts[0], Expr::Text(_)) => {
                self.note_characters(mark, topic);
                return true;
            }
            Expr::Call(Function::Range, _) => {
                self.read_property(topic, marks, false);
                return true;
            }
            _ if value.is_constant() => return false,
            _ => {}
        }
        let subjects = self.meanings(value, None);
        if subjects.is_empty() {
            let is_variable =
                value.name().is_some_and(|name| name.base.len() == 1 && !name.is_index());
            let is_first =
                topic.subjects.is_empty() && !topic.measure.is_length && mark.meaning == "formula";
            topic.is_foreign |= is_variable && is_first && is_strict;
            return false;
        }
        let previous = before
            .iter()
            .rev()
            .find(|mark| !matches!(mark.meaning, "filler" | "noun" | "text" | "all"));
        let joins = matches!(before, [.., name, and] if and.meaning == "and" && name.values().any(|it| !it.is_constant()) && name.meaning == "formula");
        if joins {
            topic.subjects.extend(subjects);
        } else {
            let is_measured = previous.is_some_and(|it| {
                matches!(it.meaning, "length" | "total" | "absolute") && it.argument != "after"
            });
            *topic = Topic {
                subjects,
                measure: if is_measured { topic.measure } else { Measure::default() },
                totals: std::mem::take(&mut topic.totals),
                ..Topic::default()
            };
        }
        false
    }

    pub(super) fn note_characters(&mut self, mark: &Mark, topic: &Topic) {
        let is_character =
            |value: &&Expr| matches!(value, Expr::Text(text) if text.chars().count() == 1);
        let values: Vec<_> =
            mark.values().flat_map(Expr::nodes).filter(is_character).cloned().collect();
        if !values.is_empty() {
            let property = Property {
                meaning: "characters",
                argument: "",
                values,
                measure: topic.measure,
                is_ahead: false,
            };
            self.give(property, &topic.subjects);
        }
    }

    pub(super) fn read_property(&mut self, topic: &Topic, marks: &[Mark], gives_layout: bool) {
        let mark = &marks[self.place.1];
        let ahead = self.subjects_ahead(after_ending(mark, &marks[self.place.1 + 1..]));
        let is_adjective =
            !matches!(mark.meaning, "capitals" | "choices" | "count" | "formula" | "some");
        let is_ahead = is_adjective && !ahead.is_empty();
        if topic.is_foreign && !is_ahead {
            return self.doubt();
        }
        // In "k, the number of distinct colours", the adjective is not about k.
        let is_of_noun = marks.get(self.place.1 + 1).is_some_and(|next| next.meaning == "words");
        let is_single =
            !topic.subjects.iter().flat_map(Expr::fields).any(|field| self.is_list_like(field));
        if gives_layout
            && is_of_noun
            && is_single
            && !topic.subjects.is_empty()
            && matches!(
                mark.meaning,
                "distinct" | "multiple" | "order" | "number" | "differs" | "coprime"
            )
            && marks[..self.place.1].iter().any(|it| it.meaning == "gives")
        {
            return;
        }
        let mut property = Property {
            meaning: match mark.meaning {
                "formula" => "between",
                "amount" => "sized",
                meaning => meaning,
            },
            argument: mark.argument,
            values: mark.values().cloned().collect(),
            measure: if is_ahead && !topic.measure.is_length {
                Measure::default()
            } else {
                topic.measure
            },
            is_ahead,
        };
        property.measure.is_length |=
            property.is_bound() && matches!(mark.argument, "length" | "digits");
        let is_of_total = property.measure.is_total && !is_ahead && !gives_layout;
        if mark.argument == "sign"
            && is_of_total
            && marks.get(self.place.1 + 1).is_none_or(|it| it.meaning != "noun")
        {
            property.argument = "";
        }
        property.measure.is_absolute |= mark.argument == "absolute";
        // In "n lines follow, each with a word of …", the phrase is not about n.
        let is_of_row = |subject: &&Expr| {
            let is_earlier = |field: usize| {
                self.layout.fields[field].place.0 < self.place.0 && !self.is_in_last_line(field)
            };
            !gives_layout || topic.measure.is_total || !subject.fields().all(is_earlier)
        };
        // "No two are the same" is seldom about the last names before it.
        let is_new_topic = mark.argument == "loosely"
            && marks[..self.place.1]
                .iter()
                .rfind(|it| it.meaning != "filler")
                .is_some_and(|it| it.meaning != "formula");
        let subjects: Vec<_> = if is_ahead || is_new_topic {
            ahead
        } else {
            topic.subjects.iter().filter(is_of_row).cloned().collect()
        };
        // "An edge from u to v" does not put either between the two.
        let is_subject =
            |end: &Expr| self.meanings(end, None).iter().any(|it| subjects.contains(it));
        if mark.meaning == "between" && mark.values().all(is_subject) {
            return;
        }
        if let Some(fields) = self.side_by_side(&subjects) {
            let totals: Vec<_> = marks.iter().filter(|it| it.meaning == "total").collect();
            let is_one_sum = property.measure.is_total
                && !self.sentence().has("overall")
                && matches!(totals[..], [it] if it.says("sum") || it.argument == "after");
            // Of rows, it may be meant of each row or of each column.
            if (is_one_sum || mark.meaning == "order") && self.is_plural(fields[0]) {
                return self.doubt();
            }
            if is_one_sum && self.layout.fields[fields[0]].blocks.is_empty() {
                property.measure.is_total = false;
                let sum = subjects.into_iter().reduce(|sum, next| sum.join('+', next));
                return self.give(property, &Vec::from_iter(sum));
            }
        }
        // "This means that the edge has the numbers from l to r" bounds nothing.
        let is_bounded = |field| self.has_bound(field, true) && !self.layout.fields[field].is_text;
        let is_explained =
            !gives_layout && self.sentence().has("harmless") && !self.sentence().has("guarantee");
        if is_explained
            && property.meaning == "between"
            && !subjects.is_empty()
            && subjects.iter().flat_map(Expr::fields).all(is_bounded)
        {
            return;
        }
        // In "x (1 ≤ x ≤ 9), where at least two roads meet", the phrase is about the roads.
        let is_high = !property.is_low();
        if gives_layout
            && matches!((mark.meaning, mark.argument), ("at-least" | "at-most", ""))
            && !topic.measure.is_total
            && !subjects.is_empty()
            && subjects
                .iter()
                .all(|it| matches!(it, Expr::Field(id) if self.has_bound(*id, is_high)))
        {
            return self.doubt();
        }
        // "S_i has an x" is said of each row, and a count is over the whole grid.
        let is_row = |name: &Name| {
            name.indices.len() == 1
                && self.fields_named(name).iter().any(|&id| self.layout.is_grid(id))
        };
        let is_of_rows = marks.iter().flat_map(Mark::values).flat_map(Expr::names).any(is_row)
            || gives_layout && self.sentence().has("lines");
        if mark.meaning == "count" && said("in-a-row", self.sentence()).is_some() {
            self.note_characters(mark, topic);
            return self.doubt();
        }
        if mark.meaning == "count" && is_of_rows {
            self.doubt();
        }
        let is_denied =
            property.argument == "sign" && !gives_layout && self.may_be_negative(&subjects);
        if mark.argument == "loosely" || is_denied {
            self.doubt();
        }
        self.give(property, &subjects);
    }

    /// Their fields, if these are several single numbers of one line.
    fn side_by_side(&self, subjects: &[Expr]) -> Option<Vec<usize>> {
        let single = |subject: &Expr| match *subject {
            Expr::Field(id) if !self.layout.fields[id].is_list() => Some(id),
            _ => None,
        };
        let fields: Vec<_> = subjects.iter().map(single).collect::<Option<_>>()?;
        let line = self.layout.line_of(*fields.get(1)?);
        fields.iter().all(|id| line.contains(id)).then_some(fields)
    }

    /// Whether a formula lets one of these be below 0, or with none of them any value.
    fn may_be_negative(&self, subjects: &[Expr]) -> bool {
        self.facts.all.iter().any(|fact| {
            matches!(&fact.claim, Claim::Compare(Expr::Number(..0), '≤' | '<', value)
                if subjects.is_empty() || subjects.contains(value))
        })
    }

    /// Whether it is a value of the rows that were last described, which this sentence goes on with.
    fn is_in_last_line(&self, field: usize) -> bool {
        let fields = &self.layout.fields;
        let last = fields.iter().rfind(|it| it.place <= self.place);
        last.is_some_and(|last| last.part == fields[field].part) && !self.layout.is_size(field)
    }

    /// The names right after an adjective: "distinct positive integers a and b".
    fn subjects_ahead(&self, marks: &[Mark]) -> Vec<Expr> {
        let is_between = |mark: &&Mark| {
            matches!(
                mark.meaning,
                "noun"
                    | "amount"
                    | "text"
                    | "letters"
                    | "distinct"
                    | "multiple"
                    | "at-least"
                    | "at-most"
                    | "above"
                    | "below"
                    | "spacing"
            )
        };
        let start = marks.iter().take_while(is_between).count();
        let mut subjects = Vec::new();
        for (index, mark) in marks[start..].iter().enumerate() {
            match (mark.meaning, &mark.atoms[..]) {
                ("formula", [Atom::Value(value)]) if !value.is_constant() => {
                    subjects.extend(self.meanings(value, None))
                }
                ("and", _) if index > 0 => {}
                ("formula", [Atom::Chain(_)]) if index > 0 => {}
                _ => break,
            }
        }
        subjects
    }
}

/// The marks after a phrase, without the ending that makes an adjective of it: "9 이하의 자연수 A".
fn after_ending<'m>(phrase: &Mark, marks: &'m [Mark]) -> &'m [Mark] {
    let is_adjective = phrase.words.last().is_some_and(|it| it.ends_with(['의', '은', '는', '인']));
    match marks {
        [ending, noun, name, next, ..]
            if is_adjective
                && ending.meaning == "filler"
                && (noun.meaning == "noun" || noun.argument == "sign")
                && name.meaning == "formula"
                && !(next.says("은") || next.says("는")) =>
        {
            &marks[1..]
        }
        _ => marks,
    }
}
