//! The calls of a design class.

use sharkfuzz_core::Parameter;

use super::Writer;
use crate::function::design::Method;
use crate::function::names::{Path, Quantity};

/// No statement allows fewer calls.
const USUAL_COUNT: &str = "1..100";

impl Writer<'_> {
    /// Call it once the constructor's arguments are written.
    pub(super) fn calls(&mut self) {
        let calls = Quantity::Alias(Parameter::CALLS.into());
        let is_stated = self.ledger.is_bounded(&calls);
        self.ledger.has_guessed |= !is_stated;
        let count = if is_stated { self.count(calls) } else { USUAL_COUNT.into() };
        let blocks = self.alternatives(self.names.methods, Self::call);
        self.add(format!("{} = repeat {count} {{\n  {blocks}\n}}", Parameter::CALLS));
    }

    fn call(&mut self, Method { name, places }: &Method) -> Vec<String> {
        let (fields, rules) = (self.fields.clone(), self.rules.len());
        let mut lines = vec![format!("\"{name}\"")];
        lines.extend(places.iter().map(|&place| self.argument(&Path::of(place)).1));
        lines.extend(self.rules.split_off(rules));
        lines.extend(self.comparisons(true));
        self.fields = fields;
        lines
    }
}
