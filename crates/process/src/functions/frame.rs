//! Takes a driver out of what a program and its compiler say.

use std::sync::LazyLock;

use regex::{Captures, Regex};
use sharkfuzz_core::{Outcome, Output, Value, Verdict};
use sharkfuzz_messages::say;

use crate::pattern;
use crate::run::stderr;

/// A driver prints this, and then the answer on the rest of the line. JSON cannot hold it.
const MARK: u8 = 0x1e;

/// Code of ours within one of the user's lines stands between two of these.
const BRACKET: &str = "/*sharkfuzz*/";

/// Where the user's lines lie in a source with its driver.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Frame {
    before: usize,
    own: usize,
}

impl Frame {
    pub(super) fn new(before: usize, own: usize) -> Self {
        Self { before, own }
    }

    /// The user's part of the text.
    pub(crate) fn own_text(self, text: &str) -> &str {
        let length = |lines| text.split_inclusive('\n').take(lines).map(str::len).sum();
        &text[length(self.before)..length(self.before + self.own)]
    }

    /// A trace with the user's own line numbers, and without the frames of the driver. `file` is
    /// the name that the source was built under.
    pub(crate) fn trace(self, text: &str, file: &str) -> String {
        self.renumbered(text, file, false).0
    }

    /// The same for a compiler's words. An open bracket is noticed only in the driver, and is then
    /// put at the user's last line.
    pub(crate) fn diagnostics(self, text: &str, file: &str) -> String {
        static GUTTER: LazyLock<Regex> = LazyLock::new(|| pattern(r"(?m)^( *\d+) \|"));
        let text = match self.renumbered(text, file, false) {
            (text, true) if text.contains("rror") => text,
            _ => self.renumbered(text, file, true).0,
        };
        let renumber = |found: &Captures| match self.own_line(found[1].trim()) {
            Some(line) => format!("{line:width$} |", width = found[1].len()),
            None => found[0].into(),
        };
        let text = GUTTER.replace_all(&text, renumber);
        let own = |line: &str| line.split(BRACKET).step_by(2).collect::<String>();
        let text: String = text.split_inclusive('\n').map(own).collect();
        text.replace("SHARKFUZZ_LAMBDA ", "").replace("SHARKFUZZ_THIS", "this")
    }

    fn own_line(self, number: &str) -> Option<usize> {
        let line = number.parse::<usize>().ok()?.checked_sub(self.before)?;
        (1..=self.own).contains(&line).then_some(line)
    }

    /// Also says whether any of the user's lines is named.
    fn renumbered(self, text: &str, file: &str, keeps_first: bool) -> (String, bool) {
        let (mut kept, mut names_own) = (String::new(), false);
        // The indent of a line that was about the driver. What is under it quotes the driver.
        let mut dropped = None;
        let mut may_keep = keeps_first;
        for line in text.split_inclusive('\n') {
            let indent = line.len() - line.trim_start_matches([' ', '\t']).len();
            if dropped.is_some_and(|outer| indent > outer) {
                continue;
            }
            dropped = None;
            let Some((head, number, tail)) = place_in(line, file) else {
                let is_ours = line.contains("sharkfuzz_") || line.contains("int main(int, char**)");
                kept += if is_ours && line.contains(file) { "" } else { line };
                continue;
            };
            if let Some(own) = self.own_line(number) {
                kept += &format!("{head}{own}{tail}");
                names_own = true;
                continue;
            }
            if may_keep && !tail.contains("note:") && !tail.contains("required from") {
                kept += &format!("{head}{}{tail}", self.own);
                may_keep = false;
            }
            dropped = Some(indent);
        }
        (kept, names_own)
    }

    /// Leaves the answer as the output. All else that was printed is shown before standard error.
    pub(crate) fn take_answer(outcome: &mut Outcome) {
        let Output::Bytes(stdout) = &mut outcome.output else { return };
        let mut printed = std::mem::take(stdout);
        if let Some(start) = printed.iter().rposition(|&byte| byte == MARK) {
            let length = printed[start..].iter().position(|&byte| byte == b'\n');
            let end = length.map_or(printed.len(), |length| start + length + 1);
            *stdout = printed.drain(start..end).skip(1).collect();
            unescape(stdout);
        } else if outcome.verdict == Verdict::Accepted {
            outcome.fail(Verdict::RuntimeError, say::FunctionDidNotReturn);
        }
        if !printed.is_empty() {
            stderr::shorten(&mut printed);
            let printed = String::from_utf8_lossy(&printed);
            let gap = if printed.ends_with('\n') { "" } else { "\n" };
            outcome.stderr = format!("{printed}{gap}{}", outcome.stderr);
        }
    }
}

/// Code to put within a line of C++, which no diagnostic will then quote.
pub(super) fn inserted(code: &str) -> String {
    format!("{BRACKET}{code}{BRACKET}")
}

/// Some drivers write ASCII alone, which is safe in any encoding, and hard to read.
fn unescape(answer: &mut Vec<u8>) {
    let text = str::from_utf8(answer).ok().filter(|text| text.contains("\\u"));
    if let Some(plain) = text.and_then(Value::parse).map(|value| format!("{value}\n")) {
        *answer = plain.into_bytes();
    }
}

/// A line around the number in its `file:12` or `"file", line 12`.
fn place_in<'a>(line: &'a str, file: &str) -> Option<(&'a str, &'a str, &'a str)> {
    line.match_indices(file).find_map(|(at, _)| {
        let after = &line[at + file.len()..];
        let rest = [":", "\", line ", ", line "].iter().find_map(|it| after.strip_prefix(it))?;
        let (number, tail) = rest.split_at(rest.bytes().take_while(u8::is_ascii_digit).count());
        (!number.is_empty()).then(|| (&line[..line.len() - rest.len()], number, tail))
    })
}
