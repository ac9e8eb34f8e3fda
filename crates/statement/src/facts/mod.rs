//! Turns what the sentences say into facts about the layout's fields.
//!
//! `formulas` reads comparisons and `wording` reads phrases. Whatever either leaves unused makes its
//! sentence a doubt.

mod cases;
mod conditions;
mod existence;
mod figures;
mod formulas;
mod graphs;
mod habits;
mod kinds;
mod legend;
mod names;
mod neighbours;
mod numbers;
mod owners;
mod permutations;
mod properties;
mod wording;

use std::collections::BTreeSet;

use crate::formula::{Expr, Function};
use crate::layout::{Layout, Place};
use crate::sentence::{Section, Sentence};
use properties::Property;

/// More facts than this are reported and not used, as each may be tried by itself.
const MOST_FACTS: usize = 200;

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Claim {
    /// With one of `< ≤ = ≠`.
    Compare(Expr, char, Expr),
    /// The numbers, ranges, words or characters that a field may have.
    Choices(usize, Vec<Expr>),
    /// A class of characters, such as `a-z`.
    Letters(usize, &'static str),
    /// No two repetitions agree in all of these.
    Distinct(Vec<usize>),
    /// No value of the second field is one of the first.
    Apart(usize, usize),
    /// No digit of the field is 0.
    ZeroFree(usize),
    /// The most cases in an input that does not count them.
    Cases(i128),
    /// One of the spec's words for a list, such as `sorted`, or `no-leading-zero`.
    Order(usize, &'static str),
    Decimals(usize, i128),
    /// No value of the field is the same as the next.
    Changing(usize),
    /// The points are the corners of a `convex` or a simple `polygon`, anticlockwise by one of these
    /// pairs of axes.
    Polygon(&'static str, Vec<[usize; 2]>),
    /// At least one query of this part has the form that begins with this number.
    Asked(usize, i128),
    /// One of the spec's words for a graph, of the edges that begin with this field.
    Graph(usize, &'static str),
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Fact {
    pub(crate) claim: Claim,
    pub(crate) sentence: usize,
    /// Whether its sums are over the whole input, and not over one case.
    pub(crate) is_overall: bool,
}

#[derive(Default)]
pub(crate) struct Facts {
    pub(crate) all: Vec<Fact>,
    /// The sentences that were not fully used.
    pub(crate) doubted: BTreeSet<usize>,
}

struct Reader<'a> {
    layout: &'a mut Layout,
    sentences: &'a [Sentence],
    facts: Facts,
    place: Place,
    /// The kinds of query that the present sentence is about, if it is not about all.
    kinds: Option<Vec<i128>>,
    /// What is said of no name, as in "each is at most 100". It waits until all names are done.
    unowned: Vec<(Property, Place)>,
    /// "Positive" waits too, as authors write it beside a formula that allows 0.
    signs: Vec<(Property, Vec<Expr>, Place)>,
    /// "A power of two" waits for the bounds within which to list them. It has its field and base.
    powers: Vec<(usize, i128, Place)>,
}

impl Facts {
    /// `used` are the sentences that gave the layout. Fields are marked as texts on the way.
    pub(crate) fn gather(layout: &mut Layout, sentences: &[Sentence], used: &[usize]) -> Self {
        // `|S|` is a length only if S is a text, which a later sentence may be the first to say.
        Reader::read(layout, sentences, used).split_by_kind();
        Reader::read(layout, sentences, used).facts
    }
}

impl<'a> Reader<'a> {
    fn read(layout: &'a mut Layout, sentences: &'a [Sentence], used: &[usize]) -> Self {
        let mut reader = Self {
            layout,
            sentences,
            facts: Facts::default(),
            place: (0, 0),
            kinds: None,
            unowned: Vec::new(),
            signs: Vec::new(),
            powers: Vec::new(),
        };
        reader.read_all(used);
        reader
    }

    fn read_all(&mut self, used: &[usize]) {
        let mut story = Vec::new();
        for (index, sentence) in self.sentences.iter().enumerate() {
            if !sentence.is_about_input() {
                story.push(index);
            } else {
                self.read_sentence(index, used.contains(&index));
            }
        }
        self.read_parents();
        self.read_polygon();
        self.read_graphs();
        self.read_signs();
        for (property, place) in std::mem::take(&mut self.unowned) {
            self.place = place;
            self.give_to_likeliest(&property);
        }
        story.into_iter().for_each(|index| self.read_story(index));
        self.read_signs();
        for (field, base, place) in std::mem::take(&mut self.powers) {
            self.place = place;
            self.list_powers(field, base);
        }
        for (property, place) in std::mem::take(&mut self.unowned) {
            self.place = place;
            self.give_to_last_unbounded(&property);
        }
        self.read_cases();
        self.read_habits();
    }

    fn read_signs(&mut self) {
        for (property, subjects, place) in std::mem::take(&mut self.signs) {
            self.place = place;
            let has_least = |subject: &Expr| {
                self.facts.all.iter().any(|fact| match &fact.claim {
                    Claim::Compare(Expr::Call(Function::Abs, inner), '≤' | '<', _) => {
                        inner[0] == *subject && !self.sentence().is_about_input()
                    }
                    Claim::Compare(low, '≤' | '<', high) => low.is_constant() && high == subject,
                    _ => false,
                })
            };
            let members = subjects.into_iter().flat_map(|subject| match subject {
                Expr::Call(Function::Tuple, members) => members,
                _ => vec![subject],
            });
            let subjects: Vec<_> = members.filter(|subject| !has_least(subject)).collect();
            self.apply(&property, &subjects);
        }
    }

    /// A story says much that is not about the input, so it only fills gaps.
    fn read_story(&mut self, index: usize) {
        let (known, doubted) = (self.facts.all.len(), self.facts.doubted.contains(&index));
        self.read_sentence(index, false);
        for fact in self.facts.all.split_off(known) {
            let (sentence, fields) = (&self.sentences[index], &self.layout.fields);
            let last_form = fields.iter().map(|it| it.place.0).filter(|&at| at <= index).max();
            // The bounds may close a form's description, a sentence or two later.
            let is_closing = sentence.text.trim_end_matches('.').ends_with(')');
            let is_own = |id: usize| {
                let told = fields[id].place.0;
                let is_form = self.sentences[told].section == Section::Story;
                told == index
                    || is_form && is_closing && last_form == Some(told) && index <= told + 2
            };
            let fills_gap = match &fact.claim {
                // The bounds beside a form of query.
                Claim::Compare(low, '≤' | '<', high)
                    if low.fields().chain(high.fields()).any(is_own)
                        && !low
                            .fields()
                            .chain(high.fields())
                            .any(|id| self.layout.fields[id].is_list()) =>
                {
                    sentence.text.contains('(') && (is_closing || !sentence.has("if"))
                }
                Claim::Compare(Expr::Field(field), '≤' | '<', high) => {
                    high.is_constant() && !self.has_bound(*field, true)
                }
                Claim::Compare(low, '≤' | '<', Expr::Field(field)) => {
                    low.is_constant() && !self.has_bound(*field, false)
                }
                Claim::Letters(field, _) | Claim::Choices(field, _) => {
                    self.layout.fields[*field].is_text && !self.has_alphabet(*field, known)
                }
                Claim::Distinct(fields) if !fields.iter().all(|&id| self.is_list_like(id)) => false,
                Claim::Distinct(_) | Claim::Order(_, "distinct") => {
                    ["permutation", "gives"].iter().all(|it| self.sentences[index].has(it))
                }
                _ => false,
            };
            if fills_gap {
                self.facts.all.push(fact);
            }
        }
        if !doubted {
            self.facts.doubted.remove(&index);
        }
    }

    fn sentence(&self) -> &Sentence {
        &self.sentences[self.place.0]
    }

    fn claim(&mut self, claim: Claim) {
        let is_overall = self.sentence().has("overall");
        let fact = Fact { claim, sentence: self.place.0, is_overall };
        if self.facts.all.len() == MOST_FACTS {
            self.doubt();
        } else if !self.facts.all.contains(&fact) {
            self.facts.all.push(fact);
        }
    }

    fn doubt(&mut self) {
        self.facts.doubted.insert(self.place.0);
    }

    fn has_bound(&self, field: usize, is_high: bool) -> bool {
        let own = Expr::Field(field);
        self.facts.all.iter().any(|fact| match &fact.claim {
            Claim::Compare(left, '=', right) => *left == own || *right == own,
            Claim::Compare(Expr::Call(Function::Abs, inner), '≤' | '<', _) => inner[0] == own,
            Claim::Compare(low, '≤' | '<', high) => own == *if is_high { low } else { high },
            Claim::Choices(other, _) => *other == field && !self.layout.fields[field].is_text,
            _ => false,
        })
    }

    /// By the first so many facts.
    fn has_alphabet(&self, field: usize, facts: usize) -> bool {
        self.facts.all[..facts].iter().any(|fact| {
            matches!(fact.claim, Claim::Letters(other, _) | Claim::Choices(other, _) if other == field)
        })
    }
}
