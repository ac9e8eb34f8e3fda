//! C and C++.

mod headers;
mod invocation;
mod precompiled;
mod repairs;

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::time::Duration;

use sharkfuzz_core::{Error, Result};
use sharkfuzz_messages::{Say, say};

use self::invocation::Invocation;
use self::repairs::Repairs;
use super::linked_server::{self, Mode};
use super::{Family, ServerPlan};
use crate::Judge;
use crate::build::cache::{Compiled, Record};
use crate::build::compiler::{Attempt, Compiler};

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
        match self.is_cpp {
            true => concat!(
                r"^terminate called after throwing an instance of '(.+)'",
                r"|terminating (?:with|due to) uncaught exception of type ([^ \n]*[^ :\n])",
            ),
            false => concat!(
                r"(Assertion .+ failed|Assertion failed: .+)",
                r"|^SUMMARY: ([A-Za-z]+Sanitizer: [^ ]+)|: runtime error: (.+)",
            ),
        }
    }

    fn can_sanitize(&self) -> bool {
        true
    }

    fn key(&self, compiler: &Compiler<'_>) -> String {
        let request = compiler.request;
        let choices = (standard(compiler), request.sanitize, request.quick);
        format!("{choices:?} {:?} {}", headers::found(compiler), linked_server::key())
    }

    fn search_path(&self, compiler: &Compiler<'_>) -> Vec<PathBuf> {
        headers::search_path(compiler)
    }

    /// The user's flags come last instead, where they win.
    fn flags_before_source(&self, _: &Compiler<'_>) -> Vec<OsString> {
        Vec::new()
    }

    fn compile(&self, compiler: &Compiler<'_>, folder: &Path, record: &mut Record) -> Attempt<()> {
        let mut invocation = Invocation::new(compiler, folder, standard(compiler))?;
        let Err(refusal) = invocation.run(record)? else { return Ok(Ok(())) };
        let words = &refusal.words;
        if headers::is_missing("testlib.h", words) {
            return Err(Error::broken(say::BuildNeedsTestlib));
        }
        invocation.check_flags()?;
        let compiles = match self.is_cpp {
            true => {
                self.repair(invocation, words, record)?
                    || in_other_standard(compiler, folder, record)?
            }
            false => {
                as_old_c(&mut invocation, words, record)?
                    || self.repair(invocation, words, record)?
            }
        };
        Ok(if compiles { Ok(()) } else { Err(refusal) })
    }

    fn environment(&self, _seed: u64, _variant: u32) -> Vec<(&'static str, String)> {
        vec![
            ("ASAN_OPTIONS", "detect_leaks=0:print_legend=0".into()),
            ("UBSAN_OPTIONS", "print_stacktrace=1".into()),
        ]
    }

    fn fresh_cost(&self, compiler: &Compiler<'_>) -> Duration {
        Duration::from_micros(if compiler.request.sanitize { 5_000 } else { 400 })
    }

    fn servers(
        &self,
        compiler: &Compiler<'_>,
        compiled: &Compiled,
        fresh: &[OsString],
    ) -> Result<Vec<ServerPlan>> {
        let mut flags = compiler.language.compile.iter().chain(&compiler.request.flags);
        let is_sanitized =
            compiler.request.sanitize || flags.any(|flag| flag.starts_with("-fsanitize"));
        let modes: &[_] = match compiled.record.has_server {
            false => &[],
            true if is_sanitized => &[(Mode::Fork, 1_500)],
            true if cfg!(target_arch = "x86_64") => &[(Mode::Reset, 20), (Mode::Fork, 150)],
            true => &[(Mode::Fork, 150)],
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

/// The flags for the standard, of which the first that the compiler knows is used.
fn standard<'a>(compiler: &Compiler<'a>) -> &'a [String] {
    let Compiler { language, request, settings, .. } = *compiler;
    let named = request.language.as_ref().map(|name| name.to_lowercase());
    let named = named.and_then(|name| language.dialects.get(&name)).filter(|it| !it.is_empty());
    let usual = language.dialects.get(settings.judge.cpp_dialect()).filter(|_| !language.is_own);
    named.or(usual).map_or(&[], Vec::as_slice)
}

/// Returns whether C that a new compiler refuses compiles under the rules of an old one.
fn as_old_c(invocation: &mut Invocation<'_>, words: &str, record: &mut Record) -> Result<bool> {
    if !OLD_C.iter().any(|warning| words.contains(&format!("{warning}]"))) {
        return Ok(false);
    }
    for flag in OLD_C.map(|warning| format!("-Wno-error={warning}")) {
        if invocation.knows(&flag)? {
            invocation.flags.push(flag.into());
        }
    }
    let compiles = invocation.run(record)?.is_ok();
    record.notes.extend(compiles.then(|| say::BuildOldC.message()));
    Ok(compiles)
}

/// With no judge in particular any standard of C++ will do. Otherwise the user is told of it.
fn in_other_standard(compiler: &Compiler<'_>, folder: &Path, record: &mut Record) -> Result<bool> {
    let Compiler { language, request, settings, .. } = *compiler;
    let is_free = settings.judge == Judge::Plain && request.language.is_none();
    // Nobody reads the notes on an edited copy.
    if request.text.is_some() && !is_free {
        return Ok(false);
    }
    for dialect in ["cpp17", "cpp23", "cpp14"] {
        let other = language.dialects.get(dialect).filter(|it| *it != standard(compiler));
        if let Some(other) = other
            && Invocation::new(compiler, folder, other)?.run(record)?.is_ok()
        {
            record.notes.extend((!is_free).then(|| say::BuildOtherStandard { dialect }.message()));
            return Ok(is_free);
        }
    }
    Ok(false)
}
