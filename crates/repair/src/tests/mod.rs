//! The whole stage, with a fake runner.

mod fake;
mod rewriting;

use std::path::Path;
use std::time::Duration;

use sharkfuzz_core::{Cancel, Check, Oracle, Suite};
use sharkfuzz_source::Language;

use self::fake::{Behaviour, Counting, FakeRunner, Fault, Function, Number, is_instrumented};
use crate::Findings;
use crate::stage::Solution;

const WRONG: &str = "n = int(input())\nprint(n + 2)\n";
const RIGHT: Behaviour = |n| n + 1;
const ORIGINAL: (&str, Behaviour) = ("print(n + 2)", |n| n + 2);
/// The stage ends by itself long before this.
const AMPLE: Duration = Duration::from_secs(1000);

fn runner(fault: Fault, table: &[(&'static str, Behaviour)]) -> FakeRunner {
    FakeRunner { table: table.into(), fault, ..FakeRunner::default() }
}

fn explain(
    source: &str,
    right: Behaviour,
    runner: &FakeRunner,
    time: Duration,
) -> Findings<Number> {
    let reference = Function(right);
    let oracle = &Oracle::new(&Counting, Some(&reference));
    let found = Check::new(oracle, Cancel::default()).search(&[&Function(runner.table[0].1)]);
    let solution = Solution {
        path: Path::new("a.py"),
        file: source.as_bytes(),
        language: Some(Language::Python),
        reference: None,
        is_sanitized: false,
        solver: &Function(runner.table[0].1),
        runner,
        oracle,
        failure: found.each[0].counterexample.as_ref().unwrap(),
        stored: &Suite::default(),
        guide: &|_| None,
        observer: &|_| {},
        head_start: None,
    };
    solution.explain(crate::Allowance { time, grace: Duration::ZERO }, &Cancel::default())
}

/// The last line of each edited program that was built on its own.
fn verified(runner: &FakeRunner) -> Vec<String> {
    let built = runner.built.lock().unwrap();
    let edited = built.iter().filter(|text| !is_instrumented(text));
    edited.map(|text| text.lines().last().unwrap().into()).collect()
}

fn notes(findings: &Findings<Number>) -> String {
    findings.notes.iter().map(|note| format!("{note}\n")).collect()
}

#[test]
fn an_edit_that_a_longer_search_refutes_gives_way_to_the_next() {
    let right_at_first: Behaviour = |n| if n < 1000 { n + 1 } else { 0 };
    // `+ 0` is never built, since the case that refuted `+ 3` has become a test.
    let table = [
        ORIGINAL,
        ("print(n + 3)", right_at_first),
        ("print(n + 0)", right_at_first),
        ("print(n + 4)", RIGHT),
    ];
    let runner = runner(Fault::None, &table);
    let findings = explain(WRONG, RIGHT, &runner, AMPLE);
    assert_eq!(verified(&runner), ["print(n + 3)", "print(n + 4)"]);
    let [fix] = &findings.fixes[..] else { panic!("there is one fix") };
    assert_eq!(
        (fix.line, fix.cases, &fix.file[..]),
        (2, 30_000, WRONG.replace('2', "4").as_bytes())
    );
    assert_eq!(notes(&findings), "The fix's answers were compared up to n = 29,999.\n");
}

#[test]
fn a_refuted_edit_is_no_fix_but_points_at_its_line() {
    let table = [ORIGINAL, ("print(n + 3)", |n| if n < 1000 { n + 1 } else { 0 })];
    let findings = explain(WRONG, RIGHT, &runner(Fault::None, &table), AMPLE);
    assert_eq!((findings.fixes, findings.suspects[0].line), (vec![], 2));
}

#[test]
fn no_edit_is_a_fix_where_every_answer_is_the_same() {
    let runner = runner(Fault::None, &[ORIGINAL, ("print(n + 3)", |_| 5), ("print(n + 1)", |_| 5)]);
    let findings = explain(WRONG, |_| 5, &runner, AMPLE);
    assert_eq!(findings.fixes, []);
    assert!(notes(&findings).contains("UNSURE. The answer was `5` on every input"));
    assert_eq!(verified(&runner).len(), 1);
}

#[test]
fn an_odd_edit_is_the_fix_only_if_no_usual_one_passes() {
    let source = "a = [1]\nzed = [2]\nzed[0]\nprint(a[0])\n";
    let (original, odd): ((_, Behaviour), _) = (("print(a[0])", |_| 0), ("print(zed[0])", RIGHT));
    let fixed = |table: &[_]| {
        let runner = runner(Fault::None, table);
        explain(source, RIGHT, &runner, AMPLE);
        verified(&runner)
    };
    assert_eq!(fixed(&[original, odd, ("print(a[0] * 2)", RIGHT)]), ["print(a[0] * 2)"]);
    assert_eq!(fixed(&[original, odd]), ["print(zed[0])"]);
}

#[test]
fn the_budget_stops_a_compiler_and_nothing_is_built_after_it() {
    let table = [ORIGINAL, ("print(n + 3)", RIGHT), ("print(n + 1)", RIGHT)];
    let runner = runner(Fault::CompilerHangs, &table);
    let findings = explain(WRONG, RIGHT, &runner, Duration::from_millis(500));
    assert_eq!(findings.fixes, []);
    assert!(verified(&runner).len() <= 1);
    assert!(notes(&findings).ends_with("ran out. `--explain-time` gives it more.\n"));
}

#[test]
fn whatever_keeps_edits_from_being_tried_is_told() {
    for (source, fault, words) in [
        (
            "n = 1\nprint(n +)\n",
            Fault::None,
            "be parsed: sharkfuzz does not know the syntax at line 2.",
        ),
        (WRONG, Fault::RewriteIsRefused, "could not be rewritten to hold them: too many blocks"),
        (WRONG, Fault::RewriteCrashes, "the rewritten copy does not fail as the original does"),
        (WRONG, Fault::NoCompiler, "could not be made: the compiler is gone"),
    ] {
        let runner = runner(fault, &[ORIGINAL, ("print(n + 1)", RIGHT)]);
        let findings = explain(source, RIGHT, &runner, AMPLE);
        assert!(notes(&findings).contains(words), "{}", notes(&findings));
        assert!(findings.fixes.is_empty() && verified(&runner).is_empty());
    }
}

#[test]
fn a_program_that_can_change_no_file_is_fixed_on_any_system() {
    let runner = runner(Fault::CannotConfine, &[ORIGINAL, ("print(n + 1)", RIGHT)]);
    explain(WRONG, RIGHT, &runner, AMPLE);
    assert!(verified(&runner).contains(&"print(n + 1)".into()));
}

#[test]
fn no_edit_is_built_where_it_could_not_be_confined() {
    let runner = runner(Fault::CannotConfine, &[ORIGINAL, ("print(n + 1)", RIGHT)]);
    let source = format!("{WRONG}if n < 0: open('/notes', 'w')\n");
    let findings = explain(&source, RIGHT, &runner, AMPLE);
    assert!(notes(&findings).contains("might change your files"), "{}", notes(&findings));
    assert!(findings.fixes.is_empty() && verified(&runner).is_empty());
    let [only_probes] = &runner.built.lock().unwrap()[..] else { panic!("there is one build") };
    assert!(only_probes.contains("print(n + 2)") && !only_probes.contains("print(n + 1)"));
}
