//! How far a learned spec reaches beyond the cases, and which of its guesses are reversed.

/// A rule is believed if chance would take this many bits to explain it.
pub(super) const SURE: f64 = 8.0;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Reach {
    /// The ranges that were seen, and the rules for which there is good evidence. It is for people.
    Seen,
    /// The same from a few samples, in which much holds by chance.
    Guessed,
    /// Every rule that held, even if by chance, but sizes may fall. It is for edits that nothing
    /// else will check.
    Careful,
    /// Any values, but indices stay indices and graphs stay graphs. It is for a validator to narrow.
    Wide,
    /// Only the layout.
    Bare,
}

impl Reach {
    /// Whether values stay inside what was seen.
    pub(super) fn is_narrow(self) -> bool {
        !matches!(self, Self::Wide | Self::Bare)
    }

    /// Whether to state a rule that always held, and has this much evidence.
    pub(super) fn states(self, bits: f64) -> bool {
        match self {
            Self::Careful => true,
            Self::Seen => bits >= SURE,
            Self::Guessed => bits >= 3.0 * SURE,
            Self::Wide | Self::Bare => false,
        }
    }
}

/// Numbers the second choices that come up while a spec is drafted, and takes one of them.
#[derive(Default)]
pub(super) struct Guesses {
    reversed: Option<usize>,
    /// How many second choices have come up.
    pub alternatives: usize,
}

impl Guesses {
    pub(super) fn reversing(alternative: usize) -> Self {
        Self { reversed: Some(alternative), alternatives: 0 }
    }

    /// Usually the first of the options.
    pub(super) fn choose<T>(&mut self, mut options: Vec<T>) -> Option<T> {
        let first = self.alternatives;
        self.alternatives += options.len().checked_sub(1)?;
        let taken = self.reversed.filter(|reversed| (first..self.alternatives).contains(reversed));
        Some(options.swap_remove(taken.map_or(0, |reversed| reversed - first + 1)))
    }

    /// Usually `likely`.
    pub(super) fn decide(&mut self, likely: bool) -> bool {
        self.choose(vec![likely, !likely]) == Some(true)
    }
}
