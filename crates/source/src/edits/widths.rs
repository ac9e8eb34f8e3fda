//! Wider integers, with all that their values flow into and the formats that print them.

use std::collections::BTreeSet;

use super::weights::widths as weight;
use super::{Finder, splice};
use crate::edit::Splice;
use crate::syntax::{Base, Kind, Node, Role, Variable};

/// Some variables and functions that are being made wide together.
pub(crate) struct Widening<'f, 'a> {
    pub(crate) finder: &'f Finder<'a>,
    /// The nodes that declare them.
    widened: BTreeSet<usize>,
}

pub(super) fn find(finder: &mut Finder<'_>) {
    let Some((long, cast)) = finder.phrases.wide_integer() else { return };
    let factor = if finder.clues.overflows { weight::IF_OVERFLOWS } else { weight::OTHERWISE };
    for node in finder.each(finder.root.all(Kind::Binary)) {
        if is_narrow_product(finder, node) {
            let weight =
                if finder.is_blamed(node) { weight::BLAMED_PRODUCT } else { weight::PRODUCT };
            widen_product(finder, node, cast, weight::PRODUCT_ANYWAY + weight * factor);
        }
    }
    let seeds = seeds(finder);
    let growing = seeds.iter().filter(|(_, growth)| *growth >= weight::GROWS).count();
    let all: Vec<_> = seeds.iter().map(|&(seed, _)| seed).collect();
    let mut widen = |seeds: &[&Variable], weight: f32| {
        if let Some(first) = seeds.first() {
            let splices = Widening::of(finder, seeds).splices(long, cast);
            let is_changed = |node: &Node<'_>| splices.iter().any(|it| it.range == node.range());
            let place = narrow_type(finder, first).filter(is_changed);
            finder.add_alone(place.unwrap_or(finder.declared(first)), splices, weight);
        }
    };
    for (&(seed, growth), rank) in seeds.iter().take(5).zip(1u8..) {
        widen(&[seed], factor * growth.min(weight::MOST_FOR_VARIABLE) / f32::from(rank));
    }
    widen(&all[..growing], factor * weight::ALL_THAT_GROW);
    widen(&all, factor * weight::ALL);
}

/// Widens the variables that seem to grow, and then all. Either is left out if it adds nothing.
pub(super) fn of_several(finder: &Finder<'_>) -> Vec<Vec<Splice>> {
    let Some((long, cast)) = finder.phrases.wide_integer() else { return Vec::new() };
    let seeds = seeds(finder);
    let widen = |least: f32| {
        let chosen: Vec<_> = seeds.iter().filter(|it| it.1 >= least).map(|it| it.0).collect();
        Widening::of(finder, &chosen).splices(long, cast)
    };
    let mut widenings = vec![widen(weight::GROWS), widen(0.0)];
    widenings.retain(|splices| !splices.is_empty());
    widenings.dedup();
    widenings
}

/// The narrow variables, each with its [`growth`], the likeliest first.
fn seeds<'a>(finder: &Finder<'a>) -> Vec<(&'a Variable, f32)> {
    let narrow =
        finder.variables.all.iter().filter(|it| is_narrow(finder, it) && !is_index(finder, it));
    let mut seeds: Vec<_> = narrow.map(|known| (known, growth(finder, known))).collect();
    seeds.sort_by(|a, b| b.1.total_cmp(&a.1));
    seeds
}

/// Whether it is the first multiplication of a product that is worked out in 32 bits.
fn is_narrow_product(finder: &Finder<'_>, node: Node<'_>) -> bool {
    matches!(node.operator(), "*" | "<<")
        && finder.variables.has_base(node, Base::Int)
        && node.sides().is_some_and(|(left, _)| left.operator() != "*")
}

/// Works out one product in 64 bits, where its result has room or is reduced at once.
fn widen_product<'a>(finder: &mut Finder<'a>, product: Node<'a>, cast: &str, weight: f32) {
    let user = product.ancestors().find(|it| !it.is_arithmetic() && !it.is(Kind::Parentheses));
    let is_passed = user.is_some_and(|list| {
        list.is(Kind::Arguments) && !list.parent().calls(&["println", "print", "append"])
    });
    let mut formula = product.ancestors().take_while(|&it| Some(it) != user);
    let is_reduced = formula.any(|it| matches!(it.operator(), "%" | "/"));
    let has_room = match receiver(finder, product) {
        // The value would be cut to fit all the same, and now where no sanitizer sees it.
        Some(to) if to.kind.base == Base::Int && !is_reduced => false,
        _ if !finder.rules.has_strict_types => !is_passed,
        Some(to) => to.kind.base != Base::Int,
        None => !is_passed && user.is_some_and(|it| it.is_comparison() || it.is(Kind::Arguments)),
    };
    let wide = format!("{cast}{product}");
    if has_room {
        if !product.ancestors().any(Node::is_index) {
            finder.replace(product, wide, weight);
        }
    } else if let Some(remainder) = product.ancestors().take(2).find(|it| it.operator() == "%") {
        let wide = remainder.text().replacen(product.text(), &wide, 1);
        finder.replace(remainder, format!("(int) ({wide})"), weight);
    }
}

fn is_narrow(finder: &Finder<'_>, known: &Variable) -> bool {
    known.kind.base == Base::Int && known.name != "main" && narrow_type(finder, known).is_some()
}

/// Whether it is used as an index or a length, which has no need of 64 bits.
fn is_index(finder: &Finder<'_>, known: &Variable) -> bool {
    let mut around = finder.uses(known).flat_map(|name| name.element().0.and_ancestors().take(2));
    around.any(|outer| outer.is_index() || outer.parent().is(Kind::Length))
}

/// How likely a variable is to outgrow its type.
fn growth(finder: &Finder<'_>, known: &Variable) -> f32 {
    let names = || finder.uses(known).chain([finder.declared(known)]);
    let grows = |name: Node<'_>| {
        let (element, parent) = (name.element().0, name.element().0.parent());
        let value = element.next().filter(|value| value.assigned_to().is_some());
        let is_step = value.is_some_and(|value| value.integer().is_some());
        match parent.operator() {
            "*=" => true,
            "+=" | "-=" => element.is_target() && !is_step,
            _ => value.is_some_and(|value| {
                value.walk().any(|part| matches!(part.operator(), "+" | "*") && !part.is_index())
            }),
        }
    };
    let returns_sum = known.is_function
        && finder.root.all(Kind::Return).any(|exit| {
            receiver_of_return(finder, exit) == Some(known) && exit.walk().any(Node::is_arithmetic)
        });
    let is_shown = names().any(|name| name.element().0.is_result());
    let count = |holds: bool, weight: f32| if holds { weight } else { 0.0 };
    weight::ANY_VARIABLE
        + count(returns_sum || names().any(grows), weight::GROWS)
        + count(names().any(|name| finder.is_blamed(name)), weight::ON_BLAMED_LINE)
        + count(is_shown, weight::PRINTED)
}

/// The type in a variable's declaration, if it has or stands for an `int` to widen.
fn narrow_type<'a>(finder: &Finder<'a>, known: &Variable) -> Option<Node<'a>> {
    let owner = finder.declared(known).ancestors().find(|outer| !outer.kind().is_declarator())?;
    let written = owner.field(Role::Type)?;
    let is_narrow = if is_inferred(written) {
        finder.value(known).is_some_and(|value| finder.variables.has_base(value, Base::Int))
    } else {
        written.text().contains("int") && !written.text().contains("int64")
    };
    is_narrow.then_some(written)
}

fn is_inferred(written: Node<'_>) -> bool {
    matches!(written.text(), "var" | "auto")
}

fn receiver_of_return<'a>(finder: &Finder<'a>, exit: Node<'a>) -> Option<&'a Variable> {
    let function = exit.enclosing_function()?;
    let name = function
        .field(Role::Name)
        .or_else(|| function.field(Role::Declarator)?.all(Kind::Name).next())?;
    finder.variables.resolve(name)
}

/// The variable, parameter or function that an expression's value ends up in.
fn receiver<'a>(finder: &Finder<'a>, node: Node<'a>) -> Option<&'a Variable> {
    let parent = node.parent();
    if let Some(target) = node.assigned_to() {
        let name =
            target.walk().filter(|_| !target.is(Kind::Member)).find(|name| name.is(Kind::Name));
        return name.and_then(|name| finder.variables.resolve(name));
    }
    match parent.kind() {
        Kind::Return => receiver_of_return(finder, parent),
        Kind::Arguments if parent.parent().calls(&["min", "max", "abs"]) => {
            receiver(finder, parent.parent())
        }
        Kind::Arguments => {
            let function = finder.variables.resolve(parent.parent().callee()?)?;
            let list = finder.declared(function).parent().field(Role::Parameters)?;
            let parameter =
                list.children().nth(parent.children().position(|other| other == node)?)?;
            finder.variables.resolve(parameter.all(Kind::Name).next()?)
        }
        Kind::ForEach => {
            finder.variables.resolve(parent.field(Role::Name).or(parent.field(Role::Declarator))?)
        }
        Kind::Index if node.previous().is_none() => receiver(finder, parent),
        Kind::Call if node.role() != Role::Object => receiver(finder, parent),
        Kind::Ternary if node.role() != Role::Condition => receiver(finder, parent),
        Kind::Parentheses | Kind::Unary => receiver(finder, parent),
        _ if parent.is_arithmetic() => receiver(finder, parent),
        _ => None,
    }
}

impl<'f, 'a> Widening<'f, 'a> {
    /// These variables, and every narrow one that their values flow into.
    fn of(finder: &'f Finder<'a>, seeds: &[&Variable]) -> Self {
        let mut widened: BTreeSet<_> = seeds.iter().map(|seed| seed.declared).collect();
        let mut pending = seeds.to_vec();
        while let Some(known) = pending.pop() {
            for to in finder.uses(known).filter_map(|name| receiver(finder, name)) {
                if is_narrow(finder, to) && widened.insert(to.declared) {
                    pending.push(to);
                }
            }
        }
        Self { finder, widened }
    }

    /// Whether an expression becomes wide.
    pub(crate) fn widens(&self, node: Node<'_>) -> bool {
        let is_compound = node.is_arithmetic()
            || matches!(node.kind(), Kind::Parentheses | Kind::Ternary | Kind::Unary);
        let variable = self.finder.variables.resolve(node.callee().unwrap_or(node.table()));
        variable.is_some_and(|known| self.widened.contains(&known.declared))
            || is_compound && node.children().any(|part| self.widens(part))
            || node.calls(&["min", "max", "abs"])
                && node.arguments().into_iter().any(|part| self.widens(part))
    }

    /// Whether an expression's value ends up in something that becomes wide.
    pub(crate) fn receives(&self, node: Node<'a>) -> bool {
        receiver(self.finder, node).is_some_and(|to| self.widened.contains(&to.declared))
    }

    fn splices(&self, long: &str, cast: &str) -> Vec<Splice> {
        let finder = self.finder;
        let mut splices = self.declarations(long);
        for node in finder.each(finder.root.walk()) {
            if is_narrow_product(finder, node) && !self.widens(node) && self.receives(node) {
                splices.push(splice(node, format!("{cast}{node}")));
            } else {
                splices.extend(finder.phrases.follow_widening(self, node));
            }
        }
        // Of nested changes, only the outer can be made.
        let ranges: Vec<_> = splices.iter().map(|splice| splice.range.clone()).collect();
        splices.retain(|Splice { range: inner, .. }| {
            let mut others = ranges.iter().filter(|&other| other != inner);
            inner.is_empty() || !others.any(|it| it.start <= inner.start && inner.end <= it.end)
        });
        splices
    }

    /// `int n, sum;` becomes `int n; long sum;`.
    fn declarations(&self, long: &str) -> Vec<Splice> {
        let Self { finder, widened } = self;
        let known = finder.variables.all.iter().filter(|known| widened.contains(&known.declared));
        let types: BTreeSet<_> = known
            .filter_map(|known| narrow_type(finder, known))
            .map(|written| written.id)
            .collect();
        let mut splices = Vec::new();
        for written in types.into_iter().map(|id| finder.tree.node(id)) {
            let owner = written.parent();
            let wide = if is_inferred(written) {
                long.into()
            } else {
                written.text().replacen("int", long, 1)
            };
            let declarators: Vec<_> =
                owner.children().filter(|child| child.role() == Role::Declarator).collect();
            let can_split = owner.is(Kind::Declaration) && !owner.parent().is(Kind::For);
            let widens = |declarator: &Node<'_>| {
                !can_split || declarator.walk().any(|name| widened.contains(&name.id))
            };
            if declarators.first().is_none_or(widens) {
                splices.push(splice(written, &wide));
            }
            let modifiers = &finder.tree.text[owner.range().start..written.range().start];
            for pair in declarators.windows(2).filter(|pair| widens(&pair[0]) != widens(&pair[1])) {
                let text = format!(
                    "; {modifiers}{} ",
                    if widens(&pair[1]) { &wide } else { written.text() }
                );
                splices.push(Splice {
                    range: pair[0].range().end..pair[1].range().start,
                    text,
                    site: None,
                });
            }
        }
        splices
    }
}
