//! A user's program, parsed.

use std::ops::Range;

use sharkfuzz_core::Cancel;

use crate::edit::{in_order, narrowed};
use crate::file::File;
use crate::syntax::{Kind, Tree, Variables};
use crate::{Clues, Edit, Language, ParseError, edits};

/// Judges refuse longer files.
const LARGEST_FILE: usize = 512 << 10;
/// With more code in use than this, the search for edits would take too long.
const MOST_USED: usize = 64 << 10;

/// A user's file, with its syntax tree and its variables.
pub struct ParsedSource {
    language: Language,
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

impl ParsedSource {
    /// Parses a file as its author saved it.
    pub fn parse(language: Language, file: &[u8]) -> Result<Self, ParseError> {
        if file.len() > LARGEST_FILE {
            return Err(ParseError::TooLong);
        }
        let (file, text) = File::read(file);
        let tree = Tree::parse(language.dialect(), text)?;
        let unused: usize = tree.root().all(Kind::Unused).map(|node| node.range().len()).sum();
        if tree.text.len() - unused > MOST_USED {
            return Err(ParseError::TooLong);
        }
        Ok(Self { language, variables: Variables::of(&tree), tree, file })
    }

    /// What it is written in.
    pub fn language(&self) -> Language {
        self.language
    }

    /// The file as its author saved it.
    pub fn file(&self) -> &[u8] {
        self.file.bytes()
    }

    /// Its text, in which every line ends with `\n`.
    pub fn text(&self) -> &str {
        &self.tree.text
    }

    /// Its small edits, the likeliest first. A long source has so many that this can be cancelled.
    pub fn edits(&self, clues: &Clues, cancel: &Cancel) -> Vec<Edit> {
        self.edits_with(None, clues, cancel)
    }

    /// Its [edits](Self::edits), with those that borrow from a right program.
    pub fn edits_with(
        &self,
        reference: Option<&Self>,
        clues: &Clues,
        cancel: &Cancel,
    ) -> Vec<Edit> {
        edits::find(self, reference, clues, cancel)
    }

    /// Edits that should change no answer of a right program, since they only give its values more
    /// room. Each `margin` gives the same edits, but with other constants.
    pub fn roomier(&self, margin: u8) -> Vec<Edit> {
        edits::roomier(self, margin)
    }

    /// Edits that each give one variable of C or C++ the first value that it lacks.
    pub fn first_values(&self) -> Vec<Edit> {
        edits::first_values(self)
    }

    /// The first code by which an edited copy might change something outside its own folder.
    pub fn way_outside(&self) -> Option<String> {
        let (mut code, text) = (String::new(), self.text());
        for range in self.leaves() {
            // What lies between them is white space or a comment.
            let gap = text.as_bytes().get(code.len()..range.start).unwrap_or_default();
            code.extend(gap.iter().map(|&byte| if byte == b'\n' { '\n' } else { ' ' }));
            code += text.get(code.len()..range.end).unwrap_or_default();
        }
        self.language.way_outside(&code)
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
            if is_emptied && is_alone {
                (lines.start.saturating_sub(1)..lines.end, String::new())
            } else {
                narrowed(text, range, new)
            }
        });
        self.file.changed(&changes.collect::<Vec<_>>())
    }

    /// How many bytes an edit takes out and puts in.
    pub fn size_of(&self, edit: &Edit) -> usize {
        let changes =
            edit.splices.iter().map(|it| narrowed(self.text(), it.range.clone(), &it.text));
        changes.map(|(old, new)| old.len() + new.len()).sum()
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
    pub fn line(&self, number: usize) -> Option<Place> {
        let line = self.tree.line(number)?;
        let mut ranges = self.leaves().filter(|it| line.contains(&it.start));
        let first = ranges.next()?;
        Some(self.place(first.start..ranges.last().unwrap_or(first).end))
    }

    /// All its code, in order. A string comes whole, and then again in its parts.
    fn leaves(&self) -> impl Iterator<Item = Range<usize>> {
        let nodes = self.tree.root().walk();
        let leaves = nodes.filter(|node| node.walk().nth(1).is_none() || node.is(Kind::Text));
        leaves.map(|leaf| leaf.range())
    }

    /// The lines on which a call reads the input.
    pub(crate) fn lines_that_read(&self) -> Vec<usize> {
        let calls = self.tree.root().all(Kind::Call).filter(|call| call.reads_input());
        calls.map(|call| call.line()).collect()
    }

    pub(crate) fn place(&self, range: Range<usize>) -> Place {
        let line = self.tree.line_around(range.start);
        Place {
            line: self.tree.line_number(range.start),
            span: range.start - line.start..range.end.min(line.end) - line.start,
            text: self.text()[line].into(),
        }
    }
}
