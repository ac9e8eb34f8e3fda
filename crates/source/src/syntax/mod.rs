//! Reads a program in any of the languages into one form.
//!
//! A [`Tree`] holds [`Node`]s. Each has a [`Kind`], such as a loop or a call, and a [`Role`] in its
//! parent, such as its condition. [`Variables`] says what each name means and what [`Type`] it has.
//! What differs between languages is asked of a [`Grammar`].

mod declarations;
mod expressions;
mod grammar;
mod kind;
mod node;
mod reading;
mod statements;
mod tree;
mod types;
mod unused;
mod variables;

pub(crate) use expressions::precedence;
pub(crate) use grammar::{Grammar, Rules, Words};
pub(crate) use kind::{Kind, Role};
pub(crate) use node::{Node, distinct};
pub(crate) use reading::read_in_order;
pub use tree::ParseError;
pub(crate) use tree::{Tree, integer};
pub(crate) use types::{Base, Type};
pub(crate) use variables::{Variable, Variables};
