//! Which of the user's variables each of the reference's may be.
//!
//! Two programs for one problem read the same input in the same order, so the nth variable read has
//! the same value in both. Any other is known by its name, its value and the way it is used.

use std::collections::HashMap;

use super::likeness::{Bag, as_in_c};
use crate::edits::Finder;
use crate::edits::weights::borrowed as weight;
use crate::syntax::{Kind, Node, Variable, Variables, read_in_order};

/// Each variable keeps so many guesses, since most are out of scope at any one place.
const MOST_GUESSES: usize = 8;
/// A longer program's later variables are left out, since each pair is compared.
const MOST_VARIABLES: usize = 200;

/// By the node that declares the reference's variable. The likeliest come first, with their scores.
pub(super) struct Counterparts<'a>(HashMap<usize, Vec<(&'a Variable, f32)>>);

/// What a variable is known by.
struct Profile<'a> {
    variable: &'a Variable,
    /// Its place among those that are read from the input.
    read: Option<usize>,
    constant: Option<i64>,
    uses: Bag,
}

impl<'a> Counterparts<'a> {
    pub(super) fn new(root: Node<'a>, variables: &'a Variables, user: &Finder<'a>) -> Self {
        let own = profiles(user.root, user.variables, &user.inputs);
        let guesses = |lent: Profile<'a>| {
            let mut all: Vec<_> = own.iter().map(|own| (own.variable, lent.score(own))).collect();
            all.sort_by(|a, b| b.1.total_cmp(&a.1));
            all.truncate(MOST_GUESSES);
            (lent.variable.declared, all)
        };
        let lent = profiles(root, variables, &read_in_order(root, variables));
        Self(lent.into_iter().map(guesses).collect())
    }

    pub(super) fn of(&self, lent: &Variable) -> &[(&'a Variable, f32)] {
        self.0.get(&lent.declared).map_or(&[], Vec::as_slice)
    }
}

impl Profile<'_> {
    fn score(&self, other: &Self) -> f32 {
        let (own, others) = (self.variable, other.variable);
        let holds = |condition: bool| f32::from(u8::from(condition));
        let score = weight::SAME_NAME * holds(own.name.eq_ignore_ascii_case(&others.name))
            + weight::READ_ALIKE * holds(self.read.is_some() && self.read == other.read)
            + weight::SAME_VALUE
                * holds(self.constant.is_some() && self.constant == other.constant)
            + weight::USED_ALIKE * self.uses.likeness(&other.uses);
        let is_alike =
            self.read.is_some() == other.read.is_some() && own.kind.depth == others.kind.depth;
        if is_alike { score } else { score * weight::OF_ANOTHER_KIND }
    }
}

/// `read` are those that hold the input.
fn profiles<'a>(root: Node<'_>, variables: &'a Variables, read: &[&Variable]) -> Vec<Profile<'a>> {
    let profile = |variable| Profile {
        variable,
        read: read.iter().position(|&other| other == variable),
        constant: only_value(root, variable).and_then(Node::constant),
        uses: Bag::of(
            variable.uses.iter().chain([&variable.declared]).map(|&id| context(root.at(id))),
        ),
    };
    variables.all.iter().filter(|it| !it.is_function).take(MOST_VARIABLES).map(profile).collect()
}

/// The value of a variable that is set once and never changed.
pub(super) fn only_value<'a>(root: Node<'a>, variable: &Variable) -> Option<Node<'a>> {
    let mut uses = variable.uses.iter().map(|&id| root.at(id));
    let is_changed =
        uses.any(|name| name.element().0.is_target() || name.parent().is(Kind::Member));
    let value = variable.value.map(|id| root.at(id));
    value.filter(|value| !is_changed && matches!(value.parent().operator(), "" | "="))
}

/// What is done with a value at one place, in words that are the same in every language.
pub(super) fn context(node: Node<'_>) -> (u8, &str, bool, &str) {
    let (value, parent) = (node.element().0, node.element().0.parent());
    let called = parent.parent().callee().filter(|_| parent.is(Kind::Arguments));
    let beside = parent.children().find(|it| it.is(Kind::Number) && *it != node);
    let kind = match parent.kind() {
        _ if value.is_result() => return (0, "", false, ""),
        _ if value.is_index() => Kind::Index,
        Kind::Declarator => Kind::Assign,
        kind => kind,
    };
    let operation =
        if kind == Kind::Assign && parent.operator() == "=" { "" } else { parent.operator() };
    let verb = called.map_or(as_in_c(operation), Node::text);
    (kind as u8, verb, value.previous().is_none(), beside.map_or("", Node::text))
}
