//! The README's commands work, and the manual keeps up with the product.

use std::collections::BTreeSet;

use sharkfuzz_shark::Mistake;

use crate::desk::{Desk, MINUS_ONE_PY, POST_GRID, RIGHT_CPP, assert_says, needs, repository};

fn page(name: &str) -> String {
    std::fs::read_to_string(repository().join(name)).unwrap()
}

#[test]
fn every_command_in_the_readmes_runs_and_the_result_shown_is_the_real_one() {
    needs!("python3", "g++");
    for readme in [page("README.md"), page("README.ko.md")] {
        let desk = Desk::new();
        desk.write("solution.py", MINUS_ONE_PY)
            .write("solution.cpp", RIGHT_CPP)
            .write("grid.txt", POST_GRID);
        desk.shell(&format!("cp -r '{}' .", repository().join("examples").display()));
        let commands: Vec<_> =
            readme.lines().filter(|line| line.starts_with("sharkfuzz ")).collect();
        assert!(commands.len() >= 3);
        for command in commands {
            let ran = desk.shell(command);
            assert!(ran.code <= 1 && !ran.stdout.is_empty(), "{command}: {}", ran.stderr);
        }
    }
    let shown =
        Desk::new().write("solution.py", MINUS_ONE_PY).run("check solution.py --seed 7").stdout;
    assert_says(page("README.md"), &[&shown]);
}

#[test]
fn the_manual_lists_every_known_mistake_and_every_option() {
    let mistakes = page("docs/mistakes.md");
    Mistake::all()
        .iter()
        .for_each(|mistake| assert_says(&mistakes, &[&format!("`{}`", mistake.id)]));
    let commands = page("docs/commands.md");
    let options = |text: &str| -> BTreeSet<String> {
        let words = text.split(|c: char| !c.is_ascii_alphanumeric() && c != '-');
        words.filter(|word| word.starts_with("--") && *word != "--help").map(String::from).collect()
    };
    let documented = options(&commands);
    for command in "check judge shrink infer solve gen validate merge distil export".split(' ') {
        let offered = options(&Desk::new().run(&format!("{command} -h")).stdout);
        assert_eq!(offered.difference(&documented).next(), None, "{command}");
    }
}
