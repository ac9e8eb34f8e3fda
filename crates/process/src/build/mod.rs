//! From a file of the user's to the commands that run it.

pub(crate) mod cache;
pub(crate) mod compiler;
pub(crate) mod dependencies;
mod flags;
mod recipe;
mod request;
pub(crate) mod source;
mod toolchain;
mod version;

use std::collections::HashMap;
use std::fs;
use std::path::Path;
use std::sync::{Arc, Mutex};
use std::time::Duration;

use sharkfuzz_core::{Error, Isolation, Result, decode};
use sharkfuzz_messages::say;

use self::cache::Compiled;
pub(crate) use self::recipe::Recipe;
pub use self::request::{BuildRequest, CompileError, Settings};
use self::toolchain::Toolchain;
use crate::families::sanitizers::Reports;
use crate::families::{self, Family, ServerPlan};
use crate::functions::Frame;
use crate::language::{self, Language, Languages};
use crate::limits::{Allowance, Allowed, Limits};
use crate::platform;
use crate::run::local_files::LocalFiles;
use crate::{Program, lock};

/// Builds programs. Clones share what has been found out about the toolchains.
#[derive(Clone)]
pub struct Builder {
    /// What holds for all that it builds. The table of languages has been read already.
    pub settings: Settings,
    languages: Arc<Languages>,
    toolchains: Arc<Memo<Arc<Toolchain>>>,
}

/// Values that are slow to make, by name. A thread waits for one that another is making.
pub(crate) struct Memo<T>(Mutex<HashMap<String, Arc<Mutex<Option<T>>>>>);

/// All that a [`Program`] needs to run.
pub(crate) struct Build {
    pub language: Option<Language>,
    pub shown_name: String,
    /// From the least isolation to the most. The last is the launcher's.
    pub servers: Vec<ServerPlan>,
    /// The names and texts of the sources that must be in the work directory.
    pub scripts: Vec<(String, String)>,
    pub local_files: LocalFiles,
    /// Set if it is a function with a driver.
    pub frame: Option<Frame>,
    pub allowed: Allowed,
    /// What BOJ would allow.
    pub allowed_by_boj: Allowed,
    pub variants: u32,
    pub compiled: Option<Compiled>,
    pub is_confined: bool,
    /// A twin has them.
    pub reports: Option<Reports>,
}

impl Builder {
    /// Fails if the user's table of languages cannot be read.
    pub fn new(settings: Settings) -> Result<Self> {
        platform::become_supervisor();
        let languages = Arc::new(Languages::load(settings.languages.as_deref())?);
        Ok(Self { settings, languages, toolchains: Arc::default() })
    }

    /// Whether this system can run a program that is [confined](BuildRequest::confined).
    pub fn can_confine(&self) -> bool {
        platform::can_confine()
    }

    /// Whether a header is being precompiled now, for this run and for all later ones.
    pub fn is_precompiling(&self) -> bool {
        families::precompiled::is_precompiling()
    }

    /// Every language, installed or not.
    pub fn languages(&self) -> &[Language] {
        &self.languages.0
    }

    /// The language that a request would be built in. With none, it must name an executable.
    pub fn language_of(&self, request: &BuildRequest) -> Result<Option<&Language>> {
        if let Some(name) = &request.language {
            return self.languages.named(name).map(Some);
        }
        let usual = self.languages.of_file(&request.path, self.settings.judge);
        // The file decides for its edited copies too.
        let needs_pypy =
            || fs::read(&request.path).is_ok_and(|it| families::needs_pypy(&decode(&it)));
        match usual {
            Some(it) if it.name() == "python" && !it.is_own && needs_pypy() => {
                self.languages.named("pypy").map(Some)
            }
            usual => Ok(usual),
        }
    }

    /// The outer error is a missing file or toolchain; the inner one is the source's fault.
    pub fn build(
        &self,
        request: &BuildRequest,
        limits: Limits,
    ) -> Result<Result<Program, CompileError>> {
        let path = &request.path;
        let content = match &request.text {
            Some(text) => text.clone().into_bytes(),
            None => fs::read(path).map_err(Error::reading(path))?,
        };
        let Some(language) = self.language_of(request)? else {
            let build = self.executable(request, &content, limits).map_err(|it| it.at(path))?;
            return Ok(Ok(Program::new(build, &self.settings, None)));
        };
        let recipe = Recipe {
            builder: self.clone(),
            request: BuildRequest { flags: flags::anchored(&request.flags), ..request.clone() },
            content,
            language: language.clone(),
            limits,
        };
        let built = recipe.program().map_err(|error| error.at(path))?;
        if built.is_err() && request.language.is_none() && language::has_capital_c(path) {
            let as_c = BuildRequest { language: Some("c".into()), ..request.clone() };
            return Ok(self.build(&as_c, limits)?.or(built));
        }
        Ok(built)
    }

    fn executable(&self, request: &BuildRequest, content: &[u8], limits: Limits) -> Result<Build> {
        let path = &request.path;
        if !platform::EXECUTABLE_STARTS.iter().any(|start| content.starts_with(start)) {
            return Err(Error::broken(say::LanguageNotTold { known: self.languages.names() }));
        }
        if !platform::may_execute(path) {
            return Err(Error::broken(say::BuildNotExecutable));
        }
        let cost = Duration::from_micros(if content.starts_with(b"#!") { 10_000 } else { 600 });
        let command = vec![std::path::absolute(path).map_err(Error::reading(path))?.into()];
        let allowed = limits.allowed(Allowance::NONE, self.settings.judge);
        Ok(Build {
            language: None,
            shown_name: source::shown_name(path),
            servers: vec![ServerPlan::new(Isolation::Fresh, command, cost + platform::START_COST)],
            scripts: Vec::new(),
            local_files: LocalFiles::named_in(&String::from_utf8_lossy(content)),
            frame: None,
            allowed,
            allowed_by_boj: allowed,
            variants: 1,
            compiled: None,
            is_confined: request.confined,
            reports: None,
        })
    }
}

impl Build {
    pub(crate) fn family(&self) -> &'static dyn Family {
        self.language.as_ref().map_or(families::GENERIC, Language::backend)
    }

    /// Stderr with the user's own line numbers.
    pub(crate) fn without_driver(&self, stderr: String) -> String {
        match self.frame.zip(self.compiled.as_ref()) {
            Some((frame, compiled)) => frame.trace(&stderr, &compiled.record.source_name),
            None => stderr,
        }
    }

    /// Stderr as if the user's own file had run in their own folder.
    pub(crate) fn in_user_s_terms(&self, text: &str, folder: &Path) -> String {
        match &self.compiled {
            Some(compiled) if !text.is_empty() => {
                source::with_user_s_name(text, folder, &compiled.record, &self.shown_name)
            }
            _ => text.to_owned(),
        }
    }
}

impl<T> Default for Memo<T> {
    fn default() -> Self {
        Self(Mutex::default())
    }
}

impl<T: Clone> Memo<T> {
    /// An error is not kept: it may be only that one build was cancelled.
    pub(crate) fn get(&self, name: &str, make: impl FnOnce() -> Result<T>) -> Result<T> {
        let cell = lock(&self.0).entry(name.to_owned()).or_default().clone();
        let mut known = lock(&cell);
        let value = known.take().map_or_else(make, Ok)?;
        Ok(known.insert(value).clone())
    }
}
