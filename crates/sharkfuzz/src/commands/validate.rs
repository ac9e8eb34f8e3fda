//! `validate`.

use anyhow::Result;
use serde_json::json;
use sharkfuzz_engine::{Error, Problem};

use crate::report::FORMAT;
use crate::subject::Subject;
use crate::{args, files, signals, terminal};

pub(super) fn run<S: Subject>(subject: &S, args: &args::Validate) -> Result<bool> {
    let file = files::read(&args.file, S::LARGEST_INPUT)?;
    signals::be_gentle();
    let fault = match if args.strict {
        subject.read_strict(&file)
    } else {
        subject.problem().read(&file)
    } {
        Ok(_) => None,
        Err(Error::Illegal(why)) => Some(why),
        Err(error) => return Err(error.into()),
    };
    let name = files::name(&args.file);
    match &fault {
        _ if args.json => terminal::print(&terminal::json(
            &json!({"format": FORMAT, "legal": fault.is_none(), "error": fault}),
        )?)?,
        None => terminal::print(&format!("{}: legal\n", terminal::inline(&name)))?,
        Some(why) => terminal::error(&format!("{name}: {why}")),
    }
    Ok(fault.is_none())
}
