//! `judge`: a verdict for every stored case, each from a fresh process.

use anyhow::{Result, ensure};
use rayon::prelude::*;
use serde::Serialize;
use sharkfuzz_engine::corpus::{self, Stored};
use sharkfuzz_engine::{Check, Error, Solver, Verdict, interrupted};

use super::check::stored;
use crate::entrants::build_all;
use crate::report::{CaseResult, Entry, FORMAT};
use crate::subject::{CaseOf, Subject};
use crate::{args, files, signals, terminal};

#[derive(Serialize)]
struct Sheet {
    format: u32,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    interrupted: bool,
    results: Vec<Judged>,
}

#[derive(Serialize)]
struct Judged {
    #[serde(flatten)]
    entry: Entry,
    runs: Vec<CaseResult>,
}

pub(super) fn run<S: Subject>(subject: &S, args: &args::Judge) -> Result<bool> {
    signals::be_gentle();
    let cases = cases(subject, args)?;
    let show = |text: String| if args.json { Ok(()) } else { terminal::print_verdict(&text) };
    let width = cases.iter().map(|stored| terminal::width(&stored.name)).max().unwrap_or(0);
    let mut sheet = Sheet { format: FORMAT, interrupted: false, results: Vec::new() };
    for entrant in build_all(subject, &args.solutions)? {
        let mut runs: Vec<CaseResult> = Vec::new();
        let mut entry = entrant.entry(|solver| {
            judge(subject, solver, &cases, |run| {
                show(terminal::case_result(&run, width))?;
                runs.push(run);
                Ok(())
            })?;
            let first_failure =
                runs.iter().map(|run| run.verdict).find(|&verdict| verdict != Verdict::Accepted);
            Ok(Entry {
                cases: runs.len() as u64,
                ..Entry::new(&entrant.name, first_failure.unwrap_or(Verdict::Accepted))
            })
        })?;
        if interrupted() {
            sheet.interrupted = true;
            entry.notes.push(format!(
                "It was interrupted after {} of {} cases.",
                runs.len(),
                cases.len()
            ));
        }
        show(terminal::judgement(&entry, &runs))?;
        sheet.results.push(Judged { entry, runs });
    }
    if args.json {
        terminal::print_verdict(&terminal::json(&sheet)?)?;
    }
    Ok(sheet.results.iter().all(|judged| judged.entry.verdict == Verdict::Accepted))
}

/// A folder that is named is judged alone, so that the verdict is about that folder.
fn cases<S: Subject>(subject: &S, args: &args::Judge) -> Result<Vec<Stored<CaseOf<S>>>> {
    if let Some(folder) = &args.corpus {
        ensure!(folder.is_dir(), "there is no folder {}", folder.display());
        let cases = corpus::load(subject.problem(), folder)?;
        if !cases.is_empty() {
            return Ok(cases);
        }
        terminal::warning(&format!(
            "{} has no .in file, so the problem's own cases are judged",
            folder.display()
        ));
    }
    let cases = stored(subject, &files::corpus(args.corpus.as_deref(), &subject.name()), true)?;
    ensure!(
        !cases.is_empty(),
        "there are no stored cases to judge; name a folder of them with --corpus"
    );
    Ok(cases)
}

fn judge<S: Subject>(
    subject: &S,
    solver: &dyn Solver<CaseOf<S>>,
    cases: &[Stored<CaseOf<S>>],
    mut on_result: impl FnMut(CaseResult) -> Result<()>,
) -> Result<()> {
    let check = Check::new(subject.problem(), subject.reference());
    let mut times_out_alone = false;
    for batch in cases.chunks(rayon::current_num_threads()).take_while(|_| !interrupted()) {
        let trials: Vec<_> = batch.par_iter().map(|stored| check.judge(solver, stored)).collect();
        for (stored, mut trial) in batch.iter().zip(trials) {
            let timed_out = |trial: &Result<sharkfuzz_engine::Trial<_>, _>| {
                trial.as_ref().is_ok_and(|t| t.outcome.verdict == Verdict::TimeLimit)
            };
            // The other workers may be to blame, until it has once timed out with them idle.
            if timed_out(&trial) && !times_out_alone && batch.len() > 1 {
                trial = check.judge(solver, stored);
                times_out_alone = timed_out(&trial);
            }
            match trial {
                Err(Error::Interrupted) => return Ok(()),
                trial => on_result(CaseResult::of(&stored.name, &trial?))?,
            }
        }
    }
    Ok(())
}
