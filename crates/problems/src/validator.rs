//! Asks a validator whether an input is legal.

use std::time::Duration;

use sharkfuzz_core::{Error, Request, Result, Verdict, decode};
use sharkfuzz_inputs::Spec;
use sharkfuzz_messages::{Message, Say, say};
use sharkfuzz_process::{Execution, Job};

use crate::checktestdata::Script;
use crate::decision::{KATTIS_YES, ending, is_assertion};
use crate::files::{file_name, read_text};
use crate::helper::{Helper, Helpers, Role};
use crate::{Convention, Part};

/// Bad input can make a script raise many things, but not these.
const OWN_SLIPS: [&str; 4] = ["NameError", "ModuleNotFoundError", "ImportError", "ReferenceError"];
const BARE_ASSERTION: &str = "AssertionError";

pub(crate) enum Validator {
    Program(Box<Helper>),
    /// With its file's name.
    Script(Script, String),
}

impl Validator {
    pub(crate) fn new(part: &Part, helpers: &mut Helpers) -> Result<Self> {
        let path = part.path();
        if !part.is_checktestdata() {
            return Ok(Self::Program(helpers.get(Role::Validator, part).into()));
        }
        let text = part.source.text.clone().map_or_else(|| read_text(path), Ok)?;
        Ok(Self::Script(Script::parse(&text).map_err(|error| error.at(path))?, file_name(path)))
    }

    /// What has to be built for it.
    pub(crate) fn helper(&self) -> Option<&Helper> {
        if let Self::Program(helper) = self { Some(helper) } else { None }
    }

    /// What a script says of an input's form. `decimals` is for reals that it leaves open.
    pub(crate) fn spec(&self, decimals: usize) -> Option<Spec> {
        if let Self::Script(script, _) = self { script.spec(decimals) } else { None }
    }

    /// Why it refuses the input, under each set of its arguments. There is none if one of those
    /// approves. A program is stopped at the `cutoff`.
    pub(crate) fn refusals(&self, input: &[u8], cutoff: Option<Duration>) -> Result<Vec<Message>> {
        let (name, reasons) = match self {
            Self::Program(helper) => (helper.name(), reasons(helper, input, cutoff)?),
            Self::Script(script, name) => match script.validate(input) {
                Err(Error::Illegal(why)) => (name.clone(), vec![why]),
                other => return other.map(|()| Vec::new()).map_err(|error| error.at(name)),
            },
        };
        Ok(reasons
            .into_iter()
            .map(|why| say::ProblemRefused { name: &name, why }.message())
            .collect())
    }

    /// `Error::Illegal` if it refuses the input.
    pub(crate) fn validate(&self, input: &[u8], cutoff: Option<Duration>) -> Result<()> {
        self.refusals(input, cutoff)?.into_iter().next().map(Error::Illegal).map_or(Ok(()), Err)
    }
}

fn reasons(helper: &Helper, input: &[u8], cutoff: Option<Duration>) -> Result<Vec<Message>> {
    let mut reasons = Vec::new();
    for arguments in [&helper.part.arguments].into_iter().chain(&helper.part.other_arguments) {
        let Some(reason) = ask(helper, arguments, input, cutoff)? else { return Ok(Vec::new()) };
        reasons.push(reason);
    }
    Ok(reasons)
}

/// Any other exit code than its yes is a refusal, and so is the abort of a failed `assert`.
fn ask(
    helper: &Helper,
    arguments: &[String],
    input: &[u8],
    cutoff: Option<Duration>,
) -> Result<Option<Message>> {
    let yes = if helper.part.convention == Convention::Kattis { KATTIS_YES } else { 0 };
    let job = Job { input, arguments, ..Job::default() };
    let interpret = |run: &Execution| {
        let exception = run.exception().unwrap_or_default();
        let has_slipped = OWN_SLIPS.iter().any(|slip| exception.starts_with(slip));
        let has_decided = (run.code.is_some() && !has_slipped) || is_assertion(exception);
        has_decided.then(|| (run.code != Some(yes)).then(|| words(run)))
    };
    if cutoff.is_none() {
        return helper.run(job, interpret);
    }
    let run = helper.execute(job, Request { cutoff, ..Request::default() })?;
    let is_in_time = run.outcome.verdict != Verdict::TimeLimit;
    interpret(&run).filter(|_| is_in_time).ok_or_else(|| helper.failure(&run))
}

/// Its last line, on whichever stream it used. Python's `assert` leaves its reason a line higher.
fn words(run: &Execution) -> Message {
    let stdout = run.outcome.output.text();
    let stdout = decode(&stdout);
    let says_something =
        |line: &&str| line.contains(char::is_alphanumeric) && *line != BARE_ASSERTION;
    let last =
        stdout.lines().chain(run.outcome.stderr.lines()).map(str::trim).rfind(says_something);
    last.map_or_else(|| ending(run), Message::verbatim)
}
