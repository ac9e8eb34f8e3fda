//! Watches and ends a server with all its descendants.
//!
//! It reads `/proc`. Where there is none it sees no descendant and no usage, which leaves the
//! process group, the wall clock and what `wait4` says at the end.

use std::fs;
use std::process::{Child, ExitStatus};
use std::time::Duration;

use rustix::process::{Pid, Signal, WaitOptions, kill_process, kill_process_group, waitpid};

/// What a server and its descendants have used so far.
#[derive(Clone, Copy, Default)]
pub(crate) struct Usage {
    /// Since the server started. A warm JVM does the work itself.
    pub server_cpu: Duration,
    pub children_cpu: Duration,
    /// Resident bytes of the largest process.
    pub memory: u64,
}

struct Stat {
    is_zombie: bool,
    own_cpu: Duration,
    /// Of the children that it has waited for.
    reaped_cpu: Duration,
    memory: u64,
}

pub(crate) fn usage(server: &Child) -> Usage {
    let server = Pid::from_child(server);
    let own = stat(server).map(|own| Usage {
        server_cpu: own.own_cpu,
        memory: own.memory,
        ..Usage::default()
    });
    descendants(server).into_iter().filter_map(stat).fold(own.unwrap_or_default(), |sum, child| {
        Usage {
            children_cpu: sum.children_cpu + child.own_cpu + child.reaped_cpu,
            memory: sum.memory.max(child.memory),
            ..sum
        }
    })
}

/// Returns when the server and all that it started are gone, even what has left its group.
pub(crate) fn end(server: &mut Child) -> Option<ExitStatus> {
    let root = Pid::from_child(server);
    // While it is stopped it starts nothing, and it still adopts every orphan.
    let _ = kill_process_group(root, Signal::STOP);
    let mut doomed = Vec::new();
    for _ in 0..2000 {
        // An orphan on its way to the server can be missed once, so two looks must agree.
        let was_dead = !doomed.iter().copied().any(is_alive);
        let before = std::mem::replace(&mut doomed, descendants(root));
        if was_dead && before == doomed {
            break;
        }
        for &pid in &doomed {
            let _ = kill_process(pid, Signal::KILL);
        }
        std::thread::sleep(Duration::from_micros(500));
    }
    let _ = kill_process_group(root, Signal::KILL);
    let status = server.wait().ok();
    // They have passed to us now.
    for pid in doomed {
        let _ = kill_process(pid, Signal::KILL);
        let _ = waitpid(Some(pid), WaitOptions::empty());
    }
    while rustix::process::waitpgid(root, WaitOptions::empty()).is_ok() {}
    status
}

fn is_alive(pid: Pid) -> bool {
    stat(pid).is_some_and(|stat| !stat.is_zombie)
}

/// Parents come before their children.
fn descendants(root: Pid) -> Vec<Pid> {
    let mut found = children(root);
    let mut next = 0;
    while let Some(&parent) = found.get(next) {
        found.extend(children(parent));
        next += 1;
    }
    found
}

fn children(parent: Pid) -> Vec<Pid> {
    let threads = fs::read_dir(format!("/proc/{}/task", parent.as_raw_nonzero()))
        .into_iter()
        .flatten()
        .flatten();
    let lists: String = threads
        .filter_map(|thread| fs::read_to_string(thread.path().join("children")).ok())
        .collect();
    lists.split_whitespace().filter_map(|pid| Pid::from_raw(pid.parse().ok()?)).collect()
}

fn stat(pid: Pid) -> Option<Stat> {
    let line = fs::read(format!("/proc/{}/stat", pid.as_raw_nonzero())).ok()?;
    let line = String::from_utf8_lossy(&line);
    // The name in brackets may hold anything. The field after it is number 3 in proc(5).
    let fields: Vec<_> = line.rsplit_once(')')?.1.split_whitespace().collect();
    let field = |number: usize| fields.get(number - 3)?.parse::<u64>().ok();
    let time =
        |ticks: u64| Duration::from_millis(ticks * 1000 / rustix::param::clock_ticks_per_second());
    Some(Stat {
        is_zombie: fields.first() == Some(&"Z") && field(20)? <= 1,
        own_cpu: time(field(14)? + field(15)?),
        reaped_cpu: time(field(16)? + field(17)?),
        memory: field(24)? * rustix::param::page_size() as u64,
    })
}
