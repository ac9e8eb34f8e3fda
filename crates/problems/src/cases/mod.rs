//! A problem's generated cases: from its generators, and from the model of its inputs.
//!
//! [`order`] says which of them makes each case. Without a spec, the model is learned from
//! [`examples`] when it is first needed. [`shrinking`] and [`mutants`] go by the same model.

mod examples;
mod generators;
mod mutants;
mod order;
mod seeded;
mod shrinking;

use std::collections::BTreeMap;
use std::path::PathBuf;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::{Arc, OnceLock};

use generators::{BySize, Call, Generators};
pub(crate) use mutants::Mutants;
use order::{Order, Share, Turn};
use sharkfuzz_core::{Cancel, Column, Error, Extent, Result, Scaled, tokens};
use sharkfuzz_inputs::{Edits, Generation, Hack, Input, Model};
use sharkfuzz_messages::{Message, Say, say};
use sharkfuzz_process::MEGABYTE;

use crate::helper::{Helper, Helpers};
use crate::reading::Validation;
use crate::{Description, LARGEST_INPUT};

const GIVEN_SHARE: Share = Share { after: 0, every: 2 };
/// Most bugs show on a generator's first cases, and then no bound has to be sought.
const LEARNED_SHARE: Share = Share { after: examples::FEW as u64, every: 3 };
/// If the validators refuse this many cases of a spec in a row, the user is told.
const SPEC_TRIALS: u64 = 60;
/// Keeps the seeds of cases in place of the model's apart from the others.
const SPARE_TURNS: u64 = 1 << 63;

pub(crate) struct Cases {
    generators: Generators,
    validation: Arc<Validation>,
    /// The cases that come as files.
    files: Vec<PathBuf>,
    generation: Generation,
    /// What keeps the edits of a learned model legal.
    edits: Edits,
    validator_guesses: bool,
    is_output_only: bool,
    /// Nothing that sets these may use rayon: workers wait for them, and one could be the setter.
    model: OnceLock<Model>,
    order: OnceLock<Order>,
    was_learning_cut_short: AtomicBool,
    /// The model's largest cases, by their number. They are dear, and wanted several times.
    largest_made: OnceLock<BTreeMap<u64, OnceLock<Option<Input>>>>,
}

/// What makes one case.
enum Maker<'a> {
    Single(usize),
    Small(u64),
    Large(Call<'a>),
    Model(&'a Model, u64),
    Nothing,
}

impl Cases {
    pub(crate) fn new(
        description: &Description,
        validation: &Arc<Validation>,
        helpers: &mut Helpers,
        seed: u64,
        cancel: &Cancel,
    ) -> Result<Self> {
        let (cancel, hacks) = (cancel.clone(), description.hacks.clone());
        let least_size = description.validator_guesses.into();
        let generation = Generation { seed, limit: LARGEST_INPUT, cancel, hacks, least_size };
        let given = validation.spec.clone().map(|spec| Model::given(spec, generation.clone()));
        let path = description.spec.iter().filter_map(|source| source.path.as_ref());
        let given =
            given.transpose().map_err(|error| path.fold(Error::broken(error), Error::at))?;
        let edits = if !validation.validators.is_empty() {
            Edits::Validated
        } else if description.unchecked_edits {
            Edits::Unchecked
        } else {
            Edits::LikeExamples
        };
        Ok(Self {
            generators: Generators::new(description, validation.clone(), helpers, seed),
            validation: validation.clone(),
            files: description.fixed.iter().map(|case| case.input.clone()).collect(),
            generation,
            edits,
            validator_guesses: description.validator_guesses,
            is_output_only: description.is_output_only,
            model: given.map_or_else(OnceLock::new, OnceLock::from),
            order: OnceLock::new(),
            was_learning_cut_short: false.into(),
            largest_made: OnceLock::new(),
        })
    }

    /// The programs that a search will run.
    pub(crate) fn helpers(&self) -> impl Iterator<Item = &Helper> {
        let Generators { seeded, singles, .. } = &self.generators;
        seeded.iter().map(|generator| &generator.helper).chain(singles)
    }

    /// Gets ready for a search, once the programs are built. Returns warnings.
    pub(crate) fn prepare(&self) -> Result<Vec<Message>> {
        let mut warnings = self.generators.try_out();
        let Some(given) = self.given() else {
            // This learns the model, if the first cases need it.
            self.order();
            let is_cut_short =
                self.was_learning_cut_short.load(Relaxed) && !self.generation.cancel.is_cancelled();
            warnings.extend(is_cut_short.then(|| say::CasesValidatorTooSlow.message()));
            return Ok(warnings);
        };
        if given.is_capped() {
            warnings.push(say::CasesCapped { megabytes: LARGEST_INPUT / MEGABYTE }.message());
        }
        let (mut first_refusal, mut count) = (None, 0_u64);
        for case in (0..SPEC_TRIALS).filter_map(|index| given.case(index)) {
            match self.validation.read_strict(case.bytes()) {
                Err(Error::Illegal(why)) => first_refusal = first_refusal.or(Some(why)),
                approved => return approved.map(|_| warnings),
            }
            count += 1;
        }
        warnings.extend(first_refusal.map(|why| say::CasesAllRefused { count, why }.message()));
        Ok(warnings)
    }

    pub(crate) fn generate(&self, index: u64) -> Result<Option<Input>> {
        match self.maker(index) {
            Maker::Single(number) => self.single(number).map(Some),
            Maker::Small(turn) => self.generators.small(turn),
            Maker::Large(call) => self.generators.case(call),
            Maker::Model(model, number) => self.of_model(model, number),
            Maker::Nothing => Ok(self.is_output_only.then(|| Input::new(Vec::new()))),
        }
    }

    fn of_model(&self, model: &Model, number: u64) -> Result<Option<Input>> {
        let largest = self.largest_made.get_or_init(|| {
            let numbers = model.largest().into_iter().filter(|_| model.case_count().is_none());
            numbers.map(|number| (number, OnceLock::new())).collect()
        });
        let kept = largest.get(&number);
        if let Some(case) = kept.and_then(OnceLock::get) {
            return Ok(case.clone());
        }
        let case = match model.case(number) {
            Some(case) => self.approves_new(&case)?.then_some(case),
            None if self.generation.cancel.is_cancelled() => return Err(Error::Cancelled),
            None => None,
        };
        if let Some(kept) = kept {
            kept.get_or_init(|| case.clone());
        }
        Ok(case)
    }

    /// What the description's single generator of this number prints.
    pub(crate) fn single(&self, number: usize) -> Result<Input> {
        self.generators.single(number)
    }

    pub(crate) fn count(&self) -> Option<u64> {
        Some(self.order().end()? + u64::from(self.is_output_only))
    }

    pub(crate) fn is_exhaustive(&self) -> bool {
        self.is_output_only
            || self.count().is_some() && self.model.get().is_some_and(Model::is_exhaustive)
    }

    pub(crate) fn largest(&self) -> Vec<u64> {
        let order = self.order();
        let of_model = self.model_with_cases().map(Model::largest).into_iter().flatten();
        let mut indices: Vec<_> =
            order.large_indices().chain(of_model.map(|it| order.model_index(it))).collect();
        indices.sort_unstable();
        indices
    }

    pub(crate) fn origin(&self, index: u64) -> Message {
        let words = |(generator, seed): Call<'_>| generator.origin(seed);
        match self.maker(index) {
            Maker::Single(number) => {
                let single = &self.generators.singles[number];
                seeded::command(single, &single.part.arguments)
            }
            Maker::Small(turn) => {
                self.generators.small_call(turn).map_or(say::ProblemEmptyInput.message(), words)
            }
            Maker::Large(call) => words(call),
            Maker::Model(model, number) if let Some(hack) = model.origin(number) => hack,
            Maker::Model(..) if self.given().is_some() => say::CasesOfSpec.message(),
            Maker::Model(..) => say::CasesOfLearnedSpec.message(),
            Maker::Nothing => say::ProblemEmptyInput.message(),
        }
    }

    pub(crate) fn hack(&self, index: u64) -> Option<Hack> {
        let Maker::Model(model, number) = self.maker(index) else { return None };
        model.hack(number)
    }

    /// Whether the model makes this case, and not one of the problem's own programs.
    pub(crate) fn is_of_model(&self, index: u64) -> bool {
        matches!(self.maker(index), Maker::Model(..))
    }

    /// Nothing is learned just for this.
    pub(crate) fn describe(&self, case: &Input) -> Message {
        let sizes = self.model.get().and_then(|model| model.describe(case));
        sizes.unwrap_or_else(|| say::Bytes { count: case.bytes().len() }.message())
    }

    /// Only by a given spec, since the first cases are measured before any other model is there.
    pub(crate) fn measure(&self, case: &Input) -> Vec<Extent> {
        self.given().map_or(Vec::new(), |model| model.measure(case))
    }

    pub(crate) fn columns(&self, case: &Input) -> Vec<Vec<Column>> {
        self.model().columns(case)
    }

    pub(crate) fn scale(&self, case: &Input) -> Vec<Scaled<Input>> {
        let mut scaled = self.model_with_cases().map_or(Vec::new(), |model| model.scale(case));
        scaled.retain(|scaled| self.approves_new(&scaled.case) == Ok(true));
        scaled
    }

    fn given(&self) -> Option<&Model> {
        self.model.get().filter(|_| self.validation.spec.is_some())
    }

    fn order(&self) -> Order {
        *self.order.get_or_init(|| {
            let BySize { small, large } = self.generators.by_size();
            let (mut small, mut large) = (small.len() as u64, large.len() as u64);
            let mut listed = None;
            if small + large == 0 || large == 0 && self.are_generators_needless() {
                (small, listed) = (0, self.model_with_cases().and_then(Model::case_count));
            }
            let model = match self.given() {
                Some(_) => Some(GIVEN_SHARE),
                // With small cases to start on, learning can wait.
                None if small > 0 => self.can_widen().then_some(LEARNED_SHARE),
                None => self.model_with_cases().map(|_| LEARNED_SHARE),
            };
            if small == 0 && model.is_none() {
                (small, large) = (large, 0);
            }
            Order { singles: self.generators.singles.len() as u64, small, large, model, listed }
        })
    }

    /// Whether the model lists every input that the seeded generators could make.
    fn are_generators_needless(&self) -> bool {
        if let Some(spec) = &self.validation.spec {
            let mut examples = (0..examples::FEW).map(|number| self.generators.example(number));
            return self.given().is_some_and(Model::is_exhaustive)
                && examples.all(|case| case.is_some_and(|case| spec.read(case.bytes()).is_ok()));
        }
        // Learning holds up the first case, so it is done only if a few short numbers are all.
        let is_tiny =
            |case: &[u8]| tokens(case).count() <= 3 && tokens(case).all(|it| it.len() <= 5);
        self.generators.seeded.iter().all(|generator| generator.first().is_some_and(is_tiny))
            && self.model_with_cases().is_some_and(Model::is_exhaustive)
    }

    fn maker(&self, index: u64) -> Maker<'_> {
        match self.order().turn(index) {
            Turn::Single(number) if number < self.generators.singles.len() as u64 => {
                Maker::Single(number as usize)
            }
            Turn::Single(_) => Maker::Nothing,
            Turn::Small(turn) => Maker::Small(turn),
            Turn::Large(turn) => Maker::Large(self.generators.large_call(turn)),
            Turn::Model(number) => match self.model_with_cases() {
                Some(model) if model.case_count().is_none_or(|count| number < count) => {
                    Maker::Model(model, number)
                }
                _ => Maker::Small(SPARE_TURNS | number),
            },
        }
    }
}
