//! Finds the lines of the input and the fields on them, without their bounds.
//!
//! A statement's picture of the input, or else its prose, gives an outline of [`Step`]s. An outline
//! is often unclear, so `fit` tries what each step may mean until a [`Layout`] reads all samples.

mod fit;
mod forms;
mod grow;
mod picture;
mod prose;
mod queries;
mod samples;
mod shapes;

pub(crate) use samples::Grid;
use samples::Seen;

use crate::formula::{Expr, Name};
use crate::sentence::Sentence;

/// A sentence, and a mark in it.
pub(crate) type Place = (usize, usize);

/// The names, sequences and fixed texts of a line.
type Line = Vec<Expr>;

#[derive(Clone, Debug)]
enum Step {
    /// A block begins. Without a count, the samples must show one.
    Open(Option<Expr>),
    Close,
    Row(Row),
}

/// What a statement says of one line, or of many lines that are alike.
#[derive(Clone, Debug, Default)]
struct Row {
    times: Times,
    /// The names, sequences and fixed texts that are said to be on the line.
    things: Vec<Expr>,
    /// Every name that comes up in the description, in case `things` does not fit.
    mentions: Vec<Name>,
    /// The `n` of "n integers".
    amount: Option<Expr>,
    is_text: bool,
    has_spaces: bool,
    /// Whether its values are said to be parted by spaces.
    is_spaced: bool,
    /// Whether it is called a sequence or an array.
    is_sequence: bool,
    /// Each name that the description puts between two numbers.
    limits: Vec<(Name, [Expr; 2])>,
    is_grid: bool,
    /// Whether its values are said to come one a line.
    is_column: bool,
    /// Whether it was given a line, as by "the second line".
    is_placed: bool,
    /// Whether that line has a number, unlike "the next line", so that no other row can be it.
    is_numbered: bool,
    /// The forms of a query, of which the line has any one.
    kinds: Vec<(Vec<Expr>, Place)>,
    place: Place,
}

#[derive(Clone, Debug, Default, PartialEq)]
enum Times {
    #[default]
    Once,
    Given(Expr),
    Unknown,
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Layout {
    pub(crate) parts: Vec<Part>,
    pub(crate) fields: Vec<Field>,
    /// The parts whose form only the samples show.
    pub(crate) guesses: Vec<usize>,
    /// Whether it reaches the end of the input.
    pub(crate) is_whole: bool,
}

#[derive(Clone, Debug)]
pub(crate) enum Part {
    Open(Count),
    Close,
    /// A line has one form, or for a query several.
    Line(Vec<Vec<Item>>),
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Count {
    Exactly(Expr),
    Until(String),
    ToEnd,
}

#[derive(Clone, Debug)]
pub(crate) enum Item {
    Literal(String),
    Field(usize),
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Field {
    /// With only the indices that never change: `x_1` stays, and `a_i` is `a`. It may be empty.
    pub(crate) name: Name,
    pub(crate) is_indexed: bool,
    /// How far the statement's first index is above 1.
    pub(crate) shift: i128,
    pub(crate) shape: Shape,
    pub(crate) is_text: bool,
    /// Whether it is likely the number of a vertex, which helps to guess its bounds.
    pub(crate) is_vertex: bool,
    /// Whether it is the number of test cases, which helps too.
    pub(crate) counts_cases: bool,
    pub(crate) part: usize,
    /// Which form of its line it is in.
    pub(crate) form: usize,
    /// The parts that open the blocks around it, from the outermost.
    pub(crate) blocks: Vec<usize>,
    pub(crate) place: Place,
    pub(crate) seen: Seen,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) enum Shape {
    #[default]
    Single,
    List(Expr),
    /// So many characters with no spaces between them.
    Word(Expr),
    /// A whole line with its spaces.
    Line,
}

impl Field {
    pub(crate) fn is_list(&self) -> bool {
        matches!(self.shape, Shape::List(_))
    }

    /// Whether the samples show it as a word of letters.
    pub(crate) fn has_letters(&self) -> bool {
        let is_word = |token: &String| token.chars().all(char::is_alphabetic);
        self.shape == Shape::Single
            && self.seen.tokens.iter().any(|it| it.len() > 1)
            && self.seen.tokens.iter().all(is_word)
    }

    pub(crate) fn is_real(&self) -> bool {
        !self.is_text && self.seen.tokens.iter().any(|token| token.contains('.'))
    }
}

impl Layout {
    /// The layout, or the longest start of one, and the sentences that gave it.
    pub(crate) fn find(sentences: &[Sentence], samples: &[&str]) -> (Self, Vec<usize>) {
        let mut best = (Self::default(), Vec::new());
        for (steps, used) in [picture::outline(sentences), prose::outline(sentences)] {
            let layout = fit::fit(&steps, sentences, samples);
            if layout.is_whole {
                return (layout, used);
            }
            if layout.fields.len() > best.0.fields.len() {
                best = (layout, used);
            }
        }
        best
    }

    /// The parts that open the blocks which are not closed yet.
    fn open_blocks(&self) -> Vec<usize> {
        let mut open = Vec::new();
        for (index, part) in self.parts.iter().enumerate() {
            match part {
                Part::Open(_) => open.push(index),
                Part::Close => drop(open.pop()),
                Part::Line(_) => {}
            }
        }
        open
    }

    /// The part that closes this block.
    pub(crate) fn close_of(&self, open: usize) -> Option<usize> {
        let mut depth = 0;
        (open..self.parts.len()).find(|&index| {
            match self.parts[index] {
                Part::Open(_) => depth += 1,
                Part::Close => depth -= 1,
                Part::Line(_) => {}
            }
            depth == 0
        })
    }

    /// Whether a field is in the count of a block or the length of a list.
    pub(crate) fn is_size(&self, field: usize) -> bool {
        let counts = self.parts.iter().filter_map(|part| match part {
            Part::Open(Count::Exactly(count)) => Some(count),
            _ => None,
        });
        let lengths = self.fields.iter().filter_map(|field| match &field.shape {
            Shape::List(length) | Shape::Word(length) => Some(length),
            _ => None,
        });
        counts.chain(lengths).flat_map(Expr::fields).any(|size| size == field)
    }

    /// The fields of the same line and form as this one, with itself.
    pub(crate) fn line_of(&self, field: usize) -> Vec<usize> {
        let line = |field: usize| (self.fields[field].part, self.fields[field].form);
        (0..self.fields.len()).filter(|&other| line(other) == line(field)).collect()
    }

    /// The count of the block that repeats this field's line and nothing else.
    pub(crate) fn rows_of(&self, field: usize) -> Option<&Expr> {
        let part = self.fields[field].part;
        match self.parts.get(part.checked_sub(1)?..part + 2)? {
            [Part::Open(Count::Exactly(count)), _, Part::Close] => Some(count),
            _ => None,
        }
    }

    /// Whether `earlier` still has its value where `later` is read.
    pub(crate) fn is_visible(&self, earlier: usize, later: usize) -> bool {
        let (first, second) = (&self.fields[earlier], &self.fields[later]);
        let is_beside = (first.part, first.form) == (second.part, second.form);
        earlier <= later
            && second.blocks.starts_with(&first.blocks)
            && (is_beside || !self.is_in_query(earlier))
    }
}
