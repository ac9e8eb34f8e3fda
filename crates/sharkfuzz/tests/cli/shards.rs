//! Shards, `merge`, and the script that runs them.

use sharkfuzz_messages::{Say, say};

use crate::workspace::{ECHO, Workspace, assert_says, needs, repository};

const RUN: &str = "bug:queue-order-left:DLRU matrix bug:small-infinity:40 --seed 5 --cases 400";

fn shards(workspace: &Workspace, run: &str, parts: usize) {
    for part in 1..=parts {
        assert!(
            workspace.run(&format!("check {run} --shard {part}/{parts} --json > {part}.json")).code
                != 2
        );
    }
}

#[test]
fn merged_shards_give_exactly_the_report_of_one_machine() {
    for run in
        [RUN, &format!("{RUN} --no-stored"), "scan bug:nine-left-behind --exhaustive --size 2"]
    {
        let (one, many) = (Workspace::new(), Workspace::new());
        shards(&many, run, 3);
        let (whole, merged) = (
            one.run(&format!("check {run} --json")),
            many.run("merge 3.json 1.json 2.json --json"),
        );
        assert_eq!((merged.code, merged.stdout), (1, whole.stdout));
        assert_eq!(many.list("sharkfuzz-cases/baby-shark"), one.list("sharkfuzz-cases/baby-shark"));
    }
}

#[test]
fn missing_repeated_mismatched_and_broken_shards_are_refused() {
    let workspace = Workspace::new();
    shards(&workspace, "scan --seed 1 --cases 200", 2);
    workspace.run("check scan --seed 2 --cases 200 --shard 2/2 --json > seed.json");
    workspace.run("check scan --seed 1 --cases 300 --shard 2/2 --json > cases.json");
    workspace.run("check scan --seed 1 --cases 200 --time 1ms --shard 2/2 --json > time.json");
    workspace.write("cut.json", &workspace.read("2.json")[..100]);
    for (files, words) in [
        ("", "missing shards: 2/2"),
        ("2.json 2.json", "shard 2/2 is repeated"),
        ("seed.json", "differ in their seed"),
        ("cases.json", "differ in their options"),
        ("time.json", "differ in their time budget"),
        ("cut.json", "cut.json: this is not the whole output"),
    ] {
        assert_says(workspace.error(&format!("merge 1.json {files}")), &[words]);
    }
    assert_says(workspace.error("check scan --shard 1/2"), &["needs --seed"]);
}

#[test]
fn shards_are_unsure_together_unless_one_of_them_earned_a_pass() {
    needs!("python3");
    let workspace = Workspace::with_echo();
    workspace.write("echo/generator.py", "print(7)").write("a.py", ECHO);
    shards(&workspace, "a.py --problem echo --seed 1 --cases 80", 2);
    assert_says(&workspace.result("merge 1.json 2.json")["doubt"], &["different input"]);
    assert_says(workspace.run("merge 1.json 2.json --locale ko").stdout, &["입력"]);

    let mut earned: serde_json::Value = serde_json::from_str(&workspace.read("2.json")).unwrap();
    earned["results"][0]["verdict"] = "AC".into();
    earned["results"][0].as_object_mut().unwrap().remove("doubt");
    let merged = workspace.write("2.json", earned.to_string()).result("merge 1.json 2.json");
    assert_eq!((&merged["verdict"], merged.get("doubt")), (&"AC".into(), None));
}

#[test]
fn a_later_failure_comes_before_a_diff_only_if_that_was_for_want_of_a_checker() {
    let workspace = Workspace::new();
    shards(&workspace, "bug:nine-left-behind --no-stored --seed 1 --cases 400", 2);
    let report = |name| serde_json::from_str::<serde_json::Value>(&workspace.read(name)).unwrap();
    let (mut early, mut late) = (report("1.json"), report("2.json"));
    late["results"][0]["counterexample"]["position"] = 399.into();
    workspace.write("2.json", late.to_string());
    early["shard"]["messages"] = serde_json::json!([]);
    early["results"][0]["verdict"] = "DIFF".into();
    let for_want_of_checker = say::DisputedForWantOfChecker.message().to_string();
    for (note, verdict) in [("Another reference agrees.", "DIFF"), (&for_want_of_checker, "WA")] {
        early["results"][0]["notes"] = serde_json::json!([note]);
        let merged = workspace.write("1.json", early.to_string()).result("merge 1.json 2.json");
        assert_eq!(merged["verdict"], verdict);
    }
}

#[test]
fn a_find_that_merge_saves_remembers_its_generator() {
    needs!("python3");
    let workspace = Workspace::with_echo();
    shards(workspace.write("a.py", "print(5)"), "a.py --problem echo --seed 1 --cases 20", 2);
    let merged = workspace.result("merge 1.json 2.json");
    let marks = merged["counterexample"]["saved"].as_str().unwrap().replace(".in", ".toml");
    assert_says(workspace.read(&marks), &["generators."]);
}

#[test]
fn the_script_shows_a_shard_s_error() {
    needs!("parallel");
    let script = repository().join("scripts/shards.sh");
    let ran = Workspace::new()
        .shell(&format!("'{}' -n 2 -r 1 -- absent.py --seed 1 --cases 9", script.display()));
    assert_says(ran.stderr, &["there is no file absent.py"]);
}

#[test]
fn the_script_retries_a_killed_shard_and_resumes_a_failed_run() {
    needs!("parallel");
    let workspace = Workspace::new();
    let killer = "#!/bin/bash\necho \"${@: -1}\" >> calls\n\
                  if [[ ${@: -1} == 2/3 && $(grep -c 2/3 calls) -le 3 ]]; then echo '{\"format'; kill -KILL $$; fi\n\
                  exec \"$REAL\" \"$@\"\n";
    workspace.write("killer", killer).shell("chmod +x killer");
    let script = repository().join("scripts/shards.sh");
    let line = format!(
        "REAL=$SHARKFUZZ SHARKFUZZ=./killer '{}' -n 3 -j 2 -r 2 -J -- {RUN} --corpus 'my {{}} cases'",
        script.display()
    );
    assert_says(workspace.shell(&line).stderr, &["run this again to resume"]);
    let resumed = workspace.shell(&line);
    assert_eq!(
        (resumed.code, resumed.stdout),
        (1, Workspace::new().run(&format!("check {RUN} --corpus 'my {{}} cases' --json")).stdout)
    );
    assert_eq!(
        ["1/3", "2/3", "3/3"].map(|shard| workspace.read("calls").matches(shard).count()),
        [1, 4, 1]
    );
}
