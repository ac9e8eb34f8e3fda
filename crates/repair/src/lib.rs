//! Finds a solution's faulty lines and a tested fix, for sharkfuzz.
//!
//! [`repair`] takes a [`Task`], which is a solution with its counterexample, and gives [`Findings`]:
//! a [`Diagnosis`], up to three [`SuspectLine`]s, and a [`Fix`] if a small edit passes every test.
//!
//! | Step | Module |
//! |---|---|
//! | See where the failing run crashes or spends its time, and what that calls for | `stops`, `signs` |
//! | Build one program that holds thousands of edits, each behind a switch | `head_start`, `builds` |
//! | Gather small cases, some that the solution fails and some that it passes | `answers`, `cases` |
//! | Say what the failing ones have in common, while the compilers work | `diagnosis` |
//! | Run the edits on them, the likeliest first | `search`, `trials` |
//! | Put an edit that passes them all through a check of its own | `verify` |
//! | Choose what to say | `conclusion` |
//!
//! The steps share a `Context`. Its `Runner` is their only way to build or run a program, so a test
//! can give them a fake one. Each step logs what it does as `tracing` events.
//!
//! A [`TracedCopy`] is for the search that comes before all this: it tells what a program's code
//! does on each case. So are [`wide_copies`], which judge the cases that a reference cannot.
//! [`Mutants`] turn the edits round, and plant mistakes in a right program.
//!
//! This crate is internal to sharkfuzz, and may change in any release.

mod answers;
mod budget;
mod builds;
mod cases;
mod conclusion;
mod context;
mod crash;
mod diagnosis;
mod findings;
mod head_start;
mod mutants;
mod original;
mod patch;
mod runner;
mod search;
mod signs;
mod stage;
mod stops;
#[cfg(test)]
mod tests;
mod traced;
mod trials;
mod unset;
mod verify;
mod widened;

use sharkfuzz_core::{
    Cancel, Counterexample, Error, Guidance, Oracle, Problem, Result, Solver, Suite,
};
use sharkfuzz_process::{BuildRequest, Builder, Limits};
pub use sharkfuzz_source::SuspectLine;
use sharkfuzz_source::{Language, ParsedSource};

pub use self::budget::Allowance;
pub use self::findings::{Condition, Diagnosis, Event, Findings, Fix, Observer, Symptom};
pub use self::head_start::HeadStart;
pub use self::mutants::{Mutant, Mutants};
use self::runner::Processes;
use self::stage::Solution;
pub use self::traced::TracedCopy;
pub use self::widened::wide_copies;

/// Gives what would guide a `check` of a solution that has this text.
pub type Guide<'a, C> = &'a (dyn Fn(String) -> Option<Guidance<'a, C>> + Sync);

/// A solution that has failed, and what is needed to test edits of it.
pub struct Task<'a, P: Problem> {
    /// The problem, and what says which answers are right.
    pub oracle: &'a Oracle<'a, P>,
    /// The solution, as the search ran it.
    pub solver: &'a dyn Solver<P::Case>,
    /// The references that a fix may borrow from.
    pub references: &'a [BuildRequest],
    /// What built the solution.
    pub builder: &'a Builder,
    /// How it was built.
    pub request: &'a BuildRequest,
    /// Its source as it was then. The user may have saved another since.
    pub file: &'a [u8],
    /// The limits that it was built with.
    pub limits: Limits,
    /// Its failure, which should be neither flaky nor a mere disagreement.
    pub failure: &'a Counterexample<P::Case>,
    /// The cases that the search replayed first.
    pub stored: &'a Suite<P::Case>,
    /// What guides the check of a fix.
    pub guide: Guide<'a, P::Case>,
    /// The build that was begun beside the solution's own, if one was.
    pub head_start: Option<&'a HeadStart<P::Case>>,
    /// The most time to take.
    pub budget: Allowance,
    /// Ends the work early, with what has been found.
    pub cancel: &'a Cancel,
    /// Is told what is known, as soon as it is.
    pub observer: Observer<'a>,
}

/// Looks for the faulty lines of a solution, and for a fix. A note says what could not be done.
pub fn repair<P: Problem>(task: &Task<'_, P>) -> Findings<P::Case> {
    let Task { oracle, solver, builder, request, file, limits, failure, stored, observer, .. } =
        *task;
    // An executable has no language, and no lines.
    let language = builder.language_of(request).ok().flatten();
    let language = language.and_then(editable);
    let solution = Solution {
        path: &request.path,
        file,
        language,
        reference: language
            .filter(|_| !task.budget.time.is_zero())
            .and_then(|it| lender(builder, task.references, it)),
        is_sanitized: request.sanitize,
        solver,
        runner: &Processes { builder, request, limits },
        oracle,
        failure,
        stored,
        guide: &|text| (task.guide)(text),
        observer,
        head_start: task.head_start,
    };
    solution.explain(task.budget, task.cancel)
}

fn read(request: &BuildRequest) -> Result<Vec<u8>> {
    match &request.text {
        Some(text) => Ok(text.clone().into_bytes()),
        None => std::fs::read(&request.path).map_err(Error::reading(&request.path)),
    }
}

/// The reference to borrow from. One in the solution's own language has the most to lend.
fn lender(builder: &Builder, references: &[BuildRequest], own: Language) -> Option<ParsedSource> {
    let with_language = |it| Some((editable(builder.language_of(it).ok()??)?, it));
    let mut references: Vec<_> = references.iter().filter_map(with_language).collect();
    references.sort_by_key(|&(language, _)| language != own);
    references
        .iter()
        .find_map(|&(language, it)| ParsedSource::parse(language, &read(it).ok()?).ok())
}

fn editable(language: &sharkfuzz_process::Language) -> Option<Language> {
    match language.family() {
        "c" => Some(Language::C),
        "c++" => Some(Language::Cpp),
        "python" => Some(Language::Python),
        "node" => Some(Language::JavaScript),
        // Other languages run on the JVM too.
        "java" if language.extensions().iter().any(|it| it == "java") => Some(Language::Java),
        _ => None,
    }
}
