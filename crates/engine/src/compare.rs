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

/// Whether the right answer stands among other lines, or after a label such as `time:`.
pub(crate) fn is_amid_debug_output<C>(trial: &Trial<C>) -> bool {
    let (expected, actual) = (trial.expected.text(), trial.outcome.output.text());
    let mut printed = lines(&actual);
    let mut wanted = lines(&expected).peekable();
    wanted.peek().is_some()
        && wanted.all(|answer| printed.any(|line| line == answer || is_labelled(line, answer)))
}

fn lines(text: &[u8]) -> impl Iterator<Item = &[u8]> {
    text.split(|&byte| byte == b'\n').map(<[u8]>::trim_ascii).filter(|line| !line.is_empty())
}

fn is_labelled(line: &[u8], answer: &[u8]) -> bool {
    line.strip_suffix(answer).is_some_and(|label| {
        label.last().is_some_and(|last| b" \t:=".contains(last))
            && label.iter().any(|byte| byte.is_ascii_alphabetic() || !byte.is_ascii())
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
    fn debug_output_is_told_from_a_wrong_answer() {
        let amid = |actual| {
            let outcome = Outcome::new(bytes(actual));
            is_amid_debug_output(&Trial { case: (), expected: Output::Number(3), outcome })
        };
        assert!(["eat 1 1\n3\n", "3\ndone\n", "answer: 3\n", "시간=3"].into_iter().all(amid));
        assert!(!["13\n", "-3\n", "0 0 3\n5\n", "answer: 13\n", ""].into_iter().any(amid));
    }
}
