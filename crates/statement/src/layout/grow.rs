//! Adds to the end of a layout, and tells which names are known there.

use super::shapes::Slot;
use super::{Count, Field, Item, Layout, Part, Place, Row, Shape, Times};
use crate::formula::{Expr, Function, Name};

/// One form of a line, and where the statement tells of it.
type Form = (Vec<Slot>, Place);

impl Layout {
    pub(super) fn close_all(&mut self) {
        for _ in self.open_blocks() {
            if self.parts.pop_if(|part| matches!(part, Part::Open(_))).is_none() {
                self.parts.push(Part::Close);
            }
        }
    }

    /// How many times a row may come, with whether that is a guess. `None` is once.
    pub(super) fn times(&self, row: &Row) -> Vec<(Option<Expr>, bool)> {
        let guesses = self.sizes().into_iter().map(|size| (Some(size), true));
        let block = self.open_blocks().pop().map(|open| &self.parts[open]);
        let is_block_new = matches!(self.parts.last(), Some(Part::Open(_)));
        match &row.times {
            Times::Given(count) if let Some(count) = self.size(count) => {
                // "Each of the next t lines is a case" tells of the block again.
                let is_block =
                    matches!(block, Some(Part::Open(Count::Exactly(it))) if *it == count);
                if is_block && is_block_new {
                    vec![(None, false)]
                } else {
                    // "The next two lines have s and t" gives each its own.
                    let is_shared = count.number() == Some(row.things.len() as i128);
                    [(Some(count), false), (None, !is_shared)].into_iter().chain(guesses).collect()
                }
            }
            Times::Once => [(None, false)].into_iter().chain(guesses).collect(),
            _ if is_block_new => [(None, false)].into_iter().chain(guesses).collect(),
            // "Then d (1 ≤ d ≤ 8) follows."
            _ if matches!(&row.limits[..], [(name, _)] if row.things == [Expr::Name(name.clone())] && name.indices.is_empty()) => {
                [(None, true)].into_iter().chain(guesses).collect()
            }
            _ => guesses.chain([(None, true)]).collect(),
        }
    }

    /// The single numbers that can be seen at the end of the layout.
    fn known(&self) -> impl DoubleEndedIterator<Item = (usize, &Field)> {
        let open = self.open_blocks();
        self.fields.iter().enumerate().filter(move |(_, field)| {
            field.shape == Shape::Single && open.starts_with(&field.blocks)
        })
    }

    pub(super) fn is_known(&self, name: &Name) -> bool {
        let open = self.open_blocks();
        self.fields.iter().any(|field| {
            let is_same =
                if field.is_indexed { field.name.base == name.base } else { field.name == *name };
            is_same && open.starts_with(&field.blocks)
        })
    }

    /// Whether these are the names of the last fields.
    pub(super) fn ends_with(&self, things: &[Expr]) -> bool {
        let last = &self.fields[self.fields.len().saturating_sub(things.len())..];
        let names = things.iter().filter_map(Expr::name).map(|name| &name.base);
        names.eq(last.iter().map(|field| &field.name.base))
    }

    /// What may be a count or a length that the statement does not give, the likeliest first.
    pub(super) fn sizes(&self) -> Vec<Expr> {
        // Within a case, the number of cases is no size.
        let open = self.open_blocks();
        let counts_cases = |id: usize| {
            let count = Count::Exactly(Expr::Field(id));
            open.iter().any(|&at| matches!(&self.parts[at], Part::Open(it) if *it == count))
        };
        let mut known: Vec<_> =
            self.known().filter(|(id, field)| !field.is_text && !counts_cases(*id)).collect();
        known.sort_by_key(|(id, field)| (self.is_size(*id), std::cmp::Reverse(field.part)));
        let sizes = known.iter().take(5).map(|(id, _)| Expr::Field(*id));
        sizes.clone().chain(sizes.take(2).map(|size| size.plus(-1))).collect()
    }

    /// What a length may be if it is none of `sizes`.
    pub(super) fn rare_sizes(&self) -> Vec<Expr> {
        let Some(size) = self.sizes().into_iter().next() else { return Vec::new() };
        let power = Expr::Number(2).join('^', size.clone());
        vec![Expr::Number(2).join('*', size.clone()), size.plus(1), power.clone(), power.plus(-1)]
    }

    /// A count or a length, with fields for its names.
    pub(super) fn size(&self, size: &Expr) -> Option<Expr> {
        let find = |base: &str, indices: &[Expr]| {
            let same = || self.known().rev().filter(|(_, field)| field.name.base == base);
            let exact = same().find(|(_, field)| field.name.indices == indices);
            // Authors slip between n and N.
            let alike =
                || self.known().find(|(_, field)| field.name.base.eq_ignore_ascii_case(base));
            exact.or_else(|| same().next()).or_else(alike).map(|(id, _)| Expr::Field(id))
        };
        match size {
            Expr::Name(name) => find(&name.base, &name.indices).or_else(|| {
                let mut letters = name.base.chars().map(|letter| find(&letter.to_string(), &[]));
                letters.try_fold(Expr::Number(1), |product, field| Some(product.join('*', field?)))
            }),
            Expr::Binary(operator, left, right) => {
                Some(self.size(left)?.join(*operator, self.size(right)?))
            }
            Expr::Number(_) | Expr::Field(_) | Expr::Counter | Expr::Call(Function::Range, _) => {
                Some(size.clone())
            }
            _ => None,
        }
    }

    /// With these lines added, in a block if they come some number of times.
    pub(super) fn with_lines(
        &self,
        times: Option<&Expr>,
        lines: &[Vec<Form>],
        is_guess: bool,
    ) -> Option<Self> {
        let mut layout = self.clone();
        layout.parts.extend(times.map(|times| Part::Open(Count::Exactly(times.clone()))));
        layout.guesses.extend(is_guess.then_some(layout.parts.len()));
        lines.iter().try_for_each(|forms| layout.add_line(forms))?;
        layout.parts.extend(times.map(|_| Part::Close));
        Some(layout)
    }

    fn add_line(&mut self, forms: &[Form]) -> Option<()> {
        let (part, blocks) = (self.parts.len(), self.open_blocks());
        let mut lines = Vec::new();
        for (form, (slots, place)) in forms.iter().enumerate() {
            let mut items = Vec::new();
            for slot in slots {
                let mut field = match slot {
                    Slot::Literal(text) => {
                        items.push(Item::Literal(text.clone()));
                        continue;
                    }
                    Slot::Field(field) => Field {
                        part,
                        form,
                        place: *place,
                        blocks: blocks.clone(),
                        ..*field.clone()
                    },
                };
                if let Shape::List(length) | Shape::Word(length) = &mut field.shape {
                    *length = self.size(length)?;
                }
                items.push(Item::Field(self.fields.len()));
                self.fields.push(field);
            }
            lines.push((!items.is_empty()).then_some(items)?);
        }
        self.parts.push(Part::Line(lines));
        Some(())
    }
}
