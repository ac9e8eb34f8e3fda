//! Runs a language's compiler, under the same watch as any other program.

use std::ffi::OsString;
use std::fs;
use std::os::unix::process::ExitStatusExt;
use std::path::Path;
use std::process::{Command, ExitStatus, Stdio};
use std::time::Duration;

use sharkfuzz_engine::{Error, Mode, Result, digest};

use super::cache::{Folder, Record, Slot};
use super::source::Source;
use super::{java, native};
use crate::cubicle::Cubicle;
use crate::language::{Family, Language};
use crate::limits::{Allowed, MEGABYTE};
use crate::server::{Server, Stop};
use crate::warden;

const ALLOWED: Allowed =
    Allowed { time: Duration::from_secs(120), memory: 8192 * MEGABYTE, output: 2048 * MEGABYTE };

/// What `{output}` stands for, inside the build's folder.
const OUTPUT: &str = "program";

pub(super) struct Compiler<'a> {
    pub language: &'a Language,
    cache: Option<&'a Path>,
    /// Changes whenever the toolchain does.
    identity: String,
    /// The interpreter itself: a version manager's shim can take twenty times as long to start.
    runtime: String,
}

pub(super) struct Compiled {
    pub folder: Folder,
    pub record: Record,
}

/// The inner error is the compiler's complaint.
pub(super) type Attempt<T> = Result<Result<T, String>>;

impl<'a> Compiler<'a> {
    pub(super) fn find(language: &'a Language, cache: Option<&'a Path>) -> Result<Self> {
        let stamp = |tool| {
            fs::metadata(&tool)
                .map(|file| format!("{tool:?} {} {:?}\n", file.len(), file.modified()))
        };
        let mut identity: String = language.tools()?.into_iter().flat_map(stamp).collect();
        let mut runtime = String::new();
        if let Some((tool, arguments)) = language.version.split_first() {
            let asked = Command::new(tool).args(arguments).stdin(Stdio::null()).output();
            let answer = asked.map_err(Error::io("run", Path::new(tool)))?;
            let words =
                String::from_utf8_lossy(&[answer.stdout, answer.stderr].concat()).into_owned();
            if !answer.status.success() {
                return Err(if sharkfuzz_engine::interrupted() {
                    Error::Interrupted
                } else {
                    out_of_order(tool, &words)
                });
            }
            runtime = words
                .lines()
                .next()
                .filter(|path| Path::new(path).is_file())
                .unwrap_or(tool)
                .to_owned();
            identity.push_str(&words);
        }
        Ok(Self { language, cache, identity, runtime })
    }

    pub(super) fn compile(
        &self,
        source: &Source,
        options: &native::Options<'_>,
    ) -> Attempt<Compiled> {
        let plan =
            self.language.is_native().then(|| native::Plan::new(source, options)).transpose()?;
        let settings = format!(
            "{:?}",
            (
                env!("CARGO_PKG_VERSION"),
                &self.language.compile,
                plan.as_ref().map(native::Plan::key)
            )
        );
        let slot =
            Slot::new(self.cache, &digest([&self.identity, &settings, &source.name, &source.text]));
        if let Some((folder, record)) = slot.get() {
            return Ok(Ok(Compiled { folder, record }));
        }
        let staged = slot.stage()?;
        let folder = staged.path();
        write(folder, &source.name, &source.text)?;
        let mut record = Record { source_name: source.name.clone(), ..Record::default() };
        let attempt = match (plan, self.language.family) {
            (Some(plan), _) => plan.compile(self, folder, &mut record)?,
            (_, Some(Family::Java)) => java::compile(self, folder, &mut record)?,
            _ => self.run(&self.command(&source.name), folder)?,
        };
        Ok(match attempt {
            Ok(()) => Ok(Compiled { folder: slot.put(staged, &record), record }),
            Err(words) => {
                let words = words.replace(&format!("{}/", folder.display()), "");
                Err(words.replace(&record.source_name, &source.shown_name))
            }
        })
    }

    /// The compile command, to be run in the build's folder.
    pub(super) fn command(&self, source_name: &str) -> Vec<OsString> {
        let values = [
            ("{source}", source_name),
            ("{output}", OUTPUT),
            ("{build}", "."),
            ("{runtime}", &self.runtime),
        ];
        expand(&self.language.compile, &values.map(|(name, value)| (name, value.into())))
    }

    pub(super) fn run_command(&self, compiled: &Compiled, allowed: Allowed) -> Vec<OsString> {
        let values = [
            ("{source}", compiled.record.source_name.clone().into()),
            ("{output}", compiled.folder.path().join(OUTPUT).into()),
            ("{build}", compiled.folder.path().into()),
            ("{runtime}", self.runtime.clone().into()),
            ("{main}", compiled.record.main.clone().into()),
            // A JVM will not start with less, and the watch enforces the true limit.
            ("{memory}", (allowed.memory / MEGABYTE).clamp(16, 1 << 16).to_string().into()),
        ];
        expand(&self.language.run, &values)
    }

    pub(super) fn run(&self, command: &[OsString], folder: &Path) -> Attempt<()> {
        let Some(tool) = command.first() else { return Ok(Ok(())) };
        let run = || {
            let scratch = Cubicle::new(None)?;
            let mut server =
                Server::start(&warden::around(command)?, folder, scratch.root(), ALLOWED)?;
            server.run(&[], "", ALLOWED.cutoff(Mode::Fast, Duration::ZERO))
        };
        let ending = match run() {
            Err(error) if error.kind() == std::io::ErrorKind::Interrupted => {
                return Err(Error::Interrupted);
            }
            ending => ending.map_err(Error::io("run", Path::new(tool)))?,
        };
        let words = String::from_utf8_lossy(&[ending.stdout, ending.stderr].concat()).into_owned();
        match ending.stop {
            None if ending.reply.status == 0 => Ok(Ok(())),
            None if words.contains("No space left on device") => {
                Err(Error::Broken(words.trim_end().into()))
            }
            // A launcher that cannot find its compiler says nothing about the source.
            None if matches!(ExitStatus::from_raw(ending.reply.status).code(), Some(126 | 127)) => {
                Err(out_of_order(&tool.to_string_lossy(), &words))
            }
            None => Ok(Err(words)),
            Some(Stop::Interrupt) => Err(Error::Interrupted),
            Some(_) => Ok(Err(format!("{words}The compiler took too much time or memory.\n"))),
        }
    }
}

fn out_of_order(tool: &str, words: &str) -> Error {
    Error::Broken(format!("`{tool}` does not work; install it again: {}", words.trim_end()))
}

pub(super) fn write(folder: &Path, name: &str, content: impl AsRef<[u8]>) -> Result<()> {
    let path = folder.join(name);
    fs::write(&path, content).map_err(Error::io("write", &path))
}

/// Fills in the placeholders. No shell is involved, so a value is never more than one argument.
fn expand(template: &[String], values: &[(&str, OsString)]) -> Vec<OsString> {
    let fill = |word: &String| {
        let mut filled = OsString::new();
        for piece in word.split_inclusive('}') {
            match values.iter().find_map(|(name, value)| Some((piece.strip_suffix(name)?, value))) {
                Some((before, value)) => filled.extend([before.as_ref(), value.as_os_str()]),
                None => filled.push(piece),
            }
        }
        filled
    };
    template.iter().map(fill).collect()
}
