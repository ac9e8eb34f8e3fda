//! The ways in which a length or a bound follows from earlier numbers.

use crate::Expr;
use crate::Operator::{Divide, Minus, Plus, Power, Times};

/// A function of one or two numbers, `n` and `m`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Formula {
    /// `n + c`.
    Offset(i64),
    /// `c * n`.
    Multiple(i64),
    /// `n / 2`.
    Half,
    /// `n * n`.
    Square,
    /// `n * (n - 1) / 2`.
    Pairs,
    /// `2 ^ n + c`.
    PowerOfTwo(i64),
    /// `n + m`.
    Sum,
    /// `n * m`.
    Product,
    /// `n - m + c`.
    Difference(i64),
}

impl Formula {
    pub(super) const SAME: Self = Self::Offset(0);
    /// What a count of lines or of tokens may be.
    pub(super) const LENGTHS: [Self; 14] = [
        Self::SAME,
        Self::Offset(-1),
        Self::Multiple(2),
        Self::Offset(1),
        Self::Offset(-2),
        Self::Multiple(3),
        Self::Multiple(4),
        Self::Half,
        Self::Square,
        Self::Pairs,
        Self::PowerOfTwo(0),
        Self::PowerOfTwo(-1),
        Self::Sum,
        Self::Product,
    ];

    /// The choices of `n` and `m` among so many numbers. With one operand, `m` is `n`.
    pub(super) fn operands(self, numbers: usize) -> impl Iterator<Item = [usize; 2]> {
        let all = (0..numbers).flat_map(move |n| (0..numbers).map(move |m| [n, m]));
        all.filter(move |[n, m]| match self {
            Self::Sum | Self::Product => n < m,
            Self::Difference(_) => n != m,
            _ => n == m,
        })
    }

    pub(super) fn value(self, n: i64, m: i64) -> Option<i64> {
        match self {
            Self::Offset(c) => n.checked_add(c),
            Self::Multiple(c) => n.checked_mul(c),
            Self::Half => (n >= 0).then_some(n / 2),
            Self::Square => n.checked_mul(n),
            Self::Pairs => Some(n.checked_mul(n.checked_sub(1)?)? / 2),
            Self::PowerOfTwo(c) => Some(2_i64.checked_pow(n.try_into().ok()?)? + c),
            Self::Sum => n.checked_add(m),
            Self::Product => n.checked_mul(m),
            Self::Difference(c) => n.checked_sub(m)?.checked_add(c),
        }
    }

    pub(super) fn expr(self, n: Expr, m: Expr) -> Expr {
        let offset = |expr: Expr, c: i64| match c {
            0 => expr,
            1.. => expr.join(Plus, c),
            _ => expr.join(Minus, -c),
        };
        match self {
            Self::Offset(c) => offset(n, c),
            Self::Multiple(c) => Expr::from(c).join(Times, n),
            Self::Half => n.join(Divide, 2),
            Self::Square | Self::Product => n.join(Times, m),
            Self::Pairs => n.join(Times, offset(m, -1)).join(Divide, 2),
            Self::PowerOfTwo(c) => offset(Expr::from(2).join(Power, n), c),
            Self::Sum => n.join(Plus, m),
            Self::Difference(c) => offset(n.join(Minus, m), c),
        }
    }

    /// Whether it is more than chance that it gives a length which never changes.
    pub(super) fn is_credible(self, length: i64) -> bool {
        length as f64 >= 2.0 + self.cost()
    }

    /// How surprising it is, in bits.
    pub(super) fn cost(self) -> f64 {
        match self {
            Self::SAME => 0.0,
            Self::Offset(-1) => 2.0,
            Self::Multiple(2) => 4.0,
            Self::Offset(_) | Self::Sum | Self::Product => 5.0,
            _ => 7.0,
        }
    }
}
