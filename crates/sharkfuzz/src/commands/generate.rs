//! `gen`.

use rayon::prelude::*;
use sharkfuzz_core::{Case, Error, Oracle, Result, Stored, corpus};
use sharkfuzz_messages::{Message, Say, say};
use sharkfuzz_problems::{Description, Purpose};

use super::save::CaseFolder;
use super::task::Task;
use crate::baby_shark::GridOptions;
use crate::setup::{Session, Setup};
use crate::status::Status;
use crate::{args, console, signals};

/// Each worker makes about this many bytes of cases before they are written.
const BATCH_BYTES: usize = 1 << 18;
/// After this many numbers in a row with no case, a validator is taken to refuse them all.
const MOST_REFUSED: u64 = 10_000;

impl Task for args::Gen {
    const PURPOSE: Purpose = Purpose::Generating;

    fn missing(&self, description: &Description) -> Option<Message> {
        (!description.can_make_cases()).then(|| say::NeedsCases.message())
    }

    fn grids(&self) -> GridOptions {
        self.grids.clone()
    }

    fn run<P: Setup>(&self, session: &Session<'_, P>) -> Result<Status> {
        console::remark(say::Seed { seed: session.options.seed.to_string() });
        session.description.doubts().iter().for_each(console::warning);
        // With no program or file to clean up after, a signal may end it even in a blocked write.
        let description = session.description;
        if self.out.is_some() || !description.files().is_empty() || !description.fixed.is_empty() {
            signals::wind_up_from_now();
        }
        let (problem, oracle) = (session.problem, session.oracle(None));
        let end = problem.case_count().unwrap_or(u64::MAX);
        let (mut next, mut made, mut refused, mut per_worker) = (0, 0, 0, 1);
        while made < self.count && next < end && refused < MOST_REFUSED && !signals::were_received()
        {
            let size = (self.count - made).min((per_worker * rayon::current_num_threads()) as u64);
            let indices = next..end.min(next.saturating_add(size));
            next = indices.end;
            let generate =
                |index| problem.generate(index).map_err(|error| error.at(problem.origin(index)));
            let cases: Vec<_> = indices.into_par_iter().map(generate).collect();
            let cases: Vec<_> =
                cases.into_iter().filter_map(Result::transpose).collect::<Result<_>>()?;
            let number = |(at, case)| self.keep(&oracle, session, made + at as u64, case);
            let texts: Vec<_> = cases.par_iter().enumerate().map(number).collect::<Result<_>>()?;
            console::print_raw(&texts.concat())?;
            let longest = cases.iter().map(|case| case.text().len()).max().unwrap_or(0);
            per_worker = (BATCH_BYTES / longest.max(1)).clamp(1, 2 * per_worker);
            refused = if cases.is_empty() { refused + size } else { 0 };
            made += cases.len() as u64;
        }
        if made == 0 && self.count > 0 && !signals::were_received() {
            return Err(match refused {
                0 => Error::broken(say::Needs { what: say::NeedsCases }),
                count => Error::broken(say::GenAllRefused { count }),
            });
        }
        if let Some(folder) = &self.out {
            console::remark(say::Wrote { cases: say::Cases { count: made }, folder });
        }
        Ok(Status::Passed)
    }
}

impl args::Gen {
    /// Writes case number `number` to the folder, or else returns it for the stream.
    fn keep<P: Setup>(
        &self,
        oracle: &Oracle<'_, P>,
        session: &Session<'_, P>,
        number: u64,
        case: &P::Case,
    ) -> Result<Vec<u8>> {
        let Some(path) = &self.out else { return Ok(case.stored().into_owned()) };
        let name = format!("{:04}-{}", number + 1, corpus::name(case));
        let stored = Stored { name, case: case.clone(), answer: None };
        CaseFolder { path, force: self.force }.write_answered(session, oracle, stored)?;
        Ok(Vec::new())
    }
}
