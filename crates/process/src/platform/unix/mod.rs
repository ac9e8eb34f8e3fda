//! Linux, and with less speed and precision any other Unix.
//!
//! The feature `portable` makes Linux do what the others must, so that their path can be tested.

pub(super) mod channels;
#[cfg_attr(any(not(target_os = "linux"), feature = "portable"), path = "no_confinement.rs")]
mod confinement;
pub(super) mod console;
pub(super) mod files;
pub(super) mod launcher;
mod linked_server;
pub(super) mod pipes;
mod process_table;
pub(super) mod server;
pub(super) mod tools;
pub(super) mod tree;

use std::os::fd::RawFd;
use std::os::unix::process::ExitStatusExt;
use std::process::ExitStatus;
use std::time::Duration;

pub(crate) use self::confinement::can_confine;
pub(crate) use self::linked_server::LINKED_SOURCES;
use super::{Exit, LinkedServers, Preludes};

const IS_LINUX: bool = cfg!(all(target_os = "linux", not(feature = "portable")));

pub(crate) const LINKED_SERVERS: Option<LinkedServers> =
    Some(if IS_LINUX { LinkedServers::Direct } else { LinkedServers::Portable });
/// Whether a server can copy itself.
pub(crate) const CAN_FORK: bool = true;
/// Whether the linker can make a program that needs no libraries and has a fixed address.
pub(crate) const LINKS_STATICALLY: bool = IS_LINUX;
/// Whether GCC's precompiled headers can be relied on.
pub(crate) const CAN_PRECOMPILE: bool = true;
/// Whether a compiler usually comes with the sanitizers.
pub(crate) const EXPECTS_SANITIZERS: bool = true;
/// How many times as long work may take that builds and starts many programs.
pub const SLOWNESS: u32 = 1;
/// Whether `long` has 64 bits, `/dev/stdin` exists, and `system("pause")` does nothing.
pub(crate) const IS_LIKE_MOST_JUDGES: bool = true;
pub(crate) const PRELUDES: Option<Preludes> = None;
/// The variables for a server that can open a file only by name: those of its channels, and of a
/// file whose line `VmHWM:` has its peak memory.
pub(crate) const NAMED_FILES: &[(&str, &str)] = &[
    ("SHARKFUZZ_CHANNELS", "/dev/fd/3|/dev/fd/4|/dev/fd/5|/dev/fd/0|/dev/fd/1"),
    ("SHARKFUZZ_STATUS", if IS_LINUX { "/proc/self/status" } else { "" }),
];
/// Whether a program's `\n` comes out as CRLF.
pub(crate) const WRITES_CRLF: bool = false;
/// For the peak memory that `getrusage` and `wait4` give.
pub(crate) const PEAK_UNITS_IN_A_KIB: u32 = if cfg!(target_vendor = "apple") { 1024 } else { 1 };
/// How many KiB of stack Node may be told that it has, if its executable decides that.
pub(crate) const NODE_STACK: Option<u64> = None;
/// A name for an executable.
pub(crate) const PROGRAM_FILE: &str = "program";
/// What starting a process costs beyond the families' estimates.
pub(crate) const START_COST: Duration = Duration::from_millis(if IS_LINUX { 0 } else { 2 });
/// How often a long run is measured. Without `/proc`, each look is at all processes.
pub(crate) const WATCH_INTERVAL: Duration = Duration::from_millis(if IS_LINUX { 10 } else { 100 });

/// Whether the descendants of a process that dies pass to a server, or to us.
const ADOPTS_ORPHANS: bool = IS_LINUX;

/// A server's requests, replies and exchange; see [the protocol](crate::run::protocol).
const DESCRIPTORS: [RawFd; 3] = [3, 4, 5];

/// What the status in a server's result means.
pub(crate) fn exit_of(status: i32) -> Exit {
    let status = ExitStatus::from_raw(status);
    match status.signal() {
        None => Exit::Code(status.code().unwrap_or_default()),
        Some(libc::SIGSEGV) => Exit::BadAddress,
        Some(libc::SIGBUS) => Exit::BusError,
        Some(libc::SIGABRT) => Exit::Aborted,
        Some(libc::SIGFPE) => Exit::Division,
        Some(libc::SIGILL) => Exit::IllegalInstruction,
        Some(libc::SIGTRAP) => Exit::Trap,
        Some(libc::SIGKILL) => Exit::Killed,
        Some(libc::SIGTERM) => Exit::Terminated,
        Some(libc::SIGPIPE) => Exit::BrokenPipe,
        Some(libc::SIGXFSZ) => Exit::FileTooLarge,
        Some(number) => Exit::Signal(number),
    }
}
