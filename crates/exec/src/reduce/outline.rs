//! Guesses how the lines of an input fall into headers, counted blocks and test cases.
//!
//! A format is a short list of steps such as "a line, then as many lines as its second number
//! says", whose tail may repeat. A beam search finds the cheapest formats that fit the whole input.

use std::ops::Range;

use super::text::Text;

/// A longer line is data, though it may begin with its own count.
pub(super) const WIDEST_HEADER: usize = 8;
/// Passes that use no outline suppose that the data begins after at most so many lines.
pub(super) const HEADER_LINES: usize = 3;
const MOST_STEPS: usize = 12;
const BEAM: usize = 100;
/// The search may replay about this many steps for each line, which keeps it linear.
const REPLAYS_PER_LINE: usize = 6;
const LEAST_REPLAYS: usize = 50_000;
/// An outline that needs more sections than this is too large to keep.
const LARGEST_OUTLINE: usize = 1 << 21;

/// What each feature of a format costs. The less a format explains, the more it pays.
mod cost {
    pub(super) const LINE: usize = 3;
    pub(super) const BLOCK: usize = 1;
    pub(super) const ODD_COUNT: usize = 1;
    pub(super) const REUSED_COUNT: usize = 1;
    pub(super) const TINY_BLOCK: usize = 2;
    pub(super) const RAGGED: usize = 3;
    pub(super) const UNMARKED_END: usize = 1;
    pub(super) const UNCOUNTED: usize = 6;
}

/// The ways in which a block may follow from a count: items more than it says, and lines per item.
const BLOCK_FORMS: [(isize, usize); 5] = [(0, 1), (-1, 1), (1, 1), (0, 2), (0, 3)];

#[derive(PartialEq)]
pub(super) struct Outline {
    /// What comes before the cases, or everything if there are none.
    pub head: Vec<Section>,
    /// The sections of all the cases, `case_len` for each.
    pub cases: Vec<Section>,
    pub case_len: usize,
}

#[derive(Clone, PartialEq)]
pub(super) struct Section {
    pub lines: Range<usize>,
    pub kind: Kind,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Kind {
    Line,
    /// Items of `height` lines each, and the token that counts them.
    Block {
        count: Option<usize>,
        height: usize,
    },
}

impl Kind {
    const UNCOUNTED: Self = Self::Block { count: None, height: 1 };
}

#[derive(Clone, Copy)]
enum Step {
    Line,
    /// A block whose count is in this column of the line that step `header` read.
    Counted {
        header: usize,
        column: usize,
        extra: isize,
        height: usize,
    },
    /// All the following lines that look alike.
    Run,
}

/// Some steps, and the sections that they read from the top of the input.
#[derive(Clone, Default)]
struct Format {
    steps: Vec<Step>,
    sections: Vec<Section>,
    cost: usize,
}

struct Search<'a> {
    text: &'a Text,
    /// For each line, the next one that looks different.
    run_ends: Vec<u32>,
    /// Where the blank lines at the end begin.
    end: usize,
    replays_left: usize,
}

/// Up to `most` outlines, the likeliest first. There is always one.
pub(super) fn outlines(text: &Text, most: usize) -> Vec<Outline> {
    let mut search = Search::new(text);
    let mut found: Vec<(usize, Outline)> = Vec::new();
    let bar =
        |found: &[(usize, Outline)]| found.get(most - 1).map_or(usize::MAX, |&(cost, _)| cost);
    let mut beam = vec![Format::default()];
    for _ in 0..MOST_STEPS {
        beam = beam.iter().flat_map(|format| search.extensions(format)).collect();
        beam.retain(|format| format.cost < bar(&found));
        beam.sort_by_key(|format| format.cost);
        beam.truncate(BEAM);
        for format in &beam {
            if format.cost >= bar(&found) {
                break;
            }
            for (cost, outline) in search.completions(format) {
                if found.iter().all(|(_, other)| *other != outline) {
                    let place = found.partition_point(|&(other, _)| other <= cost);
                    found.insert(place, (cost, outline));
                    found.truncate(most);
                }
            }
        }
    }
    if found.is_empty() {
        return vec![Outline::plain(vec![Section {
            lines: 0..text.line_count(),
            kind: Kind::UNCOUNTED,
        }])];
    }
    found.into_iter().map(|(_, outline)| outline).collect()
}

impl Outline {
    fn plain(mut head: Vec<Section>) -> Self {
        head.retain(|section| !section.lines.is_empty());
        Self { head, cases: Vec::new(), case_len: 1 }
    }
}

fn end_of(sections: &[Section]) -> usize {
    sections.last().map_or(0, |section| section.lines.end)
}

impl<'a> Search<'a> {
    fn new(text: &'a Text) -> Self {
        let lines = text.line_count();
        let looks = |line| {
            let numeric = |token| matches!(text.token(token)[0], b'0'..=b'9' | b'-');
            (text.width(line), text.cell(line, 0).map(numeric))
        };
        let mut run_ends = vec![lines as u32; lines];
        for line in (1..lines).rev() {
            let alike = looks(line - 1) == looks(line);
            run_ends[line - 1] = if alike { run_ends[line] } else { line as u32 };
        }
        let end = (0..lines).rfind(|&line| text.width(line) > 0).map_or(0, |line| line + 1);
        Self { text, run_ends, end, replays_left: LEAST_REPLAYS + REPLAYS_PER_LINE * lines }
    }

    /// The tokens that could be counts, as a step and a column.
    fn counts(&self, sections: &[Section]) -> Vec<(usize, usize)> {
        let lines = sections.iter().enumerate().filter(|(_, section)| section.kind == Kind::Line);
        let widths = lines.map(|(step, section)| (step, self.text.width(section.lines.start)));
        let headers = widths.filter(|&(_, width)| width <= WIDEST_HEADER);
        headers.flat_map(|(step, width)| (0..width).map(move |column| (step, column))).collect()
    }

    /// Takes a step from line `start`, after `earlier` sections.
    fn read(&self, step: Step, start: usize, earlier: &[Section]) -> Option<Section> {
        let (len, kind) = match step {
            Step::Line => (1, Kind::Line),
            Step::Run => {
                let end = *self.run_ends.get(start)? as usize;
                (end - start, Kind::UNCOUNTED)
            }
            Step::Counted { header, column, extra, height } => {
                let count = self.text.cell(earlier[header].lines.start, column)?;
                let items = self.text.natural(count)?.checked_add_signed(extra)?;
                (items.checked_mul(height)?, Kind::Block { count: Some(count), height })
            }
        };
        (len <= self.text.line_count() - start).then(|| Section { lines: start..start + len, kind })
    }

    /// The formats that are one step longer.
    fn extensions(&self, format: &Format) -> Vec<Format> {
        let start = end_of(&format.sections);
        let counted = self.counts(&format.sections).into_iter().flat_map(|(header, column)| {
            BLOCK_FORMS.map(|(extra, height)| Step::Counted { header, column, extra, height })
        });
        let extend = |step| {
            let section = self.read(step, start, &format.sections)?;
            let cost = self.cost(step, &section, &format.sections)?;
            let mut longer = format.clone();
            longer.cost += cost;
            longer.steps.push(step);
            longer.sections.push(section);
            Some(longer)
        };
        let steps = counted.chain([Step::Line, Step::Run]);
        steps.filter(|_| start < self.end).filter_map(extend).collect()
    }

    /// `None` for a step that is too far-fetched to follow up.
    fn cost(&self, step: Step, section: &Section, earlier: &[Section]) -> Option<usize> {
        let Range { start, end } = section.lines;
        let (extra, height) = match step {
            Step::Line => return Some(cost::LINE),
            Step::Run => return (end - start > 1).then_some(cost::UNCOUNTED + cost::BLOCK),
            Step::Counted { extra, height, .. } => (extra, height),
        };
        let reused = earlier.iter().any(|other| other.kind == section.kind);
        let run_end = self.run_ends[start] as usize;
        let features = [
            (true, cost::BLOCK),
            (extra != 0, cost::ODD_COUNT),
            (extra > 0, cost::ODD_COUNT),
            (height > 1, cost::ODD_COUNT * height),
            (reused, cost::REUSED_COUNT),
            (end - start < 2, cost::TINY_BLOCK),
            (run_end < end, cost::RAGGED),
            (run_end > end, cost::UNMARKED_END),
        ];
        let cost = features.iter().filter(|(present, _)| *present).map(|(_, cost)| cost).sum();
        (start < end || !reused && height == 1).then_some(cost)
    }

    /// The ways to read the whole input with this format: once, or with its tail repeated.
    fn completions(&mut self, format: &Format) -> Vec<(usize, Outline)> {
        if end_of(&format.sections) >= self.end {
            return vec![(format.cost, Outline::plain(format.sections.clone()))];
        }
        (0..format.steps.len()).filter_map(|from| self.repeat(format, from)).collect()
    }

    /// Reads cases with the steps from `from` on, up to the end or a line that closes the input.
    fn repeat(&mut self, format: &Format, from: usize) -> Option<(usize, Outline)> {
        let (head, first) = format.sections.split_at(from);
        if let [Section { lines, kind: Kind::Line }] = first {
            // Cases of one line need no section each.
            let ragged = (self.run_ends[lines.start] as usize) + 1 < self.end;
            let cost =
                format.cost + cost::UNCOUNTED + if ragged { cost::RAGGED + cost::LINE } else { 0 };
            let rest = Section { lines: lines.start..self.end, kind: Kind::UNCOUNTED };
            return Some((cost, Outline::plain([head, &[rest]].concat())));
        }
        if first[0].lines.is_empty() {
            return None;
        }
        let width = self.text.width(first[0].lines.start);
        let (mut cases, mut sections) = (first.to_vec(), head.to_vec());
        while let Some(start) = (end_of(&cases)..self.end).find(|&line| self.text.width(line) > 0) {
            self.replays_left = self.replays_left.checked_sub(first.len())?;
            if cases.len() > LARGEST_OUTLINE {
                return None;
            }
            sections.truncate(from);
            let whole = format.steps[from..].iter().try_fold(start, |line, &step| {
                sections.push(self.read(step, line, &sections)?);
                Some(end_of(&sections))
            });
            if whole.is_some_and(|end| end > start) && self.text.width(start) == width {
                cases.extend_from_slice(&sections[from..]);
            } else if start + 1 == self.end {
                break;
            } else {
                return None;
            }
        }
        let case_count = cases.len() / first.len();
        let counted = self.counts(head).into_iter().any(|(step, column)| {
            let token = self.text.line(head[step].lines.start).start + column;
            self.text.natural(token) == Some(case_count)
        });
        let cost = format.cost + if counted { cost::BLOCK } else { cost::UNCOUNTED };
        Some((cost, Outline { head: head.to_vec(), cases, case_len: first.len() }))
    }
}
