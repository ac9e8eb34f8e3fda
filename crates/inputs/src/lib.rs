//! The structure of a judge problem's input, for sharkfuzz.
//!
//! This crate is internal to sharkfuzz, and may change in any release.

mod generate;
mod input;
mod learn;
mod parse;
mod parsed;
mod read;
mod scope;
mod shrink;
mod spec;
mod summary;
mod widen;
mod write;

pub use generate::Generator;
pub use input::Input;
pub use learn::{Learned, Structure};
pub use parse::{LONGEST_SPEC, SpecError};
pub use parsed::{List, Parsed, Step};
pub use read::Violation;
pub use scope::Scope;
pub use spec::{
    Bounds, Domain, Expr, FIRST_WORD, Field, Function, Graph, GraphRules, Item, Number, Operator,
    Order, Repeat, Span, Spec, Statement, Tokens, Total, TotalKind, Var,
};
