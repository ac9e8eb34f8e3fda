//! Decides whether an edit is a fix, by building it as the original was built and attacking it.

use std::time::Duration;

use sharkfuzz_core::{
    Case, Check, Counterexample, Finding, Isolation, Problem, Request, Solver, Trial, Verdict,
};
use sharkfuzz_process::Program;

use crate::Task;
use crate::budget::Budget;
use crate::questions::Question;

/// A fix is searched for so many times as many cases as it took to catch the original.
const MARGIN: u64 = 10;
/// It is also given the tiny cases that fit in this time, within these bounds.
const SEARCH_TIME: Duration = Duration::from_millis(1500);
const LEAST_CASES: u64 = 2_000;
const MOST_CASES: u64 = 30_000;
/// It may stop short of either after this long.
const LONGEST_SEARCH: Duration = Duration::from_secs(4);
/// A refuting case is shrunk, so that other edits can be tried on it cheaply.
const SHRINK_TIME: Duration = Duration::from_millis(400);
const TINY_CASE: usize = 100;

pub(crate) enum Judgement<C> {
    /// It passed, with so many answers compared.
    Holds(u64),
    /// It fails a case that was already known.
    Fails,
    /// A search found this failure.
    Refuted(Box<Trial<C>>),
    /// Its answer to the counterexample could not be compared with anything.
    Uncompared,
    /// The time ran out, or the search broke down.
    Untested,
}

/// `generated` cases have had a part in choosing the edit, so the search must go beyond them.
pub(crate) fn verify<'a, 'q, P: Problem<Case: 'q>>(
    task: &Task<'a, P>,
    program: &Program,
    known: impl Iterator<Item = &'q Question<P::Case>>,
    generated: u64,
    budget: &Budget,
) -> Judgement<P::Case> {
    let failures = [&task.failure.shrunk, &task.failure.original].map(Question::of);
    let variant = task.failure.variant;
    let mut is_compared = true;
    let fresh = failures.iter().map(|question| (question.clone(), Isolation::Fresh));
    for (question, isolation) in
        fresh.chain(known.map(|question| (question.clone(), Isolation::Reset)))
    {
        let request = Request { isolation, variant, cutoff: None };
        let Ok(outcome) = program.run(&question.case, request) else { return Judgement::Untested };
        match question.judge(task.oracle, &outcome) {
            Some(false) => return Judgement::Fails,
            None => is_compared &= question.case != task.failure.shrunk.case,
            Some(true) => {}
        }
    }
    if !is_compared {
        return Judgement::Uncompared;
    }
    let replayed = match search(task, program, budget, |check| check.stored(task.stored).cases(0)) {
        Ok(finding) => finding.coverage.compared.cases,
        Err(judgement) => return judgement,
    };
    let problem = task.oracle.problem();
    let caught = (task.failure.origin.position + 1).saturating_sub(task.stored.len() as u64);
    let needed = (generated + caught.max(1)).min(problem.case_count().unwrap_or(u64::MAX));
    let cost = program.cost_of(Isolation::Reset).as_nanos().max(1);
    let usual = ((SEARCH_TIME.as_nanos() / cost) as u64).clamp(LEAST_CASES, MOST_CASES);
    let largest = problem.largest_generated().into_iter().max().map_or(0, |index| index + 1);
    let wanted = usual.max(largest).max(MARGIN.saturating_mul(needed));
    let searched = search(task, program, budget, |check| check.cases(needed)).and_then(|first| {
        let time = LONGEST_SEARCH.min(budget.left() / 2);
        let rest = |check: Check<'a, P>| check.starting_at(needed).cases(wanted).time(time);
        Ok([first, search(task, program, budget, rest)?])
    });
    let compared = |finding: Finding<_>| finding.coverage.compared.cases;
    match searched.map(|findings| replayed + findings.map(compared).iter().sum::<u64>()) {
        Ok(0) => Judgement::Uncompared,
        Ok(cases) => Judgement::Holds(cases),
        Err(judgement) => judgement,
    }
}

/// A search that came to its end and found nothing, or else what to say.
fn search<'a, P: Problem>(
    task: &Task<'a, P>,
    program: &Program,
    budget: &Budget,
    plan: impl FnOnce(Check<'a, P>) -> Check<'a, P>,
) -> Result<Finding<P::Case>, Judgement<P::Case>> {
    let check = || Check::new(task.oracle, budget.cancel.clone());
    let mut findings = plan(check()).search(&[program]);
    let mut finding = findings.each.pop().ok_or(Judgement::Untested)?;
    let Some(Counterexample { shrunk: failure, .. }) = finding.counterexample.take() else {
        let is_complete = findings.error.is_none() && !budget.is_spent();
        return if is_complete { Ok(finding) } else { Err(Judgement::Untested) };
    };
    if failure.outcome.verdict == Verdict::TimeLimit || failure.case.text().len() <= TINY_CASE {
        return Err(Judgement::Refuted(failure.into()));
    }
    let mut shrunk = check().shrink_time(SHRINK_TIME).shrink(program, failure.case.clone());
    let smaller = shrunk.each.pop().and_then(|finding| finding.counterexample);
    Err(Judgement::Refuted(smaller.map_or(failure, |smaller| smaller.shrunk).into()))
}
