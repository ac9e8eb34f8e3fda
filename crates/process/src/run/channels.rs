//! Our ends of a server's descriptors; see [the protocol](super::protocol).

use std::fs::{File, FileTimes};
use std::io::{self, PipeReader, PipeWriter, Read, Seek, SeekFrom, Write};
use std::os::fd::OwnedFd;
use std::os::unix::fs::FileExt;
use std::process::Command;
use std::time::{Duration, UNIX_EPOCH};

use rustix::event::{PollFd, PollFlags, Timespec, poll};

use super::sys;

/// So much of the start of stderr is kept, for a trace, and so much of its end, for a crash.
const STDERR_PARTS: [usize; 2] = [1 << 20, 32 << 10];

pub(super) struct Channels {
    requests: PipeWriter,
    replies: PipeReader,
    /// These three share their offsets with the server's.
    pub exchange: File,
    pub stdout: File,
    stdin: File,
    /// A pipe, so that no amount of text on it can break a limit.
    stderr: PipeReader,
    stderr_text: Vec<u8>,
}

/// What a server has said.
#[derive(PartialEq, Eq)]
pub(super) enum Heard {
    Reply,
    ItsEnd,
    Nothing,
}

impl Channels {
    /// Gives `server` its standard streams, and returns the other three descriptors that it needs.
    pub(super) fn open(server: &mut Command) -> io::Result<(Self, [OwnedFd; 3])> {
        let (stdin, stdout) = (sys::anonymous_file()?, sys::anonymous_file()?);
        stdin.set_times(FileTimes::new().set_accessed(UNIX_EPOCH))?;
        let (exchange, (stderr, their_stderr)) = (sys::anonymous_file()?, io::pipe()?);
        let ((their_requests, requests), (replies, their_replies)) = (io::pipe()?, io::pipe()?);
        server.stdin(stdin.try_clone()?).stdout(stdout.try_clone()?).stderr(their_stderr);
        let theirs = [their_requests.into(), their_replies.into(), exchange.try_clone()?.into()];
        let stderr_text = Vec::new();
        Ok((Self { requests, replies, exchange, stdout, stdin, stderr, stderr_text }, theirs))
    }

    pub(super) fn send(&mut self, batch: &[u8], first_input: &[u8]) -> io::Result<()> {
        fill(&mut self.stdin, first_input, 0)?;
        fill(&mut self.stdout, &[], 0)?;
        fill(&mut self.exchange, batch, batch.len() as u64)?;
        // If the server is gone, listening will tell.
        let _ = self.requests.write_all(&(batch.len() as u32).to_le_bytes());
        Ok(())
    }

    /// Waits for at most `time`, and collects stderr meanwhile.
    pub(super) fn listen(&mut self, time: Duration) -> io::Result<Heard> {
        // In this order: whatever was written before a reply that we see, we see too.
        let mut streams = [&self.replies, &self.stderr].map(|it| PollFd::new(it, PollFlags::IN));
        match poll(&mut streams, Timespec::try_from(time).ok().as_ref()) {
            Err(rustix::io::Errno::INTR) => return Ok(Heard::Nothing),
            result => result?,
        };
        let [has_reply, has_stderr] = streams.map(|stream| !stream.revents().is_empty());
        if has_stderr {
            let waiting = rustix::io::ioctl_fionread(&self.stderr)?;
            (&mut self.stderr).take(waiting).read_to_end(&mut self.stderr_text)?;
            shorten(&mut self.stderr_text);
        }
        Ok(match has_reply.then(|| self.replies.read_exact(&mut [0])) {
            Some(Ok(())) => Heard::Reply,
            Some(Err(_)) => Heard::ItsEnd,
            None => Heard::Nothing,
        })
    }

    pub(super) fn take_stderr(&mut self) -> Vec<u8> {
        std::mem::take(&mut self.stderr_text)
    }

    /// A program that opens `/dev/stdin` gets an offset of its own, and shows only in the date.
    pub(super) fn stdin_was_read(&mut self) -> bool {
        self.stdin.stream_position().is_ok_and(|offset| offset > 0)
            || self
                .stdin
                .metadata()
                .and_then(|file| file.accessed())
                .is_ok_and(|at| at != UNIX_EPOCH)
    }
}

pub(super) fn length(file: &File) -> io::Result<u64> {
    Ok(file.metadata()?.len())
}

/// Adds `length` bytes of the file, from `offset` on, to `bytes`.
pub(super) fn append(bytes: &mut Vec<u8>, file: &File, offset: u64, length: u64) -> io::Result<()> {
    let start = bytes.len();
    bytes.resize(start + length as usize, 0);
    file.read_exact_at(&mut bytes[start..], offset)
}

fn fill(file: &mut File, content: &[u8], offset: u64) -> io::Result<()> {
    file.write_all_at(content, 0)?;
    file.set_len(content.len() as u64)?;
    file.seek(SeekFrom::Start(offset)).map(drop)
}

/// Replaces the middle of a long stderr by a line `[...]`. The cuts are between lines, since half a
/// line of a trace would read as a wrong one.
fn shorten(text: &mut Vec<u8>) {
    const GAP: &[u8] = b"\n[...]\n";
    const LONGEST_LINE: usize = 4096;
    let [head, tail] = STDERR_PARTS;
    if text.len() <= head + GAP.len() + tail {
        return;
    }
    let (near, tail) = (head - LONGEST_LINE, text.len() - tail);
    let is_break = |byte: &u8| *byte == b'\n';
    let earlier_gap = text[near..head + GAP.len()].windows(GAP.len()).position(|it| it == GAP);
    let from = earlier_gap.or_else(|| text[near..head].iter().rposition(is_break));
    let to = text[tail..tail + LONGEST_LINE].iter().position(is_break);
    text.splice(
        from.map_or(head, |at| near + at)..to.map_or(tail, |at| tail + at + 1),
        GAP.iter().copied(),
    );
}
