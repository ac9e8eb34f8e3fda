//! A program that a search makes copies of.

use sharkfuzz_process::{BuildRequest, Builder, Limits, Program};
use sharkfuzz_source::{Language, ParsedSource};
use tracing::debug;

use crate::runner::Processes;

#[derive(Clone)]
pub(crate) struct Original {
    pub builder: Builder,
    pub language: Language,
    request: BuildRequest,
    limits: Limits,
}

impl Original {
    /// `None` if it is in no language that can be parsed.
    pub(crate) fn new(builder: &Builder, request: &BuildRequest, limits: Limits) -> Option<Self> {
        let language = crate::editable(builder.language_of(request).ok()??)?;
        Some(Self { builder: builder.clone(), language, request: request.clone(), limits })
    }

    pub(crate) fn parse(&self) -> Option<ParsedSource> {
        ParsedSource::parse(self.language, &crate::read(&self.request).ok()?).ok()
    }

    /// As a compiler gives it.
    pub(crate) fn name(&self) -> String {
        self.request.path.file_name().unwrap_or_default().to_string_lossy().into()
    }

    pub(crate) fn runner(&self) -> Processes<'_> {
        Processes { builder: &self.builder, request: &self.request, limits: self.limits }
    }

    /// Builds another text in its place. A copy is a guess, so one that fails is only logged.
    pub(crate) fn build_copy(
        &self,
        text: String,
        sanitize: bool,
        flags: &[&str],
    ) -> Option<Program> {
        let confined = self.builder.can_confine();
        let mut request =
            BuildRequest { text: Some(text), sanitize, confined, ..self.request.clone() };
        request.flags.extend(flags.iter().map(|&flag| flag.into()));
        let built = self.builder.build(&request, self.limits).ok()?;
        built.inspect_err(|error| debug!(%error.message, "a copy does not compile")).ok()
    }
}
