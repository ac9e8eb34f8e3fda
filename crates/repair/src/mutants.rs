//! A right program with small mistakes planted in it, each behind a switch.

use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::time::Duration;

use sharkfuzz_core::{Case, Isolation, Outcome, Request, decode};
use sharkfuzz_messages::{Message, Say, say};
use sharkfuzz_process::{BuildRequest, Builder, Limits};
use sharkfuzz_source::{Branch, Clues, Coverage, Edit, Family, Instrumentation};
use sharkfuzz_source::{ParsedSource, Switch};

use crate::builds::Instrumented;
use crate::original::Original;
use crate::runner::{Order, Run, Runnable, Runner};

const MOST_MUTANTS: usize = 400;
/// The unedited program may take this many times the steps of a few milliseconds.
const LONGEST_RUN: u64 = 16;
const TIME_OF_STEPS: Duration = Duration::from_millis(4);
const LEAST_COST: Duration = Duration::from_micros(100);
/// A mutant is taken to hang after this many times the steps of the unedited program.
const HANG: u64 = 64;
/// Steps end a run long before this, unless its time goes into a library.
const CUTOFF: Duration = Duration::from_millis(500);
/// A mutant gets this long, and so many times the slowest run of the unedited program. Many a
/// mutant takes the wrong number for a size, and fills gigabytes in no steps at all.
const LEAST_CUTOFF: Duration = Duration::from_millis(30);
const SLOWER: u32 = 20;

/// One program that holds them all.
pub struct Mutants<C> {
    all: Vec<Mutant>,
    branches: Vec<Branch>,
    instrumentation: Instrumentation,
    program: Box<dyn Runnable<C>>,
    /// The slowest run of the unedited program, in microseconds.
    slowest: AtomicU64,
}

/// A change to one line.
pub struct Mutant {
    /// Counted from 1.
    pub line: usize,
    old: String,
    /// Empty if the line is gone.
    new: String,
    edit: Edit,
    switch: Switch,
}

impl<C: Case> Mutants<C> {
    /// The likeliest mutants of a program. `None` if it cannot be parsed, or rewritten to hold them.
    pub fn build(builder: &Builder, request: &BuildRequest, limits: Limits) -> Option<Self> {
        let original = Original::new(builder, request, limits)?;
        let (source, cancel) = (&Arc::new(original.parse()?), &builder.settings.cancel);
        let mut instrumentation = Instrumentation::new(source.clone());
        let edits = source.edits(&Clues::default(), cancel).into_iter().filter(is_a_mistake);
        let mutants = edits.filter_map(|edit| Mutant::new(source, edit));
        let mut all: Vec<_> =
            mutants.filter(|it| instrumentation.add(&it.edit)).take(MOST_MUTANTS).collect();

        let flags = source.language().advice().quick_flags;
        let build = |text: &str| {
            let order = Order { text: text.into(), flags, ..Order::default() };
            original.runner().build(order, cancel).ok()
        };
        let Instrumented { instrumentation, program } =
            Instrumented::build(instrumentation, &original.name(), build, |_| true)?;
        all.retain_mut(|it| instrumentation.switch(&it.edit).map(|on| it.switch = on).is_some());
        let branches = instrumentation.branches();
        Some(Self { all, branches, instrumentation, program, slowest: 0.into() })
    }
}

impl<C> Mutants<C> {
    /// The likeliest mistakes first. A mutant's number is its place here.
    pub fn all(&self) -> &[Mutant] {
        &self.all
    }

    /// Those of the unedited program.
    pub fn branches(&self) -> &[Branch] {
        &self.branches
    }

    /// Whether a mutant can write where it should not.
    pub fn can_corrupt_memory(&self) -> bool {
        self.instrumentation.source().language().has_raw_memory()
    }

    /// Runs the unedited program. A long run is stopped, and has then covered only its start.
    pub fn cover(&self, input: &[u8]) -> Option<(Outcome, Coverage)> {
        let argument = Instrumentation::coverage_argument(LONGEST_RUN * self.usual_steps());
        let outcome = self.outcomes(&[Run { input, argument }], Isolation::Reset, CUTOFF).pop()?;
        self.slowest.fetch_max(outcome.time.as_micros() as u64, Relaxed);
        let coverage = self.instrumentation.coverage(&outcome.stderr);
        Some((outcome, coverage))
    }

    /// What these mutants do on an input, or the first few if the work is cancelled.
    pub fn run(
        &self,
        mutants: &[usize],
        input: &[u8],
        unedited: &Coverage,
        isolation: Isolation,
    ) -> Vec<Outcome> {
        let steps = self.usual_steps() / 4 + HANG * unedited.steps;
        let run = |&it: &usize| Run { input, argument: self.all[it].switch.argument(steps) };
        let cutoff = LEAST_CUTOFF + SLOWER * Duration::from_micros(self.slowest.load(Relaxed));
        self.outcomes(&mutants.iter().map(run).collect::<Vec<_>>(), isolation, cutoff.min(CUTOFF))
    }

    /// The fixed cost of a run with this coverage, or of one that was stopped.
    pub fn cost(&self, coverage: Option<&Coverage>) -> Duration {
        let usual = self.usual_steps();
        let steps = coverage.map_or(LONGEST_RUN * usual, |coverage| coverage.steps);
        let start = self.program.cost(Isolation::Reset).max(LEAST_COST);
        start + TIME_OF_STEPS.mul_f64(steps as f64 / usual as f64)
    }

    fn usual_steps(&self) -> u64 {
        self.instrumentation.source().language().advice().steps
    }

    fn outcomes(&self, runs: &[Run<'_>], isolation: Isolation, cutoff: Duration) -> Vec<Outcome> {
        let request = Request { isolation, cutoff: Some(cutoff), variant: 0 };
        let mut outcomes = Vec::new();
        while outcomes.len() < runs.len()
            && let Ok(done) = self.program.run_some(&runs[outcomes.len()..], request)
            && !done.is_empty()
        {
            outcomes.extend(done);
        }
        outcomes
    }
}

impl Mutant {
    /// `None` if the edit changes more than one line.
    fn new(source: &ParsedSource, edit: Edit) -> Option<Self> {
        let (before, after) = (decode(source.file()), source.edited(&edit));
        let after = decode(&after);
        let [before, after] = [&before, &after].map(|text| Vec::from_iter(text.lines()));
        let place = (0..before.len()).find(|&at| after.get(at) != before.get(at))?;
        let new = match after.get(place..)? {
            rest if *rest == before[place + 1..] => "",
            [new, rest @ ..] if *rest == before[place + 1..] => new.trim(),
            _ => return None,
        };
        let (old, new) = (before[place].trim().into(), new.into());
        Some(Self { line: place + 1, old, new, edit, switch: Switch::default() })
    }

    /// Whether a run of the unedited program got to what it changes.
    pub fn runs_in(&self, coverage: &Coverage) -> bool {
        coverage.reaches(&self.edit)
    }
}

/// To add a statement, a test or a term is to mend a program. People seldom break one that way.
fn is_a_mistake(edit: &Edit) -> bool {
    use Family::*;
    let adds =
        edit.only_adds() || matches!(edit.family, Guards | Ties | SpecialCases | Terms | Printing);
    !adds && !edit.is_odd && !edit.needs_own_build()
}

impl Say for &Mutant {
    fn message(self) -> Message {
        let line = self.line.to_string();
        match self.new.is_empty() {
            true => say::DistilMutantWithout { line, code: &self.old }.message(),
            false => say::DistilMutantAs { line, code: &self.new }.message(),
        }
    }
}
