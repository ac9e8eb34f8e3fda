//! The server of fresh runs: this same executable, which starts an ordinary process for each case.
//!
//! Starting programs from the main process would go wrong twice: forking it is slow, and a child's
//! peak memory starts from its parent's.

use std::ffi::{OsStr, OsString};
use std::fs::File;
use std::io::{self, Read, Write};
use std::os::unix::ffi::OsStrExt;
use std::os::unix::fs::{FileExt, OpenOptionsExt};
use std::process::Command;

use super::protocol::{self, CaseResult};
use super::sys;
use crate::MEGABYTE;

/// An executable that starts with this variable set becomes a launcher, and never reaches `main`.
pub(super) const VARIABLE: &str = "SHARKFUZZ_LAUNCHER";

/// If there are named pipes of these names in the launcher's scratch folder, they are a run's input
/// and output.
pub(super) const PIPES: [&str; 2] = ["sharkfuzz-input", "sharkfuzz-output"];

/// How a program is started. It is the first of a case's arguments, and the command follows.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Start {
    /// By `fork`, after which the program's peak memory is its own.
    Measured,
    /// By `vfork`, which saves a quarter of a small run. The peak then starts from the launcher's,
    /// so a lower one is not known.
    Quick,
}

/// More than a launcher's own memory.
pub(crate) const LEAST_QUICK_PEAK: u64 = 16 * MEGABYTE;

/// The status of a shell that cannot start a command.
const CANNOT_START: i32 = 127 << 8;

pub(super) fn executable() -> io::Result<OsString> {
    // This name still works when the file is replaced during a run.
    Ok(if crate::ON_LINUX { "/proc/self/exe".into() } else { std::env::current_exe()?.into() })
}

impl Start {
    pub(super) fn word(self) -> &'static str {
        if self == Self::Quick { "quick" } else { "measured" }
    }
}

pub(super) fn serve() -> io::Result<()> {
    let [mut requests, mut replies, mut exchange] = sys::take_descriptors()?;
    sys::end_group_on_usr1();
    let mut length = [0; 4];
    while replies.write_all(b".").and_then(|()| requests.read_exact(&mut length)).is_ok() {
        let mut batch = vec![0; u32::from_le_bytes(length) as usize];
        exchange.read_exact_at(&mut batch, 0)?;
        let mut words = protocol::first_arguments(&batch).into_iter().flatten();
        let is_quick = words.next() == Some(Start::Quick.word().as_bytes());
        let program = words.next().ok_or(io::ErrorKind::InvalidData)?;
        let mut command = Command::new(OsStr::from_bytes(program));
        command.args(words.map(OsStr::from_bytes));
        if let Ok((input, output)) = open_pipes() {
            command.stdin(input).stdout(output);
        }
        let spawned = if is_quick { command.spawn() } else { sys::spawn_by_fork(&mut command) };
        // This closes our ends of the pipes, so that the program can close the last ones.
        drop(command);
        let mut result = match spawned {
            Ok(child) => sys::wait_for(&child)?,
            Err(error) => {
                writeln!(io::stderr(), "{}: {error}", OsStr::from_bytes(program).display())?;
                CaseResult { status: CANNOT_START, ..CaseResult::default() }
            }
        };
        if is_quick && result.memory < LEAST_QUICK_PEAK {
            result.memory = 0;
        }
        exchange.write_all(&result.to_bytes())?;
    }
    Ok(())
}

fn open_pipes() -> io::Result<(File, File)> {
    let [input, output] = PIPES.map(|name| std::env::temp_dir().join(name));
    // The other end may be closed already, and a plain `open` would wait for it.
    let input = File::options().read(true).custom_flags(libc::O_NONBLOCK).open(input)?;
    rustix::io::ioctl_fionbio(&input, false)?;
    Ok((input, File::options().write(true).open(output)?))
}
