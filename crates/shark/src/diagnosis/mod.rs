//! Why a solver fails: a known mistake, a failure on every grid, or what its failures share.

mod blanket;
mod evidence;
mod naming;
mod probes;

pub(crate) use naming::known_solver;
use sharkfuzz_core::{Explanation, Prober};

use crate::grid::Grid;

pub(crate) fn explain(prober: &Prober<'_, Grid>) -> Explanation {
    naming::explain(prober).or_else(|| blanket::explain(prober)).unwrap_or_else(|| Explanation {
        notes: evidence::note(prober).into_iter().collect(),
        ..Explanation::default()
    })
}
