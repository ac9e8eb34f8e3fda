//! A solver that fails whatever the grid: it prints nothing, always crashes, or solves another
//! problem. Counting its failures would tell the user nothing.

use sharkfuzz_core::{Explanation, Prober, Trial, Verdict, decode};
use sharkfuzz_messages::{Say, say};

use super::naming::printed;
use super::probes;
use crate::grid::{Cell, Grid, SHARK};

/// Each is laid out in [`LAYOUTS`] ways. None is a number that its grids hold, so that a program
/// which echoes its input does not print it by accident.
const DISTANCES: [usize; 4] = [2, 3, 5, 10];
/// N, and the row and column of the shark.
const LAYOUTS: [(usize, usize, usize); 3] = [(6, 0, 0), (7, 1, 6), (8, 7, 1)];

/// What Python, Java, Go and Rust say of input in a form that the program does not expect.
const READING_ERRORS: [&str; 8] = [
    "values to unpack",
    "invalid literal for int",
    "EOFError",
    "NumberFormatException",
    "NoSuchElementException",
    "InputMismatchException",
    "strconv.",
    "ParseIntError",
];

/// `None` for a solver that looks like an attempt at this problem.
pub(super) fn explain(prober: &Prober<'_, Grid>) -> Option<Explanation> {
    let best = prober.best();
    // Such a solver fails the simplest grids too. A probe that breaks a limit takes too long.
    let is_quick = matches!(best.outcome.verdict, Verdict::WrongAnswer | Verdict::RuntimeError);
    if !is_quick || best.case.fish() > 1 {
        return None;
    }
    let simple: Vec<_> = DISTANCES.into_iter().flat_map(grids_with_one_fish).collect();
    let lone_fish = prober.probe(&simple);
    let others = prober.probe(&probes::varied(12).collect::<Vec<_>>());
    if lone_fish.len() < simple.len() {
        return None;
    }
    let all = || lone_fish.iter().chain(&others).chain([best, prober.original()]);
    let question = say::SharkIsThisBabyShark.message();
    let (notes, is_for_another_problem) = if all().all(has_crashed) {
        let cannot_read = all().all(cannot_read);
        let notes = [say::SharkAlwaysCrashes.message()].into_iter();
        (notes.chain(cannot_read.then_some(question)).collect(), cannot_read)
    } else if all().all(|trial| !has_crashed(trial) && is_silent(trial)) {
        (vec![say::SharkNeverPrints.message()], false)
    } else if looks_like_an_attempt(best, &lone_fish) {
        return None;
    } else if let Some(number) = printed(best).filter(|&n| all().all(|t| printed(t) == Some(n))) {
        // An attempt whose search never finds a fish does this too.
        (vec![say::SharkAlwaysPrints { number: number.to_string() }.message(), question], false)
    } else {
        // One that is right with no fish, or has a plain bug there, only gets the question.
        let is_sure = best.case.fish() == 0 && !has_plain_crash(best);
        (vec![say::SharkIgnoresTheFish.message(), question], is_sure)
    };
    Some(Explanation { causes: Vec::new(), notes, is_for_another_problem })
}

fn has_crashed(trial: &Trial<Grid>) -> bool {
    trial.outcome.verdict == Verdict::RuntimeError
}

fn cannot_read(trial: &Trial<Grid>) -> bool {
    READING_ERRORS.iter().any(|error| trial.outcome.stderr.contains(error))
}

/// A crash that says nothing about which problem the program is for.
fn has_plain_crash(trial: &Trial<Grid>) -> bool {
    has_crashed(trial) && !cannot_read(trial)
}

fn looks_like_an_attempt(best: &Trial<Grid>, lone_fish: &[Trial<Grid>]) -> bool {
    let count = |holds: fn(&Trial<Grid>) -> bool| lone_fish.iter().filter(|it| holds(it)).count();
    // A constant passes the grids of one distance. A solver that is right with no fish gets more
    // trust.
    let by_chance = if best.case.fish() == 0 { LAYOUTS.len() } else { 0 };
    count(Trial::passed) > by_chance
        || count(has_plain_crash) * 2 > lone_fish.len()
        || follows_the_distance(lone_fish)
}

fn is_silent(trial: &Trial<Grid>) -> bool {
    trial.outcome.output.text().trim_ascii().is_empty()
}

/// Open water, and one edible fish that is `distance` steps away.
fn grids_with_one_fish(distance: usize) -> [Grid; LAYOUTS.len()] {
    LAYOUTS.map(|(side, row, column)| {
        let (mut grid, shark) = (Grid::blank(side), Cell { row, column });
        let fish = grid.places().filter(|cell| cell.manhattan(shark) == distance).last();
        grid.set(fish.unwrap_or_default(), 1);
        grid.set(shark, SHARK);
        grid
    })
}

/// Whether the output has to do with the way to the fish, as even a very wrong attempt's has. It
/// does if the right answer is somewhere in it, or if its first or last number rises with the
/// distance.
fn follows_the_distance(trials: &[Trial<Grid>]) -> bool {
    let outputs: Vec<_> = trials.iter().map(numbers).collect();
    // Line numbers or a table can hold the answer too, but then also when the fish is elsewhere.
    let holds_answer = |&index: &usize| {
        let answer = DISTANCES[index / LAYOUTS.len()] as i64;
        let count =
            |index: usize| outputs[index].iter().filter(|&&number| number == answer).count();
        count(index) > count((index + outputs.len() - LAYOUTS.len()) % outputs.len())
    };
    let is_amid = (0..outputs.len()).filter(holds_answer).count() * 4 >= outputs.len() * 3;
    let rises = |pick: fn(&[i64]) -> Option<&i64>| {
        let by_distance = |layout: usize| outputs[layout..].iter().step_by(LAYOUTS.len());
        (0..LAYOUTS.len()).all(|layout| {
            by_distance(layout).map(|numbers| pick(numbers)).is_sorted_by(|a, b| a < b)
        })
    };
    is_amid || rises(<[_]>::first) || rises(<[_]>::last)
}

fn numbers(trial: &Trial<Grid>) -> Vec<i64> {
    let text = trial.outcome.output.text();
    let is_gap = |character: char| !character.is_ascii_digit() && character != '-';
    decode(&text).split(is_gap).filter_map(|digits| digits.parse().ok()).collect()
}
