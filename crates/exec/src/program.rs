//! Building a program, and running it as a solver.

use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::time::Duration;

use sharkfuzz_core::{self as core, Isolation};
use sharkfuzz_engine::{Case, Mode, Outcome, Result, Solver, adapters};
use sharkfuzz_process::{self as process, BuildRequest, Limits, Settings};

/// Builds programs. Its settings hold for all that it builds.
#[non_exhaustive]
pub struct Builder {
    /// Where to look for headers such as `testlib.h`, after the source's own folder.
    pub include: Vec<PathBuf>,
    /// Whether every run gets a fresh process.
    pub plain: bool,
    languages: Vec<Language>,
    inner: process::Builder,
}

/// A file to build, and how.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Recipe {
    /// A source file or an executable. It is never changed.
    pub path: PathBuf,
    /// A language or dialect that overrides the extension.
    pub language: Option<String>,
    /// Whether C and C++ are built with ASan and UBSan.
    pub sanitize: bool,
}

/// A source that does not compile.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct CompileError {
    /// The compiler's words, with the user's own file name.
    pub message: String,
    /// The likely cause, if we know it.
    pub notes: Vec<String>,
}

/// How to build and run one language.
#[derive(Clone, Debug, serde::Deserialize)]
#[serde(transparent)]
pub struct Language(process::Language);

/// An outside program, ready to run. Dropping it ends its processes and removes its folders.
pub struct Program {
    inner: process::Program,
    path: FastPath,
}

impl Builder {
    /// `user_table` is a TOML file of further languages. Builds are kept in `cache`; without one,
    /// or if it cannot be written, they last as long as their program.
    pub fn new(user_table: Option<&Path>, cache: Option<PathBuf>) -> Result<Self> {
        let (languages, cancel) = (user_table.map(Path::to_owned), adapters::cancel());
        let inner =
            process::Builder::new(Settings { languages, cache, cancel, ..Settings::default() })?;
        let languages = inner.languages().iter().cloned().map(Language).collect();
        Ok(Self { include: Vec::new(), plain: false, languages, inner })
    }

    /// Every language, installed or not.
    pub fn languages(&self) -> &[Language] {
        &self.languages
    }

    /// The outer error is a missing file or toolchain; the inner one is the source's fault.
    pub fn build(&self, recipe: &Recipe, limits: Limits) -> Result<Result<Program, CompileError>> {
        Ok(match self.configured().build(&recipe.request(), limits)? {
            Ok(inner) => Ok(Program { inner, path: FastPath::default() }),
            Err(error) => Err(CompileError {
                message: error.message.to_string(),
                notes: in_english(error.notes),
            }),
        })
    }

    pub(crate) fn configured(&self) -> process::Builder {
        let mut builder = self.inner.clone();
        (builder.settings.include, builder.settings.plain) = (self.include.clone(), self.plain);
        builder
    }
}

impl Recipe {
    /// The file in the language that its extension stands for.
    pub fn new(path: impl Into<PathBuf>) -> Self {
        Self { path: path.into(), language: None, sanitize: false }
    }

    pub(crate) fn of(request: &BuildRequest) -> Self {
        Self {
            path: request.path.clone(),
            language: request.language.clone(),
            sanitize: request.sanitize,
        }
    }

    pub(crate) fn request(&self) -> BuildRequest {
        let Self { path, language, sanitize } = self.clone();
        BuildRequest { language, sanitize, ..BuildRequest::new(path) }
    }
}

impl Language {
    /// Its name for `--lang`.
    pub fn name(&self) -> &str {
        self.0.name()
    }

    /// The file extensions that stand for it, without the dot.
    pub fn extensions(&self) -> &[String] {
        self.0.extensions()
    }

    /// The paths of the programs that it needs, or an error that says what to install.
    pub fn tools(&self) -> Result<Vec<PathBuf>> {
        Ok(self.0.tools()?)
    }
}

impl Program {
    /// What the user should know about it, such as habits that the judge would reject.
    pub fn notes(&self) -> Vec<String> {
        in_english(self.inner.notes())
    }
}

impl<C: Case> Solver<C> for Program {
    fn solve(&self, case: &C, mode: Mode) -> Result<Outcome> {
        self.path.solve(&self.inner, case, mode)
    }

    fn time_limit(&self) -> Option<Duration> {
        Some(self.inner.time_allowed())
    }

    fn cost(&self) -> Duration {
        self.inner.cost_of(self.path.isolation())
    }

    fn leave_fast_path(&self) -> bool {
        self.path.leave()
            && self.inner.cost_of(Isolation::Copied) < self.inner.cost_of(Isolation::Fresh)
    }
}

/// Here there is one fast path, and it can be left. It is a copied process, since a caller could
/// not tell what a reset one leaves behind from a flaky program.
#[derive(Default)]
pub(crate) struct FastPath {
    is_left: AtomicBool,
}

impl FastPath {
    pub(crate) fn solve<C>(
        &self,
        solver: &dyn core::Solver<C>,
        case: &C,
        mode: Mode,
    ) -> Result<Outcome> {
        let mut request = adapters::request(mode, solver.time_limit());
        request.isolation = request.isolation.max(self.isolation());
        Ok(solver.run(case, request)?)
    }

    /// Returns whether it had not been left before.
    pub(crate) fn leave(&self) -> bool {
        !self.is_left.swap(true, Relaxed)
    }

    fn isolation(&self) -> Isolation {
        if self.is_left.load(Relaxed) { Isolation::Fresh } else { Isolation::Copied }
    }
}

pub(crate) fn in_english(messages: Vec<impl ToString>) -> Vec<String> {
    messages.iter().map(ToString::to_string).collect()
}
