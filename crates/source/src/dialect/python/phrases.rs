//! How edits are written in Python.

use super::Python;
use crate::edit::Splice;
use crate::edits::weights::{library as weight, ties};
use crate::edits::{Finder, Format, Phrases, splice};
use crate::site::Form;
use crate::syntax::{Kind, Node, Role, Variable, Variables};

impl Phrases for Python {
    fn math(&self, _finder: &Finder<'_>, function: &str) -> Option<String> {
        Some(function.into())
    }

    /// In an f-string, a quote may end the string and a colon starts a format.
    fn fits_in_string(&self, code: &str) -> bool {
        !code.contains(['"', '\'', ':'])
    }

    fn walked_list<'v>(&self, node: Node<'_>, variables: &'v Variables) -> Option<&'v Variable> {
        let arguments = node.arguments();
        let is_at_front = arguments.first().is_some_and(|it| it.integer() == Some(0));
        let name = match node.callee().map_or(node.operator(), Node::text) {
            "pop" | "insert" if is_at_front => node.receiver()?,
            "index" | "count" | "remove" | "sort" | "copy" => node.receiver()?,
            "sum" | "min" | "max" | "sorted" | "set" if arguments.len() == 1 => arguments[0],
            "in" | "not in" => node.sides()?.1,
            _ => return None,
        };
        let list = variables.resolve(name)?;
        let value = node.at(list.value?);
        let is_list = value.text().starts_with('[') || value.calls(&["list", "sorted", "split"]);
        let is_grown = |&id: &usize| node.at(id).parent().parent().calls(&["append", "extend"]);
        (is_list && (!value.is(Kind::List) || list.uses.iter().any(is_grown))).then_some(list)
    }

    fn other_limits(&self, name: &str, _is_wide: bool) -> &'static [&'static str] {
        if name == "math.inf" { &["0"] } else { &[] }
    }

    fn alike_functions(&self, _finder: &Finder<'_>) -> &'static [&'static [&'static str]] {
        &[
            &["pop", "popleft"],
            &["append", "appendleft"],
            &["any", "all"],
            &["bisect_left", "bisect_right"],
            &["find", "rfind"],
            &["remove", "discard"],
            &["permutations", "combinations"],
        ]
    }

    fn idioms<'a>(&self, finder: &mut Finder<'a>, node: Node<'a>) {
        if let Some(list) = node.field(Role::Arguments).filter(|list| list.is(Kind::Arguments)) {
            change_call(finder, node, list);
        }
        if node.role() == Role::Right {
            reorder(finder, node);
        }
        if finder.is_printed_list(node) && node.is_result() {
            finder.replace(node, format!("*{node}"), weight::PRINT_ITEMS);
        }
        unshare(finder, node);
        compare_with_each(finder, node);
        if node.is_root() && finder.clues.is_too_deep {
            allow_recursion(finder);
        }
        if node.is_root() {
            call_main(finder);
            drop_prompts(finder);
        }
        if node.parent().parser_name() == "list_splat" && !node.is(Kind::Token) {
            for slice in ["[1:]", "[:-1]", "[::-1]"] {
                finder.replace(node, node.operand("!") + slice, weight::SLICE_ITEMS);
            }
        }
    }

    fn formatted(&self, _finder: &Finder<'_>, value: Node<'_>, format: Format) -> Option<String> {
        Some(match format {
            _ if value.parent().parser_name() == "interpolation" => {
                format!("{value}:{}", &format.conversion()[1..])
            }
            Format::Decimals(0) => format!("int({value})"),
            _ => format!("\"{}\" % {}", format.conversion(), value.operand("!")),
        })
    }

    fn printing(&self, _finder: &Finder<'_>, variable: &Variable) -> Option<String> {
        Some(format!("print({})", variable.name))
    }

    fn emptiness(&self, list: Node<'_>) -> (String, String) {
        (list.to_string(), format!("not {list}"))
    }

    fn break_ties<'a>(&self, finder: &mut Finder<'a>, node: Node<'a>) {
        if node.is(Kind::NamedArgument)
            && node.text().starts_with("key")
            && let Some(key) = node.field(Role::Value)
        {
            extend_key(finder, key);
        }
    }

    fn sorting(&self, _finder: &Finder<'_>, list: &Variable) -> Option<String> {
        Some(format!("{}.sort()", list.name))
    }
}

/// `list` is the call's arguments, with their parentheses.
fn change_call<'a>(finder: &mut Finder<'a>, call: Node<'a>, list: Node<'a>) {
    let is_cleaned = call.parent().is(Kind::Member) || call.parent().parent().calls(&["int"]);
    if call.calls(&["input", "readline"]) && !is_cleaned {
        finder.replace(call, format!("{call}.strip()"), weight::STRIP_LINE);
    }
    if call.calls(&["sort", "sorted"]) && !call.text().contains("reverse") {
        let inner = list.text()[1..list.text().len() - 1].trim_end_matches([' ', '\n', ',']);
        let comma = if inner.is_empty() { "" } else { ", " };
        finder.replace(list, format!("({inner}{comma}reverse=True)"), weight::SORT_DOWNWARDS);
        if !inner.contains("key") {
            let key = format!("({inner}{comma}key=lambda x: x[1])");
            finder.replace(list, key, weight::SORT_BY_SECOND);
        }
    }
    if call.calls(&["pop"]) {
        let other = if call.arguments().is_empty() { "(0)" } else { "()" };
        finder.replace(list, other, weight::OTHER_END);
    }
    if call.calls(&["range"])
        && let [end] = call.arguments()[..]
    {
        finder.replace(list, format!("(1, {end})"), weight::COUNT_FROM_ONE);
        finder.replace(list, format!("(1, {} + 1)", end.operand("+")), weight::COUNT_FROM_ONE);
        let counter = call.parent().enclosing_loop().and_then(|outer| outer.field(Role::Left));
        if let Some(i) = counter.filter(|counter| counter.is(Kind::Name)) {
            finder.replace(list, format!("({i}, {end})"), weight::COUNT_FROM_OUTER);
            finder.replace(list, format!("({i} + 1, {end})"), weight::COUNT_FROM_OUTER);
        }
    }
}

/// Puts what is looped over, or made a list, in another order.
fn reorder<'a>(finder: &mut Finder<'a>, items: Node<'a>) {
    let is_looped_over = items.parent().is(Kind::ForEach);
    if is_looped_over {
        finder.replace(items, format!("reversed({items})"), weight::OTHER_ORDER);
    }
    if is_looped_over && !items.calls(&["range"]) || items.calls(&["list"]) {
        finder.replace(items, format!("sorted({items})"), weight::OTHER_ORDER);
    }
}

/// Makes two lists of one that is shared by mistake.
fn unshare<'a>(finder: &mut Finder<'a>, node: Node<'a>) {
    // `[[0] * m] * n` is one row, n times over.
    if let Some((rows, count)) = node.sides().filter(|_| node.operator() == "*")
        && let Some(row) = rows.children().next().filter(|_| rows.is(Kind::List))
        && row.all(Kind::List).next().is_some()
    {
        finder.replace(node, format!("[{row} for _ in range({count})]"), weight::SEPARATE_ROWS);
    }
    let is_row = node.is(Kind::Index) && node.assigned_to().is_some_and(|to| to.is(Kind::Index));
    let is_list = finder.variables.type_of(node).is_some_and(|kind| !kind.is_number());
    if (is_row || node.is(Kind::Name) && is_list)
        && (node.assigned_to().is_some() || node.parent().parent().calls(&["append"]))
    {
        finder.replace(node, format!("{node}[:]"), weight::COPY_LIST);
    }
}

/// `x == 1 or 2` is always true, where `x in (1, 2)` is meant.
fn compare_with_each<'a>(finder: &mut Finder<'a>, chain: Node<'a>) {
    let (mut first, mut values) = (chain, Vec::new());
    while let Some((rest, last)) = first.sides().filter(|_| first.operator() == "or") {
        first = rest;
        values.insert(0, last);
    }
    let is_literal = |value: &Node<'_>| matches!(value.kind(), Kind::Text | Kind::Number);
    if let Some((subject, value)) = first.sides().filter(|_| first.operator() == "==")
        && !values.is_empty()
        && values.iter().all(is_literal)
        && chain.parent().operator() != "or"
    {
        let all = Vec::from_iter([value].into_iter().chain(values).map(Node::text)).join(", ");
        finder.replace(chain, format!("{subject} in ({all})"), weight::COMPARE_WITH_EACH);
    }
}

fn call_main(finder: &mut Finder<'_>) -> Option<()> {
    let is_forgotten = |it: &&Variable| it.is_function && it.name == "main" && it.uses.is_empty();
    let main = finder.declared(finder.variables.all.iter().find(is_forgotten)?);
    let end = finder.tree.text.trim_end().len();
    let call = Splice { range: end..end, text: "\n\n\nmain()".into(), site: None };
    finder.add_alone(main, vec![call], weight::CALL_MAIN);
    Some(())
}

/// `input("n = ")` prints its prompt, and a judge takes that for the answer.
fn drop_prompts(finder: &mut Finder<'_>) {
    let asks = |call: &Node<'_>| call.calls(&["input"]) && !call.arguments().is_empty();
    let calls: Vec<_> = finder.root.walk().filter(asks).collect();
    if let Some(&first) = calls.first() {
        let splices = calls.into_iter().map(|call| splice(call, "input()")).collect();
        finder.add(first, splices, weight::DROP_PROMPTS);
    }
}

fn allow_recursion(finder: &mut Finder<'_>) {
    const CODE: &str = "import sys\nsys.setrecursionlimit(10**6)";
    if let Some(first) = finder.root.children().find(|statement| statement.is(Kind::Simple))
        && let Some(insertion) = finder.insertion(first, Form::After, CODE)
    {
        // A run that shares a process would pass the limit on to the next.
        finder.add_alone(first, vec![insertion], weight::DEEPER_RECURSION);
    }
}

/// `key=lambda p: p[0]` becomes `key=lambda p: (p[0], p[1])`.
fn extend_key<'a>(finder: &mut Finder<'a>, key: Node<'a>) {
    let Some((item, body)) = key.field(Role::Parameters).zip(key.body()) else {
        return finder.replace(key, format!("lambda x: ({key}(x), x)"), ties::SECOND_KEY);
    };
    let keys: Vec<_> = if body.is(Kind::List) { body.children().collect() } else { vec![body] };
    let texts: Vec<_> = keys.iter().map(|key| key.text()).collect();
    let first = texts.join(", ");
    let parts = (0..4).map(|index| format!("{item}[{index}]")).chain([item.to_string()]);
    for (part, rank) in parts.filter(|part| !texts.contains(&part.as_str())).zip(1u8..) {
        let rank = f32::from(rank);
        finder.replace(body, format!("({first}, {part})"), ties::ITEM_AS_KEY / rank);
        finder.replace(body, format!("({first}, -{part})"), ties::SECOND_KEY_DOWNWARDS / rank);
    }
    for key in keys {
        finder.replace(key, format!("-{}", key.operand("!")), ties::NEGATE_KEY);
    }
}
