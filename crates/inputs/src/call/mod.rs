//! A spec whose inputs are the arguments of a function, one JSON value a line.
//!
//! Such a spec is read and written as any other, as lines of words. A [`Call`] stands between that
//! text and the JSON, so nothing that makes or edits a case knows of it.

mod arguments;
mod bind;
mod decode;
mod encode;
mod tree;

use sharkfuzz_core::{Parameter, Type};

pub use self::arguments::{calls_as_arguments, calls_as_listed, read_arguments};
pub(crate) use self::bind::Label;
use crate::{Expr, Var};

/// How the lines of a spec make up a function's arguments.
#[derive(Debug)]
pub(crate) struct Call {
    parameters: Vec<Parameter>,
    block: Block,
}

/// Statements that give some values, each at its place.
#[derive(Debug)]
struct Block {
    members: Vec<Member>,
    places: usize,
}

#[derive(Debug)]
enum Member {
    /// `var` is its name, if it is a single number.
    Value {
        place: usize,
        layout: Layout,
        var: Option<Var>,
    },
    Size(Size),
}

/// A line that the JSON does without, as the `n` of `a[n]`.
#[derive(Debug)]
struct Size {
    var: Var,
    /// What it is where no list shows it.
    least: i64,
    clues: Vec<Clue>,
}

/// `length` is the `measure` of the value at `place`.
#[derive(Debug)]
struct Clue {
    place: usize,
    measure: Measure,
    length: Expr,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Measure {
    Length,
    /// The length of its first element.
    Width,
    /// How many vertices its edges reach, if the first has this number.
    Vertices(i64),
}

/// The lines of one value.
#[derive(Debug)]
enum Layout {
    /// A line that is a number, a boolean or a string.
    Whole(Type),
    /// A line with an element for each character.
    Letters(Type),
    /// A line with an element for each word.
    Words(Type),
    /// An element for each row, repetition or edge.
    Rows(Box<Layout>),
    /// A line of values from left to right, and a line of their depths. See [`tree`].
    Tree,
    /// Each block, with the fixed word that it starts with.
    Either(Vec<(Option<String>, Layout)>),
    /// Its one value, or else a list of them.
    Block(Block),
}
