//! Reads the samples by a layout, to see whether it fits and what its fields hold.

use std::cell::Cell;

use super::{Count, Item, Layout, Part, Shape};
use crate::formula::{Expr, Function};

/// How many tokens may be read in all, over every layout that is tried.
const PATIENCE: usize = 3_000_000;
const FEWEST_FLAGS: usize = 4;

/// What the samples have in a field.
#[derive(Clone, Debug, Default)]
pub(crate) struct Seen {
    pub(crate) tokens: Vec<String>,
    /// The earlier fields whose value is always this one's length.
    pub(crate) lengths: Vec<usize>,
    /// The earlier fields whose value it never passes.
    pub(crate) ceilings: Vec<usize>,
    /// The earlier fields whose value it has somewhere.
    pub(crate) reached: Vec<usize>,
    /// For each of its lines: how many tokens it has there, and whether that is its block's first.
    lines: Vec<(usize, bool)>,
}

impl Seen {
    pub(crate) fn numbers(&self) -> impl Iterator<Item = i128> {
        self.tokens.iter().filter_map(|token| token.parse().ok())
    }

    /// What a single value has in some of its rows. Only the fields before `line` keep their numbers.
    pub(super) fn in_rows(&self, is_kept: impl Fn(usize) -> bool, line: usize) -> Self {
        let rows = || (0..self.tokens.len()).filter(|&row| is_kept(row));
        let earlier = |ids: &[usize]| ids.iter().copied().filter(|&id| id < line).collect();
        Self {
            tokens: rows().map(|row| self.tokens[row].clone()).collect(),
            lengths: earlier(&self.lengths),
            ceilings: earlier(&self.ceilings),
            reached: earlier(&self.reached),
            lines: rows().map(|row| self.lines[row]).collect(),
        }
    }

    /// Whether it has enough values, all 0 or 1, to be a flag.
    pub(crate) fn is_binary(&self) -> bool {
        self.tokens.len() >= FEWEST_FLAGS && self.numbers().max() == Some(1) && self.has_zero()
    }

    pub(crate) fn has_zero(&self) -> bool {
        self.numbers().any(|it| it == 0)
    }

    /// Its tokens from each line, or from each run of its block.
    pub(crate) fn groups(&self, is_by_line: bool) -> Vec<&[String]> {
        let mut rest = &self.tokens[..];
        let runs = self.lines.chunk_by(|_, (_, is_first)| !is_by_line && !is_first);
        runs.filter_map(|run| rest.split_off(..run.iter().map(|line| line.0).sum())).collect()
    }

    /// Whether some token cannot be a number.
    fn has_text(&self) -> bool {
        self.tokens.iter().any(|token| {
            let digits = token.strip_prefix('-').unwrap_or(token);
            let (whole, decimals) = digits.split_once('.').unwrap_or((digits, "0"));
            let is_digits =
                |text: &str| !text.is_empty() && text.bytes().all(|it| it.is_ascii_digit());
            !is_digits(whole) || !is_digits(decimals) || (whole.len() > 1 && whole.starts_with('0'))
        })
    }
}

/// Rows of cells, each a token of a list or a character of a word. A lone list or word is one row.
pub(crate) type Grid<'a> = Vec<Vec<&'a str>>;

impl Layout {
    /// Whether this field's rows are all as long as one another, and make one whole.
    pub(crate) fn is_grid(&self, id: usize) -> bool {
        let field = &self.fields[id];
        let is_even = matches!(field.shape, Shape::List(_) | Shape::Word(_))
            || field.is_text && (!field.seen.lengths.is_empty() || self.fixed_width(id).is_some());
        is_even && self.rows_of(id).is_some() && self.line_of(id).len() == 1
    }

    /// Of a square of characters whose size is no field, as a chessboard's is not.
    fn fixed_width(&self, id: usize) -> Option<&Expr> {
        let tokens = &self.fields[id].seen.tokens;
        let is_width =
            |rows: &&Expr| tokens.iter().all(|it| rows.number() == Some(it.len() as i128));
        self.rows_of(id).filter(|rows| !tokens.is_empty() && is_width(rows))
    }

    /// The length of each row of a grid.
    pub(crate) fn width(&self, id: usize) -> Option<Expr> {
        match &self.fields[id].shape {
            Shape::List(length) | Shape::Word(length) => Some(length.clone()),
            _ if let Some(&size) = self.fields[id].seen.lengths.first() => Some(Expr::Field(size)),
            _ => self.fixed_width(id).cloned(),
        }
    }

    /// Each grid, list or word that the samples have in this field.
    pub(crate) fn grids(&self, id: usize) -> Vec<Grid<'_>> {
        let (field, is_grid) = (&self.fields[id], self.is_grid(id));
        let mut grids: Vec<Grid> = Vec::new();
        let mut tokens = field.seen.tokens.iter().map(String::as_str);
        for &(count, is_first) in &field.seen.lines {
            let mut row: Vec<_> = tokens.by_ref().take(count).collect();
            if let ([word], false) = (&row[..], field.is_list()) {
                row = word.split_inclusive(|_| true).collect();
            }
            match grids.last_mut() {
                Some(grid) if is_grid && !is_first => grid.push(row),
                _ => grids.push(vec![row]),
            }
        }
        grids
    }
}

/// The tokens of each line of each sample.
pub(super) struct Samples<'s> {
    pub(super) lines: Vec<Vec<Vec<&'s str>>>,
    patience: Cell<usize>,
}

impl<'s> Samples<'s> {
    pub(super) fn new(samples: &[&'s str]) -> Self {
        let lines = |sample: &&'s str| {
            let lines = sample.lines().map(|line| line.split_whitespace().collect::<Vec<_>>());
            lines.filter(|line| !line.is_empty()).collect()
        };
        Self { lines: samples.iter().map(lines).collect(), patience: PATIENCE.into() }
    }

    /// If the layout reads the start of each sample: the line that comes next, where there is one.
    /// Of a block that is not closed, only the first repetition is read.
    pub(super) fn next_lines(&self, layout: &Layout) -> Option<Vec<&[&'s str]>> {
        let mut next = Vec::new();
        for lines in &self.lines {
            let mut reader = Reader::new(layout, lines, &self.patience, None);
            reader.block(0)?;
            next.extend(lines.get(lines.len() - reader.lines.len()).map(Vec::as_slice));
        }
        Some(next)
    }

    /// Notes in each field what the samples have there.
    pub(super) fn observe(&self, layout: &mut Layout) {
        let unseen = |field| Seen {
            lengths: (0..field).collect(),
            ceilings: (0..field).collect(),
            ..Seen::default()
        };
        let mut seen: Vec<_> = (0..layout.fields.len()).map(unseen).collect();
        for lines in &self.lines {
            Reader::new(layout, lines, &PATIENCE.into(), Some(&mut seen)).block(0);
        }
        for (field, seen) in layout.fields.iter_mut().zip(seen) {
            // Numbers that are all as long as a size are rows of digits.
            let is_row = !seen.lengths.is_empty() && !field.blocks.is_empty() && !field.is_list();
            let has_many = seen.tokens.iter().filter(|it| it.len() > 2).count() >= FEWEST_FLAGS;
            field.is_text |= seen.has_text() || is_row && has_many && !field.is_indexed;
            field.seen = if seen.tokens.is_empty() { Seen::default() } else { seen };
        }
    }
}

struct Reader<'a, 's> {
    layout: &'a Layout,
    lines: &'a [Vec<&'s str>],
    values: Vec<Option<i128>>,
    counter: i128,
    patience: &'a Cell<usize>,
    seen: Option<&'a mut [Seen]>,
}

impl<'a, 's> Reader<'a, 's> {
    fn new(
        layout: &'a Layout,
        lines: &'a [Vec<&'s str>],
        patience: &'a Cell<usize>,
        seen: Option<&'a mut [Seen]>,
    ) -> Self {
        Self { layout, lines, values: vec![None; layout.fields.len()], counter: 1, patience, seen }
    }

    fn block(&mut self, mut at: usize) -> Option<()> {
        loop {
            match self.layout.parts.get(at) {
                None | Some(Part::Close) => return Some(()),
                Some(Part::Line(forms)) => self.line(forms)?,
                Some(Part::Open(count)) => {
                    let Some(close) = self.layout.close_of(at) else { return self.block(at + 1) };
                    self.repeat(count, at + 1)?;
                    at = close;
                }
            }
            at += 1;
        }
    }

    fn repeat(&mut self, count: &Count, body: usize) -> Option<()> {
        let outer = self.counter;
        let times = match count {
            Count::Exactly(times) => times.evaluate(&self.values, outer).filter(|&it| it >= 0)?,
            _ => i128::MAX,
        };
        for counter in 1..=times {
            match count {
                Count::Until(mark) if self.lines.first()?.join(" ") == *mark => {
                    self.lines = &self.lines[1..];
                    break;
                }
                Count::ToEnd if self.lines.is_empty() => break,
                _ => self.counter = counter,
            }
            self.spend(1)?;
            self.block(body)?;
        }
        self.counter = outer;
        Some(())
    }

    fn spend(&self, tokens: usize) -> Option<()> {
        self.patience.set(self.patience.get().checked_sub(tokens)?);
        Some(())
    }

    fn line(&mut self, forms: &[Vec<Item>]) -> Option<()> {
        // An empty list leaves an empty line, and those are left out.
        if let [Item::Field(field)] = forms[0][..]
            && let Shape::List(length) | Shape::Word(length) = &self.layout.fields[field].shape
            && length.evaluate(&self.values, self.counter) == Some(0)
        {
            return Some(());
        }
        let (line, rest) = self.lines.split_first()?;
        self.spend(line.len())?;
        self.lines = rest;
        let begins =
            |form: &&Vec<Item>| !matches!(&form[0], Item::Literal(text) if text != line[0]);
        let mut tokens = &line[..];
        for item in forms.iter().find(begins)? {
            let taken = match item {
                Item::Literal(text) => tokens.first().filter(|token| *token == text).map(|_| 1)?,
                Item::Field(field) => self.field(*field, tokens)?,
            };
            tokens = &tokens[taken..];
        }
        tokens.is_empty().then_some(())
    }

    /// Returns how many of the tokens it takes.
    fn field(&mut self, field: usize, tokens: &[&str]) -> Option<usize> {
        let size = |size: &Expr| usize::try_from(size.evaluate(&self.values, self.counter)?).ok();
        let shape = &self.layout.fields[field].shape;
        let taken = match shape {
            Shape::Single => 1,
            Shape::List(Expr::Call(Function::Range, _)) => tokens.len(),
            Shape::List(length) => size(length)?,
            Shape::Word(length) => {
                (tokens.first()?.chars().count() == size(length)?).then_some(1)?
            }
            Shape::Line => tokens.len(),
        };
        let tokens = tokens.get(..taken)?;
        if let Some(seen) = &mut self.seen {
            let count = if *shape == Shape::Line { 1 } else { taken };
            seen[field].lines.push((count, self.counter == 1));
        }
        if *shape == Shape::Line {
            self.note(field, &tokens.join(" "));
        } else {
            tokens.iter().for_each(|token| self.note(field, token));
        }
        if *shape == Shape::Single {
            self.values[field] = tokens[0].parse::<i64>().ok().map(i128::from);
        }
        Some(taken)
    }

    fn note(&mut self, field: usize, token: &str) {
        let Some(seen) = self.seen.as_mut().map(|seen| &mut seen[field]) else { return };
        let (length, value) = (token.chars().count() as i128, token.parse::<i128>().ok());
        seen.lengths.retain(|&other| self.values[other] == Some(length));
        seen.ceilings.retain(|&other| value.is_some() && value <= self.values[other]);
        let is_new =
            |other: &&usize| self.values[**other] == value && !seen.reached.contains(other);
        seen.reached.extend(seen.ceilings.iter().filter(is_new).collect::<Vec<_>>());
        seen.tokens.push(token.into());
    }
}
