//! The problem that a command works on, with all that the command line adds to it.

mod described;

use std::path::{Path, PathBuf};
use std::time::Duration;

use sharkfuzz_core::{
    Cancel, Comparison, Error, Mutator, Oracle, Problem, Reference, Result, Solver, Suite, corpus,
};
use sharkfuzz_messages::{Message, say};
use sharkfuzz_problems::{Description, FunctionOptions};
use sharkfuzz_process::{BuildRequest, Builder, Judge, Limits, Program, Settings};

pub(crate) use self::described::{describe, statement, with_options};
use crate::options::{self, Running};
use crate::report::Recorder;
use crate::{folders, signals};

/// What the commands ask of a problem, beyond the core's [`Problem`] and its [`Description`].
pub(crate) trait Setup: Problem + Sized {
    /// The most bytes that one input may take.
    const LARGEST_INPUT: u64;
    /// Changes whenever a seed comes to mean other cases.
    const GENERATOR_VERSION: u32;

    /// A built program as a solver of this problem.
    fn solver<'a>(&'a self, program: &'a Program) -> Box<dyn Solver<Self::Case> + 'a>;

    /// Its cases that are not files. `with_singles` adds those that a generator of one fixed case
    /// prints, which takes a run for each.
    fn own_cases(&self, with_singles: bool) -> Result<Suite<Self::Case>>;

    /// Reads a file that must be in the judge's exact form.
    fn read_strict(&self, file: &[u8]) -> Result<Self::Case>;

    /// What changes its cases in a guided search, given the sources of the programs.
    fn mutator(&self, _programs: Vec<String>) -> Option<Box<dyn Mutator<Self::Case> + '_>> {
        None
    }

    /// The name of the hack that the generated case of this index is, if it is one.
    fn hack(&self, _index: u64) -> Option<&'static str> {
        None
    }

    /// The problem whose inputs also keep a rule.
    fn narrowed(&self, _rule: &str) -> Result<Self> {
        Err(Error::broken(say::DistilGroupNeedsSpec))
    }

    /// A solver in this process that goes by this name.
    fn builtin(_name: &Path) -> Result<Option<Box<dyn Solver<Self::Case> + Send>>> {
        Ok(None)
    }

    /// Gets everything ready for a search, so that none of it counts against the budget. Returns
    /// warnings.
    fn prepare(&self) -> Result<Vec<Message>> {
        Ok(Vec::new())
    }

    /// A solution's limits. A problem may measure them, in place of those that are `stated`.
    fn limits(&self, stated: Limits) -> Result<Limits> {
        Ok(stated)
    }

    /// Where the time limit comes from, if none is stated. [`prepare`](Self::prepare) says this too.
    fn time_limit_warning(&self) -> Result<Option<Message>> {
        Ok(None)
    }
}

/// The options that decide the problem and how programs are run.
#[derive(Clone)]
pub(crate) struct Options<'a> {
    pub problem: &'a options::Problem,
    pub running: &'a Running,
    pub solutions: &'a [PathBuf],
    /// The user's table of further languages.
    pub languages: Option<&'a Path>,
    pub seed: u64,
    pub cancel: Cancel,
}

/// A problem that is ready to be worked on.
pub(crate) struct Session<'a, P: Setup> {
    pub problem: &'a P,
    /// The name of its folder of saved cases.
    pub name: String,
    pub description: &'a Description,
    pub references: Vec<Reference<'a, P::Case>>,
    pub builder: &'a Builder,
    pub options: &'a Options<'a>,
}

impl Options<'_> {
    /// `implied` is the problem's own judge, which `--judge` overrides.
    pub(crate) fn builder(&self, implied: Option<Judge>) -> Result<Builder> {
        Builder::new(Settings {
            judge: self.running.judge.or(implied).unwrap_or_default(),
            cancel: self.cancel.clone(),
            seed: self.seed,
            include: self.problem.include.clone(),
            plain: self.running.plain,
            ..settings(self.languages)
        })
    }

    pub(crate) fn function(&self) -> FunctionOptions<'_> {
        let (name, language) = (self.problem.function.as_deref(), self.running.lang.as_deref());
        FunctionOptions { name, language, judge: self.running.judge }
    }

    /// Changes a problem's limits, and its way to compare, as far as the options say.
    pub(crate) fn override_rules(&self, description: &mut Description) {
        let (running, own) = (self.running, description.comparison);
        let of_judge = running.judge.map(|judge| judge.comparison());
        description.comparison = Comparison {
            spacing: running.compare.or(of_judge.map(|it| it.spacing)).unwrap_or(own.spacing),
            ignore_case: running.ignore_case
                || own.ignore_case
                || of_judge.is_some_and(|it| it.ignore_case),
            tolerance: self.problem.tolerance.or(own.tolerance),
            relative_tolerance: own.relative_tolerance.filter(|_| self.problem.tolerance.is_none()),
            ..own
        };
        let limits = &mut description.limits;
        limits.exact_time = running.time_limit.or(limits.exact_time);
        limits.exact_memory = running.memory_limit.or(limits.exact_memory);
    }
}

/// The user's languages and cache.
pub(crate) fn settings(languages: Option<&Path>) -> Settings {
    Settings {
        languages: languages.map(Path::to_owned).or_else(folders::language_table),
        cache: folders::cache(),
        cancel: signals::cancel(),
        ..Settings::default()
    }
}

impl<'a, P: Setup> Session<'a, P> {
    /// The user's own reference may be a brute force. It is waited for in proportion to the search.
    pub(crate) fn oracle(&self, search: Option<Duration>) -> Oracle<'a, P> {
        let patience =
            search.map_or(Duration::from_secs(3), |time| (time / 5).max(Duration::from_secs(1)));
        let references =
            self.references.iter().map(|it| Reference { name: it.name.clone(), ..*it });
        let oracle = Oracle::with_references(self.problem, references).patience(Some(patience));
        if !self.description.lacks_checker() {
            return oracle;
        }
        let statement = self.description.statement.as_ref();
        oracle.lacking_checker(statement.and_then(|it| it.content.about.denial.as_deref()))
    }

    /// How a solution is built.
    pub(crate) fn request(&self, path: &Path) -> BuildRequest {
        let (running, mut request) =
            (self.options.running, self.description.solution_request(path));
        request.language = running.lang.clone().or(request.language);
        request.sanitize = running.sanitize;
        request.flags.extend(running.flags.iter().flat_map(|flags| flags.0.clone()));
        request
    }

    pub(crate) fn limits(&self) -> Result<Limits> {
        self.problem.limits(self.description.limits)
    }

    /// The problem's own cases, and those in a corpus folder. See [`Setup::own_cases`].
    pub(crate) fn suite(
        &self,
        corpus: Option<&Path>,
        with_singles: bool,
        warn: &dyn Fn(Message),
    ) -> Result<Suite<P::Case>> {
        let mut files = self.description.fixed.clone();
        if let Some(folder) = corpus {
            files.extend(corpus::list(folder)?);
        }
        self.problem.own_cases(with_singles)?.with_files(self.problem, files, warn)
    }

    pub(crate) fn corpus(&self, given: Option<&Path>) -> PathBuf {
        folders::corpus(given, &self.name)
    }

    /// For the findings of these solutions.
    pub(crate) fn recorder(&self, solutions: Vec<String>) -> Recorder<'a, P> {
        Recorder { problem: self.problem, description: self.description, solutions }
    }

    /// The file of `--statement`. For `-`, that is a copy of what was piped in.
    pub(crate) fn named_statement(&self) -> Option<&Path> {
        let statement = self.description.statement.as_ref();
        statement.filter(|_| self.options.problem.statement.is_some()).map(|it| &*it.file)
    }
}
