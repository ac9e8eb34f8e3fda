//! Sorts the solutions of a class by how they fail.

use std::cmp::Reverse;
use std::collections::HashMap;

use sharkfuzz_core::Verdict;
use sharkfuzz_messages::{Message, Say, say};

use super::{case, group, headline, result};
use crate::report::{CaseResult, Entry, Run};
use crate::text::duration;

/// The passes, and then the largest group first. Within a group the order is kept.
pub(crate) struct Table<'a> {
    pub groups: Vec<Vec<Row<'a>>>,
}

/// One solution in brief.
pub(crate) struct Row<'a> {
    /// Its place among the results.
    pub index: usize,
    pub entry: &'a Entry,
    /// How many of its cases it passed.
    pub passed: u64,
    pub seconds: Option<f64>,
    /// The name of the case that it fails, and that run.
    pub failure: Option<(&'a str, &'a Run)>,
    /// What goes wrong in its group, if it is the first of one that fails.
    name: Option<Message>,
    /// Whether it fails as the row above it does.
    pub is_likewise: bool,
    /// Solutions with the same verdict fail alike if this is the same too.
    likeness: Vec<&'a [u8]>,
}

impl<'a> Table<'a> {
    pub(crate) fn of(entries: &'a [Entry]) -> Self {
        let mut groups: Vec<Vec<Row<'a>>> = Vec::new();
        for (index, entry) in entries.iter().enumerate() {
            let row = match &entry.runs {
                Some(runs) => Row::of_judge(index, entry, runs),
                None => Row::of_check(index, entry),
            };
            match groups.iter_mut().find(|group| group[0].is_like(&row)) {
                Some(group) => group.push(Row { is_likewise: row.failure.is_some(), ..row }),
                None => groups.push(vec![row]),
            }
        }
        groups.sort_by_key(|it| (it[0].entry.verdict != Verdict::Accepted, Reverse(it.len())));
        groups.iter_mut().for_each(|rows| rows[0].name = group::name(rows));
        Self { groups }
    }

    /// The names of the cases that `judge` has run: those without a number, and then by their numbers.
    pub(crate) fn tests(&self) -> Vec<&'a str> {
        let runs = self.groups.iter().flatten().filter_map(|row| row.entry.runs.as_deref());
        let most = runs.max_by_key(|runs| runs.len()).unwrap_or_default();
        let mut names = Vec::from_iter(most.iter().map(|run| &*run.case));
        let leading_number =
            |name: &str| name.split(|c: char| !c.is_ascii_digit()).next()?.parse::<u64>().ok();
        names.sort_by_key(|&name| (leading_number(name), name));
        names
    }
}

impl<'a> Row<'a> {
    /// Alike are those with the same named mistakes, or else the same smallest input.
    fn of_check(index: usize, entry: &'a Entry) -> Self {
        let failure = entry.counterexample.as_ref().map(|it| (it.name.as_str(), &it.shrunk));
        let likeness = if entry.causes.is_empty() {
            failure.iter().map(|(_, run)| run.input.as_slice()).collect()
        } else {
            entry.causes.iter().map(|cause| cause.id.as_bytes()).collect()
        };
        let passed = entry.cases.saturating_sub(failure.is_some().into());
        let seconds = entry.slowest.as_ref().map(|(seconds, _)| *seconds);
        Self { index, entry, passed, seconds, failure, name: None, is_likewise: false, likeness }
    }

    /// Alike are those that fail the same cases.
    fn of_judge(index: usize, entry: &'a Entry, runs: &'a [CaseResult]) -> Self {
        let failures = || runs.iter().filter_map(|run| Some((&*run.case, run.failure.as_ref()?)));
        Self {
            index,
            entry,
            passed: (runs.len() - failures().count()) as u64,
            seconds: runs.iter().map(|run| run.seconds).reduce(f64::max),
            failure: failures().next(),
            name: None,
            is_likewise: false,
            likeness: failures().map(|(name, _)| name.as_bytes()).collect(),
        }
    }

    fn is_like(&self, other: &Self) -> bool {
        self.entry.verdict == other.entry.verdict && self.likeness == other.likeness
    }

    /// The result in a few words.
    pub(crate) fn summary(&self) -> Message {
        let (verdict, causes) = (self.entry.verdict, &self.entry.causes);
        if self.is_likewise {
            return say::TableLikewise.message();
        }
        if !causes.is_empty() {
            return say::List { items: Vec::from_iter(causes.iter().map(|it| &it.id)) }.message();
        }
        let is_all_compared = self.entry.is_all_compared();
        match (&self.name, headline::shortfall(self.entry), self.seconds) {
            (Some(name), ..) => name.clone(),
            (_, Some(shortfall), _) if !is_all_compared => shortfall,
            (.., Some(seconds)) if verdict == Verdict::Accepted => {
                say::TableSlowest { time: duration(seconds) }.message()
            }
            _ => verdict.message(),
        }
    }

    /// Of 100: its share of the cases under `judge`, and all or nothing under `check`. `None` if
    /// that is not known.
    pub(crate) fn score(&self) -> Option<f64> {
        let entry = self.entry;
        let runs = entry.runs.as_deref().unwrap_or_default();
        match entry.verdict {
            Verdict::Unsure | Verdict::Disagreement | Verdict::Untested => None,
            _ if entry.is_cut_short => None,
            _ if runs.iter().any(|run| run.verdict == Verdict::Disagreement) => None,
            _ if !runs.is_empty() => Some(100.0 * self.passed as f64 / runs.len() as f64),
            Verdict::Accepted => Some(100.0),
            _ => Some(0.0),
        }
    }

    /// Its verdict on each of these cases of `judge`, as far as it has run them.
    pub(crate) fn verdicts(&self, tests: &[&str]) -> Vec<Option<Verdict>> {
        // Two cases may have one name. Those are in the same order here and there.
        let mut by_name = HashMap::<_, Vec<_>>::new();
        for run in self.entry.runs.iter().flatten().rev() {
            by_name.entry(&*run.case).or_default().push(run.verdict);
        }
        tests.iter().map(|name| by_name.get_mut(name)?.pop()).collect()
    }

    /// The reason for the verdict, and whatever qualifies it.
    pub(crate) fn details(&self) -> Vec<Message> {
        let entry = self.entry;
        let why = self.failure.and_then(|(_, run)| case::why(entry.verdict, run));
        let (compiler, doubt) = (entry.compiler.clone(), entry.doubt.clone());
        let rest = [compiler, doubt, headline::shortfall(entry)].into_iter().flatten();
        why.into_iter().chain(result::cautions(entry)).chain(rest).collect()
    }
}
