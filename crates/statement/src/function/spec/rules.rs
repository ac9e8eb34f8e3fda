//! The facts that no bound has taken, as `require` lines.

use super::Writer;
use crate::function::facts::Fact;
use crate::function::names::{Index, Path, Quantity};

impl Writer<'_> {
    /// The comparisons that no bound has taken, and that can be said here.
    pub(super) fn comparisons(&self, is_at_end: bool) -> Vec<String> {
        let name = |quantity: &Quantity, is_total: bool| match self.ledger.scope.get(quantity) {
            Some(name) if !is_total => Some(name.clone()),
            _ => self.of_field(quantity, is_total).filter(|_| is_at_end),
        };
        let mut rules = Vec::new();
        for (at, fact) in self.ledger.unused() {
            let (left, sign, right) = match fact {
                Fact::Order { low, high, gap, .. } => {
                    (low, if *gap > 0 { "<" } else { "<=" }, high)
                }
                Fact::Equal(a, b) => (a, "==", b),
                Fact::Unequal(a, b) => (a, "!=", b),
                _ => continue,
            };
            let is_of_row =
                |it: &Quantity| matches!(it, Quantity::Value(path) if !path.indices.is_empty());
            if !is_at_end && !left.quantities().chain(right.quantities()).any(is_of_row) {
                continue;
            }
            let each = || Some((name(left.lone()?, true)?, right.written(&name)?));
            match left.written(&name).zip(right.written(&name)) {
                Some((left, right)) if sign == "==" && left == right => {}
                Some((left, right)) => rules.push(format!("require {left} {sign} {right}")),
                None => match each().filter(|_| sign == "!=") {
                    Some((list, value)) => {
                        rules.push(format!("require count({list}, {value}) == 0"))
                    }
                    None => continue,
                },
            }
            self.ledger.mark(at);
        }
        rules
    }

    /// `nums` within a total, or one of its elements.
    fn of_field(&self, quantity: &Quantity, is_total: bool) -> Option<String> {
        let path = quantity.path()?;
        let field = self.fields[path.parameter].as_ref()?;
        if is_total {
            let is_all =
                !path.indices.is_empty() && path.indices.iter().all(|it| *it == Index::Each);
            return is_all.then(|| {
                if let Quantity::Length(_) = quantity {
                    format!("len({field})")
                } else {
                    field.clone()
                }
            });
        }
        let mut list = Path::of(path.parameter);
        let mut element = field.clone();
        for index in &path.indices {
            element += &match index {
                Index::At(at) => format!("[{}]", at + 1),
                Index::Last => {
                    format!("[{}]", self.ledger.scope.get(&Quantity::Length(list.clone()))?)
                }
                Index::Each => return None,
            };
            list = list.then(Index::Each);
        }
        matches!(quantity, Quantity::Value(_)).then_some(element)
    }
}
