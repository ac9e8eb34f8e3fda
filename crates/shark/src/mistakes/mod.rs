//! The mistakes that people make, each a small departure from one simulation.

mod catalogue;
mod quirk;
mod simulation;

use std::sync::LazyLock;

pub(crate) use quirk::Quirk;
pub(crate) use simulation::hunt;

static CATALOGUE: LazyLock<Vec<Mistake>> = LazyLock::new(catalogue::entries);

/// A known mistake. Where people differ in a detail, it is a family of variants.
#[derive(Debug)]
#[non_exhaustive]
pub struct Mistake {
    /// `bug:ID` names the solver that makes the mistake in its commonest way.
    pub id: &'static str,
    /// What goes wrong.
    pub summary: &'static str,
    /// How to mend it.
    pub fix: &'static str,
    /// Labelled, the commonest first.
    variants: Vec<(String, Quirk)>,
}

impl Mistake {
    /// The whole catalogue.
    pub fn all() -> &'static [Self] {
        &CATALOGUE
    }

    /// The names of the solvers that make this mistake, for [`Builtin::named`](crate::Builtin::named).
    pub fn solvers(&self) -> impl Iterator<Item = String> {
        self.variants().map(|(name, _)| name)
    }

    pub(crate) fn variants(&self) -> impl Iterator<Item = (String, Quirk)> {
        self.variants.iter().map(|(label, quirk)| match label.as_str() {
            "" => (format!("bug:{}", self.id), *quirk),
            label => (format!("bug:{}:{label}", self.id), *quirk),
        })
    }
}

/// Reads `ID` or `ID:VARIANT`.
pub(crate) fn quirk_named(name: &str) -> Option<Quirk> {
    let (id, label) = name.split_once(':').map_or((name, None), |(id, label)| (id, Some(label)));
    let mut variants = Mistake::all().iter().find(|mistake| mistake.id == id)?.variants.iter();
    variants.find(|variant| label.is_none_or(|label| label == variant.0)).map(|variant| variant.1)
}
