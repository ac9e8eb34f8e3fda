//! Where generated cases come from: generators, a given spec, or a spec that is learned.

mod learned;
mod order;
mod seeded;

use std::sync::OnceLock;

use order::{Order, Share, Turn};
use rayon::prelude::*;
use seeded::Seeded;
use sharkfuzz_core::{Error, Extent, Random, Result, Scaled};
use sharkfuzz_inputs::{Generator, Input, Spec};
use sharkfuzz_messages::{Message, Say, say};
use sharkfuzz_process::MEGABYTE;

use crate::helper::{Helper, Helpers, Role};
use crate::{Description, External, LARGEST_INPUT};

const GIVEN_SHARE: Share = Share { after: 0, every: 2 };
/// Most bugs show on a generator's first cases, and then nothing has to be learned.
const LEARNED_SHARE: Share = Share { after: learned::EXAMPLES as u64, every: 3 };
/// Each large case costs a run of the validators too, so a learned spec gets only this many.
const LEARNED_LARGEST: usize = 3;
/// If the validators refuse this many cases of a spec in a row, the user is told.
const SPEC_TRIALS: u64 = 60;
/// Keep the seeds of large cases, and of cases in place of a spec's, apart from the others.
const LARGE_TURNS: u64 = 1 << 62;
const SPARE_TURNS: u64 = 1 << 63;

pub(crate) struct Cases {
    seed: u64,
    singles: Vec<Helper>,
    generators: Vec<Seeded>,
    given: Option<Generator>,
    is_output_only: bool,
    by_size: OnceLock<BySize>,
    /// The first small cases, which are wanted again for learning.
    examples: [OnceLock<Result<Option<Input>>>; learned::EXAMPLES],
    learned: OnceLock<Option<Generator>>,
}

/// The indices of the generators that make small cases, and of those that make large ones.
struct BySize {
    small: Vec<usize>,
    large: Vec<usize>,
}

/// What makes one case.
enum Source<'a> {
    Single(usize),
    Small(u64),
    Seeded(&'a Seeded, u64),
    Spec(&'a Generator, u64),
    Empty,
}

impl Cases {
    pub(crate) fn new(
        description: &Description,
        spec: Option<&Spec>,
        helpers: &mut Helpers,
        seed: u64,
    ) -> Result<Self> {
        let mut helper = |part| helpers.get(Role::Generator, part);
        let Description { singles, generators, is_output_only, .. } = description;
        let path = description.spec.iter().filter_map(|source| source.path.as_ref());
        let given = spec.map(|spec| spec.generator(LARGEST_INPUT)).transpose();
        Ok(Self {
            seed,
            singles: singles.iter().map(|single| helper(&single.program)).collect(),
            generators: generators.iter().map(|it| Seeded::new(it, helper(&it.program))).collect(),
            given: given.map_err(|error| path.fold(Error::broken(error), Error::at))?,
            is_output_only: *is_output_only,
            by_size: OnceLock::new(),
            examples: Default::default(),
            learned: OnceLock::new(),
        })
    }

    /// The programs that a search will run.
    pub(crate) fn helpers(&self) -> impl Iterator<Item = &Helper> {
        self.generators.iter().map(|generator| &generator.helper).chain(&self.singles)
    }

    /// Gets ready for a search, once the programs are built. Returns warnings.
    pub(crate) fn prepare(&self, problem: &External) -> Result<Vec<Message>> {
        let try_out = |generator: &Seeded| {
            // Its trial runs are remembered, and here they can be made side by side.
            generator.is_large();
            generator.warning()
        };
        let mut warnings: Vec<_> =
            self.generators.par_iter().with_max_len(1).filter_map(try_out).collect();
        let Some(given) = &self.given else { return Ok(warnings) };
        if given.is_capped() {
            warnings.push(say::CasesCapped { megabytes: LARGEST_INPUT / MEGABYTE }.message());
        }
        let mut first_refusal = None;
        for case in (0..SPEC_TRIALS).filter_map(|index| given.case(self.seed, index)) {
            match problem.read_strict(&case) {
                Err(Error::Illegal(why)) => first_refusal = first_refusal.or(Some(why)),
                approved => return approved.map(|_| warnings),
            }
        }
        warnings.extend(
            first_refusal.map(|why| say::CasesAllRefused { count: SPEC_TRIALS, why }.message()),
        );
        Ok(warnings)
    }

    pub(crate) fn generate(&self, problem: &External, index: u64) -> Result<Option<Input>> {
        match self.source(problem, index) {
            Source::Single(number) => self.single(problem, number).map(Some),
            Source::Small(turn) => self.small(problem, turn),
            Source::Seeded(generator, seed) => generator.case(problem, seed),
            Source::Spec(spec, number) => {
                if self.given.is_none()
                    && spec.largest().iter().skip(LEARNED_LARGEST).any(|&it| it == number)
                {
                    return Ok(None);
                }
                let Some(case) = spec.case(self.seed, number) else { return Ok(None) };
                match problem.is_approved(&case) {
                    // The problem's author never meant a validator for our guesses.
                    Err(Error::Broken(_)) if self.given.is_none() => Ok(None),
                    is_approved => Ok(is_approved?.then(|| Input::new(case))),
                }
            }
            Source::Empty => Ok(self.is_output_only.then(|| Input::new(Vec::new()))),
        }
    }

    /// What the description's single generator of this number prints.
    pub(crate) fn single(&self, problem: &External, number: usize) -> Result<Input> {
        let helper = &self.singles[number];
        seeded::run(problem, helper, &helper.part.arguments)
    }

    /// Case `number` of the seeded generators alone: of those of small cases, if there are any.
    pub(crate) fn seeded(&self, problem: &External, number: usize) -> Option<Input> {
        self.small(problem, number as u64).ok()?
    }

    pub(crate) fn count(&self, problem: &External) -> Option<u64> {
        let order = self.order(problem);
        order.ends().then_some(order.singles + u64::from(self.is_output_only))
    }

    pub(crate) fn largest(&self, problem: &External) -> Vec<u64> {
        let order = self.order(problem);
        let most = if self.given.is_some() { usize::MAX } else { LEARNED_LARGEST };
        let of_spec = self.spec(problem).map(Generator::largest).into_iter().flatten().take(most);
        let mut indices: Vec<_> =
            order.large_indices().chain(of_spec.map(|it| order.spec_index(it))).collect();
        indices.sort_unstable();
        indices
    }

    pub(crate) fn origin(&self, problem: &External, index: u64) -> Message {
        let words = |(generator, seed): (&Seeded, u64)| generator.origin(seed);
        match self.source(problem, index) {
            Source::Single(number) => {
                seeded::command(&self.singles[number], &self.singles[number].part.arguments)
            }
            Source::Small(turn) => {
                self.small_source(turn).map_or(say::ProblemEmptyInput.message(), words)
            }
            Source::Seeded(generator, seed) => generator.origin(seed),
            Source::Spec(..) if self.given.is_some() => {
                say::CasesOfSpec { index: index.to_string() }.message()
            }
            Source::Spec(..) => say::CasesOfLearnedSpec { index: index.to_string() }.message(),
            Source::Empty => say::ProblemEmptyInput.message(),
        }
    }

    pub(crate) fn is_learned(&self, problem: &External, index: u64) -> bool {
        self.given.is_none() && matches!(self.source(problem, index), Source::Spec(..))
    }

    /// In the names of the given spec.
    pub(crate) fn describe(&self, case: &Input) -> Message {
        let spec = self.given.as_ref().map(Generator::spec);
        let sizes = spec.and_then(|spec| spec.describe(&spec.validate(case.bytes()).ok()?));
        sizes.unwrap_or_else(|| say::Bytes { count: case.bytes().len() }.message())
    }

    pub(crate) fn measure(&self, case: &Input) -> Vec<Extent> {
        let spec = self.given.as_ref().map(Generator::spec);
        spec.and_then(|spec| Some(spec.measure(&spec.validate(case.bytes()).ok()?)))
            .unwrap_or_default()
    }

    pub(crate) fn scale(&self, problem: &External, case: &Input) -> Vec<Scaled<Input>> {
        let scaled = self.spec(problem).map(|spec| spec.scale(case.bytes())).unwrap_or_default();
        let legal =
            scaled.into_iter().filter(|scaled| problem.is_approved(&scaled.case).unwrap_or(false));
        legal
            .map(|Scaled { name, size, case }| Scaled { name, size, case: Input::new(case) })
            .collect()
    }

    /// The given spec, or else the one that is learned if there are validators.
    fn spec(&self, problem: &External) -> Option<&Generator> {
        let learn = || {
            let small = if self.by_size().small.is_empty() { 0 } else { learned::EXAMPLES };
            learned::generator(
                problem,
                (0..small).filter_map(|number| self.seeded(problem, number)),
            )
        };
        self.given
            .as_ref()
            .or_else(|| self.can_learn(problem).then(|| self.learned.get_or_init(learn))?.as_ref())
    }

    fn can_learn(&self, problem: &External) -> bool {
        !problem.validators.is_empty() && !self.is_output_only
    }

    fn by_size(&self) -> &BySize {
        self.by_size.get_or_init(|| {
            let (large, small) =
                (0..self.generators.len()).partition(|&it| self.generators[it].is_large());
            BySize { small, large }
        })
    }

    fn order(&self, problem: &External) -> Order {
        let BySize { small, large } = self.by_size();
        let (small, large) = (small.len() as u64, large.len() as u64);
        let spec = match self.given {
            Some(_) => Some(GIVEN_SHARE),
            // With small cases to start on, learning can wait.
            None if small > 0 => self.can_learn(problem).then_some(LEARNED_SHARE),
            None => self.spec(problem).map(|_| LEARNED_SHARE),
        };
        let (small, large) = if small == 0 && spec.is_none() { (large, 0) } else { (small, large) };
        Order { singles: self.singles.len() as u64, small, large, spec }
    }

    fn source(&self, problem: &External, index: u64) -> Source<'_> {
        match self.order(problem).turn(index) {
            Turn::Single(number) if number < self.singles.len() as u64 => {
                Source::Single(number as usize)
            }
            Turn::Single(_) => Source::Empty,
            Turn::Small(turn) => Source::Small(turn),
            Turn::Large(turn) => {
                let large = &self.by_size().large;
                let generator = &self.generators[large[(turn % large.len() as u64) as usize]];
                Source::Seeded(generator, self.seed_of(LARGE_TURNS | turn))
            }
            Turn::Spec(number) => self
                .spec(problem)
                .map_or(Source::Small(SPARE_TURNS | number), |spec| Source::Spec(spec, number)),
        }
    }

    fn small(&self, problem: &External, turn: u64) -> Result<Option<Input>> {
        let run = || {
            self.small_source(turn)
                .map_or(Ok(None), |(generator, seed)| generator.case(problem, seed))
        };
        let kept = usize::try_from(turn).ok().and_then(|turn| self.examples.get(turn));
        match kept.filter(|_| !self.by_size().small.is_empty()) {
            Some(kept) => kept.get_or_init(run).clone(),
            None => run(),
        }
    }

    fn small_source(&self, turn: u64) -> Option<(&Seeded, u64)> {
        let BySize { small, large } = self.by_size();
        let among = [small, large].into_iter().find(|generators| !generators.is_empty())?;
        Some((&self.generators[among[(turn % among.len() as u64) as usize]], self.seed_of(turn)))
    }

    /// Generators read their seed into an `int`.
    fn seed_of(&self, turn: u64) -> u64 {
        Random::new(self.seed, turn).within(1..=i32::MAX as usize) as u64
    }
}
