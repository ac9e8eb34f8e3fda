//! C and C++.

mod head;
mod headers;
mod invocation;
pub(crate) mod precompiled;
mod repairs;
pub(crate) mod sanitizers;
mod windows_types;

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::time::Duration;

use sharkfuzz_core::{Error, Result};
use sharkfuzz_messages::{Say, say};

use self::invocation::Invocation;
use self::repairs::Repairs;
use super::linked_server::{self, Mode};
use super::{Family, ServerPlan};
use crate::build::cache::{Compiled, Record};
use crate::build::compiler::{Attempt, Compiler, Purpose, write};
use crate::{BuildRequest, Judge, platform};

pub(super) const C: Native = Native { is_cpp: false };
pub(super) const CPP: Native = Native { is_cpp: true };

/// GCC 14 and Clang 16 made errors of these, which older versions only warn of.
const OLD_C: [&str; 5] = [
    "implicit-function-declaration",
    "implicit-int",
    "int-conversion",
    "incompatible-pointer-types",
    "return-mismatch",
];

pub(super) struct Native {
    is_cpp: bool,
}

impl Family for Native {
    fn name(&self) -> &'static str {
        if self.is_cpp { "c++" } else { "c" }
    }

    fn exceptions(&self) -> &'static str {
        if self.is_cpp {
            concat!(
                r"^terminate called after throwing an instance of '(.+)'",
                r"|terminating (?:with|due to) uncaught exception of type ([^ \n]*[^ :\n])",
            )
        } else {
            concat!(
                r"(Assertion .+ failed|Assertion failed: .+)",
                r"|^SUMMARY: ([A-Za-z]+Sanitizer: [^ ]+)|: runtime error: (.+)",
            )
        }
    }

    fn can_sanitize(&self) -> bool {
        true
    }

    fn key(&self, compiler: &Compiler<'_>) -> String {
        let BuildRequest { sanitize, quick, helper, .. } = compiler.request;
        let is_twin = compiler.purpose == Purpose::Twin;
        let twin_flags = is_twin.then(|| sanitizers::twin_flags(compiler.source.text()));
        let standard = compiler.standard_of_original().unwrap_or_else(|| compiler.dialect().into());
        let choices = (standard, sanitize, quick, helper, twin_flags);
        let mut flags = platform::native_flags(compiler.allowed.stack).concat();
        flags.extend(headers::of_the_system().map(|(_, text)| text));
        format!("{choices:?}{flags} {:?} {}", headers::found(compiler), linked_server::key())
    }

    fn search_path(&self, compiler: &Compiler<'_>) -> Vec<PathBuf> {
        headers::search_path(compiler)
    }

    /// The user's flags come last instead, where they win.
    fn flags_before_source(&self, _: &Compiler<'_>) -> Vec<OsString> {
        Vec::new()
    }

    fn compile(&self, compiler: &Compiler<'_>, folder: &Path, record: &mut Record) -> Attempt<()> {
        let (name, text) = (compiler.source.name(), compiler.source.text());
        let standard = compiler.standard_of_original();
        let usual = standard.as_deref().unwrap_or(compiler.dialect());
        record.standard = Some(usual.to_vec());
        let (best, safe) = windows_types::as_on_the_judge(text, compiler);
        if best != safe {
            write(folder, name, &best)?;
            if Invocation::new(compiler, folder, usual)?.run(record)?.is_ok() {
                return Ok(Ok(()));
            }
        }
        write(folder, name, &safe)?;
        let mut invocation = Invocation::new(compiler, folder, usual)?;
        let Err(refusal) = invocation.run(record)? else { return Ok(Ok(())) };
        let words = &refusal.words;
        if headers::is_missing("testlib.h", words) {
            return Err(Error::broken(say::BuildNeedsTestlib));
        }
        if let Some(header) = headers::missing_from_the_system(words)
            && !compiler.settings.judge.rules().has_windows_types
        {
            return Err(Error::broken(say::BuildNeedsSystemHeader { header }));
        }
        if let Some(library) = headers::missing_library(words) {
            compiler.lacks(library, record)?;
            return Ok(Err(refusal));
        }
        if let Some(cause) = sanitizers::missing_runtime(words).filter(|_| compiler.is_sanitized)
            && compiler.purpose == Purpose::Judging
        {
            return Err(Error::broken(say::SanitizersUnusable { cause }));
        }
        invocation.check_flags()?;
        let notes = record.notes.len();
        let mut help = |text: &str, mut invocation: Invocation<'_>| -> Result<bool> {
            write(folder, name, text)?;
            record.notes.truncate(notes);
            Ok(if self.is_cpp {
                self.repair(invocation, words, record)?
                    || standard.is_none() && in_other_standard(compiler, folder, record)?
            } else {
                as_old_c(&mut invocation, words, record)?
                    || self.repair(invocation, words, record)?
            })
        };
        // The help that a source needs must not cost it the judge's `long`.
        let compiles = help(&safe, invocation.clone())?
            && (best == safe || help(&best, invocation.clone())? || help(&safe, invocation)?);
        Ok(if compiles { Ok(()) } else { Err(refusal) })
    }

    fn environment(&self, compiler: &Compiler<'_>) -> Vec<(&'static str, String)> {
        let options = match compiler.purpose {
            Purpose::Judging => sanitizers::STRICT_ENVIRONMENT,
            Purpose::Twin => sanitizers::TWIN_ENVIRONMENT,
        };
        options.map(|(name, value)| (name, value.to_owned())).into()
    }

    fn fresh_cost(&self, compiler: &Compiler<'_>) -> Duration {
        Duration::from_micros(if compiler.is_sanitized { 5_000 } else { 400 })
    }

    fn servers(
        &self,
        compiler: &Compiler<'_>,
        compiled: &Compiled,
        fresh: &[OsString],
    ) -> Result<Vec<ServerPlan>> {
        let modes: &[_] = if !compiled.record.has_server {
            &[]
        } else if compiler.is_sanitized {
            &[(Mode::Fork, 1_500)]
        } else if !linked_server::ARE_DIRECT {
            &[(Mode::ForkWithoutArguments, 600)]
        } else if cfg!(target_arch = "x86_64") {
            &[(Mode::Reset, 20), (Mode::Fork, 150)]
        } else {
            &[(Mode::Fork, 150)]
        };
        let plan = |&(mode, cost)| linked_server::plan(mode, fresh, Duration::from_micros(cost));
        Ok(modes.iter().map(plan).collect())
    }
}

impl Native {
    /// Returns whether the source compiles with the help that the compiler's `words` call for.
    fn repair(
        &self,
        mut invocation: Invocation<'_>,
        words: &str,
        record: &mut Record,
    ) -> Result<bool> {
        invocation.prelude = Some(repairs::PRELUDE);
        let mut own_faults = Repairs::default();
        let (mut is_new, mut rounds) = (own_faults.learn_from(words), 0..4);
        // Later rounds mend only what the repairs themselves have brought in.
        let mut repairs = own_faults.clone();
        while is_new && rounds.next().is_some() {
            repairs.write(invocation.folder, self.is_cpp)?;
            let Err(refusal) = invocation.run(record)? else {
                record.notes.extend(own_faults.note());
                return Ok(true);
            };
            is_new = repairs.learn_from(&refusal.words);
        }
        Ok(false)
    }
}

/// Returns whether C that a new compiler refuses compiles under the rules of an old one.
fn as_old_c(invocation: &mut Invocation<'_>, words: &str, record: &mut Record) -> Result<bool> {
    if !OLD_C.iter().any(|warning| words.contains(&format!("{warning}]"))) {
        return Ok(false);
    }
    for flag in OLD_C.map(|warning| format!("-Wno-error={warning}")) {
        invocation.add_if_known(&flag)?;
    }
    let compiles = invocation.run(record)?.is_ok();
    record.notes.extend(compiles.then(|| say::BuildOldC.message()));
    Ok(compiles)
}

/// Any standard of C++ will do for a helper, or with no judge in particular. Otherwise the user is
/// told of the one that would.
fn in_other_standard(compiler: &Compiler<'_>, folder: &Path, record: &mut Record) -> Result<bool> {
    let Compiler { language, request, settings, .. } = *compiler;
    let is_free = request.helper || (settings.judge == Judge::Plain && request.language.is_none());
    // Nobody reads the notes on an edited copy.
    if request.text.is_some() && !is_free {
        return Ok(false);
    }
    for dialect in ["cpp17", "cpp23", "cpp14"] {
        let other = language.dialects.get(dialect).filter(|it| *it != compiler.dialect());
        if let Some(other) = other
            && Invocation::new(compiler, folder, other)?.run(record)?.is_ok()
        {
            record.notes.extend((!is_free).then(|| say::BuildOtherStandard { dialect }.message()));
            record.standard = Some(other.clone());
            return Ok(is_free);
        }
    }
    Ok(false)
}
