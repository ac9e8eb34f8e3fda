//! Compares the answers of functions, as values and not as text.

use sharkfuzz_core::{Comparison, Output, Rejection, Ruling, Type, Value};
use sharkfuzz_messages::{Message, Say, say};

/// What LeetCode allows a real answer, where the statement says nothing.
const USUAL_TOLERANCE: f64 = 1e-5;
const LONGEST_SHOWN: usize = 24;

/// Which differences from the right answer do not count.
pub(super) struct Values {
    pub comparison: Comparison,
    /// To what depth lists may be in any order.
    pub any_order: usize,
    /// Whether an answer has the result of each call of a design class. Those keep their order.
    pub is_of_calls: bool,
    /// `Integer`, `Real` or `Text`, if that is known.
    pub numbers: Type,
}

/// Where two values first differ: the indices from the inside out, and what each has there.
struct Difference<'v> {
    indices: Vec<usize>,
    pair: [&'v Value<'v>; 2],
}

impl Values {
    pub(super) fn rule(&self, expected: Option<&Output>, actual: &Output) -> Ruling {
        let Some(texts) = expected.map(|expected| [expected.text(), actual.text()]) else {
            return Ruling::Unknown;
        };
        if texts[0] == texts[1] {
            return Ruling::Accepted;
        }
        let [Some(right), Some(given)] =
            [0, 1].map(|side| Value::parse(str::from_utf8(&texts[side]).ok()?))
        else {
            return self.comparison.rule(expected, actual);
        };
        let objection = |any_order| {
            let [right, given] = [&right, &given].map(|value| match value.clone() {
                Value::List(all) if self.is_of_calls => {
                    Value::List(all.into_iter().map(|it| in_order(it, any_order)).collect())
                }
                value => in_order(value, any_order),
            });
            self.difference(&right, &given).map(|difference| difference.worded(any_order > 0))
        };
        let Some(reason) = objection(self.any_order) else { return Ruling::Accepted };
        let depth = (self.any_order + 1..=2).find(|&depth| objection(depth).is_none());
        let option = depth.map(|depth| if depth == 1 { "--any-order" } else { "--any-order=2" });
        let hint = option.map(|option| say::AcceptedByOption { option }.message());
        Ruling::Rejected(Rejection { reason: Some(reason), place: None, hint }.into())
    }

    fn difference<'v>(&self, right: &'v Value<'v>, given: &'v Value<'v>) -> Option<Difference<'v>> {
        let is_same = match (right, given) {
            (Value::List(all), Value::List(others)) => {
                for (index, (right, given)) in all.iter().zip(others).enumerate() {
                    if let Some(mut difference) = self.difference(right, given) {
                        difference.indices.push(index);
                        return Some(difference);
                    }
                }
                all.len() == others.len()
            }
            (Value::Number(digits), Value::Text(text)) if self.numbers == Type::Text => {
                digits == text
            }
            (Value::Text(a), Value::Text(b)) if self.comparison.ignore_case => {
                a.eq_ignore_ascii_case(b)
            }
            _ => {
                right == given
                    || digits(right).zip(digits(given)).is_some_and(|(a, b)| self.are_close(a, b))
            }
        };
        (!is_same).then(|| Difference { indices: Vec::new(), pair: [right, given] })
    }

    /// `3.0` is 3 in any language, but 1000001 is no 1000000 unless the answers are reals.
    fn are_close(&self, right: &str, given: &str) -> bool {
        let whole = |digits: &str| {
            let (whole, fraction) = digits.split_once('.').unwrap_or((digits, ""));
            let is_whole =
                !digits.contains(['e', 'E']) && fraction.bytes().all(|digit| digit == b'0');
            is_whole.then(|| if whole == "-0" { "0".to_owned() } else { whole.to_owned() })
        };
        let (Ok(a), Ok(b)) = (right.parse::<f64>(), given.parse::<f64>()) else { return false };
        let absolute = self.comparison.tolerance.unwrap_or(USUAL_TOLERANCE);
        let relative = self.comparison.relative_tolerance.unwrap_or(absolute);
        let allowed = match (whole(right), whole(given)) {
            // One method of a class may return reals, and another integers.
            (Some(right), Some(given)) if self.numbers != Type::Real || self.is_of_calls => {
                return right == given;
            }
            (Some(_), None)
                if self.numbers != Type::Real && self.comparison.tolerance.is_none() =>
            {
                // A reference that answers `2.0` may mean a real.
                if self.numbers == Type::Unknown && right.contains('.') { absolute } else { 0.0 }
            }
            _ => absolute.max(relative * a.abs()),
        };
        (a - b).abs() <= allowed * (1.0 + 1e-9)
    }
}

/// Python and C++ take a boolean for a number, and so do the sites when they compare.
fn digits<'v>(value: &Value<'v>) -> Option<&'v str> {
    match value {
        Value::Number(digits) => Some(digits),
        Value::Truth(truth) => Some(if *truth { "1" } else { "0" }),
        _ => None,
    }
}

/// With its lists sorted, down to this depth.
fn in_order(value: Value<'_>, depth: usize) -> Value<'_> {
    let Value::List(elements) = value else { return value };
    if depth == 0 {
        return Value::List(elements);
    }
    let mut elements: Vec<_> = elements.into_iter().map(|it| in_order(it, depth - 1)).collect();
    elements.sort_by(order);
    Value::List(elements)
}

/// Numbers go by their values, so that two spellings of one sort alike.
fn order(a: &Value<'_>, b: &Value<'_>) -> std::cmp::Ordering {
    let size = |digits: &str| digits.parse::<f64>().unwrap_or(0.0);
    match (a, b) {
        (Value::Number(x), Value::Number(y)) => size(x).total_cmp(&size(y)).then(x.cmp(y)),
        (Value::List(x), Value::List(y)) => {
            let first = x.iter().zip(y).map(|(x, y)| order(x, y)).find(|order| order.is_ne());
            first.unwrap_or(x.len().cmp(&y.len()))
        }
        _ => a.cmp(b),
    }
}

impl Difference<'_> {
    fn worded(&self, is_sorted: bool) -> Message {
        let place: String = self.indices.iter().rev().map(|index| format!("[{index}]")).collect();
        let shown = |value: &Value<'_>| {
            let text = value.to_string();
            let kept = &text[..text.floor_char_boundary(LONGEST_SHOWN)];
            format!("{kept}{}", if kept.len() < text.len() { "…" } else { "" })
        };
        let what = match self.pair {
            [Value::List(right), Value::List(given)] => {
                say::FunctionOtherLength { place, expected: right.len(), actual: given.len() }
                    .message()
            }
            [right, given] => {
                say::FunctionOtherValue { place, expected: shown(right), actual: shown(given) }
                    .message()
            }
        };
        if is_sorted { say::FunctionOnceSorted { what }.message() } else { what }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn accepts(any_order: usize, are_reals: bool, expected: &str, actual: &str) -> bool {
        let [expected, actual] = [expected, actual].map(|text| Output::Bytes(text.into()));
        let numbers = if are_reals { Type::Real } else { Type::Unknown };
        let values =
            Values { comparison: Comparison::default(), any_order, is_of_calls: false, numbers };
        values.rule(Some(&expected), &actual) == Ruling::Accepted
    }

    #[test]
    fn only_reals_may_be_off() {
        for (expected, actual) in [
            ("[3, true]", "[3.0,1]"),
            ("0.333333", "0.3333333333"),
            ("0", "-0"),
            ("2.0", "1.9999999"),
        ] {
            assert!(accepts(0, false, expected, actual), "{expected} {actual}");
        }
        let large = "123456789012345678901234567890";
        for (expected, actual) in [
            ("1000000", "1000001"),
            ("1000000.0", "1000000.5"),
            ("2", "1.9999999"),
            ("1", "\"1\""),
            ("\"a b\"", "\"a  b\""),
            ("[]", "null"),
        ] {
            assert!(!accepts(0, false, expected, actual), "{expected} {actual}");
        }
        assert!(!accepts(0, false, large, &large.replace("90", "91")));
        assert!(accepts(0, true, "2", "2.000001") && !accepts(0, true, "2", "2.001"));
    }

    #[test]
    fn the_results_of_calls_keep_their_order() {
        let (comparison, numbers) = (Comparison::default(), Type::Unknown);
        let values = Values { comparison, any_order: 1, is_of_calls: true, numbers };
        let accepts = |actual: &str| {
            let [expected, actual] = ["[3,[1,2]]", actual].map(|text| Output::Bytes(text.into()));
            values.rule(Some(&expected), &actual) == Ruling::Accepted
        };
        assert_eq!(["[3,[2,1]]", "[[1,2],3]"].map(accepts), [true, false]);
    }

    #[test]
    fn order_is_free_only_as_deep_as_is_said() {
        let depths =
            |actual| [0, 1, 2].map(|depth| accepts(depth, false, "[[1,2],[3],[3]]", actual));
        assert_eq!(depths("[[3],[1,2],[3]]"), [false, true, true]);
        assert_eq!(depths("[[3],[2,1],[3]]"), [false, false, true]);
        assert_eq!(depths("[[1,2],[1,2],[3]]"), [false, false, false]);
    }
}
