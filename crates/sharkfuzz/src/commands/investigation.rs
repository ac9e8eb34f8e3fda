//! What `check` and `shrink` share: build, find, save, look for a fix, and show each part when it
//! is known.

use std::collections::HashMap;
use std::path::PathBuf;
use std::sync::OnceLock;
use std::time::{Duration, Instant};

use sharkfuzz_core::{Check, Error, Event, Finding, Findings, Oracle, Outcome, Request, Result};
use sharkfuzz_core::{Solver, Suite, Verdict};
use sharkfuzz_messages::{Message, Say, say};
use sharkfuzz_repair as repair;
use tracing::debug;

use super::fingerprints::Fingerprints;
use super::fixes::{self, FixSearch};
use super::{ending, guidance, save};
use crate::json::FORMAT;
use crate::options::CheckOptions;
use crate::output_file::OutputFile;
use crate::progress::Progress;
use crate::report::{DraftedSpec, Entry, Recorder, Report};
use crate::setup::{Session, Setup};
use crate::status::Status;
use crate::submission::{self, Submission};
use crate::terminal::{self, Early};
use crate::{console, signals, view};

/// A search that has found nothing for this long will most likely need the sanitizers.
const QUIET_SEARCH: Duration = Duration::from_millis(300);
/// With more solutions than this, their compilers would slow the search down.
const MOST_BUILT_BESIDE_SEARCH: usize = 2;

pub(super) struct Investigation<'a, P: Setup> {
    pub oracle: Oracle<'a, P>,
    pub corpus: PathBuf,
    pub progress: Progress,
    pub fingerprints: Fingerprints,
    session: &'a Session<'a, P>,
    options: &'a CheckOptions,
    submissions: Vec<Submission<P>>,
    recorder: Recorder<'a, P>,
    early: OnceLock<Early>,
    head_start: Option<repair::HeadStart<P::Case>>,
}

impl<'a, P: Setup> Investigation<'a, P> {
    /// Builds the solutions and the problem's programs. `search` is the time that a search will get.
    pub(super) fn new(
        session: &'a Session<'a, P>,
        options: &'a CheckOptions,
        solutions: &[PathBuf],
        search: Option<Duration>,
    ) -> Result<Self> {
        signals::wind_up_from_now();
        let progress = Progress::new(say::ProgressBuilding);
        let mut head_start = fixes::head_start(session, options, solutions);
        let (submissions, warnings) =
            rayon::join(|| submission::build_all(session, solutions), || session.problem.prepare());
        let submissions = submissions?;
        head_start.take_if(|_| !submissions.iter().all(|it| it.program().is_some()));
        head_start.iter_mut().for_each(repair::HeadStart::take_turn);
        progress.around(|| warnings.map(|all| all.into_iter().for_each(console::warning)))?;
        fixes::check_options(session, options, &submissions)?;
        let compiled = submissions.iter().filter(|it| it.has_compiled());
        Ok(Self {
            oracle: session.oracle(search),
            corpus: session.corpus(options.corpus.as_deref()),
            progress,
            fingerprints: Fingerprints::new(session.description, options, &submissions),
            recorder: session.recorder(compiled.map(Submission::name).collect()),
            session,
            options,
            submissions,
            early: OnceLock::new(),
            head_start,
        })
    }

    pub(super) fn warn(&self, warning: Message) {
        self.progress.around(|| console::warning(warning));
    }

    /// Gives `run` a check that is ready but for its budget, and the solutions that compiled.
    pub(super) fn find(
        &self,
        run: impl FnOnce(Check<'_, P>, &[&dyn Solver<P::Case>]) -> Findings<P::Case>,
    ) -> Findings<P::Case> {
        debug!("the search begins");
        let began = Instant::now();
        let observer = |event: Event<'_, P::Case>| match event {
            Event::Tried(cases) => {
                self.progress.tried(cases);
                if began.elapsed() > QUIET_SEARCH {
                    self.start_sanitized_builds();
                }
            }
            Event::Busy(why) => {
                debug!(%why, "the search goes on");
                self.progress.search_on(why);
            }
            Event::Shrinking(_) => self.progress.spin(say::ProgressShrinking),
            Event::Shrunk(_, finding) => self.show_early(finding),
            Event::Warning(warning) => self.warn(warning),
        };
        let programs = self.submissions.iter().filter(|it| it.program().is_some());
        let programs: Vec<_> = programs.map(|it| self.session.request(&it.path)).collect();
        let guidance = guidance::gather(self.session, &programs);
        let copies = |index| guidance::wide_copies(self.session, &self.submissions, index);
        let mut check = Check::new(&self.oracle, self.session.options.cancel.clone());
        if let Some(time) = self.options.shrink_time {
            check = check.shrink_time(time);
        }
        let solvers = self.solvers();
        let solvers: Vec<_> = solvers.iter().map(|solver| &**solver).collect();
        let check = check.guided(guidance.as_ref()).wide_copies(&copies);
        run(check.fingerprints(&self.fingerprints.each).observer(&observer), &solvers)
    }

    /// A report with no results yet.
    pub(super) fn empty_report(&self) -> Report {
        Report {
            format: FORMAT,
            seed: self.session.options.seed,
            problem: self.session.name.clone(),
            generator: P::GENERATOR_VERSION,
            spec: DraftedSpec::of(self.session.description),
            ..Report::default()
        }
    }

    /// Fills the report in, and prints it. `suite` is what a fix has to pass.
    pub(super) fn conclude(
        self,
        mut report: Report,
        findings: Findings<P::Case>,
        suite: &Suite<P::Case>,
        csv: Option<OutputFile<'_>>,
    ) -> Result<Status> {
        report.interrupted = self.session.options.cancel.is_cancelled();
        report.error = self.error_beside_results(&report, &findings)?.map(Say::message);
        // A case saved by one shard would shift the cases of those that start later.
        report.results = self.record(&findings.each, report.shard.is_none());
        let is_cut_short = report.interrupted || report.error.is_some();
        let passes = report.results.iter_mut().filter(|entry| entry.verdict == Verdict::Accepted);
        passes.for_each(|entry| entry.is_cut_short = is_cut_short);
        self.print(&terminal::table(&ending::view(&report).table()))?;

        let mut fixes = FixSearch::new(
            self.session,
            &self.oracle,
            suite,
            self.options,
            self.head_start.as_ref(),
        );
        fixes.queue(&self.submissions, &findings.each);
        for index in 0..report.results.len() {
            self.progress.spin(say::ProgressFixing);
            let (early, are_many) = (self.early.get(), report.results.len() > 1);
            self.print(&terminal::result(&ending::view(&report).result(index), early, are_many))?;
            let (file, line) = (self.submissions[index].name(), OnceLock::new());
            let show = |event: repair::Event<'_>| self.show_repair(&event, &file, &line);
            if fixes.look_for_fix(index, &mut report.results[index], &show) {
                let view = ending::view(&report);
                self.print(&terminal::repair(&view.result(index), line.get().copied()))?;
            }
        }
        drop(self.progress);
        ending::finish(report, &self.options.output, csv)
    }

    /// The error that ended the run. If nothing was found that is worth showing, it is all there is.
    fn error_beside_results(
        &self,
        report: &Report,
        findings: &Findings<P::Case>,
    ) -> Result<Option<Error>> {
        let has_no_case = findings.each.iter().any(|finding| finding.verdict == Verdict::Untested);
        let needs_a_case = !report.interrupted && report.shard.is_none();
        let no_case = (has_no_case && needs_a_case).then(|| Error::broken(Verdict::Untested));
        let has_failure = findings.each.iter().any(|finding| finding.counterexample.is_some())
            || !self.submissions.iter().all(Submission::has_compiled);
        match findings.error.clone().or(no_case) {
            Some(error) if !has_failure => Err(error),
            error => Ok(error),
        }
    }

    /// An entry for each submission. Those that compiled have a finding each.
    fn record(&self, findings: &[Finding<P::Case>], saves_finds: bool) -> Vec<Entry> {
        let (solvers, mut outcomes) = (self.solvers(), HashMap::new());
        let mut entries = Vec::new();
        for (index, finding) in findings.iter().enumerate() {
            let mut entry = self.recorder.entry(index, finding, solvers[index].time_limit());
            // The core tells what each solution does on the shrunk input, but not on the original.
            if let (Some(found), Some(failure)) =
                (&finding.counterexample, &mut entry.counterexample)
                && !found.opinions.is_empty()
                && failure.has_shrunk()
            {
                let case = &found.original.case;
                let all = outcomes.entry(case).or_insert_with(|| run_each(&solvers, case));
                failure.original.opinions = self.recorder.opinions(all);
            }
            if saves_finds {
                save::save_find(&mut entry, &self.corpus, Some(&self.fingerprints.each[index]));
            }
            entries.push(entry);
        }
        let mut entries = entries.into_iter();
        let complete = |submission: &Submission<P>| {
            submission.complete(if submission.has_compiled() { entries.next() } else { None })
        };
        self.submissions.iter().map(complete).collect()
    }

    fn solvers(&self) -> Vec<Box<dyn Solver<P::Case> + '_>> {
        self.submissions.iter().filter_map(|it| it.solver(self.session.problem)).collect()
    }

    fn start_sanitized_builds(&self) {
        if self.submissions.len() <= MOST_BUILT_BESIDE_SEARCH {
            let programs = self.submissions.iter().filter_map(Submission::program);
            programs.for_each(|program| program.start_sanitized_build());
        }
    }

    /// Only a lone outside program is worth it: a built-in solver's result follows at once.
    fn show_early(&self, finding: &Finding<P::Case>) {
        if !matches!(&self.submissions[..], [only] if only.program().is_some()) {
            return;
        }
        let results = vec![self.recorder.entry(0, finding, None)];
        let report = Report { results, ..self.empty_report() };
        if let Some((early, text)) = Early::of(&ending::view(&report).result(0))
            && self.early.set(early).is_ok()
        {
            // If this cannot be printed, neither can the rest, which will say so.
            let _ = self.print(&text);
            self.progress.spin(say::ProgressShrinkingFurther);
        }
    }

    /// `shown` gets the number of a line of `file` that is printed.
    fn show_repair(&self, event: &repair::Event<'_>, file: &str, shown: &OnceLock<usize>) {
        match event {
            // If this cannot be printed, neither can the rest, which will say so.
            repair::Event::Diagnosed(it) => {
                _ = self.print(&terminal::diagnosis(&view::of_diagnosis(it)))
            }
            repair::Event::Suspected(it) => {
                shown.get_or_init(|| it.line);
                _ = self.print(&terminal::early_suspect(file, &view::SuspectView::of(it)));
            }
            repair::Event::Testing(line) => {
                self.progress.spin(say::ProgressTestingEdit { line: line.to_string() })
            }
        }
    }

    fn print(&self, text: &str) -> Result<()> {
        if self.options.output.json {
            return Ok(());
        }
        self.progress.around(|| console::print_verdict(text))
    }
}

/// None at all if one of them cannot be run.
fn run_each<C>(solvers: &[Box<dyn Solver<C> + '_>], case: &C) -> Vec<Outcome> {
    let outcomes = solvers.iter().map(|solver| solver.run(case, Request::FRESH));
    outcomes.collect::<Result<_>>().unwrap_or_default()
}
