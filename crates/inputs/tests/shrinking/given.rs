//! Shrinking within a spec that the user gave: each form of the language.

use std::collections::HashSet;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use sharkfuzz_core::tokens;
use sharkfuzz_inputs::{Generation, Spec};

use crate::planted::*;

/// Whether the lines of an input, each as its tokens, hit the bug.
type Bug = fn(&[Vec<&str>]) -> bool;

fn hits(bug: Bug, input: &[u8]) -> bool {
    let lines = str::from_utf8(input).unwrap().lines();
    bug(&lines.map(|line| line.split_whitespace().collect()).collect::<Vec<_>>())
}

fn number(token: &str) -> i64 {
    token.parse().unwrap()
}

fn numbers(line: &[&str]) -> Vec<i64> {
    line.iter().map(|token| number(token)).collect()
}

fn model(spec: &Spec) -> Model {
    Model::given(spec.clone(), Generation::new(1, 64 << 20)).unwrap()
}

/// Different cases of a spec, the largest first.
fn cases(spec: &Spec) -> Vec<Vec<u8>> {
    let generator = spec.generator(1 << 20).unwrap();
    let cases: HashSet<_> = (0..400).filter_map(|index| generator.case(1, index)).collect();
    let mut cases: Vec<_> = cases.into_iter().collect();
    cases.sort_by_key(|case| std::cmp::Reverse((case.len(), case.clone())));
    cases
}

/// Shrinks a failure, and fails the test at any candidate that the spec refuses.
fn shrink_within(spec: &Spec, failing: &[u8], fails: impl Fn(&[u8]) -> bool + Sync) -> Input {
    let verdict = |candidate: &[u8]| {
        assert!(spec.accepts(candidate), "{spec:#} refuses {}", candidate.escape_ascii());
        Some(fails(candidate))
    };
    run(failing, verdict, |shrinker| _ = model(spec).shrink(shrinker)).0
}

#[track_caller]
fn assert_least(spec: &str, bug: Bug, least: &str) {
    let spec = Spec::parse(spec).unwrap();
    let failures: Vec<_> =
        cases(&spec).into_iter().filter(|case| hits(bug, case)).take(3).collect();
    assert!(!failures.is_empty(), "no case hits the bug");
    for failing in failures {
        let shrunk = shrink_within(&spec, &failing, |candidate| hits(bug, candidate));
        assert_eq!(shrunk, Input::new(least.into()), "from {}", failing.escape_ascii());
    }
}

#[test]
fn integers_whose_bounds_use_earlier_ones() {
    assert_least("n:1..2e5 k:0..n-1", |l| number(l[0][1]) > 1000, "1002 1001\n");
    assert_least("n:2..999 m:n-1..n*(n-1)/2", |l| number(l[0][1]) > 20, "7 21\n");
    assert_least("x:-1e18..1e18", |l| number(l[0][0]) < -(1 << 53), "-9007199254740993\n");
}

#[test]
fn alternatives_literals_and_reals() {
    assert_least("x:0..6|9 y:3..5|70..90", |l| number(l[0][0]) + number(l[0][1]) > 80, "0 81\n");
    assert_least(r#""ADD" 1 op:"push"|"pop" x:1..99"#, |l| number(l[0][3]) > 4, "ADD 1 pop 5\n");
    assert_least(
        "p:0..1 digits(6)",
        |l| (0.31..0.99).contains(&l[0][0].parse::<f64>().unwrap()),
        "0.4\n",
    );
}

#[test]
fn arrays() {
    assert_least("n:1..300; a[n]:1..1e9", |l| descends(&numbers(&l[1])), "2\n2 1\n");
    assert_least("n:3..300; a[n]:5..99", |_| true, "3\n5 5 5\n");
    let falls_twice: Bug = |l| numbers(&l[1]).windows(3).any(|w| w[0] > w[1] && w[1] > w[2]);
    assert_least("n:1..300; a[n]:1..n distinct", falls_twice, "3\n3 2 1\n");
    let jumps: Bug = |l| numbers(&l[1]).windows(2).any(|w| w[1] > w[0] + 1);
    assert_least("n:1..300; a[n]:0..9 sorted", jumps, "2\n0 2\n");
    assert_least(
        "n:1..300; a[n]:1..1e9 distinct sorted",
        |l| l[1].len() > 11,
        &format!("12\n{}", line(1..=12)),
    );
}

#[test]
fn grids() {
    let falls: Bug =
        |l| l[1..].windows(2).any(|two| two[0].iter().zip(&two[1]).any(|(a, b)| a > b));
    assert_least("r:1..30 c:1..30; g[r][c]:0..1", falls, "2 1\n1\n0\n");
    let has_wall: Bug = |l| l[1..].iter().any(|row| row[0].contains("#."));
    assert_least(r#"r:1..30 c:1..30; g[r][c]:chars(".#")"#, has_wall, "1 2\n#.\n");
    let spec = "n:2..20; g[n][n]:0..6|9; require count(g, 9) == 1";
    assert_least(spec, |l| l[1..].concat().contains(&"4"), "2\n0 0\n4 9\n");
}

#[test]
fn words() {
    let returns: Bug = |l| l[1][0].as_bytes().windows(3).any(|w| w[0] == w[2] && w[0] != w[1]);
    assert_least(r#"n:1..300; s[n]:chars("a-z")"#, returns, "3\naba\n");
    let spec = r#"s[1..100]:chars("()"); require count(s, "(") == count(s, ")")"#;
    assert_least(spec, |l| l[0][0].contains("(("), "(())\n");
}

#[test]
fn repeats_with_a_count_an_end_mark_or_neither() {
    let has_fall: Bug = |l| l.iter().any(|row| descends(&numbers(row)));
    assert_least("m:1..50; repeat m { x:1..99 y:1..99 }", has_fall, "1\n2 1\n");
    assert_least(r#"repeat 1..50 until "0 0" { x:0..99 y:1..99 }"#, has_fall, "2 1\n0 0\n");
    assert_least("repeat 2..50 { x:1..99 y:1..99 }", has_fall, "1 1\n2 1\n");
    let spec = "n:1..20 m:1..20; repeat n+m { x:1..99 y:1..99 }";
    assert_least(spec, |l| l[1..].iter().any(|row| descends(&numbers(row))), "1 1\n1 1\n2 1\n");
}

const QUERIES: &str = "t:1..20
    repeat t {
      n:1..50 q:1..50
      a[n]:-1e9..1e9
      repeat q { either { 1 i:1..n x:-1e9..1e9 } or { 2 l:1..n r:l..n } }
    }
    require sum(n) <= 200 and sum(q) <= 200";

#[test]
fn tests_of_queries() {
    let spec = Spec::parse(QUERIES).unwrap();
    // A range that holds an updated place, but does not start there.
    let bug = |input: &[u8]| {
        let mut numbers = tokens(input).map(|token| number(str::from_utf8(token).unwrap()));
        let mut next = || numbers.next().unwrap();
        (0..next()).any(|_| {
            let (n, q, mut updated) = (next(), next(), Vec::new());
            (0..n).for_each(|_| _ = next());
            (0..q).any(|_| match [next(), next(), next()] {
                [1, at, _] => (updated.push(at), false).1,
                [_, from, to] => updated.iter().any(|&at| from < at && at <= to),
            })
        })
    };
    let failures: Vec<_> = cases(&spec).into_iter().filter(|case| bug(case)).take(3).collect();
    assert_eq!(failures.len(), 3);
    for failing in failures {
        assert_eq!(shrink_within(&spec, &failing, bug).bytes(), b"1\n2 2\n0 0\n1 2 0\n2 1 2\n");
    }
}

fn has_fork(edges: &[Vec<&str>]) -> bool {
    let ends = || edges.iter().flat_map(|edge| &edge[..2]);
    ends().any(|end| ends().filter(|other| *other == end).count() > 2)
}

#[test]
fn trees() {
    assert_least("n:1..100; tree n", |l| has_fork(&l[1..]), "4\n1 2\n1 3\n1 4\n");
    assert_least("n:1..100; tree n from 0 directed", |l| has_fork(&l[1..]), "4\n0 1\n0 2\n0 3\n");
    let is_heavy: Bug = |l| l[1..].iter().any(|edge| number(edge[2]) > 50);
    assert_least("n:1..100; tree n { w:1..100 }", is_heavy, "2\n1 2 51\n");
}

#[test]
fn graphs() {
    let is_dense: Bug = |l| number(l[0][1]) >= number(l[0][0]);
    assert_least("n:1..40 m:0..99; graph n m", is_dense, "1 1\n1 1\n");
    assert_least("n:1..40 m:0..99; graph n m simple connected", is_dense, "3 3\n1 2\n1 3\n2 3\n");
    assert_least("n:1..40 m:0..99; graph n m simple directed", is_dense, "2 2\n1 2\n2 1\n");
    let spec = "n:1..40 m:0..99; graph n m simple directed acyclic { w:1..9 }";
    assert_least(spec, is_dense, "3 3\n1 2 1\n1 3 1\n2 3 1\n");
}

#[test]
fn a_case_with_no_last_line_break_shrinks_to_one_that_has_it() {
    let spec = Spec::parse("n:1..9; a[n]:1..9").unwrap();
    assert_eq!(shrink_within(&spec, b"3\n4 5 6", |_| true).bytes(), b"1\n1\n");
}

#[test]
fn a_sum_that_must_match() {
    let spec = Spec::parse("n:1..50 k:1..5000; a[n]:1..100; require sum(a) == k").unwrap();
    let shrunk = shrink_within(&spec, b"5 150\n10 20 70 5 45\n", |input| {
        hits(|l| descends(&numbers(&l[1])), input)
    });
    assert_eq!(shrunk.bytes(), b"2 3\n2 1\n");
}

const MANY_FORMS: [&str; 7] = [
    QUERIES,
    "n:1..9 k:1..n; a[k]:1..n distinct; g[n][n]:1..9 symmetric diagonal(0)",
    "n:1..9; repeat n as i { a[i]:-5..5 descending }; repeat n-1 as j inline { p:1..j }",
    r#"s[1..20]:chars("a-c "); q:0..5; repeat q { l:0..len(s)-1 r:l..len(s)-1 }"#,
    r#"repeat 1..6 until "END" { h:0..23 width(2) ~ ":" ~ m:0..59 width(2) x:-1..1 decimals(2) }"#,
    r#"n:1..6; w[n][1..4]:chars("ab") distinct; either { "A" } or { k:1..3; b[2*k]:0..n }"#,
    "n:2..9 m:n-1..12; graph n m loopless connected ordered from 0 { w:-3..3 }; s:0..n-1 e:0..n-1; require s != e",
];

#[test]
fn every_candidate_and_every_neighbour_is_legal() {
    for spec in MANY_FORMS.map(|text| Spec::parse(text).unwrap()) {
        for case in cases(&spec).iter().filter(|case| case.len() < 120).step_by(100) {
            // An erratic bug, so that the passes meet many different inputs.
            let erratic = |input: &[u8]| {
                input == case
                    || input.iter().map(|&byte| usize::from(byte)).sum::<usize>() % 23 == 1
            };
            let input = Input::new(case.clone());
            assert!(shrink_within(&spec, case, erratic) <= input);
            let near = model(&spec).neighbours(&input, 20);
            assert!(near.iter().all(|near| spec.accepts(near.bytes()) && *near != input));
            assert_eq!(near.iter().collect::<HashSet<_>>().len(), near.len());
        }
    }
}

#[test]
fn the_nearest_neighbours_come_first() {
    let spec = Spec::parse("n:1..9; a[n]:1..9").unwrap();
    let expected =
        ["2\n2 5\n", "2\n1 4\n", "2\n1 6\n", "1\n1\n", "1\n5\n", "2\n5 1\n", "3\n1 5 5\n"];
    let near = model(&spec).neighbours(&Input::new("2\n1 5\n".into()), 7);
    assert_eq!(near, expected.map(|text| Input::new(text.into())));
}

#[test]
fn a_large_input_is_cut_down_in_a_few_candidates() {
    let spec = Spec::parse("n:1..1e6; a[n]:1..1e9").unwrap();
    let input = format!("1000000\n{}", row(&mut Random::new(0, 0), 1_000_000, 1..=1_000_000_000));
    let verdict = |input: &[u8]| Some(hits(|l| descends(&numbers(&l[1])), input));
    let (shrunk, candidates) =
        run(input.as_bytes(), verdict, |shrinker| _ = model(&spec).shrink(shrinker));
    assert_eq!(shrunk.bytes(), b"2\n2 1\n");
    assert!(candidates < 100, "{candidates} candidates");
}

#[test]
fn a_failure_in_one_row_of_a_grid_is_folded() {
    let spec = Spec::parse("n:2..20; g[n][n]:0..6|9; require count(g, 9) == 1").unwrap();
    let are_four_apart: Bug = |lines| {
        let place = |cell| {
            let column = |row: &Vec<&str>| row.iter().position(|&it| it == cell);
            lines[1..].iter().enumerate().find_map(|(at, row)| Some((at, column(row)?)))
        };
        place("9").zip(place("1")).is_some_and(|(a, b)| a.0.abs_diff(b.0) + a.1.abs_diff(b.1) == 4)
    };
    let wide = format!("5\n{}9 0 0 0 1\n", "0 0 0 0 0\n".repeat(4));
    let shrunk = shrink_within(&spec, wide.as_bytes(), |it| hits(are_four_apart, it));
    assert!(shrunk.bytes().starts_with(b"3\n"), "{shrunk:?}");
}

/// Shrinks sums of ranges, and also gives the work done, in runs on an input as large as the first.
fn shrink_ranges(bug: Bug) -> (String, usize) {
    let spec = Spec::parse("n:1..8000 q:1..8000; a[n]:1..1e9; repeat q { l:1..n r:l..n }").unwrap();
    let random = &mut Random::new(0, 0);
    let values = row(random, 8000, 1..=1_000_000_000);
    let ranges = times(8000, || line([random.within(1..=4000), random.within(4000..=8000)]));
    let failing = format!("8000 8000\n{values}{ranges}");
    let bytes_tried = AtomicUsize::new(0);
    let least = shrink_within(&spec, failing.as_bytes(), |input| {
        bytes_tried.fetch_add(input.len(), Relaxed);
        hits(bug, input)
    });
    (String::from_utf8_lossy(least.bytes()).into(), bytes_tried.into_inner() / failing.len())
}

#[test]
fn a_failure_that_has_to_stay_large_is_shrunk_with_little_work() {
    let (least, work) = shrink_ranges(|lines| lines[2..].iter().any(|it| number(it[1]) > 6000));
    assert!(least == format!("6001 1\n{}1 6001\n", line([1; 6001])) && work < 16, "{work}");

    let (least, work) = shrink_ranges(|lines| HashSet::<&&str>::from_iter(&lines[1]).len() > 6000);
    assert!(least.starts_with("6001 1\n") && least.ends_with("\n1 1\n") && work < 100, "{work}");
}

#[test]
fn a_few_scattered_values_are_found_in_a_large_input() {
    let spec = Spec::parse("n:1..9000; a[n]:1..9000").unwrap();
    let bug: Bug = |lines| numbers(&lines[1]).iter().filter(|&it| it % 750 == 0).count() == 12;
    let failing = format!("9000\n{}", line(1..=9000));
    let least = shrink_within(&spec, failing.as_bytes(), |input| hits(bug, input));
    assert!(least.bytes().starts_with(b"12\n"), "{least:?}");
}

#[test]
fn a_bulky_failure_loses_each_value_that_it_can_and_is_not_called_minimal() {
    let spec = Spec::parse("n:1..2000; a[n]:1..9").unwrap();
    let failing = format!("1111\n{}", line((0..1111).map(|at| if at % 101 == 50 { 1 } else { 9 })));
    let bug: Bug = |lines| lines[1].iter().filter(|&&it| it == "9").count() >= 1100;
    let verdict = |input: &[u8]| Some(hits(bug, input));
    let (least, _) = run(failing.as_bytes(), verdict, |shrinker| {
        assert_eq!(model(&spec).shrink(shrinker).minimal, sharkfuzz_core::Minimal::Stopped);
    });
    assert!(least.bytes().starts_with(b"1100\n"));
}
