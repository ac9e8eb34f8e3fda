//! Another number, truth value or string.

use std::iter::zip;

use super::weights::constants as weight;
use super::{Clues, Finder, splice};
use crate::syntax::{Base, Kind, Node, Role, distinct};

const INFINITY: i64 = 1_000_000_000;
const WIDE_INFINITY: i64 = INFINITY * INFINITY;
/// A literal this large may stand for "more than any".
pub(super) const LEAST_INFINITY: i64 = 50;
const ALPHABET: &str = "abcdefghijklmnopqrstuvwxyz";
/// A string with so many of its letters may be the alphabet, mistyped.
const MOST_OF_ALPHABET: usize = 23;

pub(super) fn find(finder: &mut Finder<'_>) {
    let literals = distinct(finder.root.all(Kind::Number));
    let known: Vec<_> = literals.iter().filter_map(|literal| literal.integer()).take(12).collect();
    let texts = distinct(finder.root.all(Kind::Text).filter(|text| is_word(*text)));
    for node in finder.each(finder.root.walk()) {
        match node.kind() {
            // The size of an array is for `sizes` to change.
            Kind::Number if !node.ancestors().any(|it| it.is(Kind::ArrayDeclarator)) => {
                number(finder, node, &known)
            }
            Kind::Bool if !node.is_condition() => {
                let (yes, no) = (finder.words.yes, finder.words.no);
                let is_true = node.text().eq_ignore_ascii_case("true");
                finder.replace(node, if is_true { no } else { yes }, weight::OTHER_TRUTH);
            }
            Kind::Text if is_word(node) => word(finder, node, &texts),
            Kind::Binary => raise_power(finder, node),
            Kind::Name | Kind::Member => limit(finder, node),
            _ => {}
        }
    }
    change_case(finder);
}

/// `known` are the program's other numbers.
fn number<'a>(finder: &mut Finder<'a>, node: Node<'a>, known: &[i64]) {
    let Some(value) = node.integer().filter(|value| value.unsigned_abs() < 1 << 62) else { return };
    let (can_be_wide, is_suffixed) = (can_be_wide(finder, node), node.text().ends_with(['l', 'L']));
    // `a - -1` is not an edit that anyone makes, and `a --1` does not compile.
    let can_be_negative = !matches!(node.parent().operator(), "+" | "-" | "+=" | "-=");
    // A shift by less than nothing, or past a type's width, means something only by accident.
    let is_shift = matches!(node.parent().operator(), "<<" | ">>") && node.role() == Role::Right;
    let width = if value < 32 { 32 } else { 64 };
    let is_sound = |other: i64| !is_shift || (0..width).contains(&other);
    for (other, weight) in other_numbers(finder, node, value, known) {
        let is_wide = i32::try_from(other).is_err();
        if other != value
            && is_sound(other)
            && (can_be_wide || !is_wide)
            && (can_be_negative || other >= 0)
        {
            let suffix = if is_suffixed || is_wide { finder.words.wide_suffix } else { "" };
            finder.replace(node, format!("{other}{suffix}"), weight);
        }
    }
    if finder.rules.is_typed && node.parent().operator() == "/" && node.role() == Role::Right {
        let is_real = |outer: Node<'a>| {
            outer.assigned_to().is_some_and(|to| finder.variables.has_base(to, Base::Real))
        };
        if node.ancestors().any(|outer| is_real(outer) || outer.is_result()) {
            finder.replace(node, format!("{value}.0"), weight::REAL_DIVISOR);
        }
    }
}

fn other_numbers(
    finder: &Finder<'_>,
    node: Node<'_>,
    value: i64,
    known: &[i64],
) -> Vec<(i64, f32)> {
    let mut others = vec![
        (value + 1, weight::NEXT),
        (value - 1, weight::NEXT),
        (0, weight::ZERO),
        (1, weight::ONE),
        (-1, weight::MINUS_ONE),
        (-value, weight::OPPOSITE),
        (value + 2, weight::NEXT_BUT_ONE),
        (value - 2, weight::NEXT_BUT_ONE),
    ];
    others.extend(known.iter().map(|&other| (other, weight::FROM_ELSEWHERE)));
    if let Ok(answer) = finder.clues.expected.parse() {
        let weight = if node.is_result() { weight::ANSWER_AS_RESULT } else { weight::ANSWER };
        others.push((answer, weight));
    }
    if value.abs() >= 10 {
        others.extend([
            (value.saturating_mul(10), weight::TENFOLD),
            (value / 10, weight::TENTH),
            (value * 2, weight::DOUBLE),
            (value.saturating_mul(100), weight::HUNDREDFOLD),
        ]);
    }
    if value.abs() >= LEAST_INFINITY || node.parent().is(Kind::Macro) {
        let larger = zip([INFINITY, 2 * INFINITY, WIDE_INFINITY], weight::LARGER_INFINITY);
        let larger = larger.filter(|&(large, _)| large > value.abs());
        others.extend(larger.map(|(large, weight)| (large * value.signum(), weight)));
    } else if may_start_a_best(node) {
        let infinities = [-INFINITY, INFINITY, -WIDE_INFINITY, WIDE_INFINITY];
        others.extend(zip(infinities, weight::START_AT_INFINITY));
    }
    others
}

/// A larger infinity, for one that is written as `10 ** 6` or `1 << 20`.
fn raise_power<'a>(finder: &mut Finder<'a>, power: Node<'a>) {
    let Some((base, exponent)) = power.sides() else { return };
    let larger = match (base.integer(), power.operator()) {
        (Some(10), "**") => [9, 18],
        (Some(2), "**") | (Some(1), "<<") => [30, 60],
        _ => return,
    };
    let Some(old) = exponent.integer().filter(|&old| old > 2) else { return };
    let is_cut = finder.rules.is_typed && !base.text().ends_with(['l', 'L']);
    let can_be_wide = power.and_ancestors().any(|outer| can_be_wide(finder, outer));
    let [narrow, wide] = larger;
    if old < narrow {
        finder.replace(exponent, narrow, weight::LARGER_POWER);
    }
    if old < wide && !finder.rules.is_typed && power.operator() == "<<" {
        // JavaScript shifts in 32 bits.
        finder.replace(power, format!("2 ** {wide}"), weight::LARGER_POWER);
    } else if old < wide && !is_cut {
        finder.replace(exponent, wide, weight::LARGER_POWER);
    } else if old < wide && can_be_wide {
        let code = format!("1{} << {wide}", finder.words.wide_suffix);
        finder.replace(power, code, weight::LARGER_POWER);
    }
}

/// The whole sum or product that a number is part of.
fn whole(number: Node<'_>) -> Node<'_> {
    number.and_ancestors().find(|outer| !outer.parent().is_arithmetic()).unwrap_or(number)
}

/// Whether a number of 64 bits could stand in its place.
pub(super) fn can_be_wide(finder: &Finder<'_>, number: Node<'_>) -> bool {
    let (variables, value) = (finder.variables, whole(number));
    let call = value.parent().parent();
    let filled = call.arguments().first().copied().filter(|_| call.calls(&["fill"]));
    let target = value.assigned_to().or(filled).and_then(|target| {
        let first_name = || variables.resolve(target.all(Kind::Name).next()?);
        variables.type_of(target).or_else(|| Some(first_name()?.kind.clone()))
    });
    !finder.rules.is_typed
        || number.integer().is_some_and(|value| i32::try_from(value).is_err())
        || variables.has_base(number, Base::Long)
        || target.is_some_and(|target| matches!(target.base, Base::Long | Base::Real))
        || number.parent().is(Kind::Macro)
}

/// Whether it is assigned, or fills a list, as the first value of a least or a greatest is.
fn may_start_a_best(number: Node<'_>) -> bool {
    let (value, holder) = (whole(number), whole(number).parent());
    let is_assigned = value.assigned_to().is_some() && holder.operator() != "+=";
    let fills = matches!(holder.kind(), Kind::Arguments | Kind::List)
        && value.next().is_none()
        && !holder.parent().is(Kind::List);
    let is_counter = number.ancestors().take(3).any(|outer| outer.is(Kind::For));
    (is_assigned || fills) && !is_counter
}

/// The largest value of a type, or the least, where the other is meant or it is too narrow.
fn limit<'a>(finder: &mut Finder<'a>, node: Node<'a>) {
    let is_wide = node.assigned_to().is_some_and(|to| finder.variables.has_base(to, Base::Long));
    for other in finder.phrases.other_limits(node.text(), is_wide) {
        finder.replace(node, other, weight::OTHER_LIMIT);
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
        let head = letters.map(|(at, char)| {
            // The quote is at 0, so the first letter is at 1.
            let is_upper = is_upper(usize::from(at > 1));
            if is_upper { char.to_ascii_uppercase() } else { char.to_ascii_lowercase() }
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
        finder.add(first, answers.into_iter().map(recased).collect(), weight::ANSWER_CASE);
    }
}

/// A short literal with nothing computed in it.
pub(super) fn is_word(text: Node<'_>) -> bool {
    let is_quoted = text.text().len() >= 2
        && text.text().starts_with(['"', '\''])
        && text.text().ends_with(['"', '\'']);
    let is_prose = text.parent().is(Kind::Simple) || text.parent().is(Kind::Include);
    is_quoted
        && text.text().len() <= 40
        && !is_prose
        && !text.text().starts_with("'''")
        && !text.text().starts_with("\"\"\"")
}

fn word<'a>(finder: &mut Finder<'a>, node: Node<'a>, known: &[Node<'a>]) {
    let (quote, inner) = (&node.text()[..1], &node.text()[1..node.text().len() - 1]);
    let clues = finder.clues;
    let is_character = node.is_character();
    let is_plain = |text: &str| !text.is_empty() && !text.contains(['"', '\'', '\\']);
    if is_plain(&clues.expected)
        && is_plain(&clues.actual)
        && inner.contains(&clues.actual)
        && !is_character
    {
        finder.replace(
            node,
            node.text().replace(&clues.actual, &clues.expected),
            weight::ANSWER_WORD,
        );
    }
    for alphabet in [ALPHABET.into(), ALPHABET.to_uppercase()] {
        if alphabet.chars().filter(|&letter| inner.contains(letter)).count() >= MOST_OF_ALPHABET {
            finder.replace(node, format!("{quote}{alphabet}{quote}"), weight::ALPHABET);
        }
    }
    let is_output = node.is_result() || node.parent().is(Kind::Ternary);
    if inner.contains('%') {
        for (old, new) in finder.phrases.other_formats() {
            finder.replace(node, node.text().replace(old, new), weight::OTHER_FORMAT);
        }
    }
    if is_output && !is_character && !inner.ends_with("\\n") {
        finder.replace(node, format!("{quote}{inner}\\n{quote}"), weight::ADD_LINE_BREAK);
        finder.replace(node, format!("{quote}{inner} {quote}"), weight::ADD_SPACE);
    }
    let is_alike =
        |other: &&Node<'a>| other.is_character() == is_character && !other.text().contains('%');
    for other in known.iter().filter(is_alike).take(8).filter(|_| !inner.contains('%')) {
        finder.replace(node, other, weight::OTHER_WORD);
    }
}
