//! Functions in JavaScript.

mod libraries;

use sharkfuzz_core::Type;
use sharkfuzz_messages::{Say, say};
use tree_sitter::{Node, Tree};

use self::libraries::{foreign_library, lacks_queue};
use super::{
    Class, Declared, Driver, Listing, Plan, Signature, mentions, own_tests, returns_value,
};
use crate::pattern;
use crate::syntax::{children, field, parse};

pub(super) struct JavaScript;

impl Driver for JavaScript {
    fn parse(&self, source: &str) -> Tree {
        parse(tree_sitter_javascript::LANGUAGE, source)
    }

    fn list(&self, root: Node<'_>, source: &str) -> Listing {
        let (mut listing, mut comment) = (Listing::default(), "");
        for node in children(root) {
            let node = node.child_by_field_name("declaration").unwrap_or(node);
            let text = &source[node.byte_range()];
            match node.kind() {
                "comment" if text.contains("@param") || text.contains("@return") => comment = text,
                "comment" | "empty_statement" | "export_statement" => {}
                "class_declaration" => listing.classes.push(class(node, source)),
                _ => {
                    let functions = definitions(node, source);
                    let is_test =
                        ["console.log", "module.exports"].iter().any(|it| text.starts_with(it))
                            || node.kind().ends_with("declaration");
                    listing.has_start |=
                        functions.is_empty() && !is_test && !text.contains(".prototype.");
                    let comment = std::mem::take(&mut comment);
                    let signature = |(name, value)| function(name, value, comment, source);
                    listing.functions.extend(functions.into_iter().map(signature));
                }
            }
        }
        for function in &mut listing.functions {
            if matches!(&*function.name, "ListNode" | "TreeNode") {
                function.is_bare = false;
            } else if source.contains(&format!("{}.prototype.", function.name)) {
                function.is_bare = false;
                listing.classes.push(Class::new(&function.name, function.parameters.clone(), true));
            }
        }
        let library =
            foreign_library(root, source).map(|name| say::FunctionLibrary { name }.message());
        let built_in = pattern(r"(?m)^(Array|String|Function|Date|Object)\.prototype\.\w+ *=");
        let extended = built_in.captures(source).filter(|_| listing.functions.is_empty());
        let extended = extended.map(|it| say::FunctionPrototype { name: &it[1] }.message());
        let all = children(root).into_iter().flat_map(|it| definitions(it, source));
        let is_alone = listing.classes.is_empty() && !listing.has_start;
        let is_exercise = matches!(Vec::from_iter(all)[..], [(name, only)]
            if is_alone && name != "solution" && returns_function(only));
        let exercise = is_exercise.then(|| say::FunctionObjects.message());
        listing.obstacle = library.or(extended).or(exercise);
        listing
    }

    fn wrap(&self, source: &str, plan: &Plan<'_>) -> [String; 3] {
        let mut after = String::from(";\n");
        for (class, code) in
            [("ListNode", include_str!("lists.js")), ("TreeNode", include_str!("trees.js"))]
        {
            after += if plan.lacks(source, class) { code } else { "" };
        }
        // Lodash's name is also used as a value that does not matter, as in `fill(_)`.
        if plan.is_for_leetcode && mentions(source, "_") {
            after += "globalThis._ ??= {};\n";
        }
        after += include_str!("driver.js");
        after += &call(plan);
        let own = own_tests::without_reading(plan.tree.root_node(), source, &plan.signature.name);
        // An `export` for a test runner would make a module of the script, and of the driver.
        let own = pattern(r"(?m)^export +(?:default +)?").replace_all(&own, "");
        let own = pattern(r"require\.main *===? *module\b").replace_all(&own, "false");
        let has_queues = plan.is_for_leetcode && lacks_queue(plan.tree.root_node(), source);
        [if has_queues { include_str!("queues.js") } else { "" }.into(), own.into(), after]
    }
}

fn returns_function(function: Node<'_>) -> bool {
    let Some(body) = function.child_by_field_name("body") else { return false };
    let returns = children(body).into_iter().filter(|it| it.kind() == "return_statement");
    let mut values = returns.flat_map(children).chain([body]);
    values.any(|it| matches!(it.kind(), "arrow_function" | "function_expression"))
}

fn call(plan: &Plan<'_>) -> String {
    let Signature { name, methods, .. } = plan.signature;
    let (places, number) =
        (0..plan.parameters.len(), |it: Option<_>| it.map_or(-1, |it| it as i64));
    let values: Vec<_> = places.clone().map(|index| format!("sharkfuzz_values[{index}]")).collect();
    let kind = |index: usize| match plan.is_n_ary(index) {
        true => "Node".into(),
        false => plan.parameters[index].to_string(),
    };
    let (solution, of_design) = if methods.is_some() {
        let [void, truths] = [None, Some(Type::Truth)].map(|it| plan.methods_that_return(it));
        (name.clone(), format!("methods: {{ void: {void:?}, truths: {truths:?} }}"))
    } else {
        let arguments = plan.signature.arguments(&values);
        let truth = if plan.answers_with_truth() { "!!" } else { "" };
        (format!("(...sharkfuzz_values) => {truth}{name}({arguments})"), String::new())
    };
    format!(
        "sharkfuzzCall({solution}, {{ kinds: {:?}, trees: {:?}, changed: {}, returnsLength: {}, \
         hasNodes: {}, isNode: {}, isInteger: {}, isValue: {}, {of_design} }});\n",
        Vec::from_iter(places.clone().map(kind)),
        Vec::from_iter(places.map(|index| number(plan.tree_of_node(index)))),
        number(plan.changed),
        plan.call.returns_length,
        plan.answers_with_nodes || plan.changed.is_some(),
        matches!(plan.strict_result(), Some(Type::Chain | Type::Tree)),
        plan.is_for_leetcode && plan.call.result == Type::Integer,
        plan.answers_with_value_of_node(),
    )
}

fn class(node: Node<'_>, source: &str) -> Class {
    let members = node.child_by_field_name("body").map(children).unwrap_or_default();
    let constructor = members.iter().find(|it| field(**it, "name", source) == "constructor");
    let parameters = constructor.map(|it| function("", *it, "", source).parameters);
    Class::new(field(node, "name", source), parameters.unwrap_or_default(), members.len() > 1)
}

/// The names and the nodes of the functions that a statement defines.
fn definitions<'a>(statement: Node<'a>, source: &'a str) -> Vec<(&'a str, Node<'a>)> {
    if statement.kind() == "function_declaration" {
        return vec![(field(statement, "name", source), statement)];
    }
    let definition = |part: Node<'a>| {
        let name = part.child_by_field_name("name").or(part.child_by_field_name("left"))?;
        let value = part.child_by_field_name("value").or(part.child_by_field_name("right"))?;
        let is_function = matches!(value.kind(), "arrow_function" | "function_expression");
        let text = &source[name.byte_range()];
        let is_alias =
            text == "solution" && matches!(value.kind(), "identifier" | "member_expression");
        (name.kind() == "identifier" && (is_function || is_alias)).then_some((text, value))
    };
    children(statement).into_iter().filter_map(definition).collect()
}

fn function(name: &str, node: Node<'_>, comment: &str, source: &str) -> Signature {
    let tags = pattern(r"@(param|returns?)\s*\{([^}]*)\}[ \t]*(\w*)");
    let tags: Vec<_> = tags.captures_iter(comment).map(|tag| tag.extract::<3>().1).collect();
    let listed = node.child_by_field_name("parameters").map(children);
    let all = listed.unwrap_or_else(|| Vec::from_iter(node.child_by_field_name("parameter")));
    let is_plain =
        |it: &&Node<'_>| !matches!(it.kind(), "comment" | "rest_pattern" | "assignment_pattern");
    let declared = |(index, parameter): (usize, &Node<'_>)| {
        let own_name = &source[parameter.byte_range()];
        let mut described = tags.iter().filter(|[tag, ..]| *tag == "param");
        let tag = described.clone().find(|[.., it]| *it == own_name).or(described.nth(index));
        let declared = Declared::new(own_name, tag.map_or("", |[_, written, _]| written));
        if name == "solution" { declared } else { declared.or_nodes(source) }
    };
    let parameters = all.iter().filter(is_plain).enumerate().map(declared).collect();
    let body = field(node, "body", source);
    let never_returns =
        body.starts_with('{') && !node.child_by_field_name("body").is_some_and(returns_value);
    let result =
        tags.iter().find(|[tag, ..]| *tag != "param").map_or("", |[_, written, _]| written);
    // A `number` may be an integer or a real.
    let signature = Signature::new(name, parameters, &result.replace("number", "any"), body);
    // Any function may be given more arguments than it names, but a site's own names them all.
    let most = if name == "solution" || all.iter().any(|it| !is_plain(&it)) {
        usize::MAX
    } else {
        all.len()
    };
    let least = if name == "solution" { 0 } else { *signature.arity.start() };
    Signature {
        arity: least..=most,
        is_bare: true,
        is_documented: !tags.is_empty(),
        never_returns,
        ..signature
    }
}
