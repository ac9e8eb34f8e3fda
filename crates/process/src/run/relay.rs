//! Passes what two running programs write to each other, and records it.

use std::fs::File;
use std::io::{self, PipeReader, Read, Write};
use std::os::unix::fs::OpenOptionsExt;
use std::path::Path;
use std::time::{Duration, Instant};

use rustix::event::{PollFd, PollFlags, Timespec, poll};

use super::launcher::PIPES;
use super::usage::{self, Waiting};
use super::{sys, tree};

/// How often quiet programs are looked at.
const PAUSE: Duration = Duration::from_millis(2);

/// One of the two programs of an interactive problem.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Side {
    /// The program on trial.
    Solution,
    /// The problem's program.
    Interactor,
}

/// Why the relay ended a program.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Halt {
    /// Each waits for the other.
    Deadlock,
    Flood,
    /// The interactor has already rejected it.
    Rejected,
}

/// Our side of one program's pipes.
pub(crate) struct Peer {
    launcher: u32,
    /// `None` once it has been shown the end of its input.
    input: Option<File>,
    output: File,
    /// It is closed when the program has ended, after one byte if that was a rejection.
    ending: Option<PipeReader>,
    output_limit: u64,
    pub written: Vec<u8>,
    /// How much of that the other has been given.
    delivered: usize,
    pub halt: Option<Halt>,
}

/// What passed between the programs.
pub(crate) struct Transcript {
    pub turns: Vec<(Side, Vec<u8>)>,
    pub ended_first: Side,
}

impl Peer {
    /// Makes the named pipes that a launcher with this scratch folder will give its next run.
    pub(crate) fn new(
        launcher: u32,
        scratch: &Path,
        ending: PipeReader,
        output_limit: u64,
    ) -> io::Result<Self> {
        // Holding both ends, we never see a pipe break, and neither does a program.
        let [input, output] = PIPES.map(|name| {
            sys::make_named_pipe(&scratch.join(name))?;
            File::options()
                .read(true)
                .write(true)
                .custom_flags(libc::O_NONBLOCK)
                .open(scratch.join(name))
        });
        let (input, output, ending) = (Some(input?), output?, Some(ending));
        Ok(Self {
            launcher,
            input,
            output,
            ending,
            output_limit,
            written: Vec::new(),
            delivered: 0,
            halt: None,
        })
    }

    fn is_running(&self) -> bool {
        self.ending.is_some()
    }

    /// Returns what is new.
    fn collect(&mut self) -> &[u8] {
        let before = self.written.len();
        let room = self.output_limit.saturating_add(1).saturating_sub(before as u64);
        // It stops with an error when the pipe is empty.
        let _ = (&self.output).take(room).read_to_end(&mut self.written);
        if self.written.len() as u64 > self.output_limit {
            self.halt.get_or_insert(Halt::Flood);
        }
        &self.written[before..]
    }

    fn undelivered(&self) -> &[u8] {
        &self.written[self.delivered..]
    }

    fn deliver(&mut self, other: &Self) {
        self.delivered += match other.input.as_ref().filter(|_| other.is_running()) {
            Some(mut pipe) if !self.undelivered().is_empty() => {
                pipe.write(self.undelivered()).unwrap_or(0)
            }
            _ => self.undelivered().len(),
        };
    }

    /// Whether it wants more input, after everything has been `quiet` for a while.
    fn is_starved(&self, quiet: Duration) -> Option<bool> {
        let has_unread = |pipe| rustix::io::ioctl_fionread(pipe).is_ok_and(|bytes| bytes > 0);
        // It may have written just before it began to wait, so the pipes are looked at last.
        let waiting = usage::waiting(self.launcher as i32);
        let has_work = self.input.iter().any(has_unread) || has_unread(&self.output);
        Some(match waiting? {
            Waiting::ToRead => !has_work,
            // An event loop may as well be waiting for a timer.
            Waiting::ForEvents => !has_work && quiet > Duration::from_millis(500),
            Waiting::No => false,
        })
    }
}

/// Returns when both programs have ended.
pub(crate) fn relay(solution: &mut Peer, interactor: &mut Peer) -> Transcript {
    let mut transcript = Transcript { turns: Vec::new(), ended_first: Side::Interactor };
    let (mut last_event, mut looks) = (Instant::now(), 0);
    while solution.is_running() || interactor.is_running() {
        let [solution_ended, interactor_ended] = await_event(solution, interactor);
        let mut is_quiet = !solution_ended && !interactor_ended;
        for (side, peer) in [(Side::Solution, &mut *solution), (Side::Interactor, &mut *interactor)]
        {
            let words = peer.collect();
            is_quiet &= words.is_empty();
            match transcript.turns.last_mut() {
                _ if words.is_empty() => {}
                Some((last, turn)) if *last == side => turn.extend(words),
                _ => transcript.turns.push((side, words.to_vec())),
            }
            if peer.halt.is_some() && peer.is_running() {
                tree::kill_descendants(peer.launcher);
            }
        }
        solution.ending.take_if(|_| solution_ended);
        let ending = interactor.ending.take_if(|_| interactor_ended);
        if ending.is_some_and(|mut ending| ending.read_exact(&mut [0]).is_ok())
            && solution.is_running()
        {
            solution.halt.get_or_insert(Halt::Rejected);
        }
        solution.deliver(interactor);
        interactor.deliver(solution);
        if !is_quiet {
            (last_event, looks) = (Instant::now(), 0);
        }
        let quiet = last_event.elapsed();
        match (solution.is_running(), interactor.is_running()) {
            (true, false) if interactor.undelivered().is_empty() && solution.halt.is_none() => {
                // A pipe that nobody has opened yet would lose its content.
                let is_unread = |pipe: &mut File| rustix::io::ioctl_fionread(pipe).unwrap_or(0) > 0;
                solution.input.take_if(|pipe| !is_unread(pipe));
            }
            // Only an interactor that has to be shown the end of its input has not decided first.
            (false, true) if interactor.input.is_some() && solution.undelivered().is_empty() => {
                let is_overdue = quiet > Duration::from_secs(1);
                let is_starved = interactor.is_starved(quiet);
                if is_overdue || is_starved.unwrap_or(quiet > Duration::from_millis(200)) {
                    (interactor.input, transcript.ended_first) = (None, Side::Solution);
                }
            }
            (true, true) if is_quiet => {
                let is_stuck = |peer: &Peer| {
                    peer.undelivered().is_empty() && peer.is_starved(quiet) == Some(true)
                };
                looks = if is_stuck(solution) && is_stuck(interactor) { looks + 1 } else { 0 };
                if looks >= 3 {
                    solution.halt.get_or_insert(Halt::Deadlock);
                }
            }
            _ => {}
        }
    }
    transcript
}

/// Waits a moment for something to read or room to write. Returns which programs have ended.
fn await_event(solution: &Peer, interactor: &Peer) -> [bool; 2] {
    let (mut events, mut endings) = (Vec::new(), [None; 2]);
    for (index, (peer, other)) in
        [(solution, interactor), (interactor, solution)].into_iter().enumerate()
    {
        let Some(ending) = &peer.ending else { continue };
        endings[index] = Some(events.len());
        events.push(PollFd::new(ending, PollFlags::IN));
        events.extend(peer.halt.is_none().then(|| PollFd::new(&peer.output, PollFlags::IN)));
        let input = peer.input.as_ref().filter(|_| !other.undelivered().is_empty());
        events.extend(input.map(|input| PollFd::new(input, PollFlags::OUT)));
    }
    let _ = poll(&mut events, Timespec::try_from(PAUSE).ok().as_ref());
    endings.map(|index| index.is_some_and(|index| !events[index].revents().is_empty()))
}
