//! Joins a solution to the interactor, and gives the verdict on their dialogue.

use sharkfuzz_core::{Error, Outcome, Request, Result};
use sharkfuzz_inputs::Input;
use sharkfuzz_messages::say;
use sharkfuzz_process::Program;

use crate::External;
use crate::helper::Helper;

pub(crate) struct Interactor {
    pub helper: Helper,
}

impl Interactor {
    pub(crate) fn new(helper: Helper) -> Self {
        Self { helper }
    }

    pub(crate) fn run(&self, _: &External, _: &Program, _: &Input, _: Request) -> Result<Outcome> {
        Err(Error::broken(say::ProblemUnsupported { what: self.helper.name() }))
    }
}
