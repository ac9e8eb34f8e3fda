//! Mutants of a problem's cases, and designs of large ones, for a guided search.

use std::sync::OnceLock;

use sharkfuzz_core::{Designer, Mutator, Random, Result, decode};
use sharkfuzz_inputs::{Design, Dictionary, Input, Model};

use super::Cases;
use crate::files::read;
use crate::judging::Judging;

/// The words and numbers of so many files of cases go into the dictionary, if they are this small.
const MOST_SAMPLES: usize = 10;
const LARGEST_SAMPLE: u64 = 2 << 10;

/// A mutant must pass all that a generated case of the model must.
pub(crate) struct Mutants<'a> {
    cases: &'a Cases,
    judging: &'a Judging,
    /// The sources of the solutions and the references.
    programs: Vec<String>,
    is_speculative: bool,
    /// It is made when it is first needed, since the model may have to be learned.
    mutator: OnceLock<Option<sharkfuzz_inputs::Mutator>>,
}

impl<'a> Mutants<'a> {
    pub(crate) fn new(
        cases: &'a Cases,
        judging: &'a Judging,
        programs: Vec<String>,
        is_speculative: bool,
    ) -> Self {
        Self { cases, judging, programs, is_speculative, mutator: OnceLock::new() }
    }

    fn if_legal(&self, case: Option<Input>) -> Result<Option<Input>> {
        let Some(case) = case else { return Ok(None) };
        let is_legal = self.cases.approves_new(&case)? && self.judging.can_judge(&case)?;
        Ok(is_legal.then_some(case))
    }

    fn designs(&self, near: Option<usize>) -> Vec<Design> {
        let Some(model) = self.cases.model_with_cases() else { return Vec::new() };
        let first = model.designs();
        near.map_or_else(|| first.to_vec(), |near| model.designs_near(first[near]))
    }

    fn dictionary(&self) -> Dictionary {
        let files = self.cases.files.iter();
        let small = files.filter(|it| it.metadata().is_ok_and(|it| it.len() <= LARGEST_SAMPLE));
        let texts = small.take(MOST_SAMPLES).filter_map(|path| read(path).ok());
        let samples: Vec<_> = texts.map(|file| decode(&file).into_owned()).collect();
        Dictionary::new(&self.programs, &samples)
    }
}

impl Mutator<Input> for Mutants<'_> {
    fn mutate(
        &self,
        case: &Input,
        operands: Option<[i64; 2]>,
        random: &mut Random,
    ) -> Result<Option<Input>> {
        let make = || self.cases.model_with_cases()?.mutator(self.dictionary());
        let mutator = self.mutator.get_or_init(make).as_ref();
        self.if_legal(mutator.and_then(|it| it.mutate(case, operands, random)))
    }

    fn is_speculative(&self) -> bool {
        self.is_speculative
    }

    fn designer(&self) -> Option<&dyn Designer<Input>> {
        Some(self)
    }
}

impl Designer<Input> for Mutants<'_> {
    fn greatest_bytes(&self) -> u64 {
        self.cases.model_with_cases().map_or(0, Model::greatest_bytes)
    }

    fn count(&self, near: Option<usize>) -> usize {
        self.designs(near).len()
    }

    fn case(&self, near: Option<usize>, design: usize, bytes: u64) -> Result<Option<Input>> {
        let (model, design) = (self.cases.model_with_cases(), self.designs(near)[design]);
        self.if_legal(model.and_then(|model| model.large_case(design, bytes)))
    }
}
