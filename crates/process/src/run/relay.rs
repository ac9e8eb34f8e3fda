//! Passes what two running programs write to each other, and records it.

use std::time::{Duration, Instant};

use super::peer::{End, Halt, Peer};

/// How long an interactor has to decide, once the solution will say no more.
const PATIENCE: Duration = Duration::from_secs(1);
/// So many looks in a row must find both programs waiting.
const LOOKS_AT_A_DEADLOCK: u32 = 3;

/// One of the two programs of an interactive problem.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Side {
    /// The program on trial.
    Solution,
    /// The problem's program.
    Interactor,
}

/// What passed between the programs.
pub(crate) struct Transcript {
    pub turns: Vec<(Side, Vec<u8>)>,
    pub ended_first: Side,
}

/// Returns when both programs have ended.
pub(crate) fn relay(solution: &mut Peer, interactor: &mut Peer) -> Transcript {
    let mut transcript = Transcript { turns: Vec::new(), ended_first: Side::Interactor };
    let (mut last_word, mut looks) = (Instant::now(), 0);
    while solution.is_running() || interactor.is_running() {
        Peer::await_event([solution, interactor]);
        let has_news = transcript.record(Side::Solution, solution.collect())
            | transcript.record(Side::Interactor, interactor.collect());
        solution.deliver_to(interactor);
        interactor.deliver_to(solution);
        if has_news {
            last_word = Instant::now();
        }
        let quiet = last_word.elapsed();

        if interactor.end.is_some_and(|(end, _)| end != End::Clean) {
            solution.halt.get_or_insert(Halt::Needless);
        } else if interactor.is_done_writing() {
            solution.close_input();
        }
        if interactor.is_running() && outlasts(interactor, solution, quiet) {
            transcript.ended_first = Side::Solution;
        }
        let is_stuck = |peer: &Peer| peer.is_running() && peer.is_starved(quiet) == Some(true);
        let may_be_stuck =
            !has_news && !solution.is_done_writing() && !interactor.is_done_writing();
        looks =
            if may_be_stuck && is_stuck(solution) && is_stuck(interactor) { looks + 1 } else { 0 };
        if looks >= LOOKS_AT_A_DEADLOCK {
            solution.halt.get_or_insert(Halt::Deadlock);
        }
        solution.enforce_halt();
        interactor.enforce_halt();
    }
    transcript
}

/// Ends the dialogue for an interactor that has not decided on what the solution wrote.
///
/// A solution often crashes on the interactor's last words, and may be gone before the interactor
/// is. So the end of input is held back until the interactor asks for it.
fn outlasts(interactor: &mut Peer, solution: &Peer, quiet: Duration) -> bool {
    if let Some((end, at)) = solution.end
        && (end == End::Stopped || solution.halt == Some(Halt::Flood))
        && at.elapsed() > PATIENCE
    {
        interactor.halt.get_or_insert(Halt::Needless);
        return true;
    }
    let asks =
        |peer: &Peer| quiet > PATIENCE || peer.is_starved(quiet).unwrap_or(quiet > PATIENCE / 5);
    solution.is_done_writing() && asks(interactor) && interactor.close_input()
}

impl Transcript {
    /// Returns whether there were any words.
    fn record(&mut self, side: Side, words: &[u8]) -> bool {
        match self.turns.last_mut() {
            _ if words.is_empty() => return false,
            Some((last, turn)) if *last == side => turn.extend(words),
            _ => self.turns.push((side, words.to_vec())),
        }
        true
    }
}
