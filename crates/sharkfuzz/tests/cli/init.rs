//! `init`, and the folder that it makes a problem of.

use crate::workspace::{Workspace, assert_says, needs};

const GENERATOR: &str = "import random, sys\nrandom.seed(sys.argv[1])\nn = random.randint(1, 6)\n\
                         print(n)\nprint(*(random.randint(-9, 9) for _ in range(n)))";

/// The problem is to print the largest of n numbers, and `sol.py` starts from 0.
fn contestant() -> Workspace {
    let workspace = Workspace::new();
    workspace
        .write("gen.py", GENERATOR)
        .write("brute.py", "input()\nprint(max(map(int, input().split())))")
        .write("sol.py", "input()\nprint(max(0, *map(int, input().split())))")
        .write("test/sample-1.in", "3\n1 5 2\n")
        .write("test/sample-1.out", "5\n");
    workspace
}

#[test]
fn after_init_a_check_needs_no_options() {
    needs!("python3");
    let workspace = contestant();
    assert_says(
        workspace.run("init").stdout,
        &["sharkfuzz.toml", "brute.py, gen.py", "input.spec"],
    );
    assert_says(workspace.read("sharkfuzz.toml"), &["\nreference = \"brute.py\"\n"]);
    assert_eq!(workspace.result("check sol.py --seed 1")["counterexample"]["input"], "1\n-1\n");
    workspace.write("right.py", workspace.read("brute.py"));
    assert_eq!(workspace.result("check right.py --cases 30")["verdict"], "AC");
}

#[test]
fn the_usual_names_need_no_config_but_only_a_config_displaces_baby_shark() {
    needs!("python3");
    let workspace = contestant();
    assert_eq!(workspace.result("check sol.py --problem . --seed 1")["verdict"], "WA");
    assert_eq!(workspace.result("check bitboard --cases 5")["verdict"], "AC");
}

#[test]
fn init_never_overwrites_and_works_in_an_empty_folder() {
    let workspace = Workspace::new();
    assert_says(workspace.run("init").stdout, &["no program", "for you to fill in"]);
    assert_says(workspace.error("gen"), &["generator"]);
    workspace.write("sharkfuzz.toml", "judge = 'atcoder'").write("input.spec", "n:7..7");
    assert_says(workspace.run("init").stdout, &["sharkfuzz.toml is there", "input.spec is there"]);
    assert_eq!(workspace.read("sharkfuzz.toml"), "judge = 'atcoder'");
    assert_eq!(workspace.run("gen").stdout, "7\n");
}
