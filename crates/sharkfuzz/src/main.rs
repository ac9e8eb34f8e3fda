//! The `sharkfuzz` command.

mod args;
mod commands;
mod csv;
mod excerpt;
mod files;
mod folders;
mod groups;
mod locale;
mod page;
mod progress;
mod repeat;
mod report;
mod setup;
mod signals;
mod submission;
mod terminal;
mod text;

use std::process::ExitCode;

use sharkfuzz_core::Error;

/// The exit codes are part of the contract.
const FAILED: u8 = 1;
const ERROR: u8 = 2;
const INTERRUPTED: u8 = 130;

fn main() -> ExitCode {
    let cli = match args::parse() {
        Ok(cli) => cli,
        Err(code) => return code,
    };
    signals::install();
    let result = commands::run(&cli);
    if let Err(error @ (Error::Broken(_) | Error::Illegal(_))) = &result {
        terminal::error(error.clone());
    }
    if let (Err(error), true) = (&result, cli.command.wants_json()) {
        terminal::json_error(&error.to_string());
    }
    match result {
        _ if signals::were_received() => INTERRUPTED.into(),
        // With no signal, it is the reader of our output who has left, as `head` does.
        Ok(true) | Err(Error::Cancelled) => ExitCode::SUCCESS,
        Ok(false) => FAILED.into(),
        Err(_) => ERROR.into(),
    }
}
