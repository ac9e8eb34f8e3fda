//! The names that a statement would give to the fields of a drafted spec.

use std::sync::Arc;

use crate::{Statement, Var};

/// What is known of a name.
#[derive(Clone, Copy)]
pub(super) struct Role {
    /// The letters that it may be named by.
    letters: &'static str,
    /// The name whose value or length bounds it.
    pub index_of: Option<Var>,
    /// Indices point into it.
    pub is_size: bool,
    /// Its range must not grow, even if it is a count.
    pub keeps_range: bool,
}

impl Role {
    pub(super) const SCALAR: Self = Self::named_by("xyzwuvph");
    pub(super) const ARRAY: Self = Self::named_by("abcd");
    pub(super) const GRID: Self = Self::named_by("g");
    pub(super) const WORD: Self = Self::named_by("s");
    pub(super) const COUNTER: Self = Self::named_by("ij");
    pub(super) const UNUSED: Self = Self::named_by("_");

    const fn named_by(letters: &'static str) -> Self {
        Self { letters, index_of: None, is_size: false, keeps_range: false }
    }

    pub(super) fn is_scalar(self) -> bool {
        self.letters == Self::SCALAR.letters
    }
}

/// A different name for each role.
pub(super) fn choose(roles: &[Role], counts: &[Var], body: &[Statement]) -> Vec<Arc<str>> {
    let tests = match body {
        [Statement::Line(items), Statement::Repeat(tests), ..] if items.len() == 1 => {
            let is_line = |statement: &&Statement| !matches!(statement, Statement::Require(..));
            tests.times.exact().filter(|_| tests.body.iter().filter(is_line).count() > 1)
        }
        _ => None,
    };
    let mut taken: Vec<&str> = Vec::new();
    let name = |(role, var): (&Role, Var)| {
        let letters = match role.is_scalar() && counts.contains(&var) {
            true if tests == Some(&var.into()) => "t",
            true => "nmkq",
            false => role.letters,
        };
        let earlier = taken.iter().filter(|&&other| other == letters).count();
        taken.push(letters);
        let letter = &letters[earlier % letters.len()..][..1];
        match earlier / letters.len() {
            0 => letter.into(),
            round => format!("{letter}{}", round + 1).into(),
        }
    };
    roles.iter().zip((0..).map(Var)).map(name).collect()
}
