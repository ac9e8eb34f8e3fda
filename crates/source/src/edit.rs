//! A change to a source.

use std::ops::Range;

use crate::site::Site;

/// One piece of text in the place of another.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Splice {
    pub(crate) range: Range<usize>,
    pub(crate) text: String,
    /// Where it can be switched on. With none it needs a build of its own.
    pub(crate) site: Option<Site>,
}

/// A small change that might mend a program.
#[derive(Clone, Debug)]
pub struct Edit {
    /// How often an edit like this is the mend, where 1 is `<=` for `<`.
    pub likelihood: f32,
    /// The bytes that it blames, the chief ones first.
    pub(crate) places: Vec<Range<usize>>,
    pub(crate) splices: Vec<Splice>,
    /// Splices of the same effect that can be switched on, such as each use of a constant.
    pub(crate) stand_in: Option<Vec<Splice>>,
    /// It may make Java's compiler object to code that it does not touch.
    pub(crate) changes_flow: bool,
    /// Whether it is two unrelated edits.
    pub is_pair: bool,
}

impl Edit {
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
            likelihood: second.likelihood,
            places: [&self.places[..], &second.places].concat(),
            splices: joined(&self.splices, &second.splices)?,
            stand_in: Some(joined(self.switched(), second.switched())?),
            changes_flow: self.changes_flow || second.changes_flow,
            is_pair: false,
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
