//! The facts that no bound has taken, as `require` lines.

use std::collections::BTreeSet;

use regex::Captures;

use super::{Writer, is_keyword};
use crate::function::facts::Fact;
use crate::function::formula;
use crate::function::names::{Index, Path, Quantity};
use crate::phrases::pattern;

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
                Fact::Rule(rule) if is_at_end => {
                    rules.extend(self.renamed(rule).inspect(|_| self.ledger.mark(at)));
                    continue;
                }
                _ => continue,
            };
            let is_of_row =
                |it: &Quantity| matches!(it, Quantity::Value(path) if !path.indices.is_empty());
            if !is_at_end && !left.quantities().chain(right.quantities()).any(is_of_row) {
                continue;
            }
            // `a[i] <= b[i]` is about each index, if the two are equally long.
            let is_whole = |it: &&Quantity| !self.ledger.scope.contains_key(it) && is_of_row(it);
            let lists = left.quantities().chain(right.quantities()).filter(is_whole);
            let lengths: BTreeSet<_> = lists
                .filter_map(Quantity::path)
                .filter(|it| it.indices[0] == Index::Each)
                .map(|it| self.ledger.scope.get(&Quantity::Length(Path::of(it.parameter))))
                .collect();
            if lengths.len() > 1 && left.lone().zip(right.lone()).is_some() {
                continue;
            }
            match left.written(&name).zip(right.written(&name)) {
                Some((left, right)) if sign == "==" && left == right => {}
                Some((left, right)) => rules.push(format!("require {left} {sign} {right}")),
                None => continue,
            }
            self.ledger.mark(at);
        }
        rules
    }

    /// A rule with the names that the spec has given. `None` if it speaks of what is no field.
    fn renamed(&self, rule: &str) -> Option<String> {
        let mut is_whole = true;
        let words = pattern!(r#""[^"]*"|([A-Za-z_]\w*)(\[[0-9]\])?(\.length)?"#);
        let renamed = words.replace_all(rule, |found: &Captures| {
            let Some(word) = found.get(1).map(|word| word.as_str()) else { return found[0].into() };
            let known = formula::quantity(&found[0], self.names)
                .filter(|it| found.get(3).is_some() || !matches!(it, Quantity::Length(_)));
            let field = || {
                Some(format!(
                    "{}{}",
                    self.fields[self.names.parameter(word)?].as_ref()?,
                    &found[0][word.len()..]
                ))
            };
            let name = known.and_then(|it| self.ledger.scope.get(&it).cloned()).or_else(field);
            is_whole &= name.is_some() || ["i", "j"].contains(&word) || is_keyword(word);
            name.unwrap_or_else(|| found[0].into())
        });
        is_whole.then(|| format!("require {renamed}"))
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
        for (index, letter) in path.indices.iter().zip(["[i]", "[j]"]) {
            element += &match index {
                Index::At(at) => format!("[{}]", at + 1),
                Index::Last => {
                    format!("[{}]", self.ledger.scope.get(&Quantity::Length(list.clone()))?)
                }
                Index::Each => letter.into(),
            };
            list = list.then(Index::Each);
        }
        matches!(quantity, Quantity::Value(_)).then_some(element)
    }
}
