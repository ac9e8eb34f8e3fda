//! Tells a claim from a condition or an alternative, which does not hold by itself.

use super::Reader;
use super::wording::{NARROWING, PROPERTIES};
use crate::formula::{Expr, Function};
use crate::sentence::Mark;

impl Reader<'_> {
    /// As in `x = 1 ⇒ y ≠ 0`, but not `i ≠ j ⇒ a_i ≠ a_j`.
    pub(super) fn is_conditional(&self, marks: &[Mark]) -> bool {
        marks.windows(2).any(|pair| {
            pair[1].meaning == "implies"
                && pair[0].chain().is_some_and(|it| !self.is_about_indices(it))
        })
    }

    /// Whether comparisons are joined by both "and" and "or", of which either may bind first.
    pub(super) fn mixes_joints(&self, marks: &[Mark]) -> bool {
        let is_claim = |mark: &Mark| mark.chain().is_some_and(|it| !self.is_about_indices(it));
        marks.array_windows().any(|[first, one, second, other, third]| {
            [first, second, third].into_iter().all(is_claim)
                && match (one.meaning, other.meaning) {
                    ("and", "or") => !is_range(first),
                    ("or", "and") => !is_range(third),
                    _ => false,
                }
        })
    }

    pub(super) fn follows_condition(&self) -> bool {
        self.sentences[..self.place.0].last().is_some_and(|it| it.has("if"))
    }

    /// Whether this "if" only says that two places differ, or what an index runs over.
    pub(super) fn is_about_indices_next(&self, marks: &[Mark]) -> bool {
        let is_such = |mark: &Mark| {
            let Some(chain) = mark.chain() else { return false };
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

/// Whether a claim is only said to be possible, not to be sure, or never to be so.
pub(super) fn is_unsure(marks: &[Mark], at: usize) -> bool {
    let (before, mark, after) = (&marks[..at], &marks[at], &marks[at + 1..]);
    let is_told = |mark: &&Mark| mark.meaning != "filler";
    let is_ruled_out = after.iter().find(is_told).is_some_and(|it| it.argument == "denial");
    let is_told = |mark: &&Mark| is_told(mark) && mark.meaning != "guarantee";
    let is_so = |mark: Option<&Mark>| mark.is_some_and(|it| it.argument == "unsure");
    let is_followed = is_ruled_out || is_so(after.iter().find(is_told));
    // "It is not guaranteed that" reaches to the end of its clause.
    let is_border = |mark: &Mark| matches!(mark.meaning, "and" | "guarantee") || mark.says("but");
    let mut clause = before.iter().rev().take_while(|it| !is_border(it));
    let is_governed = clause.any(|it| it.argument == "unsure" && it.says("that"));
    match mark.chain() {
        Some(chain) if chain.signs.len() == 1 => {
            is_governed || is_followed || is_so(before.iter().rfind(is_told))
        }
        Some(_) => is_governed,
        None if NARROWING.contains(&mark.meaning)
            || matches!(mark.meaning, "at-least" | "distinct" | "graph") =>
        {
            // English has a "possibly" of its own for what comes next.
            let is_korean = mark.words.iter().any(|it| !it.is_ascii());
            let goes_on = |it: &&Mark| {
                matches!(it.meaning, "filler" | "words")
                    && !it.words.iter().any(|word| word.ends_with(['고', '며']))
            };
            let is_joined = mark.words.last().is_some_and(|it| it.ends_with(['고', '며']));
            let is_followed = is_followed || is_so(after.iter().find(|it| !goes_on(it)));
            is_governed || is_followed && is_korean && !is_joined && mark.argument != "sign"
        }
        None => is_governed && PROPERTIES.contains(&mark.meaning),
    }
}

/// Whether a claim is the subject of "means", as in "a_i > 0 means a deposit".
pub(super) fn is_explained(marks: &[Mark], at: usize) -> bool {
    let is_claim = match marks[at].chain() {
        Some(chain) => matches!(chain.signs[..], [sign] if sign != '='),
        None => marks[at].meaning == "multiple",
    };
    let is_remark = marks[..at].last().is_some_and(|it| matches!(it.meaning, "formula" | "noun"));
    let is_verb = |mark: &Mark| mark.argument == "means";
    let has_verb = match &marks[at + 1..] {
        [next, rest @ ..] if next.says("은") || next.says("는") => rest.iter().any(is_verb),
        rest => rest.first().is_some_and(is_verb),
    };
    is_claim && has_verb && !is_remark
}

/// In "a < b, c < d if e < f", the "if" may or may not reach the first comparison.
pub(super) fn has_unclear_reach(marks: &[Mark]) -> bool {
    let before = marks.split(|mark| mark.meaning == "if").next().unwrap_or_default();
    before.len() < marks.len()
        && before.split(|mark| mark.meaning == "and").filter(|it| has_chain(it)).count() > 1
}

/// Whether a sentence is only an "if" and comparisons, and so explains nothing.
pub(super) fn is_only_logic(marks: &[Mark]) -> bool {
    let is_joint = |mark: &Mark| matches!(mark.meaning, "if" | "filler" | "and" | "or");
    let rest: Vec<_> = marks.iter().filter(|mark| !is_joint(mark)).collect();
    rest.len() > 1 && rest.iter().all(|mark| mark.chain().is_some())
}

fn has_chain(marks: &[Mark]) -> bool {
    marks.iter().any(|mark| mark.chain().is_some())
}

pub(super) fn is_range(mark: &Mark) -> bool {
    mark.chain().is_some_and(|chain| chain.signs.len() > 1 && chain.groups[0][0].is_constant())
}

/// Whether the first mark is a condition, which Korean puts before its "if".
pub(super) fn is_supposed(marks: &[Mark]) -> bool {
    let next = marks[1..].iter().find(|mark| mark.meaning != "filler");
    let is_claim = marks[0].chain().is_some() || restricts(&marks[0]);
    is_claim && next.is_some_and(|next| (next.meaning, next.argument) == ("if", "after"))
}

/// Whether a mark may rule out some inputs. The rest of an "if" otherwise only explains them.
pub(super) fn restricts(mark: &Mark) -> bool {
    let is_bound = mark.chain().is_some_and(|chain| chain.signs != ['=']);
    is_bound
        || matches!(mark.meaning, "cue" | "opaque" | "guarantee")
        || PROPERTIES.contains(&mark.meaning)
            && !matches!(mark.meaning, "text" | "equals" | "choices")
}
