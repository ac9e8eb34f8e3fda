//! The places where a program can choose, as it runs, between the user's code and an edit of it.
//!
//! In `if (a < b) f();` the condition is one site, the call's statement another, and the whole `if`
//! a third. An edit of `<` is switched at the smallest site around it, which is the condition.

use crate::syntax::{Kind, Node, Role};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Site {
    pub(crate) node: usize,
    pub(crate) form: Form,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) enum Form {
    Statement,
    Value,
    Condition,
    /// The first or last part of a `for`, whose value is not used.
    Effect,
    /// A global's first value. It is set before the choice is known, so `main` sets it again.
    Global,
    /// Room for a new statement.
    Before,
    After,
}

impl Form {
    pub(crate) fn is_expression(self) -> bool {
        matches!(self, Self::Value | Self::Condition | Self::Effect)
    }
}

impl Site {
    /// The smallest site that holds all of this node.
    pub(crate) fn around(node: Node<'_>) -> Option<Self> {
        let is_run = |outer: &Node<'_>| {
            !matches!(outer.kind(), Kind::TemplateArguments | Kind::ArrayDeclarator)
        };
        node.and_ancestors().take_while(is_run).find_map(Self::at)
    }

    /// The site that is exactly this node.
    pub(crate) fn at(node: Node<'_>) -> Option<Self> {
        let form = form_of(node).filter(|_| !node.has_error())?;
        (form == Form::Global || runs_in_order(node)).then_some(Self { node: node.id, form })
    }

    /// The room before or after a statement.
    pub(crate) fn beside(node: Node<'_>, form: Form) -> Option<Self> {
        let is_plain = node.is(Kind::Declaration) || form_of(node) == Some(Form::Statement);
        // After a macro such as `FOR(i, n)`, the statement is really the body of a loop.
        let is_clear = !node.has_error() && !node.previous().is_some_and(Node::has_error);
        let is_reached =
            form == Form::Before || !node.rules().has_strict_flow || node.can_complete();
        (is_plain && is_clear && is_reached && node.parent().is(Kind::Block) && runs_in_order(node))
            .then_some(Self { node: node.id, form })
    }

    pub(crate) fn is_room(self) -> bool {
        matches!(self.form, Form::Before | Form::After)
    }
}

/// Whether the node is run when the program gets to it, and not by the compiler or at the start.
pub(crate) fn runs_in_order(node: Node<'_>) -> bool {
    !node.rules().is_typed
        || node.enclosing_function().is_some() && !node.grammar().runs_early(node)
}

fn form_of(node: Node<'_>) -> Option<Form> {
    let (kind, is_typed) = (node.kind(), node.rules().is_typed);
    let is_compound = matches!(kind, Kind::If | Kind::Match) || kind.is_loop();
    match kind {
        Kind::Token | Kind::Declaration | Kind::Empty => None,
        // A docstring, or a "use strict".
        Kind::Simple if node.children().all(|child| child.is(Kind::Text)) => None,
        // A copy of a `global` would come after a use of its names, which is not allowed.
        _ if is_compound && node.all(Kind::OuterNames).next().is_some() => None,
        // A name that a pattern binds is lost in a copy of its test, or after a copy of its `if`.
        _ if node.is_condition() && binds_pattern(node) => None,
        Kind::If
            if node
                .children()
                .any(|it| it.is_condition() && binds_pattern(it) && it.text().contains("!(")) =>
        {
            None
        }
        _ if is_compound || matches!(kind, Kind::Simple | Kind::Return | Kind::Jump) => {
            node.is_statement().then_some(Form::Statement)
        }
        // A strict compiler must go on seeing that `while (true)` never ends.
        _ if node.is_condition() => {
            let is_of_statement = node.owner().is(Kind::If) || node.owner().kind().is_loop();
            (is_of_statement && kind != Kind::Bool).then_some(Form::Condition)
        }
        _ => match (node.parent().kind(), node.role()) {
            (Kind::For, Role::Start | Role::Step) => Some(Form::Effect),
            (Kind::ForEach, Role::Right) if !is_typed => Some(Form::Value),
            (Kind::Lambda, Role::Body) if is_typed => {
                matches!(kind, Kind::Binary | Kind::Ternary).then_some(Form::Value)
            }
            _ => form_of_first_value(node),
        },
    }
}

fn binds_pattern(test: Node<'_>) -> bool {
    test.rules().has_strict_types && test.text().contains(" instanceof ")
}

/// A declaration cannot be put in a branch, so each value in it is a site of its own.
fn form_of_first_value(node: Node<'_>) -> Option<Form> {
    let is_typed = node.rules().is_typed;
    let is_group =
        |outer: Node<'_>| is_typed && matches!(outer.kind(), Kind::List | Kind::Arguments);
    let whole = node.and_ancestors().find(|inner| !is_group(inner.parent()))?;
    let declarator = whole.parent();
    if whole.role() != Role::Value || !declarator.is(Kind::Declarator) || is_group(node) {
        return None;
    }
    if !is_typed {
        return Some(Form::Value);
    }
    // A constant may be the size of an array.
    let is_fixed = whole == node
        && declarator.parent().has_modifier(&["const", "final"])
        && node.all(Kind::Index).chain(node.all(Kind::Call)).next().is_none();
    if is_fixed || matches!(node.kind(), Kind::Lambda | Kind::Text) {
        return None;
    }
    if node.enclosing_function().is_some() {
        return Some(Form::Value);
    }
    let main = node.root().walk().find(|function| function.is_main())?;
    let indices = node.grammar().indices_of_global(declarator, main)?;
    let depth = node.ancestors().take_while(|outer| outer.is(Kind::List)).count();
    (whole == node || whole.is(Kind::List) && depth == indices).then_some(Form::Global)
}
