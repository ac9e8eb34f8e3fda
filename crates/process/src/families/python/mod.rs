//! CPython and PyPy.

mod hash_order;
mod imports;

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::Duration;

use sharkfuzz_core::{Isolation, Random, Result};

pub(crate) use self::imports::needs_pypy;
use super::{Family, ServerPlan};
use crate::build::cache::Compiled;
use crate::build::compiler::Compiler;
use crate::platform::{CAN_FORK, PEAK_UNITS_IN_A_KIB, PRELUDES};

const SERVERS: &[(&str, &str)] = &[
    ("serving.py", include_str!("serving.py")),
    ("fork.py", include_str!("fork.py")),
    ("reset.py", include_str!("reset.py")),
    ("views.py", include_str!("views.py")),
];

/// So many seeds miss a fault that shows under half of all seeds once in 256 times.
const HASH_SEEDS: u32 = 8;

pub(super) struct Python;

impl Family for Python {
    fn name(&self) -> &'static str {
        "python"
    }

    fn exceptions(&self) -> &'static str {
        r"^([A-Za-z0-9_.]*(?:Error|Exception|StopIteration)(?:[: ].*)?)$"
    }

    /// Our copy is UTF-8, whatever a `# coding:` line said of the original.
    fn clean(&self, text: String) -> String {
        let declares = |line: &str| {
            line.trim_start().starts_with('#')
                && (line.contains("coding:") || line.contains("coding="))
        };
        let lines = text.split_inclusive('\n').enumerate();
        lines.map(|(index, line)| if index < 2 && declares(line) { "\n" } else { line }).collect()
    }

    fn fresh_cost(&self, compiler: &Compiler<'_>) -> Duration {
        Duration::from_millis(if is_pypy(compiler) { 30 } else { 10 })
    }

    fn adapt(&self, compiler: &Compiler<'_>, fresh: &mut ServerPlan) -> Result<()> {
        const START: &str = "__import__('fresh').main(prelude.on_deep_stack)";
        if PRELUDES.is_some()
            && let Some(ours) = companion(compiler)?
            && let Some(command) = through(compiler, &fresh.command, &ours, START)
        {
            (fresh.command, fresh.companion) = (command, Some(ours));
        }
        Ok(())
    }

    fn servers(
        &self,
        compiler: &Compiler<'_>,
        _: &Compiled,
        fresh: &[OsString],
    ) -> Result<Vec<ServerPlan>> {
        let Some(servers) = companion(compiler)? else { return Ok(Vec::new()) };
        let plan = |isolation, module: &str, microseconds| {
            let command =
                through(compiler, fresh, &servers, &format!("__import__('{module}').main()"))?;
            let plan = ServerPlan::new(isolation, command, Duration::from_micros(microseconds));
            Some(ServerPlan { pinned: true, companion: Some(servers.clone()), ..plan })
        };
        let (reset, fork) = if is_pypy(compiler) { (300, 3000) } else { (80, 700) };
        // A module of the user's would keep its state from run to run.
        let is_alone = compiler.source.extras.is_empty();
        let reset = is_alone.then(|| plan(Isolation::Reset, "reset", reset));
        Ok(reset
            .into_iter()
            .chain(CAN_FORK.then(|| plan(Isolation::Copied, "fork", fork)))
            .flatten()
            .collect())
    }

    fn imports(&self, compiler: &Compiler<'_>, folder: &Path, text: &str) -> Result<Vec<PathBuf>> {
        let mut files = Vec::new();
        for module in imports::modules(text, folder) {
            for file in [module.with_extension("py"), module.join("__init__.py")] {
                if compiler.source.folder.join(&file).is_file() && !is_standard(compiler, &module)?
                {
                    files.push(file);
                }
            }
        }
        Ok(files)
    }

    /// PyPy's sets keep the order of insertion.
    fn variants(&self, compiler: &Compiler<'_>) -> u32 {
        let may_matter = |(_, text): &(_, String)| hash_order::may_matter(text);
        if !is_pypy(compiler) && compiler.source.files().any(may_matter) { HASH_SEEDS } else { 1 }
    }

    /// Variant 0 is the same under every seed, because generators run under it.
    fn variant_environment(&self, seed: u64, variant: u32) -> Vec<(&'static str, String)> {
        let drawn = || Random::new(seed, variant.into()).below(u32::MAX as usize);
        vec![("PYTHONHASHSEED", if variant == 0 { 0 } else { drawn() }.to_string())]
    }
}

fn companion(compiler: &Compiler<'_>) -> Result<Option<Arc<Compiled>>> {
    let more =
        PRELUDES.map(|it| [("prelude.py", it.python), ("fresh.py", include_str!("fresh.py"))]);
    compiler.companion(&[SERVERS, more.as_slice().as_flattened()].concat())
}

/// The command `fresh`, with a `statement` that runs `ours` in the script's place. `None` if the
/// script is not its last word.
fn through(
    compiler: &Compiler<'_>,
    fresh: &[OsString],
    ours: &Compiled,
    statement: &str,
) -> Option<Vec<OsString>> {
    let (script, interpreter) =
        fresh.split_last().filter(|(it, _)| *it == compiler.source.name())?;
    let prelude = if PRELUDES.is_some() { "import prelude; " } else { "" };
    let start = format!("import sys; sys.path[0] = sys.argv.pop(3); {prelude}{statement}");
    let (unit, folder) = (PEAK_UNITS_IN_A_KIB.to_string(), ours.folder.clone());
    let own = ["-Sc".into(), start.into(), script.clone(), unit.into(), folder.into()];
    Some([interpreter, &own].concat())
}

fn is_pypy(compiler: &Compiler<'_>) -> bool {
    compiler.toolchain.identity.contains("[PyPy ")
}

/// A solution called `heapq.py` must not take the library's place in the reference beside it.
fn is_standard(compiler: &Compiler<'_>, module: &Path) -> Result<bool> {
    const TEST: &str =
        "import importlib.util, sys; sys.exit(importlib.util.find_spec(sys.argv[1]) is None)";
    let name = module.iter().next().unwrap_or_default();
    let command = [(&compiler.toolchain.runtime).into(), "-ISc".into(), TEST.into(), name.into()];
    Ok(compiler.run(&command, &compiler.source.folder)?.is_ok())
}
