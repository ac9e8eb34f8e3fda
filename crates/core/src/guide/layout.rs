//! Which places of a guided search hold generated cases, and which hold mutants.
//!
//! A *place* is a position, counted from the first after the stored cases. The opening is all
//! generated, so an easy bug shows where it would in a blind search. After it, stretches of mutants
//! and of generated cases take turns. A stretch of generated cases is one round, and a stretch of
//! mutants is many, since each round of them builds on the one before.

pub(crate) const OPENING: u64 = 1024;
const STRETCH: u64 = 2048;
/// The steps in a round of mutants.
pub(crate) const ROUND: u64 = 128;
/// The place at which the second stretch of mutants begins.
pub(super) const SECOND_STRETCH: u64 = OPENING + 2 * STRETCH;

/// How many stretches of mutants a search has. Only generated cases follow the last.
#[derive(Clone, Copy)]
pub(crate) struct Layout {
    mutant_stretches: u64,
}

impl Layout {
    pub(crate) const BLIND: Self = Self { mutant_stretches: 0 };
    pub(crate) const BRIEF: Self = Self { mutant_stretches: 1 };
    pub(crate) const GUIDED: Self = Self { mutant_stretches: u64::MAX };

    /// The index of the generated case at this place. `None` if it holds a mutant.
    pub(crate) fn index_at(self, place: u64) -> Option<u64> {
        let begun = stretches_begun(place, 2 * STRETCH).min(self.mutant_stretches);
        (place >= end_of_mutants(begun)).then(|| place - begun * STRETCH)
    }

    /// The place of the generated case that has this index.
    pub(crate) fn place_of(self, index: u64) -> u64 {
        let passed = stretches_begun(index, STRETCH).min(self.mutant_stretches);
        index.saturating_add(passed * STRETCH)
    }

    /// The place after the last mutant.
    pub(crate) fn end_of_mutants(self) -> u64 {
        end_of_mutants(self.mutant_stretches)
    }

    /// The place after the stretch that holds this one.
    pub(crate) fn end_of_stretch(self, place: u64) -> u64 {
        if place >= self.end_of_mutants() {
            return u64::MAX;
        }
        OPENING.saturating_add(stretches_begun(place, STRETCH) * STRETCH)
    }
}

/// How many stretches of this length, after the opening, begin at or before a place.
fn stretches_begun(place: u64, length: u64) -> u64 {
    place.checked_sub(OPENING).map_or(0, |past| past / length + 1)
}

fn end_of_mutants(stretches: u64) -> u64 {
    let Some(earlier) = stretches.checked_sub(1) else { return 0 };
    earlier.saturating_mul(2 * STRETCH).saturating_add(OPENING + STRETCH)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_generated_case_has_one_place_and_they_keep_their_order() {
        for (layout, generated) in
            [(Layout::BLIND, 20_000), (Layout::BRIEF, 17_952), (Layout::GUIDED, 9_760)]
        {
            let indices: Vec<_> = (0..20_000).filter_map(|place| layout.index_at(place)).collect();
            assert!(indices.iter().copied().eq(0..generated));
            assert!(indices.iter().all(|&it| layout.index_at(layout.place_of(it)) == Some(it)));
        }
        let ends = |layout: Layout| [0, 1023, 1024, 3072].map(|it| layout.end_of_stretch(it));
        assert_eq!(ends(Layout::GUIDED), [1024, 1024, 3072, 5120]);
        assert_eq!(ends(Layout::BRIEF), [1024, 1024, 3072, u64::MAX]);
    }
}
