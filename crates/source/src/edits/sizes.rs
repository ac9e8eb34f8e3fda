//! For C and C++: a larger array, or a first value for a variable that has none.

use std::collections::BTreeMap;

use super::{Finder, splice};
use crate::kind::Kind;
use crate::tree::Node;
use crate::types::Base;
use crate::variables::{Variable, has_modifier};

/// No array is grown to more elements than this.
const MOST_ELEMENTS: i64 = 50_000_000;

pub(super) fn find(finder: &mut Finder<'_>) {
    enlarge(finder);
    for variable in &finder.variables.all {
        initialise(finder, variable);
    }
}

fn is_on_line_of_clue(finder: &Finder<'_>, variable: &Variable) -> bool {
    finder
        .uses(variable)
        .any(|name| Some(finder.source.line_number(name.range().start)) == finder.clues.line)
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
    // Arrays of one size are usually too small together. Each is kept with its number of indices.
    let mut groups = BTreeMap::<i64, (Vec<Node<'_>>, u32, bool)>::new();
    for array in finder.variables.all.iter().filter(|array| !array.is_function) {
        let declarators = finder
            .tree
            .node(array.declared)
            .ancestors()
            .take_while(|outer| outer.grammar() == "array_declarator");
        let sizes: Vec<_> = declarators.filter_map(|declarator| declarator.field("size")).collect();
        let is_table = finder.value(array).is_some_and(|value| value.children().count() > 1);
        for &size in sizes.iter().filter(|_| !is_table) {
            let Some((node, value)) = literal(finder, size)
                .and_then(|node| Some((node, node.integer()?)))
                .filter(|&(_, value)| value > 1)
            else {
                let weight = if is_on_line_of_clue(finder, array) { 2.0 } else { 0.1 };
                finder
                    .add(size, vec![splice(size, format!("{} + 1", size.operand("+")))], weight)
                    .stand_in = Some(Vec::new());
                continue;
            };
            let (nodes, depth, is_named) = groups.entry(value).or_default();
            nodes.extend(Some(node).filter(|node| !nodes.contains(node)));
            *depth = (*depth)
                .max(sizes.iter().filter(|other| other.text() == size.text()).count() as u32);
            if is_on_line_of_clue(finder, array) && !*is_named {
                nodes.sort_by_key(|&other| other != node);
                *is_named = true;
            }
        }
    }
    for (value, (nodes, depth, is_named)) in groups {
        let weight = if is_named { 4.0 } else { 0.3 }
            * if finder.clues.overruns || finder.clues.is_unstable { 2.0 } else { 0.3 };
        for (factor, share) in [(1, 1.0), (10, 0.9), (100, 0.3), (4, 0.2)] {
            let larger = value.saturating_mul(factor).saturating_add(5);
            if factor == 1 || larger.saturating_pow(depth) <= MOST_ELEMENTS {
                let splices = nodes.iter().map(|&node| splice(node, larger)).collect();
                finder.add(nodes[0], splices, weight * share).stand_in = Some(Vec::new());
            }
        }
    }
}

fn initialise(finder: &mut Finder<'_>, variable: &Variable) {
    let name = finder.tree.node(variable.declared);
    let declarator = name
        .and_ancestors()
        .find(|inner| inner.parent().grammar() != "array_declarator")
        .unwrap_or(name);
    let is_bare = declarator.parent().is(Kind::Declaration)
        && !has_modifier(declarator.parent(), &["static"]);
    let is_array = declarator != name;
    let is_plain =
        !matches!(variable.kind.base, Base::Other(_)) && (is_array || variable.kind.depth == 0);
    let first_use = finder.uses(variable).next().map(|first| first.element().0);
    let is_read_in = first_use.is_none_or(|first| {
        first.ancestors().find(|outer| outer.is_statement()).is_some_and(Node::reads_input)
    });
    if !is_bare || !is_plain || is_read_in || variable.function.is_none() {
        return;
    }
    let is_set_first =
        first_use.is_some_and(|first| first.is_target() && first.parent().operator() == "=");
    let weight =
        if is_set_first { 0.05 } else { 1.0 } * if finder.clues.is_unstable { 6.0 } else { 1.0 };
    let zeroed = format!("{declarator} = {}", if is_array { "{0}" } else { "0" });
    finder.add(name, vec![splice(declarator, zeroed)], weight).stand_in = Some(Vec::new());
}
