//! What works on a judge must work on every system, and what crashes there must crash.

use std::time::Duration;

use sharkfuzz_core::{Isolation, Request, Verdict};
use sharkfuzz_process::{BuildRequest, Builder, Judge, Limits, Program, Settings};

use crate::harness::{
    assert_as_fresh, build, build_with, needs, printed, run_all, settings, source,
};

/// The program prints its input's first number times 2^40.
#[track_caller]
fn assert_shifts(program: &Program) {
    let outcomes = run_all(program, &["1\n9\n", "2\n9\n"], Request::default());
    let expected = ["1099511627776\n", "2199023255552\n"];
    assert_eq!(Vec::from_iter(outcomes.iter().map(printed)), expected, "{outcomes:?}");
}

#[test]
fn python_has_the_judge_s_library_however_it_is_named() {
    needs!("python3");
    let text = "import mmap, pathlib, resource as limits
from array import array
from threading import *
def main():
    limits.setrlimit(limits.RLIMIT_AS, limits.getrlimit(limits.RLIMIT_AS))
    stack_size(1 << 28)
    text = pathlib.Path('/dev', 'stdin').read_bytes()
    assert text == mmap.mmap(0, 0, prot=mmap.PROT_READ).read()
    numbers = array('l', [int(text.split()[0]) << 40])
    assert isinstance(numbers[:], array)
    Thread(target=print, args=numbers).start()
main()";
    let program = build("a.py", text);
    assert_shifts(&program);
    assert_eq!(program.notes(), []);
}

#[test]
fn python_recurses_as_deeply_as_its_limit_says() {
    needs!("python3");
    let text = "import sys
def depth():
    try: return depth() + 1
    except RecursionError: return 1
if input() == 'plain': print(depth())
sys.setrecursionlimit(10 ** 6)
def down(n): return n and down(n - 1) + 1
print(down(50000))
[][0]";
    let outcome = run_all(&build("a.py", text), &["plain\n"], Request::FRESH).remove(0);
    assert_eq!(printed(&outcome), "999\n50000\n", "{outcome:?}");
    let trace = "Traceback (most recent call last):\n  File \"a.py\", line 9";
    assert!(outcome.stderr.starts_with(trace), "{}", outcome.stderr);
}

#[test]
fn node_has_the_judge_s_library_however_it_is_named() {
    needs!("node");
    let module = "import { EOL } from 'node:os'; import { platform } from 'process';
        import { readFile } from 'fs/promises';
        const text = await readFile(platform === 'win32' ? 'in' : '/dev/' + 'stdin', 'utf8');
        console.log(text.split(EOL)[0] * 2 ** 40)";
    let stream = "const input = require('fs').createReadStream('/dev/stdin');
        require('readline').createInterface({ input }).once('line', (n) => console.log(n * 2 ** 40))";
    for program in [build("a.mjs", module), build("a.js", stream)] {
        assert_shifts(&program);
        assert_eq!(program.notes(), []);
    }
    let usual = "const { platform } = process, { EOL } = require('os');
        console.log(require('fs').readFileSync(platform === 'win32' ? 'gone' : '/dev/stdin', 'utf8').split(EOL))";
    assert_as_fresh(&build("a.js", usual), &["1\n9\n"], Isolation::Reset);
}

#[test]
fn node_has_the_judge_s_stack_and_no_more() {
    needs!("node");
    let text = "const down = (n) => n && down(n - 1) + 1;
        console.log(down(Number(require('fs').readFileSync(0, 'utf8'))))";
    let program = build("a.js", text);
    for request in [Request::default(), Request::FRESH] {
        let outcomes = run_all(&program, &["300000", "-1"], request);
        assert_eq!(printed(&outcomes[0]), "300000\n");
        assert!(outcomes[1].reason().to_string().starts_with("RangeError"), "{outcomes:?}");
    }
}

#[test]
fn cpp_has_the_judge_s_library() {
    needs!("g++");
    let text = r#"#include <bitset>
        #include <cstdio>
        #include <cstdlib>
        #include <sys/mman.h>
        #include <sys/resource.h>
        int main() {
            rlimit limit;
            if (getrlimit(RLIMIT_STACK, &limit) || random() < 0) return 1;
            ulong digit = getchar_unlocked();
            if (digit != uint(*(char *)mmap(0, 1, PROT_READ, MAP_SHARED, 0, 0))) return 2;
            printf("%lu\n", (std::bitset<64>(digit - '0') << 40).to_ulong());
        }"#;
    let program = build("a.cpp", text);
    assert_shifts(&program);
    assert_eq!(program.notes(), []);
}

#[test]
fn c_that_needs_help_keeps_its_long_and_its_stdin() {
    needs!("gcc");
    let text = r#"int main() {
        long n = 0; fscanf(fopen("/dev/stdin", "r"), "%ld", &n); fprintf(stdout, "%ld\n", n << 40); }"#;
    let program = build("a.c", text);
    assert_shifts(&program);
    assert_eq!(program.notes().len(), 1, "only its missing header gets a note");
}

#[test]
fn endless_recursion_in_c_is_a_crash() {
    needs!("gcc");
    let text =
        "int down(int n) { volatile char page[4000]; page[0] = n; return down(n + 1) + page[0]; }
        int main() { return down(0); }";
    // Its stack is far from the limit on memory.
    let settings = Settings { judge: Judge::Codeforces, ..settings() };
    let limits = Limits { exact_time: Some(Duration::from_secs(30)), ..Limits::default() };
    let program = build_with(settings, &source("a.c", text), limits);
    assert_eq!(run_all(&program, &[""], Request::FRESH)[0].verdict, Verdict::RuntimeError);
}

#[test]
fn what_this_system_lacks_is_not_the_source_s_fault() {
    needs!("gcc");
    let builder = Builder::new(settings()).unwrap();
    let with_header = source("a.c", "#include <sys/wait.h>\nint main() {}");
    let sanitized = BuildRequest { sanitize: true, ..source("a.c", "int main() {}") };
    for (request, words) in [(with_header, "sys/wait.h"), (sanitized, "sanitizers")] {
        match builder.build(&request, Limits::default()) {
            Ok(built) => assert!(built.is_ok(), "{words}"),
            Err(error) => assert!(error.to_string().contains(words), "{error}"),
        }
    }
}
