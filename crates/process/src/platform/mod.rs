//! All that depends on the operating system: starting, limiting, measuring and ending a program,
//! and the few things that sharkfuzz asks of files and of the shell.
//!
//! The rest of sharkfuzz knows only the types of this file, and the names that it takes from
//! `system`. That is the folder `unix` or `windows`. Both give the same names, and `unix` says what
//! they mean.

mod packages;
mod shell;
mod streams;
#[cfg_attr(unix, path = "unix/mod.rs")]
#[cfg_attr(windows, path = "windows/mod.rs")]
mod system;

use std::path::PathBuf;
use std::time::Duration;

pub(crate) use self::packages::how_to_get;
pub use self::shell::Shell;
pub use self::streams::standard_stream;
pub use self::system::SLOWNESS;
pub(crate) use self::system::channels::Channels;
pub use self::system::console::{on_interrupt, shell, user_language, with_usual_stack};
pub(crate) use self::system::files::{
    EXECUTABLE_STARTS, fits_a_class_path, for_tools, is_writable, length, may_execute, modified,
    read_at, set_folder_date, spare_folders, unlock,
};
pub use self::system::files::{canonical, make_executable, with_slashes};
pub(crate) use self::system::launcher::launcher_program;
pub(crate) use self::system::pipes::{await_pipes, dialogue_pipes, has_content};
pub(crate) use self::system::server::{
    ServerProcess, become_supervisor, core_of, largest_stack, open_file_limit,
};
pub use self::system::tools::find_tool;
pub(crate) use self::system::tools::{native_flags, set_stack, text_of};
pub(crate) use self::system::tree::{kill_descendants, out_of_memory_kills, usage, waiting};
pub(crate) use self::system::{
    CAN_FORK, CAN_PRECOMPILE, EXPECTS_SANITIZERS, IS_LIKE_MOST_JUDGES, LINKED_SERVERS,
    LINKED_SOURCES, LINKS_STATICALLY, NAMED_FILES, NODE_STACK, PEAK_UNITS_IN_A_KIB, PRELUDES,
    PROGRAM_FILE, START_COST, WATCH_INTERVAL, WRITES_CRLF, can_confine, exit_of,
};
use crate::limits::Allowed;

/// Which servers can be linked into a compiled program.
#[derive(Clone, Copy, PartialEq, Eq)]
#[allow(dead_code, reason = "a system has one kind or none")]
pub(crate) enum LinkedServers {
    /// The reset and the fork server, which call the kernel directly.
    Direct,
    /// A fork server that needs only the C library.
    Portable,
}

/// The code that comes before a program, on a system that is unlike most judges.
#[derive(Clone, Copy)]
#[allow(dead_code, reason = "not every system has any")]
pub(crate) struct Preludes {
    /// A module. Its `on_deep_stack` calls a function on as large a stack as can be had.
    pub python: &'static str,
    pub node: &'static str,
    /// A header. It declares `NAME` too if the macro `SHARKFUZZ_LACKS_NAME` is defined.
    pub native: &'static str,
    /// The names and texts of headers that the system lacks.
    pub headers: &'static [(&'static str, &'static str)],
}

/// What a server, and all that it starts, must keep to.
#[allow(dead_code, reason = "not every system can do all")]
pub(crate) struct Restrictions {
    pub allowed: Allowed,
    /// The one core that it is kept on.
    pub core: Option<usize>,
    pub priority: Priority,
    /// The one folder that it may change.
    pub confined_to: Option<PathBuf>,
}

/// How much of the processor a program gets when others want it too.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Priority {
    Normal,
    Low,
}

/// How a process ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(dead_code, reason = "no system has all")]
pub(crate) enum Exit {
    /// By itself.
    Code(i32),
    BadAddress,
    /// Where that is not just another bad address.
    StackOverflow,
    BusError,
    Aborted,
    Division,
    IllegalInstruction,
    Trap,
    /// By us, or by the system.
    Killed,
    Terminated,
    BrokenPipe,
    FileTooLarge,
    /// By a signal that has none of the names above.
    Signal(i32),
}

/// What a server and its living descendants have used so far.
#[derive(Clone, Copy, Default)]
pub(crate) struct Usage {
    pub cpu: Duration,
    /// Resident bytes of the largest process, and of the largest but the server.
    pub memory: u64,
    pub descendants_memory: u64,
    /// Whether any is running, or only waits for a core or the disk.
    pub is_busy: bool,
}

/// What the descendants of a launcher are waiting for.
#[derive(Clone, Copy, PartialEq, Eq)]
#[allow(dead_code, reason = "not every system tells")]
pub(crate) enum Waiting {
    ToRead,
    ForEvents,
    No,
}

/// What a server has said.
#[derive(PartialEq, Eq)]
pub(crate) enum Heard {
    Reply,
    ItsEnd,
    Nothing,
}

/// The pipes of one program in a dialogue that are worth waiting for.
#[allow(dead_code, reason = "not every system needs all")]
pub(crate) struct Awaited<'a> {
    /// It can be read once the program has ended.
    pub ending: &'a std::io::PipeReader,
    pub output: Option<&'a std::fs::File>,
    /// Whether the program has written anything so far.
    pub has_written: bool,
    pub input: Option<&'a std::fs::File>,
}

/// What the wait for its pipes showed.
#[derive(Clone, Copy, Default)]
pub(crate) struct PipeNews {
    pub has_ended: bool,
    pub has_closed_output: bool,
}

impl Default for Exit {
    fn default() -> Self {
        Self::SUCCESS
    }
}

impl Exit {
    pub(crate) const SUCCESS: Self = Self::Code(0);

    pub(crate) fn code(self) -> Option<i32> {
        if let Self::Code(code) = self { Some(code) } else { None }
    }
}
