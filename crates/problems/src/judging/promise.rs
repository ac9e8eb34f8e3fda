//! What a statement promises of a function's answers. A case whose answer breaks that is illegal.

use sharkfuzz_core::{Output, Type, Value};

use crate::Description;

/// What programs return when they find no answer.
const SENTINELS: [&str; 8] =
    ["-1", "[]", "\"\"", "[-1]", "[-1,-1]", "2147483647", "-2147483648", "9223372036854775807"];

#[derive(Clone, Debug, Default)]
pub(super) struct Promise {
    /// No number of an answer is larger, or below its negative by more than one.
    greatest: Option<f64>,
    /// The answers that say that there is none.
    absent: Vec<&'static str>,
    /// Whether `null`, or what is no value at all, says so too.
    is_never_null: bool,
}

impl Promise {
    /// What an example breaks was misread, and is left out.
    pub(super) fn of(description: &Description) -> Self {
        let Some(content) = description.statement.as_ref().map(|it| &it.content) else {
            return Self::default();
        };
        let Some((stated, function)) = content.function.as_ref().zip(description.function.as_ref())
        else {
            return Self::default();
        };
        let answers = content.samples.iter().filter_map(|it| Value::parse(it.answer.as_ref()?));
        let answers: Vec<_> = answers.collect();
        let is_unseen = |text: &&str| answers.iter().all(|answer| answer.to_string() != *text);
        let result = &function.call.result;
        Self {
            greatest: stated.greatest_answer.filter(|it| answers.iter().all(|a| !exceeds(a, *it))),
            absent: SENTINELS
                .into_iter()
                .filter(|it| stated.promises_answer && is_unseen(it))
                .collect(),
            is_never_null: (stated.promises_answer || !description.doubts().is_empty())
                && is_unseen(&"null")
                && *result != Type::Unknown
                && !result.has_nodes(),
        }
    }

    /// Whether it is worth a run of the reference before each case.
    pub(super) fn is_stated(&self) -> bool {
        self.greatest.is_some() || !self.absent.is_empty()
    }

    pub(super) fn is_broken_by(&self, answer: &Output) -> bool {
        if !self.is_stated() && !self.is_never_null {
            return false;
        }
        let text = answer.text();
        match str::from_utf8(&text).ok().and_then(Value::parse) {
            None | Some(Value::Null) => self.is_never_null,
            Some(value) => {
                self.greatest.is_some_and(|greatest| exceeds(&value, greatest))
                    || self.absent.contains(&&*value.to_string())
            }
        }
    }

    /// Whether `exact` is beyond the promise, and `wrapped` is what 32 bits keep of it.
    pub(super) fn has_wrapped(&self, wrapped: &Output, exact: &Output) -> bool {
        let number = |it: &Output| str::from_utf8(&it.text()).ok()?.trim().parse::<i128>().ok();
        self.greatest.is_some()
            && self.is_broken_by(exact)
            && number(wrapped).zip(number(exact)).is_some_and(|(a, b)| a as u32 == b as u32)
    }
}

fn exceeds(value: &Value<'_>, greatest: f64) -> bool {
    match value {
        Value::Number(digits) => {
            digits.parse().is_ok_and(|it: f64| it > greatest || it < -greatest - 1.0)
        }
        _ => value.elements().iter().any(|it| exceeds(it, greatest)),
    }
}
