//! Finds words that are taken from an earlier list, such as the names at the ends of an edge. A
//! validator refuses any other word there, so no probe would get past them.

use super::{TRIALS, Widener};
use crate::spec::Part;
use crate::{Expr, Field, Input, Operator, Rule, Spec, TotalKind, Var};

/// A word, and the list that it is from.
#[derive(Clone, Copy)]
pub(super) struct Mention {
    word: Var,
    list: Var,
}

impl Widener<'_> {
    pub(super) fn find_mentions(&mut self, examples: &[Input]) {
        let mentions = self.spec.mentions(examples);
        if mentions.is_empty() {
            return;
        }
        let listed = self.spec.with_mentions(&mentions);
        let named_once = listed.with_distinct_lists(&mentions);
        let reads_all = examples.iter().all(|case| named_once.read_case(case).is_some());
        let listed = if reads_all { named_once } else { listed };
        // Two names on a line are often an edge of a simple graph, which may have no direction.
        let edges = [Operator::Unequal, Operator::Less].map(|it| listed.with_edges(&mentions, it));
        let mut best = self.questions.score(&self.spec, 0);
        for guess in [listed].into_iter().chain(edges) {
            let approved = if best < TRIALS { self.questions.score(&guess, best + 1) } else { 0 };
            if approved > best {
                (best, self.spec, self.mentions) = (approved, guess, mentions.clone());
            }
        }
    }
}

impl Spec {
    /// Each word with the first earlier list that has it in every example.
    fn mentions(&self, examples: &[Input]) -> Vec<Mention> {
        let (mut lists, mut mentions, mut depth) = (Vec::new(), Vec::new(), 0);
        self.edited(|part| match part {
            Part::Field(field) => {
                let holds = |mention: &Mention| {
                    let spec = self.with_mentions(&[*mention]);
                    field.is_word() && examples.iter().all(|case| spec.read_case(case).is_some())
                };
                match lists.iter().map(|&list| Mention { word: field.var, list }).find(holds) {
                    Some(mention) => mentions.push(mention),
                    None if field.is_word_list() || field.is_word() && depth > 0 => {
                        lists.push(field.var)
                    }
                    None => {}
                }
            }
            Part::Repeat { .. } | Part::Graph(_) | Part::Choice => depth += 1,
            Part::End => depth -= 1,
            Part::Line | Part::Require(_) => {}
        });
        mentions
    }

    fn with_mentions(&self, mentions: &[Mention]) -> Self {
        self.with_words_alike(mentions).with_rules(&|line| {
            let here = mentions.iter().filter(|it| line.iter().any(|field| field.var == it.word));
            let members = |list: Var| Expr::total(TotalKind::Members, vec![list.into()]);
            here.map(|it| Expr::Var(it.word).join(Operator::In, members(it.list))).collect()
        })
    }

    /// Gives each word the letters and the lengths of its list.
    pub(super) fn with_words_alike(&self, mentions: &[Mention]) -> Self {
        let mut earlier: Vec<Field> = Vec::new();
        self.edited(|part| {
            let Part::Field(field) = part else { return };
            let mention = mentions.iter().find(|it| it.word == field.var);
            if let Some(list) =
                mention.and_then(|it| earlier.iter().rfind(|list| list.var == it.list))
            {
                field.domain = list.domain.clone();
                field.lengths = Vec::from_iter(list.lengths.last().cloned());
            }
            earlier.push(field.clone());
        })
    }

    fn with_distinct_lists(&self, mentions: &[Mention]) -> Self {
        let is_list = |field: &Field| mentions.iter().any(|it| it.list == field.var);
        let spec = self.edited(|part| match part {
            Part::Field(field) if is_list(field) && field.is_grid() => {
                field.rules.insert(Rule::Distinct);
            }
            _ => {}
        });
        spec.with_rules(&|line| {
            let repeated = line.iter().filter(|field| is_list(field) && !field.is_grid());
            repeated.map(|it| Expr::total(TotalKind::Distinct, vec![it.var.into()])).collect()
        })
    }

    /// No line has the same two names as another, and the two compare in this way.
    fn with_edges(&self, mentions: &[Mention], comparison: Operator) -> Self {
        self.with_rules(&|line| {
            let here = mentions.iter().filter(|it| line.iter().any(|field| field.var == it.word));
            let [a, b] = here.map(|it| it.word).collect::<Vec<_>>()[..] else { return Vec::new() };
            let differ = Expr::total(TotalKind::Distinct, vec![a.into(), b.into()]);
            vec![Expr::Var(a).join(comparison, b), differ]
        })
    }
}
