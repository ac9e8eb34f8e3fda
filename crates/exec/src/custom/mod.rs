//! Any judge problem, given by its programs: generators, a reference, a validator and a checker.

mod compare;
mod folder;
mod helper;

use std::path::{Path, PathBuf};

use rayon::prelude::*;
use sharkfuzz_engine::corpus::Stored;
use sharkfuzz_engine::{
    Diagnosis, Dice, Error, Mode, Outcome, Output, Problem, Result, Shrinker, Solver, decode,
};

pub use self::folder::Parts;
use self::helper::Helper;
use crate::limits::{LARGEST_FILE, MEGABYTE};
use crate::program::Job;
use crate::{Builder, Input, reduce};

/// How many generated cases are searched for a smaller failure: when that is all that can be done,
/// and when it only gives the passes another start.
const SEARCH_ALONE: usize = 1000;
const SEARCH_FOR_RESTART: usize = 48;
const RESTARTS: usize = 2;
/// Above this size, a smaller generated failure is a cheaper start than the one in hand.
const BULKY: usize = 64 << 10;

/// A problem whose parts are outside programs. Each is built when it is first needed. As a
/// [`Solver`], it is its own reference.
pub struct Custom<'a> {
    parts: Parts,
    seed: u64,
    singles: Vec<Helper<'a>>,
    generators: Vec<Helper<'a>>,
    reference: Option<Helper<'a>>,
    validator: Option<Helper<'a>>,
    checker: Option<Helper<'a>>,
}

impl<'a> Custom<'a> {
    /// One input or output may take this many bytes.
    pub const LARGEST_FILE: u64 = LARGEST_FILE;

    /// The generators' seeds derive from `seed`.
    pub fn new(parts: Parts, builder: &'a Builder, seed: u64) -> Self {
        let helper =
            |role| move |recipe| Helper::new(role, recipe, builder, parts.limits.for_helpers());
        Self {
            singles: parts.singles.iter().map(helper("generator")).collect(),
            generators: parts.generators.iter().map(helper("generator")).collect(),
            reference: parts.reference.as_ref().map(helper("reference")),
            validator: parts.validator.as_ref().map(helper("validator")),
            checker: parts.checker.as_ref().map(helper("checker")),
            parts,
            seed,
        }
    }

    /// Builds every part side by side, tries the generators, and returns warnings.
    pub fn prepare(&self) -> Result<Vec<String>> {
        let judges = [&self.reference, &self.validator, &self.checker].into_iter().flatten();
        let all: Vec<_> = judges.chain(&self.generators).chain(&self.singles).collect();
        let built: Vec<_> =
            all.par_iter().with_max_len(1).map(|helper| helper.program().map(drop)).collect();
        built.into_iter().collect::<Result<()>>()?;
        let mut warnings: Vec<_> =
            self.generators.par_iter().filter_map(Helper::complaint_about_seed).collect();
        if self.parts.is_special && self.checker.is_none() && self.parts.tolerance.is_none() {
            warnings.push("this problem has several right answers but no checker, so a right one may be called wrong".into());
        }
        Ok(warnings)
    }

    /// The fixed cases of a folder, smallest first.
    pub fn fixed_cases(&self) -> Result<Vec<Stored<Input>>> {
        let load = |(path, answer): &(PathBuf, Option<PathBuf>)| {
            let case = self.read(&read_limited(path)?).map_err(|error| error.at(path.display()))?;
            stored(path, case, answer.as_deref())
        };
        let mut cases: Vec<_> = self.parts.fixed.iter().map(load).collect::<Result<_>>()?;
        cases.sort_by(|a, b| a.case.cmp(&b.case));
        Ok(cases)
    }

    /// What the single generators print, with the answers that are kept beside them.
    pub fn single_cases(&self) -> Result<Vec<Stored<Input>>> {
        let make = |(recipe, index): (&crate::Recipe, u64)| {
            let case = self.generate(index).map_err(|error| error.at(self.origin(index)))?;
            let answer =
                Some(recipe.path.with_added_extension("out")).filter(|path| path.is_file());
            stored(&recipe.path, case, answer.as_deref())
        };
        self.parts.singles.iter().zip(0..).map(make).collect()
    }

    /// Asks the validator about a file exactly as it is.
    pub fn read_strict(&self, file: &[u8]) -> Result<Input> {
        if file.len() as u64 > LARGEST_FILE {
            return Err(Error::Illegal(format!(
                "an input may take at most {} MB",
                LARGEST_FILE / MEGABYTE
            )));
        }
        if let Some(validator) = &self.validator {
            validator.validate(file)?;
        }
        Ok(Input::new(file.to_vec()))
    }

    /// The program that makes case `index`, and its seed. Singles go first, then the rest in turn.
    fn maker(&self, index: u64) -> Option<(&Helper<'a>, Option<usize>)> {
        let Some(turn) = index.checked_sub(self.singles.len() as u64) else {
            return Some((&self.singles[index as usize], None));
        };
        let generator = &self.generators[turn.checked_rem(self.generators.len() as u64)? as usize];
        // Generators read their seed into an `int`.
        Some((generator, Some(Dice::new(self.seed, turn).within(1..=i32::MAX as usize))))
    }

    fn seeded_case(&self, number: usize) -> Option<Input> {
        let index = (self.singles.len() + number) as u64;
        self.maker(index).and_then(|_| self.generate(index).ok())
    }

    fn light_case(&self, number: usize) -> Option<Input> {
        self.seeded_case(number).filter(|case| case.bytes().len() <= BULKY)
    }
}

impl Problem for Custom<'_> {
    type Case = Input;

    fn generate(&self, index: u64) -> Result<Input> {
        let Some((generator, seed)) = self.maker(index) else { return Ok(Input::new(Vec::new())) };
        self.read(&generator.generate(seed)?).map_err(|error| match error {
            Error::Illegal(why) => {
                Error::Broken(format!("the generator made an illegal input: {why}"))
            }
            other => other,
        })
    }

    fn case_count(&self) -> Option<u64> {
        self.generators
            .is_empty()
            .then(|| self.singles.len() as u64 + u64::from(self.parts.is_output_only))
    }

    fn origin(&self, index: u64) -> String {
        match self.maker(index) {
            Some((generator, Some(seed))) => format!("{} with seed {seed}", generator.name()),
            Some((single, None)) => single.name(),
            None => "the empty input".into(),
        }
    }

    fn read(&self, file: &[u8]) -> Result<Input> {
        // White space can be data, so only a validator's refusal allows touching more than line ends.
        let text = decode(file).replace("\r\n", "\n");
        self.read_strict(text.as_bytes()).or_else(|refusal| {
            let lines = text
                .trim_end()
                .split(['\n', '\r'])
                .map(|line| line.replace(['\t', '\u{a0}', '\u{3000}'], " "));
            let tidy: String = lines.map(|line| format!("{}\n", line.trim_end())).collect();
            match refusal {
                Error::Illegal(_) if tidy != text => self.read_strict(tidy.as_bytes()),
                refusal => Err(refusal),
            }
        })
    }

    fn admits(&self, candidate: &Input) -> Result<bool> {
        match self.validator.as_ref().map(|validator| validator.validate(candidate.bytes())) {
            Some(Err(Error::Illegal(_))) => Ok(false),
            verdict => verdict.transpose().map(|_| true),
        }
    }

    fn objection(
        &self,
        case: &Input,
        expected: &Output,
        actual: &Output,
    ) -> Result<Option<String>> {
        let (expected, actual) = (expected.text(), actual.text());
        let Some(checker) = &self.checker else {
            return Ok(compare::first_difference(&expected, &actual, self.parts.tolerance));
        };
        let (expected, actual) = (compare::trimmed(&expected), compare::trimmed(&actual));
        let files = [("input", case.bytes()), ("output", &actual), ("answer", &expected)];
        checker.check(Job { arguments: "input output answer", files: &files, ..Job::default() })
    }

    fn shrink(&self, shrinker: &mut Shrinker<'_, Input>) -> Diagnosis {
        let mut diagnosis = Diagnosis::default();
        if self.validator.is_none() && !self.parts.edit_unchecked {
            shrinker.sweep(SEARCH_ALONE, |_, number| self.seeded_case(number));
            diagnosis.notes.push(
                "Without a validator an edited input might be illegal, so only generated inputs were \
                 searched for a smaller failure. Give --validator, or --unchecked-edits to edit anyway."
                    .into(),
            );
            return diagnosis;
        }
        if shrinker.best().case.bytes().len() > BULKY {
            shrinker.in_spare_time(|shrinker| {
                shrinker.attempt(0..SEARCH_FOR_RESTART, |_, number| self.light_case(number));
            });
        }
        reduce::reduce(shrinker);
        let reduced = shrinker.best().case.clone();
        shrinker.in_spare_time(|shrinker| {
            let case = |number| self.light_case(number);
            shrinker.restart_from_others(RESTARTS, SEARCH_FOR_RESTART, case, reduce::reduce);
        });
        if shrinker.best().case != reduced {
            reduce::reduce(shrinker);
        }
        if self.validator.is_none() {
            diagnosis
                .notes
                .push("No validator has seen this input: make sure that it is legal.".into());
        }
        diagnosis
    }
}

impl Solver<Input> for Custom<'_> {
    fn solve(&self, case: &Input, mode: Mode) -> Result<Outcome> {
        let missing = || {
            Error::Broken(
                "there is no reference: give --reference, or add a `correct*` file".into(),
            )
        };
        self.reference.as_ref().ok_or_else(missing)?.program()?.solve(case, mode)
    }

    fn leave_fast_path(&self) -> bool {
        let program = self.reference.as_ref().and_then(|reference| reference.program().ok());
        program.is_some_and(crate::Program::distrust_fast_path)
    }
}

fn stored(path: &Path, case: Input, answer: Option<&Path>) -> Result<Stored<Input>> {
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    let answer = answer.map(read_limited).transpose()?;
    Ok(Stored::new(name.strip_suffix(".in").unwrap_or(&name), case, answer.as_deref()))
}

/// One byte more than is allowed is enough to refuse a file.
fn read_limited(path: &Path) -> Result<Vec<u8>> {
    use std::io::Read;
    let mut content = Vec::new();
    let read = std::fs::File::open(path)
        .and_then(|file| file.take(LARGEST_FILE + 1).read_to_end(&mut content));
    read.map_err(Error::io("read", path))?;
    Ok(content)
}
