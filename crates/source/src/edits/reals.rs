//! Real numbers that are compared too exactly, or that have too little range or precision.

use super::weights::reals as weight;
use super::{Finder, splice};
use crate::syntax::{Base, Kind, Node, Role};

const EPSILON: &str = "1e-9";
/// The functions that give a real number.
const MAKERS: [&str; 3] = ["sqrt", "float", "parseFloat"];
/// A literal below this may be a tolerance, and one above its inverse an infinity.
const MOST_TOLERANCE: f64 = 1e-3;

pub(super) fn find(finder: &mut Finder<'_>) {
    for node in finder.each(finder.root.walk()) {
        tolerate(finder, node);
        rescale(finder, node);
    }
    if finder.rules.is_typed {
        double_floats(finder);
    }
}

/// `a <= b + 1e-9` for `a <= b`.
fn tolerate<'a>(finder: &mut Finder<'a>, test: Node<'a>) -> Option<()> {
    let (left, right) = test.sides().filter(|_| test.is_comparison())?;
    test.children().find(|&side| is_real(finder, side))?;
    let sign = match test.operator() {
        "<=" | ">" => "+",
        ">=" | "<" => "-",
        equality => {
            let order = if equality.starts_with('=') { "<" } else { ">" };
            let abs = finder.math(if finder.rules.has_raw_memory { "fabs" } else { "abs" })?;
            let (left, right) = (left.operand("+"), right.operand("*"));
            let code = format!("{abs}({left} - {right}) {order} {EPSILON}");
            finder.replace(test, code, weight::TOLERATE);
            return Some(());
        }
    };
    finder.replace(right, format!("{} {sign} {EPSILON}", right.operand("+")), weight::TOLERATE);
    Some(())
}

/// A script declares no types, so there a division or a conversion tells, in it or in its variables.
pub(super) fn is_real<'a>(finder: &Finder<'a>, number: Node<'a>) -> bool {
    let makes_real =
        |code: Node<'_>| code.walk().any(|it| it.operator() == "/" || MAKERS.contains(&it.text()));
    let is_given_real = |name: Node<'a>| {
        let known = finder.variables.resolve(name).into_iter();
        let places = known.flat_map(|it| {
            finder.uses(it).filter(|it| it.is_target()).chain([finder.declared(it)])
        });
        places
            .filter_map(Node::statement)
            .filter(|it| it.is(Kind::Simple) || it.is(Kind::Declaration))
            .any(makes_real)
    };
    finder.variables.has_base(number, Base::Real)
        || !finder.rules.is_typed
            && (makes_real(number) || number.all(Kind::Name).any(is_given_real))
}

/// Another tolerance, or a larger infinity.
fn rescale<'a>(finder: &mut Finder<'a>, literal: Node<'a>) {
    let is_real = literal.is(Kind::Number) && literal.integer().is_none();
    let Some(value) = literal.text().parse::<f64>().ok().filter(|_| is_real) else { return };
    if value > 0.0 && value <= MOST_TOLERANCE {
        for (steps, share) in weight::POWERS_OF_TEN {
            let other = format!("1e{}", value.log10().round() + steps);
            finder.replace(literal, other, weight::OTHER_TOLERANCE * share);
        }
    } else if value >= 1.0 / MOST_TOLERANCE && !literal.parent().is_arithmetic() {
        finder.replace(literal, "1e18", weight::LARGER_INFINITY);
    }
}

/// `double` for every `float`, in what reads them too.
fn double_floats(finder: &mut Finder<'_>) {
    let is_float = |it: &Node<'_>| it.role() == Role::Type && it.text() == "float";
    // A cast may hold its type in a node that has the same text.
    let is_innermost = |it: &Node<'_>| it.children().next().is_none();
    let floats: Vec<_> = finder.root.walk().filter(is_float).filter(is_innermost).collect();
    let Some(&first) = floats.first() else { return };
    let mut splices: Vec<_> = floats.iter().map(|&it| splice(it, "double")).collect();
    let reading = |it| Some(splice(it, finder.phrases.reading_of_doubles(it)?));
    splices.extend(finder.root.walk().filter_map(reading));
    finder.add_alone(first, splices, weight::DOUBLE_FOR_FLOAT);
}
