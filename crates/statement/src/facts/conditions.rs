//! Tells a claim from a condition or an alternative, which does not hold by itself.

use super::Reader;
use super::wording::PROPERTIES;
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

/// Whether this mark is a half of an "or", as in "n is even or m is even". It does not hold by
/// itself, and neither does what comes before an "unless".
pub(super) fn is_half(marks: &[Mark], at: usize, gives_layout: bool) -> bool {
    let is_claim = |mark: &Mark| match mark.meaning {
        // Each form of a line may have its bounds beside it.
        _ if mark.chain().is_some() => !gives_layout,
        "letters" | "cue" | "opaque" | "guarantee" => false,
        meaning => meaning == "graph" || restricts(mark),
    };
    let is_name =
        |mark: &Mark| mark.meaning == "formula" && mark.values().any(|it| !it.is_constant());
    let is_border = |mark: &Mark| matches!(mark.meaning, "and" | "aside" | "gives" | "topic");
    let start = marks[..at].iter().rposition(is_border).map_or(0, |at| at + 1);
    let clause = marks[start..].split(is_border).next().unwrap_or_default();
    let clause: Vec<_> =
        clause.iter().filter(|it| !matches!(it.meaning, "filler" | "noun")).collect();
    let parts_claims = |at: usize| {
        let (left, right) = (clause[at - 1], clause.get(at + 1));
        let is_rule = left.chain().is_some() && right.is_some_and(|it| it.chain().is_some());
        let begins_claim = !gives_layout && right.is_some_and(|it| is_claim(it) || is_name(it));
        match (clause[at].meaning, clause[at].argument) {
            ("or", _) => !is_rule && (is_claim(left) || begins_claim),
            ("if", "" | "else") => {
                !gives_layout
                    && is_claim(left)
                    && left.chain().is_none()
                    && left.meaning != "distinct"
            }
            _ => false,
        }
    };
    is_claim(&marks[at]) && (1..clause.len()).any(parts_claims)
}

/// Whether a phrase is denied, or is about what is worked out from the values, such as their average.
pub(super) fn is_indirect(marks: &[Mark], at: usize) -> bool {
    let (before, own) = (&marks[..at], marks[at].meaning);
    let last = before.iter().rfind(|it| !matches!(it.meaning, "filler" | "all"));
    let is_denied = last
        .is_some_and(|it| it.meaning == "cue" && it.words.first().is_some_and(|it| it == "not"));
    // "At least two distinct values" counts them.
    let is_counted =
        own == "distinct" && last.is_some_and(|it| it.words.first().is_some_and(|it| it == "at"));
    let mut clause = before
        .iter()
        .rev()
        .take_while(|it| it.chain().is_none() && !matches!(it.meaning, "aside" | "topic"));
    let is_derived = clause.any(|mark| match (mark.meaning, mark.argument, own) {
        // What bounds the greatest from above bounds them all.
        ("derived", "max", "at-most" | "below") | ("derived", "min", "at-least" | "above") => false,
        (meaning, ..) => meaning == "derived",
    });
    PROPERTIES.contains(&own) && own != "text" && (is_denied || is_counted || is_derived)
}

/// Whether a comparison is only said to be possible, or not to be sure.
pub(super) fn is_unsure(marks: &[Mark], at: usize) -> bool {
    let is_told = |mark: &&Mark| !matches!(mark.meaning, "filler" | "guarantee");
    let beside = [marks[..at].iter().rfind(is_told), marks[at + 1..].iter().find(is_told)];
    marks[at].chain().is_some_and(|chain| chain.signs.len() == 1)
        && beside.into_iter().flatten().any(|mark| mark.argument == "unsure")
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
