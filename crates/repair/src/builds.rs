//! Builds copies of the solution: edited, sanitized, or with many edits behind switches.

use sharkfuzz_core::{Cancel, Outcome, Problem, Request, decode};
use sharkfuzz_process::{BuildRequest, Builder, CompileError, Job, Limits, Program};
use sharkfuzz_source::{Edit, Language, Schema, Source};

use crate::{Task, crash};

/// A compiler shows some errors only once others are gone.
const MOST_TRIES: usize = 5;
/// Makes a failed assertion and an uncaught exception print their stack too.
const SANITIZER_OPTIONS: &str = r#"
#ifdef __cplusplus
extern "C"
#endif
const char *__asan_default_options(void) { return "handle_abort=1:handle_sigill=1"; }
"#;

pub(crate) struct Builds<'a> {
    pub source: &'a Source,
    /// The source's name, as messages about it have it.
    pub name: String,
    builder: Builder,
    request: &'a BuildRequest,
    limits: Limits,
}

/// A schema, ready to run.
pub(crate) struct Instrumented<'a> {
    pub schema: Schema<'a>,
    program: Program,
}

/// One run of a schema.
pub(crate) struct Run<'a> {
    pub input: &'a [u8],
    pub argument: String,
}

impl<'a> Builds<'a> {
    pub(crate) fn new<P: Problem>(task: &Task<'a, P>, source: &'a Source, cancel: &Cancel) -> Self {
        let mut builder = task.builder.clone();
        builder.settings.cancel = cancel.clone();
        let name = task.request.path.file_name().unwrap_or_default().to_string_lossy().into();
        Self { source, name, builder, request: task.request, limits: task.limits }
    }

    fn build(
        &self,
        text: String,
        sanitize: bool,
        flags: &[&str],
    ) -> Option<Result<Program, CompileError>> {
        let mut request = BuildRequest { text: Some(text), sanitize, ..self.request.clone() };
        request.flags.extend(flags.iter().map(|&flag| flag.into()));
        self.builder.build(&request, self.limits).ok()
    }

    /// The file that a fix would save, built as the original was.
    pub(crate) fn edited(&self, edit: &Edit) -> Option<Program> {
        self.build(decode(&self.source.edited(edit)).into(), self.request.sanitize, &[])?.ok()
    }

    pub(crate) fn sanitized(&self) -> Option<Program> {
        let text = format!("{}\n{SANITIZER_OPTIONS}", self.source.text());
        self.build(text, true, &["-O0", "-g1", "-w", "-D_GLIBCXX_ASSERTIONS"])?.ok()
    }

    /// Builds a schema, less the edits that do not compile. It is optimised only to be timed.
    pub(crate) fn instrumented(
        &self,
        mut schema: Schema<'a>,
        is_timed: bool,
    ) -> Option<Instrumented<'a>> {
        let flags: &[&str] = match self.source.language() {
            Language::C | Language::Cpp if is_timed => &["-w"],
            Language::C => &["-w", "-O0"],
            Language::Cpp => &["-w", "-O0", "-fpermissive", "-fno-diagnostics-show-caret"],
            Language::Java => &["-Xmaxerrs", "10000", "-XDshould-stop.ifError=FLOW"],
            Language::JavaScript | Language::Python => &[],
        };
        for tries_left in (0..MOST_TRIES).rev() {
            if tries_left == 0 {
                // Coverage alone can still point at a line.
                schema.clear();
            }
            match self.build(schema.write().into(), false, flags)? {
                Ok(program) => return Some(Instrumented { schema, program }),
                Err(error) => {
                    let words = error.message.to_string();
                    let errors = words.lines().filter(|line| !line.contains(": note: "));
                    let lines = errors.flat_map(|line| crash::lines_named(line, &self.name));
                    (schema.remove(&lines.collect()) || schema.clear()).then_some(())?;
                }
            }
        }
        None
    }
}

impl Instrumented<'_> {
    /// The outcome of each run, or of the first few if the time is up.
    pub(crate) fn run(&self, runs: &[Run<'_>], request: Request) -> Vec<Outcome> {
        let jobs = runs.iter().map(|Run { input, argument }| Job {
            input,
            arguments: std::slice::from_ref(argument),
            ..Job::default()
        });
        let (jobs, mut outcomes): (Vec<_>, _) = (jobs.collect(), Vec::new());
        while outcomes.len() < jobs.len() {
            match self.program.solve_batch(&jobs[outcomes.len()..], request) {
                Ok(done) if !done.is_empty() => outcomes.extend(done),
                _ => break,
            }
        }
        outcomes
    }
}
