//! All that is printed. It reads as well without colour, which is stripped off a terminal.

mod board;
mod diff;
mod judge;
mod result;
mod screen;
mod text;

use std::io::{self, Write};

use anyhow::Result;
use serde::Serialize;

pub(crate) use self::board::trace;
pub(crate) use self::judge::{case_result, judgement};
pub(crate) use self::result::report;
pub(crate) use self::screen::glossary;
use self::screen::{BAD, CAUTION, paint};
pub(crate) use self::text::{count, inline, is_control, width};

pub(crate) fn print(text: &str) -> Result<()> {
    let mut stdout = anstream::stdout().lock();
    stdout.write_all(text.as_bytes())?;
    Ok(stdout.flush()?)
}

/// As [`print()`], but a reader who has left does not cost the exit code its meaning.
pub(crate) fn print_verdict(text: &str) -> Result<()> {
    print(text).or_else(|error| if is_closed_pipe(&error) { Ok(()) } else { Err(error) })
}

/// One line. JSON may hold the rarer control codes as they are, but a terminal would obey them.
pub(crate) fn json(value: &impl Serialize) -> Result<String> {
    let mut line = String::new();
    for character in serde_json::to_string(value)?.chars() {
        match is_control(character) {
            true => line.push_str(&format!("\\u{:04x}", u32::from(character))),
            false => line.push(character),
        }
    }
    Ok(line + "\n")
}

pub(crate) fn error(message: &str) {
    tell(&paint(BAD, "error: "), message);
}

pub(crate) fn warning(message: &str) {
    tell(&paint(CAUTION, "warning: "), message);
}

pub(crate) fn remark(message: &str) {
    tell("", message);
}

pub(crate) fn is_closed_pipe(error: &anyhow::Error) -> bool {
    error.downcast_ref::<io::Error>().is_some_and(|error| error.kind() == io::ErrorKind::BrokenPipe)
}

fn tell(label: &str, message: &str) {
    let lines: Vec<_> = message.lines().map(inline).collect();
    let _ = writeln!(anstream::stderr(), "{label}{}", lines.join("\n"));
}
