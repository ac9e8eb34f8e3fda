//! What must be known of a language to instrument it.

use crate::site::Form;
use crate::syntax::{Grammar, Node, Variables};

/// The last of a dialect's three parts.
pub(crate) trait Rewriting: Grammar {
    fn advice(&self) -> BuildAdvice {
        BuildAdvice::USUAL
    }

    /// The code that reads the argument and writes the reports, from the folder `runtime`.
    fn runtime(&self, variables: &Variables) -> String;

    /// Whether this part of the file must come before the runtime.
    fn precedes_runtime(&self, part: Node<'_>) -> bool;

    /// What the program calls one of the runtime's functions or variables.
    fn runtime_name(&self, name: &str) -> String {
        format!("sf_{name}")
    }

    /// Code that is true if the probe has a variant to run. It also reports that the probe ran.
    fn is_on(&self, probe: usize) -> String {
        format!("(sf_choice[{probe}] {} sf_on({probe}))", self.words().and)
    }

    /// The statement with which `main` hands its argument to the runtime.
    fn start(&self, _main: Node<'_>) -> String {
        String::new()
    }

    /// Whether a statement of ours may come first in this body.
    fn can_count_steps(&self, _body: Node<'_>) -> bool {
        true
    }

    /// Whether this node must begin a line of its own, however the user laid it out.
    fn starts_line(&self, _node: Node<'_>) -> bool {
        false
    }

    /// Other text for a node that would keep the switches from compiling. `globals` are the first
    /// values that `main` sets again.
    fn adapted(&self, _node: Node<'_>, _globals: &[Node<'_>]) -> Option<String> {
        None
    }

    /// What gives one type to all the variants of an expression.
    fn variant_cast(&self, _form: Form) -> &'static str {
        ""
    }

    /// What makes a choice among variants legal as the first or last part of a `for`.
    fn effect_prefix(&self) -> &'static str {
        ""
    }

    /// A statement for the branch that is never taken, at a site with no variants.
    fn never_run(&self) -> &'static str {
        ""
    }

    /// How many bytes of variants one function can take.
    fn room_in_function(&self) -> usize {
        usize::MAX
    }
}

/// How best to build and run an instrumented program.
#[derive(Clone, Copy, Debug)]
pub struct BuildAdvice {
    /// Compiler flags that make the build quick, and list all its errors at once.
    pub quick_flags: &'static [&'static str],
    /// Compiler flags for a build whose time is to be measured.
    pub timed_flags: &'static [&'static str],
    /// So many edits take the compiler about a second.
    pub edits: usize,
    /// Whether two builds side by side are quicker than one after the other.
    pub builds_in_parallel: bool,
    /// So many steps take the program a few milliseconds.
    pub steps: u64,
}

impl BuildAdvice {
    pub(crate) const USUAL: Self = Self {
        quick_flags: &[],
        timed_flags: &[],
        edits: 2500,
        builds_in_parallel: false,
        steps: 500_000,
    };
}
