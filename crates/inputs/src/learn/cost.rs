//! What a layout costs, roughly in bits: to state it, and to state all that it leaves unexplained.

use std::collections::BTreeMap;

use super::layout::{Cell, Reading, Step, Times};
use super::lines::is_numeric;
use super::shape::{Length, Row, Shape, Shapes};

const LINE: f64 = 6.0;
/// A repeat of one line, with that line.
pub(super) const TABLE: f64 = 2.0;
const REUSED_COUNT: f64 = 1.5;
/// A repeat that never has two repetitions.
const TINY: f64 = 6.0;
/// The line after a table looks like one more of its rows.
const UNMARKED_END: f64 = 1.0;
const UNCOUNTED: f64 = 8.0;
const END_MARK: f64 = 2.0;
const KIND: f64 = 3.0;
const FREE_WIDTH: f64 = 8.0;
/// Each row is one token longer or shorter than the last, as in a triangle.
const STAIRS: f64 = 4.0;
/// A column has numbers on some lines and words on others.
const MIXED: f64 = 4.0;

/// The cost of the arrangement of lines and of their widths.
pub(super) fn of_structure(reading: &Reading<'_>, shapes: &Shapes<'_>, steps: &[Step]) -> f64 {
    block(reading, shapes, steps, &mut Vec::new())
}

fn block(reading: &Reading<'_>, shapes: &Shapes<'_>, steps: &[Step], used: &mut Vec<Cell>) -> f64 {
    let mut cost = 0.0;
    for step in steps {
        let Some((times, body)) = &step.repeat else {
            cost += LINE + line(reading, shapes, step.id);
            continue;
        };
        let lengths = &reading.times[step.id];
        let unexplained = || {
            let first = lengths.first().map_or(0.0, |&times| (times as f64 + 1.0).log2());
            first + surprise(lengths.iter().copied())
        };
        cost += match times {
            Times::Counted(count) => {
                let is_reused = used.contains(&count.cells[0]);
                used.extend(count.cells);
                count.formula.cost() + REUSED_COUNT * f64::from(is_reused)
            }
            Times::Fixed(_) => UNCOUNTED + END_MARK,
            Times::Rest if lengths.iter().all(|&times| times <= 3) => {
                UNCOUNTED + TINY + unexplained()
            }
            Times::Rest => UNCOUNTED + unexplained(),
            Times::Until(_) => UNCOUNTED - END_MARK + unexplained(),
        };
        cost += TABLE + block(reading, shapes, body, used);
        cost += TINY * f64::from(lengths.iter().all(|&times| times < 2));
        if let [Step { repeat: None, .. }] = body[..] {
            let lines = reading.lines;
            let end = reading.starts[step.id].first().zip(lengths.first()).map(|(at, n)| at + n);
            let is_inside =
                |&end: &usize| lines.cases.iter().any(|case| case.start < end && end < case.end);
            let goes_on = end.filter(is_inside).is_some_and(|end| lines.look_alike(end - 1, end));
            cost += UNMARKED_END * f64::from(goes_on) - LINE;
        }
    }
    cost
}

fn line(reading: &Reading<'_>, shapes: &Shapes<'_>, step: usize) -> f64 {
    let (lines, rows) = (reading.lines, shapes.rows(step));
    let widths = || rows.iter().map(|&row| lines.width(row));
    let are_stairs = || {
        let pairs = rows.windows(2).filter(|two| two[0] + 1 == two[1]);
        let steps: Vec<_> =
            pairs.map(|two| lines.width(two[1]) as i64 - lines.width(two[0]) as i64).collect();
        steps.len() > 1 && [1, -1].iter().any(|step| steps.iter().all(|other| other == step))
    };
    let mixed = || {
        let starts = || rows.iter().map(|&row| lines.tokens(row).first().map(|t| is_numeric(t)));
        let is_mixed =
            starts().any(|start| start == Some(true)) && starts().any(|start| start == Some(false));
        if is_mixed { MIXED + surprise(starts()) } else { 0.0 }
    };
    match &shapes.by_step[step] {
        Some(Shape::Row(Row { scalars, array })) => {
            let width = widths().next().unwrap_or(0);
            mixed()
                + match array {
                    None | Some(Length::Constant) => (width.max(2) as f64).log2() - 1.0,
                    Some(Length::Counted(count)) => (count.formula.cost() + *scalars as f64) / 2.0,
                    Some(Length::Free) if are_stairs() => STAIRS,
                    Some(Length::Free) => FREE_WIDTH + 2.0 * surprise(widths()),
                }
        }
        Some(Shape::Kinds(kinds)) => KIND * (kinds.len() + 1) as f64,
        _ => FREE_WIDTH + 2.0 * surprise(widths()) + mixed(),
    }
}

/// The cost of the sizes of the values. It is low if like values share a column, and so tells
/// "n values and then a query" from "a query and then n values".
pub(super) fn of_values(reading: &Reading<'_>, shapes: &Shapes<'_>) -> f64 {
    let mut columns = BTreeMap::<_, Vec<_>>::new();
    for (step, shape) in shapes.by_step.iter().enumerate() {
        let scalars = match shape {
            Some(Shape::Row(row)) => row.scalars,
            Some(Shape::Kinds(_)) => usize::MAX,
            Some(Shape::Text) => 0,
            None => continue,
        };
        for &row in &reading.starts[step] {
            for (column, token) in reading.lines.tokens(row).iter().enumerate() {
                let size = (is_numeric(token), token.starts_with('-'), token.len());
                columns.entry((step, column.min(scalars))).or_default().push(size);
            }
        }
    }
    columns.into_values().map(|sizes| surprise(sizes.into_iter())).sum()
}

/// The bits that it takes to state these items, knowing only those before.
fn surprise<T: Ord>(items: impl Iterator<Item = T>) -> f64 {
    let mut seen = BTreeMap::new();
    let bits = |(item, earlier): (T, usize)| {
        let times = seen.entry(item).or_insert(0.0);
        let weight = if *times == 0.0 && earlier > 0 { 0.25 } else { f64::max(*times, 1.0) };
        *times += 1.0;
        ((earlier + 1) as f64 / weight).log2()
    };
    items.zip(0..).map(bits).sum()
}
