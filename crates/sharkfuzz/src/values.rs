//! The values that options take.

use std::fmt;
use std::ops::RangeInclusive;
use std::str::FromStr;
use std::time::Duration;

use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use sharkfuzz_shark::{Generator, Profile};

/// The values of N that `--size` allows.
#[derive(Clone)]
pub(crate) struct Sides(pub RangeInclusive<usize>);

impl FromStr for Sides {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let (least, most) = text.split_once("..").unwrap_or((text, text));
        let side =
            |text: &str| text.trim().parse().ok().filter(|side| Generator::SIDES.contains(side));
        match (side(least), side(most.trim_start_matches('='))) {
            (Some(least), Some(most)) if least <= most => Ok(Self(least..=most)),
            _ => Err("give one N from 2 to 20, or a rising range such as 2..6".into()),
        }
    }
}

impl fmt::Display for Sides {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.0.clone().into_inner() {
            (least, most) if least == most => write!(f, "{least}"),
            (least, most) => write!(f, "{least}..{most}"),
        }
    }
}

/// Part `number` of `of`, counted from 1.
#[derive(Clone, Copy)]
pub(crate) struct Part {
    pub number: u64,
    pub of: u64,
}

impl FromStr for Part {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let read = |(number, of): (&str, &str)| {
            Some(Self { number: number.parse().ok()?, of: of.parse().ok()? })
        };
        let part =
            text.split_once('/').and_then(read).filter(|part| (1..=part.of).contains(&part.number));
        part.ok_or_else(|| "give K/N with K from 1 to N, such as 2/8".into())
    }
}

/// A bare number is seconds.
pub(crate) fn duration(text: &str) -> Result<Duration, String> {
    let seconds = text.parse().ok().and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    let duration = seconds.or_else(|| humantime::parse_duration(text).ok());
    duration
        .filter(|time| !time.is_zero())
        .ok_or_else(|| "give a time above zero, such as 500ms, 2s or 10m".into())
}

/// A bare number is megabytes, as judges state them.
pub(crate) fn bytes(text: &str) -> Result<u64, String> {
    let upper = text.to_uppercase();
    let digits = upper.trim_end_matches(char::is_alphabetic);
    let shift = match &upper[digits.len()..] {
        "B" => Some(0),
        "K" | "KB" | "KIB" => Some(10),
        "" | "M" | "MB" | "MIB" => Some(20),
        "G" | "GB" | "GIB" => Some(30),
        _ => None,
    };
    let bytes = digits
        .trim()
        .parse::<f64>()
        .ok()
        .zip(shift)
        .map(|(number, shift)| (number * f64::from(1 << shift)) as u64);
    bytes
        .filter(|&bytes| bytes > 0)
        .ok_or_else(|| "give a size above zero, such as 256M or 1G".into())
}

pub(crate) fn tolerance(text: &str) -> Result<f64, String> {
    let error = text.parse().ok().filter(|error: &f64| error.is_finite() && *error >= 0.0);
    error.ok_or_else(|| "give a number that is not negative, such as 1e-6".into())
}

pub(crate) fn profile() -> impl TypedValueParser<Value = Profile> {
    let names =
        Profile::ALL.iter().map(|profile| PossibleValue::new(profile.name()).help(profile.about()));
    let named = |name: String| Profile::ALL.iter().copied().find(|profile| profile.name() == name);
    PossibleValuesParser::new(names).map(move |name| named(name).unwrap_or_default())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn limits_are_read_as_people_write_them() {
        assert_eq!(
            ["1.5", "1.5s", "1500ms"].map(duration),
            [const { Ok(Duration::from_millis(1500)) }; 3]
        );
        assert_eq!(
            ["512", "512M", "512mb", "0.5G", "524288KiB"].map(bytes),
            [const { Ok(512 << 20) }; 5]
        );
        for nonsense in ["", "0", "-1", "nan", "2 parsecs"] {
            assert!(duration(nonsense).is_err() && bytes(nonsense).is_err(), "{nonsense}");
        }
    }
}
