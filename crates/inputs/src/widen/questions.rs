//! Puts inputs to a validator, within a budget.

use crate::Spec;
use crate::generate::Generator;

/// The most questions, and the most bytes in all of them as a multiple of one input's limit.
const MOST_QUESTIONS: usize = 4000;
const MOST_BYTES: u64 = 2;
/// A spec is judged by its cases with these indices, and by so many larger ones of this size.
const TRIAL_CASES: std::ops::Range<u64> = 16..32;
pub(super) const TRIAL_DESIGNS: usize = 8;
const TRIAL_BYTES: u64 = 600;
/// How many trial cases there are in all.
pub(super) const TRIALS: usize = (TRIAL_CASES.end - TRIAL_CASES.start) as usize + TRIAL_DESIGNS;

/// What a validator says of an input.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Reply {
    /// It is legal.
    Approved,
    /// It is not, in the validator's own words.
    Refused(String),
    /// The validator cannot tell in time.
    Unsure,
}

impl Reply {
    /// `None` if it is unsure.
    pub fn approves(&self) -> Option<bool> {
        (*self != Self::Unsure).then_some(*self == Self::Approved)
    }
}

pub(super) struct Questions<'a> {
    validator: &'a dyn Fn(&[u8]) -> Reply,
    /// The most bytes in one input.
    pub limit: u64,
    count: usize,
    bytes: u64,
    pub last_length: usize,
    /// The short inputs that it has approved.
    pub approved: Vec<Vec<u8>>,
    /// The validator has failed to answer about the matter in hand, so it is asked no more about it.
    has_stalled: bool,
}

impl<'a> Questions<'a> {
    pub(super) fn new(validator: &'a dyn Fn(&[u8]) -> Reply, limit: u64) -> Self {
        Self {
            validator,
            limit,
            count: 0,
            bytes: 0,
            last_length: 0,
            approved: Vec::new(),
            has_stalled: false,
        }
    }

    pub(super) fn change_subject(&mut self) {
        self.has_stalled = false;
    }

    pub(super) fn may_ask(&self) -> bool {
        !self.has_stalled && self.count < MOST_QUESTIONS && self.bytes < MOST_BYTES * self.limit
    }

    pub(super) fn ask(&mut self, input: &[u8]) -> Reply {
        if !self.may_ask() {
            return Reply::Unsure;
        }
        (self.count, self.last_length) = (self.count + 1, input.len());
        self.bytes += input.len() as u64;
        let reply = (self.validator)(input);
        self.has_stalled = reply == Reply::Unsure;
        if reply == Reply::Approved && input.len() as u64 <= 2 * TRIAL_BYTES {
            self.approved.push(input.into());
        }
        reply
    }

    /// How many of the [`TRIALS`] cases of a spec are approved. It gives up once that must be
    /// fewer than are `wanted`.
    pub(super) fn score(&mut self, spec: &Spec, wanted: usize) -> usize {
        let Ok(generator) = Generator::untried(spec, self.limit) else { return 0 };
        let small = TRIAL_CASES.map(|index| generator.case(0, index));
        // Many a rule holds by luck in a tiny case.
        self.count_approved(
            designs(&generator, TRIAL_BYTES).chain(small),
            TRIALS.saturating_sub(wanted),
        )
    }

    /// The same for its first [`TRIAL_DESIGNS`], at this size.
    pub(super) fn score_of_designs(&mut self, spec: &Spec, bytes: u64, wanted: usize) -> usize {
        let Ok(generator) = Generator::untried(spec, self.limit) else { return 0 };
        self.count_approved(designs(&generator, bytes), TRIAL_DESIGNS.saturating_sub(wanted))
    }

    fn count_approved(
        &mut self,
        cases: impl Iterator<Item = Option<Vec<u8>>>,
        most_misses: usize,
    ) -> usize {
        self.change_subject();
        let (mut approved, mut misses) = (0, 0);
        for case in cases {
            match case.map(|case| self.ask(&case)) {
                Some(Reply::Approved) => approved += 1,
                _ if misses == most_misses => break,
                _ => misses += 1,
            }
        }
        approved
    }

    /// This one question is asked even if the budget is spent.
    pub(super) fn approves_largest(&self, spec: &Spec) -> bool {
        let generator = Generator::untried(spec, self.limit).ok();
        let case = generator.and_then(|generator| generator.case(0, *generator.largest().first()?));
        case.is_some_and(|case| (self.validator)(&case) == Reply::Approved)
    }
}

fn designs(generator: &Generator, bytes: u64) -> impl Iterator<Item = Option<Vec<u8>>> {
    let designs = generator.designs().covering().iter().cycle().zip(0..).take(TRIAL_DESIGNS);
    designs.map(move |(&design, seed)| generator.designed(seed, design, bytes))
}
