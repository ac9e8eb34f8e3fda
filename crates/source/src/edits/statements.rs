//! A statement dropped, moved, or made another kind.

use super::weights::statements as weight;
use super::{Finder, splice};
use crate::edit::Splice;
use crate::site::{Form, Site};
use crate::syntax::{Base, Kind, Node, Role, Variable};

pub(super) fn find(finder: &mut Finder<'_>) {
    for node in finder.each(finder.root.walk()) {
        if Site::at(node).is_some_and(|site| site.form == Form::Statement) {
            delete(finder, node);
            jump(finder, node);
            relocate(finder, node);
        }
        if node.is(Kind::Declaration) {
            hoist(finder, node);
        } else if node.is(Kind::If) || node.is(Kind::While) {
            branch(finder, node);
        } else if node.is(Kind::For) {
            reverse(finder, node);
        }
    }
}

pub(super) fn deletion(statement: Node<'_>) -> Splice {
    let leaves_a_hole = if statement.rules().is_indented {
        statement.parent().children().count() == 1
            || !statement.starts_line()
            || statement.next().is_some_and(|next| !next.starts_line())
    } else {
        !statement.parent().is(Kind::Block)
    };
    splice(statement, if leaves_a_hole { statement.grammar().words().nothing } else { "" })
}

/// Whether a function that must give a value could end without one if this did not jump.
fn is_last_word(statement: Node<'_>) -> bool {
    let mut outer = statement.and_ancestors().take_while(|outer| !outer.kind().is_callable());
    statement.rules().is_typed
        && !statement.can_complete()
        && statement.all(Kind::Return).any(|exit| exit.children().next().is_some())
        && !outer.any(|outer| {
            outer.kind().is_loop() || outer.parent().is(Kind::Block) && outer.next().is_some()
        })
}

fn delete<'a>(finder: &mut Finder<'a>, statement: Node<'a>) {
    let weight = match statement.kind() {
        _ if is_last_word(statement) || statement.reads_input() => return,
        Kind::Simple | Kind::Jump => weight::DROP,
        Kind::If => weight::DROP_IF,
        _ => weight::DROP_OTHER,
    };
    finder.add(statement, vec![deletion(statement)], weight).changes_flow =
        !statement.is(Kind::Simple);
}

fn jump<'a>(finder: &mut Finder<'a>, statement: Node<'a>) {
    let end = finder.words.end;
    let in_loop = statement.enclosing_loop().is_some();
    let gives_value = statement.enclosing_function().is_none_or(|function| {
        function.all(Kind::Return).any(|exit| exit.children().next().is_some())
            || function.field(Role::Type).is_some_and(|written| written.text() != "void")
    });
    let jumps = [("break", in_loop), ("continue", in_loop), ("return", !gives_value)];
    let jumps =
        jumps.into_iter().filter(|(_, is_legal)| *is_legal).map(|(jump, _)| format!("{jump}{end}"));
    let branch = if statement.parent().is(Kind::Block) { statement.parent() } else { statement };
    // A search that returns from its first branch never tries the others.
    let returned = statement.children().next().filter(|_| statement.is(Kind::Return) && in_loop);
    if let Some(call) = returned.filter(|it| it.is(Kind::Call) && !is_last_word(statement)) {
        let edit = finder.add(
            statement,
            vec![splice(statement, format!("{call}{end}"))],
            weight::CALL_FOR_RETURN,
        );
        edit.changes_flow = true;
    }
    let ends_branch =
        (statement == branch || statement.next().is_none()) && branch.parent().is(Kind::If);
    for other in jumps {
        match statement.kind() {
            Kind::Jump | Kind::Return if !is_last_word(statement) => {
                finder
                    .add(statement, vec![splice(statement, &other)], weight::OTHER_JUMP)
                    .changes_flow = true;
            }
            Kind::Simple if ends_branch => {
                finder.insert(statement, Form::After, &other, weight::ADD_JUMP)
            }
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
        (next, Form::After, weight::MOVE_DOWN),
        (previous, Form::Before, weight::MOVE_UP),
        (owner, Form::After, if next.is_none() { weight::MOVE_LAST_OUT } else { weight::MOVE_OUT }),
        (
            owner,
            Form::Before,
            if previous.is_none() { weight::MOVE_FIRST_OUT } else { weight::MOVE_OUT },
        ),
        (previous.and_then(last_inside), Form::After, weight::MOVE_IN),
        (next.and_then(first_inside), Form::Before, weight::MOVE_IN),
    ];
    // Where assigning declares, a name needs no earlier declaration at its new place.
    let assignment = statement.children().next().filter(|it| it.operator() == "=");
    let sides = assignment.and_then(Node::sides).filter(|(target, _)| target.is(Kind::Name));
    let read = sides.filter(|_| finder.rules.assignment_declares).map_or(statement, |it| it.1);
    for (anchor, form, weight) in places {
        let anchor = anchor.filter(|&anchor| finder.variables.can_copy(read, anchor));
        if let Some(insertion) =
            anchor.and_then(|anchor| finder.insertion(anchor, form, statement.text()))
        {
            finder.add(statement, vec![deletion(statement), insertion], weight);
        }
    }
}

/// Moves `int count = 0;` out of its loop, so that the value lasts from round to round.
fn hoist<'a>(finder: &mut Finder<'a>, declaration: Node<'a>) -> Option<()> {
    let block = Some(declaration.parent()).filter(|it| it.is(Kind::Block))?;
    let owner = Some(block.parent()).filter(|it| it.kind().is_loop())?;
    let is_literal = |value: Node<'_>| value.constant().is_some() || value.is(Kind::Bool);
    let is_counter = |it: &&Variable| {
        declaration.contains(finder.declared(it))
            && finder.value(it).is_some_and(is_literal)
            && finder.uses(it).any(Node::is_target)
    };
    finder.variables.all.iter().find(is_counter)?;
    let insertion = finder.insertion(owner, Form::Before, declaration.text())?;
    finder.add_alone(declaration, vec![deletion(declaration), insertion], weight::HOIST);
    Some(())
}

fn branch<'a>(finder: &mut Finder<'a>, node: Node<'a>) {
    let Some((keyword, condition)) = node.tokens().next().zip(node.condition()) else { return };
    let alternative = node.field(Role::Alternative);
    match keyword.text() {
        "if" if alternative.is_none()
            && node.all(Kind::Jump).chain(node.all(Kind::Return)).next().is_none() =>
        {
            finder.replace(keyword, "while", weight::WHILE_FOR_IF);
        }
        "while" if node.all(Kind::Jump).next().is_none() && !condition.is(Kind::Bool) => {
            finder.replace(keyword, "if", weight::IF_FOR_WHILE)
        }
        _ => {}
    }
    if node.is(Kind::If) {
        let has_else = alternative.is_some() || keyword.text() == "elif";
        let never = if has_else { weight::ALWAYS_ELSE } else { weight::NEVER };
        finder.replace_oddly(condition, finder.words.yes, weight::ALWAYS);
        finder.replace_oddly(condition, finder.words.no, never);
    }
    if keyword.text() == "if" {
        let is_last_in_loop = node.next().is_none() && node.parent().parent().kind().is_loop();
        if alternative.is_none() && is_last_in_loop {
            finder.add_else(node, &format!("break{}", finder.words.end), weight::ELSE_BREAK);
        }
        if let Some((word, unchained)) = unchained(finder, node) {
            finder.add(word, vec![unchained], weight::IF_FOR_ELSE_IF).changes_flow = true;
        }
    }
}

/// `if` for the `else if` that follows `choice`, since both may hold. Also gives the word to blame.
fn unchained<'a>(finder: &Finder<'a>, choice: Node<'a>) -> Option<(Node<'a>, Splice)> {
    let alternative = choice.field(Role::Alternative)?;
    let second =
        if alternative.is(Kind::Else) { alternative.children().next()? } else { alternative };
    if !second.is(Kind::If) || !choice.parent().is(Kind::Block) {
        return None;
    }
    let (source, word) = (&finder.tree.text, second.tokens().next()?);
    let (after_body, end) = (choice.body()?.range().end, word.range().end);
    let start = after_body + source[after_body..end].rfind("el")?;
    let (start, text) = if source[..start].ends_with("} ") {
        (start - 1, format!("\n{}if", choice.indent()))
    } else {
        (start, "if".into())
    };
    Some((word, Splice { range: start..end, text, site: Site::at(choice) }))
}

/// Runs a counting loop the other way, as a knapsack often needs.
fn reverse<'a>(finder: &mut Finder<'a>, node: Node<'a>) -> Option<()> {
    let (condition, step) = (node.condition()?, node.field(Role::Step)?);
    let (counter, bound) = condition.sides().filter(|_| step.is(Kind::Update))?;
    (!finder.variables.has_base(bound, Base::Real)).then_some(())?;
    let setup = node.field(Role::Start)?;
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
    finder.add(condition, splices, weight::COUNT_BACKWARDS);
    Some(())
}
