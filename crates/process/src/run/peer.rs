//! Our side of the pipes of one program in a dialogue.

use std::fs::File;
use std::io::{self, PipeReader, Read, Write};
use std::os::unix::fs::OpenOptionsExt;
use std::path::Path;
use std::time::{Duration, Instant};

use rustix::event::{PollFd, PollFlags, Timespec, poll};

use super::launcher::PIPES;
use super::process_table::{self, Waiting};
use super::{sys, tree};
use crate::ON_LINUX;

/// How often quiet programs are looked at.
const PAUSE: Duration = Duration::from_millis(2);

/// Why the relay ended a program.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Halt {
    /// Each waits for the other.
    Deadlock,
    Flood,
    /// The other's end has settled the verdict.
    Needless,
}

/// How a program ended.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum End {
    Clean,
    Failed,
    /// It broke a limit, or the run was cancelled.
    Stopped,
}

pub(crate) struct Peer {
    launcher: u32,
    /// `None` once it has been shown the end of its input.
    input: Option<File>,
    output: File,
    has_closed_output: bool,
    signal: PipeReader,
    output_limit: u64,
    /// How much of `written` the other has been given.
    delivered: usize,
    pub written: Vec<u8>,
    pub end: Option<(End, Instant)>,
    pub halt: Option<Halt>,
}

impl Peer {
    /// Makes the named pipes that a launcher with this scratch folder will give its next run. When
    /// that has ended, an [`End`] must be sent on `signal`.
    pub(crate) fn new(
        launcher: u32,
        scratch: &Path,
        signal: PipeReader,
        output_limit: u64,
    ) -> io::Result<Self> {
        let open = |name, writes| {
            let path = scratch.join(name);
            sys::make_named_pipe(&path)?;
            // As we can read from both, neither pipe can break.
            File::options().read(true).write(writes).custom_flags(libc::O_NONBLOCK).open(path)
        };
        Ok(Self {
            launcher,
            input: Some(open(PIPES[0], true)?),
            output: open(PIPES[1], false)?,
            has_closed_output: false,
            signal,
            output_limit,
            delivered: 0,
            written: Vec::new(),
            end: None,
            halt: None,
        })
    }

    /// Waits a moment for either to write, to end, or to have room for what the other wrote.
    pub(super) fn await_event(peers: [&mut Self; 2]) {
        let (mut events, mut places) = (Vec::new(), [None; 2]);
        for (index, peer) in peers.iter().enumerate().filter(|(_, peer)| peer.is_running()) {
            let listens = peer.halt.is_none() && !peer.has_closed_output;
            places[index] = Some((events.len(), listens));
            events.push(PollFd::new(&peer.signal, PollFlags::IN));
            events.extend(listens.then(|| PollFd::new(&peer.output, PollFlags::IN)));
            let input = peer.input.as_ref().filter(|_| !peers[1 - index].undelivered().is_empty());
            events.extend(input.map(|input| PollFd::new(input, PollFlags::OUT)));
        }
        let _ = poll(&mut events, Timespec::try_from(PAUSE).ok().as_ref());
        let events: Vec<_> = events.iter().map(PollFd::revents).collect();
        for (peer, place) in peers.into_iter().zip(places) {
            let Some((place, listens)) = place else { continue };
            // Elsewhere, a pipe that has not been opened yet may look closed.
            let can_tell = listens && (ON_LINUX || !peer.written.is_empty());
            peer.has_closed_output |= can_tell && events[place + 1].contains(PollFlags::HUP);
            if !events[place].is_empty() {
                let mut sign = [End::Stopped as u8];
                let _ = peer.signal.read(&mut sign);
                let end = [End::Clean, End::Failed].into_iter().find(|&end| end as u8 == sign[0]);
                peer.end = Some((end.unwrap_or(End::Stopped), Instant::now()));
            }
        }
    }

    pub(super) fn is_running(&self) -> bool {
        self.end.is_none()
    }

    /// Whether it will write no more, and all that it wrote has been passed on.
    pub(super) fn is_done_writing(&self) -> bool {
        (self.has_closed_output || !self.is_running()) && self.undelivered().is_empty()
    }

    /// Returns what it has written since the last call.
    pub(super) fn collect(&mut self) -> &[u8] {
        let before = self.written.len();
        let room = self.output_limit.saturating_add(1).saturating_sub(before as u64);
        // It stops with an error when the pipe is empty.
        let _ = (&self.output).take(room).read_to_end(&mut self.written);
        if self.written.len() as u64 > self.output_limit {
            self.halt.get_or_insert(Halt::Flood);
        }
        &self.written[before..]
    }

    pub(super) fn deliver_to(&mut self, other: &Self) {
        self.delivered += match other.input.as_ref().filter(|_| other.is_running()) {
            Some(mut pipe) if !self.undelivered().is_empty() => {
                pipe.write(self.undelivered()).unwrap_or(0)
            }
            _ => self.undelivered().len(),
        };
    }

    /// Ends it if it is still running. It may not have started yet, so this must be repeated.
    pub(super) fn enforce_halt(&self) {
        if self.halt.is_some() && self.is_running() {
            tree::kill_descendants(self.launcher);
        }
    }

    /// Shows it the end of its input, and returns whether that is new. A pipe that it has not
    /// opened yet would lose its content, so this waits until it has read all.
    pub(super) fn close_input(&mut self) -> bool {
        self.input.take_if(|pipe| !has_content(pipe)).is_some()
    }

    /// Whether it waits for input that is not there, if the system tells. Nothing has been written
    /// for as long as `quiet`.
    pub(super) fn is_starved(&self, quiet: Duration) -> Option<bool> {
        // It may have written just before it began to wait, so the pipes are looked at last.
        let waiting = process_table::waiting(self.launcher as i32)?;
        let has_work = self.input.iter().chain([&self.output]).any(has_content)
            || !self.undelivered().is_empty();
        Some(match waiting {
            Waiting::ToRead => !has_work,
            // An event loop may as well be waiting for a timer.
            Waiting::ForEvents => !has_work && quiet > Duration::from_millis(500),
            Waiting::No => false,
        })
    }

    fn undelivered(&self) -> &[u8] {
        &self.written[self.delivered..]
    }
}

fn has_content(pipe: &File) -> bool {
    rustix::io::ioctl_fionread(pipe).is_ok_and(|bytes| bytes > 0)
}
