//! The values of a checktestdata script. An operation gives `None` for those that it does not take.

use std::cmp::Ordering;

use num_bigint::BigInt;
use num_traits::{ToPrimitive, Zero};

/// A power with more bits than this is a mistake, and would take all the memory.
const MOST_BITS: u64 = 1 << 24;

#[derive(Clone, Debug)]
pub(super) enum Value {
    Integer(i64),
    /// An integer that does not fit an `i64`. It is many times slower.
    Big(BigInt),
    Real(f64),
    Text(Vec<u8>),
}

impl Value {
    pub(super) fn number(digits: &[u8]) -> Option<Self> {
        let digits = str::from_utf8(digits).ok()?;
        let small = digits.parse().ok().map(Self::Integer);
        let integer = small.or_else(|| digits.parse().ok().map(Self::Big));
        integer.or_else(|| digits.parse().ok().map(Self::Real))
    }

    pub(super) fn integer(&self) -> Option<i64> {
        if let Self::Integer(number) = self { Some(*number) } else { None }
    }

    fn big(&self) -> Option<BigInt> {
        if let Self::Big(number) = self {
            Some(number.clone())
        } else {
            self.integer().map(Into::into)
        }
    }

    fn real(&self) -> Option<f64> {
        match self {
            Self::Integer(number) => number.to_f64(),
            Self::Big(number) => number.to_f64(),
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
            (Self::Real(_), _) | (_, Self::Real(_)) => self.real()?.partial_cmp(&other.real()?),
            _ => Some(self.big()?.cmp(&other.big()?)),
        }
    }

    pub(super) fn apply(&self, operator: &str, other: &Self) -> Option<Self> {
        let small = self.integer().zip(other.integer()).and_then(|(a, b)| match operator {
            "+" => a.checked_add(b),
            "-" => a.checked_sub(b),
            "*" => a.checked_mul(b),
            "^" => a.checked_pow(b.try_into().ok()?),
            _ => None,
        });
        if small.is_some() {
            return small.map(Self::Integer);
        }
        if let Some((a, b)) = self.big().zip(other.big()) {
            let big = match operator {
                "+" => a + b,
                "-" => a - b,
                "*" if a.bits() + b.bits() <= MOST_BITS => a * b,
                "/" if !b.is_zero() => a / b,
                "%" if !b.is_zero() => a % b,
                "^" => a.pow(b.to_u32().filter(|&b| a.bits() * u64::from(b) <= MOST_BITS)?),
                _ => return None,
            };
            return Some(big.to_i64().map_or(Self::Big(big), Self::Integer));
        }
        let (a, b) = (self.real()?, other.real()?);
        Some(Self::Real(match operator {
            "+" => a + b,
            "-" => a - b,
            "*" => a * b,
            "/" if b != 0.0 => a / b,
            "^" => a.powi(other.integer()?.try_into().ok()?),
            _ => return None,
        }))
    }
}

impl From<usize> for Value {
    fn from(count: usize) -> Self {
        Self::Integer(count as i64)
    }
}

/// A total order, for `UNIQUE` and `INARRAY`. Numbers come before text.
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
