//! The new cases of a model. Each is a pure function of the seed and its index.

use std::collections::BTreeSet;
use std::ops::Range;
use std::sync::{Mutex, OnceLock};

use sharkfuzz_core::{Cancel, Scaled};
use sharkfuzz_messages::Message;

use tracing::debug;

use super::{Edits, Examples, Knowledge, Model, guessed};
use crate::generate::{Generator, Listing};
use crate::{Design, Dictionary, Hack, Input, Mutator, Reply, Spec, SpecError, Widened};

/// Each large case of a learned spec costs a run of the validator too, so it gets only this many.
const LEARNED_LARGEST: usize = 3;

/// A spec that was read from a validator is of use if a third of these cases are approved.
const TRIAL_CASES: Range<u64> = 16..46;

/// How a model is to make cases.
#[derive(Clone, Debug)]
pub struct Generation {
    /// All cases derive from it.
    pub seed: u64,
    /// The most bytes in a case.
    pub limit: u64,
    /// Once this is set, no case is finished.
    pub cancel: Cancel,
    /// Those that the solutions invite.
    pub hacks: BTreeSet<Hack>,
    /// A learned size is not widened below this, whatever the validator allows.
    pub least_size: i64,
}

impl Generation {
    /// One that is never cancelled, and makes no hack.
    pub fn new(seed: u64, limit: u64) -> Self {
        Self { seed, limit, cancel: Cancel::default(), hacks: BTreeSet::new(), least_size: 0 }
    }
}

pub(super) struct Source {
    generator: Generator,
    /// What makes the large cases, where those have stricter rules.
    large: Option<Generator>,
    seed: u64,
    listing: OnceLock<Option<Listing>>,
    /// Whether no legal input is outside the spec.
    is_complete: bool,
}

impl Source {
    pub(super) fn new(spec: &Spec, generation: Generation) -> Result<Self, SpecError> {
        let mut generator = spec.generator(generation.limit)?;
        generator.cancel = generation.cancel;
        generator.allow(generation.hacks.into_iter());
        let (seed, listing) = (generation.seed, OnceLock::new());
        Ok(Self { generator, large: None, seed, listing, is_complete: true })
    }

    fn large(&self) -> &Generator {
        self.large.as_ref().unwrap_or(&self.generator)
    }
}

impl Model {
    /// The model of a spec that says most of what the validators check. `None` if it refuses an
    /// example, or they refuse most of its cases, as the examples may then teach more.
    pub fn of_validator(
        spec: Spec,
        examples: &[Input],
        generation: Generation,
        validator: impl Fn(&[u8]) -> Reply,
    ) -> Option<Self> {
        let approves = |case: &[u8]| validator(case).approves();
        examples.iter().try_for_each(|example| spec.read_case(example).map(drop))?;
        let source = Source::new(&spec, generation).ok()?;
        let cases = TRIAL_CASES.filter_map(|index| source.generator.case(source.seed, index));
        cases.filter(|case| approves(case) == Some(true)).nth(TRIAL_CASES.count() / 3)?;
        let source = Source { is_complete: spec.is_bordered_by(approves), ..source };
        let (inputs, outlier) = (examples.to_vec(), Mutex::default());
        Some(Self {
            known: Knowledge { spaces: guessed(vec![spec.clone()]), spec: Some(spec) }.into(),
            examples: Some(Examples { inputs, edits: Edits::Validated, outlier }),
            source: Some(source).into(),
        })
    }

    /// Lets a model from examples make cases, by asking a validator how far each bound really goes.
    /// Only the first call does anything.
    pub fn widen(&self, generation: Generation, validator: impl Fn(&[u8]) -> Reply) {
        let approves = |case: &[u8]| validator(case).approves();
        self.source.get_or_init(|| {
            let seen = self.spec()?;
            // A validator that takes anything has not been told the rules.
            if approves(b"") == Some(true) && approves(b"?\n") == Some(true) {
                return None;
            }
            let Widened { spec, for_large_cases } =
                seen.widened(self.examples(), &generation, &validator);
            debug!(seen = %format_args!("{seen:#}"), widened = %format_args!("{spec:#}"), "a spec was learned");
            let source = |spec: &Spec| {
                let mut source = Source::new(spec, generation.clone()).ok()?;
                source.generator.limit_extremes(LEARNED_LARGEST);
                Some(source)
            };
            let large = for_large_cases.as_ref().and_then(source).map(|it| it.generator);
            Some(Source { large, is_complete: spec.is_bordered_by(approves), ..source(&spec)? })
        });
    }

    /// Whether it makes cases at all.
    pub fn has_cases(&self) -> bool {
        self.source().is_some()
    }

    /// An input that keeps the spec. `None` is rare, unless a rule can be met only by luck.
    pub fn case(&self, index: u64) -> Option<Input> {
        if let Some(listing) = self.listing() {
            return listing.inputs.get(usize::try_from(index).ok()?).cloned();
        }
        let source = self.source()?;
        let large = source.large.as_ref().filter(|large| large.largest().contains(&index));
        large.unwrap_or(&source.generator).case(source.seed, index).map(Input::new)
    }

    /// If the spec has so few inputs that each is a case, once, how many there are.
    pub fn case_count(&self) -> Option<u64> {
        Some(self.listing()?.inputs.len() as u64)
    }

    /// Whether those cases hold every legal input.
    pub fn is_exhaustive(&self) -> bool {
        self.source().is_some_and(|source| source.is_complete) && self.listing().is_some()
    }

    /// The indices of the cases that have some size at its greatest.
    pub fn largest(&self) -> Vec<u64> {
        if let Some(listing) = self.listing() {
            return listing.largest.clone();
        }
        self.source().map_or(Vec::new(), |source| source.large().largest())
    }

    /// The hack that the case at this index is, if it is one.
    pub fn hack(&self, index: u64) -> Option<Hack> {
        self.sampler()?.generator.hack(index)
    }

    /// The same in words.
    pub fn origin(&self, index: u64) -> Option<Message> {
        self.hack(index).map(Hack::origin)
    }

    /// Designs of large cases, the most promising first. Any two options meet in one of them.
    pub fn designs(&self) -> &[Design] {
        self.sampler().map_or(&[], |source| source.large().designs().covering())
    }

    /// The designs that differ from this one in one option.
    pub fn designs_near(&self, design: Design) -> Vec<Design> {
        self.sampler().map_or(Vec::new(), |source| source.large().designs().near(design))
    }

    /// About how many bytes its largest case has.
    pub fn greatest_bytes(&self) -> u64 {
        self.source().map_or(0, |source| source.large().greatest_bytes())
    }

    /// The case of a design that has about `most_bytes`, unless the bounds come first.
    pub fn large_case(&self, design: Design, most_bytes: u64) -> Option<Input> {
        let source = self.sampler()?;
        source.large().designed(source.seed, design, most_bytes).map(Input::new)
    }

    /// Whether the sizes at their greatest together would take too many bytes, so that no case has that.
    pub fn is_capped(&self) -> bool {
        self.source().is_some_and(|source| source.generator.is_capped())
    }

    /// Cases like this one at rising sizes, ending with itself.
    pub fn scale(&self, input: &Input) -> Vec<Scaled<Input>> {
        let scaled =
            self.source().map_or(Vec::new(), |source| source.generator.scale(input.bytes()));
        let as_input = |Scaled { name, size, case }| Scaled { name, size, case: Input::new(case) };
        scaled.into_iter().map(as_input).collect()
    }

    /// What changes its cases at random, if it makes any. If there is a validator, it must still
    /// see each mutant.
    pub fn mutator(&self, dictionary: Dictionary) -> Option<Mutator> {
        Some(Mutator::new(self.source()?.generator.spec().clone(), dictionary))
    }

    fn source(&self) -> Option<&Source> {
        self.source.get()?.as_ref()
    }

    /// The source, unless its cases are listed.
    fn sampler(&self) -> Option<&Source> {
        self.source().filter(|_| self.listing().is_none())
    }

    fn listing(&self) -> Option<&Listing> {
        let source = self.source()?;
        source.listing.get_or_init(|| Listing::new(&source.generator, source.seed)).as_ref()
    }
}
