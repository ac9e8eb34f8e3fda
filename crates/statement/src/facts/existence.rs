//! Reads what at least one value or query must be.

use super::{Claim, Reader};
use crate::formula::{Chain, Expr, Function};
use crate::sentence::Mark;

impl Reader<'_> {
    /// A comparison that holds for at least one place.
    pub(super) fn read_existence(&mut self, chain: &Chain) {
        let ([left, right], &[sign]) = (&chain.groups.concat()[..], &chain.signs[..]) else {
            return self.doubt();
        };
        let is_plural = |it: &Expr| {
            it.whole_field().is_some_and(|id| self.is_plural(id) || self.layout.fields[id].is_text)
        };
        match (self.meanings(left, None).pop(), sign, right) {
            (None, '=', Expr::Number(kind)) if left.name().is_some() => self.claim_kind(*kind),
            (Some(values), _, _) if is_plural(&values) && right.is_constant() => {
                self.claim_some(values, sign, right.clone())
            }
            _ => self.doubt(),
        }
    }

    /// "At least one query is of type 2."
    pub(super) fn claim_asked(&mut self, mark: &Mark) {
        let kind = mark.values().next().and_then(|value| match value {
            Expr::Text(form) => form.split(' ').next()?.parse().ok(),
            _ => value.number().map(i128::abs),
        });
        let is_once = mark.values().skip(1).all(|times| times.number() == Some(1));
        let kind = kind.or(mark.argument.parse().ok()).filter(|_| is_once);
        match (kind, self.layout.kind_column()) {
            (None, _) => self.doubt(),
            (Some(kind), Some(column)) => {
                self.claim_some(Expr::Field(column), '=', Expr::Number(kind))
            }
            (Some(kind), None) => self.claim_kind(kind),
        }
    }

    fn claim_kind(&mut self, kind: i128) {
        match self.layout.query_with(kind) {
            Some(part) => self.claim(Claim::Asked(part, kind)),
            None => self.doubt(),
        }
    }

    /// "At least one number is even", or odd.
    pub(super) fn claim_some_are(&mut self, field: usize, adjective: &str) {
        if !self.is_plural(field) || self.layout.fields[field].is_text {
            return self.doubt();
        }
        let sign = if adjective == "even" { '=' } else { '≠' };
        self.claim_some(Expr::Field(field).join('%', Expr::Number(2)), sign, Expr::Number(0));
    }

    fn claim_some(&mut self, values: Expr, sign: char, other: Expr) {
        let counted = match sign {
            '=' if values.whole_field().is_some() => vec![values, other],
            _ => vec![values.join(sign, other)],
        };
        self.claim(Claim::Compare(Expr::Number(1), '≤', Expr::Call(Function::Count, counted)));
    }
}
