//! A script's own tests may read standard input, where the driver has the arguments.

use tree_sitter::Node;

use super::listing::reads_input;
use crate::syntax::children;

/// The source without the statements that follow the function `name`, from the first one that reads.
/// Definitions stay, and so do the numbers of the lines.
pub(super) fn without_reading(root: Node<'_>, source: &str, name: &str) -> String {
    let is_definition = |node: &Node<'_>| {
        matches!(node.kind(), "function_declaration" | "class_declaration")
            || node.kind().ends_with("_definition")
            || node.kind().starts_with("import")
            || source[node.byte_range()].starts_with(&format!("{name}.prototype."))
    };
    let text = |node: &Node<'_>| &source[node.byte_range()];
    let mut statements = children(root);
    statements.retain(|node| node.kind() != "comment");
    let head = crate::pattern(&format!(
        r"(?:def|class|function|const|let|var)\s+{}\b",
        regex::escape(name)
    ));
    let start = statements.iter().rposition(|node| head.is_match(text(node)));
    let later = statements.iter().skip(start.map_or(usize::MAX, |at| at + 1));
    let mut kept = source.as_bytes().to_vec();
    for test in later.filter(|it| !is_definition(it)).skip_while(|it| !reads_input(text(it))) {
        kept[test.byte_range()].iter_mut().filter(|it| **it != b'\n').for_each(|it| *it = b' ');
    }
    String::from_utf8_lossy(&kept).into_owned()
}
