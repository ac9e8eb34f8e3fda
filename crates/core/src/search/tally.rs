//! Adds up what the batches of one sweep have covered.
//!
//! Workers run ahead of a failure, and the next sweep runs those cases again. So a batch counts
//! only once those before it have passed, and the sum does not depend on the number of workers.

use std::collections::BTreeMap;
use std::ops::Range;

use crate::Coverage;

#[derive(Default)]
pub(super) struct Tally {
    /// Every step before this one is in `sums`.
    next: u64,
    /// One for each solver that is still running.
    sums: Vec<Coverage>,
    /// The batches that ended before an earlier one: by first step, their end and their coverage.
    waiting: BTreeMap<u64, (u64, Vec<Coverage>)>,
}

impl Tally {
    pub(super) fn starting_at(step: u64) -> Self {
        Self { next: step, ..Self::default() }
    }

    /// `steps` ends at the batch's failure, if it had one, and so no later batch follows on.
    pub(super) fn add(&mut self, steps: Range<u64>, batch: Vec<Coverage>) {
        self.waiting.insert(steps.start, (steps.end, batch));
        while let Some((end, batch)) = self.waiting.remove(&self.next) {
            self.next = end;
            self.count(&batch);
        }
    }

    /// The sums of a sweep that ended at this step. A deadline may have left gaps before it.
    pub(super) fn up_to(mut self, step: u64) -> Vec<Coverage> {
        for (_, (_, batch)) in std::mem::take(&mut self.waiting).range(..=step) {
            self.count(batch);
        }
        self.sums
    }

    fn count(&mut self, batch: &[Coverage]) {
        self.sums.resize_with(batch.len(), Coverage::default);
        self.sums.iter_mut().zip(batch).for_each(|(sum, more)| sum.merge(more));
    }
}
