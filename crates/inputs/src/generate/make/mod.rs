//! Makes the values of one case, from the first line to the last. A block that breaks a rule is
//! made again, with more left to chance each time.

mod edges;
mod graph;
mod keys;
mod layout;
mod list;
mod map;
mod members;
mod mend;
mod number;
mod original;
mod polygon;
mod search;
mod solve;
mod totals;

use std::collections::{BTreeMap, VecDeque};

pub(crate) use edges::{Order, Spread, Tree};
pub(crate) use keys::{NARROWEST_KEYS, Table};
pub(crate) use map::Terrain;
pub(crate) use original::Original;
use sharkfuzz_core::{Cancel, Random};

use super::design::{Choice, Designs};
use super::plan::{Interval, Kind, Plan};
use super::recipe::Recipe;
use super::style::Style;
use crate::values::up_to;
use crate::{Item, Parsed, Repeat, Scope, Span, Spec, Statement, Var};

/// How often one repetition is made again, unless it must differ from all those before it.
const TRIES: usize = 30;

/// After so many draws that came before, a new value is counted out instead. Counting never goes
/// back, so filling all n places of a range takes about n steps.
const COLLISIONS: usize = 4;

/// If at least so many repetitions take half of all the places, chance would mostly collide. They
/// are then counted out from the start, in strides that visit each place once, as this is a prime.
const CROWD: usize = 1000;
const STRIDE: u64 = 2_654_435_761;

/// Counting may have to pass all the earlier values.
fn tries_to_differ(earlier: usize) -> usize {
    TRIES + 16 * earlier
}

/// The part of the spec that could not be met.
#[derive(Clone, Copy)]
pub(crate) struct Stuck(pub(crate) Span);

type Make<T = ()> = Result<T, Stuck>;

/// What stays the same through all the tries at one case.
pub(crate) struct Effort<'s> {
    pub(crate) spec: &'s Spec,
    pub(crate) plan: &'s Plan,
    pub(crate) designs: &'s Designs,
    /// All that each site may be.
    pub(crate) ranges: &'s [Interval],
    pub(crate) random: Random,
    /// How many values may be drawn, and how many have been. This bounds the time and the memory.
    pub(crate) fuel: usize,
    pub(crate) spent: usize,
    pub(crate) most_values: usize,
    pub(crate) original: Option<Original>,
    /// The colliding keys that have been built. A rule may then have changed them.
    pub(crate) keys: Vec<i64>,
    pub(crate) cancel: &'s Cancel,
}

struct Maker<'s, 'm> {
    effort: &'m mut Effort<'s>,
    recipe: Recipe<'s>,
    /// What the recipe asks of each site.
    choices: Vec<Choice>,
    /// By site, values that were built together and are still to come.
    scripts: BTreeMap<usize, VecDeque<i64>>,
    scope: Scope<'s>,
    /// The next site of the plan.
    site: usize,
    /// For each site before that one, its value or the range of its values.
    known: Vec<Interval>,
    /// For each open block, how many repetitions follow the present one.
    remaining: Vec<usize>,
    styles: Vec<Option<Style>>,
    /// For each site that must rise, its value in the repetition before.
    previous: Vec<Option<i64>>,
    /// The index of the innermost repetition, and how many there are.
    repetition: (usize, usize),
    /// How often the open repetitions have been made again.
    tries: usize,
    /// For each site that must differ from its earlier values, how far counting has got.
    counted: Vec<u64>,
    /// While values are counted out, the number whose digits they are.
    digits: Option<u64>,
    /// The sum of the lengths of the rows so far of the grid in hand.
    earlier_cells: usize,
    /// The values that the field in hand may take.
    ranges: Vec<(i64, i64)>,
}

impl<'s> Effort<'s> {
    pub(crate) fn make(&mut self, recipe: Recipe<'s>) -> Make<Parsed> {
        let (spec, sites) = (self.spec, self.plan.sites.len());
        let mut maker = Maker {
            scope: Scope::new(spec, Vec::with_capacity(64)),
            known: self.ranges.to_vec(),
            choices: recipe.theme.choices(self.designs, self.plan, self.ranges),
            scripts: BTreeMap::new(),
            effort: self,
            recipe,
            site: 0,
            remaining: vec![0; sites],
            styles: vec![None; sites],
            previous: vec![None; sites],
            repetition: (0, 1),
            tries: 0,
            counted: vec![0; sites],
            digits: None,
            earlier_cells: 0,
            ranges: Vec::new(),
        };
        maker.statements(spec.body())?;
        Ok(Parsed { values: maker.scope.values.into_owned() })
    }
}

impl<'s> Maker<'s, '_> {
    fn statements(&mut self, block: &'s [Statement]) -> Make {
        block.iter().try_for_each(|statement| match statement {
            Statement::Line(items) => self.items(items),
            Statement::Repeat(repeat) => self.repeat(repeat, Self::statements),
            Statement::Either(blocks) => self.either(blocks),
            Statement::Graph(graph) => self.graph(graph),
            Statement::Require(rule, _) if self.scope.holds(rule) => Ok(()),
            Statement::Require(_, span) => Err(Stuck(*span)),
        })
    }

    fn items(&mut self, items: &'s [Item]) -> Make {
        items.iter().try_for_each(|item| match item {
            Item::Literal(_) | Item::Glue => Ok(()),
            Item::Field(field) if field.lengths.is_empty() => self.single(field),
            Item::Field(field) => self.list(field),
            Item::Repeat(repeat) => self.repeat(repeat, Self::items),
        })
    }

    fn next_site(&mut self) -> usize {
        self.site += 1;
        self.site - 1
    }

    /// Pays for drawing this many values.
    fn spend(&mut self, values: usize, span: Span) -> Make {
        let fits = values <= self.effort.most_values.saturating_sub(self.scope.values.len());
        let is_affordable = values <= self.effort.fuel.saturating_sub(self.effort.spent);
        if !fits || !is_affordable || self.effort.cancel.is_cancelled() {
            return Err(Stuck(span));
        }
        self.effort.spent += values;
        Ok(())
    }

    /// The next number to count out for a site, once chance has failed this often.
    fn count_out(&mut self, site: usize, collisions: usize) -> Option<u64> {
        (collisions >= COLLISIONS).then(|| {
            self.counted[site] += 1;
            self.counted[site] - 1
        })
    }

    fn repeat<T>(&mut self, repeat: &'s Repeat<T>, body: fn(&mut Self, &'s [T]) -> Make) -> Make {
        let site = self.next_site();
        let count = self.length(site, (repeat.id, 0), &repeat.times, repeat.span)?;
        self.repetitions(site, count, repeat.counter, repeat.span, |maker, _| {
            body(maker, &repeat.body)
        })
    }

    fn repetitions(
        &mut self,
        site: usize,
        count: usize,
        counter: Option<Var>,
        span: Span,
        body: impl Fn(&mut Self, usize) -> Make,
    ) -> Make {
        let (plan, outer, tries) = (&self.effort.plan.sites[site], self.repetition, self.tries);
        let outer_digits = self.digits.take();
        self.spend(count, span)?;
        self.outline(site, count, span)?;
        self.scope.push(count as i64);
        self.scope.enter();
        let places = self
            .capacity(site)
            .filter(|&it| count >= CROWD && (1..=2 * count as u64).contains(&it));
        let crowd = places.map(|places| (places, up_to(&mut self.effort.random, places)));
        for index in 0..count {
            self.remaining[site] = count - index - 1;
            let checkpoint = self.scope.checkpoint();
            let most_tries = if plan.checks.is_empty() { TRIES } else { tries_to_differ(index) };
            let mut collisions = 0;
            for again in 0.. {
                self.digits = match crowd {
                    Some((places, first)) if again == 0 => {
                        Some((first + index as u64 * STRIDE) % places)
                    }
                    _ => self.count_out(site, collisions),
                };
                (self.site, self.repetition, self.tries) =
                    (site + 1, (index, count), tries + again);
                self.scope.next(counter, index);
                if counter.is_some() {
                    let counter = self.next_site();
                    self.known[counter] = Interval::point(index as i128 + 1);
                }
                let holds = |maker: &Self| plan.checks.iter().all(|check| maker.scope.holds(check));
                let stuck = match body(self, index) {
                    Ok(()) if holds(self) => break,
                    Ok(()) => {
                        collisions += 1;
                        Stuck(span)
                    }
                    Err(stuck) => {
                        // Another rule was broken, and chance is better at meeting that.
                        collisions = collisions.min(COLLISIONS - 1);
                        stuck
                    }
                };
                if again == most_tries || self.spend(1, span).is_err() {
                    return Err(stuck);
                }
                self.scope.restore(&checkpoint);
            }
        }
        self.scope.leave();
        (self.site, self.repetition, self.tries) = (plan.end, outer, tries);
        self.digits = outer_digits;
        Ok(())
    }

    /// Takes the next block if the one that was drawn cannot be made.
    fn either(&mut self, blocks: &'s [Vec<Statement>]) -> Make {
        let (sites, first) = (&self.effort.plan.sites, self.site);
        let site_of = |branch| (0..branch).fold(first, |site, _| sites[site].end);
        let (drawn, checkpoint) = (self.branch(first, blocks.len()), self.scope.checkpoint());
        let (repetition, tries) = (self.repetition, self.tries);
        let mut made = Err(Stuck(Span::default()));
        for branch in (drawn..blocks.len()).chain(0..drawn) {
            self.site = site_of(branch) + 1;
            self.known[self.site - 1] = Interval::point(1);
            self.scope.push(branch as i64);
            made = self.statements(&blocks[branch]);
            if made.is_ok() || self.spend(1, Span::default()).is_err() {
                break;
            }
            self.scope.restore(&checkpoint);
            (self.repetition, self.tries) = (repetition, tries);
        }
        self.site = site_of(blocks.len());
        made
    }

    fn kind(&self, site: usize) -> &'s Kind {
        &self.effort.plan.sites[site].kind
    }
}
