//! The cases under `data/`, and the flags that their groups give to the validators.

use std::path::Path;

use serde::Deserialize;
use serde_json::Value;
use sharkfuzz_core::{CaseFile, Error, Kind, Result};
use sharkfuzz_messages::say;

use crate::Description;
use crate::files::{entries, extension, file_name, read_yaml, stem};

/// Real packages nest groups two or three deep. A link to a folder above would go on for ever.
const DEEPEST_GROUP: usize = 8;

/// Words in one string or in a list. For input validators, also a map from a name to either.
#[derive(Clone, Default, PartialEq, Deserialize)]
pub(super) struct Words(Value);

/// The settings of a group, or of one case. What is absent is inherited.
#[derive(Clone, Default, Deserialize)]
#[serde(default)]
struct Settings {
    #[serde(alias = "output_validator_flags")]
    output_validator_args: Option<Words>,
    #[serde(alias = "input_validator_flags")]
    input_validator_args: Option<Words>,
    /// Arguments for the solution.
    args: Words,
}

/// What the cases give to the validators.
pub(super) struct Flags {
    pub output: Vec<String>,
    /// Groups with bounds of their own are subtasks. The last, usually the widest, comes first.
    pub input: Vec<Words>,
}

pub(super) fn load(description: &mut Description, data: &Path) -> Result<Flags> {
    let root = Settings::default().within_group(data)?;
    let mut cases = Vec::new();
    for (name, kind) in [("sample", Kind::Sample), ("secret", Kind::Stored)] {
        walk(&data.join(name), name, kind, &root, &mut cases)?;
    }
    let (last_kind, last) = cases.last().map_or((Kind::Stored, &root), |(it, of)| (it.kind, of));
    let output =
        |settings: &Settings| settings.output_validator_args.clone().unwrap_or_default().all();
    let differs =
        |(case, own): &&(CaseFile, _)| case.kind == last_kind && output(own) != output(last);
    if let Some((case, _)) = cases.iter().find(differs) {
        return Err(Error::broken(say::ProblemFlagsDiffer).at(&case.input));
    }
    let mut input = Vec::new();
    for settings in [last].into_iter().chain(cases.iter().rev().map(|(_, settings)| settings)) {
        let words = settings.input_validator_args.clone().unwrap_or_default();
        input.extend((!input.contains(&words)).then_some(words));
    }
    let flags = Flags { output: output(last), input };
    description.fixed = cases.into_iter().map(|(case, _)| case).collect();
    Ok(flags)
}

fn walk(
    folder: &Path,
    group: &str,
    kind: Kind,
    above: &Settings,
    cases: &mut Vec<(CaseFile, Settings)>,
) -> Result<()> {
    if group.matches('/').count() > DEEPEST_GROUP {
        return Err(Error::broken(say::ProblemTooDeep).at(folder));
    }
    let settings = above.within_group(folder)?;
    for path in entries(folder)? {
        let name = format!("{group}/{}", file_name(&path));
        if path.is_dir() && extension(&path) == "files" {
            return Err(Error::broken(say::ProblemExtraFiles).at(path));
        } else if path.is_dir() {
            walk(&path, &name, kind, &settings, cases)?;
        } else if let Some(name) = name.strip_suffix(".in") {
            let own = settings.with(&path.with_extension("yaml"))?;
            let answer = Some(path.with_extension("ans")).filter(|answer| answer.is_file());
            cases.push((CaseFile { name: name.into(), kind, input: path, answer }, own));
        }
    }
    Ok(())
}

impl Settings {
    fn within_group(&self, folder: &Path) -> Result<Self> {
        self.with(&folder.join("testdata.yaml"))?.with(&folder.join("test_group.yaml"))
    }

    fn with(&self, path: &Path) -> Result<Self> {
        let own: Self = if path.is_file() { read_yaml(path)? } else { Self::default() };
        if !own.args.all().is_empty() {
            return Err(Error::broken(say::ProblemUnsupported { what: "args" }).at(path));
        }
        let above = self.clone();
        Ok(Self {
            output_validator_args: own.output_validator_args.or(above.output_validator_args),
            input_validator_args: own.input_validator_args.or(above.input_validator_args),
            args: own.args,
        })
    }
}

impl Words {
    pub(super) fn all(&self) -> Vec<String> {
        match &self.0 {
            Value::Null | Value::Object(_) => Vec::new(),
            Value::Array(words) => words.iter().map(word).collect(),
            words => word(words).split_whitespace().map(String::from).collect(),
        }
    }

    /// The words for the validator at this path.
    pub(super) fn of(&self, validator: &Path) -> Vec<String> {
        let names = [file_name(validator), stem(validator)];
        let own = names.iter().find_map(|name| self.0.get(name));
        own.map_or_else(|| self.all(), |words| Self(words.clone()).all())
    }
}

pub(super) fn word(value: &Value) -> String {
    value.as_str().map_or_else(|| value.to_string(), String::from)
}
