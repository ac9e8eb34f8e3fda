//! A mistake in a spec, with a caret under its place.

use sharkfuzz_messages::{Message, Say, say};
use unicode_width::UnicodeWidthStr;

use crate::Span;

/// How many characters of a long line are shown on each side of the place.
const CONTEXT: usize = 48;

/// Why a spec cannot be used.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SpecError {
    /// From 1.
    pub line: usize,
    /// In characters, from 1.
    pub column: usize,
    /// The mistake, and its likely remedy.
    pub what: Message,
    /// The line, and under it the carets. A spec that was built in code has none.
    excerpt: Option<Box<[String; 2]>>,
}

impl SpecError {
    pub(crate) fn new(source: &str, span: Span, what: Message) -> Self {
        let (before, after) = source.split_at_checked(span.start).unwrap_or_default();
        let line = 1 + before.matches('\n').count();
        let before = before.rsplit('\n').next().unwrap_or_default();
        let after = after.lines().next().unwrap_or_default();
        let column = 1 + before.chars().count();

        let plain = |char: char| if char.is_control() { ' ' } else { char };
        let skipped = column.saturating_sub(CONTEXT + 1);
        let cut = |is_cut: bool| if is_cut { "…" } else { "" };
        let left: String =
            cut(skipped > 0).chars().chain(before.chars().skip(skipped)).map(plain).collect();
        let right: String = after.chars().take(CONTEXT).map(plain).collect();
        let marked = &right[..right.floor_char_boundary(span.end.saturating_sub(span.start))];
        let carets = " ".repeat(left.width()) + &"^".repeat(marked.trim_end().width().max(1));
        let text = format!("{left}{right}{}", cut(after.chars().count() > CONTEXT));
        let excerpt = (!source.is_empty()).then(|| [text, carets].into());
        Self { line, column, what, excerpt }
    }
}

impl Say for SpecError {
    fn message(self) -> Message {
        let Some([text, carets]) = self.excerpt.map(|excerpt| *excerpt) else { return self.what };
        let (line, column) = (self.line.to_string(), self.column.to_string());
        say::SpecMistake { line, column, what: self.what, text, carets }.message()
    }
}
