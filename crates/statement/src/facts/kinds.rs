//! Reads what holds for only some kinds of query: "if t = 1, then 1 ≤ x ≤ n".

use std::ops::Range;

use super::{Claim, Reader};
use crate::formula::{Atom, Expr, Name};
use crate::sentence::{Mark, Sentence};

const MOST_KINDS: usize = 4;

/// The words of a sentence that pick kinds of query.
struct Condition<'a> {
    /// What the kind is called, unless it is picked as in "a query of type 1".
    name: Option<&'a Name>,
    /// None yet if it is picked by its place, as in "the first kind".
    kinds: Vec<i128>,
    is_denied: bool,
    marks: Range<usize>,
}

impl Reader<'_> {
    /// The sentence's only condition on the kind, with the kinds that meet it.
    pub(super) fn condition<'m>(&self, marks: &'m [Mark]) -> Option<(Range<usize>, Vec<i128>)> {
        let is_on_kind = |it: &Condition| {
            self.are_kinds(&it.kinds)
                && it.name.is_none_or(|name| !name.is_index() && self.fields_named(name).is_empty())
        };
        let by_place = |mut it: Condition<'m>| {
            if let Ok(place) = marks[it.marks.start].argument.parse::<usize>() {
                it.kinds.extend(self.layout.kinds().get(place - 1));
            }
            it
        };
        let mut found = conditions(marks).map(by_place).filter(is_on_kind);
        let condition = found.next().filter(|_| found.next().is_none())?;
        let mut kinds = self.layout.kinds();
        kinds.retain(|kind| condition.kinds.contains(kind) != condition.is_denied);
        Some((condition.marks, kinds))
    }

    fn are_kinds(&self, numbers: &[i128]) -> bool {
        let kinds = self.layout.kinds();
        !numbers.is_empty() && numbers.iter().all(|number| kinds.contains(number))
    }

    /// Whether these only list the kinds, as `1 ≤ t ≤ 3` does. The forms have said that already.
    pub(super) fn lists_kinds(&self, values: &[&Expr]) -> bool {
        let numbers: Vec<_> = values.iter().filter_map(|it| it.number()).collect();
        let is_kind = |it: &&Expr| it.name().is_some_and(|name| self.fields_named(name).is_empty());
        numbers.len() > 1
            && self.are_kinds(&numbers)
            && values.iter().all(|it| it.number().is_some() || is_kind(it))
    }

    /// Rows such as `t x y` get a form for each `t`, if that decides the bounds of the others.
    pub(super) fn split_by_kind(&mut self) {
        let Some(column) = self.layout.kind_column() else { return };
        let mut sentences = self.sentences.iter().filter(|it| it.is_about_input());
        let kinds = self.values_of(column);
        if (2..=MOST_KINDS).contains(&kinds.len())
            && sentences.any(|sentence| self.bounds_by_kind(sentence, column))
        {
            self.layout.split_by_kind(column, &kinds);
        }
    }

    fn bounds_by_kind(&self, sentence: &Sentence, column: usize) -> bool {
        let fields = &self.layout.fields;
        let is_other =
            |name: &Name| fields[column + 1..].iter().any(|it| it.name.base == name.base);
        let is_bound = |mark: &Mark| mark.chain().is_some_and(|it| it.names().any(is_other));
        let mut found = conditions(&sentence.marks)
            .filter(|it| it.name.is_none_or(|name| name.base == fields[column].name.base));
        found.next().is_some() && found.next().is_none() && sentence.marks.iter().any(is_bound)
    }

    fn values_of(&self, field: usize) -> Vec<i128> {
        let listed = self.facts.all.iter().find_map(|fact| match &fact.claim {
            Claim::Choices(id, all) if *id == field => all.iter().map(Expr::number).collect(),
            _ => None,
        });
        let range = self.fixed_range(field).into_iter().flat_map(|(low, high)| low..=high);
        listed.unwrap_or_else(|| range.take(MOST_KINDS + 1).collect())
    }
}

fn conditions(marks: &[Mark]) -> impl Iterator<Item = Condition<'_>> {
    (0..marks.len()).filter_map(|at| match marks[at].meaning {
        "of-kind" => {
            // The hyphen of "type-1" was read as a sign.
            let kinds = marks[at].values().filter_map(Expr::number).map(i128::abs).collect();
            Some(Condition { name: None, kinds, is_denied: false, marks: at..at + 1 })
        }
        _ => comparison(marks, at),
    })
}

/// `t = 1` or `t ≠ 1`, with an "if" before it or after it.
fn comparison(marks: &[Mark], at: usize) -> Option<Condition<'_>> {
    let chain = marks[at].chain().filter(|_| marks[at].meaning == "formula")?;
    let ([names, numbers], [sign @ ('=' | '≠')]) = (&chain.groups[..], &chain.signs[..]) else {
        return None;
    };
    let mut kinds: Vec<_> = numbers.iter().map(Expr::number).collect::<Option<_>>()?;
    let mut end = at + 1;
    while let [or, next, ..] = &marks[end..]
        && let ("or", [Atom::Value(Expr::Number(kind))]) = (or.meaning, &next.atoms[..])
    {
        kinds.push(*kind);
        end += 2;
    }
    let is_if = |mark: &Mark| matches!(mark.meaning, "if" | "implies" | "for-which");
    let marks = match marks[..at].last().is_some_and(is_if) {
        true => at - 1..end,
        false => marks.get(end).is_some_and(is_if).then_some(at..end + 1)?,
    };
    Some(Condition { name: Some(names[0].name()?), kinds, is_denied: *sign == '≠', marks })
}
