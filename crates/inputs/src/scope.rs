//! The values so far of an input that is being read, made or walked, and what expressions come to.

use std::borrow::Cow;
use std::cmp::Ordering;
use std::ops::Range;

use rustc_hash::FxHashSet;

use crate::spec::{Grain, Since, Tally};
use crate::{
    Bounds, Domain, Expr, FIRST_WORD, Field, Function, Graph, Number, Operator, Spec, TotalKind,
    Var,
};

/// What the names of a spec stand for at one point of an input.
pub struct Scope<'s> {
    pub(crate) spec: &'s Spec,
    /// As in [`Parsed`](crate::Parsed).
    pub(crate) values: Cow<'s, [i64]>,
    slots: Vec<Slot<'s>>,
    /// For each open [level](Since::Level), a number that no other run of a level has.
    levels: Vec<u64>,
    clock: u64,
    totals: Vec<Running>,
    /// The keys of `distinct(...)`, and the order in which they came.
    seen: FxHashSet<u64>,
    seen_in_order: Vec<u64>,
    /// While a total runs over a list: the list, the index in it, and the value there.
    term: Option<(Var, usize, Number)>,
}

#[derive(Clone, Copy, Default)]
struct Slot<'s> {
    /// `None` for the counter of a `repeat`.
    field: Option<&'s Field>,
    at: usize,
    number: Option<Number>,
}

#[derive(Clone, Copy)]
struct Running {
    run: u64,
    /// `None` once a term could not be worked out, and for the least or greatest of nothing.
    total: Option<Number>,
    last: Option<Number>,
}

/// A point that a [`Scope`] can go back to.
pub(crate) struct Checkpoint {
    pub(crate) values: usize,
    levels: usize,
    seen: usize,
    totals: Vec<Running>,
}

impl<'s> Scope<'s> {
    pub(crate) fn new(spec: &'s Spec, values: impl Into<Cow<'s, [i64]>>) -> Self {
        Self {
            spec,
            values: values.into(),
            slots: vec![Slot::default(); spec.names().len()],
            levels: vec![0],
            clock: 0,
            totals: spec.tallies().iter().map(|tally| Running::new(tally, 0)).collect(),
            seen: FxHashSet::default(),
            seen_in_order: Vec::new(),
            term: None,
        }
    }

    /// Where the latest value or list of this name starts in the [`Parsed`](crate::Parsed) input.
    pub fn position(&self, var: Var) -> Option<usize> {
        self.slots[var.0].field.map(|_| self.slots[var.0].at)
    }

    /// The value of an expression, rounded down.
    pub fn integer(&self, expr: &Expr) -> Option<i64> {
        self.eval(expr)?.floor(0)?.try_into().ok()
    }

    /// The values that are legal here, as rising ranges that do not overlap.
    pub fn ranges(&self, domain: &Domain) -> Option<Vec<(i64, i64)>> {
        let mut ranges = Vec::new();
        self.fill_ranges(domain, &mut ranges).map(|()| ranges)
    }

    /// [`ranges`](Self::ranges), into a buffer that can be used again.
    pub(crate) fn fill_ranges(&self, domain: &Domain, ranges: &mut Vec<(i64, i64)>) -> Option<()> {
        ranges.clear();
        let tokens = match domain {
            Domain::Tokens(tokens) => tokens,
            Domain::Chars(chars) => {
                ranges.extend(chars.iter().map(|&(low, high)| (low as i64, high as i64)));
                return Some(());
            }
        };
        let after_words = FIRST_WORD + tokens.words.len() as i64;
        if after_words > FIRST_WORD {
            ranges.push((FIRST_WORD, after_words - 1));
        }
        for bounds in &tokens.ranges {
            let (low, high) = self.ends(bounds, tokens.digits)?;
            ranges.extend(Some((low.max(after_words), high)).filter(|(low, high)| low <= high));
        }
        if ranges.len() > 1 {
            ranges.sort_unstable();
            ranges.dedup_by(|next, last| {
                let overlaps = next.0 <= last.1;
                last.1 = if overlaps { last.1.max(next.1) } else { last.1 };
                overlaps
            });
        }
        Some(())
    }

    /// The least and the greatest value within the bounds, which may cross.
    pub(crate) fn ends(&self, bounds: &Bounds, digits: u8) -> Option<(i64, i64)> {
        let low = self.eval(&bounds.low)?.ceil(digits)?.max(i64::MIN.into());
        let high = self.eval(&bounds.high)?.floor(digits)?.min(i64::MAX.into());
        Some(low.try_into().ok().zip(high.try_into().ok()).unwrap_or((1, 0)))
    }

    /// The least and the greatest length within the bounds, if there is any.
    pub(crate) fn lengths(&self, bounds: &Bounds) -> Option<(usize, usize)> {
        let (low, high) = self.ends(bounds, 0)?;
        Some((low.max(0) as usize, usize::try_from(high).ok()?)).filter(|(low, high)| low <= high)
    }

    /// The numbers of vertices and of edges.
    pub(crate) fn graph_size(&self, graph: &Graph) -> Option<(usize, usize)> {
        let count = |expr| usize::try_from(self.integer(expr)?).ok();
        let vertices = count(&graph.vertices)?;
        Some((vertices, graph.edges.as_ref().map_or(vertices.checked_sub(1), count)?))
    }

    pub(crate) fn holds(&self, rule: &Expr) -> bool {
        self.eval(rule).is_some_and(Number::is_true)
    }

    /// `None` if it overflows, divides by zero, or asks for an element that is not there.
    #[inline]
    pub(crate) fn eval(&self, expr: &Expr) -> Option<Number> {
        match expr {
            Expr::Number(number) => Some(*number),
            Expr::Var(var) if self.term.is_none() => self.slots[var.0].number,
            _ => self.eval_compound(expr),
        }
    }

    fn eval_compound(&self, expr: &Expr) -> Option<Number> {
        match expr {
            Expr::Number(number) => Some(*number),
            Expr::Text(text) => Some(text_key(text.chars().map(|char| char as i64))),
            Expr::Var(var) => self.in_term(*var),
            Expr::Element(var, indices) => {
                let (field, at) = self.element(*var, indices)?;
                Some(match indices.len() < field.lengths.len() {
                    true => text_key(self.values[list_at(&self.values, at)].iter().copied()),
                    false => number_of(field, self.values[at]),
                })
            }
            Expr::Length(var) => Some(Number::integer(self.values[self.position(*var)?].into())),
            Expr::Negative(inner) => self.eval(inner)?.negative(),
            Expr::Not(inner) => Some(Number::truth(!self.eval(inner)?.is_true())),
            Expr::Binary(operator, left, right) => match (operator, self.eval(left)?) {
                (Operator::Or, left) if left.is_true() => Some(Number::truth(true)),
                (Operator::And, left) if !left.is_true() => Some(left),
                (_, left) => apply(*operator, left, self.eval(right)?),
            },
            Expr::Call(function, parts) => {
                let mut parts = parts.iter().map(|part| self.eval(part));
                let first = parts.next()??;
                match function {
                    Function::Abs => Some(Number { units: first.units.checked_abs()?, ..first }),
                    Function::Gcd => parts.try_fold(first, |a, b| a.gcd(b?)),
                    Function::Min => parts.try_fold(first, |a, b| extreme(Ordering::Less, a, b?)),
                    Function::Max => {
                        parts.try_fold(first, |a, b| extreme(Ordering::Greater, a, b?))
                    }
                }
            }
            Expr::Total(total) => self.total(total.tally),
        }
    }

    /// Other lists than the one that a total runs over are taken at the same index.
    fn in_term(&self, var: Var) -> Option<Number> {
        let slot = self.slots[var.0];
        match (self.term, slot.field) {
            (Some((list, _, number)), _) if list == var => Some(number),
            (Some((_, index, _)), Some(field)) if field.lengths.len() == 1 => {
                Some(number_of(field, *self.values[list_at(&self.values, slot.at)].get(index)?))
            }
            _ => slot.number,
        }
    }

    /// The field of `a[i]` or `g[r][c]`, and where that element is.
    pub(crate) fn element(&self, var: Var, indices: &[Expr]) -> Option<(&'s Field, usize)> {
        let (field, mut at) = (self.slots[var.0].field?, self.slots[var.0].at);
        for (depth, index) in indices.iter().enumerate() {
            let index =
                self.integer(index).filter(|index| (1..=self.values[at]).contains(index))?;
            let skipped = index as usize - 1;
            at = match field.lengths.get(depth..)? {
                [_] => at + 1 + skipped,
                [_, columns] if columns.exact().is_some() => {
                    at + 1 + skipped * (1 + self.values[at + 1] as usize)
                }
                [_, _] => rows(field, &self.values, at).nth(skipped)?.start - 1,
                _ => return None,
            };
        }
        Some((field, at))
    }

    /// The running total with this index in the spec's tallies.
    pub(crate) fn total(&self, index: usize) -> Option<Number> {
        let (tally, running) = (&self.spec.tallies()[index], self.totals[index]);
        match tally.since {
            Since::Level(level) if self.levels.get(level) != Some(&running.run) => {
                Running::new(tally, 0).total
            }
            _ => running.total,
        }
    }

    /// Notes that the values from `at` on are a whole field.
    pub(crate) fn set_field(&mut self, field: &'s Field, at: usize) {
        let number = match field.lengths.len() {
            0 => Some(number_of(field, self.values[at])),
            1 if field.is_text() => {
                Some(text_key(self.values[list_at(&self.values, at)].iter().copied()))
            }
            _ => None,
        };
        self.set(field.var, Slot { field: Some(field), at, number });
    }

    /// Lets expressions see a field that may still change, and so is in no total yet.
    pub(crate) fn point_at(&mut self, field: &'s Field, at: usize) {
        self.slots[field.var.0] = Slot { field: Some(field), at, number: None };
    }

    fn set(&mut self, var: Var, slot: Slot<'s>) {
        self.slots[var.0] = slot;
        for (index, tally) in self.spec.tallies().iter().enumerate() {
            if tally.trigger == Some(var) {
                self.grow(index, tally);
            }
        }
    }

    /// Starts a `repeat`, or the edges of a graph.
    pub(crate) fn enter(&mut self) {
        self.clock += 1;
        self.levels.extend([self.clock; 2]);
    }

    /// Starts repetition number `index`, counted from 0.
    pub(crate) fn next(&mut self, counter: Option<Var>, index: usize) {
        self.clock += 1;
        self.levels.pop();
        self.levels.push(self.clock);
        if let Some(var) = counter {
            let number = Some(Number::integer(index as i128 + 1));
            self.set(var, Slot { number, ..Slot::default() });
        }
    }

    pub(crate) fn leave(&mut self) {
        self.levels.truncate(self.levels.len() - 2);
    }

    pub(crate) fn push(&mut self, value: i64) {
        self.values.to_mut().push(value);
    }

    pub(crate) fn checkpoint(&self) -> Checkpoint {
        let (values, levels) = (self.values.len(), self.levels.len());
        Checkpoint { values, levels, seen: self.seen_in_order.len(), totals: self.totals.clone() }
    }

    pub(crate) fn restore(&mut self, checkpoint: &Checkpoint) {
        self.values.to_mut().truncate(checkpoint.values);
        self.levels.truncate(checkpoint.levels);
        self.totals.copy_from_slice(&checkpoint.totals);
        for key in self.seen_in_order.drain(checkpoint.seen..) {
            self.seen.remove(&key);
        }
        let is_gone = |slot: &&mut Slot<'_>| slot.field.is_some() && slot.at >= checkpoint.values;
        self.slots.iter_mut().filter(is_gone).for_each(|slot| *slot = Slot::default());
    }

    fn grow(&mut self, index: usize, tally: &Tally) {
        self.clock += 1;
        let run = match tally.since {
            Since::Always => self.clock,
            Since::Level(level) if level < self.levels.len() => self.levels[level],
            Since::Level(_) => return,
        };
        if self.totals[index].run != run {
            self.totals[index] = Running::new(tally, run);
        }
        let (Grain::Values(list) | Grain::Words(list)) = tally.grain else {
            return self.add_term(index, tally);
        };
        let Slot { field: Some(field), at, .. } = self.slots[list.0] else { return };
        let mut terms = 0..;
        for row in rows(field, &self.values, at).collect::<Vec<_>>() {
            let by_words = tally.grain == Grain::Words(list);
            for at in if by_words { 0..1 } else { row.clone() } {
                let number = match by_words {
                    true => text_key(self.values[row.clone()].iter().copied()),
                    false => number_of(field, self.values[at]),
                };
                self.term = terms.next().map(|term| (list, term, number));
                self.add_term(index, tally);
            }
        }
        self.term = None;
    }

    fn add_term(&mut self, index: usize, tally: &Tally) {
        let term = self.term_of(tally);
        let Running { run, total, last } = self.totals[index];
        let total = term.and_then(|term| match (tally.kind, last) {
            (TotalKind::Sum | TotalKind::Count, _) => total?.plus(term),
            (TotalKind::Min | TotalKind::Max, None) => Some(term),
            (TotalKind::Min, _) => extreme(Ordering::Less, total?, term),
            (TotalKind::Max, _) => extreme(Ordering::Greater, total?, term),
            (TotalKind::Sorted, _) => {
                Some(Number::truth(total?.is_true() && last.unwrap_or(term).compare(term)?.is_le()))
            }
            (TotalKind::Distinct, _) => {
                let key = hash([index as i64, run as i64, term.units as i64].into_iter());
                let is_new = self.seen.insert(key);
                self.seen_in_order.extend(is_new.then_some(key));
                Some(Number::truth(total?.is_true() && is_new))
            }
        });
        self.totals[index] = Running { run, total, last: term.or(Some(Number::default())) };
    }

    fn term_of(&self, tally: &Tally) -> Option<Number> {
        let mut parts = tally.arguments.iter().map(|part| self.eval(part));
        if tally.kind == TotalKind::Distinct {
            let key = parts.try_fold(0, |key, part| {
                let Number { units, digits } = part?.trimmed();
                Some(hash(
                    [key as i64, units as i64, (units >> 64) as i64, digits.into()].into_iter(),
                ))
            });
            return Some(Number::integer(key?.into()));
        }
        let first = parts.next()??;
        match (tally.kind, parts.next()) {
            (TotalKind::Count, Some(wanted)) => apply(Operator::Equal, first, wanted?),
            (TotalKind::Count, None) => Some(Number::truth(first.is_true())),
            _ => Some(first),
        }
    }
}

impl Running {
    fn new(tally: &Tally, run: u64) -> Self {
        let total = match tally.kind {
            TotalKind::Sum | TotalKind::Count => Some(Number::integer(0)),
            TotalKind::Min | TotalKind::Max => None,
            TotalKind::Distinct | TotalKind::Sorted => Some(Number::truth(true)),
        };
        Self { run, total, last: None }
    }
}

/// Where the values of the list whose length is at `at` lie.
pub(crate) fn list_at(values: &[i64], at: usize) -> Range<usize> {
    at + 1..at + 1 + values[at] as usize
}

/// Where each row of the field at `at` lies. A list or a single value is one row.
pub(crate) fn rows<'v>(
    field: &Field,
    values: &'v [i64],
    at: usize,
) -> impl Iterator<Item = Range<usize>> + use<'v> {
    let is_single = field.lengths.is_empty();
    let (count, mut at) = if field.is_grid() { (values[at], at + 1) } else { (1, at) };
    (0..count).map(move |_| {
        let row = if is_single { at..at + 1 } else { list_at(values, at) };
        at = row.end;
        row
    })
}

/// What a value of a field is in an expression.
#[inline]
pub(crate) fn number_of(field: &Field, value: i64) -> Number {
    match (&field.domain, field.domain.word(value)) {
        (Domain::Chars(_), _) => text_key([value].into_iter()),
        (_, Some(word)) => text_key(word.chars().map(|char| char as i64)),
        (Domain::Tokens(tokens), None) => Number { units: value.into(), digits: tokens.digits },
    }
}

/// A number below all those of an input, which stands for a text. Characters keep their order.
fn text_key(chars: impl Iterator<Item = i64> + Clone) -> Number {
    let mut ahead = chars.clone();
    Number::integer(match (ahead.next(), ahead.next()) {
        (Some(only), None) => i128::from(only) - (1 << 65),
        _ => i128::from(hash(chars)) - (1 << 66),
    })
}

/// SplitMix64's finaliser, applied after each value.
pub(crate) fn hash(values: impl Iterator<Item = i64>) -> u64 {
    values.fold(0, |state: u64, value| {
        let state = (state ^ value as u64).wrapping_add(0x9e37_79b9_7f4a_7c15);
        let state = (state ^ (state >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        let state = (state ^ (state >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
        state ^ (state >> 31)
    })
}

fn extreme(side: Ordering, a: Number, b: Number) -> Option<Number> {
    Some(if b.compare(a)? == side { b } else { a })
}

fn apply(operator: Operator, left: Number, right: Number) -> Option<Number> {
    let compared = |holds: fn(Ordering) -> bool| left.compare(right).map(holds).map(Number::truth);
    match operator {
        // The left side has left it open.
        Operator::Or | Operator::And => Some(Number::truth(right.is_true())),
        Operator::Equal => compared(Ordering::is_eq),
        Operator::Unequal => compared(Ordering::is_ne),
        Operator::AtMost => compared(Ordering::is_le),
        Operator::AtLeast => compared(Ordering::is_ge),
        Operator::Less => compared(Ordering::is_lt),
        Operator::Greater => compared(Ordering::is_gt),
        Operator::Plus => left.plus(right),
        Operator::Minus => left.minus(right),
        Operator::Times => left.times(right),
        Operator::Divide => left.over(right),
        Operator::Remainder => left.remainder(right),
        Operator::Power => left.power(right),
    }
}
