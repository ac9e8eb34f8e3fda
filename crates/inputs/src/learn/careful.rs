//! The inputs that an edit may make when nothing else will check it.

use super::draft::Drafted;
use super::features::Features;
use crate::shrink::Space;
use crate::{Input, Parsed, Spec, Var};

/// All that held in the cases, by one layout of them.
pub(super) struct Careful {
    pub spec: Spec,
    /// The names that count something.
    pub counts: Vec<Var>,
    features: Features,
}

impl Careful {
    pub(super) fn new(Drafted { spec, counts, .. }: Drafted, cases: &[Input]) -> Self {
        let read = cases.iter().filter_map(|case| spec.read(case.bytes()).ok());
        Self { features: Features::of(&spec, &counts, read), spec, counts }
    }

    fn accepts(&self, input: &[u8]) -> bool {
        self.spec.read(input).is_ok_and(|parsed| self.features.cover(&self.spec, &parsed))
    }
}

/// A space for each layout. Any of them may be the true one, so an edit must suit them all.
pub(super) fn within<T>(layouts: &[Careful], work: impl FnOnce(&[Space<'_>]) -> T) -> T {
    let allows = |at: usize| {
        move |parsed: &Parsed| {
            let own = &layouts[at];
            let suits =
                |other: &Careful| own.spec.write(parsed).is_some_and(|it| other.accepts(&it));
            own.features.cover(&own.spec, parsed)
                && layouts[..at].iter().chain(&layouts[at + 1..]).all(suits)
        }
    };
    let rules: Vec<_> = (0..layouts.len()).map(allows).collect();
    let spaces = layouts.iter().zip(&rules).map(|(own, allows)| Space { spec: &own.spec, allows });
    work(&spaces.collect::<Vec<_>>())
}
