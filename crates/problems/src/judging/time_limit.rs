//! Measures the time limit of a package that gives a rule for it and no number.

use std::fs;
use std::path::PathBuf;
use std::time::Duration;

use sharkfuzz_core::{Error, Request, Result, Solver, Verdict, digest};
use sharkfuzz_inputs::Input;
use sharkfuzz_process::Builder;

use super::Judging;
use crate::files::{file_name, read};
use crate::{Description, TimeRule, scratch};

/// A submission that runs longer than this is in a language that is too slow here.
const LONGEST_RUN: Duration = Duration::from_secs(20);

/// The limit that the rule gives, or `None` if no solution ran. It is measured once and then kept,
/// so that it does not move from run to run.
pub(crate) fn measure_time_limit(
    description: &Description,
    rule: &TimeRule,
    judging: &Judging,
    builder: &Builder,
) -> Result<Option<Duration>> {
    let record = description.scratch.place(&key(description, rule)).map(|at| at.join("slowest"));
    let kept = record.as_ref().and_then(|path| fs::read_to_string(path).ok()?.parse().ok());
    let slowest = match kept.map(Duration::from_micros).filter(|&time| time <= LONGEST_RUN) {
        Some(slowest) => slowest,
        None => {
            let Some(slowest) = slowest_run(description, rule, judging, builder)? else {
                return Ok(None);
            };
            if let Some(path) = record {
                // Without a cache it is measured again next time.
                let _ = scratch::write(&path, slowest.as_micros().to_string().as_bytes());
            }
            slowest
        }
    };
    let steps = slowest.mul_f64(rule.factor).div_duration_f64(rule.step).ceil();
    Ok(Some(rule.step.mul_f64(steps.max(1.0))))
}

fn slowest_run(
    description: &Description,
    rule: &TimeRule,
    judging: &Judging,
    builder: &Builder,
) -> Result<Option<Duration>> {
    let mut limits = description.limits;
    limits.exact_time = Some(LONGEST_RUN);
    let mut slowest = None;
    for source in &rule.solutions {
        // One in a language that is not installed takes no part.
        let program = match builder.build(source, limits) {
            Ok(Ok(program)) => program,
            Err(Error::Cancelled) => return Err(Error::Cancelled),
            _ => continue,
        };
        for path in inputs(description, rule) {
            let input = Input::new(read(path)?);
            let outcome = judging.solver(&program).run(&input, Request::FRESH)?;
            if outcome.verdict != Verdict::Accepted {
                break;
            }
            slowest = slowest.max(Some(outcome.time));
        }
    }
    Ok(slowest)
}

fn inputs<'a>(
    description: &'a Description,
    rule: &'a TimeRule,
) -> impl Iterator<Item = &'a PathBuf> {
    description.fixed.iter().map(|case| &case.input).chain(&rule.further_inputs)
}

/// The cases may take a gigabyte, so their names and sizes stand for them.
fn key(description: &Description, rule: &TimeRule) -> String {
    let sources = rule.solutions.iter().map(|source| read(&source.path).unwrap_or_default());
    let cases = inputs(description, rule).map(|path| {
        let size = path.metadata().map_or(0, |file| file.len());
        format!("{} {size}", file_name(path)).into_bytes()
    });
    digest(sources.chain(cases))
}
