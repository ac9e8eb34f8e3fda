//! Edits that give a program more room, and should change no answer of a right one: a larger
//! infinity, more levels of a table, wider integers.

use super::constants::LEAST_INFINITY;
use super::{Family, Finder, splice, widths};
use crate::edit::{Splice, are_apart};
use crate::syntax::{Base, Kind, Node, Variable, integer};

const INFINITIES: [&str; 7] = ["inf", "oo", "infty", "infinity", "linf", "infll", "llinf"];
const LEVELS: [&str; 8] = ["log", "lg", "logn", "maxlog", "maxlg", "maxlogn", "logmax", "levels"];
/// Nine of these can be added up in 64 bits.
const WIDE_INFINITY: i64 = 1_000_000_000_000_000_000;
/// Enough for two million items.
const ENOUGH_LEVELS: i64 = 21;

/// The narrowest edits come first. Each `margin` gives the same edits, with other numbers.
pub(super) fn find(finder: &mut Finder<'_>, margin: u8) {
    let (mut alone, mut with_widths, mut needs_widths) = (Vec::new(), Vec::new(), false);
    for variable in &finder.variables.all {
        let Some((value, larger)) = enlarged(finder, variable, margin.into()) else { continue };
        let is_wide = i32::try_from(larger).is_err();
        let suffix = if is_wide { finder.words.wide_suffix } else { "" };
        let change = splice(value, format!("{larger}{suffix}"));
        // A macro has no type, so only its uses could tell which it needs.
        let is_macro = finder.declared(variable).parent().is(Kind::Macro);
        let is_narrow = finder.rules.is_typed && variable.kind.base == Base::Int;
        needs_widths |= is_wide && (is_macro || is_narrow);
        if !is_wide || is_macro || !is_narrow {
            alone.push(change.clone());
        }
        with_widths.push(change);
    }
    add(finder, Family::Constants, alone);
    // Where there are sanitizers, they see an overflow, but not a value that is cut to fit.
    if needs_widths
        || !finder.rules.has_raw_memory
        || finder.root.walk().any(|it| may_narrow(finder, it))
    {
        for widening in widths::of_several(finder) {
            add(finder, Family::Widths, [&with_widths[..], &widening].concat());
        }
    }
}

/// Whether a value that may be wide is put in a narrow variable, as in `count += end - start`.
fn may_narrow(finder: &Finder<'_>, value: Node<'_>) -> bool {
    let variables = finder.variables;
    let is_added = matches!(value.parent().operator(), "+=" | "-=" | "*=");
    let is_reduced = value.operator() == "%";
    value.assigned_to().is_some_and(|to| variables.has_base(to, Base::Int))
        && !is_reduced
        && variables.type_of(value).map_or(is_added, |kind| kind.base == Base::Long)
}

fn add(finder: &mut Finder<'_>, family: Family, splices: Vec<Splice>) {
    if !splices.is_empty() && are_apart(&splices) {
        finder.family = family;
        // Only the changes are to be named, and not the root.
        finder.add(finder.root, splices, 1.0).places.remove(0);
    }
}

/// The value of a constant that is named as an infinity or a count of levels, and a larger one.
fn enlarged<'a>(finder: &Finder<'a>, variable: &Variable, margin: i64) -> Option<(Node<'a>, i64)> {
    let (name, value) = (variable.name.to_lowercase().replace('_', ""), finder.value(variable)?);
    let number = evaluated(value.text())?;
    if finder.uses(variable).any(Node::is_target) {
        None
    } else if LEVELS.contains(&&*name) {
        (2..ENOUGH_LEVELS).contains(&number).then_some((value, ENOUGH_LEVELS + margin))
    } else {
        // Just past a round number, it is likely to be a modulus, or a cap that the statement sets.
        let is_infinity = INFINITIES.contains(&&*name)
            && (LEAST_INFINITY..WIDE_INFINITY / 10).contains(&number)
            && !(1..10).contains(&(number % 100))
            && !finder.uses(variable).any(depends_on_its_value);
        is_infinity.then_some((value, WIDE_INFINITY - margin * (WIDE_INFINITY / 10)))
    }
}

/// Whether it is used as a modulus, or as a bound that a value may pass.
fn depends_on_its_value(name: Node<'_>) -> bool {
    let (parent, is_first) = (name.parent(), name.previous().is_none());
    match parent.operator() {
        "%" | "%=" | "-=" | "&" | "*" => true,
        ">" | "<=" => !is_first,
        "<" | ">=" => is_first,
        _ => parent.parent().calls(&["pow", "divmod"]),
    }
}

/// What `(ll) 1e13`, `int(1e9)`, `10 ** 9` or `1 << 30` comes to. A number in hexadecimal has to
/// match a `memset`, so it gives `None`.
fn evaluated(text: &str) -> Option<i64> {
    let bare = text.replace([' ', '(', ')'], "");
    let bare = Some(bare.trim_start_matches(char::is_lowercase)).filter(|it| !it.contains('x'))?;
    let sides = |operator| {
        let (left, right) = bare.split_once(operator)?;
        integer(left).zip(integer(right))
    };
    let power = |base: i64, exponent: i64| base.checked_pow(exponent.try_into().ok()?);
    integer(bare)
        .or_else(|| sides("**").and_then(|(a, b)| power(a, b)))
        .or_else(|| sides("<<").and_then(|(a, b)| a.checked_mul(power(2, b)?)))
}
