//! A user's program, parsed.

use std::ops::Range;

use sharkfuzz_core::Cancel;

use crate::edit::in_order;
use crate::file::File;
use crate::kind::Kind;
use crate::tree::Tree;
use crate::variables::Variables;
use crate::{Clues, Edit, Language, edits};

/// Judges refuse longer files.
const LARGEST_FILE: usize = 512 << 10;
/// With more code in use than this, the search for edits would take too long.
const MOST_USED: usize = 64 << 10;

/// A source that could be parsed.
pub struct Source {
    pub(crate) tree: Tree,
    pub(crate) variables: Variables,
    file: File,
}

/// A part of one line.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Place {
    /// Counted from 1.
    pub line: usize,
    /// The whole line, without its line break.
    pub text: String,
    /// The bytes of `text` that are meant.
    pub span: Range<usize>,
}

impl Source {
    /// Parses a file as its author saved it.
    pub fn parse(language: Language, file: &[u8]) -> Option<Self> {
        let (file, text) = File::read(Some(file).filter(|file| file.len() <= LARGEST_FILE)?)?;
        let tree = Tree::parse(language, text)?;
        let unused: usize = tree.root().all(Kind::Unused).map(|node| node.range().len()).sum();
        (tree.text.len() - unused <= MOST_USED).then(|| Self {
            variables: Variables::of(&tree),
            tree,
            file,
        })
    }

    /// What it is written in.
    pub fn language(&self) -> Language {
        self.tree.language
    }

    /// Its text, in which every line ends with `\n`.
    pub fn text(&self) -> &str {
        &self.tree.text
    }

    /// Its small edits, the likeliest first. A long source has so many that this can be cancelled.
    pub fn edits(&self, clues: &Clues, cancel: &Cancel) -> Vec<Edit> {
        edits::find(self, clues, cancel)
    }

    /// The edited file, in its own encoding and with its own line endings.
    pub fn edited(&self, edit: &Edit) -> Vec<u8> {
        let text = self.text();
        let changes = in_order(&edit.splices).into_iter().map(|splice| {
            let (range, new) = (splice.range.clone(), &splice.text);
            let lines =
                self.tree.line_around(range.start).start..self.tree.line_around(range.end).end;
            // A deleted statement leaves no empty line behind.
            let is_emptied =
                new.is_empty() && text[lines.clone()].trim() == text[range.clone()].trim();
            let is_alone =
                edit.splices.iter().filter(|it| lines.contains(&it.range.start)).count() == 1;
            match is_emptied && is_alone {
                true => (lines.start.saturating_sub(1)..lines.end, String::new()),
                false => narrowed(text, range, new),
            }
        });
        self.file.changed(&changes.collect::<Vec<_>>())
    }

    /// The places that an edit blames, one for each line, the chief one first.
    pub fn places(&self, edit: &Edit) -> Vec<Place> {
        let mut places: Vec<Place> = Vec::new();
        for place in edit.places.iter().map(|range| self.place(range.clone())) {
            if places.iter().all(|other| other.line != place.line) {
                places.push(place);
            }
        }
        places
    }

    /// All the code on a line, if it has any.
    pub fn line(&self, line: usize) -> Option<Place> {
        let start =
            self.text().split_inclusive('\n').take(line.checked_sub(1)?).map(str::len).sum();
        let line = self.tree.line_around(start);
        let leaves = self
            .tree
            .root()
            .walk()
            .filter(|node| node.walk().nth(1).is_none() || node.is(Kind::Text));
        let mut ranges = leaves
            .map(|leaf| leaf.range())
            .filter(|range| range.start >= start && line.contains(&range.start));
        let first = ranges.next()?;
        Some(self.place(first.start..ranges.last().unwrap_or(first).end))
    }

    /// The lines on which a call reads the input.
    pub(crate) fn lines_that_read(&self) -> Vec<usize> {
        let calls = self.tree.root().all(Kind::Call).filter(|call| call.reads_input());
        calls.map(|call| self.line_number(call.range().start)).collect()
    }

    pub(crate) fn line_number(&self, at: usize) -> usize {
        1 + self.text().as_bytes()[..at].iter().filter(|&&byte| byte == b'\n').count()
    }

    pub(crate) fn place(&self, range: Range<usize>) -> Place {
        let line = self.tree.line_around(range.start);
        Place {
            line: self.line_number(range.start),
            span: range.start - line.start..range.end.min(line.end) - line.start,
            text: self.text()[line].into(),
        }
    }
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
