//! Makes a failing input smaller, and says why it fails.

use sharkfuzz_core::{Error, Explanation, Prober, Result, Shrinker, Shrinking};
use sharkfuzz_inputs::Input;
use sharkfuzz_messages::{Say, say};

use crate::External;

/// How many generated cases are searched for a smaller failure.
const SEARCHED: usize = 1000;

impl External {
    /// The text of a spec that is learned from the problem's cases.
    pub fn infer(&self) -> Result<String> {
        Err(Error::broken(say::ProblemNothingLearned))
    }
}

pub(crate) fn shrink(problem: &External, shrinker: &mut Shrinker<'_, Input>) -> Shrinking {
    shrinker.sweep(SEARCHED, |_, number| problem.cases.seeded(problem, number));
    Shrinking { notes: vec![say::ProblemOnlySearched.message()], ..Shrinking::default() }
}

pub(crate) fn shrink_further(
    _problem: &External,
    _shrinker: &mut Shrinker<'_, Input>,
    so_far: Shrinking,
) -> Shrinking {
    so_far
}

pub(crate) fn explain(_problem: &External, _prober: &Prober<'_, Input>) -> Explanation {
    Explanation::default()
}

pub(crate) fn neighbours(_problem: &External, _case: &Input, _count: usize) -> Vec<Input> {
    Vec::new()
}
