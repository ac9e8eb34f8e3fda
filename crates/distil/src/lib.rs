//! Chooses a few cases that catch as much as many, for sharkfuzz.
//!
//! [`distil`] takes a [`Task`] and gives a [`Corpus`] of named [`Test`]s. It goes in steps.
//!
//! | Step | Module |
//! |---|---|
//! | Gather small cases from a guided search on the reference | `pool` |
//! | Take cases at the bounds: the costly shapes and the hacks | `large` |
//! | Find a case that fails each mutant of the reference | `mutation` |
//! | Take a case for each of the `goals` that is still open, and shrink it | `cover` |
//! | Fill what room is left, for the mistakes that no mutant is like | `fill` |
//!
//! A case becomes a test only through the [`Vetter`], which vouches for its input and its answer.
//! The work is counted in runs, so that a seed gives one corpus unless the clock ends a step.
//!
//! This crate is internal to sharkfuzz, and may change in any release.

mod candidate;
mod cover;
mod effort;
mod fill;
mod goals;
mod large;
mod mutation;
mod pool;
mod vetting;

use std::collections::BTreeSet;

use sharkfuzz_core::{Error, Guidance, Oracle, Output, Problem, Result, Stored};
use sharkfuzz_messages::{Message, Say, say};
use sharkfuzz_repair::Mutants;

use self::cover::Cover;
pub use self::effort::Effort;
use self::effort::Step;
use self::mutation::Mutation;
pub use self::vetting::{LeftOut, Peer, Vetted, Vetter};

/// What a corpus is made from.
pub struct Task<'a, P: Problem> {
    /// The problem, and its reference.
    pub oracle: &'a Oracle<'a, P>,
    /// What guides the search, and designs large cases.
    pub guidance: Option<&'a Guidance<'a, P::Case>>,
    /// The name of the hack that the generated case of this index is, if it is one.
    pub hack: &'a (dyn Fn(u64) -> Option<&'static str> + Sync),
    /// Cases to choose from beside the generated ones, the smallest first.
    pub stored: &'a [Stored<P::Case>],
    /// Tests that the corpus holds in any case.
    pub given: &'a [Test<P::Case>],
    /// The tests of other groups, which it must not repeat.
    pub elsewhere: &'a [&'a P::Case],
    /// The reference's mutants, if its source can be edited.
    pub mutants: Option<&'a Mutants<P::Case>>,
    /// What every test must get past.
    pub vetter: &'a Vetter<'a, P>,
    /// The most tests to add to the given ones.
    pub room: usize,
    /// How much work to do.
    pub effort: &'a Effort,
    /// Is told of each step as it begins.
    pub observer: &'a (dyn Fn(Message) + Sync),
}

impl<P: Problem> Task<'_, P> {
    /// Whether the case is written in any event.
    fn has(&self, case: &P::Case) -> bool {
        self.given.iter().any(|test| test.case == *case) || self.elsewhere.contains(&case)
    }
}

/// One case of a corpus.
#[derive(Clone)]
pub struct Test<C> {
    /// A few words for a file's name. Other tests may have the same.
    pub name: String,
    /// What it is there for.
    pub reasons: Vec<Message>,
    /// The input.
    pub case: C,
    /// The reference's answer. An interactive problem has none.
    pub answer: Option<Output>,
}

/// The chosen tests, and what they do to the reference.
pub struct Corpus<C> {
    /// With the given ones.
    pub tests: Vec<Test<C>>,
    /// The numbers of the mutants that a test fails.
    pub failed_mutants: BTreeSet<usize>,
    /// The numbers of the branches that a test takes.
    pub taken_branches: BTreeSet<usize>,
    /// The mutants that there was no time to run on some test.
    pub untried_mutants: BTreeSet<usize>,
    /// Whether there was no time to see which branches some test takes.
    pub has_untraced_tests: bool,
    /// Whether the room ran out before each goal had a test.
    pub lacked_room: bool,
    /// Whether the mutants could be run on any case.
    pub has_run_mutants: bool,
}

/// Chooses the tests.
pub fn distil<P: Problem>(task: &Task<'_, P>) -> Result<Corpus<P::Case>> {
    let problem = task.oracle.problem();
    let mutation = task.mutants.map(|mutants| Mutation::new(mutants, problem));
    let mutation = mutation.as_ref();

    (task.observer)(say::DistilSearching.message());
    let mut pool = pool::gather(task)?;
    (task.observer)(say::DistilMakingLarge.message());
    let large = large::choose(task, mutation, &pool)?;
    task.effort.excuse_overrun(Step::MakingLarge);
    (task.observer)(say::DistilRunningMutants.message());
    let witnesses = mutation.map_or(Vec::new(), |it| it.hunt(&mut pool, task.effort));

    (task.observer)(say::DistilShrinking.message());
    let mut cover = Cover::new(task, mutation, &pool, large, &witnesses);
    cover.meet_goals()?;
    fill::fill(&mut cover)?;
    let corpus = cover.finish();
    if task.effort.cancel.is_cancelled() { Err(Error::Cancelled) } else { Ok(corpus) }
}
