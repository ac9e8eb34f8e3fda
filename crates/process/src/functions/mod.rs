//! Solutions that are functions, as on Programmers and LeetCode.
//!
//! A [`Listing`] says which functions a source has. To build one, a *driver* is put around the
//! source: it reads one JSON value a line, calls the function, and prints a mark and the answer. The
//! result is an ordinary program, so every server runs it. A [`Frame`] then takes the driver out of
//! all that the user sees.

mod cpp;
mod frame;
mod java;
mod javascript;
mod listing;
mod own_tests;
mod python;
mod signature;
mod submitted;
mod types;

use std::collections::BTreeMap;

use sharkfuzz_core::{Error, Result, Type};
use sharkfuzz_messages::say;
use tree_sitter::{Node, Tree};

pub(crate) use self::frame::Frame;
pub use self::listing::Listing;
use self::signature::Class;
pub use self::signature::{Declared, Signature};
use crate::build::compiler::Compiler;
use crate::syntax::children;
use crate::{CompileError, Judge, Language, pattern};

/// How the solutions of one problem are called.
#[derive(Clone, Debug, Default)]
pub struct Call {
    /// The function that the user has named.
    pub name: Option<String>,
    /// What other programs of the problem call theirs.
    pub usual_names: Vec<String>,
    /// What the arguments are. `None` until that is known.
    pub parameters: Option<Vec<Type>>,
    /// What the statement calls them.
    pub names: Vec<String>,
    /// What the answer is.
    pub result: Type,
    /// Whether the answer is an argument, as the function has left it. `None` if no program's types
    /// say.
    pub changes_argument: Option<bool>,
    /// Whether the answer is the start of an argument, and the function returns its length.
    pub returns_length: bool,
    /// Set if the solutions are design classes. The last argument is then the list of calls.
    pub design: Option<Design>,
}

/// A class that is made once and then called many times. The answer has what each call returns.
#[derive(Clone, Debug, Default)]
pub struct Design {
    /// Its name.
    pub name: String,
    /// What its methods return, as far as that is known. `None` is nothing.
    pub results: BTreeMap<String, Option<Type>>,
}

/// All that differs from one language to the next.
trait Driver: Sync {
    fn parse(&self, source: &str) -> Tree;

    /// The functions and classes of a source. `reads_input` and `obstacle` may be left unset.
    fn list(&self, root: Node<'_>, source: &str) -> Listing;

    /// What goes before the source, the source itself with its lines kept, and what goes after it.
    fn wrap(&self, source: &str, plan: &Plan<'_>) -> [String; 3];
}

/// One function, and what its driver must do.
struct Plan<'a> {
    /// The parsed source.
    tree: &'a Tree,
    listing: &'a Listing,
    call: &'a Call,
    signature: &'a Signature,
    parameters: Vec<Type>,
    /// The argument that is the answer, if the function returns none.
    changed: Option<usize>,
    /// Whether no value at all stands for an empty list or tree.
    answers_with_nodes: bool,
    /// Whether it gets what LeetCode imports and defines for it.
    is_for_leetcode: bool,
    /// Whether an answer must have a type that the site takes. A reference's need not.
    is_strict: bool,
}

fn driver(language: &Language) -> Option<&'static dyn Driver> {
    match language.family() {
        "python" => Some(&python::Python),
        "c++" => Some(&cpp::Cpp),
        "node" => Some(&javascript::JavaScript),
        // Other languages run on the JVM too.
        "java" if language.extensions().iter().any(|it| it == "java") => Some(&java::Java),
        _ => None,
    }
}

/// A source with its driver. `None` for a program that reads the arguments itself.
///
/// `original` is the user's file, of which `source` may be a rewriting that no longer parses.
pub(crate) fn wrap(
    source: &str,
    original: &str,
    language: &Language,
    call: &Call,
    judge: Judge,
    is_reference: bool,
) -> Result<Option<(String, Frame)>> {
    let source = &*submitted::part(source, original);
    let Some(driver) = driver(language) else {
        return Listing::of(original, language).choose(call).map(|_| None);
    };
    let tree = driver.parse(source);
    let choose = |listing: Listing| Ok(listing.choose(call)?.map(|it| (it, listing)));
    let mut chosen: Result<_> = choose(Listing::of_tree(driver, &tree, source));
    if source != original && !matches!(chosen, Ok(Some(_))) {
        chosen = choose(Listing::of(original, language));
    }
    let Some((signature, listing)) = &chosen? else { return Ok(None) };
    let own = || signature.parameters.iter().map(|it| it.kind.clone()).collect();
    let parameters: Vec<_> = call.parameters.clone().unwrap_or_else(own);
    let is_untold = signature.declares_nothing().is_none();
    let changed = changed_argument(signature, &parameters, call)?;
    let may_be_nodes = is_untold
        && call.design.is_none()
        && call.result.element().is_some()
        && mentions(source, "next|left");
    let gives_nodes = |it: &Declared| it.kind.has_nodes() && call.result != Type::Integer;
    let plan = Plan {
        tree: &tree,
        listing,
        call,
        signature,
        changed,
        answers_with_nodes: call.result.has_nodes()
            || signature.result.as_ref().is_some_and(gives_nodes)
            || (may_be_nodes && parameters.iter().any(Type::has_nodes)),
        parameters,
        is_for_leetcode: judge == Judge::Leetcode || !signature.is_of_programmers(),
        is_strict: !is_reference,
    };
    let [before, own, after] = driver.wrap(source, &plan);
    let frame = Frame::new(before.lines().count(), own.lines().count());
    Ok(Some((format!("{before}{own}\n{after}"), frame)))
}

/// A function without types that never returns a value may have forgotten to. It is judged by an
/// argument only if nothing speaks against that.
fn changed_argument(
    signature: &Signature,
    parameters: &[Type],
    call: &Call,
) -> Result<Option<usize>> {
    let first = parameters.iter().position(|kind| kind.element().is_some());
    if call.returns_length {
        return Ok(first);
    }
    match signature.declares_nothing().or(call.changes_argument) {
        Some(true) if first.is_none() => {
            Err(Error::broken(say::FunctionNoAnswer { name: &signature.name }))
        }
        Some(changes_argument) => Ok(first.filter(|_| changes_argument)),
        None if signature.never_returns && !signature.is_of_programmers() => {
            Ok(first.filter(|&index| parameters[index].merged(&call.result).is_some()))
        }
        None => Ok(None),
    }
}

/// A package that LeetCode has and this machine lacks is no fault of the source's.
pub(crate) fn check_packages(compiler: &Compiler<'_>) -> Result<()> {
    let source = compiler.source;
    let is_python = source.frame.is_some() && compiler.language.family() == "python";
    let Some(name) = is_python.then(|| python::needed_package(source.own_text())).flatten() else {
        return Ok(());
    };
    let command =
        [(&compiler.toolchain.runtime).into(), "-c".into(), format!("import {name}").into()];
    compiler
        .run(&command, &std::env::temp_dir())?
        .map_err(|_| Error::broken(say::FunctionPackage { name }))
}

/// Nor is what GCC admits that it cannot compile, such as a lambda that uses `int memo[n][m]`.
pub(crate) fn check_refusal(compiler: &Compiler<'_>, refusal: &CompileError) -> Result<()> {
    let is_user_s = compiler.source.frame.is_some() && compiler.request.text.is_none();
    let words = refusal.message.to_string();
    let what = words.split_once("sorry, unimplemented: ").and_then(|(_, it)| it.lines().next());
    match what.filter(|_| is_user_s && compiler.settings.judge == Judge::Leetcode) {
        Some(what) => Err(Error::broken(say::FunctionNeedsClang { what })),
        None => Ok(()),
    }
}

impl Plan<'_> {
    /// Whether the driver or the source needs this class.
    fn needs(&self, source: &str, class: &str) -> bool {
        let is_given = self.parameters.iter().any(|kind| kind.innermost().to_string() == class);
        is_given || (self.is_for_leetcode && mentions(source, class))
    }

    fn lacks(&self, source: &str, class: &str) -> bool {
        self.needs(source, class) && !self.listing.defines(class)
    }

    fn is_n_ary(&self, index: usize) -> bool {
        self.parameters[index] == Type::Tree
            && self.signature.parameters.get(index).is_some_and(|it| it.is_n_ary)
    }

    fn has_n_ary(&self) -> bool {
        (0..self.parameters.len()).any(|index| self.is_n_ary(index))
    }

    /// The place of the tree in which this argument is a node, if a case gives only its value.
    fn tree_of_node(&self, index: usize) -> Option<usize> {
        let is_node = self.signature.parameters.get(index)?.kind == Type::Tree
            && self.parameters[index] == Type::Integer;
        self.parameters.iter().position(|kind| *kind == Type::Tree).filter(|_| is_node)
    }

    /// Whether the function may return a node of which the answer is only the value.
    fn answers_with_value_of_node(&self) -> bool {
        self.call.result == Type::Integer
            && self.signature.result.as_ref().is_some_and(|it| it.kind != Type::Integer)
            && (0..self.parameters.len()).any(|index| self.tree_of_node(index).is_some())
    }

    fn methods_that_return(&self, kind: Option<Type>) -> Vec<&str> {
        let results = self.call.design.iter().flat_map(|design| &design.results);
        results.filter(|(_, own)| **own == kind).map(|(name, _)| &**name).collect()
    }

    /// In a language without types, any value will do for LeetCode's boolean.
    fn answers_with_truth(&self) -> bool {
        self.is_for_leetcode && self.call.result == Type::Truth
    }

    /// The type that the function itself gives its answer, if the answer is held to that.
    fn strict_result(&self) -> Option<&Type> {
        self.signature.result.as_ref().filter(|_| self.is_strict).map(|result| &result.kind)
    }
}

/// Whether a body of Python or JavaScript gives a value back. The functions within it do not count.
fn returns_value(body: Node<'_>) -> bool {
    let mut pending = vec![body];
    while let Some(node) = pending.pop() {
        let is_value = |it: &Node<'_>| !matches!(it.kind(), "none" | "undefined" | "comment");
        match node.kind() {
            "return_statement" if children(node).iter().any(is_value) => return true,
            "yield" | "yield_expression" => return true,
            _ if node.child_by_field_name("parameters").is_some() => {}
            "arrow_function" => {}
            _ => pending.extend(children(node)),
        }
    }
    false
}

fn mentions(source: &str, words: &str) -> bool {
    pattern(&format!(r"(?-u:\b)(?:{words})(?-u:\b)")).is_match(source)
}
