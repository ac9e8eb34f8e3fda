//! One solver, and how it has done so far.

use std::cmp::Reverse;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::{Mutex, MutexGuard};
use std::time::Duration;

use sharkfuzz_messages::Message;

use crate::confirm::Failure;
use crate::coverage::Passes;
use crate::evidence::{Ending, Evidence};
use crate::jury::Decision;
use crate::parallel::lock;
use crate::runner::Runner;
use crate::sanitizers::SharedOverflow;
use crate::{Case, Origin, Output, Solver};

pub(crate) struct SolverState<'a, C> {
    pub runner: Runner<'a, C>,
    /// How many cases it has been given, up to and including its failure.
    pub cases: u64,
    /// The position after the last of them.
    pub reached: u64,
    pub failure: Option<(Origin, Failure<C>)>,
    /// Whether a case was left out that may have been legal, so that a pass proves nothing.
    pub has_left_out: AtomicBool,
    pub notes: Vec<Message>,
    pub ending: Ending,
    pub shared_overflow: Option<SharedOverflow>,
    /// Of its failures that the [jury](crate::jury) did not admit, the gravest and then the smallest.
    excused: Mutex<Option<(Decision, Reverse<C>)>>,
    /// When a passed case is next run again in a fresh process.
    pub(super) next_audit: Mutex<Duration>,
    passes: Mutex<Passes<C>>,
    evidence: Mutex<Evidence>,
    /// Spares the workers that lock once there is nothing to add.
    has_complete_evidence: AtomicBool,
}

impl<'a, C: Case> SolverState<'a, C> {
    pub(crate) fn new(solver: &'a dyn Solver<C>) -> Self {
        Self {
            runner: Runner::new(solver),
            cases: 0,
            reached: 0,
            failure: None,
            has_left_out: false.into(),
            notes: Vec::new(),
            ending: Ending::default(),
            shared_overflow: None,
            excused: Mutex::default(),
            next_audit: Duration::MAX.into(),
            passes: Passes::new().into(),
            evidence: Mutex::default(),
            has_complete_evidence: false.into(),
        }
    }

    pub(crate) fn passes(&self) -> MutexGuard<'_, Passes<C>> {
        lock(&self.passes)
    }

    pub(crate) fn evidence(&self) -> MutexGuard<'_, Evidence> {
        lock(&self.evidence)
    }

    pub(crate) fn excuse(&self, decision: Decision, case: &C) {
        let mut excused = lock(&self.excused);
        *excused = excused.take().max(Some((decision, Reverse(case.clone()))));
    }

    pub(crate) fn excused(&self) -> Option<(Decision, C)> {
        lock(&self.excused).clone().map(|(decision, Reverse(case))| (decision, case))
    }

    /// See [`Evidence::add`].
    pub(crate) fn add_evidence(&self, case: &C, answer: &Output, is_compared: bool) {
        if !self.has_complete_evidence.load(Relaxed) {
            let mut evidence = self.evidence();
            evidence.add(case, answer, is_compared);
            self.has_complete_evidence.store(evidence.is_complete(), Relaxed);
        }
    }
}
