//! The system calls that need `unsafe`, and those that differ between systems.
#![allow(unsafe_code)]

use std::fs::File;
use std::io::{self, PipeReader, PipeWriter};
use std::os::fd::{AsRawFd, FromRawFd, RawFd};
use std::os::unix::process::CommandExt;
use std::process::{Child, Command};
use std::time::Duration;

use rustix::process::{Resource, Rlimit, getrlimit, setrlimit};

/// Where a server reads requests and writes replies.
const CONTROL: [RawFd; 2] = [3, 4];

/// How a child ended, as a server sends it: four 64-bit numbers in the machine's byte order.
#[derive(Clone, Copy, Default)]
pub(crate) struct Reply {
    /// As `wait` gives it.
    pub status: i32,
    pub cpu: Duration,
    /// Peak resident memory in bytes. It is sent in KiB.
    pub memory: u64,
    /// The run left something behind, so the server must be replaced.
    pub untidy: bool,
}

impl Reply {
    pub(crate) const SIZE: usize = 32;

    pub(crate) fn to_bytes(self) -> Vec<u8> {
        let numbers = [
            self.status as u64,
            self.cpu.as_micros() as u64,
            self.memory / 1024,
            self.untidy.into(),
        ];
        numbers.map(u64::to_ne_bytes).concat()
    }

    pub(crate) fn from_bytes(bytes: &[u8; Self::SIZE]) -> Self {
        let number = |index: usize| u64::from_ne_bytes(bytes.as_chunks().0[index]);
        Self {
            status: number(0) as i32,
            cpu: Duration::from_micros(number(1)),
            memory: number(2).saturating_mul(1024),
            untidy: number(3) != 0,
        }
    }
}

/// Readies this process to have many servers, and to bury whatever they leave.
pub(crate) fn become_supervisor() {
    raise(Resource::Nofile, 1 << 16);
    adopt_orphans();
}

/// Makes `command` a server in a process group of its own. Its children inherit the limits.
pub(crate) fn make_server(
    command: &mut Command,
    control: (PipeReader, PipeWriter),
    stack: u64,
    file_size: u64,
) {
    let prepare = move || {
        // Either end may already have the other's number, so both move out of the way first.
        let ends = [
            rustix::io::fcntl_dupfd_cloexec(&control.0, 10)?,
            rustix::io::fcntl_dupfd_cloexec(&control.1, 10)?,
        ];
        for (end, number) in ends.iter().zip(CONTROL) {
            // SAFETY: `end` is open, and nothing in the child uses what was at `number`.
            if unsafe { libc::dup2(end.as_raw_fd(), number) } < 0 {
                return Err(io::Error::last_os_error());
            }
        }
        set_limit(Resource::Core, 0);
        set_limit(Resource::Stack, stack);
        set_limit(Resource::Fsize, file_size);
        adopt_orphans();
        #[cfg(target_os = "linux")]
        rustix::process::set_parent_process_death_signal(Some(rustix::process::Signal::USR1))?;
        Ok(())
    };
    // SAFETY: between fork and exec the closure makes only system calls: no lock, no allocation.
    unsafe { command.process_group(0).pre_exec(prepare) };
}

/// If sharkfuzz is killed outright, its servers get SIGUSR1, and take their groups with them.
pub(crate) fn end_group_on_usr1() {
    extern "C" fn end_group(_: libc::c_int) {
        let _ = rustix::process::kill_current_process_group(rustix::process::Signal::KILL);
    }
    // SAFETY: the handler makes one system call, which is allowed in a handler.
    unsafe { libc::signal(libc::SIGUSR1, end_group as *const () as libc::sighandler_t) };
}

/// The two control pipes of a server, hidden from its children. Call it once.
pub(crate) fn take_control() -> io::Result<[File; 2]> {
    // SAFETY: setting a flag on a descriptor is harmless, and fails if it is not open.
    if CONTROL.iter().any(|&fd| unsafe { libc::fcntl(fd, libc::F_SETFD, libc::FD_CLOEXEC) } < 0) {
        return Err(io::Error::last_os_error());
    }
    // SAFETY: both are open, and at the start of `main` nothing else owns them.
    Ok(CONTROL.map(|fd| unsafe { File::from_raw_fd(fd) }))
}

/// Waits for a child of a server. `std` cannot tell what a child used.
pub(crate) fn wait_for(child: u32) -> io::Result<Reply> {
    let mut status = 0;
    // SAFETY: `rusage` is plain numbers, for which all zeros is a value.
    let mut usage: libc::rusage = unsafe { std::mem::zeroed() };
    // SAFETY: both pointers are to live locals of the right types.
    if unsafe { libc::wait4(child as libc::pid_t, &raw mut status, 0, &raw mut usage) } < 0 {
        return Err(io::Error::last_os_error());
    }
    let duration = |time: libc::timeval| {
        Duration::from_secs(time.tv_sec as u64) + Duration::from_micros(time.tv_usec as u64)
    };
    let unit = if cfg!(target_vendor = "apple") { 1 } else { 1024 };
    Ok(Reply {
        status,
        cpu: duration(usage.ru_utime) + duration(usage.ru_stime),
        memory: usage.ru_maxrss as u64 * unit,
        untidy: rustix::process::wait(rustix::process::WaitOptions::NOHANG).is_ok(),
    })
}

/// Keeps a fork server and its children on one core, if there is a worker for every core. Left
/// alone, a child often queues on the busy core of another worker while its own stands idle.
#[cfg_attr(not(target_os = "linux"), allow(unused_variables))]
pub(crate) fn pin(server: &Child, worker: usize, workers: usize) {
    #[cfg(target_os = "linux")]
    if let Ok(allowed) = rustix::thread::sched_getaffinity(None)
        && allowed.count() as usize == workers
        && let Some(core) =
            (0..rustix::thread::CpuSet::MAX_CPU).filter(|&core| allowed.is_set(core)).nth(worker)
    {
        let mut only = rustix::thread::CpuSet::new();
        only.set(core);
        let _ = rustix::thread::sched_setaffinity(
            Some(rustix::process::Pid::from_child(server)),
            &only,
        );
    }
}

/// A file without a name. Pipes would break programs that `fstat` or `mmap` their input.
pub(crate) fn anonymous_file() -> io::Result<File> {
    #[cfg(target_os = "linux")]
    if let Ok(memory) = rustix::fs::memfd_create("sharkfuzz", rustix::fs::MemfdFlags::CLOEXEC) {
        return Ok(memory.into());
    }
    tempfile::tempfile()
}

/// Descendants whose parent dies become our children, so that none can slip away.
fn adopt_orphans() {
    #[cfg(target_os = "linux")]
    let _ = rustix::process::set_child_subreaper(Some(rustix::process::Pid::INIT));
}

/// As near to `wanted` as the hard limit allows.
fn set_limit(resource: Resource, wanted: u64) {
    let maximum = getrlimit(resource).maximum;
    let _ = setrlimit(
        resource,
        Rlimit { current: Some(wanted.min(maximum.unwrap_or(wanted))), maximum },
    );
}

fn raise(resource: Resource, wanted: u64) {
    if getrlimit(resource).current.is_some_and(|current| current < wanted) {
        set_limit(resource, wanted);
    }
}
