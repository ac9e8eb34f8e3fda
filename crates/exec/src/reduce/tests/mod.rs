//! Shrinks seeded failures of made-up problems, and expects the least legal failing input.

mod graphs;
mod sequences;

use std::fmt::Display;
use std::ops::RangeInclusive;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::time::Duration;

use sharkfuzz_engine::{Check, Diagnosis, Dice, Mode, Outcome, Output, Problem, Result, Solver};

use super::{Shrinker, reduce};
use crate::input::Input;

const SEEDS: u64 = 4;
const MOST_CANDIDATES: usize = 8000;

/// Reads an input as strictly as testlib does: `None` if it is illegal, or whether it hits the bug.
type Judge = fn(&mut Reader<'_>) -> Option<bool>;

struct Reader<'a>(std::str::Split<'a, char>);

impl<'a> Reader<'a> {
    fn line(&mut self) -> Option<&'a str> {
        self.0.next()
    }

    fn row(&mut self, range: RangeInclusive<i64>) -> Option<Vec<i64>> {
        let number = |token: &str| {
            token
                .parse()
                .ok()
                .filter(|value: &i64| range.contains(value) && value.to_string() == token)
        };
        match self.line()? {
            "" => Some(Vec::new()),
            line => line.split(' ').map(number).collect(),
        }
    }

    fn array(&mut self, len: i64, range: RangeInclusive<i64>) -> Option<Vec<i64>> {
        self.row(range).filter(|row| row.len() as i64 == len)
    }

    /// A row that begins with the number of values after it.
    fn counted_row(&mut self, range: RangeInclusive<i64>) -> Option<Vec<i64>> {
        let row = self.row(range)?;
        let (&count, values) = row.split_first()?;
        (count == values.len() as i64).then(|| values.to_vec())
    }

    fn fixed<const N: usize>(&mut self, range: RangeInclusive<i64>) -> Option<[i64; N]> {
        self.row(range)?.try_into().ok()
    }

    fn count(&mut self) -> Option<i64> {
        self.fixed(1..=10_000_000).map(|[count]| count)
    }

    fn word(&mut self, len: i64, alphabet: &str) -> Option<&'a str> {
        self.line()
            .filter(|word| word.len() as i64 == len && word.chars().all(|c| alphabet.contains(c)))
    }

    fn each<T>(&mut self, times: i64, read: impl Fn(&mut Self) -> Option<T>) -> Option<Vec<T>> {
        (0..times).map(|_| read(self)).collect()
    }
}

/// A problem with a bug. As a solver it answers 1 where the bug shows.
struct Planted<F> {
    verdict: F,
    candidates: AtomicUsize,
    legal: AtomicUsize,
}

impl<F: Fn(&[u8]) -> Option<bool> + Sync> Problem for Planted<F> {
    type Case = Input;

    fn generate(&self, _: u64) -> Result<Input> {
        unreachable!("shrinking generates nothing")
    }

    fn read(&self, file: &[u8]) -> Result<Input> {
        Ok(Input::new(file.to_vec()))
    }

    fn admits(&self, candidate: &Input) -> Result<bool> {
        let legal = (self.verdict)(candidate.bytes()).is_some();
        self.candidates.fetch_add(1, Relaxed);
        self.legal.fetch_add(legal.into(), Relaxed);
        Ok(legal)
    }

    fn shrink(&self, shrinker: &mut Shrinker<'_>) -> Diagnosis {
        reduce(shrinker);
        Diagnosis::default()
    }
}

impl<F: Fn(&[u8]) -> Option<bool> + Sync> Solver<Input> for Planted<F> {
    fn solve(&self, case: &Input, _: Mode) -> Result<Outcome> {
        Ok(Outcome::new(Output::Number(((self.verdict)(case.bytes()) == Some(true)).into())))
    }
}

struct Reference;

impl Solver<Input> for Reference {
    fn solve(&self, _: &Input, _: Mode) -> Result<Outcome> {
        Ok(Outcome::new(Output::Number(0)))
    }
}

/// The shrunk input, how many candidates it took, and how many of those were legal.
fn shrink(input: &[u8], verdict: impl Fn(&[u8]) -> Option<bool> + Sync) -> (Input, usize, usize) {
    let planted = Planted { verdict, candidates: 0.into(), legal: 0.into() };
    let check = Check::new(&planted, &Reference).shrink_time(Duration::from_secs(600));
    // With more workers the number of candidates would depend on timing.
    let pool = rayon::ThreadPoolBuilder::new().num_threads(1).build().unwrap();
    let finding = pool.install(|| check.shrink(&planted, Input::new(input.to_vec()))).unwrap();
    let shrunk = finding.counterexample.expect("the input fails").shrunk.case;
    (shrunk, planted.candidates.into_inner(), planted.legal.into_inner())
}

fn verdict(judge: Judge, input: &[u8]) -> Option<bool> {
    let mut reader = Reader(str::from_utf8(input).ok()?.strip_suffix('\n')?.split('\n'));
    judge(&mut reader).filter(|_| reader.line().is_none())
}

#[track_caller]
fn assert_shrinks(generate: impl Fn(&mut Dice) -> String, judge: Judge, least: &str) {
    for seed in 0..SEEDS {
        let mut inputs = (0..100).map(|index| generate(&mut Dice::new(seed, index)));
        let failing = inputs.find(|input| verdict(judge, input.as_bytes()).expect("it is legal"));
        let failing = failing.expect("some input hits the bug");
        let (shrunk, candidates, legal) = shrink(failing.as_bytes(), |input| verdict(judge, input));
        println!("seed {seed}: {} bytes, {candidates} candidates, {legal} legal", failing.len());
        assert_eq!(shrunk, Input::new(least.into()), "seed {seed}");
        assert!(candidates <= MOST_CANDIDATES, "seed {seed} took {candidates} candidates");
    }
}

fn line(values: impl IntoIterator<Item = impl Display>) -> String {
    values.into_iter().map(|value| value.to_string()).collect::<Vec<_>>().join(" ") + "\n"
}

fn row(dice: &mut Dice, len: usize, range: RangeInclusive<usize>) -> String {
    line((0..len).map(|_| dice.within(range.clone())))
}

fn word(dice: &mut Dice, len: usize, alphabet: &str) -> String {
    (0..len).map(|_| char::from(dice.pick(alphabet.as_bytes()))).chain(['\n']).collect()
}

fn times(count: usize, mut part: impl FnMut() -> String) -> String {
    (0..count).map(|_| part()).collect()
}

fn descends<T: Ord>(values: &[T]) -> bool {
    !values.is_sorted()
}

#[test]
fn simpler_inputs_come_first() {
    let inputs = ["", ".", "#", "0", "9", "a", "b", "-1", "10", "0.5", "aaaaaa", "0 0", "0 1"];
    assert!(inputs.map(|text| Input::new(text.into())).is_sorted_by(|a, b| a < b));
}

#[test]
fn any_bytes_shrink_without_a_panic() {
    let pieces =
        ["0", "1", "2", "3", "1 ", "2 ", "3 ", " ", "\n", "\n", "\n", "\r\n", "-", ".", "é"];
    let pieces = [&pieces[..], &["4294967295", "99999999999999999999999999999999999"]].concat();
    for seed in 0..100 {
        let mut dice = Dice::new(seed, 0);
        let input = times(dice.below(30), || dice.pick(&pieces).into());
        // An erratic bug, so that the passes meet many different inputs.
        let erratic = |bytes: &[u8]| {
            let sum: usize = bytes.iter().map(|&byte| usize::from(byte)).sum();
            Some(bytes == input.as_bytes() || sum % 61 == 1)
        };
        assert!(shrink(input.as_bytes(), erratic).0 <= Input::new(input.clone().into()));
    }
}
