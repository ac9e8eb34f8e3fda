//! A change to a source.

use std::ops::Range;

use crate::Family;
use crate::site::Site;

/// One piece of text in the place of another.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Splice {
    pub(crate) range: Range<usize>,
    pub(crate) text: String,
    /// Where it can be switched on. With none it needs a build of its own.
    pub(crate) site: Option<Site>,
}

/// A small change that might fix a program.
#[derive(Clone, Debug)]
pub struct Edit {
    /// What kind of change it is. A pair is of its second edit's family.
    pub family: Family,
    /// How often an edit like this is the fix, where 1 is `<=` for `<`.
    pub likelihood: f32,
    /// Whether a person would seldom fix a program this way, even where it works.
    pub is_odd: bool,
    /// The bytes that it blames, the chief ones first.
    pub(crate) places: Vec<Range<usize>>,
    pub(crate) splices: Vec<Splice>,
    /// Splices of the same effect that can be switched on, such as each use of a constant.
    pub(crate) stand_in: Option<Vec<Splice>>,
    /// It may make a strict compiler object to code that it does not touch.
    pub(crate) changes_flow: bool,
    /// Whether it is two unrelated edits.
    pub is_pair: bool,
    /// The line of the reference that it takes a piece of.
    pub borrowed_from: Option<usize>,
}

impl Edit {
    /// The splices to switch on, to run it.
    pub(crate) fn switched(&self) -> &[Splice] {
        self.stand_in.as_deref().unwrap_or(&self.splices)
    }

    /// Whether it changes a type or a size, and so cannot share a build with other edits.
    pub fn needs_own_build(&self) -> bool {
        self.switched().is_empty() || self.switched().iter().any(|splice| splice.site.is_none())
    }

    /// Whether it only adds statements, beside the places that it blames.
    pub fn only_adds(&self) -> bool {
        self.splices.iter().all(|splice| splice.range.is_empty())
    }

    /// Whether it only gives values more room, and so changes no answer that was well defined.
    pub fn only_makes_room(&self) -> bool {
        matches!(self.family, Family::Widths | Family::Sizes) && !self.is_pair
    }

    /// This edit and then another, which is the likelier the nearer it is.
    pub fn then(&self, second: &Self) -> Option<Self> {
        let distance = self.places.first()?.start.abs_diff(second.places.first()?.start);
        let likelihood = second.likelihood * (0.1 + 0.4 / (1.0 + distance as f32 / 100.0));
        Some(Self { likelihood, is_pair: true, ..self.and(second)? })
    }

    /// Both edits at once, unless they change the same text.
    pub(crate) fn and(&self, second: &Self) -> Option<Self> {
        let joined = |a: &[Splice], b: &[Splice]| {
            let splices = [a, b].concat();
            are_apart(&splices).then_some(splices)
        };
        Some(Self {
            family: second.family,
            likelihood: second.likelihood,
            is_odd: self.is_odd || second.is_odd,
            places: [&self.places[..], &second.places].concat(),
            splices: joined(&self.splices, &second.splices)?,
            stand_in: Some(if self.needs_own_build() || second.needs_own_build() {
                Vec::new()
            } else {
                joined(self.switched(), second.switched())?
            }),
            changes_flow: self.changes_flow || second.changes_flow,
            is_pair: false,
            borrowed_from: self.borrowed_from.or(second.borrowed_from),
        })
    }
}

pub(crate) fn are_apart(splices: &[Splice]) -> bool {
    in_order(splices)
        .windows(2)
        .all(|pair| pair[0].range.end <= pair[1].range.start && pair[0].range != pair[1].range)
}

pub(crate) fn in_order<'a>(splices: impl IntoIterator<Item = &'a Splice>) -> Vec<&'a Splice> {
    let mut splices: Vec<_> = splices.into_iter().collect();
    splices.sort_by_key(|splice| (splice.range.start, splice.range.end));
    splices
}

/// `text[range]` after splices that lie within it.
pub(crate) fn spliced<'a>(
    text: &str,
    range: Range<usize>,
    splices: impl IntoIterator<Item = &'a Splice>,
) -> String {
    let (mut result, mut done) = (String::new(), range.start);
    for splice in in_order(splices) {
        result += &text[done..splice.range.start];
        result += &splice.text;
        done = splice.range.end;
    }
    result + &text[done..range.end]
}

/// A replacement without what it shares with the old text at either end.
pub(crate) fn narrowed(text: &str, range: Range<usize>, new: &str) -> (Range<usize>, String) {
    fn shared(a: impl Iterator<Item = char>, b: impl Iterator<Item = char>) -> usize {
        a.zip(b).take_while(|(a, b)| a == b).map(|(a, _)| a.len_utf8()).sum()
    }
    let old = &text[range.clone()];
    let head = shared(old.chars(), new.chars());
    let tail = shared(old[head..].chars().rev(), new[head..].chars().rev());
    (range.start + head..range.end - tail, new[head..new.len() - tail].into())
}
