//! Limits in settings files, where people write `2`, `2.0`, `"2"` and `"2s"` alike.

use std::time::Duration;

use serde::Deserialize;
use sharkfuzz_core::{Error, Result};
use sharkfuzz_messages::say;

/// Each unit of time in seconds.
pub(crate) const SECOND: f64 = 1.0;
pub(crate) const MILLISECOND: f64 = 1e-3;
/// Each unit of size in bytes. Judges mean powers of two.
pub(crate) const BYTE: f64 = 1.0;
pub(crate) const MEGABYTE: f64 = 1024.0 * 1024.0;

const TIMES: [(&str, f64); 5] =
    [("ms", MILLISECOND), ("s", SECOND), ("sec", SECOND), ("second", SECOND), ("seconds", SECOND)];
const SIZES: [(&str, f64); 3] = [("k", 1024.0), ("m", MEGABYTE), ("g", 1024.0 * MEGABYTE)];
/// A day, and a terabyte.
const LONGEST: f64 = 86_400.0;
const LARGEST: f64 = MEGABYTE * MEGABYTE;

/// A number, perhaps in quotes and with a unit.
#[derive(Clone, Debug, Deserialize)]
#[serde(untagged, expecting = "expected a number")]
pub(crate) enum Amount {
    Number(f64),
    Text(String),
}

impl Amount {
    /// `unit` is what a bare number counts.
    pub(crate) fn time(&self, key: &str, unit: f64) -> Result<Duration> {
        let seconds = self.scaled(unit, |name| find(&TIMES, name));
        let seconds = seconds.filter(|seconds| (MILLISECOND..=LONGEST).contains(seconds));
        let bad = || Error::broken(say::ProblemBadTime { key, value: self.text() });
        seconds.map(|seconds| Duration::from_micros((seconds * 1e6).round() as u64)).ok_or_else(bad)
    }

    /// `unit` is what a bare number counts.
    pub(crate) fn bytes(&self, key: &str, unit: f64) -> Result<u64> {
        let bytes = self.scaled(unit, |name| find(&SIZES, name.trim_end_matches(['i', 'b'])));
        let bad = || Error::broken(say::ProblemBadSize { key, value: self.text() });
        bytes.filter(|bytes| (BYTE..=LARGEST).contains(bytes)).map(|b| b as u64).ok_or_else(bad)
    }

    pub(crate) fn number(&self) -> Option<f64> {
        self.scaled(1.0, |_| None).filter(|number| number.is_finite())
    }

    pub(crate) fn text(&self) -> String {
        match self {
            Self::Number(number) => number.to_string(),
            Self::Text(text) => text.clone(),
        }
    }

    fn scaled(&self, bare: f64, named: impl Fn(&str) -> Option<f64>) -> Option<f64> {
        let text = self.text().trim().to_lowercase();
        let digits = text.trim_end_matches(char::is_alphabetic);
        let unit = if digits == text { bare } else { named(&text[digits.len()..])? };
        Some(digits.trim().parse::<f64>().ok()? * unit)
    }
}

fn find(units: &[(&str, f64)], name: &str) -> Option<f64> {
    units.iter().find(|(known, _)| *known == name).map(|&(_, unit)| unit)
}
