//! A statement, or samples alone, in place of a spec.

use crate::workspace::{RIGHT_PY, Workspace, assert_says, edited, needs};

const STATEMENT: &str = "A. Tallest
time limit per test 1 second
memory limit per test 64 megabytes
Find the greatest of some numbers.
Input
The first line contains an integer n (1 ≤ n ≤ 6).
The second line contains n integers a_1, a_2, ..., a_n (-9 ≤ a_i ≤ 9).
Output
Print the greatest.
Example
Input
3
1 5 2
Output
5
";
const SPEC: &str = "n:1..6\na[n]:-9..9\n";
const PROMISE: &str = "It is guaranteed that the numbers are lucky.";
const RIGHT: &str = "input()\nprint(max(map(int, input().split())))";
const WRONG: &str = "input()\nprint(max(0, *map(int, input().split())))";

fn with_statement(name: &str, text: &str) -> Workspace {
    let workspace = Workspace::new();
    workspace.write(name, text).write("right.py", RIGHT).write("wrong.py", WRONG);
    workspace
}

#[test]
fn a_statement_stands_in_for_a_spec() {
    needs!("python3");
    let workspace = with_statement("a.txt", STATEMENT);
    let ran = workspace.run("check wrong.py --reference right.py --statement - --json < a.txt");
    let report = ran.json();
    assert_eq!(report["results"][0]["counterexample"]["input"], "1\n-1\n");
    assert_eq!(report["spec"]["text"], SPEC);
    assert_eq!(workspace.shell(report["repeat"].as_str().unwrap()).code, 1);

    assert_eq!(workspace.run("infer --statement a.txt").stdout, SPEC);
    assert_says(workspace.run("judge wrong.py --statement a.txt").stdout, &["1 of 1 case passed"]);
    assert_eq!(workspace.run("validate --statement a.txt <<< $'1\\n10'").code, 1);
    assert_eq!(workspace.run("gen --statement a.txt --spec n:7..7").stdout, "7\n");
    assert_says(workspace.error("validate --statement - < a.txt"), &["only one thing"]);
    workspace.write("slow.py", "while True: pass");
    let slow = workspace.result("judge slow.py --statement a.txt");
    assert_says(&slow["runs"][0]["failure"]["detail"], &["1"]);
    assert_eq!(slow["verdict"], "TLE");
}

#[test]
fn a_doubt_stands_beside_the_counterexample_unless_a_validator_settles_it() {
    needs!("python3");
    let text = edited(STATEMENT, "Output\nPrint", &format!("{PROMISE}\nOutput\nPrint"));
    let workspace = with_statement("README.md", &text);
    let check = "check wrong.py --reference right.py --seed 1";
    let ran = workspace.run(&format!("{check} --report page.html"));
    assert_says(ran.stdout, &["Caution", PROMISE, "As read from README.md", "a[n]:-9..9"]);
    assert_says(workspace.read("page.html"), &[PROMISE, "a[n]:-9..9"]);
    assert_says(&workspace.result(check)["counterexample"]["doubts"], &[PROMISE]);

    workspace.write("lucky.py", "input()\nassert min(map(int, input().split())) > 0");
    let validated = workspace.result(&format!("{check} --validator lucky.py --cases 40"));
    assert_eq!(validated["counterexample"], serde_json::Value::Null);
    let beyond = "validate --statement README.md --validator lucky.py <<< $'1\\n10'";
    assert_eq!(workspace.run(beyond).code, 0);
}

#[test]
fn a_failing_sample_is_shrunk_only_under_a_spec_without_doubts() {
    needs!("python3");
    let text = edited(STATEMENT, "Output\nPrint", &format!("{PROMISE}\nOutput\nPrint"));
    let workspace = with_statement("doubt.txt", &text);
    workspace.write("sure.txt", STATEMENT).write("first.py", "input()\nprint(input().split()[0])");
    let failure = |name| {
        let check = format!("check first.py --reference right.py --statement {name}");
        workspace.result(&check)["counterexample"].take()
    };
    let whole = failure("doubt.txt");
    assert_eq!(whole["input"], "3\n1 5 2\n");
    assert_eq!(whole["doubts"], serde_json::Value::Null);
    assert!(failure("sure.txt")["input"].as_str().unwrap().starts_with("2\n"));
}

#[test]
fn half_a_spec_is_printed_and_never_used() {
    needs!("python3");
    let second = STATEMENT.lines().find(|line| line.starts_with("The second")).unwrap();
    let text = edited(&edited(STATEMENT, second, "See the map."), "1 5 2", "~ ~~\n~");
    let workspace = with_statement("a.txt", &text);
    let check = "check wrong.py --reference right.py";
    assert_says(workspace.error(&format!("{check} --statement a.txt")), &["n:1..6", "--spec"]);
    let inferred = workspace.run("infer --statement a.txt");
    assert_eq!(inferred.code, 2);
    assert_says(inferred.stdout, &["n:1..6"]);
    workspace.run("init --statement a.txt");
    assert_says(workspace.error(check), &["n:1..6"]);
    assert_says(workspace.error("gen --statement - <<< %PDF-1.7"), &["no text"]);
}

#[test]
fn several_right_answers_call_for_a_checker_which_init_outlines() {
    needs!("python3");
    let text = edited(STATEMENT, "Print the greatest.", "Print any of them.");
    let workspace = with_statement("a.txt", &text);
    workspace.write("brute.py", RIGHT).write("first.py", "input()\nprint(input().split()[0])");
    assert_says(workspace.run("init --statement - < a.txt").stdout, &["checker.py", "input.spec"]);
    assert_eq!(workspace.read("input.spec"), SPEC);
    assert_says(workspace.run("check first.py").stderr, &["a checker is needed"]);
    assert_eq!(workspace.result("check first.py")["verdict"], "DIFF");
    assert_eq!(workspace.result("judge first.py")["verdict"], "DIFF");

    let unfilled = "raise NotImplementedError(\"sharkfuzz: fill this in\")";
    let checker = edited(&workspace.read("checker.py"), unfilled, "assert output[0] in case[1:]");
    workspace.write("checker.py", checker);
    assert_eq!(workspace.result("check first.py --cases 30")["verdict"], "AC");
    assert_eq!(workspace.result("check wrong.py --seed 1")["verdict"], "WA");
}

#[test]
fn an_output_that_may_be_right_hides_no_failure_that_is_certain() {
    needs!("python3");
    let asked = "Print any of them that is above 4. If there is no such number, print -1.";
    let workspace =
        with_statement("statement.txt", &edited(STATEMENT, "Print the greatest.", asked));
    let program = |test: &str, end: &str| {
        format!("input()\na = [x for x in map(int, input().split()) if {test}]\nprint({end})")
    };
    workspace.write("brute.py", program("x > 4", "max(a, default=-1)"));
    workspace.write("right.py", program("x > 4", "min(a, default=-1)"));
    workspace.write("denies.py", program("4 < x != 7", "min(a, default=-1)"));
    workspace.write("crashes.py", program("x > 4", "min(a, default=-1) // (len(a) != 4)"));
    let check = |name| {
        workspace.result(&format!(
            "check {name} --reference brute.py --seed 1 --cases 900 --explain-time 0"
        ))
    };
    assert_eq!(check("right.py")["verdict"], "DIFF");
    workspace.write("any.py", program("x > 4", "__import__('random').uniform(5, 9) if a else -1"));
    let ran = workspace.result("check right.py --reference any.py --seed 1 --cases 100");
    assert_eq!(ran["verdict"], "DIFF");
    assert_eq!(check("crashes.py")["verdict"], "RE");
    let found = check("denies.py");
    assert_eq!(found["verdict"], "WA");
    assert_eq!(found["counterexample"]["input"], "1\n7\n");
    assert_eq!(workspace.result("judge denies.py --reference brute.py")["verdict"], "WA");

    workspace.write("brute.py", program("x > 4", "max(a, default=-1) // (len(a) != 3)"));
    let ran = workspace.run("check right.py --reference brute.py --seed 1 --cases 900");
    assert_says(ran.stderr, &["brute.py", "ZeroDivisionError"]);
}

#[test]
fn a_wrong_answer_to_what_may_have_several_is_not_left_to_stand_alone() {
    needs!("python3");
    let text = edited(STATEMENT, "Print the greatest.", "Print the positions of two unequal ones.");
    let workspace = with_statement("statement.txt", &edited(&text, "\n5\n", "\n1 2\n"));
    workspace.write("other.py", "print(2, 3)").write("short.py", "print(-1)");
    let doubts =
        |name| workspace.result(&format!("check {name}"))["counterexample"]["doubts"].take();
    assert_says(doubts("other.py"), &["--checker"]);
    assert_eq!(doubts("short.py"), serde_json::Value::Null);
    assert_says(&workspace.result("judge other.py")["notes"], &["--checker"]);
}

#[test]
fn the_statement_says_how_answers_are_compared() {
    needs!("python3");
    let lenient = "Print it in any case. The absolute error must not exceed 10^{-4}.";
    let text = edited(&edited(STATEMENT, "Print the greatest.", lenient), "\n5\n", "\nMAX 5.0\n");
    let workspace = with_statement("statement.txt", &text);
    workspace.write("near.py", "print('max 5.00009')").write("far.py", "print('max 5.0002')");
    assert_eq!(workspace.result("judge near.py")["verdict"], "AC");
    assert_eq!(workspace.result("judge far.py")["verdict"], "WA");
}

#[test]
fn an_interactive_statement_calls_for_an_interactor() {
    let text = edited(STATEMENT, "Find the", "This is an interactive problem. Find the");
    let workspace = with_statement("a.txt", &text);
    assert_says(workspace.error("judge right.py --statement a.txt"), &["--interactor"]);
    workspace.run("init --statement a.txt");
    assert_says(workspace.read("interactor.py"), &["def play"]);
    assert_says(workspace.error("check right.py"), &["--interactor"]);
}

#[test]
fn only_baby_shark_s_own_statement_selects_it() {
    needs!("python3");
    let readme = |title: &str| {
        format!(
            "# [Gold III] {title}\n### 입력\n첫째 줄에 N(2 ≤ N ≤ 20)이 주어진다.\n### 출력\n시간\n"
        )
    };
    let workspace = Workspace::new();
    workspace.write("a/README.md", readme("아기 상어 - 16236")).write("a/a.py", RIGHT_PY);
    let problem = |more| workspace.run(&format!("check a/a.py --cases 1 --json {more}")).json();
    assert_eq!(problem("")["problem"], "baby-shark");
    assert_eq!(problem("--statement a/README.md")["problem"], "baby-shark");
    workspace.write("a/README.md", readme("아기 상어 2 - 17086"));
    assert_eq!(problem("")["spec"]["text"], "N:2..20\n");
    workspace.write("a/README.md", "# My solutions\n## Input\nSee the site.\n");
    assert_eq!(problem("")["problem"], "baby-shark");
}

#[test]
fn samples_alone_give_a_search_that_says_what_it_rests_on() {
    needs!("python3");
    let workspace = with_statement("1.in", "3\n1 -5 2\n");
    workspace.write("1.out", "2\n").write("2.in", "4\n-3 7 7 -9\n").write("2.out", "7\n");
    let ran = workspace.run("check wrong.py --reference right.py --seed 1");
    assert_eq!(ran.code, 1);
    assert_says(ran.stdout, &["WA", "Only the samples", "As the samples suggest"]);
    // An input that the user has is legal, however unlike the samples it is.
    let shrunk = workspace.result("shrink wrong.py --reference right.py <<< $'1\\n-100'");
    assert_eq!(shrunk["verdict"], "WA");
}
