//! A program that serves the test. Its failure is never the solution's fault.

use std::sync::OnceLock;

use sharkfuzz_engine::{Error, Mode, Result, Verdict};

use crate::program::{Job, Ran};
use crate::{Builder, Limits, Program, Recipe, verdict};

pub(super) struct Helper<'a> {
    role: &'static str,
    recipe: Recipe,
    builder: &'a Builder,
    limits: Limits,
    program: OnceLock<Result<Program>>,
}

impl<'a> Helper<'a> {
    pub(super) fn new(
        role: &'static str,
        recipe: &Recipe,
        builder: &'a Builder,
        limits: Limits,
    ) -> Self {
        Self { role, recipe: recipe.clone(), builder, limits, program: OnceLock::new() }
    }

    pub(super) fn name(&self) -> String {
        self.recipe.path.file_name().unwrap_or_default().to_string_lossy().into_owned()
    }

    pub(super) fn program(&self) -> Result<&Program> {
        let build = || {
            self.builder.build(&self.recipe, self.limits)?.map_err(|error| {
                Error::Broken(format!(
                    "the {} {} does not compile:\n{}",
                    self.role,
                    self.name(),
                    error.message.trim_end()
                ))
            })
        };
        self.program.get_or_init(build).as_ref().map_err(Error::clone)
    }

    pub(super) fn generate(&self, seed: Option<usize>) -> Result<Vec<u8>> {
        let arguments = &seed.map(|seed| seed.to_string()).unwrap_or_default();
        let ran = self.run(Job { arguments, ..Job::default() }, |ran| ran.code == Some(0))?;
        Ok(ran.outcome.output.text().into_owned())
    }

    /// A generator that ignores its seed prints one case for ever, or cases that nobody can repeat.
    pub(super) fn complaint_about_seed(&self) -> Option<String> {
        let first = self.generate(Some(1)).ok()?;
        let symptom = if self.generate(Some(1)).ok()? != first {
            "one seed gives different cases, so this run cannot be repeated"
        } else if (2..12).all(|seed| self.generate(Some(seed)).is_ok_and(|case| case == first)) {
            "every seed gives the same case"
        } else {
            return None;
        };
        Some(format!(
            "the generator {} ignores its seed, which is its first argument: {symptom}",
            self.name()
        ))
    }

    /// Any exit code but 0 is a refusal, and so is the abort of a failed `assert`.
    pub(super) fn validate(&self, input: &[u8]) -> Result<()> {
        let has_decided = |Ran { outcome, code, .. }: &Ran| {
            // Bad input can make a script raise many things, but not these.
            let own_slips = ["NameError", "ModuleNotFoundError", "ImportError", "ReferenceError"];
            let has_slipped = own_slips.iter().any(|slip| outcome.detail.starts_with(slip));
            (code.is_some() && !has_slipped) || outcome.detail.contains("Assertion")
        };
        let Ran { outcome, code, .. } = self.run(Job { input, ..Job::default() }, has_decided)?;
        let why =
            outcome.stderr.lines().rfind(|line| !line.trim().is_empty()).unwrap_or(&outcome.detail);
        match code {
            Some(0) => Ok(()),
            _ => Err(Error::Illegal(format!("the validator {} refuses it: {why}", self.name()))),
        }
    }

    /// testlib exits with 1 for a wrong answer; 2, 4 and 8 for a malformed one; and 3 when the
    /// checker or the jury is at fault. A crashed script exits with 1 too, but names its exception.
    pub(super) fn check(&self, job: Job<'_>) -> Result<Option<String>> {
        let has_decided = |ran: &Ran| match ran.code {
            Some(1) => verdict::exception(&ran.outcome.stderr).is_none(),
            code => matches!(code, Some(0 | 2 | 4 | 8)),
        };
        let Ran { outcome, code, .. } = self.run(job, has_decided)?;
        Ok((code != Some(0)).then(|| outcome.stderr.lines().next().unwrap_or_default().to_owned()))
    }

    /// A run that does not end in order is tried again in a fresh process before it is an error.
    fn run(&self, job: Job<'_>, is_in_order: impl Fn(&Ran) -> bool) -> Result<Ran> {
        let program = self.program()?;
        let mut ran = program.run(job, Mode::Fast)?;
        if !is_in_order(&ran) && ran.outcome.verdict != Verdict::TimeLimit {
            ran = program.run(job, Mode::Fresh)?;
            if is_in_order(&ran) {
                program.distrust_fast_path();
            }
        }
        match is_in_order(&ran) {
            true => Ok(ran),
            false => Err(Error::Broken(format!(
                "the {} {} failed: {}",
                self.role,
                self.name(),
                ran.outcome.complaint()
            ))),
        }
    }
}
