//! Wider integers, with all that their values flow into and the formats that print them.

use std::collections::BTreeSet;

use super::{Finder, splice};
use crate::Language;
use crate::edit::Splice;
use crate::kind::Kind;
use crate::tree::Node;
use crate::types::Base;
use crate::variables::Variable;

/// The declared nodes of some variables and functions.
type Widened = BTreeSet<usize>;

pub(super) fn find(finder: &mut Finder<'_>) {
    let boost = if finder.clues.overflows { 4.0 } else { 0.02 };
    let products: Vec<_> = finder
        .root
        .all(Kind::Binary)
        .filter(|&node| is_narrow_product(finder, node, &Widened::new()))
        .collect();
    for &product in &products {
        let whole = product
            .ancestors()
            .find(|outer| !outer.is_arithmetic() && !outer.is(Kind::Parentheses));
        let is_passed = whole.is_some_and(|list| {
            list.is(Kind::Arguments) && !list.parent().calls(&["println", "print", "append"])
        });
        let fits = match receiver(finder, product) {
            _ if finder.language.is_native() => !is_passed,
            Some(to) => to.kind.base != Base::Int,
            None => {
                !is_passed
                    && whole.is_some_and(|outer| outer.is_comparison() || outer.is(Kind::Arguments))
            }
        };
        if fits && !product.ancestors().any(Node::is_index) {
            finder.replace(product, widened_product(finder.language, product), 0.05 + boost / 2.0);
        }
        if let Some(whole) =
            product.ancestors().take(2).find(|outer| outer.operator() == "%").filter(|_| !fits)
        {
            let wide = whole.text().replacen(
                product.text(),
                &widened_product(finder.language, product),
                1,
            );
            finder.replace(whole, format!("(int) ({wide})"), 0.05 + boost / 2.0);
        }
    }
    let mut seeds: Vec<_> = finder
        .variables
        .all
        .iter()
        .filter(|known| is_narrow(finder, known))
        .map(|known| (known, growth(finder, known)))
        .collect();
    seeds.sort_by(|a, b| b.1.total_cmp(&a.1));
    let growing: Vec<_> =
        seeds.iter().filter(|(_, growth)| *growth >= 1.0).map(|&(seed, _)| seed).collect();
    for (&(seed, growth), rank) in seeds.iter().take(5).zip(1u8..) {
        widen(finder, &[seed], boost * growth.min(2.0) / f32::from(rank));
    }
    widen(finder, &growing, boost * 0.9);
    widen(finder, &seeds.iter().map(|&(seed, _)| seed).collect::<Vec<_>>(), boost * 0.6);
}

fn is_narrow(finder: &Finder<'_>, known: &Variable) -> bool {
    let is_index = || {
        finder.uses(known).any(|name| {
            let element = name.element().0;
            element
                .and_ancestors()
                .take(2)
                .any(|outer| outer.is_index() || outer.parent().grammar() == "dimensions_expr")
        })
    };
    known.kind.base == Base::Int
        && known.name != "main"
        && written_type(finder, known).is_some()
        && !is_index()
}

/// How likely a variable is to outgrow its type.
fn growth(finder: &Finder<'_>, known: &Variable) -> f32 {
    let names = || finder.uses(known).chain([finder.tree.node(known.declared)]);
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
    let is_blamed =
        |name: Node<'_>| Some(finder.source.line_number(name.range().start)) == finder.clues.line;
    let returns_sum = known.is_function
        && finder.root.all(Kind::Return).any(|exit| {
            receiver_of_return(finder, exit) == Some(known) && exit.walk().any(Node::is_arithmetic)
        });
    let is_shown = names().any(|name| name.element().0.is_result());
    let count = |holds: bool, weight: f32| if holds { weight } else { 0.0 };
    0.2 + count(returns_sum || names().any(grows), 1.0)
        + count(names().any(is_blamed), 0.7)
        + count(is_shown, 0.3)
}

fn written_type<'a>(finder: &Finder<'a>, known: &Variable) -> Option<Node<'a>> {
    let owner = finder
        .tree
        .node(known.declared)
        .ancestors()
        .find(|outer| !outer.grammar().ends_with("declarator"))?;
    owner
        .field("type")
        .filter(|written| written.text().contains("int") && !written.text().contains("int64"))
}

fn receiver_of_return<'a>(finder: &Finder<'a>, exit: Node<'a>) -> Option<&'a Variable> {
    let function = exit.enclosing_function()?;
    let name =
        function.field("name").or_else(|| function.field("declarator")?.all(Kind::Name).next())?;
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
            let list = finder.tree.node(function.declared).parent().field("parameters")?;
            let parameter =
                list.children().nth(parent.children().position(|other| other == node)?)?;
            finder.variables.resolve(parameter.all(Kind::Name).next()?)
        }
        Kind::ForEach => {
            finder.variables.resolve(parent.field("name").or(parent.field("declarator"))?)
        }
        Kind::Index if node.previous().is_none() => receiver(finder, parent),
        Kind::Call if node.role() != "object" => receiver(finder, parent),
        Kind::Ternary if node.role() != "condition" => receiver(finder, parent),
        Kind::Parentheses | Kind::Unary => receiver(finder, parent),
        _ if parent.is_arithmetic() => receiver(finder, parent),
        _ => None,
    }
}

fn is_wide(finder: &Finder<'_>, node: Node<'_>, widened: &Widened) -> bool {
    let name = node.callee().unwrap_or(node.table());
    let is_compound = node.is_arithmetic()
        || matches!(node.kind(), Kind::Parentheses | Kind::Ternary | Kind::Unary);
    let parts = if is_compound {
        node.children().collect()
    } else if node.calls(&["min", "max", "abs"]) {
        node.arguments()
    } else {
        Vec::new()
    };
    finder.variables.resolve(name).is_some_and(|known| widened.contains(&known.declared))
        || parts.into_iter().any(|part| is_wide(finder, part, widened))
}

/// Whether it is the first multiplication of a product that is worked out in 32 bits.
fn is_narrow_product(finder: &Finder<'_>, node: Node<'_>, widened: &Widened) -> bool {
    matches!(node.operator(), "*" | "<<")
        && finder.variables.has_base(node, Base::Int)
        && !is_wide(finder, node, widened)
        && node.sides().is_some_and(|(left, _)| left.operator() != "*")
}

fn widened_product(language: Language, product: Node<'_>) -> String {
    format!("{}{product}", if language == Language::Java { "(long) " } else { "(long long)" })
}

fn widen<'a>(finder: &mut Finder<'a>, seeds: &[&'a Variable], weight: f32) {
    let Some(first) = seeds.first() else { return };
    let mut widened: Widened = seeds.iter().map(|seed| seed.declared).collect();
    let mut pending = seeds.to_vec();
    while let Some(known) = pending.pop() {
        let receivers = finder.uses(known).filter_map(|name| receiver(finder, name));
        let narrow = receivers.filter(|to| {
            to.kind.base == Base::Int && to.name != "main" && written_type(finder, to).is_some()
        });
        pending.extend(narrow.filter(|to| widened.insert(to.declared)));
    }
    let mut splices = declarations(finder, &widened);
    for node in finder.each(finder.root.walk()) {
        splices.extend(adaptation(finder, node, &widened));
    }
    // Of nested changes, only the outer can be made.
    let outer = splices.clone();
    splices.retain(|inner| {
        !outer.iter().any(|other| {
            other.range != inner.range
                && other.range.start <= inner.range.start
                && inner.range.end <= other.range.end
                && !inner.range.is_empty()
        })
    });
    let edit = finder.add(finder.tree.node(first.declared), splices, weight);
    edit.stand_in = Some(Vec::new());
}

/// `int n, sum;` becomes `int n; long sum;`.
fn declarations(finder: &Finder<'_>, widened: &Widened) -> Vec<Splice> {
    let long = if finder.language == Language::Java { "long" } else { "long long" };
    let known = finder.variables.all.iter().filter(|known| widened.contains(&known.declared));
    let types: BTreeSet<_> =
        known.filter_map(|known| written_type(finder, known)).map(|written| written.id).collect();
    let mut splices = Vec::new();
    for written in types.into_iter().map(|id| finder.tree.node(id)) {
        let owner = written.parent();
        let wide = written.text().replacen("int", long, 1);
        let declarators: Vec<_> =
            owner.children().filter(|child| child.role() == "declarator").collect();
        let can_split = owner.is(Kind::Declaration) && !owner.parent().is(Kind::For);
        let widens = |declarator: &Node<'_>| {
            !can_split || declarator.walk().any(|name| widened.contains(&name.id))
        };
        if declarators.first().is_none_or(widens) {
            splices.push(splice(written, &wide));
        }
        let modifiers = &finder.tree.text[owner.range().start..written.range().start];
        for pair in declarators.windows(2).filter(|pair| widens(&pair[0]) != widens(&pair[1])) {
            let text =
                format!("; {modifiers}{} ", if widens(&pair[1]) { &wide } else { written.text() });
            splices.push(Splice {
                range: pair[0].range().end..pair[1].range().start,
                text,
                site: None,
            });
        }
    }
    splices
}

/// What else must change at this node once some variables are wide.
fn adaptation<'a>(finder: &Finder<'a>, node: Node<'a>, widened: &Widened) -> Vec<Splice> {
    let is_received = || receiver(finder, node).is_some_and(|to| widened.contains(&to.declared));
    let is_wide = |part| is_wide(finder, part, widened);
    let renamed = |old: &str, new: &str| vec![splice(node, node.text().replacen(old, new, 1))];
    match finder.language {
        _ if node.is(Kind::Binary) && is_narrow_product(finder, node, widened) && is_received() => {
            vec![splice(node, widened_product(finder.language, node))]
        }
        Language::Java
            if node.calls(&["nextInt"]) && node.receiver().is_some() && is_received() =>
        {
            renamed("nextInt", "nextLong")
        }
        Language::Java if node.calls(&["parseInt"]) && is_received() => {
            renamed("Integer.parseInt", "Long.parseLong")
        }
        Language::Java if node.grammar() == "array_creation_expression" && is_received() => {
            renamed("int", "long")
        }
        Language::Java
            if node.is(Kind::Member) && node.text().starts_with("Integer.M") && is_received() =>
        {
            renamed("Integer", "Long")
        }
        Language::Java => Vec::new(),
        _ if node.calls(&["min", "max"]) && node.arguments().into_iter().any(is_wide) => {
            let is_narrow =
                |&part: &Node<'a>| !is_wide(part) && !finder.variables.has_base(part, Base::Long);
            let narrow = node.arguments().into_iter().filter(is_narrow);
            narrow.map(|part| splice(part, format!("(long long){}", part.operand("!")))).collect()
        }
        _ if node.calls(&["printf", "scanf"]) => {
            let arguments = node.arguments();
            let Some((format, values)) = arguments.split_first() else { return Vec::new() };
            let mut values = values.iter().map(|&value| {
                if value.grammar() == "pointer_expression" {
                    value.children().last().unwrap_or(value)
                } else {
                    value
                }
            });
            let mut pieces: Vec<_> = format.text().split('%').map(String::from).collect();
            for piece in pieces.iter_mut().skip(1).filter(|piece| !piece.is_empty()) {
                let letter =
                    piece.find(char::is_alphabetic).filter(|&at| piece[at..].starts_with('d'));
                if let (true, Some(at)) = (values.next().is_some_and(is_wide), letter) {
                    piece.insert_str(at, "ll");
                }
            }
            Some(pieces.join("%"))
                .filter(|new| new != format.text())
                .map(|new| splice(*format, new))
                .into_iter()
                .collect()
        }
        _ => Vec::new(),
    }
}
