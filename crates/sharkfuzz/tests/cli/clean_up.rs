//! However a run ends, no process and no folder is left. `Workspace` checks the folders of every test.
#![cfg(target_os = "linux")]

use std::process::{Child, Stdio};
use std::time::Duration;

use crate::workspace::{MINUS_ONE_PY, RIGHT_PY, Ran, SHARKFUZZ, WALLED_GRID, Workspace, needs};

/// Python that leaves a process in a session of its own, and notes both process ids.
fn breeder(workspace: &Workspace) -> String {
    let note =
        format!("open({:?}, 'a').write(f'{{os.getpid()}} {{child}} ')", workspace.path("pids"));
    format!(
        "import os, time\nchild = os.fork()\nif not child:\n    os.setsid()\n    time.sleep(600)\n{note}\n"
    )
}

fn assert_all_gone(workspace: &Workspace) {
    let pids = workspace.read("pids");
    let alive: Vec<_> = pids
        .split_whitespace()
        .filter(|pid| std::path::Path::new("/proc").join(pid).exists())
        .collect();
    assert!(!pids.is_empty() && alive.is_empty(), "{alive:?} of {pids}");
    assert_eq!(workspace.list("tmp"), [""; 0]);
}

/// Sends the signal as soon as `sign` exists.
fn signal_at(workspace: &Workspace, sign: &str, signal: &str, arguments: &[&str]) -> Ran {
    let mut run: Child =
        workspace.command(SHARKFUZZ).args(arguments).stdout(Stdio::piped()).spawn().unwrap();
    while !workspace.path(sign).metadata().is_ok_and(|file| file.len() > 0) {
        assert!(run.try_wait().unwrap().is_none(), "it ended before the signal");
        std::thread::sleep(Duration::from_millis(10));
    }
    workspace
        .command("bash")
        .args(["-c", &format!("kill -{signal} {}", run.id())])
        .status()
        .unwrap();
    run.wait_with_output().unwrap().into()
}

#[test]
fn after_a_normal_end_and_after_a_time_out() {
    needs!("python3");
    for (rest, verdict) in [(RIGHT_PY, "AC"), ("while True: pass", "TLE")] {
        for path in ["", "--plain"] {
            let workspace = Workspace::new();
            workspace.write("a.py", breeder(&workspace) + rest);
            let result = workspace.result(&format!(
                "check a.py --no-stored --cases 3 --time-limit 500ms --shrink-time 1ms {path}"
            ));
            assert_eq!(result["verdict"], verdict);
            assert_all_gone(&workspace);
        }
    }
}

#[test]
fn after_a_signal() {
    needs!("python3");
    for signal in ["INT", "TERM"] {
        let workspace = Workspace::new();
        workspace.write("a.py", breeder(&workspace) + "time.sleep(600)");
        assert_eq!(signal_at(&workspace, "pids", signal, &["check", "a.py"]).code, 130);
        assert_all_gone(&workspace);
    }
}

#[test]
fn even_when_sharkfuzz_is_killed_the_program_does_not_spin_on() {
    needs!("python3");
    for path in ["--no-stored", "--plain"] {
        let workspace = Workspace::new();
        workspace.write(
            "a.py",
            format!(
                "import os\nopen({:?}, 'w').write(str(os.getpid()))\nwhile True: pass",
                workspace.path("pid")
            ),
        );
        assert_eq!(signal_at(&workspace, "pid", "KILL", &["check", "a.py", "-j1", path]).code, 137);
        // Whoever adopts it may be slow to bury it, but the dead have no executable.
        let has_ended =
            || std::fs::read_link(format!("/proc/{}/exe", workspace.read("pid"))).is_err();
        assert!((0..1000).any(|_| has_ended() || {
            std::thread::sleep(Duration::from_millis(10));
            false
        }));
    }
}

#[test]
fn ctrl_c_while_shrinking_shows_and_saves_the_best_case_so_far() {
    needs!("python3");
    let workspace = Workspace::new();
    let stall = format!(
        "if n == 2:\n    open({:?}, 'w').write('now')\n    __import__('time').sleep(600)\n",
        workspace.path("shrinking")
    );
    workspace.write("a.py", format!("{MINUS_ONE_PY}{stall}")).write("grid", WALLED_GRID);
    let ran =
        signal_at(&workspace, "shrinking", "INT", &["shrink", "a.py", "--input", "grid", "--json"]);
    let failure = &ran.json()["results"][0]["counterexample"];
    assert_eq!((ran.code, &failure["minimal"]), (130, &"stopped".into()));
    assert_eq!(workspace.read(failure["saved"].as_str().unwrap()), failure["input"]);
}
