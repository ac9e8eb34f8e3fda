//! The servers that are linked into a compiled program. They do nothing unless a variable is set.

use std::ffi::OsString;
use std::path::PathBuf;
use std::sync::Arc;
use std::time::Duration;

use sharkfuzz_core::{Isolation, Result, digest};

use super::ServerPlan;
use crate::build::cache::{Compiled, Record};
use crate::build::compiler::{Compiler, write};

const SOURCES: [(&str, &str); 1] = [("server.c", include_str!("server.c"))];
const OBJECT: &str = "server.o";

/// Their part of a program's key.
pub(super) fn key() -> String {
    digest(SOURCES.map(|(_, text)| text))
}

/// Compiles them with the C or C++ compiler `tool`, once for all programs.
pub(super) fn object(compiler: &Compiler<'_>, tool: &str) -> Result<Option<Arc<Compiled>>> {
    let key = key();
    // C compiles so quickly that its cache need hold nothing but programs.
    let cache = compiler.settings.cache.as_deref().filter(|_| compiler.language.family() != "c");
    compiler.toolchain.parts.get(&key, || {
        let slot = compiler.slot(cache, &key);
        if let Some(compiled) = slot.get(&[]) {
            return Ok(Some(Arc::new(compiled)));
        }
        let staged = slot.stage()?;
        SOURCES.iter().try_for_each(|(name, text)| write(staged.path(), name, text))?;
        let command = [
            tool,
            "-x",
            "c",
            "-O1",
            "-fPIE",
            "-fno-stack-protector",
            "-c",
            "server.c",
            "-o",
            OBJECT,
        ];
        let attempt = compiler.run(&command.map(OsString::from), staged.path())?;
        Ok(attempt.ok().map(|()| Arc::new(slot.put(staged, Record::default()))))
    })
}

pub(super) fn path(object: &Compiled) -> PathBuf {
    object.mark_used();
    object.folder.join(OBJECT)
}

/// `fresh` is the command of a program that has them.
pub(super) fn plan(isolation: Isolation, fresh: &[OsString], cost: Duration) -> ServerPlan {
    let mode = if isolation == Isolation::Reset { "reset" } else { "fork" };
    let environment = vec![("SHARKFUZZ_SERVE", mode.into())];
    ServerPlan { environment, pinned: true, ..ServerPlan::new(isolation, fresh.to_vec(), cost) }
}
