//! What the system says of running processes: from `/proc` on Linux, and from `ps` elsewhere.

use std::time::Duration;

pub(super) use system::{out_of_memory_kills, tree, waiting};

/// One process, as it is now.
#[derive(Clone, Copy)]
pub(super) struct Process {
    pub id: i32,
    parent: i32,
    pub is_zombie: bool,
    /// Whether it is running, or only waits for a core or the disk.
    pub is_busy: bool,
    pub cpu: Duration,
    /// Of the children that it has waited for.
    pub reaped_cpu: Duration,
    /// Resident bytes.
    pub memory: u64,
}

/// What the descendants of a launcher are waiting for.
#[cfg_attr(any(not(target_os = "linux"), feature = "portable"), expect(dead_code))]
pub(super) enum Waiting {
    ToRead,
    ForEvents,
    No,
}

/// `root` and its descendants, with parents before their children.
fn walk(root: Option<Process>, children: impl Fn(i32) -> Vec<Process>) -> Vec<Process> {
    let (mut found, mut next) = (Vec::from_iter(root), 0);
    while let Some(parent) = found.get(next) {
        found.extend(children(parent.id));
        next += 1;
    }
    found
}

fn tree_among(all: &[Process], root: i32) -> Vec<Process> {
    let children = |parent| all.iter().filter(|it| it.parent == parent).copied().collect();
    walk(all.iter().find(|process| process.id == root).copied(), children)
}

#[cfg(all(target_os = "linux", not(feature = "portable")))]
mod system {
    use std::fs;
    use std::path::Path;
    use std::sync::LazyLock;

    use procfs::process::{Process as Entry, all_processes};

    use super::{Duration, Process, Waiting, tree_among, walk};

    pub(crate) fn tree(root: i32) -> Vec<Process> {
        static LISTS_CHILDREN: LazyLock<bool> =
            LazyLock::new(|| Path::new("/proc/thread-self/children").exists());
        if *LISTS_CHILDREN { walk(numbered(root), children) } else { tree_by_search(root) }
    }

    /// How many processes the system, or a cgroup, has killed for want of memory.
    pub(crate) fn out_of_memory_kills() -> Option<i64> {
        procfs::vmstat().ok()?.get("oom_kill").copied()
    }

    /// `None` if the system does not tell.
    pub(crate) fn waiting(root: i32) -> Option<Waiting> {
        let mut calls = Vec::new();
        for process in tree(root).iter().skip(1) {
            for thread in
                fs::read_dir(format!("/proc/{}/task", process.id)).into_iter().flatten().flatten()
            {
                match fs::read_to_string(thread.path().join("syscall")) {
                    // A thread that runs has a word here.
                    Ok(call) => calls.push(call.split(' ').next()?.parse::<libc::c_long>().ok()),
                    Err(_) if process.is_zombie || !thread.path().exists() => calls.push(None),
                    Err(_) => return None,
                }
            }
        }
        let any_in = |wanted: &[_]| calls.iter().flatten().any(|call| wanted.contains(call));
        let idle = [libc::SYS_futex, libc::SYS_wait4, libc::SYS_restart_syscall];
        Some(match () {
            () if calls.contains(&None) || any_in(&[libc::SYS_clock_nanosleep]) => Waiting::No,
            () if any_in(&[libc::SYS_read, libc::SYS_readv]) => Waiting::ToRead,
            () if calls.iter().flatten().any(|call| !idle.contains(call)) => Waiting::ForEvents,
            () => Waiting::No,
        })
    }

    /// For a kernel that does not list a thread's children.
    pub(super) fn tree_by_search(root: i32) -> Vec<Process> {
        let all = all_processes().into_iter().flatten().filter_map(|entry| read(&entry.ok()?));
        tree_among(&all.collect::<Vec<_>>(), root)
    }

    fn children(parent: i32) -> Vec<Process> {
        let threads = Entry::new(parent).and_then(|entry| entry.tasks()).into_iter().flatten();
        let ids = threads.flatten().flat_map(|thread| thread.children().unwrap_or_default());
        ids.filter_map(|id| numbered(id as i32)).collect()
    }

    fn numbered(id: i32) -> Option<Process> {
        read(&Entry::new(id).ok()?)
    }

    fn read(entry: &Entry) -> Option<Process> {
        let stat = entry.stat().ok()?;
        let time = |ticks: u64| Duration::from_millis(ticks * 1000 / procfs::ticks_per_second());
        let is_busy = |state| matches!(state, 'R' | 'D');
        // A JVM's first thread only waits for the others.
        let has_busy_thread = || {
            let mut threads = entry.tasks().into_iter().flatten().flatten();
            threads.any(|thread| thread.stat().is_ok_and(|stat| is_busy(stat.state)))
        };
        Some(Process {
            id: stat.pid,
            parent: stat.ppid,
            is_zombie: stat.state == 'Z' && stat.num_threads <= 1,
            is_busy: is_busy(stat.state) || (stat.num_threads > 1 && has_busy_thread()),
            cpu: crate::run::sys::cpu_time(stat.pid).unwrap_or(time(stat.utime + stat.stime)),
            reaped_cpu: time((stat.cutime + stat.cstime) as u64),
            memory: stat.rss * procfs::page_size(),
        })
    }
}

#[cfg(not(all(target_os = "linux", not(feature = "portable"))))]
mod system {
    use std::process::{Command, Stdio};

    use super::{Duration, Process, Waiting, tree_among};

    pub(crate) fn tree(root: i32) -> Vec<Process> {
        let columns = ["pid=", "ppid=", "state=", "rss=", "time="].map(|column| ["-o", column]);
        let mut ps = Command::new("ps");
        ps.arg("-A").args(columns.as_flattened()).env("LC_ALL", "C").stdin(Stdio::null());
        let listing = ps.output().map(|it| it.stdout).unwrap_or_default();
        let all: Vec<_> = String::from_utf8_lossy(&listing).lines().filter_map(read).collect();
        tree_among(&all, root)
    }

    pub(crate) fn out_of_memory_kills() -> Option<i64> {
        None
    }

    pub(crate) fn waiting(_root: i32) -> Option<Waiting> {
        None
    }

    /// The time is `0:01.25` on a Mac, and `00:00:01` on Linux.
    fn read(line: &str) -> Option<Process> {
        let [id, parent, state, kilobytes, time] = *line.split_whitespace().collect::<Vec<_>>()
        else {
            return None;
        };
        let add = |sum: f64, part: &str| Some(sum * 60.0 + part.parse::<f64>().ok()?);
        let seconds = time.split(':').try_fold(0.0, add).unwrap_or_default();
        Some(Process {
            id: id.parse().ok()?,
            parent: parent.parse().ok()?,
            is_zombie: state.starts_with('Z'),
            is_busy: state.starts_with(['R', 'D', 'U']),
            cpu: Duration::try_from_secs_f64(seconds).ok()?,
            reaped_cpu: Duration::ZERO,
            memory: kilobytes.parse::<u64>().ok()? * 1024,
        })
    }
}

#[cfg(all(test, target_os = "linux", not(feature = "portable")))]
mod tests {
    use std::process::{Command, Stdio};

    use super::system::*;

    #[test]
    fn a_child_is_found_even_if_the_kernel_does_not_list_children() {
        let mut child = Command::new("cat").stdin(Stdio::piped()).spawn().unwrap();
        for find in [tree, tree_by_search] {
            let found = find(std::process::id() as i32);
            assert!(found[1..].iter().any(|process| process.id == child.id() as i32));
        }
        child.wait().unwrap();
    }
}
