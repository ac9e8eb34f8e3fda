//! How edits are written in JavaScript.

use super::JavaScript;
use crate::edits::weights::library as weight;
use crate::edits::{Finder, Format, Phrases};
use crate::syntax::{Kind, Node, Role, Variable, Variables};

impl Phrases for JavaScript {
    fn math(&self, _finder: &Finder<'_>, function: &str) -> Option<String> {
        Some(format!("Math.{function}"))
    }

    fn walked_list<'v>(&self, node: Node<'_>, variables: &'v Variables) -> Option<&'v Variable> {
        let walks = node.calls(&["shift", "unshift", "splice", "includes", "indexOf"]);
        let list = variables.resolve(node.receiver().filter(|_| walks)?)?;
        let value = node.at(list.value?);
        let is_grown = |&id: &usize| node.at(id).parent().parent().calls(&["push", "unshift"]);
        let is_long = value.is(Kind::List) && list.uses.iter().any(is_grown);
        (is_long || value.calls(&["map", "split", "slice", "fill", "from"])).then_some(list)
    }

    fn other_limits(&self, name: &str, _is_wide: bool) -> &'static [&'static str] {
        match name {
            "Number.MIN_VALUE" => &["-Infinity"],
            "Infinity" => &["0"],
            _ => &[],
        }
    }

    fn alike_functions(&self, _finder: &Finder<'_>) -> &'static [&'static [&'static str]] {
        &[&["pop", "shift"], &["push", "unshift"], &["some", "every"], &["indexOf", "lastIndexOf"]]
    }

    fn idioms<'a>(&self, finder: &mut Finder<'a>, node: Node<'a>) {
        treat_as_numbers(finder, node);
        separate_key(finder, node);
        if finder.is_printed_list(node) {
            for glue in ["", " ", "\\n"] {
                finder.replace(node, format!("{node}.join(\"{glue}\")"), weight::PRINT_ITEMS);
            }
        }
        if node.is(Kind::Binary) && node.operator() == "/" {
            finder.replace(node, format!("Math.floor({node})"), weight::ROUND_DOWN);
        }
    }

    fn formatted(&self, _finder: &Finder<'_>, value: Node<'_>, format: Format) -> Option<String> {
        Some(match format {
            Format::Decimals(digits) => format!("{}.toFixed({digits})", value.operand("!")),
            Format::Padded(width) => format!("String({value}).padStart({width}, \"0\")"),
        })
    }

    fn printing(&self, _finder: &Finder<'_>, variable: &Variable) -> Option<String> {
        Some(format!("console.log({});", variable.name))
    }

    fn emptiness(&self, list: Node<'_>) -> (String, String) {
        (format!("{list}.length"), format!("!{list}.length"))
    }

    fn order_of_strings(&self, a: &str, b: &str) -> String {
        format!("({a} < {b} ? -1 : 1)")
    }

    /// Any other collection can be given its first value again.
    fn clearings(&self, _finder: &Finder<'_>, collection: &Variable) -> Vec<String> {
        let ways = ["length = 0", "fill(0)", "clear()", "forEach((row) => row.fill(0))"];
        let ways = ways.iter().filter(|_| collection.is_constant);
        ways.map(|way| format!("{}.{way};", collection.name)).collect()
    }

    fn sorting(&self, _finder: &Finder<'_>, list: &Variable) -> Option<String> {
        Some(format!("{}.sort((a, b) => a - b);", list.name))
    }
}

/// What is read is strings, and `sort` compares even numbers as strings.
fn treat_as_numbers<'a>(finder: &mut Finder<'a>, node: Node<'a>) {
    if let Some(list) = node.field(Role::Arguments)
        && node.calls(&["sort"])
        && node.arguments().is_empty()
    {
        finder.replace(list, "((a, b) => a - b)", weight::SORT_AS_NUMBERS);
        finder.replace(list, "((a, b) => b - a)", weight::SORT_AS_NUMBERS);
    }
    if let Some(text) = node.receiver().filter(|_| node.calls(&["split"])) {
        finder.replace(text, format!("{text}.trim()"), weight::CLEAN_WORDS);
        finder.replace(node, format!("{node}.map(Number)"), weight::CLEAN_WORDS);
    }
    if node.is(Kind::Index) && node.assigned_to().is_some() {
        finder.replace(node, format!("Number({node})"), weight::TO_NUMBER);
    }
}

/// As a key, 1 and 11 glued together are 11 and 1.
fn separate_key<'a>(finder: &mut Finder<'a>, node: Node<'a>) {
    if node.parser_name() == "template_string" && node.text().contains("}${") {
        finder.replace(node, node.text().replace("}${", "},${"), weight::COMMA_IN_TEMPLATE);
    }
    if let Some((left, right)) = node.sides().filter(|_| node.operator() == "+")
        && left.walk().any(|part| part.is(Kind::Text) || part.calls(&["String", "toString"]))
    {
        finder.replace(node, format!("{left} + ',' + {right}"), weight::COMMA_IN_SUM);
    }
}
