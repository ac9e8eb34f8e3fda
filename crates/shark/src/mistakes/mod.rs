//! The mistakes that people make, each a small departure from one simulation.

mod catalogue;
mod quirk;
mod search;
mod simulation;
mod state;

pub use catalogue::Mistake;
pub(crate) use quirk::{Quirk, Quirks};
pub use search::Step;
pub(crate) use simulation::solve;

/// Reads `ID` or `ID:VARIANT`, or two of those with a `+` between them.
pub(crate) fn quirks_named(name: &str) -> Option<Quirks> {
    match name.split_once('+') {
        Some((first, second)) => Quirks::pair(quirk_named(first)?, quirk_named(second)?),
        None => quirk_named(name).map(Quirks::from),
    }
}

fn quirk_named(name: &str) -> Option<Quirk> {
    let id = name.split(':').next()?;
    let mut variants = Mistake::all().iter().find(|mistake| mistake.id == id)?.variants();
    variants.find(|variant| name == id || name == variant.0).map(|variant| variant.1)
}
