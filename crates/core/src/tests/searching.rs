//! Which cases are run, and what is left when the search ends early.

use super::*;

#[test]
fn an_error_does_not_hide_an_earlier_failure() {
    let bench =
        Bench { problem: Echo { breaks_at: Some(9), ..Echo::default() }, ..Bench::default() };
    let (wrong, good) = (bench.solver(|call| wrong_if(call.case > 102, call)), bench.solver(right));
    let Findings { each, error } = bench.check(Some(&good), |check| check.run(&[&wrong, &good]));
    assert_eq!(error, Some(broken("generator").at(bench.problem.origin(9))));
    assert_eq!((each[0].verdict, each[0].cases, each[1].cases), (WrongAnswer, 4, 9));
}

#[test]
fn no_case_is_no_pass() {
    let bench = Bench::default();
    let solver = bench.solver(right);
    assert_eq!(
        bench.check(Some(&solver), |check| check.cases(0).run(&[&solver])).each[0].verdict,
        Verdict::Untested
    );
}

#[test]
fn a_cancelled_run_does_not_stop_the_next() {
    let cancelled = Bench::default();
    cancelled.cancel.cancel();
    assert_eq!([cancelled, Bench::default()].map(|bench| bench.finding(right).cases), [0, 50]);
}

#[test]
fn skipped_numbers_are_not_counted_as_cases() {
    let bench =
        Bench { problem: Echo { skips_odd_indices: true, ..Echo::default() }, ..Bench::default() };
    let finding = bench.finding(right);
    assert_eq!((finding.cases, finding.reached, finding.coverage.compared.cases), (25, 50, 25));
}

#[test]
fn cases_that_workers_ran_ahead_of_another_solver_s_failure_are_covered_once() {
    let bench = Bench::default();
    let good = bench.solver(right);
    let wrong = bench.solver(|call| {
        if (call.case, call.earlier) == (105, 0) {
            std::thread::sleep(Duration::from_millis(50));
        }
        wrong_if(call.case == 105, call)
    });
    let workers = rayon::ThreadPoolBuilder::new().num_threads(4).build().unwrap();
    let each =
        bench.check(Some(&good), |check| workers.install(|| check.search(&[&wrong, &good]))).each;
    let counts = |finding: &Finding<Number>| (finding.cases, finding.coverage.compared.cases);
    assert_eq!([counts(&each[0]), counts(&each[1])], [(6, 5), (50, 50)]);
}

#[test]
fn the_largest_cases_are_run_even_when_the_time_is_spent() {
    let bench =
        Bench { problem: Echo { largest: vec![1, 40], ..Echo::default() }, ..Bench::default() };
    let solver = bench.solver(|call| if call.case == 140 { crashes() } else { takes(0.4, call) });
    let finding = &bench
        .check(Some(&bench.solver(right)), |check| check.time(LIMIT).search(&[&solver]))
        .each[0];
    assert_eq!((finding.verdict, finding.cases, finding.reached), (RuntimeError, 4, 41));
}

#[test]
fn shards_split_the_cases_between_them() {
    let bench = Bench::default();
    let solver = bench.solver(right);
    bench.check(None, |check| check.cases(10).shard(2, 3).run(&[&solver]));
    assert_eq!(Vec::from_iter(lock(&solver.calls).iter().map(|call| call.0)), [101, 104, 107]);
}

#[test]
fn the_largest_cases_are_run_in_fresh_processes_whatever_the_number_of_cases() {
    for (largest, cases) in [(10, 11), (400, 51)] {
        let problem = Echo { largest: vec![largest], ..Echo::default() };
        let finding = Bench { problem, ..Bench::default() }.finding(|call| {
            let is_cold = call.case == 100 + largest && call.request.isolation == Fresh;
            takes(if is_cold { 1.3 } else { 0.0 }, call)
        });
        assert_eq!((finding.verdict, finding.cases), (TimeLimit, cases));
    }
}

#[test]
fn the_slowest_case_is_run_again_in_a_fresh_process() {
    let finding = Bench::default().finding(|call| match (call.case, call.request.isolation) {
        (110, Fresh) => takes(1.3, call),
        (110, _) => takes(0.5, call),
        _ => right(call),
    });
    assert_eq!((finding.verdict, shrunk(&finding).0), (TimeLimit, Number(110)));
}

#[test]
fn solvers_that_fail_alike_are_shrunk_once() {
    let bench = Bench::default();
    let [a, b] = [(); 2].map(|()| bench.solver(|call| wrong_if(call.case >= 77, call)));
    let other = bench.solver(|call| wrong_if(call.case >= 88, call));
    // This one fails all that `a` does, in the same way.
    let worse = bench.solver(|call| wrong_if(call.case >= 33, call));
    let reference = bench.solver(right);
    let each = bench.check(Some(&reference), |check| check.run(&[&a, &b, &other, &worse])).each;
    assert_eq!([0, 1, 2, 3].map(|index| shrunk(&each[index]).0.0), [77, 77, 88, 33]);
    assert!(2 * lock(&b.calls).len() < lock(&a.calls).len());
}

#[test]
fn a_speculative_case_is_skipped_if_the_reference_fails_and_a_failure_on_one_says_so() {
    let problem = Echo { is_speculative: true, ..Echo::default() };
    let bench = Bench { problem, ..Bench::default() };
    let reference = bench.solver(|call| if call.case == 102 { crashes() } else { right(call) });
    let solver = bench.solver(|call| wrong_if(call.case >= 102, call));
    let Findings { each, error } = bench.check(Some(&reference), |check| check.search(&[&solver]));
    assert_eq!((shrunk(&each[0]).0, each[0].cases, error), (Number(103), 3, None));
    assert_eq!(each[0].notes, [say::SpeculativeCase.message()]);
}

#[test]
fn a_speculative_case_is_skipped_if_the_reference_fails_on_it_only_the_second_time() {
    let problem = Echo { is_speculative: true, ..Echo::default() };
    let bench = Bench { problem, ..Bench::default() };
    let unsteady: Script =
        |call| if call.case == 102 && call.earlier > 0 { crashes() } else { right(call) };
    let (reference, solver) =
        (bench.solver(unsteady), bench.solver(|call| wrong_if(call.case >= 102, call)));
    let Findings { each, error } = bench.check(Some(&reference), |check| check.search(&[&solver]));
    assert_eq!((shrunk(&each[0]).0, error), (Number(103), None));
}

#[test]
fn with_no_reference_the_one_that_is_outvoted_disagrees_and_gets_no_answer() {
    let bench = Bench::default();
    let (odd, usual) = (bench.solver(|call| wrong_if(call.case >= 7, call)), bench.solver(right));
    let each = bench.check(None, |check| check.run(&[&usual, &odd, &usual])).each;
    assert_eq!(
        Vec::from_iter(each.iter().map(|it| it.verdict)),
        [Accepted, Verdict::Disagreement, Accepted]
    );
    let found = each[1].counterexample.as_ref().unwrap();
    let said =
        Vec::from_iter(found.opinions.iter().map(|opinion| opinion.output.text().into_owned()));
    assert_eq!(
        (found.shrunk.expected.is_some(), said),
        (false, ["7\n", "8\n", "7\n"].map(Vec::from).into())
    );
    assert_eq!((each[0].coverage.agreed.cases, each[0].coverage.compared.cases), (50, 0));
    let tied = bench.check(None, |check| check.run(&[&usual, &odd])).each;
    assert!(tied.iter().all(|finding| finding.verdict == Verdict::Disagreement));
}

#[test]
fn samples_come_first_and_bad_or_stale_cases_blame_nobody() {
    let bench = Bench::default();
    let suite = stored(
        &bench,
        &[
            ("a.in", "1"),
            ("bad.in", "x"),
            ("sample.in", "9"),
            ("sample.ans", "9"),
            ("sample.out", "0"),
            ("old.in", "5"),
            ("old.out", "6"),
            ("old.toml", "format = 1"),
        ],
    );
    assert_eq!(Vec::from_iter(suite.names()), ["sample", "old", "a"]);
    let (good, stale) = (bench.solver(right), bench.solver(|call| wrong_if(call.case == 5, call)));
    let each = bench.check(Some(&good), |check| check.stored(&suite).search(&[&good, &stale])).each;
    assert_eq!(
        (each[0].verdict, each[1].counterexample.as_ref().unwrap().origin.kind),
        (Accepted, Kind::Saved)
    );
    assert_eq!(lock(&bench.warnings)[1..], [say::SavedAnswerIsStale { name: "old" }.message()]);
}

#[test]
fn a_case_that_two_folders_hold_is_replayed_once() {
    let (bench, folders) = (Bench::default(), [(); 2].map(|()| tempfile::tempdir().unwrap()));
    for (folder, name, input) in
        [(0, "a", b"1"), (0, "twin", b"1"), (1, "copy", b"1"), (1, "b", b"2")]
    {
        corpus::save(folders[folder].path(), name, input, Some(input), None).unwrap();
    }
    let files = folders.iter().flat_map(|folder| corpus::list(folder.path()).unwrap()).collect();
    let suite = Suite::default().with_files(&bench.problem, files, &|_| {}).unwrap();
    assert_eq!(Vec::from_iter(suite.names()), ["a", "twin", "b"]);
}

#[test]
fn a_brief_check_spends_its_time_on_small_cases_and_then_runs_the_largest() {
    let bench =
        Bench { problem: Echo { largest: vec![3, 5], ..Echo::default() }, ..Bench::default() };
    let is_largest = |case| [103, 105].contains(&case);
    let solver =
        bench.solver(|call| if is_largest(call.case) { takes(0.9, call) } else { right(call) });
    let findings = bench.check(Some(&bench.solver(right)), |check| {
        check.brief().least_time(LIMIT / 2).search(&[&solver])
    });
    let finding = &findings.each[0];
    assert_eq!((finding.verdict, finding.coverage.compared.cases), (Accepted, 50));
    let cases = Vec::from_iter(lock(&solver.calls).iter().map(|call| call.0));
    assert_eq!(
        cases[cases.len() - 4..],
        [149, 103, 105, 103],
        "the slowest gets a fresh process too"
    );
}

#[test]
fn a_brief_check_replays_every_stored_case_whatever_its_time() {
    let bench = Bench::default();
    let suite = stored(&bench, &[("a.in", "1"), ("b.in", "2"), ("c.in", "3")]);
    let solver = bench.solver(|call| if call.case == 3 { crashes() } else { takes(0.9, call) });
    let findings = bench.check(Some(&bench.solver(right)), |check| {
        check.stored(&suite).brief().time(LIMIT / 2).search(&[&solver])
    });
    assert_eq!(findings.each[0].verdict, RuntimeError);
}
