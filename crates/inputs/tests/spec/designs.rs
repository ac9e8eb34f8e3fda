//! Large cases, whose parts are made to suit each other.

use std::collections::{BTreeSet, VecDeque};

use sharkfuzz_inputs::{Generation, Model};

use crate::validating::FORMS;
use crate::{LIMIT, numbers, spec};

const TREE_QUERIES: &str = "n:2..999; tree n; q:1..999; repeat q { u:1..n v:1..n }";

fn model(text: &str) -> Model {
    Model::given(spec(text), Generation::new(1, LIMIT)).unwrap()
}

fn largest(text: &str) -> Vec<Vec<i64>> {
    let model = model(text);
    model.largest().iter().map(|&index| numbers(model.case(index).unwrap().bytes())).collect()
}

/// The number of steps from vertex `start` to each, or 0 if there is no way.
fn depths<'e>(n: i64, edges: impl Iterator<Item = &'e [i64]>, start: i64) -> Vec<i64> {
    let mut beside = vec![Vec::new(); n as usize + 1];
    for edge in edges {
        beside[edge[0] as usize].push(edge[1] as usize);
        beside[edge[1] as usize].push(edge[0] as usize);
    }
    let (mut depths, mut queue) = (vec![0; beside.len()], VecDeque::from([start as usize]));
    while let Some(vertex) = queue.pop_front() {
        for &next in &beside[vertex] {
            if depths[next] == 0 && next != start as usize {
                depths[next] = depths[vertex] + 1;
                queue.push_back(next);
            }
        }
    }
    depths
}

/// The distance that the first query of [`TREE_QUERIES`] asks about.
fn first_distance(case: &[i64]) -> i64 {
    let (edges, queries) = case[1..].split_at(2 * (case[0] as usize - 1));
    depths(case[0], edges.chunks(2), queries[1])[queries[2] as usize]
}

#[test]
fn a_deep_tree_has_far_queries_at_the_bounds_and_at_middle_sizes() {
    assert!(largest(TREE_QUERIES).iter().any(|case| first_distance(case) > 930));
    let model = model(TREE_QUERIES);
    let cases = (0..499).map(|index| numbers(model.case(index).unwrap().bytes()));
    assert!(cases.filter(|case| (32..500).contains(&first_distance(case))).count() >= 2);
}

#[test]
fn the_heaviest_weights_lie_along_a_long_route() {
    let cases = largest("n:2..2000 m:1..4000; graph n m simple { w:1..1e9 }");
    assert!(cases.iter().any(|case| {
        let edges = || case[2..].chunks(3);
        edges().all(|edge| edge[2] == 1_000_000_000)
            && depths(case[0], edges(), 1).last() > Some(&1800)
    }));
}

#[test]
fn ranges_are_long_over_rising_values_and_links_form_a_chain() {
    let cases = largest("n:1..999 q:1..999; a[n]:1..1e9; repeat q { l:1..n r:l..n }");
    assert!(cases.iter().any(|case| {
        let (values, queries) = case[2..].split_at(case[0] as usize);
        values.is_sorted_by(|a, b| a < b)
            && queries.chunks(2).all(|range| range[1] - range[0] > 930)
    }));
    let cases = largest("n:1..999 m:1..998; repeat m { u:1..n v:1..n }");
    assert!(cases.iter().any(|case| case[2..].chunks(2).eq((1..999).map(|u| [u, u + 1]))));
}

#[test]
fn a_corridor_winds_from_corner_to_corner() {
    for text in ["r:1..40 c:1..40; g[r][c]:0..1", "r:1..40 c:1..40; repeat r { g[c]:0..1 }"] {
        let way = |case: &[i64], floor: i64| {
            let (width, cells) = (case[1], &case[2..]);
            let steps = (0..cells.len() as i64).flat_map(|at| [[at, at + 1], [at, at + width]]);
            let is_open = |&[a, b]: &[i64; 2]| {
                (b - a == width || b % width > 0)
                    && [a, b].iter().all(|&at| cells.get(at as usize) == Some(&floor))
            };
            let steps: Vec<_> = steps.filter(is_open).collect();
            depths(cells.len() as i64, steps.iter().map(|step| &step[..]), 0)[cells.len() - 1]
        };
        for floor in [0, 1] {
            assert!(largest(text).iter().any(|case| way(case, floor) > 700), "{text}");
        }
    }
}

#[test]
fn the_pieces_of_a_map_stand_at_the_two_ends_of_its_corridor() {
    // Each has a start of 8, and a goal that a count asks for or that is only a third symbol.
    for (rules, goal) in [("0|1|8|9; require count(g, 9) == 1", 9), ("0..3|8", 1)] {
        for (side, last) in [(7, 42), (8, 56), (9, 80), (10, 99)] {
            let text = format!("g[{side}][{side}]:{rules}; require count(g, 8) == 1");
            let are_at_ends = |case: &Vec<i64>| {
                let mut ends = [case[0], case[last]];
                ends.sort_unstable_by_key(|&it| it != 8);
                ends == [8, goal] && case[1..side].iter().all(|&it| it == 0)
            };
            assert!(largest(&text).iter().any(are_at_ends), "{text}");
        }
    }
}

#[test]
fn the_designs_cross_every_shape_with_every_kind_of_query() {
    let model = model(TREE_QUERIES);
    let kinds: BTreeSet<_> = (model.designs().iter())
        .map(|&design| {
            let case = numbers(model.large_case(design, 3000).unwrap().bytes());
            let (edges, queries) = case[1..].split_at(2 * (case[0] as usize - 1));
            let depth = depths(case[0], edges.chunks(2), 1).into_iter().max().unwrap();
            let is_chain = queries[1..].chunks(2).all(|link| link[0] + 1 == link[1]);
            (depth == 1, depth == case[0] - 1, is_chain)
        })
        .collect();
    assert_eq!(kinds.len(), 6, "a star, a path and neither, with and without a chain: {kinds:?}");
    assert!(model.designs().len() < 100 && model.largest().len() < 10);
}

#[test]
fn a_design_is_legal_and_repeatable_and_grows_with_its_bytes() {
    for &(text, ..) in FORMS {
        let model = model(text);
        let near = model.designs().last().map_or(Vec::new(), |&last| model.designs_near(last));
        for &design in model.designs().iter().step_by(7).chain(near.iter().step_by(3)) {
            let case = model.large_case(design, 500);
            assert!(case.iter().all(|case| model.spec().unwrap().accepts(case.bytes())), "{text}");
            assert_eq!(case, model.large_case(design, 500));
        }
    }
    let model = model("n:1..5000; a[n]:1e8..1e9-1");
    let size = |bytes| numbers(model.large_case(model.designs()[2], bytes).unwrap().bytes())[0];
    assert!((75..=100).contains(&size(1000)) && (750..=1000).contains(&size(10_000)));
    assert_eq!(size(u64::MAX), 5000);
}
