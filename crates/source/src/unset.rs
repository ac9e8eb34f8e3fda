//! Memory of C and C++ that starts with whatever it held before.

use crate::edit::{Splice, spliced};
use crate::syntax::{Base, Kind, Node, Role, Variable};
use crate::{Language, ParsedSource};

/// What an `int` holds if each of its bytes is 0xFE.
const JUNK: &str = "-16843010";
/// Has glibc fill what `malloc` and `new` give.
const JUNK_ON_THE_HEAP: &str = "
#include <stdlib.h>
#ifdef __GLIBC__
#include <malloc.h>
__attribute__((constructor)) static void sf_junk(void) { mallopt(M_PERTURB, 165); }
#endif
";

/// The `a[10]` of a local `int a[10];`, which gives it no value. `name` is where it is declared.
pub(crate) fn unset_declarator<'a>(variable: &Variable, name: Node<'a>) -> Option<Node<'a>> {
    let declarator =
        name.and_ancestors().find(|inner| !inner.parent().is(Kind::ArrayDeclarator))?;
    let is_bare =
        declarator.parent().is(Kind::Declaration) && !declarator.parent().has_modifier(&["static"]);
    (is_bare && variable.function.is_some()).then_some(declarator)
}

impl ParsedSource {
    /// Copies of C or C++ in which the memory that it may read before setting holds other values than it would.
    /// A right program gives the same answers in each. There are none if it has no such memory.
    pub fn refilled(&self) -> Vec<String> {
        let (mut fills, mut numbers) = (Vec::new(), Vec::new());
        for variable in &self.variables.all {
            let name = self.tree.node(variable.declared);
            match unset_declarator(variable, name) {
                Some(array) if array != name => fills.extend(self.filling(variable, array)),
                Some(_) if may_be_read_unset(variable, name) => numbers.push(name),
                _ => {}
            }
        }
        let copy = |value: &str| {
            let values = numbers.iter().map(|&name| after(name, format!(" = {value}")));
            let splices: Vec<_> = values.chain(fills.iter().cloned()).collect();
            spliced(self.text(), 0..self.text().len(), &splices) + JUNK_ON_THE_HEAP
        };
        let allocates =
            |it: Node<'_>| it.calls(&["malloc", "realloc"]) || it.parser_name() == "new_declarator";
        if !numbers.is_empty() {
            vec![copy(JUNK), copy("0")]
        } else if !fills.is_empty() || self.tree.root().walk().any(allocates) {
            vec![copy(JUNK)]
        } else {
            Vec::new()
        }
    }

    /// A statement that fills an array with junk, after its declaration.
    fn filling(&self, array: &Variable, declarator: Node<'_>) -> Option<Splice> {
        let declaration = Some(declarator.parent()).filter(|it| it.parent().is(Kind::Block))?;
        // `char line[9], *end = gets(line);` has set it by then.
        array.uses.iter().all(|&id| !declaration.contains(declaration.at(id))).then_some(())?;
        let depth = declarator.walk().filter(|it| it.is(Kind::ArrayDeclarator)).count();
        let (name, first) = (&array.name, "[0]".repeat(depth));
        let cell = format!("__typeof__({name}{first})");
        let bytes = format!("__builtin_memset({name}, 0xFE, sizeof {name});");
        let code = match array.kind.base {
            Base::Other(_) if self.language() == Language::C => bytes,
            // A class sets itself.
            Base::Other(_) => format!("if (__is_trivial({cell})) {bytes}"),
            _ if array.kind.depth != depth => return None,
            // Some are small, since a test such as `a[i] > 0` takes a negative one for the usual zero.
            _ => format!(
                "for (long sf_at = 0; sf_at * sizeof({cell}) < sizeof {name}; sf_at++) \
                 (({cell} *) {name})[sf_at] = sf_at % 4 ? sf_at % 4 : {JUNK};"
            ),
        };
        Some(after(declaration, format!(" {code}")))
    }
}

/// Whether it is a number whose first use neither reads it from the input nor surely sets it.
fn may_be_read_unset(variable: &Variable, name: Node<'_>) -> bool {
    let Some(first) = variable.uses.first().map(|&id| name.at(id)) else { return false };
    let mut around = first.ancestors().take_while(|outer| !outer.contains(name));
    let is_sure = first.parent().role() == Role::Start || !around.any(|it| it.is(Kind::If));
    let is_set = first.is_target() && first.parent().operator() == "=" && is_sure;
    let is_number = variable.kind.depth == 0 && !matches!(variable.kind.base, Base::Other(_));
    is_number && !is_set && !first.statement().is_some_and(Node::reads_input)
}

fn after(node: Node<'_>, text: String) -> Splice {
    Splice { range: node.range().end..node.range().end, text, site: None }
}
