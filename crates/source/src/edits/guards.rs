//! A test that is missing: against a sentinel, a bound, or an empty queue.

use super::constants::LEAST_INFINITY;
use super::{Finder, distinct};
use crate::Language;
use crate::kind::Kind;
use crate::site::Form;
use crate::tree::Node;
use crate::types::Base;

/// What the whole program says about the tests that it may need.
struct Material<'a> {
    /// Values that stand for "none", such as -1 or `INF`.
    sentinels: Vec<Node<'a>>,
    /// What indices and counters stay below.
    bounds: Vec<Node<'a>>,
    tests: Vec<Node<'a>>,
}

struct Guard {
    holds: String,
    fails: String,
    weight: f32,
}

pub(super) fn find(finder: &mut Finder<'_>) {
    let material = material(finder);
    for node in finder.each(finder.root.walk()) {
        if node.is_condition() && !node.is(Kind::Bool) {
            strengthen(finder, &material, node);
        } else if node.is(Kind::Simple) && node.is_statement() && !node.reads_input() {
            enclose(finder, &material, node);
        } else if node.is_result() && !node.is(Kind::Number) && finder.is_read_number(node) {
            translate(finder, &material, node);
        }
    }
}

fn material<'a>(finder: &Finder<'a>) -> Material<'a> {
    let is_extreme = |node: Node<'_>| {
        let name = node.text().to_lowercase();
        let is_named =
            ["inf", "int_max", "max_value", "maxsize"].iter().any(|word| name.contains(word));
        node.integer().is_some_and(|value| {
            value == -1 || value.unsigned_abs() >= LEAST_INFINITY.unsigned_abs()
        }) || is_named
            && name.len() < 20
            && matches!(node.kind(), Kind::Name | Kind::Member | Kind::Call)
    };
    let is_stored = |node: Node<'_>| {
        node.assigned_to().is_some()
            || matches!(node.parent().kind(), Kind::List | Kind::Arguments | Kind::Return)
    };
    let is_bound = |node: Node<'a>| {
        let is_end = node.next().is_none()
            && (node.parent().is_ordering() || node.parent().parent().calls(&["range"]));
        is_end
            && node.is(Kind::Name)
            && finder.variables.resolve(node).is_some_and(|bound| {
                bound.kind.is_integer()
                    && finder.uses(bound).filter(|name| name.is_target()).count() <= 1
            })
    };
    let all = || finder.root.walk();
    let tests = all()
        .filter(|node| node.is_condition() && !node.parent().is(Kind::For))
        .flat_map(Node::tests);
    let first = |count, mut nodes: Vec<_>| {
        nodes.truncate(count);
        nodes
    };
    Material {
        sentinels: first(4, distinct(all().filter(|&node| is_extreme(node) && is_stored(node)))),
        bounds: first(4, distinct(all().filter(|&node| is_bound(node)))),
        tests: first(
            40,
            distinct(tests.filter(|test| {
                !test.reads_input()
                    && !test.is(Kind::Bool)
                    && test.all(Kind::Update).next().is_none()
            })),
        ),
    }
}

/// Tests that could be made at `at`, of what `subject` reads, and less likely of what `rest` reads.
fn guards<'a>(
    finder: &Finder<'a>,
    material: &Material<'a>,
    at: Node<'a>,
    rest: Option<Node<'a>>,
) -> Vec<Guard> {
    let (variables, language) = (finder.variables, finder.language);
    let mut guards = Vec::new();
    let mut compare = |term: &dyn std::fmt::Display,
                       operators: [&str; 2],
                       other: &dyn std::fmt::Display,
                       weight| {
        let [holds, fails] = operators.map(|operator| format!("{term} {operator} {other}"));
        guards.push(Guard { holds, fails, weight });
    };
    let own = finder.terms(at);
    let later = rest.map_or_else(Vec::new, |rest| finder.terms(rest));
    let terms =
        distinct(own.iter().chain(&later).copied().filter(|&term| variables.can_copy(term, at)));
    let here = |nodes: &[Node<'a>]| -> Vec<_> {
        nodes.iter().copied().filter(|&node| variables.can_copy(node, at)).collect()
    };
    let (sentinels, bounds) = (here(&material.sentinels), here(&material.bounds));
    let scope = || at.walk().chain(rest.into_iter().flat_map(Node::walk));
    for (rank, &term) in terms.iter().take(8).enumerate() {
        let weight = if rank < own.len() { 1.0 } else { 0.4 };
        if bounds.iter().chain(&sentinels).any(|other| other.text() == term.text()) {
            continue;
        }
        let is_index = scope().any(|index| {
            index.is_index() && index.all(Kind::Name).any(|name| name.text() == term.text())
        });
        sentinels.iter().for_each(|sentinel| compare(&term, ["!=", "=="], sentinel, 0.25 * weight));
        compare(&term, ["!=", "=="], &0, 0.12 * weight);
        compare(&term, [">", "<="], &0, 0.15 * weight);
        compare(&term, [">=", "<"], &0, if is_index { 0.2 } else { 0.08 });
        compare(&term, ["==", "!="], &0, 0.03 * weight);
        compare(&term, [">", "<="], &1, 0.03 * weight);
        for bound in &bounds {
            compare(&term, ["<", ">="], bound, if is_index { 0.15 } else { 0.03 * weight });
            compare(&term, ["<=", ">"], bound, if is_index { 0.05 } else { 0.02 * weight });
        }
        for other in terms[..rank]
            .iter()
            .filter(|other| other.kind() == term.kind() && !bounds.contains(other))
        {
            compare(other, ["!=", "=="], &term, 0.03 * weight);
        }
    }
    let sums =
        scope().filter(|sum| sum.is_index() && sum.is_arithmetic() && variables.can_copy(*sum, at));
    for sum in distinct(sums).iter().take(3) {
        compare(sum, [">=", "<"], &0, 0.2);
        bounds.iter().for_each(|bound| compare(sum, ["<", ">="], bound, 0.12));
    }
    let not = language.not();
    let mut test =
        |holds: String, fails: String, weight| guards.push(Guard { holds, fails, weight });
    // The same cell of another table, such as `seen[y][x]` beside `grid[y][x]`.
    let cells = scope().filter(|&cell| {
        cell.is(Kind::Index) && cell.element().1 == 0 && variables.can_copy(cell, at)
    });
    for cell in distinct(cells).into_iter().take(3) {
        let (indices, depth) =
            (&cell.text()[cell.table().text().len()..], cell.table().element().1);
        // A test that is made of other cells, such as `grid[y][x] != '#'`, may be due here too.
        for (other, value) in material.tests.iter().filter_map(|test| test.sides()) {
            let table = other.table();
            let is_alike = table.element().1 == depth && variables.can_copy(table, at);
            if is_alike && matches!(value.kind(), Kind::Text | Kind::Number) {
                let [equal, unequal] =
                    ["==", "!="].map(|is| format!("{table}{indices} {is} {value}"));
                test(equal.clone(), unequal.clone(), 0.1);
                test(unequal, equal, 0.1);
            }
        }
        for table in variables.visible(at).filter(|table| table.kind.depth == depth) {
            let cell = format!("{}{indices}", table.name);
            match table.kind.base {
                Base::Int | Base::Long if language == Language::Java => {
                    test(format!("{cell} == 0"), format!("{cell} != 0"), 0.15)
                }
                Base::Int | Base::Long | Base::Bool => test(format!("{not}{cell}"), cell, 0.15),
                _ => {}
            }
        }
    }
    let takers = ["top", "front", "back", "pop", "peek", "poll", "popleft", "shift"];
    let taken = scope().filter_map(|node| match node.indexing() {
        Some((list, index))
            if !language.is_typed()
                && (index.is(Kind::Number) || index.text().contains("length")) =>
        {
            Some(list)
        }
        _ => node.receiver().filter(|_| node.calls(&takers)),
    });
    for list in distinct(taken).into_iter().filter(|&list| variables.can_copy(list, at)) {
        match language {
            Language::Python => test(list.to_string(), format!("not {list}"), 0.3),
            Language::JavaScript => test(format!("{list}.length"), format!("!{list}.length"), 0.3),
            Language::Java => test(format!("!{list}.isEmpty()"), format!("{list}.isEmpty()"), 0.3),
            Language::C | Language::Cpp => {
                test(format!("!{list}.empty()"), format!("{list}.empty()"), 0.3)
            }
        }
    }
    for other in
        here(&material.tests).into_iter().filter(|other| !at.text().contains(other.text())).take(12)
    {
        let denial = format!("{not}{}", other.operand(not.trim()));
        test(other.operand(language.and()), denial.clone(), 0.04);
        test(denial, other.operand(language.and()), 0.02);
    }
    guards
}

fn strengthen<'a>(finder: &mut Finder<'a>, material: &Material<'a>, condition: Node<'a>) {
    let (and, or) = (finder.language.and(), finder.language.or());
    let Some(owner) = condition.ancestors().find(|outer| !outer.is(Kind::Parentheses)) else {
        return;
    };
    let body = owner.body();
    let skips = body
        .is_some_and(|body| owner.is(Kind::If) && !body.can_complete() && body.walk().count() < 12);
    // What an `if .. continue` guards is the code after it.
    let guarded = if skips { owner.next() } else { body };
    let (all, any) = match owner.kind() {
        Kind::For => (0.1, 0.0),
        _ if skips || condition.operator() == or => (0.4, 1.0),
        _ => (1.0, 0.25),
    };
    for Guard { holds, fails, weight } in guards(finder, material, condition, guarded) {
        // A test of a bound must come before the index that it guards, and a cell after its bounds.
        let join = |guard: &str, operator| match guard.contains('[') {
            true => format!("{} {operator} {guard}", condition.operand(operator)),
            false => format!("{guard} {operator} {}", condition.operand(operator)),
        };
        finder.replace(condition, join(&holds, and), weight * all);
        if any > 0.0 {
            finder.replace(condition, join(&fails, or), weight * any);
        }
    }
}

fn enclose<'a>(finder: &mut Finder<'a>, material: &Material<'a>, statement: Node<'a>) {
    let is_alone = statement.previous().is_none()
        && statement.next().is_none()
        && statement.parent().parent().is(Kind::If);
    let has_room = finder.language != Language::Python || statement.starts_line();
    if is_alone || !has_room || !statement.parent().is(Kind::Block) {
        return;
    }
    let starts_loop =
        statement.previous().is_none() && statement.parent().parent().kind().is_loop();
    for Guard { holds, fails, weight } in guards(finder, material, statement, None) {
        finder.replace(statement, finder.conditional(&holds, statement.text()), 0.15 * weight);
        if starts_loop && statement.next().is_some() {
            let skip = finder.conditional(&fails, &format!("continue{}", finder.language.end()));
            finder.insert(statement, Form::Before, &skip, 0.15 * weight);
        }
    }
}

/// A result that needs another value in one case, such as -1 for `INF`.
fn translate<'a>(finder: &mut Finder<'a>, material: &Material<'a>, result: Node<'a>) {
    let (clues, language) = (finder.clues, finder.language);
    let is_small = clues.expected.parse::<i8>().is_ok_and(|answer| (-1..=1).contains(&answer));
    if !is_small || result.reads_input() {
        return;
    }
    let value = result.operand("+");
    let sentinels =
        material.sentinels.iter().filter(|&&sentinel| finder.variables.can_copy(sentinel, result));
    let mut cases: Vec<_> =
        sentinels.map(|sentinel| (format!("{value} == {sentinel}"), 0.3)).collect();
    cases.extend([(format!("{value} == 0"), 0.05), (format!("{value} < 0"), 0.1)]);
    if let size @ ("0" | "1") = clues.input.as_str() {
        let sizes =
            material.bounds.iter().filter(|&&bound| finder.variables.can_copy(bound, result));
        cases.extend(sizes.map(|bound| (format!("{bound} == {size}"), 0.01)));
    }
    for (case, weight) in cases {
        finder.replace_with(result, language.choice(&case, &clues.expected, &value), "?", weight);
    }
}
