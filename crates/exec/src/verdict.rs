//! From the way that a run ended to its verdict.

use std::os::unix::process::ExitStatusExt;
use std::process::ExitStatus;
use std::sync::LazyLock;

use regex::Regex;
use sharkfuzz_engine::{Outcome, Output, Verdict};

use crate::limits::{Allowed, MEGABYTE};
use crate::server::{Ending, Stop};

/// The line in which each runtime names what killed it.
static EXCEPTION: LazyLock<Regex> = LazyLock::new(|| {
    pattern(concat!(
        r#"(?m)^Exception in thread "[^"]*" (.+)|^Caused by: (.+)"#,
        r"|^([A-Za-z0-9_.]*(?:Error|Exception|StopIteration)(?:[: ].*)?)$",
        r"|^terminate called after throwing an instance of '(.+)'|(Assertion .+ failed)",
        r"|^SUMMARY: ([A-Za-z]+Sanitizer: [^ ]+)|: runtime error: (.+)",
        r"|(panicked at .+):$|^(panic: .+)|^fatal error: (.+)|^FATAL ERROR: (.+)|^(memory allocation of .+)",
    ))
});

/// A refused allocation looks like a crash, and must not be shown as one.
const OUT_OF_MEMORY: [&str; 7] = [
    "MemoryError",
    "bad_alloc",
    "out of memory",
    "out-of-memory",
    "allocation-size-too-big",
    "memory allocation of",
    "allocation failed",
];

/// Compiles a pattern that is written in this crate.
pub(crate) fn pattern(source: &str) -> Regex {
    Regex::new(source).expect("our own patterns are valid")
}

/// The exception that ended a program, if stderr names one.
pub(crate) fn exception(stderr: &str) -> Option<&str> {
    let last = EXCEPTION.captures_iter(stderr).last()?;
    Some(last.iter().skip(1).flatten().next()?.as_str().trim_end())
}

/// `stderr` is the ending's, as the user should see it.
pub(crate) fn outcome(ending: Ending, stderr: String, allowed: Allowed) -> Outcome {
    let Ending { reply, stop, stdout, .. } = ending;
    let status = ExitStatus::from_raw(reply.status);
    let seconds = allowed.time.as_secs_f64();
    let megabytes = |bytes: u64| (bytes * 100 / MEGABYTE) as f64 / 100.0;
    // A thread that dies leaves the exit code at 0, and the answer unprinted.
    let lost_a_thread = stdout.trim_ascii().is_empty() && stderr.contains("Exception in thread");
    let exception = if status.success() && !lost_a_thread { None } else { exception(&stderr) };
    let filled_a_file = status.signal() == Some(libc::SIGXFSZ)
        || exception.is_some_and(|words| words.contains("File too large"));
    let (verdict, detail) = match (stop, exception) {
        _ if stop == Some(Stop::Output) || filled_a_file => {
            (Verdict::OutputLimit, format!("more than {} MB of output", megabytes(allowed.output)))
        }
        _ if reply.memory > allowed.memory => {
            (Verdict::MemoryLimit, format!("more than {} MB of memory", megabytes(allowed.memory)))
        }
        (_, Some(words)) if OUT_OF_MEMORY.iter().any(|sign| words.contains(sign)) => {
            (Verdict::MemoryLimit, words.to_owned())
        }
        _ if stop == Some(Stop::Cpu) || reply.cpu > allowed.time => {
            (Verdict::TimeLimit, format!("more than {seconds} s of CPU time"))
        }
        (Some(Stop::Wall), _) => {
            (Verdict::TimeLimit, format!("still waiting, long after its {seconds} s"))
        }
        _ if status.success() => (Verdict::Accepted, String::new()),
        (_, None) => (Verdict::RuntimeError, describe(status)),
        (_, Some(words)) if status.signal().is_some() => {
            (Verdict::RuntimeError, format!("{words}, {}", describe(status)))
        }
        (_, Some(words)) => (Verdict::RuntimeError, words.to_owned()),
    };
    let mut outcome = Outcome::new(Output::Bytes(stdout));
    (outcome.verdict, outcome.detail, outcome.stderr) = (verdict, detail, stderr);
    (outcome.time, outcome.memory, outcome.cut_short) =
        (reply.cpu, Some(reply.memory), stop.is_some());
    outcome
}

fn describe(status: ExitStatus) -> String {
    let Some(signal) = status.signal() else {
        return format!("exit code {}", status.code().unwrap_or_default());
    };
    let name = match signal {
        libc::SIGSEGV => "SIGSEGV: segmentation fault",
        libc::SIGABRT => "SIGABRT: aborted",
        libc::SIGFPE => "SIGFPE: division by zero",
        libc::SIGILL => "SIGILL: illegal instruction",
        libc::SIGBUS => "SIGBUS: bus error",
        libc::SIGTRAP => "SIGTRAP: trap",
        libc::SIGKILL => "SIGKILL: killed",
        libc::SIGTERM => "SIGTERM: terminated",
        libc::SIGPIPE => "SIGPIPE: broken pipe",
        _ => return format!("signal {signal}"),
    };
    name.to_owned()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_runtime_s_exception_is_found() {
        for (stderr, expected) in [
            (
                "Traceback (most recent call last):\n  File \"a.py\", line 1\nKeyError: 3\n",
                "KeyError: 3",
            ),
            (
                "Exception in thread \"main\" java.lang.StackOverflowError\n\tat A.f(A.java:2)\n",
                "java.lang.StackOverflowError",
            ),
            (
                "a.js:1\nx.y\n  ^\n\nTypeError: no y\n    at f (a.js:1:3)\n\nNode.js v20\n",
                "TypeError: no y",
            ),
            (
                "terminate called after throwing an instance of 'std::bad_alloc'\n  what(): x\n",
                "std::bad_alloc",
            ),
            ("\nthread 'main' (7) panicked at a.rs:2:5:\nboom\n", "panicked at a.rs:2:5"),
        ] {
            assert_eq!(exception(stderr), Some(expected));
        }
        assert_eq!(exception("eat 1 2\n"), None);
    }
}
