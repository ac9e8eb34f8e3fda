//! The faulty lines of a solution, and the edits that mend it.

use std::ops::Range;

use serde::{Deserialize, Serialize};
use sharkfuzz_core::{Case, Comparison};
use sharkfuzz_repair::Findings;

use super::{Run, Words};

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Repair {
    /// The likeliest first.
    pub suspects: Vec<Suspect>,
    pub fixes: Vec<Fix>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub leads: Vec<Lead>,
    /// An input much like the counterexample, which the solution passes.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub nearest_pass: Option<Run>,
    /// The solution's whole text, for the page.
    #[serde(skip)]
    pub source: String,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Suspect {
    /// From 1.
    pub line: usize,
    pub reason: Words,
    /// The line, and the bytes of it to mark.
    pub text: String,
    pub span: Range<usize>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Fix {
    /// A unified diff.
    pub patch: String,
    /// How many the edited program passed.
    pub cases: u64,
    pub line: usize,
}

/// An edit that only helps.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Lead {
    pub patch: String,
    pub line: usize,
    pub reason: Words,
}

impl Repair {
    pub(crate) fn of<C: Case>(found: Findings<C>, comparison: Comparison) -> Self {
        use sharkfuzz_repair as stage;
        let suspect = |stage::Suspect { line, text, span, reason }| Suspect {
            line,
            text,
            span,
            reason: Words(reason),
        };
        let fix = |stage::Fix { patch, cases, line, .. }| Fix { patch, cases, line };
        let lead =
            |stage::Lead { patch, line, reason }| Lead { patch, line, reason: Words(reason) };
        Self {
            suspects: found.suspects.into_iter().map(suspect).collect(),
            fixes: found.fixes.into_iter().map(fix).collect(),
            leads: found.leads.into_iter().map(lead).collect(),
            nearest_pass: found.nearest_pass.map(|trial| Run::of(&trial, comparison)),
            source: found.source,
        }
    }

    /// The line that the evidence points at most.
    pub(crate) fn line(&self) -> Option<usize> {
        self.fixes.first().map(|fix| fix.line).or(self.suspects.first().map(|suspect| suspect.line))
    }

    pub(super) fn words(&mut self) -> impl Iterator<Item = &mut Words> {
        let of_leads = self.leads.iter_mut().map(|lead| &mut lead.reason);
        self.suspects.iter_mut().map(|suspect| &mut suspect.reason).chain(of_leads)
    }
}
