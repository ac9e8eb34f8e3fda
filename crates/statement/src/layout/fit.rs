//! Searches the meanings of an outline, the likeliest first, for one that reads every sample.

use super::samples::Samples;
use super::shapes;
use super::{Count, Layout, Part, Place, Row, Step, Times};
use crate::formula::Expr;
use crate::promises::said;
use crate::sentence::{Section, Sentence};

const MOST_TRIES: usize = 1500;
const MOST_STEPS: usize = 60;
const MOST_FIELDS: usize = 100;

struct Search<'a> {
    samples: &'a Samples<'a>,
    tries: usize,
    /// The longest start that has fitted without a guess.
    best: Layout,
}

/// The layout, or else the longest start of one.
pub(super) fn fit(steps: &[Step], sentences: &[Sentence], samples: &[&str]) -> Layout {
    let samples = Samples::new(samples);
    let says = |meaning| sentences.iter().any(|it| it.section == Section::Input && it.has(meaning));
    let mut starts = vec![None];
    if let Some(mark) = samples.lines.first().and_then(|lines| lines.last())
        && (says("end-mark") || sentences.iter().any(|it| names_end(it, &mark.join(" "))))
    {
        starts.insert(0, Some(Count::Until(mark.join(" "))));
    }
    if says("to-end") {
        starts.push(Some(Count::ToEnd));
    }
    let mut search = Search { samples: &samples, tries: 0, best: Layout::default() };
    let mut found: Option<Layout> = None;
    for count in starts.into_iter().filter(|_| steps.len() <= MOST_STEPS) {
        // The sentence that gives the end mark tells of no row.
        let is_mark = |step: &Step| match (step, &count) {
            (Step::Row(row), Some(Count::Until(mark))) => {
                row.is_blank()
                    && row.times == Times::Once
                    && names_end(&sentences[row.place.0], mark)
            }
            _ => false,
        };
        let rows = steps.iter().enumerate().filter(|(at, step)| *at == 0 || !is_mark(step));
        let steps = &rows.map(|(_, step)| step.clone()).collect::<Vec<_>>();
        let start =
            Layout { parts: count.map(Part::Open).into_iter().collect(), ..Layout::default() };
        if found.as_ref().is_none_or(|layout| !layout.guesses.is_empty()) {
            let both = found.into_iter().chain(search.extend(start, steps));
            found = both.min_by_key(|layout| layout.guesses.len());
        }
    }
    let mut layout = found.unwrap_or(search.best);
    samples.observe(&mut layout);
    layout.close_all();
    layout
}

/// Whether the sentence speaks of the input's end, and has the line that a sample ends with.
fn names_end(sentence: &Sentence, line: &str) -> bool {
    let is_digit = |char: char| char.is_ascii_digit();
    let mut sides = sentence.text.match_indices(line).map(|(at, _)| sentence.text.split_at(at));
    sentence.section == Section::Input
        && said("end", sentence).is_some()
        && sides.any(|(before, rest)| {
            !before.ends_with(is_digit) && !rest[line.len()..].starts_with(is_digit)
        })
}

impl Search<'_> {
    fn extend(&mut self, mut layout: Layout, steps: &[Step]) -> Option<Layout> {
        self.tries += 1;
        if self.tries > MOST_TRIES || layout.fields.len() > MOST_FIELDS {
            return None;
        }
        let next_lines = self.samples.next_lines(&layout)?;
        if layout.guesses.is_empty() && layout.fields.len() > self.best.fields.len() {
            self.best = layout.clone();
        }
        let Some((step, rest)) = steps.split_first() else {
            layout.close_all();
            layout.is_whole =
                !layout.fields.is_empty() && self.samples.next_lines(&layout)?.is_empty();
            return layout.is_whole.then_some(layout);
        };
        let then = |part| Layout { parts: [&layout.parts[..], &[part]].concat(), ..layout.clone() };
        match step {
            Step::Close => self.extend(then(Part::Close), rest),
            Step::Open(Some(count)) if let Some(count) = layout.size(count) => {
                self.extend(then(Part::Open(Count::Exactly(count))), rest)
            }
            Step::Open(_) => {
                let counts = layout.sizes().into_iter().take(5).map(Count::Exactly);
                let mut layouts =
                    counts.map(|count| then(Part::Open(count))).chain([layout.clone()]);
                layouts.find_map(|layout| self.extend(layout, rest))
            }
            Step::Row(row) => {
                let next = next_lines.first().copied();
                let (guessed, told): (Vec<_>, Vec<_>) = self
                    .meanings(&layout, row, next, rest.is_empty())
                    .into_iter()
                    .partition(|it| it.guesses.len() > layout.guesses.len());
                // A sentence may speak of lines that another one describes.
                let things = shapes::new_things(&layout, row);
                let is_idle = things.is_empty() && row.kinds.is_empty();
                let is_again = things.len() > 1 && layout.ends_with(&things);
                let skips = [is_idle && !row.is_numbered, is_idle && row.is_numbered || is_again];
                let [early, late] = skips.map(|it| it.then(|| layout.clone()));
                let mut layouts = told.into_iter().chain(early).chain(guessed).chain(late);
                layouts.find_map(|layout| self.extend(layout, rest))
            }
        }
    }

    /// The layout with each meaning of one more row, whose line in a sample is `next`.
    fn meanings(
        &self,
        layout: &Layout,
        row: &Row,
        next: Option<&[&str]>,
        is_last: bool,
    ) -> Vec<Layout> {
        let mut all_times = layout.times(row);
        if let Some(lines) =
            self.samples.lines.first().filter(|_| layout.parts.is_empty() && is_last)
        {
            all_times.push((Some(Expr::Number(lines.len() as i128)), true));
        }
        let form = |(things, place): &(Vec<Expr>, Place)| (shapes::slots(things, false), *place);
        let query = [row.kinds.iter().map(form).collect()];
        let mut layouts = Vec::new();
        for (times, is_guess) in &all_times {
            if !row.kinds.is_empty() {
                layouts.extend(layout.with_lines(times.as_ref(), &query, *is_guess));
            }
            for reading in shapes::readings(layout, row, times.as_ref(), next) {
                let lines: Vec<_> =
                    reading.lines.into_iter().map(|line| vec![(line, row.place)]).collect();
                let times = reading.times.as_ref().or(times.as_ref());
                layouts.extend(layout.with_lines(times, &lines, *is_guess || reading.is_guess));
            }
        }
        layouts
    }
}
