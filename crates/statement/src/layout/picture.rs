//! Reads a picture of the input, as AtCoder draws it: `N`, `A_1 B_1`, `⋮`, `A_N B_N`.

use super::forms::{is_query, kinds_of_query};
use super::{Line, Place, Row, Step, Times};
use crate::formula::{Expr, Function, Name};
use crate::sentence::{Section, Sentence};

/// The most lines in a group that a picture repeats.
const LONGEST_GROUP: usize = 4;
const MOST_LINES: usize = 100;

pub(super) fn outline(sentences: &[Sentence]) -> (Vec<Step>, Vec<usize>) {
    let is_drawn = |index: &usize| {
        sentences[*index].section == Section::Input && sentences[*index].picture.is_some()
    };
    let mut used: Vec<_> = (0..sentences.len()).filter(is_drawn).take(MOST_LINES).collect();
    let pictures = used.chunk_by(|a, b| a + 1 == *b).map(|run| {
        let lines = run.iter().filter_map(|&index| sentences[index].picture.as_deref());
        lines.map(things).collect::<Vec<_>>()
    });
    let mut pictures = pictures.filter(|lines| !is_query(&lines[0]));
    let mut steps = pictures.next().map(|lines| steps(&lines)).unwrap_or_default();
    let inner = pictures.next().map(|lines| self::steps(&lines));
    let kinds = kinds_of_query(sentences);
    // A later picture shows what `case_i` or `query_i` stands for.
    let stand_in =
        steps.iter().rposition(|step| matches!(step, Step::Row(row) if is_stand_in(row)));
    match (stand_in, inner) {
        (Some(at), inner) if let Step::Row(row) = &mut steps[at] => match (inner, &row.times) {
            (Some(mut inner), Times::Given(count)) => {
                let open = Step::Open(Some(count.clone()));
                if let Some(Step::Row(last)) = inner.last_mut() {
                    offer_kinds(last, kinds, &mut used);
                }
                steps.splice(at..=at, [vec![open], inner, vec![Step::Close]].concat());
            }
            _ => offer_kinds(row, kinds, &mut used),
        },
        (_, Some(inner)) => steps.extend([vec![Step::Open(None)], inner].concat()),
        _ => {}
    }
    (steps, used)
}

fn offer_kinds(row: &mut Row, kinds: Vec<(Line, Place)>, used: &mut Vec<usize>) {
    if is_stand_in(row) {
        used.extend(kinds.iter().map(|(_, place)| place.0));
        row.kinds = kinds;
    }
}

fn is_stand_in(row: &Row) -> bool {
    let is_word = |name: &Name| name.base.len() > 3 || ["Q", "op"].contains(&&*name.base);
    row.times != Times::Once && matches!(&row.things[..], [Expr::Name(name)] if is_word(name))
}

/// `X_1X_2X_3` looks like a product, and is a word.
fn things(line: &[Expr]) -> Line {
    let thing = |expr: &Expr| {
        let names: Vec<_> = expr.names().cloned().map(Expr::Name).collect();
        match (expr, &names[..]) {
            (Expr::Binary('*', ..), [first, .., last]) => {
                Expr::Call(Function::Sequence, vec![first.clone(), last.clone()])
            }
            _ => expr.clone(),
        }
    };
    line.iter().map(thing).collect()
}

fn is_dots(line: &Line) -> bool {
    line.iter().all(|thing| *thing == Expr::Dots)
}

/// The names of a line without their indices, by which lines are alike.
fn bases(line: &Line) -> Vec<&str> {
    let mut bases: Vec<_> = line.iter().flat_map(Expr::names).map(|name| &*name.base).collect();
    bases.dedup();
    bases
}

fn steps(lines: &[Line]) -> Vec<Step> {
    let row = |line: &Line, times| Step::Row(Row { times, things: line.clone(), ..Row::default() });
    let mut lines = lines.to_vec();
    lines.dedup_by(|a, b| is_dots(a) && is_dots(b));
    let mut steps = Vec::new();
    let mut at = 0;
    while at < lines.len() {
        let Some((size, length)) = repetition(&lines[at..]) else {
            let (line, count) = whole_grid(&lines[at..]).unwrap_or((lines[at].clone(), 1));
            let times =
                if count > 1 { Times::Given(Expr::Number(count as i128)) } else { Times::Once };
            steps.push(row(&line, times));
            at += count;
            continue;
        };
        let (first, last) = (&lines[at..at + size], &lines[at + length - size..at + length]);
        let count = row_number(&first[0]).zip(row_number(&last[0]));
        let count = count.map(|(first, last)| last.join('-', first).plus(1));
        // The first row of a triangle may be too short to show that it is a list.
        let has_list = |line: &Line| line.iter().any(|thing| thing.sequence().is_some());
        if size == 1 {
            let line =
                if has_list(&last[0]) && !has_list(&first[0]) { &last[0] } else { &first[0] };
            steps.push(row(line, count.map_or(Times::Unknown, Times::Given)));
        } else {
            steps.push(Step::Open(count));
            steps.extend(first.iter().map(|line| row(line, Times::Once)));
            steps.push(Step::Close);
        }
        at += length;
    }
    steps
}

/// If the lines begin with a group that dots repeat: its size, and how many lines show it.
fn repetition(lines: &[Line]) -> Option<(usize, usize)> {
    let dots = lines.iter().position(is_dots)?;
    (1..=LONGEST_GROUP.min(dots)).filter(|size| dots % size == 0).find_map(|size| {
        let is_alike =
            |group: &&[Line]| group.iter().map(bases).eq(lines[..size].iter().map(bases));
        let before = lines[..dots].chunks(size).take_while(is_alike).count();
        let after = lines[dots + 1..].chunks(size).take_while(is_alike).count();
        (before * size == dots && after > 0).then_some((size, dots + 1 + after * size))
    })
}

/// If the lines begin with a grid that is drawn whole, with no dots: its first row, and how many it has.
fn whole_grid(lines: &[Line]) -> Option<(Line, usize)> {
    let first = &lines[0];
    let is_row = |(line, number): &(&Line, i128)| {
        bases(line) == bases(first) && row_number(line) == Some(Expr::Number(*number))
    };
    let count = lines.iter().zip(1..).take_while(is_row).count();
    let has_cells = first.iter().flat_map(Expr::names).all(|name| name.indices.len() == 2);
    let row = match &first[..] {
        [only] if count > LONGEST_GROUP || has_cells && only.sequence().is_some() => only.clone(),
        [start @ Expr::Name(_), _, .., end @ Expr::Name(_)]
            if has_cells && bases(first).len() == 1 =>
        {
            Expr::Call(Function::Sequence, vec![start.clone(), end.clone()])
        }
        _ => return None,
    };
    (count > 2).then_some((vec![row], count))
}

/// The first index of a line's first name. Without a comma, `a_{11}` and `a_{H1}` have two.
fn row_number(line: &Line) -> Option<Expr> {
    match line.iter().flat_map(Expr::names).next()?.indices.first()? {
        Expr::Number(number @ (11 | 12)) => Some(Expr::Number(number / 10)),
        Expr::Name(name) if name.indices == [Expr::Number(1)] => {
            Some(Expr::Name(Name { base: name.base.clone(), indices: Vec::new() }))
        }
        index => Some(index.clone()),
    }
}
