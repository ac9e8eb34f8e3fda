//! Comparing an output with the right answer.

use crate::{Output, Trial};

/// Equal but for white space, which is how judges compare by default.
pub(crate) fn same_tokens(expected: &Output, actual: &Output) -> bool {
    match (expected, actual) {
        (Output::Number(expected), Output::Number(actual)) => expected == actual,
        _ => tokens(&expected.text()).eq(tokens(&actual.text())),
    }
}

fn tokens(text: &[u8]) -> impl Iterator<Item = &[u8]> {
    text.split(u8::is_ascii_whitespace).filter(|token| !token.is_empty())
}

/// A note if the right answer stands among other lines, or after a label such as `time:`.
pub(crate) fn note_on_debug_output<C>(trial: &Trial<C>) -> Option<&'static str> {
    let (expected, actual) = (trial.expected.text(), trial.outcome.output.text());
    let mut printed = lines(&actual);
    let mut wanted = lines(&expected).peekable();
    let is_amid = wanted.peek().is_some()
        && wanted.all(|answer| printed.any(|line| line == answer || is_labelled(line, answer)));
    // Where an answer may have any length, a surplus line may be a wrong answer like any other.
    let is_sure = matches!(trial.expected, Output::Number(_))
        || actual.iter().any(|byte| b":=".contains(byte) && !expected.contains(byte));
    is_amid.then_some(match is_sure {
        true => "The right answer is there, amid other output: debug output is the cause. Remove it, or print it on stderr.",
        false => "The right answer is there, amid other output. If that is debug output, it is the cause.",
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
    use crate::Outcome;

    fn bytes(text: &str) -> Output {
        Output::Bytes(text.into())
    }

    #[test]
    fn only_white_space_is_ignored() {
        for right in ["14", "14 \r\n", "\n14\n\n"] {
            assert!(same_tokens(&Output::Number(14), &bytes(right)), "{right:?}");
        }
        for wrong in ["", "014", "14.0", "1 4", "14 14"] {
            assert!(!same_tokens(&Output::Number(14), &bytes(wrong)), "{wrong:?}");
        }
    }

    #[test]
    fn a_surplus_that_looks_like_an_answer_is_not_called_debug_output_for_sure() {
        let note = |expected, actual| {
            note_on_debug_output(&Trial {
                case: (),
                expected: bytes(expected),
                outcome: Outcome::new(bytes(actual)),
            })
        };
        assert_eq!(note("FOUND\n", "NOT FOUND\n"), None);
        assert!(note("YES\n", "YES\nNO\n").unwrap().contains("If that is"));
        assert!(!note("YES\n", "i = 3\nYES\n").unwrap().contains("If that is"));
    }

    #[test]
    fn debug_output_is_told_from_a_wrong_answer() {
        let amid = |actual| {
            let outcome = Outcome::new(bytes(actual));
            note_on_debug_output(&Trial { case: (), expected: Output::Number(3), outcome })
                .is_some()
        };
        assert!(["eat 1 1\n3\n", "3\ndone\n", "answer: 3\n", "시간=3"].into_iter().all(amid));
        assert!(!["13\n", "-3\n", "0 0 3\n5\n", "answer: 13\n", ""].into_iter().any(amid));
    }
}
