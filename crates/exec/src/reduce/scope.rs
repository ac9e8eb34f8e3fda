//! What a part of the input offers: possible counts, series to be counted, and fields of indices.

use std::ops::Range;

use super::outline::{Kind, Outline, Section, WIDEST_HEADER};
use super::series::{Series, Unit};
use super::text::Text;

/// A count governs at most this many sections, which keeps the number of readings in bounds.
const MOST_SECTIONS: usize = 64;
/// How many tokens may come before the data of a line, such as a name and a count.
const LEADING_COUNTS: usize = 3;

/// The whole input, one case, or one row of a block.
#[derive(Default)]
pub(super) struct Scope<'a> {
    pub counts: Vec<usize>,
    pub series: Vec<Series<'a>>,
    pub fields: Vec<Field>,
}

/// Tokens that play one role, and so are either all indices or none.
#[derive(Clone)]
pub(super) struct Field {
    pub lines: Range<usize>,
    pub columns: Range<usize>,
    pub layout: Layout,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Layout {
    /// One token of a header.
    Scalar,
    /// A column of a block, with the count of its rows.
    Column(Option<usize>),
    /// A whole line, with the count of its tokens.
    Array(Option<usize>),
    /// Rows that each have their own count just before the field.
    Lists,
    /// All the cells of a block that is too wide for each column to have a role.
    Table,
}

impl Field {
    pub(super) fn tokens(&self, text: &Text) -> impl Iterator<Item = usize> {
        let in_line = |line| text.line(line).skip(self.columns.start).take(self.columns.len());
        self.lines.clone().flat_map(in_line)
    }
}

/// The scopes of an outline, outermost first, with up to `most` cases and `most` rows.
pub(super) fn scopes<'a>(
    text: &'a Text,
    outline: &'a Outline,
    most: usize,
) -> impl Iterator<Item = Scope<'a>> {
    let cases = outline.cases.chunks(outline.case_len).take(most);
    let blocks = outline.head.iter().chain(&outline.cases).filter(|s| s.kind != Kind::Line);
    let rows = blocks.flat_map(|block| block.lines.clone()).take(most);
    let rows =
        rows.map(|row| Scope::of(text, &[Section { lines: row..row + 1, kind: Kind::Line }]));
    [Scope::whole(text, outline)]
        .into_iter()
        .chain(cases.map(|case| Scope::of(text, case)))
        .chain(rows)
}

impl<'a> Scope<'a> {
    fn whole(text: &Text, outline: &'a Outline) -> Self {
        let mut scope = Self::of(text, &outline.head);
        if let [first, .., last] = &outline.cases[..] {
            // The head may give the size of something that every case has.
            let cases = Self::of(text, &outline.cases);
            let counted = |series: &Series<'_>| {
                scope.counts.iter().any(|&count| text.natural(count) == Some(series.len))
            };
            let shared: Vec<_> = cases.series.into_iter().filter(counted).collect();
            let (lines, len) = (first.lines.start..last.lines.end, outline.cases.len());
            scope.series.push(Series::new(lines, Unit::Case(outline), len / outline.case_len));
            scope.series.extend(shared);
        }
        scope
    }

    fn of(text: &Text, sections: &[Section]) -> Self {
        let mut scope = Self::default();
        for Section { lines, kind } in sections.iter().take(MOST_SECTIONS) {
            match *kind {
                _ if lines.is_empty() => {}
                Kind::Line => scope.add_line(text, lines.start),
                Kind::Block { count, height } => scope.add_block(text, lines, count, height),
            }
        }
        scope
    }

    fn add_line(&mut self, text: &Text, line: usize) {
        let (lines, width) = (line..line + 1, text.width(line));
        let count = self.counts.iter().copied().rfind(|&count| text.natural(count) == Some(width));
        let mut field = |columns, layout| {
            self.fields.push(Field { lines: lines.clone(), columns, layout });
        };
        if width > WIDEST_HEADER || width > 1 && count.is_some() {
            match own_count(text, line).filter(|_| count.is_none()) {
                Some(column) => field(column + 1..usize::MAX, Layout::Lists),
                None => field(0..width, Layout::Array(count)),
            }
        } else {
            (0..width).for_each(|column| field(column..column + 1, Layout::Scalar));
        }
        let leading = if width > WIDEST_HEADER { LEADING_COUNTS } else { width };
        let counts = text.line(line).take(leading);
        self.counts.extend(counts.filter(|&token| text.natural(token).is_some()));
        self.add_columns(text, &lines);
    }

    fn add_block(
        &mut self,
        text: &Text,
        lines: &Range<usize>,
        count: Option<usize>,
        height: usize,
    ) {
        let rows = Series::new(lines.clone(), Unit::Line(count), lines.len());
        self.series.push(Series { group: height, ..rows });
        self.add_columns(text, lines);

        let width = lines.clone().map(|line| text.width(line)).max().unwrap_or(0);
        let ragged = lines.clone().any(|line| text.width(line) != width);
        let lists = own_count(text, lines.start)
            .filter(|&column| ragged && lines.clone().all(|line| counts_rest(text, line, column)));
        let field = |columns, layout| Field { lines: lines.clone(), columns, layout };
        if lists.is_none() && width > WIDEST_HEADER {
            return self.fields.push(field(0..width, Layout::Table));
        }
        let columns = 0..lists.unwrap_or(width);
        self.fields.extend(columns.map(|at| field(at..at + 1, Layout::Column(count))));
        self.fields.extend(lists.map(|column| field(column + 1..usize::MAX, Layout::Lists)));
    }

    /// Adds the tokens and characters that all of these lines have equally many of.
    fn add_columns(&mut self, text: &Text, lines: &Range<usize>) {
        let width = text.width(lines.start);
        if lines.clone().any(|line| text.width(line) != width) {
            return;
        }
        for first in 0..width.min(LEADING_COUNTS + 1) {
            self.series.push(Series::new(lines.clone(), Unit::Token(first), width - first));
        }
        for column in 0..width.min(WIDEST_HEADER) {
            let len = |line| text.token(text.line(line).start + column).len();
            if lines.clone().all(|line| len(line) == len(lines.start)) {
                let unit = Unit::Character(column);
                self.series.push(Series::new(lines.clone(), unit, len(lines.start)));
            }
        }
    }
}

/// The column of a token that counts the rest of its line.
fn own_count(text: &Text, line: usize) -> Option<usize> {
    (0..LEADING_COUNTS).rfind(|&column| counts_rest(text, line, column))
}

fn counts_rest(text: &Text, line: usize, column: usize) -> bool {
    let count = text.cell(line, column).and_then(|token| text.natural(token));
    count.is_some_and(|count| count == text.width(line) - column - 1)
}
