//! From a file of the user's to the commands that run it.

mod cache;
mod compiler;
mod java;
mod native;
mod repairs;
mod source;

use std::collections::BTreeSet;
use std::ffi::OsString;
use std::fs;
use std::os::unix::fs::PermissionsExt;
use std::path::{Path, PathBuf};
use std::time::Duration;

use sharkfuzz_engine::{Error, Result};

use self::compiler::{Compiled, Compiler};
use self::source::Source;
use crate::language::{Family, Language, Languages};
use crate::limits::{Allowed, Limits};
use crate::{Program, local_files, sys};

/// Builds programs. Its settings hold for all that it builds.
#[non_exhaustive]
pub struct Builder {
    /// Where to look for headers such as `testlib.h`, after the source's own folder.
    pub include: Vec<PathBuf>,
    /// Whether every run gets a fresh process.
    pub plain: bool,
    languages: Languages,
    cache: Option<PathBuf>,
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

impl Recipe {
    /// The file in the language that its extension stands for.
    pub fn new(path: impl Into<PathBuf>) -> Self {
        Self { path: path.into(), language: None, sanitize: false }
    }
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

/// All that a [`Program`] needs to run.
pub(crate) struct Build {
    pub shown_name: String,
    pub plain: Vec<OsString>,
    /// The command of a fork server or a warm JVM.
    pub fast: Option<Vec<OsString>>,
    /// Whether the fast path is a fork server.
    pub forks: bool,
    /// The usual cost of a run on the plain path, and on the fast one.
    pub costs: [Duration; 2],
    /// The name and text of a source that must be in the working folder.
    pub script: Option<(String, String)>,
    pub mentioned_files: BTreeSet<String>,
    pub allowed: Allowed,
    pub notes: Vec<String>,
    /// The program, then the warm JVM if there is one.
    compiled: Vec<Compiled>,
}

impl Builder {
    /// `user_table` is a TOML file of further languages. Builds are kept in `cache`; without one,
    /// or if it cannot be written, they last as long as their program.
    pub fn new(user_table: Option<&Path>, cache: Option<PathBuf>) -> Result<Self> {
        sys::become_supervisor();
        Ok(Self {
            include: Vec::new(),
            plain: false,
            languages: Languages::load(user_table)?,
            cache,
        })
    }

    /// Every language, installed or not.
    pub fn languages(&self) -> &[Language] {
        &self.languages.0
    }

    /// The outer error is a missing file or toolchain; the inner one is the source's fault.
    pub fn build(&self, recipe: &Recipe, limits: Limits) -> Result<Result<Program, CompileError>> {
        let path = &recipe.path;
        let content = fs::read(path).map_err(Error::io("read", path))?;
        let language = match &recipe.language {
            Some(name) => Some(self.languages.named(name)?),
            None => self.languages.of_file(path).map(|language| (language, &[][..])),
        };
        let build = match language {
            Some((language, dialect)) => self.source(recipe, &content, language, dialect, limits),
            None => self.executable(path, &content, limits).map(Ok),
        };
        Ok(build.map_err(|error| error.at(path.display()))?.map(Program::new))
    }

    fn source(
        &self,
        recipe: &Recipe,
        content: &[u8],
        language: &Language,
        dialect: &[String],
        limits: Limits,
    ) -> Result<Result<Build, CompileError>> {
        let sanitize = recipe.sanitize && language.is_native();
        let allowed = limits.allowed(Some(language), sanitize);
        let compiler = Compiler::find(language, self.cache.as_deref())?;
        let source = Source::new(&recipe.path, content, language);
        let options = native::Options { dialect, sanitize, include: &self.include };
        let compiled = match compiler.compile(&source, &options)? {
            Ok(compiled) => compiled,
            Err(message) => {
                return Ok(Err(CompileError { message, notes: source.notes_on_failure() }));
            }
        };
        let plain = compiler.run_command(&compiled, allowed);
        let is_script = language.run.iter().any(|word| word.contains("{source}"));
        let mut build = Build {
            shown_name: source.shown_name.clone(),
            fast: None,
            forks: language.family != Some(Family::Java),
            costs: costs(language, sanitize),
            mentioned_files: local_files::mentioned(&source.text),
            script: is_script.then_some((source.name, source.text)),
            notes: compiled.record.notes.clone(),
            compiled: vec![compiled],
            plain,
            allowed,
        };
        if !self.plain && cfg!(target_os = "linux") {
            build.add_fast_path(&compiler, language)?;
        }
        Ok(Ok(build))
    }

    fn executable(&self, path: &Path, content: &[u8], limits: Limits) -> Result<Build> {
        let is_executable =
            fs::metadata(path).is_ok_and(|file| file.permissions().mode() & 0o111 != 0);
        let magic: [&[u8]; 4] = [b"\x7fELF", b"#!", b"\xcf\xfa\xed\xfe", b"\xca\xfe\xba\xbe"];
        match (magic.iter().any(|magic| content.starts_with(magic)), is_executable) {
            (true, true) => {}
            (true, false) => {
                return Err(Error::Broken("it may not be executed; try chmod +x".into()));
            }
            (false, _) => {
                return Err(Error::Broken(format!(
                    "it is not an executable, and its extension names no language; choose one with --lang: {}",
                    self.languages.names()
                )));
            }
        }
        let cost = Duration::from_micros(if content.starts_with(b"#!") { 10_000 } else { 600 });
        Ok(Build {
            shown_name: source::shown_name(path),
            plain: vec![std::path::absolute(path).map_err(Error::io("find", path))?.into()],
            fast: None,
            forks: false,
            costs: [cost; 2],
            script: None,
            mentioned_files: local_files::mentioned(&String::from_utf8_lossy(content)),
            allowed: limits.allowed(None, false),
            notes: Vec::new(),
            compiled: Vec::new(),
        })
    }
}

impl Build {
    /// Stderr as if the user's own file had run in their own folder.
    pub(crate) fn in_user_s_terms(&self, stderr: &[u8], folder: &Path) -> String {
        let mut text = String::from_utf8_lossy(stderr).into_owned();
        if let Some(compiled) = self.compiled.first().filter(|_| !text.is_empty()) {
            text = text.replace(&format!("{}/", folder.display()), "");
            text = text.replace(&compiled.record.source_name, &self.shown_name);
        }
        text
    }

    fn add_fast_path(&mut self, compiler: &Compiler<'_>, language: &Language) -> Result<()> {
        let mut command = self.plain.clone();
        match (language.family, &self.script) {
            (Some(Family::C | Family::Cpp), _) => {
                drop(command.splice(..0, native::SERVE.map(OsString::from)))
            }
            (Some(Family::Python), Some((name, _)))
                if command.last().is_some_and(|last| last == &**name) =>
            {
                command.splice(
                    command.len() - 1..command.len() - 1,
                    ["-Sc".into(), include_str!("../servers/fork.py").into()],
                );
            }
            (Some(Family::Java), _) => {
                let source = Source::new(
                    Path::new("Warm.java"),
                    include_bytes!("../servers/Warm.java"),
                    language,
                );
                let Ok(warm) = compiler.compile(&source, &native::Options::default())? else {
                    return Ok(());
                };
                command = compiler.run_command(&warm, self.allowed);
                command.extend([
                    self.compiled[0].folder.path().into(),
                    self.compiled[0].record.main.clone().into(),
                ]);
                self.compiled.push(warm);
            }
            _ => return Ok(()),
        }
        self.fast = Some(command);
        Ok(())
    }
}

/// Wall time for each run when two cores are at work, rounded from the performance page's figures.
fn costs(language: &Language, sanitized: bool) -> [Duration; 2] {
    let is_compiled = language.run.first().is_some_and(|program| program == "{output}");
    let microseconds = match language.family {
        _ if sanitized => [5_000, 1_500],
        Some(Family::C | Family::Cpp) => [400, 150],
        Some(Family::Python) => [10_000, 700],
        Some(Family::Java) => [30_000, 600],
        None if is_compiled => [600; 2],
        None => [20_000; 2],
    };
    microseconds.map(Duration::from_micros)
}
