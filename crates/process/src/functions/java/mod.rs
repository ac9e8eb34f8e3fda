//! Functions in Java.

use regex::Captures;
use sharkfuzz_core::Type;
use tree_sitter::{Node, Tree};

use super::types::split_generic;
use super::{Class, Declared, Driver, Listing, Plan, Signature, mentions};
use crate::families::JAVA_STARTER;
use crate::pattern;
use crate::syntax::{children, field, parse};

/// The packages of `java` that LeetCode imports.
const PACKAGES: &str =
    "io math util util.concurrent util.concurrent.atomic util.function util.regex util.stream";

pub(super) struct Java;

impl Driver for Java {
    fn parse(&self, source: &str) -> Tree {
        parse(tree_sitter_java::LANGUAGE, source)
    }

    fn list(&self, root: Node<'_>, source: &str) -> Listing {
        let mut listing = Listing::default();
        add_classes(&mut listing, root, None, source);
        listing.has_start = mentions(source, "main|Main");
        listing
    }

    fn wrap(&self, source: &str, plan: &Plan<'_>) -> [String; 3] {
        let import = |package| format!("import java.{package}.*;\n");
        let before = PACKAGES.split(' ').filter(|_| plan.is_for_leetcode).map(import).collect();
        // The driver must be in the same package, and LeetCode's `Pair` is no part of a JDK.
        let unwanted =
            pattern(r"(?m)^[ \t]*(?:package\s+[^;\n]+|import\s+javafx\.util\.(?:Pair|\*));");
        let mut own = unwanted.replace_all(source, "").into_owned();
        let mut after = String::from(include_str!("SharkfuzzJson.java"));
        let Signature { parameters, result, methods, .. } = plan.signature;
        let of_methods = || methods.iter().flatten().filter_map(|it| it.result.as_ref());
        let declared = || parameters.iter().chain(result).chain(of_methods());
        let uses = |nodes: Type| declared().any(|it| *it.kind.innermost() == nodes);
        let mut writers = String::new();
        for (nodes, helper, code) in [
            (Type::Chain, "SharkfuzzLists", include_str!("SharkfuzzLists.java")),
            (Type::Tree, "SharkfuzzTrees", include_str!("SharkfuzzTrees.java")),
        ] {
            if uses(nodes.clone()) {
                after += code;
                writers += &format!(
                    "  if (value == null || value instanceof {nodes}) {helper}.write(this, ({nodes}) value); else\n"
                );
            }
        }
        if plan.has_n_ary() {
            after += include_str!("SharkfuzzNodes.java");
            after += if plan.listing.defines("Node") { "" } else { include_str!("Node.java") };
        }
        let gives_nodes = plan.answers_with_nodes || of_methods().any(|it| it.kind.has_nodes());
        if !gives_nodes && plan.changed.is_none() {
            writers.clear();
        }
        after += &format!(
            "final class {JAVA_STARTER} extends SharkfuzzJson {{\n \
             void write(java.lang.Object value) {{\n{writers}  super.write(value);\n }}\n \
             public static void main(java.lang.String[] words) throws java.lang.Throwable {{\n{} }}\n}}\n",
            main_body(source, plan)
        );
        for (class, code) in [
            ("ListNode", include_str!("ListNode.java")),
            ("TreeNode", include_str!("TreeNode.java")),
            ("Pair", include_str!("Pair.java")),
        ] {
            let is_it = |name: &&String| name.ends_with(&format!(".{class}"));
            let is_passed = mentions(&after, class) && !plan.listing.defines(class);
            match plan.listing.nested.iter().find(is_it).filter(|_| is_passed) {
                // The driver makes the source's own nodes, for which it has no outer instance.
                Some(name) => {
                    let head = format!(r"(?:(?:public|private|static) )*class {class}\b");
                    own = pattern(&head).replace(&own, format!("static class {class}")).into();
                    let word = pattern(&format!(r"([^.\w]){class}\b"));
                    after = word
                        .replace_all(&after, |it: &Captures| format!("{}{name}", &it[1]))
                        .into();
                }
                None if plan.lacks(source, class) => after += code,
                None => {}
            }
        }
        [before, own, after]
    }
}

fn main_body(source: &str, plan: &Plan<'_>) -> String {
    // A source that was instrumented takes its switches from the command line.
    let mut code = String::from(if source.contains("final class Sf {") {
        "  Sf.start(words[0]);\n"
    } else {
        ""
    });
    code += &format!("  SharkfuzzJson json = new {JAVA_STARTER}();\n  json.load();\n");
    code += &call(plan);
    // One that is traced reports when `main` ends.
    if source.contains("final class SfTracing {") {
        return format!("  try {{\n{code}  }} finally {{ SfTracing.report(); }}\n");
    }
    code
}

/// The statements that read the arguments, call the function and print the answer.
fn call(plan: &Plan<'_>) -> String {
    let Signature { name, receiver, parameters, methods, .. } = plan.signature;
    if let (Some(methods), [parameters @ .., _]) = (methods, &parameters[..]) {
        let (code, names) = read_all("a", parameters, |_| None);
        return format!(
            "{code}  {name} instance = new {name}({});\n  json.out.append(\"[null,\");\n  \
             for (json.open(); json.hasMore(); json.hasMore()) {{\n  \
             json.open();\n  java.lang.String name = json.text();\n{}  \
             throw new java.lang.NoSuchMethodException(name);\n  }}\n  json.close();\n  json.finish();\n",
            names.join(", "),
            methods.iter().map(call_of_method).collect::<String>()
        );
    }
    let (code, names) = read_all("a", parameters, |index| plan.tree_of_node(index));
    let result = format!("{receiver}{name}({})", plan.signature.arguments(&names));
    code + &match plan.changed.and_then(|index| names.get(index)) {
        Some(array) if plan.call.returns_length => {
            format!("  json.answerStart({array}, {result});\n")
        }
        Some(changed) => format!("  {result};\n  json.answer({changed});\n"),
        None if plan.answers_with_value_of_node() => {
            format!("  TreeNode node = {result};\n  json.answer(node == null ? null : node.val);\n")
        }
        None => format!("  json.answer({result});\n"),
    }
}

fn call_of_method(Signature { name, parameters, result, .. }: &Signature) -> String {
    let (code, names) = read_all("b", parameters, |_| None);
    let call = format!("instance.{name}({})", names.join(", "));
    let call = match result {
        Some(_) => format!("json.add({call});"),
        None => format!("{call}; json.out.append(\"null,\");"),
    };
    format!("  if (name.equals(\"{name}\")) {{\n{code}  {call}\n  }} else\n")
}

/// The statements that declare and read a variable for each parameter, and the names of those.
fn read_all(
    stem: &str,
    parameters: &[Declared],
    tree_of: impl Fn(usize) -> Option<usize>,
) -> (String, Vec<String>) {
    let names: Vec<_> = (0..parameters.len()).map(|index| format!("{stem}{index}")).collect();
    let statements = |(index, name): (usize, &String)| match tree_of(index) {
        Some(tree) => {
            format!(
                "  TreeNode {name} = SharkfuzzTrees.find({stem}{tree}, (int) json.whole(32));\n"
            )
        }
        None => format!("  {}\n", read(name, &parameters[index].written)),
    };
    (names.iter().enumerate().map(statements).collect(), names)
}

/// The statements that declare a variable of this type, and read the next value into it.
fn read(name: &str, written: &str) -> String {
    let (index, element) = (format!("{name}i"), format!("{name}e"));
    if let Some(inner) = written.strip_suffix("[]") {
        let base = inner.split(['<', '[']).next().unwrap_or(inner);
        let rest = &inner[inner.trim_end_matches(['[', ']']).len()..];
        return format!(
            "{written} {name} = new {base}[json.count()]{rest}; \
             for (int {index} = 0; json.hasMore(); {index}++) {{ {} {name}[{index}] = {element}; }}",
            read(&element, inner)
        );
    }
    if let Some((outer, inner)) = split_generic(written) {
        let class = if outer.ends_with("LinkedList") { "LinkedList" } else { "ArrayList" };
        return format!(
            "{written} {name} = new java.util.{class}<>(); json.open(); \
             while (json.hasMore()) {{ {} {name}.add({element}); }}",
            read(&element, inner)
        );
    }
    let value = match written.trim_start_matches("java.lang.") {
        "int" | "Integer" => "(int) json.whole(32)",
        "long" | "Long" => "json.whole(64)",
        "short" | "Short" => "(short) json.whole(16)",
        "byte" | "Byte" => "(byte) json.whole(8)",
        "double" | "Double" => "json.real()",
        "float" | "Float" => "(float) json.real()",
        "boolean" | "Boolean" => "json.truth()",
        "char" | "Character" => "json.text().charAt(0)",
        "ListNode" => "SharkfuzzLists.read(json)",
        "TreeNode" => "SharkfuzzTrees.read(json)",
        "Node" => "SharkfuzzNodes.read(json)",
        _ => "json.text()",
    };
    format!("{written} {name} = {value};")
}

/// A class by its whole name, and the code that makes an instance and calls on it.
struct Outer {
    name: String,
    receiver: String,
}

fn add_classes(listing: &mut Listing, parent: Node<'_>, outer: Option<&Outer>, source: &str) {
    for class in children(parent) {
        if class.is_error() {
            add_classes(listing, class, outer, source);
        }
        let Some(body) =
            class.child_by_field_name("body").filter(|_| class.kind().ends_with("_declaration"))
        else {
            continue;
        };
        if matches!(class.kind(), "method_declaration" | "constructor_declaration") {
            continue;
        }
        let name = field(class, "name", source);
        let whole_name = outer.map_or(name.into(), |outer| format!("{}.{name}", outer.name));
        let receiver = match outer.filter(|_| !has_modifier(class, "static", source)) {
            Some(outer) => format!("{}new {name}().", outer.receiver),
            None => format!("new {whole_name}()."),
        };
        let (mut has_methods, mut constructors) = (false, Vec::new());
        for member in children(body) {
            match member.kind() {
                "method_declaration" => {
                    let (class, receiver) = (Some(name.into()), receiver.clone());
                    let method = Signature { class, receiver, ..method(member, source) };
                    has_methods |= method.is_public;
                    listing.functions.push(method);
                }
                "constructor_declaration" => constructors.push(method(member, source).parameters),
                _ => {}
            }
        }
        let parameters = constructors.into_iter().min_by_key(Vec::len).unwrap_or_default();
        // A class within another hides ours only there.
        match outer {
            None => listing.classes.push(Class::new(name, parameters, has_methods)),
            Some(_) => listing.nested.push(whole_name.clone()),
        }
        add_classes(listing, body, Some(&Outer { name: whole_name, receiver }), source);
    }
}

fn method(node: Node<'_>, source: &str) -> Signature {
    let tidy = |written: String| written.split_whitespace().collect::<String>();
    let declared = |parameter: Node<'_>| {
        let [kind, dimensions] = ["type", "dimensions"].map(|it| field(parameter, it, source));
        Declared::new(field(parameter, "name", source), &tidy(format!("{kind}{dimensions}")))
    };
    let parameters = node.child_by_field_name("parameters").map(children).unwrap_or_default();
    let parameters = parameters.into_iter().filter(|it| it.kind() == "formal_parameter");
    let [name, result, body] = ["name", "type", "body"].map(|it| field(node, it, source));
    Signature {
        is_public: has_modifier(node, "public", source),
        is_in_reach: !has_modifier(node, "private", source),
        ..Signature::new(name, parameters.map(declared).collect(), result, body)
    }
}

fn has_modifier(node: Node<'_>, word: &str, source: &str) -> bool {
    let modifiers = children(node).into_iter().find(|it| it.kind() == "modifiers");
    modifiers.is_some_and(|it| source[it.byte_range()].contains(word))
}
