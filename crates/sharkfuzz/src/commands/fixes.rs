//! Looks for the faulty line and a fix, for each solution that failed.

use std::collections::BTreeMap;
use std::path::PathBuf;
use std::time::{Duration, Instant};

use sharkfuzz_core::{Counterexample, Error, Finding, Oracle, Problem, Result, Suite, Verdict};
use sharkfuzz_messages::{Say, say};
use sharkfuzz_problems::are_the_same;
use sharkfuzz_process::BuildRequest;
use sharkfuzz_repair::{Allowance, Findings, HeadStart, Observer, Task, repair};

use super::guidance;
use crate::options::CheckOptions;
use crate::report::{Entry, Repair};
use crate::setup::{Session, Setup};
use crate::submission::Submission;

/// A shorter time would all be spent on building, so of many solutions only the first few get any.
const LEAST_SHARE: Duration = Duration::from_secs(3);

type Failed<'a, P> = (&'a Submission<P>, &'a Counterexample<<P as Problem>::Case>);

/// Shares one budget among the solutions.
pub(super) struct FixSearch<'a, P: Setup> {
    session: &'a Session<'a, P>,
    oracle: &'a Oracle<'a, P>,
    suite: &'a Suite<P::Case>,
    options: &'a CheckOptions,
    /// Each source that is still to be searched, with its failure, by its place among the results.
    waiting: BTreeMap<usize, Failed<'a, P>>,
    time_left: Duration,
    head_start: Option<&'a HeadStart<P::Case>>,
}

/// Begins the first build of the search for a fix, if there is one solution to search.
pub(super) fn head_start<P: Setup>(
    session: &Session<'_, P>,
    options: &CheckOptions,
    solutions: &[PathBuf],
) -> Option<HeadStart<P::Case>> {
    let [solution] = solutions else { return None };
    let is_wanted = rayon::current_num_threads() > 1
        && !options.explain_time().is_zero()
        && session.description.interactor.is_none();
    let request = (is_wanted && solution.is_file()).then(|| session.request(solution))?;
    // A time limit that is still to be measured would hold it up, and its runs have their own cutoffs.
    HeadStart::begin(
        session.builder,
        &request,
        session.description.limits,
        lenders(session, options),
    )
}

/// The references that a fix may borrow from.
fn lenders<P: Setup>(session: &Session<'_, P>, options: &CheckOptions) -> Vec<BuildRequest> {
    let references = session.description.references.iter();
    let lenders = references.filter(|it| !it.is_on_trial && !options.no_borrow);
    lenders.map(|it| it.source.clone()).collect()
}

/// Refuses a `--save-fixed` that not even `--force` makes right.
pub(super) fn check_options<P: Setup>(
    session: &Session<'_, P>,
    options: &CheckOptions,
    submissions: &[Submission<P>],
) -> Result<()> {
    let Some(path) = &options.save_fixed else { return Ok(()) };
    let mut inputs = submissions.iter().map(|it| &*it.path).chain(session.description.files());
    if inputs.any(|input| are_the_same(input, path)) {
        return Err(Error::broken(say::SaveFixedOverInput { path }));
    }
    if submissions.len() > 1 {
        return Err(Error::broken(say::SaveFixedOfSeveral));
    }
    Ok(())
}

impl<'a, P: Setup> FixSearch<'a, P> {
    pub(super) fn new(
        session: &'a Session<'a, P>,
        oracle: &'a Oracle<'a, P>,
        suite: &'a Suite<P::Case>,
        options: &'a CheckOptions,
        head_start: Option<&'a HeadStart<P::Case>>,
    ) -> Self {
        let (waiting, time_left) = (BTreeMap::new(), options.explain_time());
        Self { session, oracle, suite, options, waiting, time_left, head_start }
    }

    /// Takes on the failures that an edit could fix. Each submission that compiled has a finding.
    pub(super) fn queue(
        &mut self,
        submissions: &'a [Submission<P>],
        findings: &'a [Finding<P::Case>],
    ) {
        let lacks_checker = self.session.description.lacks_checker();
        let compiled = submissions.iter().enumerate().filter(|(_, it)| it.has_compiled());
        for ((index, submission), finding) in compiled.zip(findings) {
            if let Some(failure) = &finding.counterexample
                && submission.program().is_some()
                && !matches!(finding.verdict, Verdict::Flaky | Verdict::Disagreement)
                && !failure.is_for_another_problem
                // Nothing could tell the right answers of an edited program from wrong ones.
                && !(finding.verdict == Verdict::WrongAnswer && lacks_checker)
            {
                self.waiting.insert(index, (submission, failure));
            }
        }
    }

    /// Fills in the repair of result number `index`. Returns whether there was anything to search.
    pub(super) fn look_for_fix(
        &mut self,
        index: usize,
        entry: &mut Entry,
        observer: Observer<'_>,
    ) -> bool {
        let Some(mut found) = self.search(index, observer) else { return false };
        if let Some(fix) = found.fixes.first() {
            if let Some(file) = self.options.fixed_file() {
                found.notes.push(match file.write(&fix.file) {
                    Ok(()) if entry.is_unvouched() => {
                        say::AgreeingSaved { path: file.path }.message()
                    }
                    Ok(()) => say::FixedSaved { path: file.path }.message(),
                    Err(error) => error.message(),
                });
            }
            // With several mistakes, nothing says which of them the fix removes.
            if let [cause] = &mut entry.causes[..] {
                cause.line = Some(fix.line);
            }
        }
        entry.repair = Repair::of(found, &self.session.recorder(Vec::new()));
        entry.notes.extend(entry.repair.notes.clone());
        true
    }

    fn search(&mut self, index: usize, observer: Observer<'_>) -> Option<Findings<P::Case>> {
        let (submission, failure) = self.waiting.remove(&index)?;
        let share = self.time_left / u32::try_from(self.waiting.len() + 1).unwrap_or(u32::MAX);
        let (session, request) = (self.session, &self.session.request(&submission.path));
        let edited = |text| BuildRequest { text: Some(text), ..request.clone() };
        let (began, time) = (Instant::now(), share.max(LEAST_SHARE).min(self.time_left));
        // Time past the budget would be taken from the solutions that still wait.
        let may_take_longer = self.options.explain_time.is_none() && self.waiting.is_empty();
        let found = repair(&Task {
            oracle: self.oracle,
            solver: &*submission.solver(self.session.problem)?,
            references: &lenders(session, self.options),
            head_start: self.head_start,
            builder: self.session.builder,
            request,
            file: &submission.file,
            limits: self.session.limits().ok()?,
            failure,
            stored: self.suite,
            guide: &|text| guidance::gather(session, &[edited(text)]),
            budget: Allowance { time, grace: if may_take_longer { time } else { Duration::ZERO } },
            cancel: &self.session.options.cancel,
            observer,
        });
        self.time_left = self.time_left.saturating_sub(began.elapsed());
        Some(found)
    }
}
