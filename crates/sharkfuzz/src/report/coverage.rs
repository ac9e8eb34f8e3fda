//! What a pass covered.

use serde::{Deserialize, Serialize};

/// See [`sharkfuzz_core::Coverage`].
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Coverage {
    pub compared: Covered,
    pub agreed: Covered,
    pub timed: Covered,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Covered {
    pub cases: u64,
    pub ranges: Vec<Extent>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Extent {
    pub name: String,
    pub least: i64,
    pub most: i64,
}

impl Coverage {
    /// `None` if the number of cases says it all.
    pub(super) fn of(coverage: &sharkfuzz_core::Coverage) -> Option<Self> {
        let [compared, agreed, timed] =
            [&coverage.compared, &coverage.agreed, &coverage.timed].map(Covered::of);
        let says_more = !compared.ranges.is_empty() || agreed.cases + timed.cases > 0;
        says_more.then_some(Self { compared, agreed, timed })
    }

    /// Adds the coverage of another shard.
    pub(crate) fn add(&mut self, other: &Self) {
        self.compared.add(&other.compared);
        self.agreed.add(&other.agreed);
        self.timed.add(&other.timed);
    }
}

impl Covered {
    fn of(covered: &sharkfuzz_core::Covered) -> Self {
        let narrow = |value: &i128| (*value).clamp(i64::MIN.into(), i64::MAX.into()) as i64;
        let ranges = covered.extents.iter().map(|extent| Extent {
            name: extent.name.to_string(),
            least: narrow(extent.range.start()),
            most: narrow(extent.range.end()),
        });
        Self { cases: covered.cases, ranges: ranges.collect() }
    }

    fn add(&mut self, other: &Self) {
        self.cases = self.cases.saturating_add(other.cases);
        for new in &other.ranges {
            match self.ranges.iter_mut().find(|known| known.name == new.name) {
                Some(known) => {
                    (known.least, known.most) =
                        (known.least.min(new.least), known.most.max(new.most))
                }
                None => self.ranges.push(new.clone()),
            }
        }
    }
}
