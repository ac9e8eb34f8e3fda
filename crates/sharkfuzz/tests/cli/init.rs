//! `init`, and the folder that it makes a problem of.

use crate::desk::{Desk, assert_says, needs};

const GENERATOR: &str = "import random, sys\nrandom.seed(sys.argv[1])\nn = random.randint(1, 6)\n\
                         print(n)\nprint(*(random.randint(-9, 9) for _ in range(n)))";

/// The problem is to print the largest of n numbers, and `sol.py` starts from 0.
fn contestant() -> Desk {
    let desk = Desk::new();
    desk.write("gen.py", GENERATOR)
        .write("brute.py", "input()\nprint(max(map(int, input().split())))")
        .write("sol.py", "input()\nprint(max(0, *map(int, input().split())))")
        .write("test/sample-1.in", "3\n1 5 2\n")
        .write("test/sample-1.out", "5\n");
    desk
}

#[test]
fn after_init_a_check_needs_no_options() {
    needs!("python3");
    let desk = contestant();
    assert_says(desk.run("init").stdout, &["sharkfuzz.toml", "brute.py, gen.py", "input.spec"]);
    assert_says(desk.read("sharkfuzz.toml"), &["\nreference = \"brute.py\"\n"]);
    assert_eq!(desk.result("check sol.py --seed 1")["counterexample"]["input"], "1\n-1\n");
    desk.write("right.py", desk.read("brute.py"));
    assert_eq!(desk.result("check right.py --cases 30")["verdict"], "AC");
}

#[test]
fn the_usual_names_need_no_config_but_only_a_config_displaces_baby_shark() {
    needs!("python3");
    let desk = contestant();
    assert_eq!(desk.result("check sol.py --problem . --seed 1")["verdict"], "WA");
    assert_eq!(desk.result("check bitboard --cases 5")["verdict"], "AC");
}

#[test]
fn init_never_overwrites_and_works_in_an_empty_folder() {
    let desk = Desk::new();
    assert_says(desk.run("init").stdout, &["no program", "for you to fill in"]);
    assert_says(desk.error("gen"), &["generator"]);
    desk.write("sharkfuzz.toml", "judge = 'atcoder'").write("input.spec", "n:7..7");
    assert_says(desk.run("init").stdout, &["sharkfuzz.toml is there", "input.spec is there"]);
    assert_eq!(desk.read("sharkfuzz.toml"), "judge = 'atcoder'");
    assert_eq!(desk.run("gen").stdout, "7\n");
}
