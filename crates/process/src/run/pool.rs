//! The servers of all programs. Each holds open files, so their number is limited, and the idle one
//! that has waited longest makes room for a new one.

use std::collections::VecDeque;
use std::sync::{Condvar, Mutex, PoisonError};

use sharkfuzz_core::Isolation;

use super::server::Server;
use super::work_directory::WorkDirectory;
use crate::{lock, platform};

/// Six that a server keeps, and four for a look at its processes or its work directory.
const FILES_OF_A_SERVER: u64 = 10;
/// For the rest of sharkfuzz, and for the one server that is being started.
const OTHER_FILES: u64 = 48;

/// The owner of the servers that compile.
pub(crate) const COMPILERS: u64 = u64::MAX;

static POOL: Mutex<Pool> = Mutex::new(Pool { idle: VecDeque::new(), permits: 0 });
static HAS_ROOM: Condvar = Condvar::new();

struct Pool {
    idle: VecDeque<(Key, Runner)>,
    permits: u64,
}

/// Which runs a server is for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) struct Key {
    /// One program, or all that can share a launcher.
    pub owner: u64,
    pub isolation: Isolation,
    pub variant: u32,
    pub worker: usize,
}

/// A server in its work directory. The fields are dropped in this order.
pub(crate) struct Runner {
    pub server: Server,
    pub directory: WorkDirectory,
    pub _permit: Permit,
}

/// The right to have a server.
pub(crate) struct Permit(());

impl Permit {
    /// Waits for room. The caller must hold no other permit.
    pub(crate) fn take() -> Self {
        let [permit] = Self::take_several();
        permit
    }

    pub(crate) fn take_several<const N: usize>() -> [Self; N] {
        let (most, mut pool) = (capacity(), lock(&POOL));
        while pool.permits + N as u64 > most {
            pool = match pool.idle.pop_front() {
                Some(oldest) => {
                    drop(pool);
                    drop(oldest);
                    lock(&POOL)
                }
                None => HAS_ROOM.wait(pool).unwrap_or_else(PoisonError::into_inner),
            };
        }
        pool.permits += N as u64;
        std::array::from_fn(|_| Self(()))
    }
}

impl Drop for Permit {
    fn drop(&mut self) {
        lock(&POOL).permits -= 1;
        HAS_ROOM.notify_all();
    }
}

/// The worker whose servers this thread uses. The main thread runs cases only while the workers
/// rest, so it borrows those of the first.
pub(crate) fn worker() -> usize {
    rayon::current_thread_index().unwrap_or(0)
}

fn capacity() -> u64 {
    let by_files = platform::open_file_limit().saturating_sub(OTHER_FILES) / FILES_OF_A_SERVER;
    // Idle servers cost memory too.
    by_files.min(32 + 16 * rayon::current_num_threads() as u64).max(2)
}

pub(crate) fn is_full() -> bool {
    capacity() <= lock(&POOL).permits
}

pub(crate) fn take(key: Key) -> Option<Runner> {
    let mut pool = lock(&POOL);
    let place = pool.idle.iter().rposition(|(idle, _)| *idle == key)?;
    pool.idle.remove(place).map(|(_, runner)| runner)
}

pub(crate) fn put(key: Key, runner: Runner) {
    lock(&POOL).idle.push_back((key, runner));
    HAS_ROOM.notify_all();
}

/// Ends the idle servers whose key passes the test.
pub(crate) fn end_idle(test: impl Fn(Key) -> bool) {
    let mut pool = lock(&POOL);
    let (ended, kept) = pool.idle.drain(..).partition(|(key, _)| test(*key));
    pool.idle = kept;
    drop(pool);
    drop::<VecDeque<_>>(ended);
}
