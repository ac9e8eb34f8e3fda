//! The problem that a command works on, with all that the command line adds to it.

use std::path::Path;

use anyhow::{Result, bail, ensure};
use sharkfuzz_engine::corpus::Stored;
use sharkfuzz_engine::{Error, Problem, Solver};
use sharkfuzz_exec::{Builder, Custom, Input, Limits, Parts, Recipe};
use sharkfuzz_shark::{BabyShark, Builtin, Generator, Grid};

use crate::args::{self, Draw, Running};
use crate::entrants::Entrant;
use crate::report::BABY_SHARK;
use crate::terminal;

pub(crate) type CaseOf<S> = <<S as Subject>::Problem as Problem>::Case;

/// What the commands need beyond the engine's [`Problem`].
pub(crate) trait Subject: Sync {
    type Problem: Problem;

    /// The most bytes that one input may take.
    const LARGEST_INPUT: u64;

    fn problem(&self) -> &Self::Problem;
    fn reference(&self) -> &dyn Solver<CaseOf<Self>>;
    /// The name of its folder of saved cases.
    fn name(&self) -> String;
    /// A solution as the user named it, built if need be.
    fn entrant(&self, name: &Path) -> Result<Entrant<CaseOf<Self>>>;
    /// The cases that come with the problem. With `fixed_output`, also those that a program prints.
    fn own_cases(&self, fixed_output: bool) -> Result<Vec<Stored<CaseOf<Self>>>>;
    fn read_strict(&self, file: &[u8]) -> Result<CaseOf<Self>, Error>;
    /// Gets everything ready for a search, so that none of it counts against the budget.
    fn prepare(&self) -> Result<()>;
    /// The problem's own programs.
    fn files(&self) -> Vec<&Path>;
}

/// How programs are built and limited in this run.
#[derive(Clone, Copy)]
pub(crate) struct Workshop<'a> {
    pub builder: &'a Builder,
    pub running: &'a Running,
}

impl Workshop<'_> {
    fn limits(self, mut limits: Limits) -> Limits {
        (limits.exact_time, limits.exact_memory) =
            (self.running.time_limit, self.running.memory_limit);
        limits
    }

    fn solution<C: sharkfuzz_engine::Case>(
        self,
        mut recipe: Recipe,
        limits: Limits,
    ) -> Result<Entrant<C>> {
        recipe.language = self.running.lang.clone().or(recipe.language);
        recipe.sanitize = self.running.sanitize;
        Entrant::build(self.builder, &recipe, self.limits(limits))
    }
}

pub(crate) struct Shark<'a> {
    problem: BabyShark,
    reference: Box<dyn Solver<Grid>>,
    reference_name: &'a Path,
    workshop: Workshop<'a>,
}

impl<'a> Shark<'a> {
    pub(crate) fn new(
        problem: &'a args::Problem,
        draw: &Draw,
        seed: u64,
        exhaustive: bool,
        workshop: Workshop<'a>,
    ) -> Result<Self> {
        let reference_name = problem.reference.as_deref().unwrap_or("bitboard".as_ref());
        let reference = match builtin(reference_name)? {
            Some(solver) => Box::new(solver),
            None => {
                crate::signals::be_gentle();
                let limits = workshop.limits(Limits::default()).for_helpers();
                Entrant::build(workshop.builder, &Recipe::new(reference_name), limits)?
                    .into_reference()?
            }
        };
        let sides = draw.size.clone().map_or(Generator::SIDES, |sides| sides.0);
        let problem = match exhaustive {
            true => BabyShark::exhaustive(sides)?,
            false => BabyShark::new(Generator::with(seed, sides, draw.profile.unwrap_or_default())),
        };
        Ok(Self { problem, reference, reference_name, workshop })
    }
}

impl Subject for Shark<'_> {
    type Problem = BabyShark;

    const LARGEST_INPUT: u64 = Grid::LARGEST_FILE;

    fn problem(&self) -> &BabyShark {
        &self.problem
    }

    fn reference(&self) -> &dyn Solver<Grid> {
        &*self.reference
    }

    fn name(&self) -> String {
        BABY_SHARK.into()
    }

    fn entrant(&self, name: &Path) -> Result<Entrant<Grid>> {
        match builtin(name)? {
            Some(solver) => Ok(Entrant::builtin(name, solver)),
            None => self.workshop.solution(Recipe::new(name), Limits::default()),
        }
    }

    fn own_cases(&self, _: bool) -> Result<Vec<Stored<Grid>>> {
        Ok(BabyShark::shipped().to_vec())
    }

    fn read_strict(&self, file: &[u8]) -> Result<Grid, Error> {
        Grid::read_strict(file).map_err(|error| Error::Illegal(error.to_string()))
    }

    fn prepare(&self) -> Result<()> {
        Ok(())
    }

    fn files(&self) -> Vec<&Path> {
        vec![self.reference_name]
    }
}

/// A built-in name wins over a file; `./scan` is the file.
pub(crate) fn builtin(name: &Path) -> Result<Option<Builtin>> {
    let text = name.to_string_lossy();
    let solver = Builtin::named(&text);
    if solver.is_none() && text.starts_with("bug:") && !name.exists() {
        bail!("there is no known mistake `{text}`; `sharkfuzz list` shows them all");
    }
    Ok(solver)
}

pub(crate) struct Other<'a> {
    problem: Custom<'a>,
    parts: Parts,
    workshop: Workshop<'a>,
}

impl<'a> Other<'a> {
    /// `None` if the options name no other problem.
    pub(crate) fn new(
        options: &args::Problem,
        seed: u64,
        workshop: Workshop<'a>,
    ) -> Result<Option<Self>> {
        let args::Problem { reference, folder, generator, validator, checker, tolerance, .. } =
            options;
        let named = [
            folder.is_some(),
            !generator.is_empty(),
            validator.is_some(),
            checker.is_some(),
            tolerance.is_some(),
        ];
        if !named.contains(&true) && !options.unchecked_edits {
            return Ok(None);
        }
        let mut parts = folder.as_deref().map_or_else(|| Ok(Parts::default()), Parts::of_folder)?;
        for path in [reference, validator, checker].into_iter().flatten().chain(generator) {
            ensure!(path.is_file(), "there is no file {}", path.display());
        }
        let recipe = |path: &Option<_>| path.as_deref().map(|path| parts.recipe(path));
        let (reference, validator, checker) =
            (recipe(reference), recipe(validator), recipe(checker));
        if !generator.is_empty() {
            parts.generators = generator.iter().map(|path| parts.recipe(path)).collect();
        }
        parts.reference = reference.or(parts.reference);
        parts.validator = validator.or(parts.validator);
        // A tolerance given by hand takes the place of a folder's checker.
        parts.checker = checker.or(parts.checker).filter(|_| tolerance.is_none());
        (parts.tolerance, parts.edit_unchecked) = (*tolerance, options.unchecked_edits);
        parts.limits = workshop.limits(parts.limits);
        Ok(Some(Self {
            problem: Custom::new(parts.clone(), workshop.builder, seed),
            parts,
            workshop,
        }))
    }

    pub(crate) fn parts(&self) -> &Parts {
        &self.parts
    }
}

impl<'a> Subject for Other<'a> {
    type Problem = Custom<'a>;

    const LARGEST_INPUT: u64 = Custom::LARGEST_FILE;

    fn problem(&self) -> &Custom<'a> {
        &self.problem
    }

    fn reference(&self) -> &dyn Solver<Input> {
        &self.problem
    }

    fn name(&self) -> String {
        self.parts.name()
    }

    fn entrant(&self, name: &Path) -> Result<Entrant<Input>> {
        self.workshop.solution(self.parts.recipe(name), self.parts.limits)
    }

    fn own_cases(&self, fixed_output: bool) -> Result<Vec<Stored<Input>>> {
        let mut cases = self.problem.fixed_cases()?;
        if fixed_output {
            cases.extend(self.problem.single_cases()?);
        }
        Ok(cases)
    }

    fn read_strict(&self, file: &[u8]) -> Result<Input, Error> {
        self.problem.read_strict(file)
    }

    fn prepare(&self) -> Result<()> {
        self.problem.prepare()?.iter().for_each(|warning| terminal::warning(warning));
        Ok(())
    }

    fn files(&self) -> Vec<&Path> {
        self.parts.files().collect()
    }
}
