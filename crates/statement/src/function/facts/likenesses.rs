//! Lengths that no sentence ties, and that go together in every example.
//!
//! To leave them free would make illegal cases, such as a grid that is not `n` by `n`.

use sharkfuzz_core::Type;

use super::{Fact, Reader, Sentence, Source};
use crate::function::formula::Term;
use crate::function::names::{Index, Path, Quantity};

/// A smaller size may be equal to another number by chance.
const TELLING_SIZE: f64 = 3.0;

impl Reader<'_, '_> {
    pub(super) fn likenesses(&mut self) {
        let names = &self.names;
        let is_integer = |path: &Path| names.kind(path) == Type::Integer;
        let mut earlier: Vec<_> = names.all().filter(is_integer).map(Quantity::Value).collect();
        let lists = names.all().filter(|it| names.is_list(it) && !names.kind(it).has_nodes());
        for list in lists.collect::<Vec<_>>() {
            let row = list.then(Index::Each);
            let is_grid = self.names.is_list(&row)
                && self.names.is_rectangular(&list)
                && !self.names.columns.contains_key(&row.then(Index::At(0)));
            for length in [list].into_iter().chain(is_grid.then_some(row)).map(Quantity::Length) {
                // A length is more likely to go with the nearest one, and a width with its own height.
                if let Some(other) = earlier.iter().rfind(|it| self.are_alike(&length, it)) {
                    let text = format!("{} == {}", self.spelt(&length), self.spelt(other));
                    let fact = Fact::Equal(Term::of(length.clone()), Term::of(other.clone()));
                    self.add(&text, vec![fact], false, Source::Examples);
                }
                earlier.push(length);
            }
        }
    }

    fn are_alike(&self, length: &Quantity, other: &Quantity) -> bool {
        let is_it = |term: &Term| term.lone() == Some(length);
        let is_tied =
            self.known().any(|it| matches!(it, Fact::Equal(a, b) if is_it(a) || is_it(b)));
        let is_bounded = self.known().any(|it| matches!(it, Fact::Order { low, .. } if is_it(low)));
        let is_related = self.known().any(|it| {
            matches!(it, Fact::Order { low, high, .. }
                if is_it(low) && high.lone() == Some(other) || is_it(high) && low.lone() == Some(other))
        });
        let Some(sizes) = self.sizes(length).filter(|it| Some(it) == self.sizes(other).as_ref())
        else {
            return false;
        };
        let bounds_both = |sentence: &Sentence| {
            let bounds = |own| {
                sentence
                    .facts
                    .iter()
                    .any(|it| matches!(it, Fact::Order { low, .. } if low.lone() == Some(own)))
            };
            sizes.len() > 1 && bounds(length) && bounds(other)
        };
        let varies = sizes.iter().any(|size| *size != sizes[0]);
        let is_square = length.path().map(|it| it.parameter) == other.path().map(|it| it.parameter);
        let is_length = matches!(other, Quantity::Length(_));
        match is_bounded {
            _ if is_tied || is_related => false,
            // Programmers may bound two such lists in one sentence, and not call them equal.
            true => {
                is_length
                    && !is_square
                    && self.parts.is_korean
                    && self.sentences.iter().any(bounds_both)
            }
            false => varies || (sizes[0] >= TELLING_SIZE && (is_square || !is_length)),
        }
    }

    /// Its value in each example.
    fn sizes(&self, quantity: &Quantity) -> Option<Vec<f64>> {
        let sizes = self.names.numbers(&match quantity {
            Quantity::Length(row) if !row.indices.is_empty() => {
                Quantity::Length(Path::of(row.parameter).then(Index::At(0)))
            }
            _ => quantity.clone(),
        });
        (sizes.len() == self.names.cases.len()).then_some(sizes)
    }
}
