//! What a checker or an interactor means by the way that it ends.

use sharkfuzz_messages::{Message, Say, say};
use sharkfuzz_process::Execution;

use crate::Convention;
use crate::helper::Helper;

pub(crate) const KATTIS_YES: i32 = 42;
const KATTIS_NO: i32 = 43;

/// The folder that a Kattis validator is given, and the file there in which it gives its reason.
pub(crate) const FEEDBACK: &str = "feedback/";
pub(crate) const JUDGE_MESSAGE: &str = "feedback/judgemessage.txt";

/// testlib's codes for a wrong answer, and for three ways of being malformed.
const TESTLIB_NO: [i32; 4] = [1, 2, 4, 8];
pub(crate) const TESTLIB_FAIL: i32 = 3;

/// A piece of a stack trace of Python's, Java's and Node's.
const STACK_TRACES: [&str; 3] = ["Traceback (most recent call last)", "\n\tat ", "\n    at "];

/// What a script raises when it parses text that is missing or is not what it should be.
const PARSE_ERRORS: [&str; 8] = [
    "ValueError",
    "IndexError",
    "EOFError",
    "StopIteration",
    "UnicodeDecodeError",
    "java.lang.NumberFormatException",
    "java.util.InputMismatchException",
    "java.util.NoSuchElementException",
];

/// Each has the program's own words.
pub(crate) enum Decision {
    Right,
    Wrong(Message),
    /// Points, from testlib's `quitp` or `_pc`. How many make a full score, only the jury's
    /// answer can tell.
    Score(f64, Message),
    /// It crashed while parsing something, which may have been the solution's output.
    Unreadable(Message),
}

/// `None` if the program is itself at fault. The first file that was read back is its message.
pub(crate) fn decision(helper: &Helper, run: &Execution) -> Option<Decision> {
    let words = words(run);
    let shown = || if words.is_empty() { ending(run) } else { Message::verbatim(&words) };
    let is_kattis = helper.part.convention == Convention::Kattis;
    match run.code {
        Some(KATTIS_YES) if is_kattis => return Some(Decision::Right),
        Some(KATTIS_NO) if is_kattis => return Some(Decision::Wrong(shown())),
        Some(_) if !is_kattis && let Some(points) = points(&words) => {
            return Some(Decision::Score(points, shown()));
        }
        Some(0) if !is_kattis => return Some(Decision::Right),
        _ => {}
    }
    // A crashed script exits with 1 too. `sys.exit("Error: ...")` only looks like an exception.
    let has_trace = STACK_TRACES.iter().any(|sign| run.outcome.stderr.contains(sign));
    match run.exception().filter(|_| run.code != Some(1) || has_trace) {
        Some(exception) if is_assertion(exception) => {
            Some(Decision::Wrong(Message::verbatim(exception)))
        }
        Some(exception) => PARSE_ERRORS.iter().any(|name| exception.starts_with(name)).then(|| {
            Decision::Unreadable(
                say::ProblemUnreadable { name: helper.name(), exception }.message(),
            )
        }),
        None => {
            let is_no = !is_kattis && run.code.is_some_and(|code| TESTLIB_NO.contains(&code));
            is_no.then(|| Decision::Wrong(shown()))
        }
    }
}

/// Whether this is how C, Python, Java or Node reports a failed `assert`.
pub(crate) fn is_assertion(exception: &str) -> bool {
    exception.trim_start_matches("java.lang.").starts_with("Assertion")
}

/// Stands in for the words of a program that gave none.
pub(crate) fn ending(run: &Execution) -> Message {
    match run.code {
        Some(code) => say::RunExitCode { code }.message(),
        None => run.outcome.reason(),
    }
}

/// A message file may be a log that ends with the verdict. The streams start with it.
fn words(run: &Execution) -> String {
    let message = run.files.first().and_then(Option::as_deref).unwrap_or_default();
    let (message, stdout) = (String::from_utf8_lossy(message), run.outcome.output.text());
    let stdout = String::from_utf8_lossy(&stdout);
    let lines = message.lines().rev().chain(run.outcome.stderr.lines()).chain(stdout.lines());
    lines
        .map(str::trim)
        .find(|line| line.contains(char::is_alphanumeric))
        .unwrap_or_default()
        .into()
}

/// testlib writes `points 0.5 ...`, or `partially correct (30) ...` with a percentage.
fn points(words: &str) -> Option<f64> {
    let after = |start| words.strip_prefix(start)?.split([' ', ')']).next()?.parse::<f64>().ok();
    after("points ").or_else(|| Some(after("partially correct (")? / 100.0))
}
