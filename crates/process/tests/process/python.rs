//! Python and PyPy give one result at every isolation, and no case sees another.

use std::collections::BTreeSet;
use std::time::Duration;

use sharkfuzz_core::{Isolation, Request, Solver, Verdict};
use sharkfuzz_process::{Limits, Program, Settings};

use crate::endings::{Row, assert_endings};
use crate::harness::{
    ISOLATIONS, Text, assert_as_fresh, at, build, build_with, needs, printed, run_all, settings,
    source,
};

const ENDINGS: &[Row] = &[
    ("print('a')", "AC", "a\n"),
    ("print('a', end=''); exit()", "AC", "a"),
    ("try: sys.exit()\nfinally: print('a')", "AC", "a\n"),
    ("print('lost'); os._exit(0)", "AC", ""),
    ("sys.exit(256)", "AC", ""),
    ("print('a'); os.write(1, b'b')", "AC", "ba\n"),
    ("print('a'); sys.stdout.close()", "AC", "a\n"),
    ("print('a'); sys.stdout = io.StringIO(); print('lost')", "AC", "a\n"),
    ("import gc; gc.disable(); print('a'); quit()", "AC", "a\n"),
    ("import threading; threading.Timer(0.01, print, 'a').start()", "AC", "a\n"),
    ("open('debug.log', 'w').write('start')", "AC", ""),
    ("sys.stderr.write('MemoryError\\n' * 99999)", "AC", ""),
    ("sys.exit(3)", "RE", "exit code 3"),
    ("sys.exit('enough')", "RE", "exit code 1"),
    ("{}[3]", "RE", "KeyError: 3"),
    ("input()", "RE", "EOFError"),
    ("(lambda f: f(f))(lambda f: f(f))", "RE", "RecursionError"),
    ("import no_such_module", "RE", "ModuleNotFoundError"),
    ("raise KeyboardInterrupt", "RE", ""),
    ("os.abort()", "RE", "SIGABRT"),
    ("os.killpg(0, 9)", "RE", "SIGKILL"),
    ("while True:\n  try: n += 1\n  except: pass", "TLE", "stopped"),
    ("import time; time.sleep(100)", "TLE", "stopped"),
    ("[0] * 10**15", "MLE", "MemoryError"),
    ("a = [b'x' * (1 << 20) + bytes(i) for i in range(2000)]", "MLE", "300 MB"),
    ("while True: print('flood' * 9999)", "OLE", "4 MB"),
];

fn assert_all_end_alike(name: &str, rows: &[Row]) {
    let branch =
        |number, code: &str| format!("if n == {number}:\n {}\n", code.replace('\n', "\n "));
    assert_endings(name, rows, branch, |all| {
        format!("import io, os, sys\nn = int(input())\n{all}")
    });
}

#[test]
fn endings() {
    needs!("python3");
    assert_all_end_alike("a.py", ENDINGS);
}

#[test]
fn endings_of_pypy() {
    needs!("pypy3");
    // It is slow to start, and shares the servers with CPython.
    assert_all_end_alike("a.pypy", &Vec::from_iter(ENDINGS.iter().copied().step_by(3)));
}

#[test]
fn what_runs_as_the_interpreter_ends() {
    needs!("python3");
    for text in [
        "class Last:\n    def __del__(self): print(word)\nword = 'a'\nlast = Last()",
        "def each():\n    try: yield\n    finally: print('a')\nleft = each()\nnext(left)",
        "import atexit\natexit.register(print, 'a')",
        "out = open(1, 'w')\nout.write('a\\n')",
        "import io, sys\nout = io.TextIOWrapper(sys.stdout.buffer)\nout.write('a\\n')",
    ] {
        let program = build("a.py", text);
        for isolation in ISOLATIONS {
            let outcome = program.run(&Text(String::new()), at(isolation)).unwrap();
            assert_eq!(printed(&outcome), "a\n", "`{text}` at {isolation:?}");
        }
    }
}

#[test]
fn the_library_s_state_is_reset() {
    let text = "import decimal, gc, random, sys
from collections import Counter
from functools import lru_cache
from math import *
@lru_cache(None)
def count(n, calls=[]):
    calls.append(n)
    return len(calls)
def depth(n):
    try: return depth(n + 1)
    except RecursionError: return n
case = sys.stdin.readline()
print(repr(case), 'mark' in globals(), count(case), count(0), floor(pi), sys.argv, __name__)
print(decimal.Decimal(1) / 3, sys.getrecursionlimit(), Counter('aab'), file=sys.stderr)
if 'PyPy' not in sys.version: print(depth(0))
print(random.random() == random.Random(5).random())
random.seed(5)
mark = decimal.getcontext().prec = 3
sys.setrecursionlimit(5000)
sys.argv.append(1)
gc.disable()
if case == 'large': print('x' * 300000); sys.stderr.write('y' * 300000)
if case == 'close': sys.stdin.close(); sys.stdout.close(); sys.stderr.close()
if case == 'replace': sys.stdout = sys.stdin = None
if case == 'throw': open('/no/such/file')
if case == 'huge': a = [1] * 10**7";
    let inputs = ["a\r\nunread", "", "large", "close", "replace", "throw", "huge", "상어"];
    for (tool, name) in [("python3", "a.py"), ("pypy3", "a.pypy")] {
        needs!(tool);
        assert_as_fresh(&build(name, text), &inputs, Isolation::Reset);
    }
}

#[test]
fn every_usual_way_to_read_is_served_in_one_process() {
    needs!("python3");
    for text in [
        "print(open(0).read())",
        "lines = open(0); cycle = [lines]; cycle += [cycle]; print(next(lines, 0))",
        "print(open(0).read()); print(open(0).read())",
        "print(open('/dev/stdin', 'rb').read())",
        "import io, os; print(io.BytesIO(os.read(0, os.fstat(0).st_size)).readline())",
        "from sys import *; stdout.buffer.write(stdin.buffer.read(2))",
        "import os.path, sys\nif os.path.exists(__file__ + '.x'): exit()\nprint(*sys.stdin)",
    ] {
        assert_as_fresh(&build("a.py", text), &["1 2\n3\n", "4", ""], Isolation::Reset);
    }
}

#[test]
fn what_cannot_be_undone_goes_to_the_fork_server() {
    needs!("python3");
    for text in [
        "import builtins; print(hasattr(builtins, 'mark')); builtins.mark = 1",
        "import math; print(math.pi); math.pi = 3",
        "import math; print(math.pi); del math.pi",
        "import math; print(math.pi); vars(math)['pi'] = 3",
        "from collections import Counter as C; print(hasattr(C, 'mark')); C.mark = 1",
        "import heapq; print(hasattr(heapq.merge, 'mark')); setattr(heapq.merge, 'mark', 1)",
        "import sys; print('mark' in sys.path); sys.path.append('mark')",
        "import os; print(os.getenv('MARK')); os.environ['MARK'] = '1'",
        "import decimal as d; print(d.DefaultContext.prec); d.DefaultContext.prec = 3",
        "print(abs(1)); getattr(abs, '__self__').abs = str",
        "exec('import math; print(math.e); math.e = 3')",
        "import threading; print(threading.stack_size(1 << 26))",
    ] {
        assert_as_fresh(&build("a.py", text), &["", ""], Isolation::Copied);
    }
}

#[test]
fn a_library_that_is_imported_early_is_as_new_in_each_case_and_may_be_missing() {
    needs!("python3");
    let text = "try: import sortedcontainers as it\nexcept ImportError: import math as it\n\
                try: import numpy.no_such_module\nexcept ImportError: print('missing')\n\
                print(hasattr(it, 'mark')); it.mark = 1";
    assert_as_fresh(&build("a.py", text), &["", ""], Isolation::Copied);
}

#[test]
fn a_case_that_is_declined_has_its_effect_once() {
    needs!("python3");
    let folder = tempfile::tempdir().unwrap();
    let log = folder.path().join("log");
    let text = format!("c = input()\nif c == 'w': open({log:?}, 'a').write(c)");
    let outcomes = run_all(&build("a.py", &text), &["p", "w", "p"], Request::default());
    let expected = [Isolation::Reset, Isolation::Copied, Isolation::Reset];
    assert_eq!(Vec::from_iter(outcomes.iter().map(|it| it.isolation)), expected);
    assert_eq!(std::fs::read(log).unwrap(), b"w");
}

#[test]
fn a_hang_in_a_batch_is_stopped_alone() {
    needs!("python3");
    let program = build("a.py", "c = input()\nwhile c == 'h': pass\nprint(c)");
    let request = Request { cutoff: Some(Duration::from_millis(150)), ..Request::default() };
    let inputs = ["a", "h", "b", "h", "c"];
    for (outcome, input) in run_all(&program, &inputs, request).iter().zip(inputs) {
        let verdict = if input == "h" { Verdict::TimeLimit } else { Verdict::Accepted };
        assert_eq!((outcome.verdict, outcome.isolation), (verdict, Isolation::Reset));
    }
}

#[test]
fn the_order_of_a_set_follows_the_seed_and_the_variant() {
    needs!("python3");
    let request = source("a.py", "print(*set('abcdefghijklmnop'))");
    let orders = |seed, isolation| {
        let program = build_with(Settings { seed, ..settings() }, &request, Limits::default());
        let run = |variant| program.run(&Text(String::new()), Request { variant, ..at(isolation) });
        let variants = <Program as Solver<Text>>::variants(&program);
        Vec::from_iter((0..variants).map(|variant| printed(&run(variant).unwrap())))
    };
    let first = orders(1, Isolation::Fresh);
    assert_eq!(BTreeSet::from_iter(&first).len(), 8);
    assert_eq!(orders(1, Isolation::Reset), first);
    assert_ne!(orders(2, Isolation::Fresh), first);
    assert_eq!(<Program as Solver<Text>>::variants(&build("a.py", "print({1: 2})")), 1);
}
