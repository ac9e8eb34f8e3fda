//! Finds the true bounds and rules of a learned spec, by asking a validator [`questions`].
//!
//! Each of its [`ends`] is moved out, by the validator's [`complaints`] or else as far as
//! [`constants`] can. If the validator then refuses many of its cases, some [`rules`] are missing.
//! They are guessed at, and learned from the examples that a [`walk`] makes.

mod border;
mod complaints;
mod constants;
mod ends;
mod names;
mod questions;
mod rules;
mod walk;

use ends::End;
use names::Mention;
pub use questions::Reply;
use questions::{Questions, TRIALS};

use crate::learn::{ENOUGH_EXAMPLES, Learner};
use crate::{Expr, Generation, Input, Parsed, Spec};

/// A spec is left as it is if this many of its trial cases are approved.
const GOOD_SCORE: usize = TRIALS * 3 / 4;
/// A walk goes by so many other readings of the examples too.
const OTHER_READINGS: usize = 5;

/// A spec with the bounds and the rules that a validator has shown.
pub struct Widened {
    /// As wide as it was found to be.
    pub spec: Spec,
    /// A stricter one, if the validator refuses the large cases of the first.
    pub for_large_cases: Option<Spec>,
}

struct Widener<'a> {
    spec: Spec,
    examples: Vec<Parsed>,
    /// Only then may a tie or a rule be there by chance.
    has_few_examples: bool,
    mentions: Vec<Mention>,
    least_size: i64,
    questions: Questions<'a>,
}

impl Spec {
    /// This spec with each bound moved out as far as the validator allows, and with the rules that
    /// it asks for. A bound at which it never refuses is unknown to it, and stays. No question is
    /// larger than a case of the `generation`.
    #[must_use]
    pub fn widened(
        &self,
        examples: &[Input],
        generation: &Generation,
        validator: impl Fn(&[u8]) -> Reply,
    ) -> Widened {
        let mut widener = Widener {
            spec: self.clone(),
            examples: Vec::new(),
            has_few_examples: examples.len() < ENOUGH_EXAMPLES,
            mentions: Vec::new(),
            least_size: generation.least_size,
            questions: Questions::new(&validator, generation.limit),
        };
        widener.start_from(self, examples);
        let mut score = widener.widen_bounds();
        widener.add_rules(&mut score);
        if score < GOOD_SCORE && widener.has_few_examples {
            widener.learn_from_a_walk(self, examples, &mut score);
        }
        if widener.has_few_examples {
            widener.widen_alphabets(&mut score);
        }
        widener.cap_sizes();
        Widened { for_large_cases: widener.stricter_for_large_cases(), spec: widener.spec }
    }
}

impl Widener<'_> {
    fn start_from(&mut self, seen: &Spec, examples: &[Input]) {
        (self.spec, self.mentions) = (seen.without_gaps_in_sizes(), Vec::new());
        self.examples = examples.iter().filter_map(|it| seen.validate(it.bytes()).ok()).collect();
        self.find_mentions(examples);
    }

    /// Returns the score of the spec that results.
    fn widen_bounds(&mut self) -> usize {
        let mut ends = self.spec.ends();
        ends.retain(|end| !self.measure(end));
        self.follow_later_bounds();
        // Values go before the sizes that need many of them, and `r` before the `l` below it.
        ends.sort_by_key(|End { range, .. }| {
            (range.is_size, if range.is_size { range.number } else { usize::MAX - range.number })
        });
        let measured = self.spec.clone();
        ends.iter().for_each(|end| self.widen_constant(end));
        self.take_back_bounds_of_a_type(&measured);
        self.questions.score(&self.spec, 0)
    }

    fn learn_from_a_walk(&mut self, seen: &Spec, samples: &[Input], score: &mut usize) {
        // A rule that the samples show may be one that the validator leaves out.
        let has_no_rules = rules::count_rules(seen) == 0 && self.mentions.is_empty();
        let others = Learner::new(samples).filter(|_| has_no_rules).map(|it| it.loose(true));
        let others = others.into_iter().flatten().take(OTHER_READINGS);
        let readings: Vec<_> = others.flat_map(|other| [self.spec.clone(), other]).collect();
        let readings = if readings.is_empty() { vec![self.spec.clone()] } else { readings };
        let mut examples = walk::walk(&readings, samples, &mut self.questions);
        examples.splice(..0, samples.iter().cloned());
        let Some(learned) = Learner::new(&examples).and_then(|it| it.seen()) else { return };
        let before = (self.spec.clone(), self.examples.clone());
        self.start_from(&learned, &examples);
        if !seen.ends().iter().any(|end| seen.is_tied_within_a_line(end)) {
            self.untie();
        }
        let mut new_score = self.widen_bounds();
        if has_no_rules {
            self.drop_rules(&mut new_score);
        }
        self.add_rules(&mut new_score);
        if new_score > *score {
            *score = new_score;
        } else {
            (self.spec, self.examples) = before;
        }
    }

    /// A walk's values stay in one order by chance. So only its indices keep their bounds, and the
    /// validator is asked about the rest.
    fn untie(&mut self) {
        for end in self.spec.ends().iter().filter(|end| end.range.var.is_some()) {
            let bound = self.spec.bound(end);
            let is_index = end.sign > 0 && !matches!(bound, Expr::Call(..));
            if !bound.vars().is_empty() && (!is_index || self.spec.is_tied_within_a_line(end)) {
                self.spec = self.spec.with_bound(end, self.seen_at_most(end));
            }
        }
    }
}
