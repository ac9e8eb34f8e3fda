//! Learns the model of a problem that has no spec, from its own cases and its validators.

use std::ops::Range;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::{Mutex, PoisonError};
use std::time::{Duration, Instant};

use rayon::prelude::*;
use sharkfuzz_core::{Error, Result, Shrinker, decode, tokens};
use sharkfuzz_inputs::{Edits, Generation, Input, Model, Reply, with_plain_spaces};
use sharkfuzz_messages::{Message, say};

use super::Cases;
use super::seeded::LARGE_CASE;
use crate::files::read;

/// How many generated cases show a layout, and how many show the rules too.
pub(super) const FEW: usize = 32;
const MANY: usize = 256;
/// The first so many are worth any wait while shrinking. For the rest there may be no time.
const NEEDED: usize = 64;
/// Examples stop coming once they take this many bytes.
const MOST_BYTES: usize = 1 << 20;
const MOST_FILES: usize = 200;
/// The most bytes in a case of a learned spec.
const LARGEST_CASE: u64 = 12 << 20;
/// Each step of learning ends after this long: making examples, reading files, seeking bounds.
const TIME_FOR_STEP: Duration = Duration::from_secs(8);
/// The CPU time that a validator gets for one probe of a bound, and for one learned case.
const TIME_FOR_PROBE: Duration = Duration::from_secs(2);
const TIME_FOR_CASE: Duration = Duration::from_secs(4);

impl Cases {
    pub(super) fn model(&self) -> &Model {
        self.model.get_or_init(|| {
            let is_in_time = self.timer();
            self.learn(in_batches(self.wanted(FEW), |numbers| {
                let numbers = numbers.take_while(|_| is_in_time());
                numbers.map(|number| self.generators.example(number)).collect()
            }))
        })
    }

    /// The same, with the examples made side by side and within a shrinker's time.
    pub(super) fn model_within(&self, shrinker: &mut Shrinker<'_, Input>) -> &Model {
        if let Some(model) = self.model.get() {
            return model;
        }
        let count = if self.edits == Edits::LikeExamples { MANY } else { FEW };
        let generated = in_batches(self.wanted(count), |numbers| {
            let made = Mutex::new(Vec::new());
            let make = |shrinker: &mut Shrinker<'_, Input>| {
                shrinker.attempt(numbers.clone(), |_, number| {
                    let case = self.generators.example(number);
                    made.lock().unwrap_or_else(PoisonError::into_inner).push((number, case));
                    None
                });
            };
            if numbers.start < NEEDED {
                make(shrinker)
            } else {
                shrinker.in_spare_time(make)
            }
            let mut made = made.into_inner().unwrap_or_else(PoisonError::into_inner);
            made.sort_unstable_by_key(|&(number, _)| number);
            made.into_iter().map(|(_, case)| case).collect()
        });
        self.model.get_or_init(|| self.learn(generated))
    }

    /// The model, if it makes cases: that of a spec, or one whose bounds the validators have shown.
    pub(super) fn model_with_cases(&self) -> Option<&Model> {
        if !self.can_widen() {
            return self.given();
        }
        let model = self.model();
        model.widen(Generation { limit: LARGEST_CASE, ..self.generation.clone() }, self.prober());
        model.has_cases().then_some(model)
    }

    pub(super) fn can_widen(&self) -> bool {
        self.validation.spec.is_none() && self.edits == Edits::Validated && !self.is_output_only
    }

    /// Whether the validators accept a case that the model has made.
    pub(super) fn approves_new(&self, case: &Input) -> Result<bool> {
        if self.given().is_some() {
            return self.validation.approves(case.bytes(), None);
        }
        match self.validation.approves(case.bytes(), Some(TIME_FOR_CASE)) {
            // The problem's author never meant a validator for our guesses.
            Err(Error::Broken(_)) => Ok(false),
            answer => answer,
        }
    }

    /// The text of a spec that is learned from many cases, however long those take.
    pub(crate) fn infer(&self) -> Result<String> {
        let generated = in_batches(2 * MANY, |numbers| {
            numbers.into_par_iter().map(|number| self.generators.example(number)).collect()
        });
        if generated.is_empty() {
            // This says what is wrong with the generator.
            self.generators.small(0)?;
        }
        let files = self.file_examples(MOST_FILES, u64::MAX, || true)?;
        let model = Model::learned([files, generated].concat(), Edits::Unchecked);
        model.template().ok_or_else(|| match model.examples().len() {
            0 => Error::broken(say::LearnNoCases),
            count => Error::broken(say::LearnNoLayout { count }),
        })
    }

    /// A validator needs only small examples, so generators of large ones are not run for it.
    fn wanted(&self, count: usize) -> usize {
        let has_none = self.edits == Edits::Validated && self.generators.by_size().small.is_empty();
        if has_none { 0 } else { count }
    }

    fn learn(&self, generated: Vec<Input>) -> Model {
        let is_validated = self.edits == Edits::Validated;
        let (count, largest) =
            if is_validated { (FEW, LARGE_CASE as u64) } else { (MOST_FILES, u64::MAX) };
        // A file that cannot be read has had its warning from the search.
        let files = self.file_examples(count, largest, self.timer()).unwrap_or_default();
        let mut examples = [files, generated].concat();
        if is_validated {
            examples.retain(|case| case.bytes().len() <= LARGE_CASE);
            examples.sort();
            examples.dedup();
        }
        self.model_of_script(&examples).unwrap_or_else(|| Model::learned(examples, self.edits))
    }

    /// A `.ctd` validator states the layout and the bounds, so they need not be learned.
    fn model_of_script(&self, examples: &[Input]) -> Option<Model> {
        let decimals =
            |token: &[u8]| Some(token.len() - 1 - token.iter().position(|&it| it == b'.')?);
        let decimals =
            examples.iter().flat_map(|case| tokens(case.bytes())).filter_map(decimals).max();
        let validators = self.validation.validators.iter().filter(|_| self.can_widen());
        validators.filter_map(|validator| validator.spec(decimals.unwrap_or(0))).find_map(|spec| {
            let generation = Generation { limit: LARGEST_CASE, ..self.generation.clone() };
            Model::of_validator(spec, examples, generation, self.prober())
        })
    }

    /// Asks the validators about a guess, until the time for a step of learning is up.
    fn prober(&self) -> impl Fn(&[u8]) -> Reply {
        let is_in_time = self.timer();
        move |probe| {
            if !is_in_time() {
                self.was_learning_cut_short.store(true, Relaxed);
                return Reply::Unsure;
            }
            for validator in &self.validation.validators {
                let Ok(refusals) = validator.refusals(probe, Some(TIME_FOR_PROBE)) else {
                    return Reply::Unsure;
                };
                // A made-up bound on the number of tests would time out programs that the judge accepts.
                if self.validator_guesses && refusals.iter().any(is_about_tests) {
                    return Reply::Unsure;
                } else if !refusals.is_empty() {
                    return Reply::Refused(
                        Vec::from_iter(refusals.iter().map(Message::to_string)).join(" "),
                    );
                }
            }
            Reply::Approved
        }
    }

    /// Up to `count` legal files of at most `largest` bytes, the smallest first.
    fn file_examples(
        &self,
        count: usize,
        largest: u64,
        is_in_time: impl Fn() -> bool,
    ) -> Result<Vec<Input>> {
        let mut files: Vec<_> = self
            .files
            .iter()
            .map(|path| (path.metadata().map_or(0, |file| file.len()), path))
            .collect();
        files.sort_by_key(|&(size, _)| size);
        let mut cases = Vec::new();
        for (size, path) in files.into_iter().take(count) {
            if size > largest || bytes(&cases) >= MOST_BYTES || !is_in_time() {
                break;
            }
            let file = read(path)?;
            cases
                .extend(self.validation.read_printed(with_plain_spaces(&decode(&file)).as_bytes()));
        }
        Ok(cases)
    }

    /// Says whether a step of learning that starts now may go on.
    fn timer(&self) -> impl Fn() -> bool {
        let start = Instant::now();
        move || start.elapsed() < TIME_FOR_STEP && !self.generation.cancel.is_cancelled()
    }
}

/// Each batch is as long as all before it, so that few cases are made if they are large. A batch
/// that comes back short is the last.
fn in_batches(
    count: usize,
    mut make: impl FnMut(Range<usize>) -> Vec<Option<Input>>,
) -> Vec<Input> {
    let (mut cases, mut done) = (Vec::new(), 0);
    while done < count
        && (done < 16 || bytes(&cases) < MOST_BYTES)
        && bytes(&cases) < 16 * MOST_BYTES
    {
        let end = count.min(2 * done.max(2));
        let batch = make(done..end);
        done = if batch.len() < end - done { count } else { end };
        cases.extend(batch.into_iter().flatten());
    }
    cases
}

fn bytes(cases: &[Input]) -> usize {
    cases.iter().map(|case| case.bytes().len()).sum()
}

/// Whether testlib has refused the number of tests, which is the `T` of the first line.
fn is_about_tests(refusal: &Message) -> bool {
    let words = refusal.to_string().to_lowercase();
    words.contains("[name=t]") && words.contains("line 1)")
}
