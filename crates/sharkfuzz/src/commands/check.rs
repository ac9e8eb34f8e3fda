//! `check`.

use std::collections::BTreeMap;
use std::path::PathBuf;
use std::time::Duration;

use sharkfuzz_core::{Finding, Result, Suite};
use sharkfuzz_messages::{Message, Say, say};
use sharkfuzz_problems::{Description, Purpose};

use super::investigation::Investigation;
use super::save;
use super::task::Task;
use crate::args;
use crate::baby_shark::{self, GridOptions};
use crate::repeat::CommandLine;
use crate::report::{Shard, VERSION_KEY};
use crate::setup::{Session, Setup};
use crate::status::Status;

impl Task for args::Check {
    const PURPOSE: Purpose = Purpose::Generating;

    fn missing(&self, description: &Description) -> Option<Message> {
        if self.solutions.is_empty() {
            return Some(say::NeedsSolution.message());
        }
        (!description.can_make_cases()).then(|| say::NeedsCases.message())
    }

    fn on_trial(&self) -> &[PathBuf] {
        &self.solutions
    }

    fn grids(&self) -> GridOptions {
        GridOptions { is_exhaustive: self.exhaustive, ..self.grids.clone() }
    }

    fn run<P: Setup>(&self, session: &Session<'_, P>) -> Result<Status> {
        let solutions =
            if self.solutions.is_empty() { &baby_shark::right_solvers() } else { &self.solutions };
        let time = self.search_time();
        let investigation = Investigation::new(session, &self.common, solutions, time)?;
        if self.refresh_answers {
            save::refresh_answers(&investigation.oracle, &investigation.corpus)?;
        }
        let suite = if self.no_stored || self.exhaustive {
            Suite::default()
        } else {
            session.suite(Some(&investigation.corpus), false, &|it| investigation.warn(it))?
        };

        let (part, parts) = self.shard.map_or((1, 1), |part| (part.number, part.of));
        let cases = self.budget.cases.or(session.problem.case_count());
        let has_budget = self.budget.cases.is_some() || time.is_some();
        investigation.progress.search(cases.map(|cases| cases / parts), time);
        let findings = investigation.find(|check, solvers| {
            let check = if has_budget { self.budget.limit(check) } else { check };
            let check = check.limits_alone(session.description.tests_limits_alone());
            check.stored(&suite).shard(part, parts).run(solvers)
        });

        let line = CommandLine::of_check(self, session.options.seed)
            .value("--cases", self.cases_to_repeat(&findings.each));
        let mut report = investigation.empty_report();
        report.exhaustive = self.exhaustive && !has_budget;
        report.shard = self.shard.map(|_| Shard {
            part,
            parts,
            shared: BTreeMap::from([
                ("options".into(), line.clone().finish()),
                ("time budget".into(), format!("{time:?}")),
                ("programs".into(), investigation.fingerprints.programs.clone()),
                ("stored cases".into(), suite.digest()),
                (VERSION_KEY.into(), env!("CARGO_PKG_VERSION").into()),
            ]),
            corpus: investigation.corpus.display().to_string(),
        });
        report.repeat = line
            .paths("--statement", session.named_statement())
            .paths("--languages", session.options.languages)
            .paths("--corpus", &self.common.corpus)
            .value("--shard", self.shard.map(|_| format!("{part}/{parts}")))
            .finish();
        investigation.conclude(report, findings, &suite, self.csv_file())
    }
}

impl args::Check {
    /// `--exhaustive` lifts the default time.
    fn search_time(&self) -> Option<Duration> {
        if self.exhaustive { self.budget.time } else { self.budget.time() }
    }

    /// A time budget is not repeatable, but the number of cases that it came to is. A failure
    /// within the default budget needs none, and without one the command also tests the fix.
    fn cases_to_repeat<C>(&self, findings: &[Finding<C>]) -> Option<u64> {
        let any_passed = findings.iter().any(|finding| finding.counterexample.is_none());
        let ran_on_time = self.budget.time.is_some() || (any_passed && !self.exhaustive);
        let reached = findings.iter().map(|finding| finding.reached).max();
        self.budget.cases.or(reached.filter(|_| ran_on_time && self.shard.is_none()))
    }
}
