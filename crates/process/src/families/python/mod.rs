//! CPython and PyPy.

use std::ffi::OsString;
use std::time::Duration;

use sharkfuzz_core::{Isolation, Result};

use super::{Family, ServerPlan};
use crate::build::cache::Compiled;
use crate::build::compiler::Compiler;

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

    /// A compiler's flags mean nothing to `py_compile`.
    fn flags_before_source(&self, _: &Compiler<'_>) -> Vec<OsString> {
        Vec::new()
    }

    fn fresh_cost(&self, _: &Compiler<'_>) -> Duration {
        Duration::from_millis(10)
    }

    fn servers(
        &self,
        compiler: &Compiler<'_>,
        _: &Compiled,
        fresh: &[OsString],
    ) -> Result<Vec<ServerPlan>> {
        let split = fresh.split_last().filter(|(script, _)| *script == compiler.source.name());
        let Some((script, interpreter)) = split else { return Ok(Vec::new()) };
        let server = ["-Sc".into(), include_str!("fork.py").into(), script.clone()];
        let command = [interpreter, &server].concat();
        let plan = ServerPlan::new(Isolation::Copied, command, Duration::from_micros(700));
        Ok(vec![ServerPlan { pinned: true, ..plan }])
    }

    fn environment(&self, _seed: u64, _variant: u32) -> Vec<(&'static str, String)> {
        vec![("PYTHONHASHSEED", "0".into())]
    }
}
