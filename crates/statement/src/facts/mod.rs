//! Turns what the sentences say into facts about the layout's fields.
//!
//! `formulas` reads comparisons and `wording` reads phrases. Whatever either leaves unused makes its
//! sentence a doubt. A phrase with no name waits for `owners`, and guesses come last.

mod cases;
mod conditions;
mod descriptions;
mod distinct;
mod existence;
mod figures;
mod formulas;
mod graphs;
mod habits;
mod kinds;
mod legend;
mod logic;
mod names;
mod neighbours;
mod numbers;
mod owners;
mod permutations;
mod properties;
mod story;
mod topic;
mod twins;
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
    /// Comparisons that are joined by `∧` and `∨`.
    Holds(Expr),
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
    /// Whether the statement only hints at it. A sample may then overrule it without a word.
    pub(crate) is_guess: bool,
}

impl Claim {
    /// The last field that it is about, if it can be a guess.
    pub(crate) fn field(&self) -> Option<usize> {
        match self {
            Self::Compare(left, _, right) => left.fields().chain(right.fields()).max(),
            Self::Distinct(fields) => fields.last().copied(),
            Self::Apart(_, id) | Self::Choices(id, _) | Self::Changing(id) => Some(*id),
            Self::Order(id, _) | Self::Graph(id, _) => Some(*id),
            _ => None,
        }
    }
}

/// A phrase whose fields are not known yet.
type Waiting = (Property, Place);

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
    unowned: Vec<Waiting>,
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
        let named = self.facts.all.len();
        self.read_unowned();
        let unnamed = named..self.facts.all.len();
        story.into_iter().for_each(|index| self.read_story(index, unnamed.clone()));
        self.read_signs();
        for (field, base, place) in std::mem::take(&mut self.powers) {
            self.place = place;
            self.list_powers(field, base);
        }
        let waiting = std::mem::take(&mut self.unowned);
        for (property, place) in &waiting {
            self.place = *place;
            self.give_to_last_unbounded(property, &waiting);
        }
        self.read_cases();
        self.copy_from_twins();
        self.guess_graphs();
        self.guess_distinct();
        self.guess_permutations();
        self.read_habits();
    }

    fn read_unowned(&mut self) {
        let mut waiting = std::mem::take(&mut self.unowned);
        // "Positive" gives way to any bound that is spelled out.
        waiting.sort_by_key(|(it, _)| (it.meaning, it.argument) == ("above", "sign"));
        waiting.retain(|(property, place)| {
            self.place = *place;
            self.give_to_likeliest(property)
        });
        let known = self.facts.all.len();
        for (property, place) in &waiting {
            self.place = *place;
            self.give_to_the_rest(property, known);
        }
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

    fn sentence(&self) -> &Sentence {
        &self.sentences[self.place.0]
    }

    fn claim(&mut self, claim: Claim) {
        let is_overall = self.sentence().has("overall");
        let fact = Fact { claim, sentence: self.place.0, is_overall, is_guess: false };
        if self.facts.all.len() == MOST_FACTS {
            self.doubt();
        } else if !self.facts.all.contains(&fact) {
            self.facts.all.push(fact);
        }
    }

    /// Takes all that `read` claims for a guess.
    fn guess(&mut self, read: impl FnOnce(&mut Self)) {
        let known = self.facts.all.len();
        read(self);
        for fact in self.facts.all.split_off(known) {
            if self.facts.all.iter().all(|it| it.claim != fact.claim) {
                self.facts.all.push(Fact { is_guess: true, ..fact });
            }
        }
    }

    /// A statement with such a section leaves little to its story.
    fn has_constraints(&self) -> bool {
        self.sentences.iter().any(|it| it.section == Section::Constraints)
    }

    fn doubt(&mut self) {
        self.facts.doubted.insert(self.place.0);
    }

    fn has_bound(&self, field: usize, is_high: bool) -> bool {
        self.facts.all.iter().any(|fact| self.is_bound(fact, field, is_high))
    }

    fn is_bound(&self, fact: &Fact, field: usize, is_high: bool) -> bool {
        let own = Expr::Field(field);
        match &fact.claim {
            Claim::Compare(left, '=', right) => *left == own || *right == own,
            Claim::Compare(Expr::Call(Function::Abs, inner), '≤' | '<', _) => inner[0] == own,
            Claim::Compare(low, '≤' | '<', high) => own == *if is_high { low } else { high },
            Claim::Choices(other, _) => *other == field && !self.layout.fields[field].is_text,
            _ => false,
        }
    }

    /// By the first so many facts.
    fn has_alphabet(&self, field: usize, facts: usize) -> bool {
        self.facts.all[..facts].iter().any(|fact| {
            matches!(fact.claim, Claim::Letters(other, _) | Claim::Choices(other, _) if other == field)
        })
    }
}
