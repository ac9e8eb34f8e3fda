//! Moves a constant bound out for as long as a legal input can be made that reaches it.

use super::Widener;
use super::ends::{End, constant, round_numbers};
use crate::generate::Generator;
use crate::{Bounds, Parsed, Spec};

/// Above this many bytes, a bound is not sought between two round numbers.
const CHEAP_PROBE: usize = 50_000;
/// How many examples, and how many generated cases, may serve to make probes from.
const MOST_BASES: usize = 4;
/// A length may have to be even, or a multiple of three. So this many in a row are tried.
const LENGTHS_TRIED: i64 = 3;

/// How an input with a given value is made.
#[derive(Clone, Copy)]
enum Method {
    /// In the example with this index, which keeps whatever rules have not been learned.
    Edit(usize),
    /// As the case with this index, in a spec that allows only that value.
    Generate(u64),
}

impl Widener<'_> {
    pub(super) fn widen_constant(&mut self, end: &End) {
        self.questions.change_subject();
        // A length that was always the same is taken to be fixed.
        let is_fixed = end.range.var.is_none() && self.spec.bounds(&end.range).exact().is_some();
        let Some(seen) = constant(&self.spec.bound(end)).filter(|_| !is_fixed) else { return };
        let Some(bound) = self.search(end, seen * end.sign) else { return };
        let least = match end.range.is_size {
            true if bound * end.sign == 0 && !self.checks_for_negative(end) => seen.min(1),
            true => self.least_size.min(seen),
            false => i64::MIN,
        };
        self.spec = self.moved(end, (bound * end.sign).max(least));
    }

    /// A validator that reads a plain `int` has not been told its bounds.
    pub(super) fn take_back_bounds_of_a_type(&mut self, seen: &Spec) {
        let of_the_type = Bounds::new(i64::from(i32::MIN), i64::from(i32::MAX));
        for (range, _) in self.spec.ranges().iter().filter(|it| it.1 == of_the_type) {
            self.spec = self.spec.with_bounds(range, &seen.bounds(range));
        }
    }

    /// The outermost value that is approved, from the one that was `seen`. Both are times the sign.
    fn search(&mut self, end: &End, seen: i64) -> Option<i64> {
        let bases = if end.range.is_size { 0 } else { self.examples.len().min(MOST_BASES) };
        let edits = (0..bases).map(Method::Edit).collect();
        let works = |methods: Vec<Method>| {
            methods
                .into_iter()
                .find(|&method| self.probe(end, method, seen * end.sign) == Some(true))
        };
        let generated = (0..MOST_BASES as u64).map(Method::Generate).collect();
        let methods: Vec<_> = [edits, generated].into_iter().filter_map(works).collect();
        let ask_once = |widener: &mut Self, value: i64| {
            let mut answers =
                methods.iter().filter_map(|&method| widener.probe(end, method, value * end.sign));
            answers.next().map(|first| first || answers.any(|approved| approved))
        };
        let steps = if end.range.var.is_none() { LENGTHS_TRIED } else { 1 };
        let is_approved = |step: &i64| ask_once(self, seen.saturating_add(*step)) == Some(true);
        let step =
            (1..=steps).find(is_approved).filter(|&step| seen.checked_add(step).is_some())?;
        let in_step =
            |value: i64| value - ((i128::from(value) - i128::from(seen)) % i128::from(step)) as i64;
        let ask = |widener: &mut Self, value| ask_once(widener, in_step(value));

        let mut rungs = round_numbers();
        rungs.retain(|&it| it > seen + step && (!end.range.is_size || end.sign > 0 || it <= 0));
        rungs.insert(0, seen + step);
        // A size climbs in short steps, as each probe is as long as the size.
        let (mut good, mut bad, mut refused) = (0, rungs.len(), end.range.is_size && end.sign < 0);
        while bad - good > 1 {
            let next = if end.range.is_size {
                good.midpoint(bad).min(good + 4)
            } else {
                good.midpoint(bad)
            };
            match ask(self, rungs[next]) {
                Some(true) => good = next,
                answer => (bad, refused) = (next, refused || answer.is_some()),
            }
        }
        let (mut good, mut bad) = (rungs[good], *rungs.get(bad).unwrap_or(&rungs[good]));
        // Next to a round number is the likeliest, as in n < 1e9.
        let mut guesses = [good.saturating_add(1), bad.saturating_sub(1)].into_iter();
        while bad.abs_diff(good) > 1 && (self.is_cheap() || guesses.len() == 2) {
            let next = guesses.next().unwrap_or(good.midpoint(bad));
            match ask(self, next) {
                Some(true) => good = next,
                answer => (bad, refused) = (next, refused || answer.is_some()),
            }
        }
        // A value that cannot be made is kept out by another bound, and a size by the limit, unless
        // it has run out of pairs of names.
        let is_bounded = !end.range.is_size || !self.mentions.is_empty() && self.is_cheap();
        (refused || (is_bounded && good < bad && self.questions.may_ask())).then(|| in_step(good))
    }

    fn is_cheap(&self) -> bool {
        self.questions.last_length <= CHEAP_PROBE
    }

    fn moved(&self, end: &End, value: i64) -> Spec {
        self.spec.with_bound(end, value.into()).with_words_alike(&self.mentions)
    }

    /// `None` if no such input could be made, if there have been too many probes, or if there is no answer.
    fn probe(&mut self, end: &End, method: Method, value: i64) -> Option<bool> {
        if !self.questions.may_ask() {
            return None;
        }
        let input = match method {
            Method::Edit(example) => self.edited(end, &self.examples[example], value),
            Method::Generate(index) => self.generated(end, index, value),
        }?;
        self.questions.ask(&input).approves()
    }

    fn edited(&self, end: &End, example: &Parsed, value: i64) -> Option<Vec<u8>> {
        let mut edited = example.clone();
        edited.values[self.spec.outermost(end, example)?] = value;
        self.moved(end, value).write_legal(&edited)
    }

    /// Other sizes may have to grow too, as the edges of a connected graph do with its vertices.
    fn generated(&self, end: &End, index: u64, value: i64) -> Option<Vec<u8>> {
        let case = |spec: &Spec| {
            let generator = Generator::untried(spec, self.questions.limit).ok()?;
            // Many different pairs of names need a long list of them.
            let largest = generator.largest().into_iter().take(self.mentions.len().min(1));
            [index].into_iter().chain(largest).find_map(|index| generator.case(0, index))
        };
        let pinned = self.spec.with_bounds(&end.range, &Bounds::exactly(value));
        let pinned = pinned.with_words_alike(&self.mentions);
        case(&pinned).or_else(|| {
            case(&pinned.with_ranges(|range, bounds| {
                let is_other_size = range.number != end.range.number && range.is_size;
                if end.range.is_size && is_other_size && range.var.is_some() {
                    match (constant(&bounds.low), constant(&bounds.high)) {
                        (_, Some(high)) if end.sign > 0 => bounds.high = high.max(value).into(),
                        (Some(low), _) if end.sign < 0 => {
                            bounds.low = low.min(value - 1).max(0).into()
                        }
                        _ => {}
                    }
                }
            }))
        })
    }
}
