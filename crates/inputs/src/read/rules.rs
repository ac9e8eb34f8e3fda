//! The rules that bind several values: those of a list, and those of a graph.

use std::cmp::Ordering;
use std::hash::Hash;
use std::ops::Range;

use rustc_hash::{FxHashMap, FxHashSet};

use super::flaw::{GraphFlaw, OrderFlaw};
use crate::scope::rows;
use crate::spec::BRACKETS;
use crate::{Field, Graph};

/// The first broken rule of the field at `at`, with the position of the value that breaks it.
pub(super) fn order(
    field: &Field,
    values: &[i64],
    at: usize,
    allows: impl Fn(i64) -> bool,
) -> Option<(usize, OrderFlaw)> {
    let order = &field.order;
    let rows: Vec<_> = rows(field, values, at).collect();
    // What is compared: words in a grid of characters, and otherwise single values.
    let by_words = field.is_word_list();
    let units = |row: &Range<usize>| {
        let (step, start) = (if by_words { row.len() } else { 1 }, row.start);
        (0..if by_words { 1 } else { row.len() })
            .map(move |index| start + index..start + index + step)
    };
    if order.distinct {
        let all = || rows.iter().flat_map(units);
        if let Some(index) = first_repeat(all().map(|unit| &values[unit])) {
            return all().nth(index).map(|unit| (unit.start, OrderFlaw::Repeated));
        }
    }
    let is_wrong = |side| match side {
        Ordering::Less => order.descending,
        Ordering::Equal => false,
        Ordering::Greater => order.sorted,
    };
    for run in rows.chunks(if by_words { usize::MAX } else { 1 }) {
        let all = || run.iter().flat_map(units);
        let mut pairs = all().zip(all().skip(1));
        let wrong = pairs.find(|(a, b)| is_wrong(values[a.clone()].cmp(&values[b.clone()])));
        if let Some((_, unit)) = wrong {
            return Some((unit.start, OrderFlaw::Unsorted));
        }
    }
    for (r, row) in rows.iter().enumerate() {
        if let Some(place) = order.balanced.then(|| unmatched(&values[row.clone()])).flatten() {
            return Some((row.start + place, OrderFlaw::Unmatched));
        }
        let mirror = |c: usize| rows.get(c).and_then(|row| values[row.clone()].get(r));
        let differs = |&at: &usize| mirror(at - row.start) != Some(&values[at]);
        if let Some(at) = row.clone().take_while(|_| order.symmetric).find(differs) {
            return Some((at, OrderFlaw::Asymmetric));
        }
        let is_misplaced = |&at: &usize| match at - row.start == r {
            true => order.diagonal != Some(values[at]),
            false => !allows(values[at]),
        };
        if let Some(at) = row.clone().take_while(|_| order.diagonal.is_some()).find(is_misplaced) {
            return Some((at, OrderFlaw::Diagonal));
        }
    }
    None
}

/// The place of a bracket that has no partner.
pub(crate) fn unmatched(word: &[i64]) -> Option<usize> {
    let (pairs, mut open) = (BRACKETS.map(|pair| pair.map(i64::from)), Vec::new());
    for (place, &char) in word.iter().enumerate() {
        match pairs.iter().find(|pair| pair.contains(&char)) {
            Some(&[left, _]) if left == char => open.push(place),
            Some(&[left, _]) if open.pop().map(|at| word[at]) != Some(left) => return Some(place),
            _ => {}
        }
    }
    open.pop()
}

fn first_repeat<T: Hash + Eq>(mut items: impl Iterator<Item = T>) -> Option<usize> {
    let mut seen = FxHashSet::default();
    items.position(|item| !seen.insert(item))
}

/// The first broken rule of a graph whose vertices count from 0, with the index of an edge to blame.
pub(super) fn graph(
    graph: &Graph,
    vertices: usize,
    mut edges: Vec<(usize, usize)>,
) -> Option<(usize, GraphFlaw)> {
    let rules = graph.all_rules();
    let find = |applies: bool, is_wrong: fn(&(usize, usize)) -> bool, flaw| {
        Some((edges.iter().take_while(|_| applies).position(is_wrong)?, flaw))
    };
    let is_rooted = graph.is_rooted();
    let key = |&(u, v): &(usize, usize)| if rules.directed { (u, v) } else { (u.min(v), u.max(v)) };
    let flaw = find(rules.loopless, |(u, v)| u == v, GraphFlaw::Loop)
        .or_else(|| find(rules.ordered, |(u, v)| u > v, GraphFlaw::Unordered))
        .or_else(|| find(is_rooted, |&(_, v)| v == 0, GraphFlaw::Parent))
        .or_else(|| {
            let children = edges.iter().take_while(|_| is_rooted).map(|&(_, v)| v);
            Some((first_repeat(children)?, GraphFlaw::Parent))
        })
        .or_else(|| {
            let keys = edges.iter().take_while(|_| rules.simple).map(key);
            Some((first_repeat(keys)?, GraphFlaw::Repeated))
        });
    if flaw.is_some() || !(rules.acyclic || rules.connected) {
        return flaw;
    }
    let used = if vertices > 2 * edges.len() { renumber(&mut edges) } else { vertices };
    let (mut leaders, mut parts): (Vec<_>, _) = ((0..used).collect(), vertices);
    for (index, &(u, v)) in edges.iter().enumerate() {
        let (u, v) = (leader(&mut leaders, u), leader(&mut leaders, v));
        if u == v && rules.is_forest() {
            return Some((index, GraphFlaw::Cycle));
        }
        leaders[u] = v;
        parts -= usize::from(u != v);
    }
    if rules.connected && parts > 1 {
        return Some((0, GraphFlaw::Split));
    }
    let has_directed_rule = rules.acyclic && rules.directed;
    Some((has_directed_rule.then(|| edge_on_cycle(used, &edges))??, GraphFlaw::Cycle))
}

/// Numbers the vertices that have an edge from 0, and returns how many there are.
fn renumber(edges: &mut [(usize, usize)]) -> usize {
    let mut numbers = FxHashMap::default();
    for end in edges.iter_mut().flat_map(|(u, v)| [u, v]) {
        let next = numbers.len();
        *end = *numbers.entry(*end).or_insert(next);
    }
    numbers.len()
}

/// The "find" of union-find, with path halving.
fn leader(leaders: &mut [usize], mut vertex: usize) -> usize {
    while leaders[vertex] != vertex {
        leaders[vertex] = leaders[leaders[vertex]];
        vertex = leaders[vertex];
    }
    vertex
}

/// A depth-first search for an edge back to a vertex that is still open.
fn edge_on_cycle(vertices: usize, edges: &[(usize, usize)]) -> Option<usize> {
    let (mut first, mut next) = (vec![None; vertices], vec![None; edges.len()]);
    for (index, &(u, _)) in edges.iter().enumerate().rev() {
        next[index] = first[u].replace(index);
    }
    let (mut is_open, mut path) = (vec![false; vertices], Vec::new());
    for start in 0..vertices {
        path.push(start);
        while let Some(&vertex) = path.last() {
            is_open[vertex] = first[vertex].is_some();
            match first[vertex] {
                Some(edge) if is_open[edges[edge].1] => return Some(edge),
                Some(edge) => {
                    first[vertex] = next[edge];
                    path.push(edges[edge].1);
                }
                None => drop(path.pop()),
            }
        }
    }
    None
}
