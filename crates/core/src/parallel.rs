//! A parallel search that finds what a plain loop would find first.
//!
//! rayon's `find_first` splits the range in halves, so on an endless range all workers but one
//! look at indices that will never matter. Here they draw the next few indices from one counter.

use std::ops::Range;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use crate::Cancel;

/// A worker doubles its batch while a batch takes less than this, so an outside program is always
/// given one index at a time, and cheap calls do not fight over the counter.
const BATCH_TIME: Duration = Duration::from_micros(60);
const LARGEST_BATCH: u64 = 256;

pub(crate) enum Sweep<T> {
    /// The lowest index with a hit.
    Hit(u64, T),
    /// No hit below this index, which is the end of the range unless the sweep was stopped.
    Clear(u64),
}

pub(crate) fn first_hit<T: Send>(
    indices: Range<u64>,
    deadline: Option<Instant>,
    cancel: &Cancel,
    probe: impl Fn(u64) -> Option<T> + Sync,
) -> Sweep<T> {
    let next = AtomicU64::new(indices.start);
    let end = AtomicU64::new(indices.end);
    let lowest = Mutex::new(None);
    let work = || {
        let (mut batch, mut now) = (1, Instant::now());
        while !cancel.is_cancelled() && deadline.is_none_or(|deadline| now < deadline) {
            let start = next.fetch_add(batch, Relaxed);
            for index in start..start + batch {
                if index >= end.load(Relaxed) {
                    return;
                }
                if let Some(hit) = probe(index) {
                    let mut lowest = lowest.lock().unwrap_or_else(PoisonError::into_inner);
                    if index < end.fetch_min(index, Relaxed) {
                        *lowest = Some((index, hit));
                    }
                    return;
                }
            }
            let began = std::mem::replace(&mut now, Instant::now());
            batch = if now - began < BATCH_TIME { batch * 2 } else { batch / 2 };
            batch = batch.clamp(1, LARGEST_BATCH);
        }
    };
    let workers = indices.end.saturating_sub(indices.start);
    rayon::scope(|scope| {
        for _ in 0..workers.min(rayon::current_num_threads() as u64) {
            scope.spawn(|_| work());
        }
    });
    match lowest.into_inner().unwrap_or_else(PoisonError::into_inner) {
        Some((index, hit)) => Sweep::Hit(index, hit),
        None => Sweep::Clear(next.into_inner().min(indices.end)),
    }
}

/// Our locks guard plain data, which is sound even after a panic in a user's function.
pub(crate) fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_lowest_hit_wins_even_when_it_is_the_slowest() {
        let pool = rayon::ThreadPoolBuilder::new().num_threads(8).build().unwrap();
        let sweep = pool.install(|| {
            first_hit(0..u64::MAX, None, &Cancel::default(), |index| {
                if index == 5000 {
                    std::thread::sleep(Duration::from_millis(20));
                }
                (index >= 5000).then_some(index * 2)
            })
        });
        assert!(matches!(sweep, Sweep::Hit(5000, 10000)));
    }

    #[test]
    fn a_stopped_sweep_has_probed_exactly_the_indices_that_it_calls_clear() {
        let probed = AtomicU64::new(0);
        let deadline = Instant::now() + Duration::from_millis(20);
        let sweep = first_hit::<()>(0..u64::MAX, Some(deadline), &Cancel::default(), |_| {
            probed.fetch_add(1, Relaxed);
            None
        });
        assert!(matches!(sweep, Sweep::Clear(end) if end == probed.into_inner()));
    }
}
