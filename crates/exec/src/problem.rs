//! Any judge problem, given by its programs: generators, a reference, a validator and a checker.

use std::marker::PhantomData;
use std::path::Path;

use sharkfuzz_core::{self as core, Problem as _};
use sharkfuzz_engine::corpus::Stored;
use sharkfuzz_engine::{
    Diagnosis, Mode, Outcome, Output, Problem, Result, Shrinker, Solver, adapters,
};
use sharkfuzz_problems::{Description, External, Generator, LARGEST_INPUT, Part};

use crate::program::{FastPath, in_english};
use crate::{Builder, Input, Limits, Recipe};

/// An index may have no case, as when the validator refuses a spec's. [`Problem::generate`] must
/// give one, so it looks this far ahead, and then falls back on the largest fixed case.
const MOST_SKIPPED: u64 = 1000;

/// The programs and settings of a problem.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Parts {
    /// Each takes a seed as its first argument and prints one case.
    pub generators: Vec<Recipe>,
    /// What counts as right.
    pub reference: Option<Recipe>,
    /// Reads a case on stdin and exits with 0 if it is legal.
    pub validator: Option<Recipe>,
    /// Is called as testlib's checkers are. Without one, outputs are compared by tokens.
    pub checker: Option<Recipe>,
    /// How far apart numbers may be, absolutely or relatively.
    pub tolerance: Option<f64>,
    /// Whether the shrinker may edit inputs although there is no validator.
    pub edit_unchecked: bool,
    /// A solution's limits.
    pub limits: Limits,
    /// The folder as it was read.
    loaded: Description,
}

impl Default for Parts {
    /// No programs, 2 s and 512 MB.
    fn default() -> Self {
        Self::of(Description::default())
    }
}

impl Parts {
    /// Reads a problem folder.
    pub fn of_folder(folder: &Path) -> Result<Self> {
        Ok(Self::of(Description::load(folder, None, &[])?))
    }

    /// How a file is built for this problem. A folder may tag it, and there `.cpp` means C++23.
    pub fn recipe(&self, path: &Path) -> Recipe {
        Recipe::of(&self.loaded.request(path))
    }

    /// Whether anything supplies cases.
    pub fn has_cases(&self) -> bool {
        self.description().has_cases()
    }

    /// The name of the folder that its finds are saved in.
    pub fn name(&self) -> String {
        self.description().name()
    }

    /// Every file that decides what a run does.
    pub fn files(&self) -> impl Iterator<Item = &Path> {
        let judges = [&self.reference, &self.validator, &self.checker].into_iter().flatten();
        let singles = self.loaded.singles.iter().map(|single| &*single.program.source.path);
        judges.map(|it| &*it.path).chain(singles).chain(self.generators.iter().map(|it| &*it.path))
    }

    fn of(loaded: Description) -> Self {
        let recipe = |part: &Part| Recipe::of(&part.source);
        Self {
            generators: loaded
                .generators
                .iter()
                .map(|generator| recipe(&generator.program))
                .collect(),
            reference: loaded.reference.as_ref().map(Recipe::of),
            validator: loaded.validators.first().map(recipe),
            checker: loaded.checker.as_ref().map(recipe),
            tolerance: loaded.comparison.tolerance,
            edit_unchecked: loaded.unchecked_edits,
            limits: loaded.limits,
            loaded,
        }
    }

    /// A part that is as it was loaded keeps what a recipe cannot hold, such as its arguments.
    fn description(&self) -> Description {
        let (mut description, as_loaded) = (self.loaded.clone(), Self::of(self.loaded.clone()));
        let differ = |ours: &[Recipe], loaded: &[Recipe]| {
            let key =
                |recipe: &Recipe| (recipe.path.clone(), recipe.language.clone(), recipe.sanitize);
            ours.iter().map(key).ne(loaded.iter().map(key))
        };
        let part = |recipe: &Recipe| Part::new(recipe.request());
        if differ(&self.generators, &as_loaded.generators) {
            description.generators =
                self.generators.iter().map(|it| Generator::new(it.request())).collect();
        }
        if differ(self.reference.as_slice(), as_loaded.reference.as_slice()) {
            description.reference = self.reference.as_ref().map(Recipe::request);
        }
        if differ(self.validator.as_slice(), as_loaded.validator.as_slice()) {
            description.validators = self.validator.iter().map(part).collect();
        }
        if differ(self.checker.as_slice(), as_loaded.checker.as_slice()) {
            description.checker = self.checker.as_ref().map(part);
        }
        (description.comparison.tolerance, description.unchecked_edits) =
            (self.tolerance, self.edit_unchecked);
        description.limits = self.limits;
        description
    }
}

/// A problem whose parts are outside programs. Each is built when it is first needed. As a
/// [`Solver`], it is its own reference.
pub struct Custom<'a> {
    inner: core::Result<External>,
    path: FastPath,
    builder: PhantomData<&'a Builder>,
}

impl<'a> Custom<'a> {
    /// One input or output may take this many bytes.
    pub const LARGEST_FILE: u64 = LARGEST_INPUT;

    /// The generators' seeds derive from `seed`.
    pub fn new(parts: Parts, builder: &'a Builder, seed: u64) -> Self {
        let inner = External::new(parts.description(), &builder.configured(), seed);
        Self { inner, path: FastPath::default(), builder: PhantomData }
    }

    /// Builds every part side by side, tries the generators, and returns warnings.
    pub fn prepare(&self) -> Result<Vec<String>> {
        Ok(in_english(self.inner()?.prepare()?))
    }

    /// The fixed cases of a folder, smallest first.
    pub fn fixed_cases(&self) -> Result<Vec<Stored<Input>>> {
        adapters::read_cases(self, &self.inner()?.description().fixed)
    }

    /// What the single generators print, with the answers that are kept beside them.
    pub fn single_cases(&self) -> Result<Vec<Stored<Input>>> {
        Ok(self.inner()?.single_cases().collect::<core::Result<_>>()?)
    }

    /// Asks the validator about a file exactly as it is.
    pub fn read_strict(&self, file: &[u8]) -> Result<Input> {
        Ok(self.inner()?.read_strict(file)?)
    }

    fn inner(&self) -> Result<&External> {
        self.inner.as_ref().map_err(|error| error.clone().into())
    }

    /// The first number from `index` on that has a case.
    fn next_case(&self, index: u64) -> Result<Option<(u64, Input)>> {
        let inner = self.inner()?;
        let indices =
            index..index.saturating_add(MOST_SKIPPED).min(inner.case_count().unwrap_or(u64::MAX));
        let mut cases = indices.map(|index| Ok(inner.generate(index)?.map(|case| (index, case))));
        cases.find_map(Result::transpose).transpose()
    }
}

impl Problem for Custom<'_> {
    type Case = Input;

    fn generate(&self, index: u64) -> Result<Input> {
        match self.next_case(index)? {
            Some((_, case)) => Ok(case),
            None => {
                Ok(self.fixed_cases()?.pop().map_or(Input::new(Vec::new()), |stored| stored.case))
            }
        }
    }

    fn case_count(&self) -> Option<u64> {
        self.inner().ok()?.case_count()
    }

    fn origin(&self, index: u64) -> String {
        let index = self.next_case(index).ok().flatten().map_or(index, |(index, _)| index);
        self.inner().map_or(String::new(), |inner| inner.origin(index).to_string())
    }

    fn read(&self, file: &[u8]) -> Result<Input> {
        Ok(self.inner()?.read(file)?)
    }

    fn admits(&self, candidate: &Input) -> Result<bool> {
        Ok(self.inner()?.is_legal(candidate)?)
    }

    fn objection(
        &self,
        case: &Input,
        expected: &Output,
        actual: &Output,
    ) -> Result<Option<String>> {
        adapters::objection(self.inner()?, case, expected, actual)
    }

    fn shrink(&self, shrinker: &mut Shrinker<'_, Input>) -> Diagnosis {
        self.inner().map(|inner| adapters::diagnose(inner, shrinker)).unwrap_or_default()
    }
}

impl Solver<Input> for Custom<'_> {
    fn solve(&self, case: &Input, mode: Mode) -> Result<Outcome> {
        let missing = || core::Error::broken(sharkfuzz_messages::say::NoReference);
        self.path.solve(self.inner()?.reference().ok_or_else(missing)?, case, mode)
    }

    fn leave_fast_path(&self) -> bool {
        self.path.leave()
    }
}
