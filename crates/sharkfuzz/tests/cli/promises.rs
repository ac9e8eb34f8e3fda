//! What the statement of a function promises beyond its spec.

use crate::workspace::{Workspace, assert_says, needs};

#[test]
fn a_case_that_breaks_a_promise_about_the_answer_is_left_out() {
    needs!("python3", "node");
    let workspace = Workspace::new();
    let verdict = |promise: &str, solution: &str, reference: &str| {
        let example = "Example 1:\nInput: n = 2\nOutput: 16\n\nConstraints:\n1 <= n <= 500\n";
        workspace.write("s.md", format!("Return n to the fourth. {promise}\n\n{example}"));
        workspace.write("a.js", format!("function solution(n) {{ return {solution}; }}"));
        workspace.write("b.py", format!("def solution(n):\n    return {reference}\n"));
        let command = "check a.js --reference b.py --statement s.md --seed 1 --cases 150";
        workspace.result(&format!("{command} --explain-time 0"))["verdict"].clone()
    };
    let fits = "The tests are generated so that the answer fits in a 32-bit integer.";
    let exists = "It is guaranteed that an answer exists.";
    assert_eq!(verdict(fits, "(n * n * n * n) | 0", "n ** 4"), "AC");
    assert_eq!(verdict(fits, "n * n * n * n", "(n ** 4 + 2 ** 31) % 2 ** 32 - 2 ** 31"), "AC");
    assert_eq!(verdict(exists, "n % 3 ? n * n * n * n : n.a.b", "n ** 4 if n % 3 else -1"), "AC");
    assert_eq!(verdict(exists, "n * n * n * n", "n ** 4 if n % 3 else None"), "AC");
    assert_eq!(verdict(exists, "n * n * n * n", "n ** 4 if n % 3 else 10 ** 9"), "AC");
    let unique = "The answer is unique.";
    assert_eq!(
        verdict(unique, "n == 2 ? 16 : n + 1", "16 if n == 2 else n - 1 if n == 9 else n + 1"),
        "AC"
    );
    assert_eq!(verdict(fits, "n == 7 ? 0 : n * n * n * n", "n ** 4"), "WA");
    assert_eq!(verdict("", "(n * n * n * n) | 0", "n ** 4"), "WA");
}

#[test]
fn a_case_that_visibly_breaks_a_promise_is_no_counterexample() {
    needs!("python3", "node");
    let workspace = Workspace::new();
    let bounds = "1 <= a.length <= 30\n0 <= a[i] <= 9\nEach value appears twice except for one.";
    let example = "Example 1:\nInput: a = [4,1,4]\nOutput: 1";
    workspace
        .write("s.md", format!("Find the lone value.\n\n{example}\n\nConstraints:\n{bounds}\n"));
    workspace.write("b.py", "def solution(a):\n    return min(a, key=a.count)\n");
    let verdict = |body: &str| {
        workspace.write("a.js", format!("const solution = (a) => {body};"));
        let command = "check a.js --reference b.py --statement s.md --seed 1 --cases 600";
        workspace.result(&format!("{command} --explain-time 0"))["verdict"].clone()
    };
    assert_eq!(verdict("a.reduce((x, y) => x ^ y)"), "AC");
    assert_eq!(verdict("Math.min(...a)"), "WA");
}

fn statement(promise: &str) -> String {
    let example = "Example 1:\nInput: a = [3,9,4]\nOutput: 9";
    let bounds = "1 <= a.length <= 30\n0 <= a[i] <= 9";
    format!("Find the top.\n\n{example}\n\nConstraints:\n{bounds}\n{promise}\n")
}

const CHECK: &str = "--reference b.py --statement s.md --seed 1 --cases 200 --explain-time 0";

#[test]
fn nobody_is_blamed_for_a_made_up_case_that_may_break_a_promise() {
    needs!("python3", "node");
    let workspace = Workspace::new();
    workspace.write("s.md", statement("The walk along a has one summit."));
    workspace.write("b.py", "def solution(a):\n    return max(a)\n");
    let result = |body: &str| {
        workspace.write("a.js", format!("const solution = (a) => {body};"));
        workspace.result(&format!("check a.js {CHECK}"))
    };
    let differs = result("a.find((x, i) => !(a[i + 1] >= x))");
    assert_eq!(differs["verdict"], "DIFF", "{differs}");
    assert_says(&differs["notes"], &["one summit", "this is WA"]);
    assert_eq!(result("Math.min(...a)")["verdict"], "WA", "an example is always legal");

    let crashes = result("a[1].valueOf() * 0 + Math.max(...a)");
    assert_eq!(crashes["verdict"], "DIFF", "{crashes}");
    let told = workspace.run(&format!("check a.js {CHECK}")).stdout;
    assert_says(&told, &["runtime error on case", "may break a promise"]);
    assert_eq!(workspace.result("judge a.js --statement s.md")["verdict"], "AC");
    let saved = crashes["counterexample"]["saved"].as_str().unwrap();
    let vouched = format!("shrink a.js --input {saved} --reference b.py --statement s.md");
    assert_eq!(workspace.result(&format!("{vouched} --explain-time 0"))["verdict"], "RE");
    assert_eq!(workspace.result(&format!("check a.js {CHECK}"))["verdict"], "RE", "and that lasts");
}

#[test]
fn a_reference_with_no_answer_shows_a_promise_that_no_sentence_makes() {
    needs!("python3", "node");
    let workspace = Workspace::new();
    workspace.write("s.md", statement(""));
    workspace.write("a.js", "const solution = (a) => a.find((x, i) => !(a[i + 1] >= x));");
    for (body, verdict) in [("max(a) if a[0] else None", "DIFF"), ("max(a)", "WA")] {
        workspace.write("b.py", format!("def solution(a):\n    return {body}\n"));
        let result = workspace.result(&format!("check a.js {CHECK} --no-stored"));
        assert_eq!(result["verdict"], verdict, "{result}");
    }
}
