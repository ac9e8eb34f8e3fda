//! Finds a language's tools, and tells one version of them from another.

use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::sync::{Arc, Mutex};

use sharkfuzz_core::{Cancel, Error, Result};
use sharkfuzz_messages::say;

use super::cache::Compiled;
use super::compiler::Refusal;
use super::{Memo, Settings, version};
use crate::language::Language;
use crate::platform;
use crate::run::{environment, pool};

pub(crate) struct Toolchain {
    /// Changes whenever the tools do, or the variables that steer them.
    pub identity: String,
    /// The interpreter itself: a version manager's shim can take twenty times as long to start.
    pub runtime: String,
    /// What many programs share, such as a server or a precompiled header. `None` did not compile.
    pub parts: Memo<Option<Arc<Compiled>>>,
    /// For each part, whether an earlier run has wanted it.
    pub wanted_before: Memo<bool>,
    /// What the compiler says to the sanitizers, if it has none.
    pub without_sanitizers: Memo<Option<Refusal>>,
    /// The standard that each file has compiled in.
    pub standards: Mutex<HashMap<PathBuf, Vec<String>>>,
}

impl Drop for Toolchain {
    fn drop(&mut self) {
        pool::end_idle(|key| key.owner == pool::COMPILERS);
    }
}

impl Toolchain {
    /// On a Mac, `g++` is Clang.
    pub(crate) fn is_gcc(&self) -> bool {
        self.identity.contains("Free Software Foundation")
    }

    pub(super) fn find(language: &Language, settings: &Settings) -> Result<Self> {
        let mut identity: String = language.tools()?.iter().map(|it| version::stamp(it)).collect();
        identity += &format!("{:?}\n", environment::search_paths());
        let mut runtime = String::new();
        if let Some((tool, arguments)) = language.version.split_first() {
            let ask = || ask(tool, arguments, &settings.cancel);
            let words = version::answer(&language.version, settings.cache.as_deref(), ask)?;
            runtime = version::runtime(&words).and_then(Path::to_str).unwrap_or(tool).to_owned();
            identity += &words;
        }
        let (parts, wanted_before, without_sanitizers, standards) = Default::default();
        Ok(Self { identity, runtime, parts, wanted_before, without_sanitizers, standards })
    }
}

fn ask(tool: &str, arguments: &[String], cancel: &Cancel) -> Result<String> {
    let _room = pool::Permit::take();
    let mut command = Command::new(platform::find_tool(tool).unwrap_or_else(|| tool.into()));
    command.args(arguments).env_clear().envs(environment::for_compilers(None));
    let answer = (command.stdin(Stdio::null()).output())
        .map_err(|cause| Error::broken(say::RunCannotStart { program: tool, cause }))?;
    let words = platform::text_of(&[answer.stdout, answer.stderr].concat());
    if !answer.status.success() {
        let broken = Error::broken(say::ToolBroken { tool, words: words.trim_end() });
        return Err(if cancel.is_cancelled() { Error::Cancelled } else { broken });
    }
    Ok(words)
}
