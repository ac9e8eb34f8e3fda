//! The values that a column of numbers may take.

use std::collections::BTreeMap;

use super::column::Column;
use super::formula::Formula;
use super::reach::{Guesses, Reach};
use super::ties::{self, Known, Side, Source, Tie};
use crate::{Bounds, Expr, Function, Number};

/// How far a wide range reaches.
const HUGE: i64 = 1_000_000_000_000_000_000;
const MOST_RANGES: usize = 12;

pub(super) struct Ranges {
    pub bounds: Vec<Bounds>,
    /// The earlier number that the values seem to point into.
    pub index_of: Option<Expr>,
    /// Many of them point into it, from 0 or 1. So it is a size, even if it counts no list.
    pub are_many: bool,
    /// They are all primes, say, so no value between them will do.
    pub are_special: bool,
}

/// The earlier numbers that bound a column from above.
pub(super) fn upper_ties<'k>(
    known: &'k [Known],
    column: &Column<i64>,
    digits: u8,
    reach: Reach,
    guesses: &mut Guesses,
) -> Vec<Tie<'k>> {
    let mut ties = ties::felt(known, column, digits, Side::Upper, reach);
    let (least, greatest) = column.extent();
    let kept = || ties::kept(known, column, Side::Upper).into_iter().filter(|_| digits == 0);
    let top = |tie: &Tie<'_>| tie.operands[0].column.extent().1;
    match reach {
        Reach::Bare => ties.clear(),
        Reach::Wide => {
            ties.retain(|tie| tie.formula.cost() <= 2.0 && tie.operands[0].source != Source::Total);
            ties.truncate(1);
            if ties.is_empty() && least >= -1 {
                let mut options: Vec<_> = kept().take(3).map(Some).collect();
                let is_near = |tie: &&Tie<'_>| column.values.len() == 1 || greatest >= top(tie) / 4;
                let likely = options.iter().flatten().take_while(is_near).count();
                options.insert(likely, None);
                ties.extend(guesses.choose(options).flatten());
            }
        }
        _ if !ties.iter().any(|tie| tie.is_sure) => {
            let is_reached = |tie: &Tie<'_>| {
                let is_fixed = tie.operands[0].column.is_constant()
                    || column.values.len() > 2 * tie.operands[0].column.values.len();
                is_fixed
                    && (0..=1).contains(&least)
                    && greatest > 2
                    && greatest >= top(tie) - top(tie) / 8 - i64::from(least == 0)
            };
            ties.splice(0..0, kept().find(is_reached).map(|tie| Tie { is_sure: true, ..tie }));
        }
        _ => {}
    }
    ties
}

pub(super) fn learn(
    known: &[Known],
    column: &Column<i64>,
    digits: u8,
    reach: Reach,
    guesses: &mut Guesses,
) -> Ranges {
    let number = |units: i64| Expr::Number(Number { units: units.into(), digits }.trimmed());
    let (least, greatest) = column.extent();
    let plain = |bounds| Ranges { bounds, index_of: None, are_many: false, are_special: false };
    let mut counts = BTreeMap::new();
    if reach.is_narrow() {
        column.values.iter().for_each(|&value| *counts.entry(value).or_insert(0_usize) += 1);
    }
    let are_varied = counts.len() > 3
        || reach == Reach::Wide && column.values.len() > 3 && greatest > least.saturating_add(2);
    if let Some(tie) = ties::exact(known, column).first().filter(|_| digits == 0 && are_varied) {
        return plain(vec![Bounds::exactly(tie.expr())]);
    }
    let mut upper = upper_ties(known, column, digits, reach, guesses);
    let index_of = upper.first().filter(|tie| tie.is_sure).map(|tie| tie.operands[0].expr.clone());
    let mut lower = match reach {
        Reach::Bare => Vec::new(),
        _ => ties::felt(known, column, digits, Side::Lower, reach),
    };
    if !reach.is_narrow() {
        let low = match (lower.first(), upper.first()) {
            (Some(tie), Some(_)) if tie.operands[0].source == Source::Input => tie.expr(),
            (_, Some(_)) => number(least.min(1)),
            (_, None) => number(least.min(-HUGE)),
        };
        let high = upper.first().map_or(number(greatest.max(HUGE)), Tie::expr);
        return plain(vec![Bounds { low, high }]);
    }
    if reach == Reach::Careful && digits == 0 {
        // With k in 1..3 and n in 5..9, k <= n is no news until n falls.
        let is_peer = |tie: &Tie<'_>| tie.operands[0].column.values.len() == column.values.len();
        upper.extend(ties::kept(known, column, Side::Upper).into_iter().filter(is_peer));
        lower.extend(ties::kept(known, column, Side::Lower).into_iter().filter(is_peer));
    }
    let are_special = digits == 0 && reach != Reach::Guessed && are_special(&counts, reach);
    let mut runs =
        if are_special { counts.keys().map(|&v| (v, v)).collect() } else { runs(&counts, reach) };
    if !are_special && upper.iter().chain(&lower).any(|tie| tie.is_sure) {
        // Of the gaps, only that after a mark such as -1 has nothing to do with the bound.
        let marks = runs.iter().take_while(|run| run.1 <= 0).count().min(runs.len() - 1);
        runs.splice(marks.., [(runs[marks].0, greatest)]);
    }
    let side = |ties: &[Tie<'_>], function, end: i64, is_needed: bool| {
        let mut parts: Vec<_> = ties.iter().map(Tie::expr).collect();
        parts.extend(
            (parts.is_empty() || is_needed || reach == Reach::Careful).then(|| number(end)),
        );
        if parts.len() == 1 { parts.remove(0) } else { Expr::Call(function, parts) }
    };
    let passes = |ties: &[Tie<'_>], beyond: &dyn Fn(i64) -> bool| {
        let is_beyond = |&&line: &&usize| ties.iter().all(|tie| tie.at(line).is_some_and(beyond));
        column.lines.iter().step_by(column.lines.len() / 1000 + 1).filter(is_beyond).count() > 8
    };
    let is_capped = passes(&upper, &|bound| bound / 2 > greatest);
    let is_floored = passes(&lower, &|bound| bound < least);
    let bounds = runs.into_iter().map(|(low, high)| Bounds {
        low: side(&lower, Function::Max, low, is_floored || low > least),
        high: side(
            if high <= 0 && high < greatest { &[] } else { &upper },
            Function::Min,
            high,
            is_capped || high < greatest,
        ),
    });
    let is_outnumbered = |tie: &Tie<'_>| {
        matches!(tie.formula, Formula::Offset(_))
            && tie.operands[0].column.values.len() < column.values.len()
    };
    let are_many =
        (0..=1).contains(&least) && digits == 0 && upper.first().is_some_and(is_outnumbered);
    Ranges { bounds: bounds.collect(), index_of, are_many, are_special }
}

/// The ranges without their gaps. A gap is believed if the values on both its sides are common.
fn runs(counts: &BTreeMap<i64, usize>, reach: Reach) -> Vec<(i64, i64)> {
    let common = if reach == Reach::Careful { 3 } else { 8 };
    let seen: Vec<_> = counts.iter().map(|(&value, &count)| (value, count)).collect();
    // Among many values, two common ones are chance, unless the first is a mark such as -1.
    let is_chance = |value: i64| seen.len() > 100 && !(-1..=0).contains(&value);
    let touch = |a: &(i64, usize), b: &(i64, usize)| {
        a.0 + 1 == b.0 || a.1.min(b.1) < common || is_chance(a.0)
    };
    let runs: Vec<_> = seen.chunk_by(touch).map(|run| (run[0].0, run[run.len() - 1].0)).collect();
    match (runs.first(), runs.last()) {
        (Some(first), Some(last)) if runs.len() > MOST_RANGES => vec![(first.0, last.1)],
        (None, _) => vec![(0, 0)],
        _ => runs,
    }
}

/// Whether the values are all primes, all squares, or all powers of one number.
fn are_special(counts: &BTreeMap<i64, usize>, reach: Reach) -> bool {
    let most = if reach == Reach::Careful { 2000 } else { MOST_RANGES };
    let all = |is: &dyn Fn(i64) -> bool| counts.keys().all(|&value| value > 0 && is(value));
    // Trial division this far lets few composite numbers through.
    let is_prime = |n: i64| n > 1 && (2..200).all(|divisor| divisor == n || n % divisor != 0);
    let is_power_of = |base: i64| all(&|n| base.pow(n.ilog(base)) == n);
    (3..=most).contains(&counts.len())
        && (counts.len() > 3 && all(&is_prime)
            || all(&|n| n.isqrt().pow(2) == n)
            || is_power_of(2)
            || is_power_of(3))
}
