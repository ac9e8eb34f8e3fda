//! A *helper* is any program of the problem's own. Its failure is never the solution's fault.

use std::collections::{HashMap, VecDeque};
use std::fs::File;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::sync::{Arc, Mutex, MutexGuard, OnceLock, PoisonError};
use std::time::Duration;

use sharkfuzz_core::{
    Error, Isolation, Outcome, Request, Result, Sanitized, Solver, Verdict, decode,
};
use sharkfuzz_inputs::Input;
use sharkfuzz_messages::{Message, Say, say};
use sharkfuzz_process::{Builder, Execution, Job, Limits, Program};

use crate::description::NamedFiles;
use crate::files::file_name;
use crate::judging::JudgedSolution;
use crate::{Description, Part};

/// So many runs that were made ahead are kept, and inputs and outputs of so many bytes.
const MOST_RUNS_AHEAD: usize = 512;
const MOST_BYTES_AHEAD: usize = 16 << 20;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) enum Role {
    Reference,
    Generator,
    Validator,
    Checker,
    Interactor,
}

/// A part that is built when it is first needed.
#[derive(Clone)]
pub(crate) struct Helper {
    pub part: Part,
    pub role: Role,
    builder: Builder,
    limits: Limits,
    files: NamedFiles,
    shared: Arc<Shared>,
}

/// What all helpers of one source and role have in common.
#[derive(Default)]
struct Shared {
    program: OnceLock<Result<Program>>,
    runs_ahead: Mutex<RunsAhead>,
}

/// See [`Helper::run_ahead`].
#[derive(Default)]
struct RunsAhead {
    /// Oldest first.
    runs: VecDeque<(Input, Outcome)>,
    bytes: usize,
}

impl RunsAhead {
    fn add(&mut self, case: Input, outcome: Outcome) {
        self.bytes += case.bytes().len() + outcome.output.text().len();
        self.runs.push_back((case, outcome));
        while self.runs.len() > MOST_RUNS_AHEAD || self.bytes > MOST_BYTES_AHEAD {
            self.remove(0);
        }
    }

    fn take(&mut self, case: &Input) -> Option<Outcome> {
        self.remove(self.runs.iter().rposition(|(known, _)| known.bytes() == case.bytes())?)
    }

    fn remove(&mut self, at: usize) -> Option<Outcome> {
        let (case, outcome) = self.runs.remove(at)?;
        self.bytes -= case.bytes().len() + outcome.output.text().len();
        Some(outcome)
    }
}

/// Makes helpers. A package may call one generator in fifty ways, and these share one build.
pub(crate) struct Helpers {
    builder: Builder,
    limits: Limits,
    files: NamedFiles,
    programs: HashMap<(Role, PathBuf), Arc<Shared>>,
}

impl Helpers {
    pub(crate) fn new(description: &Description, builder: &Builder) -> Self {
        Self {
            builder: builder.clone(),
            limits: description.limits.for_helpers(),
            files: description.named_files.clone(),
            programs: HashMap::new(),
        }
    }

    pub(crate) fn get(&mut self, role: Role, part: &Part) -> Helper {
        let shared = self.programs.entry((role, part.path().into())).or_default().clone();
        let (builder, limits) = (self.builder.clone(), self.limits);
        Helper { part: part.clone(), role, builder, limits, files: self.files.clone(), shared }
    }
}

impl Helper {
    pub(crate) fn name(&self) -> String {
        self.part.name.clone().unwrap_or_else(|| file_name(self.part.path()))
    }

    pub(crate) fn uses_testlib(&self) -> bool {
        self.part.mentions("testlib.h")
    }

    pub(crate) fn program(&self) -> Result<&Program> {
        self.shared.program.get_or_init(|| self.build()).as_ref().map_err(Error::clone)
    }

    /// Runs it once, with its own files beside those of the job.
    pub(crate) fn execute(&self, job: Job<'_>, request: Request) -> Result<Execution> {
        self.program()?.execute(Job { files: &self.part.with_own_files(job.files), ..job }, request)
    }

    /// Runs it, and gives what `interpret` makes of the run. A run that it makes nothing of is
    /// tried again in a fresh process before it is an error.
    pub(crate) fn run<T>(
        &self,
        job: Job<'_>,
        interpret: impl Fn(&Execution) -> Option<T>,
    ) -> Result<T> {
        let mut run = self.execute(job, Request::default())?;
        if let Some(meaning) = interpret(&run) {
            return Ok(meaning);
        }
        if run.outcome.isolation != Isolation::Fresh && run.outcome.verdict != Verdict::TimeLimit {
            run = self.execute(job, Request::FRESH)?;
        }
        interpret(&run).ok_or_else(|| self.failure(&run))
    }

    /// Runs it on a case that it will soon be asked to answer. That then takes no second run.
    pub(crate) fn run_ahead(&self, case: &Input, cutoff: Option<Duration>) -> Result<Outcome> {
        let outcome = self.as_solution()?.run(case, Request { cutoff, ..Request::default() })?;
        if outcome.verdict == Verdict::Accepted && !outcome.cut_short {
            self.runs_ahead().add(case.clone(), outcome.clone());
        }
        Ok(outcome)
    }

    /// A request for more isolation is for a second opinion, and gets none of these.
    fn take_run_ahead(&self, case: &Input, request: Request) -> Option<Outcome> {
        let usual = Request::default();
        (request.isolation == usual.isolation && request.variant == usual.variant).then_some(())?;
        self.runs_ahead().take(case)
    }

    fn runs_ahead(&self) -> MutexGuard<'_, RunsAhead> {
        self.shared.runs_ahead.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// What it prints, given these arguments.
    pub(crate) fn output(&self, arguments: &[String]) -> Result<Vec<u8>> {
        self.run(Job { arguments, ..Job::default() }, |run| {
            let is_clean = run.outcome.verdict == Verdict::Accepted;
            is_clean.then(|| run.outcome.output.text().into_owned())
        })
    }

    /// The error for a run that did not end as its convention says.
    pub(crate) fn failure(&self, run: &Execution) -> Error {
        let failure = match run.outcome.verdict {
            Verdict::Accepted => say::ProblemUnexpectedSuccess.message(),
            _ => run.outcome.failure(),
        };
        Error::broken(say::ProblemHelperFailed { role: self.role, name: self.name(), failure })
    }

    fn as_solution(&self) -> Result<JudgedSolution<'_>> {
        Ok(JudgedSolution { program: self.program()?, files: &self.files, dialogue: None })
    }

    fn build(&self) -> Result<Program> {
        let refusal = |words: Message| {
            Error::broken(say::ProblemHelperUnbuilt { role: self.role, name: self.name(), words })
        };
        if let Some(script) = &self.part.build_script {
            run_build_script(script)?.map_err(refusal)?;
        }
        let mut source = self.part.source.clone();
        source.helper = true;
        // Optimising testlib takes longer than all the runs that it would speed up.
        source.quick = self.role != Role::Reference && self.uses_testlib();
        self.builder.build(&source, self.limits)?.map_err(|error| refusal(error.message))
    }
}

/// The inner error is the script's own words.
fn run_build_script(script: &Path) -> Result<Result<(), Message>> {
    let folder = script.parent().unwrap_or(script);
    // Another run may be building in the same folder. The file stays empty until one succeeds.
    let mark = &folder.join(".built");
    let lock = File::options()
        .create(true)
        .write(true)
        .truncate(false)
        .open(mark)
        .map_err(Error::writing(mark))?;
    lock.lock().map_err(Error::writing(mark))?;
    if lock.metadata().is_ok_and(|file| file.len() > 0) {
        return Ok(Ok(()));
    }
    let output = Command::new(script).current_dir(folder).stdin(Stdio::null()).output();
    let output =
        output.map_err(|cause| Error::broken(say::RunCannotStart { program: script, cause }))?;
    if !output.status.success() {
        return Ok(Err(Message::verbatim(decode(&output.stderr).trim_end())));
    }
    lock.set_len(1).map(Ok).map_err(Error::writing(mark))
}

/// The reference answers cases as any solution does.
impl Solver<Input> for Helper {
    fn run(&self, case: &Input, request: Request) -> Result<Outcome> {
        self.take_run_ahead(case, request)
            .map_or_else(|| self.as_solution()?.run(case, request), Ok)
    }

    fn run_batch(&self, cases: &[&Input], request: Request) -> Result<Vec<Outcome>> {
        let ahead: Vec<_> = cases.iter().map_while(|it| self.take_run_ahead(it, request)).collect();
        if ahead.is_empty() { self.as_solution()?.run_batch(cases, request) } else { Ok(ahead) }
    }

    fn time_limit(&self) -> Option<Duration> {
        self.program().ok().map(Program::time_allowed)
    }

    fn cost(&self, isolation: Isolation) -> Duration {
        self.program().map_or(Duration::ZERO, |program| program.cost_of(isolation))
    }

    fn will_need(&self, isolation: Isolation) {
        if let Ok(program) = self.program() {
            Solver::<Input>::will_need(program, isolation);
        }
    }

    fn sanitized(&self) -> Option<Sanitized<'_, Input>> {
        self.as_solution().ok()?.twin()
    }
}

impl Say for Role {
    fn message(self) -> Message {
        match self {
            Self::Reference => say::ProblemRoleReference.message(),
            Self::Generator => say::ProblemRoleGenerator.message(),
            Self::Validator => say::ProblemRoleValidator.message(),
            Self::Checker => say::ProblemRoleChecker.message(),
            Self::Interactor => say::ProblemRoleInteractor.message(),
        }
    }
}
