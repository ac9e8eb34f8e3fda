//! Runs a language's compiler on one source, under the same watch as any other program.

use std::ffi::OsString;
use std::fs;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::Duration;

use sharkfuzz_core::{Error, Request, Result, digest};
use sharkfuzz_messages::{Message, Say, say};

use super::cache::{Compiled, Record, Slot};
use super::source::{self, Source};
use super::toolchain::Toolchain;
use super::{BuildRequest, CompileError, Settings, flags, version};
use crate::language::Language;
use crate::libraries::Library;
use crate::limits::{Allowed, Limits, MEGABYTE};
use crate::platform::{self, Priority, Restrictions};
use crate::run::server::{Launch, Server};
use crate::run::watch::Stop;
use crate::run::{self, environment, pool, work_directory};
use crate::{Job, families, lock};

pub(crate) const ALLOWED: Allowed = Allowed {
    time: Duration::from_secs(120),
    memory: 8192 * MEGABYTE,
    output: 2048 * MEGABYTE,
    stack: 1024 * MEGABYTE,
};

/// What `{output}` stands for, inside the build's folder.
pub(crate) const OUTPUT: &str = platform::PROGRAM_FILE;

/// One build in progress: all that a family's backend may need to know of it.
#[derive(Clone, Copy)]
pub(crate) struct Compiler<'a> {
    pub language: &'a Language,
    pub toolchain: &'a Toolchain,
    pub settings: &'a Settings,
    pub request: &'a BuildRequest,
    pub source: &'a Source,
    /// The problem's limits, and those that the program will run under.
    pub limits: Limits,
    pub allowed: Allowed,
    /// Whether the user or the purpose has asked for any sanitizer.
    pub is_sanitized: bool,
    pub purpose: Purpose,
    pub priority: Priority,
}

/// What a source is built for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Purpose {
    Judging,
    /// See [`Program::sanitized_program`](crate::Program::sanitized_program).
    Twin,
}

/// Why a source was refused: the compiler's words, and perhaps ours after them.
#[derive(Clone, Default)]
pub(crate) struct Refusal {
    pub words: String,
    pub ours: Option<Message>,
}

/// The outer error is ours or the toolchain's, and the inner one the source's.
pub(crate) type Attempt<T> = Result<Result<T, Refusal>>;

impl Compiler<'_> {
    pub(super) fn compile(&self) -> Result<Result<Compiled, CompileError>> {
        let (family, BuildRequest { flags, .. }) = (self.language.backend(), self.request);
        let named_files: String = flags::files(flags).map(version::stamp).collect();
        let command = self.command(self.source.name());
        let judge = self.settings.judge;
        let choices = format!("{:?}", (command, flags, named_files, judge, family.key(self)));
        let files = self.source.files().flat_map(|(name, text)| [name, text]);
        let slot = self.slot(self.cache(), &digest(files.chain([&choices])));
        if let Some(compiled) = slot.get(&family.search_path(self)) {
            return Ok(Ok(compiled));
        }
        let staged = slot.stage()?;
        let folder = staged.path();
        self.source.files().try_for_each(|(name, text)| write(folder, name, text))?;
        let mut record = Record::default();
        record.source_name = self.source.name().to_owned();
        let Err(Refusal { words, ours }) = family.compile(self, folder, &mut record)? else {
            return Ok(Ok(slot.put(staged, record)));
        };
        let own = self.source.frame.map(|frame| frame.diagnostics(&words, &record.source_name));
        let shown = source::with_user_s_name(
            own.as_ref().unwrap_or(&words),
            folder,
            &record,
            &self.source.shown_name,
        );
        if ours.is_none() && self.refuses_flags(&words, folder, &record.source_name)? {
            let (flags, words) = (flags.join(" "), words.trim_end());
            return Err(Error::broken(say::BuildFlagRefused { flags, words }));
        }
        let message = match ours {
            Some(ours) => say::BuildRefusal { words: shown, ours }.message(),
            None => Message::verbatim(shown),
        };
        record.notes.extend(self.source.odd_space());
        Ok(Err(CompileError { message, notes: record.notes }))
    }

    /// Whether a refusal is surely about the user's flags: an empty source gets the same `words`
    /// with them, and not without them. This empties the source in `folder`.
    fn refuses_flags(&self, words: &str, folder: &Path, source_name: &str) -> Result<bool> {
        let has_flags = !self.language.backend().flags_before_source(self).is_empty();
        if !has_flags || words.contains(source_name) {
            return Ok(false);
        }
        write(folder, source_name, "")?;
        let says_the_same = |compiler: &Compiler<'_>| -> Result<bool> {
            let attempt = compiler.run(&compiler.command(source_name), folder)?;
            Ok(attempt.is_err_and(|refusal| refusal.words == words))
        };
        let request = &BuildRequest::default();
        Ok(says_the_same(self)? && !says_the_same(&Compiler { request, ..*self })?)
    }

    /// Compiles sources of ours in the same language, such as a server's, once for all programs.
    /// Each file is a name and a text, and the first is the main one.
    pub(crate) fn companion(&self, files: &[(&str, &str)]) -> Result<Option<Arc<Compiled>>> {
        let (source, request) = (&Source::ours(files), &BuildRequest::default());
        let compile = || Ok(Compiler { source, request, ..*self }.compile()?.ok().map(Arc::new));
        self.toolchain.parts.get(source.name(), compile)
    }

    /// The place in `cache` of what this toolchain makes of `key`.
    pub(crate) fn slot(&self, cache: Option<&Path>, key: &str) -> Slot {
        let command = format!("{:?}", (env!("CARGO_PKG_VERSION"), &self.language.compile));
        Slot::new(cache, &digest([&self.toolchain.identity, &command, key]))
    }

    /// The compile command, to be run in the build's folder.
    pub(crate) fn command(&self, source_name: &str) -> Vec<OsString> {
        let values = [("{source}", source_name), ("{output}", OUTPUT), ("{build}", ".")];
        let mut command = self.expand(&self.language.compile, &values.map(|(k, v)| (k, v.into())));
        if let Some(at) = command.iter().position(|word| word == source_name) {
            let extras = self.source.extras.iter().map(|(name, _)| name);
            let extras = extras.filter(|name| self.language.claims(Path::new(name)));
            command.splice(at..at, extras.map(OsString::from));
            command.splice(at..at, self.language.backend().flags_before_source(self));
        }
        command
    }

    /// The flags for the dialect that was asked for, or else for the judge's. Of these, the first
    /// that the compiler knows is meant.
    pub(crate) fn dialect(&self) -> &[String] {
        let dialects = &self.language.dialects;
        let asked = self.request.language.as_ref().and_then(|it| dialects.get(&it.to_lowercase()));
        let usual = self.settings.judge.rules().dialects.iter().find_map(|&it| dialects.get(it));
        let chosen = asked.filter(|it| !it.is_empty()).or(usual.filter(|_| !self.language.is_own));
        chosen.map_or(&[], Vec::as_slice)
    }

    /// A copy of a file that has been built is compiled in the same standard, and in no other.
    pub(crate) fn standard_of_original(&self) -> Option<Vec<String>> {
        self.request.text.as_ref()?;
        lock(&self.toolchain.standards).get(&self.request.path).cloned()
    }

    /// For a source that uses a library which is not here. If the judge has it, the fault is ours
    /// and so an error. Otherwise it is a note on the source's.
    pub(crate) fn lacks(&self, library: Library, record: &mut Record) -> Result<()> {
        if self.settings.judge.rules().libraries.contains(&library) {
            return Err(Error::broken(library.missing()));
        }
        let judge = self.settings.judge.name();
        record.notes.push(say::BuildForeignLibrary { judge }.message());
        Ok(())
    }

    /// The table's command for running a build, which is the one that a judge would run.
    pub(crate) fn run_command(&self, compiled: &Compiled) -> Vec<OsString> {
        // A JVM will not start with less, and the watch enforces the true limit.
        let megabytes = |bytes: u64| (bytes / MEGABYTE).clamp(16, 1 << 16).to_string().into();
        let judge = self.settings.judge;
        let (first_heap, heap) = self.limits.java_heap(self.allowed.memory, judge);
        let values = [
            ("{source}", compiled.record.source_name.clone().into()),
            ("{output}", platform::for_tools(&compiled.folder).join(OUTPUT).into()),
            ("{build}", platform::for_tools(&compiled.folder).into()),
            ("{main}", compiled.record.main.clone().into()),
            ("{memory}", megabytes(self.allowed.memory)),
            ("{first_heap}", megabytes(first_heap)),
            ("{heap}", megabytes(heap)),
            ("{node_stack}", families::NODE_STACK.to_string().into()),
            ("{java_stack}", judge.rules().java_stack.to_string().into()),
        ];
        self.expand(&self.language.run, &values)
    }

    pub(crate) fn run(&self, command: &[OsString], folder: &Path) -> Attempt<()> {
        let Some(tool) = command.first().map(Path::new) else { return Ok(Ok(())) };
        let run = || {
            let _room = pool::Permit::take();
            let scratch = work_directory::temporary_folder(None)?;
            let mut launcher = Server::launcher(command, self.launch(folder, scratch.path()))?;
            launcher.run(&[Job::default()], ALLOWED.cutoff(Request::default()))
        };
        let ending = run().map_err(run::cannot_run(tool))?.endings.remove(0);
        let words = platform::text_of(&[ending.stdout, ending.stderr].concat());
        let broken = Error::broken(say::ToolBroken { tool, words: words.trim_end() });
        let ours = match (ending.stop, ending.exit.code()) {
            (None, Some(0)) => return Ok(Ok(())),
            (None, _) if words.contains("No space left on device") => {
                return Err(Error::broken(Message::verbatim(words.trim_end())));
            }
            // Neither a missing tool nor a killed one says anything about the source.
            (None, Some(126 | 127) | None) | (Some(Stop::ServerDied), _) => return Err(broken),
            (None, _) => None,
            (Some(_), _) => Some(say::BuildOverLimit.message()),
        };
        Ok(Err(Refusal { words, ours }))
    }

    pub(crate) fn launch<'l>(&'l self, folder: &'l Path, scratch: &'l Path) -> Launch<'l> {
        let Self { settings, priority, .. } = *self;
        let environment = environment::for_compilers(settings.cache.as_deref().or(Some(scratch)));
        let restrictions =
            Restrictions { allowed: ALLOWED, core: None, priority, confined_to: None };
        Launch { folder, scratch, environment, restrictions, cancel: &settings.cancel }
    }

    /// A runtime may be given a build's folder as a class path.
    fn cache(&self) -> Option<&Path> {
        let fits = |cache: &Path| {
            std::path::absolute(cache).is_ok_and(|it| platform::fits_a_class_path(&it))
        };
        let runs_by_itself = self.language.run == ["{output}"];
        self.settings.cache.as_deref().filter(|cache| runs_by_itself || fits(cache))
    }

    /// Fills in the placeholders. No shell is involved, so a value is never more than one argument.
    fn expand(&self, template: &[String], values: &[(&str, OsString)]) -> Vec<OsString> {
        let rules = self.settings.judge.rules();
        let always = [
            ("{runtime}", self.toolchain.runtime.clone().into()),
            ("{judge}", rules.symbol.into()),
        ];
        let fill = |word: &String| {
            let mut filled = OsString::new();
            for piece in word.split_inclusive('}') {
                let mut values = values.iter().chain(&always);
                match values.find_map(|(name, value)| Some((piece.strip_suffix(name)?, value))) {
                    Some((before, value)) => filled.extend([before.as_ref(), value.as_os_str()]),
                    None => filled.push(piece),
                }
            }
            filled
        };
        let words = |list: &[&str]| list.iter().map(OsString::from).collect();
        let expand = |word: &String| match word.as_str() {
            "{c_flags}" => words(rules.defines),
            "{rust_flags}" => words(rules.rust_flags),
            "{jvm_flags}" => words(rules.jvm_flags),
            _ => vec![fill(word)],
        };
        template.iter().flat_map(expand).collect()
    }
}

/// Writes a file of a build, and the folders that its name holds.
pub(crate) fn write(folder: &Path, name: &str, content: impl AsRef<[u8]>) -> Result<()> {
    let path: PathBuf = folder.join(name);
    let made = fs::create_dir_all(path.parent().unwrap_or(folder));
    made.and_then(|()| fs::write(&path, content)).map_err(Error::writing(&path))
}
