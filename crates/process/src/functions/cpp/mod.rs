//! Functions in C++.

use tree_sitter::{Node, Tree};

use super::{Declared, Driver, Listing, Plan, Signature};
use crate::pattern;
use crate::syntax::{children, field, parse};

pub(super) struct Cpp;

impl Driver for Cpp {
    fn parse(&self, source: &str) -> Tree {
        parse(tree_sitter_cpp::LANGUAGE, source)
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
        let recursive = pattern(r"(\[[^\[\]]*\]\s*\(\s*)this(\s+(?:const\s+)?auto\b)");
        if recursive.is_match(source) {
            before += include_str!("recursion.hpp");
        }
        let own = recursive.replace_all(source, "SHARKFUZZ_LAMBDA ${1}SHARKFUZZ_THIS$2");
        before += "#define main sharkfuzz_own_main\n";
        // The source may have made a macro of `int`, or of any short name.
        let mut after =
            String::from("#undef main\nsigned main(signed, char **sharkfuzz_words) {\n");
        // A source that was instrumented takes its switches from the command line.
        if source.contains("void sf_start(") {
            after += " sf_start(sharkfuzz_words[1]);\n";
        }
        after += " sharkfuzz_json sharkfuzz_io;\n";
        let Signature { name, receiver, parameters, .. } = plan.signature;
        let names: Vec<_> =
            (0..parameters.len()).map(|index| format!("sharkfuzz_{index}")).collect();
        for (name, Declared { written, .. }) in names.iter().zip(parameters) {
            after += &format!(
                " sharkfuzz_owned<{written}> {name};\n sharkfuzz_io.sharkfuzz_read({name});\n"
            );
        }
        let mut answer = format!("{receiver}{name}({})", plan.signature.arguments(&names));
        if let Some(changed) = plan.changed.and_then(|index| names.get(index)) {
            after += &format!(" {answer};\n");
            answer.clone_from(changed);
        }
        after += &format!(" sharkfuzz_io.sharkfuzz_answer({answer});\n}}\n");
        [before, own.into(), after]
    }
}

fn is_off(block: &str) -> bool {
    ["#ifdef", "#if defined", "#if 0"].iter().any(|start| block.starts_with(start))
}

fn add_class(listing: &mut Listing, class: Node<'_>, source: &str) {
    let Some(body) = class.child_by_field_name("body") else { return };
    let name = field(class, "name", source);
    let (mut is_public, mut has_methods, mut needs_arguments) =
        (class.kind() != "class_specifier", false, false);
    for member in children(body) {
        if member.kind() == "access_specifier" {
            is_public = source[member.byte_range()].starts_with("public");
        }
        match function(member, source).filter(|_| member.kind() == "function_definition") {
            Some(constructor) if constructor.name == name => {
                needs_arguments |= !constructor.parameters.is_empty();
            }
            Some(method) => {
                has_methods |= is_public;
                // A solution may hold arrays that no stack has room for.
                let (class, receiver) = (Some(name.into()), format!("(new {name}())->"));
                listing.functions.push(Signature { class, receiver, is_public, ..method });
            }
            None => {}
        }
    }
    listing.classes.push((name.into(), has_methods && (needs_arguments || name != "Solution")));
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
