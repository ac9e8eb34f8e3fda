//! Watches what the code of the solution and of the reference does on each case.

use std::time::Duration;

use rayon::prelude::*;

use super::layout::SECOND_STRETCH;
use crate::Case;
use crate::clock::Deadline;

/// How often the search looks whether a build has ended.
const PAUSE: Duration = Duration::from_millis(2);
/// A worker traces so many cases between two looks at the clock.
const CHUNK: usize = 32;
/// A tracer is first tried on so many short cases.
const TRIAL_CASES: usize = 12;

/// A copy of a program that reports how its tests come out. It has no say in any verdict.
pub trait Tracer<C>: Sync {
    /// Whether building it takes a compiler, so that the search should go on meanwhile.
    fn is_compiled(&self) -> bool;

    /// Begins the build in the background, if that is still to do, and says whether it has ended.
    fn build(&self) -> bool;

    /// A trace for each case. It is empty where there is none to be had.
    fn trace(&self, cases: &[&C]) -> Vec<Trace>;
}

/// What a program's code did on one case.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Trace {
    /// How many tests it made in all. This measures its cost without a clock.
    pub steps: u64,
    /// Whether it was stopped for taking too many.
    pub is_cut_short: bool,
    /// Those that it got to.
    pub tests: Vec<Test>,
}

/// What one condition or comparison did in one run.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Test {
    /// Which it is.
    pub number: u32,
    /// How often it was true.
    pub held: u64,
    /// How often it was false.
    pub failed: u64,
    /// How often its two sides were equal.
    pub tied: u64,
    /// The two sides when they were nearest without being equal, or else zeros.
    pub nearest: [i64; 2],
}

#[derive(Clone, Copy, PartialEq)]
enum Standing {
    Untried,
    Useful,
    Useless,
}

pub(super) struct Tracers<'a, C> {
    all: Vec<(&'a dyn Tracer<C>, Standing)>,
    /// The traces of the first cases of a round, if a deadline has cut that short.
    done: Vec<Vec<Trace>>,
}

impl<'a, C: Case> Tracers<'a, C> {
    pub(super) fn new(tracers: &'a [Box<dyn Tracer<C> + 'a>]) -> Self {
        let all = tracers.iter().map(|tracer| (&**tracer, Standing::Untried)).collect();
        Self { all, done: Vec::new() }
    }

    /// Begins to build those that a search of so many steps would use.
    pub(super) fn start_builds(&self, steps: u64) {
        for (tracer, _) in self.all.iter().filter(|(tracer, _)| is_due(*tracer, steps)) {
            tracer.build();
        }
    }

    /// Whether one of them is to be used for the first time at this step.
    pub(super) fn has_new(&self, step: u64) -> bool {
        self.all.iter().any(|&(it, standing)| standing == Standing::Untried && is_due(it, step))
    }

    /// For each case, a trace of each program. `None` if the deadline passes first, and then the
    /// next call goes on with the same cases.
    pub(super) fn trace(
        &mut self,
        cases: &[&C],
        step: u64,
        deadline: &Deadline,
    ) -> Option<Vec<Vec<Trace>>> {
        for (tracer, standing) in &mut self.all {
            if *standing == Standing::Untried && is_due(*tracer, step) && !cases.is_empty() {
                *standing = try_out(*tracer, cases, deadline)?;
            }
        }
        if self.all.iter().all(|&(_, standing)| standing != Standing::Useful) {
            return Some(Vec::new());
        }
        // In order, so that what is done by the deadline is a start of the list.
        let together = CHUNK * rayon::current_num_threads();
        let rest = cases[self.done.len()..].chunks(together).take_while(|_| !deadline.has_passed());
        let trace = |cases: &[&C]| -> Vec<_> {
            cases.par_chunks(CHUNK).flat_map_iter(|chunk| self.trace_by_all(chunk)).collect()
        };
        let traces: Vec<_> = rest.flat_map(trace).collect();
        self.done.extend(traces);
        (self.done.len() == cases.len()).then(|| std::mem::take(&mut self.done))
    }

    fn trace_by_all(&self, cases: &[&C]) -> Vec<Vec<Trace>> {
        let mut all = vec![vec![Trace::default(); self.all.len()]; cases.len()];
        for (program, (tracer, standing)) in self.all.iter().enumerate() {
            if *standing == Standing::Useful {
                for (of_case, trace) in all.iter_mut().zip(tracer.trace(cases)) {
                    of_case[program] = trace;
                }
            }
        }
        all
    }
}

/// It goes by the step, and not by when the compiler ends, so that a seed gives one result.
fn is_due<C>(tracer: &dyn Tracer<C>, step: u64) -> bool {
    !tracer.is_compiled() || step >= SECOND_STRETCH
}

/// A program is of no use if it draws random numbers, or spends all its steps on filling a table.
fn try_out<C: Case>(tracer: &dyn Tracer<C>, cases: &[&C], deadline: &Deadline) -> Option<Standing> {
    while !tracer.build() {
        if deadline.has_passed() {
            return None;
        }
        std::thread::sleep(PAUSE);
    }
    let mut shortest = cases.to_vec();
    shortest.sort_by_cached_key(|case| case.text().len());
    shortest.dedup();
    let spread = shortest.iter().copied().step_by(cases.len().div_ceil(2 * TRIAL_CASES));
    let trial: Vec<_> = spread.take(TRIAL_CASES).collect();
    let traces = tracer.trace(&trial);
    let whole = traces.iter().filter(|trace| trace.steps > 0 && !trace.is_cut_short).count();
    let is_useful = 2 * whole >= trial.len() && traces == tracer.trace(&trial);
    Some(if is_useful { Standing::Useful } else { Standing::Useless })
}
