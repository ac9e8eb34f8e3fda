//! Guesses what belongs together: a count, the series that it counts, and the indices into them.

use super::numbers::Number;
use super::scope::{Field, Layout, Scope};
use super::series::{Series, Unit};
use super::text::Text;

/// A field is judged by this many of its tokens.
const SAMPLE: usize = 1000;
/// Of the guesses about one count, so many are ever reversed.
const MOST_DOUBTED: usize = 10;
/// Chance explains a match of a length with a count up to this size as well as the format does.
const COINCIDENCE: usize = 2;
/// So few tokens or digits are a record or a number sooner than a series.
const SHORT: usize = 3;
/// An item has at most this many tokens, as when `n` counts pairs.
const LARGEST_GROUP: usize = 4;
const QUERY_TYPES: usize = 4;
const MOST_COUNTS: usize = 16;

/// One dimension of the input, such as its vertices or its columns, as one reading has it.
#[derive(Clone)]
pub(super) struct Axis<'a> {
    pub len: usize,
    pub count: Option<usize>,
    /// Each has one item for each of the axis, or one more or less.
    pub series: Vec<Series<'a>>,
    pub indices: Vec<Field>,
    /// The index of the first item.
    pub base: usize,
    pub repair: Repair,
}

/// What becomes of an index whose item is removed.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Repair {
    /// It points at the nearest item that stays, as suits the ends of a range.
    Redirect,
    /// It goes too, with its row, as the edges of a deleted vertex do.
    Discard,
    /// It points at a vertex that was linked to the item, which keeps a graph connected. If the
    /// graph is to stay `simple`, no two edges are left between the same vertices.
    Contract { simple: bool },
}

/// Something that may belong to an axis, and whether it probably does.
struct Guess<T> {
    part: T,
    likely: bool,
}

/// An axis, and how many doubts it takes to try it.
type Ranked<'a> = (usize, Axis<'a>);

/// The readings of a scope that reverse up to `doubts` guesses, the likeliest first.
pub(super) fn axes<'a>(text: &Text, scope: &Scope<'a>, doubts: usize) -> Vec<Axis<'a>> {
    let counts = scope.counts.iter().take(MOST_COUNTS);
    let mut ranked: Vec<_> =
        counts.filter_map(|&count| with_count(text, scope, count, doubts)).flatten().collect();
    ranked.extend(without_count(text, scope, doubts));
    ranked.sort_by_key(|&(rank, _)| rank);
    ranked.into_iter().map(|(_, axis)| axis).collect()
}

/// The readings in which this token is a count.
fn with_count<'a>(
    text: &Text,
    scope: &Scope<'a>,
    count: usize,
    doubts: usize,
) -> Option<Vec<Ranked<'a>>> {
    let len = text.natural(count).filter(|&len| len > 0)?;
    let line = text.line_of(count);
    let holds_count = |field: &Field| {
        matches!(field.layout, Layout::Array(Some(_))) && field.lines.contains(&line)
    };
    // A number in a counted array is data sooner than a count.
    let rank = usize::from(scope.fields.iter().any(holds_count));
    let series: Vec<_> = scope.series.iter().filter_map(|s| counted(text, s, count)).collect();
    let fields = bounded(text, scope, count, len);
    let mut ranked = Vec::new();
    for reversed in reversals(series.len() + fields.len(), doubts.checked_sub(rank)?) {
        let axis = Axis {
            count: Some(count),
            indices: chosen(&fields, &reversed, series.len()),
            ..Axis::plain(len, chosen(&series, &reversed, 0))
        };
        ranked.extend(axis.variants(text).into_iter().map(|axis| (rank + reversed.len(), axis)));
    }
    Some(ranked)
}

/// The readings in which a series has no count: alone, and with the others of its length.
fn without_count<'a>(text: &Text, scope: &Scope<'a>, doubts: usize) -> Vec<Ranked<'a>> {
    let first_token = |series: &Series<'_>| text.line(series.lines.start).start;
    let rank = |series: &Series<'_>| match series.unit {
        Unit::Line(None) | Unit::Case(_) => 0,
        Unit::Token(0) => usize::from(series.len <= SHORT),
        Unit::Character(column) if is_word(text, first_token(series) + column) => 0,
        _ => 2,
    };
    let free = || scope.series.iter().filter(|series| rank(series) <= doubts);
    let mut ranked = Vec::new();
    for series in free() {
        let mut alone = Axis::plain(series.items(), vec![series.clone()]);
        if matches!(series.unit, Unit::Character(_)) && rank(series) == 0 {
            alone.indices = chosen(&bounded(text, scope, first_token(series), series.len), &[], 0);
        }
        ranked.extend(alone.variants(text).into_iter().map(|axis| (rank(series), axis)));

        let alike =
            |other: &&Series<'_>| other.items() == series.items() && other.has_unit_of(series);
        let parallel: Vec<_> = free().filter(alike).cloned().collect();
        if parallel.len() > 1 && parallel[0].lines == series.lines {
            ranked.push((rank(series), Axis::plain(series.items(), parallel)));
        }
    }
    ranked
}

impl<'a> Axis<'a> {
    fn plain(len: usize, series: Vec<Series<'a>>) -> Self {
        Self { len, count: None, series, indices: Vec::new(), base: 1, repair: Repair::Redirect }
    }

    /// This axis without its indices, and with each way to number and to repair them.
    fn variants(self, text: &Text) -> Vec<Self> {
        let mut variants = Vec::new();
        if !self.series.is_empty() {
            variants.push(Self { indices: Vec::new(), ..self.clone() });
        }
        let values: Vec<_> = self.indices.iter().flat_map(|field| sample(text, field)).collect();
        let bases: &[usize] = match (values.contains(&Some(0)), values.contains(&Some(self.len))) {
            _ if values.is_empty() => &[],
            (false, _) => &[1],
            (true, false) => &[0, 1],
            (true, true) => &[1, 0],
        };
        let in_rows = self
            .indices
            .iter()
            .any(|field| !matches!(field.layout, Layout::Scalar | Layout::Table));
        let repairs = [
            Repair::Contract { simple: true },
            Repair::Discard,
            Repair::Redirect,
            Repair::Contract { simple: false },
        ];
        for &base in bases {
            let apt = repairs.into_iter().filter(|&repair| in_rows || repair == Repair::Redirect);
            variants.extend(apt.map(|repair| Self { base, repair, ..self.clone() }));
        }
        variants
    }
}

/// The series, in items of the right size, if `count` could be its count.
fn counted<'a>(text: &Text, series: &Series<'a>, count: usize) -> Option<Guess<Series<'a>>> {
    let (value, len) = (text.natural(count).filter(|&value| value > 0)?, series.len);
    let line = text.line(series.lines.start);
    // A series is evident if one would see it there without knowing any count.
    let (column, evident) = match series.unit {
        Unit::Line(Some(own)) => {
            return (own == count).then(|| Guess { part: series.clone(), likely: true });
        }
        Unit::Line(None) | Unit::Case(_) => (0, true),
        Unit::Token(column) => (column, column == 0 || line.contains(&count)),
        Unit::Character(column) => (column, is_word(text, line.start + column) || len > SHORT),
    };
    let group = if len.abs_diff(value) <= 1 { 1 } else { len / value };
    let related = len.abs_diff(value) == 1 || len == group * value && group <= LARGEST_GROUP;
    let fits = count < line.start + column && (len == value || evident && related);
    let is_table = matches!(series.unit, Unit::Token(_)) && series.lines.len() > 1;
    let likely = evident && (len == value || !is_table && value.min(len) > COINCIDENCE);
    fits.then(|| Guess { part: Series { group, ..series.clone() }, likely })
}

/// The fields that could hold indices up to `len`, which the token `origin` gives or measures.
fn bounded(text: &Text, scope: &Scope<'_>, origin: usize, len: usize) -> Vec<Guess<Field>> {
    let is_count = |token| {
        let counts = |series| counted(text, series, token).is_some_and(|guess| guess.likely);
        scope.series.iter().any(counts)
    };
    let guess = |field: &Field| {
        let first = field.tokens(text).next()?;
        let values: Vec<_> = sample(text, field).flatten().collect();
        let in_range = values.iter().filter(|&&value| value <= len).count();
        let likely = match field.layout {
            _ if first == origin || in_range == 0 => return None,
            // Any other number of a header may be a `k` that must stay within `n`.
            Layout::Scalar => !is_count(first),
            _ if first < origin => return None,
            // Queries of several types may keep indices and values in one column.
            Layout::Column(_) => {
                in_range * 3 >= values.len() && !is_query_type(field, &values, len)
            }
            Layout::Array(_) | Layout::Lists | Layout::Table => in_range == values.len(),
        };
        Some(Guess { part: field.clone(), likely })
    };
    scope.fields.iter().filter_map(guess).collect()
}

/// Whether a column comes first in its rows and stays far below the count.
fn is_query_type(field: &Field, values: &[usize], len: usize) -> bool {
    let few_types = values.len() > QUERY_TYPES && values.iter().all(|&value| value <= QUERY_TYPES);
    field.columns.start == 0 && few_types && len > QUERY_TYPES * QUERY_TYPES
}

/// Whether a token is better seen as characters than as a number.
fn is_word(text: &Text, token: usize) -> bool {
    Number::parse(text.token(token)).is_none()
}

fn sample(text: &Text, field: &Field) -> impl Iterator<Item = Option<usize>> {
    field.tokens(text).take(SAMPLE).map(|token| text.natural(token))
}

/// Every choice of up to `most` among `guesses`, the smaller choices first.
fn reversals(guesses: usize, most: usize) -> Vec<Vec<usize>> {
    let mut all = vec![Vec::new()];
    let mut done = 0;
    while let Some(choice) = all.get(done).filter(|choice| choice.len() < most).cloned() {
        let later = choice.last().map_or(0, |last| last + 1)..guesses.min(MOST_DOUBTED);
        all.extend(later.map(|guess| [&choice[..], &[guess]].concat()));
        done += 1;
    }
    all
}

/// The likely parts, but for the `reversed` guesses. These guesses are numbered from `first`.
fn chosen<T: Clone>(guesses: &[Guess<T>], reversed: &[usize], first: usize) -> Vec<T> {
    let numbered = guesses.iter().zip(first..);
    let holding = numbered.filter(|(guess, number)| guess.likely != reversed.contains(number));
    holding.map(|(guess, _)| guess.part.clone()).collect()
}
