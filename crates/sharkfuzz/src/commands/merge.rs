//! `merge`: the result of one machine, from the reports of its shards.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};
use serde::Deserialize;
use sharkfuzz_engine::decode;

use super::publish;
use crate::report::{Entry, FORMAT, Report, Shard};
use crate::{args, files};

struct Part<'a> {
    file: &'a Path,
    shard: Shard,
    report: Report,
}

pub(super) fn run(args: &args::Merge) -> Result<bool> {
    let mut parts: Vec<_> = args
        .reports
        .iter()
        .map(|file| read(file).with_context(|| files::name(file)))
        .collect::<Result<_>>()?;
    parts.sort_by_key(|part| part.shard.part);
    require_one_whole_run(&parts)?;
    let Part { shard, report: first, .. } = &parts[0];
    let results = (0..first.results.len())
        .map(|index| join(parts.iter().map(|part| &part.report.results[index])));
    let repeat =
        first.repeat.rsplit_once(" --shard ").map_or(&*first.repeat, |(rest, _)| rest).to_owned();
    let merged =
        Report { repeat, shard: None, results: results.flatten().collect(), ..first.clone() };
    let corpus = args.corpus.clone().unwrap_or_else(|| PathBuf::from(&shard.corpus));
    publish::publish(merged, &corpus, &args.output)
}

fn read(file: &Path) -> Result<Part<'_>> {
    #[derive(Deserialize)]
    struct Version {
        format: u32,
    }
    let content = files::read(file, u64::MAX)?;
    let text = decode(&content);
    let wanted = "this is not the whole output of `check --shard K/N --json`";
    let Version { format } = serde_json::from_str(&text).context(wanted)?;
    ensure!(format <= FORMAT, "its format is {format}, which takes a newer sharkfuzz");
    let report: Report = serde_json::from_str(&text).context(wanted)?;
    ensure!(!report.interrupted, "this shard was interrupted; run it again");
    // A run without --shard is the only part of itself.
    let corpus = files::corpus(None, &report.problem).display().to_string();
    let whole = Shard { part: 1, parts: 1, shared: Default::default(), corpus };
    let shard = report.shard.clone().unwrap_or(whole);
    ensure!(
        (1..=shard.parts).contains(&shard.part),
        "there is no shard {}/{}",
        shard.part,
        shard.parts
    );
    Ok(Part { file, shard, report })
}

/// `parts` is in order, and not empty.
fn require_one_whole_run(parts: &[Part<'_>]) -> Result<()> {
    let first = &parts[0];
    let solutions = |part: &Part<'_>| {
        part.report.results.iter().map(|entry| entry.solution.clone()).collect::<Vec<_>>()
    };
    for (previous, part) in parts.iter().zip(&parts[1..]) {
        let (ours, theirs) = (&first.shard.shared, &part.shard.shared);
        let differences = [
            (first.shard.parts != part.shard.parts, "number of shards"),
            (first.report.seed != part.report.seed, "seed"),
            (solutions(first) != solutions(part), "solutions"),
            (first.report.generator != part.report.generator, "generator version"),
        ];
        let shared = ours
            .keys()
            .chain(theirs.keys())
            .map(|key| (ours.get(key) != theirs.get(key), key.as_str()));
        if let Some((_, what)) =
            differences.into_iter().chain(shared).find(|difference| difference.0)
        {
            bail!(
                "{} and {} are not from one run: they differ in their {what}",
                first.file.display(),
                part.file.display()
            );
        }
        let (number, of) = (part.shard.part, part.shard.parts);
        ensure!(
            previous.shard.part != number,
            "shard {number}/{of} is repeated: {} and {}",
            previous.file.display(),
            part.file.display()
        );
    }
    let of = first.shard.parts;
    let missing = (1..=of).filter(|&number| parts.iter().all(|part| part.shard.part != number));
    let missing: Vec<_> = missing.take(10).map(|number| format!("{number}/{of}")).collect();
    ensure!(missing.is_empty(), "missing shards: {}", missing.join(", "));
    Ok(())
}

/// One machine would have stopped at the earliest failure, or else passed them all.
fn join<'a>(entries: impl Iterator<Item = &'a Entry> + Clone) -> Option<Entry> {
    let cases = entries.clone().fold(0, |sum: u64, entry| sum.saturating_add(entry.cases));
    let failures =
        entries.clone().filter_map(|entry| Some((entry.counterexample.as_ref()?.position, entry)));
    if let Some((position, earliest)) = failures.min_by_key(|&(position, _)| position) {
        return Some(Entry { cases: cases.min(position.saturating_add(1)), ..earliest.clone() });
    }
    let mut joined = Entry {
        cases,
        ..entries
            .clone()
            .find(|entry| !entry.compiler.is_empty())
            .or(entries.clone().next())?
            .clone()
    };
    joined.slow = entries
        .clone()
        .filter_map(|entry| entry.slow.clone())
        .max_by(|a, b| a.seconds.total_cmp(&b.seconds));
    for note in entries.flat_map(|entry| &entry.notes) {
        if !joined.notes.contains(note) {
            joined.notes.push(note.clone());
        }
    }
    Some(joined)
}
