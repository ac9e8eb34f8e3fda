//! All that is known of a problem before anything is built.

use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};
use std::time::Duration;

use sharkfuzz_core::{CaseFile, Comparison, Error, Kind, Result, Spacing, digest};
use sharkfuzz_inputs::Hack;
use sharkfuzz_messages::{Message, say};
use sharkfuzz_process::{BuildRequest, Judge, LARGEST_FILE, Limits, platform};

use crate::building::Building;
use crate::files::{are_the_same, existing, extension, file_name, imported_by, read_text, stem};
use crate::function::Function;
use crate::part::words_of_command;
use crate::scratch::Scratch;
use crate::{Draft, Generator, Part, ReadStatement, Single, SpecSource, StatementSource, formats};

/// The programs, cases and settings of a problem.
#[derive(Clone, Debug)]
pub struct Description {
    /// Each prints a case for each seed.
    pub generators: Vec<Generator>,
    /// Each prints one fixed case.
    pub singles: Vec<Single>,
    /// The cases that come as files, samples first.
    pub fixed: Vec<CaseFile>,
    /// What counts as right. The first answers, and the others are asked before a solution is blamed.
    pub references: Vec<ReferenceSource>,
    /// An input is legal if all of them accept it.
    pub validators: Vec<Part>,
    /// Takes the place of `comparison`.
    pub checker: Option<Part>,
    /// Reads the input, and talks to the solution.
    pub interactor: Option<Part>,
    /// The form and the bounds of an input.
    pub spec: Option<SpecSource>,
    /// Set if it was sharkfuzz that wrote the spec.
    pub draft: Option<Draft>,
    /// Its statement.
    pub statement: Option<ReadStatement>,
    /// How an output is compared with the answer.
    pub comparison: Comparison,
    /// To what depth the lists of a function's answer may be in any order.
    pub any_order: Option<usize>,
    /// A solution's limits.
    pub limits: Limits,
    /// Gives the time limit in place of `limits.time`.
    pub time_rule: Option<TimeRule>,
    /// The judge that the problem implies.
    pub judge: Option<Judge>,
    /// Where its programs and its solutions find headers.
    pub include: Vec<PathBuf>,
    /// Whether the shrinker may make edits that nothing has approved.
    pub unchecked_edits: bool,
    /// Whether its validator is not the jury's, and makes up the bounds that a statement leaves out.
    pub(crate) validator_guesses: bool,
    /// Whether the only input is the empty one.
    pub is_output_only: bool,
    /// Whether a case can have several right answers, so that it takes a checker to judge it.
    pub has_many_answers: bool,
    /// What the user should know, such as a file that was left out.
    pub warnings: Vec<Message>,
    /// The attacks that the solutions invite.
    pub(crate) hacks: BTreeSet<Hack>,
    /// Set if its solutions are functions.
    pub(crate) function: Option<Function>,
    /// Its folder, as a canonical path.
    pub(crate) folder: Option<PathBuf>,
    /// How its files are built, where their extensions do not say it all.
    pub(crate) building: Building,
    /// They must accept an output as well as `checker`.
    pub(crate) further_checkers: Vec<Part>,
    pub(crate) special_cases: Vec<SpecialCase>,
    pub(crate) named_files: NamedFiles,
    /// The files that it was loaded from.
    pub(crate) manifests: Vec<PathBuf>,
    pub(crate) scratch: Scratch,
}

/// A reference that has not been built yet.
#[derive(Clone, Debug)]
pub struct ReferenceSource {
    /// How it is built.
    pub source: BuildRequest,
    /// See [`sharkfuzz_core::Reference::is_official`].
    pub is_official: bool,
    /// Whether it is among the solutions that are tested. It then has a vote, but never answers.
    pub is_on_trial: bool,
}

impl ReferenceSource {
    /// One that the user wrote or found, which may be a brute force.
    pub fn own(source: BuildRequest) -> Self {
        Self { source, is_official: false, is_on_trial: false }
    }

    pub(crate) fn official(source: BuildRequest) -> Self {
        Self { source, is_official: true, is_on_trial: false }
    }
}

/// A fixed case that is not judged as the others are, such as a sample with flags of its own.
#[derive(Clone, Debug)]
pub(crate) struct SpecialCase {
    pub input: InputSource,
    pub judges: Judges,
}

#[derive(Clone, Debug)]
pub(crate) enum InputSource {
    File(PathBuf),
    PrintedBy(Box<Part>),
}

/// What judges an output.
#[derive(Clone, Debug, Default)]
pub(crate) struct Judges {
    pub comparison: Comparison,
    pub checkers: Vec<Part>,
    pub interactor: Option<Part>,
}

/// The files that a solution must use in place of its standard streams.
#[derive(Clone, Debug, Default)]
pub(crate) struct NamedFiles {
    pub input: Option<String>,
    pub output: Option<String>,
}

/// A time limit that is a multiple of the slowest run of some solutions on the tests.
#[derive(Clone, Debug)]
pub struct TimeRule {
    /// The inputs of any tests beside the fixed cases.
    pub further_inputs: Vec<PathBuf>,
    pub(crate) solutions: Vec<BuildRequest>,
    pub(crate) factor: f64,
    /// The limit is rounded up to a multiple of this.
    pub(crate) step: Duration,
}

impl Default for Description {
    /// No programs, 2 s and 512 MB.
    fn default() -> Self {
        let limits = Limits { output: LARGEST_FILE, ..Limits::default() };
        Self {
            generators: Vec::new(),
            singles: Vec::new(),
            fixed: Vec::new(),
            references: Vec::new(),
            validators: Vec::new(),
            checker: None,
            interactor: None,
            spec: None,
            draft: None,
            statement: None,
            comparison: Comparison::default(),
            any_order: None,
            function: None,
            limits,
            time_rule: None,
            judge: None,
            include: Vec::new(),
            unchecked_edits: false,
            validator_guesses: false,
            is_output_only: false,
            has_many_answers: false,
            warnings: Vec::new(),
            hacks: BTreeSet::new(),
            folder: None,
            building: Building::default(),
            further_checkers: Vec::new(),
            special_cases: Vec::new(),
            named_files: NamedFiles::default(),
            manifests: Vec::new(),
            scratch: Scratch::default(),
        }
    }
}

impl Description {
    /// Reads a folder in any layout that we know. Nothing is run, and the folder is not changed.
    ///
    /// Files that have to be made, such as a package's `params.h`, go in `cache`. Where an editor
    /// has left the samples of several problems, those of `solutions` are taken.
    pub fn load(folder: &Path, cache: Option<&Path>, solutions: &[PathBuf]) -> Result<Self> {
        Self::load_with(folder, cache, solutions, None)
    }

    /// The same, with a statement in place of any that the folder has.
    pub fn load_with(
        folder: &Path,
        cache: Option<&Path>,
        solutions: &[PathBuf],
        statement: Option<StatementSource>,
    ) -> Result<Self> {
        let description = formats::load(folder, cache, solutions, statement)?;
        let has_rules = description.spec.is_some()
            || description.statement.is_some()
            || !description.validators.is_empty();
        let has_judge = !description.references.is_empty() || description.interactor.is_some();
        if has_rules || has_judge || description.has_cases() || !description.manifests.is_empty() {
            return Ok(description);
        }
        let why = say::ProblemNotAFolder { folder };
        Err(description.warnings.first().cloned().map_or(Error::broken(why), Error::Broken))
    }

    /// A problem that has no folder, and only a statement so far.
    pub fn of_statement(statement: StatementSource, cache: Option<&Path>) -> Result<Self> {
        let mut description = Self { scratch: Scratch::new(cache), ..Self::default() };
        description.take_statement(statement)?;
        Ok(description)
    }

    /// Takes the samples in `folder` that are surely this problem's: its spec accepts them.
    pub fn take_samples_in(&mut self, folder: &Path, solutions: &[PathBuf]) {
        // A spec that is wrong has its error when the problem is built.
        let Some(Ok(spec)) = self.spec.as_ref().map(|spec| spec.parse(None)) else { return };
        let mut found = Self::default();
        // What is wrong with the files is of no concern, since nobody asked for them.
        let _ = formats::load_samples(&mut found, folder, Kind::Stored, solutions);
        found.fixed.retain(|case| {
            let fits = read_text(&case.input).is_ok_and(|input| spec.accepts(input.as_bytes()));
            case.kind == Kind::Sample && case.answer.is_some() && fits
        });
        (self.fixed, self.scratch) = (found.fixed, found.scratch);
    }

    pub(crate) fn is_package(&self) -> bool {
        self.folder.as_deref().is_some_and(formats::is_package)
    }

    /// How a file is built for this problem, which may name its language and supply headers.
    pub fn request(&self, path: &Path) -> BuildRequest {
        let inside =
            |folder| Some(platform::canonical(path).ok()?.strip_prefix(folder).ok()?.to_owned());
        let own_name = self.folder.as_ref().and_then(inside).unwrap_or_default();
        let mut request = self.building.request(path, &own_name);
        request.include.extend(self.include.iter().cloned());
        request
    }

    /// Takes a judge's way to compare, and its limits for a problem that states none.
    pub(crate) fn set_judge(&mut self, judge: Judge) {
        self.judge = Some(judge);
        self.comparison = judge.comparison();
        (self.limits.time, self.limits.memory) = (judge.limits().time, judge.limits().memory);
    }

    /// Takes the limits of a judge, if nothing has named a judge or stated limits.
    pub fn imply_judge(&mut self, judge: Judge) {
        let Limits { time, memory, .. } = Limits::default();
        if self.judge.is_none()
            && self.manifests.is_empty()
            && (self.limits.time, self.limits.memory) == (time, memory)
        {
            (self.limits.time, self.limits.memory) = (judge.limits().time, judge.limits().memory);
        }
        self.judge = self.judge.or(Some(judge));
    }

    /// Whether its solutions are functions, once [`find_function`](Self::find_function) has looked.
    pub fn calls_functions(&self) -> bool {
        self.function.is_some()
    }

    /// Takes what judges the outputs of all but the special cases.
    pub(crate) fn set_judges(&mut self, Judges { comparison, checkers, interactor }: Judges) {
        let mut checkers = checkers.into_iter();
        self.checker = checkers.next();
        self.further_checkers = checkers.collect();
        (self.comparison, self.interactor) = (comparison, interactor);
    }

    /// The generator that a command such as `gen.py 5 {seed}` names. A file's name wins, so it may
    /// hold spaces.
    pub fn generator(&self, command: &Path) -> Result<Generator> {
        Ok(Generator { program: self.command(Path::new(""), command)?, is_adapted: false })
    }

    /// A file in `folder`, with any arguments that follow its name.
    pub(crate) fn command(&self, folder: &Path, command: &Path) -> Result<Part> {
        let whole = folder.join(command);
        let words = command.to_str().filter(|_| !whole.is_file());
        let words = words.and_then(|text| words_of_command(&platform::with_slashes(text)));
        let (path, arguments) = match words.as_deref() {
            Some([file, arguments @ ..]) => (folder.join(file), arguments.to_vec()),
            _ => (whole, Vec::new()),
        };
        Ok(Part::new(self.request(&existing(path)?)).with_arguments(arguments))
    }

    /// Takes a checker that was named by hand. Without one, any way to compare that was given by
    /// hand takes the place of the checker that is there.
    pub fn override_checker(
        &mut self,
        checker: Option<Part>,
        spacing: Option<Spacing>,
        ignore_case: bool,
        tolerance: Option<f64>,
    ) {
        if checker.is_some() || spacing.is_some() || ignore_case || tolerance.is_some() {
            self.checker = checker;
            self.further_checkers.clear();
            self.special_cases.clear();
        }
    }

    /// Lets some cases be built against what these solutions use. One that cannot be read has its
    /// error when it is built.
    pub fn aim_at(&mut self, solutions: &[PathBuf]) {
        for path in solutions {
            let source = self.request(path).path;
            let text = if source.is_file() { read_text(&source).ok() } else { None };
            self.hacks.extend(Hack::against(&extension(&source), &text.unwrap_or_default()));
        }
    }

    /// Lets cases be built against any technique, for solutions that are not written yet.
    pub fn aim_at_anything(&mut self) {
        self.hacks.extend(Hack::all());
    }

    /// Puts a reference before the others.
    pub fn prefer_reference(&mut self, reference: ReferenceSource) {
        self.references.retain(|other| !are_the_same(&other.source.path, &reference.source.path));
        self.references.insert(0, reference);
    }

    /// Sees to it that no solution is compared with itself alone.
    pub fn keep_references_apart(&mut self, solutions: &[PathBuf]) -> Result<()> {
        let is_on_trial = |reference: &ReferenceSource| {
            solutions.iter().any(|solution| are_the_same(solution, &reference.source.path))
        };
        match &self.references[..] {
            [only] if is_on_trial(only) && self.interactor.is_none() => {
                Err(Error::broken(say::ReferenceIsSolution { path: &only.source.path }))
            }
            all if all.iter().all(is_on_trial) => Ok(()),
            _ => {
                self.references.iter_mut().for_each(|it| it.is_on_trial = is_on_trial(it));
                self.references.sort_by_key(|reference| reference.is_on_trial);
                Ok(())
            }
        }
    }

    /// Whether there is a spec and nothing to judge answers, which is how limits alone are tested.
    pub fn tests_limits_alone(&self) -> bool {
        let has_judge =
            !self.references.is_empty() || self.checker.is_some() || self.interactor.is_some();
        // Nobody has asked for the spec of a statement that was only found.
        let is_found = self.statement.as_ref().is_some_and(|it| !it.source.is_named);
        self.spec.is_some() && !has_judge && !(is_found && self.draft.is_some())
    }

    /// Whether a right output may differ from the answer, with nothing to recognise it.
    pub fn lacks_checker(&self) -> bool {
        let is_judged = self.checker.is_some() || self.interactor.is_some();
        // A tolerance is usually all that is meant, unless the statement allows for both.
        let about = self.statement.as_ref().map(|statement| &statement.content.about);
        let has_both = about.is_some_and(|it| it.has_several_answers && it.tolerance.is_some());
        self.has_many_answers && !is_judged && (self.comparison.tolerance.is_none() || has_both)
    }

    /// Whether anything supplies cases.
    pub fn has_cases(&self) -> bool {
        self.is_output_only
            || self.spec.is_some()
            || !(self.generators.is_empty() && self.singles.is_empty() && self.fixed.is_empty())
    }

    /// Whether a search has anything to go on. A `.ctd` validator can serve as a spec.
    pub fn can_make_cases(&self) -> bool {
        self.has_cases() || self.validators.iter().any(Part::is_checktestdata)
    }

    /// The name of the folder that its finds are saved in.
    ///
    /// People reuse `gen.py` and `brute.py` for the next problem, where the old cases would be
    /// illegal. So without a problem folder, the name follows the content of what judges it.
    pub fn name(&self) -> String {
        if let Some(folder) = &self.folder {
            return name_of_folder(folder);
        }
        let named = |stem: &str, content: &[u8]| format!("{stem}-{}", &digest([content])[..8]);
        let of_file = |path: &Path| named(&stem(path), &fs::read(path).unwrap_or_default());
        let reference = self.references.iter().map(|reference| &*reference.source.path);
        let judges = reference.chain(self.interactor.iter().map(Part::path)).map(of_file);
        let spec = self.spec.iter().map(|spec| named("spec", spec.text.as_bytes()));
        let generators = self.generators.iter().map(|generator| of_file(generator.program.path()));
        judges.chain(spec).chain(generators).next().unwrap_or_else(|| "unnamed".into())
    }

    /// Why an input that its spec makes may be illegal.
    pub fn doubts(&self) -> &[Message] {
        self.draft.as_ref().map_or(&[], |draft| &draft.doubts)
    }

    /// Changes whenever one of its generators does, or a spec that is in doubt. `None` if it has none.
    pub(crate) fn digest_of_generators(&self) -> Option<String> {
        let parts = self.generators.iter().flat_map(|Generator { program, .. }| {
            let read = |path: &Path| fs::read(path).unwrap_or_default();
            let imported = imported_by(program.path()).into_iter().map(move |path| read(&path));
            [read(program.path()), program.arguments.join(" ").into()].into_iter().chain(imported)
        });
        let spec = self.spec.iter().filter(|_| !self.doubts().is_empty());
        let parts: Vec<_> = parts.chain(spec.map(|spec| spec.text.clone().into())).collect();
        (!parts.is_empty()).then(|| digest(parts)[..16].to_owned())
    }

    /// Its programs, its spec and its statement: the files that decide what a run does, wherever it is made.
    pub fn files(&self) -> Vec<&Path> {
        let judges = self
            .validators
            .iter()
            .chain(&self.checker)
            .chain(&self.further_checkers)
            .chain(&self.interactor);
        let parts = judges
            .chain(self.singles.iter().map(|single| &single.program))
            .chain(self.generators.iter().map(|generator| &generator.program));
        let mut files: Vec<_> = self.references.iter().map(|it| &*it.source.path).collect();
        files.extend(parts.map(Part::path));
        files.extend(self.spec.iter().filter_map(|spec| spec.path.as_deref()));
        files.extend(self.statement.iter().map(|statement| &*statement.file));
        files.dedup();
        files
    }

    /// The files that it was loaded from, such as `sharkfuzz.toml`.
    pub fn manifests(&self) -> &[PathBuf] {
        &self.manifests
    }
}

/// What follows `testcase/`, such as `boj-7576`, or else the folder's name and its parent's.
fn name_of_folder(folder: &Path) -> String {
    let depth = folder.iter().rev().position(|part| part == "testcase").map_or(2, |at| at.max(1));
    let mut parts: Vec<_> =
        folder.ancestors().take(depth).map(file_name).filter(|part| !part.is_empty()).collect();
    parts.reverse();
    parts.join("-")
}
