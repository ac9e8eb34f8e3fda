//! `check` and `shrink`.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{Context, Result};
use sharkfuzz_engine::corpus::{self, Stored};
use sharkfuzz_engine::{Case, Check, Problem, Verdict, digest, interrupted};
use sharkfuzz_shark::{Builtin, Generator};

use super::publish;
use crate::args::{self, Hunt};
use crate::entrants::build_all;
use crate::progress::Meter;
use crate::repeat::CommandLine;
use crate::report::{Entry, FORMAT, Report, Shard};
use crate::subject::{CaseOf, Subject};
use crate::{files, signals};

const DEFAULT_TIME: Duration = Duration::from_secs(5);

pub(super) fn check<S: Subject>(subject: &S, args: &args::Check, seed: u64) -> Result<bool> {
    signals::be_gentle();
    let meter = Meter::new();
    let builtins: Vec<_> = Builtin::right().map(|(name, _)| PathBuf::from(name)).collect();
    let names = if args.solutions.is_empty() { &builtins } else { &args.solutions };
    let (entrants, prepared) = rayon::join(|| build_all(subject, names), || subject.prepare());
    let (entrants, ()) = (entrants?, prepared?);
    let folder = files::corpus(args.hunt.corpus.as_deref(), &subject.name());
    let stored = if args.no_stored || args.exhaustive {
        Vec::new()
    } else {
        stored(subject, &folder, false)?
    };

    let time = args.time.or((args.cases.is_none() && !args.exhaustive).then_some(DEFAULT_TIME));
    let (part, parts) = args.shard.map_or((1, 1), |part| (part.number, part.of));
    meter.search(args.cases.or(subject.problem().case_count()).map(|cases| cases / parts), time);
    let observer = |progress: sharkfuzz_engine::Progress<'_>| meter.observe(progress);
    let check = engine(subject, &args.hunt).stored(&stored).shard(part, parts).observer(&observer);
    let check = check.cases(args.cases.unwrap_or(u64::MAX)).time(time.unwrap_or(Duration::MAX));
    let solvers: Vec<_> = entrants.iter().filter_map(|entrant| entrant.solver()).collect();
    let mut findings = check.run(&solvers)?.into_iter();
    drop(meter);

    let mut report = new_report(subject, seed);
    for entrant in &entrants {
        let mut next = || findings.next().context("a finding is missing");
        report.results.push(
            entrant.entry(|solver| Ok(Entry::of(&entrant.name, next()?, solver.time_limit())))?,
        );
    }
    let line = CommandLine::of_check(args, seed)
        .value("--cases", args.cases.or(cases_to_repeat(args, &report)));
    report.exhaustive = args.exhaustive && args.cases.is_none() && args.time.is_none();
    report.shard = args.shard.map(|_| {
        let programs = names.iter().map(PathBuf::as_path).chain(subject.files());
        let shared = BTreeMap::from([
            ("options".into(), line.clone().finish()),
            ("time budget".into(), format!("{time:?}")),
            (
                "programs".into(),
                digest(programs.map(|path| std::fs::read(path).unwrap_or_default())),
            ),
            ("stored cases".into(), digest(stored.iter().map(|stored| stored.case.text()))),
            ("sharkfuzz version".into(), env!("CARGO_PKG_VERSION").into()),
        ]);
        Shard { part, parts, shared, corpus: folder.display().to_string() }
    });
    let shard = args.shard.map(|_| format!("{part}/{parts}"));
    report.repeat = line.paths("--corpus", &args.hunt.corpus).value("--shard", shard).finish();
    publish::publish(report, &folder, &args.hunt.output)
}

pub(super) fn shrink<S: Subject>(subject: &S, args: &args::Shrink, seed: u64) -> Result<bool> {
    let file = files::read(&args.input, S::LARGEST_INPUT)?;
    signals::be_gentle();
    let meter = Meter::new();
    let case = subject.problem().read(&file).map_err(|error| error.at(files::name(&args.input)))?;
    let (entrant, prepared) = rayon::join(|| subject.entrant(&args.solution), || subject.prepare());
    let (entrant, ()) = (entrant?, prepared?);
    let observer = |progress: sharkfuzz_engine::Progress<'_>| meter.observe(progress);
    let mut entry = entrant.entry(|solver| {
        let finding = engine(subject, &args.hunt).observer(&observer).shrink(solver, case)?;
        Ok(Entry::of(&entrant.name, finding, solver.time_limit()))
    })?;
    drop(meter);
    if entry.verdict == Verdict::Accepted {
        entry.notes.push("It passes this input, so there is nothing to shrink.".into());
    }
    let repeat = CommandLine::of_shrink(args).finish();
    let report = Report { repeat, results: vec![entry], ..new_report(subject, seed) };
    publish::publish(
        report,
        &files::corpus(args.hunt.corpus.as_deref(), &subject.name()),
        &args.hunt.output,
    )
}

/// The problem's own cases and those saved in `folder`, smallest first, each once.
pub(super) fn stored<S: Subject>(
    subject: &S,
    folder: &Path,
    fixed_output: bool,
) -> Result<Vec<Stored<CaseOf<S>>>> {
    let mut stored = corpus::load(subject.problem(), folder)?;
    stored.extend(subject.own_cases(fixed_output)?);
    stored.sort_by(|a, b| a.case.cmp(&b.case));
    stored.dedup_by(|a, b| a.case == b.case);
    Ok(stored)
}

fn engine<'a, S: Subject>(subject: &'a S, hunt: &Hunt) -> Check<'a, S::Problem> {
    let check = Check::new(subject.problem(), subject.reference());
    match hunt.shrink_time {
        Some(time) => check.shrink_time(time),
        None => check,
    }
}

fn new_report(subject: &impl Subject, seed: u64) -> Report {
    let (problem, generator) = (subject.name(), Generator::VERSION);
    Report {
        format: FORMAT,
        seed,
        problem,
        generator,
        interrupted: interrupted(),
        ..Report::default()
    }
}

/// A time budget is not repeatable, but the number of cases that it came to is. A failure within
/// the default budget needs none, and without one the command also serves to test the fix.
fn cases_to_repeat(args: &args::Check, report: &Report) -> Option<u64> {
    let any_passed = report.results.iter().any(|entry| entry.verdict == Verdict::Accepted);
    let needed = args.shard.is_none() && (args.time.is_some() || (any_passed && !args.exhaustive));
    report.results.iter().map(|entry| entry.cases).max().filter(|_| needed)
}
