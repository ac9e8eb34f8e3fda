//! Decides whether an edit is a fix, by building it as the original was built and attacking it.

use std::time::Duration;

use sharkfuzz_core::{Case, Check, Finding, Isolation, Problem, Request, Solver, Trial, Verdict};
use sharkfuzz_process::Program;

use crate::Task;
use crate::budget::Budget;
use crate::cases::Question;

/// A fix is searched for so many times as many cases as it took to catch the original.
const MARGIN: u64 = 10;
/// It is also given the tiny cases that fit in this time, within these bounds.
const SEARCH_TIME: Duration = Duration::from_millis(500);
const LEAST_CASES: u64 = 2_000;
const MOST_CASES: u64 = 20_000;
/// A refuting case is shrunk, so that other edits can be tried on it cheaply.
const SHRINK_PERCENT: u32 = 4;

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
pub(crate) fn verify<'q, P: Problem<Case: 'q>>(
    task: &Task<'_, P>,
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
    let problem = task.oracle.problem();
    let (stored, caught) = (task.stored.len() as u64, task.failure.origin.position + 1);
    let needed = stored
        + (generated + caught.saturating_sub(stored)).min(problem.case_count().unwrap_or(u64::MAX));
    let usual =
        (SEARCH_TIME.as_nanos() / program.cost_of(Isolation::Reset).as_nanos().max(1)) as u64;
    let largest = problem.largest_generated().into_iter().max().map_or(0, |index| index + 1);
    let wanted = stored
        + usual.clamp(LEAST_CASES, MOST_CASES).max(largest).max(MARGIN.saturating_mul(caught));
    let check = || Check::new(task.oracle, budget.cancel.clone()).stored(task.stored);
    let search = |check: Check<'_, P>| -> Option<Finding<P::Case>> {
        let mut findings = check.search(&[program]);
        findings.each.pop().filter(|_| findings.error.is_none() && !budget.is_spent())
    };
    let mut finding = search(check().cases(wanted).time(budget.share(25).min(budget.left() / 2)));
    if finding.as_ref().is_some_and(|it| it.counterexample.is_none() && it.reached < needed) {
        finding = search(check().cases(needed));
    }
    let Some(finding) = finding else { return Judgement::Untested };
    match finding.counterexample {
        Some(found)
            if found.shrunk.outcome.verdict == Verdict::TimeLimit
                || found.shrunk.case.text().len() < 100 =>
        {
            Judgement::Refuted(found.shrunk.into())
        }
        Some(found) => {
            let check = check().shrink_time(budget.share(SHRINK_PERCENT));
            let smaller = check
                .shrink(program, found.shrunk.case.clone())
                .each
                .pop()
                .and_then(|it| it.counterexample);
            Judgement::Refuted(smaller.unwrap_or(found).shrunk.into())
        }
        None => match finding.coverage.compared.cases {
            0 => Judgement::Uncompared,
            cases => Judgement::Holds(cases),
        },
    }
}
