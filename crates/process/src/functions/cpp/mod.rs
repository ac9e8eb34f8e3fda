//! Functions in C++.

mod arrays;

use std::sync::LazyLock;

use regex::Regex;
use tree_sitter::{Node, Tree};

use super::{Class, Declared, Driver, Listing, Plan, Signature};
use crate::pattern;
use crate::syntax::{children, field, parse};

/// C++23's `[&](this auto&& self`, around the word `this`.
static RECURSIVE: LazyLock<Regex> =
    LazyLock::new(|| pattern(r"(\[[^\[\]]*\]\s*\(\s*)this(\s+(?:const\s+)?auto\b)"));

pub(super) struct Cpp;

impl Driver for Cpp {
    fn parse(&self, source: &str) -> Tree {
        parse(tree_sitter_cpp::LANGUAGE, &RECURSIVE.replace_all(source, "${1}    $2"))
    }

    fn list(&self, root: Node<'_>, source: &str) -> Listing {
        let mut listing = Listing::default();
        let mut pending = children(root);
        pending.reverse();
        while let Some(node) = pending.pop() {
            match node.kind() {
                "function_definition" => listing.functions.extend(function(node, source)),
                "class_specifier" | "struct_specifier" => add_class(&mut listing, node, source),
                // The sites define nothing, so this is for the user's own machine.
                "preproc_ifdef" | "preproc_if" if is_off(&source[node.byte_range()]) => {
                    pending.extend(node.child_by_field_name("alternative"));
                }
                _ => pending.extend(children(node).into_iter().rev()),
            }
        }
        listing.has_start = source.contains("main");
        listing
    }

    fn wrap(&self, source: &str, plan: &Plan<'_>) -> [String; 3] {
        let mut before = String::new();
        if plan.is_for_leetcode {
            before += "#include <bits/stdc++.h>\nusing namespace std;\n";
        }
        before += include_str!("driver.hpp");
        for (class, code) in
            [("ListNode", include_str!("lists.hpp")), ("TreeNode", include_str!("trees.hpp"))]
        {
            before += if plan.lacks(source, class) { code } else { "" };
        }
        if plan.has_n_ary() && !plan.listing.defines("Node") {
            before += include_str!("n_ary.hpp");
        }
        if RECURSIVE.is_match(source) {
            before += include_str!("recursion.hpp");
        }
        let own = arrays::without_captures(plan.tree, source);
        let own = RECURSIVE.replace_all(&own, "SHARKFUZZ_LAMBDA ${1}SHARKFUZZ_THIS$2");
        before += "#define main sharkfuzz_own_main\n";
        // The source may have made a macro of `int`, or of any short name.
        let mut after =
            String::from("#undef main\nsigned main(signed, char **sharkfuzz_words) {\n");
        // A source that was instrumented takes its switches from the command line.
        if source.contains("void sf_start(") {
            after += " sf_start(sharkfuzz_words[1]);\n";
        }
        after += &format!(" sharkfuzz_json sharkfuzz_io;\n{}}}\n", call(plan));
        [before, own.into(), after]
    }
}

/// The statements that read the arguments, call the function and print the answer.
fn call(plan: &Plan<'_>) -> String {
    let Signature { name, receiver, parameters, methods, .. } = plan.signature;
    if let (Some(methods), [parameters @ .., _]) = (methods, &parameters[..]) {
        let (code, names) = read(parameters, |_| None);
        return format!(
            "{code} auto sharkfuzz_instance = new {name}({});\n \
             sharkfuzz_io.sharkfuzz_answer_calls([&](const std::string &sharkfuzz_name) {{\n\
             {} return false;\n }});\n",
            names.join(", "),
            methods.iter().map(call_of_method).collect::<String>()
        );
    }
    let (code, names) = read(parameters, |index| plan.tree_of_node(index));
    let result = format!("{receiver}{name}({})", plan.signature.arguments(&names));
    code + &match plan.changed.and_then(|index| names.get(index)) {
        Some(array) if plan.call.returns_length => {
            format!(" sharkfuzz_io.sharkfuzz_answer_start({array}, {result});\n")
        }
        Some(changed) => format!(" {result};\n sharkfuzz_io.sharkfuzz_answer({changed});\n"),
        None if plan.answers_with_value_of_node() => {
            format!(" sharkfuzz_io.sharkfuzz_answer_value({result});\n")
        }
        None => format!(" sharkfuzz_io.sharkfuzz_answer({result});\n"),
    }
}

fn call_of_method(Signature { name, parameters, result, .. }: &Signature) -> String {
    let (code, names) = read(parameters, |_| None);
    let add = if result.is_some() { "sharkfuzz_io.sharkfuzz_add" } else { "" };
    format!(
        " if (sharkfuzz_name == \"{name}\") {{\n{code} \
         {add}(sharkfuzz_instance->{name}({}));\n return true;\n }}\n",
        names.join(", ")
    )
}

/// The statements that declare and read a variable for each parameter, and the names of those.
fn read(
    parameters: &[Declared],
    tree_of: impl Fn(usize) -> Option<usize>,
) -> (String, Vec<String>) {
    let names: Vec<_> = (0..parameters.len()).map(|index| format!("sharkfuzz_{index}")).collect();
    let statements = |(index, Declared { written, .. }): (usize, &Declared)| {
        let tree = tree_of(index).map_or(String::new(), |tree| format!(", {}", names[tree]));
        let name = &names[index];
        format!(
            " sharkfuzz_owned<{written}> {name};\n sharkfuzz_io.sharkfuzz_read({name}{tree});\n"
        )
    };
    (parameters.iter().enumerate().map(statements).collect(), names)
}

fn is_off(block: &str) -> bool {
    ["#ifdef", "#if defined", "#if 0"].iter().any(|start| block.starts_with(start))
}

fn add_class(listing: &mut Listing, class: Node<'_>, source: &str) {
    let Some(body) = class.child_by_field_name("body") else { return };
    let name = field(class, "name", source);
    let (mut is_public, mut has_methods, mut constructors) =
        (class.kind() != "class_specifier", false, Vec::new());
    for member in children(body) {
        if member.kind() == "access_specifier" {
            is_public = source[member.byte_range()].starts_with("public");
        }
        // It may be only declared here.
        let is_defined = |it: &Signature| {
            member.kind() == "function_definition"
                || member.kind().ends_with("declaration")
                    && !member.kind().starts_with("template")
                    && source.contains(&format!("{name}::{}", it.name))
        };
        match function(member, source).filter(is_defined) {
            Some(constructor) if constructor.name == name => {
                constructors.push(constructor.parameters)
            }
            Some(special)
                if special.name.starts_with('~') || special.name.starts_with("operator") => {}
            Some(method) => {
                has_methods |= is_public;
                // A solution may hold arrays that no stack has room for.
                let (class, receiver) = (Some(name.into()), format!("(new {name}())->"));
                listing.functions.push(Signature { class, receiver, is_public, ..method });
            }
            None => {}
        }
    }
    let parameters = constructors.into_iter().max_by_key(Vec::len).unwrap_or_default();
    listing.classes.push(Class::new(name, parameters, has_methods));
}

fn function(node: Node<'_>, source: &str) -> Option<Signature> {
    let mut declarator = node.child_by_field_name("declarator")?;
    while declarator.kind() != "function_declarator" {
        declarator = *children(declarator).last()?;
    }
    let start = node.child_by_field_name("type").unwrap_or(declarator).start_byte();
    let parameters = children(declarator.child_by_field_name("parameters")?).into_iter();
    let declared = |parameter: Node<'_>| {
        let mut name = parameter.child_by_field_name("declarator");
        while let Some(outer) = name.filter(|it| it.kind() != "identifier") {
            name = children(outer).pop();
        }
        let end = name.map_or(parameter.end_byte(), |name| name.start_byte());
        let name = name.map_or("", |name| &source[name.byte_range()]);
        Declared::new(name, &source[parameter.start_byte()..end])
    };
    let parameters = parameters.filter(|it| it.kind() == "parameter_declaration").map(declared);
    let parameters = parameters.filter(|parameter| parameter.written != "void").collect();
    let (name, body) = (field(declarator, "declarator", source), field(node, "body", source));
    Some(Signature::new(name, parameters, &source[start..declarator.start_byte()], body))
}
