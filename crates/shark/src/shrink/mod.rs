//! From any failing grid to the smallest one, and its cause.

mod minimum;
mod passes;

use sharkfuzz_engine::{Diagnosis, Shrinker};

use crate::diagnosis::{self, Match};
use crate::grid::Grid;

pub(crate) fn shrink(shrinker: &mut Shrinker<'_, Grid>) -> Diagnosis {
    let mut diagnosis = Diagnosis::default();
    passes::run(shrinker);
    let matches = diagnosis::matches(shrinker);
    diagnosis.minimal = minimum::search(shrinker, matches.first().map(|found| found.solver));
    diagnosis.causes = matches.iter().map(Match::cause).collect();
    if matches.is_empty() {
        diagnosis.notes.extend(diagnosis::evidence(shrinker));
    }
    diagnosis
}

/// Without the shipped corpus, and so without a diagnosis.
pub(crate) fn shrink_unaided(shrinker: &mut Shrinker<'_, Grid>) -> Diagnosis {
    let mut diagnosis = Diagnosis::default();
    passes::run(shrinker);
    diagnosis.minimal = minimum::search(shrinker, None);
    diagnosis
}
