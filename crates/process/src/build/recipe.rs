//! The steps from a source to its [`Build`].

use std::sync::Arc;

use sharkfuzz_core::{Error, Isolation, Result};
use sharkfuzz_messages::Message;

use super::compiler::{Compiler, Purpose};
use super::source::{self, Source};
use super::toolchain::Toolchain;
use super::{Build, BuildRequest, Builder, CompileError};
use crate::families::ServerPlan;
use crate::families::sanitizers::Reports;
use crate::limits::{Allowance, Allowed, Limits};
use crate::platform::{self, Priority};
use crate::program::Twin;
use crate::run::local_files::LocalFiles;
use crate::{Judge, Language, Program, functions, lock};

/// All that a source is built from. A program keeps it, to build its twin.
#[derive(Clone)]
pub(crate) struct Recipe {
    pub builder: Builder,
    pub(super) request: BuildRequest,
    pub(super) content: Vec<u8>,
    pub(super) language: Language,
    pub(super) limits: Limits,
}

impl Recipe {
    pub(super) fn program(self) -> Result<Result<Program, CompileError>> {
        let has_twin = self.language.backend().can_sanitize() && !self.is_sanitized();
        let twin = has_twin.then(|| Twin::new(self.clone()));
        if let Some(twin) = twin.as_ref().filter(|_| self.request.twin_at_once) {
            twin.begin(Priority::Normal);
        }
        let built = self.build(Purpose::Judging, Priority::Normal)?;
        Ok(built.map(|build| Program::new(build, &self.builder.settings, twin)))
    }

    /// The source has compiled once, so a refusal now is the sanitizers' fault.
    pub(crate) fn twin(&self, priority: Priority) -> Result<Build> {
        self.build(Purpose::Twin, priority)?.map_err(|error| {
            let words = error.message.to_string();
            let is_cause = |line: &&str| line.contains("cannot find") || line.contains("error");
            Error::broken(Message::verbatim(words.lines().find(is_cause).unwrap_or(&words)))
        })
    }

    fn is_sanitized(&self) -> bool {
        let mut flags = self.language.compile.iter().chain(&self.request.flags);
        self.request.sanitize || flags.any(|flag| flag.starts_with("-fsanitize="))
    }

    fn allowed_by(&self, judge: Judge, purpose: Purpose) -> Allowed {
        if self.is_sanitized() && self.language.backend().can_sanitize() {
            return self.limits.allowed(Allowance::SANITIZED, judge);
        }
        let allowed = self.limits.allowed(self.language.allowance(judge), judge);
        if purpose == Purpose::Twin { allowed.for_twin() } else { allowed }
    }

    fn build(&self, purpose: Purpose, priority: Priority) -> Result<Result<Build, CompileError>> {
        let Self { builder, request, content, language, limits } = self;
        let (family, settings) = (language.backend(), &builder.settings);
        let find = || Toolchain::find(language, settings).map(Arc::new);
        let source = &Source::new(request, content, language, settings.judge)?;
        let compiler = Compiler {
            language,
            toolchain: &*builder.toolchains.get(language.name(), find)?,
            settings,
            request,
            source,
            limits: *limits,
            allowed: self.allowed_by(settings.judge, purpose),
            is_sanitized: purpose == Purpose::Twin || self.is_sanitized(),
            purpose,
            priority,
        };
        let compiled = match compiler.compile()? {
            Ok(compiled) => compiled,
            Err(error) => return functions::check_refusal(&compiler, &error).map(|()| Err(error)),
        };
        if let Some(standard) = compiled.record.standard.clone()
            && request.text.is_none()
        {
            lock(&compiler.toolchain.standards).insert(request.path.clone(), standard);
        }
        functions::check_packages(&compiler)?;
        let fresh = compiler.run_command(&compiled);
        let mut servers = Vec::new();
        if !settings.plain {
            servers = family.servers(&compiler, &compiled, &fresh)?;
        }
        let cost = family.fresh_cost(&compiler) + platform::START_COST;
        let mut launcher = ServerPlan::new(Isolation::Fresh, fresh, cost);
        family.adapt(&compiler, &mut launcher)?;
        servers.push(launcher);
        for server in &mut servers {
            server.environment.extend(family.environment(&compiler));
        }
        let mut scripts = Vec::new();
        if request.helper {
            scripts.extend(source::imported_neighbours(&compiler)?);
        }
        if language.is_script() {
            scripts.extend(source.files().cloned());
        }
        let reports = || Reports::new(source.name(), source.own_text());
        Ok(Ok(Build {
            language: Some(language.clone()),
            shown_name: source.shown_name.clone(),
            servers,
            scripts,
            // A driver reads standard input, whatever files the source names.
            local_files: LocalFiles::named_in(if source.frame.is_some() {
                ""
            } else {
                source.text()
            }),
            frame: source.frame,
            allowed: compiler.allowed,
            allowed_by_boj: self.allowed_by(Judge::Boj, purpose),
            variants: family.variants(&compiler),
            compiled: Some(compiled),
            is_confined: request.confined,
            reports: (purpose == Purpose::Twin).then(reports),
        }))
    }
}
