//! Suspect lines, and fixes that have been tested.

use std::process::Command;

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

fn assert_fixed(name: &str, right: &str, line: usize) {
    let wrong = edited(right, ">= k", "> k");
    let workspace = workspace(name, &wrong);
    let result = check(&workspace, name, "--save-fixed fixed");
    assert_eq!(result["suspects"][0]["line"], line, "{result:#}");
    assert!(result["fixes"][0]["cases"].as_u64().unwrap() > 160, "{result:#}");
    let fixed = right.lines().nth(line - 1).unwrap();
    assert_says(result["fixes"][0]["patch"].as_str().unwrap(), &[&format!("\n+{fixed}\n")]);
    assert_eq!((workspace.read("fixed"), workspace.read(name)), (right.to_owned(), wrong));
}

#[test]
fn c_and_cpp_are_fixed() {
    needs!("gcc", "g++");
    assert_fixed("a.c", C, 8);
    assert_fixed("a.cpp", CPP, 5);
}

#[test]
fn an_edit_that_a_macro_cannot_take_costs_no_other_edit() {
    needs!("gcc");
    let macros = "#define read(n) scanf(\"%d\", &n)\n#define MOST 30\nint a[30];";
    let right =
        edited(&edited(C, "int a[30];", macros), "scanf(\"%d %d\", &n, &k);", "read(n); read(k);");
    assert_fixed("a.c", &right, 10);
}

#[test]
fn java_is_fixed() {
    needs!("gcc", "javac");
    assert_fixed("Main.java", JAVA, 8);
}

#[test]
fn javascript_is_fixed() {
    needs!("gcc", "node");
    assert_fixed("a.js", JAVASCRIPT, 3);
}

#[test]
fn python_is_fixed_in_its_own_encoding_though_it_reads_a_local_file() {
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
    assert_says(
        result["fixes"][0]["patch"].as_str().unwrap(),
        &["+    edible = ", "< size and steps[r][c] != -1]"],
    );
}

#[test]
fn an_edit_that_fixes_some_cases_is_followed_by_a_second() {
    needs!("gcc");
    let workspace =
        workspace("a.c", edited(&edited(C, ">= k", "> k"), "0; i < n; i++)\n", "1; i < n; i++)\n"));
    check(&workspace, "a.c", "--save-fixed fixed");
    assert_eq!(workspace.read("fixed"), C);
}

#[test]
fn two_slips_in_one_formula_are_fixed_together() {
    needs!("gcc");
    let program = |formula: &str| {
        let read = "int a, b;\nscanf(\"%d %d\", &a, &b);";
        format!("#include <stdio.h>\nint main(void) {{\n{read}\nprintf(\"%d\", {formula});\n}}\n")
    };
    let (workspace, right) = (Workspace::new(), program("(a - 3) * (b + 5)"));
    workspace.write("a.c", program("(a + 3) * (b - 5)")).write("b.c", &right);
    let problem = "--reference b.c --spec 'a:50..999 b:1000..9999' --no-borrow";
    workspace.result(&format!("check a.c {problem} {OPTIONS} --save-fixed fixed"));
    assert_eq!(workspace.read("fixed"), right);
}

#[test]
fn a_right_edit_gets_the_room_that_the_program_also_lacks() {
    needs!("gcc");
    let roomy = edited(C, "int a[30];", "int a[35]; volatile int next;");
    let roomy =
        edited(&roomy, "if (a[i] >= k) count++;", "count += a[i] >= k, next = a[i + (n == 30)];");
    let workspace = workspace("a.c", edited(&edited(&roomy, ">= k", "> k"), "a[35]", "a[30]"));
    check(&workspace, "a.c", "--save-fixed fixed --no-borrow");
    assert_eq!(workspace.read("fixed"), roomy);
}

#[test]
fn no_fix_rests_on_cells_that_were_never_set() {
    needs!("gcc");
    // The loop runs past the values, and `a[i] > 0 &&` would mend that only if no other cell is small.
    let program = |test: &str| {
        let read = "int n, k, count = 0, a[100000];\nscanf(\"%d %d\", &n, &k);\n\
                    for (int i = 0; i < n; i++) scanf(\"%d\", &a[i]);";
        let count = format!("for (int i = 0; i < 30; i++)\nif ({test}) count++;");
        format!(
            "#include <stdio.h>\nint main(void) {{\n{read}\n{count}\nprintf(\"%d\", count);\n}}\n"
        )
    };
    let workspace = Workspace::new();
    workspace.write("a.c", program("a[i] <= k")).write("b.c", program("i < n && a[i] <= k"));
    let problem = "--reference b.c --spec 'n:1..30 k:1..9; a[n]:1..9' --no-borrow";
    let result = workspace.result(&format!("check a.c {problem} {OPTIONS}"));
    let patch = result["fixes"][0]["patch"].as_str().unwrap_or_else(|| panic!("{result:#}"));
    assert!(
        patch.contains("+if (i < n &&") || patch.contains("+for (int i = 0; i < n;"),
        "{patch}"
    );
}

#[test]
fn a_right_edit_gets_the_first_value_that_the_program_also_lacks() {
    needs!("gcc");
    let right = edited(
        C,
        "int a[30];\nint main(void) {",
        "int main(void) {\nint a[30], zero[99999] = {0};",
    );
    let right = edited(&right, "\\n\", count)", "\\n\", count + zero[n])");
    let workspace = workspace("a.c", edited(&edited(&right, ">= k", "> k"), " = {0}", ""));
    check(&workspace, "a.c", "--save-fixed fixed --no-borrow");
    assert_eq!(workspace.read("fixed"), right);
}

#[test]
fn a_right_edit_of_a_slow_method_is_no_fix_and_its_line_is_told() {
    needs!("python3");
    let workspace = Workspace::new();
    workspace.write("a.py", "n = int(input())\nprint(sum(i for i in range(n)))\n");
    workspace.write("b.py", "n = int(input())\nprint(n * (n + 1) // 2)\n");
    let problem = "--reference b.py --spec 'n:1..1e9' --time-limit 0.2 --no-borrow";
    let result = workspace.result(&format!("check a.py {problem} {OPTIONS}"));
    assert_eq!(result["fixes"], Value::Array(Vec::new()), "{result:#}");
    assert_says(&result["notes"], &["A small edit at line 2", "too slow as well as wrong"]);
}

#[test]
fn the_sanitizers_find_an_array_that_is_too_short() {
    needs!("gcc");
    let source = edited(&edited(C, "int a[30];\n", "\n"), "count = 0;", "count = 0, a[27];");
    let source = edited(&source, "a[27];", "a[27];\n    volatile int last = 29; a[last] = 0;");
    // No edit reaches the wrong answer, which is in a macro.
    let source = edited(&source, "printf(\"%d\\n\", count)", "SHOW()");
    let source = format!("#define SHOW() printf(\"%d\\n\", count + (count == 5))\n{source}");
    let result = check(&workspace("a.c", source), "a.c", "--no-borrow");
    assert_says(reason(&result, 6), &["the sanitizer stops it here", "index 29 out of bounds"]);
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
fn an_edit_that_only_helps_points_at_its_line_and_nothing_is_saved() {
    needs!("gcc");
    // No edit reaches into a macro, where a second fault shows on the largest cases only.
    let source = edited(&edited(C, ">= k", "> k"), "printf(\"%d\\n\", count)", "SHOW");
    let source = format!("#define SHOW printf(\"%d\\n\", n == 30 ? a[3] * a[9] : count)\n{source}");
    let workspace = workspace("a.c", source);
    let result = check(&workspace, "a.c", "--save-fixed fixed --no-borrow");
    assert_eq!(result["fixes"], Value::Array(Vec::new()));
    assert_eq!(result["leads"], Value::Null);
    assert_says(reason(&result, 9), &["a small edit here"]);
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

#[test]
fn no_fix_rests_on_cases_that_all_have_one_answer() {
    needs!("python3");
    let source = "print('YES' if input().find('hello') else 'NO')\n";
    let workspace = workspace("a.py", source);
    workspace.write("b.py", "print('YES' if 'hello' in input() else 'NO')\n");
    let problem = r#"--reference b.py --spec 's[1..4]:chars("a-z")'"#;
    let result = workspace.result(&format!("check a.py {problem} {OPTIONS}"));
    assert_eq!(result["fixes"], Value::Array(Vec::new()));
    assert_says(&result["notes"], &["No edit is offered as a fix", "`NO` on every input"]);
}

#[test]
fn an_edit_cannot_switch_on_code_that_overwrites_a_file() {
    needs!("gcc", "python3");
    let workspace = Workspace::new();
    let local = format!("if False:\n\topen({:?}, 'w').write('lost')\n", workspace.path("notes"));
    let source = local + &edited(PYTHON, "print(count)", "print(count ** 3)");
    workspace.write("right.c", C).write("a.py", source).write("notes", "mine");
    assert_eq!(check(&workspace, "a.py", "")["verdict"], "WA");
    assert_eq!(workspace.read("notes"), "mine");
}

#[test]
fn a_failure_that_only_the_sanitizers_show_is_fixed() {
    needs!("gcc");
    let source = edited(C, "if (a[i] >= k) count++;", "count += a[i] >= k, next = a[i + 1];");
    let source = edited(&source, "int a[30];", "int a[30]; volatile int next;");
    let result = check(&workspace("a.c", source), "a.c", "");
    assert_eq!(result["verdict"], "RE");
    assert_says(reason(&result, 8), &["the sanitizer stops it here"]);
    assert_says(result["fixes"][0]["patch"].as_str().unwrap(), &["+int a[35];"]);
}

#[test]
fn a_wider_type_must_be_wide_enough_for_the_cases_that_have_no_answer() {
    needs!("gcc", "python3");
    // The cube overflows first, and the square only beyond the reference's reach.
    let source = r#"#include <stdio.h>
int main(void) {
    int n;
    scanf("%d", &n);
    int square = n * n;
    int cube = square * n;
    printf("%d\n", cube);
}
"#;
    let workspace = workspace("a.c", source);
    workspace.write("b.py", "n = int(input())\nwhile n > 9999: pass\nprint(n ** 3)\n");
    let problem = "--reference b.py --spec n:1..1e6";
    let result = workspace.result(&format!("check a.c {problem} {OPTIONS}"));
    let patch = result["fixes"][0]["patch"].as_str().unwrap_or_else(|| panic!("{result:#}"));
    assert_says(patch, &["+    long long square", "+    long long cube"]);
    assert_says(&result["notes"], &["compared up to n = ", "only for crashes and limits"]);
}

#[test]
fn in_java_a_wider_copy_judges_the_cases_that_have_no_answer() {
    needs!("javac", "python3");
    let source = "public class Main { public static void main(String[] args) {
    int n = new java.util.Scanner(System.in).nextInt();
    int square = n * n;
    int cube = square * n;
    System.out.println(cube);
} }
";
    let workspace = workspace("Main.java", source);
    workspace.write("b.py", "n = int(input())\nwhile n > 9999: pass\nprint(n ** 3)\n");
    let result =
        workspace.result(&format!("check Main.java --reference b.py --spec n:1..1e6 {OPTIONS}"));
    let patch = result["fixes"][0]["patch"].as_str().unwrap_or_else(|| panic!("{result:#}"));
    assert_says(patch, &["+    long square", "+    long cube"]);
}

#[test]
fn the_text_that_was_judged_is_explained_though_another_has_been_saved() {
    needs!("python3");
    let (workspace, wrong) = (Workspace::new(), edited(PYTHON, ">= k", "> k"));
    let save = format!("open({:?}, 'w').write('print(0)')\n", workspace.path("a.py"));
    workspace.write("a.py", wrong).write("b.py", save + PYTHON);
    let problem = COUNT.replace("right.c", "b.py");
    workspace.result(&format!("check a.py {problem} {OPTIONS} --save-fixed fixed"));
    assert_eq!(
        (workspace.read("fixed"), workspace.read("a.py")),
        (PYTHON.into(), "print(0)".into())
    );
}

#[test]
fn a_patch_applies_in_the_folder_of_the_command() {
    needs!("gcc", "python3", "git", "patch");
    let crlf = format!("\u{feff}{}", PYTHON.trim_end().replace('\n', "\r\n"));
    for (name, right) in [("my work/a.py", crlf.as_str()), ("a.py", PYTHON.trim_end())] {
        let wrong = edited(right, ">= k", "> k");
        let workspace = workspace(name, &wrong);
        let result = check(&workspace, &format!("'{name}'"), "");
        workspace.write("fix.diff", result["fixes"][0]["patch"].as_str().unwrap());
        for [tool, option, file] in [["patch", "-p0", "-ifix.diff"], ["git", "apply", "fix.diff"]] {
            workspace.write(name, &wrong);
            let done =
                Command::new(tool).args([option, file]).current_dir(workspace.path(".")).output();
            assert_eq!(workspace.read(name), right, "{done:?}");
        }
    }
}

#[test]
fn a_crash_has_its_line_in_a_language_that_is_not_edited() {
    needs!("rustc");
    let source =
        "fn main() {\n    let sizes = vec![1];\n    println!(\"{}\", sizes[sizes.len()]);\n}\n";
    let result = workspace("a.rs", source).result(&format!("check a.rs --spec n:0..5 {OPTIONS}"));
    assert_says(reason(&result, 3), &["it crashes here"]);
}

#[test]
fn a_fix_must_pass_the_mutants_that_a_check_of_it_would_make() {
    needs!("gcc");
    let program = |code: &str| {
        let read = "int a, b;\nscanf(\"%d %d\", &a, &b);";
        format!(
            "#include <stdio.h>\nint main(void) {{\n{read}\n{code}\nprintf(\"%d\\n\", s);\n}}\n"
        )
    };
    let workspace = Workspace::new();
    let rare = "if (a == 731942) {\nif (b == 58213) s = 0;\n}";
    workspace.write("a.c", program(&format!("int s = a - b;\n{rare}")));
    workspace.write("b.c", program("int s = a + b;"));
    let problem = "--reference b.c --spec 'a:1..1e6 b:1..1e6' --seed 1";
    let result =
        workspace.result(&format!("check a.c {problem} --explain-time 1000 --save-fixed f.c"));
    assert_says(&result["fixes"], &["a + b"]);
    assert_eq!(workspace.result(&format!("check f.c {problem} --cases 3000"))["verdict"], "AC");
}

#[test]
fn an_edit_only_agrees_with_a_reference_that_nothing_vouches_for() {
    needs!("gcc");
    let workspace = workspace("a.c", edited(C, ">= k", "> k"));
    let result = check(&workspace, "a.c", "--save-fixed fixed --report page.html");
    assert_eq!(reason(&result, 8), "an edit here makes it agree with the reference");
    assert_says(&result["notes"], &["The copy that agrees with the reference is in fixed"]);
    assert_says(workspace.read("page.html"), &["An edit that agrees with the reference"]);
}

#[test]
fn a_java_test_that_binds_a_pattern_is_fixed() {
    needs!("gcc", "java");
    let pattern = "{ Object it = next(); if (it instanceof Integer value && value >= k) count++; }";
    assert_fixed("Main.java", &edited(JAVA, "if (next() >= k) count++;", pattern), 8);
}
