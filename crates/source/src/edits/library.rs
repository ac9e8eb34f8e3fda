//! Another function of the library, or a call that a language's habits ask for.

use super::Finder;
use super::weights::library as weight;
use crate::syntax::{Kind, Node};

const ALIKE_EVERYWHERE: &[&[&str]] = &[&["min", "max"], &["floor", "ceil", "round"]];

pub(super) fn find(finder: &mut Finder<'_>) {
    let groups = [ALIKE_EVERYWHERE, finder.phrases.alike_functions(finder)].concat();
    for node in finder.each(finder.root.walk()) {
        if let Some(callee) = node.callee() {
            let alike = groups.iter().copied().filter(|group| group.contains(&callee.text()));
            for other in alike.flatten().filter(|&&other| other != callee.text()) {
                // A call of a function that C lacks fails only in the linker, which names no line.
                if !["min", "max"].contains(other) || finder.math(other).is_some() {
                    let is_named = node
                        .assigned_to()
                        .is_some_and(|to| to.text().to_lowercase().contains(other));
                    finder.replace(
                        callee,
                        other,
                        if is_named { weight::FUNCTION_AS_NAMED } else { weight::OTHER_FUNCTION },
                    );
                }
            }
            if let Some(twin) = twin(finder, callee.text()) {
                finder.replace(callee, twin, weight::TWIN_FUNCTION);
            }
        }
        if node.calls(&["min", "max", "abs", "reversed", "sorted"]) {
            for kept in node.arguments().into_iter().filter(|it| !it.is(Kind::NamedArgument)) {
                finder.replace(node, kept.operand("!"), weight::DROP_CALL);
            }
        }
        finder.phrases.idioms(finder, node);
    }
}

/// `chmax` for `chmin`, if the program defines both.
fn twin(finder: &Finder<'_>, name: &str) -> Option<String> {
    let swaps = [("min", "max"), ("max", "min"), ("Min", "Max"), ("Max", "Min")];
    let (old, new) = swaps.into_iter().find(|(old, _)| name.contains(old) && name != *old)?;
    Some(name.replace(old, new)).filter(|twin| finder.mentions(&[&format!(" {twin}(")]))
}

impl Finder<'_> {
    /// Whether it may be the list that the output shows with its brackets.
    pub(crate) fn is_printed_list(&self, node: Node<'_>) -> bool {
        self.clues.actual.starts_with('[')
            && node.is(Kind::Name)
            && (node.is_result() || node.parent().is(Kind::Ternary) && node.parent().is_result())
    }
}
