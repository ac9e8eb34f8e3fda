//! `init`: makes a folder a problem of its own.

use std::path::PathBuf;

use anyhow::Result;
use clap::Args;
use sharkfuzz_process::Builder;

use crate::terminal;

#[derive(Args)]
pub(crate) struct Init {
    /// The folder with the samples, and any gen.py and brute.py
    #[arg(value_name = "DIR", default_value = ".")]
    folder: PathBuf,
}

pub(super) fn run(args: &Init, builder: &Builder) -> Result<()> {
    let told = sharkfuzz_problems::init(&args.folder, builder)?;
    told.iter().try_for_each(|message| terminal::print(&format!("{message}\n")))
}
