//! Works out what each `sum`, `count` and so on ranges over, so that it can be kept as a running
//! total while an input is read or made.

use super::{Bounds, Domain, Expr, Field, Item, Repeat, Statement, TotalKind, Var};

/// How one [`Total`](super::Total) is kept.
#[derive(Clone, Debug)]
pub(crate) struct Tally {
    pub(crate) kind: TotalKind,
    pub(crate) arguments: Vec<Expr>,
    /// The last of the arguments' names to get its value. The total grows when it does.
    pub(crate) trigger: Option<Var>,
    pub(crate) grain: Grain,
    pub(crate) since: Since,
}

/// What counts as one term of a total.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Grain {
    /// The trigger as a whole.
    Whole,
    /// Each value of this list.
    Values(Var),
    /// Each word of this grid of characters.
    Words(Var),
}

/// When a total starts from nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Since {
    /// Each time that it grows, as it is about one list.
    Always,
    /// When this level starts. The input is level 0, a `repeat` in it 1, each repetition 2...
    Level(usize),
}

#[derive(Clone, Copy, Default)]
struct Declared {
    ordinal: usize,
    level: usize,
    is_visible: bool,
    dimensions: usize,
    is_text: bool,
}

struct Resolver {
    declared: Vec<Declared>,
    ordinal: usize,
    level: usize,
    tallies: Vec<Tally>,
}

/// Gives each total in `body` its index in the result.
pub(super) fn resolve(names: usize, body: &mut [Statement]) -> Vec<Tally> {
    let declared = vec![Declared::default(); names];
    let mut resolver = Resolver { declared, ordinal: 0, level: 0, tallies: Vec::new() };
    body.iter_mut().for_each(|statement| resolver.statement(statement));
    resolver.tallies
}

impl Resolver {
    fn statement(&mut self, statement: &mut Statement) {
        match statement {
            Statement::Line(items) => items.iter_mut().for_each(|item| self.item(item)),
            Statement::Repeat(repeat) => self.repeat(repeat, Self::statement),
            Statement::Either(blocks) => {
                blocks.iter_mut().for_each(|block| self.block(0, None, block, Self::statement));
            }
            Statement::Graph(graph) => {
                self.expr(&mut graph.vertices);
                graph.edges.iter_mut().for_each(|edges| self.expr(edges));
                self.block(2, None, &mut graph.items, Self::item);
            }
            Statement::Require(rule, _) => self.expr(rule),
        }
    }

    fn item(&mut self, item: &mut Item) {
        match item {
            Item::Literal(_) | Item::Glue => {}
            Item::Field(field) => self.field(field),
            Item::Repeat(repeat) => self.repeat(repeat, Self::item),
        }
    }

    fn field(&mut self, field: &mut Field) {
        field.lengths.iter_mut().for_each(|length| self.bounds(length));
        if let Domain::Tokens(tokens) = &mut field.domain {
            tokens.ranges.iter_mut().for_each(|range| self.bounds(range));
        }
        self.declare(field.var, field.lengths.len(), field.is_text());
    }

    fn repeat<T>(&mut self, repeat: &mut Repeat<T>, each: fn(&mut Self, &mut T)) {
        self.bounds(&mut repeat.times);
        self.block(2, repeat.counter, &mut repeat.body, each);
    }

    fn block<T>(
        &mut self,
        levels: usize,
        counter: Option<Var>,
        parts: &mut [T],
        each: fn(&mut Self, &mut T),
    ) {
        let before = self.ordinal;
        self.level += levels;
        counter.into_iter().for_each(|var| self.declare(var, 0, false));
        parts.iter_mut().for_each(|part| each(self, part));
        self.level -= levels;
        for declared in self.declared.iter_mut().filter(|declared| declared.ordinal > before) {
            (declared.is_visible, declared.level) = (false, self.level);
        }
    }

    fn declare(&mut self, var: Var, dimensions: usize, is_text: bool) {
        self.ordinal += 1;
        let (ordinal, level) = (self.ordinal, self.level);
        self.declared[var.0] = Declared { ordinal, level, is_visible: true, dimensions, is_text };
    }

    fn bounds(&mut self, bounds: &mut Bounds) {
        let is_exact = bounds.exact().is_some();
        self.expr(&mut bounds.low);
        match is_exact {
            true => bounds.high = bounds.low.clone(),
            false => self.expr(&mut bounds.high),
        }
    }

    fn expr(&mut self, expr: &mut Expr) {
        match expr {
            Expr::Number(_) | Expr::Text(_) | Expr::Var(_) | Expr::Length(_) => {}
            Expr::Negative(inner) | Expr::Not(inner) => self.expr(inner),
            Expr::Binary(_, left, right) => {
                self.expr(left);
                self.expr(right);
            }
            Expr::Element(_, parts) | Expr::Call(_, parts) => {
                parts.iter_mut().for_each(|part| self.expr(part));
            }
            Expr::Total(total) => {
                total.arguments.iter_mut().for_each(|part| self.expr(part));
                total.tally = self.tallies.len();
                self.tallies.push(self.tally(total.kind, &total.arguments));
            }
        }
    }

    fn tally(&self, kind: TotalKind, arguments: &[Expr]) -> Tally {
        let vars = arguments.iter().flat_map(Expr::vars);
        let trigger = vars.max_by_key(|var| self.declared[var.0].ordinal);
        let grain = self.grain(kind, arguments);
        let last = trigger.map(|var| self.declared[var.0]).unwrap_or_default();
        let since = match (last.is_visible, grain) {
            (false, _) => Since::Level(last.level),
            (true, Grain::Whole) => Since::Level(last.level.saturating_sub(1)),
            (true, _) => Since::Always,
        };
        Tally { kind, arguments: arguments.to_vec(), trigger, grain, since }
    }

    fn grain(&self, kind: TotalKind, arguments: &[Expr]) -> Grain {
        let (mut lists, mut by_words) = (Vec::new(), kind == TotalKind::Distinct);
        for argument in arguments {
            argument.visit(&mut |part| match part {
                Expr::Var(var) if self.declared[var.0].dimensions > 0 => lists.push(*var),
                Expr::Text(text) => by_words |= text.chars().count() != 1,
                _ => {}
            });
        }
        let grain = |var: Var| match self.declared[var.0] {
            Declared { is_text: true, dimensions: 1, .. } if by_words => None,
            Declared { is_text: true, .. } if by_words => Some(Grain::Words(var)),
            _ => Some(Grain::Values(var)),
        };
        lists.into_iter().find_map(grain).unwrap_or(Grain::Whole)
    }
}
