//! Another function of the library, or a call that a language's habits ask for.

use super::Finder;
use crate::Language;
use crate::kind::Kind;
use crate::site::Form;
use crate::tree::Node;
use crate::types::Type;

pub(super) fn find(finder: &mut Finder<'_>) {
    for node in finder.each(finder.root.walk()) {
        if let Some(callee) = node.callee() {
            // Only a deque has two ends to push and pop at.
            let is_one_ended = finder.language == Language::Cpp
                && callee.text().starts_with('p')
                && !finder.tree.text.contains("deque<");
            for other in
                others(finder.language, callee.text()).into_iter().filter(|_| !is_one_ended)
            {
                finder.replace(callee, other, 0.5);
            }
            if node.calls(&["min", "max", "abs"]) {
                node.arguments()
                    .into_iter()
                    .for_each(|kept| finder.replace(node, kept.operand("!"), 0.1));
            }
        }
        match finder.language {
            Language::C => {}
            Language::Cpp => cpp(finder, node),
            Language::Java => java(finder, node),
            Language::JavaScript => javascript(finder, node),
            Language::Python => python(finder, node),
        }
    }
}

fn others(language: Language, name: &str) -> Vec<&'static str> {
    const ANYWHERE: &[&[&str]] = &[&["min", "max"], &["floor", "ceil", "round"]];
    let own: &[&[&str]] = match language {
        Language::C => &[],
        Language::Cpp => &[
            &["lower_bound", "upper_bound"],
            &["min_element", "max_element"],
            &["front", "back"],
            &["push_back", "push_front"],
            &["pop_back", "pop_front"],
            &["sort", "stable_sort"],
        ],
        Language::Java => &[
            &["addFirst", "addLast"],
            &["pollFirst", "pollLast"],
            &["peekFirst", "peekLast"],
            &["poll", "peek"],
            &["indexOf", "lastIndexOf"],
            &["floorKey", "lowerKey", "ceilingKey", "higherKey"],
        ],
        Language::JavaScript => &[
            &["pop", "shift"],
            &["push", "unshift"],
            &["some", "every"],
            &["indexOf", "lastIndexOf"],
        ],
        Language::Python => &[
            &["pop", "popleft"],
            &["append", "appendleft"],
            &["any", "all"],
            &["bisect_left", "bisect_right"],
            &["find", "rfind"],
            &["remove", "discard"],
            &["permutations", "combinations"],
        ],
    };
    let groups = ANYWHERE.iter().chain(own).filter(|group| group.contains(&name));
    groups.flat_map(|group| group.iter().copied()).filter(|&other| other != name).collect()
}

/// Whether it may be the list that the output shows with its brackets.
fn is_printed_list(finder: &Finder<'_>, node: Node<'_>) -> bool {
    finder.clues.actual.starts_with('[')
        && node.is(Kind::Name)
        && (node.is_result() || node.parent().is(Kind::Ternary) && node.parent().is_result())
}

fn cpp<'a>(finder: &mut Finder<'a>, node: Node<'a>) {
    if node.calls(&["size", "length"]) && node.parent().operator() == "-" {
        finder.replace(node, format!("(int){node}"), 0.5);
    }
    if node.calls(&["sort"]) && node.text().contains(".begin()") {
        finder.replace(
            node,
            node.text().replace(".begin()", ".rbegin()").replace(".end()", ".rend()"),
            0.2,
        );
    }
}

fn java<'a>(finder: &mut Finder<'a>, node: Node<'a>) {
    let Some((left, right)) = node.sides().filter(|_| matches!(node.operator(), "==" | "!="))
    else {
        return;
    };
    let is_object = |side: Node<'a>| {
        let kind = finder.variables.type_of(side);
        side.calls(&["get", "peek", "pop", "poll"])
            || [Some(Type::written("String")), Some(Type::written("Integer"))].contains(&kind)
    };
    if is_object(left) && (is_object(right) || right.is(Kind::Text)) {
        let not = if node.operator() == "!=" { "!" } else { "" };
        finder.replace(node, format!("{not}{left}.equals({right})"), 1.0);
    }
}

fn javascript<'a>(finder: &mut Finder<'a>, node: Node<'a>) {
    if let Some(arguments) = node.field("arguments").filter(|_| node.calls(&["sort"])) {
        for order in ["((a, b) => a - b)", "((a, b) => b - a)"]
            .iter()
            .filter(|_| node.arguments().is_empty())
        {
            finder.replace(arguments, order, 1.0);
        }
    }
    if node.calls(&["split"]) {
        finder.add_suffix(node.receiver(), ".trim()", 0.3);
        finder.add_suffix(Some(node), ".map(Number)", 0.3);
    }
    if is_printed_list(finder, node) {
        for glue in ["", " ", "\\n"] {
            finder.add_suffix(Some(node), &format!(".join(\"{glue}\")"), 1.0);
        }
    }
    if node.is(Kind::Binary) && node.operator() == "/" {
        finder.replace(node, format!("Math.floor({node})"), 0.6);
    }
    if node.is(Kind::Index) && node.assigned_to().is_some() {
        finder.replace(node, format!("Number({node})"), 0.1);
    }
    // As keys, 1 and 11 glued together are 11 and 1.
    if node.grammar() == "template_string" && node.text().contains("}${") {
        finder.replace(node, node.text().replace("}${", "},${"), 0.8);
    }
    let is_glued = |side: Node<'a>| {
        side.walk().any(|part| part.is(Kind::Text) || part.calls(&["String", "toString"]))
    };
    if let Some((left, right)) =
        node.sides().filter(|&(left, _)| node.operator() == "+" && is_glued(left))
    {
        finder.replace(node, format!("{left} + ',' + {right}"), 0.2);
    }
}

fn python<'a>(finder: &mut Finder<'a>, node: Node<'a>) {
    let list = node.field("arguments").filter(|list| list.is(Kind::Arguments));
    if node.calls(&["input", "readline"])
        && !node.parent().is(Kind::Member)
        && !node.parent().parent().calls(&["int"])
    {
        finder.add_suffix(Some(node), ".strip()", 0.5);
    }
    if let Some(list) =
        list.filter(|_| node.calls(&["sort", "sorted"]) && !node.text().contains("reverse"))
    {
        let inner = list.text()[1..list.text().len() - 1].trim_end_matches([' ', '\n', ',']);
        let comma = if inner.is_empty() { "" } else { ", " };
        finder.replace(list, format!("({inner}{comma}reverse=True)"), 0.2);
    }
    if let Some(list) = list.filter(|_| node.calls(&["pop"])) {
        finder.replace(list, if node.arguments().is_empty() { "(0)" } else { "()" }, 0.4);
    }
    if let (true, Some(list), [end]) = (node.calls(&["range"]), list, &node.arguments()[..]) {
        finder.replace(list, format!("(1, {end})"), 0.2);
        finder.replace(list, format!("(1, {} + 1)", end.operand("+")), 0.2);
        let outer = node.parent().enclosing_loop().and_then(|outer| outer.field("left"));
        for start in outer
            .filter(|name| name.is(Kind::Name))
            .into_iter()
            .flat_map(|i| [format!("{i}"), format!("{i} + 1")])
        {
            finder.replace(list, format!("({start}, {end})"), 0.15);
        }
    }
    if node.role() == "right" && node.parent().is(Kind::ForEach) {
        finder.replace(node, format!("reversed({node})"), 0.1);
    }
    if node.role() == "right"
        && !node.calls(&["range"])
        && (node.parent().is(Kind::ForEach) || node.calls(&["list"]))
    {
        finder.replace(node, format!("sorted({node})"), 0.1);
    }
    if is_printed_list(finder, node) && node.is_result() {
        finder.replace(node, format!("*{node}"), 1.0);
    }
    // `[[0] * m] * n` is one row, n times over.
    if let Some((rows, count)) = node.sides().filter(|_| node.operator() == "*") {
        let row = rows
            .children()
            .next()
            .filter(|row| rows.is(Kind::List) && row.all(Kind::List).next().is_some());
        row.into_iter()
            .for_each(|row| finder.replace(node, format!("[{row} for _ in range({count})]"), 1.5));
    }
    let is_list = |name| {
        finder.variables.type_of(name).is_some_and(|kind| kind.depth > 0 || !kind.is_number())
    };
    if node.is(Kind::Name)
        && is_list(node)
        && (node.assigned_to().is_some() || node.parent().parent().calls(&["append"]))
    {
        finder.add_suffix(Some(node), "[:]", 0.2);
    }
    if node.id == 0 && finder.clues.is_too_deep {
        let first = node.children().find(|statement| statement.is(Kind::Simple));
        let code = "import sys\nsys.setrecursionlimit(10**6)";
        if let Some(edit) =
            first.and_then(|first| Some((first, finder.insertion(first, Form::After, code)?)))
        {
            // A run that shares a process would pass the limit on to the next.
            finder.add(edit.0, vec![edit.1], 5.0).stand_in = Some(Vec::new());
        }
    }
}

impl<'a> Finder<'a> {
    fn add_suffix(&mut self, node: Option<Node<'a>>, suffix: &str, weight: f32) {
        node.into_iter().for_each(|node| self.replace(node, format!("{node}{suffix}"), weight));
    }
}
