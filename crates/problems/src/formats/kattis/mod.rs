//! A Kattis or ICPC package, in the legacy format or that of 2025-09.

mod data;
mod programs;
mod submissions;
mod values;

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::time::Duration;

use serde::Deserialize;
use serde_json::Value;
use sharkfuzz_core::{Comparison, Error, Result, Spacing};
use sharkfuzz_messages::say;
use sharkfuzz_process::{BuildRequest, Judge};

use self::data::Data;
use self::programs::Programs;
use self::submissions::Submissions;
use self::values::{Constants, Words, is_named};
use crate::description::{InputSource, Judges, SpecialCase};
use crate::files::{entries, read_text};
use crate::units::{self, Amount};
use crate::{Description, Part, ReferenceSource, TimeRule};

const LEGACY_VERSIONS: [&str; 2] = ["legacy", "legacy-icpc"];
const NEWER_VERSIONS: [&str; 3] = ["2023-07-draft", "2023-07", "2025-09"];
/// The words of `type` and `validation` that we can judge. A score counts as a pass or a failure.
const SUPPORTED_TYPES: [&str; 6] =
    ["pass-fail", "scoring", "interactive", "default", "custom", "score"];

const KEYS: &[&str] = &[
    "problem_format_version",
    "type",
    "validation",
    "validator_flags",
    "constants",
    "limits",
    "limits.time_limit",
    "limits.time_multiplier",
    "limits.time_multipliers",
    "limits.time_resolution",
    "limits.memory",
    "limits.output",
];

/// What we use of `problem.yaml`.
#[derive(Default, Deserialize)]
#[serde(default)]
struct Manifest {
    problem_format_version: Option<String>,
    r#type: Words,
    validation: Words,
    validator_flags: Words,
    limits: Option<Limits>,
    constants: Option<BTreeMap<String, Value>>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct Limits {
    time_limit: Option<Amount>,
    time_multiplier: Option<Amount>,
    time_multipliers: Option<BTreeMap<String, Amount>>,
    time_resolution: Option<Amount>,
    memory: Option<Amount>,
    output: Option<Amount>,
}

pub(super) fn load(description: &mut Description, folder: &Path, path: &Path) -> Result<()> {
    let manifest: Manifest = Constants::default().read_yaml(path, KEYS)?;
    manifest.refuse_unsupported().map_err(|error| error.at(path))?;
    if let Some(path) = entries(&folder.join("include"))?.first() {
        return Err(Error::broken(say::ProblemIncludedCode).at(path));
    }
    description.set_judge(Judge::Kattis);
    let constants = &Constants::new(manifest.constants.as_ref());
    let data = Data::load(&folder.join("data"), constants)?;

    let mut programs = Programs { description, folder, constants };
    programs.add_input_validators(&data.input_flags())?;
    let Submissions { accepted, timed } = Submissions::load(&mut programs, manifest.is_legacy())?;
    // A legacy package may keep an output validator that its manifest does not ask for.
    let has_own_validator = manifest.asks_for_validator() || !manifest.is_legacy();
    let validators = if has_own_validator { programs.output_validators()? } else { Vec::new() };
    description.references = accepted.into_iter().map(ReferenceSource::official).collect();
    manifest.set_cases(description, data, &validators).map_err(|error| error.at(path))?;
    manifest.set_limits(description, folder, timed).map_err(|error| error.at(path))
}

impl Manifest {
    fn is_legacy(&self) -> bool {
        self.problem_format_version.as_deref().is_none_or(|name| LEGACY_VERSIONS.contains(&name))
    }

    fn is(&self, word: &str) -> bool {
        [&self.r#type, &self.validation].iter().any(|words| words.all().iter().any(|it| it == word))
    }

    fn refuse_unsupported(&self) -> Result<()> {
        let version = self.problem_format_version.iter();
        let versions =
            version.filter(|name| !self.is_legacy() && !NEWER_VERSIONS.contains(&name.as_str()));
        let mut unsupported: Vec<_> =
            versions.map(|name| format!("problem_format_version: {name}")).collect();
        for (key, words) in [("type", &self.r#type), ("validation", &self.validation)] {
            let unknown =
                words.all().into_iter().filter(|word| !SUPPORTED_TYPES.contains(&&**word));
            unsupported.extend(unknown.map(|word| format!("{key}: {word}")));
        }
        unsupported
            .first()
            .map_or(Ok(()), |what| Err(Error::broken(say::ProblemUnsupported { what })))
    }

    fn asks_for_validator(&self) -> bool {
        self.is("interactive") || self.is("custom")
    }

    fn set_cases(
        &self,
        description: &mut Description,
        data: Data,
        validators: &[(PathBuf, Part)],
    ) -> Result<()> {
        if validators.is_empty() && self.asks_for_validator() {
            return Err(Error::broken(say::ProblemNoOutputValidator));
        }
        let usual = self.judges(data.usual.output.as_ref(), validators)?;
        description.set_judges(usual);
        for (case, flags) in data.cases {
            if flags.output != data.usual.output {
                let judges = self.judges(flags.output.as_ref(), validators)?;
                let input = InputSource::File(case.input.clone());
                description.special_cases.push(SpecialCase { input, judges });
            }
            description.fixed.push(case);
        }
        Ok(())
    }

    /// What judges a case that has these flags. All output validators must accept, unless the flags
    /// name one.
    fn judges(&self, flags: Option<&Words>, validators: &[(PathBuf, Part)]) -> Result<Judges> {
        let mut arguments = flags.map(Words::all).unwrap_or_default();
        let mut name = flags.and_then(Words::name).map(String::from);
        let has = |name: &str| validators.iter().any(|(path, _)| is_named(path, name));
        // The legacy format allows the name alone.
        if self.is_legacy() && validators.len() > 1 && matches!(&arguments[..], [only] if has(only))
        {
            name = name.or_else(|| arguments.pop());
        }
        let arguments = [self.validator_flags.all(), arguments].concat();
        if validators.is_empty() {
            let comparison = default_validator(&arguments)?;
            return Ok(Judges { comparison, ..Judges::default() });
        }
        if let Some(name) = name.as_deref().filter(|name| !has(name)) {
            return Err(Error::broken(say::ProblemUnknownOutputValidator { name }));
        }
        let chosen = validators.iter().filter(|(path, _)| name.iter().all(|it| is_named(path, it)));
        let mut parts = chosen.map(|(_, part)| part.clone().with_arguments(arguments.clone()));
        let comparison = Judge::Kattis.comparison();
        if self.is("interactive") {
            return Ok(Judges { comparison, checkers: Vec::new(), interactor: parts.next() });
        }
        Ok(Judges { comparison, checkers: parts.collect(), interactor: None })
    }

    fn set_limits(
        &self,
        description: &mut Description,
        folder: &Path,
        solutions: Vec<BuildRequest>,
    ) -> Result<()> {
        let unstated = Limits::default();
        let limits = self.limits.as_ref().unwrap_or(&unstated);
        let megabytes = |stated: &Option<Amount>, key, usual| {
            stated.clone().unwrap_or(Amount::Number(usual)).megabytes(key)
        };
        description.limits.memory = megabytes(&limits.memory, "memory", 2048.0)?;
        description.limits.output = megabytes(&limits.output, "output", 8.0)?;
        if let Some(time) = limits.time_limit.clone().or_else(|| domjudge_time_limit(folder)) {
            description.limits.time = time.seconds("time_limit")?;
            return Ok(());
        }
        let newer = limits.time_multipliers.as_ref().and_then(|all| all.get("ac_to_time_limit"));
        let factor = match limits.time_multiplier.as_ref().or(newer) {
            Some(factor) => factor
                .number()
                .filter(|it| (1.0..=1e3).contains(it))
                .ok_or_else(|| Error::broken(say::ProblemBadFactor { value: factor.text() }))?,
            None if self.is_legacy() => 5.0,
            None => 2.0,
        };
        let step = match &limits.time_resolution {
            Some(step) => step.seconds("time_resolution")?,
            None => Duration::from_secs(1),
        };
        description.time_rule =
            Some(TimeRule { further_inputs: Vec::new(), solutions, factor, step });
        Ok(())
    }
}

/// DOMjudge keeps the limit that the format leaves open in a file of its own.
fn domjudge_time_limit(folder: &Path) -> Option<Amount> {
    let seconds = read_text(&folder.join(".timelimit")).ok().or_else(|| {
        let settings = read_text(&folder.join("domjudge-problem.ini")).ok()?;
        let mut pairs = settings.lines().filter_map(|line| line.split_once('='));
        pairs.find(|(key, _)| key.trim() == "timelimit").map(|(_, value)| value.into())
    })?;
    Some(Amount::Text(seconds.trim().trim_matches(['"', '\'']).into()))
}

/// How the default output validator compares, given its flags.
fn default_validator(flags: &[String]) -> Result<Comparison> {
    let mut comparison =
        Comparison { ignore_case: true, tolerates_integers: true, ..Judge::Kattis.comparison() };
    let (mut absolute, mut relative) = (None, None);
    let mut flags = flags.iter();
    while let Some(flag) = flags.next() {
        let mut tolerance = || {
            let value = flags.next().cloned().unwrap_or_default();
            let error = units::number(&value).filter(|error| *error >= 0.0);
            error.map(Some).ok_or_else(|| Error::broken(say::ProblemBadTolerance { value }))
        };
        match flag.as_str() {
            "case_sensitive" => comparison.ignore_case = false,
            "space_change_sensitive" => comparison.spacing = Spacing::Exact,
            "float_absolute_tolerance" => absolute = tolerance()?,
            "float_relative_tolerance" => relative = tolerance()?,
            "float_tolerance" => [absolute, relative] = [tolerance()?; 2],
            what => return Err(Error::broken(say::ProblemUnsupported { what })),
        }
    }
    // A kind of error that no flag allows is 0.
    if absolute.or(relative).is_some() {
        comparison.tolerance = absolute.or(Some(0.0));
        comparison.relative_tolerance = relative.or(Some(0.0)).filter(|_| absolute != relative);
    }
    Ok(comparison)
}
