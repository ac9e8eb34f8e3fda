//! What a source in JavaScript uses of LeetCode's libraries.

use tree_sitter::Node;

use crate::functions::mentions;
use crate::pattern;
use crate::syntax::{children, parent_with};

/// Whether it names a priority queue that it does not define.
pub(super) fn lacks_queue(root: Node<'_>, source: &str) -> bool {
    names_unknown_queue(&code(root, source))
}

fn names_unknown_queue(code: &str) -> bool {
    let names = ["PriorityQueue", "MinPriorityQueue", "MaxPriorityQueue"];
    names.iter().any(|name| mentions(code, name) && !is_bound(code, name))
}

/// What it uses, and is not given.
pub(super) fn foreign_library(root: Node<'_>, source: &str) -> Option<String> {
    let import =
        pattern(r#"(?m)^[^/*\n]*(?:require\(|from )["'](lodash|@datastructures-js/[\w-]+)"#);
    let library = pattern(r"new ((?:Min|Max)?Heap|Queue|Deque)\(|[^\w.$](_)\.\w+\(");
    let options = pattern(r"PriorityQueue\(\s*\{\s*(priority|compare)\b");
    let first =
        |it: regex::Captures<'_>| Some(it.iter().skip(1).flatten().next()?.as_str().to_owned());
    let code = code(root, source);
    let mut used = library.captures_iter(&code).filter_map(first);
    // The former queues took options, and wrapped each value with its priority.
    let former = || {
        names_unknown_queue(&code).then_some(())?;
        let wrapper = ["element", "priority"].into_iter().find(|it| only_reads(root, source, it));
        options.captures(&code).and_then(first).or(wrapper.map(|name| format!(".{name}")))
    };
    let found = import.captures(source).and_then(first);
    found.or_else(|| used.find(|name| !is_bound(&code, name))).or_else(former)
}

fn is_bound(code: &str, name: &str) -> bool {
    pattern(&format!(r"(?:class|function|const|let|var)\s[^=;(]*\b{name}\b|\b{name}\s*[,)=]"))
        .is_match(code)
}

/// Whether it reads a property that it gives to no object.
fn only_reads(root: Node<'_>, source: &str, property: &str) -> bool {
    let is_read = |name: Node<'_>| {
        let key = name.parent().filter(|it| it.kind() == "string").unwrap_or(name);
        let Some(whole) = key.parent() else { return false };
        let is_assigned = parent_with(whole, "assignment_expression", "left").is_some();
        name.kind() == "shorthand_property_identifier_pattern"
            || matches!(whole.kind(), "member_expression" | "subscript_expression" | "pair_pattern")
                && !is_assigned
    };
    let is_it = |it: &Node<'_>| it.kind() != "identifier" && &source[it.byte_range()] == property;
    let uses = Vec::from_iter(leaves(root).filter(is_it));
    !uses.is_empty() && uses.into_iter().all(is_read)
}

/// The source with spaces for its comments and for the text of its strings.
fn code(root: Node<'_>, source: &str) -> String {
    let mut code = source.to_owned();
    for prose in leaves(root).filter(|it| matches!(it.kind(), "comment" | "string_fragment")) {
        code.replace_range(prose.byte_range(), &" ".repeat(prose.byte_range().len()));
    }
    code
}

fn leaves(root: Node<'_>) -> impl Iterator<Item = Node<'_>> {
    let mut pending = vec![root];
    let all = std::iter::from_fn(move || {
        let node = pending.pop()?;
        pending.extend(children(node));
        Some(node)
    });
    all.filter(|node| node.named_child_count() == 0)
}
