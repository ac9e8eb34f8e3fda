//! The programs of a package. Each is a file, or a folder of sources, or one that builds itself.

use std::path::Path;

use sharkfuzz_core::{Error, Result};
use sharkfuzz_messages::{Say, say};
use sharkfuzz_process::BuildRequest;

use super::data::Words;
use crate::files::{
    SOURCES, entries, extension, file_name, files_in, is_program, is_source, read, read_text,
};
use crate::{Convention, Description, Part};

pub(super) struct Programs<'a> {
    pub description: &'a mut Description,
    pub folder: &'a Path,
    /// What to replace in a validator's source, and with what.
    pub constants: Vec<(String, String)>,
}

impl Programs<'_> {
    pub(super) fn add_input_validators(&mut self, flags: &[Words]) -> Result<()> {
        for name in ["input_validators", "input_format_validators"] {
            for path in entries(&self.folder.join(name))? {
                if extension(&path) == "viva" {
                    let warning = say::ProblemValidatorLeftOut { path };
                    self.description.warnings.push(warning.message());
                } else if let Some(validator) = self.validator(&path)? {
                    let mut each = flags.iter().map(|words| words.of(&path));
                    let arguments = each.next().unwrap_or_default();
                    let other_arguments = each.filter(|other| *other != arguments).collect();
                    self.description.validators.push(Part {
                        arguments,
                        other_arguments,
                        ..validator
                    });
                }
            }
        }
        Ok(())
    }

    pub(super) fn output_validator(&mut self, flags: &[String]) -> Result<Option<Part>> {
        let legacy = self.folder.join("output_validators");
        let mut found = Vec::new();
        for path in entries(&legacy)?.into_iter().chain([self.folder.join("output_validator")]) {
            found.extend(self.validator(&path)?);
        }
        match found.len() {
            0 | 1 => Ok(found.pop().map(|validator| validator.with_arguments(flags.to_vec()))),
            _ => Err(Error::broken(say::ProblemManyOutputValidators).at(legacy)),
        }
    }

    /// The accepted submissions that we know how to build, those likely to be fastest first.
    pub(super) fn accepted(&self) -> Result<Vec<BuildRequest>> {
        let mut solutions = Vec::new();
        for path in entries(&self.folder.join("submissions/accepted"))? {
            solutions.extend(self.source(&path)?.filter(|source| is_source(&source.path)));
        }
        let is_python_2 = |source: &BuildRequest| {
            let text = read_text(&source.path).unwrap_or_default();
            text.lines()
                .next()
                .is_some_and(|line| line.starts_with("#!") && line.contains("python2"))
        };
        solutions.retain(|source| !is_python_2(source));
        solutions
            .sort_by_key(|source| SOURCES.iter().position(|it| *it == extension(&source.path)));
        Ok(solutions)
    }

    fn validator(&mut self, path: &Path) -> Result<Option<Part>> {
        let part = match ["build", "run"].iter().any(|script| path.join(script).is_file()) {
            true => Some(self.scripted(path)?),
            false => self.source(path)?.map(Part::new),
        };
        let Some(mut part) = part else { return Ok(None) };
        part.convention = Convention::Kattis;
        if !self.constants.is_empty()
            && is_program(part.path())
            && part.path().extension().is_some()
        {
            let fill = |text: String, (name, value): &(String, String)| text.replace(name, value);
            part.source.text = Some(self.constants.iter().fold(read_text(part.path())?, fill));
        }
        Ok(Some(part))
    }

    /// A `build` script writes in its own folder, so it gets a copy.
    fn scripted(&mut self, folder: &Path) -> Result<Part> {
        let mut files = Vec::new();
        collect_files(folder, "", &mut files)?;
        let copy = self.description.scratch.folder(&files)?;
        let build_script = Some(copy.join("build")).filter(|script| script.is_file());
        Ok(Part { build_script, ..Part::new(BuildRequest::new(copy.join("run"))) })
    }

    fn source(&self, path: &Path) -> Result<Option<BuildRequest>> {
        if !path.is_dir() {
            return Ok((path.is_file() && is_program(path)).then(|| self.description.request(path)));
        }
        let mut files = files_in(path)?;
        let starts_here = |file: &Path| {
            let is_named =
                file_name(file).to_lowercase().trim_start_matches('_').starts_with("main");
            (is_named, read_text(file).is_ok_and(|text| text.contains("main")))
        };
        let sources = files.iter().enumerate().rev().filter(|(_, file)| is_source(file));
        let Some((main, _)) = sources.max_by_key(|(_, file)| starts_here(file)) else {
            return Ok(None);
        };
        let mut request = self.description.request(&files.remove(main));
        request.extra_sources = files;
        Ok(Some(request))
    }
}

fn collect_files(folder: &Path, prefix: &str, files: &mut Vec<(String, Vec<u8>)>) -> Result<()> {
    for path in entries(folder)? {
        let name = format!("{prefix}{}", file_name(&path));
        if path.is_file() {
            files.push((name, read(&path)?));
        } else if path.is_dir() && !path.is_symlink() {
            collect_files(&path, &format!("{name}/"), files)?;
        }
    }
    Ok(())
}
