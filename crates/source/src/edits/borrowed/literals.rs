//! The reference's constants and types.

use std::collections::HashSet;

use super::Lender;
use super::counterparts::{context, only_value};
use super::likeness::Bag;
use crate::edits::constants::{LEAST_INFINITY, can_be_wide, is_word};
use crate::edits::weights::borrowed as weight;
use crate::edits::{Finder, modulus, splice};
use crate::syntax::{Base, Kind, Node, Role, distinct};

/// Only so many of the reference's numbers are lent, and so many of its strings.
const MOST_LENT: usize = 30;
const NUMBER_TYPES: [&str; 6] = ["int", "long", "long long", "float", "double", "long double"];

/// Literals, and whole expressions of them such as `10**9 + 7`.
fn constants(root: Node<'_>) -> Vec<(Node<'_>, i64)> {
    let whole = root.walk().filter(|node| node.parent().constant().is_none());
    whole.filter_map(|node| Some((node, node.constant()?))).collect()
}

fn inner(text: Node<'_>) -> &str {
    let inner = &text.text()[1..text.text().len() - 1];
    inner.strip_suffix("\\n").unwrap_or(inner)
}

fn spelt_alike(a: &str, b: &str) -> f32 {
    let bag = |text: &str| Bag::of_sequence(text.to_lowercase().chars());
    bag(a).likeness(&bag(b))
}

/// `is_shared` says that the reference has the user's constant too.
fn likelihood(likeness: f32, is_shared: bool) -> f32 {
    (weight::ANY_CONSTANT + weight::CONSTANT * likeness)
        * if is_shared { weight::AGREED } else { 1.0 }
}

impl<'a> Lender<'a> {
    pub(super) fn lend_constants(&self, finder: &mut Finder<'a>) {
        self.lend_numbers(finder);
        self.lend_strings(finder);
        self.lend_moduli(finder);
    }

    fn lend_moduli(&self, finder: &mut Finder<'a>) {
        let value = |divisor: Node<'a>| {
            let named = || only_value(self.root, self.variables.resolve(divisor)?)?.constant();
            Some((divisor, divisor.constant().or_else(named)?))
        };
        for (piece, modulus) in
            distinct(modulus::divisors(self.root)).into_iter().filter_map(value).take(2)
        {
            let modulus = finder.literal(modulus);
            finder.borrow(piece, |finder| modulus::reduce_by(finder, &modulus, weight::MODULUS));
        }
    }

    fn lend_numbers(&self, finder: &mut Finder<'a>) {
        let (own, mut lent) = (constants(finder.root), constants(self.root));
        let all_lent: HashSet<_> = lent.iter().map(|&(_, value)| value).collect();
        // Those that the user has are tried anyway.
        let mut seen: HashSet<_> = own.iter().map(|&(_, value)| value).collect();
        lent.retain(|&(_, value)| seen.insert(value));
        for &(piece, new) in lent.iter().take(MOST_LENT) {
            for &(node, old) in finder.each(&own) {
                if i32::try_from(new).is_err() && !can_be_wide(finder, node) {
                    continue;
                }
                let are_large =
                    [old, new].iter().all(|it| it.unsigned_abs() >= LEAST_INFINITY as u64);
                let signs =
                    [are_large, context(node) == context(piece)].into_iter().filter(|&it| it);
                let likeness =
                    (signs.count() as f32 + spelt_alike(&old.to_string(), &new.to_string())) / 3.0;
                let likelihood = likelihood(likeness, all_lent.contains(&old));
                // A compiler would read `1e9` as a real number.
                let is_copied = self.is_alike && !finder.rules.is_typed;
                let text = if is_copied { piece.to_string() } else { finder.literal(new) };
                finder.borrow(piece, |finder| match piece.operator() {
                    operator if is_copied && !operator.is_empty() => {
                        finder.replace_with(node, text, operator, likelihood)
                    }
                    _ if new < 0 => finder.replace_with(node, text, "-", likelihood),
                    _ => finder.replace(node, text, likelihood),
                });
            }
        }
    }

    fn lend_strings(&self, finder: &mut Finder<'a>) {
        let strings = |root: Node<'a>| root.all(Kind::Text).filter(|&text| is_word(text));
        let own: Vec<_> = strings(finder.root).collect();
        let lent = distinct(strings(self.root));
        let new = lent.iter().filter(|&&piece| own.iter().all(|&it| inner(it) != inner(piece)));
        for &piece in new.take(MOST_LENT) {
            for &node in finder.each(&own) {
                let (old, new) = (inner(node), inner(piece));
                let fits = !new.contains(['"', '\'']) && old.contains('%') == new.contains('%');
                if fits && !old.is_empty() && (!node.is_character() || new.len() == 1) {
                    let is_shared = lent.iter().any(|&other| inner(other) == old);
                    let likelihood = likelihood(spelt_alike(old, new), is_shared);
                    let text =
                        format!("{}{new}{}", &node.text()[..1], &node.text()[1 + old.len()..]);
                    finder.borrow(piece, |finder| finder.replace(node, text, likelihood));
                }
            }
        }
    }

    /// A real number for an integer, or the other way round. Wider integers are a family of their own.
    pub(super) fn lend_types(&self, finder: &mut Finder<'a>) {
        let written = |name: Node<'a>| {
            let declaration = name.ancestors().find(|outer| !outer.kind().is_declarator())?;
            let written =
                declaration.field(Role::Type).filter(|_| declaration.is(Kind::Declaration));
            written.filter(|it| NUMBER_TYPES.contains(&it.text()))
        };
        for lent in self.variables.all.iter().filter(|_| self.is_alike) {
            if let Some(&(own, score)) = self.counterparts.of(lent).first()
                && [lent, own].iter().any(|it| it.kind.base == Base::Real)
                && let Some(piece) = written(self.root.at(lent.declared))
                && let Some(node) = written(finder.declared(own))
            {
                let (splices, likelihood) =
                    (vec![splice(node, piece)], weight::TYPE * score.min(1.0));
                finder.borrow(piece, |finder| finder.add_alone(node, splices, likelihood));
            }
        }
    }
}
