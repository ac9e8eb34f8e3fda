//! No solver is blamed on the word of a reference that may be wrong.

use super::*;

const WRONG_FROM_120: Script = |call| wrong_if(call.case >= 120, call);

fn check(references: &[(Script, Option<Script>)], solver: Script) -> (Findings<Number>, Bench) {
    let bench = Bench::default();
    let built = |&(script, sanitized)| Scripted { sanitized, ..bench.solver(script) };
    let references: Vec<_> = references.iter().map(built).collect();
    let references: Vec<_> = references.iter().map(|it| it as &dyn Solver<Number>).collect();
    let findings = bench.check_against(&references, |check| check.run(&[&bench.solver(solver)]));
    (findings, bench)
}

#[test]
fn a_reference_that_is_outvoted_or_crashes_is_named_and_the_next_one_answers() {
    let crashing: Script = |call| if call.case >= 120 { crashes() } else { right(call) };
    for first in [WRONG_FROM_120, crashing] {
        let (Findings { each, error }, bench) =
            check(&[(first, None), (right, None), (right, None)], right);
        assert_eq!((each[0].verdict, each[0].cases, error), (Accepted, 50, None));
        assert_says(&each[0].notes[0], "Set aside: the reference r0");
        assert_says(&each[0].notes[0], "The input:\n120");
        assert!(lock(&bench.shown_early).is_empty());
    }
}

#[test]
fn one_reference_against_another_is_a_disagreement() {
    let (findings, _) = check(&[(WRONG_FROM_120, None), (right, None)], right);
    assert_eq!(findings.each[0].verdict, Verdict::Disagreement);
}

#[test]
fn a_second_reference_vouches_for_the_first() {
    for (count, is_unvouched) in [(1, true), (2, false)] {
        let (findings, _) = check(&vec![(right as Script, None); count], WRONG_FROM_120);
        let found = findings.each[0].counterexample.as_ref().unwrap();
        assert_eq!((findings.each[0].verdict, found.is_unvouched), (WrongAnswer, is_unvouched));
    }
}

#[test]
fn the_sanitizers_convict_a_reference_but_not_for_a_hash() {
    let leaves_array: Script = |call| if call.case >= 120 { crashes() } else { right(call) };
    for sanitized in [leaves_array, |call| overflows_from(120, call).map(off_by_one_from_120)] {
        let (Findings { each, error }, _) = check(&[(WRONG_FROM_120, Some(sanitized))], right);
        assert!(each[0].counterexample.is_none());
        assert_says(error.unwrap(), "r0 differs from the solution where its own behaviour");
        let (findings, _) = check(&[(WRONG_FROM_120, Some(sanitized)), (right, None)], right);
        assert_eq!((findings.each[0].verdict, findings.error), (Accepted, None));
    }
    let (findings, _) = check(&[(right, Some(hashes))], WRONG_FROM_120);
    assert_eq!((findings.each[0].verdict, findings.error), (WrongAnswer, None));
}

#[test]
fn agreeing_elsewhere_does_not_clear_an_overflow_that_is_no_hash() {
    let (findings, _) = check(&[(WRONG_FROM_120, Some(|call| overflows_from(0, call)))], right);
    assert_eq!(findings.each[0].verdict, Verdict::Disagreement);
    assert_says(&findings.each[0].notes[0], "overflows on this input (line 7");
}

fn hashes(call: Call) -> Result<Outcome> {
    let what = format!("signed integer overflow: {} * 31 cannot be represented", call.case);
    Ok(Outcome { overflows: vec![Overflow { line: 7, what }], ..right(call)? })
}

fn off_by_one_from_120(mut outcome: Outcome) -> Outcome {
    if let Output::Number(number @ 120..) = &mut outcome.output {
        *number += 1;
    }
    outcome
}

#[test]
fn a_sample_outranks_the_reference() {
    let bench = Bench::default();
    let suite = stored(&bench, &[("sample.in", "5"), ("sample.out", "5")]);
    let (wrong, good) = (bench.solver(|call| wrong_if(true, call)), bench.solver(right));
    let Findings { each, error } =
        bench.check(Some(&wrong), |check| check.stored(&suite).run(&[&wrong]));
    assert_eq!((each[0].verdict, shrunk(&each[0]).0, error), (WrongAnswer, Number(5), None));
    assert_says(each[0].notes.last().unwrap(), "r0 fails the sample");

    let Findings { each, error } =
        bench.check(Some(&wrong), |check| check.stored(&suite).run(&[&good]));
    assert_eq!(each[0].verdict, Unsure);
    assert_says(error.unwrap(), "token 1 is `6`, not `5`");
}

#[test]
fn a_reference_against_a_stored_answer_and_the_solver_convicts_nobody() {
    let bench = Bench::default();
    let suite = stored(&bench, &[("a.in", "130"), ("a.out", "130")]);
    let findings = bench.check(Some(&bench.solver(WRONG_FROM_120)), |check| {
        check.stored(&suite).run(&[&bench.solver(right)])
    });
    assert_eq!(findings.each[0].verdict, Verdict::Disagreement);
}
