//! With no reference, compares solvers with one another.

use super::batch::Run;
use crate::{Oracle, Output, Problem, Result, Ruling, Verdict};

/// How the outputs that nothing could judge compare among themselves.
#[derive(Default)]
pub(super) struct Opinions {
    /// Whether there was anything to compare.
    pub are_several: bool,
    /// Each solver that is outvoted or tied, with one that says otherwise and its output.
    dissents: Vec<(usize, usize, Output)>,
}

impl Opinions {
    pub(super) fn against(&self, solver: usize) -> Option<(usize, &Output)> {
        let (_, peer, output) = self.dissents.iter().find(|dissent| dissent.0 == solver)?;
        Some((*peer, output))
    }
}

/// A majority is no proof, but it lets the search go on among those that agree.
pub(super) fn compare<P: Problem>(
    oracle: &Oracle<'_, P>,
    case: &P::Case,
    runs: &[Run],
) -> Result<Opinions> {
    let unjudged =
        |run: &&Run| run.outcome.verdict == Verdict::Accepted && run.ruling == Ruling::Unknown;
    let mut groups: Vec<Vec<&Run>> = Vec::new();
    'runs: for run in runs.iter().filter(unjudged) {
        for group in &mut groups {
            if oracle.agree(case, &group[0].outcome.output, &run.outcome.output)? {
                group.push(run);
                continue 'runs;
            }
        }
        groups.push(vec![run]);
    }
    groups.sort_by_key(|group| std::cmp::Reverse(group.len()));
    let mut dissents = Vec::new();
    if let [first, second, ..] = &groups[..] {
        for (place, group) in
            groups.iter().enumerate().skip(usize::from(first.len() > second.len()))
        {
            let peer = if place == 0 { second[0] } else { first[0] };
            dissents.extend(
                group.iter().map(|run| (run.solver, peer.solver, peer.outcome.output.clone())),
            );
        }
    }
    Ok(Opinions { are_several: groups.iter().map(Vec::len).sum::<usize>() > 1, dissents })
}
