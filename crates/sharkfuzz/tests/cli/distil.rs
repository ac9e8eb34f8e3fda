//! `distil`: what a corpus holds, what it says of itself, and what it refuses to write.

use crate::workspace::{ECHO, Workspace, assert_says, needs};

const SPEC: &str = "--spec 'n:1..40; a[n]:-99..99'";
/// The greatest sum of a stretch, or `NONE` if no number is positive. Line 8 can never run.
const STRETCH: &str = "\
n = int(input())
best = here = 0
for x in map(int, input().split()):
    here = max(here + x, 0)
    if here > best:
        best = here
if n > 5000:
    best = 1
print(best if best else 'NONE')
";

/// The name and the content of each file that ends so.
fn files(workspace: &Workspace, folder: &str, end: &str) -> Vec<(String, String)> {
    let names = workspace.list(folder).into_iter().filter(|name| name.ends_with(end));
    names.map(|name| (name.clone(), workspace.read(&format!("{folder}/{name}")))).collect()
}

fn numbers(text: &str) -> Vec<i64> {
    text.split_whitespace().map(|word| word.parse().unwrap()).collect()
}

#[test]
fn a_reference_alone_gives_a_right_and_repeatable_corpus_that_fails_unseen_mistakes() {
    needs!("python3");
    let workspace = Workspace::new();
    workspace.write("right.py", STRETCH);
    let command = format!("distil --reference right.py {SPEC} --seed 3 --cases 100");
    let ran = workspace.run(&format!("{command} --out tests"));
    assert_eq!(ran.code, 0, "{}", ran.stderr);
    let index = workspace.read("tests/README.txt");
    assert_says(&index, &["line 5 as `if here >= best:`", "line 7, `n > 5000` being true"]);
    assert_says(&index, &["01-smallest", "least-a", "greatest-n", "mutant-line-"]);

    let (inputs, answers) = (files(&workspace, "tests", ".in"), files(&workspace, "tests", ".out"));
    assert!(inputs.len() <= 60 && inputs.len() == answers.len());
    assert_eq!(inputs[0].1, "1\n0\n");
    for ((name, input), (_, answer)) in inputs.iter().zip(&answers) {
        let all = numbers(input);
        let (n, a) = (all[0] as usize, &all[1..]);
        assert!((1..=40).contains(&n) && a.len() == n && a.iter().all(|x| x.abs() <= 99), "{name}");
        let sums = (0..n).flat_map(|l| (l..n).map(move |r| a[l..=r].iter().sum::<i64>()));
        let best = sums.max().filter(|&best| best > 0);
        assert_eq!(answer.trim(), best.map_or("NONE".into(), |best| best.to_string()), "{name}");
    }

    let read = "n = int(input())\na = list(map(int, input().split()))\n";
    let wrong = ["sum(x for x in a if x > 0)", "max(0, *a, sum(a))"];
    for (number, best) in wrong.iter().enumerate() {
        workspace.write(&format!("class/{number}.py"), format!("{read}print({best} or 'NONE')"));
    }
    let judged = workspace.run(&format!("judge class {SPEC} --corpus tests --json")).stdout;
    assert_eq!(judged.matches(r#".py","verdict":"WA""#).count(), 2);

    assert!(answers.iter().any(|(_, answer)| answer == "3960\n"));
    workspace.run(&format!("{command} --out again -j 1"));
    assert_eq!(files(&workspace, "again", ""), files(&workspace, "tests", ""));
}

#[test]
fn groups_keep_their_rules_and_a_package_keeps_its_files() {
    needs!("python3");
    let workspace = Workspace::with_echo();
    workspace.write("echo/input.spec", "n:0..999").write("pack/data/sample/1.in", "mine");
    let command = "distil --problem echo --format kattis --out pack --cases 60";
    assert_eq!(workspace.run(&format!("{command} --group 'small: n <= 9'")).code, 0);
    assert_eq!(workspace.list("pack/data/secret"), ["README.txt", "full", "small"]);
    assert_eq!(files(&workspace, "pack/data/sample", ""), [("1.in".into(), "mine".into())]);
    for (group, greatest) in [("small", 9), ("full", 999)] {
        let texts = |end| -> Vec<_> {
            let files = files(&workspace, &format!("pack/data/secret/{group}"), end);
            files.into_iter().map(|(_, text)| text).collect()
        };
        assert_eq!(numbers(&texts(".in").concat()).into_iter().max(), Some(greatest));
        assert_eq!((texts(".ans"), texts(".desc").len()), (texts(".in"), texts(".in").len()));
    }
    assert_says(workspace.error(command), &["not empty"]);
    for (options, complaint) in [
        ("--group '../up: n < 5'", "a colon and one rule"),
        ("--group 'full: n < 5'", "two groups are named full"),
        ("--group 'a: m < 5'", "a: "),
        ("--group 'a: n < 0'", "a: "),
    ] {
        assert_says(
            workspace.error(&format!("distil --problem echo --out new {options}")),
            &[complaint],
        );
    }
    assert_says(workspace.error("distil --problem echo --out echo/correct.py"), &["correct.py"]);
    assert_eq!((workspace.list("new").len(), workspace.read("echo/correct.py")), (0, ECHO.into()));
}

#[test]
fn no_answer_is_written_that_a_sample_or_another_reference_disputes() {
    needs!("python3");
    let workspace = Workspace::with_echo();
    workspace.write("echo/input.spec", "n:0..999");
    workspace.write("capped.py", "print(min(int(input()), 500))").write("zero.py", "print(0)");
    let ran = workspace.run("distil --problem echo --reference capped.py --out few --cases 60");
    assert_eq!(ran.code, 3);
    assert_says(ran.stderr, &["left out", "correct.py"]);
    let texts = |end| Vec::from_iter(files(&workspace, "few", end).into_iter().map(|it| it.1));
    assert!(texts(".in") == texts(".out") && texts(".in").len() > 2);

    std::fs::remove_file(workspace.path("echo/correct.py")).unwrap();
    let error = workspace.error("distil --problem echo --reference zero.py --out none --cases 60");
    assert_says(error, &["zero.py", "sample"]);
    assert_eq!(workspace.list("none"), [""; 0]);
}

#[test]
fn no_answer_is_written_that_rests_on_an_overflow() {
    needs!("gcc");
    let workspace = Workspace::new();
    let square = r#"int main(void) { int n; scanf("%d", &n); printf("%d\n", n * n); return 0; }"#;
    workspace.write("square.c", format!("#include <stdio.h>\n{square}\n"));
    let ran = workspace.run("distil --reference square.c --spec n:1..1e5 --out few --cases 100");
    assert_eq!(ran.code, 3, "{}", ran.stderr);
    assert_says(ran.stderr, &["sanitizers", "line 2"]);
    for ((_, n), (_, answer)) in
        files(&workspace, "few", ".in").iter().zip(files(&workspace, "few", ".out"))
    {
        assert_eq!(numbers(&answer), [numbers(n)[0].pow(2)]);
    }
}

#[test]
fn a_spec_that_is_only_guessed_makes_no_test() {
    let workspace = Workspace::with_echo();
    std::fs::remove_file(workspace.path("echo/generator.py")).unwrap();
    workspace.write("echo/sample_2.in", "9\n").write("echo/sample_2.out", "9\n");
    assert_says(workspace.error("distil --problem echo --out few"), &["in doubt", "--spec"]);
}

#[test]
fn a_case_that_is_replaced_loses_its_old_answer() {
    needs!("python3");
    let workspace = Workspace::new();
    workspace.write("right.py", STRETCH).write("tests/01-smallest.ans", "777\n");
    workspace.run(&format!("distil --reference right.py {SPEC} --cases 30 --out tests --force"));
    assert_eq!(workspace.result(&format!("judge right.py {SPEC} --corpus tests"))["verdict"], "AC");
}

#[test]
fn a_ctd_validator_alone_gives_a_spec_and_groups() {
    needs!("python3");
    let workspace = Workspace::new();
    workspace.write("v.ctd", "INT(3, 20, n) NEWLINE").write("echo.py", ECHO);
    assert_eq!(workspace.run("infer --validator v.ctd").stdout, "n:3..20\n");

    let command = "distil --reference echo.py --validator v.ctd --out tests --cases 60";
    let ran = workspace.run(&format!("{command} --group 'small: n <= 5'"));
    assert_eq!(ran.code, 0, "{}", ran.stderr);
    // There is room for every legal input, and none comes twice.
    for (group, expected) in [("-small-", 3..=5), ("-full-", 6..=20)] {
        let cases = files(&workspace, "tests", ".in").into_iter().filter(|it| it.0.contains(group));
        let mut values: Vec<_> = cases.map(|(_, input)| numbers(&input)[0]).collect();
        values.sort_unstable();
        assert_eq!(values, Vec::from_iter(expected));
    }
}

#[test]
fn the_smallest_input_is_named_so_and_force_says_what_it_leaves() {
    needs!("python3");
    let workspace = Workspace::new();
    workspace.write("right.py", "print(sum(map(int, input().split())))");
    workspace.write("tests/README.txt", "mine").write("tests/own.in", "5 5\n");
    let command = "distil --reference right.py --spec 'a:1..1000 b:1..1000' --cases 30 --seed 1 \
        --out tests --force";
    assert_says(workspace.error(command), &["README.txt", "did not write"]);
    assert_eq!(workspace.read("tests/README.txt"), "mine");

    std::fs::remove_file(workspace.path("tests/README.txt")).unwrap();
    for _ in 0..2 {
        assert_says(workspace.run(command).stdout, &["not listed here: 1."]);
    }
    assert_eq!(workspace.read("tests/01-smallest.in"), "1 1\n");
}

#[test]
fn a_file_in_the_way_of_a_sample_is_refused_before_any_work() {
    let workspace = Workspace::with_echo();
    workspace.write("echo/input.spec", "n:0..999").write("pack/data/sample/1.ans", "mine");
    let error = workspace.error("distil --problem echo --format kattis --out pack");
    assert_says(error, &["1.ans", "in the way"]);
    assert_eq!(workspace.list("pack/data"), ["sample"]);
}
