//! `infer`.

use sharkfuzz_core::{CaseFile, Error, Kind, Result, corpus};
use sharkfuzz_messages::say;
use sharkfuzz_problems::{DescribedProblem, ReadStatement};

use crate::setup::{self, Options};
use crate::{args, console, signals};

pub(super) fn run(args: &args::Infer, options: &Options<'_>) -> Result<()> {
    let mut description = setup::describe(options)?.unwrap_or_default();
    signals::wind_up_from_now();
    for path in &args.samples {
        if path.metadata().map_err(Error::reading(path))?.is_dir() {
            description.fixed.extend(corpus::list(path)?);
        } else {
            let (name, input) = (path.display().to_string(), path.clone());
            description.fixed.push(CaseFile { name, kind: Kind::Sample, input, answer: None });
        }
    }
    if let Some(statement) = description.read_statement_again()? {
        let is_asked = options.problem.statement.is_some();
        if is_asked || statement.has_spec() && options.problem.generator.is_empty() {
            return print_spec_of(&statement);
        }
    }
    // It is the cases that are asked about, not a spec that is there already.
    description.spec = None;
    if !description.can_make_cases() {
        return Err(Error::broken(say::Needs { what: say::NeedsCasesToLearn }));
    }
    // A script states the true bounds, of which cases show only a part.
    if let Some(spec) =
        description.spec_of_script()?.filter(|_| options.problem.generator.is_empty())
    {
        return console::print(spec.text);
    }
    if !description.has_cases() {
        return Err(Error::broken(say::ProblemScriptUnread));
    }
    let builder = options.builder(description.judge)?;
    console::print(DescribedProblem::new(description, &builder, options.seed)?.infer()?)
}

/// Even a part of it is printed, so that it can be finished.
fn print_spec_of(statement: &ReadStatement) -> Result<()> {
    if statement.content.about.is_interactive {
        return Err(Error::broken(say::InitHiddenCase));
    }
    console::print(statement.spec_file())?;
    if statement.has_spec() { Ok(()) } else { Err(Error::broken(say::StatementPartPrinted)) }
}
