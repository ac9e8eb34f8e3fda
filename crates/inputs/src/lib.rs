//! What sharkfuzz knows of a problem's inputs.
//!
//! - An [`Input`] is the bytes of one case.
//! - A [`Spec`] is the layout and the rules of such inputs. It is parsed from text, or learned from
//!   examples. It reads an input into a [`Parsed`] list of values, and writes that back.
//! - A [`Model`] is made once for a problem, from a spec or from examples. It generates cases,
//!   changes them a little, shrinks them and describes them. The rest of sharkfuzz asks only it.
//!
//! ```
//! use sharkfuzz_inputs::{Generation, Model, Spec};
//!
//! let spec = Spec::parse("n:1..100; a[n]:1..1e9").unwrap();
//! let model = Model::given(spec, Generation::new(7, 1 << 20)).unwrap();
//! let least = model.case(0).unwrap();
//! assert_eq!(least.bytes(), b"1\n1\n");
//! assert_eq!(model.describe(&least).unwrap().to_string(), "n = 1");
//! ```
//!
//! | Module | Its job |
//! |---|---|
//! | `spec` | The tree of a spec, the [`Role`] of each part, and each [`Rule`] that a field may have |
//! | `parse` | From text to a spec |
//! | `scope` | The values so far of an input, and what an expression comes to there |
//! | `read`, `write` | From an input to its values, and back |
//! | `generate` | New cases of a spec, or all of them if they are few. A large one has a [`Design`], or is a [`Hack`] |
//! | `call` | Those inputs as the arguments of a function, in JSON |
//! | `shrink` | Edits of an input that keep it legal |
//! | `mutate` | Random changes that keep it legal, for a guided search |
//! | `learn`, `widen` | A spec from examples, and its true bounds from a validator |
//!
//! A new word after a field, such as `sorted`, goes in `spec/rule.rs`, and its message in the two
//! `inputs.ftl` files.
//!
//! This crate is internal to sharkfuzz, and may change in any release.

mod call;
mod columns;
mod generate;
mod input;
mod learn;
mod maze;
mod model;
mod mutate;
mod parse;
mod parsed;
mod plane;
mod primes;
mod read;
mod scope;
mod shrink;
mod spec;
mod summary;
mod values;
mod widen;
mod write;

pub use call::{calls_as_arguments, calls_as_listed, read_arguments};
pub use generate::{Design, Generator, Hack};
pub use input::Input;
pub use model::{Edits, Generation, Model};
pub use mutate::{Dictionary, Mutator};
pub use parse::{LONGEST_SPEC, SpecError};
pub use parsed::{List, Parsed, Step};
pub use read::{Violation, with_plain_spaces};
pub use scope::Scope;
pub use spec::{
    Bounds, Domain, Expr, FIRST_WORD, Field, Function, Graph, GraphRules, Id, Item, Number,
    Operator, Repeat, Role, Rule, Span, Spec, Statement, Tokens, Total, TotalKind, Var,
};
pub use widen::{Reply, Widened};
