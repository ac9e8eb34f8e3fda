//! The formulas of a statement: its text as tokens, and those as expressions and comparisons.

mod numerals;
mod parse;
mod tokens;

use std::fmt;

pub(crate) use numerals::in_digits;
pub(crate) use parse::{Atom, Chain, Parser};
pub(crate) use tokens::{Token, plain, tokens};

/// A name as the statement has it: `N`, `x_1`, `A_{i,j}`.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Name {
    pub(crate) base: String,
    pub(crate) indices: Vec<Expr>,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Expr {
    Number(i128),
    /// As a spec writes it.
    Real(String),
    Text(String),
    Name(Name),
    Dots,
    /// With one of `+ - * / % ^`, or within a count or a rule one of `< ≤ > ≥ = ≠ ∧ ∨`.
    Binary(char, Box<Expr>, Box<Expr>),
    Call(Function, Vec<Expr>),
    /// A name once it is known to be a field: its value, or its length if it is a text.
    Field(usize),
    /// A field as it is read, or with indices one element of it.
    Element(usize, Vec<Expr>),
    /// The place in the innermost list or block, from 1.
    Counter,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Function {
    Min,
    Max,
    Gcd,
    Abs,
    Sum,
    Count,
    /// Its value in the row before.
    Prev,
    /// `(x, y)` or `{0, 1}`.
    Tuple,
    /// `[1, n]` or `1, 2, …, n`, with its two ends.
    Range,
    /// `a_1, …, a_n`, with its first and last name.
    Sequence,
}

impl Name {
    pub(crate) fn plain(base: &str) -> Self {
        Self { base: base.into(), indices: Vec::new() }
    }

    /// `a_i`, which is each value of a.
    pub(crate) fn general(base: &str) -> Self {
        Self { base: base.into(), indices: vec![Expr::Name(Self::plain("i"))] }
    }

    /// Whether this is `i` or the like, which counts places and is rarely a value of the input.
    pub(crate) fn is_index(&self) -> bool {
        self.indices.is_empty() && ["i", "j", "ij"].contains(&self.base.as_str())
    }
}

impl Expr {
    /// Works out what it can, so that `n-1+1` is `n`.
    pub(crate) fn join(self, operator: char, right: Self) -> Self {
        match (self, operator, right) {
            (Self::Number(left), _, Self::Number(right))
                if let Some(value) = calculate(left, operator, right) =>
            {
                Self::Number(value)
            }
            (Self::Number(10), '^', Self::Number(power @ -18..0)) => {
                Self::Real(format!("1e{power}"))
            }
            (Self::Real(real), '*', Self::Number(scale))
                if let Some(value) = scaled(&real, scale) =>
            {
                Self::Number(value)
            }
            (Self::Number(0), '-', Self::Real(real)) => Self::Real(format!("-{real}")),
            (left, '+', Self::Number(step)) | (Self::Number(step), '+', left) => left.plus(step),
            (left, '-', Self::Number(step)) => left.plus(step.saturating_neg()),
            (left, '-', right)
                if let ((Some(sum), more), (Some(term), less)) =
                    (left.split_offset(), right.split_offset())
                    && let Some(rest) = sum.without_first(term) =>
            {
                rest.plus(more - less)
            }
            (Self::Number(1), '*', other) | (other, '*' | '/', Self::Number(1)) => other,
            (left, _, right) => Self::Binary(operator, left.into(), right.into()),
        }
    }

    /// The rest of a sum that begins with this term.
    fn without_first(&self, term: &Self) -> Option<Self> {
        match self {
            Self::Binary('+', first, rest) if **first == *term => Some(*rest.clone()),
            Self::Binary('+', start, last) => {
                Some(start.without_first(term)?.join('+', *last.clone()))
            }
            _ => None,
        }
    }

    pub(crate) fn plus(self, step: i128) -> Self {
        let (rest, offset) = self.split_offset();
        match (rest, offset.saturating_add(step)) {
            (None, sum) => Self::Number(sum),
            (Some(rest), 0) => rest.clone(),
            (Some(rest), sum) => {
                let operator = if sum < 0 { '-' } else { '+' };
                let amount = Self::Number(sum.saturating_abs());
                Self::Binary(operator, rest.clone().into(), amount.into())
            }
        }
    }

    /// `n-1` is `n` and -1.
    pub(crate) fn split_offset(&self) -> (Option<&Self>, i128) {
        match self {
            Self::Number(number) => (None, *number),
            Self::Binary('+', rest, step) if let Self::Number(step) = **step => (Some(rest), step),
            Self::Binary('-', rest, step) if let Self::Number(step) = **step => (Some(rest), -step),
            _ => (Some(self), 0),
        }
    }

    pub(crate) fn number(&self) -> Option<i128> {
        if let Self::Number(number) = self { Some(*number) } else { None }
    }

    pub(crate) fn name(&self) -> Option<&Name> {
        if let Self::Name(name) = self { Some(name) } else { None }
    }

    /// The first and last name of `a_1, …, a_n`.
    pub(crate) fn sequence(&self) -> Option<(&Name, &Name)> {
        let Self::Call(Function::Sequence, ends) = self else { return None };
        ends[0].name().zip(ends[1].name())
    }

    /// Itself and all within it, but for the indices of names.
    pub(crate) fn nodes(&self) -> Vec<&Self> {
        let mut nodes = vec![self];
        match self {
            Self::Binary(_, left, right) => nodes.extend([left.nodes(), right.nodes()].concat()),
            Self::Call(_, inner) | Self::Element(_, inner) => {
                nodes.extend(inner.iter().flat_map(Self::nodes));
            }
            _ => {}
        }
        nodes
    }

    pub(crate) fn names(&self) -> impl Iterator<Item = &Name> {
        self.nodes().into_iter().filter_map(Self::name)
    }

    pub(crate) fn fields(&self) -> impl Iterator<Item = usize> {
        self.nodes().into_iter().filter_map(|node| match node {
            Self::Field(field) | Self::Element(field, _) => Some(*field),
            _ => None,
        })
    }

    /// The field, if this is all of one.
    pub(crate) fn whole_field(&self) -> Option<usize> {
        match self {
            Self::Field(field) => Some(*field),
            Self::Element(field, indices) if indices.is_empty() => Some(*field),
            _ => None,
        }
    }

    pub(crate) fn has_counter(&self) -> bool {
        self.nodes().contains(&&Self::Counter)
    }

    pub(crate) fn is_constant(&self) -> bool {
        self.names().next().is_none() && self.fields().next().is_none() && !self.has_counter()
    }

    /// Its value, given those of the fields and the counter.
    pub(crate) fn evaluate(&self, values: &[Option<i128>], counter: i128) -> Option<i128> {
        let value = |inner: &Self| inner.evaluate(values, counter);
        match self {
            Self::Number(number) => Some(*number),
            Self::Field(field) => values[*field],
            Self::Counter => Some(counter),
            Self::Binary('/', left, right) => value(left)?.checked_div_euclid(value(right)?),
            Self::Binary(operator, left, right) => {
                calculate(value(left)?, *operator, value(right)?)
            }
            _ => None,
        }
    }
}

/// The sign that a comparison, an "and" or an "or" has once it is denied.
pub(crate) fn opposite(sign: char) -> char {
    let pairs = [['<', '≥'], ['≤', '>'], ['=', '≠'], ['∧', '∨']];
    let pair = pairs.into_iter().find(|pair| pair.contains(&sign));
    pair.map_or(sign, |pair| pair[usize::from(pair[0] == sign)])
}

/// `2.5·10^5`, if it is an integer.
fn scaled(real: &str, scale: i128) -> Option<i128> {
    let (whole, decimals) = real.split_once('.')?;
    let product = calculate(format!("{whole}{decimals}").parse().ok()?, '*', scale)?;
    calculate(product, '/', calculate(10, '^', decimals.len() as i128)?)
}

/// `None` unless the result is an integer that fits.
fn calculate(left: i128, operator: char, right: i128) -> Option<i128> {
    let value = match operator {
        '+' => left.checked_add(right),
        '-' => left.checked_sub(right),
        '*' => left.checked_mul(right),
        '/' => left.checked_div(right).filter(|quotient| quotient * right == left),
        '^' => left.checked_pow(right.try_into().ok()?),
        _ => None,
    };
    value.filter(|value| value.unsigned_abs() < 10_u128.pow(20))
}

/// As a spec may name it: `x_1` is `x1`.
impl fmt::Display for Name {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.base)?;
        self.indices.iter().flat_map(Expr::nodes).try_for_each(|index| match index {
            Expr::Number(number) => write!(f, "{}", number.unsigned_abs()),
            Expr::Name(name) => write!(f, "{name}"),
            _ => Ok(()),
        })
    }
}
