//! What is said and drawn of a solution's route is true of that solution.

use sharkfuzz_core::Verdict;
use sharkfuzz_shark::{Builtin, Ending, Grid, OtherRoute, Routes, Source};

/// The right meals are (2, 0), (2, 2) and (0, 2), and the answer is 8.
const TIE: &str = "3/9 0 2/3 0 0/1 0 1";

fn grid(text: &str) -> Grid {
    text.replace('/', "\n").parse().unwrap()
}

fn traced(verdict: Verdict, stderr: &str) -> OtherRoute {
    Routes::of_run(grid(TIE), verdict, "", stderr, []).other.unwrap()
}

fn rule(other: &OtherRoute) -> String {
    other.divergence.as_ref().unwrap().rule.to_string()
}

#[test]
fn a_trace_is_not_read_across_a_cut_nor_from_the_line_that_the_cut_may_have_shortened() {
    let other = traced(Verdict::WrongAnswer, "meal 2 0 4\nmeal 2 2 \n[...]\nmeal 0 2 8\n");
    assert_eq!((other.route.meals.len(), other.route.ending), (1, Ending::Unknown));
    assert_eq!(other.divergence, None);
    let wrong_before_the_cut = traced(Verdict::WrongAnswer, "meal 2 2\nx\n[...]\n");
    assert!(rule(&wrong_before_the_cut).contains("in one row the leftmost wins"));
}

#[test]
fn a_trace_that_ends_in_a_crash_or_at_a_limit_does_not_stop() {
    let (part, whole) = ("meal 2 0\nmeal 2 2 1", "meal 2 0\nmeal 2 2\nmeal 0 2\n");
    for (verdict, stderr, meal, words) in [
        (Verdict::RuntimeError, part, 1, "It crashes before its trace shows this meal"),
        (Verdict::TimeLimit, part, 1, "It goes on until it breaks a limit"),
        (Verdict::RuntimeError, whole, 3, "all the right meals, and then crashes"),
        (Verdict::TimeLimit, whole, 3, "all the right meals, but goes on"),
    ] {
        let other = traced(verdict, stderr);
        assert!(rule(&other).contains(words), "{}", rule(&other));
        assert_eq!(other.divergence.unwrap().meal, meal);
        assert!(!other.route.step(meal).to_string().contains("stops"));
    }
}

#[test]
fn a_named_solver_stands_for_a_run_only_if_it_gives_that_run_s_answer() {
    let source = |stdout| {
        let solvers = ["a.py", "bug:queue-order-left"];
        let routes = Routes::of_run(grid(TIE), Verdict::WrongAnswer, stdout, "", solvers);
        routes.other.map(|other| other.source)
    };
    assert_eq!(source("10\n"), Some(Source::Solver("bug:queue-order-left".into())));
    assert_eq!(source("11\n"), None);
}

#[test]
fn a_mistaken_route_has_the_steps_that_it_really_took() {
    for (name, text, expected) in [
        ("bug:diagonal-steps", "3/9 0 0/0 0 0/0 0 1", &[([1, 1], [1, 1]), ([2, 2], [1, 1])][..]),
        ("bug:edge-wraps", "3/9 0 1/0 0 0/0 0 0", &[([0, 2], [0, -1])]),
        ("bug:larger-passable", "3/9 3 1/0 0 0/0 0 0", &[([0, 1], [0, 1]), ([0, 2], [0, 1])]),
        (
            "bug:edge-overrun:top",
            "3/9 3 1/3 3 3/0 0 0",
            &[([-1, 0], [-1, 0]), ([-1, 1], [0, 1]), ([-1, 2], [0, 1]), ([0, 2], [1, 0])],
        ),
        // A shortest legal way needs no second drawing.
        ("bug:queue-order-left", TIE, &[]),
    ] {
        let route = Builtin::named(name).unwrap().route(&grid(text));
        let steps: Vec<_> = route.meals[0].taken.iter().map(|step| (step.to, step.by)).collect();
        assert_eq!(steps, expected, "{name}");
    }
}

#[test]
fn a_wrong_size_shows_only_after_the_meal() {
    let is_after =
        |name| Routes::of_solver(grid(TIE), name).other.unwrap().divergence.unwrap().is_after_meal;
    assert!(is_after("bug:grows-late") && !is_after("bug:queue-order-left"));
}
