//! A mark that is missing from a search or from a graph, or that is not taken off when the search
//! goes back.

use super::weights::marks as weight;
use super::{Finder, splice};
use crate::edit::{Splice, spliced};
use crate::site::Form;
use crate::syntax::{Base, Kind, Node, distinct};

pub(super) fn find(finder: &mut Finder<'_>) {
    let mut edges = Vec::new();
    for statement in finder.each(finder.root.all(Kind::Simple)) {
        if statement.parent().is(Kind::Block) && statement.may_run_again() {
            take_off(finder, statement);
            put_on(finder, statement);
            edges.extend(reverse_edge(finder, statement).map(|it| (statement, it)));
        }
    }
    for (statement, insertion) in &edges {
        finder.add(*statement, vec![insertion.clone()], weight::REVERSE_EDGE);
    }
    if let [(first, _), _, ..] = edges[..] {
        finder.add(first, edges.into_iter().map(|it| it.1).collect(), weight::REVERSE_EDGE);
    }
}

/// After `g[u].append(v)` or `g[u][v] = 1`, in a loop that reads the edges, the same from `v` to `u`.
fn reverse_edge<'a>(finder: &Finder<'a>, statement: Node<'a>) -> Option<Splice> {
    statement.enclosing_loop().filter(|it| it.reads_input() && !statement.reads_input())?;
    let graph = statement.all(Kind::Index).next()?.table();
    let is_end = |name: &Node<'a>| *name != graph && finder.variables.is_number(*name);
    let names: Vec<_> = statement.all(Kind::Name).filter(is_end).collect();
    let ends = distinct(names.iter().copied());
    // The ends are declared side by side, wherever a weight stands in the statement.
    let place = |name: &Node<'a>| finder.variables.resolve(*name).map_or(0, |it| it.declared);
    let (&from, others) = ends.split_first()?;
    let to = *others.iter().min_by_key(|it| place(it).abs_diff(place(&from)))?;
    let swapped = |&name: &Node<'a>| match name.text() {
        it if it == from.text() => Some(splice(name, to)),
        it if it == to.text() => Some(splice(name, from)),
        _ => None,
    };
    let splices: Vec<_> = names.iter().filter_map(swapped).collect();
    let code = spliced(&finder.tree.text, statement.range(), &splices);
    let is_there = statement.parent().children().any(|other| other.text() == code);
    finder.insertion(statement, Form::After, &code).filter(|_| !is_there)
}

/// After a call, undoes a change that was made before it.
fn take_off<'a>(finder: &mut Finder<'a>, statement: Node<'a>) {
    if !finder.is_own_call(statement) {
        return;
    }
    let before = statement.parent().children().take_while(|&other| other != statement);
    for change in before.filter_map(|other| other.children().next()) {
        let undone = match (change.operator(), change.sides()) {
            ("=", Some((cell, value))) if value.is(Kind::Bool) => {
                format!("{cell} = {}", finder.words.no)
            }
            ("=", Some((cell, value))) if value.is(Kind::Number) => format!("{cell} = 0"),
            ("+=", Some((cell, value))) => format!("{cell} -= {value}"),
            ("-=", Some((cell, value))) => format!("{cell} += {value}"),
            ("++", _) => change.text().replace("++", "--"),
            ("--", _) => change.text().replace("--", "++"),
            _ => continue,
        };
        let code = format!("{undone}{}", finder.words.end);
        finder.insert(statement, Form::After, &code, weight::TAKE_OFF);
    }
}

/// Before a call such as `visit(y, x)`, marks that cell of a table.
fn put_on<'a>(finder: &mut Finder<'a>, statement: Node<'a>) {
    let call = statement.children().next();
    let Some(call) = call.filter(|call| call.is(Kind::Call) && !call.reads_input()) else { return };
    let mut coordinates = finder.terms(call);
    coordinates.retain(|&term| term.is(Kind::Name) && finder.variables.has_base(term, Base::Int));
    for table in finder.variables.visible(statement) {
        let is_frozen = table.is_constant && finder.rules.has_deep_constants;
        if is_frozen || !(1..=coordinates.len()).contains(&table.kind.depth) {
            continue;
        }
        let indices = coordinates[..table.kind.depth].iter();
        let cell: String = indices.map(|index| format!("[{index}]")).collect();
        let cells = finder.uses(table).map(|name| name.element().0);
        let stored = cells.filter(|cell| cell.is_target()).filter_map(Node::next);
        let literals = distinct(stored.filter(|it| matches!(it.kind(), Kind::Number | Kind::Bool)));
        let usual = match table.kind.base {
            Base::Bool => Some(finder.words.yes),
            Base::Int => Some("0"),
            _ => None,
        };
        for value in literals.into_iter().map(Node::text).take(2).chain(usual) {
            let code = format!("{}{cell} = {value}{}", table.name, finder.words.end);
            finder.insert(statement, Form::Before, &code, weight::PUT_ON);
        }
    }
}
