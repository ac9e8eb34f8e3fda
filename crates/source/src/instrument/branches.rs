//! The ways in which the tests of a program can come out.

use sharkfuzz_messages::{Message, Say, say};

use super::{Coverage, Instrumentation, Probe};

/// One way in which one test can come out.
#[derive(Clone, Debug)]
pub struct Branch {
    /// The test's line, from 1.
    pub line: usize,
    code: String,
    holds: bool,
    probe: Probe,
}

impl Instrumentation {
    /// Those that its text reports, in the order of their lines.
    pub fn branches(&self) -> Vec<Branch> {
        let branch = |&probe: &Probe| {
            let Probe::Branch(node, holds) = probe else { return None };
            let place = self.source.place(self.source.tree.node(node).range());
            Some(Branch { line: place.line, code: place.text[place.span].into(), holds, probe })
        };
        let mut branches: Vec<_> = self.probes.iter().filter_map(branch).collect();
        branches.sort_by_key(|branch| branch.line);
        branches
    }
}

impl Coverage {
    /// Whether the run took the branch.
    pub fn takes(&self, branch: &Branch) -> bool {
        self.ran.contains(&branch.probe)
    }
}

impl Say for &Branch {
    fn message(self) -> Message {
        let (line, code, holds) = (self.line.to_string(), &self.code, self.holds);
        say::DistilBranch { line, code, holds }.message()
    }
}
