//! Programs that read `input.txt` instead of stdin, or write their answer to a file.
//!
//! A program first runs as on the judge, with no files. Only if it leaves stdin unread, or dies of
//! a missing file, does it get the case under the names that it seems to want.

use std::collections::BTreeSet;
use std::fs;
use std::path::Path;
use std::sync::LazyLock;

use regex::Regex;

use crate::cubicle::Cubicle;
use crate::verdict::pattern;

const MOST_NAMES: usize = 16;

/// The file in the last words of Python, Java, Node and Go.
static MISSING: LazyLock<Regex> = LazyLock::new(|| {
    pattern(concat!(
        r"No such file or directory: '(.+)'|no such file or directory, open '(.+)'",
        r"|FileNotFoundException: (.+) \(|NoSuchFileException: (.+)|open (.+): no such file",
    ))
});

/// The strings in a source or an executable that look like the name of an input file.
pub(crate) fn mentioned(content: &str) -> BTreeSet<String> {
    let delimiters = ['"', '\'', '`', '\0'];
    let strings = content.lines().flat_map(|line| {
        let mut pieces = line.split(delimiters);
        // What stands before the first delimiter and after the last is not a string.
        let _ = (pieces.next(), pieces.next_back());
        pieces
    });
    let looks_like_input = |string: &&str| {
        let lower = string.to_lowercase();
        let name = lower.rsplit('/').next().unwrap_or_default();
        let by_ending = [".txt", ".in", ".inp", ".dat"].iter().any(|end| name.ends_with(end));
        let by_name = ["in", "input", "stdin"].contains(&name)
            || (name.starts_with("input") && !name.contains([' ', '(']));
        (by_ending || by_name) && !name.starts_with("out") && string.len() < 200
    };
    let names = strings.filter(looks_like_input).map(|name| name.replace(r"\\", r"\"));
    names.filter(|name| Cubicle::can_hold(Path::new(name))).take(MOST_NAMES).collect()
}

/// The file that a crashed program says it could not open.
pub(crate) fn missed(stderr: &str) -> Option<String> {
    let name = MISSING.captures(stderr)?.iter().skip(1).flatten().next()?.as_str();
    Some(name.replace(r"\\", r"\")).filter(|name| Cubicle::can_hold(Path::new(name)))
}

/// The name and content of the file that most likely holds the answer.
pub(crate) fn answer(cubicle: &Cubicle) -> Option<(String, Vec<u8>)> {
    let name = |path: &Path| path.file_name().unwrap_or_default().to_string_lossy().into_owned();
    let files = cubicle.written_files();
    let file =
        files.iter().find(|file| name(file).to_lowercase().contains("out")).or(files.first())?;
    Some((name(file), fs::read(file).ok()?))
}

pub(crate) fn note_on_reading(name: &str) -> String {
    if name.ends_with("dev/stdin") {
        return format!(
            "It reads the relative file `{name}`, which only a judge that runs it from / has. Write /dev/stdin."
        );
    }
    format!(
        "It reads the local file `{name}`, so each case was put there. The judge would reject it: \
         read standard input before you submit."
    )
}

pub(crate) fn note_on_writing(name: &str) -> String {
    format!(
        "It writes its answer to the local file `{name}`, so it was read there. The judge would \
         reject it: print to standard output before you submit."
    )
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
            Vec::from_iter(mentioned(source)),
            ["../input.txt", "dev/stdin", "input/아기상어.txt"]
        );
    }
}
