//! The input of any judge problem: plain bytes, ordered from simple to complex.

use std::borrow::Cow;
use std::cmp::Ordering;
use std::fmt;
use std::sync::Arc;

use sharkfuzz_core::{Case, tokens};

/// One input file. It is cheap to clone.
///
/// The simpler of two inputs has fewer tokens, then fewer bytes, then the lesser first byte that
/// differs. So removing data is a decrease, and so is lowering a number or a letter.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Input {
    tokens: usize,
    bytes: Arc<[u8]>,
}

impl Input {
    /// The input that has exactly these bytes.
    pub fn new(bytes: Vec<u8>) -> Self {
        Self { tokens: tokens(&bytes).count(), bytes: bytes.into() }
    }

    /// The content of the file.
    pub fn bytes(&self) -> &[u8] {
        &self.bytes
    }
}

/// Characters go in ASCII order, but for the dot: it is the empty cell of most grids.
pub(crate) fn rank(character: u8) -> (bool, u8) {
    (character != b'.', character)
}

impl Ord for Input {
    fn cmp(&self, other: &Self) -> Ordering {
        let size = |input: &Self| (input.tokens, input.bytes.len());
        size(self).cmp(&size(other)).then_with(|| {
            let difference = self.bytes.iter().zip(other.bytes()).find(|(a, b)| a != b);
            difference.map_or(Ordering::Equal, |(&a, &b)| rank(a).cmp(&rank(b)))
        })
    }
}

impl PartialOrd for Input {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl fmt::Debug for Input {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Input(\"{}\")", self.bytes.escape_ascii())
    }
}

impl Case for Input {
    fn text(&self) -> Cow<'_, [u8]> {
        self.bytes().into()
    }

    fn label(&self) -> String {
        format!("b{}", self.bytes.len())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn simpler_inputs_come_first() {
        let inputs = ["", ".", "#", "0", "9", "a", "b", "-1", "10", "0.5", "aaaaaa", "0 0", "0 1"];
        assert!(inputs.map(|text| Input::new(text.into())).is_sorted_by(|a, b| a < b));
    }
}
