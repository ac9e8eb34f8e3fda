//! Asks a validator whether an input is legal.

use sharkfuzz_core::{Error, Result};
use sharkfuzz_messages::{Message, say};
use sharkfuzz_process::{Execution, Job};

use crate::Convention;
use crate::decision::{KATTIS_YES, is_assertion};
use crate::helper::Helper;

/// Bad input can make a script raise many things, but not these.
const OWN_SLIPS: [&str; 4] = ["NameError", "ModuleNotFoundError", "ImportError", "ReferenceError"];

pub(crate) struct Validator(pub Helper);

impl Validator {
    /// Any other exit code than its yes is a refusal, and so is the abort of a failed `assert`.
    pub(crate) fn validate(&self, input: &[u8]) -> Result<()> {
        let Self(helper) = self;
        let yes = if helper.part.convention == Convention::Kattis { KATTIS_YES } else { 0 };
        let job = Job { input, arguments: &helper.part.arguments, ..Job::default() };
        let refusal = helper.run(job, |run| {
            let exception = helper.exception(run).unwrap_or_default();
            let has_slipped = OWN_SLIPS.iter().any(|slip| exception.starts_with(slip));
            let has_decided = (run.code.is_some() && !has_slipped) || is_assertion(exception);
            has_decided.then(|| (run.code != Some(yes)).then(|| words(run)))
        })?;
        let name = helper.name();
        refusal.map_or(Ok(()), |why| Err(Error::illegal(say::ProblemRefused { name, why })))
    }
}

/// Its last line, on whichever stream it used.
fn words(run: &Execution) -> Message {
    let stdout = run.outcome.output.text();
    let stdout = String::from_utf8_lossy(&stdout);
    let last = stdout.lines().chain(run.outcome.stderr.lines()).rfind(|it| !it.trim().is_empty());
    last.map_or_else(|| crate::decision::ending(run), Message::verbatim)
}
