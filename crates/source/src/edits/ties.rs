//! A second key, for when the first is equal.

use super::{Finder, distinct};
use crate::Language;
use crate::kind::Kind;
use crate::site::Form;
use crate::tree::Node;

pub(super) fn find(finder: &mut Finder<'_>) {
    for node in finder.each(finder.root.walk()) {
        if node.is(Kind::If) {
            best_so_far(finder, node);
        } else if node.grammar() == "keyword_argument" && node.text().starts_with("key") {
            node.field("value").into_iter().for_each(|key| sort_key(finder, key));
        } else if node.is(Kind::Binary) || node.calls(&["compare"]) {
            comparator(finder, node);
        }
    }
}

/// `if (d < best) { best = d; row = y; }` gains `|| d == best && y < row`.
fn best_so_far<'a>(finder: &mut Finder<'a>, choice: Node<'a>) {
    let Some((condition, body)) = choice.condition().zip(choice.body()) else { return };
    let (and, or) = (finder.language.and(), finder.language.or());
    let pairs =
        body.all(Kind::Assign).filter(|assign| assign.operator() == "=").filter_map(Node::sides);
    let pairs = pairs.flat_map(|(targets, values)| match values.is(Kind::List) {
        true => targets.children().zip(values.children()).collect(),
        false => vec![(targets, values)],
    });
    let variables = finder.variables;
    let is_usable = |node| variables.is_number(node) && variables.can_copy(node, condition);
    let kept: Vec<_> =
        pairs.filter(|&(old, new)| is_usable(old) && is_usable(new)).take(5).collect();
    for test in condition.tests().into_iter().filter(|test| test.is_ordering()) {
        let Some((left, right)) = test.sides() else { continue };
        let strictly = format!("{left} {} {right}", &test.operator()[..1]);
        let is_compared =
            |old: Node<'_>| [left, right].iter().any(|side| side.text() == old.text());
        let keys: Vec<_> = kept.iter().filter(|(old, _)| !is_compared(*old)).collect();
        let mut ties = Vec::new();
        for (old, new) in &keys {
            ties.extend(["<", ">"].map(|order| (format!("{new} {order} {old}"), 0.3)));
            for (last_old, last_new) in keys.iter().filter(|(other, _)| other != old) {
                ties.push((
                    format!("({new} < {old} {or} ({new} == {old} {and} {last_new} < {last_old}))"),
                    0.25,
                ));
            }
        }
        for (tie, weight) in ties {
            finder.replace_with(
                test,
                format!("{strictly} {or} ({left} == {right} {and} {tie})"),
                or,
                weight,
            );
        }
        // The best may also never be brought up to date.
        for (best, new) in [(left, right), (right, left)] {
            let can_hold = variables
                .resolve(best)
                .is_some_and(|known| variables.can_assign(finder.tree, known, body))
                || best.is(Kind::Index);
            let first = if body.is(Kind::Block) { body.children().next() } else { Some(body) };
            let is_alike = variables.type_of(best).is_some()
                && variables.type_of(best) == variables.type_of(new);
            if let Some(first) = first
                .filter(|_| can_hold && is_alike && !kept.iter().any(|(old, _)| is_compared(*old)))
            {
                finder.insert(
                    first,
                    Form::Before,
                    &format!("{best} = {new}{}", finder.language.end()),
                    0.1,
                );
            }
        }
    }
}

/// Python's `key=lambda p: p[0]` becomes `key=lambda p: (p[0], p[1])`.
fn sort_key<'a>(finder: &mut Finder<'a>, key: Node<'a>) {
    let Some((item, body)) = key.field("parameters").zip(key.body()) else {
        return finder.replace(key, format!("lambda x: ({key}(x), x)"), 0.6);
    };
    let keys: Vec<_> = if body.is(Kind::List) { body.children().collect() } else { vec![body] };
    let first = keys.iter().map(|key| key.text()).collect::<Vec<_>>().join(", ");
    let parts = (0..4).map(|index| format!("{item}[{index}]"));
    for (part, rank) in parts
        .chain([item.to_string()])
        .filter(|part| !keys.iter().any(|key| key.text() == part))
        .zip(1u8..)
    {
        finder.replace(body, format!("({first}, {part})"), 0.7 / f32::from(rank));
        finder.replace(body, format!("({first}, -{part})"), 0.4 / f32::from(rank));
    }
    keys.iter().for_each(|&key| finder.replace(key, format!("-{}", key.operand("!")), 0.25));
}

/// `a.x < b.x` or `a[0] - b[0]`, as the result of a function, goes on to another field.
fn comparator<'a>(finder: &mut Finder<'a>, node: Node<'a>) {
    let is_result = node.parent().is(Kind::Return)
        || node.parent().is(Kind::Lambda)
        || node.role() == "right" && node.parent().is_logical()
        || node.role() == "alternative";
    let sides = match node.arguments()[..] {
        [left, right] => Some((left, right)),
        _ => node.sides().filter(|_| node.is_ordering() || node.operator() == "-"),
    };
    let Some((left, right)) = sides.filter(|_| is_result && finder.language != Language::Python)
    else {
        return;
    };
    let key_of = |side: Node<'a>| match side.kind() {
        Kind::Member | Kind::Index => {
            side.children().next().map(|owner| (owner.text(), &side.text()[owner.text().len()..]))
        }
        Kind::Call => {
            side.receiver().map(|owner| (owner.text(), &side.text()[owner.text().len()..]))
        }
        Kind::Name => {
            finder.variables.resolve(side).filter(|known| known.is_field).map(|_| ("this", ""))
        }
        _ => None,
    };
    let Some(((a, key), (b, other_key))) = key_of(left).zip(key_of(right)) else { return };
    let key = if key.is_empty() { other_key } else { key };
    let dot = if key.starts_with("->") { "->" } else { "." };
    let keys: Vec<String> = match key {
        ".first" | ".second" => vec![".first".into(), ".second".into()],
        ".length()" | ".size()" | ".length" => vec![String::new()],
        _ if key.starts_with('[') => (0..3).map(|index| format!("[{index}]")).collect(),
        _ if finder.language.is_typed() => finder
            .variables
            .fields()
            .filter(|field| field.kind.is_number())
            .map(|field| format!("{dot}{}", field.name))
            .collect(),
        _ => distinct(
            finder.root.all(Kind::Field).filter(|field| field.parent().role() != "function"),
        )
        .iter()
        .map(|field| format!(".{field}"))
        .collect(),
    };
    for next in keys.iter().filter(|&next| next != key).take(6) {
        for (a, b, weight) in [(a, b, 0.6), (b, a, 0.4)] {
            let part = |owner: &str| match owner {
                "this" if finder.language.is_native() => {
                    format!("this->{}", next.trim_start_matches(['.', '-', '>']))
                }
                _ => format!("{owner}{next}"),
            };
            let (a, b) = (part(a), part(b));
            let tie = match finder.language {
                _ if node.is_ordering() => format!("{a} {} {b}", &node.operator()[..1]),
                Language::Java if next.is_empty() => format!("{a}.compareTo({b})"),
                Language::JavaScript if next.is_empty() => format!("({a} < {b} ? -1 : 1)"),
                _ => format!("{a} - {b}"),
            };
            finder.replace_with(node, format!("{left} != {right} ? {node} : {tie}"), "?", weight);
        }
    }
}
