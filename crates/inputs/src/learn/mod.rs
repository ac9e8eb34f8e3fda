//! Learns a spec from legal inputs.
//!
//! A [`search`] finds the [`layout`] of the lines that has the least [`cost`], and the [`shape`] of
//! each. A [`draft`] then goes over its columns, and states their [`ranges`], their [`ties`] to
//! earlier numbers and their [`rules`], as far as its [`policy`] asks.

mod array;
mod blind;
mod column;
mod cost;
mod draft;
mod field;
mod formula;
mod graph;
mod kinds;
mod layout;
mod lines;
mod names;
mod policy;
mod ranges;
mod rules;
mod search;
mod shape;
mod sizes;
mod ties;

pub(crate) use blind::blind_specs;
use draft::draft;
pub(crate) use field::widened;
use layout::{Reading, Step, next_id};
use lines::Lines;
use policy::{Guesses, Policy};

use crate::{Input, Spec};

/// With fewer examples than this, the layout is a guess and the bounds are unknown.
pub(crate) const ENOUGH_EXAMPLES: usize = 10;
/// So many layouts are tried when in doubt, and so many second choices in the likeliest of them.
const LAYOUTS: usize = 4;
const ALTERNATIVES: usize = 16;
/// There are fewer second choices if drafting them would mean reading more bytes than this.
const MOST_BYTES: usize = 8 << 20;

/// Some examples and the layouts that fit them, from which specs for each purpose are drafted.
pub(crate) struct Learner<'a> {
    examples: &'a [Input],
    lines: Lines<'a>,
    /// The likeliest first.
    layouts: Vec<Vec<Step>>,
}

impl<'a> Learner<'a> {
    /// `None` if an example is not text, or if no layout fits them all.
    pub(crate) fn new(examples: &'a [Input]) -> Option<Self> {
        let lines = Lines::new(examples)?;
        let layouts = search::layouts(&lines);
        (!layouts.is_empty()).then_some(Self { examples, lines, layouts })
    }

    /// The ranges that were seen, and the rules for which there is good evidence.
    pub(crate) fn seen(&self) -> Option<Spec> {
        let policy = if self.examples.len() < ENOUGH_EXAMPLES { Policy::FEW } else { Policy::SEEN };
        self.explained(&self.layouts[0], policy)
    }

    /// Every rule that held: by the likeliest layout, and perhaps by a simpler one.
    pub(crate) fn strict(&self) -> Vec<Spec> {
        let likeliest = &self.layouts[0];
        let Some(own) = self.explained(likeliest, Policy::STRICT) else { return Vec::new() };
        // `n - 1` rows and then a line may be `n` rows, of which a generator makes the last apart.
        let shortest = self.layouts.iter().min_by_key(|steps| next_id(steps));
        let rival = shortest.filter(|steps| next_id(steps) < next_id(likeliest));
        [own].into_iter().chain(rival.and_then(|it| self.explained(it, Policy::STRICT))).collect()
    }

    /// The likeliest layout with any values: with its indices and graphs, and then without them.
    /// `with_doubts`, other guesses and other layouts follow.
    pub(crate) fn loose(&self, with_doubts: bool) -> Vec<Spec> {
        let bytes: usize = self.examples.iter().map(|case| case.bytes().len()).sum();
        let doubts = if with_doubts { ALTERNATIVES.min(MOST_BYTES / (bytes + 1)) } else { 0 };
        let mut specs = Vec::new();
        for (rank, steps) in self.layouts.iter().take(LAYOUTS.min(1 + doubts)).enumerate() {
            let reading = Reading::of_all(&self.lines, steps);
            let loose = draft(&reading, steps, Policy::LOOSE, Guesses::default());
            let alternatives = if rank == 0 { loose.alternatives.min(doubts) } else { 0 };
            let bare = draft(&reading, steps, Policy::BARE, Guesses::default());
            let others = (0..alternatives)
                .map(|other| draft(&reading, steps, Policy::LOOSE, Guesses::reversing(other)));
            for drafted in [loose, bare].into_iter().chain(others) {
                if !specs.contains(&drafted.spec) {
                    specs.push(drafted.spec);
                }
            }
        }
        specs
    }

    /// A spec that reads every example, and has a reason for every length.
    fn explained(&self, steps: &[Step], policy: Policy) -> Option<Spec> {
        let drafted =
            draft(&Reading::of_all(&self.lines, steps), steps, policy, Guesses::default());
        let reads = |case: &Input| drafted.spec.read_case(case).is_some();
        (drafted.is_explained && self.examples.iter().all(reads)).then_some(drafted.spec)
    }
}
