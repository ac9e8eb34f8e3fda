//! Reads the line of a crash from a stack trace or a sanitizer's report.

use sharkfuzz_core::{Outcome, Verdict};
use sharkfuzz_source::Language;

/// Where a report begins, after anything that the program printed itself.
const OPENINGS: [&str; 3] =
    ["Traceback (most recent", "Exception in thread", "ERROR: AddressSanitizer"];

/// The innermost line of the user's own code that a crashed run names.
pub(crate) fn line(outcome: &Outcome, language: Language, name: &str) -> Option<usize> {
    let stderr = Some(&outcome.stderr).filter(|_| outcome.verdict == Verdict::RuntimeError)?;
    let start = OPENINGS.iter().find_map(|opening| stderr.rfind(opening)).unwrap_or(0);
    let mut lines = lines_named(&stderr[start..], name);
    if language == Language::Python { lines.last() } else { lines.next() }
}

/// The numbers in `name:12` and `"name", line 12`.
pub(crate) fn lines_named<'a>(text: &'a str, name: &'a str) -> impl Iterator<Item = usize> {
    text.match_indices(name).filter_map(move |(at, _)| {
        let rest = Some(&text[at + name.len()..])
            .filter(|_| !text[..at].ends_with(char::is_alphanumeric))?;
        let rest = rest.strip_prefix(':').or_else(|| rest.strip_prefix("\", line "))?;
        rest.split(|c: char| !c.is_ascii_digit()).next()?.parse().ok()
    })
}

#[cfg(test)]
mod tests {
    use sharkfuzz_core::Output;

    use super::*;

    fn crashed(stderr: &str) -> Outcome {
        let mut outcome = Outcome::new(Output::Number(0));
        (outcome.verdict, outcome.stderr) = (Verdict::RuntimeError, stderr.into());
        outcome
    }

    #[test]
    fn the_innermost_frame_of_the_user_s_own_file_is_taken() {
        let python = "Traceback (most recent call last):\n  File \"a.py\", line 9, in <module>\n  \
            File \"a.py\", line 4, in f\n  File \"/lib/data.py\", line 77, in g\nKeyError: 1";
        assert_eq!(line(&crashed(python), Language::Python, "a.py"), Some(4));
        let java = "debug List.java:1\nException in thread \"main\"\n\tat get(ArrayList.java:427)\n\
            \tat f(List.java:12)\n\tat main(List.java:30)";
        assert_eq!(line(&crashed(java), Language::Java, "List.java"), Some(12));
        assert_eq!(line(&crashed("Segmentation fault"), Language::C, "a.c"), None);
    }
}
