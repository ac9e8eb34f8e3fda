//! What a check has to say about one solver.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use crate::{Minimal, Trial, Verdict};

/// The result for one solver.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Finding<C> {
    /// `Accepted` only means that nothing was found.
    pub verdict: Verdict,
    /// Inputs tried, up to and including the first failure. Shrinking is not counted.
    pub cases: u64,
    /// The passed case that took longest, and its time.
    pub slowest: Option<(C, Duration)>,
    /// The failure, unless the verdict is `Accepted`.
    pub counterexample: Option<Counterexample<C>>,
    /// Anything else that the user should know.
    pub notes: Vec<String>,
}

/// A confirmed failure, as it was found and as small as it got.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Counterexample<C> {
    /// Its place in the whole run, from 0, counting the cases of every shard.
    pub position: u64,
    /// Where the original came from.
    pub origin: String,
    /// The failure as it was found.
    pub original: Trial<C>,
    /// The failure to show.
    pub shrunk: Trial<C>,
    /// How sure it is that there is no smaller one.
    pub minimal: Minimal,
    /// The known mistakes that match the solver's answers, the likeliest first.
    pub causes: Vec<Cause>,
}

/// A known mistake that gave the solver's answer on every probe.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct Cause {
    /// The mistake's id.
    pub id: String,
    /// What goes wrong.
    pub summary: String,
    /// How to mend it.
    pub fix: String,
    /// The name of the solver that makes the mistake in exactly the same way.
    pub solver: String,
    /// On how many inputs the two were compared.
    pub probes: usize,
}

/// What a problem learned while it shrank a failure.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Diagnosis {
    /// How far shrinking got.
    pub minimal: Minimal,
    /// See [`Counterexample::causes`].
    pub causes: Vec<Cause>,
    /// See [`Finding::notes`].
    pub notes: Vec<String>,
}

impl<C> From<sharkfuzz_core::Finding<C>> for Finding<C> {
    fn from(finding: sharkfuzz_core::Finding<C>) -> Self {
        let sharkfuzz_core::Finding { verdict, cases, slowest, counterexample, notes, .. } =
            finding;
        let counterexample = counterexample.map(|found| Counterexample {
            position: found.origin.position,
            origin: found.origin.words.to_string(),
            original: found.original,
            shrunk: found.shrunk,
            minimal: found.minimal,
            causes: found.causes.into_iter().map(Cause::from).collect(),
        });
        Self {
            verdict,
            cases,
            slowest,
            counterexample,
            notes: notes.iter().map(ToString::to_string).collect(),
        }
    }
}

impl From<sharkfuzz_core::Cause> for Cause {
    fn from(cause: sharkfuzz_core::Cause) -> Self {
        let sharkfuzz_core::Cause { id, summary, fix, solver, probes } = cause;
        Self { id, summary: summary.to_string(), fix: fix.to_string(), solver, probes }
    }
}
