//! The variables of a checktestdata script, and the terms and tests that read them.

use std::cell::OnceCell;
use std::collections::{BTreeMap, BTreeSet, HashMap};

use super::syntax::Term;
use super::value::Value;

/// Every method gives `None` if the script is at fault, as when it adds a number to a word.
#[derive(Default)]
pub(super) struct Variables<'a>(BTreeMap<&'a str, Array>);

/// A plain variable is an array with no indices.
#[derive(Default)]
struct Array {
    values: HashMap<Vec<i64>, Value>,
    /// The set of the values, once `INARRAY` has asked. It asks again for every new element.
    members: OnceCell<BTreeSet<Value>>,
}

impl<'a> Variables<'a> {
    pub(super) fn set(&mut self, variable: &'a Term, value: Value) -> Option<()> {
        let Term::Variable(name, indices) = variable else { return None };
        let indices = self.indices(indices)?;
        let array = self.0.entry(name).or_default();
        if let Some(members) = array.members.get_mut() {
            members.insert(value.clone());
        }
        if array.values.insert(indices, value).is_some() {
            array.members.take();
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
                self.array(term)?.values.get(&self.indices(indices)?).cloned()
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
                self.array(array).is_some_and(|Array { values, members }| {
                    members.get_or_init(|| values.values().cloned().collect()).contains(&value)
                })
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
        let none = HashMap::new();
        let values = |array| self.array(array).map_or(&none, |array| &array.values);
        let arrays: Vec<_> = arrays.iter().map(values).collect();
        let tuple = |index| arrays.iter().map(|array| array.get(index)).collect::<Vec<_>>();
        let is_alike = |array: &&HashMap<_, _>| {
            array.len() == arrays[0].len()
                && array.keys().all(|index| arrays[0].contains_key(index))
        };
        arrays.iter().all(is_alike)
            && arrays[0].keys().map(tuple).collect::<BTreeSet<_>>().len() == arrays[0].len()
    }

    fn array(&self, variable: &Term) -> Option<&Array> {
        if let Term::Variable(name, _) = variable { self.0.get(name.as_str()) } else { None }
    }

    fn indices(&self, terms: &[Term]) -> Option<Vec<i64>> {
        terms.iter().map(|term| self.value(term)?.integer()).collect()
    }
}
