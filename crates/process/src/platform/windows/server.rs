//! Starts a server under its restrictions.
#![allow(unsafe_code)]

use std::os::windows::io::{AsRawHandle, HandleOrNull, OwnedHandle};
use std::os::windows::process::CommandExt;
use std::process::{Child, Command};
use std::{env, io};

use windows_sys::Win32::System::Diagnostics::Debug::{
    SEM_FAILCRITICALERRORS, SEM_NOGPFAULTERRORBOX, SetErrorMode,
};
use windows_sys::Win32::System::Threading::{
    BELOW_NORMAL_PRIORITY_CLASS, CREATE_NEW_PROCESS_GROUP, CREATE_SUSPENDED, OpenThread,
    ResumeThread, THREAD_SUSPEND_RESUME,
};

use super::channels::Channels;
use super::{exit_of, process_table, status_of, tree};
use crate::platform::{Exit, Priority, Restrictions};

/// Without these variables, runtimes and their shims do not start.
const NEEDED: &str = "PATH PATHEXT SYSTEMROOT SYSTEMDRIVE WINDIR COMSPEC USERPROFILE APPDATA \
    LOCALAPPDATA PROGRAMDATA JAVA_HOME";

/// A running server. Whoever has one must [end](Self::end) it.
pub(crate) struct ServerProcess(Child);

impl ServerProcess {
    pub(crate) fn start(mut command: Command, rules: Restrictions) -> io::Result<(Self, Channels)> {
        if rules.confined_to.is_some() {
            return Err(io::ErrorKind::Unsupported.into());
        }
        complete_environment(&mut command);
        let channels = Channels::open(&mut command)?;
        let priority =
            if rules.priority == Priority::Low { BELOW_NORMAL_PRIORITY_CLASS } else { 0 };
        // Its own group does not get the console's Ctrl-C. It may start nothing before it has a job.
        command.creation_flags(CREATE_NEW_PROCESS_GROUP | CREATE_SUSPENDED | priority);
        let server = Self(command.spawn()?);
        if let Err(error) = tree::enclose(&server.0).and_then(|()| resume(server.id())) {
            server.end();
            return Err(error);
        }
        Ok((server, channels))
    }

    pub(crate) fn id(&self) -> u32 {
        self.0.id()
    }

    /// Returns when it and all that it started are gone.
    pub(crate) fn end(mut self) -> Option<Exit> {
        tree::end(&mut self.0).map(status_of).map(exit_of)
    }
}

/// Readies this process to have servers.
pub(crate) fn become_supervisor() {
    show_no_dialogs();
}

pub(crate) fn open_file_limit() -> u64 {
    u64::MAX
}

/// Each executable says how much it gets.
pub(crate) fn largest_stack() -> u64 {
    u64::MAX
}

pub(crate) fn core_of(_worker: usize) -> Option<usize> {
    None
}

/// A crash of this process, or of one that it starts, then waits for nobody's click.
pub(super) fn show_no_dialogs() {
    // SAFETY: it only sets a flag of this process.
    unsafe { SetErrorMode(SEM_FAILCRITICALERRORS | SEM_NOGPFAULTERRORBOX) };
}

fn complete_environment(command: &mut Command) {
    command.envs(NEEDED.split(' ').filter_map(|name| Some((name, env::var_os(name)?))));
    let scratch = command.get_envs().find(|(name, _)| *name == "TMPDIR");
    if let Some(scratch) = scratch.and_then(|(_, folder)| Some(folder?.to_owned())) {
        command.env("TMP", &scratch).env("TEMP", &scratch);
    }
    // As on a judge, whatever the code page is.
    command.env("PYTHONUTF8", "1");
}

fn resume(process: u32) -> io::Result<()> {
    let found = process_table::select(|id| id == process).pop();
    let threads = found.ok_or(io::ErrorKind::NotFound)?.threads;
    for thread in threads {
        // SAFETY: the call gives null, or a handle that is ours alone.
        let thread =
            unsafe { HandleOrNull::from_raw_handle(OpenThread(THREAD_SUSPEND_RESUME, 0, thread)) };
        let thread = OwnedHandle::try_from(thread).map_err(|_| io::Error::last_os_error())?;
        // SAFETY: the handle is open.
        unsafe { ResumeThread(thread.as_raw_handle()) };
    }
    Ok(())
}
