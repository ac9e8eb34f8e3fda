//! Which names a spec has declared so far, and which of them can be seen.

use std::sync::Arc;

use crate::Var;

/// The name that may be given to any number of fields, and never used.
const UNNAMED: &str = "_";

#[derive(Default)]
pub(super) struct Names {
    pub(super) names: Vec<Arc<str>>,
    latest: Vec<Declaration>,
    /// A number for each open block, from the outermost.
    path: Vec<usize>,
    clock: usize,
}

#[derive(Clone, Default)]
pub(super) struct Declaration {
    pub(super) dimensions: usize,
    pub(super) is_text: bool,
    /// Whether its values are fixed words or characters, and never numbers.
    pub(super) has_no_numbers: bool,
    path: Vec<usize>,
    time: usize,
}

impl Names {
    pub(super) fn find(&self, name: &str) -> Option<Var> {
        self.names.iter().position(|known| **known == *name).map(Var)
    }

    pub(super) fn get(&self, var: Var) -> &Declaration {
        &self.latest[var.0]
    }

    pub(super) fn is_visible(&self, var: Var) -> bool {
        self.path.starts_with(&self.get(var).path)
    }

    pub(super) fn is_taken(&self, name: &str) -> bool {
        name != UNNAMED && self.find(name).is_some_and(|var| self.is_visible(var))
    }

    /// Whether all of these can be seen where the last of them is declared.
    pub(super) fn meet(&self, vars: &[Var]) -> bool {
        let all = || vars.iter().map(|&var| self.get(var));
        let last = all().max_by_key(|declaration| declaration.time);
        last.is_some_and(|last| all().all(|other| last.path.starts_with(&other.path)))
    }

    pub(super) fn declare(
        &mut self,
        name: &str,
        dimensions: usize,
        is_text: bool,
        has_no_numbers: bool,
    ) -> Var {
        let var = self.find(name).unwrap_or_else(|| {
            self.names.push(name.into());
            self.latest.push(Declaration::default());
            Var(self.names.len() - 1)
        });
        self.clock += 1;
        let (path, time) = (self.path.clone(), self.clock);
        self.latest[var.0] = Declaration { dimensions, is_text, has_no_numbers, path, time };
        var
    }

    pub(super) fn open_block(&mut self) {
        self.clock += 1;
        self.path.push(self.clock);
    }

    pub(super) fn close_block(&mut self) {
        self.path.pop();
    }
}

/// The candidate that `word` is most likely a slip for.
pub(super) fn nearest<'c>(
    word: &str,
    candidates: impl Iterator<Item = &'c str>,
) -> Option<&'c str> {
    let word = word.to_lowercase();
    let allowed = word.chars().count() / 3;
    let candidates = candidates.filter(|other| other.len().max(word.len()) <= 32);
    let distances =
        candidates.map(|other| (strsim::osa_distance(&word, &other.to_lowercase()), other));
    distances.min().filter(|&(distance, _)| distance <= allowed).map(|(_, other)| other)
}
