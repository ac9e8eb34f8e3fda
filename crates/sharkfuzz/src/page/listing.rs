//! Lines of a text as the page lists them.

use serde::Serialize;
use sharkfuzz_messages::{Say, say};

use crate::excerpt::{Excerpt, Line};
use crate::locale::word;
use crate::text::visible;

#[derive(Default, Serialize)]
pub(super) struct Listing(pub Vec<Row>);

#[derive(Serialize)]
#[serde(untagged)]
pub(super) enum Row {
    Line(ListedLine),
    /// Says how many lines are left out here.
    Gap {
        gap: String,
    },
}

#[derive(Default, Serialize)]
pub(super) struct ListedLine {
    /// What stands in the margin.
    pub number: String,
    /// The whole line, or what comes before `mark`.
    pub text: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub mark: Option<String>,
    #[serde(skip_serializing_if = "String::is_empty")]
    pub rest: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub kind: Option<LineKind>,
    /// A sentence below the line.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub note: Option<String>,
}

/// Why a line stands out. The style sheet has a class for each.
#[derive(Clone, Copy, Serialize)]
#[serde(rename_all = "lowercase")]
pub(super) enum LineKind {
    Changed,
    Suspect,
    Removed,
    Added,
    /// In a dialogue, by the solution.
    Sent,
}

impl Listing {
    /// Some of `total` lines, each with its number from 1, and a gap wherever others are left out.
    pub(super) fn with_gaps(
        lines: impl Iterator<Item = (usize, ListedLine)>,
        total: usize,
    ) -> Self {
        let (mut rows, mut last) = (Vec::new(), 0);
        for (number, line) in lines {
            rows.extend(Row::gap(number.saturating_sub(last + 1)));
            rows.push(Row::Line(line));
            last = number;
        }
        rows.extend(Row::gap(total.saturating_sub(last)));
        Self(rows)
    }

    pub(super) fn of_text(text: &str) -> Self {
        Self::of(Excerpt::ends(text))
    }

    pub(super) fn of(excerpt: Excerpt) -> Self {
        let listed = |Line { number, text, mark, rest, changed }| {
            let kind = changed.then_some(LineKind::Changed);
            (number, ListedLine { number: number.to_string(), text, mark, rest, kind, note: None })
        };
        Self::with_gaps(excerpt.lines.into_iter().map(listed), excerpt.total)
    }

    /// A transcript has `> ` before what the solution wrote, and `< ` before what it was told.
    pub(super) fn of_dialogue(transcript: &str) -> Self {
        let listed = |line: Line| {
            let (number, text, kind) = match line.text.split_at_checked(2) {
                Some(("> ", text)) => (word(say::PageSolutionSays), text, Some(LineKind::Sent)),
                Some(("< ", text)) => (word(say::PageJudgeSays), text, None),
                _ => (String::new(), &*line.text, None),
            };
            (line.number, ListedLine { number, text: text.into(), kind, ..ListedLine::default() })
        };
        let excerpt = Excerpt::ends(transcript);
        Self::with_gaps(excerpt.lines.into_iter().map(listed), excerpt.total)
    }
}

impl Row {
    pub(super) fn gap(count: usize) -> Option<Self> {
        (count > 0).then(|| Self::Gap { gap: word(say::PageLeftOut { count }) })
    }
}

/// A message that may hold a user's text.
pub(super) fn shown(message: impl Say) -> String {
    visible(&word(message))
}
