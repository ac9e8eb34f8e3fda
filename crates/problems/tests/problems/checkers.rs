//! The many ways in which a checker ends.

use sharkfuzz_core::{Output, Problem, Result, Ruling};
use sharkfuzz_inputs::Input;

use crate::{Folder, assert_says, has_python};

const PRELUDE: &str = "import sys\n_, output, answer = (open(name).read() for name in sys.argv[1:])\n\
                       def end(code, words): print(words, file=sys.stderr); sys.exit(code)\n";

fn rule(checker: &str, answer: Option<&str>, outputs: &[&str]) -> Vec<Result<Ruling>> {
    let folder = Folder::with(&[("1.in", ""), ("checker.py", &format!("{PRELUDE}{checker}"))]);
    let (problem, case) = (folder.problem(), Input::new(Vec::new()));
    let bytes = |text: &str| Output::Bytes(text.into());
    let answer = answer.map(bytes);
    outputs.iter().map(|output| problem.compare(&case, answer.as_ref(), &bytes(output))).collect()
}

#[test]
fn every_way_of_saying_no_is_a_wrong_answer_in_the_checker_s_words() {
    if !has_python() {
        return;
    }
    for (checker, words) in [
        ("assert output == answer, 'too few'", "AssertionError: too few"),
        ("if output != answer: sys.exit('Error: too few')", "Error: too few"),
        ("if output != answer: sys.exit('Too few.\\nError: 1 of 2')", "Too few."),
        ("if output != answer: print('too few'); sys.exit(1)", "too few"),
        ("int(output)", "checker.py failed while reading: ValueError"),
        // As testlib's `quitp`, `_pc(0)` and `_pc(30)` end.
        ("end(7, 'points 1.0 full' if output == answer else 'points 0.5 half')", "points 0.5 half"),
        ("end(0, 'ok' if output == answer else 'partially correct (0) none')", "(0) none"),
        ("end(7, 'points 1') if output == answer else end(3, 'partially correct (3) few')", "few"),
    ] {
        let rulings = rule(checker, Some("5"), &["5", "five"]);
        let [Ok(Ruling::Accepted), Ok(Ruling::Rejected(rejection))] = &rulings[..] else {
            panic!("{checker}: {rulings:?}");
        };
        assert_says(rejection.reason.as_ref().unwrap(), &[words]);
    }
}

#[test]
fn a_checker_s_own_fault_is_no_verdict() {
    if !has_python() {
        return;
    }
    for checker in ["1 / 0", "int('x')", "end(3, 'FAIL the jury is wrong')", "chekc()"] {
        assert_says(
            rule(checker, Some("5"), &["5"]).remove(0).unwrap_err(),
            &["checker.py failed"],
        );
    }
}

#[test]
fn with_no_answer_a_checker_counts_only_where_it_needs_none() {
    if !has_python() {
        return;
    }
    let verdicts = |checker| -> Vec<_> {
        let verdict = |ruling: Result<Ruling>| match ruling.unwrap() {
            Ruling::Unknown => None,
            ruling => Some(!ruling.is_rejected()),
        };
        rule(checker, None, &["2", "3", ""]).into_iter().map(verdict).collect()
    };
    assert_eq!(verdicts("assert output == '2'"), [Some(true), Some(false), Some(false)]);
    assert_eq!(verdicts("assert output == answer"), [None; 3]);
    let both = "assert output == '2'\nassert int(output) <= int(answer)";
    assert_eq!(verdicts(both), [None, Some(false), Some(false)]);
}
