//! The table of languages: ours, and what the user adds to it.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

use serde::Deserialize;
use sharkfuzz_core::{Error, Result, decode};
use sharkfuzz_messages::{Message, say};

use crate::families::{self, Family};
use crate::limits::Allowance;
use crate::{Judge, platform};

/// How to build and run one language.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Language {
    #[serde(skip)]
    name: String,
    /// Whether it is from the user's table.
    #[serde(skip)]
    pub(crate) is_own: bool,
    extensions: Vec<String>,
    family: Option<String>,
    /// Its output is part of the key of a cached build.
    #[serde(default)]
    pub(crate) version: Vec<String>,
    #[serde(default)]
    pub(crate) compile: Vec<String>,
    pub(crate) run: Vec<String>,
    time: Option<(u32, u32)>,
    memory: Option<(u32, u32)>,
    install: Option<String>,
    /// Other names for `--lang`, each with flags of which the first that works is added.
    #[serde(default)]
    pub(crate) dialects: BTreeMap<String, Vec<String>>,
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

    /// The name of its family, such as `c`, `c++`, `python`, `java`, `node` or `generic`.
    pub fn family(&self) -> &'static str {
        self.backend().name()
    }

    /// The paths of the programs that it needs, or an error that says what to install.
    pub fn tools(&self) -> Result<Vec<PathBuf>> {
        let commands = [&self.version, &self.compile, &self.run];
        let tools = commands.into_iter().filter_map(|command| command.first());
        let find = |tool: &String| {
            let what = self.install.as_ref().unwrap_or(tool);
            let how = platform::how_to_get(&self.name).filter(|_| !self.is_own);
            let install = how.map_or_else(|| what.clone(), |how| format!("{what} ({how})"));
            platform::find_tool(tool)
                .ok_or_else(|| Error::broken(say::ToolMissing { tool, install }))
        };
        tools.filter(|tool| !tool.contains('{')).map(find).collect()
    }

    pub(crate) fn backend(&self) -> &'static dyn Family {
        self.family.as_deref().and_then(families::named).unwrap_or(families::GENERIC)
    }

    /// What the user's own table gives holds under every judge.
    pub(crate) fn allowance(&self, judge: Judge) -> Allowance {
        let none = Allowance::NONE;
        if self.is_own {
            let (time, memory) =
                (self.time.unwrap_or(none.time), self.memory.unwrap_or(none.memory));
            return Allowance { time, memory };
        }
        let listed = judge.rules().allowances.iter().find(|(name, _)| *name == self.name);
        listed.map_or(none, |&(_, allowance)| allowance)
    }

    /// The name under which a source is built and run, so that the user's own can be anything.
    pub(crate) fn source_name(&self, path: &Path) -> String {
        let own = extension(path).filter(|own| self.extensions.contains(own));
        format!("Main.{}", own.as_ref().or(self.extensions.first()).map_or("txt", String::as_str))
    }

    /// Whether the source itself is run, so that its compile command only checks the syntax.
    pub(crate) fn is_script(&self) -> bool {
        self.run.iter().any(|word| word.contains("{source}"))
    }

    pub(crate) fn claims(&self, path: &Path) -> bool {
        extension(path).is_some_and(|extension| self.extensions.contains(&extension))
    }
}

/// The user's languages come first, so that they win an extension.
pub(crate) struct Languages(pub Vec<Language>);

impl Languages {
    pub(crate) fn load(user_table: Option<&Path>) -> Result<Self> {
        let mut languages = Vec::new();
        if let Some(path) = user_table {
            let file = fs::read(path).map_err(Error::reading(path))?;
            languages = parse(&decode(&file), true).map_err(|error| error.at(path))?;
        }
        for mut ours in parse(include_str!("languages.toml"), false)? {
            match languages.iter_mut().find(|theirs| theirs.name == ours.name) {
                // Problem folders name dialects, so a replaced entry must still answer to them.
                Some(theirs) => {
                    ours.dialects.append(&mut theirs.dialects);
                    theirs.dialects = ours.dialects;
                }
                None => languages.push(ours),
            }
        }
        Ok(Self(languages))
    }

    /// The language with this name, dialect or extension.
    pub(crate) fn named(&self, name: &str) -> Result<&Language> {
        let wanted = name.to_lowercase();
        let find = |test: &dyn Fn(&Language) -> bool| self.0.iter().find(|&known| test(known));
        find(&|language| language.name == wanted)
            .or_else(|| find(&|language| language.dialects.contains_key(&wanted)))
            .or_else(|| find(&|language| language.extensions.contains(&wanted)))
            .ok_or_else(|| Error::broken(say::LanguageUnknown { name, known: self.names() }))
    }

    /// The language that `judge` takes a file to be in.
    pub(crate) fn of_file(&self, path: &Path, judge: Judge) -> Option<&Language> {
        let usual = self.0.iter().find(|language| language.claims(path))?;
        let other = match usual.name() {
            "c" if has_capital_c(path) => self.named("cpp").ok(),
            "python" if judge.rules().prefers_pypy && !usual.is_own => self.named("pypy").ok(),
            _ => None,
        };
        other.filter(|other| other.tools().is_ok()).or(Some(usual))
    }

    pub(crate) fn names(&self) -> Vec<&str> {
        self.0.iter().map(Language::name).collect()
    }
}

/// To GCC and Kattis `.C` is C++, but an old editor may have put a C file's name in capitals.
pub(crate) fn has_capital_c(path: &Path) -> bool {
    path.extension().is_some_and(|extension| extension == "C")
}

fn extension(path: &Path) -> Option<String> {
    Some(path.extension()?.to_str()?.to_lowercase())
}

fn parse(text: &str, is_own: bool) -> Result<Vec<Language>> {
    // Text copied from a web page may be spaced with these, and TOML allows them only in strings.
    let text = text.replace(['\u{a0}', '\u{3000}'], " ");
    let table: BTreeMap<String, Language> = toml::from_str(&text)
        .map_err(|error| Error::broken(Message::verbatim(error.to_string().trim_end())))?;
    let finish = |(name, language): (String, Language)| {
        let factors = [language.time, language.memory].into_iter().flatten();
        if language.run.is_empty() || factors.into_iter().any(|(factor, _)| factor == 0) {
            return Err(Error::broken(say::LanguageIncomplete { name }));
        }
        if let Some(family) = language.family.as_ref().filter(|it| families::named(it).is_none()) {
            let known: Vec<_> = families::ALL.iter().map(|known| known.name()).collect();
            return Err(Error::broken(say::LanguageFamilyUnknown { name, family, known }));
        }
        let extensions = language.extensions.iter();
        let extensions = extensions.map(|end| end.trim_start_matches('.').to_lowercase()).collect();
        Ok(Language { name: name.to_lowercase(), is_own, extensions, ..language })
    };
    table.into_iter().map(finish).collect()
}
