//! Takes from the story what the description of the input leaves open.

use std::ops::Range;

use super::{Claim, Fact, Reader};
use crate::formula::Expr;
use crate::promises::said;
use crate::sentence::{Mark, Section};

impl Reader<'_> {
    /// A story says much that is not about the input, so it only fills gaps. The `unnamed` facts
    /// fill none, as they came from phrases such as "all numbers".
    pub(super) fn read_story(&mut self, index: usize, unnamed: Range<usize>) {
        let (known, doubted) = (self.facts.all.len(), self.facts.doubted.contains(&index));
        self.read_sentence(index, false);
        let told = self.facts.all.split_off(known);
        let is_open = |field: usize, is_high: bool| {
            let mut named = self.facts.all.iter().enumerate().filter(|it| !unnamed.contains(&it.0));
            // Only a formula is surer than those.
            let is_formula = self.sentence().marks.iter().any(|mark| mark.chain().is_some());
            match is_formula {
                true => !named.any(|(_, fact)| self.is_bound(fact, field, is_high)),
                false => !self.has_bound(field, is_high),
            }
        };
        let fills_gap = |fact: &Fact| match &fact.claim {
            Claim::Compare(low, '≤' | '<', high) if self.is_beside_form(low, high) => {
                let sentence = self.sentence();
                sentence.text.contains('(') && (self.ends_in_remark() || !sentence.has("if"))
            }
            Claim::Compare(Expr::Field(low), '≤' | '<', Expr::Field(high)) => {
                is_open(*low, true)
                    && (high < low || is_open(*high, false))
                    && self.has_range_of(*low)
            }
            Claim::Compare(Expr::Field(field), '≤' | '<', high) => {
                high.is_constant() && is_open(*field, true)
            }
            Claim::Compare(low, '≤' | '<', Expr::Field(field)) => {
                low.is_constant() && is_open(*field, false)
            }
            Claim::Letters(field, _) | Claim::Choices(field, _) => {
                self.layout.fields[*field].is_text && !self.has_alphabet(*field, known)
            }
            Claim::Distinct(fields) if !fields.iter().all(|&id| self.is_list_like(id)) => false,
            Claim::Distinct(_) | Claim::Order(_, "distinct") => {
                ["permutation", "gives"].iter().all(|it| self.sentence().has(it))
            }
            _ => false,
        };
        let (kept, mut others): (Vec<_>, Vec<_>) = told.into_iter().partition(fills_gap);
        let is_stated =
            said("stated", self.sentence()).is_some() && said("asking", self.sentence()).is_none();
        // "Numbered from 1 to n" states nothing.
        let is_rule = !self.has_constraints() && !self.sentence().has("between");
        others.retain(|it| is_stated && is_rule && matches!(it.claim, Claim::Compare(..)));
        self.facts.all.extend(kept);
        self.guess(|it| others.into_iter().for_each(|fact| it.claim(fact.claim)));
        if !doubted {
            self.facts.doubted.remove(&index);
        }
    }

    /// Whether the sentence has the field in a chain of three or more, which is seldom a mere condition.
    fn has_range_of(&self, field: usize) -> bool {
        let mut chains = self.sentence().marks.iter().filter_map(Mark::chain);
        chains.any(|chain| {
            chain.signs.len() > 1 && chain.names().any(|it| self.fields_named(it).contains(&field))
        })
    }

    fn ends_in_remark(&self) -> bool {
        self.sentence().text.trim_end_matches('.').ends_with(')')
    }

    /// Whether the story gives a form of query here. Its bounds may come a sentence or two later.
    fn is_beside_form(&self, low: &Expr, high: &Expr) -> bool {
        let (index, fields) = (self.place.0, &self.layout.fields);
        let last_form = fields.iter().map(|it| it.place.0).filter(|&at| at <= index).max();
        let is_own = |id: usize| {
            let told = fields[id].place.0;
            let is_form = self.sentences[told].section == Section::Story;
            told == index
                || is_form && self.ends_in_remark() && last_form == Some(told) && index <= told + 2
        };
        let all = || low.fields().chain(high.fields());
        all().any(is_own) && !all().any(|id| fields[id].is_list())
    }
}
