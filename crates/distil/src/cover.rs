//! Takes a case for each goal that is still open, and shrinks it to what it is there for.
//!
//! The hardest goals come first, since their cases meet most of the easy ones on the way.

use std::cmp::Reverse;
use std::collections::BTreeSet;
use std::mem::take;

use sharkfuzz_core::{Case, Legality, Problem, Result, Rules, Shrinker};
use sharkfuzz_messages::{Message, Say, say};
use sharkfuzz_repair::Mutant;
use sharkfuzz_source::Branch;

use crate::candidate::Candidate;
use crate::effort::Step;
use crate::goals::{self, Goal};
use crate::large::Large;
use crate::mutation::Mutation;
use crate::{Corpus, Task, Test, Vetted};

/// While there is room, a case is shrunk for this many mutants at most, so that it stays readable.
const FEW_MUTANTS: usize = 4;
/// With only so much room left, a case keeps all that it fails.
const TIGHT_ROOM: usize = 14;
/// A test's reasons name this many of its goals.
const MOST_NAMED: usize = 3;

/// The tests so far, and the goals that they leave open.
pub(crate) struct Cover<'a, P: Problem> {
    pub task: &'a Task<'a, P>,
    pub mutation: Option<&'a Mutation<'a, P>>,
    pub pool: &'a [Candidate<P::Case>],
    /// The mutants that some case fails, with that case, the hardest first.
    witnessed: Vec<(usize, &'a Candidate<P::Case>)>,
    pub tests: Vec<Test<P::Case>>,
    /// They come last in the corpus.
    large: Vec<Large<P::Case>>,
    /// The tests whose goals are not yet in `met`. Finding those out can take long.
    uncredited: Vec<Candidate<P::Case>>,
    /// Those for which there was no time. They get another turn at the end.
    postponed: Vec<Candidate<P::Case>>,
    has_run_mutants: bool,
    bounds: Vec<Goal>,
    met: BTreeSet<Goal>,
    lacked_room: bool,
}

impl<'a, P: Problem> Cover<'a, P> {
    /// `witnesses` has a place in the pool for each mutant that is failed.
    pub(crate) fn new(
        task: &'a Task<'a, P>,
        mutation: Option<&'a Mutation<'a, P>>,
        pool: &'a [Candidate<P::Case>],
        large: Vec<Large<P::Case>>,
        witnesses: &[Option<usize>],
    ) -> Self {
        let places = witnesses.iter().enumerate().filter_map(|(it, place)| Some((it, (*place)?)));
        let mut places: Vec<_> = places.collect();
        places.sort_by_key(|&(_, place)| Reverse(place));
        let witnessed = places.into_iter().map(|(mutant, place)| (mutant, &pool[place])).collect();
        let bounds = goals::bounds(pool.iter().chain(large.iter().map(|it| &it.candidate)));
        let (tests, uncredited, met, lacked_room) = Default::default();
        let (postponed, has_run_mutants) = (Vec::new(), false);
        Self {
            task,
            mutation,
            pool,
            witnessed,
            tests,
            large,
            uncredited,
            postponed,
            has_run_mutants,
            bounds,
            met,
            lacked_room,
        }
    }

    pub(crate) fn meet_goals(&mut self) -> Result<()> {
        let problem = self.task.oracle.problem();
        for Test { case, answer, .. } in self.task.given {
            self.credit(Step::Shrinking, Candidate::new(problem, case.clone(), answer.clone()));
        }
        self.add_smallest()?;
        // A large case may be at a bound too, but a small one shows a mistake there more plainly.
        for goal in [self.bounds.clone(), goals::answers(self.pool)].concat() {
            let witness = self.least_witness(&goal).filter(|it| {
                let mut large = self.large.iter();
                it.is_small() || !large.any(|it| goal.shows_in(&it.candidate, &[]))
            });
            // Mutants need the room more.
            if 2 * self.room() >= self.task.room - self.large.len() || self.witnessed.is_empty() {
                witness.map_or(Ok(()), |witness| self.add_for(witness, vec![goal]))?;
            } else {
                self.lacked_room |= witness.is_some() && !self.met.contains(&goal);
            }
        }
        for (mutant, witness) in self.witnessed.clone() {
            if !self.met.contains(&Goal::Mutant(mutant)) && !self.is_out_of_time() {
                self.add_for(witness, self.purpose(mutant, witness))?;
            }
        }
        for goal in (0..self.branches().len()).map(Goal::Branch) {
            self.least_witness(&goal).map_or(Ok(()), |it| self.add_for(it, vec![goal]))?;
        }
        Ok(())
    }

    /// How many more tests there may be.
    pub(crate) fn room(&self) -> usize {
        self.task.room.saturating_sub(self.tests.len() + self.large.len())
    }

    /// Those that some case fails and that may be run often, the hardest first.
    pub(crate) fn cheap_mutants(&self) -> impl Iterator<Item = usize> {
        self.witnessed.iter().map(|it| it.0).filter(|&it| !self.is_dear(it))
    }

    /// Makes a test of a case as it is, unless it is one already or is refused. Says whether it did.
    pub(crate) fn add(
        &mut self,
        candidate: &Candidate<P::Case>,
        name: String,
        reasons: Vec<Message>,
    ) -> Result<bool> {
        let case = &candidate.case;
        if self.room() == 0 || self.holds(case) {
            return Ok(false);
        }
        let Vetted::Sound(answer) = self.task.vetter.vet(case)? else { return Ok(false) };
        self.tests.push(Test { name, reasons, case: case.clone(), answer });
        self.uncredited.push(candidate.clone());
        Ok(true)
    }

    pub(crate) fn finish(mut self) -> Corpus<P::Case> {
        self.task.effort.excuse_overrun(Step::Filling);
        for candidate in [take(&mut self.postponed), take(&mut self.uncredited)].concat() {
            self.credit(Step::Crediting, candidate);
        }
        for Large { mut name, reason, candidate } in take(&mut self.large) {
            let is_new = |goal: &&Goal| !self.met.contains(goal) && goal.shows_in(&candidate, &[]);
            let (names, reasons): (Vec<_>, Vec<_>) =
                self.bounds.iter().filter(is_new).map(|goal| goal.words(&[], &[])).unzip();
            if let Some(first) = names.first().filter(|_| !name.starts_with("hack")) {
                name = format!("{name}-{first}");
            }
            self.credit(Step::Crediting, candidate.clone());
            let reasons =
                [reason].into_iter().chain(reasons.into_iter().take(MOST_NAMED)).collect();
            self.tests.push(Test { name, reasons, case: candidate.case, answer: candidate.answer });
        }
        let may_fail = |test: &Candidate<P::Case>, mutant: usize| {
            let is_reached = |coverage| self.mutants()[mutant].runs_in(coverage);
            test.is_small() && test.coverage.as_ref().is_none_or(is_reached)
        };
        let mut untried_mutants = BTreeSet::from_iter(self.open_mutants());
        untried_mutants.retain(|&it| self.postponed.iter().any(|test| may_fail(test, it)));
        let has_untraced_tests = self.postponed.iter().any(|test| test.coverage.is_none());
        let (mut failed_mutants, mut taken_branches) = (BTreeSet::new(), BTreeSet::new());
        for goal in self.met {
            match goal {
                Goal::Mutant(number) => _ = failed_mutants.insert(number),
                Goal::Branch(number) => _ = taken_branches.insert(number),
                _ => {}
            }
        }
        Corpus {
            tests: [self.task.given, &self.tests].concat(),
            failed_mutants,
            taken_branches,
            untried_mutants,
            has_untraced_tests,
            lacked_room: self.lacked_room,
            has_run_mutants: self.has_run_mutants,
        }
    }

    /// A design can come out as the smallest input, and is then named as that.
    fn add_smallest(&mut self) -> Result<()> {
        let all = self.pool.iter().chain(self.large.iter().map(|it| &it.candidate));
        let Some(found) = all.min_by_key(|it| &it.case).cloned() else { return Ok(()) };
        for least in self.shrunk(&found, &[]).into_iter().chain([found]) {
            self.large.retain(|it| it.candidate.case != least.case);
            let reasons = vec![say::DistilSmallest.message()];
            if self.holds(&least.case) || self.add(&least, "smallest".into(), reasons)? {
                break;
            }
        }
        self.credit_new_tests();
        Ok(())
    }

    /// Even a run that is out of time gets one small test.
    fn is_out_of_time(&self) -> bool {
        let effort = self.task.effort;
        effort.cancel.is_cancelled() || !self.tests.is_empty() && effort.is_over(Step::Filling)
    }

    /// `None` also if the goal is met.
    fn least_witness(&self, goal: &Goal) -> Option<&'a Candidate<P::Case>> {
        let pool = if self.met.contains(goal) { &[] } else { self.pool };
        pool.iter().filter(|it| goal.shows_in(it, self.branches())).min_by_key(|it| &it.case)
    }

    /// This mutant, and other open ones that its witness fails.
    fn purpose(&self, mutant: usize, witness: &Candidate<P::Case>) -> Vec<Goal> {
        let others = self.cheap_mutants().filter(|&it| it != mutant);
        let open: Vec<_> = others.filter(|&it| !self.met.contains(&Goal::Mutant(it))).collect();
        let failed = self.failed_in(Step::Shrinking, &open, witness).unwrap_or_default();
        let most = if self.room() > TIGHT_ROOM { FEW_MUTANTS } else { usize::MAX };
        [mutant].into_iter().chain(failed).take(most).map(Goal::Mutant).collect()
    }

    fn add_for(&mut self, witness: &Candidate<P::Case>, goals: Vec<Goal>) -> Result<()> {
        self.lacked_room |= self.room() == 0;
        let (name, reason) = goals[0].words(self.branches(), self.mutants());
        let count = goals.len() - 1;
        let others = (count > 0).then(|| say::DistilOtherMutants { count }.message());
        self.add_shrunk(witness, &goals, name, [reason].into_iter().chain(others).collect())
    }

    fn add_shrunk(
        &mut self,
        witness: &Candidate<P::Case>,
        goals: &[Goal],
        name: String,
        reasons: Vec<Message>,
    ) -> Result<()> {
        if self.room() == 0 || self.is_out_of_time() {
            return Ok(());
        }
        // If another group has the shrunk case, this one still needs a test of its own.
        let shrunk = self.shrunk(witness, goals);
        let is_done = match shrunk.filter(|it| !self.task.elsewhere.contains(&&it.case)) {
            Some(it) => self.holds(&it.case) || self.add(&it, name.clone(), reasons.clone())?,
            None => false,
        };
        if !is_done {
            self.add(witness, name, reasons)?;
        }
        self.credit_new_tests();
        Ok(())
    }

    /// A smaller case that meets the goals, and is legal beyond doubt.
    fn shrunk(&self, witness: &Candidate<P::Case>, goals: &[Goal]) -> Option<Candidate<P::Case>> {
        let (problem, effort) = (self.task.oracle.problem(), self.task.effort);
        let is_dear =
            goals.iter().any(|goal| matches!(*goal, Goal::Mutant(it) if self.is_dear(it)));
        let can_shrink = witness.is_small() && !is_dear && problem.rules() == Rules::Known;
        if !can_shrink || effort.is_over(Step::Shrinking) {
            return None;
        }
        // One slow case must leave time for the others.
        let kept = effort.left_for(Step::Shrinking) / 2;
        let meets = |case: &P::Case| {
            let is_tried =
                !effort.lacks_time(Step::Shrinking, kept) && problem.is_legal(case) == Ok(true);
            is_tried.then(|| self.meeting(case, goals).is_some())
        };
        let least = Shrinker::with_test(witness.case.clone(), meets, |shrinker| {
            let legality = problem.shrink(shrinker).legality;
            (legality == Legality::Known).then(|| shrinker.best().case.clone())
        });
        self.meeting(&least.filter(|least| *least != witness.case)?, goals)
    }

    /// The case as a candidate, if it meets all the goals.
    fn meeting(&self, case: &P::Case, goals: &[Goal]) -> Option<Candidate<P::Case>> {
        let oracle = self.task.oracle;
        let answer = oracle.answer(case).ok()?;
        if answer.is_none() && self.task.vetter.reference.is_some() {
            return None;
        }
        let mut candidate = Candidate::new(oracle.problem(), case.clone(), answer);
        if goals.iter().any(|goal| matches!(goal, Goal::Mutant(_) | Goal::Branch(_))) {
            candidate = self.observed(candidate);
        }
        let meets = |goal: &Goal| match (goal, self.mutation) {
            (&Goal::Mutant(it), Some(mutation)) => !mutation.failed(&[it], &candidate).is_empty(),
            _ => goal.shows_in(&candidate, self.branches()),
        };
        goals.iter().all(meets).then_some(candidate)
    }

    /// With its coverage, if it is small.
    fn observed(&self, mut candidate: Candidate<P::Case>) -> Candidate<P::Case> {
        if candidate.coverage.is_none() && candidate.is_small() {
            candidate.coverage = self.mutation.and_then(|it| it.coverage(&candidate));
        }
        candidate
    }

    fn credit_new_tests(&mut self) {
        for candidate in take(&mut self.uncredited) {
            self.credit(Step::Filling, candidate);
        }
    }

    /// Notes all that a test meets. It is postponed if that takes runs for which the step has no time.
    fn credit(&mut self, step: Step, candidate: Candidate<P::Case>) {
        let is_late = self.mutation.is_some() && self.task.effort.is_over(step);
        let candidate = if is_late { candidate } else { self.observed(candidate) };
        let branches = self.branches();
        let others = (0..branches.len()).map(Goal::Branch).chain(self.bounds.iter().cloned());
        self.met.extend(others.filter(|goal| goal.shows_in(&candidate, branches)));
        self.met.extend(goals::answers(std::slice::from_ref(&candidate)));
        self.has_run_mutants |= candidate.coverage.is_some();
        if is_late {
            self.postponed.push(candidate);
        } else if candidate.coverage.is_none() {
            self.credit_branches_of_long_run(&candidate.case);
        } else if let Some(failed) = self.failed_in(step, &self.open_mutants(), &candidate) {
            self.met.extend(failed.into_iter().map(Goal::Mutant));
        } else {
            self.postponed.push(candidate);
        }
    }

    /// A run that is stopped for its length has still taken the branches that it reports.
    fn credit_branches_of_long_run(&mut self, case: &P::Case) {
        let branches = self.branches();
        let open = (0..branches.len()).filter(|&it| !self.met.contains(&Goal::Branch(it)));
        let open: Vec<_> = open.collect();
        let mutants = self.task.mutants.filter(|_| !open.is_empty());
        if let Some((_, coverage)) = mutants.and_then(|it| it.cover(&case.text())) {
            let taken = open.into_iter().filter(|&it| coverage.takes(&branches[it]));
            self.met.extend(taken.map(Goal::Branch));
        }
    }

    fn open_mutants(&self) -> Vec<usize> {
        (0..self.mutants().len()).filter(|&it| !self.met.contains(&Goal::Mutant(it))).collect()
    }

    /// Those of the mutants that the case fails. `None` if the step has no time to run them.
    fn failed_in(
        &self,
        step: Step,
        mutants: &[usize],
        case: &Candidate<P::Case>,
    ) -> Option<Vec<usize>> {
        let mutation = self.mutation?;
        let has_time = !self.task.effort.lacks_time(step, mutation.cost(mutants, case));
        has_time.then(|| mutation.failed(mutants, case))
    }

    fn is_dear(&self, mutant: usize) -> bool {
        self.mutation.is_some_and(|it| it.is_dear(mutant))
    }

    fn holds(&self, case: &P::Case) -> bool {
        let large = self.large.iter().map(|it| &it.candidate.case);
        let mut own = self.tests.iter().map(|test| &test.case).chain(large);
        self.task.has(case) || own.any(|known| known == case)
    }

    fn branches(&self) -> &'a [Branch] {
        self.task.mutants.map_or(&[], |it| it.branches())
    }

    fn mutants(&self) -> &'a [Mutant] {
        self.task.mutants.map_or(&[], |it| it.all())
    }
}
