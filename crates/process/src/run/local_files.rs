//! Programs that read `input.txt` instead of stdin, or write their answer to a file.
//!
//! A program first runs as on the judge, with no files. Only if it leaves stdin unread, or dies of
//! a missing file, does it get the case under the names that it seems to want.

use std::collections::BTreeSet;
use std::fs;
use std::sync::LazyLock;

use regex::Regex;
use sharkfuzz_messages::{Message, Say, say};

use super::work_directory::WorkDirectory;
use crate::{pattern, platform};

const MOST_NAMES: usize = 16;

/// The file that takes the place of the judge's `/dev/stdin`. Its name is as long.
const STDIN: &str = "sf-case.in";

/// The file in the last words of Python, Java, Node and Go.
static MISSING: LazyLock<Regex> = LazyLock::new(|| {
    pattern(concat!(
        r"No such file or directory: '(.+)'|no such file or directory, open '(.+)'",
        r"|FileNotFoundException: (.+) \(|NoSuchFileException: (.+)|open (.+): no such file",
    ))
});

/// The files that a source or an executable names.
pub(crate) struct LocalFiles {
    /// Those that look like an input.
    pub inputs: BTreeSet<String>,
    /// Those that it seems to put in the place of standard output.
    redirections: Vec<String>,
}

impl LocalFiles {
    pub(crate) fn named_in(content: &str) -> Self {
        let looks_like_input = |string: &&str| {
            let lower = string.to_lowercase();
            let name = lower.rsplit('/').next().unwrap_or_default();
            let by_ending = [".txt", ".in", ".inp", ".dat"].iter().any(|end| name.ends_with(end));
            let by_name = ["in", "input", "stdin"].contains(&name)
                || (name.starts_with("input") && !name.contains([' ', '(']));
            (by_ending || by_name) && !name.starts_with("out") && string.len() < 200
        };
        let inputs = content.lines().flat_map(strings).filter(looks_like_input);
        let inputs = inputs.map(|name| name.replace(r"\\", r"\"));
        let inputs = inputs.filter(|name| WorkDirectory::can_hold(name)).take(MOST_NAMES).collect();
        let redirects = |statement: &&str| {
            ["stdout)", "stdout )", "stdout =", "stdout=", "setOut"]
                .iter()
                .any(|it| statement.contains(it))
        };
        let redirections = content.split(['\n', ';']).filter(redirects).flat_map(strings);
        Self { inputs, redirections: redirections.take(MOST_NAMES).map(str::to_owned).collect() }
    }

    /// The name and content of the file that holds the answer. An empty answer can be right, so a
    /// file that may as well be a log is left alone.
    pub(crate) fn answer(&self, directory: &WorkDirectory) -> Option<(String, Vec<u8>)> {
        directory.written_files().into_iter().find_map(|path| {
            let name = path.file_name()?.to_string_lossy().into_owned();
            let is_redirected = self.redirections.iter().any(|target| target.ends_with(&name));
            let content = (is_redirected || looks_like_output(&name)).then(|| fs::read(path))?;
            Some((name, content.ok().filter(|content| !content.is_empty())?))
        })
    }
}

fn strings(line: &str) -> impl Iterator<Item = &str> {
    let mut pieces = line.split(['"', '\'', '`', '\0']);
    // What stands before the first delimiter and after the last is not a string.
    let _ = (pieces.next(), pieces.next_back());
    pieces
}

fn looks_like_output(name: &str) -> bool {
    let name = name.to_lowercase();
    let has_any = |words: &[&str]| words.iter().any(|word| name.contains(word));
    has_any(&["out", "ans", "result", "출력", "결과", "정답"])
        && !has_any(&["log", "debug", "dbg", "err", "trace", "dump", "prof", "gmon"])
}

/// The file that a crashed program says it could not open.
pub(crate) fn missed(stderr: &str) -> Option<String> {
    let found = stderr.contains("File") || stderr.contains("such file");
    let name = found.then(|| MISSING.captures(stderr))??.iter().skip(1).flatten().next()?.as_str();
    Some(name.replace(r"\\", r"\")).filter(|name| WorkDirectory::can_hold(name))
}

/// On a system without `/dev/stdin`, a program that has no prelude for that gets a local file.
pub(crate) fn with_stdin_as_a_file(source: String) -> String {
    if platform::IS_LIKE_MOST_JUDGES {
        return source;
    }
    source.replace(r#""/dev/stdin""#, &format!(r#""{STDIN}""#))
}

pub(crate) fn note_on_reading(name: &str) -> Option<Message> {
    match name {
        STDIN => None,
        _ if name.ends_with("dev/stdin") => Some(say::RunReadsRelativeStdin { name }.message()),
        _ => Some(say::RunReadsFile { name }.message()),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_relative_input_files_are_picked_from_a_source() {
        let source = r#"#include "testlib.h"
            freopen("../input.txt", "r", stdin); freopen("output.txt", "w", stdout); // it's
            open('input/아기상어.txt'); read('/dev/stdin'); read(`dev/stdin`); n = int(input())"#;
        assert_eq!(
            Vec::from_iter(LocalFiles::named_in(source).inputs),
            ["../input.txt", "dev/stdin", "input/아기상어.txt"]
        );
    }
}
