//! What a statement promises of the arguments, and its spec does not keep.
//!
//! Some promises can be tested. Any other leaves in doubt each made-up case that it could bear on.
//! A sentence that was not understood is a promise only if it shows that it restricts the input.

use std::collections::BTreeSet;

use sharkfuzz_core::Value;
use sharkfuzz_messages::{Message, Say, say};

use super::input::Reading;
use super::invariants::Invariant;
use super::{Parts, SITES};
use crate::phrases::{Phrase, pattern};
use crate::{Doubt, Input};

/// The promises of a function's statement that its spec does not keep.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Promises {
    tests: BTreeSet<Invariant>,
    /// Why any case may be illegal.
    open: Vec<Message>,
    /// Why a case beyond the examples may be.
    of_size: Vec<Message>,
    /// How far the examples go.
    reach: Size,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
struct Size {
    bytes: usize,
    greatest_number: f64,
}

impl Promises {
    /// Marks the doubts that have become tests.
    pub(super) fn take(reading: &mut Reading, parts: &Parts, examples: &[Vec<Value<'_>>]) -> Self {
        let Input::Spec(_) = reading.input else { return Self::default() };
        let sizes = examples.iter().map(|case| Size::of(&Value::lines(case)));
        let mut all = Self { reach: sizes.fold(Size::default(), Size::max), ..Self::default() };
        for (doubt, tests) in reading.doubts.iter_mut().zip(std::mem::take(&mut reading.tests)) {
            match doubt {
                Doubt::Sentence(text) => {
                    let is_compound = parts.phrases.find("compound", text).is_some();
                    let is_promise = !tests.is_empty() || reading.restrictions.contains(text);
                    if is_promise && (is_compound || tests.iter().all(Invariant::is_loose)) {
                        all.add_unkept(text, parts);
                    }
                    if !tests.is_empty() {
                        *doubt = Doubt::Tested(std::mem::take(text));
                    }
                }
                // Columns that no sentence bounds are mostly tied to one another by the story.
                Doubt::Line(tie) if tie.contains("[i][j] <") => all.add_guess(tie),
                // A list of words with no bounds may be of keywords that only the story has.
                Doubt::Guess(field) if pattern!(r"\]\[[0-9.]+\]:chars").is_match(field) => {
                    all.add_guess(field);
                }
                _ => {}
            }
            all.tests.extend(tests);
        }
        all
    }

    fn add_unkept(&mut self, sentence: &str, parts: &Parts) {
        let text = SITES.rewrite(sentence);
        let says = |meaning| parts.phrases.find(meaning, &text).is_some();
        // The reference's answer is held to its bound.
        let is_of_answer = parts.bound_of_answer(sentence).is_some() && !says("answer-exists");
        if is_of_answer {
            return;
        }
        let why = say::FunctionMayBreak { sentence }.message();
        if says("of-size") { &mut self.of_size } else { &mut self.open }.push(why);
    }

    fn add_guess(&mut self, guess: &str) {
        self.open.push(say::FunctionRestsOnGuess { guess }.message());
    }

    /// Whether some of them can be tested.
    pub fn has_tests(&self) -> bool {
        !self.tests.is_empty()
    }

    /// Whether a case, which is one JSON value a line, passes those tests.
    pub fn admits(&self, case: &str) -> bool {
        let is_tested = |at: usize| self.tests.iter().any(|test| test.is_about(at));
        let parsed = |(at, line)| is_tested(at).then(|| Value::parse(line)).flatten();
        let arguments = case.lines().enumerate().map(|it| parsed(it).unwrap_or(Value::Null));
        let arguments: Vec<_> = arguments.collect();
        self.tests.iter().all(|test| test.holds(&arguments))
    }

    /// Why such a case may be illegal all the same.
    pub fn in_doubt_on(&self, case: &str) -> Option<Message> {
        let of_size = self.of_size.iter().filter(|_| Size::of(case).max(self.reach) != self.reach);
        self.open.iter().chain(of_size).next().cloned()
    }
}

impl Parts {
    /// A sentence without the clauses that deny a promise, or only say what a value means.
    pub(super) fn claim(&self, text: &str) -> String {
        let strike = |text: String, it: &Phrase| it.pattern.replace_all(&text, " ").into_owned();
        self.phrases.meaning("explanation").fold(self.without_hedges(text).0, strike)
    }

    /// Whether a [claim](Self::claim) restricts the input. What may be assumed of an argument is
    /// often a rule of the game, so it takes a word that says more.
    pub(super) fn restricts(&self, claim: &str, is_of_argument: bool) -> bool {
        let says = |meaning| self.phrases.find(meaning, claim).is_some();
        says("restriction") || is_of_argument && !says("assumption")
    }
}

impl Size {
    fn of(case: &str) -> Self {
        let numbers = pattern!("[0-9]+").find_iter(case).filter_map(|it| it.as_str().parse().ok());
        Self { bytes: case.len(), greatest_number: numbers.fold(0.0, f64::max) }
    }

    fn max(self, other: Self) -> Self {
        let greatest_number = self.greatest_number.max(other.greatest_number);
        Self { bytes: self.bytes.max(other.bytes), greatest_number }
    }
}
