//! Lists the small edits of a source. Each module proposes one family of them.
//!
//! An edit's weight is its likelihood beside `<=` for `<`, which is 1.

mod calls;
mod constants;
mod guards;
mod modulus;
mod names;
mod operators;
mod repeats;
mod resets;
mod sizes;
mod statements;
mod ties;
mod widths;

use std::collections::HashSet;
use std::ops::Range;

use sharkfuzz_core::Cancel;

use crate::edit::{Splice, are_apart, in_order};
use crate::kind::Kind;
use crate::site::{Form, Site};
use crate::source::narrowed;
use crate::tree::{Node, Tree};
use crate::variables::{Variable, Variables};
use crate::{Edit, Language, Source};

/// What the failure says about the edit that it needs.
#[derive(Clone, Debug, Default)]
pub struct Clues {
    /// The first token of the failing input.
    pub input: String,
    /// The first token of the right answer that the program gets wrong.
    pub expected: String,
    /// What it prints there.
    pub actual: String,
    /// The line on which it crashed, or on which a sanitizer stopped it.
    pub line: Option<usize>,
    /// A number seems to have outgrown its type.
    pub overflows: bool,
    /// It seems to have gone past the end of an array.
    pub overruns: bool,
    /// It went past Python's limit on recursion.
    pub is_too_deep: bool,
    /// Its answer depends on how it is built.
    pub is_unstable: bool,
}

struct Finder<'a> {
    source: &'a Source,
    tree: &'a Tree,
    root: Node<'a>,
    language: Language,
    variables: &'a Variables,
    clues: &'a Clues,
    cancel: &'a Cancel,
    edits: Vec<Edit>,
    /// The edits that replace one node, with that node, for `repeats` to group.
    replaced: Vec<(Node<'a>, usize)>,
}

pub(crate) fn find(source: &Source, clues: &Clues, cancel: &Cancel) -> Vec<Edit> {
    let (tree, variables, language) = (&source.tree, &source.variables, source.language());
    let (root, edits, replaced) = (tree.root(), Vec::new(), Vec::new());
    let mut finder =
        Finder { source, tree, root, language, variables, clues, cancel, edits, replaced };
    operators::find(&mut finder);
    constants::find(&mut finder);
    names::find(&mut finder);
    calls::find(&mut finder);
    modulus::find(&mut finder);
    repeats::find(&mut finder);
    guards::find(&mut finder);
    ties::find(&mut finder);
    statements::find(&mut finder);
    resets::find(&mut finder);
    if language.is_typed() {
        widths::find(&mut finder);
    }
    if language.is_native() {
        sizes::find(&mut finder);
    }
    if cancel.is_cancelled() {
        return Vec::new();
    }
    let (mut edits, mut seen) = (finder.edits, HashSet::new());
    let within = |is: fn(Node<'_>) -> bool| {
        let ranges: Vec<_> = root.walk().filter(|&node| is(node)).map(Node::range).collect();
        move |edit: &Edit| ranges.iter().any(|range| range.contains(&edit.places[0].start))
    };
    let (is_in_setup, is_in_stream) = (within(is_setup), within(is_stream_class));
    edits.retain(|edit| !is_in_setup(edit));
    edits.iter_mut().filter(|edit| is_in_stream(edit)).for_each(|edit| edit.likelihood *= 0.02);
    edits.sort_by(|a, b| b.likelihood.total_cmp(&a.likelihood));
    edits.retain(|edit| {
        let changes = in_order(&edit.splices).into_iter();
        let changes =
            changes.map(|splice| narrowed(&tree.text, splice.range.clone(), &splice.text));
        let changes: Vec<_> =
            changes.filter(|(old, new)| !old.is_empty() || !new.is_empty()).collect();
        !changes.is_empty()
            && are_apart(&edit.splices)
            && are_apart(edit.switched())
            && seen.insert(changes)
    });
    edits
}

/// Whether it is a class for reading or printing, which its author has used many times before.
fn is_stream_class(node: Node<'_>) -> bool {
    const SIGNS: [&str; 7] = ["Scan", "Read", "Print", "Writ", "Input", "Output", "IO"];
    let name = node.parent().field("name").filter(|_| node.is(Kind::Class));
    name.is_some_and(|name| SIGNS.iter().any(|sign| name.text().contains(sign)))
        && !node.walk().any(crate::site::is_main)
}

/// Whether it only sets up the streams, or speaks to the compiler.
fn is_setup(call: Node<'_>) -> bool {
    call.calls(&["sync_with_stdio", "freopen", "require", "readFileSync", "system", "open"])
        || call.calls(&["tie"]) && call.receiver().is_some()
        || call.grammar() == "annotation"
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
    Some(beside.map(Node::range).collect::<Vec<_>>())
        .filter(|places| !places.is_empty())
        .unwrap_or(vec![anchor.range()])
}

fn splice(node: Node<'_>, text: impl ToString) -> Splice {
    Splice { range: node.range(), text: text.to_string(), site: Site::around(node) }
}

impl<'a> Finder<'a> {
    /// The items, until the work is cancelled.
    fn each<I: IntoIterator>(&self, items: I) -> impl Iterator<Item = I::Item> + use<'a, I> {
        let cancel = self.cancel;
        items.into_iter().take_while(|_| !cancel.is_cancelled())
    }

    /// An edit of these splices, which blames `place`.
    fn add(&mut self, place: Node<'_>, splices: Vec<Splice>, likelihood: f32) -> &mut Edit {
        let others = splices.iter().map(|splice| splice.range.clone()).filter(|r| !r.is_empty());
        let places = std::iter::once(place.range()).chain(others).collect();
        let index = self.edits.len();
        self.edits.push(Edit {
            likelihood,
            places,
            splices,
            stand_in: None,
            changes_flow: false,
            is_pair: false,
        });
        &mut self.edits[index]
    }

    fn replace(&mut self, node: Node<'a>, text: impl ToString, likelihood: f32) {
        let text = text.to_string();
        let is_in_string = node.ancestors().any(|outer| outer.is(Kind::Text));
        if is_in_string && self.language == Language::Python && text.contains(['"', '\'', ':']) {
            return;
        }
        let stand_in = self.at_each_use(node, &text);
        self.replaced.push((node, self.edits.len()));
        self.add(node, vec![splice(node, text)], likelihood).stand_in = stand_in;
    }

    /// Replaces a node with an operation, in parentheses if it needs them there.
    fn replace_with(&mut self, node: Node<'a>, text: String, operator: &str, likelihood: f32) {
        self.replace(node, node.fitted(text, operator), likelihood);
    }

    /// A named constant cannot be switched, but each of its uses can.
    fn at_each_use(&self, node: Node<'a>, text: &str) -> Option<Vec<Splice>> {
        let defines = |constant: &&Variable| {
            constant.is_constant && self.value(constant).is_some_and(|value| value.contains(node))
        };
        let constant =
            self.variables.all.iter().find(defines).filter(|_| Site::around(node).is_none())?;
        let value = self.value(constant)?.range();
        let value = crate::edit::spliced(&self.tree.text, value, [&splice(node, text)]);
        let cast = match self.tree.node(constant.declared).parent().parent().field("type") {
            Some(written) if constant.kind.is_number() => format!("({written})"),
            _ => String::new(),
        };
        Some(self.uses(constant).map(|name| splice(name, format!("({cast}({value}))"))).collect())
    }

    /// A new statement before or after another, on a line of its own if that one has one.
    fn insertion(&self, anchor: Node<'a>, form: Form, code: &str) -> Option<Splice> {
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
        let ends_line = rest.is_empty() || rest.starts_with('#') || rest.starts_with("//");
        let code = code.replace('\n', &format!("\n{indent}"));
        let (at, text) = match form {
            Form::Before if anchor.starts_line() => (range.start, format!("{code}\n{indent}")),
            Form::After if anchor.starts_line() && ends_line => {
                (line_end, format!("\n{indent}{code}"))
            }
            _ if self.language == Language::Python => return None,
            Form::Before => (range.start, format!("{code} ")),
            _ => (range.end, format!(" {code}")),
        };
        Some(Splice { range: at..at, text, site: Some(site) })
    }

    fn insert(&mut self, anchor: Node<'a>, form: Form, code: &str, likelihood: f32) {
        if let Some(insertion) = self.insertion(anchor, form, code) {
            let changes_flow =
                ["break", "continue", "return"].iter().any(|jump| code.starts_with(jump));
            let edit = self.add(anchor, vec![insertion], likelihood);
            (edit.places, edit.changes_flow) = (neighbours(anchor, form), changes_flow);
        }
    }

    fn add_else(&mut self, choice: Node<'a>, code: &str, likelihood: f32) {
        let text = match self.language {
            Language::Python => format!("{choice}\n{}else: {code}", choice.indent()),
            _ => format!("{choice} else {code}"),
        };
        let end = choice.walk().last().unwrap_or(choice).range();
        self.add(choice, vec![splice(choice, text)], likelihood).places.push(end);
    }

    /// An `if` whose body is one statement.
    fn conditional(&self, condition: &str, code: &str) -> String {
        match self.language {
            Language::Python => format!("if {condition}: {code}"),
            _ => format!("if ({condition}) {code}"),
        }
    }

    /// What the program can call a function such as `max` or `abs`, if it has it.
    fn math(&self, function: &str) -> Option<String> {
        let says = |words: &[&str]| words.iter().any(|word| self.tree.text.contains(word));
        match self.language {
            _ if self
                .variables
                .all
                .iter()
                .any(|known| known.name == function && !known.is_function) =>
            {
                None
            }
            Language::Java | Language::JavaScript => Some(format!("Math.{function}")),
            Language::Python => Some(function.into()),
            _ if says(&[&format!(" {function}(")]) => Some(function.into()),
            Language::C => (function == "abs" && says(&["stdlib.h"])).then(|| function.into()),
            Language::Cpp if !says(&["stdc++", "iostream", "algorithm"]) => None,
            Language::Cpp if says(&["namespace std"]) => Some(function.into()),
            Language::Cpp => Some(format!("std::{function}")),
        }
    }

    fn value(&self, variable: &Variable) -> Option<Node<'a>> {
        variable.value.map(|id| self.tree.node(id))
    }

    fn uses<'b>(&self, variable: &'b Variable) -> impl Iterator<Item = Node<'a>> + use<'a, 'b> {
        let tree = self.tree;
        variable.uses.iter().map(move |&id| tree.node(id))
    }

    /// Whether it is a number that is read, and that another number could stand for.
    fn is_read_number(&self, node: Node<'a>) -> bool {
        let is_declared =
            self.variables.resolve(node).is_some_and(|found| found.declared == node.id);
        let is_part = node.previous().is_none()
            && matches!(
                node.parent().kind(),
                Kind::Member | Kind::Index | Kind::Call | Kind::Simple
            );
        let is_value = !matches!(node.kind(), Kind::Update | Kind::Token)
            && node.role() != "name"
            && (!node.parent().grammar().ends_with("_statement") || node.parent().is(Kind::Return));
        is_value && !is_declared && !is_part && !node.is_target() && self.variables.is_number(node)
    }

    /// The numbers that are read at or below a node, other than literals and sums, once each.
    fn terms(&self, node: Node<'a>) -> Vec<Node<'a>> {
        let is_term = |term: &Node<'a>| {
            matches!(term.kind(), Kind::Name | Kind::Index | Kind::Member)
                && self.is_read_number(*term)
                && term.all(Kind::Update).next().is_none()
        };
        distinct(node.walk().filter(is_term))
    }
}

/// The first node with each text.
fn distinct<'a>(nodes: impl IntoIterator<Item = Node<'a>>) -> Vec<Node<'a>> {
    let mut seen = HashSet::new();
    nodes.into_iter().filter(|node| seen.insert(node.text().replace(' ', ""))).collect()
}
