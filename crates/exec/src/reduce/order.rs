//! The passes that rearrange an input, so that equivalent failures end up the same.

use std::ops::Range;

use super::outline::HEADER_LINES;
use super::sweeps::sweep;
use super::text::Text;
use super::{Effort, Shrinker};
use crate::input::Input;

/// Exchanges neighbouring lines, tokens and characters.
pub(super) fn swap_neighbours(shrinker: &mut Shrinker<'_>, effort: Effort) {
    sweep(shrinker, effort.parts, |text, line| {
        let span = |line| text.lines_span(line..line + 1);
        (line + 1 < text.line_count()).then(|| swap(text, span(line), span(line + 1)))?
    });
    sweep(shrinker, effort.parts, |text, token| {
        (token + 1 < text.token_count())
            .then(|| swap(text, text.span(token), text.span(token + 1)))?
    });
    sweep(shrinker, effort.parts, |text, at| {
        let visible = text.bytes().get(at..at + 2)?.iter().all(u8::is_ascii_graphic);
        visible.then(|| swap(text, at..at + 1, at + 1..at + 2))?
    });
}

/// Exchanges neighbouring columns in all the lines of one width from some line on.
pub(super) fn swap_columns(shrinker: &mut Shrinker<'_>, effort: Effort) {
    sweep(shrinker, effort.parts.min(Text::of(shrinker).token_count()), |text, token| {
        let first = text.line_of(token);
        let column = token - text.line(first).start;
        let mut patch = text.patch();
        for line in
            (first..text.line_count()).take_while(|&line| text.width(line) == text.width(first))
        {
            let (left, right) = (text.cell(line, column)?, text.cell(line, column + 1)?);
            patch.replace(text.span(left), text.token(right));
            patch.replace(text.span(right), text.token(left));
        }
        patch.apply()
    });
}

/// Exchanges two small values wherever they occur, which renames the vertices of a graph.
pub(super) fn swap_labels(shrinker: &mut Shrinker<'_>, effort: Effort) {
    let labels = Text::of(shrinker).token_count();
    if labels > effort.parts {
        return;
    }
    for header_lines in 1..=HEADER_LINES {
        sweep(shrinker, labels * labels, |text, number| {
            let (a, b) = (number / labels, number % labels);
            let data = (header_lines..text.line_count()).flat_map(|line| text.line(line));
            let holders = |label| data.clone().filter(move |&t| text.natural(t) == Some(label));
            holders(a).next().filter(|_| a < b)?;
            let mut patch = text.patch();
            holders(a).for_each(|token| patch.set(token, b));
            holders(b).for_each(|token| patch.set(token, a));
            patch.apply()
        });
    }
}

fn swap(text: &Text, a: Range<usize>, b: Range<usize>) -> Option<Input> {
    let mut patch = text.patch();
    patch.replace(a.clone(), &text.bytes()[b.clone()]);
    patch.replace(b, &text.bytes()[a]);
    patch.apply()
}
