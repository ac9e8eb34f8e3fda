//! Lets a field with no bounds borrow those of its like, as statements give them only once.

use super::{Claim, Reader};
use crate::formula::Expr;

impl Reader<'_> {
    pub(super) fn copy_from_twins(&mut self) {
        let all = 0..self.layout.fields.len();
        for id in all.clone() {
            let twins =
                all.clone().filter(|&it| self.are_twins(id, it) && self.has_bound(it, true));
            let twin = twins.min_by_key(|twin| twin.abs_diff(id));
            let Some(twin) = twin.filter(|_| !self.has_bound(id, true)) else { continue };
            let is_outside = |bound: &Expr| {
                bound.fields().all(|it| it != id && it != twin && self.layout.is_visible(it, id))
            };
            let (own, other) = (Expr::Field(id), Expr::Field(twin));
            let copies = self.facts.all.iter().filter_map(|fact| match fact.claim.clone() {
                Claim::Compare(low, sign, high) if high == other && is_outside(&low) => {
                    Some(Claim::Compare(low, sign, own.clone()))
                }
                Claim::Compare(low, sign, high) if low == other && is_outside(&high) => {
                    Some(Claim::Compare(own.clone(), sign, high))
                }
                Claim::Choices(field, choices) if field == twin => {
                    Some(Claim::Choices(id, choices))
                }
                Claim::Distinct(fields) if fields == [twin] => Some(Claim::Distinct(vec![id])),
                _ => None,
            });
            let copies: Vec<_> = copies.collect();
            self.place = self.layout.fields[id].place;
            self.guess(|it| copies.into_iter().for_each(|claim| it.claim(claim)));
        }
    }

    /// Numbers that have one name, as `m_1` and `m_i` do, or lines of one form in one sentence.
    fn are_twins(&self, one: usize, other: usize) -> bool {
        let [a, b] = [one, other].map(|id| &self.layout.fields[id]);
        let is_alone = |id| self.layout.line_of(id) == [id] && !self.layout.is_size(id);
        let is_alike = a.place.0 == b.place.0
            && a.shape == b.shape
            && self.layout.rows_of(one) == self.layout.rows_of(other)
            && is_alone(one)
            && is_alone(other)
            && a.place != b.place;
        let is_namesake = !a.name.base.is_empty()
            && a.name.base == b.name.base
            && (a.name == b.name
                || b.is_indexed && b.name.indices.is_empty() && !a.name.indices.is_empty());
        !a.is_text && !b.is_text && one != other && (is_alike || is_namesake)
    }
}
