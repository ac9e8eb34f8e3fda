//! A folder of solutions: its table, its spreadsheet and its regression corpus.

use crate::workspace::{ECHO, Workspace, assert_says, needs};

fn class() -> Workspace {
    let workspace = Workspace::with_echo();
    let wrong_from = |least| format!("n = int(input())\nprint(n if n < {least} else '=1+1')");
    workspace
        .write("echo/input.spec", "n:0..999")
        .write("class/notes.txt", "")
        .write("class/.hidden.py", "");
    workspace
        .write("class/김철수.py", wrong_from(100))
        .write("class/late/이영희.py", wrong_from(100) + " # too");
    workspace
        .write("class/b.py", wrong_from(500))
        .write("class/c.py", ECHO)
        .write("class/d.py", "print(");
    workspace
}

#[test]
fn a_run_begins_with_one_table_in_which_like_failures_stand_together() {
    needs!("python3");
    let workspace = class();
    for command in ["check class --cases 300", "judge class"] {
        let screen = workspace.run(&format!("{command} --problem echo")).stdout;
        let (table, _) = screen.strip_prefix("Verdict").unwrap().split_once("\n\n").unwrap();
        let names: Vec<_> =
            table.split_whitespace().filter_map(|word| word.strip_prefix("class/")).collect();
        assert_eq!(names, ["c.py", "late/이영희.py", "김철수.py", "b.py", "d.py"], "{screen}");
        assert_eq!(table.matches("likewise").count(), 1);
        let words = Vec::from_iter(table.split_whitespace()).join(" ");
        assert_says(words, &["prints =1+1, not 100, on `100`", "prints =1+1, not 500, on `500`"]);
    }
    assert_says(
        workspace.write("empty/notes.txt", "").error("check empty"),
        &["no source file in empty"],
    );
}

#[test]
fn the_spreadsheet_has_a_mark_for_excel_and_no_formula() {
    needs!("python3");
    let workspace = class();
    workspace
        .write("=cmd.py", ECHO)
        .run("check class =cmd.py --problem echo --cases 300 --csv marks.csv");
    let file = workspace.read("marks.csv");
    let rows: Vec<_> =
        csv::Reader::from_reader(file.as_bytes()).into_records().map(Result::unwrap).collect();
    assert!(file.starts_with("\u{feff}solution,verdict,") && rows.len() == 6, "{file}");
    assert_eq!(
        (&rows[1][0], &rows[3][0], &rows[3][1], &rows[3][11]),
        ("'=cmd.py", "class/김철수.py", "WA", "'=1+1")
    );
    assert_eq!((&rows[1][13], &rows[3][13], rows[1].len()), ("100", "0", 14));

    for (name, n) in [("=low", 7), ("2-middle", 200), ("10-top", 700)] {
        workspace.write(&format!("tests/{name}.in"), format!("{n}\n"));
    }
    let ran = workspace.run("judge class --problem echo --corpus tests --csv judged.csv");
    assert_says(ran.stdout, &["fails 2-middle and 1 more", "fails 10-top"]);
    let file = workspace.read("judged.csv");
    let rows = csv::ReaderBuilder::new().has_headers(false).from_reader(file.as_bytes());
    let ends =
        rows.into_records().map(|row| Vec::from_iter(row.unwrap().iter().skip(13)).join(","));
    let (of_two, of_one) = ("33.33,AC,WA,WA", "66.67,AC,AC,WA");
    assert_eq!(
        Vec::from_iter(ends),
        ["score,'=low,2-middle,10-top", "100,AC,AC,AC", of_two, of_two, of_one, "0,,,"]
    );
    assert_says(
        workspace.run("judge class --problem echo --csv class/b.py").stderr,
        &["not overwritten"],
    );
}

#[test]
fn a_distilled_corpus_fails_every_wrong_solution() {
    needs!("python3");
    let workspace = class();
    let ran = workspace.run("distil --problem echo --against class --out few --cases 100 --seed 1");
    assert_says(ran.stderr, &["seed 1\n"]);
    assert_says(ran.stdout, &["3 of the 4", "Survived: class/c.py", "class/d.py: compile error"]);
    let inputs = workspace.list("few").into_iter().filter(|name| name.ends_with(".in"));
    let inputs = Vec::from_iter(inputs.map(|name| workspace.read(&format!("few/{name}"))));
    assert_eq!(inputs[..2], ["500\n", "0\n"]);
    assert!(inputs.contains(&"999\n".into()));
    let judged = workspace.run("judge class --problem echo --corpus few --json").stdout;
    assert_eq!(judged.matches(r#".py","verdict":"WA""#).count(), 3);
    workspace.run("export --problem echo --out all");
    assert_eq!(workspace.list("all"), ["sample_1.in", "sample_1.out"]);
}
