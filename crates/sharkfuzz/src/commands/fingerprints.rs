//! Digests that tell whether two runs had the same programs.

use std::fs;

use sharkfuzz_core::digest;

use crate::args::Triage;
use crate::repeat::CommandLine;
use crate::setup::Setup;
use crate::submission::Submission;

/// They are taken before the search, so that a file which is saved during it does not count.
pub(super) struct Fingerprints {
    /// One for each solution that compiled. It changes with anything that could change how far a
    /// failure of that solution shrinks.
    pub each: Vec<String>,
    /// Of all solutions and the problem's own programs, for shards to compare.
    pub programs: String,
}

impl Fingerprints {
    pub(super) fn new<S: Setup>(setup: &S, triage: &Triage, submissions: &[Submission<S>]) -> Self {
        // The paths of a problem's files may differ from one machine to the next, and do not count.
        let problem = digest(setup.files().iter().map(|path| fs::read(path).unwrap_or_default()));
        // A built-in solver has only its name.
        let source =
            |it: &Submission<S>| digest([fs::read(&it.path).unwrap_or_else(|_| it.name().into())]);
        let sources: Vec<_> = submissions.iter().map(source).collect();
        let options = CommandLine::of_triage(triage).finish() + env!("CARGO_PKG_VERSION");
        let compiled = sources.iter().zip(submissions).filter(|(_, it)| it.has_compiled());
        Self {
            each: compiled
                .map(|(source, _)| digest([source, &problem, &options])[..16].into())
                .collect(),
            programs: digest(sources.iter().chain([&problem])),
        }
    }
}
