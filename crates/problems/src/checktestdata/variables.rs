//! The variables of a checktestdata script, and the terms and tests that read them.

use std::collections::{BTreeMap, BTreeSet, HashMap};

use super::syntax::Term;
use super::value::Value;

/// Every method gives `None` if the script is at fault, as when it adds a number to a word.
#[derive(Default)]
pub(super) struct Variables<'a>(HashMap<&'a str, Array>);

/// A plain variable is an array with no indices.
#[derive(Default)]
struct Array {
    values: BTreeMap<Vec<Value>, Value>,
    /// How often each value occurs. Scripts ask `INARRAY` for every element, so it must be quick.
    counts: BTreeMap<Value, usize>,
}

impl<'a> Variables<'a> {
    pub(super) fn set(&mut self, variable: &'a Term, value: Value) -> Option<()> {
        let Term::Variable(name, indices) = variable else { return None };
        let indices = self.values(indices)?;
        let array = self.0.entry(name).or_default();
        *array.counts.entry(value.clone()).or_default() += 1;
        if let Some(old) = array.values.insert(indices, value)
            && array.counts.get_mut(&old).map(|count| std::mem::replace(count, *count - 1))
                == Some(1)
        {
            array.counts.remove(&old);
        }
        Some(())
    }

    pub(super) fn unset(&mut self, variable: &Term) -> Option<()> {
        let Term::Variable(name, _) = variable else { return None };
        self.0.remove(name.as_str());
        Some(())
    }

    pub(super) fn value(&self, term: &Term) -> Option<Value> {
        match term {
            Term::Value(value) => Some(value.clone()),
            Term::Variable(_, indices) => {
                self.array(term)?.values.get(&self.values(indices)?).cloned()
            }
            Term::Call(word, arguments) => match (*word, &arguments[..]) {
                ("STRLEN", [text]) => Some(self.value(text)?.text()?.len().into()),
                ("-", [number]) => Value::from(0).apply("-", &self.value(number)?),
                (operator, [a, b]) => self.value(a)?.apply(operator, &self.value(b)?),
                _ => None,
            },
        }
    }

    /// `next` is the next byte of the input.
    pub(super) fn holds(&self, test: &Term, next: Option<u8>) -> Option<bool> {
        let Term::Call(word, arguments) = test else { return None };
        Some(match (*word, &arguments[..]) {
            ("ISEOF", _) => next.is_none(),
            ("MATCH", [text]) => self.value(text)?.text()?.into_iter().any(|it| Some(it) == next),
            ("INARRAY", [value, array]) => {
                let value = self.value(value)?;
                self.array(array).is_some_and(|array| array.counts.contains_key(&value))
            }
            ("UNIQUE", arrays) => self.are_unique(arrays),
            ("!", [test]) => !self.holds(test, next)?,
            ("&&", [a, b]) => self.holds(a, next)? && self.holds(b, next)?,
            ("||", [a, b]) => self.holds(a, next)? || self.holds(b, next)?,
            (operator, [a, b]) => {
                let order = self.value(a)?.compare(&self.value(b)?)?;
                match operator {
                    "<" => order.is_lt(),
                    ">" => order.is_gt(),
                    "<=" => order.is_le(),
                    ">=" => order.is_ge(),
                    "==" => order.is_eq(),
                    "!=" => order.is_ne(),
                    _ => return None,
                }
            }
            _ => return None,
        })
    }

    /// Whether the arrays have the same indices, and no two indices the same values in all of them.
    fn are_unique(&self, arrays: &[Term]) -> bool {
        let none = BTreeMap::new();
        let values = |array| self.array(array).map_or(&none, |array| &array.values);
        let arrays: Vec<_> = arrays.iter().map(values).collect();
        let tuple = |index| arrays.iter().map(|array| array.get(index)).collect::<Vec<_>>();
        arrays.iter().all(|array| array.keys().eq(arrays[0].keys()))
            && arrays[0].keys().map(tuple).collect::<BTreeSet<_>>().len() == arrays[0].len()
    }

    fn array(&self, variable: &Term) -> Option<&Array> {
        if let Term::Variable(name, _) = variable { self.0.get(name.as_str()) } else { None }
    }

    fn values(&self, terms: &[Term]) -> Option<Vec<Value>> {
        terms.iter().map(|term| self.value(term)).collect()
    }
}
