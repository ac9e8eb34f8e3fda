//! The `sharkfuzz` command.

mod args;
mod commands;
mod entrants;
mod excerpt;
mod files;
mod page;
mod progress;
mod repeat;
mod report;
mod signals;
mod story;
mod subject;
mod terminal;
mod values;

use std::process::ExitCode;

use clap::Parser;

/// The exit codes are part of the contract.
const FAILED: u8 = 1;
const ERROR: u8 = 2;
const INTERRUPTED: u8 = 130;

fn main() -> ExitCode {
    sharkfuzz_exec::serve_if_warden();
    let cli = args::Cli::parse();
    signals::install();
    match commands::run(&cli) {
        _ if sharkfuzz_engine::interrupted() => INTERRUPTED.into(),
        Ok(true) => ExitCode::SUCCESS,
        Ok(false) => FAILED.into(),
        Err(error) if terminal::is_closed_pipe(&error) => ExitCode::SUCCESS,
        Err(error) => {
            terminal::error(&format!("{error:#}"));
            ERROR.into()
        }
    }
}
