//! Where memory is not checked: a larger array, or a first value for a variable that has none.

use std::collections::BTreeMap;

use super::weights::sizes as weight;
use super::{Finder, splice};
use crate::syntax::{Base, Kind, Node, Role, Variable};
use crate::unset::unset_declarator;

/// No array is grown to more elements than this.
const MOST_ELEMENTS: i64 = 50_000_000;

pub(super) fn find(finder: &mut Finder<'_>) {
    if !finder.rules.has_raw_memory {
        return;
    }
    enlarge(finder);
    first_values(finder);
}

pub(super) fn first_values(finder: &mut Finder<'_>) {
    for variable in &finder.variables.all {
        initialise(finder, variable);
    }
}

/// Arrays whose size is one number. They are usually too small together.
#[derive(Default)]
struct Arrays<'a> {
    /// Each place where that number is written.
    literals: Vec<Node<'a>>,
    /// The most indices of that size that one of them has.
    depth: u32,
    /// Whether one of them is used on the line of the crash.
    is_blamed: bool,
}

/// The literal that sets a size, through any named constant.
fn literal<'a>(finder: &Finder<'a>, size: Node<'a>) -> Option<Node<'a>> {
    let values = size.walk().filter_map(|part| match finder.variables.resolve(part) {
        Some(constant) if constant.is_constant => finder.value(constant)?.all(Kind::Number).next(),
        _ => Some(part),
    });
    values.filter(|value| value.integer().is_some()).max_by_key(|value| value.integer())
}

fn enlarge(finder: &mut Finder<'_>) {
    let mut groups = BTreeMap::<i64, Arrays<'_>>::new();
    for array in finder.variables.all.iter().filter(|array| !array.is_function) {
        let is_table = finder.value(array).is_some_and(|value| value.children().count() > 1);
        let is_blamed = finder.uses(array).any(|name| finder.is_blamed(name));
        let brackets =
            finder.declared(array).ancestors().take_while(|it| it.is(Kind::ArrayDeclarator));
        let sizes: Vec<_> = brackets.filter_map(|it| it.field(Role::Size)).collect();
        for &size in sizes.iter().filter(|_| !is_table) {
            let literal = literal(finder, size);
            let Some((literal, value @ 2..)) = literal.zip(literal.and_then(Node::integer)) else {
                let weight =
                    if is_blamed { weight::ONE_MORE_ON_BLAMED_LINE } else { weight::ONE_MORE };
                finder.add_alone(
                    size,
                    vec![splice(size, format!("{} + 1", size.operand("+")))],
                    weight,
                );
                continue;
            };
            let group = groups.entry(value).or_default();
            if !group.literals.contains(&literal) {
                group.literals.push(literal);
            }
            let depth = sizes.iter().filter(|other| other.text() == size.text()).count();
            group.depth = group.depth.max(depth as u32);
            if is_blamed && !group.is_blamed {
                // The first is the place that the edit blames.
                group.literals.sort_by_key(|&other| other != literal);
                group.is_blamed = true;
            }
        }
    }
    let overruns = finder.clues.overruns || finder.clues.is_unstable;
    for (value, Arrays { literals, depth, is_blamed }) in groups {
        let weight = if is_blamed { weight::LARGER_ON_BLAMED_LINE } else { weight::LARGER }
            * if overruns { weight::IF_OVERRUNS } else { weight::OTHERWISE };
        for (factor, share) in weight::BY_FACTOR {
            let larger = value.saturating_mul(factor).saturating_add(5);
            if factor == 1 || larger.saturating_pow(depth) <= MOST_ELEMENTS {
                let splices = literals.iter().map(|&literal| splice(literal, larger)).collect();
                finder.add_alone(literals[0], splices, weight * share);
            }
        }
    }
}

fn initialise(finder: &mut Finder<'_>, variable: &Variable) {
    let name = finder.declared(variable);
    let Some(declarator) = unset_declarator(variable, name) else { return };
    let is_array = declarator != name;
    let is_plain =
        !matches!(variable.kind.base, Base::Other(_)) && (is_array || variable.kind.depth == 0);
    let first_use = finder.uses(variable).next().map(|first| first.element().0);
    let is_read_in = first_use.is_none_or(|first| first.statement().is_some_and(Node::reads_input));
    if !is_plain || is_read_in {
        return;
    }
    let is_set_first =
        first_use.is_some_and(|first| first.is_target() && first.parent().operator() == "=");
    let weight = if is_set_first { weight::FIRST_VALUE_SET_LATER } else { weight::FIRST_VALUE }
        * if finder.clues.is_unstable { weight::IF_UNSTABLE } else { 1.0 };
    // Only its last token is replaced, so that another edit may change the size.
    let end = declarator.walk().last().unwrap_or(name);
    let zeroed = format!("{end} = {}", if is_array { "{0}" } else { "0" });
    finder.add_alone(name, vec![splice(end, zeroed)], weight);
    if !is_array {
        let one = splice(declarator, format!("{declarator} = 1"));
        finder.add_alone(name, vec![one], weight * weight::ONE_AS_FIRST_VALUE);
    }
}
