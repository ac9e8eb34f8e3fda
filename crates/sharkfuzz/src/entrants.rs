//! The solutions on trial.

use std::path::{Path, PathBuf};

use anyhow::{Result, bail, ensure};
use rayon::prelude::*;
use sharkfuzz_engine::{Case, Solver, Verdict};
use sharkfuzz_exec::{Builder, CompileError, Limits, Program, Recipe};

use crate::report::Entry;
use crate::subject::{CaseOf, Subject};

pub(crate) struct Entrant<C> {
    /// As the user typed it.
    pub name: String,
    kind: Kind<C>,
}

enum Kind<C> {
    Builtin(Box<dyn Solver<C> + Send>),
    Outside(Box<Program>),
    Uncompiled(CompileError),
}

/// Builds them side by side. Of several errors, the first in order is told.
pub(crate) fn build_all<S: Subject>(
    subject: &S,
    names: &[PathBuf],
) -> Result<Vec<Entrant<CaseOf<S>>>> {
    let built: Vec<_> =
        names.par_iter().with_max_len(1).map(|name| subject.entrant(name)).collect();
    built.into_iter().collect()
}

impl<C: Case> Entrant<C> {
    pub(crate) fn builtin(name: &Path, solver: impl Solver<C> + Send + 'static) -> Self {
        Self { name: name.display().to_string(), kind: Kind::Builtin(Box::new(solver)) }
    }

    pub(crate) fn build(builder: &Builder, recipe: &Recipe, limits: Limits) -> Result<Self> {
        let name = recipe.path.display().to_string();
        ensure!(
            recipe.path.exists(),
            "there is no file {name}, nor a built-in solver of that name"
        );
        let kind = builder
            .build(recipe, limits)?
            .map_or_else(Kind::Uncompiled, |program| Kind::Outside(program.into()));
        Ok(Self { name, kind })
    }

    /// `None` if it did not compile.
    pub(crate) fn solver(&self) -> Option<&dyn Solver<C>> {
        match &self.kind {
            Kind::Builtin(solver) => Some(&**solver),
            Kind::Outside(program) => Some(&**program),
            Kind::Uncompiled(_) => None,
        }
    }

    pub(crate) fn into_reference(self) -> Result<Box<dyn Solver<C>>> {
        match self.kind {
            Kind::Builtin(solver) => Ok(solver),
            Kind::Outside(program) => Ok(program),
            Kind::Uncompiled(error) => {
                bail!("the reference {} does not compile:\n{}", self.name, error.message.trim_end())
            }
        }
    }

    /// Its result, given what `run` makes of its solver, with what building and running it showed.
    pub(crate) fn entry(&self, run: impl FnOnce(&dyn Solver<C>) -> Result<Entry>) -> Result<Entry> {
        let mut entry =
            self.solver().map_or_else(|| Ok(Entry::new(&self.name, Verdict::CompileError)), run)?;
        match &self.kind {
            Kind::Builtin(_) => {}
            Kind::Outside(program) => entry.notes.extend(program.notes()),
            Kind::Uncompiled(error) => {
                (entry.compiler, entry.notes) = (error.message.clone(), error.notes.clone())
            }
        }
        Ok(entry)
    }
}
