//! Lists the small edits of a source. Each module here proposes one family of them.
//!
//! A family walks the tree and calls the [`Finder`], as in `finder.replace(node, "<=", weight)`.
//! It never asks which language it is in: what differs comes from the dialect's [`Phrases`].
//!
//! A new family is a module with a `find`, a variant of [`Family`], and its rows in [`weights`].

mod borrowed;
mod constants;
mod finder;
mod guards;
mod library;
mod marks;
mod modulus;
mod names;
mod operators;
mod phrases;
mod printing;
mod reals;
mod repeats;
mod resets;
mod room;
mod sizes;
mod sorts;
mod special_cases;
mod statements;
mod terms;
mod ties;
pub(crate) mod weights;
mod widths;

use std::collections::HashMap;
use std::ops::Range;

use sharkfuzz_core::Cancel;

pub(crate) use self::finder::{Finder, splice};
pub use self::modulus::USUAL_MODULI;
pub(crate) use self::phrases::Phrases;
pub(crate) use self::printing::Format;
pub(crate) use self::widths::Widening;
use crate::edit::{are_apart, in_order, narrowed};
use crate::syntax::{Kind, Node, Role, Tree};
use crate::{Edit, ParsedSource};

/// A kind of edit.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Family {
    /// `<=` for `<`, or `a + 1` for `a`.
    Operators,
    /// Another number or string.
    Constants,
    /// Another variable or field.
    Names,
    /// Another call of the library.
    Library,
    /// A remainder that was not taken.
    Modulus,
    /// A tolerance for real numbers, or more precision.
    Reals,
    /// An edit of one of the families above, in several places.
    Repeats,
    /// A test that is missing.
    Guards,
    /// An answer of its own for a tiny input.
    SpecialCases,
    /// A term that a formula lacks, or another of the program's expressions.
    Terms,
    /// The form of a printed number, an answer that is not printed, or debug output.
    Printing,
    /// A second key, for when the first is equal.
    Ties,
    /// A statement dropped or moved.
    Statements,
    /// A variable given its first value again.
    Resets,
    /// A cell marked as visited, or unmarked.
    Marks,
    /// A list sorted.
    Sorts,
    /// Wider integers.
    Widths,
    /// A larger array, or a first value.
    Sizes,
    /// A piece of the reference.
    Borrowed,
}

type Find = fn(&mut Finder<'_>);

/// In the order in which they work, since `Repeats` builds on those before it.
const FAMILIES: &[(Family, Find)] = &[
    (Family::Operators, operators::find),
    (Family::Constants, constants::find),
    (Family::Names, names::find),
    (Family::Library, library::find),
    (Family::Modulus, modulus::find),
    (Family::Reals, reals::find),
    (Family::Repeats, repeats::find),
    (Family::Guards, guards::find),
    (Family::SpecialCases, special_cases::find),
    (Family::Terms, terms::find),
    (Family::Printing, printing::find),
    (Family::Ties, ties::find),
    (Family::Statements, statements::find),
    (Family::Resets, resets::find),
    (Family::Marks, marks::find),
    (Family::Sorts, sorts::find),
    (Family::Widths, widths::find),
    (Family::Sizes, sizes::find),
    (Family::Borrowed, borrowed::find),
];

/// What the failure says about the edit that it needs.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Clues {
    /// The first few tokens of the failing input.
    pub input: Vec<String>,
    /// The first token of the right answer that the program gets wrong.
    pub expected: String,
    /// What it prints there.
    pub actual: String,
    /// It prints more lines than the answer has.
    pub has_surplus: bool,
    /// The line on which it crashed, or on which a sanitizer stopped it.
    pub line: Option<usize>,
    /// A number seems to have outgrown its type.
    pub overflows: bool,
    /// It seems to have gone past the end of an array.
    pub overruns: bool,
    /// It went past its language's limit on recursion.
    pub is_too_deep: bool,
    /// Its answer depends on how it is built.
    pub is_unstable: bool,
}

/// Every edit, the likeliest first.
pub(crate) fn find(
    source: &ParsedSource,
    reference: Option<&ParsedSource>,
    clues: &Clues,
    cancel: &Cancel,
) -> Vec<Edit> {
    let reference = reference.map(|it| (it, source.language().can_hold(it.language())));
    let (tree, mut finder) =
        (&source.tree, Finder { reference, ..Finder::new(source, clues, cancel) });
    for &(family, find) in FAMILIES {
        finder.family = family;
        find(&mut finder);
    }
    compare_as_the_author_does(tree, &mut finder.edits);
    if cancel.is_cancelled() { Vec::new() } else { worth_trying(tree, finder.edits) }
}

/// See [`room`].
pub(crate) fn roomier(source: &ParsedSource, margin: u8) -> Vec<Edit> {
    let (clues, cancel) = Default::default();
    let mut finder = Finder::new(source, &clues, &cancel);
    room::find(&mut finder, margin);
    finder.edits
}

/// A first value for each variable that has none, the likeliest first.
pub(crate) fn first_values(source: &ParsedSource) -> Vec<Edit> {
    let (clues, cancel) = Default::default();
    let mut finder = Finder { family: Family::Sizes, ..Finder::new(source, &clues, &cancel) };
    sizes::first_values(&mut finder);
    worth_trying(&source.tree, finder.edits)
}

/// The families write `==`. A program that only ever has `===` gets that.
fn compare_as_the_author_does(tree: &Tree, edits: &mut [Edit]) {
    let is_strict = tree.root().walk().any(|it| matches!(it.operator(), "===" | "!=="));
    if is_strict && !tree.text.contains(" == ") && !tree.text.contains(" != ") {
        for Edit { splices, stand_in, .. } in edits {
            for splice in splices.iter_mut().chain(stand_in.iter_mut().flatten()) {
                splice.text = splice.text.replace(" == ", " === ").replace(" != ", " !== ");
            }
        }
    }
}

/// Sorts the edits, and drops those that are pointless, illegal or the same as a likelier one.
fn worth_trying(tree: &Tree, mut edits: Vec<Edit>) -> Vec<Edit> {
    let is_in_setup = within(tree, is_setup);
    let is_in_label = within(tree, |node| node.is(Kind::CaseLabel));
    let is_in_stream_class = within(tree, is_stream_class);
    edits.retain(|edit| !is_in_setup(&edit.places[0]));
    // A label may hold a literal, but no expression.
    edits.retain(|edit| edit.family == Family::Constants || !edit.places.iter().any(&is_in_label));
    for edit in edits.iter_mut().filter(|edit| is_in_stream_class(&edit.places[0])) {
        edit.likelihood *= weights::IN_STREAM_CLASS;
    }
    let is_in_reading = within(tree, |node| node.is(Kind::Call) && node.reads_input());
    for edit in
        edits.iter_mut().filter(|edit| matches!(edit.family, Family::Operators | Family::Terms))
    {
        edit.likelihood *= if is_in_reading(&edit.places[0]) { weights::IN_READING } else { 1.0 };
    }
    edits.sort_by(|a, b| b.likelihood.total_cmp(&a.likelihood));
    let (mut kept, mut seen) = (Vec::<Edit>::new(), HashMap::new());
    for edit in edits {
        let splices = in_order(&edit.splices).into_iter();
        let mut changes: Vec<_> =
            splices.map(|it| narrowed(&tree.text, it.range.clone(), &it.text)).collect();
        changes.retain(|(old, new)| !old.is_empty() || !new.is_empty());
        if changes.is_empty() || !are_apart(&edit.splices) || !are_apart(edit.switched()) {
            continue;
        }
        let index = *seen.entry(changes).or_insert(kept.len());
        match kept.get_mut(index) {
            // What needs no reference is not borrowed, though the reference makes it likelier.
            Some(same) if same.family == Family::Borrowed && edit.family != Family::Borrowed => {
                *same = Edit { likelihood: same.likelihood, is_odd: false, ..edit };
            }
            Some(_) => {}
            None => kept.push(edit),
        }
    }
    kept
}

/// A test of whether a place starts in any node of some sort.
fn within(tree: &Tree, is_of_sort: fn(Node<'_>) -> bool) -> impl Fn(&Range<usize>) -> bool {
    let nodes = tree.root().walk().filter(|&node| is_of_sort(node));
    let ranges: Vec<_> = nodes.map(Node::range).collect();
    move |place| ranges.iter().any(|range| range.contains(&place.start))
}

/// Whether it is a class for reading or printing.
fn is_stream_class(node: Node<'_>) -> bool {
    const SIGNS: [&str; 7] = ["Scan", "Read", "Print", "Writ", "Input", "Output", "IO"];
    let name = node.parent().field(Role::Name).filter(|_| node.is(Kind::Class));
    name.is_some_and(|name| SIGNS.iter().any(|sign| name.text().contains(sign)))
        && !node.walk().any(Node::is_main)
}

/// Whether it only sets up the streams, or speaks to the compiler.
fn is_setup(call: Node<'_>) -> bool {
    call.calls(&["sync_with_stdio", "freopen", "require", "readFileSync", "system", "open"])
        || call.calls(&["tie"]) && call.receiver().is_some()
        || call.is(Kind::Annotation)
}
