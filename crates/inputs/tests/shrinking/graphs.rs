//! Grids, trees, graphs and queries: data that other data points into.

use crate::planted::*;

type Edge = [i64; 2];

fn tree(random: &mut Random, vertices: usize) -> Vec<[usize; 2]> {
    let mut names: Vec<_> = (1..=vertices).collect();
    random.shuffle(&mut names);
    let mut edges: Vec<_> = (1..vertices).map(|v| [names[random.below(v)], names[v]]).collect();
    random.shuffle(&mut edges);
    edges
}

/// The distance of each vertex from `root`, if all can be reached.
fn depths(vertices: i64, edges: &[Edge], root: i64) -> Option<Vec<usize>> {
    let mut neighbours = vec![Vec::new(); vertices as usize];
    for &[a, b] in edges {
        neighbours.get_mut(a as usize - 1)?.push(b as usize - 1);
        neighbours.get_mut(b as usize - 1)?.push(a as usize - 1);
    }
    let mut depths = vec![None; vertices as usize];
    let mut queue = std::collections::VecDeque::from([(root as usize - 1, 0)]);
    while let Some((vertex, depth)) = queue.pop_front() {
        if depths.get(vertex)?.is_none() {
            depths[vertex] = Some(depth);
            queue.extend(neighbours[vertex].iter().map(|&next| (next, depth + 1)));
        }
    }
    depths.into_iter().collect()
}

#[test]
fn a_grid_of_numbers() {
    let generate =
        |random: &mut Random| format!("40 40\n{}", times(40, || row(random, 40, 0..=99)));
    let judge: Judge = |r| {
        let [h, w] = r.fixed(1..=1000)?;
        let rows = r.each(h, |r| r.array(w, 0..=99))?;
        Some(rows.windows(2).any(|two| two[0].iter().zip(&two[1]).any(|(a, b)| a > b)))
    };
    assert_shrinks(generate, judge, "2 1\n1\n0\n");
}

#[test]
fn a_grid_of_characters_with_a_position_in_it() {
    let generate = |random: &mut Random| {
        format!("50 30\n{}{}", times(30, || word(random, 50, "..#")), row(random, 2, 1..=30))
    };
    let judge: Judge = |r| {
        let [w, h] = r.fixed(1..=50)?;
        let rows = r.each(h, |r| r.word(w, ".#"))?;
        let [y, x] = r.fixed(1..=50)?.map(|index| index as usize - 1);
        Some(rows.get(y)?.get(x..).filter(|rest| !rest.is_empty())?.starts_with("#."))
    };
    assert_shrinks(generate, judge, "2 1\n#.\n1 1\n");
}

#[test]
fn a_symmetric_matrix() {
    let generate = |random: &mut Random| {
        let salt: Vec<_> = (0..30_usize).map(|_| random.below(100)).collect();
        let rows = salt.iter().map(|a| line(salt.iter().map(|b| a ^ b)));
        format!("30\n{}", rows.collect::<String>())
    };
    let judge: Judge = |r| {
        let n = r.count()?;
        let rows = r.each(n, |r| r.array(n, 0..=127))?;
        let mirrored = |i: usize| rows[i][i] == 0 && (0..i).all(|j| rows[i][j] == rows[j][i]);
        (0..rows.len()).all(mirrored).then(|| rows.concat().iter().any(|&cell| cell > 70))
    };
    assert_shrinks(generate, judge, "2\n0 71\n71 0\n");
}

#[test]
fn a_tree_that_is_too_deep() {
    let generate = |random: &mut Random| {
        format!("1000\n{}", tree(random, 1000).iter().map(line).collect::<String>())
    };
    let judge: Judge = |r| {
        let n = r.count()?;
        Some(depths(n, &r.each(n - 1, |r| r.fixed(1..=n))?, 1)?.contains(&3))
    };
    assert_shrinks(generate, judge, "4\n1 2\n2 3\n3 4\n");
}

#[test]
fn a_weighted_tree_from_zero_with_vertex_values() {
    let generate = |random: &mut Random| {
        let edges = tree(random, 300)
            .into_iter()
            .map(|[a, b]| line([a - 1, b - 1, random.within(1..=200)]));
        let edges: String = edges.collect();
        format!("300\n{}{edges}", row(random, 300, 1..=999))
    };
    let judge: Judge = |r| {
        let n = r.count()?;
        let values = r.array(n, 1..=999)?;
        let rows = r.each(n - 1, |r| r.fixed(0..=999).filter(|&[_, _, weight]| weight > 0))?;
        depths(n, &rows.iter().map(|&[a, b, _]| [a + 1, b + 1]).collect::<Vec<_>>(), 1)?;
        let rich = |vertex: i64| values[vertex as usize] > 700;
        Some(rows.iter().any(|&[a, b, weight]| weight > 150 && rich(a) && rich(b)))
    };
    assert_shrinks(generate, judge, "2\n701 701\n0 1 151\n");
}

#[test]
fn a_parent_array() {
    let generate =
        |random: &mut Random| format!("800\n{}", line((1..800).map(|v| random.within(1..=v))));
    let judge: Judge = |r| {
        let n = r.count()?;
        let edges: Vec<_> = r.array(n - 1, 1..=n)?.into_iter().zip(2..).map(Edge::from).collect();
        let depths = depths(n, &edges, 1)?;
        edges.iter().all(|[parent, child]| parent < child).then(|| depths.contains(&3))
    };
    assert_shrinks(generate, judge, "4\n1 2 3\n");
}

#[test]
fn a_connected_simple_graph_with_a_cycle() {
    let generate = |random: &mut Random| {
        let mut edges = [tree(random, 200), tree(random, 200)].concat();
        edges.iter_mut().for_each(|edge| edge.sort_unstable());
        edges.sort_unstable();
        edges.dedup();
        random.shuffle(&mut edges);
        format!("200 {}\n{}", edges.len(), edges.iter().map(line).collect::<String>())
    };
    let judge: Judge = |r| {
        let [n, m] = r.fixed(1..=999)?;
        let edges = r.each(m, |r| r.fixed(1..=n).filter(|[a, b]| a != b))?;
        depths(n, &edges, 1)?;
        let distinct: std::collections::HashSet<_> =
            edges.iter().map(|&[a, b]| (a.min(b), a.max(b))).collect();
        (distinct.len() == edges.len()).then_some(m >= n)
    };
    assert_shrinks(generate, judge, "3 3\n1 2\n1 3\n2 3\n");
}

#[test]
fn updates_and_range_queries() {
    let query = |random: &mut Random| {
        let at = random.within(1..=500);
        match random.chance(50) {
            true => line([1, at, random.within(1..=9999)]),
            false => line([2, at, random.within(at..=500)]),
        }
    };
    let generate = |random: &mut Random| {
        format!("500\n{}300\n{}", row(random, 500, 1..=9999), times(300, || query(random)))
    };
    let judge: Judge = |r| {
        let n = r.count()?;
        r.array(n, 1..=9999)?;
        let (mut updated, mut hit) = (Vec::new(), false);
        for _ in 0..r.count()? {
            match r.fixed(1..=9999)? {
                [1, at, _] if at <= n => updated.push(at),
                [2, from, to] if from <= to && to <= n => {
                    hit |= updated.iter().any(|&at| from < at && at <= to);
                }
                _ => return None,
            }
        }
        Some(hit)
    };
    assert_shrinks(generate, judge, "2\n1 1\n2\n1 2 1\n2 1 2\n");
}

#[test]
fn trees_in_cases_whose_edges_name_the_lesser_end_first() {
    let case = |random: &mut Random| {
        let edges = tree(random, 150).into_iter().map(|[a, b]| line([a.min(b), a.max(b)]));
        format!("150\n{}", edges.collect::<String>())
    };
    let judge: Judge = |r| {
        let has_fork = |r: &mut Reader<'_>| {
            let n = r.count()?;
            let edges = r.each(n - 1, |r| r.fixed(1..=n).filter(|[a, b]| a < b))?;
            depths(n, &edges, 1)?;
            Some(
                (1..=n)
                    .any(|vertex| edges.iter().filter(|edge| edge.contains(&vertex)).count() > 2),
            )
        };
        let cases = r.count()?;
        Some(r.each(cases, has_fork)?.contains(&true))
    };
    assert_shrinks(
        |random| format!("5\n{}", times(5, || case(random))),
        judge,
        "1\n4\n1 2\n1 3\n1 4\n",
    );
}

#[test]
fn a_directed_graph_with_a_cycle() {
    let generate = |random: &mut Random| {
        let edge = |random: &mut Random| {
            let from = random.below(100);
            line([from + 1, (from + random.within(1..=99)) % 100 + 1])
        };
        format!("100 150\n{}", times(150, || edge(random)))
    };
    let judge: Judge = |r| {
        let [n, m] = r.fixed(1..=999)?;
        let mut edges = r.each(m, |r| r.fixed(1..=n).filter(|[a, b]| a != b))?;
        while let Some(dead_end) = edges.iter().position(|[_, b]| edges.iter().all(|[a, _]| a != b))
        {
            edges.swap_remove(dead_end);
        }
        Some(!edges.is_empty())
    };
    assert_shrinks(generate, judge, "2 2\n1 2\n2 1\n");
}

#[test]
fn adjacency_lists() {
    let generate = |random: &mut Random| {
        let edges = tree(random, 200);
        let lists = (1..=200).map(|vertex| {
            let touching = edges.iter().filter(|edge| edge.contains(&vertex));
            let list: Vec<_> = touching.map(|[a, b]| a + b - vertex).collect();
            format!("{} {}", list.len(), line(list))
        });
        format!("200\n{}", lists.collect::<String>())
    };
    let judge: Judge = |r| {
        let n = r.count()?;
        let lists = r.each(n, |r| r.counted_row(0..=n))?;
        let links = |from: i64, to| from > 0 && lists[from as usize - 1].contains(&to);
        let is_mutual = |(list, vertex): (&Vec<i64>, i64)| {
            list.iter().enumerate().all(|(at, &other)| {
                other != vertex && links(other, vertex) && !list[..at].contains(&other)
            })
        };
        lists.iter().zip(1..).all(is_mutual).then(|| lists.iter().any(|list| !list.is_empty()))
    };
    assert_shrinks(generate, judge, "2\n1 2\n1 1\n");
}

#[test]
fn ranges_into_a_string_without_a_length() {
    let range = |random: &mut Random| line([random.within(300..=500), random.within(500..=700)]);
    let generate = |random: &mut Random| {
        format!("{}50\n{}", word(random, 1000, "abc"), times(50, || range(random)))
    };
    let judge: Judge = |r| {
        let string = r.line().filter(|string| string.bytes().all(|c| b"abc".contains(&c)))?;
        let count = r.count()?;
        let ranges =
            r.each(count, |r| r.fixed(0..=string.len() as i64 - 1).filter(|[a, b]| a <= b))?;
        Some(ranges.iter().any(|&[a, b]| string[a as usize..=b as usize].contains("cab")))
    };
    assert_shrinks(generate, judge, "cab\n1\n0 2\n");
}

#[test]
fn a_board_of_fixed_size() {
    let judge: Judge = |r| Some(descends(&r.each(8, |r| r.array(8, 0..=8))?[7][6..]));
    let least = line([0; 8]).repeat(7) + "0 0 0 0 0 0 1 0\n";
    assert_shrinks(|random| times(8, || row(random, 8, 0..=8)), judge, &least);
}

#[test]
fn an_index_into_far_more_items_than_the_input_holds() {
    let judge: Judge = |r| {
        let [n, at] = r.fixed(1..=2_000_000_000)?;
        (at <= n).then_some(at > 1_000_000_000)
    };
    let generate = |random: &mut Random| line([2_000_000_000, random.within(1..=2_000_000_000)]);
    assert_shrinks(generate, judge, "1000000001 1000000001\n");
}
