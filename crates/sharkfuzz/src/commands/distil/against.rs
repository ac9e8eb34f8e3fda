//! `--against`: a few cases that fail all the wrong solutions that the user has.

use std::collections::BTreeSet;

use rayon::prelude::*;
use sharkfuzz_core::{Check, Finding, Legality, Oracle, Request, Result, Solver, Trial, Verdict};
use sharkfuzz_distil::{Test, Vetted, Vetter};
use sharkfuzz_messages::{Message, Say, say};

use super::SHARE_OF_SEARCH;
use crate::commands::guidance;
use crate::console;
use crate::options::Budget;
use crate::setup::{Session, Setup};
use crate::submission::Submission;

/// A reason names so many solutions.
const MOST_NAMED: usize = 3;

pub(super) struct Against<'a, P: Setup> {
    compiled: Vec<&'a Submission<P>>,
    uncompiled: Vec<&'a Submission<P>>,
    /// These two go with `compiled`, and `caught` holds indices of it.
    solvers: Vec<Box<dyn Solver<P::Case> + 'a>>,
    findings: Vec<Finding<P::Case>>,
    caught: BTreeSet<usize>,
}

impl<'a, P: Setup> Against<'a, P> {
    /// Looks for a counterexample to each.
    pub(super) fn search(
        session: &Session<'a, P>,
        submissions: &'a [Submission<P>],
        check: Check<'_, P>,
        budget: &Budget,
    ) -> Result<Self> {
        let (compiled, uncompiled): (Vec<_>, Vec<_>) =
            submissions.iter().partition(|it| it.has_compiled());
        let solvers: Vec<_> = compiled.iter().filter_map(|it| it.solver(session.problem)).collect();
        let mut findings = Vec::new();
        if !solvers.is_empty() {
            let programs = submissions.iter().filter(|it| it.program().is_some());
            let programs: Vec<_> = programs.map(|it| session.request(&it.path)).collect();
            let guidance = guidance::gather(session, &programs);
            let time = budget.time.map(|time| time / SHARE_OF_SEARCH);
            let mut check = Budget { time, ..*budget }.limit(check).guided(guidance.as_ref());
            // All the shrinking gets as much again.
            if let Some(time) = time {
                check = check.shrink_time(time / solvers.len() as u32);
            }
            let found = check.run(&Vec::from_iter(solvers.iter().map(|solver| &**solver)));
            findings = found.error.map_or(Ok(found.each), Err)?;
        }
        Ok(Self { compiled, uncompiled, solvers, findings, caught: BTreeSet::new() })
    }

    /// Takes the counterexample that fails the most solutions, until each that can be failed is.
    pub(super) fn tests(
        &mut self,
        oracle: &Oracle<'_, P>,
        vetter: &Vetter<'_, P>,
        needs_answers: bool,
        warn: &dyn Fn(Message),
    ) -> Result<Vec<Test<P::Case>>> {
        let (mut offers, mut tests) = (self.offers(oracle)?, Vec::new());
        loop {
            offers.iter_mut().for_each(|it| it.1.retain(|solver| !self.caught.contains(solver)));
            offers.retain(|(_, failed)| !failed.is_empty());
            let best = (0..offers.len()).rev().max_by_key(|&place| offers[place].1.len());
            let Some((case, failed)) = best.map(|place| offers.remove(place)) else { break };
            let stem = self.compiled[failed[0]].path.file_stem().unwrap_or_default();
            let name = format!("fails-{}", stem.to_string_lossy());
            let answer = match vetter.vet(&case)? {
                Vetted::Sound(answer) => answer,
                Vetted::Unanswered if needs_answers => {
                    warn(say::DistilUnansweredLeftOut { name: &name }.message());
                    continue;
                }
                // A crash or a time-out shows without an answer.
                Vetted::Unanswered => {
                    warn(say::NoAnswerWritten { name: &name }.message());
                    None
                }
                Vetted::Unsound => continue,
            };
            let named = failed.iter().take(MOST_NAMED).map(|&it| self.compiled[it].name());
            let (names, others) = (Vec::from_iter(named), failed.len().saturating_sub(MOST_NAMED));
            let reasons = vec![say::DistilFailsSolutions { names, others }.message()];
            tests.push(Test { name, reasons, case, answer });
            self.caught.extend(failed);
        }
        Ok(tests)
    }

    /// Each counterexample with the solutions that it fails, the smallest first.
    fn offers(&self, oracle: &Oracle<'_, P>) -> Result<Vec<(P::Case, Vec<usize>)>> {
        let found = self.findings.iter().enumerate();
        let mut all: Vec<_> = found.filter_map(|(it, found)| Some((it, failure(found)?))).collect();
        all.sort_by_key(|(_, trial)| &trial.case);
        let (solvers, mut offers) = (&self.solvers, Vec::new());
        for alike in all.chunk_by(|a, b| a.1.case == b.1.case) {
            let trial = alike[0].1;
            let fails = |&(solver, own): &(usize, &Trial<_>)| -> Result<Option<usize>> {
                let passes = own.case != trial.case && {
                    let outcome = solvers[solver].run(&trial.case, Request::FRESH)?;
                    let again =
                        oracle.judge(trial.case.clone(), trial.answer().cloned(), outcome)?;
                    // Here the machine is busy, so a time-out is not to be relied on.
                    again.passed() || again.outcome.verdict == Verdict::TimeLimit
                };
                Ok((!passes).then_some(solver))
            };
            let failed = all.par_iter().filter_map(|it| fails(it).transpose());
            offers.push((trial.case.clone(), failed.collect::<Result<_>>()?));
        }
        Ok(offers)
    }

    /// Lists the survivors. One is no fault of the cases, unless too little was tried on it to
    /// tell, and then this returns false.
    pub(super) fn tell(&self) -> Result<bool> {
        if self.compiled.is_empty() && self.uncompiled.is_empty() {
            return Ok(true);
        }
        console::tell(say::DistilCaught { caught: self.caught.len(), all: self.compiled.len() })?;
        for (index, finding) in self.findings.iter().enumerate() {
            if !self.caught.contains(&index) {
                let (solution, verdict) = (self.compiled[index].name(), finding.verdict);
                let cases = say::Cases { count: finding.cases };
                console::tell(say::DistilSurvived { solution, verdict, cases })?;
                finding.doubt.iter().try_for_each(console::tell)?;
            }
        }
        for submission in &self.uncompiled {
            console::tell(say::At { place: submission.name(), what: Verdict::CompileError })?;
        }
        Ok(self.findings.iter().all(|finding| finding.verdict != Verdict::Unsure))
    }
}

/// A failure that repeats, that any judge would see, and whose input is legal beyond doubt.
fn failure<C>(finding: &Finding<C>) -> Option<&Trial<C>> {
    let is_certain = !matches!(finding.verdict, Verdict::Flaky | Verdict::Disagreement);
    let found = finding.counterexample.as_ref().filter(|it| is_certain && !it.needs_sanitizers)?;
    Some(if found.legality == Legality::Known { &found.shrunk } else { &found.original })
}
