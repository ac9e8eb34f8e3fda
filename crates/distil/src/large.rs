//! Takes cases at the bounds: the extremes, the hacks, and the designs that cost the most.
//!
//! None of them is shrunk, since its size is what it is there for.

use std::cmp::Reverse;
use std::collections::{BTreeMap, HashSet};
use std::time::{Duration, Instant};

use rayon::prelude::*;
use sharkfuzz_core::{Case, Designer, Problem, Result};
use sharkfuzz_messages::{Message, Say, say};

use crate::candidate::{Candidate, SMALL_CASE};
use crate::effort::Step;
use crate::mutation::Mutation;
use crate::pool::LARGEST_KEPT;
use crate::{Task, Vetted};

/// Of the room, the percentage for the problem's own large cases, and for those with the designs.
const OWN_SHARE: usize = 28;
const WHOLE_SHARE: usize = 38;
/// No design is added once the inputs take this many bytes.
const MOST_BYTES: usize = 64 << 20;
/// Small hacks need luck, so each gets this many cases, from among the first generated ones.
const CASES_FOR_HACK: usize = 2;
const SEARCHED_FOR_HACKS: u64 = 512;
/// So many designs are tried at a small size, and so many of the costliest come first.
const MOST_DESIGNS: usize = 48;
const COSTLIEST: usize = 2;
/// Where the reference cannot answer a design, it is tried at this share of the size.
const STEP_DOWN: u64 = 6;
/// So many cases are made side by side. It is fixed, so that the number of workers does not show.
const AT_ONCE: usize = 4;

/// A vetted case, with its name and its reason.
pub(crate) struct Large<C> {
    pub name: String,
    pub reason: Message,
    pub candidate: Candidate<C>,
}

enum Source<'a, C> {
    Generated(u64),
    Held(&'a C, Message),
}

struct Chooser<'a, P: Problem> {
    task: &'a Task<'a, P>,
    pool: &'a [Candidate<P::Case>],
    chosen: Vec<Large<P::Case>>,
    /// How long the last few cases took. A round that overran would starve the small cases.
    last_round: Duration,
}

pub(crate) fn choose<'a, P: Problem>(
    task: &'a Task<'a, P>,
    mutation: Option<&Mutation<'_, P>>,
    pool: &'a [Candidate<P::Case>],
) -> Result<Vec<Large<P::Case>>> {
    let mut chooser = Chooser { task, pool, chosen: Vec::new(), last_round: Duration::ZERO };
    chooser.add_own()?;
    if let Some(designer) = task.guidance.and_then(|it| it.mutator.designer()) {
        chooser.add_designs(designer, mutation)?;
    }
    if chooser.chosen.is_empty() {
        chooser.add_largest_found()?;
    }
    Ok(chooser.chosen)
}

impl<P: Problem> Chooser<'_, P> {
    fn add_own(&mut self) -> Result<()> {
        let (task, problem) = (self.task, self.task.oracle.problem());
        let (room, heaviest) = ((task.room * OWN_SHARE).div_ceil(100), problem.heaviest());
        let held = heaviest.iter().map(|case| Source::Held(case, say::DistilHeavy.message()));
        let stored = task.stored.iter().rev().filter(|it| it.case.text().len() > LARGEST_KEPT);
        let stored =
            stored.map(|it| Source::Held(&it.case, say::StoredCase { name: &it.name }.message()));
        let generated = self.indices(room).into_iter().map(Source::Generated);
        let sources: Vec<_> = held.chain(generated).chain(stored).take(room).collect();
        for (number, sources) in sources.chunks(AT_ONCE).enumerate() {
            // The first few are the extremes, which are worth the time of the next step too.
            let step = if number > 0 { Step::MakingLarge } else { Step::Hunting };
            if task.effort.lacks_time(step, self.last_round) {
                break;
            }
            let began = Instant::now();
            let made: Vec<_> = sources.par_iter().map(|source| self.make(source)).collect();
            self.last_round = began.elapsed();
            for large in made {
                self.add(large?);
            }
        }
        Ok(())
    }

    /// A brute force may not answer the largest twice, so one of half the size is tried next.
    fn add_largest_found(&mut self) -> Result<()> {
        let (mut most, mut reason) = (usize::MAX, say::DistilLargestFound.message());
        while self.chosen.is_empty() {
            let within = self.pool.iter().filter(|it| it.bytes < most);
            let largest = within.max_by_key(|it| &it.case).filter(|it| self.is_large(&it.case));
            let Some(largest) = largest.filter(|it| !self.holds(&it.case)) else { break };
            self.add(self.vet("large".into(), reason, largest.case.clone())?);
            (most, reason) = (largest.bytes / 2, say::DistilForVariety.message());
        }
        Ok(())
    }

    /// Those of the largest cases and of the hacks. A hack gives way only to the first few.
    fn indices(&self, room: usize) -> Vec<u64> {
        let (problem, hack) = (self.task.oracle.problem(), self.task.hack);
        let (mut hacks, mut plain): (Vec<_>, Vec<_>) =
            problem.largest_generated().into_iter().partition(|&index| hack(index).is_some());
        let mut counts = BTreeMap::new();
        for index in 0..SEARCHED_FOR_HACKS.min(problem.case_count().unwrap_or(u64::MAX)) {
            let Some(name) = hack(index).filter(|_| !hacks.contains(&index)) else { continue };
            let count = counts.entry(name).or_insert(0);
            *count += 1;
            hacks.extend((*count <= CASES_FOR_HACK).then_some(index));
        }
        plain.truncate(room.saturating_sub(hacks.len()).max(room.div_ceil(2)));
        [plain, hacks].concat()
    }

    fn make(&self, source: &Source<'_, P::Case>) -> Result<Option<Large<P::Case>>> {
        let problem = self.task.oracle.problem();
        let index = match source {
            Source::Held(case, reason) => {
                return self.vet("large".into(), reason.clone(), (*case).clone());
            }
            &Source::Generated(index) => index,
        };
        let origin = problem.origin(index);
        let case = problem.generate(index).map_err(|error| error.at(&origin))?;
        let (name, reason) = match (self.task.hack)(index) {
            Some(hack) => (format!("hack-{hack}"), origin),
            None if self.pool.iter().any(|it| it.is_small() && Some(&it.case) == case.as_ref()) => {
                return Ok(None);
            }
            None if case.as_ref().is_some_and(|case| !self.is_large(case)) => {
                ("shape".into(), say::DistilShape.message())
            }
            None => ("large".into(), say::DistilAtBounds { origin }.message()),
        };
        case.map_or(Ok(None), |case| self.vet(name, reason, case))
    }

    fn add_designs(
        &mut self,
        designer: &dyn Designer<P::Case>,
        mutation: Option<&Mutation<'_, P>>,
    ) -> Result<()> {
        let room = (self.task.room * WHOLE_SHARE).div_ceil(100);
        let designs = self.ranked(designer, mutation)?;
        let (mut rest, mut bytes) = (&designs[..], None);
        while !rest.is_empty() && self.chosen.len() < room && self.bytes() < MOST_BYTES {
            if self.task.effort.lacks_time(Step::MakingLarge, self.last_round) {
                break;
            }
            let began = Instant::now();
            let count = AT_ONCE.min(room - self.chosen.len()).min(rest.len());
            let make = |(design, reason): &(usize, Message)| {
                let case = designer.case(None, *design, bytes.unwrap_or(u64::MAX))?;
                case.map(|case| self.vet("shape".into(), reason.clone(), case)).transpose()
            };
            let made: Vec<_> = rest[..count].par_iter().map(make).collect::<Result<_>>()?;
            self.last_round = began.elapsed();
            let smaller = bytes.unwrap_or(designer.greatest_bytes()) / STEP_DOWN;
            let are_refused = made.iter().all(|it| !matches!(it, Some(Some(_))));
            if are_refused && self.bytes() as u64 <= smaller && smaller > 0 {
                (bytes, self.last_round) = (Some(smaller), Duration::ZERO);
                continue;
            }
            made.into_iter().for_each(|large| self.add(large.flatten()));
            rest = &rest[count..];
        }
        Ok(())
    }

    /// The costliest designs, then those whose answers are new, and then the others.
    fn ranked(
        &self,
        designer: &dyn Designer<P::Case>,
        mutation: Option<&Mutation<'_, P>>,
    ) -> Result<Vec<(usize, Message)>> {
        let oracle = self.task.oracle;
        let try_out = |design| -> Result<_> {
            let is_late = self.task.effort.is_over(Step::MakingLarge);
            let case = (!is_late).then(|| designer.case(None, design, SMALL_CASE as u64 / 2));
            let Some(case) = case.transpose()?.flatten() else { return Ok((design, 0, None)) };
            let answer = oracle.answer(&case).unwrap_or_default();
            let candidate = Candidate::new(oracle.problem(), case, answer);
            let coverage = mutation.and_then(|it| it.coverage(&candidate));
            Ok((design, coverage.map_or(0, |it| it.steps), Some(candidate.answer_text())))
        };
        let designs = (0..designer.count(None).min(MOST_DESIGNS)).into_par_iter();
        let tried: Vec<_> = designs.map(try_out).collect::<Result<_>>()?;
        let mut by_cost: Vec<_> = tried.iter().map(|it| (Reverse(it.1), it.0)).collect();
        by_cost.sort_unstable();
        let usual = by_cost.get(by_cost.len() / 2).map(|it| it.0);
        by_cost.retain(|&(steps, _)| Some(steps) < usual);
        by_cost.truncate(COSTLIEST);

        let (mut answers, mut ranked) = (HashSet::new(), Vec::new());
        for (design, _, answer) in tried {
            let is_new = answer.is_some_and(|answer| answers.insert(answer));
            ranked.push(match by_cost.iter().any(|it| it.1 == design) {
                true => (0, design, say::DistilCostlyShape.message()),
                false => (2 - u8::from(is_new), design, say::DistilShape.message()),
            });
        }
        ranked.sort_unstable();
        Ok(ranked.into_iter().map(|(_, design, reason)| (design, reason)).collect())
    }

    fn vet(&self, name: String, reason: Message, case: P::Case) -> Result<Option<Large<P::Case>>> {
        if self.holds(&case) {
            return Ok(None);
        }
        let Vetted::Sound(answer) = self.task.vetter.vet(&case)? else { return Ok(None) };
        let candidate = Candidate::new(self.task.oracle.problem(), case, answer);
        Ok(Some(Large { name, reason, candidate }))
    }

    fn add(&mut self, large: Option<Large<P::Case>>) {
        let has_room = self.chosen.len() < self.task.room;
        let large = large.filter(|it| has_room && !self.holds(&it.candidate.case));
        self.chosen.extend(large);
    }

    fn holds(&self, case: &P::Case) -> bool {
        self.task.has(case) || self.chosen.iter().any(|it| it.candidate.case == *case)
    }

    /// Where an input has no sizes, a case that has them all at their bounds may be any case.
    fn is_large(&self, case: &P::Case) -> bool {
        2 * self.pool.iter().filter(|it| it.case <= *case).count() >= self.pool.len()
    }

    fn bytes(&self) -> usize {
        self.chosen.iter().map(|it| it.candidate.bytes).sum()
    }
}
