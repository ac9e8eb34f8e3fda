//! The servers that are linked into a compiled program. They do nothing unless a variable is set.

use std::ffi::OsString;
use std::sync::Arc;
use std::time::Duration;

use sharkfuzz_core::{Isolation, Result, digest};

use super::ServerPlan;
use crate::build::cache::{Compiled, Record};
use crate::build::compiler::{Compiler, write};

const SOURCES: [(&str, &str); 8] = [
    ("server.c", include_str!("server.c")),
    ("system.h", include_str!("system.h")),
    ("protocol.h", include_str!("protocol.h")),
    ("fork.h", include_str!("fork.h")),
    ("pages.h", include_str!("pages.h")),
    ("calls.h", include_str!("calls.h")),
    ("shortcuts.h", include_str!("shortcuts.h")),
    ("reset.h", include_str!("reset.h")),
];
const FLAGS: &str = "-x c -O1 -fPIE -ffreestanding -fno-stack-protector -c server.c -o";
const OBJECT: &str = "server.o";

/// Which server the program becomes.
#[derive(Clone, Copy)]
pub(super) enum Mode {
    Reset,
    Fork,
    /// It declines a case that has arguments.
    ForkWithoutArguments,
}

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
        let command = [tool].into_iter().chain(FLAGS.split(' ')).chain([OBJECT]);
        let command = command.chain(cfg!(target_arch = "x86_64").then_some("-mno-sse"));
        let attempt =
            compiler.run(&command.map(OsString::from).collect::<Vec<_>>(), staged.path())?;
        Ok(attempt.ok().map(|()| Arc::new(slot.put(staged, Record::default()))))
    })
}

pub(super) fn link_arguments(object: &Compiled) -> [OsString; 2] {
    object.mark_used();
    [object.folder.join(OBJECT).into(), "-Wl,--wrap=main".into()]
}

/// `fresh` is the command of a program that has them.
pub(super) fn plan(mode: Mode, fresh: &[OsString], cost: Duration) -> ServerPlan {
    let (isolation, value) = match mode {
        Mode::Reset => (Isolation::Reset, "reset"),
        Mode::Fork => (Isolation::Copied, "fork"),
        Mode::ForkWithoutArguments => (Isolation::Copied, "without-arguments"),
    };
    let environment = vec![("SHARKFUZZ_SERVE", value.into())];
    ServerPlan { environment, pinned: true, ..ServerPlan::new(isolation, fresh.to_vec(), cost) }
}
