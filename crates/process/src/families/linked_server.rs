//! The servers that are linked into a compiled program. They do nothing unless a variable is set.

use std::ffi::OsString;
use std::sync::Arc;
use std::time::Duration;

use sharkfuzz_core::{Isolation, Result, digest};

use super::ServerPlan;
use crate::build::cache::{Compiled, Record};
use crate::build::compiler::{Compiler, write};
use crate::platform::{LINKED_SERVERS, LINKED_SOURCES, LinkedServers, PEAK_UNITS_IN_A_KIB};

/// Whether the program gets the reset server, and its arguments from a server.
pub(super) const ARE_DIRECT: bool = matches!(LINKED_SERVERS, Some(LinkedServers::Direct));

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
    digest(LINKED_SOURCES.iter().map(|(_, text)| text))
}

/// Compiles them with the C or C++ compiler `tool`, once for all programs.
pub(super) fn object(compiler: &Compiler<'_>, tool: &str) -> Result<Option<Arc<Compiled>>> {
    if LINKED_SERVERS.is_none() {
        return Ok(None);
    }
    let key = key();
    compiler.toolchain.parts.get(&key, || {
        let slot = compiler.slot(compiler.settings.cache.as_deref(), &key);
        if let Some(compiled) = slot.get(&[]) {
            return Ok(Some(Arc::new(compiled)));
        }
        let staged = slot.stage()?;
        LINKED_SOURCES.iter().try_for_each(|(name, text)| write(staged.path(), name, text))?;
        let unit = format!("-DPEAK_UNITS_IN_A_KIB={PEAK_UNITS_IN_A_KIB}");
        let command = [tool].into_iter().chain(FLAGS.split(' ')).chain([OBJECT]);
        let no_sse = cfg!(target_arch = "x86_64").then_some("-mno-sse");
        let command = command.chain(if ARE_DIRECT { no_sse } else { Some(&*unit) });
        let attempt =
            compiler.run(&command.map(OsString::from).collect::<Vec<_>>(), staged.path())?;
        Ok(attempt.ok().map(|()| Arc::new(slot.put(staged, Record::default()))))
    })
}

pub(super) fn link_arguments(object: &Compiled) -> Vec<OsString> {
    object.mark_used();
    let wrap = ARE_DIRECT.then(|| "-Wl,--wrap=main".into());
    [object.folder.join(OBJECT).into()].into_iter().chain(wrap).collect()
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
