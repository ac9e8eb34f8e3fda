//! What must be known of a language and its library to write edits in it.

use super::widths::Widening;
use super::{Finder, Format, ties};
use crate::edit::Splice;
use crate::syntax::{Grammar, Node, Variable, Variables};

/// The second of a dialect's three parts. Each method serves the family that it is listed under.
pub(crate) trait Phrases: Grammar {
    /// What the program can call a function such as `max` or `abs`, if it has it.
    fn math(&self, finder: &Finder<'_>, function: &str) -> Option<String>;

    /// Whether this code may stand in a string that has expressions in it.
    fn fits_in_string(&self, _code: &str) -> bool {
        true
    }

    /// The list that this node goes through or moves, if its time grows with that list's length.
    fn walked_list<'v>(&self, node: Node<'_>, variables: &'v Variables) -> Option<&'v Variable>;

    // Constants.

    /// What may have been meant by the name of a type's greatest or least value. `is_wide` says
    /// that it is assigned to a wide integer.
    fn other_limits(&self, name: &str, is_wide: bool) -> &'static [&'static str];

    /// Parts of a format, each with what it may have been meant to be.
    fn other_formats(&self) -> &'static [(&'static str, &'static str)] {
        &[]
    }

    // Library.

    /// Groups of functions, in each of which one is easily written for another.
    fn alike_functions(&self, finder: &Finder<'_>) -> &'static [&'static [&'static str]];

    /// Proposes edits at a node, for the mistakes that only this language invites.
    fn idioms<'a>(&self, finder: &mut Finder<'a>, node: Node<'a>);

    // Reals.

    /// What this node must become if it is a part of reading a `float`.
    fn reading_of_doubles(&self, _node: Node<'_>) -> Option<String> {
        None
    }

    // Printing.

    /// What to print in the place of a value, so that it has this format.
    fn formatted(&self, finder: &Finder<'_>, value: Node<'_>, format: Format) -> Option<String>;

    /// A statement that prints a variable on a line.
    fn printing(&self, finder: &Finder<'_>, variable: &Variable) -> Option<String>;

    // Guards.

    /// A test that a list has something in it, and a test that it is empty.
    fn emptiness(&self, list: Node<'_>) -> (String, String);

    // Ties.

    /// Proposes a second key, if this node orders the items of a sort.
    fn break_ties<'a>(&self, finder: &mut Finder<'a>, node: Node<'a>) {
        ties::extend_comparator(finder, node);
    }

    /// How a method names its own object's field.
    fn own_field(&self, name: &str) -> String {
        format!("this.{name}")
    }

    /// A number whose sign says which of two strings comes first.
    fn order_of_strings(&self, a: &str, b: &str) -> String {
        format!("{a} - {b}")
    }

    // Resets and sorts.

    /// Statements that empty a collection, or fill it with zeros.
    fn clearings(&self, _finder: &Finder<'_>, _collection: &Variable) -> Vec<String> {
        Vec::new()
    }

    /// A statement that sorts a list, if the program can.
    fn sorting(&self, finder: &Finder<'_>, list: &Variable) -> Option<String>;

    // Widths.

    /// The type of a 64-bit integer and a cast to it, if plain integers are narrower.
    fn wide_integer(&self) -> Option<(&'static str, &'static str)> {
        None
    }

    /// What else must change at this node once some variables are wide.
    fn follow_widening<'a>(&self, _widening: &Widening<'_, 'a>, _node: Node<'a>) -> Vec<Splice> {
        Vec::new()
    }
}
