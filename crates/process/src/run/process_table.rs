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
    use std::path::{Path, PathBuf};
    use std::sync::LazyLock;

    use rustix::param::{clock_ticks_per_second, page_size};

    use super::{Duration, Process, Waiting, tree_among, walk};

    pub(crate) fn tree(root: i32) -> Vec<Process> {
        static LISTS_CHILDREN: LazyLock<bool> =
            LazyLock::new(|| Path::new("/proc/thread-self/children").exists());
        if *LISTS_CHILDREN { walk(read(root), children) } else { tree_by_search(root) }
    }

    /// How many processes the system, or a cgroup, has killed for want of memory.
    pub(crate) fn out_of_memory_kills() -> Option<i64> {
        let counters = fs::read_to_string("/proc/vmstat").ok()?;
        counters.lines().find_map(|line| line.strip_prefix("oom_kill "))?.parse().ok()
    }

    /// `None` if the system does not tell.
    pub(crate) fn waiting(root: i32) -> Option<Waiting> {
        let mut calls = Vec::new();
        for process in tree(root).iter().skip(1) {
            for thread in threads(process.id) {
                match fs::read_to_string(thread.join("syscall")) {
                    // A thread that runs has a word here.
                    Ok(call) => calls.push(call.split(' ').next()?.parse::<libc::c_long>().ok()),
                    Err(_) if process.is_zombie || !thread.exists() => calls.push(None),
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
        let ids = entries("/proc").filter_map(|path| path.file_name()?.to_str()?.parse().ok());
        tree_among(&ids.filter_map(read).collect::<Vec<_>>(), root)
    }

    fn children(parent: i32) -> Vec<Process> {
        let lists = threads(parent).flat_map(|thread| fs::read_to_string(thread.join("children")));
        let ids = lists.collect::<Vec<_>>().join(" ");
        ids.split_whitespace().filter_map(|id| read(id.parse().ok()?)).collect()
    }

    fn read(id: i32) -> Option<Process> {
        let fields = stat(Path::new(&format!("/proc/{id}")))?;
        // By its number in proc_pid_stat(5).
        let field = |number: usize| fields.split(' ').nth(number - 3)?.parse::<u64>().ok();
        let time = |ticks: u64| Duration::from_millis(ticks * 1000 / clock_ticks_per_second());
        let (parent, has_threads, pages) = (field(4)?, field(20)? > 1, field(24)?);
        let (own_ticks, reaped_ticks) = (field(14)? + field(15)?, field(16)? + field(17)?);
        let is_busy = |fields: &str| fields.starts_with(['R', 'D']);
        // A JVM's first thread only waits for the others.
        let has_busy_thread = || threads(id).filter_map(|it| stat(&it)).any(|it| is_busy(&it));
        Some(Process {
            id,
            parent: parent as i32,
            is_zombie: fields.starts_with('Z') && !has_threads,
            is_busy: is_busy(&fields) || (has_threads && has_busy_thread()),
            cpu: crate::run::sys::cpu_time(id).unwrap_or(time(own_ticks)),
            reaped_cpu: time(reaped_ticks),
            memory: pages * page_size() as u64,
        })
    }

    /// The fields of a process's or a thread's `stat` from the third on, which is its state. The
    /// second is its name, in brackets, and may hold any bytes.
    fn stat(folder: &Path) -> Option<String> {
        let line = fs::read(folder.join("stat")).ok()?;
        Some(String::from_utf8_lossy(&line).rsplit_once(") ")?.1.to_owned())
    }

    fn threads(id: i32) -> impl Iterator<Item = PathBuf> {
        entries(format!("/proc/{id}/task"))
    }

    fn entries(folder: impl AsRef<Path>) -> impl Iterator<Item = PathBuf> {
        fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path())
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

    #[test]
    fn our_own_process_is_read_right() {
        let own = tree(std::process::id() as i32)[0];
        assert_eq!(own.parent as u32, std::os::unix::process::parent_id());
        assert!(own.is_busy && !own.is_zombie);
        assert!((1 << 16..1 << 30).contains(&own.memory), "{}", own.memory);
    }
}
