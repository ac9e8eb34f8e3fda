//! A twin finds the harm that a lucky run hides, and lets the habits of accepted programs pass.

use sharkfuzz_core::{Outcome, Request, Solver, Verdict};
use sharkfuzz_process::{BuildRequest, Limits, Program};

use crate::harness::{Text, build, build_with, needs, printed, settings, source};

const HEAD: &str = "#include <algorithm>\n#include <cstdio>\n#include <cstring>\n#include <vector>
using namespace std; int a[10], t[4][4]; struct Node { int n; int size() { return 0; } };
int main() { int row, n; scanf(\"%d %d\", &row, &n); vector<int> v(10);\n";
const FIRST_LINE: usize = 7;

/// C in which only the twin's build has this directive.
fn only_in_the_twin(directive: &str) -> String {
    format!(
        "#ifndef __has_feature\n#define __has_feature(name) 0\n#endif\n\
         #if __SANITIZE_ADDRESS__ || __has_feature(address_sanitizer)\n{directive}\n#endif\n\
         int main() {{}}"
    )
}

/// Runs each row of statements, which has a line to itself, with `n` at 10.
fn outcomes(rows: &[&str]) -> Vec<Outcome> {
    let line = |(row, code)| format!("if (row == {row}) {{ {code} }}\n");
    let lines: String = rows.iter().enumerate().map(line).collect();
    let program = build("my.cpp", &format!("{HEAD}{lines}}}"));
    let twin = Solver::<Text>::sanitized(&program).unwrap().unwrap();
    let run = |row| twin.run(&Text(format!("{row} 10")), Request::default()).unwrap();
    (0..rows.len()).map(run).collect()
}

#[test]
fn harm_is_named_with_its_line() {
    needs!("g++");
    let rows = [
        ("a[n] = 1;", "index 10 out of bounds"),
        ("printf(\"%d\", t[1][n - 6]);", "index 4 out of bounds"),
        ("memset(a, 1, n * 8);", "outside an array"),
        ("v.pop_back(); printf(\"%d\", v[n - 1]);", "past the size"),
        ("v.clear(); printf(\"%d\", v.back());", "empty container"),
        ("int *p = v.data(); v.resize(n * n); printf(\"%d\", *p);", "freed"),
        ("Node *volatile p = 0; printf(\"%d\", p->n);", "null pointer"),
        ("printf(\"%d\", row / (n - 10));", "division by zero"),
        ("v.at(n);", "out_of_range"),
    ];
    for (row, outcome) in outcomes(&rows.map(|row| row.0)).iter().enumerate() {
        let reason = outcome.reason().to_string();
        assert_eq!(outcome.verdict, Verdict::RuntimeError, "{outcome:?}");
        assert!(reason.starts_with(&format!("line {}: ", FIRST_LINE + row)), "{outcome:?}");
        assert!(reason.contains(rows[row].1), "{outcome:?}");
    }
}

#[test]
fn an_overflow_is_listed_and_the_run_goes_on() {
    needs!("g++");
    let rows = ["n * 1000000000", "1 << (n * 4)", "(int)(n * 1e10)"];
    let rows = rows.map(|value| format!("a[0] = {value}; printf(\"end\");"));
    for (row, outcome) in outcomes(&rows.each_ref().map(String::as_str)).iter().enumerate() {
        assert_eq!((outcome.verdict, &*printed(outcome)), (Verdict::Accepted, "end"));
        let lines: Vec<_> = outcome.overflows.iter().map(|overflow| overflow.line).collect();
        assert_eq!(lines, [FIRST_LINE + row], "{outcome:?}");
    }
}

#[test]
fn habits_that_work_on_every_judge_pass() {
    needs!("g++");
    let rows = [
        "sort(&a[0], &a[n]); sort(&v[0], &v[n]);",
        "fill(&t[0][0], &t[n - 6][0], 1);",
        "fill(t[0], t[n - 6], 1);",
        "for (int i = 0; i < n; i++) t[0][i] = 1;",
        "int *volatile p = new int[n]; delete p; p = new int;",
        "*(volatile int *)((char *)a + n % 3) = 1;",
        "vector<int> none; memcpy(none.data(), a, n - 10); int empty[n - 10];",
        "bool b; memset(&b, -1, 1); printf(\"%d\", b);",
        "Node *volatile p = 0; printf(\"%d\", p->size());",
        "printf(\"%u %d %f\", n * 4000000000u, -n << 1, 1.0 / (n - 10));",
        "int *p = new int[n]; a[p[n - 1]] = 1;",
    ];
    let reserved = ["vector<int> w; w.reserve(n); w[n - 1] = 1;"];
    for outcome in outcomes(&rows).iter().chain(&outcomes(&reserved)) {
        assert!(
            outcome.verdict == Verdict::Accepted && outcome.overflows.is_empty(),
            "{outcome:?}"
        );
    }
}

#[test]
fn only_plain_c_and_cpp_have_a_twin() {
    needs!("gcc", "bash");
    let has_twin = |program: Program| program.sanitized_program().map(Result::unwrap).is_some();
    let request = source("a.c", "inline int f(int n) { return n; }\nint main() { return f(0); }");
    let built = |request| build_with(settings(), &request, Limits::default());
    assert!(has_twin(built(request.clone())));
    assert!(!has_twin(built(BuildRequest { sanitize: true, ..request })));
    assert!(!has_twin(build("a.sh", "")));
}

#[test]
fn a_twin_that_cannot_be_built_says_why() {
    needs!("gcc");
    let program = build("a.c", &only_in_the_twin("#error no library"));
    let refusal = program.sanitized_program().unwrap().err().unwrap().to_string();
    assert!(refusal.contains("cannot be used") && refusal.contains("no library"), "{refusal}");
}

#[test]
fn a_build_in_the_background_ends_with_its_program() {
    needs!("gcc");
    let folder = tempfile::tempdir().unwrap();
    let pipe = folder.path().join("endless.h");
    assert!(std::process::Command::new("mkfifo").arg(&pipe).status().unwrap().success());
    let text = only_in_the_twin(&format!("#include {pipe:?}"));
    let cache = folder.path().join("cache");
    let settings = sharkfuzz_process::Settings { cache: Some(cache.clone()), ..settings() };
    let program = build_with(settings, &source("a.c", &text), Limits::default());
    program.start_sanitized_build();
    // This returns once the compiler reads the pipe, which then never ends.
    let _writer = std::fs::File::create(&pipe).unwrap();
    assert!(!program.sanitized_is_ready());
    drop(program);
    assert_eq!(std::fs::read_dir(cache).unwrap().count(), 2, "the plain build and its server");
}
