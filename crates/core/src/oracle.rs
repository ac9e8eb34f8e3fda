//! Says what the right answer is, and whether an output is one.

use std::sync::Mutex;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::time::Duration;

use sharkfuzz_messages::{Message, Say, say};

use crate::parallel::lock;
use crate::reference::{ReferenceState, Wait};
use crate::text::{SHOWN_LINES, excerpt};
use crate::{Error, Isolation, Outcome, Output, Problem, Reference, Request, Result, Ruling};
use crate::{Solver, Trial, Verdict};

/// A problem with its references. The first one answers, until it is found at fault and set aside.
pub struct Oracle<'a, P: Problem> {
    problem: &'a P,
    references: Vec<ReferenceState<'a, P::Case>>,
    /// How many have been set aside.
    set_aside: AtomicUsize,
    /// What each reference did wrong. One that is not set aside yet may have its fault here too.
    faults: Mutex<Vec<Message>>,
    mode: Mode,
    /// The whole output that says that there is no answer, such as `-1`.
    denial: Option<&'a str>,
}

/// What it means that the problem rejects an output.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Mode {
    /// The output is wrong.
    Strict,
    /// It differs from the answer, and may still be right.
    LacksChecker,
    /// Nothing, unless either it or the answer is the denial.
    Lenient,
}

impl<'a, P: Problem> Oracle<'a, P> {
    /// Without a reference, only the problem itself can reject an output, as a checker does.
    pub fn new(problem: &'a P, reference: Option<&'a dyn Solver<P::Case>>) -> Self {
        let unnamed = |solver| Reference {
            name: String::new(),
            solver,
            is_official: false,
            is_on_trial: false,
        };
        Self::with_references(problem, reference.map(unnamed))
    }

    /// The later references are asked only before a solution is blamed.
    pub fn with_references(
        problem: &'a P,
        references: impl IntoIterator<Item = Reference<'a, P::Case>>,
    ) -> Self {
        Self {
            problem,
            references: references.into_iter().map(ReferenceState::new).collect(),
            set_aside: 0.into(),
            faults: Mutex::default(),
            mode: Mode::Strict,
            denial: None,
        }
    }

    /// Waits only this long for a reference that is not official, since it may be a brute force.
    #[must_use]
    pub fn patience(self, patience: Option<Duration>) -> Self {
        for reference in self.references.iter().filter(|reference| !reference.is_official) {
            lock(&reference.reach).patience = patience;
        }
        self
    }

    /// For a problem with several right answers, and no checker to tell them from wrong ones.
    /// `denial` is what it has a program print where there is no answer at all.
    #[must_use]
    pub fn lacking_checker(self, denial: Option<&'a str>) -> Self {
        Self { mode: Mode::LacksChecker, denial, ..self }
    }

    pub(crate) fn lacks_checker(&self) -> bool {
        self.mode == Mode::LacksChecker
    }

    /// The same oracle, but one that asks only whether an output gives an answer or denies that
    /// there is one. That takes no checker.
    pub(crate) fn lenient(&self) -> Self {
        let oracle = self.anew(self.other_references(), Duration::MAX);
        Self { mode: Mode::Lenient, denial: self.denial, ..oracle }
    }

    /// The same oracle, but one that waits no longer than this for a brute force.
    #[must_use]
    pub fn hurried(&self, most: Duration) -> Self {
        self.anew(&[], most)
    }

    /// One with the present reference and `others`, of which nothing has been learned yet.
    fn anew(&self, others: &[ReferenceState<'a, P::Case>], most_patience: Duration) -> Self {
        let patience = self.reference().and_then(|reference| lock(&reference.reach).patience);
        let references = self.reference().into_iter().chain(others);
        Self::with_references(self.problem, references.map(ReferenceState::as_given))
            .patience(patience.map(|patience| patience.min(most_patience)))
    }

    /// The problem.
    pub fn problem(&self) -> &'a P {
        self.problem
    }

    /// The reference's answer, or `None` if there is no reference or the case is too large for it.
    pub fn answer(&self, case: &P::Case) -> Result<Option<Output>> {
        self.ask(case, Isolation::Reset, Wait::Briefly)
    }

    /// The [answer](Self::answer) to each case. It is quicker than asking one by one.
    pub fn answers<'s>(
        &'s self,
        cases: Vec<&'s P::Case>,
    ) -> impl Iterator<Item = Result<Option<Output>>> + 's {
        self.ask_all(cases, Isolation::Reset, Wait::Briefly)
    }

    /// The reference's answer, however long that takes. Not getting one is an error.
    pub fn require_answer(&self, case: &P::Case) -> Result<Output> {
        let answer = self.ask(case, Isolation::Reset, Wait::Fully)?;
        answer.ok_or_else(|| match self.reference().zip(self.first_miss()) {
            Some((reference, complaint)) => {
                Error::broken(say::ReferenceFailed { name: &reference.name, complaint })
            }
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
        let ruling = self.compare(case, answers.first(), &outcome.output)?;
        let others = answers.get(1..).unwrap_or_default();
        if ruling.is_rejected() && self.agrees_with_any(case, others, &outcome.output)? {
            return Ok(Ruling::Accepted);
        }
        Ok(ruling)
    }

    pub(crate) fn agree(&self, case: &P::Case, answer: &Output, output: &Output) -> Result<bool> {
        Ok(!self.compare(case, Some(answer), output)?.is_rejected())
    }

    fn compare(&self, case: &P::Case, answer: Option<&Output>, output: &Output) -> Result<Ruling> {
        if self.mode == Mode::Lenient
            && answer.is_some_and(|it| self.denial_by_one(case, it, output).is_none())
        {
            return Ok(Ruling::Accepted);
        }
        self.problem.compare(case, answer, output)
    }

    /// Whether its output differs from the answer, and may be right for all that anything can tell.
    pub fn may_be_right(&self, trial: &Trial<P::Case>) -> bool {
        self.lacks_checker() && trial.ruling.is_rejected() && self.denial_in(trial).is_none()
    }

    /// The [denial](Self::lacking_checker), if either the answer or the output is that, but not both.
    pub(crate) fn denial_in(&self, trial: &Trial<P::Case>) -> Option<&'a str> {
        let answer = trial.answer().filter(|_| trial.ruling.is_rejected())?;
        self.denial_by_one(&trial.case, answer, &trial.outcome.output)
    }

    fn denial_by_one(&self, case: &P::Case, answer: &Output, output: &Output) -> Option<&'a str> {
        let denial = Output::Bytes(self.denial?.into());
        let denies =
            |it| self.problem.compare(case, Some(&denial), it).is_ok_and(|it| !it.is_rejected());
        self.denial.filter(|_| denies(answer) != denies(output))
    }

    pub(crate) fn agrees_with_any(
        &self,
        case: &P::Case,
        answers: &[Output],
        output: &Output,
    ) -> Result<bool> {
        for answer in answers {
            if self.agree(case, answer, output)? {
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// Whether a solver ends cleanly with one of these answers.
    pub(crate) fn passes(
        &self,
        solver: &dyn Solver<P::Case>,
        case: &P::Case,
        answers: &[Output],
    ) -> Result<bool> {
        let outcome = solver.run(case, Request::default())?;
        Ok(outcome.verdict == Verdict::Accepted
            && self.agrees_with_any(case, answers, &outcome.output)?)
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
        let count = cases.len();
        let mut answers = self.reference().map(|it| it.ask_all(cases, isolation, wait));
        (0..count).map(move |_| answers.as_mut().and_then(Iterator::next).unwrap_or(Ok(None)))
    }

    /// Why the reference first gave no answer.
    pub(crate) fn first_miss(&self) -> Option<Message> {
        self.reference()?.first_miss()
    }

    /// The reference that answers.
    pub(crate) fn reference(&self) -> Option<&ReferenceState<'a, P::Case>> {
        self.references.get(self.set_aside.load(Relaxed)).filter(|it| !it.is_on_trial)
    }

    /// The references that would take its place.
    pub(crate) fn other_references(&self) -> &[ReferenceState<'a, P::Case>] {
        self.references.get(self.set_aside.load(Relaxed) + 1..).unwrap_or_default()
    }

    /// Records what the reference did wrong on a case, and returns that as an error.
    pub(crate) fn blame_reference(&self, what: impl Say, case: &P::Case) -> Error {
        let input = excerpt(&self.problem.shown(case), SHOWN_LINES);
        self.record_fault(say::ReferenceFaultOn { what: what.message(), input }.message())
    }

    /// Of several faults of one reference, the first is kept.
    pub(crate) fn record_fault(&self, fault: Message) -> Error {
        let mut faults = lock(&self.faults);
        if faults.len() == self.set_aside.load(Relaxed) {
            faults.push(fault.clone());
        }
        Error::Broken(fault)
    }

    /// Sets the reference aside if it has been blamed, and returns whether it was.
    pub(crate) fn set_aside_if_blamed(&self) -> bool {
        let blamed = lock(&self.faults).len();
        self.set_aside.swap(blamed, Relaxed) < blamed
    }

    pub(crate) fn faults(&self) -> Vec<Message> {
        lock(&self.faults).clone()
    }
}
