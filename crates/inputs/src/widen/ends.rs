//! The ranges of a spec, and their ends.

use crate::spec::Part;
use crate::{Bounds, Domain, Expr, Field, Number, Parsed, Spec, Step, Var};

/// A range of integers or of lengths in the spec.
#[derive(Clone)]
pub(super) struct Range {
    /// Its place among all those of the spec.
    pub number: usize,
    /// The field whose values it bounds. `None` for a length.
    pub var: Option<Var>,
    pub is_size: bool,
    pub is_in_block: bool,
    /// The single integers that it can speak of, in the order of the input.
    pub earlier: Vec<Var>,
    /// Those of them that are on its own line.
    pub on_its_line: Vec<Var>,
}

/// One end of one range.
#[derive(Clone)]
pub(super) struct End {
    pub range: Range,
    /// 1 for the upper end and -1 for the lower, so that outwards is always upwards.
    pub sign: i64,
}

impl Spec {
    /// A copy in which `edit` has seen each range.
    pub(super) fn with_ranges(&self, mut edit: impl FnMut(Range, &mut Bounds)) -> Self {
        // Where each open block, and the present line, begin among the visible integers.
        let (mut number, mut visible, mut blocks, mut line) = (0, Vec::new(), Vec::new(), 0);
        self.edited(|part| {
            let mut see = |bounds: &mut Bounds, var, is_size| {
                let (earlier, is_in_block) = (visible.clone(), !blocks.is_empty());
                let on_its_line = visible.get(line..).unwrap_or_default().to_vec();
                edit(Range { number, var, is_size, is_in_block, earlier, on_its_line }, bounds);
                number += 1;
            };
            match part {
                Part::Field(Field { id, var, lengths, domain, .. }) => {
                    lengths.iter_mut().for_each(|length| see(length, None, true));
                    if let Domain::Tokens(tokens) = domain
                        && let ([range], 0) = (&mut tokens.ranges[..], tokens.digits)
                    {
                        see(range, Some(*var), self.role(*id).is_size());
                        visible.extend(
                            (lengths.is_empty() && tokens.words.is_empty()).then_some(*var),
                        );
                    }
                }
                Part::Repeat { times, .. } => {
                    see(times, None, true);
                    blocks.push(visible.len());
                }
                Part::Graph(_) | Part::Choice => blocks.push(visible.len()),
                Part::End => visible.truncate(blocks.pop().unwrap_or(0)),
                Part::Line => line = visible.len(),
                Part::Require(_) => {}
            }
        })
    }

    /// Examples skip some sizes by chance, and only one whole range has ends that can move.
    pub(super) fn without_gaps_in_sizes(&self) -> Self {
        self.edited(|part| {
            if let Part::Field(Field { id, domain: Domain::Tokens(tokens), .. }) = part
                && let [first, .., last] = &tokens.ranges[..]
                && self.role(*id).is_size()
            {
                tokens.ranges = vec![Bounds { high: last.high.clone(), ..first.clone() }];
            }
        })
    }

    pub(super) fn ranges(&self) -> Vec<(Range, Bounds)> {
        let mut all = Vec::new();
        self.with_ranges(|range, bounds| all.push((range, bounds.clone())));
        all
    }

    pub(super) fn ends(&self) -> Vec<End> {
        let both = |(range, _): (Range, _)| [-1, 1].map(|sign| End { range: range.clone(), sign });
        self.ranges().into_iter().flat_map(both).collect()
    }

    pub(super) fn bounds(&self, range: &Range) -> Bounds {
        self.ranges().swap_remove(range.number).1
    }

    pub(super) fn bound(&self, end: &End) -> Expr {
        end.of(&mut self.bounds(&end.range)).clone()
    }

    pub(super) fn is_tied_within_a_line(&self, end: &End) -> bool {
        self.bound(end).vars().iter().any(|var| end.range.on_its_line.contains(var))
    }

    pub(super) fn with_bounds(&self, range: &Range, new: &Bounds) -> Self {
        self.with_ranges(|other, bounds| {
            if other.number == range.number {
                *bounds = new.clone();
            }
        })
    }

    pub(super) fn with_bound(&self, end: &End, bound: Expr) -> Self {
        let mut bounds = self.bounds(&end.range);
        *end.of(&mut bounds) = bound;
        self.with_bounds(&end.range, &bounds)
    }

    /// Where an input has its value of this range that is furthest out. A change there keeps a
    /// sorted list sorted.
    pub(super) fn outermost(&self, end: &End, input: &Parsed) -> Option<usize> {
        self.places_of(end, input).first().copied()
    }

    /// The places of all its values of this range.
    pub(super) fn places_of(&self, end: &End, input: &Parsed) -> Vec<usize> {
        let mut places = Vec::new();
        self.walk(input, |step, at, _| {
            let is_ours = matches!(step, Step::Value(field) if Some(field.var) == end.range.var);
            places.extend(is_ours.then_some(at));
        });
        let outwards = |&at: &usize| {
            (i128::from(input.values[at]) * i128::from(end.sign), at as i64 * end.sign)
        };
        places.sort_by_key(|at| std::cmp::Reverse(outwards(at)));
        places
    }
}

impl End {
    fn of<'b>(&self, bounds: &'b mut Bounds) -> &'b mut Expr {
        if self.sign > 0 { &mut bounds.high } else { &mut bounds.low }
    }
}

pub(super) fn constant(expr: &Expr) -> Option<i64> {
    let &Expr::Number(Number { units, digits: 0 }) = expr else { return None };
    i64::try_from(units).ok().filter(|&value| value > i64::MIN)
}

/// The bounds that statements usually have, rising.
pub(super) fn round_numbers() -> Vec<i64> {
    let powers = (0..=18).map(|exponent| 10i64.pow(exponent));
    let sizes = powers.flat_map(|power| [1, 2, 3, 5].map(|digit| digit * power));
    let sizes = sizes.chain([0, 15, i32::MAX.into(), i64::MAX]);
    let mut numbers: Vec<_> = sizes.flat_map(|size| [size, -size]).collect();
    numbers.sort_unstable();
    numbers.dedup();
    numbers
}
