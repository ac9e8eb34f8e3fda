//! Shrinking with no validator, `infer`, and tests that spoil one another.

use serde_json::Value;

use crate::workspace::{Workspace, assert_says, edited, needs};

const CHECK: &str = "check wrong.py --generator gen.py --reference right.py --seed 1 --no-stored \
                     --explain-time 0";
const HEAD: &str = "import random, sys\nrandom.seed(sys.argv[1])\n";

/// The greatest of some negative numbers, and a solution that starts from 0.
fn maximum(generator: &str) -> Workspace {
    let workspace = Workspace::new();
    workspace
        .write("gen.py", format!("{HEAD}{generator}"))
        .write("right.py", "input()\nprint(max(map(int, input().split())))")
        .write("wrong.py", "input()\nprint(max(0, *map(int, input().split())))");
    workspace
}

const ARRAYS: &str =
    "n = random.randint(5, 8)\nprint(n)\nprint(*random.choices(range(-9, -2), k=n))";

fn input(result: &Value) -> &str {
    result["counterexample"]["input"].as_str().unwrap()
}

#[test]
fn with_no_validator_a_failure_shrinks_within_the_learned_spec() {
    needs!("python3");
    let workspace = maximum(ARRAYS);
    let result = workspace.result(CHECK);
    assert_eq!(input(&result), "5\n-3 -3 -3 -3 -3\n");
    assert_says(&result["notes"], &["learned", "n:5..8; a[n]:-9..-3"]);

    let bold = workspace.result(&format!("{CHECK} --unchecked-edits"));
    assert_eq!(input(&bold), "1\n-1\n");
    assert_says(&bold["notes"], &["make sure that it is legal"]);
}

#[test]
fn cases_that_no_layout_explains_are_not_edited() {
    needs!("python3");
    let workspace = maximum("n = random.randint(1, 4)\nprint(n)\nprint(*[-5] * (n**3 + 2))");
    let result = workspace.result(&format!("{CHECK} --shrink-time 3s"));
    assert_eq!(input(&result), "1\n-5 -5 -5\n");
    assert_eq!(result["counterexample"]["minimal"], "stopped");
    assert_says(&result["notes"], &["no input was edited"]);
    assert_says(workspace.error("infer --generator gen.py"), &["no layout explains"]);
}

#[test]
fn infer_prints_a_spec_that_check_accepts() {
    needs!("python3");
    let workspace = maximum(ARRAYS);
    let spec = workspace.run("infer --generator gen.py").stdout;
    assert!(spec.ends_with("n:5..8\na[n]:-9..-3\n"), "{spec}");
    workspace.write("input.spec", spec);
    let result =
        workspace.result("check wrong.py --reference right.py --spec input.spec --explain-time 0");
    assert_eq!(input(&result), "5\n-3 -3 -3 -3 -3\n");

    workspace.write("1.in", "3\r\n4 1 9\r\n").write("2.in", "1\n7");
    assert_says(workspace.run("infer 1.in 2.in").stdout, &["n:1..3", "a[n]:1..9", "# fill in"]);
}

#[test]
fn a_test_that_fails_only_after_another_is_named() {
    needs!("python3");
    let workspace = Workspace::new();
    let sums = "for _ in range(int(input())):\n    RESET\n    input()\n    \
                total += sum(map(int, input().split()))\n    print(total)";
    workspace
        .write("right.py", sums.replace("RESET", "total = 0"))
        .write("wrong.py", format!("total = 0\n{}", sums.replace("RESET", "pass")))
        .write("spec", "t:1..5; repeat t { n:1..5; a[n]:1..9 }");
    let check =
        "check wrong.py --reference right.py --spec spec --seed 1 --no-stored --explain-time 0";
    let result = workspace.result(check);
    assert_eq!(input(&result), "2\n1\n1\n1\n1\n");
    assert_says(&result["notes"], &["Test 2 passes alone"]);

    // Each value of an array passes alone too, but values are not tests.
    let values = "values = [int(input()) for _ in range(int(input()))]\nprint(*ORDER, sep='\\n')";
    workspace
        .write("right.py", values.replace("ORDER", "sorted(values)"))
        .write("wrong.py", values.replace("ORDER", "values[:1] * len(values)"))
        .write("spec", "n:1..5; repeat n { a:1..9 }");
    let result = workspace.result(check);
    assert_eq!(input(&result), "2\n1\n2\n");
    assert!(!result["notes"].to_string().contains("alone"), "{result}");

    // Nor are those of an array that a later line points into.
    let marked = "input()\na = input().split()\nk = int(input())\n\
                  print(*[0 if i == k or TOO else x for i, x in enumerate(a, 1)])";
    workspace
        .write("right.py", marked.replace("TOO", "x == '1'"))
        .write("wrong.py", marked.replace("TOO", "x == '1' and i < k"))
        .write("spec", "n:1..5; a[n]:1..1; k:1..n");
    let result = workspace.result(check);
    assert_eq!(input(&result), "2\n1 1\n1\n");
    assert!(!result["notes"].to_string().contains("alone"), "{result}");
}

#[test]
fn the_bounds_that_testcase_ac_makes_up_blame_no_one() {
    needs!("python3");
    let workspace = Workspace::new();
    let validator = "import sys
t = int(input())
if not 1 <= t <= 100:
    sys.exit('FAIL Integer parameter [name=T] violates the range (stdin, line 1)')
for _ in range(t):
    n, a = int(input()), [int(word) for word in input().split()]
    assert 0 <= n <= 9
    assert n == len(a) and all(1 <= value <= 99 for value in a)
assert not sys.stdin.read()
";
    let generator = "import random, sys
random.seed(sys.argv[1])
t = random.randint(1, 4)
print(t)
for _ in range(t):
    n = random.randint(1, 9)
    print(n)
    print(*[random.randint(1, 99) for _ in range(n)])
";
    let right = "t = int(input())
for _ in range(t):
    n = int(input())
    print(sum(map(int, input().split())))
";
    workspace.write("p/validator.py", validator).write("p/generator.py", generator);
    workspace.write("p/brute.py", right);
    workspace.write("few.py", edited(right, "range(t)", "range(min(t, 4))"));
    workspace.write("filled.py", edited(right, "print(", "print(0 // n + "));
    let verdicts = || {
        let check = |name| format!("check {name} --problem p --seed 1 --cases 200 --no-stored");
        ["few.py", "filled.py"].map(|name| workspace.result(&check(name))["verdict"].clone())
    };
    assert_eq!(verdicts(), ["WA", "RE"]);
    workspace.write("p/metadata.yaml", "title: Sums\n");
    assert_eq!(verdicts(), ["AC", "AC"]);
}
