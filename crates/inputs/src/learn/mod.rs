//! Learns a spec from legal inputs.
//!
//! A [`search`] finds the [`layout`] of the lines that has the least [`cost`], and the [`shape`] of
//! each. A [`draft`] then goes over its columns, and states their [`ranges`], their [`ties`] to
//! earlier numbers and their [`rules`], as far as its [`reach`] asks. What a spec cannot state is
//! kept as [`features`].

mod array;
mod blind;
mod careful;
mod checked;
mod column;
mod cost;
mod draft;
mod features;
mod field;
mod formula;
mod geometry;
mod graph;
mod kinds;
mod layout;
mod lines;
mod names;
mod ranges;
mod reach;
mod rules;
mod search;
mod shape;
mod sizes;
mod ties;

use std::sync::Arc;

use careful::{Careful, within};
pub use checked::Structure;
use layout::{Reading, Step, next_id};
use lines::Lines;
use reach::{Guesses, Reach};
use sharkfuzz_core::{Prober, Shrinker};
use sharkfuzz_messages::{Message, Say, say};

use crate::shrink::{explain_in, neighbours_in, shrink_in};
use crate::{Input, Spec, Var};

/// What some legal inputs have in common.
pub struct Learned {
    seen: Spec,
    /// By the likeliest layout, and perhaps by a simpler one.
    careful: Vec<Careful>,
    cases: usize,
}

impl Learned {
    /// With fewer cases than this, the layout is a guess and the bounds are unknown.
    pub const ENOUGH_CASES: usize = 10;

    /// `None` if no layout explains every case.
    pub fn from_cases(cases: &[Input]) -> Option<Self> {
        Self::learn(cases, false)
    }

    /// The same for the cases of a problem folder. They are meant to cover the statement, so their
    /// least sizes mean more.
    pub fn from_prepared_cases(cases: &[Input]) -> Option<Self> {
        Self::learn(cases, true)
    }

    fn learn(cases: &[Input], is_prepared: bool) -> Option<Self> {
        let lines = Lines::new(cases)?;
        let layouts = search::layouts(&lines);
        let draft = |reading: &Reading<'_>, steps: &[Step], reach| {
            let drafted = draft::draft(reading, steps, reach, Guesses::default(), is_prepared);
            let reads = |case: &Input| drafted.spec.read(case.bytes()).is_ok();
            (drafted.is_explained && cases.iter().all(reads)).then_some(drafted)
        };
        let likeliest = layouts.first()?;
        let reading = Reading::of_all(&lines, likeliest);
        let reach = if cases.len() < Self::ENOUGH_CASES { Reach::Guessed } else { Reach::Seen };
        let seen = draft(&reading, likeliest, reach)?.spec;
        let own = draft(&reading, likeliest, Reach::Careful)?;
        // `n - 1` rows and then a line may be `n` rows, of which a generator makes the last apart.
        let shortest = layouts.iter().min_by_key(|steps| next_id(steps));
        let rival = shortest.filter(|steps| next_id(steps) < next_id(likeliest));
        let rival =
            rival.and_then(|steps| draft(&Reading::of_all(&lines, steps), steps, Reach::Careful));
        let careful = [own].into_iter().chain(rival).map(|it| Careful::new(it, cases)).collect();
        Some(Self { seen, careful, cases: cases.len() })
    }

    /// The ranges that were seen, and the rules for which there is good evidence.
    pub fn spec(&self) -> &Spec {
        &self.seen
    }

    /// How many cases it was learned from.
    pub fn cases(&self) -> usize {
        self.cases
    }

    /// The spec as a file to edit, with comments on what is still to be done.
    pub fn template(&self) -> String {
        let (count, is_guess) = (self.cases, self.cases < Self::ENOUGH_CASES);
        let head = match is_guess {
            true => say::LearnTemplateOfFew { count }.message(),
            false => say::LearnTemplate { count }.message(),
        };
        let (head, spec) = (head.to_string(), self.seen.to_string());
        let width = spec
            .lines()
            .map(|line| line.chars().count())
            .filter(|&width| width < 60)
            .max()
            .unwrap_or(0);
        let mark = |line: &str| match is_guess && line.contains([':', '[']) {
            true => format!("{line:width$}  # {}\n", say::LearnFillIn.message()),
            false => format!("{line}\n"),
        };
        head.lines().map(|line| format!("# {line}\n")).chain(spec.lines().map(mark)).collect()
    }

    /// Shrinks a failure that was among the cases. Values stay inside what was seen and every rule
    /// that held is kept, but sizes and the indices tied to them may fall. Returns whether the
    /// failure could be read.
    pub fn shrink(&self, shrinker: &mut Shrinker<'_, Input>) -> bool {
        within(&self.careful, |spaces| shrink_in(spaces, &[], shrinker))
    }

    /// Whether a count or a length in an input is less than in any of these cases.
    pub fn is_below(&self, input: &Input, cases: &[Input]) -> bool {
        let Careful { spec, counts, .. } = &self.careful[0];
        let is_size = |name: &Arc<str>| {
            let var = spec.names().iter().position(|other| other == name);
            var.is_none_or(|var| counts.contains(&Var(var)))
        };
        let extents = |input: &Input| {
            spec.read(input.bytes()).map_or(Vec::new(), |parsed| spec.measure(&parsed))
        };
        let seen: Vec<_> = cases.iter().flat_map(extents).collect();
        extents(input).iter().filter(|size| is_size(&size.name)).any(|size| {
            let least = seen
                .iter()
                .filter(|other| other.name == size.name)
                .map(|other| other.range.start())
                .min();
            least.is_some_and(|least| size.range.start() < least)
        })
    }

    /// Up to `count` inputs that differ little from this one, within the same limits.
    pub fn neighbours(&self, input: &Input, count: usize) -> Vec<Input> {
        within(&self.careful, |spaces| neighbours_in(spaces[0], input, count))
    }

    /// A note for a failure whose tests each pass alone.
    pub fn explain(&self, prober: &Prober<'_, Input>) -> Option<Message> {
        within(&self.careful, |spaces| explain_in(spaces[0], prober))
    }
}
