//! Decides which fields a phrase is about, above all where it names none: "each is at most 100".

use super::properties::Property;
use super::{Claim, Fact, Reader};
use crate::formula::{Atom, Expr, Function};
use crate::layout::Shape;
use crate::phrases::pattern;
use crate::promises::said;
use crate::sentence::{Mark, Section};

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
                && self.looks_like_text(id, property))
    }

    fn looks_like_text(&self, field: usize, property: &Property) -> bool {
        let is_measured =
            self.sentences.iter().flat_map(|it| &it.marks).flat_map(|it| &it.atoms).any(|atom| {
                match atom {
                    Atom::Chain(chain) => {
                        chain
                            .groups
                            .iter()
                            .flatten()
                            .any(|it| it.name() == Some(&self.layout.fields[field].name))
                            && chain.signs.len() > 1
                    }
                    Atom::Value(_) => false,
                }
            });
        !is_measured && property.meaning != "characters"
    }

    /// Gives a phrase without a name to the latest line that it can be about.
    pub(super) fn give_to_likeliest(&mut self, property: &Property) {
        if let Some(values) = self.counted_values(property) {
            let values: Vec<_> = values.into_iter().map(|id| self.subject(id)).collect();
            let ahead = Property { is_ahead: true, values: Vec::new(), ..*property };
            return self.apply(&ahead, &values);
        }
        let is_for_all = self.sentence().has("all");
        let fields = &self.layout.fields;
        // The forms of a query may be in the story, which is read last.
        let is_before = |id: &usize| {
            let place = fields[*id].place;
            place <= self.place || self.sentences[place.0].section == Section::Story
        };
        let is_of_this = |id: &usize| {
            fields[*id].place.0 == self.place.0 && self.sentence().section == Section::Input
        };
        let all = || (0..fields.len()).filter(is_before);
        let mut fitting: Vec<_> = all().filter(|&id| self.may_have(id, property)).collect();
        let has_row = all().any(|id| is_of_this(&id));
        let latest = if has_row { all().next_back() } else { fitting.last().copied() };
        let is_wide = is_for_all && !has_row && (property.is_bound() || property.is_of_text());
        if !is_wide && self.sentence().section == Section::Input {
            // A sentence after several lists that have no bounds yet is likely about them all.
            let is_bare = |id: usize| match property.meaning {
                "letters" | "choices" if fields[id].is_text => {
                    let is_here = |fact: &&Fact| fact.sentence == self.place.0;
                    let here = self.facts.all.iter().rev().take_while(is_here).count();
                    !self.has_alphabet(id, self.facts.all.len() - here)
                }
                _ => {
                    (property.is_bound() || property.meaning == "multiple")
                        && !has_row
                        && (self.is_plural(id) || fields[id].is_text)
                        && !self.layout.is_size(id)
                        && !self.has_bound(id, !property.is_low())
                }
            };
            fitting.retain(|&id| {
                is_bare(id) && !has_row
                    || latest.is_some_and(|latest| fields[id].place == fields[latest].place)
            });
        }
        let is_slight =
            matches!(property.meaning, "text" | "characters") || property.argument == "sign";
        let is_tuple = property.meaning == "distinct"
            && fitting.len() == 2
            && fields[fitting[0]].part == fields[fitting[1]].part;
        let is_of_line = property.is_bound()
            && said("each-value", self.sentence()).is_some()
            && fitting.first().is_some_and(|&first| self.layout.line_of(first) == fitting);
        let is_plain = fitting.len() == 1
            || is_of_line
            || is_tuple
            || (!fitting.is_empty() && (is_wide || property.is_of_text()));
        // Pairs that differ may or may not be the same two things in the other order.
        let has_two_ends = is_tuple
            && self.facts.all.iter().any(|fact| {
                fact.claim == Claim::Compare(Expr::Field(fitting[0]), '≠', Expr::Field(fitting[1]))
            });
        if !is_slight && !is_plain || has_two_ends {
            self.doubt();
        }
        // Edges that are never the same are so in either direction.
        let edge = fitting.last().map(|&id| self.layout.line_of(id)[0]);
        let is_edge = |&id: &usize| self.is_edge(id) || has_two_ends && self.begins_edge(id);
        let is_of_graph = |&id: &usize| {
            let has = |rule| self.facts.all.iter().any(|it| it.claim == Claim::Graph(id, rule));
            property.meaning == "distinct" && has("connected") && !has("directed")
        };
        if let Some(edge) =
            edge.filter(|id| property.argument == "loosely" && is_edge(id) || is_of_graph(id))
        {
            // If a sample has an edge both ways, the second is what remains.
            self.claim(Claim::Graph(edge, "simple"));
            return self.claim(Claim::Distinct(vec![edge, edge + 1]));
        }
        let mut subjects: Vec<_> = fitting.into_iter().map(|id| self.subject(id)).collect();
        if property.meaning == "distinct" && subjects.len() > 1 {
            subjects = subjects
                .iter()
                .flat_map(Expr::fields)
                .last()
                .map(|id| self.identity(id))
                .into_iter()
                .collect();
        }
        self.apply(property, &subjects);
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

    /// What tells apart the rows that have this field. A third value is mostly a weight, unless it is z.
    /// A word is mostly a name, and does so alone, as a point or the ends of an edge do.
    fn identity(&self, field: usize) -> Expr {
        let mut line = self.layout.line_of(field);
        let fields = &self.layout.fields;
        let is_axis =
            |id: &usize| ["x", "y", "z"].contains(&&*fields[*id].name.base.to_lowercase());
        let point: Vec<_> = line.iter().copied().filter(is_axis).collect();
        let is_word = |id: &&usize| fields[**id].seen.tokens.iter().any(|it| it.len() > 1);
        if let Some(described) = self.described_again(&line) {
            line = described;
        } else if let Some(&word) = line.iter().filter(|&&id| fields[id].is_text).find(is_word) {
            line = vec![word];
        } else if point.len() > 1 {
            line = point;
        } else if self.is_edge(line[0]) {
            line.truncate(2);
        }
        if line.len() == 3 && !self.layout.fields[line[2]].name.base.eq_ignore_ascii_case("z") {
            line.pop();
        }
        Expr::Call(Function::Tuple, line.into_iter().map(Expr::Field).collect())
    }

    /// Korean describes a value before its name: "가격 C와 무게 W". These are the fields of the last word
    /// of this sentence that comes in just one such description.
    fn described_again(&self, line: &[usize]) -> Option<Vec<usize>> {
        let field = |id: usize| &self.layout.fields[id];
        let mut rest = self.sentences[field(line[0]).place.0].text.as_str();
        let mut descriptions: Vec<(Vec<usize>, &str)> = Vec::new();
        for &id in line {
            let base = Some(&field(id).name.base).filter(|base| !base.is_empty())?;
            let (before, after) = rest.split_once(base)?;
            match descriptions.last_mut() {
                Some(last) if !pattern!("[가-힣]{2}").is_match(before) => last.0.push(id),
                _ => descriptions.push((vec![id], before)),
            }
            rest = after;
        }
        let stems = pattern!("([가-힣]{2})[가-힣]*").captures_iter(&self.sentence().text);
        let owners = stems.filter_map(|stem| {
            let mut owners = descriptions.iter().filter(|(_, words)| words.contains(&stem[1]));
            owners.next().filter(|_| owners.next().is_none()).map(|owner| owner.0.clone())
        });
        let is_point = line.iter().any(|&id| field(id).name.base.eq_ignore_ascii_case("y"));
        let is_later = field(line[0]).place.0 != self.place.0;
        owners.last().filter(|_| is_later && descriptions.len() > 1 && !is_point)
    }

    /// Gives a story's bound to the one field that has none, if there is just one.
    pub(super) fn give_to_last_unbounded(&mut self, property: &Property) {
        let is_open = |id: &usize| !self.layout.fields[*id].is_text && !self.has_bound(*id, true);
        let open: Vec<_> = (0..self.layout.fields.len()).filter(is_open).collect();
        let is_plain =
            matches!(property.meaning, "at-most" | "between") && !property.measure.is_total;
        let is_large = property.values.last().is_some_and(|high| high.number() >= Some(100));
        if let ([field], true) = (&open[..], is_plain && is_large) {
            self.doubt();
            self.apply(property, &[Expr::Field(*field)]);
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

    fn may_have(&self, id: usize, property: &Property) -> bool {
        let field = &self.layout.fields[id];
        let has_texts = self.layout.fields.iter().any(|field| field.is_text);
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
            "distinct" | "order" | "permutation" | "some" => {
                self.is_plural(id) && !(field.shape == Shape::Single && self.layout.is_size(id))
            }
            "count" => field.is_text,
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
            _ => !field.is_text && !self.has_bound(id, !property.is_low()) && !self.is_vertex(id),
        }
    }
}
