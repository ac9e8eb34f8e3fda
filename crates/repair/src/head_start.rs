//! Builds a solution's first instrumented program beside the solution and its search.
//!
//! It is made before any failure is known, so it lacks the edits that only a failure suggests.

use std::sync::mpsc::{Receiver, Sender, channel};
use std::sync::{Arc, Mutex, PoisonError};
use std::thread::{self, JoinHandle};

use sharkfuzz_core::{Cancel, Case};
use sharkfuzz_process::{BuildRequest, Builder, Limits};
use sharkfuzz_source::{Clues, Instrumentation};

use crate::builds::{FIRST_EDITS, Instrumented};
use crate::original::Original;
use crate::runner::{Order, Runner};

/// A build that a [`Task`](crate::Task) may take over. Dropping it ends the compiler.
pub struct HeadStart<C> {
    /// Stops the build, and later the program's runs.
    pub(crate) cancel: Cancel,
    /// Is dropped once the solution has been built.
    turn: Option<Sender<()>>,
    building: Mutex<Option<JoinHandle<Option<Instrumented<C>>>>>,
}

impl<C: Case> HeadStart<C> {
    /// `None` if the solution is in no language that can be parsed. See [`Task`](crate::Task) for the rest.
    pub fn begin(
        builder: &Builder,
        request: &BuildRequest,
        limits: Limits,
        references: Vec<BuildRequest>,
    ) -> Option<Self> {
        let original = Original::new(builder, request, limits)?;
        let (cancel, (turn, is_my_turn)) = (Cancel::default(), channel());
        let stop = cancel.clone();
        let building = thread::spawn(move || build(&original, &references, &is_my_turn, &stop));
        Some(Self { cancel, turn: Some(turn), building: Some(building).into() })
    }
}

impl<C> HeadStart<C> {
    /// Says that the solution has been built. Where builds share one compiler, it goes first.
    pub fn take_turn(&mut self) {
        self.turn = None;
    }

    /// Waits for the program, which is given only once.
    pub(crate) fn finish(&self) -> Option<Instrumented<C>> {
        let building = self.building.lock().unwrap_or_else(PoisonError::into_inner).take();
        building?.join().ok()?
    }
}

impl<C> Drop for HeadStart<C> {
    fn drop(&mut self) {
        self.cancel.cancel();
        self.take_turn();
        self.finish();
    }
}

/// If anything goes wrong, the stage makes the build again, and tells the user why it fails.
fn build<C: Case>(
    original: &Original,
    references: &[BuildRequest],
    is_my_turn: &Receiver<()>,
    cancel: &Cancel,
) -> Option<Instrumented<C>> {
    let (source, runner) = (Arc::new(original.parse()?), original.runner());
    let lender = crate::lender(&original.builder, references, original.language);
    let clues = Clues::default();
    let mut edits =
        Runner::<C>::safe_edits(&runner, &source, lender.as_ref(), &clues, cancel).ok()?;
    edits.truncate(FIRST_EDITS);
    let instrumentation = Instrumentation::with(source, &edits);
    let advice = original.language.advice();
    if !advice.builds_in_parallel {
        is_my_turn.recv().err()?;
    }
    let build = |text: &str| {
        let order = Order {
            text: text.into(),
            untimed: true,
            flags: advice.quick_flags,
            ..Order::default()
        };
        runner.build(order, cancel).ok()
    };
    Instrumented::build(instrumentation, &original.name(), build, |_| false)
}
