//! A solver, with the isolation that it has been seen to need.

use std::iter;
use std::sync::Mutex;
use std::time::Duration;

use crate::parallel::lock;
use crate::{Error, Isolation, Outcome, Request, Result, Solver};

pub(crate) struct Runner<'a, C> {
    pub solver: &'a dyn Solver<C>,
    least_isolation: Mutex<Isolation>,
}

impl<'a, C> Runner<'a, C> {
    pub(crate) fn new(solver: &'a dyn Solver<C>) -> Self {
        Self { solver, least_isolation: Mutex::default() }
    }

    pub(crate) fn run(&self, case: &C, request: Request) -> Result<Outcome> {
        self.solver.run(case, self.isolated(request))
    }

    /// The outcome of each case. Cases are run only as they are asked for, a batch at a time.
    pub(crate) fn run_all<'s>(
        &'s self,
        cases: Vec<&'s C>,
        request: Request,
    ) -> impl Iterator<Item = Result<Outcome>> + 's {
        let (request, mut done, mut ready) = (self.isolated(request), 0, Vec::new().into_iter());
        iter::from_fn(move || {
            let rest = cases.get(done..).filter(|rest| !rest.is_empty())?;
            done += 1;
            if ready.len() == 0 {
                match self.solver.run_batch(rest, request) {
                    Ok(outcomes) => ready = outcomes.into_iter(),
                    Err(error) => return Some(Err(error)),
                }
            }
            Some(ready.next().ok_or(Error::Cancelled))
        })
    }

    /// Gives every later run more isolation than `seen`. Returns whether there is more to give.
    pub(crate) fn isolate_beyond(&self, seen: Isolation) -> bool {
        let next = match seen {
            Isolation::Reset => Isolation::Copied,
            Isolation::Copied => Isolation::Fresh,
            Isolation::Fresh => return false,
        };
        let mut least = lock(&self.least_isolation);
        *least = next.max(*least);
        self.solver.will_need(*least);
        true
    }

    pub(crate) fn least_isolation(&self) -> Isolation {
        *lock(&self.least_isolation)
    }

    pub(crate) fn cost(&self) -> Duration {
        self.solver.cost(self.least_isolation())
    }

    fn isolated(&self, request: Request) -> Request {
        Request { isolation: request.isolation.max(self.least_isolation()), ..request }
    }
}
