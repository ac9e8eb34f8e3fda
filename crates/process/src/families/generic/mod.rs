//! Executables, and languages of which we know only what their table says.

use std::time::Duration;

use super::Family;
use crate::build::compiler::Compiler;

pub(super) struct Generic;

impl Family for Generic {
    fn name(&self) -> &'static str {
        "generic"
    }

    /// Those of Go.
    fn exceptions(&self) -> &'static str {
        r"^(panic: .+)|^fatal error: (.+)"
    }

    fn fresh_cost(&self, compiler: &Compiler<'_>) -> Duration {
        let is_compiled = compiler.language.run.first().is_some_and(|word| word == "{output}");
        Duration::from_micros(if is_compiled { 600 } else { 20_000 })
    }
}
