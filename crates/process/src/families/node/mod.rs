//! JavaScript on Node.js.

use std::time::Duration;

use super::Family;
use crate::build::compiler::Compiler;

pub(super) struct Node;

impl Family for Node {
    fn name(&self) -> &'static str {
        "node"
    }

    fn exceptions(&self) -> &'static str {
        r"^([A-Za-z]*Error(?:[: ].*)?)$|^FATAL ERROR: (.+)"
    }

    fn fresh_cost(&self, _: &Compiler<'_>) -> Duration {
        Duration::from_millis(20)
    }
}
