//! What must hold on every system, with programs that use only their language's standard library.

use std::thread;
use std::time::Duration;

use sharkfuzz_core::{Isolation, Request, Solver, Verdict};
use sharkfuzz_process::{BuildRequest, Builder, Job, Limits, MEGABYTE, Settings, Side};

use crate::harness::{
    Text, assert_as_fresh, build, build_with, folder_with, needs, output, printed, put,
    quickest_for_c, run_all, settings, source,
};

/// The program reads a number. At 0 it prints `상어`, at 1 it fails with `words`, at 2 it hangs, at
/// 3 it hoards memory, and at 4 it floods its output.
fn assert_keeps_to_limits(name: &str, text: &str, words: &str, quickest: Isolation) {
    use Verdict::{MemoryLimit, OutputLimit, RuntimeError, TimeLimit};
    let mut limits = Limits::default();
    (limits.exact_time, limits.exact_memory) =
        (Some(Duration::from_secs(30)), Some(200 * MEGABYTE));
    let program = build_with(settings(), &source(name, text), limits);
    for (request, isolation) in [(Request::default(), quickest), (Request::FRESH, Isolation::Fresh)]
    {
        for outcome in run_all(&program, &["0\n"; 2], request) {
            assert_eq!(
                (&*printed(&outcome), outcome.isolation),
                ("상어\n", isolation),
                "{outcome:?}"
            );
        }
        for (input, verdict) in (1..).zip([RuntimeError, TimeLimit, MemoryLimit, OutputLimit]) {
            let cutoff = (verdict == TimeLimit).then_some(Duration::from_millis(100));
            let outcome = program.run(&Text(format!("{input}\n")), Request { cutoff, ..request });
            let outcome = outcome.unwrap();
            assert_eq!(outcome.verdict, verdict, "{isolation:?}: {}", outcome.stderr);
            assert!(input > 1 || outcome.reason().to_string().contains(words), "{outcome:?}");
        }
    }
}

#[test]
fn limits_of_c() {
    needs!("gcc");
    let text = r#"#include <stdio.h>
        #include <stdlib.h>
        #include <string.h>
        int main() {
            volatile int n; scanf("%d", &n);
            if (n == 1) *(volatile int *)0 = 1;
            while (n == 2);
            for (int i = 0; n == 3; i++) if (i < 400) { char *volatile p = malloc(1 << 20); memset(p, 1, 1 << 20); }
            while (n == 4) printf("%999d", 1);
            puts("상어");
        }"#;
    assert_keeps_to_limits("a.c", text, "SIGSEGV", quickest_for_c());
}

#[test]
fn limits_of_python() {
    needs!("python3");
    let text = "n = int(open('/dev/stdin').read())
if n == 1: {}[3]
hoard = b'x' * (400 << 20 if n == 3 else 0)
while n in (2, 3): pass
while n == 4: print('flood' * 9999)
print('상어')";
    assert_keeps_to_limits("a.py", text, "KeyError: 3", Isolation::Reset);
}

#[test]
fn limits_of_java() {
    needs!("javac");
    let text = r#"public class Main { public static void main(String[] words) {
        int n = new java.util.Scanner(System.in).nextInt();
        if (n == 1) System.out.print(words[3]);
        while (n == 2);
        if (n == 3) System.out.print(new int[100_000_000].length);
        while (n == 4) System.out.print(new char[9999]);
        System.out.println("상어"); } }"#;
    assert_keeps_to_limits("a.java", text, "ArrayIndexOutOfBounds", Isolation::Reset);
}

#[test]
fn limits_of_node() {
    needs!("node");
    let text = "const n = Number(require('fs').readFileSync('/dev/stdin', 'utf8'));
        if (n == 1) null.x;
        const hoard = new Int8Array(n == 3 ? 4e8 : 0).fill(1);
        while (n == 2 || n == 3) hoard[0]++;
        while (n == 4) process.stdout.write('flood'.repeat(9999));
        console.log('상어')";
    assert_keeps_to_limits("a.js", text, "TypeError", Isolation::Reset);
}

#[test]
fn cpp_has_the_judge_s_long_and_stack_and_no_pause() {
    needs!("g++");
    let text = r#"#include <cstdio>
        #include <cstdlib>
        int deep(int n) { volatile char kilobyte[1000]; kilobyte[0] = 1; return n ? deep(n - 1) + kilobyte[0] : 0; }
        int read;
        int main() { long n; scanf("%ld", &n); printf("%ld %d %d", n + (1L << 40), deep(50000), read++);
            if (n == 2) system("pause"); }"#;
    let program = build("a.cpp", text);
    let outcomes = run_all(&program, &["1", "2"], Request::default());
    let expected = ["1099511627777 50000 0", "1099511627778 50000 0"];
    assert_eq!(Vec::from_iter(outcomes.iter().map(printed)), expected);
}

#[test]
fn a_case_that_a_server_declines_is_run_elsewhere() {
    needs!("python3");
    let text = "import math\nif input() == 'set': math.pi = 3\nprint(int(math.pi * 10))";
    let outcomes = run_all(&build("a.py", text), &["\n", "set\n", "\n"], Request::default());
    assert_eq!(Vec::from_iter(outcomes.iter().map(printed)), ["31\n", "30\n", "31\n"]);
    assert_eq!(outcomes[2].isolation, Isolation::Reset);
}

#[test]
fn java_that_may_use_files_is_served_on_real_streams() {
    needs!("javac");
    let text = "import java.io.*; public class Main { public static void main(String[] words) throws Exception {
        try (OutputStream out = new FileOutputStream(FileDescriptor.out)) { out.write(System.in.read()); }
        System.err.println(1); System.err.close(); } }";
    assert_as_fresh(&build("a.java", text), &["a", "b"], Isolation::Reset);
}

#[test]
fn paths_may_have_spaces_and_korean_letters() {
    needs!("gcc", "python3");
    let folder = folder_with(&[
        (
            "내 풀이/상어 1.c",
            "#include <stdio.h>\n#include \"all.h\"\nint main() { printf(\"%d\", N); }",
        ),
        ("내 풀이/all.h", "#include \"n.h\""),
        ("내 풀이/상어 2.py", "print(3, end='')"),
    ]);
    let settings = Settings { cache: Some(folder.path().join("내 캐시")), ..settings() };
    let run = |name| output(&settings, &BuildRequest::new(folder.path().join(name)));
    for value in ["1", "22"] {
        put(folder.path(), "내 풀이/n.h", &format!("#define N {value}"));
        assert_eq!(run("내 풀이/상어 1.c"), value);
    }
    assert_eq!(run("내 풀이/상어 2.py"), "3");
}

#[test]
fn a_run_finds_its_folder_empty_and_its_input_in_the_file_that_it_wants() {
    needs!("python3");
    let text =
        "import os\nprint(os.path.exists('mark'), open('input.txt').read())\nopen('mark', 'w')";
    let outcomes = run_all(&build("a.py", text), &["1", "2"], Request::FRESH);
    assert_eq!(Vec::from_iter(outcomes.iter().map(printed)), ["False 1\n", "False 2\n"]);
}

#[test]
fn what_a_program_starts_ends_with_it() {
    needs!("python3");
    let text = r#"import os, subprocess, sys, time
log, ending = input(), input()
subprocess.Popen([sys.executable, '-c', 'import sys, time\nfor _ in range(999): open(sys.argv[1], "a").write("."); time.sleep(0.01)', log])
while not os.path.exists(log): time.sleep(0.01)
while ending == 'flood': print('flood' * 9999)"#;
    let (program, folder) = (build("a.py", text), folder_with(&[]));
    for (ending, verdict) in [("exit", Verdict::Accepted), ("flood", Verdict::OutputLimit)] {
        let log = folder.path().join(ending);
        let outcome = program.run(&Text(format!("{}\n{ending}\n", log.display())), Request::FRESH);
        assert_eq!(outcome.unwrap().verdict, verdict);
        let length = log.metadata().unwrap().len();
        thread::sleep(Duration::from_millis(200));
        assert_eq!(log.metadata().unwrap().len(), length);
    }
}

#[test]
fn a_solution_and_an_interactor_take_turns() {
    needs!("gcc");
    let limits = Limits { exact_time: Some(Duration::from_secs(30)), ..Limits::default() };
    let build = |body| {
        let text = format!("#include <stdio.h>\nint main() {{ int n = 0; {body} }}");
        build_with(settings(), &source("a.c", &text), limits)
    };
    let solution = build(r#"while (printf("%d\n", n), fflush(stdout), scanf("%d", &n) == 1);"#);
    let interactor =
        build(r#"while (scanf("%d", &n) == 1 && n < 50) printf("%d\n", n + 1), fflush(stdout);"#);
    for _ in 0..2 {
        let dialogue = solution.interact(&interactor, Job::default(), Request::default()).unwrap();
        assert_eq!(
            (dialogue.solution.code, dialogue.interactor.code),
            (Some(0), Some(0)),
            "{dialogue:?}"
        );
        assert_eq!(dialogue.turns.len(), 101);
        assert_eq!(dialogue.turns[1], (Side::Interactor, b"1\n".into()));
    }
}

#[test]
fn a_program_that_must_be_confined_is_not_run_without_that() {
    needs!("python3");
    let folder = folder_with(&[]);
    let text = format!("open({:?}, 'w')", folder.path().join("mark"));
    let request = BuildRequest { confined: true, ..source("a.py", &text) };
    let program = build_with(settings(), &request, Limits::default());
    let was_run = program.run(&Text(String::new()), Request::default()).is_ok();
    assert_eq!(was_run, Builder::new(settings()).unwrap().can_confine());
    assert_eq!(folder.path().read_dir().unwrap().count(), 0);
}
