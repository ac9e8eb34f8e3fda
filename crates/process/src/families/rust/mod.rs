//! Rust, with the fork server linked in.

use std::ffi::OsString;
use std::path::Path;
use std::time::Duration;

use sharkfuzz_core::Result;

use super::linked_server::{self, Mode};
use super::{Family, ServerPlan};
use crate::ON_LINUX;
use crate::build::cache::{Compiled, Record};
use crate::build::compiler::{Attempt, Compiler};

pub(super) struct Rust;

impl Family for Rust {
    fn name(&self) -> &'static str {
        "rust"
    }

    fn exceptions(&self) -> &'static str {
        r"(panicked at .+):$|^(memory allocation of .+)|(has overflowed its stack)"
    }

    fn key(&self, _: &Compiler<'_>) -> String {
        linked_server::key()
    }

    fn compile(&self, compiler: &Compiler<'_>, folder: &Path, record: &mut Record) -> Attempt<()> {
        let command = compiler.command(&record.source_name);
        // rustc links with `cc`, so there is one.
        let has_cc = ON_LINUX && which::which("cc").is_ok();
        if let Some(server) =
            has_cc.then(|| linked_server::object(compiler, "cc")).transpose()?.flatten()
        {
            let link = |word: OsString| [OsString::from("-Clink-arg="), word].into_iter().collect();
            let linking = linked_server::link_arguments(&server).map(link);
            match compiler.run(&[&command, &linking[..]].concat(), folder)? {
                Err(refusal) if refusal.words.contains("linking with") => {}
                attempt => {
                    record.has_server = true;
                    return Ok(attempt);
                }
            }
        }
        compiler.run(&command, folder)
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
