//! What a check has to say.

use std::time::Duration;

use sharkfuzz_messages::Message;

use crate::{Cause, Coverage, Error, Growth, Kind, Legality, Minimal, Outcome, Trial, Verdict};

/// All that a check found, even if it then broke.
#[derive(Clone, Debug)]
pub struct Findings<C> {
    /// One for each solver.
    pub each: Vec<Finding<C>>,
    /// What ended the search early, or kept a failure from being shrunk.
    pub error: Option<Error>,
}

/// The result for one solver.
#[derive(Clone, Debug)]
pub struct Finding<C> {
    /// `Accepted` only means that nothing was found, in a search that could have found something.
    pub verdict: Verdict,
    /// For `Unsure`: what is missing, and what would supply it.
    pub doubt: Option<Message>,
    /// Whether it answered every legal input rightly, or this shard's part of them.
    pub is_exhaustive: bool,
    /// Inputs tried, up to and including the first failure. Shrinking is not counted.
    pub cases: u64,
    /// The number of cases to ask for, to get as far again. It counts those that were skipped.
    pub reached: u64,
    /// The passed case that took longest, and its time.
    pub slowest: Option<(C, Duration)>,
    /// What the passed cases were like.
    pub coverage: Coverage,
    /// The failure, if there is one.
    pub counterexample: Option<Counterexample<C>>,
    /// Anything else that the user should know.
    pub notes: Vec<Message>,
}

/// Where a case came from.
#[derive(Clone, Debug)]
pub struct Origin {
    /// Its place in the whole run, from 0, counting the cases of every shard.
    pub position: u64,
    /// Whether it is a sample, a saved case and so on.
    pub kind: Kind,
    /// In words that let a user find it or make it again.
    pub words: Message,
    /// What says that it is legal.
    pub legality: Legality,
    /// Whether it is [speculative](crate::Problem::is_speculative).
    pub is_speculative: bool,
}

/// A confirmed failure, as it was found and as small as it got.
#[derive(Clone, Debug)]
pub struct Counterexample<C> {
    /// Where the original came from.
    pub origin: Origin,
    /// The failure as it was found.
    pub original: Trial<C>,
    /// The failure to show.
    pub shrunk: Trial<C>,
    /// How sure it is that there is no smaller one.
    pub minimal: Minimal,
    /// What says that `shrunk` is legal.
    pub legality: Legality,
    /// The [variant](crate::Request::variant) under which it fails.
    pub variant: u32,
    /// For a time-out, the time at smaller sizes.
    pub growth: Option<Growth>,
    /// The known mistakes that match the solver's answers, the likeliest first.
    pub causes: Vec<Cause>,
    /// Whether only the sanitizers show the failure.
    pub needs_sanitizers: bool,
    /// Whether it rests on a reference that nothing has vouched for, and that may be the wrong one.
    pub is_unvouched: bool,
    /// See [`Explanation`](crate::Explanation).
    pub is_for_another_problem: bool,
    /// Where solvers disagree and nothing says which is right, what each of them does on `shrunk`.
    pub opinions: Vec<Outcome>,
}

/// Something that a [`Check`](crate::Check) tells its observer while it runs.
#[derive(Debug)]
pub enum Event<'a, C> {
    /// About this many cases have been tried.
    Tried(u64),
    /// The search goes on past its budget, for this reason.
    Busy(Message),
    /// The solver with this index has failed, and its failure is being shrunk.
    Shrinking(usize),
    /// Its failure is small and confirmed. Slower stages may still shrink it, and will explain it.
    Shrunk(usize, &'a Finding<C>),
    /// Something is amiss that is no solver's fault.
    Warning(Message),
}
