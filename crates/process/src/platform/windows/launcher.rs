//! The server of fresh runs: this same executable, which starts an ordinary process for each case.
#![allow(unsafe_code)]

use std::env;
use std::ffi::OsString;
use std::fs::File;
use std::io::{self, Read, Seek, Write};
use std::os::windows::io::AsRawHandle;
use std::path::{Path, PathBuf};
use std::process::{Child, Command};
use std::time::Duration;

use win32job::Job;
use win32job::utils::{get_current_process, get_process_memory_info};
use windows_sys::Win32::Foundation::FILETIME;
use windows_sys::Win32::System::Threading::GetProcessTimes;

use super::{channels, duration, pipes, server, status_of, tree};
use crate::run::protocol::{self, CANNOT_START, LAUNCHER_VARIABLE, RESTART};

/// Runs before `main`, so that any executable with this crate in it can be its own launcher.
#[used]
#[unsafe(link_section = ".CRT$XCU")]
static SERVE_IF_LAUNCHER: extern "C" fn() = {
    extern "C" fn serve_if_launcher() {
        if env::var_os(LAUNCHER_VARIABLE).is_some() {
            std::process::exit(serve().map_or(2, |()| 0));
        }
    }
    serve_if_launcher
};

/// The executable that can become a launcher.
pub(crate) fn launcher_program() -> io::Result<OsString> {
    Ok(env::current_exe()?.into())
}

fn serve() -> io::Result<()> {
    let names = env::var(channels::VARIABLE).map_err(io::Error::other)?;
    let mut names = names.split('|');
    let mut open = || File::options().read(true).write(true).open(names.next().unwrap_or_default());
    let (mut requests, mut replies, mut exchange) = (open()?, open()?, open()?);
    server::show_no_dialogs();
    let job = Job::create()?;
    job.assign_current_process()?;
    let mut length = [0; 4];
    while replies.write_all(b".").and_then(|()| requests.read_exact(&mut length)).is_ok() {
        let mut batch = vec![0; u32::from_le_bytes(length) as usize];
        exchange.rewind()?;
        exchange.read_exact(&mut batch)?;
        // The first word says how to measure a run, and here there is one way.
        let words = protocol::first_arguments(&batch).into_iter().flatten().skip(1);
        let words = Vec::from_iter(words.map(|word| String::from_utf8_lossy(word).into_owned()));
        let (program, arguments) = words.split_first().ok_or(io::ErrorKind::InvalidData)?;
        let before = cpu_of_descendants(&job);
        let result = match spawn(program.as_ref(), arguments) {
            Ok(child) => await_result(child, &job, before)?,
            Err(error) => {
                writeln!(io::stderr(), "{program}: {error}")?;
                protocol::result(CANNOT_START, Duration::ZERO, 0, 0)
            }
        };
        exchange.write_all(&result)?;
    }
    Ok(())
}

fn spawn(program: &Path, arguments: &[String]) -> io::Result<Child> {
    // `Command` alone would not find a batch file, such as Kotlin's compiler.
    let found = program.is_relative().then(|| which::which(program).ok()).flatten();
    let mut command = Command::new(found.unwrap_or_else(|| PathBuf::from(program)));
    command.args(arguments).env_remove(LAUNCHER_VARIABLE).env_remove(channels::VARIABLE);
    if let Ok((input, output)) = pipes::program_s_ends() {
        command.stdin(input).stdout(output);
    }
    command.spawn()
}

fn await_result(mut child: Child, job: &Job, cpu_before: Duration) -> io::Result<Vec<u8>> {
    let status = status_of(child.wait()?.code().unwrap_or_default());
    let cpu = cpu_of_descendants(job).saturating_sub(cpu_before);
    let memory = get_process_memory_info(child.as_raw_handle() as isize);
    let memory = memory.map_or(0, |memory| memory.peak_working_set_size as u64);
    let known = [std::process::id(), child.id()];
    let has_orphans = tree::members(job).iter().any(|id| !known.contains(id));
    Ok(protocol::result(status, cpu, memory, if has_orphans { RESTART } else { 0 }))
}

/// The job's time and not the child's, which may be only a shim that starts the true runtime.
fn cpu_of_descendants(job: &Job) -> Duration {
    let mut times = [FILETIME::default(); 4];
    let [created, ended, kernel, user] = times.each_mut();
    // SAFETY: the handle is our own process's, and all pointers are to live locals.
    unsafe { GetProcessTimes(get_current_process() as _, created, ended, kernel, user) };
    tree::cpu(job).saturating_sub(duration(*kernel) + duration(*user))
}
