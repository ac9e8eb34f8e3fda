//! How edits are written in Java.

use super::Java;
use crate::edit::Splice;
use crate::edits::weights::library as weight;
use crate::edits::{Finder, Format, Phrases, Widening, splice};
use crate::syntax::{Base, Kind, Node, Type, Variable, Variables};

impl Phrases for Java {
    fn math(&self, _finder: &Finder<'_>, function: &str) -> Option<String> {
        Some(format!("Math.{function}"))
    }

    fn walked_list<'v>(&self, node: Node<'_>, variables: &'v Variables) -> Option<&'v Variable> {
        let appended = node.sides().filter(|_| node.operator() == "+=").map(|(text, _)| text);
        let list = variables.resolve(appended.or(node.receiver())?)?;
        let made = list.value.map_or("", |value| node.at(value).text());
        let is_at_front = node.arguments().first().is_some_and(|it| it.integer() == Some(0));
        let walks = match node.callee().map(Node::text) {
            Some("contains" | "indexOf") => made.contains("List"),
            Some("remove" | "add") => {
                made.contains("ArrayList")
                    && is_at_front
                    && node.arguments().len() == 1 + usize::from(node.calls(&["add"]))
            }
            Some("get") => made.contains("LinkedList") && !is_at_front,
            Some(_) => false,
            None => appended.is_some() && list.kind == Type::written("String"),
        };
        walks.then_some(list)
    }

    fn other_limits(&self, name: &str, is_wide: bool) -> &'static [&'static str] {
        match name {
            "Integer.MAX_VALUE" if is_wide => {
                &["Integer.MIN_VALUE", "Long.MAX_VALUE", "1000000000"]
            }
            "Integer.MIN_VALUE" if is_wide => {
                &["Integer.MAX_VALUE", "Long.MIN_VALUE", "-1000000000"]
            }
            "Integer.MAX_VALUE" => &["Integer.MIN_VALUE", "1000000000"],
            "Integer.MIN_VALUE" => &["Integer.MAX_VALUE", "-1000000000"],
            _ => &[],
        }
    }

    fn alike_functions(&self, _finder: &Finder<'_>) -> &'static [&'static [&'static str]] {
        &[
            &["addFirst", "addLast"],
            &["pollFirst", "pollLast"],
            &["peekFirst", "peekLast"],
            &["poll", "peek"],
            &["print", "println"],
            &["indexOf", "lastIndexOf"],
            &["floorKey", "lowerKey", "ceilingKey", "higherKey"],
        ]
    }

    /// `==` asks whether two objects are the same one, and not whether they are equal.
    fn idioms<'a>(&self, finder: &mut Finder<'a>, node: Node<'a>) {
        let is_object = |side: Node<'a>| {
            let kind = finder.variables.type_of(side);
            side.calls(&["get", "peek", "pop", "poll"])
                || kind.is_some_and(|it| ["String", "Integer"].map(Type::written).contains(&it))
        };
        if let Some((left, right)) = node.sides().filter(|_| matches!(node.operator(), "==" | "!="))
            && is_object(left)
            && (is_object(right) || right.is(Kind::Text))
        {
            let not = if node.operator() == "!=" { "!" } else { "" };
            finder.replace(node, format!("{not}{left}.equals({right})"), weight::EQUAL_CONTENTS);
        }
    }

    fn reading_of_doubles(&self, node: Node<'_>) -> Option<String> {
        let is_in_reader = node.parent().calls(&["nextFloat", "parseFloat"]);
        let is_renamed = is_in_reader && node.is(Kind::Name) && node.text().ends_with("Float");
        is_renamed.then(|| node.text().replace("Float", "Double"))
    }

    fn formatted(&self, _finder: &Finder<'_>, value: Node<'_>, format: Format) -> Option<String> {
        Some(match format {
            Format::Decimals(0) => format!("(long) {}", value.operand("!")),
            _ => format!("String.format(\"{}\", {value})", format.conversion()),
        })
    }

    fn printing(&self, _finder: &Finder<'_>, variable: &Variable) -> Option<String> {
        (variable.kind.depth == 0).then(|| format!("System.out.println({});", variable.name))
    }

    fn emptiness(&self, list: Node<'_>) -> (String, String) {
        (format!("!{list}.isEmpty()"), format!("{list}.isEmpty()"))
    }

    fn order_of_strings(&self, a: &str, b: &str) -> String {
        format!("{a}.compareTo({b})")
    }

    fn clearings(&self, finder: &Finder<'_>, collection: &Variable) -> Vec<String> {
        let can_clear = finder.written_type(collection).contains('<') && collection.kind.depth == 0;
        Vec::from_iter(can_clear.then(|| format!("{}.clear();", collection.name)))
    }

    fn sorting(&self, finder: &Finder<'_>, list: &Variable) -> Option<String> {
        if finder.written_type(list).contains("List<") && finder.mentions(&["util.*"]) {
            return Some(format!("Collections.sort({});", list.name));
        }
        (list.kind.depth == 1 && list.kind.base != Base::Bool)
            .then(|| format!("java.util.Arrays.sort({});", list.name))
    }

    fn wide_integer(&self) -> Option<(&'static str, &'static str)> {
        Some(("long", "(long) "))
    }

    fn follow_widening<'a>(&self, widening: &Widening<'_, 'a>, node: Node<'a>) -> Vec<Splice> {
        let (narrow, wide) = if node.calls(&["nextInt"]) && node.receiver().is_some() {
            ("nextInt", "nextLong")
        } else if node.calls(&["parseInt"]) {
            ("Integer.parseInt", "Long.parseLong")
        } else if node.parser_name() == "array_creation_expression" {
            ("int", "long")
        } else if node.is(Kind::Member) && node.text().starts_with("Integer.M") {
            ("Integer", "Long")
        } else {
            return Vec::new();
        };
        let renamed = || splice(node, node.text().replacen(narrow, wide, 1));
        Vec::from_iter(widening.receives(node).then(renamed))
    }
}
