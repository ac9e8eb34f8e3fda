//! What is said of a failure: two mistakes at once, no false name, and another problem's solution.

use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::time::Duration;

use rayon::prelude::*;
use sharkfuzz_core::{
    Cancel, Check, Counterexample, Isolation, Minimal, Oracle, Outcome, Output, Request, Result,
    Solver, Suite, Verdict,
};
use sharkfuzz_shark::{BabyShark, Builtin, Generator, Grid, Mistake};

/// A program that prints what its function gives, or else crashes with it on stderr.
struct Program<F> {
    main: F,
    cost: Duration,
    runs: AtomicUsize,
}

impl<F: Fn(&Grid) -> Result<String, &'static str> + Sync> Solver<Grid> for Program<F> {
    fn run(&self, grid: &Grid, _: Request) -> Result<Outcome> {
        self.runs.fetch_add(1, Relaxed);
        let printed = (self.main)(grid);
        let mut outcome = Outcome::new(Output::Bytes(printed.clone().unwrap_or_default().into()));
        if let Err(stderr) = printed {
            (outcome.verdict, outcome.stderr) = (Verdict::RuntimeError, stderr.into());
        }
        Ok(outcome)
    }

    fn cost(&self, _: Isolation) -> Duration {
        self.cost
    }
}

struct Found {
    failure: Counterexample<Grid>,
    notes: String,
    /// Of all runs together.
    cost: Duration,
}

impl Found {
    fn ids(&self) -> Vec<&str> {
        self.failure.causes.iter().map(|cause| cause.id.as_str()).collect()
    }
}

fn check_at(micros: u64, main: impl Fn(&Grid) -> Result<String, &'static str> + Sync) -> Found {
    let program = Program { main, cost: Duration::from_micros(micros), runs: 0.into() };
    let (problem, reference) = (BabyShark::new(Generator::new(1)), Builtin::default());
    let oracle = Oracle::new(&problem, Some(&reference));
    let shipped = Suite::of(BabyShark::shipped().to_vec());
    let check = Check::new(&oracle, Cancel::default()).stored(&shipped).cases(1000);
    let finding = check.shrink_time(Duration::from_secs(3600)).run(&[&program]).each.remove(0);
    let notes = finding.notes.iter().map(|note| format!("{note}\n")).collect();
    let cost = program.cost * program.runs.into_inner() as u32;
    Found { failure: finding.counterexample.unwrap(), notes, cost }
}

fn check(solve: impl Fn(&Grid) -> i64 + Sync) -> Found {
    check_at(1000, |grid| Ok(solve(grid).to_string()))
}

fn right(grid: &Grid) -> i64 {
    Builtin::default().answer(grid)
}

fn bug(ids: &str) -> Builtin {
    Builtin::named(&format!("bug:{ids}")).unwrap()
}

#[test]
fn a_mistake_that_does_not_occur_on_the_grid_shown_is_not_named() {
    let (known, odd) = (bug("unreachable-minus-one"), "2\n0 4\n9 5\n".parse::<Grid>().unwrap());
    let found = check(|grid| known.answer(grid) + i64::from(*grid == odd));
    assert_eq!((&found.failure.shrunk.case, found.ids()), (&odd, vec![]));
}

#[test]
fn two_mistakes_are_named_together_and_the_one_on_show_comes_first() {
    let both = bug("queue-order-first:URDL+equal-size-blocks");
    let found = check(|grid| both.answer(grid));
    assert_eq!(found.ids(), ["equal-size-blocks", "queue-order-first"]);
    assert!(found.notes.contains("`queue-order-first` shows only on others"), "{}", found.notes);
    for cause in &found.failure.causes {
        assert_eq!(Builtin::named(&cause.solver), Some(both));
    }
}

#[test]
fn most_pairs_of_mistakes_are_named_and_none_gets_a_name_that_it_does_not_deserve() {
    let ids: Vec<_> = Mistake::all().iter().map(|mistake| mistake.id).collect();
    let pairs = ids.iter().enumerate().flat_map(|(at, &a)| ids[..at].iter().map(move |&b| [a, b]));
    let pairs: Vec<_> = pairs
        .filter_map(|[a, b]| Some(([a, b], Builtin::named(&format!("bug:{a}+{b}"))?)))
        // Trying them all takes minutes.
        .step_by(29)
        .collect();
    let is_named = |&&(ids, both): &&([&str; 2], Builtin)| {
        let found = check(|grid| both.answer(grid));
        let generator = Generator::with(9, 2..=9, Default::default());
        for cause in found.failure.causes.iter().filter(|cause| !ids.contains(&&*cause.id)) {
            // Two mistakes can add up to exactly a third.
            let named = Builtin::named(&cause.solver).unwrap();
            let mut grids = (0..600).map(|index| generator.grid(index));
            assert!(
                grids.all(|grid| named.answer(&grid) == both.answer(&grid)),
                "{ids:?}: {cause:?}"
            );
        }
        ids.iter().all(|id| found.ids().contains(id))
    };
    let named = pairs.par_iter().filter(is_named).count();
    assert!(named * 4 >= pairs.len() * 3, "{named} of {}", pairs.len());
}

#[test]
fn a_known_mistake_with_an_unknown_one_is_no_pair() {
    let unknown: [fn(&Grid) -> bool; 3] =
        [|grid| grid.fish() == 4, |grid| grid.shark().row == 2, |grid| right(grid) % 7 == 5];
    for id in ["equal-size-blocks", "queue-order-first", "never-grows"] {
        for is_off in unknown {
            let known = bug(id);
            assert!(check(|grid| known.answer(grid) + i64::from(is_off(grid))).ids().is_empty());
        }
    }
}

#[test]
fn a_solution_of_another_problem_is_asked_about_and_gets_no_probe_counts() {
    let first_row = |grid: &Grid| grid.rows().next().unwrap().to_vec();
    type Main<'a> = &'a (dyn Fn(&Grid) -> Result<String, &'static str> + Sync);
    let programs: [Main<'_>; 6] = [
        &|grid| Ok((grid.side() + usize::from(first_row(grid)[0])).to_string()),
        &|_| Ok("Hello World!".into()),
        &|grid| Ok(grid.rows().zip(1..).map(|(row, line)| format!("{line}. {row:?}\n")).collect()),
        &|grid| Ok((0..=grid.side() * 9).map(|number| format!("{number}\n")).collect()),
        &|grid| Ok(format!("0 {}", first_row(grid).iter().max().unwrap())),
        &|_| Err("ValueError: not enough values to unpack (expected 2, got 1)"),
    ];
    for (number, main) in programs.into_iter().enumerate() {
        let Found { failure, notes, .. } = check_at(1000, main);
        assert!(failure.is_for_another_problem, "{number}: {notes}");
        assert!(notes.contains("Is this Baby Shark") && notes.contains("--problem"), "{notes}");
        assert!(!notes.contains("probes") && !notes.contains("debug"), "{notes}");
    }
}

#[test]
fn a_badly_wrong_attempt_is_not_taken_for_another_problem() {
    type Main<'a> = &'a (dyn Fn(&Grid) -> String + Sync);
    let programs: [Main<'_>; 7] = [
        &|grid| (3 * right(grid) + 1).to_string(),
        &|grid| (right(grid) + grid.side() as i64).to_string(),
        &|grid| format!("{grid}time: {}", right(grid) - 1),
        &|grid| format!("start\n{}\n{grid}", right(grid)),
        &|grid| if grid.fish() == 0 { i64::MAX } else { right(grid) }.to_string(),
        &|grid| grid.fish().to_string(),
        &|_| "-1".into(),
    ];
    for (number, main) in programs.into_iter().enumerate() {
        let Found { failure, notes, .. } = check_at(1000, |grid| Ok(main(grid)));
        assert!(!failure.is_for_another_problem, "{number}: {notes}");
        assert_eq!(notes.contains("Is this Baby Shark"), number >= 5, "{number}: {notes}");
    }
}

#[test]
fn an_attempt_that_crashes_on_nearly_every_grid_is_not_taken_for_another_problem() {
    let found = check_at(1000, |grid| match right(grid) == 0 && grid.fish() > 0 {
        true => Ok("0".into()),
        false => Err("IndexError: list index out of range"),
    });
    assert!(!found.failure.is_for_another_problem && !found.notes.contains("Is this"));
}

#[test]
fn a_program_that_never_prints_or_always_crashes_is_told_just_that() {
    let silent = check_at(1000, |_| Ok(String::new()));
    assert_eq!(silent.notes, "It prints nothing on any grid that was tried.\n");
    let crashing = check_at(1000, |_| Err("NameError: name 'deque' is not defined"));
    assert_eq!(crashing.notes, "It crashes on every grid that was tried.\n");
    assert!(!crashing.failure.is_for_another_problem);
}

#[test]
fn the_runs_fit_the_cost_of_the_language_and_prove_what_that_allows() {
    for (micros, meals, minimal, most_millis) in [
        (20, 4, Minimal::Proved, 3000),
        (150, 3, Minimal::Proved, 2500),
        (150, 4, Minimal::Local, 1500),
        (20_000, 4, Minimal::Local, 10_000),
    ] {
        let is_off =
            |grid: &Grid| grid.side() > 2 && Builtin::default().route(grid).meals.len() >= meals;
        let found =
            check_at(micros, |grid| Ok((right(grid) + i64::from(is_off(grid))).to_string()));
        let grid = &found.failure.shrunk.case;
        assert_eq!((grid.side(), grid.fish(), found.failure.minimal), (3, meals, minimal));
        assert!(found.cost.as_millis() <= most_millis, "{micros} µs: {:?}", found.cost);
    }
}
