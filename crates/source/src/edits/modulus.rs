//! A remainder that was not taken, or that should count from 1.

use super::Finder;
use super::weights::modulus as weight;
use crate::syntax::{Kind, Node, distinct};

/// The moduli that statements ask for most.
pub const USUAL_MODULI: [i128; 5] =
    [1_000_000_007, 998_244_353, 1_000_000_009, 1_000_000_000, 10_007];

pub(super) fn find(finder: &mut Finder<'_>) {
    for (modulus, factor) in moduli(finder) {
        reduce_by(finder, &modulus, factor);
    }
    for remainder in finder.each(finder.root.walk().filter(|it| it.operator() == "%")) {
        count_from_one(finder, remainder);
    }
}

/// Where places on a ring are numbered from 1, the last one is not `n % n`.
fn count_from_one<'a>(finder: &mut Finder<'a>, remainder: Node<'a>) {
    let is_kept = remainder.is_result() || remainder.assigned_to().is_some();
    if let Some((place, size)) =
        remainder.sides().filter(|_| is_kept && finder.is_read_number(remainder))
    {
        let code = format!("({} - 1) % {size} + 1", place.bare().operand("+"));
        finder.replace(remainder, code, weight::COUNT_FROM_ONE);
    }
}

/// Takes the remainder at each place where it may be missing.
pub(super) fn reduce_by(finder: &mut Finder<'_>, modulus: &str, factor: f32) {
    let lacks_last_remainder = fitting(finder).next().is_some();
    for node in finder.each(finder.root.walk()) {
        let is_real = finder.variables.type_of(node).is_some_and(|kind| !kind.is_integer());
        let is_visible = finder.variables.all.iter().all(|known| known.name != modulus)
            || finder.variables.visible(node).any(|known| known.name == modulus);
        // With a modulus of 1, even `return 1` needs one.
        let is_settled = node.is(Kind::Number) && (node.text() != "1" || !node.is_result());
        if !is_real && !is_settled && finder.is_read_number(node) && is_visible {
            reduce(finder, node, modulus, factor);
        }
        if lacks_last_remainder && !is_real && is_visible && is_part_of_result(node) {
            finder.replace_with(node, format!("{node} % {modulus}"), "%", weight::REDUCE * factor);
        }
    }
}

/// What a program takes remainders by, other than 2.
pub(super) fn divisors(root: Node<'_>) -> impl Iterator<Item = Node<'_>> {
    let remainders = root.walk().filter(|node| matches!(node.operator(), "%" | "%="));
    let divisors = remainders.filter_map(|node| node.children().last());
    divisors.filter(|divisor| divisor.integer().is_none_or(|value| value > 2))
}

/// Those that the program has, and those that would turn its answer into the right one.
fn moduli(finder: &Finder<'_>) -> Vec<(String, f32)> {
    let declared = finder.variables.all.iter().map(|known| finder.declared(known));
    let named = declared.filter(|name| name.text().eq_ignore_ascii_case("mod"));
    let own = distinct(named.chain(divisors(finder.root)))
        .into_iter()
        .take(3)
        .map(|found| (found.operand("!"), 1.0));
    own.chain(fitting(finder).map(|modulus| (modulus.to_string(), weight::NOT_IN_PROGRAM)))
        .collect()
}

/// The usual moduli by which the output is off.
fn fitting(finder: &Finder<'_>) -> impl Iterator<Item = i128> + use<> {
    let [expected, actual] =
        [&finder.clues.expected, &finder.clues.actual].map(|token| token.parse::<i128>().ok());
    let excess =
        actual.zip(expected).and_then(|(a, b)| a.checked_sub(b)).filter(|&excess| excess != 0);
    // An error of a round number is more often an infinity that has leaked into a sum.
    USUAL_MODULI
        .into_iter()
        .filter(|modulus| modulus % 10 != 0)
        .filter(move |modulus| excess.is_some_and(|excess| excess % modulus == 0))
}

/// Such as `get(i)` in `print(get(i) + " ")`. Nothing may say that it is a number.
fn is_part_of_result(node: Node<'_>) -> bool {
    matches!(node.kind(), Kind::Call | Kind::Index) && node.and_ancestors().any(Node::is_result)
}

fn reduce<'a>(finder: &mut Finder<'a>, node: Node<'a>, modulus: &str, factor: f32) {
    let parent = node.parent();
    let reduced = format!("{} % {modulus}", node.operand("%"));
    match (parent.operator(), parent.sides()) {
        (operator @ ("+=" | "-=" | "*="), Some((target, _))) => {
            let operator = &operator[..1];
            let code =
                format!("{target} = ({target} {operator} {}) % {modulus}", node.operand("*"));
            finder.replace(parent, code, weight::REDUCE * factor);
        }
        ("%", Some((left, _))) if left == node && node.text().contains('-') => {
            let sum = node.bare().operand("+");
            finder.replace(node, format!("({sum} + {modulus})"), weight::REDUCE * factor);
        }
        _ if node.operator() == "%" => {}
        _ if node.is_result() => finder.replace_with(node, reduced, "%", weight::REDUCE * factor),
        _ if node.is_arithmetic()
            && (node.assigned_to().is_some() || parent.is(Kind::Arguments) || node.is_index()) =>
        {
            finder.replace_with(node, reduced, "%", weight::REDUCE * factor);
        }
        _ if node.operator() == "*" => {
            finder.replace_with(node, reduced, "%", weight::REDUCE_INNER_PRODUCT * factor)
        }
        _ => {}
    }
}
