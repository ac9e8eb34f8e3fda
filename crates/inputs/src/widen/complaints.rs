//! Finds a bound by what a validator complains of.
//!
//! Set the `n` of a sample to 1000 and leave the rest alone, and a validator complains that values
//! are missing. Set it to a billion, and it complains of `n`. The bound is where the complaint
//! changes. So no large input is made, and no rule that is still unknown gets in the way.

use super::ends::{End, Range, constant, round_numbers};
use super::{Reply, Widener};
use crate::Operator::{AtMost, Divide, Minus, Plus, Times};
use crate::generate::Generator;
use crate::spec::Part;
use crate::{Bounds, Expr, Function, Parsed, Spec, Step, Var};

/// A size that is taken to be past any bound, and the same for a value that others bound.
const FAR_SIZE: i64 = 5_000_017;
const FAR_VALUE: i64 = 2_000_000_011;
/// A bound is measured at so many places, in the first few examples.
const MOST_PLACES: usize = 4;
const MOST_EXAMPLES: usize = 16;
/// A bound nearer to zero than this, which is the same in every example, is a constant.
const LEAST_TIE: i64 = 3;
/// One side of a grid is held at this while the other is measured.
const FIXED_SIDE: i64 = 1000;
/// A size whose bound is this great in small examples does not depend on their other sizes.
const LEAST_PLAIN_BOUND: i64 = 1000;

/// One value of one input.
#[derive(Clone)]
struct Place {
    input: Parsed,
    at: usize,
}

impl Widener<'_> {
    /// Returns whether the bound is settled.
    pub(super) fn measure(&mut self, end: &End) -> bool {
        self.questions.change_subject();
        let old = self.spec.bound(end);
        // A validator may leave out the `l <= r` that a generator or the samples keep.
        let is_trusted = !self.has_few_examples && !old.vars().is_empty();
        if end.range.var.is_none() || is_trusted || self.spec.is_tied_within_a_line(end) {
            return false;
        }
        let Some(new) = self.measured(end, &old) else { return false };
        let is_narrower = |(new, old)| if end.sign > 0 { new < old } else { new > old };
        if constant(&new).zip(constant(&old)).is_some_and(is_narrower) {
            return false;
        }
        let is_settled = end.sign > 0 && end.range.is_size || constant(&new).is_none();
        let widened = self.within_limit(end, self.spec.with_bound(end, new));
        let has_moved = widened.as_ref().is_some_and(|it| it.bound(end) != old);
        self.spec = widened.unwrap_or_else(|| self.spec.clone());
        is_settled && has_moved
    }

    /// The `l` of `l <= r` may go as far as `r` does.
    pub(super) fn follow_later_bounds(&mut self) {
        for pair in self.spec.ranges().windows(2).rev() {
            let [(range, own), (next, _)] = pair else { continue };
            let later = self.spec.bounds(next);
            let is_tied = range.var.is_some_and(|var| later.low == var.into());
            let vars = later.high.vars();
            let is_visible = !vars.is_empty() && vars.iter().all(|it| range.earlier.contains(it));
            if is_tied && is_visible && constant(&own.high).is_some() && self.has_few_examples {
                self.spec =
                    self.spec.with_bound(&End { range: range.clone(), sign: 1 }, later.high);
            }
        }
    }

    fn measured(&mut self, end: &End, old: &Expr) -> Option<Expr> {
        if !end.range.is_size && !self.has_few_examples {
            return None;
        }
        let (places, ties) = (self.places(end), ties(end, old));
        let mut bounds = Vec::new();
        for place in &places {
            let furthest =
                ties.iter().filter_map(|tie| Some(self.value_at(place, tie)? * end.sign));
            let reach = if end.range.is_size { None } else { Some(furthest.max()?) };
            match self.border(end, place, reach) {
                Some(bound) => bounds.push(bound),
                None => return self.in_place_of_an_index(end, place, old),
            }
        }
        let outermost = bounds.iter().copied().max_by_key(|bound| bound * end.sign)?;
        let may_be_tied = bounds.iter().any(|&it| it != outermost)
            || outermost.abs() >= LEAST_TIE && self.has_few_examples;
        let fits = |tie: &Expr| {
            let mut all = places.iter().zip(&bounds);
            all.all(|(place, &bound)| self.value_at(place, tie) == Some(bound))
        };
        let tie = ties.into_iter().find(|tie| (may_be_tied || tie == old) && fits(tie));
        if !end.range.is_size {
            return tie;
        }
        if end.sign < 0 {
            return tie
                .or(constant(old).map(|seen| outermost.max(self.least_size.min(seen)).into()));
        }
        if tie.is_none()
            && bounds.iter().all(|&bound| bound == outermost)
            && outermost >= LEAST_PLAIN_BOUND
        {
            return Some(outermost.into());
        }
        // The edges of a graph are often bound both by its vertices and by a constant.
        let among_large = self.with_large_sizes(&end.range, &places[0]);
        let cap = self.border(end, &among_large, None);
        match (tie, cap) {
            (Some(tie), Some(cap)) if self.value_at(&among_large, &tie) > Some(cap) => {
                Some(Expr::Call(Function::Min, vec![tie, cap.into()]))
            }
            (Some(tie), _) => Some(tie),
            (None, cap) => Some(outermost.max(cap.unwrap_or(0)).into()),
        }
    }

    /// A few small values may have been taken for indices. They are none if they go far beyond every size.
    fn in_place_of_an_index(&mut self, end: &End, place: &Place, old: &Expr) -> Option<Expr> {
        let is_guess = constant(old).is_none() && end.sign > 0 && !end.range.is_size;
        (is_guess && self.reply(place, FAR_SIZE) == Reply::Approved).then(|| self.seen_at_most(end))
    }

    /// The outermost value in the examples.
    pub(super) fn seen_at_most(&self, end: &End) -> Expr {
        let values =
            self.examples.iter().filter_map(|it| Some(it.values[self.spec.outermost(end, it)?]));
        values.max_by_key(|&value| i128::from(value) * i128::from(end.sign)).unwrap_or(0).into()
    }

    /// The outermost value there at which the validator does not complain as it does far beyond.
    /// `None` if there is none, or if it is past `reach`, which is times the sign.
    fn border(&mut self, end: &End, place: &Place, reach: Option<i64>) -> Option<i64> {
        let (sign, own) = (end.sign, place.input.values[place.at].checked_mul(end.sign)?);
        let far = match (end.range.is_size, sign) {
            (true, 1) => FAR_SIZE,
            (true, _) => 0,
            (false, _) => FAR_VALUE,
        };
        let Reply::Refused(complaint) = self.reply(place, far * sign) else { return None };
        let mut is_within = |value: i64| match self.reply(place, value * sign) {
            Reply::Refused(words) => Some(!are_alike((&words, value), (&complaint, far))),
            reply => reply.approves(),
        };
        let beyond = reach.map_or(far - sign.max(0), |reach| reach.saturating_add(1));
        if own >= beyond || beyond > far || is_within(beyond)? {
            return None;
        }
        let (mut good, mut bad, round) = (own, beyond, round_numbers());
        while bad.abs_diff(good) > 1 {
            let between: Vec<_> = round.iter().filter(|&&it| good < it && it < bad).collect();
            let next = match between.get(between.len() / 2) {
                Some(&&rung) => rung,
                None if round.contains(&good) => good + 1,
                None => good.midpoint(bad),
            };
            *(if is_within(next)? { &mut good } else { &mut bad }) = next;
        }
        // A validator that gives no reason refuses every other size alike.
        (good > own || !end.range.is_size || self.gives_reasons(place, &complaint, far))
            .then_some(good * sign)
    }

    /// Whether it objects to a negative size as such. If not, it may let 0 through by oversight.
    pub(super) fn checks_for_negative(&mut self, end: &End) -> bool {
        let Some(place) = self.places(end).into_iter().next() else { return false };
        let Reply::Refused(complaint) = self.reply(&place, -1) else { return false };
        let own = place.input.values[place.at];
        [0, own + 1].into_iter().all(|value| match self.reply(&place, value) {
            Reply::Refused(words) => {
                words.replace(&value.to_string(), "-1") != complaint && words != complaint
            }
            _ => false,
        })
    }

    /// Whether it says something else of an input that is cut short.
    fn gives_reasons(&mut self, place: &Place, complaint: &str, far: i64) -> bool {
        let own = place.input.values[place.at];
        matches!(self.reply(place, own - 1), Reply::Refused(it) if !are_alike((&it, own - 1), (complaint, far)))
    }

    fn reply(&mut self, place: &Place, value: i64) -> Reply {
        let mut edited = place.input.clone();
        edited.values[place.at] = value;
        self.spec.write(&edited).map_or(Reply::Unsure, |text| self.questions.ask(&text))
    }

    /// Where the earlier numbers differ, the outermost values first.
    fn places(&self, end: &End) -> Vec<Place> {
        let of_example = |input| {
            (0..).zip(self.spec.places_of(end, input)).take(MOST_PLACES).map(move |it| (it, input))
        };
        let mut all: Vec<_> =
            self.examples.iter().take(MOST_EXAMPLES).flat_map(of_example).collect();
        all.sort_by_key(|&((rank, _), _)| rank);
        let mut places: Vec<(_, Place)> = Vec::new();
        for ((_, at), input) in all {
            let place = Place { input: input.clone(), at };
            let earlier = end.range.earlier.iter().map(|&var| self.value_at(&place, &var.into()));
            let earlier: Vec<_> = earlier.collect();
            if places.iter().all(|(other, _)| *other != earlier) {
                places.push((earlier, place));
            }
            if places.len() == MOST_PLACES {
                break;
            }
        }
        places.into_iter().map(|(_, place)| place).collect()
    }

    fn value_at(&self, place: &Place, expr: &Expr) -> Option<i64> {
        let mut value = None;
        self.spec.walk(&place.input, |step, at, scope| {
            if matches!(step, Step::Value(_)) && at == place.at {
                value = scope.integer(expr).filter(|it| it.unsigned_abs() < FAR_VALUE as u64);
            }
        });
        value
    }

    /// The same place, with each size before it on its line at its greatest.
    fn with_large_sizes(&self, range: &Range, place: &Place) -> Place {
        let mut large = place.clone();
        for (other, bounds) in self.spec.ranges() {
            let is_before = other.var.is_some_and(|var| range.on_its_line.contains(&var));
            if let Some(most) = constant(&bounds.high).filter(|_| is_before)
                && let Some(at) = self.latest(place, other.var)
            {
                large.input.values[at] = most;
            }
        }
        large
    }

    /// Where the value of a name that comes before this place is.
    fn latest(&self, place: &Place, var: Option<Var>) -> Option<usize> {
        let mut latest = None;
        self.spec.walk(&place.input, |step, at, _| {
            if matches!(step, Step::Value(field) if Some(field.var) == var) && at < place.at {
                latest = Some(at);
            }
        });
        latest
    }

    /// The spec, with this bound drawn in if that is needed for its cases to fit the limit.
    fn within_limit(&self, end: &End, spec: Spec) -> Option<Spec> {
        let bound = constant(&spec.bound(end)).filter(|_| end.sign > 0).unwrap_or(0);
        let lower = round_numbers().into_iter().rev().filter(|&it| 0 < it && it < bound);
        let mut specs =
            [spec.clone()].into_iter().chain(lower.map(|it| spec.with_bound(end, it.into())));
        specs.find(|spec| Generator::untried(spec, self.questions.limit).is_ok())
    }

    /// Rules such as `n*m <= 2e5` for the sides of a grid, each with the later side.
    pub(super) fn caps_on_products(&mut self) -> Vec<(Var, Expr)> {
        let (ranges, mut grids) = (self.spec.ranges(), Vec::new());
        self.spec.edited(|part| {
            if let Part::Field(field) = part {
                grids.push(Vec::from_iter(field.lengths.iter().flat_map(|it| it.high.vars())));
            }
        });
        let cap = |pair: &[(Range, Bounds)]| {
            let [(first, bounds), (second, _)] = pair else { return None };
            let (rows, columns) = (first.var?, second.var?);
            let is_pair = grids.iter().any(|it| *it == [rows, columns] || *it == [columns, rows]);
            let side = FIXED_SIDE.min(constant(&bounds.high).filter(|_| is_pair)?);
            let end = End { range: second.clone(), sign: 1 };
            let mut place = self.places(&end).into_iter().next()?;
            let at = self.latest(&place, first.var)?;
            // Up to about its own value, the complaint changes as the input runs out.
            let least = 2 * place.input.values[place.at] + LEAST_TIE;
            place.input.values[at] = side;
            let most = constant(&self.spec.bound(&end))?;
            self.questions.change_subject();
            let Reply::Refused(complaint) = self.reply(&place, most) else { return None };
            let (mut good, mut bad) = (0, most);
            while bad - good > 1 {
                let next = good.midpoint(bad);
                let reply = self.reply(&place, next);
                let is_past = matches!(reply, Reply::Refused(it) if are_alike((&it, next), (&complaint, most)));
                *(if is_past { &mut bad } else { &mut good }) = next;
            }
            (good > least)
                .then(|| (columns, Expr::from(rows).join(Times, columns).join(AtMost, good * side)))
        };
        ranges.windows(2).filter_map(cap).collect()
    }
}

/// What a bound may be in terms of earlier numbers, the likeliest first.
fn ties(end: &End, old: &Expr) -> Vec<Expr> {
    let earlier = || end.range.earlier.iter().map(|&var| Expr::from(var));
    let mut ties = Vec::from_iter(constant(old).is_none().then(|| old.clone()));
    ties.extend(earlier());
    if end.sign < 0 {
        ties.extend(earlier().map(|n| n.join(Plus, 1)));
        ties.extend(earlier().map(|n| n.join(Minus, 1)));
        ties.extend(earlier().map(|n| Expr::Negative(n.into())));
    } else {
        ties.extend(earlier().map(|n| n.join(Minus, 1)));
        let pairs = |n: Expr| n.clone().join(Times, n.join(Minus, 1)).join(Divide, 2);
        ties.extend(earlier().filter(|_| end.range.is_size).map(pairs));
    }
    ties
}

/// Whether a complaint is the same as one about a far value, but for the numbers that grow with that.
fn are_alike((one, value): (&str, i64), (other, far): (&str, i64)) -> bool {
    let words = |text| -> Vec<&str> {
        str::split(text, |it: char| !it.is_alphanumeric()).filter(|it| !it.is_empty()).collect()
    };
    let is_same = |(a, b): (&&str, &&str)| match (a.parse::<u128>(), b.parse::<u128>()) {
        (Ok(a), Ok(0)) => a == 0 || far == 0 && a == value.unsigned_abs().into(),
        (Ok(a), Ok(b)) => a == b || far != 0 && b + 1 >= far.unsigned_abs().into(),
        _ => a == b,
    };
    let (one, other) = (words(one), words(other));
    one.len() == other.len() && one.iter().zip(&other).all(is_same)
}
