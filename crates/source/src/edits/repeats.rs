//! The same edit wherever it applies, for a mistake that was copied along with its code.

use std::collections::BTreeMap;

use super::reals::is_real;
use super::weights::repeats as weight;
use super::{Family, Finder};
use crate::Edit;
use crate::syntax::{Kind, Node};

/// Two places this few lines apart were probably written together.
const NEAR_LINES: usize = 4;

pub(super) fn find(finder: &mut Finder<'_>) {
    let replaced = std::mem::take(&mut finder.replaced);
    let mut groups = BTreeMap::<_, Vec<(Node<'_>, usize)>>::new();
    for &(node, index) in finder.each(&replaced) {
        let new = &finder.edits[index].splices[0].text;
        // One more on both sides of a test of real numbers changes only how they are rounded.
        if new.contains(&format!("{node} ")) && new.ends_with('1') && is_real(finder, node) {
            continue;
        }
        for key in keys(node, new) {
            let group = groups.entry(key).or_default();
            if group.last().is_none_or(|&(last, _)| last != node) {
                group.push((node, index));
            }
        }
    }
    for mut group in finder.each(groups.into_values().filter(|group| group.len() > 1)) {
        group.sort_by_key(|(node, _)| node.id);
        let first = group[0].0;
        let share = match first.kind() {
            Kind::Number if first.integer().is_some_and(|value| value.unsigned_abs() > 2) => {
                weight::RARE_LITERAL
            }
            Kind::Text => weight::RARE_LITERAL,
            Kind::Name | Kind::Number => weight::NAME_OR_SMALL_NUMBER,
            _ => weight::OTHER,
        };
        let near = |apart| group.chunk_by(move |a, b| b.0.line() - a.0.line() <= apart);
        let pairs =
            group.windows(2).filter(|pair| pair[1].0.line() - pair[0].0.line() <= NEAR_LINES);
        let parts: Vec<_> =
            near(0).chain(near(NEAR_LINES)).chain(pairs).chain([&group[..]]).collect();
        for part in parts.into_iter().filter(|part| part.len() > 1) {
            let joined = together(part.iter().map(|&(_, index)| &finder.edits[index]), share);
            finder.edits.extend(joined);
        }
    }
    exchange(finder, &replaced);
}

/// What two replacements must share to be the same one.
fn keys(node: Node<'_>, new: &str) -> Vec<(String, String, String)> {
    let squeezed = |text: &str| text.replace(' ', "");
    let key = |context: &str| (squeezed(node.text()), squeezed(new), squeezed(context));
    let parent = node.parent();
    match node.kind() {
        // `< n` in one place is like `< n` in another, and less like `< m`.
        Kind::Token => vec![key(""), key(parent.children().last().map_or("", Node::text))],
        Kind::Number => vec![key(""), key(parent.operator())],
        _ => match new.split_once(node.text()) {
            // `a + 1` for `a` is like `b + 1` for `b` where they have the same part to play.
            Some((before, after))
                if !node.is(Kind::Name)
                    || !after.starts_with(char::is_alphanumeric)
                        && !before.ends_with(char::is_alphanumeric) =>
            {
                vec![
                    key(""),
                    (
                        format!("{before}|{after}"),
                        parent.parser_name().into(),
                        format!("{:?}", node.role()),
                    ),
                ]
            }
            _ => vec![key("")],
        },
    }
}

fn together<'a>(mut edits: impl Iterator<Item = &'a Edit>, share: f32) -> Option<Edit> {
    let first = edits.next()?.clone();
    let joined = edits.try_fold(first, |all, next| all.and(next))?;
    Some(Edit { family: Family::Repeats, likelihood: joined.likelihood * share, ..joined })
}

/// Two renamings near each other that mirror one another: `x` for `y` and `y` for `x`, or `nx` for
/// `x` and `ny` for `y`.
fn exchange<'a>(finder: &mut Finder<'a>, replaced: &[(Node<'a>, usize)]) {
    let mut renamings: Vec<_> = replaced
        .iter()
        .filter(|(node, index)| {
            matches!(node.kind(), Kind::Name | Kind::Field)
                && finder.edits[*index].likelihood > weight::LEAST_TO_MIRROR
        })
        .map(|&(node, index)| (node, node.line(), index))
        .collect();
    renamings.sort_by_key(|(node, ..)| node.id);
    for (at, &(a, line, first)) in finder.each(renamings.iter().enumerate()) {
        let near = renamings[at + 1..].iter().take_while(|(_, other, _)| other - line <= 3);
        for &(b, _, second) in near.filter(|(b, ..)| b.text() != a.text()) {
            let [new_a, new_b] =
                [first, second].map(|index| finder.edits[index].splices[0].text.as_str());
            let is_swap = new_a == b.text() && new_b == a.text();
            let change = affix(a.text(), new_a).filter(|(_, affix)| !affix.contains(' '));
            if is_swap || change.is_some() && change == affix(b.text(), new_b) {
                let joined = together(
                    [&finder.edits[first], &finder.edits[second]].into_iter(),
                    weight::MIRRORED,
                );
                finder.edits.extend(joined);
            }
        }
    }
}

/// Whether the new name is the longer, and what the longer has around the other: `n|` for `nx` and `x`.
fn affix(old: &str, new: &str) -> Option<(bool, String)> {
    let grows = new.len() > old.len();
    let (long, short) = if grows { (new, old) } else { (old, new) };
    long.contains(short).then(|| (grows, long.replacen(short, "|", 1)))
}
