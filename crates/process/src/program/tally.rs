//! How one kind of server has done with one program.

use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed};

const FIRST_BATCH: usize = 16;
/// Starting and ending a server costs about as much as so many fresh runs.
const COST_OF_A_START: usize = 16;

#[derive(Default)]
pub(super) struct Tally {
    served: AtomicUsize,
    declined: AtomicUsize,
    /// 0 before the first batch.
    largest_batch: AtomicUsize,
    /// Cases that went to a launcher for want of room, since a server was last started.
    diverted: AtomicUsize,
    is_dropped: AtomicBool,
}

impl Tally {
    /// Handing over cases that the server does not get to is wasted work.
    pub(super) fn largest_batch(&self) -> usize {
        Some(self.largest_batch.load(Relaxed)).filter(|&size| size > 0).unwrap_or(FIRST_BATCH)
    }

    pub(super) fn count_served(&self, served: usize, offered: usize) {
        self.served.fetch_add(served, Relaxed);
        if served < offered || offered >= self.largest_batch() {
            self.largest_batch.store(served * if served < offered { 2 } else { 4 }, Relaxed);
        }
    }

    /// Returns whether that was one too many: a declined case is run twice, which pays only while
    /// such cases are rare.
    pub(super) fn count_declined(&self) -> bool {
        self.declined.fetch_add(1, Relaxed) > 2 + self.served.load(Relaxed) / 8
    }

    /// Hundreds of programs that take turns would otherwise push out each other's servers before
    /// any had paid for its start.
    pub(super) fn is_worth_an_eviction(&self, cases: usize) -> bool {
        let is_worth = self.diverted.fetch_add(1, Relaxed) + cases >= COST_OF_A_START;
        if is_worth {
            self.diverted.store(0, Relaxed);
        }
        is_worth
    }

    pub(super) fn drop_server(&self) {
        self.is_dropped.store(true, Relaxed);
    }

    pub(super) fn is_dropped(&self) -> bool {
        self.is_dropped.load(Relaxed)
    }
}
