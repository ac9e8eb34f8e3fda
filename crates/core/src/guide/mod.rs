//! Learns from the cases that have run, and makes more like those that did something rare.
//!
//! A guided search goes in [rounds](layout). After each, what its cases [did](behaviour) is added
//! to the [pool], in the order of their positions. A *mutant* is a case of the pool with a small
//! change, and is a pure function of the seed, its position and the pool as its round began. So the
//! number of workers plays no part.

mod behaviour;
pub(crate) mod layout;
mod pool;
mod tracing;

use std::collections::BTreeMap;
use std::sync::Mutex;

use self::behaviour::of_output;
pub use self::behaviour::{Behaviour, Branch, Way};
use self::pool::{Menu, Pool};
use self::tracing::Tracers;
pub use self::tracing::{Test, Trace, Tracer};
use crate::clock::Deadline;
use crate::parallel::lock;
use crate::{Case, Designer, Output, Random, Result};

/// Only cases of up to so many bytes are learned from. They are quick, and a change in one counts.
const SMALL_CASE: usize = 1024;
/// Of a round of generated cases, so many are traced.
const MOST_TRACED: usize = 256;
/// When this many rounds in a row have taught nothing, only one in `STALE_TRACED` is traced.
const STALE_ROUNDS: u64 = 4;
const STALE_TRACED: u64 = 6;
/// A search is promising while the last of this many equal parts of it has brought news.
const PARTS_OF_SEARCH: u64 = 5;
/// So many cases of the pool are tried, for one that has a legal mutant.
const PARENTS_TRIED: usize = 3;
/// Keeps the random numbers of mutants apart from those of generated cases.
const MUTANT_STREAMS: u64 = 1 << 61;

/// Makes legal cases that differ a little from a given one.
pub trait Mutator<C>: Sync {
    /// `None` if the change that it drew is not legal. `operands` are two numbers that a program
    /// compared on this case, and that it would be worth making equal.
    fn mutate(
        &self,
        case: &C,
        operands: Option<[i64; 2]>,
        random: &mut Random,
    ) -> Result<Option<C>>;

    /// See [`Problem::is_speculative`](crate::Problem::is_speculative).
    fn is_speculative(&self) -> bool;

    /// What makes large cases by the same rules, if anything does.
    fn designer(&self) -> Option<&dyn Designer<C>> {
        None
    }
}

/// What a search needs in order to learn from its runs.
pub struct Guidance<'a, C> {
    /// The mutants derive from it.
    pub seed: u64,
    /// What changes a case.
    pub mutator: Box<dyn Mutator<C> + 'a>,
    /// The programs whose code is watched. With none, only answers guide the search.
    pub tracers: Vec<Box<dyn Tracer<C> + 'a>>,
}

/// A case that was the first of its search to do something.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Kept<C> {
    /// Its place in the whole run.
    pub position: u64,
    /// The input.
    pub case: C,
    /// What no earlier case had done.
    pub firsts: Vec<Behaviour>,
}

/// A case that has run in the present round.
struct Seen<C> {
    position: u64,
    case: C,
    behaviours: Vec<Behaviour>,
}

/// What one search has learned.
pub(crate) struct Guide<'a, C> {
    guidance: &'a Guidance<'a, C>,
    tracers: Tracers<'a, C>,
    /// By step.
    seen: Mutex<BTreeMap<u64, Seen<C>>>,
    pool: Pool<C>,
    menu: Menu<C>,
    /// By position: the cases that were the first to do something, and others that are wanted again.
    finds: BTreeMap<u64, Kept<C>>,
    rounds: u64,
    round_of_progress: u64,
    step_of_news: u64,
    /// Whether the time ran out while the last round was being traced.
    was_cut_short: bool,
    /// Whether the time ran out while a tracer was being built.
    pub awaits_a_build: bool,
}

impl<'a, C: Case> Guide<'a, C> {
    pub(crate) fn new(guidance: &'a Guidance<'a, C>) -> Self {
        Self {
            guidance,
            tracers: Tracers::new(&guidance.tracers),
            seen: Mutex::default(),
            pool: Pool::new(),
            menu: Menu::new(),
            finds: BTreeMap::new(),
            rounds: 0,
            round_of_progress: 0,
            step_of_news: 0,
            was_cut_short: false,
            awaits_a_build: false,
        }
    }

    /// Notes a solver's output. The reference's would not do: whether that comes depends on time.
    pub(crate) fn see(&self, step: u64, position: u64, case: &C, output: &Output) {
        if case.text().len() <= SMALL_CASE {
            let seen = Seen { position, case: case.clone(), behaviours: of_output(output) };
            lock(&self.seen).insert(step, seen);
        }
    }

    /// Forgets what workers saw as they ran ahead of a failure or a deadline.
    pub(crate) fn forget_from(&self, step: u64) {
        lock(&self.seen).split_off(&step);
    }

    /// Learns from the round that ended before `step`, in a search of `steps` at most. If the
    /// deadline passes first, it returns false and has learned nothing yet.
    pub(crate) fn learn(&mut self, step: u64, steps: u64, deadline: &Deadline) -> bool {
        let seen = std::mem::take(&mut *lock(&self.seen));
        let is_fresh = self.rounds < self.round_of_progress + STALE_ROUNDS;
        let is_traced = self.was_cut_short
            || is_fresh
            || self.rounds.is_multiple_of(STALE_TRACED)
            || self.tracers.has_new(step);
        let traced = seen.values().take(if is_traced { MOST_TRACED } else { 0 });
        let cases: Vec<_> = traced.map(|seen| &seen.case).collect();
        self.tracers.start_builds(steps);
        let traces = self.tracers.trace(&cases, step, deadline);
        self.awaits_a_build = traces.is_none() && self.tracers.has_new(step);
        self.was_cut_short = traces.is_none();
        let Some(traces) = traces else {
            self.seen = seen.into();
            return false;
        };
        self.rounds += 1;
        let mut traces = traces.into_iter();
        for Seen { position, case, behaviours } in seen.into_values() {
            let traces = traces.next().unwrap_or_default();
            let lesson = self.pool.add(&case, behaviours, &traces, self.rounds);
            if !lesson.firsts.is_empty() || lesson.is_nearer {
                self.round_of_progress = self.rounds;
            }
            if lesson.is_news {
                self.step_of_news = step;
            }
            if !lesson.firsts.is_empty() {
                self.finds.insert(position, Kept { position, case, firsts: lesson.firsts });
            }
        }
        self.menu = self.pool.menu(self.rounds);
        true
    }

    /// The mutant at a position of the present round, or one that was kept from an earlier round.
    pub(crate) fn mutant(&self, position: u64) -> Result<Option<C>> {
        if let Some(kept) = self.finds.get(&position) {
            return Ok(Some(kept.case.clone()));
        }
        let random = &mut Random::new(self.guidance.seed, MUTANT_STREAMS | position);
        for _ in 0..PARENTS_TRIED {
            let Some((parent, operands)) = self.menu.pick(random) else { break };
            if let Some(mutant) = self.guidance.mutator.mutate(parent, operands, random)? {
                return Ok(Some(mutant));
            }
        }
        Ok(None)
    }

    /// The positions of the cases that were the first to do something.
    pub(crate) fn finds(&self) -> impl Iterator<Item = u64> {
        self.finds.keys().copied()
    }

    /// Keeps a case that will be wanted after its round.
    pub(crate) fn keep(&mut self, position: u64, case: C) {
        self.finds.entry(position).or_insert(Kept { position, case, firsts: Vec::new() });
    }

    pub(crate) fn into_kept(self) -> Vec<Kept<C>> {
        self.finds.into_values().collect()
    }

    /// Whether a search that has got to this step still finds new behaviour.
    pub(crate) fn is_promising(&self, step: u64) -> bool {
        self.step_of_news > step - step / PARTS_OF_SEARCH
    }
}
