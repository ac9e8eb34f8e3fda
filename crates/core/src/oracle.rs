//! Says what the right answer is, and whether an output is one.

use std::sync::Mutex;
use std::time::Duration;

use sharkfuzz_messages::{Message, Say, say};

use crate::parallel::lock;
use crate::reach::{Reach, Size};
use crate::runner::Runner;
use crate::{Case, Error, Isolation, Outcome, Output, Problem, Request, Result, Ruling};
use crate::{Solver, Trial, Verdict};

/// A problem with its reference, if it has one.
pub struct Oracle<'a, P: Problem> {
    problem: &'a P,
    pub(crate) reference: Option<Runner<'a, P::Case>>,
    reach: Mutex<Reach>,
}

/// How long the reference is waited for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Wait {
    /// For one case among many.
    Briefly,
    /// For a case that matters, such as a failure or one of the largest.
    Patiently,
    /// Up to its own time limit, for a case that the user has named.
    Fully,
}

impl<'a, P: Problem> Oracle<'a, P> {
    /// Without a reference, only the problem itself can reject an output, as a checker does.
    pub fn new(problem: &'a P, reference: Option<&'a dyn Solver<P::Case>>) -> Self {
        Self { problem, reference: reference.map(Runner::new), reach: Mutex::default() }
    }

    /// Waits only this long for an answer, since the reference may be a brute force.
    #[must_use]
    pub fn patience(self, patience: Option<Duration>) -> Self {
        lock(&self.reach).patience = patience;
        self
    }

    /// The same oracle, but one that waits no longer than this for a brute force.
    #[must_use]
    pub fn hurried(&self, most: Duration) -> Self {
        let patience = lock(&self.reach).patience.map(|patience| patience.min(most));
        Self::new(self.problem, self.reference.as_ref().map(|it| it.solver)).patience(patience)
    }

    /// The problem.
    pub fn problem(&self) -> &'a P {
        self.problem
    }

    /// The reference's answer, or `None` if there is no reference or the case is too large for it.
    pub fn answer(&self, case: &P::Case) -> Result<Option<Output>> {
        self.ask(case, Isolation::Reset, Wait::Briefly)
    }

    /// The reference's answer, however long that takes. Not getting one is an error.
    pub fn require_answer(&self, case: &P::Case) -> Result<Output> {
        let answer = self.ask(case, Isolation::Reset, Wait::Fully)?;
        answer.ok_or_else(|| match self.first_miss() {
            Some(complaint) => Error::broken(say::ReferenceFailed { complaint }),
            None => Error::broken(say::NoReference),
        })
    }

    /// Runs a solver on a case, and judges it.
    pub fn trial(
        &self,
        solver: &dyn Solver<P::Case>,
        case: P::Case,
        request: Request,
    ) -> Result<Trial<P::Case>> {
        let (answer, outcome) = (self.answer(&case)?, solver.run(&case, request)?);
        self.judge(case, answer, outcome)
    }

    /// Compares a run that ended cleanly with the answer.
    pub fn judge(
        &self,
        case: P::Case,
        answer: Option<Output>,
        outcome: Outcome,
    ) -> Result<Trial<P::Case>> {
        let ruling = self.rule(&case, answer.as_slice(), &outcome)?;
        Ok(Trial::new(case, answer, outcome, ruling))
    }

    /// Any of the answers will do. A rejection speaks of the first.
    pub(crate) fn rule(
        &self,
        case: &P::Case,
        answers: &[Output],
        outcome: &Outcome,
    ) -> Result<Ruling> {
        match (outcome.verdict, outcome.is_dialogue) {
            (Verdict::Accepted, false) => {}
            (Verdict::Accepted, true) => return Ok(Ruling::Accepted),
            _ => return Ok(Ruling::Unknown),
        }
        let ruling = self.problem.compare(case, answers.first(), &outcome.output)?;
        for other in answers.iter().skip(1).filter(|_| ruling.is_rejected()) {
            if self.agree(case, other, &outcome.output)? {
                return Ok(Ruling::Accepted);
            }
        }
        Ok(ruling)
    }

    pub(crate) fn agree(&self, case: &P::Case, answer: &Output, output: &Output) -> Result<bool> {
        Ok(!self.problem.compare(case, Some(answer), output)?.is_rejected())
    }

    pub(crate) fn ask(
        &self,
        case: &P::Case,
        isolation: Isolation,
        wait: Wait,
    ) -> Result<Option<Output>> {
        self.ask_all(vec![case], isolation, wait).next().unwrap_or(Ok(None))
    }

    /// The answer to each case, worked out only as it is asked for.
    pub(crate) fn ask_all<'s>(
        &'s self,
        cases: Vec<&'s P::Case>,
        isolation: Isolation,
        wait: Wait,
    ) -> impl Iterator<Item = Result<Option<Output>>> + 's {
        // A function in this process cannot be stopped, so its sizes are not worth measuring.
        let can_be_slow =
            self.reference.as_ref().is_some_and(|it| it.solver.time_limit().is_some());
        let measure = |case: &'s P::Case| (case, can_be_slow.then(|| Size::of(&case.text())));
        let cases: Vec<_> = cases.into_iter().map(measure).collect();
        let mut running = None;
        (0..cases.len()).map(move |index| {
            let Some(reference) = &self.reference else { return Ok(None) };
            // A batch is planned from what is known of the reach, and anew when that changes.
            let (cutoff, first, are_asked, outcomes) = running.get_or_insert_with(|| {
                let reach = lock(&self.reach);
                let cutoff = reach.cutoff(wait != Wait::Briefly).filter(|_| wait != Wait::Fully);
                let is_asked =
                    |size: Option<_>| size.is_none_or(|it| reach.is_worth_trying(it, cutoff));
                let rest = &cases[index..];
                let asked = rest.iter().filter(|it| is_asked(it.1)).map(|it| it.0).collect();
                let outcomes = reference.run_all(asked, Request { isolation, cutoff, variant: 0 });
                (cutoff, index, Vec::from_iter(rest.iter().map(|it| is_asked(it.1))), outcomes)
            });
            if !are_asked[index - *first] {
                return Ok(None);
            }
            let outcome = outcomes.next().ok_or(Error::Cancelled)??;
            let answer = self.take_answer(reference, cases[index], *cutoff, outcome);
            if !matches!(answer, Ok(Some(_))) {
                running = None;
            }
            answer
        })
    }

    /// A crash in a shared process may be that process's fault, so it gets a fresh one first.
    fn take_answer(
        &self,
        reference: &Runner<'_, P::Case>,
        (case, size): (&P::Case, Option<Size>),
        cutoff: Option<Duration>,
        mut outcome: Outcome,
    ) -> Result<Option<Output>> {
        let is_crash = !matches!(outcome.verdict, Verdict::Accepted | Verdict::TimeLimit);
        if is_crash && outcome.isolation != Isolation::Fresh {
            let fresh = reference.run(case, Request { cutoff, ..Request::FRESH })?;
            if fresh.verdict == Verdict::Accepted {
                reference.isolate_beyond(outcome.isolation);
            }
            outcome = fresh;
        }
        let is_excused = size.is_some_and(|size| lock(&self.reach).learn(size, cutoff, &outcome));
        match outcome.verdict {
            Verdict::Accepted => Ok(Some(outcome.output)),
            _ if is_excused => Ok(None),
            _ => Err(Error::broken(say::ReferenceFailed { complaint: outcome.failure() })),
        }
    }

    /// Why the reference first gave no answer.
    pub(crate) fn first_miss(&self) -> Option<Message> {
        let reach = lock(&self.reach);
        let miss = reach.first_miss.as_ref()?;
        Some(match (miss.verdict, reach.patience) {
            (Verdict::TimeLimit, Some(_)) => say::ReferenceTooSlow.message(),
            _ => say::Complaint { verdict: miss.verdict, reason: miss.reason() }.message(),
        })
    }

    /// An error if the reference was asked, and never answered.
    pub(crate) fn never_answered(&self) -> Option<Error> {
        let complaint = self.first_miss().filter(|_| !lock(&self.reach).has_answered())?;
        Some(Error::broken(say::ReferenceAnsweredNothing { complaint }))
    }
}
