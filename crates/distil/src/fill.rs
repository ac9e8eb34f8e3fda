//! Fills the room that the goals leave.
//!
//! A wrong idea is no small edit of the right one, and a shrunk case shows little but what it was
//! shrunk for. So these cases are left as they were found, and are chosen to differ.

use std::collections::{BTreeMap, HashMap};
use std::time::{Duration, Instant};

use rayon::prelude::*;
use sharkfuzz_core::{Problem, Result};
use sharkfuzz_messages::{Say, say};

use crate::candidate::Candidate;
use crate::cover::Cover;
use crate::effort::Step;

/// So many of the hardest mutants are run on so many cases.
const HARD_MUTANTS: usize = 32;
const MOST_TRIED: usize = 256;
/// That may take this share of the work of the hunt.
const SHARE_OF_HUNT: u32 = 4;
/// Of the cases of one size, so many are looked at for a new answer.
const MOST_OF_SIZE: usize = 200;
/// A case of fewer than 2 to this power bytes is tiny.
const TINY: u32 = 5;

pub(crate) fn fill<P: Problem>(cover: &mut Cover<'_, P>) -> Result<()> {
    cover.task.effort.excuse_overrun(Step::Shrinking);
    with_searching_cases(cover)?;
    with_each_size(cover)
}

/// Gives half of the room to the cases that fail the most of what few others fail.
fn with_searching_cases<P: Problem>(cover: &mut Cover<'_, P>) -> Result<()> {
    let (Some(mutation), effort) = (cover.mutation, cover.task.effort) else { return Ok(()) };
    let hard: Vec<_> = cover.cheap_mutants().take(HARD_MUTANTS).collect();
    let (left, mut spent) = (cover.room() / 2, Duration::ZERO);
    if hard.is_empty() || cover.room() == 0 {
        return Ok(());
    }
    let is_affordable = |candidate: &&Candidate<P::Case>| {
        spent += mutation.cost(&hard, candidate);
        spent < effort.for_mutants / SHARE_OF_HUNT
    };
    let covered = cover.pool.iter().filter(|it| it.coverage.is_some());
    let tried: Vec<_> = covered.take(MOST_TRIED).take_while(is_affordable).collect();
    let in_time = tried.into_par_iter().filter(|_| !effort.is_over(Step::Shrinking));
    let mut offers: Vec<_> = in_time.map(|it| (it, mutation.failed(&hard, it))).collect();

    let mut counts = HashMap::new();
    offers.iter().flat_map(|it| &it.1).for_each(|&it| *counts.entry(it).or_insert(0.0) += 1.0);
    // They get half of the time too, as a slow reference may take long over each.
    let kept = effort.left_for(Step::Filling) / 2;
    while cover.room() > left && !effort.lacks_time(Step::Filling, kept) {
        let worth = |place: &usize| offers[*place].1.iter().map(|it| 1.0 / counts[it]).sum::<f64>();
        let best = (0..offers.len()).max_by(|a, b| worth(a).total_cmp(&worth(b)));
        let Some((candidate, failed)) = best.map(|place| offers.remove(place)) else { break };
        if failed.is_empty() {
            break;
        }
        let reason = say::DistilFailsHard { count: failed.len(), all: hard.len() };
        if cover.add(candidate, "mixed".into(), vec![reason.message()])? {
            // The next case should be good for something else.
            failed.iter().for_each(|mutant| _ = counts.entry(*mutant).and_modify(|it| *it *= 2.0));
        }
    }
    Ok(())
}

/// Takes the sizes in turn, and of each a case whose answer the corpus has least often.
fn with_each_size<P: Problem>(cover: &mut Cover<'_, P>) -> Result<()> {
    let mut by_size = BTreeMap::<_, Vec<_>>::new();
    for candidate in cover.pool {
        let cases = by_size.entry(candidate.bytes.max(1).ilog2()).or_default();
        if cases.len() < MOST_OF_SIZE {
            cases.push((candidate, candidate.answer_text()));
        }
    }
    let mut uses = HashMap::<Vec<u8>, usize>::new();
    for answer in cover.tests.iter().filter_map(|test| test.answer.as_ref()) {
        *uses.entry(answer.text().into()).or_default() += 1;
    }
    // The shrunk cases are tiny already, so the sizes just above theirs come first.
    let (tiny, larger): (Vec<_>, Vec<_>) = by_size.into_iter().partition(|it| it.0 < TINY);
    let mut sizes: Vec<_> = larger.into_iter().chain(tiny.into_iter().rev()).collect();
    // A reference that is at fault everywhere must not be asked about the whole pool.
    for turn in 0..3 * cover.room() {
        sizes.retain(|(_, cases)| !cases.is_empty());
        if sizes.is_empty() || cover.room() == 0 || cover.task.effort.is_over(Step::Filling) {
            break;
        }
        let place = turn % sizes.len();
        let cases = &mut sizes[place].1;
        let rarest = (0..cases.len()).min_by_key(|&place| uses.get(&cases[place].1));
        let (candidate, answer) = cases.remove(rarest.unwrap_or(0));
        let (size, began) = (sizes[place].0, Instant::now());
        if cover.add(candidate, "random".into(), vec![say::DistilForVariety.message()])? {
            *uses.entry(answer).or_default() += 1;
        }
        // A size at which the reference is slow gives way to the smaller ones.
        let at_this_pace = began.elapsed() * cover.room().div_ceil(sizes.len()) as u32;
        if size > TINY
            && cover.room() > 0
            && cover.task.effort.lacks_time(Step::Filling, at_this_pace)
        {
            sizes.retain(|it| it.0 < size);
        }
    }
    Ok(())
}
