//! Finds the numbers of a drafted spec that are sizes, and lets them fall below what was seen.

use super::names::Role;
use super::reach::Reach;
use crate::{Bounds, Domain, Expr, Field, Item, Statement, Var};

/// A generator that starts at 2 almost always does so because 1 is illegal.
const HIGHEST_KEPT_FLOOR: i128 = 2;

enum Part<'s> {
    Field(&'s mut Field),
    Length(&'s mut Bounds),
    /// The size of a graph.
    Size(&'s Expr),
    Rule(&'s Expr),
}

fn visit_block(block: &mut [Statement], visit: &mut impl FnMut(Part<'_>)) {
    for statement in block {
        match statement {
            Statement::Line(items) => visit_items(items, visit),
            Statement::Repeat(repeat) => {
                visit(Part::Length(&mut repeat.times));
                visit_block(&mut repeat.body, visit);
            }
            Statement::Either(blocks) => {
                blocks.iter_mut().for_each(|block| visit_block(block, visit))
            }
            Statement::Graph(graph) => {
                graph
                    .edges
                    .iter()
                    .chain([&graph.vertices])
                    .for_each(|size| visit(Part::Size(size)));
                visit_items(&mut graph.items, visit);
            }
            Statement::Require(rule, _) => visit(Part::Rule(rule)),
        }
    }
}

fn visit_items(items: &mut [Item], visit: &mut impl FnMut(Part<'_>)) {
    for item in items {
        match item {
            Item::Field(field) => {
                field.lengths.iter_mut().for_each(|length| visit(Part::Length(length)));
                visit(Part::Field(field));
            }
            Item::Repeat(repeat) => {
                visit(Part::Length(&mut repeat.times));
                visit_items(&mut repeat.body, visit);
            }
            Item::Literal(_) | Item::Glue => {}
        }
    }
}

/// The names that give a length.
pub(super) fn counts(body: &mut [Statement]) -> Vec<Var> {
    let mut counts = Vec::new();
    visit_block(body, &mut |part| match part {
        Part::Length(length) => counts.extend(length.exact().into_iter().flat_map(Expr::vars)),
        Part::Size(size) => counts.extend(size.vars()),
        Part::Field(_) | Part::Rule(_) => {}
    });
    counts
}

pub(super) fn mentions(block: &mut [Statement], var: Var) -> bool {
    let mut vars = Vec::new();
    let of_bounds = |bounds: &Bounds| [bounds.low.vars(), bounds.high.vars()].concat();
    visit_block(block, &mut |part| match part {
        Part::Field(Field { domain: Domain::Tokens(tokens), .. }) => {
            vars.extend(tokens.ranges.iter().flat_map(of_bounds));
        }
        Part::Field(_) => {}
        Part::Length(length) => vars.extend(of_bounds(length)),
        Part::Size(expr) | Part::Rule(expr) => vars.extend(expr.vars()),
    });
    vars.contains(&var)
}

/// Lowers the floor of each count, of each length that varies, and of the indices tied to them.
pub(super) fn let_fall(
    body: &mut [Statement],
    counts: &[Var],
    roles: &[Role],
    reach: Reach,
    is_prepared: bool,
) {
    let tests = count_of_tests(body);
    let keeps_floor = |range: &Bounds| is_prepared && seems_stated(range);
    let is_size = |var: Var| counts.contains(&var) || !roles[var.0].is_scalar();
    visit_block(body, &mut |part| match part {
        Part::Length(length)
            if reach == Reach::Careful && length.exact().is_none() && !keeps_floor(length) =>
        {
            lower(&mut length.low)
        }
        Part::Field(Field { var, domain: Domain::Tokens(tokens), .. }) => {
            let (role, is_count) = (roles[var.0], counts.contains(var));
            if is_count && !reach.is_narrow() {
                tokens.ranges = vec![Bounds::new(0, i64::MAX)];
            } else if reach == Reach::Careful
                && !role.keeps_range
                && (is_count || role.index_of.is_some_and(is_size))
            {
                // The gaps between the sizes that a generator picks are no rule.
                if let (true, [first, .., last]) = (is_count, &tokens.ranges[..]) {
                    tokens.ranges = vec![Bounds::new(first.low.clone(), last.high.clone())];
                }
                match tokens.ranges.first_mut() {
                    Some(range) if tests.contains(var) && range.low != 0.into() => {
                        range.low = 1.into()
                    }
                    Some(range) if !(is_count && keeps_floor(range)) => lower(&mut range.low),
                    _ => {}
                }
            }
        }
        _ => {}
    });
}

/// The count that stands alone before the tests of an input. No statement asks for several tests.
fn count_of_tests(body: &[Statement]) -> Vec<Var> {
    let is_data = |statement: &&Statement| !matches!(statement, Statement::Require(..));
    match body {
        [Statement::Line(head), Statement::Repeat(tests)]
            if head.len() == 1 && tests.body.iter().filter(is_data).count() > 1 =>
        {
            tests.times.exact().map(Expr::vars).unwrap_or_default()
        }
        _ => Vec::new(),
    }
}

/// Whether the floor of a range of sizes is too low to be only a generator's taste.
fn seems_stated(range: &Bounds) -> bool {
    fn number(bound: &Expr) -> Option<i128> {
        match bound {
            Expr::Number(number) => Some(number.units),
            Expr::Call(_, parts) => parts.iter().find_map(number),
            _ => None,
        }
    }
    let ends = number(&range.low).zip(number(&range.high));
    ends.is_some_and(|(least, greatest)| least <= 3 || least <= 6 && greatest > 4 * least)
}

fn lower(floor: &mut Expr) {
    match floor {
        Expr::Number(number) if number.digits == 0 && number.units > HIGHEST_KEPT_FLOOR => {
            number.units = 1
        }
        Expr::Call(_, parts) => parts.iter_mut().for_each(lower),
        _ => {}
    }
}
