//! Reads a comparison of each place with the next, such as `r_i < l_{i+1}` or `x_{i+1} - x_i ≤ d`.

use super::{Claim, Reader};
use crate::formula::{Expr, Function, Name};

impl Reader<'_> {
    /// `None` unless the names are of two places in a row, within lists or in one block.
    pub(super) fn of_neighbours(&self, left: &Expr, sign: char, right: &Expr) -> Option<Claim> {
        let steps: Vec<_> = left.names().chain(right.names()).filter_map(step).collect();
        let later = *steps.iter().max()?;
        (later - steps.iter().min()? == 1).then_some(())?;
        Some(Claim::Compare(self.placed(left, later)?, sign, self.placed(right, later)?))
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
