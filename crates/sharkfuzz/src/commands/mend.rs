//! Looks for the faulty line and a fix, for each solution that failed.

use std::time::Duration;

use sharkfuzz_core::{Error, Finding, Oracle, Result, Suite};
use sharkfuzz_messages::say;

use crate::args::Triage;
use crate::files;
use crate::report::{Entry, Words};
use crate::setup::{CaseOf, Context, Setup};
use crate::submission::Submission;

pub(super) struct Mender<'a, S: Setup> {
    context: &'a Context<'a, S>,
    oracle: &'a Oracle<'a, S::Problem>,
    suite: &'a Suite<CaseOf<S>>,
    triage: &'a Triage,
    submissions: &'a [Submission<S>],
    findings: &'a [Option<&'a Finding<CaseOf<S>>>],
    time_left: Duration,
}

impl<'a, S: Setup> Mender<'a, S> {
    /// Says before any search if `--save-fixed` could cost the user a file.
    pub(super) fn check_options(
        context: &Context<'_, S>,
        triage: &Triage,
        submissions: &[Submission<S>],
    ) -> Result<()> {
        let Some(path) = &triage.save_fixed else { return Ok(()) };
        let mut inputs = submissions.iter().map(|it| &*it.path).chain(context.setup.files());
        match inputs.any(|input| files::are_the_same(input, path)) {
            true => Err(Error::broken(say::SaveFixedOverInput { path })),
            false if submissions.len() > 1 => Err(Error::broken(say::SaveFixedOfSeveral)),
            false => Ok(()),
        }
    }

    /// `findings` has a place for each submission.
    pub(super) fn new(
        context: &'a Context<'a, S>,
        oracle: &'a Oracle<'a, S::Problem>,
        suite: &'a Suite<CaseOf<S>>,
        triage: &'a Triage,
        submissions: &'a [Submission<S>],
        findings: &'a [Option<&'a Finding<CaseOf<S>>>],
    ) -> Self {
        Self {
            context,
            oracle,
            suite,
            triage,
            submissions,
            findings,
            time_left: triage.explain_time,
        }
    }

    /// Fills in the repair of submission number `index`, and returns further notes.
    pub(super) fn mend(&mut self, index: usize, entry: &mut Entry) -> Vec<Words> {
        Vec::new()
    }
}
