//! Ties that no sentence makes, and that every example shows.
//!
//! Without them cases would be illegal, such as a grid that is not `n` by `n`, or an index past the end.

use sharkfuzz_core::{Type, Value};

use super::{Fact, Reader, Sentence, Source};
use crate::function::formula::{self, Term};
use crate::function::names::{Index, Path, Quantity};

/// A smaller size may be equal to another number by chance.
const TELLING_SIZE: f64 = 3.0;

impl Reader<'_, '_> {
    pub(super) fn likenesses(&mut self) {
        self.equal_lengths();
        for path in self.names.all() {
            self.bound_by_size(&path);
        }
    }

    /// Numbers with no upper bound get the least size that is above them in every example.
    fn bound_by_size(&mut self, argument: &Path) {
        let (names, leaf) = (&self.names, self.names.leaf(argument));
        let is_own =
            |it: &Quantity| matches!(it, Quantity::Value(path) if path.parameter == leaf.parameter);
        let is_told = |fact: &Fact| match fact {
            Fact::Order { low, .. } => low.quantities().any(is_own),
            Fact::Equal(a, b) => [a, b].iter().any(|it| it.lone().is_some_and(is_own)),
            Fact::Choices(path, _) | Fact::Among(path, _) | Fact::Within(path, _) => {
                path.parameter == leaf.parameter
            }
            _ => false,
        };
        let values = Quantity::Value(leaf.clone());
        let seen = names.numbers(&values);
        if names.kind(&leaf) != Type::Integer
            || seen.iter().any(|it| *it < 0.0)
            || seen.iter().all(|it| *it <= 1.0)
            || self.known().any(is_told)
        {
            return;
        }
        let greatest = |all: &Vec<&Value<'_>>| all.iter().filter_map(|it| it.integer()).max();
        let by_case = names.values_by_case(&leaf);
        let greatest: Vec<_> = by_case.iter().map(|it| greatest(it).unwrap_or(0) as f64).collect();
        let size = |path: Path| match names.kind(&path) {
            Type::Integer => Quantity::Value(path),
            _ => Quantity::Length(path),
        };
        let sizes = names
            .all()
            .filter(|it| it != argument && !names.kind(it).has_nodes() && names.methods.is_empty())
            .map(size)
            .filter(|size| {
                matches!(size, Quantity::Length(path) if names.is_list(path))
                    || self.is_bounded(size)
            });
        let gaps = sizes.filter_map(|size| {
            let gaps =
                self.sizes(&size)?.into_iter().zip(&greatest).map(|(size, most)| size - most);
            Some((gaps.reduce(f64::min).filter(|gap| *gap >= 0.0)?, size))
        });
        let Some((gap, size)) = gaps.min_by(|a, b| a.0.total_cmp(&b.0)) else { return };
        let sign = if gap > 0.0 { "<" } else { "<=" };
        let text = format!("{} {sign} {}", self.spelt(&values), self.spelt(&size));
        let facts = formula::chain(&text, names).unwrap_or_default();
        self.add(&text, facts, false, Source::Examples);
    }

    fn equal_lengths(&mut self) {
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
        match self.is_bounded(length) {
            _ if is_tied || is_related => false,
            // Programmers may bound two such lists in one sentence, and not call them equal.
            true => {
                is_length
                    && !is_square
                    && self.parts.is_korean
                    && self.sentences.iter().any(bounds_both)
            }
            false => varies || sizes[0] >= TELLING_SIZE,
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
