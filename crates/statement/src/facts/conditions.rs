//! Tells a claim from a condition or an alternative, which does not hold by itself.

use super::Reader;
use super::wording::{NARROWING, PROPERTIES};
use crate::formula::{Atom, Expr, Function};
use crate::sentence::Mark;

impl Reader<'_> {
    /// As in `x = 1 ⇒ y ≠ 0`, but not `i ≠ j ⇒ a_i ≠ a_j`.
    pub(super) fn is_conditional(&self, marks: &[Mark]) -> bool {
        marks.windows(2).any(|pair| {
            pair[1].meaning == "implies"
                && matches!(&pair[0].atoms[..], [Atom::Chain(it)] if !self.is_about_indices(it))
        })
    }

    /// Whether this "if" only says that two places differ, or what an index runs over.
    pub(super) fn is_about_indices_next(&self, marks: &[Mark]) -> bool {
        let is_such = |mark: &Mark| {
            let [Atom::Chain(chain)] = &mark.atoms[..] else { return false };
            let is_index = |node: &Expr| match node {
                Expr::Name(name) => self.is_index(name),
                _ => matches!(node, Expr::Call(Function::Tuple, _)),
            };
            let mut nodes = chain.groups.iter().flatten().flat_map(Expr::nodes);
            let is_pair = chain.signs != ['='] && nodes.all(is_index);
            self.is_about_indices(chain) && (is_pair || chain.signs.len() > 1)
        };
        marks.first().is_some_and(is_such)
            || self.place.1.checked_sub(1).is_some_and(|at| is_such(&self.sentence().marks[at]))
    }
}

/// As in "n is even or m is even", of which neither half holds by itself.
pub(super) fn is_either(marks: &[Mark]) -> bool {
    let is_claim =
        |mark: &Mark| NARROWING.contains(&mark.meaning) || mark.meaning.starts_with("at-");
    let or = marks.windows(2).position(|pair| is_claim(&pair[0]) && pair[1].meaning == "or");
    or.is_some_and(|or| marks[or + 1..].iter().any(is_claim))
}

/// Whether the first mark is a condition, which Korean puts before its "if".
pub(super) fn is_supposed(marks: &[Mark]) -> bool {
    let next = marks[1..].iter().find(|mark| mark.meaning != "filler");
    let is_claim = matches!(marks[0].atoms[..], [Atom::Chain(_)]) || restricts(&marks[0]);
    is_claim && next.is_some_and(|next| (next.meaning, next.argument) == ("if", "after"))
}

/// Whether a mark may rule out some inputs. The rest of an "if" otherwise only explains them.
pub(super) fn restricts(mark: &Mark) -> bool {
    let is_bound = matches!(&mark.atoms[..], [Atom::Chain(chain)] if chain.signs != ['=']);
    is_bound
        || matches!(mark.meaning, "cue" | "opaque" | "guarantee")
        || PROPERTIES.contains(&mark.meaning)
            && !matches!(mark.meaning, "text" | "equals" | "choices")
}
