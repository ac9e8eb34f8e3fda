//! Tells debug output around a right answer from a wrong answer.

use sharkfuzz_messages::{Message, Say, say};

use crate::Output;

/// A note if the right answer stands among other lines, or after a label such as `time:`.
pub(crate) fn note(answer: &Output, output: &Output) -> Option<Message> {
    let (expected, actual) = (answer.text(), output.text());
    let mut printed = lines(&actual);
    let mut wanted = lines(&expected).peekable();
    let is_amid = wanted.peek().is_some()
        && wanted.all(|answer| printed.any(|line| line == answer || is_labelled(line, answer)));
    // A surplus number may be a wrong answer like any other, but words around numbers are not.
    let has_words =
        |text: &[u8]| text.iter().any(|byte| byte.is_ascii_alphabetic() || !byte.is_ascii());
    let is_sure = (matches!(answer, Output::Number(_)) && has_words(&actual))
        || actual.iter().any(|byte| b":=".contains(byte) && !expected.contains(byte));
    is_amid.then(|| {
        if is_sure { say::DebugOutput.message() } else { say::PerhapsDebugOutput.message() }
    })
}

fn lines(text: &[u8]) -> impl Iterator<Item = &[u8]> {
    text.split(|&byte| byte == b'\n').map(<[u8]>::trim_ascii).filter(|line| !line.is_empty())
}

/// A word and a space make a label only before a number: `NOT FOUND` is no labelled `FOUND`.
fn is_labelled(line: &[u8], answer: &[u8]) -> bool {
    line.strip_suffix(answer).is_some_and(|label| {
        let words = label.trim_ascii_end();
        let before_number =
            words.len() < label.len() && answer.last().is_some_and(u8::is_ascii_digit);
        (before_number || words.ends_with(b":") || words.ends_with(b"="))
            && words.iter().any(|byte| byte.is_ascii_alphabetic() || !byte.is_ascii())
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    fn bytes(text: &str) -> Output {
        Output::Bytes(text.into())
    }

    #[test]
    fn a_surplus_that_looks_like_an_answer_is_not_called_debug_output_for_sure() {
        let note = |expected, actual| note(&bytes(expected), &bytes(actual));
        assert_eq!(note("FOUND\n", "NOT FOUND\n"), None);
        assert_eq!(note("YES\n", "YES\nNO\n"), Some(say::PerhapsDebugOutput.message()));
        assert_eq!(note("YES\n", "i = 3\nYES\n"), Some(say::DebugOutput.message()));
    }

    #[test]
    fn debug_output_is_told_from_a_wrong_answer() {
        let amid = |actual| note(&Output::Number(3), &bytes(actual)).is_some();
        assert!(["eat 1 1\n3\n", "3\ndone\n", "answer: 3\n", "시간=3"].into_iter().all(amid));
        assert!(!["13\n", "-3\n", "0 0 3\n5\n", "answer: 13\n", ""].into_iter().any(amid));
    }
}
