//! Makes the cases of a spec.
//!
//! The [`plan`] is worked out once: what each rule asks of each value, and how large a case can be.
//! The [`schedule`] turns an index into a [`recipe`], and [`make`] follows that, with a [`style`] for
//! each field. A large case has a [`design`]. A spec with few inputs gets a [`listing`] of them all.

mod design;
mod listing;
mod make;
mod plan;
mod recipe;
mod schedule;
mod special;
mod style;

use std::collections::BTreeMap;
use std::sync::Arc;

use design::Designs;
pub use design::{Design, Hack};
pub(crate) use listing::{Listing, all_inputs};
use make::{Effort, Original, Stuck};
use plan::{Cause, Extremes, Kind, Plan, Refusal};
use recipe::{Recipe, Sizes, Theme};
use schedule::Schedule;
use sharkfuzz_core::{Cancel, Random, Scaled};
use sharkfuzz_messages::{Message, Say, say};
use style::Magnitude;

use crate::{Span, Spec, SpecError};

/// How often a case is started again before its index is given up.
const ATTEMPTS: usize = 40;
/// How many values a case may draw in all its attempts: this many, and some for each of its bytes.
const LEAST_FUEL: usize = 20_000;
const FUEL_PER_BYTE: f64 = 12.0;
/// How many values may be drawn, and for how many indices, to see whether any input fits a spec.
const TRIAL_FUEL: usize = 1_000_000;
const TRIAL_CASES: u64 = 400;
/// How many sizes above the small ones a case is scaled to.
const MOST_HALVINGS: u32 = 12;

/// The cases of a spec. Each is a pure function of a seed and an index.
pub struct Generator {
    spec: Arc<Spec>,
    plan: Plan,
    extremes: Extremes,
    designs: Designs,
    schedule: Schedule,
    limit: u64,
    /// Once this is set, no case is finished.
    pub(crate) cancel: Cancel,
}

impl Spec {
    /// Fails if no input fits this spec, or if one size alone asks for more than `limit` bytes.
    pub fn generator(&self, limit: u64) -> Result<Generator, SpecError> {
        let generator = Generator::untried(self, limit)?;
        generator.find_one().map(|()| generator)
    }

    fn error(&self, span: Span, what: impl Say) -> SpecError {
        SpecError::new(&self.source, span, what.message())
    }
}

/// A few small sizes in short steps, as the time may double with each one, and then doublings.
fn sizes_below(size: i64) -> Vec<i64> {
    let step = (size.min(32) as usize / 8).max(1);
    let small = (step as i64..size.min(32)).step_by(step);
    let halves = (1..=MOST_HALVINGS).rev().map(|halvings| size >> halvings);
    small.chain(halves.filter(|&half| half >= 32)).collect()
}

fn impossible(cause: Cause) -> Message {
    match cause {
        Cause::Range => say::SpecEmptyRange.message(),
        Cause::Length => say::SpecNegativeLength.message(),
        Cause::Distinct => say::SpecTooFewValues.message(),
        Cause::Graph => say::SpecNoSuchGraph.message(),
        Cause::Rule => say::SpecImpossibleRule.message(),
    }
}

impl Generator {
    /// Unlike [`Spec::generator`], this makes no trial case, so the spec may turn out to have none.
    pub(crate) fn untried(spec: &Spec, limit: u64) -> Result<Self, SpecError> {
        let plan = Plan::new(spec);
        let extremes = Extremes::new(&plan, limit).map_err(|refusal| match refusal {
            Refusal::Impossible(span, cause) => spec.error(span, impossible(cause)),
            Refusal::TooLarge(span, bytes) => {
                let [needed, limit] =
                    [bytes, limit as f64].map(|bytes| (bytes / f64::from(1 << 20)).ceil() as u64);
                spec.error(span, say::SpecTooLarge { needed, limit, vast: needed > 1 << 20 })
            }
        })?;
        let designs = Designs::new(&plan, &extremes);
        let schedule = Schedule::new(&plan, &extremes, &designs);
        Ok(Self {
            spec: spec.clone().into(),
            plan,
            extremes,
            designs,
            schedule,
            limit,
            cancel: Cancel::default(),
        })
    }

    /// The spec that its cases keep.
    pub fn spec(&self) -> &Spec {
        &self.spec
    }

    /// An input that the spec accepts. `None` is rare, unless a rule can be met only by luck.
    pub fn case(&self, seed: u64, index: u64) -> Option<Vec<u8>> {
        self.attempt(&mut self.effort(seed, index), index).ok()
    }

    /// The indices of the cases that have some size at its greatest.
    pub fn largest(&self) -> Vec<u64> {
        self.schedule.largest_indices().collect()
    }

    /// Gives some indices to each of these hacks that the spec has room for.
    pub(crate) fn allow(&mut self, hacks: impl Iterator<Item = Hack>) {
        self.schedule.hacks =
            hacks.filter(|it| it.fits(&self.plan, &self.extremes.ranges)).collect();
    }

    pub(crate) fn hack(&self, index: u64) -> Option<Hack> {
        self.schedule.hack(index)
    }

    pub(crate) fn limit_extremes(&mut self, most: usize) {
        self.schedule.largest.truncate(most);
    }

    pub(crate) fn greatest_bytes(&self) -> u64 {
        self.extremes.all[0].bytes as u64
    }

    pub(crate) fn designs(&self) -> &Designs {
        &self.designs
    }

    /// A case of about this many bytes, unless the bounds come first.
    pub(crate) fn designed(&self, seed: u64, design: Design, bytes: u64) -> Option<Vec<u8>> {
        let extreme = self.extremes.all.get(design.extreme)?;
        let capped = extreme.cap(bytes as f64).map(|cap| Sizes::UpTo(extreme, cap));
        let sizes = capped.unwrap_or(Sizes::Exactly(extreme, 0));
        let recipe = Recipe { sizes, magnitude: Magnitude::Full, theme: Theme::Designed(design) };
        self.follow(&mut self.effort(seed, u64::MAX), recipe).ok()
    }

    /// Whether the sizes at their greatest together would pass the input limit, so that no case has that.
    pub fn is_capped(&self) -> bool {
        self.extremes.is_capped
    }

    /// Legal cases like this one at rising sizes, ending with itself.
    pub fn scale(&self, case: &[u8]) -> Vec<Scaled<Vec<u8>>> {
        let Ok(parsed) = self.spec.validate(case) else { return Vec::new() };
        let Some((name, size @ 2..)) = self.spec.greatest_size(&parsed, None) else {
            return Vec::new();
        };
        let scaled = |size: i64, case| Scaled { name: name.clone(), size: size as u64, case };
        let has_sizes = self.plan.sites.iter().any(|site| matches!(site.kind, Kind::Size(_)));
        let original = Original::new(&self.spec, &parsed, has_sizes);
        let recipe =
            Recipe { sizes: Sizes::Tiny(4), magnitude: Magnitude::Full, theme: Theme::Drawn };
        let (mut cases, mut last) = (Vec::new(), 0);
        for wanted in sizes_below(size) {
            let mut effort = self.effort(0, 0);
            effort.fuel += 16 * parsed.values.len();
            effort.original = Some(original.scaled(size, wanted));
            let Ok(made) = effort.make(recipe) else { continue };
            let reached = self.spec.greatest_size(&made, Some(&name)).map_or(0, |(_, size)| size);
            if last < reached && reached < size {
                cases.extend(self.spec.write_legal(&made).map(|case| scaled(reached, case)));
                last = reached;
            }
        }
        cases.push(scaled(size, case.to_vec()));
        cases
    }

    fn effort(&self, seed: u64, index: u64) -> Effort<'_> {
        Effort {
            spec: &self.spec,
            plan: &self.plan,
            designs: &self.designs,
            ranges: &self.extremes.ranges,
            random: Random::new(seed, index),
            fuel: LEAST_FUEL,
            spent: 0,
            most_values: self.limit.try_into().unwrap_or(usize::MAX),
            original: None,
            keys: Vec::new(),
            cancel: &self.cancel,
        }
    }

    fn attempt<'g>(&'g self, effort: &mut Effort<'g>, index: u64) -> Result<Vec<u8>, Stuck> {
        let recipe = self.schedule.recipe(&self.extremes, &self.designs, index, &mut effort.random);
        self.follow(effort, recipe)
    }

    fn follow<'g>(
        &self,
        effort: &mut Effort<'g>,
        mut recipe: Recipe<'g>,
    ) -> Result<Vec<u8>, Stuck> {
        let bytes = recipe.sizes.bytes().max(self.extremes.least_bytes);
        effort.fuel += (FUEL_PER_BYTE * bytes) as usize;
        let mut first_stuck = None;
        // An eased hack would be none, and would still be named as one.
        let attempts = if matches!(recipe.theme, Theme::Hack(_)) { 1 } else { ATTEMPTS };
        for attempt in 0..attempts {
            // The reader has the last word, as text can be read in ways that the maker did not mean.
            let text = effort.make(recipe).map(|parsed| match recipe.theme {
                Theme::Hack(hack) if !hack.shows_in(&parsed.values, &effort.keys) => None,
                _ => self.spec.write(&parsed),
            });
            match text.map(|text| {
                text.filter(|text| text.len() as u64 <= self.limit && self.spec.accepts(text))
            }) {
                Ok(Some(text)) => return Ok(text),
                Ok(None) => {}
                Err(stuck) => first_stuck = first_stuck.or(Some(stuck)),
            }
            recipe = recipe.eased(attempt, &mut effort.random);
        }
        Err(first_stuck.unwrap_or(Stuck(Span::default())))
    }

    /// Blames the part of the spec that stopped the most cases.
    fn find_one(&self) -> Result<(), SpecError> {
        let (mut failures, mut spent) = (BTreeMap::new(), 0);
        // Large values and large sizes come early, in case a rule needs them.
        for index in (0..TRIAL_CASES).flat_map(|index| [index, 4 * index + 25, 8 * index + 64]) {
            let mut effort = self.effort(0, index);
            let Err(Stuck(span)) = self.attempt(&mut effort, index) else { return Ok(()) };
            *failures.entry((span.start, span.end)).or_insert(0) += 1;
            spent += effort.spent + ATTEMPTS * self.plan.sites.len();
            if spent > TRIAL_FUEL {
                break;
            }
        }
        Err(match failures.into_iter().max_by_key(|&(_, count)| count) {
            Some(((start, end), _)) if end > 0 => {
                self.spec.error(Span { start, end }, say::SpecNoneFound)
            }
            _ => self.spec.error(Span::default(), say::SpecAmbiguous),
        })
    }
}
