//! Finds the functions and classes that a program never calls.
//!
//! Many solutions carry a library far longer than themselves. Edits there can mend nothing, and
//! would take the room and the time of those that can.

use std::collections::{HashMap, HashSet};

use crate::Language;
use crate::kind::Kind;
use crate::tree::Node;

/// The definitions that cannot be reached by name from the rest. They are in order and apart.
pub(crate) fn unused(root: Node<'_>) -> Vec<Node<'_>> {
    let mut waiting = HashMap::<&str, Vec<Node<'_>>>::new();
    let (mut pending, mut named) = (vec![root], HashSet::new());
    while let Some(used) = pending.pop() {
        // Words, and not nodes, so that a name in a macro or a string counts too.
        let (start, mut done, mut pieces) = (used.range().start, 0, Vec::new());
        for inner in used.walk().skip(1) {
            let range = inner.range().start - start..inner.range().end - start;
            let Some(name) = called_by(inner).filter(|_| range.start >= done) else { continue };
            pieces.push(&used.text()[done..range.start]);
            done = range.end;
            match named.contains(name) {
                true => pending.push(inner),
                false => waiting.entry(name).or_default().push(inner),
            }
        }
        pieces.push(&used.text()[done..]);
        let words = pieces.into_iter().flat_map(|piece| {
            piece.split(|char: char| !char.is_alphanumeric() && !matches!(char, '_' | '$'))
        });
        for word in words.filter(|&word| named.insert(word)) {
            pending.extend(waiting.remove(word).into_iter().flatten());
        }
    }
    let mut unused: Vec<_> = waiting.into_values().flatten().collect();
    unused.sort_by_key(|node| node.id);
    unused
}

/// The name of a definition that can only be reached by that name.
fn called_by(node: Node<'_>) -> Option<&str> {
    /// The methods that a language or its library calls without being asked.
    const IMPLICIT: [&str; 24] = [
        "main",
        "run",
        "call",
        "compare",
        "compareTo",
        "equals",
        "hashCode",
        "toString",
        "iterator",
        "hasNext",
        "next",
        "close",
        "get",
        "size",
        "apply",
        "accept",
        "test",
        "constructor",
        "valueOf",
        "begin",
        "end",
        "swap",
        "push_back",
        "write",
    ];
    let is_class = ["class_definition", "class_declaration", "class_specifier", "struct_specifier"]
        .contains(&node.grammar());
    let name = match node.kind() {
        _ if node.has_error() || node.parent().grammar() == "decorated_definition" => None,
        // `struct { .. } tree;` is used through its variable, and a class with `main` by the runtime.
        _ if is_class => node.field("name").filter(|_| {
            let has_main = node.walk().any(|inner| inner.text() == "main");
            node.field("body").is_some() && node.role() != "type" && !has_main
        }),
        Kind::Function if node.grammar() == "constructor_declaration" => None,
        Kind::Function if node.language().is_native() => {
            node.field("type").and(node.field("declarator")?.field("declarator"))
        }
        Kind::Function if node.grammar() != "function_expression" => node.field("name"),
        _ => None,
    }?;
    let is_plain = matches!(name.kind(), Kind::Name | Kind::Field) || is_class;
    let is_override = node.language() == Language::Java && node.text().starts_with("@Override");
    let name = Some(name.text()).filter(|name| is_plain && !is_override && !name.contains('<'))?;
    (!IMPLICIT.contains(&name) && !name.starts_with("__")).then_some(name)
}
