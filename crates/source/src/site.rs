//! The places where a program can choose, as it runs, between the user's code and an edit of it.

use crate::Language;
use crate::kind::Kind;
use crate::tree::Node;
use crate::variables::{has_modifier, is_outer_declaration};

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
            !matches!(outer.grammar(), "template_argument_list" | "array_declarator")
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
            form == Form::Before || node.language() != Language::Java || node.can_complete();
        (is_plain && is_clear && is_reached && node.parent().is(Kind::Block) && runs_in_order(node))
            .then_some(Self { node: node.id, form })
    }

    pub(crate) fn is_room(self) -> bool {
        matches!(self.form, Form::Before | Form::After)
    }
}

/// Whether the node is run when the program gets to it, and not by the compiler or at the start.
pub(crate) fn runs_in_order(node: Node<'_>) -> bool {
    let is_early = |outer: Node<'_>| match outer.kind() {
        Kind::Function => has_modifier(outer, &["constexpr"]),
        Kind::Declaration => has_modifier(outer, &["static", "constexpr"]),
        _ => outer.grammar() == "ERROR",
    };
    !node.language().is_typed()
        || node.enclosing_function().is_some()
            && !(node.language().is_native() && node.ancestors().any(is_early))
}

fn form_of(node: Node<'_>) -> Option<Form> {
    let (parent, language) = (node.parent(), node.language());
    let is_prose = node.children().all(|child| child.is(Kind::Text));
    match node.kind() {
        Kind::Token | Kind::Declaration => None,
        Kind::Simple if is_prose => None,
        // Python allows no copy of a `global` after a use of its names.
        kind if (kind == Kind::If || kind.is_loop()) && node.walk().any(is_outer_declaration) => {
            None
        }
        Kind::Simple | Kind::Return | Kind::Jump | Kind::If => {
            node.is_statement().then_some(Form::Statement)
        }
        kind if kind.is_loop() => node.is_statement().then_some(Form::Statement),
        // Java's compiler must go on seeing that `while (true)` never ends.
        _ if node.is_condition() => {
            let owner = node.ancestors().find(|outer| !outer.is(Kind::Parentheses))?;
            let is_of_statement = owner.is(Kind::If) || owner.kind().is_loop();
            (is_of_statement && !node.is(Kind::Bool)).then_some(Form::Condition)
        }
        _ => match (parent.kind(), node.role()) {
            (Kind::For, "update" | "increment" | "init" | "initializer") => {
                (node.grammar() != "empty_statement").then_some(Form::Effect)
            }
            (Kind::ForEach, "right") if !language.is_typed() => Some(Form::Value),
            (Kind::Lambda, "body") if language == Language::Java => {
                matches!(node.kind(), Kind::Binary | Kind::Ternary).then_some(Form::Value)
            }
            _ => form_of_first_value(node),
        },
    }
}

/// A declaration cannot be put in a branch, so each value in it is a site of its own.
fn form_of_first_value(node: Node<'_>) -> Option<Form> {
    let is_typed = node.language().is_typed();
    let is_group =
        |outer: Node<'_>| is_typed && matches!(outer.kind(), Kind::List | Kind::Arguments);
    let top = node.and_ancestors().find(|inner| !is_group(inner.parent()))?;
    let declaration = top.parent().parent();
    if top.role() != "value" || !top.parent().is(Kind::Declarator) || is_group(node) {
        return None;
    }
    // A constant may be the size of an array.
    let is_fixed = top == node
        && has_modifier(declaration, &["const", "final"])
        && is_typed
        && node.all(Kind::Index).chain(node.all(Kind::Call)).next().is_none();
    if is_fixed || is_typed && matches!(node.kind(), Kind::Lambda | Kind::Text) {
        return None;
    }
    if !is_typed || node.enclosing_function().is_some() {
        return Some(Form::Value);
    }
    let main = main_functions(node).next()?;
    let is_shared = match node.language() {
        Language::Java => {
            declaration.parent() == main.parent() && has_modifier(declaration, &["static"])
        }
        _ => declaration.parent().id == 0 && declaration.id < main.id,
    };
    let depth = node.ancestors().take_while(|outer| outer.is(Kind::List)).count();
    let head = &declaration.text()[..top.range().start - declaration.range().start];
    let own = top.parent().children().next()?.text();
    let written = declaration.field("type")?.text();
    let indices = match node.language() {
        Language::Java => head.matches('[').count(),
        _ => own.matches('[').count() + written.matches("vector").count(),
    };
    let is_element = top == node || top.is(Kind::List) && depth == indices;
    (is_shared && is_element && !own.contains(['*', '&'])).then_some(Form::Global)
}

/// What must be assigned to give a global site another value, such as `dx[2]`.
pub(crate) fn global_target(node: Node<'_>) -> String {
    let parent = node.parent();
    match parent.kind() {
        Kind::List => {
            let index = parent.children().take_while(|&sibling| sibling != node).count();
            format!("{}[{index}]", global_target(parent))
        }
        _ => parent.all(Kind::Name).next().map_or_else(String::new, |name| name.to_string()),
    }
}

pub(crate) fn main_functions(anywhere: Node<'_>) -> impl Iterator<Item = Node<'_>> {
    let root = anywhere.and_ancestors().last().unwrap_or(anywhere);
    root.all(Kind::Function).filter(|&function| is_main(function))
}

pub(crate) fn is_main(function: Node<'_>) -> bool {
    let name = function.field("name").or_else(|| function.field("declarator")?.field("declarator"));
    function.language().is_typed() && name.is_some_and(|name| name.text() == "main")
}
