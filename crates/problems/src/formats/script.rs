//! A `.ctd` validator in the place of a spec.

use sharkfuzz_core::{Kind, Result};
use sharkfuzz_inputs::Spec;

use crate::checktestdata::Script;
use crate::files::{read, read_text};
use crate::{Description, SpecSource};

/// A script leaves the decimals of a real open. The samples may show up to so many.
const MOST_DECIMALS: usize = 12;

impl Description {
    /// The spec that a `.ctd` validator states, if it fits the samples. It may say less than the
    /// script does.
    pub fn spec_of_script(&self) -> Result<Option<SpecSource>> {
        let samples = self.fixed.iter().filter(|case| case.kind == Kind::Sample);
        let samples: Vec<_> = samples.map(|case| read(&case.input)).collect::<Result<_>>()?;
        let fits = |spec: &Spec| samples.iter().all(|sample| spec.accepts(sample));
        for part in self.validators.iter().filter(|part| part.is_checktestdata()) {
            let text = part.source.text.clone().map_or_else(|| read_text(part.path()), Ok)?;
            let script = Script::parse(&text).map_err(|error| error.at(part.path()))?;
            if let Some(spec) = (0..=MOST_DECIMALS).map_while(|it| script.spec(it)).find(fits) {
                return Ok(Some(SpecSource { text: spec.to_string(), path: None }));
            }
        }
        Ok(None)
    }
}
