//! Vouches for a case before it is written: its input is legal, and its answer is right.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::{Mutex, PoisonError};
use std::time::Duration;

use sharkfuzz_core::{Case, Error, Oracle, Output, Problem, Reference, Request, Result};
use sharkfuzz_core::{Solver, Stored, Verdict};
use sharkfuzz_messages::{Message, Say, say};

use crate::candidate::SMALL_CASE;

/// A run under the sanitizers that takes longer than this shows nothing.
const SANITIZED_TIME: Duration = Duration::from_secs(10);

/// A right solution, under the limits of any other solution.
pub struct Peer<'a, C> {
    /// What messages call it.
    pub name: String,
    /// The program.
    pub solver: Box<dyn Solver<C> + 'a>,
    /// Whether it is the one that gives the answers, so that its agreement says nothing.
    pub is_reference: bool,
    /// Whether no test may crash it. Otherwise it may be a brute force.
    pub must_finish: bool,
    /// Whether no test may take it over the time limit.
    pub must_be_in_time: bool,
}

/// What a case must get past.
pub struct Vetter<'a, P: Problem> {
    /// The whole problem, and its reference.
    pub oracle: &'a Oracle<'a, P>,
    /// The one that answers.
    pub reference: Option<&'a Reference<'a, P::Case>>,
    /// They must all pass the case.
    pub peers: &'a [Peer<'a, P::Case>],
    /// The reference must agree with their answers.
    pub stored: &'a [Stored<P::Case>],
    /// Refuses a file that is not in the judge's exact form.
    pub validate: &'a (dyn Fn(&[u8]) -> Result<P::Case> + Sync),
    /// Whether two right answers may differ, with nothing to recognise that.
    pub lacks_checker: bool,
    /// Where it notes what it refuses.
    pub left_out: &'a LeftOut<P::Case>,
}

/// What is made of a case.
pub enum Vetted {
    /// It may be written, with this answer.
    Sound(Option<Output>),
    /// It is legal, but the reference does not answer it in time.
    Unanswered,
    /// It has been [left out](LeftOut).
    Unsound,
}

/// The least case that each kind of objection has met.
pub struct LeftOut<C>(Mutex<BTreeMap<Objection, (C, Message)>>);

#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
enum Objection {
    Illegal,
    Crash,
    Unsteady,
    Undefined,
    Contradicted,
    Disputed(String),
    SlowPeer(String),
}

impl<C> Default for LeftOut<C> {
    fn default() -> Self {
        Self(Mutex::default())
    }
}

impl<C: Case> LeftOut<C> {
    /// Each such case, with the objection, and whether that casts doubt on the reference.
    pub fn into_all(self) -> impl Iterator<Item = (C, Message, bool)> {
        let all = self.0.into_inner().unwrap_or_else(PoisonError::into_inner);
        all.into_iter().map(|(objection, (case, why))| {
            (case, why, !matches!(objection, Objection::Illegal | Objection::SlowPeer(_)))
        })
    }

    fn add(&self, objection: Objection, case: &C, why: impl Say) -> Vetted {
        let mut all = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        if all.get(&objection).is_none_or(|(least, _)| case < least) {
            all.insert(objection, (case.clone(), why.message()));
        }
        Vetted::Unsound
    }
}

impl<P: Problem> Vetter<'_, P> {
    /// The answer comes from a fresh process, and nothing that could object to it does.
    pub fn vet(&self, case: &P::Case) -> Result<Vetted> {
        match (self.validate)(&case.stored()) {
            Err(Error::Illegal(why)) => {
                return Ok(self.left_out.add(Objection::Illegal, case, why));
            }
            read => drop(read?),
        }
        let answer = match self.reference.map(|it| self.steady_answer(it, case)).transpose()? {
            None => None,
            Some(Vetted::Sound(answer)) => answer,
            Some(refused) => return Ok(refused),
        };
        let stored = self.stored.iter().find(|stored| stored.case == *case);
        let mut is_seconded = false;
        if let Some(Stored { name, answer: Some(known), .. }) = stored
            && let Some(answer) = &answer
        {
            if self.differs(case, known, answer)? {
                let why = say::DistilContradicted { name };
                return Ok(self.left_out.add(Objection::Contradicted, case, why));
            }
            is_seconded = !self.lacks_checker;
        }
        for peer in self.peers {
            match self.ask_peer(peer, case, answer.as_ref())? {
                Ok(agrees) => is_seconded |= agrees && !peer.is_reference && !self.lacks_checker,
                Err(refused) => return Ok(refused),
            }
        }
        match self.reference.filter(|_| !is_seconded) {
            Some(reference) if let Some(report) = self.undefined_behaviour(reference, case)? => {
                let why = say::DistilUndefined { name: &reference.name, report };
                Ok(self.left_out.add(Objection::Undefined, case, why))
            }
            _ => Ok(Vetted::Sound(answer)),
        }
    }

    pub(crate) fn note_crash(&self, case: &P::Case, error: Error) {
        self.left_out.add(Objection::Crash, case, error);
    }

    fn steady_answer(&self, reference: &Reference<'_, P::Case>, case: &P::Case) -> Result<Vetted> {
        // The oracle knows which cases are beyond a brute force, and does not wait for those.
        let first = match self.oracle.answer(case) {
            Ok(Some(first)) => first,
            Ok(None) => return Ok(Vetted::Unanswered),
            Err(Error::Cancelled) => return Err(Error::Cancelled),
            Err(error) => return Ok(self.left_out.add(Objection::Crash, case, error)),
        };
        let variant = reference.solver.variants().saturating_sub(1);
        let again = reference.solver.run(case, Request { variant, ..Request::FRESH })?;
        let name = &reference.name;
        Ok(match again.verdict {
            Verdict::TimeLimit => Vetted::Unanswered,
            Verdict::Accepted if self.differs(case, &first, &again.output)? => {
                self.left_out.add(Objection::Unsteady, case, say::DistilUnsteady { name })
            }
            Verdict::Accepted => Vetted::Sound(Some(again.output)),
            _ => {
                let why = say::ReferenceFailed { name, complaint: again.failure() };
                self.left_out.add(Objection::Crash, case, why)
            }
        })
    }

    /// Whether it has given the answer too, or else that the case is left out.
    fn ask_peer(
        &self,
        peer: &Peer<'_, P::Case>,
        case: &P::Case,
        answer: Option<&Output>,
    ) -> Result<Result<bool, Vetted>> {
        // Starting a process is most of the cost of a small case, so only dissent needs a fresh one.
        if case.text().len() <= SMALL_CASE
            && self.verdict(peer, case, answer, Request::default())? == Verdict::Accepted
        {
            return Ok(Ok(true));
        }
        let (name, verdict) = (&peer.name, self.verdict(peer, case, answer, Request::FRESH)?);
        let objection = match verdict {
            Verdict::Accepted => return Ok(Ok(true)),
            Verdict::WrongAnswer => Objection::Disputed(name.clone()),
            Verdict::TimeLimit if peer.must_be_in_time => Objection::SlowPeer(name.clone()),
            Verdict::TimeLimit => return Ok(Ok(false)),
            _ if !peer.must_finish => return Ok(Ok(false)),
            Verdict::MemoryLimit => Objection::SlowPeer(name.clone()),
            _ => Objection::Disputed(name.clone()),
        };
        let why = say::DistilFailsPeer { name, verdict };
        Ok(Err(self.left_out.add(objection, case, why)))
    }

    fn verdict(
        &self,
        peer: &Peer<'_, P::Case>,
        case: &P::Case,
        answer: Option<&Output>,
        request: Request,
    ) -> Result<Verdict> {
        let outcome = peer.solver.run(case, request)?;
        // A checker has accepted the answer itself already.
        let is_wrong = match answer.filter(|answer| answer.text() != outcome.output.text()) {
            Some(answer) if outcome.verdict == Verdict::Accepted => {
                self.differs(case, answer, &outcome.output)?
            }
            _ => false,
        };
        Ok(if is_wrong { Verdict::WrongAnswer } else { outcome.verdict })
    }

    fn differs(&self, case: &P::Case, answer: &Output, output: &Output) -> Result<bool> {
        let compare = || self.oracle.problem().compare(case, Some(answer), output);
        Ok(!self.lacks_checker && compare()?.is_rejected())
    }

    /// What the sanitizers hold against the reference on this case.
    fn undefined_behaviour(
        &self,
        reference: &Reference<'_, P::Case>,
        case: &P::Case,
    ) -> Result<Option<Message>> {
        let Some(Ok(sanitized)) = reference.solver.sanitized() else { return Ok(None) };
        let request = Request { cutoff: Some(SANITIZED_TIME), ..Request::default() };
        let outcome = sanitized.run(case, request)?;
        if outcome.verdict == Verdict::RuntimeError {
            return Ok(Some(outcome.reason()));
        }
        // A line that also overflows on the way to a known answer wraps on purpose, as a hash does.
        let mut harmless = BTreeSet::new();
        let known = self.stored.iter().filter(|_| !outcome.overflows.is_empty());
        for Stored { case, answer, .. } in known.filter(|it| it.case.text().len() <= SMALL_CASE) {
            let Some(answer) = answer else { continue };
            let run = sanitized.run(case, request)?;
            if run.verdict == Verdict::Accepted && !self.differs(case, answer, &run.output)? {
                harmless.extend(run.overflows.iter().map(|overflow| overflow.line));
            }
        }
        Ok(outcome.overflows.iter().find(|it| !harmless.contains(&it.line)).map(Say::message))
    }
}
