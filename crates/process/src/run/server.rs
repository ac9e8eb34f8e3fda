//! One server process, as seen from our side of [the protocol](super::protocol).

use std::ffi::OsString;
use std::fs::File;
use std::io;
use std::path::Path;
use std::process::Command;
use std::time::{Duration, Instant};

use sharkfuzz_core::Cancel;
use sharkfuzz_messages::{Say, say};
use tracing::trace;

use super::ending::{Ending, Interruption};
use super::environment::Environment;
use super::protocol::{self, CaseResult, DECLINED, NEVER, RESTART, Start};
use super::watch::{Stop, Watch};
use crate::Job;
use crate::limits::{Allowed, Cutoff};
use crate::platform::{self, Channels, Exit, Heard, Restrictions, ServerProcess, length};

/// So much output is read from a run that was stopped.
const EXCERPT: u64 = 4 << 10;
/// How long a server has to report that its descendants were killed.
const RECOVERY: Duration = Duration::from_millis(250);
const START: Cutoff = Cutoff {
    cpu: Duration::from_secs(30),
    wall: Duration::from_secs(30),
    leeway: Duration::ZERO,
    partner: None,
    grace: Duration::from_millis(300),
};

/// Where and how a server is started.
pub(crate) struct Launch<'a> {
    pub folder: &'a Path,
    /// For its temporary files.
    pub scratch: &'a Path,
    pub environment: Environment,
    pub restrictions: Restrictions,
    pub cancel: &'a Cancel,
}

/// What became of a batch.
pub(crate) struct Served {
    /// Those of the first few cases. A launcher gives exactly one.
    pub endings: Vec<Ending>,
    /// Whether the server can run no case of this program.
    pub never: bool,
}

pub(crate) struct Server {
    /// `None` once it has been ended.
    process: Option<ServerProcess>,
    id: u32,
    /// What a launcher runs. Any other server knows its program.
    command: Vec<OsString>,
    channels: Channels,
    allowed: Allowed,
    cancel: Cancel,
    /// See [`platform::out_of_memory_kills`].
    kills_before: Option<i64>,
}

/// How the wait for a reply ended.
struct Wait {
    stop: Option<Stop>,
    /// The length of the exchange when the watched case began.
    progress: u64,
    watch: Watch,
}

impl Server {
    /// Starts a server that runs `command` afresh for each case.
    pub(crate) fn launcher(command: &[OsString], mut launch: Launch<'_>) -> io::Result<Self> {
        launch.environment.push((protocol::LAUNCHER_VARIABLE.into(), "1".into()));
        let (allowed, cancel) = (launch.restrictions.allowed, launch.cancel);
        let mut server = Self::start(&[platform::launcher_program()?], launch)?;
        server.assign(command, allowed, cancel);
        Ok(server)
    }

    /// Gives a launcher its program. The limits on the stack and on files stay as they were.
    pub(crate) fn assign(&mut self, command: &[OsString], allowed: Allowed, cancel: &Cancel) {
        self.command = [&[Start::Measured.word().into()], command].concat();
        self.allowed = allowed;
        self.answer_to(cancel);
    }

    /// Says what stops its runs from now on.
    pub(crate) fn answer_to(&mut self, cancel: &Cancel) {
        self.cancel = cancel.clone();
    }

    /// Starts a server, and waits until it is ready.
    pub(crate) fn start(command: &[OsString], launch: Launch<'_>) -> io::Result<Self> {
        let Launch { folder, scratch, environment, restrictions, cancel } = launch;
        let began = Instant::now();
        let mut process = Command::new(&command[0]);
        process.args(&command[1..]).current_dir(folder).env_clear().envs(environment);
        process.env("TMPDIR", scratch).env("PWD", folder);
        let allowed = restrictions.allowed;
        let (process, channels) = ServerProcess::start(process, restrictions)?;
        let mut server = Self {
            id: process.id(),
            process: Some(process),
            command: Vec::new(),
            channels,
            allowed,
            cancel: cancel.clone(),
            kills_before: platform::out_of_memory_kills(),
        };
        let wait = server.wait(START, u64::MAX, 0)?;
        trace!(server.id, program = ?command[0], took = ?began.elapsed(), "a server was started");
        let stderr = String::from_utf8_lossy(&server.channels.take_stderr()).into_owned();
        match wait.stop {
            None => Ok(server),
            Some(_) => Err(io::Error::other(say::RunEndedAtOnce { stderr }.message())),
        }
    }

    /// Says how a launcher is to start its program from now on.
    pub(crate) fn set_start(&mut self, start: Start) {
        self.command.iter_mut().take(1).for_each(|word| *word = start.word().into());
    }

    pub(crate) fn id(&self) -> u32 {
        self.id
    }

    pub(crate) fn is_alive(&self) -> bool {
        self.process.is_some()
    }

    /// Whether the program has read its standard input.
    pub(crate) fn stdin_was_read(&mut self) -> bool {
        self.channels.stdin_was_read()
    }

    /// Runs the first few jobs, which may be none. There must be a first.
    pub(crate) fn run(&mut self, jobs: &[Job<'_>], cutoff: Cutoff) -> io::Result<Served> {
        let batch = protocol::batch(jobs, &self.command, cutoff.cpu);
        let (start, began) = (batch.len() as u64, Instant::now());
        self.channels.send(&batch, jobs[0].input)?;
        let Wait { stop, progress, watch } = self.wait(cutoff, self.allowed.memory, start)?;
        let own_exit = stop.map(|stop| self.stop(stop)).transpose()?.flatten();

        let (exchange, mut written) = (&self.channels.exchange, Vec::new());
        append(&mut written, exchange, start, length(exchange)?.saturating_sub(start))?;
        let mut results: Vec<_> = CaseResult::all(&written).collect();
        let flags = results.iter().fold(0, |all, result| all | result.flags);
        let mut is_spoiled = flags & RESTART != 0;
        if let Some(stop) = stop {
            let before =
                written.get(..(progress - start) as usize).filter(|_| stop != Stop::ServerDied);
            let case = CaseResult::all(before.unwrap_or(&written)).count();
            let seen = CaseResult {
                exit: own_exit.unwrap_or_default(),
                cpu: watch.cpu,
                memory: watch.memory,
                ..CaseResult::default()
            };
            let interruption = Interruption { stop, case, seen, cutoff: cutoff.cpu };
            is_spoiled |= !interruption.was_clean(&results);
            interruption.settle(&mut results, self.is_launcher());
        } else if let [result] = &mut results[..]
            && self.is_launcher()
            && result.cpu.is_zero()
        {
            // The system has kept no figures of the ended process.
            (result.cpu, result.memory) = (watch.cpu, result.memory.max(watch.memory));
        }
        if is_spoiled {
            self.end();
        }
        let stop = stop.filter(|_| results.len() <= jobs.len());
        results.truncate(jobs.len());
        let answered = results.iter().take_while(|result| result.flags & DECLINED == 0);
        let mut endings: Vec<_> = answered.map(Ending::from).collect();
        let (stderr, is_all) = (self.channels.take_stderr(), endings.len() == results.len());
        if let Some(last) = endings.last_mut().filter(|_| is_all) {
            last.stop = last.stop.or(stop);
            last.stderr.extend(stderr);
            self.complete(last)?;
        }
        let (cases, is_fresh, took) = (endings.len(), self.is_launcher(), began.elapsed());
        trace!(self.id, cases, is_fresh, ?stop, ?took, "a batch was run");
        Ok(Served { endings, never: flags & NEVER != 0 })
    }

    pub(crate) fn is_launcher(&self) -> bool {
        !self.command.is_empty()
    }

    /// Adds what only our side knows of the batch's last case.
    fn complete(&mut self, ending: &mut Ending) -> io::Result<()> {
        let is_whole = |ending: &Ending| matches!(ending.stop, None | Some(Stop::ServerDied));
        let rest = length(&self.channels.stdout)?;
        if ending.stdout.len() as u64 + rest > self.allowed.output {
            ending.stop = Some(Stop::Output);
        } else if is_whole(ending) && ending.exit == Exit::Killed {
            let kills = platform::out_of_memory_kills();
            if std::mem::replace(&mut self.kills_before, kills) < kills {
                ending.stop = Some(Stop::OutOfMemory);
            }
        }
        let wanted = if is_whole(ending) { rest } else { rest.min(EXCERPT) };
        append(&mut ending.stdout, &self.channels.stdout, 0, wanted)?;
        if !is_whole(ending) {
            ending.stdout.truncate(EXCERPT as usize);
        }
        Ok(())
    }

    /// Waits for the next reply, or for a reason to stop waiting.
    fn wait(&mut self, cutoff: Cutoff, memory: u64, progress: u64) -> io::Result<Wait> {
        let began = Instant::now();
        let mut wait = Wait { stop: None, progress, watch: Watch::new(cutoff, memory) };
        while wait.stop.is_none() {
            let heard = self.channels.listen(wait.watch.pause())?;
            if heard != Heard::Nothing {
                wait.stop = (heard == Heard::ItsEnd).then_some(Stop::ServerDied);
                break;
            }
            if self.cancel.is_cancelled() && began.elapsed() > cutoff.grace {
                self.end();
                return Err(io::ErrorKind::Interrupted.into());
            }
            if !self.is_alive() || !wait.watch.pause().is_zero() {
                continue;
            }
            let is_flooded = length(&self.channels.stdout)? > self.allowed.output;
            let stop = wait.watch.look(self.id, self.is_launcher());
            // What was measured is the watched case's only if that is still running afterwards.
            match length(&self.channels.exchange)? {
                length if length > wait.progress => {
                    (wait.progress, wait.watch) = (length, Watch::new(cutoff, memory));
                }
                _ => wait.stop = is_flooded.then_some(Stop::Output).or(stop),
            }
        }
        Ok(wait)
    }

    /// Ends the running case, and the server too unless it can go on. Gives the server's exit.
    fn stop(&mut self, why: Stop) -> io::Result<Option<Exit>> {
        let began = Instant::now();
        if why != Stop::ServerDied && platform::kill_descendants(self.id) {
            while let Some(left) = RECOVERY.checked_sub(began.elapsed()) {
                match self.channels.listen(left)? {
                    Heard::Reply => return Ok(None),
                    Heard::ItsEnd => break,
                    Heard::Nothing => {}
                }
            }
        }
        Ok(self.end())
    }

    fn end(&mut self) -> Option<Exit> {
        self.process.take()?.end()
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        self.end();
    }
}

/// Adds `length` bytes of the file, from `offset` on, to `bytes`.
fn append(bytes: &mut Vec<u8>, file: &File, offset: u64, length: u64) -> io::Result<()> {
    let start = bytes.len();
    bytes.resize(start + length as usize, 0);
    platform::read_at(file, &mut bytes[start..], offset)
}
