//! Rust, with the fork server linked in.

use std::ffi::OsString;
use std::path::Path;
use std::time::Duration;

use sharkfuzz_core::Result;

use super::linked_server::{self, Mode};
use super::{Family, ServerPlan};
use crate::build::cache::{Compiled, Record};
use crate::build::compiler::{Attempt, Compiler, OUTPUT};
use crate::libraries::{self, Library};
use crate::platform;

pub(super) struct Rust;

impl Family for Rust {
    fn name(&self) -> &'static str {
        "rust"
    }

    fn exceptions(&self) -> &'static str {
        r"(panicked at .+):$|^(memory allocation of .+)|(has overflowed its stack)"
    }

    fn key(&self, compiler: &Compiler<'_>) -> String {
        let stack = platform::native_flags(compiler.allowed.stack);
        format!("{:?}{} {}", compiler.dialect(), stack.concat(), linked_server::key())
    }

    fn compile(&self, compiler: &Compiler<'_>, folder: &Path, record: &mut Record) -> Attempt<()> {
        let mut command = compiler.command(&record.source_name);
        command.extend(crate_flags(compiler));
        let mut refusal = None;
        for edition in editions(compiler, &command) {
            let command = command.iter().cloned().chain(edition.map(OsString::from));
            match compile(compiler, &command.collect::<Vec<_>>(), folder, record)? {
                Ok(()) => {
                    // A table of the user's may have put the program elsewhere.
                    let _ = platform::set_stack(&folder.join(OUTPUT), compiler.allowed.stack);
                    return Ok(Ok(()));
                }
                Err(new) => refusal.get_or_insert(new),
            };
        }
        let refusal = refusal.unwrap_or_default();
        let is_missing = |name| refusal.words.contains(&format!("can't find crate for `{name}`"));
        if let Some((library, _)) = crates().find(|&(_, name)| is_missing(name)) {
            compiler.lacks(library, record)?;
        }
        Ok(Err(refusal))
    }

    fn fresh_cost(&self, _: &Compiler<'_>) -> Duration {
        Duration::from_micros(600)
    }

    /// Rust's runtime has its arguments before the server starts.
    fn servers(
        &self,
        _: &Compiler<'_>,
        compiled: &Compiled,
        fresh: &[OsString],
    ) -> Result<Vec<ServerPlan>> {
        let plan =
            linked_server::plan(Mode::ForkWithoutArguments, fresh, Duration::from_micros(250));
        Ok(Vec::from_iter(compiled.record.has_server.then_some(plan)))
    }
}

/// The flags for the editions to try. Judges let one choose, so any will do unless one was named.
fn editions<'a>(compiler: &'a Compiler<'_>, command: &[OsString]) -> Vec<Option<&'a str>> {
    let is_fixed = command.iter().any(|word| word.to_string_lossy().starts_with("--edition"));
    let first = compiler.dialect().first().filter(|_| !is_fixed).map(String::as_str);
    let asked = compiler.request.language.as_ref().map(|name| name.to_lowercase());
    let is_free = first.is_some() && asked.is_none_or(|name| !name.starts_with("rust20"));
    let others = ["--edition=2021", "--edition=2024"].map(Some).into_iter();
    [first].into_iter().chain(others.filter(|&other| is_free && other != first)).collect()
}

fn crates() -> impl Iterator<Item = (Library, &'static str)> {
    libraries::ALL.iter().filter_map(|&library| match library {
        Library::Crate { name, .. } => Some((library, name)),
        Library::Headers { .. } => None,
    })
}

/// Offers the crates that the source seems to use. rustc looks for one only if it really does.
fn crate_flags(compiler: &Compiler<'_>) -> Vec<OsString> {
    let is_given = |name: &str| compiler.request.flags.iter().any(|flag| flag.contains(name));
    let mut flags = Vec::new();
    for (_, name) in crates() {
        if compiler.source.text().contains(name) && !is_given(name) {
            flags.extend(["--extern".into(), name.into()]);
        }
    }
    if !flags.is_empty() {
        flags.extend(["-L".into(), libraries::crate_folder().into()]);
    }
    flags
}

/// With the fork server, if that can be linked in.
fn compile(
    compiler: &Compiler<'_>,
    command: &[OsString],
    folder: &Path,
    record: &mut Record,
) -> Attempt<()> {
    // rustc links with `cc`, so there usually is one.
    if which::which("cc").is_ok()
        && let Some(server) = linked_server::object(compiler, "cc")?
    {
        let link = |word: OsString| [OsString::from("-Clink-arg="), word].into_iter().collect();
        let linking =
            linked_server::link_arguments(&server).into_iter().map(link).collect::<Vec<_>>();
        let attempt = compiler.run(&[command, &linking].concat(), folder)?;
        if !attempt.as_ref().is_err_and(|refusal| refusal.words.contains("linking with")) {
            record.has_server = true;
            return Ok(attempt);
        }
    }
    compiler.run(command, folder)
}
