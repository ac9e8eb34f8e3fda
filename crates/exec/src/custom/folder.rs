//! The parts of a problem, named one by one or read from a folder in testcase.ac's layout.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};
use std::time::Duration;

use serde::Deserialize;
use sharkfuzz_engine::{Error, Result, decode, digest};

use crate::language::extension;
use crate::limits::{LARGEST_FILE, MEGABYTE};
use crate::{Limits, Recipe};

/// The programs and settings of a problem.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Parts {
    /// Each takes a seed as its first argument and prints one case.
    pub generators: Vec<Recipe>,
    /// What counts as right.
    pub reference: Option<Recipe>,
    /// Reads a case on stdin and exits with 0 if it is legal.
    pub validator: Option<Recipe>,
    /// Is called as testlib's checkers are. Without one, outputs are compared by tokens.
    pub checker: Option<Recipe>,
    /// How far apart numbers may be, absolutely or relatively.
    pub tolerance: Option<f64>,
    /// Whether the shrinker may edit inputs although there is no validator.
    pub edit_unchecked: bool,
    /// A solution's limits.
    pub limits: Limits,
    pub(super) singles: Vec<Recipe>,
    /// Inputs, each with its answer if there is one.
    pub(super) fixed: Vec<(PathBuf, Option<PathBuf>)>,
    pub(super) is_output_only: bool,
    pub(super) is_special: bool,
    folder: Option<(PathBuf, BTreeMap<String, String>)>,
}

/// What we use of `metadata.yaml`.
#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
struct Metadata {
    time_limit_ms: Option<u64>,
    memory_limit_mb: Option<u64>,
    output_only: bool,
    is_special_judge: bool,
    codes: Option<BTreeMap<String, String>>,
}

impl Default for Parts {
    /// No programs, 2 s and 512 MB.
    fn default() -> Self {
        Self {
            generators: Vec::new(),
            reference: None,
            validator: None,
            checker: None,
            tolerance: None,
            edit_unchecked: false,
            limits: Limits { output: LARGEST_FILE, ..Limits::default() },
            singles: Vec::new(),
            fixed: Vec::new(),
            is_output_only: false,
            is_special: false,
            folder: None,
        }
    }
}

impl Parts {
    /// Reads a problem folder.
    pub fn of_folder(folder: &Path) -> Result<Self> {
        let entries = fs::read_dir(folder).map_err(Error::io("read the problem folder", folder))?;
        let files = entries.flatten().filter(|entry| entry.path().is_file());
        let mut names: Vec<_> =
            files.filter_map(|file| file.file_name().into_string().ok()).collect();
        names.retain(|name| !name.starts_with('.') && !name.ends_with('~'));
        names.sort();
        let metadata = read_metadata(&folder.join("metadata.yaml"))?;
        let mut parts = Self {
            is_output_only: metadata.output_only,
            is_special: metadata.is_special_judge,
            folder: Some((
                folder.canonicalize().map_err(Error::io("find", folder))?,
                metadata.codes.unwrap_or_default(),
            )),
            ..Self::default()
        };
        parts.limits.time = metadata
            .time_limit_ms
            .filter(|&ms| ms > 0)
            .map_or(parts.limits.time, Duration::from_millis);
        parts.limits.memory = metadata
            .memory_limit_mb
            .filter(|&mb| mb > 0)
            .map_or(parts.limits.memory, |mb| mb.saturating_mul(MEGABYTE));
        for name in names.iter().filter(|name| !name.contains(".out")) {
            let recipe = parts.recipe(&folder.join(name));
            match ["correct", "generator", "singlegen", "validator.", "checker.", "rejected"]
                .iter()
                .find(|role| name.starts_with(*role))
            {
                Some(&"correct") => parts.reference = parts.reference.or(Some(recipe)),
                Some(&"generator") => parts.generators.push(recipe),
                Some(&"singlegen") => parts.singles.push(recipe),
                Some(&"validator.") => parts.validator = parts.validator.or(Some(recipe)),
                Some(&"checker.") => parts.checker = parts.checker.or(Some(recipe)),
                None if name.starts_with("testcase") || name.contains(".in") => {
                    let answer = Some(name.replacen(".in", ".out", 1))
                        .filter(|out| out != name && names.contains(out));
                    parts.fixed.push((recipe.path, answer.map(|name| folder.join(name))));
                }
                _ => {}
            }
        }
        if parts.reference.is_none() && parts.validator.is_none() && !parts.has_cases() {
            let wanted = "no correct*, generator*, validator.* or *.in file";
            return Err(Error::Broken(format!(
                "{} is not a problem folder: it has {wanted}",
                folder.display()
            )));
        }
        Ok(parts)
    }

    /// How a file is built for this problem. A folder may tag it, and there `.cpp` means C++23.
    pub fn recipe(&self, path: &Path) -> Recipe {
        let mut recipe = Recipe::new(path);
        if let Some((folder, tags)) = &self.folder {
            let own_name = path
                .canonicalize()
                .ok()
                .and_then(|path| Some(path.strip_prefix(folder).ok()?.to_str()?.to_owned()));
            let by_default = extension(path).filter(|end| end == "cpp").map(|_| "cpp23".to_owned());
            recipe.language = own_name.and_then(|name| tags.get(&name).cloned()).or(by_default);
        }
        recipe
    }

    /// Whether anything supplies cases.
    pub fn has_cases(&self) -> bool {
        self.is_output_only
            || !(self.generators.is_empty() && self.singles.is_empty() && self.fixed.is_empty())
    }

    /// The name of the folder that its finds are saved in.
    ///
    /// People reuse `gen.py` and `brute.py` for the next problem, where the old cases would be
    /// illegal. So without a problem folder, the name follows the reference's content.
    pub fn name(&self) -> String {
        let last_part =
            |path: &Path| path.file_name().unwrap_or_default().to_string_lossy().into_owned();
        match (&self.folder, &self.reference) {
            (Some((folder, _)), _) => {
                let inside: Vec<_> =
                    folder.iter().rev().take_while(|part| *part != "testcase").collect();
                let depth =
                    if inside.len() < folder.iter().count() { inside.len().max(1) } else { 2 };
                let mut parts: Vec<_> = folder
                    .ancestors()
                    .take(depth)
                    .map(last_part)
                    .filter(|part| !part.is_empty())
                    .collect();
                parts.reverse();
                parts.join("-")
            }
            (None, Some(reference)) => {
                let content = fs::read(&reference.path).unwrap_or_default();
                format!(
                    "{}-{}",
                    last_part(&reference.path.with_extension("")),
                    &digest([content])[..8]
                )
            }
            (None, None) => "unnamed".into(),
        }
    }

    /// Every file that decides what a run does.
    pub fn files(&self) -> impl Iterator<Item = &Path> {
        let judges = [&self.reference, &self.validator, &self.checker].into_iter().flatten();
        judges.chain(&self.singles).chain(&self.generators).map(|recipe| &*recipe.path)
    }
}

fn read_metadata(path: &Path) -> Result<Metadata> {
    let text = match fs::read(path) {
        Err(error) if error.kind() == std::io::ErrorKind::NotFound => {
            return Ok(Metadata::default());
        }
        file => {
            decode(&file.map_err(Error::io("read", path))?).replace(['\u{a0}', '\u{3000}'], " ")
        }
    };
    let metadata: Result<Option<Metadata>, _> = serde_saphyr::from_str(&text);
    metadata
        .map(Option::unwrap_or_default)
        .map_err(|error| Error::Broken(error.to_string()).at(path.display()))
}
