//! Another number, truth value or string.

use super::{Clues, Finder, distinct, splice};
use crate::Language;
use crate::kind::Kind;
use crate::tree::Node;
use crate::types::Base;

const INFINITY: i64 = 1_000_000_000;
const WIDE_INFINITY: i64 = INFINITY * INFINITY;
/// A literal this large may stand for "more than any".
pub(super) const LEAST_INFINITY: i64 = 50;

pub(super) fn find(finder: &mut Finder<'_>) {
    let literals = distinct(finder.root.all(Kind::Number));
    let known: Vec<_> = literals.iter().filter_map(|literal| literal.integer()).take(12).collect();
    let texts = distinct(finder.root.all(Kind::Text).filter(|text| is_word(*text)));
    for node in finder.each(finder.root.walk()) {
        match node.kind() {
            Kind::Number => number(finder, node, &known),
            Kind::Bool if !node.is_condition() => {
                let other = finder.language.truth(!node.text().eq_ignore_ascii_case("true"));
                finder.replace(node, other, 0.5);
            }
            Kind::Text if is_word(node) => word(finder, node, &texts),
            Kind::Name | Kind::Member => limit(finder, node),
            _ => {}
        }
    }
    change_case(finder);
}

fn number<'a>(finder: &mut Finder<'a>, node: Node<'a>, known: &[i64]) {
    let Some(value) = node.integer().filter(|value| value.unsigned_abs() < 1 << 62) else { return };
    let language = finder.language;
    let holder = node.and_ancestors().find(|outer| !outer.parent().is_arithmetic()).unwrap_or(node);
    let call = holder.parent().parent();
    let filled = call.arguments().first().copied().filter(|_| call.calls(&["fill"]));
    let target = holder.assigned_to().or(filled).and_then(|target| {
        finder.variables.type_of(target).or_else(|| {
            finder.variables.resolve(target.all(Kind::Name).next()?).map(|found| found.kind.clone())
        })
    });
    let is_wide = !language.is_typed()
        || i32::try_from(value).is_err()
        || finder.variables.has_base(node, Base::Long)
        || target.is_some_and(|target| matches!(target.base, Base::Long | Base::Real))
        || node.parent().grammar() == "preproc_def";
    let is_start = holder.assigned_to().is_some() && holder.parent().operator() != "+="
        || matches!(holder.parent().kind(), Kind::Arguments | Kind::List)
            && holder.next().is_none()
            && holder.parent().parent().kind() != Kind::List;
    let is_counter = node.ancestors().take(3).any(|outer| outer.is(Kind::For));
    let mut others =
        vec![(value + 1, 0.6), (value - 1, 0.6), (0, 0.3), (1, 0.25), (-1, 0.15), (-value, 0.2)];
    others.extend([(value + 2, 0.08), (value - 2, 0.08)]);
    others.extend(known.iter().map(|&other| (other, 0.04)));
    others.extend(
        finder
            .clues
            .expected
            .parse()
            .map(|answer| (answer, if node.is_result() { 0.5 } else { 0.01 })),
    );
    if value.abs() >= 10 {
        others.extend([
            (value.saturating_mul(10), 0.3),
            (value / 10, 0.1),
            (value * 2, 0.15),
            (value.saturating_mul(100), 0.1),
        ]);
    }
    if value.abs() >= LEAST_INFINITY || node.parent().grammar() == "preproc_def" {
        let larger = [(INFINITY, 0.7), (2 * INFINITY, 0.2), (WIDE_INFINITY, 0.45)];
        let larger = larger.into_iter().filter(|&(large, _)| large > value.abs());
        others.extend(larger.map(|(large, weight)| (large * value.signum(), weight)));
    } else if is_start && !is_counter {
        others.extend([
            (-INFINITY, 0.2),
            (INFINITY, 0.12),
            (-WIDE_INFINITY, 0.08),
            (WIDE_INFINITY, 0.05),
        ]);
    }
    let is_suffixed = node.text().ends_with(['l', 'L']);
    for (other, weight) in others {
        let suffix = if is_suffixed { language.wide_suffix() } else { "" };
        let text = if is_suffixed { format!("{other}{suffix}") } else { language.integer(other) };
        if other == value || !is_wide && i32::try_from(other).is_err() {
            continue;
        }
        // `a - -1` is not an edit that anyone makes, and `a --1` does not compile.
        if other >= 0 || !matches!(node.parent().operator(), "+" | "-" | "+=" | "-=") {
            finder.replace(node, text, weight);
        }
    }
    if language.is_typed() && node.parent().operator() == "/" && node.role() == "right" {
        let is_real = |outer: Node<'a>| {
            outer.assigned_to().is_some_and(|to| finder.variables.has_base(to, Base::Real))
        };
        if node.ancestors().any(|outer| is_real(outer) || outer.is_result()) {
            finder.replace(node, format!("{value}.0"), 0.1);
        }
    }
}

/// The largest value of a type, or the least, where the other is meant or it is too narrow.
fn limit<'a>(finder: &mut Finder<'a>, node: Node<'a>) {
    let others: &[&str] = match node.text() {
        "INT_MAX" => &["INT_MIN", "LLONG_MAX", "1000000000"],
        "INT_MIN" => &["INT_MAX", "LLONG_MIN", "-1000000000"],
        "Integer.MAX_VALUE" => &["Integer.MIN_VALUE", "Long.MAX_VALUE", "1000000000"],
        "Integer.MIN_VALUE" => &["Integer.MAX_VALUE", "Long.MIN_VALUE", "-1000000000"],
        "Number.MIN_VALUE" => &["-Infinity"],
        "Infinity" | "math.inf" => &["0"],
        _ => &[],
    };
    let is_wide = node.assigned_to().is_some_and(|to| finder.variables.has_base(to, Base::Long));
    for other in others.iter().filter(|other| is_wide || !other.starts_with('L')) {
        finder.replace(node, other, 0.3);
    }
}

/// Where the answer is `Yes` and the program prints `YES`, its `NO` is wrong too.
fn change_case(finder: &mut Finder<'_>) {
    let Clues { expected, actual, .. } = finder.clues;
    if expected == actual || !expected.eq_ignore_ascii_case(actual) {
        return;
    }
    let is_upper = |at| expected.chars().nth(at).is_some_and(char::is_uppercase);
    let recased = |text: Node<'_>| {
        let letters = text.text().chars().take_while(|&char| char != '\\').enumerate();
        let head = letters.map(|(at, char)| match is_upper(usize::from(at > 1)) {
            true => char.to_ascii_uppercase(),
            false => char.to_ascii_lowercase(),
        });
        let head: String = head.collect();
        splice(text, format!("{head}{}", &text.text()[head.len()..]))
    };
    let is_answer = |text: &Node<'_>| {
        let inner = text.text().trim_matches(['"', '\'']).trim_end_matches("\\n");
        is_word(*text) && inner.len() > 1 && inner.chars().all(|char| char.is_ascii_alphabetic())
    };
    let answers: Vec<_> = finder.root.all(Kind::Text).filter(is_answer).collect();
    if let Some(&first) = answers.iter().find(|text| text.text().contains(actual)) {
        finder.add(first, answers.into_iter().map(recased).collect(), 1.5);
    }
}

/// A short literal with nothing computed in it.
fn is_word(text: Node<'_>) -> bool {
    let is_quoted = text.text().len() >= 2
        && text.text().starts_with(['"', '\''])
        && text.text().ends_with(['"', '\'']);
    let is_prose = text.parent().is(Kind::Simple) || text.parent().grammar() == "preproc_include";
    is_quoted
        && text.text().len() <= 40
        && !is_prose
        && !text.text().starts_with("'''")
        && !text.text().starts_with("\"\"\"")
}

fn word<'a>(finder: &mut Finder<'a>, node: Node<'a>, known: &[Node<'a>]) {
    let (quote, inner) = (&node.text()[..1], &node.text()[1..node.text().len() - 1]);
    let clues = finder.clues;
    let is_character = node.grammar().starts_with("char");
    let is_plain = |text: &str| !text.is_empty() && !text.contains(['"', '\'', '\\']);
    if is_plain(&clues.expected)
        && is_plain(&clues.actual)
        && inner.contains(&clues.actual)
        && !is_character
    {
        finder.replace(node, node.text().replace(&clues.actual, &clues.expected), 2.0);
    }
    let is_output = node.is_result() || node.parent().is(Kind::Ternary);
    if inner.contains('%') && finder.language != Language::JavaScript {
        for (old, new) in [("%d", "%lld"), ("%f", "%.10f"), ("%lf", "%.10lf"), ("%c", " %c")] {
            if finder.language.is_native() {
                finder.replace(node, node.text().replace(old, new), 0.3);
            }
        }
    } else if is_output && !is_character && !inner.ends_with("\\n") {
        finder.replace(node, format!("{quote}{inner}\\n{quote}"), 0.15);
        finder.replace(node, format!("{quote}{inner} {quote}"), 0.1);
    }
    let is_alike =
        |other: &&Node<'a>| other.grammar() == node.grammar() && !other.text().contains('%');
    for other in known.iter().filter(is_alike).take(8).filter(|_| !inner.contains('%')) {
        finder.replace(node, other, 0.12);
    }
}
