//! Reads that values differ: those of a list, whole rows, points, or a few single values.

use super::properties::Property;
use super::{Claim, Reader};
use crate::formula::{Expr, Function, Name};
use crate::promises::{given, said};

impl Reader<'_> {
    pub(super) fn claim_distinct(&mut self, property: &Property, subjects: &[Expr]) {
        let is_list = |field: usize| self.layout.fields[field].is_list();
        let is_many = |field: usize| {
            is_list(field) || (!property.is_ahead && self.layout.fields[field].is_indexed)
        };
        if subjects.len() > 1 && !subjects.iter().flat_map(Expr::fields).any(is_many) {
            return self.claim_unequal(subjects);
        }
        match (said("pairs", self.sentence()), subjects) {
            (None, _) => {}
            (Some("neighbours"), [subject]) if let Some(field) = subject.whole_field() => {
                return self.claim_changing(field);
            }
            _ => return self.doubt(),
        }
        for subject in subjects {
            let fields: Vec<_> = subject.fields().collect();
            if fields.iter().all(|&field| self.is_plural(field)) {
                self.claim(Claim::Distinct(fields));
            } else if let Expr::Element(word, _) = subject {
                self.claim(Claim::Order(*word, "distinct"));
            } else {
                self.doubt();
            }
        }
        // Of several lists, it may also mean that no two share a value.
        if subjects.len() > 1 {
            self.doubt();
        }
        let mut lists: Vec<_> = subjects.iter().filter_map(Expr::whole_field).collect();
        lists.sort_unstable();
        lists.retain(|_| said("pooled", self.sentence()).is_some());
        for (at, &later) in lists.iter().enumerate() {
            self.guess(|it| {
                lists[..at].iter().for_each(|&earlier| it.claim(Claim::Apart(earlier, later)))
            });
        }
    }

    /// For a "distinct" that has no names. `things` are the `owners` by the words that describe them.
    pub(super) fn tell_apart(
        &mut self,
        property: &Property,
        owners: &[usize],
        things: &[Vec<usize>],
    ) {
        let lines: Vec<_> = owners.chunk_by(|a, b| self.layout.line_of(*a).contains(b)).collect();
        let is_loose = property.argument == "loosely";
        match (&lines[..], things) {
            ([], _) => {
                self.doubt();
                self.part_points(&Vec::from_iter(self.told().filter(|&id| !self.is_plural(id))));
            }
            // As in "the start and the goal differ".
            ([[one, other]], [first, second]) if first != second && !is_loose => {
                self.claim_unequal(&[self.subject(*one), self.subject(*other)]);
            }
            ([.., last], []) => self.tell_rows_apart(property, last, false),
            _ => lines.iter().for_each(|line| self.tell_rows_apart(property, line, true)),
        }
        if lines.len() > 1 {
            self.doubt();
        }
    }

    fn tell_rows_apart(&mut self, property: &Property, owners: &[usize], is_described: bool) {
        let line = self.layout.line_of(owners[0]);
        let first = line[0];
        let has = |claim: Claim| self.facts.all.iter().any(|fact| fact.claim == claim);
        // Pairs that differ may or may not be the same two things in the other order.
        let has_two_ends =
            matches!(*owners, [a, b] if has(Claim::Compare(Expr::Field(a), '≠', Expr::Field(b))));
        let is_edge = self.is_edge(first) || has_two_ends && self.begins_edge(first);
        let is_of_graph =
            has(Claim::Graph(first, "connected")) && !has(Claim::Graph(first, "directed"));
        let is_of_ends = owners[0] <= first + 1;
        if has_two_ends || owners.len() > 2 {
            self.doubt();
        }
        if property.argument == "loosely" && is_edge || is_of_graph && is_of_ends {
            // If a sample has an edge both ways, the second is what remains.
            self.claim(Claim::Graph(first, "simple"));
            return self.claim(Claim::Distinct(vec![first, first + 1]));
        }
        let points = self.points(&line);
        let key = match (self.axis_meant(&line), owners) {
            (Some(axis), _) => vec![axis],
            (_, [only]) if !points.concat().contains(only) => vec![*only],
            _ if is_described && owners.len() == 2 && line.len() > 2 && points.is_empty() => {
                owners.to_vec()
            }
            _ => self.identity(line.clone()),
        };
        let subject = match key[..] {
            [only] => self.subject(only),
            _ => Expr::Call(Function::Tuple, key.into_iter().map(Expr::Field).collect()),
        };
        self.claim_distinct(property, &[subject]);
        self.part_points(&line);
    }

    /// In "no two have the same x-coordinate", the field named x, or else the first.
    fn axis_meant(&self, line: &[usize]) -> Option<usize> {
        let axis = said("axis", self.sentence()).filter(|_| line.len() > 1)?;
        let is_axis = |id: &&usize| self.layout.fields[**id].name.base.eq_ignore_ascii_case(axis);
        line.iter().find(is_axis).or(line.get(usize::from(axis == "y"))).copied()
    }

    /// What tells apart the rows of this line. A third value is mostly a weight, unless it is z.
    /// A word is mostly a name, and does so alone, as a point or the ends of an edge do.
    fn identity(&self, mut line: Vec<usize>) -> Vec<usize> {
        let fields = &self.layout.fields;
        let is_axis =
            |id: &usize| ["x", "y", "z"].contains(&&*fields[*id].name.base.to_lowercase());
        let point: Vec<_> = line.iter().copied().filter(is_axis).collect();
        let is_word = |id: &&usize| fields[**id].seen.tokens.iter().any(|it| it.len() > 1);
        if let Some(&word) = line.iter().filter(|&&id| fields[id].is_text).find(is_word) {
            line = vec![word];
        } else if point.len() > 1 {
            line = point;
        } else if self.is_edge(line[0]) {
            line.truncate(2);
        }
        if line.len() == 3 && !fields[line[2]].name.base.eq_ignore_ascii_case("z") {
            line.pop();
        }
        line
    }

    /// The pairs such as `x_1 y_1` and `S_x S_y` among these fields.
    fn points(&self, fields: &[usize]) -> Vec<[usize; 2]> {
        let has_axis = |id: usize, axis: &str| {
            let Name { base, indices } = &self.layout.fields[id].name;
            base.eq_ignore_ascii_case(axis) || indices[..] == [Expr::Name(Name::plain(axis))]
        };
        fields
            .array_windows()
            .copied()
            .filter(|&[x, y]| has_axis(x, "x") && has_axis(y, "y"))
            .collect()
    }

    fn part_points(&mut self, fields: &[usize]) {
        let points = self.points(fields).into_iter().map(|point| point.map(Expr::Field));
        let points: Vec<_> = points.filter(|_| said("place", self.sentence()).is_some()).collect();
        for (index, one) in points.iter().enumerate() {
            for other in &points[..index] {
                self.guess(|it| it.claim_differing(other, one));
            }
        }
    }

    /// That two tuples differ somewhere.
    pub(super) fn claim_differing(&mut self, lefts: &[Expr], rights: &[Expr]) {
        let distance = |(left, right): (&Expr, &Expr)| {
            Expr::Call(Function::Abs, vec![left.clone().join('-', right.clone())])
        };
        let distances = lefts.iter().zip(rights).map(distance);
        let sum = distances.fold(Expr::Number(0), |sum, next| sum.join('+', next));
        self.claim(Claim::Compare(sum, '≠', Expr::Number(0)));
    }

    /// A story's "n towers of distinct heights" is taken to be about the input, if no such rule is known.
    pub(super) fn guess_distinct(&mut self) {
        let is_known = self.facts.all.iter().any(|fact| match fact.claim {
            Claim::Order(_, word) => word == "distinct",
            Claim::Graph(..) | Claim::Distinct(_) => true,
            _ => false,
        });
        let is_promise = |it| given(it).iter().any(|traces| traces.starts_with("distinct"));
        let Some(index) = self.sentences.iter().position(is_promise).filter(|_| !is_known) else {
            return;
        };
        self.place = (index, 0);
        let property = Property { meaning: "distinct", ..Property::default() };
        let fitting: Vec<_> = self.told().filter(|&id| self.may_have(id, &property)).collect();
        let things = self.described(&fitting, true);
        let is_one_line = fitting.iter().all(|id| self.layout.line_of(fitting[0]).contains(id));
        if (is_one_line || !things.is_empty()) && self.layout.fields.len() > 1 {
            self.guess(|it| _ = it.give_to_likeliest(&property));
            self.doubt();
        }
    }

    /// A list has no value twice on its line, and any other field none twice in its block.
    pub(super) fn claim_unrepeated(&mut self, field: usize) {
        let is_list = self.layout.fields[field].is_list();
        self.claim(if is_list {
            Claim::Order(field, "distinct")
        } else {
            Claim::Distinct(vec![field])
        });
    }

    /// In a grid, neighbours lie in two directions, and nothing says which are meant.
    pub(super) fn claim_changing(&mut self, field: usize) {
        let own = &self.layout.fields[field];
        let directions = [own.is_list(), own.is_text, self.layout.rows_of(field).is_some()];
        if directions.into_iter().filter(|&it| it).count() == 1 {
            self.claim(Claim::Changing(field));
        } else {
            self.doubt();
        }
    }

    pub(super) fn claim_unequal(&mut self, values: &[Expr]) {
        for (index, one) in values.iter().enumerate() {
            for other in &values[..index] {
                self.claim(Claim::Compare(other.clone(), '≠', one.clone()));
            }
        }
    }
}
