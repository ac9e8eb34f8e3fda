//! How programs are built and run. No other step of a repair starts a process.

use sharkfuzz_core::{Cancel, Case, Outcome, Request, Result, Solver, WideCopy};
use sharkfuzz_process::{BuildRequest, Builder, CompileError, Job, Limits, Program};
use sharkfuzz_source::{Clues, Edit, ParsedSource};

/// Builds other texts in the place of one solution.
pub(crate) trait Runner<C>: Sync {
    /// Whether what it builds is kept from changing anything outside its own folder.
    fn confines(&self) -> bool;

    /// A file or a flag that adds code of the user's to each text.
    fn other_code(&self) -> Option<String> {
        None
    }

    /// Whether a compiler is at work on something that all later runs will share.
    fn is_preparing(&self) -> bool {
        false
    }

    /// An edit can switch on code that writes or deletes a file. So none is run unless it is
    /// confined, or the program has no such code. The error is that code.
    fn safe_edits(
        &self,
        source: &ParsedSource,
        reference: Option<&ParsedSource>,
        clues: &Clues,
        cancel: &Cancel,
    ) -> Result<Vec<Edit>, String> {
        if !self.confines()
            && let Some(code) = self.other_code().or_else(|| source.way_outside())
        {
            return Err(code);
        }
        let lender = reference.filter(|it| self.confines() || it.way_outside().is_none());
        Ok(source.edits_with(lender, clues, cancel))
    }

    /// The inner error is the text's fault. `cancel` stops the build, and later its runs.
    fn build(&self, order: Order<'_>, cancel: &Cancel) -> Result<Built<C>>;

    /// The [wide copies](crate::wide_copies) of a text.
    fn wide_copies(&self, _text: String, _cancel: &Cancel) -> Vec<Box<dyn WideCopy<C>>> {
        Vec::new()
    }
}

pub(crate) type Built<C> = Result<Box<dyn Runnable<C>>, CompileError>;

/// What to build.
#[derive(Default)]
pub(crate) struct Order<'a> {
    pub text: String,
    pub sanitize: bool,
    /// Whether it will most likely be wanted [under the sanitizers](Solver::sanitized) too.
    pub twin_at_once: bool,
    /// See [`BuildRequest::untimed`].
    pub untimed: bool,
    /// For the compiler, after the solution's own.
    pub flags: &'a [&'a str],
}

/// A built program.
pub(crate) trait Runnable<C>: Solver<C> + Send {
    /// Makes the first few runs, and at least one.
    fn run_some(&self, runs: &[Run<'_>], request: Request) -> Result<Vec<Outcome>>;

    /// Says that [`Solver::sanitized`] will be called, so that its build can begin.
    fn will_be_sanitized(&self) {}
}

/// One run of an instrumented program.
pub(crate) struct Run<'a> {
    pub input: &'a [u8],
    pub argument: String,
}

/// The real runner.
pub(crate) struct Processes<'a> {
    pub builder: &'a Builder,
    pub request: &'a BuildRequest,
    pub limits: Limits,
}

impl Processes<'_> {
    fn stopped_by(&self, cancel: &Cancel) -> Builder {
        let mut builder = self.builder.clone();
        builder.settings.cancel = cancel.clone();
        builder
    }
}

impl<C: Case> Runner<C> for Processes<'_> {
    fn confines(&self) -> bool {
        self.builder.can_confine()
    }

    fn other_code(&self) -> Option<String> {
        let BuildRequest { extra_sources, flags, .. } = self.request;
        let only_tunes = |flag: &&String| {
            ["-O", "-std=", "-W", "-f", "-g"].iter().any(|start| flag.starts_with(start))
                || flag.starts_with("-D") && !flag.contains('=')
        };
        let file = extra_sources.first().map(|path| path.display().to_string());
        file.or_else(|| flags.iter().find(|flag| !only_tunes(flag)).cloned())
    }

    fn is_preparing(&self) -> bool {
        self.builder.is_precompiling()
    }

    fn build(&self, order: Order<'_>, cancel: &Cancel) -> Result<Built<C>> {
        let builder = self.stopped_by(cancel);
        let mut request = BuildRequest {
            text: Some(order.text),
            sanitize: order.sanitize,
            twin_at_once: order.twin_at_once,
            untimed: order.untimed,
            confined: builder.can_confine(),
            ..self.request.clone()
        };
        request.flags.extend(order.flags.iter().map(|&flag| flag.into()));
        Ok(builder.build(&request, self.limits)?.map(|program| Box::new(program) as _))
    }

    fn wide_copies(&self, text: String, cancel: &Cancel) -> Vec<Box<dyn WideCopy<C>>> {
        let request = BuildRequest { text: Some(text), ..self.request.clone() };
        crate::wide_copies(&self.stopped_by(cancel), &request, self.limits.for_helpers())
    }
}

impl<C: Case> Runnable<C> for Program {
    fn run_some(&self, runs: &[Run<'_>], request: Request) -> Result<Vec<Outcome>> {
        let jobs = runs.iter().map(|Run { input, argument }| Job {
            input,
            arguments: std::slice::from_ref(argument),
            ..Job::default()
        });
        self.solve_batch(&jobs.collect::<Vec<_>>(), request)
    }

    fn will_be_sanitized(&self) {
        self.start_sanitized_build();
    }
}
