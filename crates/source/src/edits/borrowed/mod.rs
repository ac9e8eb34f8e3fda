//! A piece of the reference, in the user's names: a constant, a type, an expression, a condition,
//! a statement or a special case.
//!
//! `counterparts` guesses which of the user's variables each of the reference's is, and `wording`
//! writes a piece with those, in the user's language. Every piece is small, so that the fix is still
//! the user's program.

mod counterparts;
mod likeness;
mod literals;
mod replacements;
mod statements;
mod wording;

use std::collections::HashSet;

use self::counterparts::Counterparts;
use self::likeness::tokens;
use super::Finder;
use crate::syntax::{Node, Variables};

/// No piece has more tokens than this.
const LONGEST_PIECE: usize = 48;
/// One of this many may be lent by any reference.
const SHORT_PIECE: usize = 16;
/// So many of the likeliest are kept, since they take the room of other edits in a build.
const MOST_EDITS: usize = 500;

/// The reference, as it relates to one user's program.
struct Lender<'a> {
    root: Node<'a>,
    variables: &'a Variables,
    /// Whether its code can be copied, and need not be translated.
    is_alike: bool,
    counterparts: Counterparts<'a>,
    /// Every token of the user's program.
    known_words: HashSet<&'a str>,
}

pub(super) fn find(finder: &mut Finder<'_>) {
    let Some((reference, is_alike)) = finder.reference else { return };
    let (root, variables) = (reference.tree.root(), &reference.variables);
    let lender = Lender {
        root,
        variables,
        is_alike,
        counterparts: Counterparts::new(root, variables, finder),
        known_words: tokens(&finder.tree.text).collect(),
    };
    let own = finder.edits.len();
    lender.lend_constants(finder);
    let pieces = lender.pieces(finder);
    let shared = lender.lend_replacements(finder, &pieces);
    lender.lend_statements(finder, &pieces, &shared);
    lender.lend_special_cases(finder);
    // A build for each would take too long, for guesses as loose as these.
    finder.edits.retain(|edit| edit.borrowed_from.is_none() || !edit.needs_own_build());
    finder.keep_likeliest(own, MOST_EDITS);
    lender.lend_types(finder);
}

impl<'a> Finder<'a> {
    /// Marks what `propose` proposes as taken from this piece of the reference.
    fn borrow(&mut self, piece: Node<'_>, propose: impl FnOnce(&mut Self)) {
        let before = self.edits.len();
        propose(self);
        self.edits[before..].iter_mut().for_each(|edit| edit.borrowed_from = Some(piece.line()));
    }
}

/// Whether it is short, reads no input, and holds nothing that would not survive being moved.
fn can_be_lent(piece: Node<'_>) -> bool {
    let text = piece.text();
    let length = tokens(text).take(LONGEST_PIECE + 1).count();
    // The half of a short reference is its method, and no longer a small edit.
    let is_part = |share: usize| tokens(piece.root().text()).nth(share * length).is_some();
    // So is a loop, however short, unless the reference has much else.
    let has_loop = piece.walk().any(|it| it.kind().is_loop());
    length <= LONGEST_PIECE
        && if has_loop { is_part(5) } else { length <= SHORT_PIECE || is_part(2) }
        && !piece.has_error()
        && !piece.reads_input()
        && !tokens(text).any(|token| token == "yield")
        && !text.contains(&format!(" {} ", piece.grammar().words().comment))
        && !["/*", "\"\"\"", "'''", "`", "\\\n"].iter().any(|sign| text.contains(sign))
}
