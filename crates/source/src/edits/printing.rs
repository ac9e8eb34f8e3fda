//! A number that is printed in the wrong form, an answer that is not printed, and debug output.

use std::sync::LazyLock;

use regex::Regex;

use super::special_cases::is_answer;
use super::statements::deletion;
use super::weights::printing as weight;
use super::{Clues, Finder, splice};
use crate::site::Form;
use crate::syntax::{Kind, Node, Role, Variable};

/// More digits than these tell a tolerance, and not a format.
const MOST_DECIMALS: usize = 10;
/// Debug output is looked for among so many statements that print.
const MOST_PRINTS: usize = 6;

/// How the right answer is written.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Format {
    /// With so many digits after the point.
    Decimals(usize),
    /// With zeros before it, up to so many digits.
    Padded(usize),
}

impl Format {
    /// The format that the output may lack.
    fn wanted(Clues { expected, actual, .. }: &Clues) -> Option<Self> {
        let decimals = |number: &str| number.split_once('.').map_or(0, |(_, rest)| rest.len());
        let is_real = [expected, actual].iter().any(|it| it.contains(['.', 'e', 'E']));
        if is_real && expected.parse::<f64>().is_ok() && actual.parse::<f64>().is_ok() {
            return Some(Self::Decimals(decimals(expected).min(MOST_DECIMALS)));
        }
        let mut numbers = expected.split(|char: char| !char.is_ascii_digit());
        let padded = numbers.find(|digits| digits.len() > 1 && digits.starts_with('0'))?;
        Some(Self::Padded(padded.len()))
    }

    /// As `printf` has it.
    pub(crate) fn conversion(self) -> String {
        match self {
            Self::Decimals(digits) => format!("%.{digits}f"),
            Self::Padded(width) => format!("%0{width}d"),
        }
    }
}

pub(super) fn find(finder: &mut Finder<'_>) {
    if let Some(format) = Format::wanted(finder.clues) {
        finder.root.walk().for_each(|node| change_conversions(finder, node, format));
        finder.root.all(Kind::Text).for_each(|text| change_precision(finder, text, format));
        let statements = finder.root.walk().filter(|it| it.is(Kind::Simple));
        statements.for_each(|statement| format_values(finder, statement, format));
    }
    if finder.clues.actual.is_empty() && !finder.clues.expected.is_empty() {
        fill_empty_prints(finder);
        let main = finder.root.walk().find(|it| it.is_main()).and_then(Node::body);
        print_at_the_end(finder, main.unwrap_or(finder.root));
    }
    drop_prints(finder);
}

/// Gives the format to each conversion of a string, such as `%d`, `%llu` or `%.3g`.
fn change_conversions<'a>(finder: &mut Finder<'a>, node: Node<'a>, format: Format) {
    static REAL: LazyLock<Regex> = LazyLock::new(|| conversion(r"(?:\.\d+)?l?[fg]"));
    static WHOLE: LazyLock<Regex> = LazyLock::new(|| conversion(r"\d*(l*[du])"));
    if !node.is(Kind::Text) || node.parent().parent().reads_input() {
        return;
    }
    let (old, new) = match format {
        Format::Decimals(_) => (&REAL, format.conversion()),
        Format::Padded(width) => (&WHOLE, format!("%0{width}${{1}}")),
    };
    for found in old.find_iter(node.text()) {
        let (before, rest) = node.text().split_at(found.start());
        // The later ones may need it too, as the minutes and the seconds of a time do.
        for rest in [old.replace(rest, &new), old.replace_all(rest, &new)] {
            finder.replace(node, format!("{before}{rest}"), weight::FORMAT);
        }
    }
}

/// The same for a field between braces, such as `{x:.8f}`.
fn change_precision<'a>(finder: &mut Finder<'a>, text: Node<'a>, format: Format) {
    static FIELD: LazyLock<Regex> =
        LazyLock::new(|| Regex::new(r":\.\d+[fg]?\}").expect("it is a valid pattern"));
    if let Format::Decimals(digits) = format {
        finder.replace(
            text,
            FIELD.replace_all(text.text(), format!(":.{digits}f}}")),
            weight::FORMAT,
        );
    }
}

fn conversion(after_percent: &str) -> Regex {
    Regex::new(&format!("%{after_percent}")).expect("it is a valid pattern")
}

/// Each number that a statement prints, and all of them at once.
fn format_values<'a>(finder: &mut Finder<'a>, statement: Node<'a>, format: Format) {
    let is_printed = |node: Node<'a>| {
        let (parent, text) = (node.parent(), node.parent().parent());
        let is_glued = parent.operator() == "+" && parent.is_result();
        let is_shown =
            text.is_result() || text.parent().is(Kind::Ternary) && text.parent().is_result();
        let is_in_text = text.is(Kind::Text) && is_shown && parent.children().count() == 1;
        is_answer(node) && !parent.parent().calls(&["printf"]) || is_glued || is_in_text
    };
    let may_be_number = |node: Node<'a>| {
        let is_unknown = node.is(Kind::Call) || finder.variables.type_of(node).is_none();
        let is_choice_of_texts =
            node.is(Kind::Ternary) && node.children().any(|it| it.is(Kind::Text));
        !matches!(node.kind(), Kind::Text | Kind::Token | Kind::Other)
            && !is_choice_of_texts
            && (finder.variables.is_number(node) || is_unknown || !finder.rules.is_typed)
    };
    let values = statement.walk().filter(|&it| is_printed(it) && may_be_number(it));
    let formatted = |it| Some((it, splice(it, finder.phrases.formatted(finder, it, format)?)));
    let (values, all): (Vec<_>, Vec<_>) = values.filter_map(formatted).unzip();
    for (&value, one) in values.iter().zip(&all) {
        finder.add(value, vec![one.clone()], weight::FORMAT);
    }
    if let [first, _, ..] = values[..] {
        finder.add(first, all, weight::FORMAT);
    }
}

fn fill_empty_prints(finder: &mut Finder<'_>) {
    let prints = finder.root.walk().filter(|it| it.calls(&["print", "println", "log"]));
    for list in prints.filter_map(|it| it.field(Role::Arguments)).filter(|it| it.text() == "()") {
        for variable in finder.variables.visible(list) {
            finder.replace(list, format!("({})", variable.name), weight::FILL_PRINT);
        }
    }
}

/// At the end of a block, and of each round of its last loop.
fn print_at_the_end<'a>(finder: &mut Finder<'a>, block: Node<'a>) -> Option<()> {
    let last = block.children().last()?;
    let form = if last.can_complete() { Form::After } else { Form::Before };
    let is_known = |it: &&Variable| {
        let is_new = last.contains(finder.declared(it)) && !it.is_function;
        finder.variables.can_read(it, last) || is_new && !last.kind().is_callable()
    };
    for variable in Vec::from_iter(finder.variables.all.iter().filter(is_known)) {
        if let Some(code) = finder.phrases.printing(finder, variable) {
            finder.insert(last, form, &code, weight::PRINT_ANSWER);
        }
    }
    let round = block.children().filter(|it| it.kind().is_loop()).last()?.body()?;
    print_at_the_end(finder, Some(round).filter(|it| it.is(Kind::Block))?)
}

/// Up to three at once. Unless the output has too much, one alone is dropped like any statement.
fn drop_prints(finder: &mut Finder<'_>) {
    let is_printed =
        |part: Node<'_>| part.is_result() && !part.parent().parent().calls(&["append"]);
    let is_print =
        |it: &Node<'_>| it.is(Kind::Simple) && it.is_statement() && it.walk().any(is_printed);
    let prints: Vec<_> = finder.root.walk().filter(is_print).take(MOST_PRINTS).collect();
    let (least, weight) =
        if finder.clues.has_surplus { (1, weight::DROP_SURPLUS) } else { (2, weight::DROP_PRINTS) };
    for chosen in (0..1_u32 << prints.len()).filter(|it| (least..=3).contains(&it.count_ones())) {
        let dropped = prints.iter().enumerate().filter(|(at, _)| chosen >> at & 1 == 1);
        let dropped: Vec<_> = dropped.map(|(_, &print)| print).collect();
        if dropped.len() < prints.len() {
            let weight = weight / dropped.len() as f32;
            finder.add(dropped[0], dropped.into_iter().map(deletion).collect(), weight);
        }
    }
}
