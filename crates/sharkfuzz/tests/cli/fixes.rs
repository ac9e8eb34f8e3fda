//! Suspect lines, and fixes that have been tested.

use serde_json::Value;

use crate::workspace::{MINUS_ONE_PY, Workspace, assert_says, edited, needs};

/// The problem is to count the values that are at least k.
const COUNT: &str = "--spec 'n:1..30 k:0..9; a[n]:0..9' --reference right.c";
/// The stage ends by itself long before this, however busy the machine is.
const OPTIONS: &str = "--seed 1 --cases 300 --explain-time 1000";

const C: &str = r#"#include <stdio.h>
int a[30];
int main(void) {
    int n, k, count = 0;
    scanf("%d %d", &n, &k);
    for (int i = 0; i < n; i++) scanf("%d", &a[i]);
    for (int i = 0; i < n; i++)
        if (a[i] >= k) count++;
    printf("%d\n", count);
}
"#;
const CPP: &str = r#"#include <cstdio>
int main() {
    int n, k, count{};
    std::scanf("%d %d", &n, &k);
    auto is_high = [&](int value) { return value >= k; };
    for (int value; n--; count += is_high(value)) std::scanf("%d", &value);
    std::printf("%d\n", count);
}
"#;
const PYTHON: &str = "n, k = map(int, input().split())
a = list(map(int, input().split()))
count = 0
for value in a:
\tif value >= k: count += 1  # 셈
print(count)
";
const JAVA: &str = "import java.io.*;
public class Main {
    static StreamTokenizer in = new StreamTokenizer(new InputStreamReader(System.in));
    static int next() throws IOException { in.nextToken(); return (int) in.nval; }
    public static void main(String[] args) throws IOException {
        int n = next(), k = next(), count;
        count = 0;
        while (n-- > 0) if (next() >= k) count++;
        System.out.println(count);
    }
}
";
const JAVASCRIPT: &str = "const text = require('fs').readFileSync('/dev/stdin', 'utf8')
const [n, k, ...a] = text.trim().split(/\\s+/).map(Number)
console.log(a.filter((value) => value >= k).length)
";

fn workspace(name: &str, source: impl AsRef<[u8]>) -> Workspace {
    let workspace = Workspace::new();
    workspace.write("right.c", C).write(name, source);
    workspace
}

fn check(workspace: &Workspace, name: &str, more: &str) -> Value {
    workspace.result(&format!("check {name} {COUNT} {OPTIONS} {more}"))
}

/// The reason given for a line, which must be among the suspects.
fn reason(result: &Value, line: usize) -> &str {
    let suspects = result["suspects"].as_array().unwrap();
    assert!(suspects.len() <= 3);
    let suspect = suspects.iter().find(|suspect| suspect["line"] == line);
    suspect.unwrap_or_else(|| panic!("line {line} is not in {result:#}"))["reason"]
        .as_str()
        .unwrap()
}

fn assert_mended(name: &str, right: &str, line: usize) {
    let wrong = edited(right, ">= k", "> k");
    let workspace = workspace(name, &wrong);
    let result = check(&workspace, name, "--save-fixed fixed");
    assert_eq!(result["suspects"][0]["line"], line, "{result:#}");
    assert!(result["fixes"][0]["cases"].as_u64().unwrap() > 160, "{result:#}");
    let mended = right.lines().nth(line - 1).unwrap();
    assert_says(result["fixes"][0]["patch"].as_str().unwrap(), &[&format!("\n+{mended}\n")]);
    assert_eq!((workspace.read("fixed"), workspace.read(name)), (right.to_owned(), wrong));
}

#[test]
fn c_and_cpp_are_mended() {
    needs!("gcc", "g++");
    assert_mended("a.c", C, 8);
    assert_mended("a.cpp", CPP, 5);
}

#[test]
fn java_is_mended() {
    needs!("gcc", "javac");
    assert_mended("Main.java", JAVA, 8);
}

#[test]
fn javascript_is_mended() {
    needs!("gcc", "node");
    assert_mended("a.js", JAVASCRIPT, 3);
}

#[test]
fn python_is_mended_in_its_own_encoding_though_it_reads_a_local_file() {
    needs!("gcc", "python3");
    let saved = |text: &str| -> Vec<u8> {
        let text = format!("\u{feff}import sys; sys.stdin = open('input.txt')\n{text}");
        text.replace('\n', "\r\n").encode_utf16().flat_map(u16::to_le_bytes).collect()
    };
    let workspace = workspace("a.py", saved(&edited(PYTHON, ">= k", "> k")));
    let screen =
        workspace.run(&format!("check a.py {COUNT} {OPTIONS} --save-fixed out/a.py")).stdout;
    assert_says(screen, &["a.py:6:11", "6 | if value > k:", "- ", "if value >= k:", "out/a.py"]);
    assert_eq!(std::fs::read(workspace.path("out/a.py")).unwrap(), saved(PYTHON));
}

#[test]
fn a_named_mistake_is_tied_to_the_line_that_the_fix_changes() {
    needs!("python3");
    let result =
        Workspace::new().write("a.py", MINUS_ONE_PY).result(&format!("check a.py {OPTIONS}"));
    assert_eq!(result["causes"][0]["id"], "unreachable-minus-one");
    assert_eq!(result["causes"][0]["line"], 18, "{result:#}");
    assert_says(result["fixes"][0]["patch"].as_str().unwrap(), &["+    edible = "]);
}

#[test]
fn an_edit_that_mends_some_cases_is_followed_by_a_second() {
    needs!("gcc");
    let workspace =
        workspace("a.c", edited(&edited(C, ">= k", "> k"), "0; i < n; i++)\n", "1; i < n; i++)\n"));
    check(&workspace, "a.c", "--save-fixed fixed");
    assert_eq!(workspace.read("fixed"), C);
}

#[test]
fn the_sanitizers_find_an_array_that_is_too_short() {
    needs!("gcc");
    let source = edited(&edited(C, "int a[30];\n", "\n"), "count = 0;", "count = 0, a[27];");
    let source = edited(&source, "a[27];", "a[27];\n    volatile int last = 29; a[last] = 0;");
    let source = edited(&source, "printf(\"%d\\n\", count)", "printf(\"%d\\n\", count + (n == 7))");
    let result = check(&workspace("a.c", source), "a.c", "");
    assert_says(reason(&result, 5), &["the sanitizer stops it here", "index 29 out of bounds"]);
}

#[test]
fn a_crash_is_given_its_line() {
    needs!("gcc", "python3");
    let source = edited(PYTHON, "print(count)", "print(count * count // count)");
    let result = check(&workspace("a.py", source), "a.py", "");
    assert_says(reason(&result, 6), &["it crashes here", "ZeroDivisionError"]);
}

#[test]
fn a_hang_is_given_its_loop_and_edits_that_hang_too_do_not_stop_the_search() {
    needs!("gcc");
    let source =
        edited(C, "    printf(", "    for (volatile int i = 1; i != n; i += 2);\n    printf(");
    let result = check(&workspace("a.c", source), "a.c", "--time-limit 0.1");
    assert_eq!(result["verdict"], "TLE");
    assert_says(reason(&result, 9), &["this loop takes"]);
    assert_eq!(result["fixes"][0]["line"], 9, "{result:#}");
}

#[test]
fn an_edit_that_only_helps_is_a_lead_and_nothing_is_saved() {
    needs!("gcc");
    // No edit reaches into a macro, where a second fault shows on the largest cases only.
    let source = edited(&edited(C, ">= k", "> k"), "printf(\"%d\\n\", count)", "SHOW");
    let source = format!("#define SHOW printf(\"%d\\n\", n == 30 ? a[3] * a[9] : count)\n{source}");
    let workspace = workspace("a.c", source);
    let result = check(&workspace, "a.c", "--save-fixed fixed");
    assert_eq!(result["fixes"], Value::Array(Vec::new()));
    assert_says(result["leads"][0]["patch"].as_str().unwrap(), &["+        if (a[i] >= k)"]);
    assert_says(reason(&result, 9), &["a small edit here mends"]);
    assert!(!workspace.path("fixed").exists());
}

#[test]
fn flat_evidence_points_at_nothing() {
    needs!("gcc");
    let source = "#include <stdio.h>\nint main(void) { putchar(getchar()); }\n";
    let result = check(&workspace("a.c", source), "a.c", "");
    assert_eq!(result["suspects"], Value::Array(Vec::new()));
    assert_says(&result["notes"], &["No line stands out"]);
}

#[test]
fn with_no_answers_to_compare_a_crash_has_a_line_but_no_fix() {
    needs!("python3");
    let workspace = workspace("a.py", "n = int(input())\nprint(6 // n)\n");
    let result = workspace.result(&format!("check a.py --spec n:0..5 {OPTIONS}"));
    assert_says(reason(&result, 2), &["it crashes here"]);
    assert_eq!(result["fixes"], Value::Array(Vec::new()));
}

#[test]
fn no_time_means_no_search_and_the_source_is_never_overwritten() {
    needs!("gcc");
    let workspace = workspace("a.c", edited(C, ">= k", "> k"));
    let result =
        workspace.result(&format!("check a.c {COUNT} --explain-time 0 --save-fixed fixed"));
    assert_eq!(result["suspects"], Value::Array(Vec::new()));
    assert!(!workspace.path("fixed").exists());
    assert_says(
        workspace.error(&format!("check a.c {COUNT} --save-fixed ./a.c")),
        &["--save-fixed"],
    );
}
