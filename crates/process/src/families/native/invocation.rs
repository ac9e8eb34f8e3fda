//! The command that compiles C or C++: its standard, sanitizers, headers and server.

use std::ffi::OsString;
use std::path::Path;

use sharkfuzz_core::{Error, Result};
use sharkfuzz_messages::say;

use super::{headers, precompiled, sanitizers, windows_types};
use crate::build::cache::Record;
use crate::build::compiler::{Attempt, Compiler, Purpose, Refusal, write};
use crate::build::dependencies;
use crate::families::linked_server;
use crate::platform::{self, LINKS_STATICALLY};

/// One way to compile the source in `folder`.
#[derive(Clone)]
pub(super) struct Invocation<'a> {
    compiler: &'a Compiler<'a>,
    pub folder: &'a Path,
    /// What is added to the table's command.
    flags: Vec<OsString>,
    /// A header in `folder` that is read before the source.
    pub prelude: Option<&'static str>,
    is_static: bool,
    has_server: bool,
    may_precompile: bool,
}

impl<'a> Invocation<'a> {
    /// Of `standards`, the first flag that the compiler knows is used.
    pub(super) fn new(
        compiler: &'a Compiler<'a>,
        folder: &'a Path,
        standards: &[String],
    ) -> Result<Self> {
        let request = compiler.request;
        let mut new = Self {
            compiler,
            folder,
            flags: Vec::new(),
            prelude: None,
            is_static: LINKS_STATICALLY && !compiler.is_sanitized,
            has_server: true,
            may_precompile: platform::CAN_PRECOMPILE,
        };
        for flag in standards {
            if compiler.language.compile.contains(flag) || new.knows(flag)? {
                new.flags.push(flag.into());
                break;
            }
        }
        let rules = compiler.settings.judge.rules();
        if compiler.language.family() == "c++" && !compiler.language.is_own {
            rules.cpp_flags.iter().try_for_each(|flag| new.add_if_known(flag))?;
        }
        if rules.has_windows_types {
            new.flags.push(windows_types::DEFINE.into());
        }
        if !platform::IS_LIKE_MOST_JUDGES {
            new.flags.push(windows_types::DEFINE_WIDE.into());
        }
        if request.quick {
            new.flags.push("-O1".into());
            // Most of testlib.h is then never compiled, as nothing calls it.
            if compiler.toolchain.is_gcc() && compiler.source.extras.is_empty() {
                new.flags.push("-fwhole-program".into());
            }
        }
        if request.sanitize {
            new.flags.extend(sanitizers::STRICT_FLAGS.map(OsString::from));
        }
        if compiler.purpose == Purpose::Twin {
            let flags = sanitizers::twin_flags(compiler.source.text());
            new.flags.extend(flags.into_iter().map(OsString::from));
            new.flags
                .extend((compiler.language.family() == "c").then(|| sanitizers::C_FLAG.into()));
            sanitizers::LENIENT_FLAGS.iter().try_for_each(|flag| new.add_if_known(flag))?;
        }
        headers::write_stand_ins(folder)?;
        Ok(new)
    }

    pub(super) fn add_if_known(&mut self, flag: &str) -> Result<()> {
        if self.knows(flag)? {
            self.flags.push(flag.into());
        }
        Ok(())
    }

    fn knows(&self, flag: &str) -> Result<bool> {
        Ok(self.compile_nothing(&[flag.into()])?.is_ok())
    }

    /// A flag that is mistyped is not the source's fault.
    pub(super) fn check_flags(&self) -> Result<()> {
        let flags = &self.compiler.request.flags;
        let given: Vec<_> = flags.iter().map(OsString::from).collect();
        match if flags.is_empty() { Ok(()) } else { self.compile_nothing(&given)? } {
            Err(refusal) if !refusal.words.contains("pedantic") => {
                let (flags, words) = (flags.join(" "), refusal.words.trim_end());
                Err(Error::broken(say::BuildFlagRefused { flags, words }))
            }
            _ => Ok(()),
        }
    }

    /// Where they are seldom there, an empty program spares every source a long build in vain.
    fn without_sanitizers(&self) -> Result<Option<Refusal>> {
        let Compiler { request, purpose, toolchain, source, .. } = *self.compiler;
        if platform::EXPECTS_SANITIZERS || !(request.sanitize || purpose == Purpose::Twin) {
            return Ok(None);
        }
        toolchain.without_sanitizers.get(self.tool(), || {
            let empty = format!("empty-{}", source.name());
            write(self.folder, &empty, "int main(void) { return 0; }")?;
            let command = [self.tool(), "-fsanitize=address,undefined", &empty];
            Ok(self.compiler.run(&command.map(OsString::from), self.folder)?.err())
        })
    }

    /// Compiles, and does without what this system turns out not to have.
    pub(super) fn run(&mut self, record: &mut Record) -> Attempt<()> {
        if let Some(refusal) = self.without_sanitizers()? {
            return Ok(Err(refusal));
        }
        let server =
            if self.has_server { linked_server::object(self.compiler, self.tool())? } else { None };
        let given = self.compiler.request.flags.iter().map(OsString::from);
        let flags: Vec<_> = self.flags.iter().cloned().chain(given).collect();
        let mut header = None;
        if self.may_precompile && self.prelude.is_none() {
            header = precompiled::header(self.compiler, &flags)?;
        }
        let mut command = self.command();
        if let Some(header) = &header {
            header.mark_used();
            command.extend(["-include".into(), header.folder.join(precompiled::HEADER).into()]);
        }
        if let Some(server) = &server {
            command.splice(1..1, linked_server::link_arguments(server));
        }
        if let Err(refusal) = self.compiler.run(&command, self.folder)? {
            let says = |sign| refusal.words.contains(sign);
            // Many an error has a note in a header. The user must not see ours named there.
            let is_read = self.compiler.request.text.is_none();
            let names_header = says("precompiled") && (is_read || says("redefinition"));
            let mut lent = headers::lending_flags(&refusal.words);
            lent.retain(|flag| !self.flags.contains(flag));
            if !lent.is_empty() {
                self.flags.extend(lent);
            } else if self.is_static && (says("cannot find -l") || says("unable to find library")) {
                self.is_static = false;
            } else if header.is_some() && (names_header || says("PCH") || says("internal compiler"))
            {
                self.may_precompile = false;
            } else if server.is_some() && (says("ld returned") || says("linker command")) {
                self.has_server = false;
            } else {
                return Ok(Err(refusal));
            }
            return self.run(record);
        }
        record.has_server = server.is_some();
        record.dependencies =
            dependencies::listed_in(self.folder, &headers::search_path(self.compiler));
        if let Some(header) = header {
            record.dependencies.retain(|dependency| !dependency.is_in(&header.folder));
            record.dependencies.extend(header.record.dependencies.iter().cloned());
        }
        Ok(Ok(()))
    }

    fn tool(&self) -> &str {
        self.compiler.language.compile.first().map_or("cc", String::as_str)
    }

    fn command(&self) -> Vec<OsString> {
        let mut command = self.compiler.command(self.compiler.source.name());
        command.retain(|word| self.is_static || word != "-static");
        command.extend(self.flags.iter().cloned());
        command.extend(
            platform::native_flags(self.compiler.allowed.stack).into_iter().map(OsString::from),
        );
        if self.compiler.is_sanitized && platform::EXPECTS_SANITIZERS {
            // An older ASan cannot cope with every address at which a new kernel may put a program.
            command.extend(LINKS_STATICALLY.then(|| "-no-pie".into()));
            let mut short_paths = OsString::from("-ffile-prefix-map=");
            short_paths.extend([self.folder.as_os_str(), "=.".as_ref()]);
            command.push(short_paths);
        }
        if let Some(prelude) = self.prelude {
            command.extend(["-include", prelude, "-I."].map(OsString::from));
        }
        command.extend(headers::search_flags(self.compiler));
        command.push("-MD".into());
        command.extend(headers::library_flags(self.compiler).map(OsString::from));
        command.extend(self.compiler.request.flags.iter().map(OsString::from));
        command
    }

    fn compile_nothing(&self, flags: &[OsString]) -> Attempt<()> {
        let empty = format!("empty-{}", self.compiler.source.name());
        write(self.folder, &empty, "")?;
        let command = [self.tool().into(), "-fsyntax-only".into(), empty.into()];
        self.compiler.run(&[&command, flags].concat(), self.folder)
    }
}
