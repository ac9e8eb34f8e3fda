//! A parallel search that finds what a plain loop would find first.
//!
//! rayon's `find_first` splits the range in halves, so on an endless range all workers but one
//! look at indices that will never matter. Here they draw the next few indices from one counter.

use std::ops::Range;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use crate::clock::Deadline;

/// A worker doubles its batch while a batch takes less than this. So a slow program is given one
/// case at a time, and a quick one enough to make up for the cost of handing them over.
const BATCH_TIME: Duration = Duration::from_millis(2);
const LARGEST_BATCH: u64 = 256;

pub(crate) enum Sweep<T> {
    /// The lowest index with a hit.
    Hit(u64, T),
    /// No hit below this index, which is the end of the range unless the sweep was stopped.
    Clear(u64),
}

/// The indices that one worker is to look at next.
pub(crate) struct Batch<'a> {
    pub indices: Range<u64>,
    /// The lowest hit of any worker, or else the end of the sweep.
    end: &'a AtomicU64,
    deadline: &'a Deadline,
}

impl Batch<'_> {
    /// Whether this index still matters. The first always does, so that a sweep gets on.
    pub(crate) fn wants(&self, index: u64) -> bool {
        index == self.indices.start
            || (index < self.end.load(Relaxed) && !self.deadline.has_passed())
    }

    /// The first indices, for as long as handling them stays quick. This keeps a few large cases
    /// from filling the memory that a batch of small ones has earned.
    pub(crate) fn quick_indices(&self) -> impl Iterator<Item = u64> {
        let enough = self.deadline.clock.deadline(BATCH_TIME);
        self.indices
            .clone()
            .take_while(move |&index| index == self.indices.start || !enough.has_passed())
    }
}

/// `probe` looks at the start of a batch, or all of it, and says how far it got.
pub(crate) fn first_hit<T: Send>(
    indices: Range<u64>,
    deadline: &Deadline,
    probe: impl Fn(&Batch<'_>) -> Sweep<T> + Sync,
) -> Sweep<T> {
    let [next, end, left_out] = [indices.start, indices.end, indices.end].map(AtomicU64::new);
    let lowest = Mutex::new(None);
    let work = || {
        let mut size = 1;
        while !deadline.has_passed() {
            let (start, began) = (next.fetch_add(size, Relaxed), deadline.clock.now());
            let mut batch =
                Batch { indices: start..indices.end.min(start + size), end: &end, deadline };
            loop {
                if batch.indices.start >= end.load(Relaxed) {
                    return;
                }
                match probe(&batch) {
                    Sweep::Hit(index, hit) => {
                        let mut lowest = lock(&lowest);
                        if index < end.fetch_min(index, Relaxed) {
                            *lowest = Some((index, hit));
                        }
                        return;
                    }
                    Sweep::Clear(reached) if reached >= batch.indices.end => break,
                    Sweep::Clear(reached) if deadline.has_passed() => {
                        left_out.fetch_min(reached, Relaxed);
                        return;
                    }
                    Sweep::Clear(reached) => batch.indices.start = reached,
                }
            }
            size = if deadline.clock.now() - began < BATCH_TIME { size * 2 } else { size / 2 };
            size = size.clamp(1, LARGEST_BATCH);
        }
    };
    let workers = indices.end.saturating_sub(indices.start);
    rayon::scope(|scope| {
        for _ in 0..workers.min(rayon::current_num_threads() as u64) {
            scope.spawn(|_| work());
        }
    });
    let lowest = lock(&lowest).take();
    match lowest {
        Some((index, hit)) => Sweep::Hit(index, hit),
        None => Sweep::Clear(next.into_inner().min(left_out.into_inner())),
    }
}

/// Our locks guard plain data, which is sound even after a panic in a user's function.
pub(crate) fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::clock::Clock;

    fn one_by_one<T>(probe: impl Fn(u64) -> Option<T>) -> impl Fn(&Batch<'_>) -> Sweep<T> {
        move |batch| {
            let index = batch.indices.start;
            probe(index).map_or(Sweep::Clear(index + 1), |hit| Sweep::Hit(index, hit))
        }
    }

    #[test]
    fn the_lowest_hit_wins_even_when_it_is_the_slowest() {
        let pool = rayon::ThreadPoolBuilder::new().num_threads(8).build().unwrap();
        let probe = one_by_one(|index| {
            if index == 5000 {
                std::thread::sleep(Duration::from_millis(20));
            }
            (index >= 5000).then_some(index * 2)
        });
        let never = Clock::default().deadline(Duration::MAX);
        let sweep = pool.install(|| first_hit(0..u64::MAX, &never, probe));
        assert!(matches!(sweep, Sweep::Hit(5000, 10000)));
    }

    #[test]
    fn a_stopped_sweep_has_probed_exactly_the_indices_that_it_calls_clear() {
        let (clock, probed) = (Clock::default(), Mutex::new(Vec::new()));
        let probe = one_by_one::<()>(|index| {
            lock(&probed).push(index);
            if index == 3000 {
                clock.cancel.cancel();
            }
            None
        });
        let Sweep::Clear(end) = first_hit(0..u64::MAX, &clock.deadline(Duration::MAX), probe)
        else {
            panic!("there is no hit");
        };
        let probed = lock(&probed);
        assert!((0..end).all(|index| probed.contains(&index)) && !probed.contains(&end));
    }
}
