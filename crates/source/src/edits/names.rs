//! Another name, read or assigned, and names in another order.

use super::{Finder, distinct, splice};
use crate::Language;
use crate::kind::Kind;
use crate::tree::Node;
use crate::types::{Base, Type};
use crate::variables::Variable;

pub(super) fn find(finder: &mut Finder<'_>) {
    for variable in finder.variables.all.iter().filter(|variable| !variable.is_function) {
        let first = finder.tree.node(variable.declared);
        let assigned_first = (finder.language == Language::Python
            && first.parent().is(Kind::Assign))
        .then_some(first);
        for name in finder.each(finder.uses(variable).chain(assigned_first)) {
            if !name.parent().grammar().ends_with("l_statement") {
                rename(finder, variable, name);
            }
        }
    }
    for node in finder.each(finder.root.walk()) {
        match node.kind() {
            Kind::Member => other_field(finder, node),
            Kind::Arguments | Kind::List => swap_items(finder, node),
            Kind::Index => reindex(finder, node),
            Kind::Number => name_for_number(finder, node),
            _ if node.grammar().ends_with("pattern_list") || node.grammar() == "array_pattern" => {
                swap_items(finder, node);
            }
            _ => {}
        }
    }
}

/// How easily one name is written for the other.
fn likeness(finder: &Finder<'_>, old: &Variable, new: &Variable, at: Node<'_>) -> f32 {
    let (a, b) = (old.name.as_bytes(), new.name.as_bytes());
    let differences = a.iter().zip(b).filter(|(a, b)| a != b).count();
    let is_twin = a.len() == b.len()
        && differences == 1
        && (a.len() > 1 || { a.iter().zip(b).all(|(a, b)| a.abs_diff(*b) <= 2) });
    let is_affixed = a.ends_with(b) || b.ends_with(a) || a.starts_with(b) || b.starts_with(a);
    let statement = at.ancestors().find(|outer| outer.is_statement()).unwrap_or(at);
    let around = statement.range().start.saturating_sub(160)..at.range().end + 160;
    let is_near = finder
        .uses(new)
        .chain([finder.tree.node(new.declared)])
        .any(|name| around.contains(&name.range().start));
    let is_unread = finder.uses(new).all(|name| name.element().0.is_target());
    let factor = |holds: bool, factor: f32| if holds { factor } else { 1.0 };
    factor(is_twin || is_affixed, 3.0)
        * factor(is_near, 2.0)
        * factor(is_unread, 3.0)
        * factor(new.function.is_none() && old.function.is_some(), 0.6)
}

fn rename<'a>(finder: &mut Finder<'a>, old: &Variable, name: Node<'a>) {
    let (element, depth) = name.element();
    let (variables, language) = (finder.variables, finder.language);
    let is_written = element.is_target();
    let fits = |new: &&Variable| {
        let are_integers = [old, new].iter().all(|v| matches!(v.kind.base, Base::Int | Base::Long));
        let converts = are_integers
            && depth == old.kind.depth
            && match language {
                Language::Java => {
                    element.parent().is_comparison() || (new.kind.base == Base::Long) == is_written
                }
                _ => {
                    !element.parent().is(Kind::Arguments)
                        && element.parent().grammar() != "pointer_expression"
                }
            };
        let can_write = match depth {
            0 => variables.can_assign(finder.tree, new, name),
            _ => !new.is_constant || !language.is_native(),
        };
        *new != old
            && new.kind.depth == old.kind.depth
            && (new.kind.base == old.kind.base || converts)
            && (!is_written || can_write)
    };
    let others: Vec<_> = variables.visible(name).filter(fits).collect();
    let likenesses: Vec<_> = others.iter().map(|new| likeness(finder, old, new, name)).collect();
    let total: f32 = likenesses.iter().sum();
    for (new, likeness) in others.into_iter().zip(likenesses) {
        finder.replace(name, &new.name, 0.8 * likeness / (total + 3.0));
    }
    // A position where the value there is meant.
    if old.kind == Type::INT && !is_written && finder.is_read_number(name) {
        let lists =
            variables.visible(name).filter(|list| list.kind == Type { base: Base::Int, depth: 1 });
        let is_indexed = |list: &&Variable| {
            finder.uses(list).any(|other| {
                other.parent().indexing().is_some_and(|(_, index)| index.text() == old.name)
            })
        };
        for list in lists.filter(is_indexed).collect::<Vec<_>>() {
            finder.replace(name, format!("{}[{name}]", list.name), 0.04);
        }
    }
    if finder.is_read_number(element) && !is_written {
        let is_start = element.assigned_to().is_some() || element.is_result();
        let suffix = if old.kind.base == Base::Long { language.wide_suffix() } else { "" };
        for value in [0, 1] {
            finder.replace(
                element,
                format!("{value}{suffix}"),
                if is_start { 0.08 } else { 0.025 },
            );
        }
    }
}

fn name_for_number<'a>(finder: &mut Finder<'a>, number: Node<'a>) {
    let variables = finder.variables;
    let wanted = variables.type_of(number);
    let names: Vec<_> =
        variables.visible(number).filter(|new| Some(&new.kind) == wanted.as_ref()).collect();
    let weight = if number.parent().is(Kind::List) && number.parent().children().count() > 3 {
        0.02
    } else {
        0.35
    };
    for new in &names {
        finder.replace(number, &new.name, weight / (names.len() + 2) as f32);
    }
    // The best so far often should start as the first of a list.
    if number.assigned_to().is_some() && number.parent().parent().role() != "initializer" {
        let lists = variables
            .visible(number)
            .filter(|list| list.kind.depth == 1 && list.kind.base == Base::Int);
        for list in lists.take(3) {
            finder.replace(number, format!("{}[0]", list.name), 0.05);
        }
    }
}

fn other_field<'a>(finder: &mut Finder<'a>, member: Node<'a>) {
    let Some(field) = member.children().last().filter(|_| member.role() != "function") else {
        return;
    };
    let declared = finder.variables.fields().find(|known| known.name == field.text());
    let class = |known: &Variable| {
        finder.tree.node(known.declared).ancestors().find(|outer| outer.is(Kind::Class))
    };
    let others: Vec<&str> = match (field.text(), declared) {
        ("first", None) => vec!["second"],
        ("second", None) => vec!["first"],
        (_, Some(old)) => {
            let is_alike = |new: &&Variable| new.kind == old.kind && class(new) == class(old);
            finder.variables.fields().filter(is_alike).map(|new| new.name.as_str()).collect()
        }
        _ if finder.language.is_typed() || field.text() == "length" => Vec::new(),
        _ => {
            let is_data =
                |other: &Node<'_>| other.parent().role() != "function" && other.text() != "length";
            distinct(finder.root.all(Kind::Field).filter(is_data))
                .into_iter()
                .map(Node::text)
                .take(6)
                .collect()
        }
    };
    let is_typed_pair = finder.language.is_typed() && declared.is_none();
    if !is_typed_pair || finder.variables.is_number(member) {
        for other in &others {
            finder.replace(field, other, 0.6 / others.len() as f32);
        }
    }
}

fn swap_items<'a>(finder: &mut Finder<'a>, list: Node<'a>) {
    let items: Vec<_> = list.children().collect();
    let variables = finder.variables;
    if list.parent().calls(&["min", "max"]) || items.len() > 8 {
        return;
    }
    for (at, &a) in items.iter().enumerate() {
        for (distance, &b) in items[at + 1..].iter().enumerate() {
            let are_alike =
                variables.type_of(a).is_some() && variables.type_of(a) == variables.type_of(b);
            if are_alike {
                finder.add(
                    a,
                    vec![splice(a, b), splice(b, a)],
                    if distance == 0 { 0.2 } else { 0.06 },
                );
            }
        }
    }
}

/// Swaps two indices, or takes the index for the element.
fn reindex<'a>(finder: &mut Finder<'a>, node: Node<'a>) {
    let Some((table, index)) = node.indexing() else { return };
    if let Some((_, outer)) = table.indexing() {
        finder.add(node, vec![splice(outer, index), splice(index, outer)], 0.35);
    }
    if finder.is_read_number(node) && finder.variables.is_number(index) && index.is(Kind::Name) {
        finder.replace(node, index, 0.03);
    }
}
