//! Looks for the faulty line and a fix, for each solution that failed.

use std::time::{Duration, Instant};

use sharkfuzz_core::{Counterexample, Error, Finding, Oracle, Result, Suite, Verdict};
use sharkfuzz_messages::say;
use sharkfuzz_repair::{Findings, Task, repair};

use crate::args::Triage;
use crate::files;
use crate::report::{Entry, Repair, Words};
use crate::setup::{CaseOf, Context, Setup};
use crate::submission::Submission;

/// A shorter time would all be spent on building, so of many solutions only the first few get any.
const LEAST_SHARE: Duration = Duration::from_secs(3);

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
        let began = Instant::now();
        let Some(found) = self.repair(index) else { return Vec::new() };
        self.time_left = self.time_left.saturating_sub(began.elapsed());
        let mut notes: Vec<_> = found.notes.iter().map(Words::of).collect();
        if let (Some(fix), Some(path)) = (found.fixes.first(), &self.triage.save_fixed) {
            let saved = files::write(path, &fix.file);
            notes.push(saved.map_or_else(Words::of, |()| Words::of(say::FixedSaved { path })));
        }
        // With several mistakes, nothing says which of them the fix mends.
        if let ([cause], Some(fix)) = (&mut entry.causes[..], found.fixes.first()) {
            cause.line = Some(fix.line);
        }
        entry.repair = Repair::of(found, self.context.setup.comparison());
        notes
    }

    fn repair(&self, index: usize) -> Option<Findings<CaseOf<S>>> {
        let failure = self.failure(index)?;
        let waiting = (index..self.findings.len()).filter_map(|later| self.failure(later)).count();
        let share = self.time_left / u32::try_from(waiting).unwrap_or(u32::MAX);
        Some(repair(&Task {
            oracle: self.oracle,
            builder: self.context.builder,
            request: &self.context.request(&self.submissions[index].path),
            limits: self.context.setup.limits().ok()?,
            failure,
            stored: self.suite,
            budget: share.max(LEAST_SHARE).min(self.time_left),
            cancel: &self.context.options.cancel,
        }))
    }

    /// The failure of a submission, if it is one that an edit of its source could mend.
    fn failure(&self, index: usize) -> Option<&'a Counterexample<CaseOf<S>>> {
        let finding = self.submissions[index].program().and(self.findings[index])?;
        let is_certain = !matches!(finding.verdict, Verdict::Flaky | Verdict::Disagreement);
        finding.counterexample.as_ref().filter(|found| is_certain && !found.is_for_another_problem)
    }
}
