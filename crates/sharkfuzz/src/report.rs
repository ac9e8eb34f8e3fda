//! The result of `check`, `shrink` or `merge`. As JSON it is a contract; the terminal and the page
//! are views of it.
//!
//! Nothing that varies from run to run is serialised, short of a time that is itself a finding, so
//! that one seed gives one report. A field added later must have a default, so that old reports
//! still open.

use std::time::Duration;

use serde::{Deserialize, Serialize};
use sharkfuzz_engine::{Case, Cause, Counterexample, Finding, Minimal, Outcome, Trial, Verdict};

pub(crate) const FORMAT: u32 = 1;
pub(crate) const BABY_SHARK: &str = "baby-shark";

/// A passed case that takes this share of the time limit, and this long, is worth showing.
const SLOW_SHARE: u32 = 10;
const SLOW_TIME: Duration = Duration::from_millis(250);

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(crate) struct Report {
    pub format: u32,
    pub seed: u64,
    /// [`BABY_SHARK`], or the name under which another problem's cases are saved.
    #[serde(default)]
    pub problem: String,
    /// The version of the generator, which says what the seed means.
    #[serde(default)]
    pub generator: u32,
    /// A shell command that repeats the run.
    #[serde(default)]
    pub repeat: String,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub exhaustive: bool,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub interrupted: bool,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub shard: Option<Shard>,
    pub results: Vec<Entry>,
}

/// What `merge` needs to know of one part of a run.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Shard {
    pub part: u64,
    pub parts: u64,
    /// A digest of each thing that all parts must share, by its name.
    pub shared: std::collections::BTreeMap<String, String>,
    /// Where one machine would have saved its finds.
    pub corpus: String,
}

/// The result for one solution.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Entry {
    /// As the user typed it.
    pub solution: String,
    pub verdict: Verdict,
    pub cases: u64,
    pub counterexample: Option<Failure>,
    #[serde(default)]
    pub causes: Vec<Cause>,
    #[serde(default)]
    pub notes: Vec<String>,
    /// The compiler's words, for `CE`.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub compiler: String,
    /// The slowest passed case, if it was slow.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub slow: Option<Slow>,
    /// The time of the slowest passed case, however short.
    #[serde(skip)]
    pub slowest: Option<Duration>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Slow {
    pub input: String,
    pub seconds: f64,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Failure {
    #[serde(flatten)]
    pub shrunk: Run,
    pub minimal: Minimal,
    pub saved: Option<String>,
    /// The name that the case is saved under.
    #[serde(default)]
    pub name: String,
    /// The place of the original among all cases of the run, from 0.
    #[serde(default)]
    pub position: u64,
    #[serde(default)]
    pub origin: String,
    /// The failure as it was found.
    #[serde(default)]
    pub original: Run,
}

/// One run of a solution.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Run {
    pub input: String,
    pub expected: String,
    pub actual: String,
    /// The signal, the exception, the limit or the checker's objection.
    pub detail: String,
    pub stderr: String,
}

/// One line of `judge`.
#[derive(Serialize)]
pub(crate) struct CaseResult {
    pub case: String,
    pub verdict: Verdict,
    pub seconds: f64,
    /// Peak resident bytes. A built-in solver has none of its own.
    pub memory: Option<u64>,
    /// `None` for a pass.
    pub failure: Option<Run>,
}

impl CaseResult {
    pub(crate) fn of<C: Case>(name: &str, trial: &Trial<C>) -> Self {
        let Outcome { verdict, time, memory, .. } = trial.outcome;
        let failure = (!trial.passed()).then(|| Run::of(trial));
        Self { case: name.to_owned(), verdict, seconds: time.as_secs_f64(), memory, failure }
    }
}

impl Report {
    pub(crate) fn all_passed(&self) -> bool {
        self.results.iter().all(|entry| entry.verdict == Verdict::Accepted)
    }
}

impl Entry {
    pub(crate) fn new(solution: &str, verdict: Verdict) -> Self {
        Self {
            solution: solution.to_owned(),
            verdict,
            cases: 0,
            counterexample: None,
            causes: Vec::new(),
            notes: Vec::new(),
            compiler: String::new(),
            slow: None,
            slowest: None,
        }
    }

    pub(crate) fn of<C: Case>(
        solution: &str,
        finding: Finding<C>,
        limit: Option<Duration>,
    ) -> Self {
        let is_slow = |time| limit.is_some_and(|limit| time >= SLOW_TIME.max(limit / SLOW_SHARE));
        let slow = (finding.slowest.as_ref())
            .filter(|(_, time)| finding.verdict == Verdict::Accepted && is_slow(*time))
            .map(|(case, time)| Slow { input: text(&case.text()), seconds: time.as_secs_f64() });
        Self {
            cases: finding.cases,
            counterexample: finding.counterexample.as_ref().map(Failure::of),
            causes: finding.counterexample.map(|found| found.causes).unwrap_or_default(),
            notes: finding.notes,
            slow,
            slowest: finding.slowest.map(|(_, time)| time),
            ..Self::new(solution, finding.verdict)
        }
    }
}

impl Failure {
    fn of<C: Case>(found: &Counterexample<C>) -> Self {
        Self {
            shrunk: Run::of(&found.shrunk),
            minimal: found.minimal,
            saved: None,
            name: sharkfuzz_engine::corpus::name(&found.shrunk.case),
            position: found.position,
            origin: found.origin.clone(),
            original: Run::of(&found.original),
        }
    }
}

impl Run {
    fn of<C: Case>(trial: &Trial<C>) -> Self {
        Self {
            input: text(&trial.case.text()),
            expected: text(&trial.expected.text()),
            actual: text(&trial.outcome.output.text()),
            detail: trial.outcome.detail.clone(),
            stderr: trial.outcome.stderr.clone(),
        }
    }
}

fn text(bytes: &[u8]) -> String {
    String::from_utf8_lossy(bytes).into_owned()
}
