//! The programs that belong to a problem, and how each is called.

use std::path::{Path, PathBuf};

use sharkfuzz_process::BuildRequest;

/// Stands for the seed in a generator's arguments.
const SEED: &str = "{seed}";

/// A generator, a validator, a checker or an interactor.
#[derive(Clone, Debug)]
pub struct Part {
    /// How it is built.
    pub source: BuildRequest,
    /// They follow the arguments that its convention gives it.
    pub arguments: Vec<String>,
    /// How it is called, and what its exit codes mean.
    pub convention: Convention,
    /// What a validator gets in place of `arguments` for other subtasks. One yes is enough.
    pub(crate) other_arguments: Vec<Vec<String>>,
    /// A script that must have run in its own folder first. That folder is always ours.
    pub(crate) build_script: Option<PathBuf>,
}

/// How a validator, a checker or an interactor is called.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Convention {
    /// It gets `INPUT OUTPUT ANSWER`, and 0 means yes.
    #[default]
    Testlib,
    /// It gets `INPUT ANSWER FEEDBACK/` and reads the output. 42 means yes, and 43 no.
    Kattis,
}

/// A program that prints a case for each seed.
#[derive(Clone, Debug)]
pub struct Generator {
    /// The seed takes the place of `{seed}` in its arguments, or else follows them.
    pub program: Part,
    /// Whether it was written for fixed arguments, so that it may fail on a seed or ignore it.
    pub is_adapted: bool,
}

/// A program that prints one fixed case.
#[derive(Clone, Debug)]
pub struct Single {
    /// What results call the case.
    pub name: String,
    /// The program, with all its arguments.
    pub program: Part,
    /// The answer's file.
    pub answer: Option<PathBuf>,
}

impl Part {
    /// A program with no arguments of its own, called as testlib's are.
    pub fn new(source: BuildRequest) -> Self {
        Self {
            source,
            arguments: Vec::new(),
            convention: Convention::Testlib,
            other_arguments: Vec::new(),
            build_script: None,
        }
    }

    pub(crate) fn with_arguments(self, arguments: Vec<String>) -> Self {
        Self { arguments, ..self }
    }

    /// The names of the files that it is given, and then its own arguments.
    pub(crate) fn arguments_after(&self, files: &[(&str, &[u8])]) -> Vec<String> {
        files.iter().map(|&(name, _)| name.to_owned()).chain(self.arguments.clone()).collect()
    }

    pub(crate) fn path(&self) -> &Path {
        &self.source.path
    }
}

impl Generator {
    /// A generator whose only argument is the seed.
    pub fn new(source: BuildRequest) -> Self {
        Self { program: Part::new(source), is_adapted: false }
    }

    pub(crate) fn arguments(&self, seed: u64) -> Vec<String> {
        let (own, seed) = (&self.program.arguments, seed.to_string());
        match own.iter().any(|word| word.contains(SEED)) {
            true => own.iter().map(|word| word.replace(SEED, &seed)).collect(),
            false => own.iter().cloned().chain([seed]).collect(),
        }
    }
}
