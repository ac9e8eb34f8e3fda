//! Decides which fields a phrase is about, above all where it names none: "each is at most 100".

use super::properties::Property;
use super::{Claim, Fact, Reader, Waiting};
use crate::formula::Expr;
use crate::layout::Shape;
use crate::promises::said;
use crate::sentence::{Mark, Section, is_measured};

impl Reader<'_> {
    pub(super) fn give(&mut self, property: Property, subjects: &[Expr]) {
        let can_be_text = |subject: &&Expr| {
            subject.whole_field().is_some_and(|field| self.can_be_text(field, &property))
        };
        let subjects: Vec<_> = subjects
            .iter()
            .filter(|it| !property.is_of_text() || can_be_text(it))
            .cloned()
            .collect();
        if subjects.is_empty() {
            self.unowned.push((property, self.place));
        } else if property.argument == "sign" {
            self.signs.push((property, subjects, self.place));
        } else {
            self.apply(&property, &subjects);
        }
    }

    /// A field of digits is a text only if the statement calls it so, and it is no size or bounded number.
    fn can_be_text(&self, id: usize, property: &Property) -> bool {
        let field = &self.layout.fields[id];
        let is_said = property.meaning == "text"
            || field.seen.tokens.is_empty()
            || property.argument == "digits";
        let is_size = self.layout.is_size(id) || self.has_bound(id, true);
        let is_named = self.sentence().section != Section::Story;
        field.is_text
            || (is_said
                && is_named
                && !is_size
                && field.shape == Shape::Single
                && property.meaning != "characters"
                && !is_measured(self.sentences, &field.name))
    }

    /// Gives a phrase without a name to the fields that its words describe, or else to the latest
    /// line that it can be about. Returns whether it was by their words.
    pub(super) fn give_to_likeliest(&mut self, property: &Property) -> bool {
        if let Some(values) = self.counted_values(property) {
            let values: Vec<_> = values.into_iter().map(|id| self.subject(id)).collect();
            let ahead = Property { is_ahead: true, values: Vec::new(), ..*property };
            self.apply(&ahead, &values);
            return false;
        }
        let fitting: Vec<_> = self.told().filter(|&id| self.may_have(id, property)).collect();
        let is_distinct = property.meaning == "distinct";
        let things =
            if self.has_row() { Vec::new() } else { self.described(&fitting, is_distinct) };
        let mut owners = match things.is_empty() {
            true => self.latest(fitting, property),
            false => fitting.into_iter().filter(|id| things.concat().contains(id)).collect(),
        };
        // A list and its size are described in the same words.
        if !things.is_empty() && owners.iter().any(|&id| self.is_plural(id)) {
            owners.retain(|&id| self.is_plural(id) || !self.layout.is_size(id));
        }
        if is_distinct {
            self.tell_apart(property, &owners, &things);
            return false;
        }
        let is_slight =
            matches!(property.meaning, "text" | "characters") || property.argument == "sign";
        let is_of_line = property.is_bound()
            && said("each-value", self.sentence()).is_some()
            && owners.first().is_some_and(|&first| self.layout.line_of(first) == owners);
        let may_be_many = is_of_line || self.is_wide(property) || property.is_of_text();
        if !is_slight && (owners.is_empty() || owners.len() > 1 && !may_be_many) {
            self.doubt();
        }
        self.apply(property, &owners.into_iter().map(|id| self.subject(id)).collect::<Vec<_>>());
        !things.is_empty()
    }

    /// A bound that went to the fields which its words describe is a guess for those beside them
    /// that are left with none.
    pub(super) fn give_to_the_rest(&mut self, property: &Property, facts: usize) {
        let is_bare = |&id: &usize| match property.meaning {
            "letters" => !self.has_alphabet(id, facts),
            _ => {
                (property.is_bound() || property.meaning == "multiple")
                    && !self.is_bounded(id, facts)
            }
        };
        let fits = |&id: &usize| self.may_have(id, property) && !self.layout.is_size(id);
        let fitting = self.told().filter(fits).collect();
        let rest = self.latest(fitting, property).into_iter().filter(is_bare);
        for subject in rest.map(|id| self.subject(id)).collect::<Vec<_>>() {
            self.guess(|it| it.apply(property, &[subject]));
        }
    }

    /// From above, by the first so many facts.
    fn is_bounded(&self, id: usize, facts: usize) -> bool {
        self.facts.all[..facts].iter().any(|fact| self.is_bound(fact, id, true))
    }

    /// The fields that have come up so far. The forms of a query may be in the story, which is read last.
    pub(super) fn told(&self) -> impl DoubleEndedIterator<Item = usize> {
        (0..self.layout.fields.len()).filter(|&id| {
            let place = self.layout.fields[id].place;
            place <= self.place || self.sentences[place.0].section == Section::Story
        })
    }

    /// Whether the present sentence describes a line.
    fn has_row(&self) -> bool {
        self.sentence().section == Section::Input
            && self.told().any(|id| self.layout.fields[id].place.0 == self.place.0)
    }

    /// As "all numbers are at most 100" is.
    fn is_wide(&self, property: &Property) -> bool {
        self.sentence().has("all")
            && !self.has_row()
            && (property.is_bound() || property.is_of_text())
    }

    /// Those on the latest line. After several lists that have no bounds yet, it is all of those.
    fn latest(&self, mut fitting: Vec<usize>, property: &Property) -> Vec<usize> {
        if self.is_wide(property) || self.sentence().section != Section::Input {
            return fitting;
        }
        let (fields, has_row) = (&self.layout.fields, self.has_row());
        let latest = if has_row { self.told().next_back() } else { fitting.last().copied() };
        let is_bare = |id: usize| match property.meaning {
            "letters" | "choices" if fields[id].is_text => {
                let is_here = |fact: &&Fact| fact.sentence == self.place.0;
                let here = self.facts.all.iter().rev().take_while(is_here).count();
                !self.has_alphabet(id, self.facts.all.len() - here)
            }
            _ => {
                (property.is_bound() || property.meaning == "multiple")
                    && (self.is_plural(id) || fields[id].is_text)
                    && !self.layout.is_size(id)
                    && !self.has_bound(id, !property.is_low())
            }
        };
        fitting.retain(|&id| {
            is_bare(id) && !has_row || latest.is_some_and(|it| fields[id].place == fields[it].place)
        });
        fitting
    }

    /// The first values of this row, if the phrase is the adjective of "two distinct integers".
    fn counted_values(&self, property: &Property) -> Option<Vec<usize>> {
        let (sentence, at) = self.place;
        let beside = self.sentence().marks[at.saturating_sub(1)..].iter().take(3);
        let amount =
            beside.filter(|mark| mark.meaning == "amount").flat_map(Mark::values).next()?;
        let fields = &self.layout.fields;
        let last = fields.iter().rposition(|it| it.place.0 == sentence && it.place.1 <= at)?;
        let line = self.layout.line_of(last);
        let values = line.get(..amount.number()?.try_into().ok()?)?;
        let is_adjective = property.meaning == "distinct" && property.argument.is_empty();
        (is_adjective && values.len() > 1 && values.iter().all(|&id| !fields[id].is_list()))
            .then(|| values.to_vec())
    }

    /// Gives a story's bound to the one field that has none, if there is just one.
    pub(super) fn give_to_last_unbounded(&mut self, property: &Property, waiting: &[Waiting]) {
        let is_open = |id: &usize| !self.layout.fields[*id].is_text && !self.has_bound(*id, true);
        let open: Vec<_> = (0..self.layout.fields.len()).filter(is_open).collect();
        let is_plain =
            matches!(property.meaning, "at-most" | "between") && !property.measure.is_total;
        let is_large = property.values.last().is_some_and(|high| high.number() >= Some(100));
        if let ([field], true) = (&open[..], is_plain && is_large) {
            self.doubt();
            let before = (self.place.0, self.place.1.wrapping_sub(1));
            let low = waiting.iter().find(|(it, place)| it.is_low() && *place == before);
            for property in low.map(|low| &low.0).into_iter().chain([property]) {
                self.guess(|it| it.apply(property, &[Expr::Field(*field)]));
            }
        }
    }

    pub(super) fn subject(&self, field: usize) -> Expr {
        if self.layout.fields[field].is_text {
            Expr::Element(field, Vec::new())
        } else {
            Expr::Field(field)
        }
    }

    fn is_only_below_another(&self, id: usize) -> bool {
        let is_below = |fact: &Fact| matches!(&fact.claim, Claim::Compare(Expr::Field(low), '≤' | '<', Expr::Field(high)) if *low == id && *high > id);
        !self.has_bound(id, false)
            && !self.layout.is_size(id)
            && self.facts.all.iter().any(is_below)
    }

    /// As in "the total number of presents".
    fn is_of_count(&self) -> bool {
        self.sentence().marks.iter().any(|mark| mark.meaning == "total" && mark.argument == "count")
    }

    pub(super) fn may_have(&self, id: usize, property: &Property) -> bool {
        let field = &self.layout.fields[id];
        let has_texts = self.layout.fields.iter().any(|field| field.is_text);
        let is_of_vertices = !property.values.iter().all(Expr::is_constant);
        match property.meaning {
            "text" => {
                field.is_text
                    || (field.place.0 == self.place.0
                        && field.name.base.is_empty()
                        && self.layout.line_of(id).len() == 1
                        && self.can_be_text(id, property)
                        && !has_texts)
            }
            _ if property.is_of_text() => {
                field.is_text || (property.argument == "digits" && self.can_be_text(id, property))
            }
            "distinct" if field.is_text && said("pairs", self.sentence()).is_some() => true,
            "distinct" | "order" | "permutation" | "some" => {
                self.is_plural(id) && !(field.shape == Shape::Single && self.layout.is_size(id))
            }
            "count" | "capitals" => field.is_text,
            "form" => field.is_text || property.argument != "balanced",
            "choices" => field.is_text || !self.has_bound(id, true),
            "decimals" => field.seen.tokens.iter().any(|token| token.contains('.')),
            _ if property.measure.is_total && self.is_of_count() => {
                self.layout.is_size(id) && !field.blocks.is_empty()
            }
            _ if property.measure.is_total => {
                (self.is_plural(id) || !field.blocks.is_empty())
                    && field.is_text == property.measure.is_length
            }
            _ if property.measure.is_length && has_texts => field.is_text,
            "multiple" | "number" | "differs" => !field.is_text,
            // With `a < b`, "all are between -9 and 9" still tells how low a goes.
            "between" if self.is_only_below_another(id) => !field.is_text && !self.is_vertex(id),
            // Flags tell of vertices, and do not name them.
            _ if is_of_vertices && field.seen.is_binary() => false,
            _ => {
                !field.is_text
                    && !self.has_bound(id, !property.is_low())
                    && (is_of_vertices || !self.is_vertex(id))
            }
        }
    }
}
