//! A program meets what its judge would give it.

use sharkfuzz_core::{Request, Solver, Verdict};
use sharkfuzz_process::{BuildRequest, Builder, Judge, Limits, MEGABYTE, Settings};

use crate::harness::{Text, build_with, folder_with, needs, output, settings, source, try_build};

fn under(judge: Judge) -> Settings {
    Settings { judge, ..settings() }
}

#[test]
fn codeforces_has_the_types_of_windows() {
    needs!("gcc", "g++");
    let text = r#"#include <stdio.h>
        int main() { long n = -5; long long big = 1LL << 40; long double half = 0.5L;
            printf("%d %ld %I64d %.1Lf", (int)sizeof n, n, big, half); }"#;
    for name in ["a.c", "a.cpp"] {
        assert_eq!(
            output(&under(Judge::Codeforces), &source(name, text)),
            "4 -5 1099511627776 0.5"
        );
    }
    let reference = BuildRequest { helper: true, ..source("a.c", text) };
    assert_eq!(output(&under(Judge::Codeforces), &reference), "8 -5 1099511627776 0.5");
    assert!(output(&under(Judge::Boj), &source("a.c", text)).starts_with("8 -5 "));
    let overloads =
        "#include <cstdio>\nvoid f(int) {} void f(long) { puts(\"5\"); } int main() { f(1L); }";
    assert_eq!(output(&under(Judge::Codeforces), &source("a.cpp", overloads)), "5\n");
}

#[test]
fn c_sees_what_the_judge_defines() {
    needs!("gcc");
    let text = "#include <stdio.h>\n#define TEXT(x) #x\n#define VALUE(x) TEXT(x)
        int main() { printf(VALUE(ONLINE_JUDGE EVAL) \" %d\", (char)255); }";
    for (judge, expected) in [
        (Judge::Koi, "1 EVAL -1"),
        (Judge::Kattis, "ONLINE_JUDGE EVAL -1"),
        (Judge::LibraryChecker, "1 1 -1"),
    ] {
        assert_eq!(output(&under(judge), &source("a.c", text)), expected);
    }
}

#[test]
fn java_gets_the_judge_s_property_and_stack() {
    needs!("javac");
    let text = r#"public class Main {
        static long deep(long n) { return n == 0 ? 0 : deep(n - 1) ^ n; }
        public static void main(String[] words) {
            System.out.print(System.getProperty("ONLINE_JUDGE"));
            try { deep(4_500_000); } catch (StackOverflowError e) { System.out.print(" full"); }
        } }"#;
    for (judge, expected) in
        [(Judge::Boj, "1"), (Judge::Codeforces, "true full"), (Judge::Kattis, "null full")]
    {
        let settings = Settings { plain: true, ..under(judge) };
        assert_eq!(output(&settings, &source("Main.java", text)), expected);
    }
}

#[test]
fn java_s_garbage_does_not_break_an_exact_memory_limit() {
    needs!("javac");
    let text = "public class Main { static byte[] last; public static void main(String[] words) {
        for (int i = 0; i < 5000; i++) last = new byte[100_000]; } }";
    let limits = Limits { exact_memory: Some(256 * MEGABYTE), ..Limits::default() };
    let program = build_with(under(Judge::Boj), &source("Main.java", text), limits);
    let outcome = program.run(&Text(String::new()), Request::FRESH).unwrap();
    assert_eq!(outcome.verdict, Verdict::Accepted, "{outcome:?}");
}

#[test]
fn rust_may_be_of_either_edition_and_sees_codeforces() {
    needs!("rustc");
    let new = "fn main() { if let Some(n) = Some(5) && cfg!(ONLINE_JUDGE) { print!(\"{n}\") } }";
    assert_eq!(output(&under(Judge::Codeforces), &source("a.rs", new)), "5");
    let old = "fn main() { let gen = cfg!(ONLINE_JUDGE); print!(\"{gen}\") }";
    assert_eq!(output(&under(Judge::Atcoder), &source("a.rs", old)), "false");
    let named = BuildRequest { language: Some("rust2024".into()), ..source("a.rs", old) };
    assert!(try_build(settings(), &named).is_err());
}

#[test]
fn atcoder_compiles_a_large_constant() {
    needs!("g++");
    let text = "constexpr int count() { int n = 0; while (n < 300000) n++; return n; }
        static_assert(count() > 0); int main() {}";
    assert!(try_build(under(Judge::Atcoder), &source("a.cpp", text)).is_ok());
}

#[test]
fn a_missing_library_is_the_source_s_fault_only_if_the_judge_lacks_it() {
    needs!("g++", "rustc");
    let header = source("a.cpp", "#include <atcoder/no_such_part>\nint main() {}");
    let a_crate = source("a.rs", "use superslice::Ext; fn main() {}");
    for (request, command) in [(header, "git clone"), (a_crate, "cargo add")] {
        let built = Builder::new(under(Judge::Atcoder)).unwrap().build(&request, Limits::default());
        let error = built.err().expect(command).to_string();
        assert!(error.contains(command), "{error}");
        let refusal = try_build(under(Judge::Codeforces), &request).err().unwrap();
        assert!(refusal.notes[0].to_string().contains("--judge atcoder"));
    }
}

#[test]
fn python_that_only_pypy_can_run_is_run_by_pypy() {
    needs!("python3", "pypy3");
    for (start, runtime) in [
        ("import sys; import pypyjit", "pypy"),
        ("import sys\nfrom __pypy__ import builders", "pypy"),
        ("import sys\n'''\nimport pypyjit\n'''", "cpython"),
        ("import sys\nfrom math import (gcd,  # no pypyjit\n  pi)", "cpython"),
        ("import sys\ntry: import pypyjit\nexcept ImportError: pass", "cpython"),
    ] {
        let text = format!("{start}\nprint(sys.implementation.name, end='')");
        let folder = folder_with(&[("a.py", &text)]);
        let request = BuildRequest::new(folder.path().join("a.py"));
        assert_eq!(output(&under(Judge::Atcoder), &request), runtime);
    }
}

#[test]
fn python_is_pypy_on_kattis_and_elsewhere_a_slow_run_names_it() {
    needs!("python3", "pypy3");
    let request = source("a.py", "import sys; print(sys.implementation.name, end='')");
    assert_eq!(output(&under(Judge::Kattis), &request), "pypy");
    assert_eq!(output(&under(Judge::Koi), &request), "cpython");
    let limits = Limits { time: std::time::Duration::from_millis(100), ..Judge::Koi.limits() };
    let program = build_with(under(Judge::Koi), &source("a.py", "while True: pass"), limits);
    assert_eq!((program.time_allowed(), limits.memory), (limits.time, 256 * MEGABYTE));
    program.run(&Text(String::new()), Request::FRESH).unwrap();
    assert!(program.notes().iter().any(|note| note.to_string().contains("--lang pypy")));
}
