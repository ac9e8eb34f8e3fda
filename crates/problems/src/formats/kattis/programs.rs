//! The programs of a package. Each is a file, or a folder of sources, or one that builds itself.

use std::path::{Path, PathBuf};

use sharkfuzz_core::{Result, decode};
use sharkfuzz_messages::{Say, say};
use sharkfuzz_process::BuildRequest;

use super::values::{Constants, Words};
use crate::files::{entries, extension, files_under, is_checktestdata, is_program, is_source};
use crate::files::{read, read_text, stem};
use crate::{Convention, Description, Part};

/// The languages whose programs find their other files by path as they run.
const SCRIPTS: [&str; 5] = ["py", "py3", "js", "sh", "bash"];

/// Starts a program's `run` script in its own folder. An output validator's first three arguments
/// are relative paths.
const START_SCRIPT: &str = "start-in-own-folder";
const START_INPUT_VALIDATOR: &str = "#!/bin/sh\ncd \"${0%/*}\" && exec ./run \"$@\"\n";
const START_OUTPUT_VALIDATOR: &str = "#!/bin/sh\ninput=$PWD/$1 answer=$PWD/$2 feedback=$PWD/$3\n\
    shift 3\ncd \"${0%/*}\" && exec ./run \"$input\" \"$answer\" \"$feedback\" \"$@\"\n";

pub(super) struct Programs<'a> {
    pub description: &'a mut Description,
    pub folder: &'a Path,
    pub constants: &'a Constants,
}

impl Programs<'_> {
    /// `flags` are those of each subtask.
    pub(super) fn add_input_validators(&mut self, flags: &[Words]) -> Result<()> {
        for name in ["input_validators", "input_format_validators"] {
            for path in entries(&self.folder.join(name))? {
                if extension(&path) == "viva" {
                    let warning = say::ProblemValidatorLeftOut { path };
                    self.description.warnings.push(warning.message());
                } else if let Some(mut validator) = self.validator(&path, START_INPUT_VALIDATOR)? {
                    let mut each = flags.iter().map(|words| words.of(&path));
                    let usual = each.next().unwrap_or_default();
                    validator.other_arguments = each.filter(|other| *other != usual).collect();
                    self.description.validators.push(validator.with_arguments(usual));
                }
            }
        }
        Ok(())
    }

    /// Each with the path by which the package knows it.
    pub(super) fn output_validators(&mut self) -> Result<Vec<(PathBuf, Part)>> {
        let legacy = entries(&self.folder.join("output_validators"))?;
        let mut found = Vec::new();
        for path in legacy.into_iter().chain([self.folder.join("output_validator")]) {
            let validator = self.validator(&path, START_OUTPUT_VALIDATOR)?;
            found.extend(validator.map(|validator| (path, validator)));
        }
        Ok(found)
    }

    fn validator(&mut self, path: &Path, start_script: &str) -> Result<Option<Part>> {
        let mut files = self.files_of(path)?;
        if ["build", "run"].iter().any(|script| path.join(script).is_file()) {
            // A `build` script writes in its own folder, so it gets a copy.
            files.push((START_SCRIPT.into(), start_script.into()));
            let copy = self.description.scratch.folder(&files)?;
            let mut part = Part::new(BuildRequest::new(copy.join(START_SCRIPT)));
            part.build_script = Some(copy.join("build")).filter(|script| script.is_file());
            part.name = Some(stem(path));
            return Ok(Some(part.called_as(Convention::Kattis)));
        }
        let Some(source) = self.source(path, None)? else { return Ok(None) };
        let is_data = |name: &Path| !is_source(name) && !["h", "hpp"].contains(&&*extension(name));
        files.retain(|(name, _)| is_data(name.as_ref()));
        Ok(Some(Part { own_files: files, ..Part::new(source) }.called_as(Convention::Kattis)))
    }

    /// How the program in a file or a folder is built, or `None` if there is none.
    pub(super) fn source(
        &mut self,
        path: &Path,
        entry_point: Option<&str>,
    ) -> Result<Option<BuildRequest>> {
        let main = if path.is_dir() {
            main_file(path, entry_point)?.map(|main| path.join(main))
        } else {
            Some(path.to_owned()).filter(|path| path.is_file() && is_program(path))
        };
        let Some(main) = main else { return Ok(None) };
        let mut request = self.description.request(&main);
        request.text = self.constants.filled(&read_text(&main)?);
        if path.is_dir() {
            self.add_other_files(&mut request, path)?;
        }
        Ok(Some(request))
    }

    fn add_other_files(&mut self, request: &mut BuildRequest, folder: &Path) -> Result<()> {
        let names = files_under(folder)?;
        let has_constants = |name: &PathBuf| {
            read_text(&folder.join(name)).is_ok_and(|text| self.constants.filled(&text).is_some())
        };
        let filled = if names.iter().any(has_constants) {
            let files = self.files_of(folder)?;
            self.description.scratch.folder(&files)?
        } else {
            folder.to_owned()
        };
        // A script's subfolders come along when it imports them, as a helper's do.
        request.helper = true;
        let is_script = SCRIPTS.contains(&&*extension(&request.path));
        for name in names.iter().filter(|name| folder.join(name) != request.path) {
            let (path, is_nested) = (filled.join(name), name.components().count() > 1);
            if is_nested && !request.include.iter().any(|known| Some(&**known) == path.parent()) {
                request.include.extend(path.parent().map(Path::to_owned));
            }
            if !is_nested || (!is_script && is_source(name)) {
                request.extra_sources.push(path);
            }
        }
        Ok(())
    }

    /// The names and contents of all that is in a program's folder, with the constants replaced.
    fn files_of(&self, folder: &Path) -> Result<Vec<(String, Vec<u8>)>> {
        let mut files = Vec::new();
        for name in files_under(folder)? {
            let content = read(&folder.join(&name))?;
            let filled = self.constants.filled(&decode(&content)).map(String::into_bytes);
            files.push((name.to_string_lossy().into_owned(), filled.unwrap_or(content)));
        }
        Ok(files)
    }
}

/// Where a folder's program starts. An entry point is a file's path, or the name of a class.
fn main_file(folder: &Path, entry_point: Option<&str>) -> Result<Option<PathBuf>> {
    let is_entry_point = |file: &Path| {
        entry_point.is_some_and(|entry| {
            let class = entry.rsplit('.').next().unwrap_or(entry);
            file == Path::new(entry)
                || [class, class.trim_end_matches("Kt")].contains(&&*stem(file))
        })
    };
    let likelihood = |file: &PathBuf| {
        let is_named = stem(file).to_lowercase().trim_start_matches('_').starts_with("main");
        let has_main = read_text(&folder.join(file)).is_ok_and(|text| text.contains("main"));
        (is_entry_point(file), is_named, has_main, is_source(file))
    };
    let files = files_under(folder)?.into_iter().rev();
    Ok(files.filter(|file| is_source(file) || is_checktestdata(file)).max_by_key(likelihood))
}
