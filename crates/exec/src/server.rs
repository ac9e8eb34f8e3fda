//! One server process, and the watch over its runs.
//!
//! Every program is run by a server: a warden, a fork server or a warm JVM. All speak one protocol.
//! A server sends a [`Reply`] when it is ready. Then, for each line of arguments on descriptor 3,
//! it runs the program once on its own standard streams and sends a `Reply` on descriptor 4. It
//! enforces nothing: when a run breaks a limit, the server is ended with it. On SIGUSR1, which
//! means that sharkfuzz has been killed, it ends its whole process group.

use std::ffi::OsString;
use std::fs::File;
use std::io::{self, PipeReader, PipeWriter, Read, Seek, Write};
use std::os::unix::fs::FileExt;
use std::os::unix::process::ExitStatusExt;
use std::path::Path;
use std::process::{Child, Command};
use std::time::{Duration, Instant};

use rustix::event::{PollFd, PollFlags, Timespec, poll};
use sharkfuzz_engine::interrupted;

use crate::limits::{Allowed, Cutoff};
use crate::sys::{self, Reply};
use crate::tree;

/// How often a long run is measured. A run that ends sooner is never looked at.
const TICK: Duration = Duration::from_millis(10);
/// So much of the start of stderr is kept, for a trace, and so much of its end, for a crash.
const STDERR_PART: usize = 32 << 10;
/// So much output is read from a run that was stopped.
const EXCERPT: u64 = 4 << 10;

const ENVIRONMENT: [(&str, &str); 4] = [
    ("LC_ALL", "C.UTF-8"),
    ("PYTHONHASHSEED", "0"),
    ("ASAN_OPTIONS", "detect_leaks=0:print_legend=0"),
    ("UBSAN_OPTIONS", "print_stacktrace=1"),
];

/// Why a run was stopped.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Stop {
    Cpu,
    Wall,
    Memory,
    Output,
    Interrupt,
    /// The server itself ended, perhaps at the program's hand.
    ServerDied,
}

/// All that is known of one run, before any verdict.
pub(crate) struct Ending {
    pub reply: Reply,
    pub stop: Option<Stop>,
    pub stdout: Vec<u8>,
    pub stderr: Vec<u8>,
}

pub(crate) struct Server {
    /// `None` once it has been ended.
    process: Option<Child>,
    requests: PipeWriter,
    replies: PipeReader,
    /// These two share their offsets with the program's streams.
    stdin: File,
    stdout: File,
    /// A pipe, so that no amount of text on it can break a limit.
    stderr: PipeReader,
    allowed: Allowed,
}

impl Server {
    /// Starts `command` in `folder`, with `scratch` for its temporary files, and waits until it is
    /// ready.
    pub(crate) fn start(
        command: &[OsString],
        folder: &Path,
        scratch: &Path,
        allowed: Allowed,
    ) -> io::Result<Self> {
        let (stdin, stdout) = (sys::anonymous_file()?, sys::anonymous_file()?);
        let ((stderr, their_stderr), (their_requests, requests)) = (io::pipe()?, io::pipe()?);
        let (replies, their_replies) = io::pipe()?;
        let mut process = Command::new(&command[0]);
        process
            .args(&command[1..])
            .current_dir(folder)
            .envs(ENVIRONMENT)
            .env("TMPDIR", scratch)
            .env("PWD", folder);
        process.stdin(stdin.try_clone()?).stdout(stdout.try_clone()?).stderr(their_stderr);
        // Node would take three times as long to start, loading certificates that no solution needs.
        process.env_remove("NODE_EXTRA_CA_CERTS");
        let file_size = allowed.output.saturating_add(1);
        sys::make_server(&mut process, (their_requests, their_replies), allowed.stack(), file_size);
        let child = process.spawn()?;
        // It holds the other ends of the pipes, which would hide the server's death.
        drop(process);
        let mut server =
            Self { process: Some(child), requests, replies, stdin, stdout, stderr, allowed };
        let patience = Duration::from_secs(30);
        let start = server.watch(
            Cutoff { cpu: patience, wall: patience, grace: Duration::from_millis(300) },
            u64::MAX,
        )?;
        match start.stop {
            None => Ok(server),
            Some(Stop::Interrupt) => Err(io::ErrorKind::Interrupted.into()),
            Some(_) => Err(io::Error::other(format!(
                "it ended at once: {}",
                String::from_utf8_lossy(&start.stderr)
            ))),
        }
    }

    pub(crate) fn is_alive(&self) -> bool {
        self.process.is_some()
    }

    /// See [`sys::pin`].
    pub(crate) fn pin(&self, worker: usize, workers: usize) {
        self.process.iter().for_each(|process| sys::pin(process, worker, workers));
    }

    /// Whether the last run moved along its standard input.
    pub(crate) fn stdin_was_read(&mut self) -> bool {
        self.stdin.stream_position().is_ok_and(|offset| offset > 0)
    }

    pub(crate) fn run(
        &mut self,
        input: &[u8],
        arguments: &str,
        cutoff: Cutoff,
    ) -> io::Result<Ending> {
        self.stdin.write_all_at(input, 0)?;
        self.stdin.set_len(input.len() as u64)?;
        self.stdin.rewind()?;
        self.stdout.set_len(0)?;
        self.stdout.rewind()?;
        // If the server is gone, the watch will say so.
        let _ = self.requests.write_all(format!("{arguments}\n").as_bytes());
        let mut ending = self.watch(cutoff, self.allowed.memory)?;
        if ending.stop.is_some() || ending.reply.untidy {
            let status = self.process.take().and_then(|mut process| tree::end(&mut process));
            if let (Some(Stop::ServerDied), Some(status)) = (ending.stop, status) {
                ending.reply.status = status.into_raw();
            }
        }
        let length = self.stdout.metadata()?.len();
        if length > self.allowed.output && ending.stop != Some(Stop::Interrupt) {
            ending.stop = Some(Stop::Output);
        }
        let whole = matches!(ending.stop, None | Some(Stop::ServerDied));
        ending.stdout = vec![0; if whole { length } else { length.min(EXCERPT) } as usize];
        self.stdout.read_exact_at(&mut ending.stdout, 0)?;
        Ok(ending)
    }

    /// Waits for the next reply, or for a reason to stop waiting.
    fn watch(&mut self, cutoff: Cutoff, memory: u64) -> io::Result<Ending> {
        let mut ending =
            Ending { reply: Reply::default(), stop: None, stdout: Vec::new(), stderr: Vec::new() };
        let began = Instant::now();
        let (mut next_tick, mut server_cpu_before) = (TICK, None);
        while ending.stop.is_none() {
            // In this order: whatever was written before a reply that we see, we see too.
            let mut waiting = [
                PollFd::new(&self.replies, PollFlags::IN),
                PollFd::new(&self.stderr, PollFlags::IN),
            ];
            match poll(
                &mut waiting,
                Some(&Timespec { tv_sec: 0, tv_nsec: TICK.subsec_nanos().into() }),
            ) {
                Err(rustix::io::Errno::INTR) => continue,
                result => result?,
            };
            let [has_reply, has_stderr] = waiting.map(|stream| !stream.revents().is_empty());
            if has_stderr {
                self.drain_stderr(&mut ending.stderr)?;
            }
            if has_reply {
                let mut bytes = [0; Reply::SIZE];
                match self.replies.read_exact(&mut bytes) {
                    Ok(()) => ending.reply = Reply::from_bytes(&bytes),
                    Err(_) => ending.stop = Some(Stop::ServerDied),
                }
                break;
            }
            let age = began.elapsed();
            if let Some(process) = self.process.as_ref().filter(|_| age >= next_tick) {
                next_tick = age + TICK;
                let usage = tree::usage(process);
                let before = *server_cpu_before.get_or_insert(usage.server_cpu);
                ending.reply.cpu = usage.children_cpu + usage.server_cpu.saturating_sub(before);
                ending.reply.memory = ending.reply.memory.max(usage.memory);
                let reasons = [
                    (Stop::Interrupt, interrupted() && age > cutoff.grace),
                    (Stop::Output, self.stdout.metadata()?.len() > self.allowed.output),
                    (Stop::Memory, usage.memory > memory),
                    (Stop::Cpu, ending.reply.cpu > cutoff.cpu),
                    (Stop::Wall, age > cutoff.wall),
                ];
                ending.stop = reasons.into_iter().find(|reason| reason.1).map(|reason| reason.0);
            }
        }
        Ok(ending)
    }

    /// Empties the pipe, and drops the middle of a long text.
    fn drain_stderr(&mut self, kept: &mut Vec<u8>) -> io::Result<()> {
        const GAP: &[u8] = b"\n[...]\n";
        let waiting = rustix::io::ioctl_fionread(&self.stderr)?;
        (&mut self.stderr).take(waiting).read_to_end(kept)?;
        if kept.len() > 2 * STDERR_PART + GAP.len() {
            kept.splice(STDERR_PART..kept.len() - STDERR_PART, GAP.iter().copied());
        }
        Ok(())
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        if let Some(process) = &mut self.process {
            tree::end(process);
        }
    }
}
