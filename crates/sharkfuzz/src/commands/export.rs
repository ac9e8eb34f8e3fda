//! `export`.

use std::path::Path;

use sharkfuzz_core::{Case, Error, Oracle, Output, Result, Stored, corpus};
use sharkfuzz_messages::say;

use super::save::harmless;
use crate::setup::{CaseOf, Context, Setup, Task};
use crate::{args, signals, terminal};

impl Task for args::Export {
    fn run<S: Setup>(&self, context: &Context<'_, S>) -> Result<bool> {
        signals::wind_up_from_now();
        let (oracle, suite) =
            (context.oracle(None), context.suite(None, true, &terminal::warning)?);
        if suite.is_empty() {
            return Err(Error::broken(say::ExportNoCases));
        }
        for index in 0..suite.len() {
            let Stored { name, case, answer, .. } = suite.get(oracle.problem(), index)?;
            write_case(&oracle, context, &self.out, &harmless(&name), &case, answer)?;
        }
        terminal::remark(say::Wrote {
            cases: say::Cases { count: suite.len() },
            folder: &self.out,
        });
        Ok(true)
    }
}

/// Writes a case with the answer that is given, or else the reference's, or else with none.
pub(super) fn write_case<S: Setup>(
    oracle: &Oracle<'_, S::Problem>,
    context: &Context<'_, S>,
    folder: &Path,
    name: &str,
    case: &CaseOf<S>,
    answer: Option<Output>,
) -> Result<()> {
    let answer = answer
        .map_or_else(|| oracle.answer(case), |answer| Ok(Some(answer)))
        .map_err(|error| error.at(name))?;
    if answer.is_none() && context.setup.reference().is_some() {
        terminal::warning(say::NoAnswerWritten { name });
    }
    corpus::save(folder, name, &case.text(), answer.as_ref().map(Output::text).as_deref(), None)
        .map(drop)
}
