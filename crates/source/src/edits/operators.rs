//! Another operator, one operand fewer, or one more or less.

use super::{Finder, splice};
use crate::Language;
use crate::kind::Kind;
use crate::syntax::precedence;
use crate::tree::Node;
use crate::types::Base;

pub(super) fn find(finder: &mut Finder<'_>) {
    for node in finder.each(finder.root.walk()) {
        match node.kind() {
            Kind::Binary => {
                replace_operator(finder, node);
                drop_operand(finder, node);
                regroup(finder, node);
            }
            Kind::Assign | Kind::Update => replace_operator(finder, node),
            Kind::Unary => finder.replace(node, node.children().last().unwrap_or(node), 0.4),
            Kind::Parentheses if node.parent().is(Kind::Binary) && node.bare().is(Kind::Binary) => {
                finder.replace(node, node.bare(), 0.06);
            }
            _ => {}
        }
        if node.is_condition() {
            negate(finder, node);
        }
        confuse_equals(finder, node);
        if !matches!(node.kind(), Kind::Number | Kind::Parentheses) && finder.is_read_number(node) {
            adjust(finder, node);
        }
    }
}

fn others(operator: &str) -> &'static [(&'static str, f32)] {
    match operator {
        "<" => &[("<=", 1.0), (">", 0.4), (">=", 0.15), ("==", 0.1), ("!=", 0.1)],
        "<=" => &[("<", 1.0), (">=", 0.4), (">", 0.15), ("==", 0.2), ("!=", 0.05)],
        ">" => &[(">=", 1.0), ("<", 0.4), ("<=", 0.15), ("==", 0.1), ("!=", 0.15)],
        ">=" => &[(">", 1.0), ("<=", 0.4), ("<", 0.15), ("==", 0.2), ("!=", 0.05)],
        "==" => &[("!=", 0.4), ("<=", 0.45), (">=", 0.45), ("<", 0.15), (">", 0.15)],
        "===" => &[("!==", 0.4), ("<=", 0.45), (">=", 0.45), ("==", 0.3), ("<", 0.15), (">", 0.15)],
        "!=" => &[("==", 0.4), (">", 0.3), ("<", 0.3), ("<=", 0.1), (">=", 0.1)],
        "!==" => &[("===", 0.4), (">", 0.3), ("<", 0.3), ("!=", 0.3), ("<=", 0.1), (">=", 0.1)],
        "is" => &[("==", 0.5)],
        "in" => &[("not in", 0.3)],
        "not in" => &[("in", 0.3)],
        "&&" => &[("||", 0.5)],
        "||" => &[("&&", 0.5)],
        "and" => &[("or", 0.5)],
        "or" => &[("and", 0.5)],
        "+" => &[("-", 0.45), ("*", 0.15)],
        "-" => &[("+", 0.45)],
        "*" => &[("+", 0.25), ("/", 0.08)],
        "/" => &[("//", 0.9), ("%", 0.2), ("*", 0.1)],
        "//" => &[("%", 0.2), ("/", 0.2), ("*", 0.1)],
        "%" => &[("//", 0.2), ("/", 0.2)],
        "&" => &[("|", 0.3), ("^", 0.1)],
        "|" => &[("&", 0.3), ("^", 0.2)],
        "^" => &[("|", 0.3), ("&", 0.1)],
        "<<" => &[(">>", 0.2)],
        ">>" => &[("<<", 0.2)],
        "=" => &[("+=", 0.25), ("-=", 0.04)],
        "+=" => &[("=", 0.4), ("-=", 0.3), ("*=", 0.05)],
        "-=" => &[("+=", 0.4), ("=", 0.15)],
        "*=" => &[("+=", 0.2), ("=", 0.15)],
        "/=" => &[("//=", 0.9), ("%=", 0.15)],
        "//=" => &[("%=", 0.15)],
        "%=" => &[("//=", 0.15), ("/=", 0.15)],
        "|=" => &[("=", 0.2), ("&=", 0.2), ("^=", 0.1)],
        "++" => &[("--", 0.2)],
        "--" => &[("++", 0.2)],
        _ => &[],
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
                value.is(Kind::Assign)
                    || !matches!(target.kind(), Kind::Name | Kind::Index | Kind::Member)
            }));
    for token in node.tokens().filter(|_| !is_unpacking) {
        for &(other, weight) in others(token.text()) {
            let fits_any_type = matches!(other, "==" | "!=" | "&&" | "||" | "=");
            let fits = has_numbers || fits_any_type || !finder.language.is_typed();
            let exists = !other.starts_with("//") || finder.language == Language::Python;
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
        // Python's `0 <= x < n` may have one bound too many.
        for (from, to) in [(first, middle), (middle, last)] {
            finder.replace(node, &finder.tree.text[from.range().start..to.range().end], 0.12);
        }
    }
    let Some((left, right)) = node.sides() else { return };
    let is_numeric = finder.variables.is_number(node) || !finder.language.is_typed();
    let is_sum = node.is_arithmetic() && is_numeric;
    for (kept, dropped) in [(left, right), (right, left)] {
        let weight = if dropped.integer() == Some(1) { 0.9 } else { 0.15 };
        if node.is_logical() || is_sum && !kept.is(Kind::Number) {
            finder.replace(node, kept, if is_sum { weight } else { 0.35 });
        }
    }
    let operator = node.operator();
    if node.is_logical() || is_sum && !matches!(operator, "+" | "*") {
        let swapped = vec![splice(left, right.operand(operator)), splice(right, left.operand("*"))];
        finder.add(node, swapped, if is_sum { 0.2 } else { 0.05 });
    }
    if is_sum && operator == finder.language.whole_division() {
        let (sum, divisor) = (left.operand("+"), right.operand("*"));
        finder.replace(left, format!("({sum} + {divisor} - 1)"), 0.25);
    }
    if let Some(abs) =
        finder.math("abs").filter(|_| is_sum && operator == "-" && !node.text().contains("size()"))
    {
        finder.replace(node, format!("{abs}({node})"), 0.15);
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
        finder.replace(node, grouped, 0.2);
    }
}

/// `==` where `=` is meant, or the other way round.
fn confuse_equals<'a>(finder: &mut Finder<'a>, node: Node<'a>) {
    let Some(((left, _), token)) = node.sides().zip(node.tokens().next()) else { return };
    let is_variable = matches!(left.kind(), Kind::Name | Kind::Index | Kind::Member);
    match token.text() {
        "==" if node.parent().is(Kind::Simple) && is_variable => finder.replace(token, "=", 3.0),
        "=" if node.is_condition() && !node.reads_input() => finder.replace(token, "==", 3.0),
        _ => {}
    }
}

fn negate<'a>(finder: &mut Finder<'a>, condition: Node<'a>) {
    let not = finder.language.not();
    for test in condition
        .tests()
        .into_iter()
        .filter(|test| !test.is_comparison() && !test.is_negation() && !test.is(Kind::Bool))
    {
        finder.replace(test, format!("{not}{}", test.operand(not.trim())), 0.3);
    }
}

/// Changes a number that is read.
fn adjust<'a>(finder: &mut Finder<'a>, node: Node<'a>) {
    let (parent, language) = (node.parent(), finder.language);
    // `(a + 1) + b` is `a + b + 1`, and `a + 1 + 1` is `a + 2`.
    let is_summand = matches!(parent.operator(), "+" | "-") && parent.is(Kind::Binary);
    let ends_in_literal = matches!(node.operator(), "+" | "-")
        && node.sides().is_some_and(|(_, right)| right.is(Kind::Number));
    let weight = match parent.kind() {
        _ if is_summand || ends_in_literal || node.reads_input() && !node.is(Kind::Call) => 0.0,
        Kind::Binary if parent.is_comparison() && node.previous().is_none() => 0.12,
        Kind::Binary if !parent.is_comparison() => 0.12,
        _ if node.is_index() => 0.2,
        _ => 0.35,
    };
    for sign in ["+", "-"].into_iter().filter(|_| weight > 0.0) {
        finder.replace_with(node, format!("{} {sign} 1", node.operand("+")), "+", weight);
    }
    let target = node.assigned_to().filter(|&to| {
        parent.operator() == "=" && !node.reads_input() && finder.variables.is_number(to)
    });
    if let Some(target) = target.filter(|target| {
        finder.variables.resolve(*target).is_none_or(|found| found.declared != target.id)
    }) {
        let are_alike = finder.variables.type_of(target) == finder.variables.type_of(node)
            && !node.text().contains("size()");
        for (function, beats) in [("max", ">"), ("min", "<")] {
            let best = match finder.math(function).filter(|_| are_alike || !language.is_typed()) {
                Some(function) => format!("{function}({target}, {node})"),
                None => language.choice(
                    &format!("{target} {beats} {}", node.operand("+")),
                    target.text(),
                    &node.operand("+"),
                ),
            };
            finder.replace(node, best, 0.15);
        }
    }
    if (target.is_some() || node.is_result()) && !node.reads_input() {
        finder.replace(node, format!("-{}", node.operand("!")), 0.03);
        finder.replace_with(node, format!("{} * 2", node.operand("*")), "*", 0.03);
        finder.replace_with(
            node,
            format!("{} {} 2", node.operand("*"), language.whole_division()),
            "*",
            0.03,
        );
    }
}
