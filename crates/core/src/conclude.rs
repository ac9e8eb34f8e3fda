//! Turns what the search found into findings: a pass is weighed, and a failure shrunk and explained.

use std::cell::RefCell;
use std::sync::atomic::Ordering::Relaxed;

use sharkfuzz_messages::{Message, Say, say};

use crate::Outcome;
use crate::confirm::{Confirmer, Failure, Suspect};
use crate::evidence::{Circumstances, Doubt, Ending};
use crate::jury::Decision;
use crate::runner::Runner;
use crate::sanitizers::Sanitizers;
use crate::search::SolverState;
use crate::text::{SHOWN_LINES, excerpt};
use crate::trust::Trust;
use crate::{Check, Counterexample, Error, Event, Finding, Findings, Isolation, Minimal, Oracle};
use crate::{
    Kind, Legality, Origin, Problem, Request, Result, Solver, Trial, Verdict, explain, shrink,
};

/// One solver whose failure is being concluded, among all that ran.
struct Failed<'f, C> {
    solvers: &'f [&'f dyn Solver<C>],
    index: usize,
    runner: &'f Runner<'f, C>,
    failure: &'f Failure<C>,
    is_speculative: bool,
    /// The shrunk failure of an earlier solver that failed the same case in the same way.
    alike: Option<&'f Counterexample<C>>,
    /// The last case whose legality was asked about, and the doubt. Asking runs the reference.
    asked: &'f RefCell<Option<(C, Option<Message>)>>,
}

impl<P: Problem> Check<'_, P> {
    pub(crate) fn conclude_all(
        &self,
        states: &[SolverState<'_, P::Case>],
        error: Option<Error>,
    ) -> Findings<P::Case> {
        let solvers: Vec<_> = states.iter().map(|state| state.runner.solver).collect();
        let mut findings = Findings { each: Vec::new(), error };
        for (index, state) in states.iter().enumerate() {
            let mut finding = self.as_found(state);
            if let Some((origin, failure)) = &state.failure {
                let mut earlier = findings.each.iter().filter_map(|it| it.counterexample.as_ref());
                let alike = earlier.find(|found| found.original.fails_as(&failure.suspect.trial));
                let (runner, is_speculative) = (&state.runner, origin.is_speculative);
                let (solvers, asked) = (&solvers[..], &RefCell::new(None));
                let failed =
                    Failed { solvers, index, runner, failure, is_speculative, alike, asked };
                (self.observer)(Event::Shrinking(index));
                if let Err(error) = self.conclude(&failed, &mut finding)
                    && error != Error::Cancelled
                {
                    findings.error.get_or_insert(error);
                }
                self.withdraw_if_in_doubt(&failed, &mut finding);
            }
            if state.runner.least_isolation() == Isolation::Fresh {
                finding.notes.push(say::NeededFreshProcesses.message());
            }
            findings.each.push(finding);
        }
        findings
    }

    /// What a pass would lack, if the search ended in this way.
    pub(crate) fn doubt(&self, state: &SolverState<'_, P::Case>, ending: Ending) -> Option<Doubt> {
        let cases_asked = (self.cases < u64::MAX).then(|| self.cases.div_ceil(self.stride));
        state.evidence().doubt(&Circumstances {
            coverage: &state.passes().coverage,
            cases_asked,
            tests_limits_alone: self.tests_limits_alone,
            has_reference: self.oracle.reference().is_some(),
            reference_miss: self.oracle.first_miss(),
            shared_overflow: state.shared_overflow.clone(),
            disputed_input: self.excused(state, Decision::AgainstSolution),
            ending,
        })
    }

    /// What the search alone has to say.
    pub(crate) fn as_found(&self, state: &SolverState<'_, P::Case>) -> Finding<P::Case> {
        let passes = state.passes();
        let mut finding = Finding {
            verdict: Verdict::Untested,
            doubt: None,
            is_exhaustive: false,
            cases: state.cases,
            reached: state.reached,
            slowest: passes.slowest.clone().map(|slowest| (slowest.case, slowest.time)),
            coverage: passes.coverage.clone(),
            counterexample: None,
            notes: state.notes.clone(),
        };
        drop(passes);
        match &state.failure {
            Some((origin, failure)) => {
                finding.verdict = failure.verdict(&failure.suspect.trial);
                finding.counterexample = Some(Counterexample::as_found(origin, failure));
                finding.notes.extend(origin.is_speculative.then(|| say::SpeculativeCase.message()));
            }
            None if state.cases > 0 => self.weigh(state, &mut finding),
            None => {}
        }
        finding
    }

    /// The input of the failure that the jury excused, if that was its decision.
    fn excused(&self, state: &SolverState<'_, P::Case>, decision: Decision) -> Option<String> {
        let (_, case) = state.excused().filter(|(taken, _)| *taken == decision)?;
        Some(excerpt(&self.oracle.problem().shown(&case), SHOWN_LINES))
    }

    fn weigh(&self, state: &SolverState<'_, P::Case>, finding: &mut Finding<P::Case>) {
        finding.doubt = self.doubt(state, state.ending).map(Say::message);
        if finding.doubt.is_some() {
            finding.verdict = Verdict::Unsure;
            return;
        }
        let coverage = &finding.coverage;
        finding.verdict = Verdict::Accepted;
        finding.is_exhaustive = state.ending == Ending::Exhausted
            && !state.has_left_out.load(Relaxed)
            && coverage.timed.cases + coverage.agreed.cases == 0;
        let miss = self.oracle.first_miss().filter(|_| coverage.timed.cases > 0);
        finding.notes.extend(miss.map(|why| say::ReferenceMissed { why }.message()));
        let cases = coverage.compared.cases + coverage.agreed.cases;
        let few =
            state.evidence().different_inputs().filter(|&it| 2 * it as u64 <= cases && it > 0);
        finding.notes.extend(few.map(|inputs| say::FewDifferentInputs { inputs }.message()));
        finding.notes.extend(state.passes().tolerated.clone());
        let excused = self.excused(state, Decision::Divided);
        finding.notes.extend(excused.map(|input| say::JuryIsDivided { input }.message()));
    }

    /// Improves `finding` step by step, so that an error keeps what is there.
    fn conclude(&self, failed: &Failed<'_, P::Case>, finding: &mut Finding<P::Case>) -> Result<()> {
        let solver = failed.runner.solver;
        if let Some((shrunk, found)) =
            failed.failure.disputed.as_deref().zip(finding.counterexample.as_mut())
        {
            finding.notes.extend(shrunk.shrinking.notes.iter().cloned());
            found.take_shrunk(shrunk.clone());
            return Ok(());
        }
        if let Some(peer) = failed.failure.suspect.peer {
            let oracle = Oracle::new(self.oracle.problem(), Some(failed.solvers[peer]));
            let shrunk = self.shrink_and_explain(&oracle, failed, finding);
            if let Some(found) = &mut finding.counterexample {
                // The other solver's answer is a guess, and must not be taken for the right one.
                (found.original.expected, found.shrunk.expected) = (None, None);
                let run = |it: &&dyn Solver<_>| it.run(&found.shrunk.case, Request::FRESH);
                found.opinions =
                    failed.solvers.iter().map(run).collect::<Result<_>>().unwrap_or_default();
            }
            return shrunk;
        }
        if let Some(harmless) = &failed.failure.sanitized
            && let Some(Ok(built)) = solver.sanitized()
        {
            finding.notes.push(say::OnlyUnderSanitizers.message());
            let sanitizers = Sanitizers::new(self.oracle, solver, built, harmless.clone());
            let failed = Failed { runner: &Runner::new(&sanitizers), ..*failed };
            return self.shrink_and_explain(self.oracle, &failed, finding);
        }
        if let Some(denial) = self.oracle.denial_in(&failed.failure.suspect.trial) {
            finding.notes.push(say::WrongByDenial { denial }.message());
            // It must not shrink to an output that only differs.
            return self.shrink_and_explain(&self.oracle.lenient(), failed, finding);
        }
        self.shrink_and_explain(self.oracle, failed, finding)
    }

    fn shrink_and_explain(
        &self,
        oracle: &Oracle<'_, P>,
        failed: &Failed<'_, P::Case>,
        finding: &mut Finding<P::Case>,
    ) -> Result<()> {
        let &Failed { index, runner, failure, alike, .. } = failed;
        let Suspect { peer, variant, .. } = failure.suspect;
        let confirmer = Confirmer { oracle, runner, clock: &self.clock, variant };
        let stage = shrink::Stage {
            confirmer: &confirmer,
            budget: self.shrink_time,
            suite: self.suite,
            fingerprint: self.fingerprints.get(index),
            alike,
            is_sample: finding.counterexample.iter().any(|it| it.origin.kind == Kind::Sample),
            jury: failed.is_speculative.then_some(self),
        };
        let earlier_notes = finding.notes.clone();
        // The case that was shown early, and why its answer was trusted.
        let mut trusted = None;
        let shrunk = stage.run(failure, &mut |shrunk, is_final| {
            finding.verdict =
                if shrunk.is_flaky { Verdict::Flaky } else { failure.verdict(&shrunk.trial) };
            finding.notes = [&earlier_notes[..], &shrunk.shrinking.notes].concat();
            let Some(found) = &mut finding.counterexample else { return };
            found.take_shrunk(shrunk);
            if !is_final
                && peer.is_none()
                && self.doubt_of_case(failed, found).is_none()
                && let Ok(trust @ (Trust::Vouched | Trust::Unvouched)) =
                    self.trust(runner.solver, &found.shrunk)
            {
                found.is_unvouched = matches!(trust, Trust::Unvouched);
                trusted = Some(found.shrunk.case.clone());
                (self.observer)(Event::Shrunk(index, finding));
            }
        });
        let probed = shrunk.map_err(|error| error.at(say::WhileShrinking))?;
        if peer.is_some() {
            return Ok(());
        }
        let is_trusted = |found: &Counterexample<_>| trusted.as_ref() == Some(&found.shrunk.case);
        if !finding.counterexample.as_ref().is_some_and(is_trusted) {
            self.look_into_reference(failed, finding)?;
        }
        let verdict = finding.verdict;
        if let Some(found) =
            finding.counterexample.as_mut().filter(|_| verdict != Verdict::Disagreement)
        {
            let explanation =
                explain::explain(&confirmer, found, verdict, self.shrink_time, probed);
            (found.causes, found.is_for_another_problem) =
                (explanation.causes, explanation.is_for_another_problem);
            finding.notes.splice(..0, explanation.notes);
        }
        Ok(())
    }

    fn doubt_of_case(
        &self,
        failed: &Failed<'_, P::Case>,
        found: &Counterexample<P::Case>,
    ) -> Option<Message> {
        let (case, mut asked) = (&found.shrunk.case, failed.asked.borrow_mut());
        asked.take_if(|(last, _)| *last != *case);
        let ask = || (case.clone(), self.oracle.problem().doubt_of_case(&found.origin, case));
        asked.get_or_insert_with(ask).1.clone()
    }

    /// Takes back a failure on a case that may be illegal, and keeps later runs from replaying it.
    fn withdraw_if_in_doubt(&self, failed: &Failed<'_, P::Case>, finding: &mut Finding<P::Case>) {
        let Some(found) = &mut finding.counterexample else { return };
        let Some(why) = self.doubt_of_case(failed, found) else { return };
        (found.legality, found.origin.legality) = (Legality::Unchecked, Legality::Unchecked);
        let Outcome { verdict, reason, .. } = found.shrunk.outcome.clone();
        let verdict = (finding.verdict != Verdict::Disagreement).then(|| verdict.to_string());
        let what = reason.unwrap_or_else(|| finding.verdict.message());
        finding.dispute(why);
        let otherwise = verdict.map(|verdict| say::FailsIfLegal { verdict, what }.message());
        finding.notes.splice(1..1, otherwise);
    }

    /// Takes back a wrong answer that may be the reference's.
    fn look_into_reference(
        &self,
        failed: &Failed<'_, P::Case>,
        finding: &mut Finding<P::Case>,
    ) -> Result<()> {
        let Some(found) = &mut finding.counterexample else { return Ok(()) };
        let solver = failed.runner.solver;
        let mut trust = self.trust(solver, &found.shrunk)?;
        // Shrinking may have slid from the solution's mistake to one of the reference's.
        if matches!(trust, Trust::AtFault(_) | Trust::Disputed(_))
            && found.shrunk.case != found.original.case
            && let of_original @ Trust::Vouched = self.trust(solver, &found.original)?
        {
            *found = Counterexample::as_found(&found.origin, failed.failure);
            finding.notes = vec![say::SmallerInputsInDoubt.message()];
            trust = of_original;
        }
        match trust {
            Trust::Vouched => found.is_unvouched = false,
            Trust::Unvouched => found.is_unvouched = true,
            Trust::Disputed(why) => finding.dispute(why),
            Trust::AtFault(what) => {
                let error = self.oracle.blame_reference(what, &found.shrunk.case);
                (finding.verdict, finding.counterexample) = (Verdict::Unsure, None);
                (finding.doubt, finding.notes) = (Some(say::DoubtEndedEarly.message()), Vec::new());
                return Err(error);
            }
        }
        Ok(())
    }
}

impl<C> Finding<C> {
    /// The reference's answer must then not be shown or saved as the right one.
    fn dispute(&mut self, why: Message) {
        self.verdict = Verdict::Disagreement;
        let answer = self.counterexample.as_mut().and_then(|found| {
            found.original.expected = None;
            found.shrunk.expected.take()
        });
        let answer = answer.map(|answer| excerpt(&answer.text(), SHOWN_LINES));
        let prints = answer.map(|answer| say::ReferencePrints { answer }.message());
        self.notes.splice(..0, [why].into_iter().chain(prints));
    }
}

impl<C: Clone + Eq> Counterexample<C> {
    fn as_found(origin: &Origin, failure: &Failure<C>) -> Self {
        let Suspect { trial, variant, .. } = &failure.suspect;
        Self {
            origin: origin.clone(),
            original: trial.clone(),
            shrunk: trial.clone(),
            minimal: Minimal::Stopped,
            legality: origin.legality,
            variant: *variant,
            growth: None,
            causes: Vec::new(),
            needs_sanitizers: failure.sanitized.is_some(),
            is_unvouched: false,
            is_for_another_problem: false,
            opinions: Vec::new(),
        }
    }

    fn take_shrunk(&mut self, shrunk: shrink::Shrunk<C>) {
        self.legality = self.origin.legality;
        if shrunk.trial.case != self.original.case {
            self.legality = self.legality.max(shrunk.shrinking.legality);
        }
        (self.shrunk, self.minimal, self.growth) =
            (shrunk.trial, shrunk.shrinking.minimal, shrunk.growth);
    }
}

impl<C: Eq> Trial<C> {
    /// Whether two solvers did the very same on one case.
    pub(crate) fn fails_as(&self, other: &Self) -> bool {
        self.case == other.case
            && self.outcome.verdict == other.outcome.verdict
            && self.outcome.output.text() == other.outcome.output.text()
    }
}
