//! What a program's imports stand for.

use std::path::{Path, PathBuf};

use tree_sitter::Node;

use crate::pattern;
use crate::syntax::{children, field, nodes, parse};

/// For a program in `folder`: each module that it names, as a path without an extension. A name
/// after `from a import` may be a module too.
pub(super) fn modules(source: &str, folder: &Path) -> Vec<PathBuf> {
    let tree = parse(tree_sitter_python::LANGUAGE, source);
    let mut modules = Vec::new();
    for statement in nodes(&tree) {
        if !["import_statement", "import_from_statement"].contains(&statement.kind()) {
            continue;
        }
        let from = field(statement, "module_name", source);
        let name = from.trim_start_matches('.');
        // One dot is the program's own package, and each further one goes up.
        let dots = from.len() - name.len();
        let start = dots.checked_sub(1).and_then(|ups| folder.ancestors().nth(ups));
        let package = start.unwrap_or(Path::new("")).join(name.replace('.', "/"));
        for name in statement.children_by_field_name("name", &mut statement.walk()) {
            let name = name.child_by_field_name("name").unwrap_or(name);
            modules.push(package.join(source[name.byte_range()].replace('.', "/")));
        }
        modules.push(package);
    }
    let with_packages = modules.iter().flat_map(|module| module.ancestors());
    with_packages.filter(|module| module.file_name().is_some()).map(Path::to_owned).collect()
}

/// Whether it always imports a module that only PyPy has.
pub(crate) fn needs_pypy(source: &str) -> bool {
    let only_pypy = pattern(r"\b(pypyjit|__pypy__)\b");
    let is_such_name =
        |it: &Node<'_>| it.kind() != "comment" && only_pypy.is_match(&source[it.byte_range()]);
    let is_such_import =
        |it: &Node<'_>| it.kind().starts_with("import") && children(*it).iter().any(is_such_name);
    only_pypy.is_match(source)
        && children(parse(tree_sitter_python::LANGUAGE, source).root_node())
            .iter()
            .any(is_such_import)
}
