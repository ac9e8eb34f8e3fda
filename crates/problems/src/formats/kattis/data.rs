//! The cases under `data/`, and the flags that their groups give to the validators.

use std::path::Path;

use serde::Deserialize;
use sharkfuzz_core::{CaseFile, Error, Kind, Result};
use sharkfuzz_messages::say;

use super::values::{Constants, Words};
use crate::files::{entries, extension, file_name};

/// Real packages nest groups two or three deep. A link to a folder above would go on for ever.
const DEEPEST_GROUP: usize = 8;

const KEYS: &[&str] = &[
    "output_validator_args",
    "output_validator_flags",
    "input_validator_args",
    "input_validator_flags",
];

/// The flags of a group, or of one case. What is absent is inherited.
#[derive(Clone, Default, Deserialize)]
#[serde(default)]
pub(super) struct Flags {
    #[serde(rename = "output_validator_args", alias = "output_validator_flags")]
    pub output: Option<Words>,
    #[serde(rename = "input_validator_args", alias = "input_validator_flags")]
    pub input: Option<Words>,
    /// Arguments for the solution.
    args: Words,
}

pub(super) struct Data {
    pub cases: Vec<(CaseFile, Flags)>,
    /// The flags for a new case: those of the last secret one, whose group is usually the widest.
    pub usual: Flags,
    /// Those of each innermost group. A repository often keeps the groups but not their cases.
    groups: Vec<Flags>,
}

impl Data {
    pub(super) fn load(folder: &Path, constants: &Constants) -> Result<Self> {
        let root = Flags::default().within_group(folder, constants)?;
        let usual = root.within_group(&folder.join("secret"), constants)?;
        let mut data = Self { cases: Vec::new(), usual, groups: Vec::new() };
        for group in ["sample", "secret"] {
            data.add_group(&folder.join(group), group, &root, constants)?;
        }
        Ok(data)
    }

    /// Each different set of flags for the input validators, the usual one first.
    pub(super) fn input_flags(&self) -> Vec<Words> {
        let mut distinct = Vec::new();
        let has_secret = self.cases.iter().any(|(case, _)| case.kind == Kind::Stored);
        let usual = Some(&self.usual).filter(|it| has_secret || it.input.is_some());
        let of_groups = self.groups.iter().rev().filter(|it| it.input.is_some());
        for flags in
            usual.into_iter().chain(of_groups).chain(self.cases.iter().rev().map(|it| &it.1))
        {
            let words = flags.input.clone().unwrap_or_default();
            if !distinct.contains(&words) {
                distinct.push(words);
            }
        }
        if distinct.is_empty() { vec![Words::default()] } else { distinct }
    }

    fn add_group(
        &mut self,
        folder: &Path,
        group: &str,
        above: &Flags,
        constants: &Constants,
    ) -> Result<()> {
        if group.matches('/').count() > DEEPEST_GROUP {
            return Err(Error::broken(say::ProblemTooDeep).at(folder));
        }
        let flags = above.within_group(folder, constants)?;
        let kind = if group.starts_with("sample") { Kind::Sample } else { Kind::Stored };
        let paths = entries(folder)?;
        self.groups.extend((!paths.iter().any(|path| path.is_dir())).then(|| flags.clone()));
        for path in paths {
            let name = format!("{group}/{}", file_name(&path));
            if path.is_dir() && extension(&path) == "files" {
                return Err(Error::broken(say::ProblemExtraFiles).at(path));
            } else if path.is_dir() {
                self.add_group(&path, &name, &flags, constants)?;
            } else if let Some(name) = name.strip_suffix(".in") {
                let own = flags.with(&path.with_extension("yaml"), constants)?;
                if kind == Kind::Stored {
                    self.usual = own.clone();
                }
                let answer = Some(path.with_extension("ans")).filter(|answer| answer.is_file());
                self.cases.push((CaseFile { name: name.into(), kind, input: path, answer }, own));
            }
        }
        Ok(())
    }
}

impl Flags {
    fn within_group(&self, folder: &Path, constants: &Constants) -> Result<Self> {
        let legacy = self.with(&folder.join("testdata.yaml"), constants)?;
        legacy.with(&folder.join("test_group.yaml"), constants)
    }

    fn with(&self, path: &Path, constants: &Constants) -> Result<Self> {
        let own: Self = constants.read_yaml(path, KEYS)?;
        if !own.args.all().is_empty() {
            return Err(Error::broken(say::ProblemUnsupported { what: "args" }).at(path));
        }
        let above = self.clone();
        Ok(Self { output: own.output.or(above.output), input: own.input.or(above.input), ..own })
    }
}
