//! Finds what the values form together: a rooted tree, or a polygon.

use super::{Claim, Reader};
use crate::formula::Expr;
use crate::layout::Shape;
use crate::promises::said;
use crate::sentence::Section;

impl Reader<'_> {
    /// A list of parents is one shorter than the tree, since the root has none.
    pub(super) fn read_parents(&mut self) {
        let Some(sentence) = self.input_sentence("parents") else { return };
        let is_of_parents = |id: &usize| {
            let field = &self.layout.fields[*id];
            let Shape::List(length) = &field.shape else { return false };
            field.place.0 == sentence && matches!(length.split_offset(), (Some(_), -1))
        };
        let lists: Vec<_> = (0..self.layout.fields.len()).filter(is_of_parents).collect();
        if let ([list], false) = (&lists[..], self.has_parents()) {
            self.place = (sentence, 0);
            self.claim(Claim::Order(*list, "parents"));
        }
    }

    /// Corners that are not said to go round may come in any order, which a spec cannot say.
    pub(super) fn read_polygon(&mut self) {
        let said = |kind| Some((kind, self.input_sentence(kind)?));
        let Some((kind, sentence)) = said("convex").or_else(|| said("polygon")) else { return };
        let is_point = |id: &usize| {
            self.layout.rows_of(*id).is_some_and(|rows| *rows != Expr::Number(1))
                && self.layout.line_of(*id) == [*id, id + 1]
        };
        // Any later points are those that are asked about.
        let Some(x) = (0..self.layout.fields.len()).find(is_point) else { return };
        let ways = [("anticlockwise", [x, x + 1]), ("clockwise", [x + 1, x])];
        let ways = ways.into_iter().filter(|way| self.input_sentence(way.0).is_some());
        let axes: Vec<_> = ways.map(|way| way.1).collect();
        if !axes.is_empty() {
            self.place = (sentence, 0);
            self.claim(Claim::Polygon(kind, axes));
        }
    }

    fn input_sentence(&self, meaning: &'static str) -> Option<usize> {
        let mut sentences = self.sentences.iter();
        sentences.position(|it| it.section != Section::Story && said(meaning, it).is_some())
    }
}
