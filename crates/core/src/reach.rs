//! Learns which sizes a slow reference, such as a brute force, can answer.

use std::time::Duration;

use crate::{Outcome, Verdict, tokens};

/// The reference may spend this many times its patience on slow runs. After that it is hurried, so
/// that the search is not all waiting.
const SLOW_RUNS: u32 = 3;
/// A hurried run gets this share of the patience, and a run that takes longer is a slow one.
const HURRIED_SHARE: u32 = 10;
/// A number with more digits than this is a word.
const MOST_DIGITS: usize = 19;

/// The two ways in which an input makes a brute force slow.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Size {
    /// One for each number, and for each character of a word.
    length: usize,
    /// Of the longest number.
    digits: usize,
}

impl Size {
    pub(crate) fn of(input: &[u8]) -> Self {
        tokens(input).fold(Self::default(), |Self { length, digits }, token| {
            let number = token.strip_prefix(b"-").unwrap_or(token);
            match number.len() <= MOST_DIGITS && number.iter().all(u8::is_ascii_digit) {
                true => Self { length: length + 1, digits: digits.max(number.len()) },
                false => Self { length: length + token.len(), digits },
            }
        })
    }

    fn is_within(self, other: Self) -> bool {
        self.length <= other.length && self.digits <= other.digits
    }
}

#[derive(Default)]
pub(crate) struct Reach {
    /// How long one answer is waited for. `None` leaves it to the reference's own limit.
    pub patience: Option<Duration>,
    spent_on_slow_runs: Duration,
    /// The sizes that were too much for it, each with the cutoff that it had.
    too_large: Vec<(Size, Duration)>,
    /// The greatest length and the most digits that it has answered.
    answered: Option<Size>,
    /// How it first failed to answer.
    pub first_miss: Option<Outcome>,
}

impl Reach {
    /// The cutoff for the next run. One that matters is never hurried.
    pub(crate) fn cutoff(&self, matters: bool) -> Option<Duration> {
        let patience = self.patience?;
        let is_hurried = !matters && self.spent_on_slow_runs > patience.saturating_mul(SLOW_RUNS);
        Some(if is_hurried { patience / HURRIED_SHARE } else { patience })
    }

    pub(crate) fn is_worth_trying(&self, size: Size, cutoff: Option<Duration>) -> bool {
        let cutoff = cutoff.unwrap_or(Duration::MAX);
        !self.too_large.iter().any(|&(known, had)| known.is_within(size) && had >= cutoff)
    }

    pub(crate) fn has_answered(&self) -> bool {
        self.answered.is_some()
    }

    /// Returns false for a failure that size does not explain, which is a fault of the reference.
    pub(crate) fn learn(
        &mut self,
        size: Size,
        cutoff: Option<Duration>,
        outcome: &Outcome,
    ) -> bool {
        if self.patience.is_some_and(|patience| outcome.time > patience / HURRIED_SHARE) {
            self.spent_on_slow_runs += outcome.time;
        }
        match outcome.verdict {
            Verdict::Accepted => {
                let Size { length, digits } = self.answered.unwrap_or_default();
                self.answered =
                    Some(Size { length: length.max(size.length), digits: digits.max(size.digits) });
                return true;
            }
            Verdict::TimeLimit => self.too_large.push((size, cutoff.unwrap_or(Duration::MAX))),
            Verdict::MemoryLimit => self.too_large.push((size, Duration::MAX)),
            // A brute force's small arrays and deep recursion give way above the sizes it is for.
            _ if self.answered.is_some_and(|most| !size.is_within(most)) => {}
            _ => return false,
        }
        self.first_miss.get_or_insert_with(|| outcome.clone());
        true
    }
}
