//! A term that a formula lacks, or one of the program's other expressions in its place.

use std::cmp::Reverse;

use super::Finder;
use super::weights::terms as weight;
use crate::syntax::{Base, Kind, Node, Role, Type, Variable, distinct};

/// So many variables, and so many expressions, are tried at each place: the nearest.
const MOST_VARIABLES: usize = 5;
const MOST_EXPRESSIONS: usize = 6;
const MOST_COMPARED: usize = 4;
/// A longer expression would not be written twice.
const LONGEST_EXPRESSION: usize = 24;
/// These are loose guesses, so only the likeliest are kept.
const MOST_EDITS: usize = 1500;

pub(super) fn find(finder: &mut Finder<'_>) {
    let is_copyable = |&it: &Node<'_>| {
        (matches!(it.kind(), Kind::Index | Kind::Call | Kind::Member) || it.is_arithmetic())
            && it.text().len() <= LONGEST_EXPRESSION
            && finder.is_read_number(it)
            && it.constant().is_none()
            && !it.reads_input()
            && it.all(Kind::Update).next().is_none()
    };
    let expressions: Vec<_> = finder.root.walk().filter(is_copyable).collect();
    let own = finder.edits.len();
    for node in finder.each(finder.root.walk()) {
        if let Some(factor) = importance(finder, node) {
            add_term(finder, node, factor);
            wrap(finder, node, factor);
            exchange(finder, node, &expressions, factor);
        }
        if node.is_condition() && node.is_comparison() && node.owner().is(Kind::If) {
            compare_others(finder, node);
        }
    }
    finder.keep_likeliest(own, MOST_EDITS);
}

/// How likely the fault is in a number, if it is the whole of a formula.
fn importance<'a>(finder: &Finder<'a>, node: Node<'a>) -> Option<f32> {
    if node.is(Kind::Parentheses) || !finder.is_read_number(node) || node.reads_input() {
        return None;
    }
    let owner = node.owner();
    match owner.kind() {
        _ if node.is_result() => Some(weight::IN_RESULT),
        _ if node.assigned_to().is_some() || owner.is_comparison() => Some(1.0),
        _ if node.is_index() => Some(weight::IN_INDEX),
        Kind::Arguments => Some(1.0),
        Kind::Ternary => (!node.is_condition()).then_some(1.0),
        Kind::Binary if node.parent().is(Kind::Parentheses) => Some(1.0),
        _ => None,
    }
}

/// Whether a value of this type could be part of the number.
fn fits(finder: &Finder<'_>, kind: Option<&Type>, number: Node<'_>) -> bool {
    let is = |base| finder.variables.has_base(number, base);
    match kind.map(|kind| &kind.base) {
        _ if !finder.rules.is_typed => true,
        Some(Base::Int) => true,
        Some(Base::Long) => !finder.rules.has_strict_types || is(Base::Long) || is(Base::Real),
        Some(Base::Real) => is(Base::Real),
        _ => false,
    }
}

/// The few variables that are likeliest to belong in a number. Those of the input come first.
fn nearest_variables<'a>(finder: &Finder<'a>, node: Node<'a>) -> Vec<&'a Variable> {
    let distance = |variable: &&Variable| {
        let mentions = finder.uses(variable).chain([finder.declared(variable)]);
        let nearest = mentions.map(|name| name.range().start.abs_diff(node.range().start)).min();
        nearest.filter(|_| !finder.inputs.contains(variable))
    };
    let is_number = |it: &&Variable| {
        it.kind.is_number() && it.name != node.text() && fits(finder, Some(&it.kind), node)
    };
    let mut variables: Vec<_> = finder.variables.visible(node).filter(is_number).collect();
    variables.sort_by_cached_key(distance);
    variables.truncate(MOST_VARIABLES);
    variables
}

fn add_term<'a>(finder: &mut Finder<'a>, node: Node<'a>, factor: f32) {
    for (variable, rank) in nearest_variables(finder, node).into_iter().zip(3u8..) {
        let (name, factor) = (&variable.name, factor * 3.0 / f32::from(rank));
        let (sum, product) = (node.operand("+"), node.operand("*"));
        if !node.is(Kind::Number) || node.text() == "1" {
            let code = format!("{name} - {product}");
            finder.replace_with(node, code, "-", weight::SUBTRACT_FROM * factor);
        }
        if !node.is(Kind::Number) {
            finder.replace_with(node, format!("{sum} + {name}"), "+", weight::ADD * factor);
            finder.replace_with(node, format!("{sum} - {name}"), "-", weight::SUBTRACT * factor);
            let code = format!("{product} * {name}");
            finder.replace_with(node, code, "*", weight::MULTIPLY * factor);
        }
        if !node.is(Kind::Number) && node.is_result() {
            let is_real = finder.clues.expected.contains('.');
            let division = if is_real { "/" } else { finder.words.whole_division };
            let code = format!("{product} {division} {name}");
            finder.replace_with(node, code, "*", weight::DIVIDE * factor);
        }
    }
}

/// `n * 2`, `abs(d)` and `max(0, a - b)`.
fn wrap<'a>(finder: &mut Finder<'a>, node: Node<'a>, factor: f32) {
    if node.is(Kind::Number) || node.is_index() {
        return;
    }
    let parent = node.parent();
    if node.role() == Role::Right && parent.is_ordering() || parent.is(Kind::Arguments) {
        let code = format!("{} * 2", node.operand("*"));
        finder.replace_with(node, code, "*", weight::DOUBLE * factor);
    }
    if let Some(abs) = finder.math("abs") {
        finder.wrap(node, &abs, weight::ABSOLUTE * factor);
    }
    // C++ wants both of its arguments to have one type.
    let is_plain = !finder.rules.has_raw_memory || finder.variables.has_base(node, Base::Int);
    if let Some(max) = finder.math("max").filter(|_| is_plain && node.text().contains('-')) {
        finder.replace(node, format!("{max}(0, {node})"), weight::NOT_NEGATIVE * factor);
    }
}

fn exchange<'a>(finder: &mut Finder<'a>, node: Node<'a>, expressions: &[Node<'a>], factor: f32) {
    let variables = finder.variables;
    let mut others = expressions.to_vec();
    others.retain(|&it| it.text() != node.text() && !it.contains(node) && !node.contains(it));
    others.sort_by_key(|it| it.range().start.abs_diff(node.range().start));
    let is_usable = |&it: &Node<'a>| {
        fits(finder, variables.type_of(it).as_ref(), node) && variables.can_copy(it, node)
    };
    let nearest = others.into_iter().take(8 * MOST_EXPRESSIONS);
    let others = distinct(nearest.filter(is_usable).take(2 * MOST_EXPRESSIONS));
    for (other, rank) in others.into_iter().take(MOST_EXPRESSIONS).zip(2u8..) {
        let loosest = if other.is_arithmetic() { other.operator() } else { "!" };
        let weight = weight::OTHER_EXPRESSION * factor * 2.0 / f32::from(rank);
        finder.replace_with(node, other.to_string(), loosest, weight);
    }
    let kind = variables.type_of(node).filter(|_| node.is_arithmetic());
    let statement = node.statement().unwrap_or(node);
    let named_here = statement.all(Kind::Name).filter_map(|name| variables.resolve(name));
    for variable in finder.inputs.clone().into_iter().chain(named_here) {
        if Some(&variable.kind) == kind.as_ref() && variables.can_read(variable, node) {
            finder.replace(node, &variable.name, weight::NAME_FOR_FORMULA * factor);
        }
    }
}

/// In the place of a test, that two variables which were set just before it are equal.
fn compare_others<'a>(finder: &mut Finder<'a>, test: Node<'a>) {
    let last_set = |variable: &Variable| {
        let names = finder.uses(variable).filter(|it| it.is_target());
        names.chain([finder.declared(variable)]).map(|it| it.id).filter(|&id| id < test.id).max()
    };
    let mut variables: Vec<_> = finder.variables.visible(test).collect();
    variables.retain(|it| it.kind.is_number() || !finder.rules.is_typed);
    variables.sort_by_cached_key(|it| Reverse(last_set(it)));
    variables.truncate(MOST_COMPARED);
    for (rank, earlier) in variables.iter().enumerate() {
        for later in variables[..rank].iter().filter(|it| it.kind.depth == earlier.kind.depth) {
            finder.replace(test, format!("{} == {}", earlier.name, later.name), weight::OTHER_TEST);
        }
    }
}
