//! Packages of other judges. Each asks for twice a number, and `wrong.py` fails above 5.

use crate::workspace::{Workspace, assert_says, needs};

const RIGHT: &str = "print(2 * int(input()))";

fn workspace() -> Workspace {
    let workspace = Workspace::new();
    workspace.write("right.py", RIGHT).write("wrong.py", "print(2 * min(5, int(input())))");
    workspace
}

/// Both solutions get their verdicts, and the package is left as it was.
fn assert_judged(workspace: &Workspace, cases: u32, words: &str) {
    let listing = || workspace.shell("find p | sort").stdout;
    let before = listing();
    let right = workspace.result("judge right.py --problem p");
    assert_eq!((&right["verdict"], &right["cases"]), (&"AC".into(), &cases.into()));
    assert_says(workspace.result("judge wrong.py --problem p"), &["WA", words]);
    assert_eq!(listing(), before);
}

#[test]
fn a_kattis_package_is_judged_by_its_own_validators_and_shrunk_within_them() {
    needs!("python3");
    let validator = "import sys\nanswer, feedback, flag = open(sys.argv[2]).read(), *sys.argv[3:]\n\
                     if int(input()) == int(answer): sys.exit(42)\n\
                     open(feedback + 'judgemessage.txt', 'w').write(flag); sys.exit(43)";
    let workspace = workspace();
    workspace
        .write("p/problem.yaml", "validation: custom\nvalidator_flags: not-twice")
        .write("p/output_validators/twice/twice.py", validator)
        .write("p/input_validators/range.ctd", "INT(1, 99) NEWLINE")
        .write("p/input_validators/odd.py", "exit(42 if int(input()) % 2 else 43)")
        .write("p/submissions/accepted/right.py", RIGHT)
        .write("p/data/sample/1.in", "1\n")
        .write("p/data/sample/1.ans", "2\n")
        .write("p/data/secret/1.in", "55\n")
        .write("p/data/secret/1.ans", "110\n");
    assert_judged(&workspace, 2, "not-twice");
    let ran = workspace.run("check wrong.py --problem p --seed 1 --json");
    assert_eq!(ran.json()["results"][0]["counterexample"]["input"], "7\n");
    assert_says(ran.stderr, &["states no time limit"]);
    let judged = |options| workspace.run(&format!("judge right.py --problem p {options}")).stderr;
    assert_says(judged(""), &["states no time limit"]);
    assert!(!judged("--time-limit 5s").contains("states no time limit"));
    let legal =
        |number| workspace.shell(&format!("echo {number} | sharkfuzz validate --problem p")).code;
    assert_eq!([3, 4, 101].map(legal), [0, 1, 1]);
}

#[test]
fn a_ctd_validator_makes_the_cases_of_a_package_that_has_none() {
    needs!("python3");
    let workspace = workspace();
    workspace
        .write("p/problem.yaml", "name: Twice")
        .write("p/input_validators/range.ctd", "INT(1, 99) NEWLINE")
        .write("p/submissions/accepted/right.py", RIGHT);
    assert_eq!(workspace.result("check wrong.py --problem p")["counterexample"]["input"], "6\n");
}

#[test]
fn a_measured_limit_leaves_the_accepted_solutions_time_for_the_tests_of_a_corpus() {
    needs!("python3");
    let slow = "import time\nn = int(input())\n\
                while n > 1 and time.process_time() < 0.4: pass\nprint(2 * n)";
    let workspace = workspace();
    workspace
        .write("p/problem.yaml", "problem_format_version: 2025-09\nlimits: {time_resolution: 0.2}")
        .write("p/submissions/accepted/slow.py", slow)
        .write("p/data/sample/1.in", "1\n")
        .write("p/data/sample/1.ans", "2\n")
        .write("tests/large.in", "9\n")
        .write("tests/large.out", "18\n")
        .write("copy.py", slow);
    assert_eq!(workspace.result("judge copy.py --problem p --corpus tests")["verdict"], "AC");
}

#[test]
fn a_kattis_validator_that_builds_itself_does_so_in_a_copy() {
    needs!("python3");
    let workspace = workspace();
    workspace
        .write("p/problem.yaml", "problem_format_version: 2025-09\nlimits: {time_limit: 2}")
        .write(
            "p/output_validator/build",
            "#!/bin/sh\necho 'cmp -s - $2 && exit 42; echo unlike >&2; exit 43' > made",
        )
        .write("p/output_validator/run", "#!/bin/sh\n. \"$(dirname \"$0\")/made\"")
        .write("p/data/secret/1.in", "6\n")
        .write("p/data/secret/1.ans", "12\n");
    assert_judged(&workspace, 1, "unlike");
}

#[test]
fn a_polygon_package_makes_its_tests_and_new_ones_from_its_commands() {
    needs!("python3");
    let manifest = r#"<problem><judging><testset name="tests">
        <time-limit>2000</time-limit><memory-limit>268435456</memory-limit>
        <input-path-pattern>tests/%02d</input-path-pattern>
        <tests><test sample="true"/><test cmd="gen 9"/></tests></testset></judging>
      <files><executables><executable><source path="files/gen.py"/></executable></executables></files>
      <assets><checker><source path="files/check.py"/></checker>
        <solutions><solution tag="main"><source path="right.py"/></solution></solutions></assets></problem>"#;
    let checker =
        "import sys\nassert open(sys.argv[2]).read() == open(sys.argv[3]).read(), 'unlike'";
    let workspace = workspace();
    workspace
        .write("p/problem.xml", manifest)
        .write("p/files/gen.py", "import sys\nprint(sum(map(int, sys.argv[1:])) % 1000)")
        .write("p/files/check.py", checker)
        .write("p/right.py", RIGHT)
        .write("p/tests/01", "1\r\n");
    assert_judged(&workspace, 2, "unlike");
    let made = workspace.run("gen --problem p --count 60 --seed 1").stdout;
    let made: Vec<_> = made.lines().collect();
    assert!(made.contains(&"9") && made[0] != "9" && made[0] != made[1], "{made:?}");
}

#[test]
fn a_library_checker_problem_gets_its_params_and_common_headers() {
    needs!("python3", "g++");
    let program = |header: &str, body: &str| {
        format!(
            "#include \"io.h\"\n#include \"{header}\"\nint main(int, char **words) {{ {body}; }}"
        )
    };
    let checker = r#"return number(fopen(words[2], "r")) == number(fopen(words[3], "r")) ? 0 : puts("unlike") > 0"#;
    let workspace = workspace();
    workspace.write("p/info.toml", "timelimit = 2.0\ntests = [{ name = 'top.cpp', number = 2 }]\n[params]\nMOST = 1_000")
        .write("common/io.h", "#include <stdio.h>\nlong long number(FILE *file) { long long n = 0; return fscanf(file, \"%lld\", &n) * n; }")
        .write("p/gen/top.cpp", program("../params.h", r#"printf("%lld\n", MOST - (*words[1] - '0'))"#))
        .write("p/verifier.cpp", program("params.h", "return number(stdin) > MOST"))
        .write("p/checker.cpp", program("params.h", checker))
        .write("p/sol/correct.cpp", program("../params.h", r#"printf("%lld\n", 2 * number(stdin))"#));
    assert_judged(&workspace, 2, "unlike");
}

#[test]
fn a_package_that_cannot_be_used_ends_with_its_file_and_the_reason() {
    let workspace = workspace();
    workspace.write("p/problem.yaml", "type: multi-pass");
    let error = workspace.error("check right.py --problem p");
    assert_says(error, &["p/problem.yaml: `type: multi-pass` is not supported"]);
}

#[test]
fn a_kattis_answer_file_need_not_be_an_output() {
    needs!("python3");
    let validator = "import sys\nnotes = open(sys.argv[2]).read().split()\n\
                     sys.exit(42 if notes == ['want', input()] else 43)";
    let workspace = workspace();
    workspace
        .write("p/problem.yaml", "validation: custom\nlimits: {time_limit: 2}")
        .write("p/output_validators/notes.py", validator)
        .write("p/submissions/accepted/right.py", RIGHT)
        .write("p/data/sample/1.in", "7\n")
        .write("p/data/sample/1.ans", "want 14\n");
    let check =
        |name| workspace.run(&format!("check {name} --problem p --spec n:1..9 --seed 1 --json"));
    assert_eq!(check("wrong.py").json()["results"][0]["counterexample"]["input"], "7\n");
    let right = check("right.py");
    assert_eq!(right.json()["results"][0]["verdict"], "UNSURE");
    assert_says(right.stderr, &["notes for its output validator"]);
}

#[test]
fn a_kattis_submission_may_have_subfolders() {
    needs!("python3", "g++");
    let in_python = [
        ("main.py", "from lib.two import TWO\nprint(TWO * int(input()))"),
        ("lib/two.py", "TWO = 2"),
    ];
    let in_cpp = [
        (
            "main.cpp",
            "#include <cstdio>\n#include \"lib/two.h\"\nint main() { int n; scanf(\"%d\", &n); printf(\"%d\", two() * n); }",
        ),
        ("lib/two.h", "int two();"),
        ("lib/two.cpp", "#include \"two.h\"\nint two() { return {{factor}}; }"),
    ];
    for files in [&in_python[..], &in_cpp] {
        let workspace = workspace();
        let manifest =
            "problem_format_version: 2025-09\nlimits: {time_limit: 2}\nconstants: {factor: 2}";
        workspace.write("p/problem.yaml", manifest).write("p/data/secret/1.in", "6\n");
        for (name, text) in files {
            workspace.write(&format!("p/submissions/accepted/many/{name}"), text);
        }
        assert_judged(&workspace, 1, "12");
    }
}

#[test]
fn a_polygon_problem_may_want_files_in_place_of_the_streams() {
    needs!("python3");
    let manifest = r#"<problem><judging input-file="twice.dat" output-file="twice.sol"><testset>
        <time-limit>2000</time-limit><memory-limit>268435456</memory-limit>
        <input-path-pattern>tests/%02d</input-path-pattern><tests><test/></tests></testset></judging>
      <assets><solutions><solution tag="main"><source path="main.py"/></solution></solutions></assets></problem>"#;
    let in_files = "print(2 * int(open('twice.dat').read()), file=open('twice.sol', 'w'))";
    let workspace = workspace();
    workspace
        .write("p/problem.xml", manifest)
        .write("p/main.py", in_files)
        .write("p/tests/01", "6\n");
    workspace.write("files.py", in_files).write("prints.py", "print(12)");
    let judge = |name| workspace.result(&format!("judge {name} --problem p"));
    assert_eq!(judge("files.py")["verdict"], "AC");
    assert!(!judge("files.py").to_string().contains("would reject"));
    assert_eq!(judge("right.py")["verdict"], "RE");
    assert_says(judge("prints.py"), &["did not write twice.sol"]);
}

/// The statement promises that the list is sorted, and the validator does not check that.
fn package_with_a_promise() -> Workspace {
    const READ: &str = "input()\na = list(map(int, input().split()))\n";
    let workspace = Workspace::new();
    workspace
        .write("p/problem.yaml", "problem_format_version: 2025-09\nlimits: {time_limit: 2}")
        .write(
            "p/input_validators/list.ctd",
            "INT(1, 50, n) NEWLINE REP(n, SPACE) INT(1, 99) END NEWLINE",
        )
        .write("p/submissions/accepted/a.py", format!("{READ}print(max(a) - min(a))"))
        .write("p/submissions/accepted/b.py", format!("{READ}print(a[-1] - a[0])"))
        .write("p/data/sample/1.in", "3\n1 4 9\n")
        .write("p/data/sample/1.ans", "8\n")
        .write("right.py", format!("{READ}print(sum(y - x for x, y in zip(a, a[1:])))"))
        .write("wrong.py", format!("{READ}print(a[-1] - a[0] if len(a) != 4 else 0)"));
    workspace
}

#[test]
fn a_made_up_case_counts_only_if_the_accepted_programs_agree_on_it() {
    needs!("python3");
    let (workspace, options) = (package_with_a_promise(), "--problem p --seed 1 --cases 300");
    let right = workspace.result(&format!("check right.py {options}"));
    assert_eq!(right["verdict"], "AC");
    assert_says(&right["notes"], &["were left out"]);
    let wrong = workspace.result(&format!("check wrong.py {options} --explain-time 0"));
    assert_eq!(wrong["verdict"], "WA");
    assert_eq!(wrong["counterexample"]["input"], "4\n1 1 1 2\n");
}

#[test]
fn an_accepted_program_that_does_not_run_here_excuses_nothing() {
    needs!("python3");
    let workspace = package_with_a_promise();
    workspace.write("p/submissions/accepted/b.py", "import a_module_of_the_judge");
    let wrong =
        workspace.result("check wrong.py --problem p --seed 1 --cases 300 --explain-time 0");
    assert_eq!(wrong["verdict"], "WA");
}

#[test]
fn a_group_without_its_cases_still_gives_the_validator_its_bounds() {
    needs!("python3");
    let validator = "import sys\nn = int(input())\nassert 1 <= n <= int(sys.argv[1])\nexit(42)";
    let workspace = workspace();
    workspace
        .write("p/problem.yaml", "name: Twice")
        .write("p/input_validators/bound.py", validator)
        .write("p/submissions/accepted/right.py", RIGHT)
        .write("p/data/sample/testdata.yaml", "input_validator_flags: 5")
        .write("p/data/secret/all/testdata.yaml", "input_validator_flags: 40")
        .write("p/data/sample/1.in", "1\n")
        .write("p/data/sample/1.ans", "2\n");
    let result = workspace.result("check wrong.py --problem p --seed 1 --explain-time 0");
    assert_eq!(result["counterexample"]["input"], "6\n");
    let refusal = workspace.shell("echo 41 | sharkfuzz validate --problem p");
    assert_says(refusal.stdout + &refusal.stderr, &["assert 1 <= n <= int(sys.argv[1])"]);
}

#[test]
fn a_failure_that_only_one_accepted_program_shares_is_no_pass() {
    needs!("python3");
    let workspace = package_with_a_promise();
    let sorting = "input()\na = sorted(map(int, input().split()))\nprint(a[-1] - a[0])";
    workspace.write("p/submissions/accepted/c.py", sorting);
    for options in ["", "--no-stored"] {
        let result =
            workspace.result(&format!("check right.py --problem p --seed 1 --cases 100 {options}"));
        assert_says(&result, &["UNSURE", "do not all agree"]);
    }
}

#[test]
fn a_list_of_all_inputs_is_no_proof_if_the_reference_crashes_on_one() {
    needs!("python3");
    let workspace = workspace();
    workspace
        .write("p/problem.yaml", "name: Twice")
        .write("p/input_validators/range.ctd", "INT(1, 50) NEWLINE")
        .write("p/data/sample/1.in", "1\n")
        .write("p/data/sample/1.ans", "2\n");
    let is_proof = |reference: &str| {
        workspace.write("p/submissions/accepted/a.py", reference);
        workspace.run("check right.py --problem p --seed 1").stdout.contains("any legal input")
    };
    assert!(is_proof("print(int(input()) * 2)"));
    assert!(!is_proof("n = int(input())\nassert n != 37\nprint(n * 2)"));
}

#[test]
fn a_mutant_of_a_spec_that_is_only_read_from_the_statement_goes_before_the_jury_too() {
    needs!("python3");
    let workspace = package_with_a_promise();
    workspace.write(
        "p/statement/problem.en.md",
        "Print the spread of a list.\n\n## Input\n\nThe first line contains an integer $n$ ($1 \\le n \\le 50$).\n\n\
         The second line contains $n$ integers $a_1, \\ldots, a_n$ ($1 \\le a_i \\le 99$).\n\n## Output\n\nPrint one integer.\n",
    );
    let ran = workspace.run("check right.py --problem p --seed 1 --cases 1200");
    assert_says(ran.stdout, &["AC", "As read from"]);
}
