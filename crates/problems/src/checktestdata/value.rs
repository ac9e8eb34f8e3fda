//! The values of a checktestdata script. An operation gives `None` for those that it does not take.

use std::cmp::Ordering;

use num_bigint::BigInt;
use num_traits::{ToPrimitive, Zero};

/// A power with more bits than this is a mistake, and would take all the memory.
const MOST_BITS: u64 = 1 << 24;

#[derive(Clone, Debug)]
pub(super) enum Value {
    Integer(BigInt),
    Real(f64),
    Text(Vec<u8>),
}

impl Value {
    pub(super) fn number(digits: &[u8]) -> Option<Self> {
        let digits = str::from_utf8(digits).ok()?;
        // Far quicker than a `BigInt`'s own parser.
        let integer = digits.parse::<i64>().map(BigInt::from).or_else(|_| digits.parse());
        integer.map(Self::Integer).ok().or_else(|| digits.parse().ok().map(Self::Real))
    }

    pub(super) fn count(&self) -> Option<usize> {
        if let Self::Integer(number) = self { number.to_usize() } else { None }
    }

    pub(super) fn real(&self) -> Option<f64> {
        match self {
            Self::Integer(number) => number.to_f64(),
            Self::Real(number) => Some(*number),
            Self::Text(_) => None,
        }
    }

    pub(super) fn text(self) -> Option<Vec<u8>> {
        if let Self::Text(text) = self { Some(text) } else { None }
    }

    pub(super) fn compare(&self, other: &Self) -> Option<Ordering> {
        match (self, other) {
            (Self::Integer(a), Self::Integer(b)) => Some(a.cmp(b)),
            (Self::Text(a), Self::Text(b)) => Some(a.cmp(b)),
            _ => self.real()?.partial_cmp(&other.real()?),
        }
    }

    pub(super) fn apply(&self, operator: &str, other: &Self) -> Option<Self> {
        if let (Self::Integer(a), Self::Integer(b)) = (self, other) {
            return Some(Self::Integer(match operator {
                "+" => a + b,
                "-" => a - b,
                "*" if a.bits() + b.bits() <= MOST_BITS => a * b,
                "/" if !b.is_zero() => a / b,
                "%" if !b.is_zero() => a % b,
                "^" => a.pow(b.to_u32().filter(|&b| a.bits() * u64::from(b) <= MOST_BITS)?),
                _ => return None,
            }));
        }
        let (a, b) = (self.real()?, other.real()?);
        Some(Self::Real(match operator {
            "+" => a + b,
            "-" => a - b,
            "*" => a * b,
            "/" if b != 0.0 => a / b,
            "^" => a.powi(other.count()?.try_into().ok()?),
            _ => return None,
        }))
    }
}

impl From<usize> for Value {
    fn from(count: usize) -> Self {
        Self::Integer(count.into())
    }
}

/// A total order, for indices and for `UNIQUE`. Numbers come before text.
impl Ord for Value {
    fn cmp(&self, other: &Self) -> Ordering {
        let rank = |value: &Self| value.real().is_none_or(f64::is_nan);
        self.compare(other).unwrap_or_else(|| rank(self).cmp(&rank(other)))
    }
}

impl PartialOrd for Value {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl PartialEq for Value {
    fn eq(&self, other: &Self) -> bool {
        self.cmp(other).is_eq()
    }
}

impl Eq for Value {}
