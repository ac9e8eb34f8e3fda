//! Clang, which LeetCode has, lets a lambda use `int memo[n][m]` by reference. GCC does not.
//!
//! So the array's address and sizes are kept beside it, and each lambda declares a reference of the
//! same name and type from those.

use tree_sitter::{Node, Tree};

use crate::functions::frame::inserted;
use crate::functions::mentions;
use crate::pattern;
use crate::syntax::{field, nodes};

/// An array of several dimensions, in a block.
struct Array<'a> {
    declaration: Node<'a>,
    name: &'a str,
    /// From the outside in.
    sizes: Vec<&'a str>,
}

/// The source with its lines kept.
pub(super) fn without_captures(tree: &Tree, source: &str) -> String {
    let all = nodes(tree);
    let mut insertions = Vec::new();
    for array in all.iter().filter_map(|node| Array::of(*node, source)) {
        let users: Vec<_> =
            all.iter().filter_map(|node| array.body_of_user(*node, &all, source)).collect();
        if users.is_empty() || !array.sizes[1..].iter().any(|size| varies(size, source)) {
            continue;
        }
        let Array { declaration, name, sizes } = array;
        let (kind, stem) = (field(declaration, "type", source), format!("sharkfuzz_{name}"));
        let (mut kept, mut shape) = (format!("void *{stem} = {name};"), String::new());
        for (at, size) in sizes.iter().enumerate() {
            kept += &format!(" auto {stem}_{at} = {};", size.replace('\n', " "));
            shape += &format!("[{stem}_{at}]");
        }
        insertions.push((declaration.end_byte(), kept));
        let reference = format!("{kind} (&{name}){shape} = *({kind} (*){shape}){stem};");
        insertions.extend(users.iter().map(|body| (body.start_byte() + 1, reference.clone())));
    }
    insertions.sort();
    let mut source = source.to_owned();
    insertions.iter().rev().for_each(|(at, code)| source.insert_str(*at, &inserted(code)));
    source
}

impl<'a> Array<'a> {
    fn of(mut node: Node<'a>, source: &'a str) -> Option<Self> {
        (node.kind() == "array_declarator").then_some(())?;
        let declaration = node.parent().filter(|it| it.kind() == "declaration")?;
        (declaration.parent()?.kind() == "compound_statement").then_some(())?;
        let mut sizes = Vec::new();
        while node.kind() == "array_declarator" {
            sizes.insert(0, field(node, "size", source));
            node = node.child_by_field_name("declarator")?;
        }
        let name = &source[node.byte_range()];
        (node.kind() == "identifier").then_some(Self { declaration, name, sizes })
    }

    /// If the node is a lambda that has the array by reference, and nothing else of its name.
    fn body_of_user(&self, node: Node<'a>, all: &[Node<'a>], source: &str) -> Option<Node<'a>> {
        let scope = self.declaration.end_byte()..self.declaration.parent()?.end_byte();
        (node.kind() == "lambda_expression" && scope.contains(&node.start_byte())).then_some(())?;
        let declares = |it: &Node<'_>| {
            let is_plain = it.kind() == "identifier" && source[it.byte_range()] == *self.name;
            let parent = it.parent().map_or("", |parent| parent.kind());
            is_plain && (parent.contains("declarat") || parent == "for_range_loop")
        };
        let is_user = field(node, "captures", source) == "[&]"
            && mentions(field(node, "body", source), &regex::escape(self.name))
            && !all.iter().filter(|it| node.byte_range().contains(&it.start_byte())).any(declares);
        node.child_by_field_name("body").filter(|_| is_user)
    }
}

/// Whether a size has a name that the source does not define as a number.
fn varies(size: &str, source: &str) -> bool {
    let is_constant = |name: &str| {
        pattern(&format!(r"const\w*\b[^;(]*\b{name}\s*=\s*[0-9]|#define\s+{name}\b"))
            .is_match(source)
    };
    pattern(r"\b[A-Za-z_]\w*").find_iter(size).any(|name| !is_constant(name.as_str()))
}
