//! Where generated cases come from: the single generators first, then the seeded ones in turn.

use rayon::prelude::*;
use sharkfuzz_core::{Error, Random, Result};
use sharkfuzz_inputs::{Input, Spec};
use sharkfuzz_messages::{Message, Say, say};

use crate::helper::{Helper, Helpers, Role};
use crate::{Description, External, Generator};

pub(crate) struct Cases {
    seed: u64,
    singles: Vec<Helper>,
    generators: Vec<(Generator, Helper)>,
    is_output_only: bool,
}

/// What makes one case.
enum Source<'a> {
    Single(&'a Helper),
    Seeded(&'a Generator, &'a Helper, u64),
    Empty,
}

impl Cases {
    pub(crate) fn new(
        description: &Description,
        _spec: Option<&Spec>,
        helpers: &mut Helpers,
        seed: u64,
    ) -> Result<Self> {
        let mut helper = |part| helpers.get(Role::Generator, part);
        let Description { singles, generators, is_output_only, .. } = description;
        Ok(Self {
            seed,
            singles: singles.iter().map(|single| helper(&single.program)).collect(),
            generators: generators.iter().map(|it| (it.clone(), helper(&it.program))).collect(),
            is_output_only: *is_output_only,
        })
    }

    /// The programs that a search will run.
    pub(crate) fn helpers(&self) -> impl Iterator<Item = &Helper> {
        self.generators.iter().map(|(_, helper)| helper).chain(&self.singles)
    }

    /// Gets ready for a search, once the programs are built. Returns warnings.
    pub(crate) fn prepare(&self, _problem: &External) -> Result<Vec<Message>> {
        let seeded = self.generators.par_iter().filter(|(generator, _)| !generator.is_adapted);
        Ok(seeded.filter_map(|(generator, helper)| ignored_seed(generator, helper)).collect())
    }

    pub(crate) fn generate(&self, problem: &External, index: u64) -> Result<Option<Input>> {
        match self.source(index) {
            Source::Single(_) => self.single(problem, index as usize).map(Some),
            Source::Seeded(generator, helper, seed) => {
                match run(problem, helper, &generator.arguments(seed)) {
                    Err(Error::Broken(_)) if generator.is_adapted => Ok(None),
                    case => case.map(Some),
                }
            }
            Source::Empty => Ok(self.is_output_only.then(|| Input::new(Vec::new()))),
        }
    }

    /// What the description's single generator of this number prints.
    pub(crate) fn single(&self, problem: &External, number: usize) -> Result<Input> {
        let helper = &self.singles[number];
        run(problem, helper, &helper.part.arguments)
    }

    /// Case `number` of the seeded generators alone, if there are any and they make it.
    pub(crate) fn seeded(&self, problem: &External, number: usize) -> Option<Input> {
        let index = (self.singles.len() + number) as u64;
        self.generators.first().and_then(|_| self.generate(problem, index).ok()?)
    }

    pub(crate) fn count(&self) -> Option<u64> {
        let fixed = self.singles.len() as u64 + u64::from(self.is_output_only);
        self.generators.is_empty().then_some(fixed)
    }

    /// A single generator is there because its case is too large for a file.
    pub(crate) fn largest(&self) -> Vec<u64> {
        (0..self.singles.len() as u64).collect()
    }

    pub(crate) fn origin(&self, index: u64) -> Message {
        let command = |helper: &Helper, arguments: &[String]| {
            Message::verbatim([&[helper.name()], arguments].concat().join(" "))
        };
        match self.source(index) {
            Source::Single(helper) => command(helper, &helper.part.arguments),
            Source::Seeded(_, helper, seed) if helper.part.arguments.is_empty() => {
                say::ProblemWithSeed { name: helper.name(), seed: seed.to_string() }.message()
            }
            Source::Seeded(generator, helper, seed) => command(helper, &generator.arguments(seed)),
            Source::Empty => say::ProblemEmptyInput.message(),
        }
    }

    fn source(&self, index: u64) -> Source<'_> {
        let Some(turn) = index.checked_sub(self.singles.len() as u64) else {
            return Source::Single(&self.singles[index as usize]);
        };
        let Some(which) = turn.checked_rem(self.generators.len() as u64) else {
            return Source::Empty;
        };
        let (generator, helper) = &self.generators[which as usize];
        // Generators read their seed into an `int`.
        let seed = Random::new(self.seed, turn).within(1..=i32::MAX as usize);
        Source::Seeded(generator, helper, seed as u64)
    }
}

fn run(problem: &External, generator: &Helper, arguments: &[String]) -> Result<Input> {
    problem.read_printed(&generator.output(arguments)?).map_err(|error| match error {
        Error::Illegal(why) => Error::broken(say::ProblemGeneratedIllegal { why }),
        other => other,
    })
}

/// A generator that ignores its seed prints one case for ever, or cases that nobody can repeat.
fn ignored_seed(generator: &Generator, helper: &Helper) -> Option<Message> {
    let case = |seed| helper.output(&generator.arguments(seed)).ok();
    let (first, name) = (case(1)?, helper.name());
    if case(1)? != first {
        return Some(say::ProblemSeedUnrepeatable { name }.message());
    }
    let is_constant = (2..12).all(|seed| case(seed).is_some_and(|case| case == first));
    is_constant.then(|| say::ProblemSeedConstant { name }.message())
}
