//! The search for a fix: edits in the order of their likelihood, and then two at a time.

mod pairs;
mod testing;

use std::sync::Arc;

use rayon::prelude::*;
use sharkfuzz_core::{Coverage, Problem, Trial};
use sharkfuzz_messages::Message;
use sharkfuzz_source::Edit;
use tracing::debug;

use crate::answers::AnsweredCase;
use crate::builds::Instrumented;
use crate::cases::Cases;
use crate::context::Context;
use crate::trials::{Candidate, Trials};

/// Edits are run this many at a time, and any that passes every test is then verified.
const CHUNK: usize = 256;
const CHUNK_ON_LARGE_CASE: usize = 64;
/// Edits that need a build of their own get a turn before the others, between the others' first
/// build and the rest, and after them.
const BEFORE: Turn = Turn { least_likelihood: 3.0, most_builds: 2 };
const BETWEEN: Turn = Turn { least_likelihood: 0.5, most_builds: 4 };
const AFTER: Turn = Turn { least_likelihood: 0.1, most_builds: 4 };
const ONLY_TURN: Turn = Turn { least_likelihood: 0.1, most_builds: 10 };
/// After this many, the cause of the refutations is taken to be beyond any small edit.
const MOST_REFUTED: usize = 6;
/// So many edits are tried before an odd one is, and on more than one failing case.
const LIKELIEST: usize = 3 * CHUNK;
const LEAST_TO_PRECEDE_BORROWED: f32 = 0.1;

struct Turn {
    least_likelihood: f32,
    most_builds: usize,
}

pub(crate) struct FixSearch<'a, P: Problem> {
    context: &'a Context<'a, P>,
    programs: Vec<Arc<Instrumented<P::Case>>>,
    /// With none, there is no instrumented program to judge edits by.
    pub cases: Option<Cases<'a, P>>,
    /// How many generated cases `cases` were chosen from.
    generated: u64,
    has_near_failures: bool,
    /// Whether an edit has been tried with a larger array or a wider type. That takes several builds.
    has_tried_room: bool,
    /// The same, with a first value for a variable that has none.
    has_tried_first_values: bool,
    /// Cases that have refuted an edit, but cost too much to try every edit on.
    costly_failures: Vec<AnsweredCase<P::Case>>,
    /// Those that have refuted one only under the sanitizers.
    hidden_failures: Vec<Trial<P::Case>>,
    /// The edits that fix the counterexample and do well on the other tests.
    pub helpful: Vec<Candidate<P::Case>>,
    /// Such edits that a person would seldom write, until the likeliest have had their chance.
    odd: Vec<Candidate<P::Case>>,
    /// The places in `helpful` of those that have been tried with a second edit.
    followed: Vec<usize>,
    /// Edits that pass every small case and yet are no fix, and why not.
    pub doubtful: Vec<(Edit, Message)>,
    /// No edit can earn a pass, since the problem's cases are too weak or its programs break down.
    is_hopeless: bool,
    /// With what it passed.
    pub fix: Option<(Edit, Coverage)>,
}

impl<'a, P: Problem> FixSearch<'a, P> {
    pub(crate) fn new(
        context: &'a Context<'a, P>,
        programs: Vec<Instrumented<P::Case>>,
        cases: Option<Cases<'a, P>>,
        generated: u64,
    ) -> Self {
        Self {
            context,
            programs: programs.into_iter().map(Arc::new).collect(),
            cases,
            generated,
            has_near_failures: false,
            has_tried_room: false,
            has_tried_first_values: false,
            costly_failures: Vec::new(),
            hidden_failures: Vec::new(),
            helpful: Vec::new(),
            odd: Vec::new(),
            followed: Vec::new(),
            doubtful: Vec::new(),
            is_hopeless: false,
            fix: None,
        }
    }

    fn is_over(&self) -> bool {
        self.fix.is_some()
            || self.is_hopeless
            || self.context.budget.is_spent()
            || self.doubtful.len() >= MOST_REFUTED
    }

    fn edits_per_build(&self) -> usize {
        self.context.source.language().advice().edits
    }

    fn trials(&self) -> Option<Trials<'_, 'a, P>> {
        self.cases.as_ref().map(|cases| Trials { context: self.context, cases })
    }

    /// Gives each of the likeliest edits a build of its own.
    pub(crate) fn run_each_alone(&mut self, mut edits: Vec<Edit>) {
        self.try_alone(&mut edits, ONLY_TURN);
    }

    /// If the first edits bring no fix, `look_closer` may list them anew, on better clues.
    pub(crate) fn run(
        &mut self,
        mut edits: Vec<Edit>,
        look_closer: impl FnOnce() -> Option<Vec<Edit>>,
    ) {
        if let Some(cases) = &self.cases {
            let weight = |edit: &Edit| edit.likelihood * cases.spectrum.weight(edit);
            // The bits of positive floats are in the order of their values.
            edits.sort_by_cached_key(|edit| std::cmp::Reverse(weight(edit).to_bits()));
        }
        let (mut alone, switched): (Vec<_>, Vec<_>) =
            edits.into_iter().partition(Edit::needs_own_build);
        alone.sort_by(|a, b| b.likelihood.total_cmp(&a.likelihood));
        let reaches = |edit: &&Edit| {
            self.cases.as_ref().is_some_and(|cases| cases.tests[0].coverage.reaches(edit))
        };
        let reached: Vec<_> = switched.iter().filter(reaches).cloned().collect();
        self.try_alone(&mut alone, BEFORE);
        // The first program holds only the likeliest edits, so its odd ones wait for the next.
        let mut waiting = self.try_usual(reached.clone(), &[0]);
        self.build(&waiting);
        waiting = self.try_built(waiting, &[0]);
        if let Some(edits) = self.fix.is_none().then(look_closer).flatten() {
            alone = edits.into_iter().filter(Edit::needs_own_build).collect();
        }
        self.try_alone(&mut alone, BETWEEN);
        self.follow(&switched);
        self.try_other_failures(&switched);
        loop {
            self.follow(&switched);
            if !self.build(&waiting) {
                break;
            }
            let later = waiting.split_off(waiting.len().min(self.edits_per_build()));
            let (offered, mut left) = (waiting.len(), self.try_built(waiting, &[0]));
            // What is left either did not compile, or had no room and deserves another build.
            if left.len() * 4 < offered || left.len() == offered {
                left.clear();
            }
            waiting = [left, later].concat();
        }
        self.try_alone(&mut alone, AFTER);
        self.try_pairs(&reached);
    }

    /// Builds more programs, and says whether that worked.
    fn build(&mut self, edits: &[Edit]) -> bool {
        let known = self.programs.len();
        if !edits.is_empty() && !self.is_over() {
            self.programs.extend(self.context.build_instrumented(edits).into_iter().map(Arc::new));
        }
        self.programs.len() > known
    }

    /// Tries the edits that some program holds, and returns the others. Only those that pass the
    /// last of the tests in `targets` and no earlier one are run on further tests.
    fn try_built(&mut self, edits: Vec<Edit>, targets: &[usize]) -> Vec<Edit> {
        let unbuilt = self.try_usual(edits, targets);
        self.test_odd();
        unbuilt
    }

    /// The same, but odd edits may be left waiting.
    fn try_usual(&mut self, edits: Vec<Edit>, targets: &[usize]) -> Vec<Edit> {
        let (mut unbuilt, mut edits, mut tried) = (Vec::new(), edits.into_iter(), 0);
        let size = if self.context.is_large() { CHUNK_ON_LARGE_CASE } else { CHUNK };
        while edits.len() > 0 && !self.is_over() {
            let Some(trials) = self.trials() else { break };
            let mut chunk = Vec::new();
            while chunk.len() < size
                && let Some(edit) = edits.next()
            {
                match Candidate::new(&edit, &self.programs) {
                    Some(candidate) => chunk.push(candidate),
                    None => unbuilt.push(edit),
                }
            }
            tried += chunk.len();
            let best = self.helpful.iter().map(|known| known.effect.score()).fold(0.0, f32::max);
            let survivors = trials.sift(trials.passing_only_last(chunk, targets), best);
            debug!(tried, survivors = survivors.len(), "edits were run");
            // An odd edit waits until the likeliest ones have had their chance.
            let (odd, mut usual): (Vec<_>, Vec<_>) =
                survivors.into_iter().partition(|it| it.effect.edit.is_odd);
            self.odd.extend(odd);
            usual.sort_by_cached_key(|it| self.strangeness(&it.effect.edit));
            self.put_to_test(usual);
            if tried >= LIKELIEST {
                self.test_odd();
            }
        }
        unbuilt
    }

    fn test_odd(&mut self) {
        let odd = std::mem::take(&mut self.odd);
        self.put_to_test(odd);
    }

    /// A borrowed edit brings the reference's style with it. So of edits that do as well, a likely
    /// one of our own comes first, and then the one that borrows least.
    fn strangeness(&self, edit: &Edit) -> usize {
        match edit.borrowed_from {
            Some(_) => self.context.source.size_of(edit),
            None if edit.likelihood >= LEAST_TO_PRECEDE_BORROWED => 0,
            None => usize::MAX,
        }
    }

    /// Takes the first few edits, and builds each on its own.
    fn try_alone(&mut self, edits: &mut Vec<Edit>, turn: Turn) {
        let first = edits.iter().take(turn.most_builds);
        let count = first.take_while(|edit| edit.likelihood >= turn.least_likelihood).count();
        let (context, chosen): (_, Vec<_>) = (self.context, edits.drain(..count).collect());
        for group in chosen.chunks(rayon::current_num_threads()) {
            if self.is_over() {
                return;
            }
            let programs: Vec<_> =
                group.par_iter().map(|edit| context.build_edited(edit, false)).collect();
            for (edit, program) in group.iter().zip(programs) {
                if !self.is_over() {
                    self.decide(edit, program);
                }
            }
        }
    }
}
