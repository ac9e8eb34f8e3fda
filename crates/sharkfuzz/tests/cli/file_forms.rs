//! Programs as people save them work with no editing.

use crate::workspace::{RIGHT_CPP, RIGHT_JAVA, RIGHT_PY, Workspace, assert_says, edited, needs};

/// `// 아기 상어` and `# 아기 상어` in CP949.
const KOREAN: &[u8] = b" \xbe\xc6\xb1\xe2 \xbb\xf3\xbe\xee\r\n";

/// The program passes on its fast path, with a note for each of `notes` and no other.
#[track_caller]
fn assert_passes(name: &str, source: impl AsRef<[u8]>, notes: &[&str]) {
    let workspace = Workspace::new();
    let result = workspace
        .write(name, &source)
        .result(&format!("check './{name}' --no-stored --size 3..5 --cases 12"));
    assert_eq!(result["verdict"], "AC", "{result}");
    assert_eq!(result["notes"].as_array().unwrap().len(), notes.len(), "{result}");
    assert_says(&result["notes"], notes);
    assert_eq!(std::fs::read(workspace.path(name)).unwrap(), source.as_ref());
    assert_eq!(workspace.list("").len(), 2, "only the program and tmp");
}

fn utf16(text: &str) -> Vec<u8> {
    format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect()
}

#[test]
fn python() {
    needs!("python3");
    assert_passes(
        "collections.py",
        [b"# coding: cp949\n#", KOREAN, RIGHT_PY.as_bytes()].concat(),
        &[],
    );
    assert_passes("[골드 3] 아기\u{2005}상어 $(x);.PY", utf16(RIGHT_PY), &[]);
    let threaded = "import threading\nthreading.Thread(target=main).start()\nexit()\n";
    assert_passes("a.py", edited(RIGHT_PY, "\nmain()\n", threaded), &[]);
    assert_passes("a.py", format!("{RIGHT_PY}sys.stdout.close()\nsys.stdin.close()\n"), &[]);
    let before_main = |lines: &str| edited(RIGHT_PY, "def main", &format!("{lines}\ndef main"));
    assert_passes("a.py", before_main("# sys.stdin = open('input.txt')"), &[]);
    assert_passes(
        "a.py",
        before_main("sys.stdin = open('input/%d' % 16236)"),
        &["reads the local file `input/16236`"],
    );
    let beside = "import os\nsys.stdin = open(os.path.dirname(__file__) + '/상어.txt')\nsys.stdout = open('output.txt', 'w')";
    assert_passes(
        "a.py",
        before_main(beside),
        &["상어.txt", "writes its answer to the local file `output.txt`"],
    );
}

#[test]
fn cpp() {
    needs!("g++");
    let local = "\n#ifndef ONLINE_JUDGE\nfreopen(\"input.txt\", \"r\", stdin);\n#endif\nsystem(\"pause\");\ncin >> n;";
    assert_passes(
        "아기 상어.CPP",
        [b"//", KOREAN, edited(RIGHT_CPP, "cin >> n;", local).as_bytes()].concat(),
        &[],
    );
    let unguarded =
        edited(RIGHT_CPP, "cin >> n;", "freopen(\"../input.txt\", \"r\", stdin); cin >> n;");
    assert_passes("a.cpp", utf16(&unguarded), &["`../input.txt`"]);
    let microsoft = edited(
        RIGHT_CPP,
        "cin >> n;",
        "FILE *in; freopen_s(&in, \"in.txt\", \"r\", stdin); cin >> n;",
    );
    assert_passes(
        "a.cpp",
        edited(&microsoft, "int main()", "void main()"),
        &["make `main` return `int`", "`in.txt`"],
    );
    let foreign =
        edited(RIGHT_CPP, "int n,", "int time; void clear(int *p) { memset(p, time, 4); }\nint n,");
    assert_passes(
        "a.cpp",
        foreign,
        &["rename the global `time`, and include every standard header"],
    );
}

#[test]
fn java() {
    needs!("javac");
    let renamed = format!(
        "\u{feff}package 백준.골드;\n{}",
        edited(RIGHT_JAVA, "class Main", "class 아기상어")
    );
    assert_passes("other name.java", renamed, &["package 백준.골드;", "class name `아기상어`"]);
    let closing = "System.out.println(seconds); System.out.close(); in.close(); System.exit(0);";
    let source = edited(RIGHT_JAVA, "System.out.println(seconds);", closing);
    assert_passes("a.java", [b"//", KOREAN, source.as_bytes()].concat(), &[]);
    let threaded =
        "new Thread(null, () -> System.out.println(seconds), \"deep\", 1 << 26).start();";
    let source = edited(RIGHT_JAVA, "System.out.println(seconds);", threaded);
    let source = edited(
        &source,
        "n = Integer",
        "in = new BufferedReader(new FileReader(\"res/sample\"));\nn = Integer",
    );
    assert_passes("a.java", source, &["`res/sample`"]);
}

/// A program that prints N is wrong on the first case, which shows that it was built and fed.
#[test]
fn every_other_language_reads_its_case() {
    let node =
        |file| format!("console.log(require('fs').readFileSync('{file}', 'utf8').split('\\n')[0])");
    let rust = "fn main() { print!(\"{}\\n\", std::io::stdin().lines().next().unwrap().unwrap()) }";
    let go = "package main\nimport \"fmt\"\nfunc main() { n := 0; fmt.Scan(&n); fmt.Println(n) }";
    for (tool, name, options, source) in [
        ("node", "a.js", "", node("/dev/stdin")),
        ("node", "a.js", "", node("dev/stdin")),
        ("rustc", "상어 1.rs", "", rust.into()),
        ("go", "a_test.go", "", go.into()),
        ("pypy3", "a.py", "--lang pypy", "print(input())".into()),
        ("gcc", "a.txt", "--lang C", "#include <stdio.h>\nint main() { int new; scanf(\"%d\", &new); printf(\"%d\\n\", new); }".into()),
    ] {
        if crate::workspace::has(tool) {
            let result = Workspace::new().write(name, source).result(&format!("check '{name}' {options} --shrink-time 1ms"));
            assert_eq!(result["counterexample"]["actual"], "2\n", "{name}: {result}");
        }
    }
}

#[test]
fn a_table_adds_a_language_and_a_missing_tool_says_what_to_install() {
    let workspace = Workspace::new();
    let table = "[shell]\nextensions = ['.SH']\nrun = ['sh', '{source}']\n\
                 [rare]\nextensions = ['rare']\nrun = ['no-such-tool']\ninstall = 'the Rare SDK'\n";
    workspace
        .write("config/sharkfuzz/languages.toml", table)
        .write("a.sh", "echo 41")
        .write("a.rare", "");
    assert_eq!(workspace.result("check a.sh")["counterexample"]["actual"], "41\n");
    assert_says(
        workspace.error("check a.rare"),
        &["`no-such-tool` is not on the PATH; install the Rare SDK"],
    );
    assert_says(
        workspace.write("bad.toml", "[x]\nrunn = []\n").error("list --languages bad.toml"),
        &["bad.toml", "line 2", "runn"],
    );
}

#[test]
fn a_compiler_that_cannot_start_is_not_the_solution_s_fault() {
    let workspace = Workspace::new();
    let table = "[x]\nextensions = ['x']\ncompile = ['sh', '-c', 'no-such-tool']\nrun = ['true']\n";
    workspace.write("table.toml", table).write("a.x", "");
    assert_says(
        workspace.error("check a.x --languages table.toml"),
        &["`sh` does not work", "no-such-tool"],
    );
}

#[test]
fn builds_are_cached_by_content_even_from_two_runs_at_once() {
    needs!("gcc");
    let workspace = Workspace::new();
    workspace
        .write("a.c", "#include <stdio.h>\n#include \"n.h\"\nint main() { printf(\"%d\\n\", N); }")
        .write("cases/a.in", "2\n9 0\n0 0\n");
    let judge = "SHARKFUZZ_CACHE=cache sharkfuzz judge a.c --corpus cases";
    assert_eq!(
        workspace.write("n.h", "#define N 0").shell(&format!("{judge} & {judge} && wait $!")).code,
        0
    );
    assert_eq!(workspace.list("cache").len(), 2, "the program, and the server in it");
    assert_eq!(
        (workspace.write("n.h", "#define N 1").shell(judge).code, workspace.list("cache").len()),
        (1, 3)
    );
}
