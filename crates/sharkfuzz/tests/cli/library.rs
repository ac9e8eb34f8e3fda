//! Problems by number, from a folder or a git repository.

use crate::workspace::{Ran, Workspace, assert_says, needs};

/// Writes a problem whose only case has this answer.
fn add_problem(workspace: &Workspace, folder: &str, answer: u32) {
    workspace
        .write(&format!("{folder}/sample_1.in"), "1\n")
        .write(&format!("{folder}/sample_1.out"), format!("{answer}\n"));
}

fn run(workspace: &Workspace, arguments: &str) -> Ran {
    workspace.shell(&format!("XDG_DATA_HOME=$PWD/data sharkfuzz {arguments}"))
}

fn commit(workspace: &Workspace) {
    let git = "git -C origin -c user.name=A -c user.email=a@example.com -c commit.gpgsign=false";
    let ran =
        workspace.shell(&format!("{git} init -q && {git} add . && {git} commit -qm problems"));
    assert_eq!(ran.code, 0, "{}", ran.stderr);
}

#[test]
fn a_problem_is_found_by_number_name_or_address_and_a_path_wins() {
    needs!("python3");
    let workspace = Workspace::new();
    add_problem(&workspace, "lib/testcase/boj/7576", 5);
    workspace.write("five.py", "print(5)");
    let judge = |problem: &str| run(&workspace, &format!("judge five.py --problem {problem}"));
    assert_says(judge("7576").stderr, &["no library", "sharkfuzz library add https://"]);

    assert_says(run(&workspace, "library add lib").stdout, &["run on this machine"]);
    assert!(!run(&workspace, "library add lib").stdout.contains("run on this machine"));
    for problem in ["7576", "boj/7576", "https://www.acmicpc.net/problem/7576"] {
        assert_eq!(judge(problem).code, 0, "{problem}");
    }
    assert_says(judge("7577").stderr, &["no library has the problem boj/7577"]);
    add_problem(&workspace, "7576", 6);
    assert_eq!([judge("7576").code, judge("boj/7576").code], [1, 0]);

    run(&workspace, "library remove lib");
    assert_eq!(
        (run(&workspace, "library list").stdout, workspace.list("lib").len()),
        (String::new(), 1)
    );
}

#[test]
fn a_repository_is_checked_out_sparsely_and_fetched_only_when_asked() {
    needs!("python3", "git");
    let workspace = Workspace::new();
    workspace.write("five.py", "print(5)");
    for number in 1..=3 {
        add_problem(&workspace, &format!("origin/testcase/boj/{number}"), 5);
    }
    commit(&workspace);
    assert_eq!(run(&workspace, "library add file://$PWD/origin").code, 0);
    let judge = |number: u32| run(&workspace, &format!("judge five.py --problem {number}")).code;

    workspace.shell("mv origin away");
    assert_eq!(judge(1), 0);
    assert_eq!(workspace.shell("find data -name '*.in' | wc -l").stdout.trim(), "1");
    assert_says(run(&workspace, "library update").stderr, &["`git fetch` failed"]);
    assert_eq!(judge(2), 0);

    workspace.shell("mv away origin");
    add_problem(&workspace, "origin/testcase/boj/1", 6);
    add_problem(&workspace, "origin/testcase/boj/4", 5);
    commit(&workspace);
    assert_eq!([1, 4].map(judge), [0, 2]);
    assert_eq!(run(&workspace, "library update").code, 0);
    assert_eq!([1, 4].map(judge), [1, 0]);
}

#[test]
fn what_is_no_library_is_not_added() {
    needs!("git");
    let workspace = Workspace::new();
    workspace.write("origin/notes.txt", "");
    commit(&workspace);
    for (source, words) in [
        ("origin", "is not a library"),
        ("file://$PWD/origin", "is not a library"),
        ("file://$PWD/missing", "`git fetch` failed"),
        ("missing", "cannot read missing"),
    ] {
        let ran = run(&workspace, &format!("library add {source}"));
        assert_eq!(ran.code, 2);
        assert_says(ran.stderr, &[words]);
    }
    assert_says(run(&workspace, "library update").stderr, &["no library yet"]);
}

#[test]
fn no_command_drops_a_changed_or_added_file_of_a_clone() {
    needs!("python3", "git");
    let workspace = Workspace::new();
    add_problem(&workspace, "origin/testcase/boj/1", 5);
    commit(&workspace);
    run(&workspace, "library add file://$PWD/origin");
    run(workspace.write("five.py", "print(5)"), "judge five.py --problem 1");
    let folder = workspace.shell("find data -type d -path '*boj/1'").stdout;
    let [changed, added] =
        ["sample_1.out", "input.spec"].map(|it| format!("{}/{it}", folder.trim()));
    workspace.write(&changed, "mine").write(&added, "mine");
    let keeps_both = |command: &str, code| {
        let ran = run(&workspace, command);
        assert_eq!(ran.code, code, "{command}: {}", ran.stderr);
        assert_eq!([workspace.read(&changed), workspace.read(&added)], ["mine"; 2]);
        ran.stderr
    };

    add_problem(&workspace, "origin/testcase/boj/2", 5);
    commit(&workspace);
    keeps_both("library update", 0);
    keeps_both("judge five.py --problem 2", 0);
    for name in ["input.spec", "sample_1.out"] {
        workspace.write(&format!("origin/testcase/boj/1/{name}"), "theirs");
        commit(&workspace);
        assert_says(keeps_both("library update", 2), &["left as it is", name]);
    }
    assert_says(
        keeps_both("library remove file://$PWD/origin", 2),
        &["input.spec", "sample_1.out"],
    );

    workspace.shell(&format!("rm {changed} {added}"));
    assert_eq!(run(&workspace, "library update").code, 0);
    assert_eq!(run(&workspace, "library remove file://$PWD/origin").code, 0);
    assert_eq!(workspace.shell("find data -name '*.in'").stdout, "");
}

#[test]
fn a_problem_is_found_by_its_title_in_a_folder_and_in_a_clone() {
    needs!("python3", "git");
    let workspace = Workspace::new();
    for (number, title) in
        [(1, "달팽이 경주"), (2, "달팽이 경주 2"), (3, "Snail: the race"), (4, "A/B")]
    {
        let folder = format!("origin/testcase/boj/{number}");
        add_problem(&workspace, &folder, number);
        workspace.write(&format!("{folder}/metadata.yaml"), format!("title: \"{title}\"\n"));
    }
    commit(&workspace);
    workspace.write("one.py", "print(1)");
    let go_on = "--reference ACCEPTED --statement STATEMENT";
    assert_says(run(&workspace, "judge one.py --problem 상어").stderr, &["library add", go_on]);
    for library in ["origin", "file://$PWD/origin"] {
        run(&workspace, &format!("library add {library}"));
        let search = |words: &str| run(&workspace, &format!("library search {words}"));
        assert_eq!(search("팽이경주").stdout, "boj/1  달팽이 경주\nboj/2  달팽이 경주 2\n");
        assert_eq!(search("snail: THE").stdout, "boj/3  Snail: the race\n");
        assert_says(search("상어").stderr, &[go_on]);
        let judge = |title: &str| run(&workspace, &format!("judge one.py --problem '{title}'"));
        assert_eq!([judge("달팽이 경주").code, judge("달팽이경주2").code], [0, 1]);
        assert_says(judge("달팽이").stderr, &["boj/1 (달팽이 경주), boj/2"]);
        assert_eq!(judge("A/B").code, 1);
        assert_says(judge("상어").stderr, &["is no folder", go_on]);
        run(&workspace, &format!("library remove {library}"));
    }
}
