//! One backend for each family of languages. A new family is a folder here and a place in [`ALL`].

mod generic;
mod java;
mod linked_server;
mod native;
mod node;
mod python;
mod rust;

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::sync::{Arc, LazyLock};
use std::time::Duration;

use regex::Regex;
use sharkfuzz_core::{Isolation, Result};

pub(crate) use self::java::STARTER as JAVA_STARTER;
pub(crate) use self::native::{precompiled, sanitizers};
pub(crate) use self::node::STACK as NODE_STACK;
pub(crate) use self::python::needs_pypy;
use crate::build::cache::{Compiled, Record};
use crate::build::compiler::{Attempt, Compiler};
use crate::pattern;

/// The backend of executables, and of languages that name no family.
pub(crate) const GENERIC: &dyn Family = &generic::Generic;

/// Where two patterns of exceptions match the same line, the earlier family's is used.
pub(crate) const ALL: &[&dyn Family] =
    &[&native::C, &native::CPP, &java::Java, &python::Python, &node::Node, &rust::Rust, GENERIC];

/// How the programs of some languages are built and served. The defaults do what the table of
/// languages says and no more.
pub(crate) trait Family: Sync {
    /// What the table of languages calls it.
    fn name(&self) -> &'static str;

    /// A pattern for the line of stderr in which the runtime names what ended the program. The
    /// group that takes part in the match is the name.
    fn exceptions(&self) -> &'static str;

    /// Changes to a source's text that our UTF-8 copy needs. Line numbers must stay.
    fn clean(&self, text: String) -> String {
        text
    }

    fn can_sanitize(&self) -> bool {
        false
    }

    /// All that decides a build beside the source, the flags, the judge and the toolchain.
    fn key(&self, _compiler: &Compiler<'_>) -> String {
        String::new()
    }

    /// The user's folders that a build's dependencies may come from.
    fn search_path(&self, _compiler: &Compiler<'_>) -> Vec<PathBuf> {
        Vec::new()
    }

    /// What goes into the table's compile command, just before the source's name. A script has no
    /// compiler, and its syntax check would refuse the user's flags.
    fn flags_before_source(&self, compiler: &Compiler<'_>) -> Vec<OsString> {
        if compiler.language.is_script() {
            return Vec::new();
        }
        compiler.request.flags.iter().map(OsString::from).collect()
    }

    /// Compiles the source, which is in `folder`. The record's notes are shown even if that fails.
    fn compile(&self, compiler: &Compiler<'_>, folder: &Path, record: &mut Record) -> Attempt<()> {
        compiler.run(&compiler.command(&record.source_name), folder)
    }

    /// The usual cost of a fresh run.
    fn fresh_cost(&self, compiler: &Compiler<'_>) -> Duration;

    /// Changes the plan of a fresh run, where the table's command would not do as on a judge.
    fn adapt(&self, _compiler: &Compiler<'_>, _fresh: &mut ServerPlan) -> Result<()> {
        Ok(())
    }

    /// The servers that are quicker than a run of `fresh`, from the least isolation to the most,
    /// and at most one for each.
    fn servers(
        &self,
        _compiler: &Compiler<'_>,
        _compiled: &Compiled,
        _fresh: &[OsString],
    ) -> Result<Vec<ServerPlan>> {
        Ok(Vec::new())
    }

    /// See [`sharkfuzz_core::Solver::variants`].
    fn variants(&self, _compiler: &Compiler<'_>) -> u32 {
        1
    }

    /// What is added to the clean environment of all of a program's runs.
    fn environment(&self, _compiler: &Compiler<'_>) -> Vec<(&'static str, String)> {
        Vec::new()
    }

    /// What is added for the runs of one variant.
    fn variant_environment(&self, _seed: u64, _variant: u32) -> Vec<(&'static str, String)> {
        Vec::new()
    }

    /// The files that the imports of a script in `folder` may stand for. Both are relative to the
    /// user's source.
    fn imports(&self, _: &Compiler<'_>, _folder: &Path, _text: &str) -> Result<Vec<PathBuf>> {
        Ok(Vec::new())
    }
}

/// How to start a server that speaks [the protocol](crate::run::protocol).
pub(crate) struct ServerPlan {
    pub isolation: Isolation,
    /// For [`Isolation::Fresh`], the program's own, which the launcher runs.
    pub command: Vec<OsString>,
    pub environment: Vec<(&'static str, String)>,
    /// Wall time for each run on a tiny case, when two cores are at work.
    pub cost: Duration,
    /// Whether it is kept on its worker's core. That suits a server with one thread.
    pub pinned: bool,
    /// For a server that stops a case at its cutoff itself: how much longer the watch waits.
    pub leeway: Duration,
    /// A build that the command needs, such as the server's own.
    pub companion: Option<Arc<Compiled>>,
}

impl ServerPlan {
    pub(crate) fn new(isolation: Isolation, command: Vec<OsString>, cost: Duration) -> Self {
        let (environment, leeway) = (Vec::new(), Duration::ZERO);
        Self { isolation, command, environment, cost, pinned: false, leeway, companion: None }
    }
}

pub(crate) fn named(name: &str) -> Option<&'static dyn Family> {
    ALL.iter().copied().find(|family| family.name() == name)
}

/// The exception that ended a program, if its stderr names one. An executable may be in any
/// language, so the patterns of all families are tried.
pub(crate) fn exception(stderr: &str) -> Option<&str> {
    static ANY: LazyLock<Regex> = LazyLock::new(|| {
        let each: Vec<_> = ALL.iter().map(|family| family.exceptions()).collect();
        pattern(&format!("(?m){}", each.join("|")))
    });
    let last = (!stderr.is_empty()).then(|| ANY.captures_iter(stderr).last())??;
    Some(last.iter().skip(1).flatten().next()?.as_str().trim_end())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_runtime_s_exception_is_found() {
        for (stderr, expected) in [
            (
                "Traceback (most recent call last):\n  File \"a.py\", line 1\nKeyError: 3\n",
                "KeyError: 3",
            ),
            (
                "Exception in thread \"main\" java.lang.StackOverflowError\n\tat A.f(A.java:2)\n",
                "java.lang.StackOverflowError",
            ),
            (
                "a.js:1\nx.y\n  ^\n\nTypeError: no y\n    at f (a.js:1:3)\n\nNode.js v20\n",
                "TypeError: no y",
            ),
            (
                "terminate called after throwing an instance of 'std::bad_alloc'\n  what(): x\n",
                "std::bad_alloc",
            ),
            ("\nthread 'main' (7) panicked at a.rs:2:5:\nboom\n", "panicked at a.rs:2:5"),
        ] {
            assert_eq!(exception(stderr), Some(expected));
        }
        assert_eq!(exception("eat 1 2\n"), None);
    }
}
