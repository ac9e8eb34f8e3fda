//! `judge`: a verdict for every stored case, each from a fresh process.

use sharkfuzz_core::{Check, Error, Output, Result, Ruling, Solver, Suite, Trial, Verdict};
use sharkfuzz_core::{Coverage, corpus, tokens};
use sharkfuzz_messages::{Message, Say, say};
use sharkfuzz_problems::Description;

use super::save;
use super::task::Task;
use crate::json::{self, FORMAT};
use crate::progress::Progress;
use crate::report::{Entry, Judgement};
use crate::setup::{Session, Setup};
use crate::status::Status;
use crate::view::{ResultView, Table};
use crate::{args, console, csv, signals, submission, terminal, text};

impl Task for args::Judge {
    /// A limit that is measured must leave the accepted solutions time for these tests too.
    fn adjust(&self, description: &mut Description) -> Result<()> {
        if let Some((rule, folder)) = description.time_rule.as_mut().zip(self.corpus.as_ref()) {
            rule.further_inputs = corpus::list(folder)?.into_iter().map(|it| it.input).collect();
        }
        Ok(())
    }

    fn run<P: Setup>(&self, session: &Session<'_, P>) -> Result<Status> {
        signals::wind_up_from_now();
        let oracle = session.oracle(None);
        if self.refresh_answers {
            save::refresh_answers(&oracle, &session.corpus(self.corpus.as_deref()))?;
        }
        let suite = self.suite(session)?;
        let submissions = submission::build_all(session, &self.solutions)?;
        session.problem.time_limit_warning()?.into_iter().for_each(console::warning);
        let observer = console::warn_once();
        let check = Check::new(&oracle, signals::cancel()).stored(&suite).observer(&observer);

        let (mut results, mut error) = (Vec::new(), None);
        // The table comes first, so the lines of several solutions are held back until it is known.
        let progress = (submissions.len() > 1).then(|| Progress::new(say::ProgressBuilding));
        let mut held = String::new();
        let mut show = |text: &str| {
            held += if progress.is_some() { text } else { "" };
            if progress.is_some() { Ok(()) } else { self.print(text) }
        };
        for submission in submissions {
            progress
                .iter()
                .for_each(|it| it.spin(Message::verbatim(text::inline(&submission.name()))));
            let mut judged = None;
            if let Some(solver) = submission.solver(session.problem) {
                let entry = judged.insert(Entry::new(submission.name(), Verdict::Untested));
                let ended = judge(session, &check, &suite, &*solver, entry, &mut show);
                error = ended.err().filter(|error| *error != Error::Cancelled);
            }
            let mut entry = submission.complete(judged);
            entry.runs.get_or_insert_default();
            if let Some(error) = error.take_if(|_| entry.cases == 0 && results.is_empty()) {
                return Err(error);
            }
            if signals::were_received() || error.is_some() {
                entry.is_cut_short = entry.cases < suite.len() as u64;
                entry
                    .add_note(say::JudgeCutShort { done: entry.cases, all: suite.len() }.message());
            }
            show(&terminal::judgement(&ResultView::of_judge(&entry), entry.cases > 0))?;
            results.push(entry);
            if error.is_some() {
                break;
            }
        }
        drop(progress);
        self.finish(results, &held, error)
    }
}

impl args::Judge {
    /// A folder that is named is judged alone, so that the verdict is about that folder.
    fn suite<P: Setup>(&self, session: &Session<'_, P>) -> Result<Suite<P::Case>> {
        let suite = match &self.corpus {
            None => session.suite(Some(&session.corpus(None)), true, &console::warning)?,
            Some(folder) if !folder.is_dir() => {
                return Err(Error::broken(say::NoFolder { folder }));
            }
            Some(folder) => {
                let files = corpus::list(folder)?;
                if files.is_empty() {
                    console::warning(say::JudgeEmptyFolder { folder });
                    session.suite(None, true, &console::warning)?
                } else {
                    Suite::default().with_files(session.problem, files, &console::warning)?
                }
            }
        };
        if suite.is_empty() { Err(Error::broken(say::JudgeNoCases)) } else { Ok(suite) }
    }

    fn finish(&self, results: Vec<Entry>, held: &str, error: Option<Error>) -> Result<Status> {
        let table = Table::of(&results);
        let gap = if held.is_empty() || held.starts_with('\n') { "" } else { "\n" };
        self.print(&format!("{}{gap}{held}", terminal::table(&table)))?;
        let unwritten = self.csv_file().and_then(|file| csv::write(file, &table).err());
        let error = error.or(unwritten);
        let status = Status::of(results.iter().map(|entry| entry.verdict));
        if self.json {
            let (interrupted, error) = (signals::were_received(), error.clone().map(Say::message));
            let judgement = Judgement { format: FORMAT, interrupted, error, results };
            console::print_verdict(&json::line(&judgement.to_json()))?;
        }
        error.map_or(Ok(status), Err)
    }

    fn print(&self, text: &str) -> Result<()> {
        if self.json { Ok(()) } else { console::print_verdict(text) }
    }
}

/// What was judged before an error stays in `entry`.
fn judge<P: Setup>(
    session: &Session<'_, P>,
    check: &Check<'_, P>,
    suite: &Suite<P::Case>,
    solver: &dyn Solver<P::Case>,
    entry: &mut Entry,
    show: &mut dyn FnMut(&str) -> Result<()>,
) -> Result<()> {
    let recorder = session.recorder(Vec::new());
    let width = suite.names().map(text::width).max().unwrap_or(0);
    let (mut runs, mut coverage, mut has_output) = (Vec::new(), Coverage::default(), false);
    let ended = check.judge(solver, |name, mut trial| {
        if session.description.lacks_checker() && trial.ruling.is_rejected() {
            trial.outcome.verdict = Verdict::Disagreement;
            entry.add_note(say::DisputedForWantOfChecker.message());
        }
        take_verdict_and_note(entry, &trial);
        recorder.doubt_of_rejection(&trial).into_iter().for_each(|it| entry.add_note(it));
        has_output |= trial.answer().into_iter().chain([&trial.outcome.output]).any(has_words);
        if trial.passed() && trial.ruling == Ruling::Unknown {
            coverage.timed.cases += 1;
        } else if trial.passed() {
            coverage.compared.cases += 1;
        }
        let run = recorder.case_result(name, &trial);
        // If this cannot be printed, neither can the summary, which will say so.
        let _ = show(&terminal::case_result(&run, width));
        runs.push(run);
    });
    (entry.cases, entry.runs) = (runs.len() as u64, Some(runs));
    if let count @ 1.. = coverage.timed.cases {
        entry.add_note(say::JudgeUncompared { count }.message());
    }
    if entry.verdict == Verdict::Accepted {
        entry.set_coverage(coverage);
        if !has_output {
            (entry.verdict, entry.doubt) = (Verdict::Unsure, Some(say::DoubtNoOutput.message()));
        }
    }
    ended?;
    if entry.cases == 0 && !signals::were_received() {
        return Err(Error::broken(Verdict::Untested));
    }
    Ok(())
}

/// A solution's verdict is that of the first case that it surely fails.
fn take_verdict_and_note<C>(entry: &mut Entry, trial: &Trial<C>) {
    let is_open = entry.verdict == Verdict::Disagreement && !trial.passed();
    if is_open || matches!(entry.verdict, Verdict::Untested | Verdict::Accepted) {
        entry.verdict = trial.outcome.verdict;
    }
    let note = match &trial.ruling {
        Ruling::Tolerated(note) => Some(note),
        Ruling::Rejected(rejection) => rejection.hint.as_ref(),
        _ => None,
    };
    note.into_iter().for_each(|note| entry.add_note(note.clone()));
}

fn has_words(output: &Output) -> bool {
    tokens(&output.text()).next().is_some()
}
