//! What the description of one row may mean.

use super::{Field, Layout, Row, Shape, Times};
use crate::formula::{Expr, Function, Name};

/// A line with more values than this, and no names for them, is a list.
const MOST_COLUMNS: usize = 6;

#[derive(Clone)]
pub(super) enum Slot {
    Literal(String),
    Field(Box<Field>),
}

pub(super) struct Reading {
    /// For values that come one a line, though the statement speaks of a list.
    pub(super) times: Option<Expr>,
    pub(super) lines: Vec<Vec<Slot>>,
    pub(super) is_guess: bool,
}

/// The row's names, sequences and fixed texts, but for those that earlier lines gave.
pub(super) fn new_things(layout: &Layout, row: &Row) -> Vec<Expr> {
    let has_twin = |name: &Name| {
        let mut others = row.things.iter().flat_map(Expr::names);
        let is_listed =
            row.things.iter().filter_map(Expr::sequence).any(|it| it.0.base == name.base);
        is_listed
            || name.indices.is_empty() && others.any(|it| it.base == name.base && is_general(it))
    };
    // "Three integers i, j and p" has counted its names, so each is a value.
    let is_counted = row.amount == Some(Expr::Number(row.things.len() as i128))
        || row.things.len() == 1 && row.times == Times::Once && row.amount.is_none();
    let is_drawn = row.mentions.is_empty();
    let mut things: Vec<Expr> = Vec::new();
    for thing in &row.things {
        let is_new = |name| {
            !layout.is_known(name) && !has_twin(name) && (is_counted || !Name::is_index(name))
        };
        if !things.contains(thing) && (is_drawn || thing.name().is_none_or(is_new)) {
            things.push(thing.clone());
        }
    }
    things
}

/// Whether a name stands for many values, as `a_i` does.
fn is_general(name: &Name) -> bool {
    name.indices.iter().flat_map(Expr::names).any(|index| index.is_index() || index.base == "k")
}

/// In a picture of many rows, the first index of a name counts the row.
pub(super) fn slots(things: &[Expr], is_drawn_row: bool) -> Vec<Slot> {
    // On one line, `S_i` and `S_j` are two values.
    let has_twin = |name: &Name| {
        let is_twin = |it: &Name| it.base == name.base && it != name && is_general(it);
        !name.indices.iter().any(Expr::is_constant)
            && things.iter().filter_map(Expr::name).any(is_twin)
    };
    let slot = |thing: &Expr| match thing {
        Expr::Name(name) if is_general(name) && has_twin(name) => {
            Some(Slot::Field(Field { name: name.clone(), ..Field::default() }.into()))
        }
        Expr::Name(name) => Some(Slot::Field(single(name, is_drawn_row).into())),
        Expr::Number(number) => Some(Slot::Literal(number.to_string())),
        Expr::Text(text) => Some(Slot::Literal(text.clone())),
        _ => {
            let (first, last) = thing.sequence()?;
            // Without a comma, `a_{11}` and `a_{23}` have a row and a column.
            let (start, end) = match (first.indices.last()?, last.indices.last()?) {
                (Expr::Number(start @ 11..=99), Expr::Number(end)) if start / 10 == end / 10 => {
                    (Expr::Number(start % 10), Expr::Number(end % 10))
                }
                (Expr::Number(start @ (11 | 12)), end) => (Expr::Number(start % 10), end.clone()),
                (start, end) => (start.clone(), end.clone()),
            };
            let mut field = list(Some(first), Shape::List(end.join('-', start.clone()).plus(1)));
            field.shift = start.number().map_or(0, |start| start - 1);
            Some(Slot::Field(field.into()))
        }
    };
    things.iter().filter_map(slot).collect()
}

fn single(name: &Name, is_drawn_row: bool) -> Field {
    let mut field = Field { name: name.clone(), ..Field::default() };
    if is_drawn_row && !name.indices.is_empty() {
        field.shift = field.name.indices.remove(0).number().map_or(0, |first| first % 10 - 1);
        field.is_indexed = true;
    } else if is_general(name) {
        field.name.indices.retain(|index| index.is_constant());
        field.is_indexed = true;
    }
    field
}

fn list(name: Option<&Name>, shape: Shape) -> Field {
    let name =
        Name { base: name.map(|name| name.base.clone()).unwrap_or_default(), indices: Vec::new() };
    let is_text = matches!(shape, Shape::Word(_) | Shape::Line);
    Field { name, is_indexed: true, is_text, shape, ..Field::default() }
}

/// Every reading of a row, the likeliest first. `next` is its line in a sample.
pub(super) fn readings(
    layout: &Layout,
    row: &Row,
    times: Option<&Expr>,
    next: Option<&[&str]>,
) -> Vec<Reading> {
    let things = new_things(layout, row);
    let is_drawn = row.mentions.is_empty() && !row.things.is_empty();
    let is_in_group = !layout.open_blocks().is_empty();
    let is_counted = times.is_some() || (is_in_group && layout.is_group(row));
    let mut others: Vec<Name> = Vec::new();
    for name in &row.mentions {
        let is_twin = |other: &Name| {
            other == name
                || (other.base == name.base && (is_general(name) || name.indices.is_empty()))
        };
        if !layout.is_known(name)
            && !name.is_index()
            && name.base != "ℓ"
            && !others.iter().any(is_twin)
        {
            others.push(name.clone());
        }
    }
    let mut readings = Readings { layout, row, times, others, all: Vec::new() };
    let slots = slots(&things, is_drawn && is_counted);
    if things.iter().any(|thing| thing.sequence().is_some()) {
        readings.with_sequences(slots);
        readings.with_amount(&[], &[]);
    } else if is_drawn {
        readings.add(slots, false);
    } else {
        readings.with_amount(&things, &slots);
        readings.with_names(&things, slots, next);
    }
    readings.all
}

impl Layout {
    /// Whether the row is in a pictured group of lines, whose first name has an index.
    fn is_group(&self, row: &Row) -> bool {
        let start = self.open_blocks().pop().unwrap_or_default();
        match self.fields.iter().find(|field| field.part > start) {
            Some(first) => first.is_indexed,
            None => matches!(&row.things[..], [Expr::Name(name)] if !name.indices.is_empty()),
        }
    }
}

struct Readings<'a> {
    layout: &'a Layout,
    row: &'a Row,
    times: Option<&'a Expr>,
    /// The new names that come up anywhere in the description.
    others: Vec<Name>,
    all: Vec<Reading>,
}

impl Readings<'_> {
    fn add(&mut self, line: Vec<Slot>, is_guess: bool) {
        self.all.push(Reading { times: None, lines: vec![line], is_guess });
    }

    fn add_one(&mut self, field: Field, is_guess: bool) {
        self.add(vec![Slot::Field(field.into())], is_guess);
    }

    /// Each value on a line of its own.
    fn add_column(&mut self, name: Option<&Name>, length: &Expr) {
        let times = self.layout.size(length);
        if times.is_some() && (self.times.is_none() || self.times == times.as_ref()) {
            let field = Field { is_text: self.row.is_text, ..list(name, Shape::Single) };
            self.all.push(Reading {
                times,
                lines: vec![vec![Slot::Field(field.into())]],
                is_guess: false,
            });
        }
    }

    fn with_sequences(&mut self, slots: Vec<Slot>) {
        self.add(slots.clone(), false);
        let lists = slots.iter().filter_map(|slot| match slot {
            Slot::Field(field) if let Shape::List(length) = &field.shape => Some((field, length)),
            _ => None,
        });
        let lists: Vec<_> = lists.collect();
        let [(field, length)] = lists[..] else { return };
        let reshaped = |shape| Field { shift: field.shift, ..list(Some(&field.name), shape) };
        let mut lengths = vec![length.clone()];
        if self.times.is_some() {
            lengths.extend([length.clone().plus(1).join('-', Expr::Counter), Expr::Counter]);
        }
        for length in lengths {
            self.add_one(reshaped(Shape::List(length.clone())), false);
            self.add_one(reshaped(Shape::Word(length)), false);
        }
        self.add_column(Some(&field.name), length);
        if self.layout.size(length).is_none() && self.row.amount.is_none() && slots.len() == 1 {
            self.add_one(Field { is_text: true, ..list(Some(&field.name), Shape::Single) }, false);
        }
    }

    /// The name that the row's list most likely has.
    fn list_name(&self, things: &[Expr]) -> Option<Name> {
        let named = || things.iter().filter_map(Expr::name);
        let general = named().chain(&self.others).find(|name| is_general(name));
        let is_mentioned =
            |base: &str| self.row.mentions.iter().any(|it| it.base == base && is_general(it));
        let indexed = self.others.iter().find(|name| is_mentioned(&name.base));
        general.or(indexed).or(named().next_back()).or(self.others.first()).cloned()
    }

    fn with_amount(&mut self, things: &[Expr], slots: &[Slot]) {
        let Some(amount) = &self.row.amount else { return };
        let is_few = amount.number().is_some_and(|it| it <= MOST_COLUMNS.max(things.len()) as i128);
        if is_few && (things.len() != 1 || amount.number() == Some(1)) {
            return;
        }
        if self.layout.size(amount).is_none() {
            // "k, and then k integers".
            let is_size = |thing: &&Expr| {
                thing.name().is_some_and(|it| amount.names().any(|size| size.base == it.base))
            };
            let Some(at) = things.iter().position(|thing| is_size(&thing)) else {
                // "n (1 ≤ n ≤ 9) integers", where n itself is not given.
                let limits = self.row.limits.iter().find(|it| amount.name() == Some(&it.0));
                if let Some((_, ends)) = limits.filter(|_| !self.row.is_text) {
                    let length = Expr::Call(Function::Range, ends.into());
                    self.add_one(list(None, Shape::List(length)), true);
                }
                return;
            };
            let name = things[at + 1..].iter().find_map(Expr::name);
            let field = Slot::Field(list(name, Shape::List(amount.clone())).into());
            return self.add([&slots[..=at], &[field]].concat(), false);
        }
        if things.len() > 1 && things.iter().filter_map(Expr::name).all(is_general) {
            let times = self.layout.size(amount).filter(|_| self.times.is_none());
            return self.all.push(Reading { times, lines: vec![slots.to_vec()], is_guess: false });
        }
        let name = self.list_name(things);
        let mut shapes = [Shape::List(amount.clone()), Shape::Word(amount.clone())];
        shapes.rotate_left(usize::from(self.row.is_text));
        if self.row.is_column {
            self.add_column(name.as_ref(), amount);
        }
        if self.times.is_none()
            || self.times != self.layout.size(amount).as_ref()
            || !self.row.is_text
        {
            shapes.iter().for_each(|shape| self.add_one(list(name.as_ref(), shape.clone()), false));
        }
        self.add_column(name.as_ref(), amount);
        shapes.into_iter().for_each(|shape| self.add_one(list(name.as_ref(), shape), false));
    }

    fn with_names(&mut self, things: &[Expr], mut named: Vec<Slot>, next: Option<&[&str]>) {
        let width = next.map_or(named.len().max(1), <[_]>::len);
        let name = self.list_name(things);
        // With no sample to say how long the line is, a sequence must not be taken for one value.
        let is_lone = self.times.is_none() && self.row.amount.is_none() && named.len() <= 1;
        if self.row.is_sequence && next.is_none() && is_lone {
            let lists =
                self.layout.sizes().into_iter().map(|it| list(name.as_ref(), Shape::List(it)));
            return lists.for_each(|list| self.add_one(list, true));
        }
        let is_list =
            self.times.is_none() && named.len() == 1 && name.as_ref().is_some_and(is_general);
        let is_lone_text = self.row.is_text && width == 1;
        if let ([Slot::Field(field)], true) = (&mut named[..], is_lone_text) {
            field.is_text = true;
        }
        let is_words = next
            .is_none_or(|line| line.len() > 1 && line.iter().any(|it| it.parse::<f64>().is_err()));
        if self.row.has_spaces
            && is_words
            && named.len() <= 1
            && self.row.amount.is_none()
            && (next.is_some() || self.row.is_text)
        {
            self.add_one(list(name.as_ref(), Shape::Line), false);
        }
        if !named.is_empty()
            && (!is_list || is_lone_text || !self.layout.open_blocks().is_empty() && width == 1)
        {
            self.add(named.clone(), false);
        }
        // With more names than were counted, the values are those that come up again, in a bound.
        let mentions =
            |thing: &Expr| self.row.mentions.iter().filter(|it| Some(*it) == thing.name()).count();
        let bounded: Vec<_> = things.iter().filter(|it| mentions(it) > 1).cloned().collect();
        if bounded.len() == width && self.row.amount == Some(Expr::Number(width as i128)) {
            self.add(slots(&bounded, false), false);
        }
        // In "a query i x", i is a value too.
        let mut listed = self.row.things.clone();
        listed.retain(|it| things.contains(it) || it.name().is_some_and(Name::is_index));
        if let Some(listed) = listed.get(..width).filter(|_| things.len() < width && width > 1)
            && things.iter().all(|thing| listed.contains(thing))
            && listed[0] != listed[1]
        {
            self.add(slots(listed, false), false);
        }
        let others: Vec<_> = self.others.iter().cloned().map(Expr::Name).collect();
        if others.len() == width {
            let mut slots = slots(&others, false);
            if let ([Slot::Field(field)], true) = (&mut slots[..], is_lone_text) {
                field.is_text = true;
            }
            self.add(slots, !named.is_empty());
        }
        let is_text = self.row.is_text;
        let unnamed = Slot::Field(
            Field { is_text: is_text && named.is_empty() && width == 1, ..Field::default() }.into(),
        );
        // In "a letter and two integers x and y", the value without a name comes first.
        if named.len() + 1 == width
            && !named.is_empty()
            && next.is_some_and(|line| {
                line[0].parse::<f64>().is_err() && line[1].parse::<f64>().is_ok()
            })
            && !is_text
        {
            self.add([vec![unnamed.clone()], named.clone()].concat(), true);
        }
        let padded: Vec<_> =
            named.iter().cloned().chain(std::iter::repeat(unnamed.clone())).take(width).collect();
        let is_told = named.is_empty()
            && (width == 1 || self.row.amount == Some(Expr::Number(width as i128)));
        let is_narrow = width == 1
            || is_told
            || named.len() > 1
            || (width <= 3 && self.times.is_some() && !self.row.is_grid && named.is_empty());
        if is_narrow && named.len() < width && width <= 2 * MOST_COLUMNS {
            self.add(padded.clone(), !is_told);
        }
        if named.len() <= 1 {
            // With `n m` and samples that are all square, the rows are more likely m long.
            let mut sizes = self.layout.sizes();
            let first = sizes.iter().position(|size| Some(size) == self.times);
            if let Some(at) = first.filter(|at| at + 1 < sizes.len()) {
                sizes.swap(at, at + 1);
            }
            for size in sizes {
                self.add_one(list(name.as_ref(), Shape::List(size)), true);
            }
        }
        if next.is_none() {
            return self.add(named, false);
        }
        if named.len() > width {
            self.add(named[named.len() - width..].to_vec(), true);
            let lines = named.iter().map(|slot| vec![slot.clone()]).collect();
            self.all.insert(0, Reading { times: None, lines, is_guess: false });
        }
        // A label, and then a list.
        for size in self.layout.sizes().into_iter().filter(|_| named.is_empty() && width > 3) {
            self.add(
                vec![unnamed.clone(), Slot::Field(list(None, Shape::List(size)).into())],
                true,
            );
        }
        if width <= MOST_COLUMNS {
            self.add(padded, true);
        }
        if named.len() <= 1 {
            if is_text {
                self.add_one(list(name.as_ref(), Shape::Line), self.row.is_spaced);
            }
            self.add_one(list(name.as_ref(), Shape::List(Expr::Number(width as i128))), true);
            let count =
                Field { name: Name { base: "k".into(), indices: Vec::new() }, ..Field::default() };
            let values = list(name.as_ref(), Shape::List(Expr::Name(count.name.clone())));
            self.add(vec![Slot::Field(count.into()), Slot::Field(values.into())], true);
            let triangle = self.times.map(|_| Expr::Counter);
            for size in self.layout.rare_sizes().into_iter().chain(triangle) {
                self.add_one(list(name.as_ref(), Shape::List(size)), true);
            }
        }
    }
}
