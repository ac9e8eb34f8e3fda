//! The cases to learn from, as one run of numbered lines.

use std::ops::Range;

use crate::Input;

pub(super) struct Lines<'a> {
    texts: Vec<&'a str>,
    tokens: Vec<&'a str>,
    /// Where each line's tokens start, and then where the last line's end.
    starts: Vec<usize>,
    pub cases: Vec<Range<usize>>,
}

impl<'a> Lines<'a> {
    /// `None` if a case is not text.
    pub(super) fn new(cases: &'a [Input]) -> Option<Self> {
        let mut lines = Self { texts: vec![], tokens: vec![], starts: vec![0], cases: vec![] };
        for case in cases {
            let first = lines.texts.len();
            for text in str::from_utf8(case.bytes()).ok()?.lines() {
                lines.texts.push(text);
                lines.tokens.extend(text.split_ascii_whitespace());
                lines.starts.push(lines.tokens.len());
            }
            lines.cases.push(first..lines.texts.len());
        }
        Some(lines)
    }

    pub(super) fn text(&self, line: usize) -> &'a str {
        self.texts[line]
    }

    pub(super) fn tokens(&self, line: usize) -> &[&'a str] {
        &self.tokens[self.starts[line]..self.starts[line + 1]]
    }

    pub(super) fn width(&self, line: usize) -> usize {
        self.tokens(line).len()
    }

    pub(super) fn token_count(&self, lines: &Range<usize>) -> usize {
        self.starts[lines.end] - self.starts[lines.start]
    }

    /// The token as a count, if it can be one.
    pub(super) fn natural(&self, line: usize, column: usize) -> Option<i64> {
        integer(self.tokens(line).get(column)?).filter(|&value| value >= 0)
    }

    /// Where the blank lines at the end of a case begin.
    pub(super) fn end_of_data(&self, case: &Range<usize>) -> usize {
        case.clone().rfind(|&line| self.width(line) > 0).map_or(case.start, |line| line + 1)
    }

    /// Whether two lines could be rows of one table.
    pub(super) fn look_alike(&self, a: usize, b: usize) -> bool {
        let look = |line| (self.width(line), self.tokens(line).first().map(|t| is_numeric(t)));
        look(a) == look(b)
    }
}

/// Reads an integer that would be written the same way again: `007` is a word.
pub(super) fn integer(token: &str) -> Option<i64> {
    let is_plain =
        token == "0" || matches!(token.as_bytes(), [b'1'..=b'9', ..] | [b'-', b'1'..=b'9', ..]);
    token.parse().ok().filter(|_| is_plain)
}

pub(super) fn is_numeric(token: &str) -> bool {
    let digits = token.strip_prefix('-').unwrap_or(token);
    digits.starts_with(|first: char| first.is_ascii_digit())
        && digits.bytes().all(|byte| byte.is_ascii_digit() || byte == b'.')
}

/// At most `most` of the items, evenly spread.
pub(super) fn spread<T: Copy>(items: &[T], most: usize) -> Vec<T> {
    let taken = items.len().min(most);
    (0..taken).map(|at| items[at * (items.len() - 1) / (taken - 1).max(1)]).collect()
}
