//! An input in the words of its spec.

use std::sync::Arc;

use sharkfuzz_core::Extent;
use sharkfuzz_messages::{Message, Say, say};

use crate::{Bounds, Domain, Expr, Field, Item, List, Parsed, Repeat, Spec, Statement, Step, Var};

/// The most sizes or values that describe an input.
const MOST_SHOWN: usize = 4;

/// Something in an input that has a number.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Quantity {
    Value(Var),
    /// Of a list whose length has no name.
    Length(Var),
    /// Of a `repeat` whose count has no name.
    Repetitions,
}

#[derive(Default)]
struct Survey {
    /// In the order in which they first come, each with its least and its greatest.
    extents: Vec<(Quantity, i64, i64)>,
    /// The names that set a length.
    sizes: Vec<Var>,
    /// The names that are the upper bound of some value, as `n` in `a[m]:1..n`.
    bounds: Vec<Var>,
    /// How many repetitions are an `either` each, and the names that count those.
    queries: Option<(i64, Vec<Var>)>,
}

impl Spec {
    /// Such as `n = 3, 2 queries`.
    pub fn describe(&self, parsed: &Parsed) -> Option<Message> {
        let survey = self.survey(parsed);
        let has_sizes = survey.has_sizes();
        let counts_queries = |quantity| {
            survey
                .queries
                .iter()
                .any(|(_, counts)| counts.iter().any(|&var| quantity == Quantity::Value(var)))
        };
        let shown = survey.extents.iter().filter(|&&(quantity, low, high)| match has_sizes {
            true => {
                (survey.is_size(quantity) || survey.is_bound(quantity)) && !counts_queries(quantity)
            }
            false => low == high,
        });
        let part = |&(quantity, low, high): &(Quantity, i64, i64)| match (
            self.label(quantity),
            low == high,
        ) {
            (None, _) => say::SpecRepetitions { count: high }.message(),
            (Some(name), true) => say::SpecSize { name: &*name, value: low.to_string() }.message(),
            (Some(name), false) => {
                say::SpecSizeUpTo { name: &*name, value: high.to_string() }.message()
            }
        };
        let queries =
            survey.queries.as_ref().map(|&(count, _)| say::SpecQueries { count }.message());
        let parts: Vec<_> = shown.take(MOST_SHOWN).map(part).chain(queries).collect();
        (!parts.is_empty()).then(|| say::SpecSizes { parts }.message())
    }

    /// The range of each integer name, and of each length that has no name.
    pub fn measure(&self, parsed: &Parsed) -> Vec<Extent> {
        let extent = |(quantity, low, high): (Quantity, i64, i64)| {
            Some(Extent { name: self.label(quantity)?, range: low.into()..=high.into() })
        };
        self.survey(parsed).extents.into_iter().filter_map(extent).collect()
    }

    /// The name and the value of the greatest size, or of the one with a `wanted` name.
    pub(crate) fn greatest_size(
        &self,
        parsed: &Parsed,
        wanted: Option<&str>,
    ) -> Option<(Arc<str>, i64)> {
        let survey = self.survey(parsed);
        let has_sizes = survey.has_sizes();
        let sizes = survey.extents.iter().filter(|extent| !has_sizes || survey.is_size(extent.0));
        let named = sizes.filter_map(|&(quantity, _, high)| Some((self.label(quantity)?, high)));
        named
            .filter(|(name, _)| wanted.is_none_or(|wanted| **name == *wanted))
            .rev()
            .max_by_key(|size| size.1)
    }

    /// The names that set a length.
    pub(crate) fn sizes(&self) -> Vec<Var> {
        let mut survey = Survey::default();
        survey.find_sizes(self.body());
        survey.sizes
    }

    fn label(&self, quantity: Quantity) -> Option<Arc<str>> {
        match quantity {
            Quantity::Value(var) => Some(self.names()[var.0].clone()),
            Quantity::Length(var) => Some(format!("len({})", self.name(var)).into()),
            Quantity::Repetitions => None,
        }
    }

    fn survey(&self, parsed: &Parsed) -> Survey {
        let mut survey = Survey::default();
        survey.find_sizes(self.body());
        let mut places = vec![None; 2 * self.names().len() + 1];
        self.walk(parsed, |step, at, _| {
            let is_free =
                |length: Option<&Bounds>| length.is_some_and(|length| length.exact().is_none());
            let (quantity, key) = match step {
                Step::Value(field)
                    if is_integer(field, parsed.values[at]) && self.name(field.var) != "_" =>
                {
                    (Quantity::Value(field.var), 2 * field.var.0 + 1)
                }
                Step::Open(List::Rows(field)) if is_free(field.lengths.first()) => {
                    (Quantity::Length(field.var), 2 * field.var.0 + 2)
                }
                Step::Open(List::Values(field))
                    if !field.is_grid() && is_free(field.lengths.first()) =>
                {
                    (Quantity::Length(field.var), 2 * field.var.0 + 2)
                }
                Step::Open(List::Repeat(repeat))
                    if matches!(repeat.body[..], [Statement::Either(_)]) =>
                {
                    let (count, counts) = survey.queries.get_or_insert_default();
                    *count += parsed.values[at];
                    if let Some(&Expr::Var(var)) = repeat.times.exact() {
                        counts.extend(Some(var).filter(|var| !counts.contains(var)));
                    }
                    return;
                }
                Step::Open(List::Repeat(repeat)) if is_free(Some(&repeat.times)) => {
                    (Quantity::Repetitions, 0)
                }
                _ => return,
            };
            let value = parsed.values[at];
            let place = *places[key].get_or_insert_with(|| {
                survey.extents.push((quantity, value, value));
                survey.extents.len() - 1
            });
            let (_, low, high) = &mut survey.extents[place];
            (*low, *high) = (value.min(*low), value.max(*high));
        });
        survey
    }
}

fn is_integer(field: &Field, value: i64) -> bool {
    !field.is_text() && field.domain.digits() == 0 && field.domain.word(value).is_none()
}

impl Survey {
    fn has_sizes(&self) -> bool {
        self.extents.iter().any(|extent| self.is_size(extent.0))
    }

    fn is_size(&self, quantity: Quantity) -> bool {
        !matches!(quantity, Quantity::Value(var) if !self.sizes.contains(&var))
    }

    fn is_bound(&self, quantity: Quantity) -> bool {
        matches!(quantity, Quantity::Value(var) if self.bounds.contains(&var))
    }

    fn find_sizes(&mut self, block: &[Statement]) {
        for statement in block {
            match statement {
                Statement::Line(items) => self.find_in_line(items),
                Statement::Repeat(repeat) => self.find_in_repeat(repeat, Self::find_sizes),
                Statement::Either(blocks) => blocks.iter().for_each(|block| self.find_sizes(block)),
                Statement::Graph(graph) => {
                    self.sizes
                        .extend(graph.edges.iter().chain([&graph.vertices]).flat_map(Expr::vars));
                    self.find_in_line(&graph.items);
                }
                Statement::Require(..) => {}
            }
        }
    }

    fn find_in_line(&mut self, items: &[Item]) {
        for item in items {
            match item {
                Item::Field(field) => self.find_in_field(field),
                Item::Repeat(repeat) => self.find_in_repeat(repeat, Self::find_in_line),
                Item::Literal(_) | Item::Glue => {}
            }
        }
    }

    fn find_in_field(&mut self, field: &Field) {
        self.sizes.extend(field.lengths.iter().flat_map(|length| length.high.vars()));
        if let Domain::Tokens(tokens) = &field.domain {
            self.bounds.extend(tokens.ranges.iter().flat_map(|range| range.high.vars()));
        }
    }

    fn find_in_repeat<T>(&mut self, repeat: &Repeat<T>, inside: fn(&mut Self, &[T])) {
        self.sizes.extend(repeat.times.high.vars());
        inside(self, &repeat.body);
    }
}
