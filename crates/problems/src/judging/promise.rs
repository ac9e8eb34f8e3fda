//! What a statement promises of a function's cases, beyond its spec. A case that breaks that, or
//! whose answer does, is illegal.

use sharkfuzz_core::{Outcome, Output, Type, Value, Verdict};
use sharkfuzz_statement::Promises;

use crate::Description;

/// What programs return when they find no answer.
const SENTINELS: [&str; 5] = ["-1", "[]", "\"\"", "[-1]", "[-1,-1]"];
/// What they take for infinity, beside round numbers. Each may be off by one.
const INFINITIES: [u64; 7] =
    [987_654_321, 0x3f3f_3f3f, 1 << 30, 1 << 31, (1 << 53) - 1, 1 << 62, 1 << 63];
/// A round number is a digit and at least so many zeros.
const FEWEST_ZEROS: u32 = 7;

#[derive(Clone, Debug, Default)]
pub(super) struct Promise {
    /// No number of an answer is larger, or below its negative by more than one.
    greatest: Option<f64>,
    /// The answers that say that there is none.
    absent: Vec<&'static str>,
    /// Whether a number that stands for infinity does.
    is_finite: bool,
    /// Whether `null`, or what is no value at all, says so too.
    is_never_null: bool,
    /// Whether no two answers are equally good.
    is_unique: bool,
    /// Set if the spec is the statement's own, and no validator has the last word.
    of_arguments: Option<Promises>,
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
        let is_drafted = description.draft.is_some() && description.validators.is_empty();
        Self {
            greatest: stated.greatest_answer.filter(|it| answers.iter().all(|a| !exceeds(a, *it))),
            absent: SENTINELS
                .into_iter()
                .filter(|it| stated.promises_answer && is_unseen(it))
                .collect(),
            is_unique: stated.promises_one_answer,
            is_finite: stated.promises_answer && !answers.iter().any(is_infinity),
            of_arguments: is_drafted.then(|| stated.promises.clone()),
            is_never_null: (stated.promises_answer || is_drafted)
                && is_unseen(&"null")
                && *result != Type::Unknown
                && !result.has_nodes(),
        }
    }

    /// Whether the arguments alone may show that a case is illegal.
    pub(super) fn has_tests(&self) -> bool {
        self.of_arguments.as_ref().is_some_and(Promises::has_tests)
    }

    pub(super) fn admits(&self, case: &[u8]) -> bool {
        let tested = self.of_arguments.as_ref().filter(|it| it.has_tests());
        tested.is_none_or(|it| str::from_utf8(case).is_ok_and(|case| it.admits(case)))
    }

    /// `None` if more than a reading of the statement says which cases are legal.
    pub(super) fn of_arguments(&self) -> Option<&Promises> {
        self.of_arguments.as_ref()
    }

    /// Whether the reference has crashed, or returned nothing where each example has an answer.
    pub(super) fn is_unanswered(&self, run: &Outcome) -> bool {
        let is_null = || run.output.text().trim_ascii() == b"null";
        run.verdict == Verdict::RuntimeError || self.is_never_null && is_null()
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
                    || self.is_finite && is_infinity(&value)
                    || self.absent.contains(&&*value.to_string())
            }
        }
    }

    /// Whether two answers look equally good, where only one is promised: parts of an argument that
    /// are equally long, or numbers that are equally far from one.
    pub(super) fn is_tie(&self, case: &[u8], answers: [&Output; 2]) -> bool {
        if !self.is_unique {
            return false;
        }
        let texts = answers.map(Output::text);
        let [one, other] = [0, 1].map(|at| Value::parse(str::from_utf8(&texts[at]).ok()?));
        let ties_by = |argument: Value<'_>| match (&argument, one.as_ref()?, other.as_ref()?) {
            (Value::Text(whole), Value::Text(a), Value::Text(b)) => {
                Some(a.len() == b.len() && whole.contains(&**a) && whole.contains(&**b))
            }
            (middle, a, b) => Some(
                a.integer()?.abs_diff(middle.integer()?)
                    == b.integer()?.abs_diff(middle.integer()?),
            ),
        };
        let arguments = str::from_utf8(case).unwrap_or_default().lines().filter_map(Value::parse);
        arguments.filter_map(ties_by).any(|ties| ties)
    }

    /// Whether `exact` is beyond the promise, and `wrapped` is what 32 bits keep of it.
    pub(super) fn has_wrapped(&self, wrapped: &Output, exact: &Output) -> bool {
        let number = |it: &Output| str::from_utf8(&it.text()).ok()?.trim().parse::<i128>().ok();
        self.greatest.is_some()
            && self.is_broken_by(exact)
            && number(wrapped).zip(number(exact)).is_some_and(|(a, b)| a as u32 == b as u32)
    }
}

fn is_infinity(value: &Value<'_>) -> bool {
    let Value::Number(digits) = value else { return false };
    let round = (FEWEST_ZEROS..19).flat_map(|zeros| (1..10).map(move |it| it * 10_u64.pow(zeros)));
    let size = digits.trim_start_matches('-').trim_end_matches(".0").parse::<u64>();
    size.is_ok_and(|size| round.chain(INFINITIES).any(|it| it.abs_diff(size) <= 1))
}

fn exceeds(value: &Value<'_>, greatest: f64) -> bool {
    match value {
        Value::Number(digits) => {
            digits.parse().is_ok_and(|it: f64| it > greatest || it < -greatest - 1.0)
        }
        _ => value.elements().iter().any(|it| exceeds(it, greatest)),
    }
}
