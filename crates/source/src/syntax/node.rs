//! A node of a syntax tree, and the ways from it to other nodes.

use std::collections::HashSet;
use std::ops::Range;

use super::tree::{Entry, Tree};
use super::{Grammar, Kind, Role, Rules};

#[derive(Clone, Copy)]
pub(crate) struct Node<'a> {
    pub(super) tree: &'a Tree,
    /// Its place in the order of the text.
    pub(crate) id: usize,
}

/// The first node with each text.
pub(crate) fn distinct<'a>(nodes: impl IntoIterator<Item = Node<'a>>) -> Vec<Node<'a>> {
    let mut seen = HashSet::new();
    nodes.into_iter().filter(|node| seen.insert(node.text().replace(' ', ""))).collect()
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

    pub(crate) fn grammar(self) -> &'static dyn Grammar {
        self.tree.grammar
    }

    pub(crate) fn rules(self) -> &'static Rules {
        self.tree.grammar.rules()
    }

    pub(crate) fn kind(self) -> Kind {
        self.entry().kind
    }

    pub(crate) fn is(self, kind: Kind) -> bool {
        self.kind() == kind
    }

    /// The parser's own name for the node. Only a dialect knows what it means.
    pub(crate) fn parser_name(self) -> &'static str {
        self.entry().parser_name
    }

    pub(crate) fn role(self) -> Role {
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

    /// The text of the whole program.
    pub(crate) fn source(self) -> &'a str {
        &self.tree.text
    }

    /// Counted from 1.
    pub(crate) fn line(self) -> usize {
        self.tree.line_number(self.range().start)
    }

    pub(crate) fn root(self) -> Self {
        self.tree.root()
    }

    /// The node of the same tree that has this number.
    pub(crate) fn at(self, id: usize) -> Self {
        self.tree.node(id)
    }

    pub(crate) fn is_root(self) -> bool {
        self.id == 0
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

    /// Its first token, such as the `while` of a loop.
    pub(crate) fn keyword(self) -> &'a str {
        self.tokens().next().map_or("", Self::text)
    }

    pub(crate) fn field(self, role: Role) -> Option<Self> {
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
