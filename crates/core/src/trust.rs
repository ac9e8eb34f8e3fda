//! Looks into the reference before a solution is blamed on its word.

use std::collections::BTreeSet;
use std::sync::atomic::Ordering::Relaxed;

use sharkfuzz_messages::{Message, Say, say};

use crate::parallel::lock;
use crate::reference::{ReferenceState, Wait};
use crate::text::excerpt;
use crate::{Check, Error, Isolation, Kind, Outcome, Output, Problem, Request, Result, Solver};
use crate::{Ruling, Trial, Verdict, tokens};

/// Each further reference has to be built first, so only this many are asked.
const MOST_ASKED: usize = 3;
/// So many cases show the habits of a reference: whether it prints, and where it overflows.
const CASES_FOR_HABITS: u64 = 200;

/// What stands behind a wrong answer.
#[derive(Clone)]
pub(crate) enum Trust {
    /// The reference is official, or a stored answer or another reference agrees with it.
    Vouched,
    /// Nothing speaks against the reference, and nothing for it.
    Unvouched,
    /// The solution may well be right, for this reason.
    Disputed(Message),
    /// The reference did this wrong.
    AtFault(Message),
}

impl<P: Problem> Check<'_, P> {
    /// Sets aside each reference that fails a sample.
    pub(crate) fn try_references_on_samples(&self) -> Result<()> {
        while let Some(reference) = self.oracle.reference().filter(|_| !self.oracle.lacks_checker())
        {
            self.blame_for_a_sample(reference)?;
            if !self.oracle.set_aside_if_blamed() {
                break;
            }
        }
        Ok(())
    }

    fn blame_for_a_sample(&self, reference: &ReferenceState<'_, P::Case>) -> Result<()> {
        for entry in self.entries().iter().filter(|entry| entry.kind == Kind::Sample) {
            // A sample that cannot be read or answered is dealt with when its turn comes.
            let Ok(sample) = entry.load(self.oracle.problem()) else { continue };
            let Some(stored) = sample.answers.first() else { continue };
            let Ok(Some(answer)) = reference.ask(&sample.case, Isolation::Fresh, Wait::Patiently)
            else {
                continue;
            };
            if !self.oracle.agrees_with_any(&sample.case, &sample.answers, &answer)? {
                let ruling = self.oracle.problem().compare(&sample.case, Some(stored), &answer)?;
                let what = failed_sample(&reference.name, &entry.name, ruling, [stored, &answer]);
                self.oracle.blame_reference(what, &sample.case);
                break;
            }
            reference.has_matched_stored.store(true, Relaxed);
        }
        Ok(())
    }

    /// Whether the answer that `solver` failed to give can be relied on.
    pub(crate) fn trust(
        &self,
        solver: &dyn Solver<P::Case>,
        failure: &Trial<P::Case>,
    ) -> Result<Trust> {
        let Some(answer) = failure.answer().filter(|_| failure.ruling.is_rejected()) else {
            return Ok(Trust::Vouched);
        };
        if self.oracle.may_be_right(failure) {
            return Ok(Trust::Disputed(say::DisputedForWantOfChecker.message()));
        }
        let Some(reference) = self.oracle.reference() else { return Ok(Trust::Vouched) };
        let Some(dissenters) = self.dissenters(failure, answer)? else { return Ok(Trust::Vouched) };
        let name = &reference.name;
        if is_blank(answer) && self.never_prints(reference)? {
            return Ok(Trust::AtFault(say::ReferenceSilent { name }.message()));
        }
        if let Some(trust) = self.trust_by_sanitizers(reference, solver, &failure.case)? {
            return Ok(trust);
        }
        Ok(match &dissenters[..] {
            [] => self.trust_by_stored_answers(reference, solver)?,
            [other] => Trust::Disputed(say::DisputedByReference { name, other }.message()),
            _ => Trust::AtFault(say::ReferenceOutvoted { name, others: dissenters }.message()),
        })
    }

    /// The other references that side with the solution, or `None` if most side with the first.
    fn dissenters(&self, failure: &Trial<P::Case>, answer: &Output) -> Result<Option<Vec<String>>> {
        let (case, mut dissenters) = (&failure.case, Vec::new());
        for other in self.oracle.other_references().iter().take(MOST_ASKED) {
            let opinion = match other.ask(case, Isolation::Fresh, Wait::Patiently) {
                Ok(Some(opinion)) => opinion,
                Err(Error::Cancelled) => return Err(Error::Cancelled),
                // One that does not compile, or cannot answer, has no vote.
                _ => continue,
            };
            let agrees = |output| self.oracle.agree(case, &opinion, output) == Ok(true);
            if agrees(&failure.outcome.output) {
                dissenters.push(other.name.clone());
            } else if agrees(answer) {
                // A reference on each side cancels out.
                dissenters.pop();
                if dissenters.is_empty() {
                    return Ok(None);
                }
            }
        }
        Ok(Some(dissenters))
    }

    /// The usual cause is a `main` that is never called.
    fn never_prints(&self, reference: &ReferenceState<'_, P::Case>) -> Result<bool> {
        if reference.is_official || reference.has_matched_stored.load(Relaxed) {
            return Ok(false);
        }
        for case in self.first_cases() {
            let answer = reference.ask(&case, Isolation::Reset, Wait::Briefly)?;
            if answer.is_some_and(|answer| !is_blank(&answer)) {
                return Ok(false);
            }
        }
        Ok(true)
    }

    /// What the sanitizers hold against the reference on this case, if anything.
    fn trust_by_sanitizers(
        &self,
        reference: &ReferenceState<'_, P::Case>,
        solver: &dyn Solver<P::Case>,
        case: &P::Case,
    ) -> Result<Option<Trust>> {
        let Some(Ok(sanitized)) = reference.runner.solver.sanitized() else { return Ok(None) };
        let name = &reference.name;
        let at_fault = |report| Trust::AtFault(say::ReferenceUndefined { name, report }.message());
        let outcome = sanitized.run(case, Request::FRESH)?;
        if outcome.verdict == Verdict::RuntimeError {
            return Ok(Some(at_fault(outcome.reason())));
        }
        // A line that also overflows where both programs agree may wrap on purpose. But they can
        // agree by luck, so it must also look like a hash, unless the judge has accepted it.
        let (mut overflows, mut agreeing_lines) = (outcome.overflows, BTreeSet::new());
        for other in self.first_cases() {
            if overflows.is_empty() {
                break;
            }
            let Outcome { verdict, output, overflows: there, .. } =
                sanitized.run(&other, Request::default())?;
            if verdict != Verdict::Accepted
                || there.is_empty()
                || !self.oracle.passes(solver, &other, &[output])?
            {
                continue;
            }
            for seen in there {
                let is_hash = reference.is_official
                    || overflows
                        .iter()
                        .any(|it| it.line == seen.line && it.has_multiplier_of(&seen));
                overflows.retain(|it| it.line != seen.line || !is_hash);
                agreeing_lines.insert(seen.line);
            }
        }
        if let Some(harmful) = overflows.iter().find(|it| !agreeing_lines.contains(&it.line)) {
            return Ok(Some(at_fault(harmful.message())));
        }
        let disputed = |report| Trust::Disputed(say::DisputedByOverflow { name, report }.message());
        Ok(overflows.first().map(Say::message).map(disputed))
    }

    fn first_cases(&self) -> impl Iterator<Item = P::Case> {
        let positions = 0..CASES_FOR_HABITS.min(self.last_position());
        positions.filter_map(|position| Some(self.case_at(position).ok()??.case))
    }

    fn trust_by_stored_answers(
        &self,
        reference: &ReferenceState<'_, P::Case>,
        solver: &dyn Solver<P::Case>,
    ) -> Result<Trust> {
        let contradicted = lock(&reference.contradicted).clone();
        if let Some(stored) = contradicted
            && self.oracle.passes(solver, &stored.case, stored.answer.as_slice())?
        {
            let (name, stored) = (&reference.name, stored.name);
            return Ok(Trust::Disputed(say::DisputedByStored { name, stored }.message()));
        }
        let is_vouched = reference.is_official || reference.has_matched_stored.load(Relaxed);
        Ok(if is_vouched { Trust::Vouched } else { Trust::Unvouched })
    }
}

fn is_blank(answer: &Output) -> bool {
    tokens(&answer.text()).next().is_none()
}

/// The comparison knows where the two part. A silent checker does not, so then both are shown.
fn failed_sample(name: &str, sample: &str, ruling: Ruling, outputs: [&Output; 2]) -> Message {
    if let Ruling::Rejected(rejection) = ruling
        && let Some(reason) = rejection.reason
    {
        return say::ReferenceFailsSampleAs { name, sample, reason }.message();
    }
    let [expected, actual] = outputs.map(|output| excerpt(&output.text(), 1));
    say::ReferenceFailsSample { name, sample, expected, actual }.message()
}
