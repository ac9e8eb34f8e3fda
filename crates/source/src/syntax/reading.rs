//! Which variables hold the input.

use super::{Base, Kind, Node, Variable, Variables};

/// The variables that are read from the input, in order.
pub(crate) fn read_in_order<'a>(root: Node<'_>, variables: &'a Variables) -> Vec<&'a Variable> {
    let gives_value = |it: Node<'_>| it.all(Kind::Return).any(|it| it.children().count() > 0);
    let is_reader = |it: &Node<'_>| {
        (it.is(Kind::Lambda) || it.is(Kind::Function) && !it.is_main() && gives_value(*it))
            && it.reads_input()
    };
    let readers: Vec<_> = root.walk().filter(is_reader).collect();
    let names = readers.iter().filter_map(|it| it.assigned_to().or(it.function_name()));
    let names: Vec<_> = names.map(Node::text).collect();
    let reads = |code: Node<'_>| code.reads_input() || code.walk().any(|call| call.calls(&names));
    let is_read = |name: &Node<'_>| {
        let is_declared = name.parent().is(Kind::Declarator) && name.previous().is_none();
        let whole = name.ancestors().find(|it| it.is(Kind::Declarator) || it.is_statement());
        (is_declared || name.element().0.is_target() && !name.parent().is(Kind::ForClause))
            && whole
                .is_some_and(|it| matches!(it.kind(), Kind::Declarator | Kind::Simple) && reads(it))
            && !readers.iter().any(|reader| reader.contains(*name))
    };
    let mut read = Vec::new();
    for variable in root.all(Kind::Name).filter(is_read).filter_map(|name| variables.resolve(name))
    {
        // What only hands the input on is no part of it.
        let is_stream = matches!(&variable.kind.base, Base::Other(name) if name.contains("Token"));
        if !read.contains(&variable) && !is_stream && !names.contains(&&*variable.name) {
            read.push(variable);
        }
    }
    read
}
