//! What a statement says of the answer: how free it is, and what is promised of it.

use sharkfuzz_core::Type;

use super::formula::constant;
use super::{Parts, SITES};
use crate::Tolerance;

impl Parts {
    pub(super) fn says(&self, meaning: &'static str) -> bool {
        self.phrases.find(meaning, &self.prose).is_some()
    }

    /// To what depth the lists of an answer may be in any order. The `lines` include what is
    /// said of the examples.
    pub(super) fn any_order(&self, lines: &[String], result: &Type) -> usize {
        let is_shown = lines.iter().any(|it| self.phrases.find("any-order-shown", it).is_some());
        match result.element() {
            Some(_) if (is_shown || self.says("any-order")) && !self.says("ties") => {
                1 + usize::from(self.says("groups") && !self.says("sequences"))
            }
            _ => 0,
        }
    }

    pub(super) fn has_several_answers(&self, lines: &[String], any_order: usize) -> bool {
        let has_alternative = lines.iter().any(|it| self.phrases.find("alternative", it).is_some());
        self.says("several") || self.says("ties") || (any_order == 0 && has_alternative)
    }

    pub(super) fn tolerance(&self) -> Option<Tolerance> {
        let exponent = SITES.find("tolerance", &self.prose)?.pattern.captures(&self.prose)?;
        let error = format!("1e-{}", exponent.iter().skip(1).flatten().next()?.as_str());
        Some(Tolerance { error: error.parse().ok()?, is_absolute: true, is_relative: true })
    }

    pub(super) fn greatest_answer(&self) -> Option<f64> {
        self.prose.lines().filter_map(|line| self.bound_of_answer(line)).reduce(f64::max)
    }

    /// An `answer-within` phrase has the bound as its argument, or captures it.
    pub(super) fn bound_of_answer(&self, line: &str) -> Option<f64> {
        let line = SITES.rewrite(line);
        self.phrases.find("answer-beyond", &line).is_none().then_some(())?;
        let (phrase, mut bound) = (self.phrases.find("answer-within", &line)?, String::new());
        phrase.pattern.captures(&line)?.expand(phrase.argument, &mut bound);
        constant(&bound.replace(' ', ""))
    }
}
