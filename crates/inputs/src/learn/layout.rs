//! A guess at how the lines of an input are arranged, such as "a line, then as many lines as its
//! second number says".

use std::ops::Range;

use super::formula::Formula;
use super::lines::Lines;

/// A glance at a long table takes in about this many rows.
const GLANCED_ROWS: usize = 24;

/// Steps are numbered in the order in which they were made.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct Step {
    pub id: usize,
    pub repeat: Option<(Times, Vec<Step>)>,
}

#[derive(Clone, Debug, PartialEq)]
pub(super) enum Times {
    Counted(Count),
    Fixed(usize),
    /// Up to a line with this text.
    Until(String),
    /// Up to the end of the input.
    Rest,
}

/// A token of the latest line that a step has read.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct Cell {
    pub step: usize,
    pub column: usize,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Count {
    pub formula: Formula,
    pub cells: [Cell; 2],
}

impl Count {
    /// Each count that these cells can give, the plainest first, if its formula and the places of
    /// its cells are `wanted`.
    pub(super) fn all(
        cells: &[Cell],
        wanted: impl Fn(Formula, [usize; 2]) -> bool + Copy,
    ) -> impl Iterator<Item = Self> {
        Formula::LENGTHS.into_iter().flat_map(move |formula| {
            let count = move |pair: [usize; 2]| Self { formula, cells: pair.map(|at| cells[at]) };
            formula.operands(cells.len()).filter(move |&pair| wanted(formula, pair)).map(count)
        })
    }
}

/// The lines that each step has read.
pub(super) struct Reading<'a> {
    pub lines: &'a Lines<'a>,
    /// For each step, the first line of each time that it was taken.
    pub starts: Vec<Vec<usize>>,
    /// For a step that repeats, how often it did so each time.
    pub times: Vec<Vec<usize>>,
    /// Where reading ended in each case.
    pub ends: Vec<usize>,
    /// How many lines were looked at.
    pub work: usize,
    /// Whether only some rows of a long table are recorded.
    is_glance: bool,
}

impl<'a> Reading<'a> {
    pub(super) fn new(lines: &'a Lines<'a>, steps: &[Step], is_glance: bool) -> Self {
        let empty = vec![Vec::new(); next_id(steps)];
        Self { lines, starts: empty.clone(), times: empty, ends: Vec::new(), work: 0, is_glance }
    }

    /// Every line of every case, for steps that are known to fit them.
    pub(super) fn of_all(lines: &'a Lines<'a>, steps: &[Step]) -> Self {
        let mut reading = Self::new(lines, steps, false);
        lines.cases.iter().for_each(|case| _ = reading.read(steps, case));
        reading
    }

    /// Reads the start of a case, which must come after those read before.
    pub(super) fn read(&mut self, steps: &[Step], case: &Range<usize>) -> Option<()> {
        let end = self.block(steps, case.start, case)?;
        self.ends.push(end);
        Some(())
    }

    /// Reads a case, and says whether nothing is left of it.
    pub(super) fn read_whole(&mut self, steps: &[Step], case: &Range<usize>) -> bool {
        self.read(steps, case).is_some() && self.ends.last() >= Some(&self.lines.end_of_data(case))
    }

    /// The value of a count for what is on this line.
    pub(super) fn count(&self, count: Count, line: usize) -> Option<usize> {
        let [n, m] = count.cells.map(|cell| self.number(cell, line));
        count.formula.value(n?, m?)?.try_into().ok()
    }

    /// The value of a cell for what is on this line.
    pub(super) fn number(&self, Cell { step, column }: Cell, line: usize) -> Option<i64> {
        let starts = &self.starts[step];
        let latest = starts.partition_point(|&start| start <= line).checked_sub(1)?;
        self.lines.natural(starts[latest], column)
    }

    fn block(&mut self, steps: &[Step], start: usize, case: &Range<usize>) -> Option<usize> {
        steps.iter().try_fold(start, |line, step| {
            self.work += 1;
            self.starts[step.id].push(line);
            let Some((times, body)) = &step.repeat else {
                return (line < case.end).then_some(line + 1);
            };
            let (times, end) = self.repeat(times, body, line, case)?;
            self.times[step.id].push(times);
            Some(end)
        })
    }

    /// How often the body is there, and where the repetitions end.
    fn repeat(
        &mut self,
        times: &Times,
        body: &[Step],
        start: usize,
        case: &Range<usize>,
    ) -> Option<(usize, usize)> {
        let is_table = body.iter().all(|step| step.repeat.is_none());
        let end = self.lines.end_of_data(case);
        let wanted = match times {
            Times::Counted(count) => Some(self.count(*count, start)?),
            Times::Fixed(times) => Some(*times),
            Times::Rest => is_table.then(|| end.saturating_sub(start).div_ceil(body.len())),
            Times::Until(_) => None,
        };
        if let Some(rows) = wanted.filter(|_| is_table) {
            return Some((rows, self.table(body, rows, start, case)?));
        }
        let (mut line, mut done) = (start, 0);
        loop {
            match times {
                _ if wanted == Some(done) => return Some((done, line)),
                Times::Rest if line >= end => return Some((done, line)),
                Times::Until(mark) if line < end && self.lines.text(line).trim_ascii() == mark => {
                    return Some((done, line + 1));
                }
                _ => line = self.block(body, line, case).filter(|&next| next > line)?,
            }
            done += 1;
        }
    }

    /// Reads rows that each take the same number of lines.
    fn table(
        &mut self,
        body: &[Step],
        rows: usize,
        start: usize,
        case: &Range<usize>,
    ) -> Option<usize> {
        let end =
            rows.checked_mul(body.len())?.checked_add(start).filter(|&end| end <= case.end)?;
        let stride = if self.is_glance { rows.div_ceil(GLANCED_ROWS).max(1) } else { 1 };
        // A wrong count shows at the end.
        let last = rows.checked_sub(1).filter(|last| last % stride != 0);
        for row in (0..rows).step_by(stride).chain(last) {
            self.block(body, start + row * body.len(), case)?;
        }
        Some(end)
    }
}

/// The number of the next step to be made.
pub(super) fn next_id(steps: &[Step]) -> usize {
    steps.last().map_or(0, |step| step.id + 1)
}
