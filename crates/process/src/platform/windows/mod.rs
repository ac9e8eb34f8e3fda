//! Windows 10 and later. A job object holds each server with all that it starts.

pub(super) mod channels;
pub(super) mod console;
pub(super) mod files;
pub(super) mod launcher;
pub(super) mod pipes;
mod preludes;
mod process_table;
pub(super) mod server;
pub(super) mod tools;
pub(super) mod tree;

use std::time::Duration;

use windows_sys::Win32::Foundation as nt;

pub(crate) use self::preludes::PRELUDES;
use super::{Exit, LinkedServers};

pub(crate) const LINKED_SERVERS: Option<LinkedServers> = None;
pub(crate) const LINKED_SOURCES: &[(&str, &str)] = &[];
/// Every server is told the names of its channels.
pub(crate) const NAMED_FILES: &[(&str, &str)] = &[];
pub(crate) const CAN_FORK: bool = false;
pub(crate) const LINKS_STATICALLY: bool = true;
/// Many builds of MinGW crash on a large precompiled header, without a word.
pub(crate) const CAN_PRECOMPILE: bool = false;
pub(crate) const EXPECTS_SANITIZERS: bool = false;
/// Nothing is forked, and no header is precompiled.
pub const SLOWNESS: u32 = 4;
pub(crate) const IS_LIKE_MOST_JUDGES: bool = false;
pub(crate) const WRITES_CRLF: bool = true;
pub(crate) const PEAK_UNITS_IN_A_KIB: u32 = 1;
/// More than the 8 MB that its executable has, so that the system reports an overflow and the
/// user gets a note. With far more, the limit would lie below address 0 and every call would fail.
pub(crate) const NODE_STACK: Option<u64> = Some((8 << 10) + 32);
pub(crate) const PROGRAM_FILE: &str = "program.exe";
pub(crate) const START_COST: Duration = Duration::from_millis(10);
/// Each look is at all processes.
pub(crate) const WATCH_INTERVAL: Duration = Duration::from_millis(50);

/// The exit code of the processes that we end.
const KILLED: i32 = nt::STATUS_CANCELLED;

pub(crate) fn can_confine() -> bool {
    false
}

/// What the status in a server's result means.
pub(crate) fn exit_of(status: i32) -> Exit {
    match status {
        0.. => Exit::Code(status >> 8),
        KILLED => Exit::Killed,
        nt::STATUS_ACCESS_VIOLATION => Exit::BadAddress,
        nt::STATUS_STACK_OVERFLOW => Exit::StackOverflow,
        nt::STATUS_IN_PAGE_ERROR | nt::STATUS_DATATYPE_MISALIGNMENT => Exit::BusError,
        nt::STATUS_STACK_BUFFER_OVERRUN | nt::STATUS_HEAP_CORRUPTION => Exit::Aborted,
        nt::STATUS_INTEGER_DIVIDE_BY_ZERO | nt::STATUS_INTEGER_OVERFLOW => Exit::Division,
        nt::STATUS_ILLEGAL_INSTRUCTION | nt::STATUS_PRIVILEGED_INSTRUCTION => {
            Exit::IllegalInstruction
        }
        nt::STATUS_BREAKPOINT => Exit::Trap,
        nt::STATUS_CONTROL_C_EXIT => Exit::Terminated,
        _ => Exit::Code(status),
    }
}

/// The status of a process that ended with `code`. A crash keeps the system's number for it. Of
/// the program's own code, a judge sees only the last byte.
fn status_of(code: i32) -> i32 {
    let is_crash = matches!(code as u32 >> 16, 0x8000 | 0xc000);
    if is_crash { code } else { (code & 0xff) << 8 }
}

/// The system counts in units of 100 ns.
fn duration(time: nt::FILETIME) -> Duration {
    let ticks = u64::from(time.dwHighDateTime) << 32 | u64::from(time.dwLowDateTime);
    Duration::new(ticks / 10_000_000, (ticks % 10_000_000) as u32 * 100)
}
