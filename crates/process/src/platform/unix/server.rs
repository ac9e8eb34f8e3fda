//! Starts a server under its restrictions.
#![allow(unsafe_code)]

use std::io;
use std::os::fd::{AsRawFd, OwnedFd};
use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::process::{Child, Command};
use std::sync::LazyLock;
use std::sync::mpsc::{self, Sender};

use rustix::process::{Resource, Rlimit, getrlimit, setrlimit};

use super::channels::Channels;
use super::confinement::Confinement;
use super::{DESCRIPTORS, exit_of, tree};
use crate::platform::{Exit, Priority, Restrictions};
use crate::run::protocol::LARGEST_EXCHANGE;

/// A running server. Whoever has one must [end](Self::end) it.
pub(crate) struct ServerProcess(Child);

impl ServerProcess {
    pub(crate) fn start(mut command: Command, rules: Restrictions) -> io::Result<(Self, Channels)> {
        command.env("LC_ALL", "C.UTF-8");
        on_lasting_thread(move || {
            let confinement = rules.confined_to.as_deref().map(Confinement::to).transpose()?;
            let (channels, theirs) = Channels::open(&mut command)?;
            make_server(&mut command, theirs, rules, confinement);
            Ok((Self(command.spawn()?), channels))
        })
    }

    pub(crate) fn id(&self) -> u32 {
        self.0.id()
    }

    /// Returns when it and all that it started are gone.
    pub(crate) fn end(mut self) -> Option<Exit> {
        tree::end(&mut self.0).map(|status| exit_of(status.into_raw()))
    }
}

/// Readies this process to have many servers, and to reap the orphans that they leave.
pub(crate) fn become_supervisor() {
    if open_file_limit() < 1 << 13 {
        set_limit(Resource::Nofile, 1 << 13);
    }
    adopt_orphans();
}

pub(crate) fn open_file_limit() -> u64 {
    getrlimit(Resource::Nofile).current.unwrap_or(u64::MAX)
}

/// The most that a program can be given.
pub(crate) fn largest_stack() -> u64 {
    getrlimit(Resource::Stack).maximum.unwrap_or(u64::MAX)
}

/// Makes `command` a server in a process group of its own. Its children inherit the limits.
fn make_server(
    command: &mut Command,
    descriptors: [OwnedFd; 3],
    Restrictions { allowed, core, priority, .. }: Restrictions,
    mut confinement: Option<Confinement>,
) {
    let prepare = move || {
        // First, since the descriptor of its rules may have one of the numbers that are taken next.
        confinement.take().map_or(Ok(()), Confinement::enter)?;
        // One may already have another's number, so all move out of the way first.
        let moved = descriptors.each_ref().map(|it| rustix::io::fcntl_dupfd_cloexec(it, 10));
        for (descriptor, number) in moved.into_iter().zip(DESCRIPTORS) {
            // SAFETY: the descriptor is open, and nothing in the child uses what was at `number`.
            if unsafe { libc::dup2(descriptor?.as_raw_fd(), number) } < 0 {
                return Err(io::Error::last_os_error());
            }
        }
        // What the user's shell has ignored or limited, a judge has not.
        for signal in 1..32 {
            // SAFETY: the default action needs no handler.
            unsafe { libc::signal(signal, libc::SIG_DFL) };
        }
        for resource in [Resource::As, Resource::Cpu, Resource::Data] {
            set_limit(resource, libc::RLIM_INFINITY);
        }
        set_limit(Resource::Core, 0);
        set_limit(Resource::Stack, allowed.stack);
        set_limit(Resource::Fsize, allowed.output.max(LARGEST_EXCHANGE).saturating_add(1));
        core.into_iter().for_each(pin);
        adopt_orphans();
        // A container's filter may refuse this, which matters only if we are killed outright.
        #[cfg(target_os = "linux")]
        let _ =
            rustix::process::set_parent_process_death_signal(Some(rustix::process::Signal::USR1));
        if priority == Priority::Low {
            // Any lower, and it would never finish while the search has every core.
            let _ = rustix::process::nice(5);
        }
        Ok(())
    };
    // SAFETY: between fork and exec the closure makes only system calls: no lock, no allocation.
    unsafe { command.process_group(0).pre_exec(prepare) };
}

/// A core for this worker alone, if there is a worker for every core. Left alone, a forked child
/// often queues on the busy core of another worker while its own stands idle.
#[cfg_attr(not(target_os = "linux"), allow(unused_variables))]
pub(crate) fn core_of(worker: usize) -> Option<usize> {
    #[cfg(target_os = "linux")]
    if let Ok(allowed) = rustix::thread::sched_getaffinity(None)
        && allowed.count() as usize == rayon::current_num_threads()
    {
        let mut cores = (0..rustix::thread::CpuSet::MAX_CPU).filter(|&core| allowed.is_set(core));
        return cores.nth(worker);
    }
    None
}

#[cfg_attr(not(target_os = "linux"), allow(unused_variables))]
fn pin(core: usize) {
    #[cfg(target_os = "linux")]
    {
        let mut only = rustix::thread::CpuSet::new();
        only.set(core);
        let _ = rustix::thread::sched_setaffinity(None, &only);
    }
}

/// Descendants whose parent dies become our children, so that none can slip away.
fn adopt_orphans() {
    #[cfg(all(target_os = "linux", not(feature = "portable")))]
    let _ = rustix::process::set_child_subreaper(Some(rustix::process::Pid::INIT));
}

/// As near to `wanted` as the hard limit allows.
fn set_limit(resource: Resource, wanted: u64) {
    let maximum = getrlimit(resource).maximum;
    let current = Some(wanted.min(maximum.unwrap_or(wanted)));
    let _ = setrlimit(resource, Rlimit { current, maximum });
}

/// Runs `start` on a thread that lasts as long as the process. Linux tells a server of the death of
/// the thread that started it, not of the process.
fn on_lasting_thread<T: Send + 'static>(
    start: impl FnOnce() -> io::Result<T> + Send + 'static,
) -> io::Result<T> {
    type Task = Box<dyn FnOnce() + Send>;
    static TASKS: LazyLock<Sender<Task>> = LazyLock::new(|| {
        let (sender, tasks) = mpsc::channel::<Task>();
        let _ = std::thread::Builder::new().spawn(|| tasks.into_iter().for_each(|task| task()));
        sender
    });
    let (sender, started) = mpsc::channel();
    let _ = TASKS.send(Box::new(move || drop(sender.send(start()))));
    started.recv().map_err(io::Error::other)?
}
