//! An input as the values of its spec, and a walk over the two side by side.

use crate::{Field, Graph, Item, Repeat, Scope, Spec, Statement, Var};

/// The values of an input, in order. Only its [`Spec`] gives them a meaning.
///
/// | Part | Values |
/// |---|---|
/// | number | itself, times 10 for each decimal that it may have |
/// | character | its code |
/// | fixed word | [`FIRST_WORD`](crate::FIRST_WORD) plus its index |
/// | list, word, grid, `repeat` | its length, then each element |
/// | graph | the number of edges, then `u`, `v` and the items of each |
/// | `either` | the index of the block, then that block |
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Parsed {
    /// Any edit is safe: what no longer fits the spec is refused when it is written.
    pub values: Vec<i64>,
}

/// What a [walk](Spec::walk) has come to.
#[derive(Clone, Copy, Debug)]
pub enum Step<'s> {
    /// The length of a list.
    Open(List<'s>),
    /// The start of an element of the innermost open list.
    Element,
    /// The place just past that list.
    Close,
    /// The choice of an `either`.
    Branch,
    /// A number, a fixed word or a character.
    Value(&'s Field),
    /// An end of an edge.
    Vertex(&'s Graph),
    /// Fixed text, or an end mark. It has no value.
    Literal(&'s str),
    /// No space comes here.
    Glue,
    /// A line ends.
    LineEnd,
}

/// The kinds of list.
#[derive(Clone, Copy, Debug)]
pub enum List<'s> {
    /// The rows of a grid.
    Rows(&'s Field),
    /// The values of a list or a row, or the characters of a word.
    Values(&'s Field),
    /// The repetitions of a block.
    Repeat(&'s Repeat<Statement>),
    /// The repetitions of some items of a line.
    Inline(&'s Repeat<Item>),
    /// The edges of a graph.
    Edges(&'s Graph),
}

/// How many more repetitions than values an input may have, as some repeat only fixed text.
pub(crate) const MOST_EMPTY_REPETITIONS: usize = 1 << 22;

impl Spec {
    /// Calls `visit` with each step, its position in the values, and what the names stand for there.
    /// Returns whether the values had the shape of this spec. No rule is checked.
    pub fn walk<'s>(
        &'s self,
        parsed: &'s Parsed,
        mut visit: impl FnMut(Step<'s>, usize, &Scope<'s>),
    ) -> bool {
        self.walk_inlined(parsed, &mut visit as &mut dyn FnMut(Step<'s>, usize, &Scope<'s>))
    }

    /// [`walk`](Self::walk) for a hot path. The whole walk is compiled again for each `visit`.
    pub(crate) fn walk_inlined<'s>(
        &'s self,
        parsed: &'s Parsed,
        visit: impl FnMut(Step<'s>, usize, &Scope<'s>),
    ) -> bool {
        let scope = Scope::new(self, &parsed.values);
        let mut walk = Walk { scope, at: 0, empty_repetitions: 0, visit };
        walk.block(self.body()).is_some() && walk.at == parsed.values.len()
    }
}

struct Walk<'s, F> {
    scope: Scope<'s>,
    at: usize,
    empty_repetitions: usize,
    visit: F,
}

impl<'s, F: FnMut(Step<'s>, usize, &Scope<'s>)> Walk<'s, F> {
    #[inline]
    fn mark(&mut self, step: Step<'s>) {
        (self.visit)(step, self.at, &self.scope);
    }

    #[inline]
    fn take(&mut self, step: Step<'s>) -> Option<i64> {
        let value = *self.scope.values.get(self.at)?;
        self.mark(step);
        self.at += 1;
        Some(value)
    }

    fn list(
        &mut self,
        list: List<'s>,
        mut element: impl FnMut(&mut Self, usize) -> Option<()>,
    ) -> Option<()> {
        for index in 0..usize::try_from(self.take(Step::Open(list))?).ok()? {
            let start = self.at;
            self.mark(Step::Element);
            element(self, index)?;
            self.empty_repetitions += usize::from(self.at == start);
            if self.empty_repetitions > MOST_EMPTY_REPETITIONS {
                return None;
            }
        }
        self.mark(Step::Close);
        Some(())
    }

    fn repetitions(
        &mut self,
        list: List<'s>,
        counter: Option<Var>,
        body: impl Fn(&mut Self) -> Option<()>,
    ) -> Option<()> {
        self.scope.enter();
        self.list(list, |walk, index| {
            walk.scope.next(counter, index);
            body(walk)
        })?;
        self.scope.leave();
        Some(())
    }

    fn block(&mut self, block: &'s [Statement]) -> Option<()> {
        for statement in block {
            match statement {
                Statement::Line(items) => self.line(items)?,
                Statement::Repeat(repeat) => {
                    let body = |walk: &mut Self| walk.block(&repeat.body);
                    self.repetitions(List::Repeat(repeat), repeat.counter, body)?;
                    if let Some(mark) = &repeat.until {
                        self.mark(Step::Literal(mark));
                        self.mark(Step::LineEnd);
                    }
                }
                Statement::Either(blocks) => {
                    let branch = usize::try_from(self.take(Step::Branch)?).ok()?;
                    self.block(blocks.get(branch)?)?;
                }
                Statement::Graph(graph) => self.repetitions(List::Edges(graph), None, |walk| {
                    walk.take(Step::Vertex(graph))?;
                    walk.take(Step::Vertex(graph))?;
                    walk.line(&graph.items)
                })?,
                Statement::Require(..) => {}
            }
        }
        Some(())
    }

    fn line(&mut self, items: &'s [Item]) -> Option<()> {
        self.items(items)?;
        if !matches!(items, [Item::Field(field)] if field.is_grid()) {
            self.mark(Step::LineEnd);
        }
        Some(())
    }

    fn items(&mut self, items: &'s [Item]) -> Option<()> {
        for item in items {
            match item {
                Item::Literal(text) => self.mark(Step::Literal(text)),
                Item::Glue => self.mark(Step::Glue),
                Item::Field(field) => self.field(field)?,
                Item::Repeat(repeat) => {
                    let body = |walk: &mut Self| walk.items(&repeat.body);
                    self.repetitions(List::Inline(repeat), repeat.counter, body)?;
                    repeat.until.iter().for_each(|mark| self.mark(Step::Literal(mark)));
                }
            }
        }
        Some(())
    }

    fn field(&mut self, field: &'s Field) -> Option<()> {
        let start = self.at;
        let value = |walk: &mut Self, _| walk.take(Step::Value(field)).map(drop);
        match field.lengths.len() {
            0 => value(self, 0)?,
            1 => self.list(List::Values(field), value)?,
            _ => self.list(List::Rows(field), |walk, _| {
                walk.list(List::Values(field), value)?;
                walk.mark(Step::LineEnd);
                Some(())
            })?,
        }
        self.scope.set_field(field, start);
        Some(())
    }
}
