//! From JSON to the lines of a spec.

use std::fmt::Write;

use sharkfuzz_core::{Type, Value};
use sharkfuzz_messages::{Say, say};

use super::{Block, Call, Clue, Layout, Measure, Member, Size, read_arguments, tree};
use crate::{Expr, Var, Violation};

/// The lines that a case stands for.
#[derive(Default)]
pub(crate) struct Decoded {
    pub text: String,
    /// Where in the text each argument ends, and which it is.
    ends: Vec<(usize, usize)>,
    /// The single numbers so far.
    known: Vec<(Var, i64)>,
}

impl Call {
    pub(crate) fn decode(&self, case: &[u8]) -> Result<Decoded, Violation> {
        let text = str::from_utf8(case).unwrap_or_default();
        let values = read_arguments(text, &self.parameters).map_err(Violation::of_whole)?;
        let mut decoded = Decoded::default();
        decoded.block(&self.block, &values, true).map_err(|place| {
            let name = self.parameters[place].name();
            Violation::of_whole(say::CallOtherForm { name }.message())
        })?;
        Ok(decoded)
    }

    /// Names the argument in place of the line and the column, which are not those of the case.
    pub(crate) fn relocated(&self, decoded: &Decoded, violation: Violation) -> Violation {
        let lines = decoded.text.split_inclusive('\n').take(violation.line - 1);
        let at: usize = lines.map(str::len).sum();
        Violation::of_whole(match decoded.ends.iter().find(|&&(end, _)| at < end) {
            Some(&(_, place)) => {
                say::At { place: self.parameters[place].name(), what: violation.rule }.message()
            }
            None => violation.rule,
        })
    }
}

impl Decoded {
    /// The error is the place of a value that has another form.
    fn block(&mut self, block: &Block, values: &[Value<'_>], is_top: bool) -> Result<(), usize> {
        let outer = self.known.len();
        for member in &block.members {
            if let &Member::Value { place, var: Some(var), .. } = member {
                self.known.extend(values[place].integer().map(|number| (var, number)));
            }
        }
        for member in &block.members {
            let place = match member {
                Member::Value { place, layout, .. } => {
                    self.value(layout, &values[*place]).ok_or(*place)?;
                    *place
                }
                Member::Size(size) => {
                    let number = self.size(size, values);
                    self.known.push((size.var, number));
                    let _ = writeln!(self.text, "{number}");
                    size.clues[0].place
                }
            };
            self.ends.extend(is_top.then_some((self.text.len(), place)));
        }
        self.known.truncate(outer);
        Ok(())
    }

    fn value(&mut self, layout: &Layout, value: &Value<'_>) -> Option<()> {
        match (layout, value) {
            (Layout::Whole(kind), _) => self.line([value], kind, ""),
            (Layout::Letters(kind), Value::List(letters)) => {
                letters
                    .iter()
                    .all(|it| it.length().is_none_or(|length| length == 1))
                    .then_some(())?;
                self.line(letters, kind, "")
            }
            (Layout::Words(kind), Value::List(words)) => self.line(words, kind, " "),
            (Layout::Rows(row), Value::List(rows)) => {
                rows.iter().try_for_each(|value| self.value(row, value))
            }
            (Layout::Tree, Value::List(slots)) => {
                let is_node: Vec<_> = slots.iter().map(|slot| *slot != Value::Null).collect();
                let nodes = tree::in_order(&is_node)?;
                self.line(nodes.iter().map(|&(slot, _)| &slots[slot]), &Type::Integer, " ")?;
                let depths: Vec<_> = nodes.iter().map(|(_, depth)| depth.to_string()).collect();
                writeln!(self.text, "{}", depths.join(" ")).ok()
            }
            (Layout::Either(layouts), _) => {
                let (length, known) = (self.text.len(), self.known.len());
                let is_other = |word: &String| matches!(value.elements(), [Value::Text(own), ..] if word.split(' ').next() != own.split(' ').next());
                layouts.iter().filter(|(word, _)| !word.iter().any(is_other)).find_map(
                    |(_, layout)| {
                        self.text.truncate(length);
                        self.known.truncate(known);
                        self.value(layout, value)
                    },
                )
            }
            (Layout::Block(block), _) if block.places == 1 => {
                self.block(block, std::slice::from_ref(value), false).ok()
            }
            (Layout::Block(block), Value::List(values)) if values.len() == block.places => {
                self.block(block, values, false).ok()
            }
            _ => None,
        }
    }

    fn line<'v>(
        &mut self,
        values: impl IntoIterator<Item = &'v Value<'v>>,
        kind: &Type,
        gap: &str,
    ) -> Option<()> {
        for (index, value) in values.into_iter().enumerate() {
            self.text += if index > 0 { gap } else { "" };
            self.text += match value {
                _ if !kind.holds(value) => return None,
                Value::Truth(truth) if *kind == Type::Truth => ["0", "1"][usize::from(*truth)],
                Value::Truth(truth) => ["false", "true"][usize::from(*truth)],
                Value::Number(digits) => digits,
                Value::Text(text) if text.contains('\n') => return None,
                Value::Text(text) if gap == " " && text.contains(' ') => return None,
                Value::Text(text) => text,
                Value::Null | Value::List(_) => return None,
            };
        }
        self.text.push('\n');
        Some(())
    }

    fn size(&self, size: &Size, values: &[Value<'_>]) -> i64 {
        let by_clue = |Clue { place, measure, length }: &Clue| {
            let value = &values[*place];
            let found = match measure {
                Measure::Length => count(value)?,
                Measure::Width => count(value.elements().first()?)?,
                Measure::Vertices(first) => {
                    let ends = value.elements().iter().flat_map(|it| it.elements().iter().take(2));
                    let last = ends.filter_map(Value::integer).max()?;
                    last.checked_sub(*first)?.checked_add(1)?.max(size.least)
                }
            };
            self.solve(size.var, length, found)
        };
        size.clues.iter().find_map(by_clue).unwrap_or(size.least)
    }

    /// The least value of `var` at which `length`, which grows with it, comes to `found`.
    fn solve(&self, var: Var, length: &Expr, found: i64) -> Option<i64> {
        if *length == Expr::Var(var) {
            return Some(found);
        }
        let at = |guess: i64| {
            let mut length = length.clone();
            length.edit(&mut |part| {
                let mut known = [(var, guess)].into_iter().chain(self.known.iter().copied().rev());
                if let Some((_, number)) = known.find(|&(var, _)| *part == Expr::Var(var)) {
                    *part = number.into();
                }
            });
            length.vars().is_empty().then(|| length.constant()?.floor(0))?
        };
        let (mut low, mut high) = (0, found.saturating_mul(4).saturating_add(16));
        while low < high {
            let middle = low.midpoint(high);
            match at(middle) {
                Some(length) if length < found.into() => low = middle + 1,
                _ => high = middle,
            }
        }
        (at(low)? == found.into()).then_some(low)
    }
}

/// The `null`s of a tree are no nodes.
fn count(value: &Value<'_>) -> Option<i64> {
    let gaps = value.elements().iter().filter(|element| **element == Value::Null).count();
    i64::try_from(value.length()? - gaps).ok()
}
