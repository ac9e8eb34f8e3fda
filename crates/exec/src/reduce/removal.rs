//! A set of items to remove, kept as ranges so that its size does not depend on theirs.

use std::ops::Range;

#[derive(Clone, Default)]
pub(super) struct Removal {
    /// In order, none empty and no two touching.
    ranges: Vec<Range<usize>>,
    /// How many items are removed up to the end of each range.
    totals: Vec<usize>,
}

impl Removal {
    /// The union of ranges that come in the order of their starts.
    pub(super) fn of(ranges: impl IntoIterator<Item = Range<usize>>) -> Self {
        let mut merged: Vec<Range<usize>> = Vec::new();
        for range in ranges.into_iter().filter(|range| !range.is_empty()) {
            match merged.last_mut() {
                Some(last) if range.start <= last.end => last.end = last.end.max(range.end),
                _ => merged.push(range),
            }
        }
        let totals = merged.iter().scan(0, |total, range| {
            *total += range.len();
            Some(*total)
        });
        Self { totals: totals.collect(), ranges: merged }
    }

    /// The items below `len` that are `doomed`.
    pub(super) fn matching(len: usize, mut doomed: impl FnMut(usize) -> bool) -> Self {
        Self::of((0..len).filter(|&item| doomed(item)).map(|item| item..item + 1))
    }

    /// These items and some more, which are numbered as they are once these are gone.
    pub(super) fn and(&self, more: Range<usize>) -> Self {
        let original = |kept| {
            let skip =
                |item, range: &Range<_>| item + range.len() * usize::from(range.start <= item);
            self.ranges.iter().fold(kept, skip)
        };
        let mut ranges = self.ranges.clone();
        ranges.push(original(more.start)..original(more.end - 1) + 1);
        ranges.sort_by_key(|range| range.start);
        Self::of(ranges)
    }

    /// The same removal from a list in which the first item has no entry, such as the parents of
    /// vertices 2 to n. Whichever item becomes the first loses its entry.
    pub(super) fn without_first(&self) -> Self {
        Self::of(self.ranges().map(|range| match range.start {
            0 => range,
            start => start - 1..range.end - 1,
        }))
    }

    pub(super) fn ranges(&self) -> impl Iterator<Item = Range<usize>> {
        self.ranges.iter().cloned()
    }

    pub(super) fn len(&self) -> usize {
        self.totals.last().copied().unwrap_or(0)
    }

    pub(super) fn contains(&self, item: usize) -> bool {
        let next = self.ranges.partition_point(|range| range.end <= item);
        self.ranges.get(next).is_some_and(|range| range.start <= item)
    }

    /// The new number of an item, or of the nearest one before it that stays.
    pub(super) fn renumber(&self, item: usize) -> usize {
        let Some(last) = self.ranges.partition_point(|range| range.start <= item).checked_sub(1)
        else {
            return item;
        };
        item.max(self.ranges[last].end - 1).saturating_sub(self.totals[last])
    }
}
