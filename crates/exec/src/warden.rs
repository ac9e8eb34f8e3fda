//! The server of the plain path: this same executable, which starts an ordinary process for each
//! request.
//!
//! Starting programs from the main process would go wrong twice: setting limits there turns a
//! cheap `vfork` into a dear `fork`, and a child's peak memory starts from its parent's.

use std::env;
use std::ffi::OsString;
use std::io::{self, BufRead, BufReader, Write};
use std::process::{self, Command};

use crate::sys::{self, Reply};

const FLAG: &str = "--sharkfuzz-warden";

/// The status of a shell that cannot start a command.
const CANNOT_START: i32 = 127 << 8;

/// Call this first in `main`. In a process that was started as a warden it does not return.
pub fn serve_if_warden() {
    let mut arguments = env::args_os().skip(1);
    if arguments.next().is_some_and(|first| first == FLAG) {
        process::exit(serve(&arguments.collect::<Vec<_>>()).map_or(2, |()| 0));
    }
}

/// The command line of a warden for `command`.
pub(crate) fn around(command: &[OsString]) -> io::Result<Vec<OsString>> {
    // This name still works when the file is replaced during a run.
    let own = if cfg!(target_os = "linux") { "/proc/self/exe".into() } else { env::current_exe()? };
    Ok([own.into(), FLAG.into()].into_iter().chain(command.iter().cloned()).collect())
}

fn serve(command: &[OsString]) -> io::Result<()> {
    let (program, arguments) = command.split_first().ok_or(io::ErrorKind::InvalidInput)?;
    let [requests, mut replies] = sys::take_control()?;
    sys::end_group_on_usr1();
    replies.write_all(&Reply::default().to_bytes())?;
    for request in BufReader::new(requests).lines() {
        let reply =
            match Command::new(program).args(arguments).args(request?.split_whitespace()).spawn() {
                Ok(child) => sys::wait_for(child.id())?,
                Err(error) => {
                    writeln!(io::stderr(), "cannot start {}: {error}", program.display())?;
                    Reply { status: CANNOT_START, ..Reply::default() }
                }
            };
        replies.write_all(&reply.to_bytes())?;
    }
    Ok(())
}
