//! The programs that belong to a problem, and how each is called.

use std::path::{Path, PathBuf};

use sharkfuzz_process::BuildRequest;

use crate::files::{is_checktestdata, read_text};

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
    /// What messages call it, if not the name of its file.
    pub(crate) name: Option<String>,
    /// The names and contents of its own files, which it finds in its work directory.
    pub(crate) own_files: Vec<(String, Vec<u8>)>,
}

/// How a validator, a checker or an interactor is called.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Convention {
    /// It gets `INPUT OUTPUT ANSWER`, and 0 means yes. As on testcase.ac, the two outputs have no
    /// white space at the end of a line.
    #[default]
    Testlib,
    /// The same, with the outputs as they were printed. Library Checker does that too.
    Polygon,
    /// The editor plug-in cph gives `INPUT OUTPUT`. 0 means yes, and any other code no.
    Cph,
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
            name: None,
            own_files: Vec::new(),
        }
    }

    pub(crate) fn with_arguments(self, arguments: Vec<String>) -> Self {
        Self { arguments, ..self }
    }

    pub(crate) fn called_as(self, convention: Convention) -> Self {
        Self { convention, ..self }
    }

    /// Its own files, and then those that it is given.
    pub(crate) fn with_own_files<'a>(
        &'a self,
        given: &[(&'a str, &'a [u8])],
    ) -> Vec<(&'a str, &'a [u8])> {
        let own = self.own_files.iter().map(|(name, content)| (name.as_str(), content.as_slice()));
        own.chain(given.iter().copied()).collect()
    }

    /// Whether its source has this text.
    pub(crate) fn mentions(&self, text: &str) -> bool {
        read_text(self.path()).is_ok_and(|source| source.contains(text))
    }

    /// The names of the files that it is given, and then its own arguments.
    pub(crate) fn arguments_after(&self, files: &[(&str, &[u8])]) -> Vec<String> {
        files.iter().map(|&(name, _)| name.to_owned()).chain(self.arguments.clone()).collect()
    }

    pub(crate) fn path(&self) -> &Path {
        &self.source.path
    }

    /// Whether it is a script in the language of checktestdata, and not a program.
    pub(crate) fn is_checktestdata(&self) -> bool {
        is_checktestdata(self.path())
    }
}

impl Generator {
    /// A generator whose only argument is the seed.
    pub fn new(source: BuildRequest) -> Self {
        Self { program: Part::new(source), is_adapted: false }
    }

    pub(crate) fn arguments(&self, seed: u64) -> Vec<String> {
        let (own, seed) = (&self.program.arguments, seed.to_string());
        if own.iter().any(|word| word.contains(SEED)) {
            return own.iter().map(|word| word.replace(SEED, &seed)).collect();
        }
        own.iter().cloned().chain([seed]).collect()
    }
}

/// The words of a command, quoted as for a shell. Unlike there, `#` starts no comment.
pub(crate) fn words_of_command(command: &str) -> Option<Vec<String>> {
    // No argument can hold a NUL, so that stands in for `#` while the words are split.
    let words = shlex::split(&command.replace('#', "\0"))?;
    Some(words.iter().map(|word| word.replace('\0', "#")).collect())
}
