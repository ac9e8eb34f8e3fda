//! The options that several commands share.

pub(crate) mod values;

use std::path::PathBuf;
use std::time::Duration;

use clap::Args;
use sharkfuzz_core::{Check, Spacing};
use sharkfuzz_process::Judge;

use crate::output_file::OutputFile;

// What `check` and `shrink` both take. A doc comment here would become the commands' help.
#[derive(Args)]
pub(crate) struct CheckOptions {
    #[arg(long, value_name = "DIR")]
    pub corpus: Option<PathBuf>,
    #[arg(long, value_name = "TIME", value_parser = values::duration)]
    pub shrink_time: Option<Duration>,
    #[arg(long, value_name = "TIME", value_parser = values::duration_or_zero)]
    #[arg(env = "SHARKFUZZ_EXPLAIN_TIME", hide_env = true)]
    pub explain_time: Option<Duration>,
    #[arg(long)]
    pub no_borrow: bool,
    #[arg(long, value_name = "FILE")]
    pub save_fixed: Option<PathBuf>,
    #[command(flatten)]
    pub output: Output,
    #[command(flatten)]
    pub running: Running,
    #[command(flatten)]
    pub problem: Problem,
}

impl CheckOptions {
    pub(crate) fn explain_time(&self) -> Duration {
        self.explain_time.unwrap_or(Duration::from_secs(10) * sharkfuzz_process::platform::SLOWNESS)
    }

    pub(crate) fn fixed_file(&self) -> Option<OutputFile<'_>> {
        Some(OutputFile::new("--save-fixed", self.save_fixed.as_ref()?, self.output.force))
    }
}

#[derive(Args)]
pub(crate) struct Budget {
    #[arg(long, value_name = "K")]
    pub cases: Option<u64>,
    #[arg(long, value_name = "TIME", value_parser = values::duration)]
    pub time: Option<Duration>,
}

impl Budget {
    const DEFAULT_TIME: Duration = Duration::from_secs(5);

    /// A number of cases lifts the default time.
    pub(crate) fn time(&self) -> Option<Duration> {
        self.time.or(self.cases.is_none().then_some(Self::DEFAULT_TIME))
    }

    /// Gives a check this budget. What the user has asked for is exact.
    pub(crate) fn limit<'a, P: sharkfuzz_core::Problem>(
        &self,
        check: Check<'a, P>,
    ) -> Check<'a, P> {
        match (self.cases, self.time) {
            (None, None) => check.usual_time(Self::DEFAULT_TIME),
            (cases, time) => {
                check.cases(cases.unwrap_or(u64::MAX)).time(time.unwrap_or(Duration::MAX))
            }
        }
    }
}

#[derive(Args)]
pub(crate) struct Output {
    #[arg(long)]
    pub json: bool,
    #[arg(long, value_name = "FILE.html")]
    pub report: Option<PathBuf>,
    #[arg(long)]
    pub force: bool,
}

impl Output {
    pub(crate) fn page(&self) -> Option<OutputFile<'_>> {
        Some(OutputFile::new("--report", self.report.as_ref()?, self.force))
    }
}

#[derive(Args, Default)]
pub(crate) struct Running {
    #[arg(long, value_name = "NAME", value_parser = values::judge())]
    pub judge: Option<Judge>,
    #[arg(long, value_name = "HOW", value_parser = values::spacing())]
    pub compare: Option<Spacing>,
    #[arg(long)]
    pub ignore_case: bool,
    #[arg(long, value_name = "NAME")]
    pub lang: Option<String>,
    #[arg(long, value_name = "FLAGS", allow_hyphen_values = true, value_parser = values::flags)]
    pub flags: Vec<values::Flags>,
    #[arg(long, value_name = "TIME", value_parser = sharkfuzz_problems::units::time_limit)]
    pub time_limit: Option<Duration>,
    #[arg(long, value_name = "SIZE", value_parser = values::bytes)]
    pub memory_limit: Option<u64>,
    #[arg(long)]
    pub sanitize: bool,
    #[arg(long)]
    pub plain: bool,
}

#[derive(Args)]
pub(crate) struct Problem {
    #[arg(long, value_name = "DIR|NUMBER")]
    pub problem: Option<PathBuf>,
    #[arg(long, value_name = "SOLUTION")]
    pub reference: Option<PathBuf>,
    #[arg(long, value_name = "SPEC", allow_hyphen_values = true)]
    pub spec: Option<String>,
    #[arg(long, value_name = "FILE")]
    pub statement: Option<PathBuf>,
    #[arg(long, value_name = "FILE")]
    pub generator: Vec<PathBuf>,
    #[arg(long, value_name = "FILE")]
    pub validator: Option<PathBuf>,
    #[arg(long, value_name = "FILE")]
    pub checker: Option<PathBuf>,
    #[arg(long, value_name = "FILE")]
    pub interactor: Option<PathBuf>,
    #[arg(long, value_name = "ERROR", value_parser = values::tolerance, conflicts_with = "checker")]
    pub tolerance: Option<f64>,
    #[arg(long, value_name = "NAME")]
    pub function: Option<String>,
    #[arg(long, value_name = "DEPTH", num_args = 0..=1, require_equals = true, default_missing_value = "1")]
    pub any_order: Option<usize>,
    #[arg(long)]
    pub unchecked_edits: bool,
    #[arg(long, value_name = "DIR")]
    pub include: Vec<PathBuf>,
}

impl Problem {
    /// Whether any part of a problem is given. A reference alone is not enough to make one, and
    /// a statement may be Baby Shark's.
    pub(crate) fn describes_a_problem(&self) -> bool {
        let programs = [&self.validator, &self.checker, &self.interactor];
        let has_programs = programs.iter().any(|it| it.is_some()) || !self.generator.is_empty();
        has_programs || self.spec.is_some() || self.tolerance.is_some() || self.unchecked_edits
    }
}
