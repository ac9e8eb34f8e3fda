//! An input that needs an answer of its own, such as `n == 1`.

use super::weights::special_cases as weight;
use super::{Finder, splice};
use crate::edit::spliced;
use crate::site::Form;
use crate::syntax::{Kind, Node, Role, Variable};

/// A larger number is no special case. An edit that names it would only dodge the counterexample.
const MOST_SPECIAL: u64 = 4;
/// Each special case is tried at so many of the program's results, from the last.
const MOST_RESULTS: usize = 6;

/// An answer, and the test of when it is the right one.
pub(super) struct Exception {
    pub test: String,
    pub answer: String,
    pub likelihood: f32,
}

pub(super) fn find(finder: &mut Finder<'_>) {
    let expected = &finder.clues.expected;
    let is_small = expected.parse::<i64>().is_ok_and(|it| it.unsigned_abs() <= MOST_SPECIAL);
    let is_word = !expected.is_empty() && expected.chars().all(char::is_alphabetic);
    for result in finder.results() {
        let answer = match result.text().strip_suffix("\\n\"") {
            _ if !result.is(Kind::Text) && is_small => expected.clone(),
            _ if !is_small && !is_word => continue,
            Some(_) => format!("\"{expected}\\n\""),
            None if result.is(Kind::Text) || !finder.rules.is_typed => format!("\"{expected}\""),
            None => continue,
        };
        finder.treat_specially(result, |finder, at| {
            let exception =
                |(test, likelihood)| Exception { test, answer: answer.clone(), likelihood };
            tests_of_the_input(finder, at).into_iter().map(exception).collect()
        });
    }
}

/// What is special about the failing input, in the names that can be read at a place.
fn tests_of_the_input<'a>(finder: &Finder<'a>, at: Node<'a>) -> Vec<(String, f32)> {
    let (values, mut tests) = (finder.special_values(at), Vec::new());
    for (rank, (variable, value)) in values.iter().enumerate() {
        let (name, and) = (&variable.name, finder.words.and);
        tests.push((format!("{name} == {value}"), weight::ONE_VALUE));
        tests.push((format!("{name} <= {}", value + 1), weight::FEW_VALUES));
        for (other, its_value) in &values[..rank] {
            let other = &other.name;
            tests.push((format!("{other} == {its_value} {and} {name} == {value}"), weight::PAIR));
            if its_value == value {
                tests.push((format!("{other} == {name}"), weight::EQUAL));
            }
        }
    }
    tests
}

impl<'a> Finder<'a> {
    /// The variables that can be read at a place and are tiny in the failing input, with their values.
    pub(super) fn special_values(&self, at: Node<'a>) -> Vec<(&'a Variable, i64)> {
        let numbers = self.inputs.iter().copied().take_while(|it| it.kind.is_integer());
        let values = self.clues.input.iter().map_while(|token| token.parse::<i64>().ok());
        let is_special = |&(variable, value): &(&Variable, i64)| {
            value.unsigned_abs() <= MOST_SPECIAL && self.variables.can_read(variable, at)
        };
        // `n = int(input()) - 1` does not hold what was read.
        let held = |(variable, value): (&'a Variable, i64)| {
            let first = self.value(variable).filter(|it| it.operator() == "-");
            let less = first.and_then(|it| it.sides()?.1.integer()).unwrap_or(0);
            (variable, value.saturating_sub(less))
        };
        numbers.zip(values).map(held).filter(is_special).collect()
    }

    /// The last few values that the program prints or returns.
    pub(super) fn results(&self) -> Vec<Node<'a>> {
        let is_plain = |&it: &Node<'a>| {
            it.is(Kind::Text) || self.variables.is_number(it) || !self.rules.is_typed
        };
        let mut results: Vec<_> =
            self.root.walk().filter(|&it| is_answer(it)).filter(is_plain).collect();
        results.split_off(results.len().saturating_sub(MOST_RESULTS))
    }

    /// Makes each exception to `result`. `word` gives them as they must be written at a place.
    pub(super) fn treat_specially(
        &mut self,
        result: Node<'a>,
        word: impl Fn(&Self, Node<'a>) -> Vec<Exception>,
    ) {
        for Exception { test, answer, likelihood } in word(self, result) {
            let choice = (self.words.choice)(&test, &answer, &result.operand("+"));
            self.replace_with(result, choice, "?", likelihood * weight::AT_THE_RESULT);
        }
        // Or once the input is read: the answer is printed as `result` is, and that is all.
        let Some(printing) = result.statement().filter(|it| it.is(Kind::Simple)) else { return };
        let Some(anchor) = last_reading(printing) else { return };
        let Some((at, stop)) = anchor.next().zip(stop_at(self, anchor)) else { return };
        let mut other_names = printing.all(Kind::Name).filter(|&name| !result.contains(name));
        if !other_names.all(|name| self.variables.can_copy(name, at)) {
            return;
        }
        for Exception { test, answer, likelihood } in word(self, at) {
            let print = spliced(&self.tree.text, printing.range(), [&splice(result, answer)]);
            let body = if self.rules.is_indented {
                let step = self.root.walk().map(Node::indent).find(|it| !it.is_empty());
                format!("\n{0}{print}\n{0}{stop}", step.unwrap_or("    "))
            } else {
                format!("{{ {print} {stop} }}")
            };
            let code = (self.words.conditional)(&test, &body).replace(" \n", "\n");
            self.insert(anchor, Form::After, &code, likelihood);
        }
    }
}

/// Whether it is printed or returned, and is no format, separator or exit code.
pub(super) fn is_answer(node: Node<'_>) -> bool {
    let is_put = node.parent().is(Kind::Arguments) && node.parent().parent().calls(&["puts"]);
    let is_exit_code =
        node.parent().is(Kind::Return) && node.enclosing_function().is_some_and(Node::is_main);
    let is_word = node.text().replace("\\n", "").contains(char::is_alphanumeric)
        && !node.text().contains("%");
    (node.is_result() || is_put)
        && !is_exit_code
        && !matches!(node.kind(), Kind::Token | Kind::NamedArgument | Kind::Qualified | Kind::Other)
        && node.text() != "endl"
        && (is_word || !node.is(Kind::Text))
        && !node.reads_input()
}

/// The last statement that reads input on the way to this one.
fn last_reading(statement: Node<'_>) -> Option<Node<'_>> {
    let outers = statement.and_ancestors().take_while(|it| !it.kind().is_callable());
    outers.filter(|it| it.is_statement() && it.parent().is(Kind::Block)).find_map(|outer| {
        outer.parent().children().take_while(|&it| it != outer).filter(|it| it.reads_input()).last()
    })
}

/// A statement that ends the work on one test.
fn stop_at(finder: &Finder<'_>, at: Node<'_>) -> Option<String> {
    let end = finder.words.end;
    match at.enclosing_function().filter(|function| !function.is_main()) {
        _ if at.enclosing_loop().is_some() => Some(format!("continue{end}")),
        Some(function) => function
            .field(Role::Type)
            .is_none_or(|it| it.text() == "void")
            .then(|| format!("return{end}")),
        None => Some(finder.words.stop.into()),
    }
}
