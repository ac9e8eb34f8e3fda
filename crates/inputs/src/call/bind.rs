//! Matches the statements of a spec with the parameters of a function.

use std::sync::Arc;

use sharkfuzz_core::{Parameter, Type};
use sharkfuzz_messages::{Say, say};

use super::{Block, Call, Clue, Layout, Measure, Member, Size};
use crate::{Bounds, Domain, Expr, Field, Item, Operator, Span, Spec, SpecError, Statement, Var};

/// The name in `edges = tree n`, and its place in the spec.
pub(crate) type Label = (String, Span);

struct Binder<'a> {
    source: &'a str,
    names: Vec<Arc<str>>,
    /// The parameter that is being bound.
    parameter: Parameter,
}

/// A statement, and which value of its block it gives. A rule or a size gives none.
type Placed = (Statement, Option<usize>);

impl Spec {
    /// Reads a spec whose inputs are the arguments of a function with these parameters.
    pub fn parse_call(text: &str, parameters: &[Parameter]) -> Result<Self, SpecError> {
        let (spec, labels) = Self::parse_labelled(text, true)?;
        let (source, names) = (&spec.source, spec.names().to_vec());
        let mut binder = Binder { source, names, parameter: Parameter::default() };
        let labelled = spec.body().iter().cloned().zip(labels).flat_map(apart).collect();
        let placed = binder.place(labelled, parameters)?;
        let (body, block) = binder.block(placed, |binder, place| {
            binder.parameter = parameters[place].clone();
            binder.parameter.kind.clone()
        })?;
        let mut bound = Self::new(binder.names, body);
        bound.source = source.clone();
        bound.call = Some(Call { parameters: parameters.to_vec(), block }.into());
        Ok(bound)
    }
}

/// The fields of `n:1..9 k:1..n` are arguments of their own.
fn apart((statement, label): (Statement, Option<Label>)) -> Vec<(Statement, Option<Label>)> {
    match statement {
        Statement::Line(items)
            if label.is_none() && items.iter().all(|item| matches!(item, Item::Field(_))) =>
        {
            items.into_iter().map(|item| (Statement::Line(vec![item]), None)).collect()
        }
        _ => vec![(statement, label)],
    }
}

fn lone_field(statement: &Statement) -> Option<&Field> {
    let Statement::Line(items) = statement else { return None };
    if let [Item::Field(field)] = &items[..] { Some(field) } else { None }
}

fn first_word(block: &[Statement]) -> Option<String> {
    let Statement::Line(items) = block.first()? else { return None };
    if let Item::Literal(word) = items.first()? { Some(word.to_string()) } else { None }
}

fn single_number(statement: &Statement) -> Option<&Field> {
    lone_field(statement).filter(|field| field.lengths.is_empty())
}

/// The lengths that the value of a statement has.
fn lengths(statement: &Statement) -> Vec<(Measure, Expr)> {
    let exact = |(measure, bounds): (Measure, &Bounds)| Some((measure, bounds.exact()?.clone()));
    match statement {
        Statement::Repeat(repeat) => {
            let row = repeat.body.iter().filter(|it| !matches!(it, Statement::Require(..)));
            let of_row =
                if let [row] = &row.collect::<Vec<_>>()[..] { lengths(row) } else { vec![] };
            let widths = of_row.into_iter().filter(|(measure, _)| *measure == Measure::Length);
            let widths = widths.map(|(_, length)| (Measure::Width, length));
            exact((Measure::Length, &repeat.times)).into_iter().chain(widths).collect()
        }
        Statement::Graph(graph) => {
            let of_tree = || graph.vertices.clone().join(Operator::Minus, 1);
            vec![
                (Measure::Length, graph.edges.clone().unwrap_or_else(of_tree)),
                (Measure::Vertices(graph.first), graph.vertices.clone()),
            ]
        }
        _ => {
            let bounds = lone_field(statement).into_iter().flat_map(|field| &field.lengths);
            [Measure::Length, Measure::Width].into_iter().zip(bounds).filter_map(exact).collect()
        }
    }
}

fn is_size<'s>(statement: &Statement, later: impl IntoIterator<Item = &'s Statement>) -> bool {
    let mut lengths = later.into_iter().flat_map(lengths);
    single_number(statement).is_some_and(|field| lengths.any(|it| it.1.vars().contains(&field.var)))
}

fn span_of(statement: &Statement) -> Span {
    match statement {
        Statement::Line(items) => match items.iter().find(|item| matches!(item, Item::Field(_))) {
            Some(Item::Field(field)) => field.span,
            _ => Span::default(),
        },
        Statement::Repeat(repeat) => repeat.span,
        Statement::Graph(graph) => graph.span,
        Statement::Either(blocks) => {
            blocks.iter().flatten().next().map(span_of).unwrap_or_default()
        }
        Statement::Require(_, span) => *span,
    }
}

impl Binder<'_> {
    fn error(&self, span: Span, what: impl Say) -> SpecError {
        SpecError::new(self.source, span, what.message())
    }

    fn misfit(&self, span: Span) -> SpecError {
        let (name, kind) = (self.parameter.name(), self.parameter.kind.to_string());
        self.error(span, say::CallMisfit { name, kind })
    }

    /// A field or a label goes to the parameter of its name, and a block to the next one left.
    fn place(
        &self,
        labelled: Vec<(Statement, Option<Label>)>,
        parameters: &[Parameter],
    ) -> Result<Vec<Placed>, SpecError> {
        let names = || parameters.iter().map(Parameter::name).collect::<Vec<_>>();
        let (mut places, mut blocks) = (vec![None; labelled.len()], Vec::new());
        for (index, (statement, label)) in labelled.iter().enumerate() {
            let of_field =
                lone_field(statement).map(|it| (self.names[it.var.0].to_string(), it.span));
            let Some((name, span)) = label.clone().or(of_field) else {
                blocks.extend((!matches!(statement, Statement::Require(..))).then_some(index));
                continue;
            };
            // Two programs may give one name to different parameters.
            let rank = |it: &Parameter| it.names.iter().position(|known| *known == name);
            let ranked = parameters.iter().enumerate().filter_map(|(at, it)| Some((rank(it)?, at)));
            let is_free = |&(_, place): &(usize, usize)| !places.contains(&Some(place));
            let is_size = is_size(statement, labelled[index + 1..].iter().map(|it| &it.0));
            match ranked.filter(is_free).min() {
                Some((_, place)) => places[index] = Some(place),
                None if is_size && label.is_none() => {}
                None => return Err(self.error(span, say::CallNoParameter { name, names: names() })),
            }
        }
        let left: Vec<_> =
            (0..parameters.len()).filter(|&it| !places.contains(&Some(it))).collect();
        if let Some(&place) = left.get(blocks.len()) {
            let (name, end) = (parameters[place].name(), self.source.trim_end().len());
            return Err(self.error(Span { start: end, end }, say::CallLacks { name }));
        }
        if let Some(&index) = blocks.get(left.len()) {
            let span = span_of(&labelled[index].0);
            return Err(self.error(span, say::CallSurplus { names: names() }));
        }
        blocks.into_iter().zip(left).for_each(|(index, place)| places[index] = Some(place));
        Ok(labelled.into_iter().map(|(statement, _)| statement).zip(places).collect())
    }

    fn block(
        &mut self,
        placed: Vec<Placed>,
        kind_at: impl Fn(&mut Self, usize) -> Type,
    ) -> Result<(Vec<Statement>, Block), SpecError> {
        let (mut body, mut members) = (Vec::new(), Vec::new());
        let places = placed.iter().filter(|(_, place)| place.is_some()).count();
        for (mut statement, place) in placed {
            let Some(place) = place else {
                members.extend(single_number(&statement).map(size_of));
                body.push(statement);
                continue;
            };
            let kind = kind_at(self, place);
            if let Some(size) = self.name_the_length(&mut statement, &kind) {
                members.push(size_of(&size));
                body.push(Statement::Line(vec![Item::Field(size)]));
            }
            for (measure, length) in lengths(&statement) {
                for member in &mut members {
                    if let Member::Size(size) = member
                        && length.vars().contains(&size.var)
                    {
                        size.clues.push(Clue { place, measure, length: length.clone() });
                        size.clues.sort_by_key(|clue| clue.measure);
                    }
                }
            }
            let layout = self.layout(&mut statement, &kind)?;
            let depths = matches!(layout, Layout::Tree).then(|| self.depths_of(&statement));
            let var = single_number(&statement).map(|field| field.var);
            members.push(Member::Value { place, layout, var });
            body.extend([statement].into_iter().chain(depths.flatten()));
        }
        Ok((body, Block { members, places }))
    }

    fn new_name(&mut self, name: String) -> Var {
        self.names.push(name.into());
        Var(self.names.len() - 1)
    }

    /// Lines that run to the end of the input get a count, so that more can follow them. So does a
    /// tree, whose two lists must be equally long.
    fn name_the_length(&mut self, statement: &mut Statement, kind: &Type) -> Option<Field> {
        let span = span_of(statement);
        let length = match statement {
            Statement::Repeat(repeat) => &mut repeat.times,
            Statement::Line(items) => match &mut items[..] {
                [Item::Field(it)] if it.is_grid() || *kind == Type::Tree => {
                    it.lengths.first_mut()?
                }
                _ => return None,
            },
            _ => return None,
        };
        if length.exact().is_some() {
            return None;
        }
        let var = self.new_name(format!("len({})", self.parameter.name()));
        let Bounds { low, high } = std::mem::replace(length, Bounds::exactly(var));
        Some(Field { span, ..Field::new(var, Vec::new(), Domain::integers(low, high)) })
    }

    fn depths_of(&mut self, tree: &Statement) -> Option<Statement> {
        let Field { lengths, span, .. } = lone_field(tree)?;
        let domain = Domain::integers(0, lengths[0].high.clone());
        let field = Field::new(self.new_name("_".into()), lengths.clone(), domain);
        Some(Statement::Line(vec![Item::Field(Field { span: *span, ..field })]))
    }

    fn layout(&mut self, statement: &mut Statement, kind: &Type) -> Result<Layout, SpecError> {
        let span = span_of(statement);
        let element = kind.element().filter(|_| *kind != Type::Tree);
        let layout = match statement {
            Statement::Line(items) => match &items[..] {
                [Item::Field(field)] if field.is_grid() => {
                    element.and_then(|row| line(items, row)).map(|row| Layout::Rows(row.into()))
                }
                [Item::Field(field)] if *kind == Type::Tree => {
                    (field.lengths.len() == 1 && !field.is_text()).then_some(Layout::Tree)
                }
                _ => line(items, kind),
            },
            Statement::Repeat(repeat) => match element.filter(|_| repeat.until.is_none()) {
                Some(element) => Some(Layout::Rows(self.inner(&mut repeat.body, element)?.into())),
                None => None,
            },
            Statement::Graph(_) => element
                .and_then(|edge| match edge {
                    Type::Text => Some(Layout::Whole(Type::Text)),
                    _ => edge.element().filter(|it| is_single(it)).cloned().map(Layout::Words),
                })
                .map(|edge| Layout::Rows(edge.into())),
            Statement::Either(blocks) => {
                let layouts = blocks
                    .iter_mut()
                    .map(|block| Ok((first_word(block), self.inner(block, kind)?)));
                Some(Layout::Either(layouts.collect::<Result<_, _>>()?))
            }
            Statement::Require(..) => None,
        };
        layout.ok_or_else(|| self.misfit(span))
    }

    /// A block of one line is that line's value, and a longer one is a row of values.
    fn inner(&mut self, body: &mut Vec<Statement>, kind: &Type) -> Result<Layout, SpecError> {
        let mut places = 0;
        let mut place = |(index, statement): (usize, &Statement)| {
            let is_value = !matches!(statement, Statement::Require(..))
                && !is_size(statement, &body[index + 1..]);
            places += usize::from(is_value);
            (statement.clone(), is_value.then(|| places - 1))
        };
        let placed = body.iter().enumerate().map(&mut place).collect();
        let kind = if places == 1 { Some(kind) } else { kind.element() };
        let kind =
            kind.ok_or_else(|| self.misfit(body.first().map(span_of).unwrap_or_default()))?;
        let block;
        (*body, block) = self.block(placed, |_, _| kind.clone())?;
        Ok(Layout::Block(block))
    }
}

fn size_of(field: &Field) -> Member {
    let low = match &field.domain {
        Domain::Tokens(tokens) => tokens.ranges.first().map(|range| &range.low),
        Domain::Chars(_) => None,
    };
    let least = low.filter(|low| low.vars().is_empty()).and_then(|low| low.constant()?.floor(0));
    let least = least.and_then(|least| least.try_into().ok()).unwrap_or(0);
    Member::Size(Size { var: field.var, least, clues: Vec::new() })
}

fn is_single(kind: &Type) -> bool {
    !matches!(kind, Type::List(_) | Type::Chain | Type::Tree)
}

/// The layout of one line, or of one row of a grid.
fn line(items: &[Item], kind: &Type) -> Option<Layout> {
    let lone = if let [Item::Field(field)] = items { Some(field) } else { None };
    let is_word = lone.is_some_and(Field::is_text);
    let is_one =
        lone.is_some_and(|it| it.lengths.is_empty()) || matches!(items, [Item::Literal(_)]);
    let is_glued = items.contains(&Item::Glue);
    // `"true"|"false"` is spelt as JSON has it, and `0..1` is not.
    let has_words = lone.is_some_and(|field| field.domain.word(crate::FIRST_WORD).is_some());
    let spelt =
        |kind: &Type| if has_words && *kind == Type::Truth { Type::Unknown } else { kind.clone() };
    match kind {
        Type::Text => Some(Layout::Whole(Type::Text)),
        Type::Unknown if is_word || is_glued => Some(Layout::Whole(Type::Text)),
        Type::Unknown if !is_one => Some(Layout::Words(Type::Unknown)),
        _ if is_single(kind) => (is_one || is_word || is_glued).then(|| Layout::Whole(spelt(kind))),
        _ => match kind.element().filter(|it| is_single(it) && *kind != Type::Tree)? {
            Type::Unknown if is_word => Some(Layout::Letters(Type::Text)),
            element if is_word => Some(Layout::Letters(element.clone())),
            element => Some(Layout::Words(spelt(element))),
        },
    }
}
