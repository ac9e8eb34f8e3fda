//! Comparing outputs token by token, and preparing them for a checker.

/// The output without white space at the end of a line or of the whole, which never makes an answer
/// wrong. Not even a final newline stays: testlib takes the end of a file for the end of a line,
/// but not the reverse.
pub(super) fn trimmed(output: &[u8]) -> Vec<u8> {
    let mut trimmed = Vec::with_capacity(output.len());
    for line in output.trim_ascii_end().split(|&byte| byte == b'\n') {
        trimmed.extend_from_slice(line.trim_ascii_end());
        trimmed.push(b'\n');
    }
    trimmed.pop();
    trimmed
}

/// Where the outputs first differ. With a tolerance, numbers may be that far apart, absolutely or
/// relative to the expected one.
pub(super) fn first_difference(
    expected: &[u8],
    actual: &[u8],
    tolerance: Option<f64>,
) -> Option<String> {
    if expected == actual {
        return None;
    }
    let (mut expected, mut actual) = (tokens(expected), tokens(actual));
    for place in 1.. {
        match (expected.next(), actual.next()) {
            (None, None) => break,
            (Some(a), Some(b)) if a == b || tolerance.is_some_and(|most| are_close(a, b, most)) => {
            }
            (a, b) => return Some(format!("token {place} is {}, not {}", show(b), show(a))),
        }
    }
    None
}

fn tokens(text: &[u8]) -> impl Iterator<Item = &[u8]> {
    text.split(u8::is_ascii_whitespace).filter(|token| !token.is_empty())
}

fn are_close(expected: &[u8], actual: &[u8], tolerance: f64) -> bool {
    let number =
        |token| str::from_utf8(token).ok()?.parse::<f64>().ok().filter(|number| number.is_finite());
    number(expected)
        .zip(number(actual))
        .is_some_and(|(a, b)| (a - b).abs() <= tolerance * a.abs().max(1.0))
}

fn show(token: Option<&[u8]>) -> String {
    match token {
        None => "the end of the output".into(),
        Some(token) if token.len() > 24 => format!("`{}…`", String::from_utf8_lossy(&token[..24])),
        Some(token) => format!("`{}`", String::from_utf8_lossy(token)),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_tolerance_is_absolute_or_relative_and_only_for_numbers() {
        let differs =
            |a: &str, b: &str, tolerance| first_difference(a.as_bytes(), b.as_bytes(), tolerance);
        assert_eq!(differs("1 2\n", "1\r\n2", None), None);
        assert_eq!(differs("1 0.5", "1 0.50", None).unwrap(), "token 2 is `0.50`, not `0.5`");
        assert_eq!(differs("0 2000000.0", "1e-7 2000001", Some(1e-6)), None);
        for wrong in ["0.001", "nan", "", "0 0"] {
            assert!(differs("0", wrong, Some(1e-6)).is_some(), "{wrong}");
        }
    }
}
