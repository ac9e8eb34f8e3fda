//! Stands between the passes and the shrinker, and lets only legal inputs through.

use std::ops::Range;

use sharkfuzz_core::Shrinker;

use super::document::Document;
use super::mend::mend;
use crate::{Input, Parsed, Spec};

/// The inputs that edits must stay among.
#[derive(Clone, Copy)]
pub(crate) struct Space<'s> {
    pub spec: &'s Spec,
    /// A rule that the spec cannot state.
    pub allows: &'s (dyn Fn(&Parsed) -> bool + Sync),
}

impl<'s> Space<'s> {
    pub(crate) fn of(spec: &'s Spec) -> Self {
        Self { spec, allows: &|_| true }
    }

    pub(super) fn read(&self, input: &Input) -> Option<Document> {
        let parsed = self.spec.validate(input.bytes()).or_else(|_| self.spec.read(input.bytes()));
        Some(Document::new(self.spec, parsed.ok()?))
    }

    /// An edit as an input, mended if need be, with the line ends of `model`.
    pub(super) fn write(&self, edited: &Parsed, model: &Input) -> Option<Input> {
        self.write_if(edited, model, |_| true)
    }

    /// An edit that is not `wanted` costs no checking and no mending.
    fn write_if(
        &self,
        edited: &Parsed,
        model: &Input,
        wanted: impl Fn(&Input) -> bool,
    ) -> Option<Input> {
        let is_legal = |parsed: &Parsed, text: &Input| {
            self.spec.accepts(text.bytes()) && (self.allows)(parsed)
        };
        let mut text = Some(Input::new(self.spec.write(edited)?)).filter(wanted)?;
        if !is_legal(edited, &text) {
            let mended = mend(self.spec, edited)?;
            text = Some(Input::new(self.spec.write(&mended)?))
                .filter(|text| is_legal(&mended, text))?;
        }
        Some(with_line_ends_of(model, text))
    }
}

fn with_line_ends_of(model: &Input, input: Input) -> Input {
    let (model, text) = (model.bytes(), input.bytes());
    let has_returns =
        model.split(|&byte| byte == b'\n').next().is_some_and(|line| line.ends_with(b"\r"));
    let text = match model.ends_with(b"\n") {
        true if !has_returns => return input,
        true => text,
        false => text.strip_suffix(b"\n").unwrap_or(text),
    };
    let lines: Vec<_> = text.split(|&byte| byte == b'\n').collect();
    Input::new(lines.join(if has_returns { &b"\r\n"[..] } else { b"\n" }))
}

/// Makes the edit that has some number, if it applies.
type Edit<'e> = &'e (dyn Fn(&Document, usize) -> Option<Parsed> + Sync);
/// Likewise for a block of places, and the number of a variant.
type BlockEdit<'e> = &'e (dyn Fn(&Document, Range<usize>, usize) -> Option<Parsed> + Sync);

pub(super) struct Editor<'e, 'a> {
    pub shrinker: &'e mut Shrinker<'a, Input>,
    pub space: Space<'e>,
    /// The smallest failure so far.
    pub document: &'e mut Document,
    /// Into how many blocks data is divided at most, and how many things are tried one by one.
    pub effort: usize,
}

impl Editor<'_, '_> {
    /// Makes the first numbered edit that works, and returns its number.
    pub(super) fn attempt(&mut self, edits: Range<usize>, edit: Edit<'_>) -> Option<usize> {
        if edits.is_empty() || self.shrinker.stopped() {
            return None;
        }
        let (space, document) = (self.space, &*self.document);
        let candidate = |best: &Input, number| {
            space.write_if(&edit(document, number)?, best, |text| {
                with_line_ends_of(best, text.clone()) < *best
            })
        };
        let number = self.shrinker.attempt(edits, candidate)?;
        *self.document = space.read(&self.shrinker.best().case).unwrap_or_default();
        Some(number)
    }

    /// Makes every numbered edit that works.
    pub(super) fn sweep(&mut self, edits: usize, edit: Edit<'_>) {
        let mut next = 0;
        while let Some(number) = self.attempt(next..edits, edit) {
            next = number + 1;
        }
    }

    /// Offers `edit` all of `0..len`, then its halves, its quarters and so on, `variants` times each.
    pub(super) fn sweep_blocks(&mut self, len: usize, variants: usize, edit: BlockEdit<'_>) {
        let effort = self.effort;
        for size in halvings(len).take_while(|&size| len.div_ceil(size) <= effort) {
            self.sweep(len.div_ceil(size) * variants, &|document, number| {
                let start = number / variants * size;
                edit(document, start..len.min(start + size), number % variants)
            });
        }
    }
}

/// `len`, and then the powers of two below it, which leave an even length even.
pub(super) fn halvings(len: usize) -> impl Iterator<Item = usize> {
    let half = |&size: &usize| (size > 1).then(|| size.next_power_of_two() / 2);
    std::iter::successors((len > 0).then_some(len), half)
}
