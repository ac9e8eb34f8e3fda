//! The end of `check`, `shrink` and `merge`: save the finds, and show the report.

use std::path::Path;

use anyhow::Result;
use sharkfuzz_engine::{Verdict, corpus};

use crate::args::Output;
use crate::report::{Entry, Report};
use crate::{files, page, terminal};

pub(super) fn publish(mut report: Report, corpus: &Path, output: &Output) -> Result<bool> {
    // A case saved by one shard would shift the cases of those that start later, so `merge` saves.
    if report.shard.is_none() {
        report.results.iter_mut().for_each(|entry| save(entry, corpus));
    }
    let text = if output.json { terminal::json(&report)? } else { terminal::report(&report) };
    let printed = terminal::print_verdict(&text);
    if let Some(path) = &output.report {
        files::write_page(path, &page::of_report(&report))?;
    }
    printed.map(|()| report.all_passed())
}

/// A find that cannot be saved is still shown.
fn save(entry: &mut Entry, folder: &Path) {
    let Some(failure) = entry.counterexample.as_mut().filter(|_| entry.verdict != Verdict::Flaky)
    else {
        return;
    };
    let origin = format!("{} of {}, shrunk from {}", entry.verdict, entry.solution, failure.origin);
    // The name may come from a report file.
    let name = failure.name.replace(|c: char| !c.is_ascii_alphanumeric(), "-");
    let (input, answer) = (failure.shrunk.input.as_bytes(), failure.shrunk.expected.as_bytes());
    match corpus::save(folder, &name, input, answer, Some(&origin)) {
        Ok(path) => failure.saved = Some(path.display().to_string()),
        Err(error) => terminal::warning(&format!("the case was not saved: {error}")),
    }
}
