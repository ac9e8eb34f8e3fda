//! What each family works with: the program, and the ways to propose an edit of it.

use std::ops::Range;

use sharkfuzz_core::Cancel;

use super::{Clues, Family, Phrases};
use crate::edit::{Splice, spliced};
use crate::site::{Form, Site};
use crate::syntax::{Kind, Node, Role, Rules, Tree, Variable, Variables, Words};
use crate::syntax::{distinct, read_in_order};
use crate::{Edit, ParsedSource};

pub(crate) struct Finder<'a> {
    pub(crate) tree: &'a Tree,
    pub(crate) root: Node<'a>,
    pub(crate) variables: &'a Variables,
    /// Those that hold the input, in its order.
    pub(super) inputs: Vec<&'a Variable>,
    /// With whether its code is legal in the user's language.
    pub(super) reference: Option<(&'a ParsedSource, bool)>,
    pub(crate) clues: &'a Clues,
    pub(super) phrases: &'static dyn Phrases,
    pub(super) rules: &'static Rules,
    pub(super) words: &'static Words,
    pub(super) cancel: &'a Cancel,
    /// The family that is at work.
    pub(super) family: Family,
    pub(super) edits: Vec<Edit>,
    /// Each node that an edit replaces, with that edit's place in `edits`.
    pub(super) replaced: Vec<(Node<'a>, usize)>,
}

/// Other text in the place of a node.
pub(crate) fn splice(node: Node<'_>, text: impl ToString) -> Splice {
    let (mut text, range, whole) = (text.to_string(), node.range(), node.source());
    // `for x in" "*n` must not become `for x inn`, nor `a-b` become `a--1`.
    let are_glued = |a: Option<char>, b: Option<char>| {
        let is_letter = |char: char| char.is_alphanumeric() || char == '_';
        a.zip(b).is_some_and(|(a, b)| is_letter(a) && is_letter(b) || a == '-' && b == '-')
    };
    if are_glued(whole[..range.start].chars().next_back(), text.chars().next()) {
        text.insert(0, ' ');
    }
    if are_glued(text.chars().next_back(), whole[range.end..].chars().next()) {
        text.push(' ');
    }
    Splice { range, text, site: Site::around(node) }
}

impl<'a> Finder<'a> {
    pub(super) fn new(source: &'a ParsedSource, clues: &'a Clues, cancel: &'a Cancel) -> Self {
        let (tree, phrases): (_, &dyn Phrases) = (&source.tree, source.language().dialect());
        Self {
            tree,
            root: tree.root(),
            variables: &source.variables,
            inputs: read_in_order(tree.root(), &source.variables),
            reference: None,
            clues,
            phrases,
            rules: phrases.rules(),
            words: phrases.words(),
            cancel,
            family: Family::Operators,
            edits: Vec::new(),
            replaced: Vec::new(),
        }
    }

    /// The items, until the work is cancelled.
    pub(crate) fn each<I: IntoIterator>(
        &self,
        items: I,
    ) -> impl Iterator<Item = I::Item> + use<'a, I> {
        let cancel = self.cancel;
        items.into_iter().take_while(|_| !cancel.is_cancelled())
    }

    /// An edit of these splices, which blames `place`.
    pub(crate) fn add(
        &mut self,
        place: Node<'_>,
        splices: Vec<Splice>,
        likelihood: f32,
    ) -> &mut Edit {
        let others = splices.iter().map(|splice| splice.range.clone()).filter(|r| !r.is_empty());
        let places = std::iter::once(place.range()).chain(others).collect();
        let index = self.edits.len();
        self.edits.push(Edit {
            family: self.family,
            likelihood,
            is_odd: false,
            places,
            splices,
            stand_in: None,
            changes_flow: false,
            is_pair: false,
            borrowed_from: None,
        });
        &mut self.edits[index]
    }

    /// An edit that needs a build of its own, as one of a type or a size does.
    pub(crate) fn add_alone(&mut self, place: Node<'_>, splices: Vec<Splice>, likelihood: f32) {
        self.add(place, splices, likelihood).stand_in = Some(Vec::new());
    }

    pub(crate) fn replace(&mut self, node: Node<'a>, text: impl ToString, likelihood: f32) {
        let text = text.to_string();
        let is_in_string = node.ancestors().any(|outer| outer.is(Kind::Text));
        if is_in_string && !self.phrases.fits_in_string(&text) {
            return;
        }
        let stand_in = self.at_each_use(node, &text);
        // Such as `a == a`, which only switches a test off.
        let is_odd = !matches!(node.parent().kind(), Kind::List | Kind::Arguments)
            && !node.parent().is_arithmetic()
            && node.previous().into_iter().chain(node.next()).any(|other| other.text() == text);
        self.replaced.push((node, self.edits.len()));
        let edit = self.add(node, vec![splice(node, text)], likelihood);
        (edit.stand_in, edit.is_odd) = (stand_in, is_odd);
    }

    /// Replaces a node in a way that a person [seldom would](Edit::is_odd).
    pub(crate) fn replace_oddly(&mut self, node: Node<'a>, text: impl ToString, likelihood: f32) {
        let before = self.edits.len();
        self.replace(node, text, likelihood);
        for edit in &mut self.edits[before..] {
            edit.is_odd = true;
        }
    }

    /// Replaces a node with an operation, in parentheses if it needs them there.
    pub(crate) fn replace_with(
        &mut self,
        node: Node<'a>,
        text: String,
        operator: &str,
        likelihood: f32,
    ) {
        self.replace(node, node.fitted(text, operator), likelihood);
    }

    /// Makes a node the argument of a function, in the parentheses that it may have already.
    pub(crate) fn wrap(&mut self, node: Node<'a>, function: &str, likelihood: f32) {
        let is_grouped = node.parent().is(Kind::Parentheses) && node.owner().is(Kind::Binary);
        let place = if is_grouped { node.parent() } else { node };
        self.replace(place, format!("{function}({node})"), likelihood);
    }

    /// Of the edits from number `first` on, keeps only so many.
    pub(super) fn keep_likeliest(&mut self, first: usize, count: usize) {
        self.edits[first..].sort_by(|a, b| b.likelihood.total_cmp(&a.likelihood));
        self.edits.truncate(first + count);
    }

    /// A named constant cannot be switched, but each of its uses can.
    fn at_each_use(&self, node: Node<'a>, text: &str) -> Option<Vec<Splice>> {
        let defines = |constant: &&Variable| {
            constant.is_constant && self.value(constant).is_some_and(|value| value.contains(node))
        };
        let constant =
            self.variables.all.iter().find(defines).filter(|_| Site::around(node).is_none())?;
        let value = self.value(constant)?.range();
        let value = spliced(&self.tree.text, value, [&splice(node, text)]);
        let cast = match self.declared(constant).parent().parent().field(Role::Type) {
            Some(written) if constant.kind.is_number() => format!("({written})"),
            _ => String::new(),
        };
        Some(self.uses(constant).map(|name| splice(name, format!("({cast}({value}))"))).collect())
    }

    /// A new statement before or after another, on a line of its own if that one has one.
    pub(crate) fn insertion(&self, anchor: Node<'a>, form: Form, code: &str) -> Option<Splice> {
        let (anchor, form) = match anchor.previous().filter(|_| form == Form::Before) {
            Some(previous) if anchor.parent().is(Kind::Block) => (previous, Form::After),
            _ => (anchor, form),
        };
        let Some(site) = Site::beside(anchor, form) else {
            let is_lone_body = anchor.is(Kind::Simple) && !anchor.parent().is(Kind::Block);
            return is_lone_body.then(|| match form {
                Form::Before => splice(anchor, format!("{{ {code} {anchor} }}")),
                _ => splice(anchor, format!("{{ {anchor} {code} }}")),
            });
        };
        let (range, indent) = (anchor.range(), anchor.indent());
        let line_end = self.tree.line_around(range.end).end;
        let rest = self.tree.text[range.end..line_end].trim();
        let ends_line = rest.is_empty() || rest.starts_with(self.words.comment);
        let code = code.replace('\n', &format!("\n{indent}"));
        let (at, text) = match form {
            Form::Before if anchor.starts_line() => (range.start, format!("{code}\n{indent}")),
            Form::After if anchor.starts_line() && ends_line => {
                (line_end, format!("\n{indent}{code}"))
            }
            _ if self.rules.is_indented => return None,
            Form::Before => (range.start, format!("{code} ")),
            _ => (range.end, format!(" {code}")),
        };
        Some(Splice { range: at..at, text, site: Some(site) })
    }

    pub(crate) fn insert(&mut self, anchor: Node<'a>, form: Form, code: &str, likelihood: f32) {
        if let Some(insertion) = self.insertion(anchor, form, code) {
            let changes_flow =
                ["break", "continue", "return"].iter().any(|jump| code.starts_with(jump));
            let edit = self.add(anchor, vec![insertion], likelihood);
            (edit.places, edit.changes_flow) = (neighbours(anchor, form), changes_flow);
        }
    }

    pub(crate) fn add_else(&mut self, choice: Node<'a>, code: &str, likelihood: f32) {
        let text = if self.rules.is_indented {
            format!("{choice}\n{}else: {code}", choice.indent())
        } else {
            format!("{choice} else {code}")
        };
        let end = choice.walk().last().unwrap_or(choice).range();
        self.add(choice, vec![splice(choice, text)], likelihood).places.push(end);
    }

    /// What the program can call a function such as `max` or `abs`, if it has it.
    pub(crate) fn math(&self, function: &str) -> Option<String> {
        let name = self.phrases.math(self, function)?;
        let hides = |known: &Variable| known.name == name && !known.is_function;
        (!self.variables.all.iter().any(hides)).then_some(name)
    }

    /// Whether the program's text has any of these.
    pub(crate) fn mentions(&self, words: &[&str]) -> bool {
        words.iter().any(|word| self.tree.text.contains(word))
    }

    /// Whether it is on the line of the crash.
    pub(crate) fn is_blamed(&self, node: Node<'_>) -> bool {
        Some(node.line()) == self.clues.line
    }

    /// Whether the statement calls one of the program's own functions.
    pub(crate) fn is_own_call(&self, statement: Node<'_>) -> bool {
        let mut callees = statement.all(Kind::Call).filter_map(Node::callee);
        statement.is(Kind::Simple)
            && callees.any(|name| self.variables.resolve(name).is_some_and(|it| it.is_function))
    }

    /// A variable's name, where it is declared.
    pub(crate) fn declared(&self, variable: &Variable) -> Node<'a> {
        self.tree.node(variable.declared)
    }

    /// A variable's type as the program spells it, or nothing.
    pub(crate) fn written_type(&self, variable: &Variable) -> &'a str {
        let written = self.declared(variable).ancestors().find_map(|it| it.field(Role::Type));
        written.map_or("", Node::text)
    }

    /// A variable's first value.
    pub(crate) fn value(&self, variable: &Variable) -> Option<Node<'a>> {
        variable.value.map(|id| self.tree.node(id))
    }

    pub(crate) fn uses<'b>(
        &self,
        variable: &'b Variable,
    ) -> impl Iterator<Item = Node<'a>> + use<'a, 'b> {
        let tree = self.tree;
        variable.uses.iter().map(move |&id| tree.node(id))
    }

    /// Whether it is a number that is read, and that another number could stand for.
    pub(crate) fn is_read_number(&self, node: Node<'a>) -> bool {
        let is_declared =
            self.variables.resolve(node).is_some_and(|found| found.declared == node.id);
        let is_part = node.previous().is_none()
            && matches!(
                node.parent().kind(),
                Kind::Member | Kind::Index | Kind::Call | Kind::Simple
            );
        let is_value = !matches!(node.kind(), Kind::Update | Kind::Token)
            && node.role() != Role::Name
            && !node.parent().kind().takes_no_number();
        let is_number = || self.variables.is_number(node) || self.is_printed_number(node);
        is_value && !is_declared && !is_part && !node.is_target() && is_number()
    }

    /// Whether it is a printed call of no known type, where the output shows a number.
    fn is_printed_number(&self, node: Node<'a>) -> bool {
        node.is(Kind::Call)
            && node.is_result()
            && self.variables.type_of(node).is_none()
            && !node.calls(&["join", "format", "toString", "str"])
            && self.clues.actual.parse::<i64>().is_ok()
    }

    /// The numbers that are read at or below a node, other than literals and sums, once each.
    pub(crate) fn terms(&self, node: Node<'a>) -> Vec<Node<'a>> {
        let is_term = |term: &Node<'a>| {
            term.kind().is_variable()
                && self.is_read_number(*term)
                && term.all(Kind::Update).next().is_none()
        };
        distinct(node.walk().filter(is_term))
    }
}

/// The statements that a new one would stand between, leaving out one that starts far above it.
fn neighbours(anchor: Node<'_>, form: Form) -> Vec<Range<usize>> {
    let (before, after) = match form {
        Form::Before => (anchor.previous(), Some(anchor)),
        _ => (Some(anchor), anchor.next()),
    };
    let before = before.filter(|before| after.is_none() || !before.text().contains('\n'));
    let beside = before.into_iter().chain(after);
    let beside = beside.filter(|&other| other == anchor || anchor.parent().is(Kind::Block));
    let places: Vec<_> = beside.map(Node::range).collect();
    if places.is_empty() { vec![anchor.range()] } else { places }
}
