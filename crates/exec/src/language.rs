//! The table of languages: ours, and what the user adds to it.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

use serde::Deserialize;
use sharkfuzz_engine::{Error, Result, decode};

/// How to build and run one language.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Language {
    #[serde(skip)]
    name: String,
    extensions: Vec<String>,
    pub(crate) family: Option<Family>,
    /// Its output is part of the key of a cached build.
    #[serde(default)]
    pub(crate) version: Vec<String>,
    #[serde(default)]
    pub(crate) compile: Vec<String>,
    pub(crate) run: Vec<String>,
    /// The judge's allowance: a factor, and seconds on top.
    #[serde(default = "no_allowance")]
    pub(crate) time: (u32, u32),
    /// The judge's allowance: a factor, and megabytes on top.
    #[serde(default = "no_allowance")]
    pub(crate) memory: (u32, u32),
    install: Option<String>,
    /// Other names for `--lang`, each with flags of which the first that works is added.
    #[serde(default)]
    dialects: BTreeMap<String, Vec<String>>,
}

/// The languages that have a fast path and whose habits we know.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Family {
    C,
    #[serde(rename = "c++")]
    Cpp,
    Python,
    Java,
}

fn no_allowance() -> (u32, u32) {
    (1, 0)
}

impl Language {
    /// Its name for `--lang`.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// The file extensions that stand for it, without the dot.
    pub fn extensions(&self) -> &[String] {
        &self.extensions
    }

    /// The paths of the programs that it needs, or an error that says what to install.
    pub fn tools(&self) -> Result<Vec<PathBuf>> {
        let tools = [&self.version, &self.compile, &self.run]
            .into_iter()
            .filter_map(|command| command.first());
        let find = |tool: &String| {
            which::which(tool).map_err(|_| {
                let install = self.install.as_ref().unwrap_or(tool);
                Error::Broken(format!("`{tool}` is not on the PATH; install {install}"))
            })
        };
        tools.filter(|tool| !tool.contains('{')).map(find).collect()
    }

    /// The name under which a source is built and run, so that the user's own can be anything.
    pub(crate) fn source_name(&self, path: &Path) -> String {
        let own = extension(path).filter(|own| self.extensions.contains(own));
        format!("Main.{}", own.as_ref().or(self.extensions.first()).map_or("txt", String::as_str))
    }

    pub(crate) fn is_native(&self) -> bool {
        matches!(self.family, Some(Family::C | Family::Cpp))
    }
}

/// The user's languages come first, so that they win an extension.
pub(crate) struct Languages(pub Vec<Language>);

impl Languages {
    pub(crate) fn load(user_table: Option<&Path>) -> Result<Self> {
        let mut languages = Vec::new();
        if let Some(path) = user_table {
            let file = fs::read(path).map_err(Error::io("read", path))?;
            languages = parse(&decode(&file)).map_err(|error| error.at(path.display()))?;
        }
        let mut ours = parse(include_str!("languages.toml"))?;
        ours.retain(|ours| languages.iter().all(|theirs| theirs.name != ours.name));
        languages.extend(ours);
        Ok(Self(languages))
    }

    /// The language with this name, dialect or extension, and the dialect's flags.
    pub(crate) fn named(&self, name: &str) -> Result<(&Language, &[String])> {
        let wanted = name.to_lowercase();
        let by_name =
            self.0.iter().find(|language| language.name == wanted).map(|found| (found, &[][..]));
        by_name
            .or_else(|| {
                self.0
                    .iter()
                    .find_map(|language| Some((language, &language.dialects.get(&wanted)?[..])))
            })
            .or_else(|| Some((self.with_extension(&wanted)?, &[])))
            .ok_or_else(|| {
                Error::Broken(format!("there is no language `{name}`; there are {}", self.names()))
            })
    }

    pub(crate) fn of_file(&self, path: &Path) -> Option<&Language> {
        self.with_extension(&extension(path)?)
    }

    pub(crate) fn names(&self) -> String {
        self.0.iter().map(Language::name).collect::<Vec<_>>().join(", ")
    }

    fn with_extension(&self, extension: &str) -> Option<&Language> {
        self.0.iter().find(|language| language.extensions.iter().any(|known| known == extension))
    }
}

pub(crate) fn extension(path: &Path) -> Option<String> {
    Some(path.extension()?.to_str()?.to_lowercase())
}

fn parse(text: &str) -> Result<Vec<Language>> {
    // Text copied from a web page may be spaced with these, and TOML allows them only in strings.
    let text = text.replace(['\u{a0}', '\u{3000}'], " ");
    let table: BTreeMap<String, Language> = toml::from_str(&text)
        .map_err(|error| Error::Broken(error.to_string().trim_end().into()))?;
    let finish = |(name, language): (String, Language)| {
        if language.run.is_empty() || language.time.0 == 0 || language.memory.0 == 0 {
            return Err(Error::Broken(format!(
                "[{name}]: `run` needs a command, and an allowance a factor of 1 or more"
            )));
        }
        let extensions =
            language.extensions.iter().map(|end| end.trim_start_matches('.').to_lowercase());
        Ok(Language { name: name.to_lowercase(), extensions: extensions.collect(), ..language })
    };
    table.into_iter().map(finish).collect()
}
