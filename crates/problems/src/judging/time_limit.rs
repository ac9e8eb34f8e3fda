//! Measures the time limit of a package that gives a rule for it and no number.

use std::fs;
use std::path::Path;
use std::time::Duration;

use sharkfuzz_core::{Error, Request, Result, Solver, Verdict, digest};
use sharkfuzz_inputs::Input;
use sharkfuzz_process::Builder;

use super::Judging;
use crate::files::{file_name, read};
use crate::{Description, TimeRule, scratch};

/// A submission that runs longer than this is in a language that is too slow here.
const LONGEST_RUN: Duration = Duration::from_secs(20);

/// What it takes to time a package's submissions.
pub(crate) struct Stopwatch<'a> {
    pub description: &'a Description,
    pub rule: &'a TimeRule,
    pub judging: &'a Judging,
    pub builder: &'a Builder,
}

/// Gives the input in a file, or `None` to leave it out.
type Reader<'a> = &'a dyn Fn(Vec<u8>) -> Option<Input>;

impl Stopwatch<'_> {
    /// The limit that the rule gives, or `None` if no solution ran. `if_legal` reads a file that
    /// is not the package's own.
    pub(crate) fn time_limit(&self, if_legal: Reader<'_>) -> Result<Option<Duration>> {
        let Self { description, rule, .. } = *self;
        let own = Vec::from_iter(description.fixed.iter().map(|case| &*case.input));
        // They may take a gigabyte, so their names and sizes stand for them.
        let marks = own.iter().map(|path| {
            let size = path.metadata().map_or(0, |file| file.len());
            format!("{} {size}", file_name(path)).into_bytes()
        });
        let of_own = self.kept(marks, || self.slowest_run(&own, &|file| Some(Input::new(file))))?;
        let further = Vec::from_iter(rule.further_inputs.iter().map(|path| &**path));
        let contents = further.iter().map(|path| read(path).unwrap_or_default());
        let slowest = of_own.max(self.kept(contents, || self.slowest_run(&further, if_legal))?);
        Ok(slowest.map(|slowest| {
            let steps = slowest.mul_f64(rule.factor).div_duration_f64(rule.step).ceil();
            rule.step.mul_f64(steps.max(1.0))
        }))
    }

    /// Measures once and keeps the result, so that the limit does not move from run to run.
    fn kept(
        &self,
        inputs: impl Iterator<Item = Vec<u8>>,
        measure: impl FnOnce() -> Result<Option<Duration>>,
    ) -> Result<Option<Duration>> {
        let sources = self.rule.solutions.iter().map(|it| read(&it.path).unwrap_or_default());
        let key = digest(sources.chain(inputs));
        let record = self.description.scratch.place(&key).map(|at| at.join("slowest"));
        let kept = record.as_ref().and_then(|path| fs::read_to_string(path).ok()?.parse().ok());
        if let Some(slowest) = kept.map(Duration::from_micros).filter(|&it| it <= LONGEST_RUN) {
            return Ok(Some(slowest));
        }
        let slowest = measure()?;
        if let Some((path, slowest)) = record.zip(slowest) {
            // Without a cache it is measured again next time.
            let _ = scratch::write(&path, slowest.as_micros().to_string().as_bytes());
        }
        Ok(slowest)
    }

    fn slowest_run(&self, files: &[&Path], as_input: Reader<'_>) -> Result<Option<Duration>> {
        let mut limits = self.description.limits;
        limits.exact_time = Some(LONGEST_RUN);
        let mut programs = Vec::new();
        for source in self.rule.solutions.iter().filter(|_| !files.is_empty()) {
            match self.builder.build(source, limits) {
                Ok(Ok(program)) => programs.push(program),
                Err(Error::Cancelled) => return Err(Error::Cancelled),
                // One in a language that is not installed takes no part.
                _ => {}
            }
        }
        let mut slowest = None;
        for file in files {
            let Some(input) = as_input(read(file)?) else { continue };
            for program in std::mem::take(&mut programs) {
                let outcome = self.judging.solver(&program).run(&input, Request::FRESH)?;
                match outcome.verdict {
                    Verdict::Accepted => slowest = slowest.max(Some(outcome.time)),
                    Verdict::TimeLimit => continue,
                    _ => {}
                }
                programs.push(program);
            }
        }
        Ok(slowest)
    }
}
