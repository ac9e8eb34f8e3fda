//! Another name, read or assigned, and names in another order.

use super::weights::names as weight;
use super::{Finder, splice};
use crate::syntax::{Base, Kind, Node, Role, Type, Variable, distinct};

/// A name within so many bytes was on the author's mind.
const NEAR: usize = 160;
const LIST: Type = Type { base: Base::Int, depth: 1 };

pub(super) fn find(finder: &mut Finder<'_>) {
    for variable in finder.variables.all.iter().filter(|variable| !variable.is_function) {
        let first = finder.declared(variable);
        let assigned_first =
            (finder.rules.assignment_declares && first.parent().is(Kind::Assign)).then_some(first);
        for name in finder.each(finder.uses(variable).chain(assigned_first)) {
            if !name.parent().is(Kind::OuterNames) {
                rename(finder, variable, name);
                value_for_name(finder, variable, name);
            }
        }
    }
    for node in finder.each(finder.root.walk()) {
        match node.kind() {
            Kind::Member => other_field(finder, node),
            Kind::Call => other_accessor(finder, node),
            Kind::Arguments | Kind::List | Kind::Unpacking => swap_items(finder, node),
            Kind::Index => reindex(finder, node),
            Kind::Number => name_for_number(finder, node),
            _ => {}
        }
    }
}

/// Such as `dx` and `dy`, `i` and `j`, `n` and `N`, or `x` and `nx`.
fn are_spelt_alike(old: &Variable, new: &Variable) -> bool {
    let (a, b) = (old.name.as_bytes(), new.name.as_bytes());
    let is_twin = match (a, b) {
        ([a], [b]) => a.abs_diff(*b) <= 2 || a.eq_ignore_ascii_case(b),
        _ => a.len() == b.len() && a.iter().zip(b).filter(|(a, b)| a != b).count() == 1,
    };
    is_twin || a.ends_with(b) || b.ends_with(a) || a.starts_with(b) || b.starts_with(a)
}

/// How easily one name is written for the other.
fn likeness(finder: &Finder<'_>, old: &Variable, new: &Variable, at: Node<'_>) -> f32 {
    let statement = at.statement().unwrap_or(at);
    let around = statement.range().start.saturating_sub(NEAR)..at.range().end + NEAR;
    let mut mentions = finder.uses(new).chain([finder.declared(new)]);
    let is_near = mentions.any(|name| around.contains(&name.range().start));
    let is_unread = finder.uses(new).all(|name| name.element().0.is_target());
    let factor = |holds: bool, factor: f32| if holds { factor } else { 1.0 };
    factor(are_spelt_alike(old, new), weight::SPELT_ALIKE)
        * factor(is_near, weight::USED_NEARBY)
        * factor(is_unread, weight::NEVER_READ)
        * factor(new.function.is_none() && old.function.is_some(), weight::GLOBAL_FOR_LOCAL)
}

/// Whether the program would compile with `new` for `old` at this mention of it.
fn can_rename(finder: &Finder<'_>, old: &Variable, new: &Variable, name: Node<'_>) -> bool {
    let (element, depth) = name.element();
    let is_written = element.is_target();
    let are_integers = [old, new].iter().all(|it| matches!(it.kind.base, Base::Int | Base::Long));
    let takes_any_width = if finder.rules.has_strict_types {
        element.parent().is_comparison() || (new.kind.base == Base::Long) == is_written
    } else {
        !matches!(element.parent().kind(), Kind::Arguments | Kind::Pointer)
    };
    let converts = are_integers && depth == old.kind.depth && takes_any_width;
    let can_write = || match depth {
        0 => finder.variables.can_assign(finder.tree, new, name),
        _ => !new.is_constant || !finder.rules.has_deep_constants,
    };
    new != old
        // Two types that could not be worked out need not be the same.
        && old.kind != Type::written("auto")
        && new.kind.depth == old.kind.depth
        && (new.kind.base == old.kind.base || converts)
        && (!is_written || can_write())
}

/// Whether the new name would give `a < a` or `a.equals(a)`, which only hides a constant.
fn is_compared_with(name: Node<'_>, new: &Variable) -> bool {
    let (parent, is_new) = (name.parent(), |other: Node<'_>| other.text() == new.name);
    let mut calls = name.ancestors().take(2).filter(|outer| outer.calls(&["equals", "compareTo"]));
    parent.is_comparison() && parent.children().any(is_new)
        || calls.any(|call| call.receiver().into_iter().chain(call.arguments()).any(is_new))
}

fn rename<'a>(finder: &mut Finder<'a>, old: &Variable, name: Node<'a>) {
    let fitting = finder.variables.visible(name).filter(|new| can_rename(finder, old, new, name));
    let others: Vec<_> = fitting.map(|new| (new, likeness(finder, old, new, name))).collect();
    let total = others.iter().map(|(_, likeness)| likeness).sum::<f32>() + weight::NAME_WAS_RIGHT;
    for (new, likeness) in others {
        let weight = weight::OTHER_VARIABLE * likeness / total;
        // Nobody writes one list for another by a slip, unless their names are alike.
        let is_other_list = !old.kind.is_number() && !are_spelt_alike(old, new);
        if is_other_list || is_compared_with(name, new) {
            finder.replace_oddly(name, &new.name, weight);
        } else {
            finder.replace(name, &new.name, weight);
        }
    }
}

/// `a[i]` for `i`, and 0, 1 or 2 for a number that is read.
fn value_for_name<'a>(finder: &mut Finder<'a>, old: &Variable, name: Node<'a>) {
    let element = name.element().0;
    if !finder.is_read_number(element) {
        return;
    }
    if old.kind == Type::INT {
        let is_indexed_by_it = |list: Node<'_>| {
            list.parent().indexing().is_some_and(|(_, index)| index.text() == old.name)
        };
        for list in finder.variables.visible(name) {
            if list.kind == LIST && finder.uses(list).any(is_indexed_by_it) {
                finder.replace(name, format!("{}[{name}]", list.name), weight::ELEMENT_FOR_INDEX);
            }
        }
    }
    let is_value = element.assigned_to().is_some() || element.is_result();
    let weight = if is_value { weight::NUMBER_FOR_VALUE } else { weight::NUMBER_FOR_NAME };
    let suffix = if old.kind.base == Base::Long { finder.words.wide_suffix } else { "" };
    for value in [0, 1] {
        finder.replace(element, format!("{value}{suffix}"), weight);
    }
    let parent = element.parent();
    if parent.is(Kind::Arguments) || matches!(parent.operator(), "*" | "/" | "//" | "%" | "**") {
        finder.replace(element, format!("2{suffix}"), weight::TWO_FOR_NAME);
    }
}

fn name_for_number<'a>(finder: &mut Finder<'a>, number: Node<'a>) {
    let variables = finder.variables;
    let wanted = variables.type_of(number);
    let names: Vec<_> =
        variables.visible(number).filter(|new| Some(&new.kind) == wanted.as_ref()).collect();
    let is_in_table = number.parent().is(Kind::List) && number.parent().children().count() > 3;
    let weight = if is_in_table { weight::NAME_IN_TABLE } else { weight::NAME_FOR_NUMBER };
    for new in &names {
        let weight = weight / (names.len() + 2) as f32;
        finder.replace(number, &new.name, weight);
        if number.text().starts_with('-') {
            finder.replace(number, format!("-{}", new.name), weight);
        }
    }
    // The best so far often should start as the first of a list.
    if number.assigned_to().is_some() && number.parent().parent().role() != Role::Start {
        let lists = variables.visible(number).filter(|list| list.kind == LIST);
        for list in lists.take(3) {
            finder.replace(number, format!("{}[0]", list.name), weight::FIRST_ELEMENT);
        }
    }
}

/// The fields of the same class and type, this one among them.
fn alike_fields<'a>(finder: &Finder<'a>, old: &Variable) -> Vec<&'a str> {
    let class = |field: &Variable| {
        let mut outer = finder.declared(field).ancestors();
        outer.find(|outer| matches!(outer.kind(), Kind::Class | Kind::Record))
    };
    let is_alike = |new: &&'a Variable| new.kind == old.kind && class(new) == class(old);
    finder.variables.fields().filter(is_alike).map(|new| new.name.as_str()).collect()
}

/// `point.y()` for `point.x()`.
fn other_accessor<'a>(finder: &mut Finder<'a>, call: Node<'a>) {
    let Some((old, name)) = finder.variables.field_read_by(call).zip(call.callee()) else { return };
    let others = alike_fields(finder, old);
    for other in &others {
        finder.replace(name, other, weight::OTHER_FIELD / others.len() as f32);
    }
}

fn other_field<'a>(finder: &mut Finder<'a>, member: Node<'a>) {
    let Some(field) = member.children().last().filter(|_| member.role() != Role::Function) else {
        return;
    };
    let declared = finder.variables.field(field.text());
    let others: Vec<&str> = match (field.text(), declared) {
        ("first", None) => vec!["second"],
        ("second", None) => vec!["first"],
        (_, Some(old)) => alike_fields(finder, old),
        _ if finder.rules.is_typed || field.text() == "length" => Vec::new(),
        _ => {
            let is_data = |other: &Node<'_>| {
                other.parent().role() != Role::Function && other.text() != "length"
            };
            distinct(finder.root.all(Kind::Field).filter(is_data))
                .into_iter()
                .map(Node::text)
                .take(6)
                .collect()
        }
    };
    let is_typed_pair = finder.rules.is_typed && declared.is_none();
    if !is_typed_pair || finder.variables.is_number(member) {
        for other in &others {
            finder.replace(field, other, weight::OTHER_FIELD / others.len() as f32);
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
                    if distance == 0 { weight::SWAP_NEIGHBOURS } else { weight::SWAP_ITEMS },
                );
            }
        }
    }
}

/// Swaps two indices, or takes the index for the element.
fn reindex<'a>(finder: &mut Finder<'a>, node: Node<'a>) {
    let Some((table, index)) = node.indexing() else { return };
    if let Some((_, outer)) = table.indexing() {
        finder.add(node, vec![splice(outer, index), splice(index, outer)], weight::SWAP_INDICES);
    }
    if finder.is_read_number(node) && finder.variables.is_number(index) && index.is(Kind::Name) {
        finder.replace(node, index, weight::INDEX_FOR_ELEMENT);
    }
}
