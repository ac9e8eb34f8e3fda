//! The solutions that are tested.

use std::fs;
use std::path::{Path, PathBuf};

use rayon::prelude::*;
use sharkfuzz_core::{Error, Result, Solver, Verdict};
use sharkfuzz_messages::say;
use sharkfuzz_problems::are_the_same;
use sharkfuzz_process::{BuildRequest, CompileError, Program};

use crate::folders;
use crate::report::Entry;
use crate::setup::{Session, Setup};

pub(crate) struct Submission<P: Setup> {
    /// As the user typed it.
    pub path: PathBuf,
    /// Its source as it was built. It is empty if there is none.
    pub file: Vec<u8>,
    built: Built<P>,
}

enum Built<P: Setup> {
    Builtin(Box<dyn Solver<P::Case> + Send>),
    Program(Box<Program>),
    Not(CompileError),
}

/// Builds them side by side. A folder stands for the sources in it.
pub(crate) fn build_all<P: Setup>(
    session: &Session<'_, P>,
    names: &[PathBuf],
) -> Result<Vec<Submission<P>>> {
    let mut paths = Vec::new();
    for name in names {
        if !name.is_dir() || P::builtin(name)?.is_some() {
            paths.push(name.clone());
            continue;
        }
        let before = paths.len();
        add_sources(session, name, &mut paths)?;
        if paths.len() == before {
            return Err(Error::broken(say::NoSources { folder: name }));
        }
    }
    let built: Vec<_> = paths
        .into_par_iter()
        .with_max_len(1)
        .map(|path| Submission::build(session, path))
        .collect();
    // Of several errors, the first in order is told.
    built.into_iter().collect()
}

/// Students hand in folders too. The problem's own programs are no solutions.
fn add_sources<P: Setup>(
    session: &Session<'_, P>,
    folder: &Path,
    paths: &mut Vec<PathBuf>,
) -> Result<()> {
    let mut entries: Vec<_> =
        fs::read_dir(folder).map_err(Error::reading(folder))?.flatten().collect();
    entries.sort_by_key(fs::DirEntry::file_name);
    for entry in entries {
        let (name, path) = (entry.file_name().to_string_lossy().into_owned(), entry.path());
        let is_source =
            || matches!(session.builder.language_of(&BuildRequest::new(&path)), Ok(Some(_)));
        let is_a_part = || session.description.files().iter().any(|part| are_the_same(part, &path));
        if name.starts_with('.') || [folders::CORPORA, "__MACOSX", "node_modules"].contains(&&*name)
        {
            continue;
        } else if entry.file_type().is_ok_and(|kind| kind.is_dir()) {
            add_sources(session, &path, paths)?;
        } else if path.is_file() && is_source() && !is_a_part() {
            paths.push(path);
        }
    }
    Ok(())
}

impl<P: Setup> Submission<P> {
    fn build(session: &Session<'_, P>, path: PathBuf) -> Result<Self> {
        let is_source = matches!(session.builder.language_of(&session.request(&path)), Ok(Some(_)));
        // If it cannot be read, the build says why.
        let file = is_source.then(|| fs::read(&path).ok()).flatten().unwrap_or_default();
        let built = match P::builtin(&path)? {
            Some(solver) => Built::Builtin(solver),
            None if !path.exists() => return Err(Error::broken(say::NoSolution { path })),
            None => (session.builder.build(&session.request(&path), session.limits()?)?)
                .map_or_else(Built::Not, |program| Built::Program(program.into())),
        };
        Ok(Self { path, file, built })
    }

    pub(crate) fn name(&self) -> String {
        self.path.display().to_string()
    }

    pub(crate) fn has_compiled(&self) -> bool {
        !matches!(self.built, Built::Not(_))
    }

    /// `None` if it did not compile.
    pub(crate) fn solver<'a>(&'a self, problem: &'a P) -> Option<Box<dyn Solver<P::Case> + 'a>> {
        match &self.built {
            Built::Builtin(solver) => Some(Box::new(&**solver)),
            Built::Program(program) => Some(problem.solver(program)),
            Built::Not(_) => None,
        }
    }

    pub(crate) fn program(&self) -> Option<&Program> {
        match &self.built {
            Built::Program(program) => Some(program),
            _ => None,
        }
    }

    /// Adds what building and running it showed to its result. With none, it did not compile.
    pub(crate) fn complete(&self, entry: Option<Entry>) -> Entry {
        let mut entry = entry.unwrap_or_else(|| Entry::new(self.name(), Verdict::CompileError));
        match &self.built {
            Built::Builtin(_) => {}
            Built::Program(program) => entry.notes.extend(program.notes()),
            Built::Not(error) => {
                entry.compiler = Some(error.message.clone());
                entry.notes.extend(error.notes.clone());
            }
        }
        entry
    }
}
