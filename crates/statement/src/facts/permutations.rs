//! Reads "is a permutation of", be it said of a list, of a word or of a few single values.

use std::collections::BTreeSet;

use super::properties::{Property, run};
use super::{Claim, Reader};
use crate::formula::{Expr, Function};
use crate::layout::Shape;

impl Reader<'_> {
    pub(super) fn claim_permutation(&mut self, property: &Property, fields: &[usize]) {
        let symbols = symbols(property);
        let is_single = |id: &usize| {
            let field = &self.layout.fields[*id];
            !self.is_plural(*id)
                && (!field.is_text || field.seen.tokens.iter().all(|it| it.len() == 1))
        };
        let are_members = fields.len() > 1 && fields.iter().all(is_single);
        if are_members {
            self.claim_unequal(&fields.iter().map(|&id| self.subject(id)).collect::<Vec<_>>());
        }
        for &field in fields {
            match (self.layout.fields[field].is_text, self.length(field)) {
                (true, _) if symbols.is_empty() => self.doubt(),
                (true, _) if are_members => self.claim_choices(field, &symbols),
                (true, _) => self.claim_anagram(field, &symbols),
                (false, _) if are_members => {
                    self.claim_members(property, field, Expr::Number(fields.len() as i128))
                }
                (false, Some(length)) => {
                    self.claim_unrepeated(field);
                    self.claim_members(property, field, length);
                }
                (false, None) => self.doubt(),
            }
        }
    }

    /// A list with no bounds is taken for a permutation if it is one in every sample.
    pub(super) fn guess_permutations(&mut self) {
        for id in 0..self.layout.fields.len() {
            let field = &self.layout.fields[id];
            let is_open = !field.is_text && !self.has_bound(id, true);
            let Some(length) = self.length(id).filter(|_| is_open) else { continue };
            let is_whole = |is_by_line| {
                let groups = field.seen.groups(is_by_line);
                groups.iter().all(|it| is_permutation(it)) && groups.iter().any(|it| is_telling(it))
            };
            let (claim, most) = match self.layout.rows_of(id).filter(|_| field.is_list()) {
                _ if field.is_list() && is_whole(true) => (Claim::Order(id, "distinct"), length),
                None if is_whole(field.is_list()) => (Claim::Distinct(vec![id]), length),
                Some(rows) if is_whole(false) => {
                    (Claim::Distinct(vec![id]), rows.clone().join('*', length))
                }
                _ => continue,
            };
            self.place = field.place;
            self.guess(|it| {
                it.claim_between(Some(Expr::Number(1)), Expr::Field(id), Some(most));
                it.claim(claim);
            });
        }
    }

    fn length(&self, field: usize) -> Option<Expr> {
        match &self.layout.fields[field].shape {
            Shape::List(length) => Some(length.clone()),
            _ => self.layout.rows_of(field).cloned(),
        }
    }

    fn claim_anagram(&mut self, field: usize, symbols: &[Expr]) {
        self.claim_choices(field, symbols);
        self.claim(Claim::Compare(Expr::Field(field), '=', Expr::Number(symbols.len() as i128)));
        self.claim(Claim::Order(field, "distinct"));
    }

    fn claim_members(&mut self, property: &Property, field: usize, length: Expr) {
        let values = match &property.values[..] {
            [] => {
                let from_zero = self.layout.fields[field].seen.has_zero();
                let first = i128::from(!from_zero);
                vec![Expr::Number(first), length.plus(first - 1)]
            }
            [Expr::Call(Function::Tuple, all)] if let Some(ends) = run(all) => {
                ends.map(Expr::clone).into()
            }
            values => values.to_vec(),
        };
        let between = Property { meaning: "between", values, ..*property };
        self.claim_bound(&between, &Expr::Field(field));
    }
}

/// The characters that are permuted, unless one comes twice.
fn symbols(property: &Property) -> Vec<Expr> {
    let texts = property.values.iter().filter_map(|value| match value {
        Expr::Text(text) => Some(text.as_str()),
        _ => None,
    });
    let all: String = texts.collect();
    let different: BTreeSet<_> = all.chars().collect();
    let is_plain = different.len() == all.chars().count();
    different.into_iter().filter(|_| is_plain).map(|it| Expr::Text(it.into())).collect()
}

fn is_permutation(tokens: &[String]) -> bool {
    let values: BTreeSet<_> = tokens.iter().filter_map(|it| it.parse::<usize>().ok()).collect();
    values.into_iter().eq(1..=tokens.len())
}

/// Any short list may be a permutation, and `1 2 3 4` is the first example that comes to mind.
fn is_telling(tokens: &[String]) -> bool {
    tokens.len() > 3 && !tokens.is_sorted_by_key(|it| it.parse::<usize>().ok())
}
