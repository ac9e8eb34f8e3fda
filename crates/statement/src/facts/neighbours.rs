//! Reads the comparisons that are not about each place by itself: `r_i < l_{i+1}`, `a_i ≠ b_j`.

use super::{Claim, Reader};
use crate::formula::{Atom, Expr, Function, Name};
use crate::layout::Shape;
use crate::sentence::Mark;

impl Reader<'_> {
    /// `None` unless the names are of two places in a row, within lists or in one block.
    pub(super) fn of_neighbours(&self, left: &Expr, sign: char, right: &Expr) -> Option<Claim> {
        let steps: Vec<_> = left.names().chain(right.names()).filter_map(step).collect();
        let later = *steps.iter().max()?;
        (later - steps.iter().min()? == 1).then_some(())?;
        Some(Claim::Compare(self.placed(left, later)?, sign, self.placed(right, later)?))
    }

    /// The two fields of `a_i ≠ b_j`, which compares every value with every other.
    pub(super) fn at_any_places(&self, left: &Expr, right: &Expr) -> Option<[usize; 2]> {
        let side = |side: &Expr| {
            let name = side.name().filter(|name| step(name) == Some(0))?;
            let [id] = self.fields_named(name)[..] else { return None };
            self.is_plural(id).then(|| (id, name.indices.clone()))
        };
        let ((one, one_index), (other, other_index)) = (side(left)?, side(right)?);
        let is_within = |inner: usize, outer: usize| {
            let is_list = |id: usize| self.layout.fields[id].is_list();
            is_list(inner) && !is_list(outer) && self.layout.is_visible(outer, inner)
        };
        (one_index != other_index && !is_within(one, other) && !is_within(other, one))
            .then_some([one, other])
    }

    /// As in "`a_i > 0` for `1 ≤ i ≤ k`", where the list is longer and has its bounds already.
    pub(super) fn is_of_some_places(&self, marks: &[Mark]) -> bool {
        let chains = marks.iter().flat_map(|mark| &mark.atoms).filter_map(|atom| match atom {
            Atom::Chain(chain) => Some(chain),
            Atom::Value(_) => None,
        });
        let (ranges, others): (Vec<_>, Vec<_>) = chains.partition(|it| self.is_about_indices(it));
        let [range] = ranges[..] else { return false };
        let ends: Vec<_> = range.names().flat_map(|name| self.fields_named(name)).collect();
        let is_longer = |id: usize| match &self.layout.fields[id].shape {
            Shape::List(length) => !length.fields().any(|size| ends.contains(&size)),
            _ => false,
        };
        let names = others.iter().flat_map(|it| it.names()).filter(|it| it.indices.len() == 1);
        let mut fields = names.flat_map(|name| self.fields_named(name));
        !ends.is_empty() && fields.any(|id| is_longer(id) && self.has_bound(id, true))
    }

    fn placed(&self, expr: &Expr, later: i128) -> Option<Expr> {
        match expr {
            Expr::Name(name) if let Some(step) = step(name) => {
                let [id] = self.fields_named(&Name::general(&name.base))[..] else { return None };
                let field = &self.layout.fields[id];
                match (field.is_list(), self.layout.rows_of(id)) {
                    _ if field.is_text => None,
                    (true, None) => {
                        Some(Expr::Element(id, vec![Expr::Counter.plus(step + 1 - later)]))
                    }
                    (false, Some(_)) if step == later => Some(Expr::Field(id)),
                    (false, Some(_)) => Some(Expr::Call(Function::Prev, vec![Expr::Field(id)])),
                    _ => None,
                }
            }
            Expr::Binary(operator, left, right) if *operator != '/' => {
                Some(self.placed(left, later)?.join(*operator, self.placed(right, later)?))
            }
            Expr::Call(function, inner) => {
                let inner: Option<_> = inner.iter().map(|it| self.placed(it, later)).collect();
                Some(Expr::Call(*function, inner?))
            }
            Expr::Binary(..) => None,
            _ => self.meanings(expr, None).pop(),
        }
    }
}

/// The 1 of `a_{i+1}`.
fn step(name: &Name) -> Option<i128> {
    let [index] = &name.indices[..] else { return None };
    let (rest, step) = index.split_offset();
    rest?.name()?.is_index().then_some(step)
}
