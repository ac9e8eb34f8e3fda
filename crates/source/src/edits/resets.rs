//! A statement that is missing: a reset, a mark, or a step that is made elsewhere.

use super::{Finder, distinct};
use crate::Language;
use crate::kind::Kind;
use crate::site::Form;
use crate::tree::Node;
use crate::types::Base;
use crate::variables::Variable;

pub(super) fn find(finder: &mut Finder<'_>) {
    let is_step = |node: &Node<'_>| {
        node.is(Kind::Simple)
            && !node.reads_input()
            && !node.text().contains('\n')
            && !node.walk().any(|part| part.is_result() || super::is_setup(part))
    };
    let steps = distinct(finder.root.walk().filter(is_step));
    let changing = finder.variables.all.iter().filter(|variable| is_changed(finder, variable));
    let resets: Vec<_> = changing
        .flat_map(|variable| resets(finder, variable).into_iter().map(move |code| (variable, code)))
        .collect();
    for block in finder.root.all(Kind::Block).filter(|block| block.id != 0) {
        let Some((first, last)) = block.children().next().zip(block.children().last()) else {
            continue;
        };
        let (last, end) =
            if last.can_complete() { (last, Form::After) } else { (last, Form::Before) };
        let owner = block.parent();
        let repeats = owner.kind().is_loop() || owner.kind().is_callable();
        if !repeats && block.enclosing_loop().is_none() && block.enclosing_function().is_none() {
            continue;
        }
        let mut places =
            vec![(first, Form::Before, if repeats { 1.0 } else { 0.2 }), (last, end, 0.7)];
        let calls =
            block.children().filter(|inner| inner.kind().is_loop() || is_own_call(finder, *inner));
        places.extend(
            calls.flat_map(|inner| [(inner, Form::Before, 0.3), (inner, Form::After, 0.15)]),
        );
        for (anchor, form, weight) in finder.each(places) {
            for (variable, code) in &resets {
                reset(finder, variable, code, anchor, form, weight);
            }
            for &step in &steps {
                let is_near = step.enclosing_function() == anchor.enclosing_function();
                if step.parent() != block && is_near && finder.variables.can_copy(step, anchor) {
                    finder.insert(anchor, form, step.text(), 0.02 * weight);
                }
            }
        }
        block.children().for_each(|statement| mark(finder, statement));
    }
    finder.root.all(Kind::If).for_each(|choice| reset_otherwise(finder, choice, &resets));
    finder.variables.all.iter().for_each(|list| sort(finder, list));
}

fn is_own_call(finder: &Finder<'_>, statement: Node<'_>) -> bool {
    let mut callees = statement.all(Kind::Call).filter_map(Node::callee);
    statement.is(Kind::Simple)
        && callees.any(|name| finder.variables.resolve(name).is_some_and(|known| known.is_function))
}

fn is_changed(finder: &Finder<'_>, variable: &Variable) -> bool {
    const ADDERS: [&str; 8] =
        ["push", "push_back", "add", "offer", "append", "insert", "put", "emplace_back"];
    let is_counter = finder.tree.node(variable.declared).ancestors().take(3).any(|outer| {
        outer.kind().is_loop()
            && !outer
                .body()
                .is_some_and(|body| body.walk().any(|node| node.id == variable.declared))
    });
    let changes = |name: Node<'_>| {
        let element = name.element().0;
        let is_added_to = element
            .ancestors()
            .take(2)
            .any(|call| call.calls(&ADDERS) && call.receiver() == Some(element));
        let is_read =
            element.ancestors().find(|outer| outer.is_statement()).is_some_and(Node::reads_input);
        is_added_to || element.is_target() && !is_read
    };
    !variable.is_function && !is_counter && finder.uses(variable).any(changes)
}

/// Statements that would give a variable its first value again.
fn resets(finder: &Finder<'_>, variable: &Variable) -> Vec<String> {
    let (name, language, end) = (&variable.name, finder.language, finder.language.end());
    let assigned =
        finder.uses(variable).filter(|name| name.parent().operator() == "=" && name.is_target());
    let values = finder.value(variable).into_iter().chain(assigned.filter_map(Node::next));
    let is_fresh = |value: &Node<'_>| match value.kind() {
        Kind::Number | Kind::Bool | Kind::Text => true,
        Kind::Name | Kind::Member => value.text().chars().any(char::is_uppercase),
        Kind::List | Kind::Arguments if language.is_typed() => false,
        _ => !variable.kind.is_number() && !value.reads_input() && !value.text().contains('\n'),
    };
    let mut codes: Vec<_> = distinct(values.filter(is_fresh))
        .iter()
        .take(2)
        .map(|value| format!("{name} = {value}{end}"))
        .collect();
    let declared = finder.tree.node(variable.declared);
    let written = declared.ancestors().find_map(|outer| outer.field("type")).map_or("", Node::text);
    let is_array = declared.parent().grammar() == "array_declarator";
    let is_plain = !written.contains('<') && !matches!(variable.kind.base, Base::Other(_));
    let has_memset =
        ["string.h", "cstring", "stdc++"].iter().any(|header| finder.tree.text.contains(header));
    match language {
        _ if variable.kind.is_number() => codes.push(format!("{name} = 0{end}")),
        _ if variable.kind.base == Base::Bool && variable.kind.depth == 0 => {
            codes.push(format!("{name} = {}{end}", language.truth(false)))
        }
        Language::C | Language::Cpp if is_array && is_plain => {
            let prefix = if has_memset { "" } else { "__builtin_" };
            codes.push(format!("{prefix}memset({name}, 0, sizeof({name}));"));
        }
        Language::Cpp if is_array && variable.kind.depth == 2 => {
            codes.push(format!("for (auto &each : {name}) each.clear();"))
        }
        Language::Cpp if is_array => {}
        Language::Cpp if written.contains("queue") || written.contains("stack") => {
            codes.push(format!("while (!{name}.empty()) {name}.pop();"))
        }
        Language::Cpp if written.contains('<') => {
            codes.push(format!("{name}.clear();"));
            if variable.kind.depth == 1 && !matches!(variable.kind.base, Base::Other(_)) {
                codes.push(format!("{name}.assign({name}.size(), 0);"));
            }
        }
        Language::Java if written.contains('<') && variable.kind.depth == 0 => {
            codes.push(format!("{name}.clear();"))
        }
        Language::JavaScript if variable.is_constant => {
            codes = vec![
                format!("{name}.length = 0;"),
                format!("{name}.fill(0);"),
                format!("{name}.clear();"),
            ];
            codes.push(format!("{name}.forEach((row) => row.fill(0));"));
        }
        _ => {}
    }
    codes
}

fn reset<'a>(
    finder: &mut Finder<'a>,
    variable: &Variable,
    code: &str,
    anchor: Node<'a>,
    form: Form,
    weight: f32,
) {
    let (variables, block) = (finder.variables, anchor.parent());
    let is_assignment = code.starts_with(&format!("{} = ", variable.name));
    let is_legal = match is_assignment {
        true => variables.can_assign(finder.tree, variable, anchor),
        false => variables.can_read(variable, anchor),
    };
    let declared = finder.tree.node(variable.declared);
    if !is_legal || declared.ancestors().find(|outer| outer.is(Kind::Block)) == Some(block) {
        return;
    }
    let is_used_here = finder.uses(variable).any(|name| block.parent().contains(name));
    let calls_out =
        block.walk().any(|statement| is_own_call(finder, statement)) && variable.function.is_none();
    let relevance = if is_used_here || calls_out { 0.25 } else { 0.04 };
    finder.insert(anchor, form, code, relevance * weight);
}

/// Marks a cell that is about to be visited, or takes a mark off after a call.
fn mark<'a>(finder: &mut Finder<'a>, statement: Node<'a>) {
    let (language, end) = (finder.language, finder.language.end());
    if !statement.is(Kind::Simple) {
        return;
    }
    let before = statement.parent().children().take_while(|&other| other != statement);
    for assign in before
        .filter_map(|other| other.children().next())
        .filter(|_| is_own_call(finder, statement))
        .collect::<Vec<_>>()
    {
        let undone = match (assign.operator(), assign.sides()) {
            ("=", Some((cell, value))) if value.is(Kind::Bool) => {
                format!("{cell} = {}", language.truth(false))
            }
            ("=", Some((cell, value))) if value.is(Kind::Number) => format!("{cell} = 0"),
            ("+=", Some((cell, value))) => format!("{cell} -= {value}"),
            ("-=", Some((cell, value))) => format!("{cell} += {value}"),
            _ if assign.is(Kind::Update) && assign.text().contains("++") => {
                assign.text().replace("++", "--")
            }
            _ if assign.is(Kind::Update) => assign.text().replace("--", "++"),
            _ => continue,
        };
        finder.insert(statement, Form::After, &format!("{undone}{end}"), 0.4);
    }
    let Some(call) =
        statement.children().next().filter(|call| call.is(Kind::Call) && !call.reads_input())
    else {
        return;
    };
    let is_coordinate =
        |term: &Node<'a>| term.is(Kind::Name) && finder.variables.has_base(*term, Base::Int);
    let coordinates: Vec<_> = finder.terms(call).into_iter().filter(is_coordinate).collect();
    let variables = finder.variables;
    for table in variables.visible(statement).filter(|table| {
        (1..=coordinates.len()).contains(&table.kind.depth)
            && !(table.is_constant && language.is_native())
    }) {
        let cell: String =
            coordinates[..table.kind.depth].iter().map(|index| format!("[{index}]")).collect();
        let stored = finder
            .uses(table)
            .map(|name| name.element().0)
            .filter(|cell| cell.is_target())
            .filter_map(Node::next);
        let mut values: Vec<_> =
            distinct(stored.filter(|value| matches!(value.kind(), Kind::Number | Kind::Bool)))
                .into_iter()
                .map(Node::text)
                .take(2)
                .collect();
        values.extend(match table.kind.base {
            Base::Bool => Some(language.truth(true)),
            Base::Int => Some("0"),
            _ => None,
        });
        for value in values {
            finder.insert(
                statement,
                Form::Before,
                &format!("{}{cell} = {value}{end}", table.name),
                0.12,
            );
        }
    }
}

/// `if (rises) run++;` gains `else run = 0;`.
fn reset_otherwise<'a>(finder: &mut Finder<'a>, choice: Node<'a>, resets: &[(&Variable, String)]) {
    if choice.field("alternative").is_some() || !choice.parent().is(Kind::Block) {
        return;
    }
    for (variable, code) in resets.iter().filter(|(variable, _)| variable.kind.is_number()) {
        let is_counted = finder
            .uses(variable)
            .any(|name| choice.contains(name) && matches!(name.parent().operator(), "++" | "+="));
        if is_counted && finder.variables.can_assign(finder.tree, variable, choice) {
            finder.add_else(choice, code, 0.15);
        }
    }
}

/// Sorts a list once it has been read, if the program never does.
fn sort(finder: &mut Finder<'_>, list: &Variable) {
    let (name, declared) = (&list.name, finder.tree.node(list.declared));
    let home = declared.ancestors().find(|outer| outer.is(Kind::Block)).map(|block| block.id);
    let statement_of = |name: Node<'_>| {
        let outer = name
            .ancestors()
            .take_while(|outer| Some(outer.id) != home && !outer.is(Kind::Function));
        outer.filter(|outer| outer.parent().is(Kind::Block)).last().map(|found| found.id)
    };
    let mentions = || {
        [declared]
            .into_iter()
            .chain(finder.uses(list))
            .filter_map(statement_of)
            .map(|id| finder.tree.node(id))
    };
    let is_list = list.kind.depth > 0 || matches!(list.kind.base, Base::Other(_));
    let filled = mentions()
        .find(|statement| statement.reads_input())
        .filter(|_| is_list && !list.is_function);
    let Some(filled) =
        filled.filter(|_| !mentions().any(|statement| statement.text().contains("sort")))
    else {
        return;
    };
    let written = declared.ancestors().find_map(|outer| outer.field("type")).map_or("", Node::text);
    let code = match finder.language {
        Language::Python => format!("{name}.sort()"),
        Language::JavaScript => format!("{name}.sort((a, b) => a - b);"),
        Language::Java if written.contains("List<") && finder.tree.text.contains("util.*") => {
            format!("Collections.sort({name});")
        }
        Language::Java if list.kind.depth == 1 && list.kind.base != Base::Bool => {
            format!("java.util.Arrays.sort({name});")
        }
        Language::Cpp
            if written.starts_with("vector<")
                && (written.contains("pair<") || !matches!(list.kind.base, Base::Other(_)))
                && ["stdc++", "algorithm"]
                    .iter()
                    .any(|header| finder.tree.text.contains(header)) =>
        {
            format!("sort({name}.begin(), {name}.end());")
        }
        _ => return,
    };
    finder.insert(filled, Form::After, &code, 0.2);
}
