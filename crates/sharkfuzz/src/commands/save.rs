//! Writes cases to folders: finds as regression cases, and those that a command makes.

use std::fs;
use std::path::Path;

use sharkfuzz_core::corpus::{self, Marks};
use sharkfuzz_core::{Case, Error, Kind, Legality, Minimal, Oracle, Output, Problem, Result};
use sharkfuzz_core::{Stored, Verdict, write_atomically};
use sharkfuzz_messages::say;

use crate::report::{Entry, Run};
use crate::setup::{Session, Setup};
use crate::{console, files};

/// A find that cannot be saved is still shown. `fingerprint` is that of the solution.
pub(super) fn save_find(entry: &mut Entry, folder: &Path, fingerprint: Option<&str>) {
    let Some(failure) = &mut entry.counterexample else { return };
    if entry.verdict == Verdict::Flaky || failure.is_for_another_problem {
        return;
    }
    let origin = format!("{} of {}, shrunk from {}", entry.verdict, entry.solution, failure.origin);
    let keep = |name: &str, run: &Run, legality| {
        let marks = Marks::new(origin.clone(), legality);
        let (name, answer) = (harmless(name), run.expected.as_deref());
        let path = corpus::save(folder, &name, &run.input, answer, Some(&marks))?;
        if let Some(digest) = &failure.generators {
            corpus::mark_generated(&path, digest)?;
        }
        Ok(path)
    };
    let is_vouched = failure.kind == Some(Kind::Given) && !failure.has_shrunk();
    let saved = keep(&failure.name, &failure.shrunk, failure.legality).and_then(|path| {
        failure.saved = Some(path.display().to_string());
        if is_vouched {
            corpus::mark_vouched(&path)?;
        }
        if let Some(name) = &failure.original_name {
            keep(name, &failure.original, Legality::Known)?;
        }
        let fingerprint = fingerprint.filter(|_| failure.minimal != Minimal::Stopped);
        fingerprint.map_or(Ok(()), |program| corpus::mark_shrunk(&path, program, failure.minimal))
    });
    if let (Err(why), None) = (saved, &failure.saved) {
        console::warning(say::NotSaved { why });
    }
}

/// The folder that `--out` names.
pub(super) struct CaseFolder<'a> {
    pub path: &'a Path,
    /// Whether a file of the same name is replaced. Otherwise the case gets a number after its name.
    pub force: bool,
}

impl CaseFolder<'_> {
    /// Writes a case with its own answer, or else the reference's, or else with none.
    pub(super) fn write_answered<P: Setup>(
        &self,
        session: &Session<'_, P>,
        oracle: &Oracle<'_, P>,
        mut stored: Stored<P::Case>,
    ) -> Result<()> {
        if stored.answer.is_none() {
            stored.answer = oracle.answer(&stored.case).map_err(|error| error.at(&stored.name))?;
        }
        if stored.answer.is_none() && !session.references.is_empty() {
            console::warning(say::NoAnswerWritten { name: &stored.name });
        }
        self.write(&stored)
    }

    pub(super) fn write(&self, Stored { name, case, answer }: &Stored<impl Case>) -> Result<()> {
        let (input, answer) = (case.stored(), answer.as_ref().map(Output::text));
        if !self.force {
            return corpus::save(self.path, name, &input, answer.as_deref(), None).map(drop);
        }
        fs::create_dir_all(self.path).map_err(Error::creating(self.path))?;
        if let Some(answer) = answer {
            write_atomically(&self.path.join(format!("{name}.out")), &answer)?;
        }
        write_atomically(&self.path.join(format!("{name}.in")), &input)
    }
}

/// A name from a report file must not lead out of its folder.
pub(super) fn harmless(name: &str) -> String {
    name.replace(|c: char| !c.is_alphanumeric() && c != '_', "-")
}

/// Asks the reference again for the answer of each case that we saved. No other file is touched.
pub(super) fn refresh_answers<P: Problem>(oracle: &Oracle<'_, P>, folder: &Path) -> Result<()> {
    let mut count = 0;
    for file in corpus::list(folder)?.iter().filter(|file| file.kind == Kind::Saved) {
        // A bad case is skipped here, and reported when it is replayed.
        let Ok(case) = oracle.problem().read(&files::read(&file.input, u64::MAX)?) else {
            continue;
        };
        let answer = oracle.require_answer(&case).map_err(|error| error.at(&file.input))?;
        let old = file.answer.as_deref().map(|path| files::read(path, u64::MAX)).transpose()?;
        if old.as_deref() != Some(&answer.text()) {
            corpus::replace_answer(file, &answer.text())?;
            count += 1;
        }
    }
    console::remark(say::AnswersRefreshed { count });
    Ok(())
}
