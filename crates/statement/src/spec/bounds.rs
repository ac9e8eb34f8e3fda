//! Makes each comparison a bound of the field that is read last, or else a rule.
//!
//! Bounds are then passed back to earlier fields: with `k < n ≤ 9` and k read first, k is at most 8.

use crate::formula::{Expr, Function};
use crate::layout::{Count, Layout, Part, Shape};

/// Beyond every value that an input can have.
const ENDLESS: i128 = 1 << 100;

#[derive(Clone, Default)]
pub(super) struct Bounds {
    pub(super) lows: Vec<Expr>,
    pub(super) highs: Vec<Expr>,
}

pub(super) struct Solver<'a> {
    layout: &'a Layout,
    pub(super) bounds: Vec<Bounds>,
}

/// A field, whether the bound is its upper one, and the bound.
type Bound = (usize, bool, Expr);

impl<'a> Solver<'a> {
    pub(super) fn new(layout: &'a Layout) -> Self {
        Self { layout, bounds: vec![Bounds::default(); layout.fields.len()] }
    }

    /// Returns whether bounds now say it all. Otherwise it needs a rule.
    pub(super) fn add(&mut self, left: &Expr, sign: char, right: &Expr) -> bool {
        let is_real = [left, right].iter().flat_map(|side| side.nodes()).any(|node| match node {
            Expr::Field(field) => self.layout.fields[*field].is_real(),
            node => matches!(node, Expr::Real(_)),
        });
        let looks_back = |side: &Expr| {
            side.nodes().iter().any(|node| matches!(node, Expr::Call(Function::Prev, _)))
        };
        let pairs = match sign {
            _ if looks_back(left) || looks_back(right) => return false,
            '≠' => return false,
            '=' => vec![(left.clone(), right.clone()), (right.clone(), left.clone())],
            '<' if !is_real => vec![strictly(left, right)],
            _ => vec![(rounded_up(left), right.clone())],
        };
        let found: Option<Vec<_>> =
            pairs.iter().map(|(low, high)| self.isolate(low, high)).collect();
        let is_exact = found.is_some() && !(sign == '<' && is_real);
        found.into_iter().flatten().flatten().for_each(|bound| self.insert(bound));
        is_exact
    }

    /// Takes bounds from a rule, for fields that have none: a sum's holds for each term, and for
    /// how many there are.
    pub(super) fn add_from_rule(&mut self, low: &Expr, high: &Expr) {
        let (least, most) = (self.range(low, 3).0, self.range(high, 3).1);
        if let Expr::Field(field) = high
            && self.bounds[*field].lows.is_empty()
            && matches!(low, Expr::Call(Function::Sum, _))
            && least >= 0
        {
            self.insert((*field, false, Expr::Number(least)));
        }
        let mut bounded = vec![low];
        if let Expr::Call(Function::Sum, terms) = low {
            let is_positive = self.range(&terms[0], 3).0 > 0;
            bounded = vec![&terms[0]];
            bounded.extend(self.count_of(&terms[0]).filter(|_| is_positive));
        } else if !matches!(high, Expr::Binary(..) | Expr::Call(..)) {
            return;
        }
        for value in bounded.into_iter().filter(|_| most <= i64::MAX.into()) {
            if value.fields().any(|field| self.bounds[field].highs.is_empty()) {
                self.add(value, '≤', &Expr::Number(most));
            }
        }
    }

    /// How many values a sum of this field has, within one list or block.
    fn count_of(&self, term: &Expr) -> Option<&'a Expr> {
        let field = &self.layout.fields[term.whole_field()?];
        match (&field.shape, field.blocks.last().map(|&open| &self.layout.parts[open])) {
            (Shape::List(length), None) => Some(length),
            (Shape::Single, Some(Part::Open(Count::Exactly(count)))) => Some(count),
            _ => None,
        }
    }

    fn insert(&mut self, (field, is_high, bound): Bound) {
        let Bounds { lows, highs } = &mut self.bounds[field];
        let side = if is_high { highs } else { lows };
        if !side.contains(&bound) && side.len() < 8 {
            side.push(bound);
        }
    }

    /// The bounds that say `low ≤ high`.
    fn isolate(&self, low: &Expr, high: &Expr) -> Option<Vec<Bound>> {
        let both = |pairs: Vec<(&Expr, &Expr)>| {
            let found: Option<Vec<_>> =
                pairs.into_iter().map(|(low, high)| self.isolate(low, high)).collect();
            found.map(|found| found.concat())
        };
        match (low, high) {
            (Expr::Number(low), Expr::Number(high)) => return (low <= high).then(Vec::new),
            (Expr::Number(..=0), Expr::Call(Function::Abs, _)) => return Some(Vec::new()),
            (_, Expr::Call(Function::Min, all)) if all.len() > 1 => {
                return both(all.iter().map(|it| (low, it)).collect());
            }
            (Expr::Call(Function::Max, all), _) if all.len() > 1 => {
                return both(all.iter().map(|it| (it, high)).collect());
            }
            (Expr::Call(Function::Abs, inner), _) => {
                let negative = Expr::Number(0).join('-', high.clone());
                return both(vec![(&inner[0], high), (&negative, &inner[0])]);
            }
            _ => {}
        }
        let fields: Vec<_> = low.fields().chain(high.fields()).collect();
        let last = *fields.iter().max()?;
        // A grid's cells can be named after its rows are over.
        let is_cell = |field: usize| {
            let mut nodes = [low.nodes(), high.nodes()].concat().into_iter();
            nodes.any(|it| matches!(it, Expr::Element(id, at) if *id == field && at.len() > 1))
        };
        // So can their sum.
        let is_summed = |field: usize| {
            let sum = Expr::Call(Function::Sum, vec![Expr::Field(field)]);
            self.layout.fields[field].blocks.len() == 1 && (*low == sum || *high == sum)
        };
        let is_seen =
            |id: &usize| self.layout.is_visible(*id, last) || is_cell(*id) || is_summed(*id);
        if fields.iter().filter(|&&field| field == last).count() > 1 || !fields.iter().all(is_seen)
        {
            return None;
        }
        let is_high = low.fields().any(|field| field == last);
        let (side, bound) = if is_high { (low, high) } else { (high, low) };
        peel(last, side, is_high, bound.clone()).map(|bound| vec![bound])
    }

    /// Only what has no bound otherwise takes one from an inner block, and only if `from_blocks`.
    fn pass_back(&mut self, from_blocks: bool) {
        for field in (0..self.bounds.len()).rev() {
            let Bounds { lows, highs } = self.bounds[field].clone();
            for (low, high) in lows.iter().flat_map(|low| highs.iter().map(move |high| (low, high)))
            {
                let implied = match (low, high) {
                    (Expr::Element(list, _), _) if low.has_counter() && high.is_constant() => {
                        Some(vec![(*list, true, high.clone())])
                    }
                    (_, Expr::Element(list, _)) if high.has_counter() && low.is_constant() => {
                        Some(vec![(*list, false, low.clone())])
                    }
                    _ if low.has_counter() || high.has_counter() => None,
                    _ => self.isolate(low, high),
                };
                for (other, is_high, bound) in implied.unwrap_or_default() {
                    // A block may be repeated no times, and then it asks nothing of what is outside.
                    let is_beside =
                        self.layout.fields[other].blocks == self.layout.fields[field].blocks;
                    let Bounds { lows, highs } = &self.bounds[other];
                    let is_missing = if is_high { highs.is_empty() } else { lows.is_empty() };
                    let is_list = |id: usize| self.layout.fields[id].is_list();
                    if is_missing && from_blocks || is_beside && is_list(field) == is_list(other) {
                        self.insert((other, is_high, bound));
                    }
                }
            }
        }
    }

    /// Passes bounds back, and then drops those that others imply.
    pub(super) fn finish(&mut self) {
        self.pass_back(false);
        self.pass_back(true);
        for field in 0..self.bounds.len() {
            let Bounds { lows, highs } = self.bounds[field].clone();
            let lows = strongest(lows, |one, other| self.is_never_above(other, one));
            let highs = strongest(highs, |one, other| self.is_never_above(one, other));
            self.bounds[field] = Bounds { lows, highs };
        }
    }

    fn is_never_above(&self, one: &Expr, other: &Expr) -> bool {
        let ((one_rest, one_step), (other_rest, other_step)) =
            (one.split_offset(), other.split_offset());
        let (most, least) = (self.range(one, 6).1, self.range(other, 6).0);
        (one_rest == other_rest && one_step <= other_step)
            || (most <= least && most < ENDLESS && least > -ENDLESS)
    }

    fn range(&self, expr: &Expr, depth: usize) -> (i128, i128) {
        match expr {
            Expr::Number(number) => (*number, *number),
            Expr::Field(field) if depth > 0 => {
                let Bounds { lows, highs } = &self.bounds[*field];
                let least = lows.iter().take(2).map(|low| self.range(low, depth - 1).0).max();
                let most = highs.iter().take(2).map(|high| self.range(high, depth - 1).1).min();
                (least.unwrap_or(-ENDLESS), most.unwrap_or(ENDLESS))
            }
            _ if let (Some(rest), step @ (..=-1 | 1..)) = expr.split_offset() => {
                let (least, most) = self.range(rest, depth);
                let moved = |end: i128| if end.abs() == ENDLESS { end } else { end + step };
                (moved(least), moved(most))
            }
            Expr::Binary('-', left, right) if let Some(left) = left.number() => {
                let (least, most) = self.range(right, depth);
                (
                    if most == ENDLESS { -ENDLESS } else { left - most },
                    if least == -ENDLESS { ENDLESS } else { left - least },
                )
            }
            Expr::Binary(operator, left, right) => {
                combined(self.range(left, depth), *operator, self.range(right, depth))
            }
            Expr::Call(Function::Sum, terms) if let Some(count) = self.count_of(&terms[0]) => {
                combined(self.range(count, depth), '*', self.range(&terms[0], depth))
            }
            _ => (-ENDLESS, ENDLESS),
        }
    }
}

/// The range of a result, from those of two values that are never negative.
fn combined(left: (i128, i128), operator: char, right: (i128, i128)) -> (i128, i128) {
    let (least, most) = match (left, operator, right) {
        ((a @ 0.., b), '*', (c @ 0.., d)) => (a.saturating_mul(c), b.saturating_mul(d)),
        ((a @ 0.., b), '+', (c @ 0.., d)) => (a + c, b + d),
        ((0.., b @ ..ENDLESS), '/', (c @ 1.., _)) => (0, b / c),
        _ => (-ENDLESS, ENDLESS),
    };
    (least.min(ENDLESS), most.min(ENDLESS))
}

fn strongest(bounds: Vec<Expr>, implies: impl Fn(&Expr, &Expr) -> bool) -> Vec<Expr> {
    let mut kept: Vec<Expr> = Vec::new();
    for bound in bounds {
        if !kept.iter().any(|other| implies(other, &bound)) {
            kept.retain(|other| !implies(&bound, other));
            kept.push(bound);
        }
    }
    kept
}

/// `low < high` of integers, as a pair with `≤`. A statement's `/` is exact, and a spec's rounds down.
fn strictly(low: &Expr, high: &Expr) -> (Expr, Expr) {
    match high {
        Expr::Binary('/', top, bottom) => {
            (low.clone(), top.clone().plus(-1).join('/', *bottom.clone()))
        }
        _ if high.is_constant() || matches!(low, Expr::Call(..)) => {
            (low.clone(), high.clone().plus(-1))
        }
        _ => (low.clone().plus(1), high.clone()),
    }
}

fn rounded_up(low: &Expr) -> Expr {
    match low {
        Expr::Binary('/', top, bottom) => {
            top.clone().join('+', *bottom.clone()).plus(-1).join('/', *bottom.clone())
        }
        _ => low.clone(),
    }
}

/// Moves all but the field from one side of a comparison to its bound.
fn peel(field: usize, side: &Expr, is_high: bool, bound: Expr) -> Option<Bound> {
    let Expr::Binary(operator, left, right) = side else {
        return (*side == Expr::Field(field)).then_some((field, is_high, bound));
    };
    let is_left = left.fields().any(|other| other == field);
    let (own, other) = if is_left { (left, *right.clone()) } else { (right, *left.clone()) };
    match (operator, is_left, is_high) {
        ('+', ..) => peel(field, own, is_high, bound.join('-', other)),
        ('-', true, _) => peel(field, own, is_high, bound.join('+', other)),
        ('-', false, _) => peel(field, own, !is_high, other.join('-', bound)),
        // Factors are sizes, and so above 0.
        ('*', _, true) => peel(field, own, true, floor(bound, other)),
        ('*', _, false) if bound == Expr::Number(1) => peel(field, own, false, bound),
        ('/', true, false) => peel(field, own, false, bound.join('*', other)),
        ('/', false, false) if bound.number() > Some(0) => {
            peel(field, own, true, floor(other, bound))
        }
        _ => None,
    }
}

fn floor(top: Expr, bottom: Expr) -> Expr {
    let quotient =
        top.number().zip(bottom.number()).and_then(|(top, bottom)| top.checked_div_euclid(bottom));
    quotient.map_or_else(|| top.join('/', bottom), Expr::Number)
}
