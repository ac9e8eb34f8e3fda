//! An input split into lines and tokens, and edits that leave its other bytes as they are.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::ops::Range;

use super::Shrinker;
use crate::input::Input;

/// Offsets are kept in 32 bits, with room for the bytes that a patch adds.
pub(super) const MOST_BYTES: usize = 1 << 30;

pub(super) struct Text {
    input: Input,
    tokens: Vec<Range<u32>>,
    /// Where each line starts, and then where the last one ends.
    starts: Vec<LineStart>,
}

struct LineStart {
    byte: u32,
    token: u32,
}

impl Text {
    /// The smallest failure so far.
    pub(super) fn of(shrinker: &Shrinker<'_>) -> Self {
        let input = shrinker.best().case.clone();
        let (mut tokens, mut starts, mut byte) = (Vec::new(), Vec::new(), 0);
        for line in input.bytes().split_inclusive(|&byte| byte == b'\n') {
            starts.push(LineStart { byte, token: tokens.len() as u32 });
            let mut start = byte;
            for len in line.split(u8::is_ascii_whitespace).map(|token| token.len() as u32) {
                if len > 0 {
                    tokens.push(start..start + len);
                }
                start += len + 1;
            }
            byte += line.len() as u32;
        }
        starts.push(LineStart { byte, token: tokens.len() as u32 });
        Self { input, tokens, starts }
    }

    pub(super) fn bytes(&self) -> &[u8] {
        self.input.bytes()
    }

    pub(super) fn token_count(&self) -> usize {
        self.tokens.len()
    }

    pub(super) fn line_count(&self) -> usize {
        self.starts.len() - 1
    }

    /// The tokens of a line.
    pub(super) fn line(&self, line: usize) -> Range<usize> {
        self.starts[line].token as usize..self.starts[line + 1].token as usize
    }

    pub(super) fn line_of(&self, token: usize) -> usize {
        self.starts.partition_point(|start| start.token as usize <= token) - 1
    }

    /// The token in this column of a line, if the line is that wide.
    pub(super) fn cell(&self, line: usize, column: usize) -> Option<usize> {
        self.line(line).nth(column)
    }

    pub(super) fn width(&self, line: usize) -> usize {
        self.line(line).len()
    }

    /// The bytes of some lines, with their line breaks.
    pub(super) fn lines_span(&self, lines: Range<usize>) -> Range<usize> {
        self.starts[lines.start].byte as usize..self.starts[lines.end].byte as usize
    }

    pub(super) fn span(&self, token: usize) -> Range<usize> {
        self.tokens[token].start as usize..self.tokens[token].end as usize
    }

    pub(super) fn token(&self, token: usize) -> &[u8] {
        &self.bytes()[self.span(token)]
    }

    /// The value of a token that could be a count or an index.
    pub(super) fn natural(&self, token: usize) -> Option<usize> {
        match self.token(token) {
            [b'0', _, ..] | [b'+', ..] => None,
            digits if digits.len() > 10 => None,
            digits => str::from_utf8(digits).ok()?.parse::<u32>().ok().map(|value| value as usize),
        }
    }

    /// The places of each of the first `most` distinct tokens that are `wanted`.
    pub(super) fn equal_tokens(
        &self,
        most: usize,
        wanted: impl Fn(&[u8]) -> bool,
    ) -> Vec<Vec<usize>> {
        let mut groups = BTreeMap::<_, Vec<_>>::new();
        for token in (0..self.token_count()).filter(|&token| wanted(self.token(token))) {
            if groups.len() < most || groups.contains_key(self.token(token)) {
                groups.entry(self.token(token)).or_default().push(token);
            }
        }
        groups.into_values().collect()
    }

    pub(super) fn patch(&self) -> Patch<'_> {
        Patch { text: self, edits: Vec::new(), added: Vec::new() }
    }
}

/// Edits in any order. They may overlap, as a row and a column do: then the wider one wins.
pub(super) struct Patch<'a> {
    pub text: &'a Text,
    /// A span of the text, and the span of `added` that takes its place.
    edits: Vec<(Range<u32>, Range<u32>)>,
    added: Vec<u8>,
}

impl Patch<'_> {
    pub(super) fn replace(&mut self, span: Range<usize>, with: &[u8]) {
        let start = self.added.len() as u32;
        self.added.extend_from_slice(with);
        self.edits.push((span.start as u32..span.end as u32, start..self.added.len() as u32));
    }

    pub(super) fn set(&mut self, token: usize, value: impl ToString) {
        self.replace(self.text.span(token), value.to_string().as_bytes());
    }

    /// Lowers a count, as far as it goes.
    pub(super) fn subtract(&mut self, count: usize, amount: usize) {
        if let Some(value) = self.text.natural(count) {
            self.set(count, value.saturating_sub(amount));
        }
    }

    /// Deletes some tokens of a line, and as many separators.
    pub(super) fn delete_tokens(&mut self, line: usize, columns: Range<usize>) {
        let (text, line) = (self.text, self.text.line(line));
        let (first, next) = (line.start + columns.start, line.start + columns.end);
        let span = if next < line.end {
            text.span(first).start..text.span(next).start
        } else if first > line.start {
            text.span(first - 1).end..text.span(next - 1).end
        } else {
            text.span(first).start..text.span(next - 1).end
        };
        self.replace(span, b"");
    }

    /// Deletes whole lines. A file that has no final line break does not gain one.
    pub(super) fn delete_lines(&mut self, lines: Range<usize>) {
        let mut span = self.text.lines_span(lines);
        let through = &self.text.bytes()[..span.end];
        if !through.ends_with(b"\n") {
            let before = &through[..span.start];
            span.start -= if before.ends_with(b"\r\n") { 2 } else { before.len().min(1) };
        }
        self.replace(span, b"");
    }

    /// The edited input, or `None` if there was no edit.
    pub(super) fn apply(mut self) -> Option<Input> {
        if self.edits.is_empty() {
            return None;
        }
        self.edits.sort_by_key(|(span, added)| (span.start, Reverse(span.end), added.len()));
        let old = self.text.bytes();
        let (mut new, mut done) = (Vec::with_capacity(old.len()), 0);
        for (span, added) in &self.edits {
            if done <= span.start as usize {
                new.extend_from_slice(&old[done..span.start as usize]);
                new.extend_from_slice(&self.added[added.start as usize..added.end as usize]);
            }
            done = done.max(span.end as usize);
        }
        new.extend_from_slice(&old[done..]);
        Some(Input::new(new))
    }
}
