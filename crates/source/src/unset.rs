//! Local variables of C and C++ that start with whatever their memory held.

use crate::ParsedSource;
use crate::edit::{Splice, spliced};
use crate::syntax::{Base, Kind, Node, Variable};

/// The `a[10]` of a local `int a[10];`, which gives it no value. `name` is where it is declared.
pub(crate) fn unset_declarator<'a>(variable: &Variable, name: Node<'a>) -> Option<Node<'a>> {
    let declarator =
        name.and_ancestors().find(|inner| !inner.parent().is(Kind::ArrayDeclarator))?;
    let is_bare =
        declarator.parent().is(Kind::Declaration) && !declarator.parent().has_modifier(&["static"]);
    (is_bare && variable.function.is_some()).then_some(declarator)
}

impl ParsedSource {
    /// Whether a function has an array that is given no value.
    pub fn has_unset_array(&self) -> bool {
        self.unset_arrays().next().is_some()
    }

    /// Its text, with each such array of numbers filled with junk. A compiler can fill them too,
    /// but only with one negative number, which a test such as `a[i] > 0` takes for the usual zero.
    pub fn with_junk(&self) -> String {
        let fill = |(array, declarator): (&Variable, Node<'_>)| {
            let (name, declaration) = (&array.name, declarator.parent());
            let depth = declarator.walk().filter(|it| it.is(Kind::ArrayDeclarator)).count();
            let is_plain = !matches!(array.kind.base, Base::Other(_)) && array.kind.depth == depth;
            let (cell, end) = (format!("{name}{}", "[0]".repeat(depth)), declaration.range().end);
            let text = format!(
                " for (unsigned long sf_at = 0; sf_at < sizeof {name} / sizeof {cell}; sf_at++) \
                 ((__typeof__({cell}) *) {name})[sf_at] = sf_at % 4 ? (int) (sf_at % 4) : -16843010;"
            );
            let splice = Splice { range: end..end, text, site: None };
            (is_plain && declaration.parent().is(Kind::Block)).then_some(splice)
        };
        let fills: Vec<_> = self.unset_arrays().filter_map(fill).collect();
        spliced(self.text(), 0..self.text().len(), &fills)
    }

    fn unset_arrays(&self) -> impl Iterator<Item = (&Variable, Node<'_>)> {
        self.variables.all.iter().filter_map(|variable| {
            let declarator = unset_declarator(variable, self.tree.node(variable.declared))?;
            declarator.is(Kind::ArrayDeclarator).then_some((variable, declarator))
        })
    }
}
