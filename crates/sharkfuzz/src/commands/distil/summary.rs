//! Says what each test is there for, and what the tests leave undone.

use std::collections::BTreeSet;

use sharkfuzz_core::{Case, Extent, Problem, decode};
use sharkfuzz_distil::{Corpus, Test};
use sharkfuzz_messages::{Message, Say, say};
use sharkfuzz_repair::Mutants;

use super::folder::Part;
use crate::locale::word;
use crate::screen::{COLUMNS, Screen, glossary};
use crate::text::{clipped, inline};

/// The screen lists so many survivors, and so many branches. The index has them all.
const MOST_SHOWN: usize = 10;
/// A case of more bytes than this is described, by up to so many ranges, and not shown.
const LONGEST_SHOWN: usize = 400;
const MOST_RANGES: usize = 3;

/// Sentences, each with the list that it leads to.
pub(super) struct Summary(Vec<(Message, Vec<(usize, Message)>)>);

impl Summary {
    pub(super) fn new<C>(
        parts: &[Part<C>],
        mutants: Option<&Mutants<C>>,
        was_cut_short: bool,
    ) -> Self {
        let corpora = || parts.iter().map(|part| &part.corpus);
        let together = |of: fn(&Corpus<C>) -> &BTreeSet<usize>| -> BTreeSet<_> {
            corpora().flat_map(of).copied().collect()
        };
        let mut sections = Vec::new();
        let is_untraced = corpora().any(|it| it.has_untraced_tests);
        let could_run = is_untraced || corpora().any(|it| it.has_run_mutants);
        if let Some(mutants) = mutants.filter(|_| could_run) {
            let (failed, all) = (together(|it| &it.failed_mutants), mutants.all());
            let untried = &together(|it| &it.untried_mutants) - &failed;
            let listed = |number: usize| (all[number].line, (&all[number]).message());
            let left = (0..all.len()).filter(|it| !failed.contains(it) && !untried.contains(it));
            let left = Vec::from_iter(left.map(listed));
            let head =
                say::DistilMutants { failed: failed.len(), all: all.len(), left: left.len() };
            sections.push((head.message(), left));
            if !untried.is_empty() {
                let head = say::DistilUntried { count: untried.len() };
                sections.push((head.message(), untried.into_iter().map(listed).collect()));
            }

            let (taken, all) = (together(|it| &it.taken_branches), mutants.branches());
            let left = all.iter().enumerate().filter(|(number, _)| !taken.contains(number));
            let left = Vec::from_iter(left.map(|(_, it)| (it.line, it.message())));
            let head = if is_untraced && !left.is_empty() {
                say::DistilBranchesUntraced { taken: taken.len(), all: all.len() }.message()
            } else {
                say::DistilBranches { taken: taken.len(), all: all.len(), left: left.len() }
                    .message()
            };
            sections.extend((!all.is_empty()).then_some((head, left)));
        } else {
            sections.push((say::DistilNoMutants.message(), Vec::new()));
        }
        let lacked_room = corpora().any(|corpus| corpus.lacked_room);
        sections.extend(lacked_room.then(|| (say::DistilLackedRoom.message(), Vec::new())));
        sections.extend(was_cut_short.then(|| (say::DistilCutShort.message(), Vec::new())));
        Self(sections)
    }

    pub(super) fn add(&mut self, sentence: impl Say) {
        self.0.push((sentence.message(), Vec::new()));
    }

    pub(super) fn on_screen(&self, tests: &[(String, String)]) -> String {
        self.text(tests, MOST_SHOWN, COLUMNS - 2)
    }

    pub(super) fn in_full(&self, tests: &[(String, String)]) -> String {
        anstream::adapter::strip_str(&self.text(tests, usize::MAX, 4 * COLUMNS)).to_string()
    }

    /// Of each list, the `most` that come first, in the order of their lines.
    fn text(&self, tests: &[(String, String)], most: usize, columns: usize) -> String {
        let mut screen = Screen(glossary(say::DistilTests, tests.iter().cloned()));
        for (sentence, items) in &self.0 {
            screen.line("");
            textwrap::wrap(&inline(&word(sentence)), COLUMNS).iter().for_each(|it| screen.line(it));
            let (mut shown, mut lines) = (Vec::from_iter(items), BTreeSet::new());
            // One line of code may have dozens, which must not crowd out the others.
            shown.retain(|(line, _)| items.len() <= most || lines.insert(*line));
            shown.truncate(most);
            shown.sort_by_key(|(line, _)| *line);
            let count = items.len() - shown.len();
            for (_, item) in shown {
                screen.line(&format!("  {}", clipped(&word(item), columns)));
            }
            if count > 0 {
                screen.line(&format!("  {}", word(say::DistilMoreInIndex { count })));
            }
        }
        screen.0 + "\n"
    }
}

/// One line, which ends with the sizes of the case. Those of large cases are alike, so their
/// values follow.
pub(super) fn reason<P: Problem>(problem: &P, test: &Test<P::Case>) -> String {
    let reasons = test.reasons.iter().map(|reason| clipped(&word(reason), 2 * COLUMNS));
    let mut about = vec![word(problem.describe(&test.case))];
    if test.case.text().len() > LONGEST_SHOWN {
        let mut values = problem.measure(&test.case);
        values.retain(|it| !about[0].split([' ', ',']).any(|size| *size == *it.name));
        about.extend(values.iter().take(MOST_RANGES).map(|Extent { name, range }| {
            match (range.start(), range.end()) {
                (least, greatest) if least == greatest => format!("{name} = {least}"),
                (least, greatest) => format!("{name}:{least}..{greatest}"),
            }
        }));
    }
    format!("{} ({})", Vec::from_iter(reasons).join("; "), inline(&about.join(", ")))
}

pub(super) fn left_out<P: Problem>(problem: &P, case: &P::Case, why: Message) -> Message {
    let shown = problem.shown(case);
    match shown.len() <= LONGEST_SHOWN {
        true => say::DistilLeftOutInput { why, input: decode(&shown) }.message(),
        false => say::DistilLeftOutLarge { why, size: problem.describe(case) }.message(),
    }
}
