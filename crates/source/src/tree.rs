//! A syntax tree that owns its text, and can be walked upwards and shared between threads.

use std::ops::Range;

use crate::Language;
use crate::kind::Kind;
use crate::unused::unused;

/// Rewriting recurses, so a deeper tree is refused.
const GREATEST_DEPTH: usize = 250;

pub(crate) struct Tree {
    pub(crate) language: Language,
    pub(crate) text: String,
    /// In the order of the text, each before its children. Comments are left out.
    nodes: Vec<Entry>,
}

struct Entry {
    kind: Kind,
    grammar: &'static str,
    role: &'static str,
    range: Range<usize>,
    parent: Option<usize>,
    /// The number of the first node that is not part of this one.
    after: usize,
    has_error: bool,
}

#[derive(Clone, Copy)]
pub(crate) struct Node<'a> {
    tree: &'a Tree,
    pub(crate) id: usize,
}

impl Tree {
    pub(crate) fn parse(language: Language, text: String) -> Option<Self> {
        let mut parser = tree_sitter::Parser::new();
        parser.set_language(&language.grammar()).ok()?;
        let mut shown = text.clone();
        let mut tree = Self { language, text, nodes: Vec::new() };
        // The grammar takes `x < 0 || y >= n` for a template. It is shown `>` there, which parses alike.
        for _ in 0..3 {
            tree.nodes.clear();
            tree.copy(&mut parser.parse(&shown, None)?.walk(), None, 0)?;
            let is_mistaken = |list: &Node<'_>| {
                list.grammar() == "template_argument_list"
                    && (language == Language::C
                        || ["||", "&&", " or ", " and ", "?"]
                            .iter()
                            .any(|sign| list.text().contains(sign)))
            };
            let lists =
                tree.root().walk().filter(|list| is_mistaken(list) && list.text().starts_with('<'));
            let starts: Vec<_> = lists.map(|list| list.range().start).collect();
            if starts.is_empty() {
                break;
            }
            starts.into_iter().for_each(|at| shown.replace_range(at..=at, ">"));
        }
        // Macros leave errors in a tree of C that compiles. Elsewhere they are real.
        (language.is_native() || !tree.root().has_error()).then_some(())?;
        let unused: Vec<_> = unused(tree.root()).into_iter().map(|node| node.id).collect();
        tree.make_leaves(&unused);
        Some(tree)
    }

    /// Makes each of these nodes, which are in order and apart, plain text with no parts.
    fn make_leaves(&mut self, ids: &[usize]) {
        let mut is_kept = vec![true; self.nodes.len()];
        for &id in ids {
            self.nodes[id].kind = Kind::Unused;
            is_kept[id + 1..self.nodes[id].after].fill(false);
        }
        let mut new_ids = vec![0];
        is_kept
            .iter()
            .for_each(|&kept| new_ids.push(new_ids[new_ids.len() - 1] + usize::from(kept)));
        let mut is_kept = is_kept.into_iter();
        self.nodes.retain_mut(|node| {
            (node.parent, node.after) = (node.parent.map(|id| new_ids[id]), new_ids[node.after]);
            is_kept.next() == Some(true)
        });
    }

    fn copy(
        &mut self,
        cursor: &mut tree_sitter::TreeCursor<'_>,
        parent: Option<usize>,
        depth: usize,
    ) -> Option<()> {
        let (node, id) = (cursor.node(), self.nodes.len());
        if node.is_extra() && !node.is_error() {
            return Some(());
        }
        let (grammar, role) = (node.kind(), cursor.field_name().unwrap_or_default());
        let (mut range, has_error) = (node.byte_range(), node.has_error());
        let mut kind =
            if node.is_named() { Kind::of(self.language, grammar, role) } else { Kind::Token };
        // `-1`, and the 100 of `#define INF 100`, are numbers like any other.
        if kind == Kind::Unary || grammar == "preproc_arg" {
            let text = self.text.get(range.clone())?.split("//").next()?.trim_end();
            if integer(text).is_some() {
                (kind, range) = (Kind::Number, range.start..range.start + text.len());
            }
        }
        self.nodes.push(Entry { kind, grammar, role, range, parent, after: 0, has_error });
        if kind != Kind::Number && cursor.goto_first_child() {
            (depth < GREATEST_DEPTH).then_some(())?;
            self.copy(cursor, Some(id), depth + 1)?;
            while cursor.goto_next_sibling() {
                self.copy(cursor, Some(id), depth + 1)?;
            }
            cursor.goto_parent();
        }
        self.nodes[id].after = self.nodes.len();
        Some(())
    }

    pub(crate) fn node(&self, id: usize) -> Node<'_> {
        Node { tree: self, id }
    }

    pub(crate) fn root(&self) -> Node<'_> {
        self.node(0)
    }

    /// The line that holds this byte, without its line break.
    pub(crate) fn line_around(&self, at: usize) -> Range<usize> {
        let start = self.text[..at].rfind('\n').map_or(0, |found| found + 1);
        start..self.text[at..].find('\n').map_or(self.text.len(), |found| at + found)
    }
}

/// The value of a literal such as `-1`, `0x3f`, `1e9` or `10LL`.
pub(crate) fn integer(literal: &str) -> Option<i64> {
    let digits = literal.trim_end_matches(['l', 'L', 'u', 'U']).replace(['_', '\''], "");
    if !digits.trim_start_matches('-').starts_with(|c: char| c.is_ascii_digit()) {
        return None;
    }
    match (digits.strip_prefix("0x"), digits.split_once(['e', 'E'])) {
        (Some(hexadecimal), _) => i64::from_str_radix(hexadecimal, 16).ok(),
        (_, Some((factor, power))) => {
            factor.parse::<i64>().ok()?.checked_mul(10i64.checked_pow(power.parse().ok()?)?)
        }
        _ => digits.parse().ok(),
    }
}

impl PartialEq for Node<'_> {
    fn eq(&self, other: &Self) -> bool {
        self.id == other.id
    }
}

impl std::fmt::Display for Node<'_> {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str(self.text())
    }
}

impl<'a> Node<'a> {
    fn entry(self) -> &'a Entry {
        &self.tree.nodes[self.id]
    }

    pub(crate) fn language(self) -> Language {
        self.tree.language
    }

    pub(crate) fn kind(self) -> Kind {
        self.entry().kind
    }

    pub(crate) fn is(self, kind: Kind) -> bool {
        self.kind() == kind
    }

    /// The grammar's own name for the node.
    pub(crate) fn grammar(self) -> &'static str {
        self.entry().grammar
    }

    /// The name of the field that holds it in its parent, or nothing.
    pub(crate) fn role(self) -> &'static str {
        self.entry().role
    }

    pub(crate) fn has_error(self) -> bool {
        self.entry().has_error
    }

    pub(crate) fn range(self) -> Range<usize> {
        self.entry().range.clone()
    }

    pub(crate) fn text(self) -> &'a str {
        &self.tree.text[self.range()]
    }

    /// The root is its own parent.
    pub(crate) fn parent(self) -> Self {
        self.tree.node(self.entry().parent.unwrap_or(0))
    }

    /// From its parent to the root.
    pub(crate) fn ancestors(self) -> impl Iterator<Item = Self> {
        let ids = std::iter::successors(self.entry().parent, |&id| self.tree.nodes[id].parent);
        ids.map(|id| self.tree.node(id))
    }

    pub(crate) fn and_ancestors(self) -> impl Iterator<Item = Self> {
        std::iter::once(self).chain(self.ancestors())
    }

    /// Itself and all below it.
    pub(crate) fn walk(self) -> impl Iterator<Item = Self> {
        (self.id..self.entry().after).map(move |id| self.tree.node(id))
    }

    pub(crate) fn all(self, kind: Kind) -> impl Iterator<Item = Self> {
        self.walk().filter(move |node| node.is(kind))
    }

    pub(crate) fn contains(self, other: Self) -> bool {
        (self.id..self.entry().after).contains(&other.id)
    }

    fn parts(self) -> impl Iterator<Item = Self> {
        let within = move |id: usize| (id < self.entry().after).then(|| self.tree.node(id));
        std::iter::successors(within(self.id + 1), move |part| within(part.entry().after))
    }

    /// Its parts other than tokens.
    pub(crate) fn children(self) -> impl Iterator<Item = Self> {
        self.parts().filter(|part| !part.is(Kind::Token))
    }

    pub(crate) fn tokens(self) -> impl Iterator<Item = Self> {
        self.parts().filter(|part| part.is(Kind::Token))
    }

    pub(crate) fn field(self, role: &str) -> Option<Self> {
        self.parts().find(|part| part.role() == role)
    }

    pub(crate) fn next(self) -> Option<Self> {
        self.parent().children().find(|sibling| sibling.id > self.id)
    }

    pub(crate) fn previous(self) -> Option<Self> {
        self.parent().children().take_while(|sibling| sibling.id < self.id).last()
    }

    /// The white space that begins its line.
    pub(crate) fn indent(self) -> &'a str {
        let line = &self.tree.text[self.tree.line_around(self.range().start)];
        &line[..line.len() - line.trim_start_matches([' ', '\t']).len()]
    }

    pub(crate) fn starts_line(self) -> bool {
        let start = self.range().start;
        self.tree.line_around(start).start + self.indent().len() == start
    }
}
