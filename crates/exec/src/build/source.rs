//! A source as its author saved it, made fit to compile. Line numbers never change.

use std::path::{Path, PathBuf};

use sharkfuzz_engine::decode;

use crate::language::{Family, Language};

pub(super) struct Source {
    /// The name of our copy. The user's own may shadow a module, or not suit the compiler.
    pub name: String,
    pub shown_name: String,
    /// Where the user's file lies.
    pub folder: PathBuf,
    /// In UTF-8, without a byte order mark.
    pub text: String,
}

impl Source {
    pub(super) fn new(path: &Path, content: &[u8], language: &Language) -> Self {
        let mut text = decode(content).replace("\r\n", "\n").replace('\r', "\n");
        if language.family == Some(Family::Python) {
            text = without_coding_line(&text);
        }
        let folder = path.parent().unwrap_or(Path::new("")).to_owned();
        Self { name: language.source_name(path), shown_name: shown_name(path), folder, text }
    }

    /// Causes of a compile error that the compiler's own words leave obscure.
    pub(super) fn notes_on_failure(&self) -> Vec<String> {
        let is_odd_space = |c: char| (c.is_whitespace() && !c.is_ascii()) || c == '\u{200b}';
        let odd_spaces = self.text.lines().zip(1..).flat_map(|(text, line)| {
            let characters = text.chars().zip(1..).filter(move |&(c, _)| is_odd_space(c));
            characters.map(move |(character, column)| (character, line, column))
        });
        let note = |(character, line, column): (char, usize, usize)| {
            format!(
                "The source has no-break spaces or the like, as text copied from a web page does; \
                 the first is U+{:04X} at line {line}, column {column}. Replace them with plain spaces.",
                u32::from(character)
            )
        };
        odd_spaces.take(1).map(note).collect()
    }
}

pub(super) fn shown_name(path: &Path) -> String {
    path.file_name().unwrap_or_default().to_string_lossy().into_owned()
}

/// Our copy is UTF-8, whatever a `# coding:` line said of the original.
fn without_coding_line(text: &str) -> String {
    let declares = |line: &str| {
        line.trim_start().starts_with('#') && (line.contains("coding:") || line.contains("coding="))
    };
    let lines = text.split_inclusive('\n').enumerate();
    lines.map(|(index, line)| if index < 2 && declares(line) { "\n" } else { line }).collect()
}
