//! A test that is missing: against a sentinel, a bound, or an empty queue.

mod candidates;

use self::candidates::{Guard, Material, guards, material};
use super::Finder;
use super::weights::guards as weight;
use crate::site::Form;
use crate::syntax::{Kind, Node};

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

/// Joins each guard to a condition.
fn strengthen<'a>(finder: &mut Finder<'a>, material: &Material<'a>, condition: Node<'a>) {
    let (and, or) = (finder.words.and, finder.words.or);
    let owner = condition.owner();
    let body = owner.body();
    let skips = body
        .is_some_and(|body| owner.is(Kind::If) && !body.can_complete() && body.walk().count() < 12);
    let guarded = match owner.kind() {
        // What an `if .. continue` guards is the code after it.
        _ if skips => owner.next(),
        Kind::IfClause => owner.parent().body(),
        _ => body,
    };
    let [all, any] = match owner.kind() {
        Kind::For => weight::AND_OR_IN_FOR,
        _ if skips || condition.operator() == or => weight::AND_OR_IN_SKIP,
        _ => weight::AND_OR,
    };
    for Guard { holds, fails, weight } in guards(finder, material, condition, guarded) {
        // A test of a bound must come before the index that it guards, and a cell after its bounds.
        let join = |guard: &str, operator| {
            let old = condition.operand(operator);
            if guard.contains('[') {
                format!("{old} {operator} {guard}")
            } else {
                format!("{guard} {operator} {old}")
            }
        };
        finder.replace(condition, join(&holds, and), weight * all);
        if any > 0.0 {
            finder.replace(condition, join(&fails, or), weight * any);
        }
    }
}

/// Puts a statement under each guard.
fn enclose<'a>(finder: &mut Finder<'a>, material: &Material<'a>, statement: Node<'a>) {
    let is_alone = statement.previous().is_none()
        && statement.next().is_none()
        && statement.parent().parent().is(Kind::If);
    let has_room = !finder.rules.is_indented || statement.starts_line();
    let is_loop_body = statement.parent().kind().is_loop();
    if is_alone || !has_room || !statement.parent().is(Kind::Block) && !is_loop_body {
        return;
    }
    let starts_loop =
        statement.previous().is_none() && statement.parent().parent().kind().is_loop();
    for Guard { holds, fails, weight } in guards(finder, material, statement, None) {
        finder.replace(
            statement,
            (finder.words.conditional)(&holds, statement.text()),
            weight::NEW_IF * weight,
        );
        if starts_loop && !is_loop_body && statement.next().is_some() {
            let skip = (finder.words.conditional)(&fails, &format!("continue{}", finder.words.end));
            finder.insert(statement, Form::Before, &skip, weight::NEW_IF * weight);
        }
    }
}

/// A result that needs another value in one case, such as -1 for `INF`.
fn translate<'a>(finder: &mut Finder<'a>, material: &Material<'a>, result: Node<'a>) {
    let clues = finder.clues;
    let is_small = clues.expected.parse::<i8>().is_ok_and(|answer| (-1..=1).contains(&answer));
    if !is_small || result.reads_input() {
        return;
    }
    let value = result.operand("+");
    let sentinels =
        material.sentinels.iter().filter(|&&sentinel| finder.variables.can_copy(sentinel, result));
    let mut cases: Vec<_> =
        sentinels.map(|sentinel| (format!("{value} == {sentinel}"), weight::IF_SENTINEL)).collect();
    cases.extend([
        (format!("{value} == 0"), weight::IF_ZERO),
        (format!("{value} < 0"), weight::IF_NEGATIVE),
    ]);
    for (case, weight) in cases {
        finder.replace_with(
            result,
            (finder.words.choice)(&case, &clues.expected, &value),
            "?",
            weight,
        );
    }
}
