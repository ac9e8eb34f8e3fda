//! The search for a fix: edits in the order of their likelihood, and second edits after a lead.

use std::sync::Arc;

use rayon::prelude::*;
use sharkfuzz_core::Problem;
use sharkfuzz_messages::{Message, Say, say};
use sharkfuzz_process::Program;
use sharkfuzz_source::{Edit, Language, Schema};

use crate::Task;
use crate::budget::Budget;
use crate::builds::{Builds, Instrumented};
use crate::cases::Cases;
use crate::questions::Question;
use crate::trials::{Candidate, Trials};
use crate::verify::{Judgement, verify};

/// Edits are run this many at a time, and any that passes every test is then verified.
const CHUNK: usize = 256;
/// The least likelihood of an edit that gets a build of its own before the others, between their
/// first build and the rest, and after them; and how many get one each time.
const OWN_BUILDS: [(f32, usize); 3] = [(3.0, 2), (0.9, 4), (0.1, 4)];
/// After this many, the cause of the refutations is taken to be beyond any small edit.
const MOST_REFUTED: usize = 6;
const MOST_FOLLOWED: usize = 4;
/// So many of the likeliest edits are tried on up to so many failing cases, before any is given up.
const LIKELIEST: usize = 3 * CHUNK;
const MOST_TARGETS: usize = 4;

pub(crate) struct Search<'a, P: Problem> {
    task: &'a Task<'a, P>,
    builds: &'a Builds<'a>,
    budget: &'a Budget,
    programs: Vec<Arc<Instrumented<'a>>>,
    pub cases: Option<Cases<'a, P>>,
    generated: u64,
    has_near_failures: bool,
    /// The edits that mend the counterexample and do well on the other tests.
    pub helpful: Vec<Candidate<'a>>,
    /// Edits that pass every small case and yet are no fix, and why not.
    pub doubtful: Vec<(Edit, Message)>,
    /// With the number of cases that it passed.
    pub fix: Option<(Edit, u64)>,
    followed: Vec<usize>,
}

/// A schema of the first edits that fit in one build.
pub(crate) fn schema_of<'a>(builds: &Builds<'a>, edits: &[Edit]) -> Schema<'a> {
    let mut schema = Schema::new(builds.source);
    for edit in edits.iter().take(build_size(builds.source.language())) {
        schema.add(edit);
    }
    schema
}

/// So many edits take a compiler about a second.
fn build_size(language: Language) -> usize {
    if language == Language::Cpp { 1500 } else { 2500 }
}

impl<'a, P: Problem> Search<'a, P> {
    pub(crate) fn new(
        task: &'a Task<'a, P>,
        builds: &'a Builds<'a>,
        budget: &'a Budget,
        instrumented: Option<(Instrumented<'a>, Cases<'a, P>)>,
        generated: u64,
    ) -> Self {
        let (program, cases) = instrumented.unzip();
        Self {
            task,
            builds,
            budget,
            programs: program.map(Arc::new).into_iter().collect(),
            cases,
            generated,
            has_near_failures: false,
            helpful: Vec::new(),
            doubtful: Vec::new(),
            fix: None,
            followed: Vec::new(),
        }
    }

    fn is_over(&self) -> bool {
        self.fix.is_some() || self.budget.is_spent() || self.doubtful.len() >= MOST_REFUTED
    }

    pub(crate) fn run(&mut self, mut edits: Vec<Edit>) {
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
        let mut waiting: Vec<_> = switched.iter().filter(reaches).cloned().collect();
        let [before, between, after] = OWN_BUILDS;
        self.try_alone(&mut alone, before);
        waiting = self.try_built(waiting, &[0]);
        self.try_alone(&mut alone, between);
        self.follow(&switched);
        self.try_other_failures(&switched);
        loop {
            self.follow(&switched);
            if waiting.is_empty() || !self.build(&waiting) {
                break;
            }
            let later =
                waiting.split_off(waiting.len().min(build_size(self.builds.source.language())));
            let (offered, mut left) = (waiting.len(), self.try_built(waiting, &[0]));
            // What is left either did not compile, or had no room and deserves another build.
            if left.len() * 4 < offered || left.len() == offered {
                left.clear();
            }
            waiting = [left, later].concat();
        }
        self.try_alone(&mut alone, after);
    }

    fn build(&mut self, edits: &[Edit]) -> bool {
        let schema = (!self.is_over()).then(|| schema_of(self.builds, edits));
        let program = schema.and_then(|schema| self.builds.instrumented(schema, false));
        program.map(|program| self.programs.push(program.into())).is_some()
    }

    /// The counterexample may need two edits, where some other case needs only one of them.
    fn try_other_failures(&mut self, edits: &[Edit]) {
        let tests = self.cases.iter().flat_map(|cases| &cases.tests).enumerate();
        let failing: Vec<_> =
            tests.filter(|(_, test)| !test.passes).map(|(number, _)| number).collect();
        let targets: Vec<_> =
            failing.iter().copied().step_by(failing.len() / MOST_TARGETS + 1).collect();
        for count in 2..=targets.len() {
            self.try_built(edits.iter().take(LIKELIEST).cloned().collect(), &targets[..count]);
        }
    }

    /// Tries the edits that some program holds, and returns the others. Only those that mend the
    /// last of `targets` and no earlier one are run on further tests.
    fn try_built(&mut self, edits: Vec<Edit>, targets: &[usize]) -> Vec<Edit> {
        let (mut unbuilt, mut edits) = (Vec::new(), edits.into_iter());
        while edits.len() > 0 && !self.is_over() {
            let Some(cases) = &self.cases else { break };
            let mut chunk = Vec::new();
            while let Some(edit) = (chunk.len() < CHUNK).then(|| edits.next()).flatten() {
                match Candidate::new(&edit, &self.programs) {
                    Some(candidate) => chunk.push(candidate),
                    None => unbuilt.push(edit),
                }
            }
            let trials = Trials { task: self.task, cases };
            let best = self.helpful.iter().map(|known| known.effect.score()).fold(0.0, f32::max);
            let menders = trials.menders(chunk, targets);
            for mut candidate in trials.sift(menders, best) {
                self.put_to_test(&mut candidate);
                self.helpful.push(candidate);
            }
        }
        unbuilt
    }

    /// Tries harder and harder to make a candidate fail. A case that does so becomes a test.
    fn put_to_test(&mut self, candidate: &mut Candidate<'a>) {
        if self.passes_all(candidate) && !self.is_over() {
            self.try_spare(candidate);
        }
        if self.passes_all(candidate) && !self.is_over() {
            let edit = &candidate.effect.edit;
            self.decide(edit, self.builds.edited(edit));
        }
        self.passes_all(candidate);
    }

    fn passes_all(&self, candidate: &mut Candidate<'a>) -> bool {
        let Some(cases) = &self.cases else { return false };
        Trials { task: self.task, cases }.advance(candidate, cases.tests.len());
        candidate.first_failure.is_none() && candidate.tried() == cases.tests.len()
    }

    fn try_spare(&mut self, candidate: &Candidate<'a>) {
        let Some(cases) = &mut self.cases else { return };
        if !std::mem::replace(&mut self.has_near_failures, true) {
            cases.spare.extend(cases.near_failures(self.budget));
        }
        let failed = Trials { task: self.task, cases }.failed_spare(candidate);
        if let Some(question) = failed.map(|index| cases.spare.remove(index)) {
            cases.add_test(&self.programs[0], question);
        }
    }

    fn decide(&mut self, edit: &Edit, program: Option<Program>) {
        let known =
            self.cases.iter().flat_map(|cases| cases.tests.iter().rev()).map(|test| &test.question);
        let judgement =
            program.map(|program| verify(self.task, &program, known, self.generated, self.budget));
        let doubt = match judgement {
            Some(Judgement::Holds(cases)) => return self.fix = Some((edit.clone(), cases)),
            Some(Judgement::Refuted(trial)) => {
                if let Some(cases) = &mut self.cases {
                    cases.add_test(&self.programs[0], Question::of(&trial));
                }
                say::RepairLeadRefuted.message()
            }
            Some(Judgement::Uncompared) => say::RepairLeadUncompared.message(),
            // An edit with a build of its own may have been run on nothing yet.
            Some(Judgement::Untested) | None
                if self.budget.is_spent() && !edit.needs_own_build() =>
            {
                say::RepairLeadUntested.message()
            }
            _ => return,
        };
        self.doubtful.push((edit.clone(), doubt));
    }

    fn try_alone(&mut self, edits: &mut Vec<Edit>, (least, most): (f32, usize)) {
        let count = edits.iter().take(most).take_while(|edit| edit.likelihood >= least).count();
        let chosen: Vec<_> = edits.drain(..count).collect();
        for pair in chosen.chunks(rayon::current_num_threads()) {
            if self.is_over() {
                return;
            }
            let programs: Vec<_> = pair.par_iter().map(|edit| self.builds.edited(edit)).collect();
            for (edit, program) in pair.iter().zip(programs) {
                if !self.is_over() {
                    self.decide(edit, program);
                }
            }
        }
    }

    /// Tries each edit after the best ones that mend some cases and break none.
    fn follow(&mut self, edits: &[Edit]) {
        for _ in 0..2 {
            let is_new = |(number, lead): &(usize, &Candidate<'a>)| {
                let is_single = !lead.effect.edit.is_pair;
                lead.effect.changed.passing == 0
                    && lead.first_failure.is_some()
                    && is_single
                    && !self.followed.contains(number)
            };
            let leads = self.helpful.iter().enumerate().filter(is_new);
            let best = leads.min_by(|(_, a), (_, b)| b.effect.score().total_cmp(&a.effect.score()));
            let Some((number, lead)) =
                best.filter(|_| self.followed.len() < MOST_FOLLOWED && !self.is_over())
            else {
                return;
            };
            let (first, target) = (&lead.effect.edit, lead.first_failure.unwrap_or(0));
            let mut pairs: Vec<_> = edits.iter().filter_map(|second| first.then(second)).collect();
            pairs.sort_by(|a, b| b.likelihood.total_cmp(&a.likelihood));
            pairs.truncate(build_size(self.builds.source.language()));
            self.followed.push(number);
            let unbuilt = self.try_built(pairs, &[target]);
            if !unbuilt.is_empty() && self.followed.len() <= 2 && self.build(&unbuilt) {
                self.try_built(unbuilt, &[target]);
            }
        }
    }
}
