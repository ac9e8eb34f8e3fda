//! `shrink`.

use std::path::{Path, PathBuf};
use std::{fs, slice};

use sharkfuzz_core::{Findings, Result, Suite, Verdict, corpus};
use sharkfuzz_messages::{Say, say};

use super::investigation::Investigation;
use super::task::Task;
use crate::output_file::OutputFile;
use crate::repeat::CommandLine;
use crate::setup::{Session, Setup};
use crate::status::Status;
use crate::{args, files};

/// A piped input up to this long is spelled out in the command that repeats the run.
const LONGEST_PIPED: usize = 1000;

impl Task for args::Shrink {
    fn on_trial(&self) -> &[PathBuf] {
        slice::from_ref(&self.solution)
    }

    fn run<P: Setup>(&self, session: &Session<'_, P>) -> Result<Status> {
        let file = files::read(&self.input, P::LARGEST_INPUT)?;
        let investigation = Investigation::new(session, &self.common, self.on_trial(), None)?;
        let case = session.problem.read(&file).map_err(|it| it.at(files::name(&self.input)))?;
        // The samples vouch for the reference.
        let own = session.suite(None, false, &|_| {}).unwrap_or_default();
        let mut findings = investigation.find(|check, solvers| {
            let check = check.stored(&own);
            let mut all = Findings { each: Vec::new(), error: None };
            for &solver in solvers {
                let Findings { each, error } = check.shrink(solver, case.clone());
                all.each.extend(each);
                all.error = all.error.or(error);
            }
            all
        });
        for finding in findings.each.iter_mut().filter(|it| it.verdict == Verdict::Accepted) {
            finding.notes.push(say::NothingToShrink.message());
        }
        let mut report = investigation.empty_report();
        let copy = investigation.corpus.join(corpus::name(&case) + ".piped");
        report.repeat = self
            .repeat(&file, &copy)
            .paths("--statement", session.named_statement())
            .paths("--languages", session.options.languages)
            .finish();

        // The stored cases serve only to test a fix. Whatever is amiss with them, `check` will say.
        let has_failure = findings.each.iter().any(|finding| finding.counterexample.is_some());
        let mut suite = Suite::default();
        if has_failure && !self.common.explain_time().is_zero() {
            suite = session.suite(Some(&investigation.corpus), false, &|_| {}).unwrap_or_default();
        }
        investigation.conclude(report, findings, &suite, None)
    }
}

impl args::Shrink {
    /// A piped input that cannot be spelled out is written to `copy`.
    fn repeat(&self, input: &[u8], copy: &Path) -> CommandLine {
        if self.input != *"-" {
            return CommandLine::of_shrink(self, &self.input, None);
        }
        let needs_copy = input.len() > LONGEST_PIPED || input.contains(&0);
        let is_copied = || {
            fs::read(copy).is_ok_and(|old| old == input)
                || OutputFile::new("--input", copy, false).write(input).is_ok()
        };
        if needs_copy && is_copied() {
            return CommandLine::of_shrink(self, copy, None);
        }
        CommandLine::of_shrink(self, &self.input, Some(input))
    }
}
