//! Goes past a problem's own cases: learns their spec, and asks the validators for its true bounds.

use sharkfuzz_core::Problem;
use sharkfuzz_inputs::{Generator, Input, Learned};

use super::seeded::LARGE_CASE;
use crate::External;
use crate::files::read;

/// How many generated cases, and how many fixed ones, are learned from.
pub(super) const EXAMPLES: usize = 32;
/// The most bytes in a case of a learned spec.
const LARGEST_CASE: u64 = 12 << 20;

/// Nothing here may use rayon: workers wait for the result, and one of them could be this one.
pub(super) fn generator(
    problem: &External,
    generated: impl Iterator<Item = Input>,
) -> Option<Generator> {
    let approves = |input: &[u8]| problem.is_approved(input).unwrap_or(false);
    // A validator that takes anything has not been told the rules.
    if approves(b"") && approves(b"?\n") {
        return None;
    }
    let is_small = |bytes: u64| bytes <= LARGE_CASE as u64;
    let files = problem.description().fixed.iter().map(|case| &case.input);
    let files = files.filter(|file| file.metadata().is_ok_and(|file| is_small(file.len())));
    let fixed = files.take(EXAMPLES).filter_map(|file| problem.read(&read(file).ok()?).ok());
    let mut examples: Vec<_> =
        generated.filter(|case| is_small(case.bytes().len() as u64)).chain(fixed).collect();
    examples.sort();
    examples.dedup();
    let learned = Learned::from_cases(&examples)?;
    learned.spec().widened(&examples, LARGEST_CASE, approves).generator(LARGEST_CASE).ok()
}
