//! Translates between this crate's traits and those of `sharkfuzz-core`. It is public only for the
//! other crates of sharkfuzz.

use std::fs;
use std::path::Path;
use std::sync::Mutex;
use std::time::Duration;

use sharkfuzz_core::{
    self as core, Cancel, CaseFile, Explanation, Isolation, Prober, Request, Ruling, Shrinking,
    Stored,
};
use sharkfuzz_messages::Message;

use crate::{Cause, Diagnosis, Error, Mode, Outcome, Output, Problem, Result, Shrinker, Solver};

/// The flag that [`interrupt`](crate::interrupt) sets.
pub fn cancel() -> Cancel {
    Cancel::of_static(&crate::error::INTERRUPTED)
}

/// What a mode asks of a solver with this time limit.
pub fn request(mode: Mode, limit: Option<Duration>) -> Request {
    let hasty = |limit: Duration| (limit / 20).max(Duration::from_millis(50)).min(limit);
    match mode {
        Mode::Fast => Request::default(),
        Mode::Hasty => Request { cutoff: limit.map(hasty), ..Request::default() },
        Mode::Fresh => Request::FRESH,
        Mode::Patient => {
            Request { cutoff: limit.map(|limit| limit.saturating_mul(3)), ..Request::FRESH }
        }
    }
}

/// [`Problem::shrink`], for a problem of the core.
pub fn diagnose<P: core::Problem>(problem: &P, shrinker: &mut Shrinker<'_, P::Case>) -> Diagnosis {
    let so_far = problem.shrink(shrinker);
    let Shrinking { minimal, notes, .. } = problem.shrink_further(shrinker, so_far);
    let explanation = problem.explain(shrinker.prober());
    Diagnosis {
        minimal,
        causes: explanation.causes.into_iter().map(Cause::from).collect(),
        notes: notes.iter().chain(&explanation.notes).map(ToString::to_string).collect(),
    }
}

/// Reads cases and their answers, and gives the smallest case first.
pub fn read_cases<P: Problem>(problem: &P, files: &[CaseFile]) -> Result<Vec<Stored<P::Case>>> {
    let read = |path: &Path| fs::read(path).map_err(Error::io("read", path));
    let load = |CaseFile { name, input, answer, .. }: &CaseFile| {
        let case = problem.read(&read(input)?).map_err(|error| error.at(input.display()))?;
        Ok(Stored::new(name, case, answer.as_deref().map(read).transpose()?.as_deref()))
    };
    let mut cases: Vec<_> = files.iter().map(load).collect::<Result<_>>()?;
    cases.sort_by(|a, b| a.case.cmp(&b.case));
    Ok(cases)
}

fn to_core(error: Error) -> core::Error {
    match error {
        Error::Illegal(why) => core::Error::Illegal(Message::verbatim(why)),
        Error::Broken(why) => core::Error::Broken(Message::verbatim(why)),
        Error::Interrupted => core::Error::Cancelled,
    }
}

pub(crate) struct OwnSolver<'a, C>(pub &'a dyn Solver<C>);

impl<C> core::Solver<C> for OwnSolver<'_, C> {
    fn run(&self, case: &C, request: Request) -> core::Result<Outcome> {
        let is_fresh = request.isolation == Isolation::Fresh;
        let mode = match request.cutoff.zip(self.0.time_limit()) {
            Some((cutoff, limit)) if cutoff < limit => Mode::Hasty,
            Some(_) if is_fresh => Mode::Patient,
            _ if is_fresh => Mode::Fresh,
            _ => Mode::Fast,
        };
        let mut outcome = self.0.solve(case, mode).map_err(to_core)?;
        outcome.isolation = if is_fresh { Isolation::Fresh } else { Isolation::Copied };
        Ok(outcome)
    }

    fn time_limit(&self) -> Option<Duration> {
        self.0.time_limit()
    }

    fn cost(&self, _: Isolation) -> Duration {
        self.0.cost()
    }

    fn will_need(&self, _: Isolation) {
        self.0.leave_fast_path();
    }
}

/// Here a problem names causes while it shrinks, so they are kept until they are asked for.
pub(crate) struct OwnProblem<'a, P: Problem> {
    problem: &'a P,
    causes: Mutex<Option<(P::Case, Vec<Cause>)>>,
}

impl<'a, P: Problem> OwnProblem<'a, P> {
    pub(crate) fn new(problem: &'a P) -> Self {
        Self { problem, causes: Mutex::default() }
    }
}

impl<P: Problem> core::Problem for OwnProblem<'_, P> {
    type Case = P::Case;

    fn generate(&self, index: u64) -> core::Result<Option<P::Case>> {
        self.problem.generate(index).map(Some).map_err(to_core)
    }

    fn case_count(&self) -> Option<u64> {
        self.problem.case_count()
    }

    fn origin(&self, index: u64) -> Message {
        Message::verbatim(self.problem.origin(index))
    }

    fn read(&self, file: &[u8]) -> core::Result<P::Case> {
        self.problem.read(file).map_err(to_core)
    }

    fn is_legal(&self, candidate: &P::Case) -> core::Result<bool> {
        self.problem.admits(candidate).map_err(to_core)
    }

    fn compare(
        &self,
        case: &P::Case,
        expected: Option<&Output>,
        actual: &Output,
    ) -> core::Result<Ruling> {
        let Some(expected) = expected else { return Ok(Ruling::Unknown) };
        let objection = self.problem.objection(case, expected, actual).map_err(to_core)?;
        Ok(objection.map_or(Ruling::Accepted, |why| Ruling::rejected(Message::verbatim(why))))
    }

    fn shrink(&self, shrinker: &mut Shrinker<'_, P::Case>) -> Shrinking {
        let Diagnosis { minimal, causes, notes } = self.problem.shrink(shrinker);
        if let Ok(mut kept) = self.causes.lock() {
            *kept = Some((shrinker.best().case.clone(), causes));
        }
        Shrinking {
            minimal,
            notes: notes.into_iter().map(Message::verbatim).collect(),
            ..Shrinking::default()
        }
    }

    fn explain(&self, prober: &Prober<'_, P::Case>) -> Explanation {
        let kept = self.causes.lock().ok().and_then(|mut kept| kept.take());
        let causes = kept.filter(|(case, _)| *case == prober.best().case).map(|(_, causes)| causes);
        let cause = |Cause { id, summary, fix, solver, probes }| core::Cause {
            id,
            summary: Message::verbatim(summary),
            fix: Message::verbatim(fix),
            solver,
            probes,
        };
        Explanation {
            causes: causes.into_iter().flatten().map(cause).collect(),
            ..Explanation::default()
        }
    }

    fn heaviest(&self) -> Vec<P::Case> {
        self.problem.heaviest()
    }
}

/// [`Problem::objection`], for a problem of the core.
pub fn objection<P: core::Problem>(
    problem: &P,
    case: &P::Case,
    expected: &Output,
    actual: &Output,
) -> Result<Option<String>> {
    Ok(match problem.compare(case, Some(expected), actual)? {
        Ruling::Rejected(rejection) => {
            Some(rejection.reason.map(|why| why.to_string()).unwrap_or_default())
        }
        _ => None,
    })
}
