//! `--watch`.

use std::io::{BufRead, BufReader};
use std::process::Stdio;

use crate::workspace::{ECHO, SHARKFUZZ, Workspace, needs};

#[test]
fn each_save_is_checked_again_with_the_last_failure_first() {
    needs!("python3");
    let workspace = Workspace::with_echo();
    let wrong = "n = int(input())\nprint(min(n, 99))";
    workspace.write("a.py", wrong);
    let arguments = "check a.py --problem echo --cases 50 --watch".split(' ');
    let mut watch = workspace
        .command(SHARKFUZZ)
        .args(arguments)
        .stdout(Stdio::piped())
        .stderr(Stdio::null())
        .spawn()
        .unwrap();
    let mut lines = BufReader::new(watch.stdout.take().unwrap()).lines().map(Result::unwrap);
    let mut next_result =
        || lines.by_ref().take_while(|line| !line.starts_with("Repeat")).collect::<String>();
    assert!(next_result().contains("a generated one"));
    workspace.write("a.py", format!("{wrong} # still"));
    assert!(next_result().contains("a saved one"));
    workspace.write("a.py", "print(");
    assert!(next_result().starts_with("CE"));
    workspace.write("a.py", ECHO);
    assert!(next_result().starts_with("AC"));
    workspace.command("kill").args(["-INT", &watch.id().to_string()]).status().unwrap();
    assert_eq!((watch.wait().unwrap().code(), workspace.list("tmp").len()), (Some(130), 0));
}

#[test]
fn it_ends_when_nobody_reads_its_output() {
    let (workspace, (reader, writer)) = (Workspace::new(), std::io::pipe().unwrap());
    drop(reader);
    // The search lasts long enough for any process that another test forks to let go of the pipe.
    let arguments = "check scan --time 300ms -j 1 --watch".split(' ');
    let mut watch = workspace.command(SHARKFUZZ).args(arguments).stdout(writer).spawn().unwrap();
    for _ in 0..3000 {
        if watch.try_wait().unwrap().is_some() {
            break;
        }
        std::thread::sleep(std::time::Duration::from_millis(20));
    }
    let _ = watch.kill();
    assert_eq!(watch.wait().unwrap().code(), Some(0));
}
