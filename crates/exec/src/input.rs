//! The input of any judge problem: plain bytes, ordered from simple to complex.

use std::borrow::Cow;
use std::cmp::Ordering;
use std::fmt;
use std::sync::Arc;

use sharkfuzz_engine::Case;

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
    pub(crate) fn new(bytes: Vec<u8>) -> Self {
        let tokens = bytes.split(u8::is_ascii_whitespace).filter(|token| !token.is_empty()).count();
        Self { tokens, bytes: bytes.into() }
    }

    pub(crate) fn bytes(&self) -> &[u8] {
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
