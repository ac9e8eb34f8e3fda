//! The search for a fix: edits in the order of their likelihood, and a second edit after one that helps.

use std::sync::Arc;

use rayon::prelude::*;
use sharkfuzz_core::{Coverage, Problem, Trial, Verdict};
use sharkfuzz_messages::{Message, Say, say};
use sharkfuzz_source::{Clues, Edit};
use tracing::debug;

use crate::Event;
use crate::answers::{AnsweredCase, SMALL_CASE};
use crate::builds::{Instrumented, beside};
use crate::cases::Cases;
use crate::context::Context;
use crate::runner::Runnable;
use crate::signs::clues_of;
use crate::stops::Stop;
use crate::trials::{Candidate, Trials};
use crate::verify::{Objection, Refutation, Verification};

/// Edits are run this many at a time, and any that passes every test is then verified.
const CHUNK: usize = 256;
/// Edits that need a build of their own get a turn before the others, between the others' first
/// build and the rest, and after them.
const BEFORE: Turn = Turn { least_likelihood: 3.0, most_builds: 2 };
const BETWEEN: Turn = Turn { least_likelihood: 0.9, most_builds: 4 };
const AFTER: Turn = Turn { least_likelihood: 0.1, most_builds: 4 };
const ONLY_TURN: Turn = Turn { least_likelihood: 0.1, most_builds: 10 };
const WITH_ROOM: Turn = Turn { least_likelihood: 0.05, most_builds: 4 };
/// After this many, the cause of the refutations is taken to be beyond any small edit.
const MOST_REFUTED: usize = 6;
/// So many edits that help are each tried with a second edit.
const MOST_FOLLOWED: usize = 4;
/// So many of the likeliest edits are tried on up to so many failing cases, before any is given up.
const LIKELIEST: usize = 3 * CHUNK;
/// So many of the likeliest edits are tried two at a time.
const MOST_PAIRED: usize = 400;
const MOST_TARGETS: usize = 4;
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
    /// The problem's cases are too weak for any edit to earn a pass.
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
        if !waiting.is_empty() {
            self.build(&waiting);
        }
        waiting = self.try_built(waiting, &[0]);
        if let Some(edits) = self.fix.is_none().then(look_closer).flatten() {
            alone = edits.into_iter().filter(Edit::needs_own_build).collect();
        }
        self.try_alone(&mut alone, BETWEEN);
        self.follow(&switched);
        self.try_other_failures(&switched);
        loop {
            self.follow(&switched);
            if waiting.is_empty() || !self.build(&waiting) {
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
        self.try_pairs(&reached);
        self.try_alone(&mut alone, AFTER);
    }

    /// Builds more programs, and says whether that worked.
    fn build(&mut self, edits: &[Edit]) -> bool {
        let known = self.programs.len();
        if !self.is_over() {
            self.programs.extend(self.context.build_instrumented(edits).into_iter().map(Arc::new));
        }
        self.programs.len() > known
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
        while edits.len() > 0 && !self.is_over() {
            let Some(trials) = self.trials() else { break };
            let mut chunk = Vec::new();
            while chunk.len() < CHUNK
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

    /// Tries harder and harder to make each candidate fail. A case that does so becomes a test.
    fn put_to_test(&mut self, candidates: Vec<Candidate<P::Case>>) {
        let context = self.context;
        for mut candidate in candidates {
            if self.passes_all(&mut candidate) && !self.is_over() {
                self.try_spare(&candidate);
            }
            if self.passes_all(&mut candidate) && !self.is_over() {
                let edit = candidate.effect.edit.clone();
                let places = context.source.places(&edit);
                places.first().inspect(|chief| (context.observer)(Event::Testing(chief.line)));
                let build = || context.build_edited(&edit, true);
                let (program, near) = beside(build, || self.new_near_failures());
                self.try_near_failures(&edit, program.as_deref(), near);
                if self.passes_all(&mut candidate) {
                    self.decide(&edit, program);
                }
            }
            // Its counts must take in any test that has just been added.
            self.passes_all(&mut candidate);
            self.helpful.push(candidate);
        }
    }

    fn passes_all(&self, candidate: &mut Candidate<P::Case>) -> bool {
        let Some(trials) = self.trials() else { return false };
        let count = trials.cases.tests.len();
        trials.advance(candidate, count);
        candidate.first_failure.is_none() && candidate.tried() == count
    }

    /// They are gathered for the first edit that gets this far.
    fn new_near_failures(&mut self) -> Vec<AnsweredCase<P::Case>> {
        let is_first = !std::mem::replace(&mut self.has_near_failures, true);
        self.cases.as_ref().filter(|_| is_first).map(Cases::near_failures).unwrap_or_default()
    }

    /// The edited program gets through them far sooner than the instrumented one. For later edits
    /// they are spare cases.
    fn try_near_failures(
        &mut self,
        edit: &Edit,
        program: Option<&dyn Runnable<P::Case>>,
        mut near: Vec<AnsweredCase<P::Case>>,
    ) {
        let (context, Some(cases)) = (self.context, &mut self.cases) else { return };
        let (_, cutoff) = cases.spare_limits();
        let failed = program.and_then(|program| {
            Verification { context, edit, program }.first_failed(&near, cutoff)
        });
        if let Some(case) = failed.map(|index| near.remove(index))
            && !cases.add_test(&self.programs[0], case.clone())
        {
            self.costly_failures.push(case);
        }
        cases.spare.extend(near);
    }

    fn try_spare(&mut self, candidate: &Candidate<P::Case>) {
        let Some(cases) = &mut self.cases else { return };
        if let Some(index) = (Trials { context: self.context, cases }).failed_spare(candidate) {
            let case = cases.spare.remove(index);
            cases.add_test(&self.programs[0], case);
        }
    }

    /// `program` is the edited one, if it could be built.
    fn decide(&mut self, edit: &Edit, program: Option<Box<dyn Runnable<P::Case>>>) {
        let context = self.context;
        // The newest tests have refuted other edits, so they go first.
        let tests = self.cases.iter().flat_map(|cases| cases.tests.iter().rev());
        let known: Vec<_> = tests.map(|test| &test.answered).chain(&self.costly_failures).collect();
        let verdict = match &program {
            Some(program) => Verification { context, edit, program: &**program }.run(
                &known,
                &self.hidden_failures,
                self.generated,
            ),
            None if context.budget.is_spent() => Err(Objection::Untested),
            None => Err(Objection::Fails),
        };
        let lines = || Vec::from_iter(context.source.places(edit).iter().map(|place| place.line));
        debug!(?edit.family, edit.likelihood, edit.is_pair, edit.is_odd, lines = ?lines(), is_fix = verdict.is_ok(), "an edit was verified");
        let doubt = match verdict {
            Ok(coverage) => return self.fix = Some((edit.clone(), coverage)),
            Err(Objection::Fails) => return,
            Err(Objection::Unsure(doubt)) => {
                context.report(say::RepairUnsure { doubt });
                return self.is_hopeless = true;
            }
            Err(Objection::Refuted(refutation)) => {
                self.doubtful.push((edit.clone(), say::RepairEditRefuted.message()));
                self.learn_from(&refutation, lines().first());
                return self.try_with_room(edit, &refutation);
            }
            Err(Objection::Uncompared) => say::RepairEditUncompared.message(),
            // An edit with a build of its own may have been run on nothing yet.
            Err(Objection::Untested) if edit.needs_own_build() || self.cases.is_none() => return,
            Err(Objection::Untested) => say::RepairEditUntested.message(),
        };
        self.doubtful.push((edit.clone(), doubt));
    }

    /// Keeps the case on which an edit of `line` has failed its check, for the edits after it.
    fn learn_from(&mut self, refutation: &Refutation<P::Case>, line: Option<&usize>) {
        let Refutation { trial, needs_sanitizers } = refutation;
        if *needs_sanitizers {
            return self.hidden_failures.push(trial.clone());
        }
        let case = AnsweredCase::of(trial);
        let is_costly = case.input.len() > SMALL_CASE
            || self.cases.as_mut().is_some_and(|it| !it.add_test(&self.programs[0], case.clone()));
        if !is_costly {
            return;
        }
        self.costly_failures.push(case);
        if let Some(line) = line.filter(|_| trial.outcome.verdict == Verdict::TimeLimit) {
            self.context.report(say::RepairEditTooSlow { line: line.to_string() });
        }
    }

    /// The edit may be right, in a program that also has too small an array or too narrow a type.
    fn try_with_room(
        &mut self,
        edit: &Edit,
        Refutation { trial, needs_sanitizers }: &Refutation<P::Case>,
    ) {
        let context = self.context;
        let line = Stop::of_run(&trial.outcome, context.name, *needs_sanitizers).map(|it| it.line);
        let clues = Clues { line, ..clues_of(trial, *needs_sanitizers) };
        let lacks_room =
            context.source.language().is_typed() && (clues.overflows || clues.overruns);
        if lacks_room && !edit.is_pair && self.doubtful.len() == 1 {
            let room = context.edits(&clues).into_iter().filter(Edit::only_makes_room);
            self.try_alone(&mut room.filter_map(|it| edit.then(&it)).collect(), WITH_ROOM);
        }
    }

    /// Two slips in one formula seldom help one at a time, so likely edits of one line are paired.
    fn try_pairs(&mut self, edits: &[Edit]) {
        let source = self.context.source;
        let usual = edits.iter().filter(|edit| !edit.is_odd).take(MOST_PAIRED);
        let usual =
            Vec::from_iter(usual.map(|it| (source.places(it).first().map(|it| it.line), it)));
        let mut pairs = Vec::new();
        for (rank, &(line, second)) in usual.iter().enumerate() {
            let beside = usual[..rank].iter().filter(|(other, _)| *other == line);
            pairs.extend(beside.filter_map(|(_, first)| first.then(second)));
        }
        pairs.truncate(self.edits_per_build());
        let unbuilt = self.try_built(pairs, &[0]);
        if !unbuilt.is_empty() && self.build(&unbuilt) {
            self.try_built(unbuilt, &[0]);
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

    /// Tries each edit as a second one, after the two best that fix some cases and break none.
    fn follow(&mut self, edits: &[Edit]) {
        for _ in 0..2 {
            let Some(number) = self.best_to_follow() else { return };
            let first = &self.helpful[number];
            let target = first.first_failure.unwrap_or(0);
            let mut pairs: Vec<_> =
                edits.iter().filter_map(|it| first.effect.edit.then(it)).collect();
            pairs.sort_by(|a, b| b.likelihood.total_cmp(&a.likelihood));
            pairs.truncate(self.edits_per_build());
            self.followed.push(number);
            let unbuilt = self.try_built(pairs, &[target]);
            if !unbuilt.is_empty() && self.followed.len() <= 2 && self.build(&unbuilt) {
                self.try_built(unbuilt, &[target]);
            }
        }
    }

    fn best_to_follow(&self) -> Option<usize> {
        if self.followed.len() >= MOST_FOLLOWED || self.is_over() {
            return None;
        }
        let can_follow = |number: &usize| {
            let Candidate { effect, first_failure, .. } = &self.helpful[*number];
            let is_half_a_fix = effect.changed.passing == 0 && first_failure.is_some();
            is_half_a_fix && !effect.edit.is_pair && !self.followed.contains(number)
        };
        let score = |number: &usize| self.helpful[*number].effect.score();
        (0..self.helpful.len()).filter(can_follow).min_by(|a, b| score(b).total_cmp(&score(a)))
    }
}
