//! Cases that are built to hurt, and promises that keep them legal.

use crate::workspace::{Workspace, assert_says, needs};

/// Counts the different halves of a word.
const HALVES: &str = "s = input()\nk = len(s) // 2\nprint(len({key(s[:k]), key(s[k:])}))";
const HASH: &str = "from functools import reduce
def key(w): return reduce(lambda hash, c: (hash * 131 + ord(c)) % 2**64, w, 1)";

#[test]
fn a_plain_check_hacks_a_hash_and_names_the_attack() {
    needs!("python3");
    let workspace = Workspace::new();
    workspace.write("hashed.py", format!("{HASH}\n{HALVES}"));
    workspace.write("plain.py", format!("key = str\n{HALVES}"));
    let spec = r#"--spec 's[2..3000]:chars("a-z")' --seed 1 --cases 20 --shrink-time 0.1"#;
    let found = workspace.result(&format!("check hashed.py --reference plain.py {spec}"));
    assert_eq!(found["verdict"], "WA");
    assert_says(&found["counterexample"], &["a hack", "Thue-Morse"]);
}

/// The first two places whose values add up to k. The statement promises that there are some.
const PAIRS: &str = "n, k = map(int, input().split())
a = list(map(int, input().split()))
pairs = [(j, i) for j in range(n) for i in range(j) if a[i] + a[j] == k]";

#[test]
fn a_reference_turns_down_the_cases_that_break_a_promise() {
    needs!("python3");
    let workspace = Workspace::new();
    let answer = "print(pairs[0] if pairs else 'sharkfuzz: skip')";
    workspace.write("brute.py", format!("{PAIRS}\n{answer}"));
    workspace.write("right.py", format!("{PAIRS}\nprint(pairs[0])"));
    workspace.write("wrong.py", format!("{PAIRS}\nprint(pairs[-1])"));
    workspace.write("gen.py", "import sys\nprint(2, int(sys.argv[1]) % 5 + 2)\nprint(1, 2)");
    let problem = "--reference brute.py --spec 'n:2..6 k:2..12; a[n]:1..6'";
    let check = |arguments: &str| {
        workspace.result(&format!("check {arguments} {problem} --seed 1 --explain-time 0"))
    };
    assert_eq!(check("right.py --generator gen.py --cases 200")["verdict"], "AC");
    let found = check("wrong.py --cases 200");
    assert_eq!(found["verdict"], "WA");
    assert_eq!(found["counterexample"]["input"], "3 2\n1 1 1\n");
}

#[test]
fn a_ctd_validator_gives_bounds_and_rules_that_no_sample_shows() {
    needs!("python3");
    let workspace = Workspace::new();
    let rules = "INT(2, 777, n) NEWLINE REPI(i, n, SPACE) INT(1, n, p[i]) ASSERT(p[i] != i + 1) END
                 NEWLINE ASSERT(UNIQUE(p))";
    workspace.write("p/validator.ctd", rules).write("p/brute.py", "print(input())");
    workspace.write("p/1.in", "2\n2 1\n");
    workspace.write("wrong.py", "print(int(input()) % 777)");
    let options = "--problem p --seed 1 --cases 40 --shrink-time 0.1 --explain-time 0";
    let found = workspace.result(&format!("check wrong.py {options}"));
    assert!(found["counterexample"]["input"].as_str().unwrap().starts_with("777\n"), "{found}");
}

#[test]
fn a_crash_on_the_way_up_to_the_bounds_counts() {
    needs!("python3");
    let workspace = Workspace::new();
    workspace.write("right.py", "print(input())");
    workspace.write("middle.py", "n = int(input())\nassert not 1000 < n < 9000\nprint(n)");
    let options = "--spec 'n:1..1e5; a[n]:1..1e9' --seed 1 --cases 30 --explain-time 0";
    let found = workspace.result(&format!("check middle.py --reference right.py {options}"));
    assert_eq!(found["verdict"], "RE");
}
