//! Finds how many test cases an input has.

use super::{Claim, Reader};
use crate::formula::{Expr, in_digits};
use crate::layout::{Count, Part};
use crate::promises::{number_in, said};

impl Reader<'_> {
    pub(super) fn read_cases(&mut self) {
        match &self.layout.parts[..] {
            [Part::Line(_), Part::Open(Count::Exactly(Expr::Field(count))), ..] => {
                let count = &mut self.layout.fields[*count];
                count.counts_cases = said("cases", &self.sentences[count.place.0]).is_some();
            }
            [Part::Open(Count::Until(_) | Count::ToEnd), block @ ..] => {
                let is_line = matches!(block, [Part::Line(_), Part::Close]);
                self.read_most("most-cases");
                if is_line {
                    self.read_most("most-lines");
                }
            }
            _ => {}
        }
    }

    fn read_most(&mut self, meaning: &'static str) {
        for (index, sentence) in self.sentences.iter().enumerate() {
            if sentence.is_about_input()
                && let Some(most) = number_in(meaning, &in_digits(&sentence.text))
            {
                self.place = (index, 0);
                self.claim(Claim::Cases(most));
            }
        }
    }
}
