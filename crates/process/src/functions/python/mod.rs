//! Functions in Python.

use std::collections::HashSet;

use sharkfuzz_core::Type;
use sharkfuzz_messages::{Say, say};
use tree_sitter::{Node, Tree};

use super::{
    Class, Declared, Driver, Listing, Plan, Signature, mentions, own_tests, returns_value,
};
use crate::pattern;
use crate::syntax::{children, field, parse};

/// Each line is a module that LeetCode imports, and the names that it takes from there.
const IMPORTS: &str = include_str!("imports.txt");
/// As LeetCode sets it.
const RECURSION_LIMIT: u32 = 550_000;

pub(super) struct Python;

impl Driver for Python {
    fn parse(&self, source: &str) -> Tree {
        parse(tree_sitter_python::LANGUAGE, source)
    }

    fn list(&self, root: Node<'_>, source: &str) -> Listing {
        let mut listing = Listing::default();
        for node in children(root).into_iter().map(undecorated) {
            match node.kind() {
                "function_definition" => listing.functions.push(function(node, source, None)),
                "class_definition" => add_class(&mut listing, node, source),
                "comment" | "import_statement" | "import_from_statement" => {}
                _ => match lambda(node, source) {
                    Some(function) => listing.functions.push(function),
                    None => listing.has_start = true,
                },
            }
        }
        let sign = sign_of_python_2(root, source);
        listing.obstacle = sign.map(|sign| say::FunctionPython2 { sign }.message());
        listing
    }

    fn wrap(&self, source: &str, plan: &Plan<'_>) -> [String; 3] {
        let source =
            &own_tests::without_reading(plan.tree.root_node(), source, &plan.signature.name);
        // These must come first in a file.
        let future = pattern(r"(?m)^from __future__ import [\w, ]+");
        let mut before: String =
            future.find_iter(source).map(|it| format!("{}\n", it.as_str())).collect();
        before += &without_comments(include_str!("driver.py"));
        if plan.is_for_leetcode {
            before += &imports(source);
            before += &format!("sharkfuzz_sys.setrecursionlimit({RECURSION_LIMIT})\n");
        }
        // The source's own classes come later, and so replace ours.
        for (class, code) in
            [("ListNode", include_str!("lists.py")), ("TreeNode", include_str!("trees.py"))]
        {
            if plan.needs(source, class) {
                before += &without_comments(code);
            }
        }
        if plan.has_n_ary() {
            before += &without_comments(include_str!("n_ary.py"));
        }
        let mut after = call(source, plan);
        // A source that is traced reports at the end of its own text, before it has been called.
        if source.contains("def sf_report() ") {
            after = format!("try:\n {}\nfinally:\n sf_report()\n", after.replace('\n', "\n "));
        }
        [before, future.replace_all(source, "").into_owned(), after]
    }
}

/// The statements that make the arguments, call the function and print the answer.
fn call(source: &str, plan: &Plan<'_>) -> String {
    let value = |index| format!("sharkfuzz_arguments[{index}]");
    let values: Vec<_> = (0..plan.parameters.len()).map(value).collect();
    let mut code = String::new();
    for (index, (value, kind)) in values.iter().zip(&plan.parameters).enumerate() {
        let n_ary = plan.is_n_ary(index).then(|| format!("sharkfuzz_n_ary({value})"));
        code.extend(
            n_ary.or_else(|| converted(value, kind)).map(|made| format!("{value} = {made}\n")),
        );
    }
    for (index, node) in values.iter().enumerate() {
        let find = |tree| format!("{node} = sharkfuzz_node({}, {node})\n", value(tree));
        code.extend(plan.tree_of_node(index).map(find));
    }
    let Signature { name, receiver, methods, .. } = plan.signature;
    let text = if let (Some(_), [arguments @ .., calls]) = (methods, &values[..]) {
        let instance = format!("{name}({})", arguments.join(", "));
        let [void, truths] = [None, Some(Type::Truth)].map(|it| plan.methods_that_return(it));
        format!("sharkfuzz_calls({instance}, {calls}, {void:?}, {truths:?})")
    } else {
        code += &format!("sharkfuzz_ = {receiver}{name}({})\n", plan.signature.arguments(&values));
        answer(source, plan, plan.changed.map(value))
    };
    code + &format!("sharkfuzz_write('\\x1e' + {text} + '\\n')\n")
}

/// The code for the JSON of an answer, once `sharkfuzz_` is what the function has returned.
fn answer(source: &str, plan: &Plan<'_>, changed: Option<String>) -> String {
    let absent = if plan.answers_with_nodes || changed.is_some() { "[]" } else { "None" };
    let is_nested = |it: &Type| matches!(it, Type::List(_) | Type::Chain | Type::Tree);
    let answer = match changed {
        Some(array) if plan.call.returns_length => format!("sharkfuzz_start({array}, sharkfuzz_)"),
        Some(changed) => changed,
        None if plan.answers_with_value_of_node() => {
            let other = match plan.strict_result() {
                Some(Type::Tree) => "None if sharkfuzz_ is None else sharkfuzz_refuse(sharkfuzz_)",
                _ => "sharkfuzz_",
            };
            format!("sharkfuzz_.val if sharkfuzz_.__class__ is TreeNode else {other}")
        }
        // An empty one among several lists or trees is `None` too.
        None if plan.answers_with_nodes && plan.call.result.element().is_some_and(is_nested) => {
            "sharkfuzz_ and [[] if it is None else it for it in sharkfuzz_]".into()
        }
        None if plan.answers_with_truth() => "sharkfuzz_bool(sharkfuzz_)".into(),
        None => "sharkfuzz_".into(),
    };
    let refused = refused_types(source, plan);
    let has_nodes = plan.answers_with_nodes || plan.parameters.iter().any(Type::has_nodes);
    let is_json = plan.is_strict && !plan.is_for_leetcode && !has_nodes;
    let is_json = if is_json { "True" } else { "False" };
    format!("sharkfuzz_text({answer}, {absent}, {refused:?}, {is_json})")
}

/// LeetCode's "Python" is Python 2. Most of what is written in its template runs alike in Python 3.
fn sign_of_python_2<'s>(root: Node<'_>, source: &'s str) -> Option<&'s str> {
    (source.contains("class Solution(object)") && source.contains(":rtype:")).then_some(())?;
    let real = pattern(r"float\(|[0-9]\.");
    let mut pending = vec![root];
    while let Some(node) = pending.pop() {
        let text = &source[node.byte_range()];
        let is_sign = match node.kind() {
            "print_statement" => true,
            "identifier" => matches!(text, "xrange" | "maxint" | "iteritems" | "itervalues"),
            "binary_operator" | "augmented_assignment" => {
                matches!(field(node, "operator", source), "/" | "/=")
                    && !real.is_match(text)
                    && !source.contains("import division")
            }
            _ => false,
        };
        if is_sign {
            return text.lines().next();
        }
        pending.extend(children(node));
    }
    None
}

/// LeetCode holds an answer to the function's type. `:rtype:` is for Python 2, whose `/` gives no float.
fn refused_types(source: &str, plan: &Plan<'_>) -> &'static [&'static str] {
    match plan.strict_result().filter(|_| plan.is_for_leetcode) {
        Some(Type::Integer) if !source.contains(":rtype:") => &["float"],
        Some(Type::Chain | Type::Tree) => &["list", "tuple"],
        _ => &[],
    }
}

pub(super) fn needed_package(source: &str) -> Option<&'static str> {
    let is_own = pattern(r"class Sorted(List|Set|Dict)").is_match(source);
    if mentions(source, "sortedcontainers|Sorted(?:List|Set|Dict)") && !is_own {
        return Some("sortedcontainers");
    }
    pattern(r"(?m)^\s*(import|from) numpy").is_match(source).then_some("numpy")
}

/// A server looks for some words in a program's text, and a comment of ours must not mislead it.
fn without_comments(code: &str) -> String {
    code.split_inclusive('\n').filter(|line| !line.trim_start().starts_with('#')).collect()
}

/// Only what the source mentions, since importing all would take longer than most cases.
fn imports(source: &str) -> String {
    let words = pattern(r"\.?[A-Za-z_][A-Za-z0-9_]*");
    let words: HashSet<_> = words.find_iter(source).map(|word| word.as_str()).collect();
    let mut code = String::new();
    for line in IMPORTS.lines().filter(|line| !line.starts_with('#')) {
        let Some((module, names)) = line.split_once(':') else { continue };
        if module == "sortedcontainers" && needed_package(source) != Some(module) {
            continue;
        }
        let names: Vec<_> = names.split_whitespace().filter(|name| words.contains(name)).collect();
        if !names.is_empty() {
            code += &format!("from {module} import {}\n", names.join(", "));
        }
        if words.contains(module) {
            code += &format!("import {module}\n");
        }
    }
    code
}

/// The code that makes an argument of its JSON, unless the two are the same.
fn converted(value: &str, kind: &Type) -> Option<String> {
    match kind {
        Type::Real => Some(format!("{value} * 1.0")),
        Type::Chain => Some(format!("sharkfuzz_list({value})")),
        Type::Tree => Some(format!("sharkfuzz_tree({value})")),
        Type::List(element) => Some(format!("[{} for it in {value}]", converted("it", element)?)),
        _ => None,
    }
}

fn undecorated(node: Node<'_>) -> Node<'_> {
    node.child_by_field_name("definition").unwrap_or(node)
}

fn add_class(listing: &mut Listing, class: Node<'_>, source: &str) {
    let name = field(class, "name", source);
    let members = class.child_by_field_name("body").map(children).unwrap_or_default();
    let methods =
        members.into_iter().map(undecorated).filter(|it| it.kind() == "function_definition");
    let (special, methods): (Vec<_>, Vec<_>) = methods
        .map(|it| function(it, source, Some(name)))
        .partition(|it| it.name.starts_with("__"));
    let constructor = special.into_iter().find(|it| it.name == "__init__");
    let parameters = constructor.map(|it| it.parameters).unwrap_or_default();
    // A class that is defined again is replaced.
    listing.functions.retain(|function| function.class.as_deref() != Some(name));
    listing.classes.push(Class::new(name, parameters, !methods.is_empty()));
    listing.functions.extend(methods);
}

/// `solution = lambda n: n + 1`, or `solution = max`.
fn lambda(statement: Node<'_>, source: &str) -> Option<Signature> {
    let assignment = statement.named_child(0).filter(|it| it.kind() == "assignment")?;
    let (name, value) =
        (field(assignment, "left", source), assignment.child_by_field_name("right")?);
    let mut signature = Signature { name: name.into(), ..function(value, source, None) };
    signature.never_returns = false;
    match value.kind() {
        "lambda" => Some(signature),
        "identifier" | "attribute" if name == "solution" => {
            Some(Signature { arity: 0..=usize::MAX, ..signature })
        }
        _ => None,
    }
}

fn function(node: Node<'_>, source: &str, class: Option<&str>) -> Signature {
    let (name, body) = (field(node, "name", source), field(node, "body", source));
    // LeetCode's templates for Python 2 have the types in a docstring.
    let documented = |key: &str| {
        let rest = body.split_once(key).map_or("", |(_, rest)| rest);
        rest.lines().next().unwrap_or_default()
    };
    let is_static =
        node.parent().is_some_and(|it| source[it.byte_range()].starts_with("@staticmethod"));
    let mut all = node.child_by_field_name("parameters").map(children).unwrap_or_default();
    all.retain(|it| !matches!(it.kind(), "comment" | "positional_separator" | "keyword_separator"));
    let (mut parameters, mut most) = (Vec::new(), 0_usize);
    for parameter in all.into_iter().skip(usize::from(class.is_some() && !is_static)) {
        let text = &source[parameter.byte_range()];
        most = most.saturating_add(if text.starts_with('*') { usize::MAX } else { 1 });
        if !text.starts_with('*') && !parameter.kind().contains("default") {
            let own_name = text.split(':').next().unwrap_or(text).trim();
            let written = match field(parameter, "type", source) {
                "" => documented(&format!(":type {own_name}:")),
                written => written,
            };
            let declared = Declared::new(own_name, written);
            parameters.push(if name == "solution" { declared } else { declared.or_nodes(source) });
        }
    }
    let result = match field(node, "return_type", source) {
        "" => documented(":rtype:"),
        written => written,
    };
    let signature = Signature::new(name, parameters, result, body);
    Signature {
        arity: *signature.arity.start()..=most,
        class: class.map(String::from),
        receiver: class.map(|class| format!("{class}().")).unwrap_or_default(),
        never_returns: !node.child_by_field_name("body").is_some_and(returns_value),
        is_public: !name.starts_with('_'),
        is_bare: class.is_none()
            && signature.parameters.iter().any(|it| it.written.contains("DataFrame")),
        is_documented: !field(node, "return_type", source).is_empty() || body.contains(":rtype:"),
        ..signature
    }
}
