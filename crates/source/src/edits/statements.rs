//! A statement dropped, moved, or made another kind.

use super::{Finder, splice};
use crate::Language;
use crate::edit::Splice;
use crate::kind::Kind;
use crate::site::{Form, Site};
use crate::tree::Node;
use crate::types::Base;

pub(super) fn find(finder: &mut Finder<'_>) {
    for node in finder.each(finder.root.walk()) {
        if Site::at(node).is_some_and(|site| site.form == Form::Statement) {
            delete(finder, node);
            jump(finder, node);
            relocate(finder, node);
        }
        if node.is(Kind::If) || node.is(Kind::While) {
            branch(finder, node);
        } else if node.is(Kind::For) {
            reverse(finder, node);
        }
    }
}

fn deletion(statement: Node<'_>) -> Splice {
    let is_needed = match statement.language() {
        Language::Python => {
            statement.parent().children().count() == 1
                || !statement.starts_line()
                || statement.next().is_some_and(|next| !next.starts_line())
        }
        _ => !statement.parent().is(Kind::Block),
    };
    let filler = if statement.language() == Language::Python { "pass" } else { "{}" };
    splice(statement, if is_needed { filler } else { "" })
}

/// Whether a function that must give a value could end without one if this did not jump.
fn is_last_word(statement: Node<'_>) -> bool {
    let mut outer = statement.and_ancestors().take_while(|outer| !outer.kind().is_callable());
    statement.language().is_typed()
        && !statement.can_complete()
        && statement.all(Kind::Return).any(|exit| exit.children().next().is_some())
        && !outer.any(|outer| {
            outer.kind().is_loop() || outer.parent().is(Kind::Block) && outer.next().is_some()
        })
}

fn delete<'a>(finder: &mut Finder<'a>, statement: Node<'a>) {
    let weight = match statement.kind() {
        _ if is_last_word(statement) || statement.reads_input() => return,
        Kind::Simple | Kind::Jump => 0.45,
        Kind::If => 0.3,
        _ => 0.08,
    };
    finder.add(statement, vec![deletion(statement)], weight).changes_flow =
        !statement.is(Kind::Simple);
}

fn jump<'a>(finder: &mut Finder<'a>, statement: Node<'a>) {
    let end = finder.language.end();
    let in_loop = statement.enclosing_loop().is_some();
    let gives_value = statement.enclosing_function().is_none_or(|function| {
        function.all(Kind::Return).any(|exit| exit.children().next().is_some())
            || function.field("type").is_some_and(|written| written.text() != "void")
    });
    let jumps = [("break", in_loop), ("continue", in_loop), ("return", !gives_value)];
    let jumps =
        jumps.into_iter().filter(|(_, is_legal)| *is_legal).map(|(jump, _)| format!("{jump}{end}"));
    let branch = if statement.parent().is(Kind::Block) { statement.parent() } else { statement };
    // A search that returns from its first branch never tries the others.
    let returned = statement.children().next().filter(|_| statement.is(Kind::Return) && in_loop);
    if let Some(call) = returned.filter(|it| it.is(Kind::Call) && !is_last_word(statement)) {
        let edit = finder.add(statement, vec![splice(statement, format!("{call}{end}"))], 0.4);
        edit.changes_flow = true;
    }
    let ends_branch =
        (statement == branch || statement.next().is_none()) && branch.parent().is(Kind::If);
    for other in jumps {
        match statement.kind() {
            Kind::Jump | Kind::Return if !is_last_word(statement) => {
                finder.add(statement, vec![splice(statement, &other)], 0.35).changes_flow = true;
            }
            Kind::Simple if ends_branch => finder.insert(statement, Form::After, &other, 0.15),
            _ => {}
        }
    }
}

/// Moves a statement past its neighbour, out of its block, or into the one before it.
fn relocate<'a>(finder: &mut Finder<'a>, statement: Node<'a>) {
    if !statement.is(Kind::Simple)
        || statement.text().contains('\n')
        || !statement.parent().is(Kind::Block)
    {
        return;
    }
    let owner = Some(statement.parent().parent())
        .filter(|owner| owner.is(Kind::If) || owner.kind().is_loop());
    let last_inside =
        |other: Node<'a>| other.body().filter(|body| body.is(Kind::Block))?.children().last();
    let first_inside =
        |other: Node<'a>| other.body().filter(|body| body.is(Kind::Block))?.children().next();
    let [previous, next] = [statement.previous(), statement.next()]
        .map(|other| other.filter(|other| !other.kind().is_callable()));
    let places = [
        (next, Form::After, 0.1),
        (previous, Form::Before, 0.06),
        (owner, Form::After, if next.is_none() { 0.25 } else { 0.05 }),
        (owner, Form::Before, if previous.is_none() { 0.2 } else { 0.05 }),
        (previous.and_then(last_inside), Form::After, 0.2),
        (next.and_then(first_inside), Form::Before, 0.2),
    ];
    for (anchor, form, weight) in places {
        let anchor = anchor.filter(|&anchor| finder.variables.can_copy(statement, anchor));
        if let Some(insertion) =
            anchor.and_then(|anchor| finder.insertion(anchor, form, statement.text()))
        {
            finder.add(statement, vec![deletion(statement), insertion], weight);
        }
    }
}

fn branch<'a>(finder: &mut Finder<'a>, node: Node<'a>) {
    let Some((keyword, condition)) = node.tokens().next().zip(node.condition()) else { return };
    let alternative = node.field("alternative");
    match keyword.text() {
        "if" if alternative.is_none()
            && node.all(Kind::Jump).chain(node.all(Kind::Return)).next().is_none() =>
        {
            finder.replace(keyword, "while", 0.1);
        }
        "while" if node.all(Kind::Jump).next().is_none() && !condition.is(Kind::Bool) => {
            finder.replace(keyword, "if", 0.05)
        }
        _ => {}
    }
    if node.is(Kind::If) {
        finder.replace(condition, finder.language.truth(true), 0.15);
        finder.replace(
            condition,
            finder.language.truth(false),
            if alternative.is_some() || keyword.text() == "elif" { 0.1 } else { 0.01 },
        );
    }
    let is_last_in_loop = node.next().is_none() && node.parent().parent().kind().is_loop();
    if keyword.text() == "if" && alternative.is_none() && is_last_in_loop {
        finder.add_else(node, &format!("break{}", finder.language.end()), 0.1);
    }
    // `else if`, where both may hold.
    let chained = alternative.map(|other| {
        if other.grammar() == "else_clause" {
            other.children().next().unwrap_or(other)
        } else {
            other
        }
    });
    let Some((first, second)) = node.body().zip(chained.filter(|other| other.is(Kind::If))) else {
        return;
    };
    if keyword.text() == "if" && node.parent().is(Kind::Block) {
        let Some(word) = second.tokens().next() else { return };
        let gap = &finder.tree.text[first.range().end..word.range().end];
        let Some(start) = gap.rfind("el").map(|at| first.range().end + at) else { return };
        let text = if finder.tree.text[..start].ends_with("} ") {
            format!("\n{}if", node.indent())
        } else {
            "if".into()
        };
        let unchained = Splice {
            range: start - usize::from(text.len() > 2)..word.range().end,
            text,
            site: Site::at(node),
        };
        finder.add(word, vec![unchained], 0.3).changes_flow = true;
    }
}

/// Runs a counting loop the other way, as a knapsack often needs.
fn reverse<'a>(finder: &mut Finder<'a>, node: Node<'a>) -> Option<()> {
    let (condition, step) = (node.condition()?, node.field("update").or(node.field("increment"))?);
    let (counter, bound) = condition.sides().filter(|_| step.is(Kind::Update))?;
    (!finder.variables.has_base(bound, Base::Real)).then_some(())?;
    let setup = node.field("initializer").or(node.field("init"))?;
    let start = setup
        .walk()
        .find(|value| value.assigned_to().is_some_and(|to| to.text() == counter.text()))?;
    let (last, order, [old, new]) = match condition.operator() {
        "<" => (format!("{} - 1", bound.operand("+")), ">=", ["++", "--"]),
        "<=" => (bound.to_string(), ">=", ["++", "--"]),
        ">" => (format!("{} + 1", bound.operand("+")), "<=", ["--", "++"]),
        ">=" => (bound.to_string(), "<=", ["--", "++"]),
        _ => return None,
    };
    let splices = vec![
        splice(start, last),
        splice(condition, format!("{counter} {order} {start}")),
        splice(step, step.text().replace(old, new)),
    ];
    finder.add(condition, splices, 0.15);
    Some(())
}
