//! Another operator, one operand fewer, or one more or less.

use super::reals::is_real;
use super::weights::operators as weight;
use super::{Finder, splice};
use crate::syntax::{Base, Kind, Node, precedence};

pub(super) fn find(finder: &mut Finder<'_>) {
    for node in finder.each(finder.root.walk()) {
        match node.kind() {
            Kind::Binary => {
                replace_operator(finder, node);
                drop_operand(finder, node);
                regroup(finder, node);
                extend_cast(finder, node);
            }
            Kind::Assign | Kind::Update => replace_operator(finder, node),
            Kind::Unary => {
                finder.replace(node, node.children().last().unwrap_or(node), weight::DROP_SIGN)
            }
            Kind::Parentheses if node.parent().is(Kind::Binary) && node.bare().is(Kind::Binary) => {
                finder.replace(node, node.bare(), weight::DROP_PARENTHESES);
            }
            _ => {}
        }
        if node.is_condition() {
            node.tests().into_iter().for_each(|test| change_bare_test(finder, test));
        }
        confuse_equals(finder, node);
        if !node.is(Kind::Parentheses) && finder.is_read_number(node) {
            keep_best(finder, node);
            if !node.is(Kind::Number) {
                adjust(finder, node);
            }
        }
    }
}

fn replace_operator<'a>(finder: &mut Finder<'a>, node: Node<'a>) {
    let variables = finder.variables;
    let is_number = |side| variables.is_number(side) || variables.has_base(side, Base::Char);
    let has_numbers = match node.kind() {
        Kind::Binary if !node.is_comparison() => {
            node.children().all(is_number) || variables.is_number(node)
        }
        _ => node.children().any(is_number) || node.is_ordering(),
    };
    let are_whole = !node.children().any(|side| variables.has_base(side, Base::Real));
    let is_first_value = variables
        .resolve(node.children().next().unwrap_or(node))
        .is_some_and(|found| found.value == node.children().last().map(|value| value.id));
    let is_unpacking = node.is(Kind::Assign)
        && (node.parent().is(Kind::Assign)
            || node.sides().is_none_or(|(target, value)| {
                value.is(Kind::Assign) || !target.kind().is_variable()
            }));
    for token in node.tokens().filter(|_| !is_unpacking) {
        for &(other, weight) in weight::instead_of(token.text()) {
            let fits_any_type = matches!(other, "==" | "!=" | "&&" | "||" | "=");
            let fits = has_numbers || fits_any_type || !finder.rules.is_typed;
            let exists = !other.starts_with("//") || finder.words.whole_division == "//";
            let is_stream = matches!(other, "<<" | ">>") && !variables.is_number(node);
            if fits
                && exists
                && !is_stream
                && !is_first_value
                && (are_whole || !other.starts_with('%'))
            {
                finder.replace(token, other, weight);
            }
        }
    }
}

fn drop_operand<'a>(finder: &mut Finder<'a>, node: Node<'a>) {
    let parts: Vec<_> = node.children().collect();
    if let [first, middle, last] = parts[..] {
        // A chain such as `0 <= x < n` may have one bound too many.
        for (from, to) in [(first, middle), (middle, last)] {
            finder.replace(
                node,
                &finder.tree.text[from.range().start..to.range().end],
                weight::DROP_BOUND,
            );
        }
    }
    let Some((left, right)) = node.sides() else { return };
    let is_numeric = finder.variables.is_number(node) || !finder.rules.is_typed;
    let is_sum = node.is_arithmetic() && is_numeric;
    for (kept, dropped) in [(left, right), (right, left)] {
        let weight =
            if dropped.integer() == Some(1) { weight::DROP_ONE } else { weight::DROP_TERM };
        if node.is_logical() || is_sum && !kept.is(Kind::Number) {
            finder.replace(node, kept, if is_sum { weight } else { weight::DROP_TEST });
        }
    }
    let operator = node.operator();
    if node.is_logical() || is_sum && !matches!(operator, "+" | "*") {
        let swapped = vec![splice(left, right.operand(operator)), splice(right, left.operand("*"))];
        finder.add(node, swapped, if is_sum { weight::SWAP_TERMS } else { weight::SWAP_TESTS });
    }
    if is_sum && operator == finder.words.whole_division {
        let (sum, divisor) = (left.operand("+"), right.operand("*"));
        finder.replace(left, format!("({sum} + {divisor} - 1)"), weight::ROUND_UP);
    }
    let is_whole = |it| finder.variables.type_of(it).is_some_and(|kind| kind.is_integer());
    let wants_fraction = finder.rules.is_typed && finder.clues.expected.contains('.');
    if wants_fraction && operator == "/" && is_whole(node) {
        finder.replace(left, format!("(double){}", left.operand("!")), weight::REAL_DIVISION);
    }
    if let Some(abs) =
        finder.math("abs").filter(|_| is_sum && operator == "-" && !node.text().contains("size()"))
    {
        finder.wrap(node, &abs, weight::ABSOLUTE);
    }
}

/// `a + b / 2` becomes `(a + b) / 2`, and `a && b || c` becomes `a && (b || c)`.
fn regroup<'a>(finder: &mut Finder<'a>, node: Node<'a>) {
    let Some((left, right)) = node.sides() else { return };
    let is_tighter = |inner: Node<'_>| {
        let is_alike = inner.is_logical() && node.is_logical()
            || inner.is_arithmetic() && node.is_arithmetic();
        is_alike && precedence(inner.operator()) > precedence(node.operator())
    };
    let text = |from: usize, to: usize| &finder.tree.text[from..to];
    let (start, end) = (node.range().start, node.range().end);
    let from_left = right.sides().filter(|_| is_tighter(right)).map(|(near, _)| {
        format!("({}){}", text(start, near.range().end), text(near.range().end, end))
    });
    let from_right = left.sides().filter(|_| is_tighter(left)).map(|(_, near)| {
        format!("{}({})", text(start, near.range().start), text(near.range().start, end))
    });
    for grouped in from_left.into_iter().chain(from_right) {
        finder.replace(node, grouped, weight::ADD_PARENTHESES);
    }
}

/// `(char)'a' + i` becomes `(char)('a' + i)`.
fn extend_cast<'a>(finder: &mut Finder<'a>, node: Node<'a>) {
    let cast = node.children().next().filter(|it| it.is(Kind::Cast) && node.is_arithmetic());
    if let Some(value) = cast.and_then(|cast| cast.children().last()) {
        let (cast, rest) = node.text().split_at(value.range().start - node.range().start);
        finder.replace(node, format!("{cast}({rest})"), weight::ADD_PARENTHESES);
    }
}

/// `==` where `=` is meant, or the other way round, and `+` for `+=`.
fn confuse_equals<'a>(finder: &mut Finder<'a>, node: Node<'a>) {
    let Some(((left, _), token)) = node.sides().zip(node.tokens().next()) else { return };
    let is_variable = left.kind().is_variable();
    match token.text() {
        "==" if node.parent().is(Kind::Simple) && is_variable => {
            finder.replace(token, "=", weight::EQUALS_CONFUSED)
        }
        operator @ ("+" | "-") if node.parent().is(Kind::Simple) && is_variable => {
            finder.replace(token, format!("{operator}="), weight::EQUALS_CONFUSED)
        }
        "=" if node.is_condition() && !node.reads_input() => {
            finder.replace(token, "==", weight::EQUALS_CONFUSED)
        }
        _ => {}
    }
}

/// A test that compares nothing gets a `not` or, if it is a number, something to compare with.
fn change_bare_test<'a>(finder: &mut Finder<'a>, test: Node<'a>) {
    if test.is_comparison() || test.is_negation() || test.is(Kind::Bool) {
        return;
    }
    finder.replace(test, finder.words.negation(test), weight::NEGATE_TEST);
    if finder.variables.is_number(test) {
        for comparison in ["> 0", "== 1", "> 1"] {
            let code = format!("{} {comparison}", test.operand("+"));
            finder.replace(test, code, weight::COMPARE_TEST);
        }
    }
}

/// Changes a number that is read.
fn adjust<'a>(finder: &mut Finder<'a>, node: Node<'a>) {
    let parent = node.parent();
    // `(a + 1) + b` is `a + b + 1`, and `a + 1 + 1` is `a + 2`.
    let is_summand = matches!(parent.operator(), "+" | "-") && parent.is(Kind::Binary);
    let ends_in_literal = matches!(node.operator(), "+" | "-")
        && node.sides().is_some_and(|(_, right)| right.is(Kind::Number));
    let weight = match parent.kind() {
        _ if is_summand || ends_in_literal || node.reads_input() && !node.is(Kind::Call) => 0.0,
        // Paired with the same on the other side, it would change only how the two are rounded.
        Kind::Binary
            if parent.is_comparison() && node.previous().is_none() && is_real(finder, node) =>
        {
            0.0
        }
        Kind::Binary if parent.is_comparison() && node.previous().is_none() => {
            weight::OPERAND_OFF_BY_ONE
        }
        Kind::Binary if !parent.is_comparison() => weight::OPERAND_OFF_BY_ONE,
        _ if node.is_index() => weight::INDEX_OFF_BY_ONE,
        _ => weight::OFF_BY_ONE,
    };
    for sign in ["+", "-"].into_iter().filter(|_| weight > 0.0) {
        finder.replace_with(node, format!("{} {sign} 1", node.operand("+")), "+", weight);
    }
    if node.is(Kind::Name) && (is_summand || parent.is_comparison()) {
        let half = format!("{node} {} 2", finder.words.whole_division);
        finder.replace(node, half, weight::HALVE_OPERAND);
    }
    if (assigned_number(finder, node).is_some() || node.is_result()) && !node.reads_input() {
        finder.replace(node, format!("-{}", node.operand("!")), weight::SCALE);
        finder.replace_with(node, format!("{} * 2", node.operand("*")), "*", weight::SCALE);
        finder.replace_with(
            node,
            format!("{} {} 2", node.operand("*"), finder.words.whole_division),
            "*",
            weight::SCALE,
        );
    }
}

/// The `x` of `x = value`, if `x` is a number and `value` reads no input.
fn assigned_number<'a>(finder: &Finder<'a>, value: Node<'a>) -> Option<Node<'a>> {
    let is_plain = value.parent().operator() == "=" && !value.reads_input();
    value.assigned_to().filter(|&to| is_plain && finder.variables.is_number(to))
}

/// `best = value` becomes `best = max(best, value)`.
fn keep_best<'a>(finder: &mut Finder<'a>, value: Node<'a>) {
    let is_declared =
        |name: &Node<'_>| finder.variables.resolve(*name).is_some_and(|it| it.declared == name.id);
    let Some(best) = assigned_number(finder, value).filter(|it| !is_declared(it)) else { return };
    let weight =
        if value.is(Kind::Number) { weight::KEEP_BEST_OF_LITERAL } else { weight::KEEP_BEST };
    let are_alike = finder.variables.type_of(best) == finder.variables.type_of(value)
        && !value.text().contains("size()");
    for (function, beats) in [("max", ">"), ("min", "<")] {
        let code = match finder.math(function).filter(|_| are_alike || !finder.rules.is_typed) {
            Some(function) => format!("{function}({best}, {value})"),
            None => {
                let value = value.operand("+");
                (finder.words.choice)(&format!("{best} {beats} {value}"), best.text(), &value)
            }
        };
        finder.replace(value, code, weight);
    }
}
