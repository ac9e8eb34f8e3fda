//! One server process, as seen from our side of [the protocol](super::protocol).

use std::ffi::OsString;
use std::fs::File;
use std::io::{self, PipeReader, PipeWriter, Read, Seek, SeekFrom, Write};
use std::os::unix::fs::FileExt;
use std::os::unix::process::ExitStatusExt;
use std::path::Path;
use std::process::{Child, Command, ExitStatus};
use std::time::{Duration, Instant};

use rustix::event::{PollFd, PollFlags, Timespec, poll};
use sharkfuzz_core::Cancel;
use sharkfuzz_messages::{Say, say};

use super::environment::Environment;
use super::protocol::{self, CaseResult, DECLINED, NEVER, RESTART, STOPPED};
use super::watch::{Stop, Watch};
use super::{launcher, pool, sys, tree, usage};
use crate::Job;
use crate::limits::{Allowed, Cutoff};

/// So much of the start of stderr is kept, for a trace, and so much of its end, for a crash.
const STDERR_PARTS: [usize; 2] = [1 << 20, 32 << 10];
/// So much output is read from a run that was stopped.
const EXCERPT: u64 = 4 << 10;
/// How long a server has to report that its descendants were killed.
const RECOVERY: Duration = Duration::from_millis(250);
const START: Cutoff = Cutoff {
    cpu: Duration::from_secs(30),
    wall: Duration::from_secs(30),
    grace: Duration::from_millis(300),
};

/// Where and how a server is started.
pub(crate) struct Launch<'a> {
    pub folder: &'a Path,
    /// For its temporary files.
    pub scratch: &'a Path,
    pub environment: Environment,
    pub allowed: Allowed,
    pub cancel: &'a Cancel,
    /// The one core that it is kept on.
    pub core: Option<usize>,
}

/// All that is known of one run, before any verdict.
pub(crate) struct Ending {
    pub status: ExitStatus,
    pub cpu: Duration,
    /// 0 if it is not known.
    pub memory: u64,
    pub stop: Option<Stop>,
    pub stdout: Vec<u8>,
    pub stderr: Vec<u8>,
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
    process: Option<Child>,
    id: u32,
    /// What a launcher runs. Any other server knows its program.
    command: Vec<OsString>,
    requests: PipeWriter,
    replies: PipeReader,
    /// These three share their offsets with the server's.
    exchange: File,
    stdin: File,
    stdout: File,
    /// A pipe, so that no amount of text on it can break a limit.
    stderr: PipeReader,
    stderr_text: Vec<u8>,
    allowed: Allowed,
    cancel: Cancel,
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
        launch.environment.push((launcher::VARIABLE.into(), "1".into()));
        let mut server = Self::start(&[launcher::executable()?], launch)?;
        server.command = command.to_vec();
        Ok(server)
    }

    /// Starts a server, and waits until it is ready.
    pub(crate) fn start(command: &[OsString], launch: Launch<'_>) -> io::Result<Self> {
        let Launch { folder, scratch, environment, allowed, cancel, core } = launch;
        let mut process = Command::new(&command[0]);
        process.args(&command[1..]).current_dir(folder).env_clear().envs(environment);
        process.env("LC_ALL", "C.UTF-8").env("TMPDIR", scratch).env("PWD", folder);
        let cancel = cancel.clone();
        let mut server = pool::on_lasting_thread(move || {
            let (stdin, stdout) = (sys::anonymous_file()?, sys::anonymous_file()?);
            let (exchange, (stderr, their_stderr)) = (sys::anonymous_file()?, io::pipe()?);
            let ((their_requests, requests), (replies, their_replies)) = (io::pipe()?, io::pipe()?);
            process.stdin(stdin.try_clone()?).stdout(stdout.try_clone()?).stderr(their_stderr);
            let theirs =
                [their_requests.into(), their_replies.into(), exchange.try_clone()?.into()];
            sys::make_server(&mut process, theirs, allowed, core);
            let process = process.spawn()?;
            Ok(Self {
                id: process.id(),
                process: Some(process),
                command: Vec::new(),
                requests,
                replies,
                exchange,
                stdin,
                stdout,
                stderr,
                stderr_text: Vec::new(),
                allowed,
                cancel,
                kills_before: usage::out_of_memory_kills(),
            })
        })?;
        let wait = server.wait(START, u64::MAX, 0)?;
        let stderr = String::from_utf8_lossy(&server.take_stderr()).into_owned();
        match wait.stop {
            None => Ok(server),
            Some(_) => Err(io::Error::other(say::RunEndedAtOnce { stderr }.message())),
        }
    }

    pub(crate) fn id(&self) -> u32 {
        self.id
    }

    pub(crate) fn is_alive(&self) -> bool {
        self.process.is_some()
    }

    /// Whether the last run moved along its standard input.
    pub(crate) fn stdin_was_read(&mut self) -> bool {
        self.stdin.stream_position().is_ok_and(|offset| offset > 0)
    }

    /// Runs the first few jobs, which may be none. There must be a first.
    pub(crate) fn run(&mut self, jobs: &[Job<'_>], cutoff: Cutoff) -> io::Result<Served> {
        let batch = protocol::batch(jobs, &self.command, cutoff.cpu);
        let start = batch.len() as u64;
        fill(&mut self.stdin, jobs[0].input, 0)?;
        fill(&mut self.stdout, &[], 0)?;
        fill(&mut self.exchange, &batch, start)?;
        // If the server is gone, the wait will say so.
        let _ = self.requests.write_all(&(start as u32).to_le_bytes());
        let wait = self.wait(cutoff, self.allowed.memory, start)?;
        let last_status = if wait.stop.is_some() { self.stop(wait.stop)? } else { None };

        let written = read(&self.exchange, start, u64::MAX)?;
        let mut results: Vec<_> = CaseResult::all(&written).take(jobs.len()).collect();
        let flags = results.iter().fold(0, |all, result| all | result.flags);
        if flags & RESTART != 0 {
            self.end();
        }
        let stderr = self.take_stderr();
        let stopped = match wait.stop {
            None => None,
            Some(Stop::ServerDied) => Some(results.len()),
            Some(_) => {
                let before = written.get(..(wait.progress - start) as usize).unwrap_or_default();
                Some(CaseResult::all(before).count())
            }
        };
        if let Some(stopped) = stopped {
            self.settle(&mut results, stopped, &wait, last_status, cutoff);
        }
        let answered = results.iter().take(jobs.len()).take_while(|it| it.flags & DECLINED == 0);
        let mut endings: Vec<_> = answered.map(Ending::from).collect();
        // The real streams hold what the last case that was begun has written.
        if let Some(last) = endings.get_mut(results.len().min(jobs.len()).wrapping_sub(1)) {
            last.stop = last.stop.or(wait.stop.filter(|_| stopped < Some(jobs.len())));
            last.stderr.extend(stderr);
            self.complete(last)?;
        }
        Ok(Served { endings, never: flags & NEVER != 0 })
    }

    /// Makes the result of case number `stopped` the last.
    fn settle(
        &mut self,
        results: &mut Vec<CaseResult<'_>>,
        stopped: usize,
        wait: &Wait,
        last_status: Option<ExitStatus>,
        cutoff: Cutoff,
    ) {
        let (is_launcher, reported) = (!self.command.is_empty(), results.get(stopped).copied());
        // The case may have ended by itself just then. The kill has hit something else, which may
        // leave the server out of step.
        let was_killed = reported.is_some_and(|result| result.status == libc::SIGKILL);
        let went_on = results.len() > stopped + 1;
        if !was_killed || went_on {
            self.end();
        }
        let status = last_status.unwrap_or_default().into_raw();
        let mut result = reported.unwrap_or(CaseResult { status, ..CaseResult::default() });
        // The watch also counts what a server does between cases.
        let was_in_time =
            wait.stop == Some(Stop::Cpu) && !result.cpu.is_zero() && result.cpu < cutoff.cpu;
        if !is_launcher && (was_in_time || went_on || wait.stop == Some(Stop::ServerDied)) {
            result.flags |= DECLINED;
        }
        result.cpu = result.cpu.max(wait.watch.cpu);
        result.memory = result.memory.max(wait.watch.memory);
        results.truncate(stopped);
        results.push(result);
    }

    /// Adds what only our side knows of the batch's last case.
    fn complete(&mut self, ending: &mut Ending) -> io::Result<()> {
        let is_whole = matches!(ending.stop, None | Some(Stop::ServerDied));
        if self.stdout.metadata()?.len() + ending.stdout.len() as u64 > self.allowed.output {
            ending.stop = Some(Stop::Output);
        } else if is_whole && ending.status.signal() == Some(libc::SIGKILL) {
            let kills = usage::out_of_memory_kills();
            if std::mem::replace(&mut self.kills_before, kills) < kills {
                ending.stop = Some(Stop::OutOfMemory);
            }
        }
        let most = if is_whole && ending.stop != Some(Stop::Output) { u64::MAX } else { EXCERPT };
        match ending.stdout.is_empty() {
            true => ending.stdout = read(&self.stdout, 0, most)?,
            false => ending.stdout.extend(read(&self.stdout, 0, most)?),
        }
        Ok(())
    }

    /// Waits for the next reply, or for a reason to stop waiting.
    fn wait(&mut self, cutoff: Cutoff, memory: u64, progress: u64) -> io::Result<Wait> {
        let began = Instant::now();
        let mut wait = Wait { stop: None, progress, watch: Watch::new(cutoff, memory) };
        while wait.stop.is_none() {
            if let Some(is_alive) = self.listen(wait.watch.pause())? {
                wait.stop = (!is_alive).then_some(Stop::ServerDied);
                break;
            }
            if self.cancel.is_cancelled() && began.elapsed() > cutoff.grace {
                self.end();
                return Err(io::ErrorKind::Interrupted.into());
            }
            let Some(process) = self.process.as_ref().filter(|_| wait.watch.pause().is_zero())
            else {
                continue;
            };
            let is_flooded = self.stdout.metadata()?.len() > self.allowed.output;
            let stop = wait.watch.look(process, !self.command.is_empty());
            // What was measured is the watched case's only if that is still running afterwards.
            match self.exchange.metadata()?.len() {
                length if length > wait.progress => {
                    (wait.progress, wait.watch) = (length, Watch::new(cutoff, memory));
                }
                _ => wait.stop = is_flooded.then_some(Stop::Output).or(stop),
            }
        }
        Ok(wait)
    }

    /// Collects stderr for at most `time`. On a reply it gives `true`, and on the server's end `false`.
    fn listen(&mut self, time: Duration) -> io::Result<Option<bool>> {
        // In this order: whatever was written before a reply that we see, we see too.
        let mut streams = [&self.replies, &self.stderr].map(|it| PollFd::new(it, PollFlags::IN));
        match poll(&mut streams, Timespec::try_from(time).ok().as_ref()) {
            Err(rustix::io::Errno::INTR) => return Ok(None),
            result => result?,
        };
        let [has_reply, has_stderr] = streams.map(|stream| !stream.revents().is_empty());
        if has_stderr {
            let waiting = rustix::io::ioctl_fionread(&self.stderr)?;
            (&mut self.stderr).take(waiting).read_to_end(&mut self.stderr_text)?;
            shorten(&mut self.stderr_text);
        }
        Ok(has_reply.then(|| self.replies.read_exact(&mut [0]).is_ok()))
    }

    /// Ends the running case, and the server too unless it can go on. Gives the server's status.
    fn stop(&mut self, why: Option<Stop>) -> io::Result<Option<ExitStatus>> {
        let began = Instant::now();
        if why != Some(Stop::ServerDied) && tree::kill_descendants(self.id) {
            while let Some(left) = RECOVERY.checked_sub(began.elapsed()) {
                match self.listen(left)? {
                    Some(true) => return Ok(None),
                    Some(false) => break,
                    None => {}
                }
            }
        }
        Ok(self.end())
    }

    fn take_stderr(&mut self) -> Vec<u8> {
        std::mem::take(&mut self.stderr_text)
    }

    fn end(&mut self) -> Option<ExitStatus> {
        tree::end(&mut self.process.take()?)
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        self.end();
    }
}

impl From<&CaseResult<'_>> for Ending {
    fn from(result: &CaseResult<'_>) -> Self {
        Self {
            status: ExitStatus::from_raw(result.status),
            cpu: result.cpu,
            memory: result.memory,
            stop: (result.flags & STOPPED != 0).then_some(Stop::Cpu),
            stdout: result.stdout.to_vec(),
            stderr: result.stderr.to_vec(),
        }
    }
}

/// Replaces the middle of a long stderr by a line `[...]`.
fn shorten(text: &mut Vec<u8>) {
    const GAP: &[u8] = b"\n[...]\n";
    let [start, end] = STDERR_PARTS;
    if text.len() > start + GAP.len() + end {
        // Half a line of a trace would read as a wrong one.
        let is_break = |byte: &u8| *byte == b'\n';
        let from = text[..start].iter().rposition(is_break).filter(|at| start - at < 4096);
        let from = text[..start + GAP.len()].windows(GAP.len()).rposition(|it| it == GAP).or(from);
        let tail = text.len() - end;
        let to = text[tail..tail + 4096].iter().position(is_break).map_or(tail, |at| tail + at + 1);
        text.splice(from.unwrap_or(start)..to, GAP.iter().copied());
    }
}

fn fill(file: &mut File, content: &[u8], offset: u64) -> io::Result<()> {
    file.write_all_at(content, 0)?;
    file.set_len(content.len() as u64)?;
    file.seek(SeekFrom::Start(offset)).map(drop)
}

fn read(file: &File, from: u64, most: u64) -> io::Result<Vec<u8>> {
    let mut bytes = vec![0; file.metadata()?.len().saturating_sub(from).min(most) as usize];
    file.read_exact_at(&mut bytes, from).map(|()| bytes)
}
