//! Finds the fields that a statement's names stand for.

use super::Reader;
use crate::formula::{Atom, Expr, Function, Name};
use crate::layout::{Field, Shape};
use crate::sentence::Section;

/// A formula with more meanings than this is not understood.
const MOST_MEANINGS: usize = 16;

impl Reader<'_> {
    /// There are several if `x_i` stands for `x_1` and `x_2`, or if two kinds of query have an `x`.
    pub(super) fn fields_named(&self, name: &Name) -> Vec<usize> {
        let fields = &self.layout.fields;
        let is_of_kind = |id| {
            let both = self.kinds.as_ref().zip(self.layout.kind_of(id));
            both.is_none_or(|(kinds, kind)| kinds.contains(&kind))
        };
        let such = |fits: &dyn Fn(&Field) -> bool| {
            let named = (0..fields.len()).filter(|&id| fields[id].name.base == name.base);
            let found = named.filter(|&id| is_of_kind(id) && fits(&fields[id]));
            Some(found.collect::<Vec<_>>()).filter(|it| !it.is_empty())
        };
        let is_indexed = !name.indices.is_empty();
        let is_plain = |field: &Field| field.name.indices.is_empty();
        let is_general = name.indices.iter().all(|index| !index.is_constant());
        let found = such(&|field| !is_plain(field) && name.indices.ends_with(&field.name.indices))
            .or_else(|| such(&|field| is_plain(field) && field.is_indexed == is_indexed))
            .or_else(|| {
                such(&|field| {
                    is_plain(field) && (field.is_text || !field.blocks.is_empty() || !is_indexed)
                })
            })
            .or_else(|| such(&|field| !is_plain(field) && is_general))
            .or_else(|| such(&is_plain))
            .unwrap_or_default();
        // Prose may use a name again for a later line, and then means the latest.
        let before = found.iter().map(|&id| &fields[id]).filter(|field| field.place <= self.place);
        let Some(latest) = before.max_by_key(|field| field.place) else {
            let is_value = |id: &usize| {
                !name.is_index() || self.layout.is_in_query(*id) && !self.is_used_as_index(name)
            };
            return found.into_iter().filter(is_value).collect();
        };
        let is_here = latest.place.0 == self.place.0;
        let is_meant =
            |field: &Field| field.place == latest.place || (!is_here && field.part == latest.part);
        let is_prose = is_here || self.sentence().section == Section::Input;
        found.into_iter().filter(|&id| !is_prose || is_meant(&fields[id])).collect()
    }

    /// Whether a name only counts places, as the `k` of `1 ≤ k ≤ n` may.
    pub(super) fn is_index(&self, name: &Name) -> bool {
        self.fields_named(name).is_empty() && (name.is_index() || self.is_used_as_index(name))
    }

    fn is_used_as_index(&self, name: &Name) -> bool {
        let marks = self.sentence().marks.iter().flat_map(|mark| &mark.atoms);
        // The n of `s_1, …, s_n` is a length.
        let values = marks.flat_map(Atom::values).filter(|value| value.sequence().is_none());
        let mut indices =
            values.flat_map(Expr::names).flat_map(|it| &it.indices).flat_map(Expr::names);
        indices.any(|index| index.base == name.base)
    }

    /// Each meaning of a formula, with fields for its names. `counter` is the name of the place in a list.
    pub(super) fn meanings(&self, expr: &Expr, counter: Option<(&Name, i128)>) -> Vec<Expr> {
        let meanings = match expr {
            Expr::Name(name) if let Some((_, shift)) = counter.filter(|it| it.0 == name) => {
                vec![Expr::Counter.plus(shift)]
            }
            Expr::Name(name) => self.meanings_of_name(name),
            Expr::Call(Function::Sequence, ends) => {
                let base = ends[0].name().map(|name| name.base.clone()).unwrap_or_default();
                self.meanings_of_name(&Name::general(&base))
            }
            Expr::Call(Function::Abs, inner) => {
                let absolute = |inner| match inner {
                    Expr::Element(field, indices) if indices.is_empty() => Expr::Field(field),
                    inner => Expr::Call(Function::Abs, vec![inner]),
                };
                self.meanings(&inner[0], counter).into_iter().map(absolute).collect()
            }
            Expr::Binary(operator, left, right) => {
                let (lefts, rights) = (self.meanings(left, counter), self.meanings(right, counter));
                let join = |left: &Expr| {
                    rights
                        .iter()
                        .map(|right| left.clone().join(*operator, right.clone()))
                        .collect::<Vec<_>>()
                };
                lefts.iter().flat_map(join).collect()
            }
            Expr::Call(Function::Min | Function::Max, all) if self.is_prefix(&all[0]) => Vec::new(),
            // `p_1 + … + p_6`, where each is a field of its own.
            Expr::Call(Function::Sum, inner)
                if let terms @ [_, _, ..] = &self.meanings(&inner[0], counter)[..]
                    && terms.iter().flat_map(Expr::fields).all(|id| {
                        self.layout.fields[id].blocks.is_empty() && !self.is_plural(id)
                    }) =>
            {
                terms.iter().cloned().reduce(|sum, term| sum.join('+', term)).into_iter().collect()
            }
            Expr::Call(function, inner) => {
                let only = |inner| self.meanings(inner, counter).pop();
                let inner: Option<Vec<_>> = inner.iter().map(only).collect();
                inner.map(|inner| Expr::Call(*function, inner)).into_iter().collect()
            }
            Expr::Dots => Vec::new(),
            _ => vec![expr.clone()],
        };
        if meanings.len() > MOST_MEANINGS { Vec::new() } else { meanings }
    }

    /// As `a_1, …, a_k` is, of a list that has n values.
    fn is_prefix(&self, sequence: &Expr) -> bool {
        let Some((_, last)) = sequence.sequence() else { return false };
        let end = last.indices.last().and_then(|end| self.meanings(end, None).pop());
        self.fields_named(&Name::general(&last.base)).into_iter().any(|id| {
            let field = &self.layout.fields[id];
            matches!(&field.shape, Shape::List(length) if end != Some(length.clone().plus(field.shift)))
        })
    }

    fn meanings_of_name(&self, name: &Name) -> Vec<Expr> {
        let found = self.fields_named(name);
        if found.is_empty() && name.base == "ℓ" {
            // The tables write "the string's length" as `|ℓ|`.
            let is_meant = |field: &Field| field.is_text && field.place <= self.place;
            let latest = self.layout.fields.iter().rposition(is_meant);
            return latest.map(|field| Expr::Element(field, Vec::new())).into_iter().collect();
        }
        // Authors slip between n and N, as in "N (1 ≤ n ≤ 9)".
        let is_slip = |field: &Field| {
            field.place.0 == self.place.0
                && field.name.base.eq_ignore_ascii_case(&name.base)
                && !field.is_indexed
                && !field.is_text
        };
        if let Some(id) = self
            .layout
            .fields
            .iter()
            .position(is_slip)
            .filter(|_| found.is_empty() && name.indices.is_empty())
        {
            return vec![Expr::Field(id)];
        }
        // An n that the input does not give is the length of its only text.
        let mut texts = (0..self.layout.fields.len()).filter(|&id| self.layout.fields[id].is_text);
        if let (Some(text), None) = (texts.next(), texts.next())
            && found.is_empty()
            && ["n", "N", "L"].contains(&name.base.as_str())
        {
            return vec![Expr::Field(text)];
        }
        if found.is_empty()
            && name.indices.is_empty()
            && (2..=3).contains(&name.base.chars().count())
        {
            let letters =
                name.base.chars().map(|letter| Expr::Name(Name::plain(&letter.to_string())));
            return self
                .meanings(&letters.fold(Expr::Number(1), |it, next| it.join('*', next)), None);
        }
        found.into_iter().filter_map(|field| self.reference(field, name)).collect()
    }

    /// `a_i` is every value of the field, and `a_1` or `a_n` only one.
    fn reference(&self, id: usize, name: &Name) -> Option<Expr> {
        let field = &self.layout.fields[id];
        let indices = &name.indices[..name.indices.len().saturating_sub(field.name.indices.len())];
        let is_free = |index: &Expr| match index {
            Expr::Name(index) => {
                index.is_index() || index.base == "k" || self.fields_named(index).is_empty()
            }
            _ => false,
        };
        // `a_{i,i}` is only the diagonal.
        if matches!(indices, [row, column] if row == column && is_free(row)) {
            let cell = Expr::Element(id, vec![Expr::Counter; 2]);
            return self.layout.is_grid(id).then_some(cell);
        }
        // Lists on lines of their own may be called `c_{1,i}` and `c_{2,i}`.
        let is_numbered = matches!(indices, [Expr::Number(_), last] if is_free(last))
            && field.is_list()
            && field.place.0 == self.place.0
            && self.layout.rows_of(id).is_none();
        if indices.iter().all(is_free) || is_numbered {
            return Some(if field.is_text {
                Expr::Element(id, Vec::new())
            } else {
                Expr::Field(id)
            });
        }
        let shift = if self.has_place_zero(name) { -1 } else { field.shift };
        let place = |index| Some(self.meanings(index, None).pop()?.plus(-shift));
        let has_elements = field.is_text || field.is_list();
        Some(Expr::Element(
            id,
            indices.iter().map(place).collect::<Option<_>>().filter(|_| has_elements)?,
        ))
    }

    /// Whether the statement has `S_0`, and so counts the places of S from 0.
    fn has_place_zero(&self, name: &Name) -> bool {
        let atoms = self.sentences.iter().flat_map(|it| &it.marks).flat_map(|it| &it.atoms);
        let mut names = atoms.flat_map(Atom::values).flat_map(Expr::names);
        names.any(|it| it.base == name.base && it.indices == [Expr::Number(0)])
    }

    /// Whether the statement gives a field an index, or it is a list.
    pub(super) fn is_list_like(&self, field: usize) -> bool {
        self.layout.fields[field].is_indexed
            || self
                .layout
                .rows_of(field)
                .is_some_and(|_| self.layout.fields[field].name.base.is_empty())
    }

    /// Whether a field has many values in one case.
    pub(super) fn is_plural(&self, field: usize) -> bool {
        let Field { is_indexed, blocks, .. } = &self.layout.fields[field];
        let is_repeated =
            self.layout.rows_of(field).is_some() || (*is_indexed && !blocks.is_empty());
        self.layout.fields[field].is_list() || is_repeated
    }
}
