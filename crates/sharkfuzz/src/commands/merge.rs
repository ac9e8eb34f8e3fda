//! `merge`: the result of one machine, from the reports of its shards.

use std::path::{Path, PathBuf};

use serde_json::Value;
use sharkfuzz_core::{Coverage, Error, Result, Verdict, decode, digest};
use sharkfuzz_messages::{Message, Say, say};

use super::{ending, save};
use crate::json::FORMAT;
use crate::report::{Entry, Report, Shard};
use crate::status::Status;
use crate::{args, baby_shark, console, files, folders, terminal};

struct ShardReport<'a> {
    file: &'a Path,
    shard: Shard,
    report: Report,
}

pub(super) fn run(args: &args::Merge) -> Result<Status> {
    let mut parts: Vec<_> = args
        .reports
        .iter()
        .map(|file| read(file).map_err(|error| error.at(files::name(file))))
        .collect::<Result<_>>()?;
    parts.sort_by_key(|part| part.shard.part);
    require_one_whole_run(&parts)?;
    let ShardReport { shard, report: first, .. } = &parts[0];
    let entries = |index| Vec::from_iter(parts.iter().map(|part| &part.report.results[index]));
    let results = (0..first.results.len()).map(|index| join(&entries(index))).collect();
    let repeat =
        first.repeat.rsplit_once(" --shard ").map_or(&*first.repeat, |(rest, _)| rest).to_owned();
    let mut merged = Report { repeat, shard: None, results, ..first.clone() };
    let corpus = args.corpus.clone().unwrap_or_else(|| PathBuf::from(&shard.corpus));
    merged.results.iter_mut().for_each(|entry| save::save_find(entry, &corpus, None));
    if !args.output.json {
        let (view, count) = (ending::view(&merged), merged.results.len());
        console::print_verdict(&terminal::table(&view.table()))?;
        for result in (0..count).map(|index| view.result(index)) {
            let text = terminal::result(&result, None, count > 1)
                + &terminal::diagnosis(&result.repair.diagnosis)
                + &terminal::repair(&result, None);
            console::print_verdict(&text)?;
        }
    }
    if merged.results.iter().any(|entry| entry.verdict == Verdict::Untested) {
        merged.error = Some(Verdict::Untested.message());
    }
    ending::finish(merged, &args.output, None)
}

fn read(file: &Path) -> Result<ShardReport<'_>> {
    let not_whole =
        |cause: serde_json::Error| Error::broken(say::MergeNotWhole { cause: cause.to_string() });
    let content = files::read(file, u64::MAX)?;
    let json: Value = serde_json::from_str(&decode(&content)).map_err(not_whole)?;
    let format = json["format"].as_u64().unwrap_or_default();
    require(format <= FORMAT.into(), say::MergeNewerFormat { format })?;
    if let Some(error) = json["error"].as_str() {
        return Err(Error::broken(say::MergeBrokenShard { error }));
    }
    let mut report = Report::from_json(json).map_err(not_whole)?;
    require(!report.interrupted, say::MergeInterrupted)?;
    // A run without --shard is the only part of itself.
    let corpus = folders::corpus(None, &save::harmless(&report.problem)).display().to_string();
    let whole = Shard { part: 1, parts: 1, shared: Default::default(), corpus };
    let shard = report.shard.clone().unwrap_or(whole);
    require(
        (1..=shard.parts).contains(&shard.part),
        say::MergeNoSuchShard { shard: format!("{}/{}", shard.part, shard.parts) },
    )?;
    baby_shark::reopen(&mut report)?;
    report.results.iter().try_for_each(require_untouched)?;
    for failure in report.results.iter_mut().filter_map(|entry| entry.counterexample.as_mut()) {
        if failure.name.is_empty() {
            failure.name = digest([&failure.shrunk.input])[..8].into();
        }
    }
    Ok(ShardReport { file, shard, report })
}

/// We cannot ask the problem whether an input is legal, but its name shows if it is the one found.
fn require_untouched(entry: &Entry) -> Result<()> {
    let Some(failure) = entry.counterexample.as_ref().filter(|it| !it.name.is_empty()) else {
        return Ok(());
    };
    let input = &failure.shrunk.input;
    // Older reports lost the bytes that are not UTF-8.
    let is_intact = failure.name.ends_with(&digest([input])[..8])
        || String::from_utf8_lossy(input).contains('\u{fffd}');
    require(is_intact, say::MergeAltered { solution: &entry.solution })
}

fn require(holds: bool, or_else: impl Say) -> Result<()> {
    if holds { Ok(()) } else { Err(Error::broken(or_else)) }
}

/// `parts` is in order, and not empty.
fn require_one_whole_run(parts: &[ShardReport<'_>]) -> Result<()> {
    let first = &parts[0];
    let solutions = |part: &ShardReport<'_>| {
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
            let id = format!("merge-shared-{}", what.replace(' ', "-"));
            let what = Message::named(id).unwrap_or_else(|| Message::verbatim(what));
            return Err(Error::broken(say::MergeOtherRun {
                one: first.file,
                other: part.file,
                what,
            }));
        }
        let shard = format!("{}/{}", part.shard.part, part.shard.parts);
        require(
            previous.shard.part != part.shard.part,
            say::MergeRepeated { shard, one: previous.file, other: part.file },
        )?;
    }
    let of = first.shard.parts;
    let missing = (1..=of).filter(|&number| parts.iter().all(|part| part.shard.part != number));
    let missing: Vec<_> = missing.take(10).map(|number| format!("{number}/{of}")).collect();
    require(missing.is_empty(), say::MergeMissing { shards: missing })
}

/// One solution's results in all shards. One machine would have stopped at the earliest failure.
fn join(entries: &[&Entry]) -> Entry {
    let cases = entries.iter().fold(0, |sum: u64, entry| sum.saturating_add(entry.cases));
    let failures =
        entries.iter().filter_map(|&it| Some((it.counterexample.as_ref()?.position, it)));
    if let Some((position, earliest)) = failures.min_by_key(|&(at, it)| (may_be_right(it), at)) {
        // Such a shard has counted only the cases up to that output.
        let cases = if entries.iter().any(|it| may_be_right(it)) { u64::MAX } else { cases };
        return Entry { cases: cases.min(position.saturating_add(1)), ..earliest.clone() };
    }
    // A pass that one shard has earned is not undone by another that saw too little.
    let with = |verdict| entries.iter().find(|entry| entry.verdict == verdict);
    let decisive =
        [Verdict::CompileError, Verdict::Accepted, Verdict::Unsure].into_iter().find_map(with);
    let mut joined = Entry { cases, ..(*decisive.unwrap_or(&entries[0])).clone() };
    let mut coverage = Coverage::default();
    for entry in entries.iter().filter(|entry| entry.verdict != Verdict::Untested) {
        coverage.merge(&entry.full_coverage());
        joined.is_exhaustive &= entry.is_exhaustive;
        entry.notes.iter().for_each(|note| joined.add_note(note.clone()));
    }
    joined.set_coverage(coverage);
    let slow = entries.iter().filter_map(|entry| entry.slow.clone());
    joined.slow = slow.max_by(|a, b| a.seconds.total_cmp(&b.seconds));
    joined
}

/// Whether its output only differs where several are right. One machine searches on past that, and
/// past no other `DIFF`.
fn may_be_right(entry: &Entry) -> bool {
    // A report of another version has its notes only as words.
    let reason = say::DisputedForWantOfChecker.message().to_string();
    entry.verdict == Verdict::Disagreement && entry.notes.iter().any(|it| it.to_string() == reason)
}
