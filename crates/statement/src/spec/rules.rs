//! Sorts facts into bounds, modifiers, graphs and `require` lines, and finds each rule its place.

use super::bounds::Solver;
use super::formula::Notation;
use crate::facts::{Claim, Fact};
use crate::formula::{Expr, Function, opposite};
use crate::layout::{Field, Layout};

#[derive(Default)]
pub(super) struct Rules {
    /// The part that each rule follows, the form of query that it is in (from 1) or 0, and its text.
    requires: Vec<(usize, usize, String)>,
    modifiers: Vec<(usize, &'static str)>,
    /// The first field of a graph's edges, and the statement that stands for their ends.
    graphs: Vec<(usize, String)>,
    /// The part and the number of each kind of query that must come.
    asked: Vec<(usize, i128)>,
}

impl Rules {
    pub(super) fn new(
        layout: &Layout,
        notation: &Notation,
        facts: &[&Fact],
        solver: &mut Solver,
    ) -> Self {
        let mut rules = Self::default();
        let is_graph = |edge: usize| {
            facts.iter().any(
                |it| matches!(it.claim, Claim::Graph(id, rule) if id == edge && rule != "directed"),
            )
        };
        let edges: Vec<_> = (0..layout.fields.len()).filter(|&edge| is_graph(edge)).collect();
        for fact in facts {
            match &fact.claim {
                claim if edges.iter().any(|&edge| graph_rule(claim, edge).is_some()) => {}
                Claim::Compare(left, '=' | '≤', right) if left == right => {}
                Claim::Compare(left, sign, right) => {
                    let last = left.fields().chain(right.fields()).max();
                    let mut sides = [left, right].map(|side| by_place(layout, side, last));
                    // A list of choices is written in place of the bounds.
                    let is_listed = |it: &&Fact| matches!(it.claim, Claim::Choices(id, _) if Some(id) == last && !layout.fields[id].is_text);
                    let is_lost =
                        !sides.iter().any(Expr::is_constant) && facts.iter().any(is_listed);
                    if !solver.add(&sides[0], *sign, &sides[1]) || is_lost {
                        if sides.iter().any(Expr::has_counter) {
                            sides = sides.map(|side| by_place(layout, &side, None));
                        }
                        let rule = (&sides[0], *sign, &sides[1]);
                        rules.compare(layout, notation, rule, fact.is_overall);
                    }
                }
                Claim::Holds(rule) if let Some(last) = rule.fields().max() => {
                    rules.require(
                        beside(layout, last),
                        notation.write(&by_place(layout, rule, None)),
                    );
                }
                Claim::Distinct(fields) => rules.order(layout, notation, fields, "distinct"),
                &Claim::Apart(earlier, later) => {
                    let (names, is_list) = (&notation.names, layout.fields[later].is_list());
                    let at =
                        if is_list { format!("[{}]", notation.counter) } else { String::new() };
                    let rule = format!("not ({}{at} in {})", names[later], names[earlier]);
                    rules.require(beside(layout, later), rule);
                    if layout.line_of(later).contains(&earlier) && !is_list {
                        let rule = format!("not ({} in {})", names[earlier], names[later]);
                        rules.require(beside(layout, later), rule);
                    }
                }
                &Claim::Asked(part, kind) => {
                    rules.asked.push((part, kind));
                    rules.require((part + 1, 0), format!("count(kind{kind}, {kind}) >= 1"));
                }
                &Claim::Changing(field) => {
                    let (name, at) = (&notation.names[field], &notation.counter);
                    let rule = match layout.rows_of(field) {
                        Some(_) => format!("{name} != prev({name})"),
                        None => format!("{name}[{at}] != {name}[{at}+1]"),
                    };
                    rules.require(beside(layout, field), rule);
                }
                Claim::Polygon(kind, axes) => {
                    let names = &notation.names;
                    let ways =
                        axes.iter().map(|&[x, y]| format!("{kind}({}, {})", names[x], names[y]));
                    let rule = ways.collect::<Vec<_>>().join(" or ");
                    rules.require(after_block(layout, axes[0][0], false), rule);
                }
                Claim::Order(_, "no-leading-zero") => {}
                Claim::Order(field, word @ ("balanced" | "distinct" | "prime" | "parents")) => {
                    rules.modifiers.push((*field, word))
                }
                Claim::Order(field, word) => rules.order(layout, notation, &[*field], word),
                _ => {}
            }
        }
        for fact in facts {
            if let Claim::Compare(low, sign @ ('≤' | '='), high) = &fact.claim {
                solver.add_from_rule(low, high);
                if *sign == '=' {
                    solver.add_from_rule(high, low);
                }
            }
        }
        solver.finish();
        for edge in edges {
            let words = facts.iter().filter_map(|fact| graph_rule(&fact.claim, edge)).collect();
            rules
                .graphs
                .push((edge, super::graph::statement(layout, notation, solver, edge, words)));
        }
        rules
    }

    pub(super) fn after(&self, part: usize, form: usize) -> Vec<String> {
        let here = self.requires.iter().filter(|rule| (rule.0, rule.1) == (part, form));
        here.map(|rule| format!("require {}", rule.2)).collect()
    }

    pub(super) fn modifiers(&self, field: usize) -> String {
        let has = |word: &&str| self.modifiers.contains(&(field, word));
        let words = ["prime", "parents", "sorted", "descending", "distinct", "balanced"];
        words.into_iter().filter(has).map(|word| format!(" {word}")).collect()
    }

    /// A rule can count a kind of query only if its number has a name.
    pub(super) fn is_counted(&self, part: usize, kind: &str) -> bool {
        kind.parse().is_ok_and(|kind| self.asked.contains(&(part, kind)))
    }

    pub(super) fn graph(&self, edge: usize) -> Option<&str> {
        self.graphs.iter().find(|graph| graph.0 == edge).map(|graph| graph.1.as_str())
    }

    fn require(&mut self, (part, form): (usize, usize), rule: String) {
        if !self.requires.contains(&(part, form, rule.clone())) {
            self.requires.push((part, form, rule));
        }
    }

    pub(super) fn forbid_leading_zero(
        &mut self,
        layout: &Layout,
        notation: &Notation,
        field: usize,
        may_be_zero: bool,
    ) {
        let name = &notation.names[field];
        let zero = if may_be_zero { format!(" or len({name}) == 1") } else { String::new() };
        self.require(beside(layout, field), format!("{name}[1] != \"0\"{zero}"));
    }

    fn order(
        &mut self,
        layout: &Layout,
        notation: &Notation,
        fields: &[usize],
        word: &'static str,
    ) {
        let Some(&last) = fields.iter().max() else { return };
        if fields.len() == 1
            && layout.fields[last].is_list()
            && layout
                .rows_of(last)
                .is_none_or(|_| word != "distinct" || layout.line_of(last).len() > 1)
        {
            return self.modifiers.push((last, word));
        }
        let names =
            fields.iter().map(|&id| notation.names[id].as_str()).collect::<Vec<_>>().join(", ");
        let rule = if word == "descending" {
            format!("sorted(-{names})")
        } else {
            format!("{word}({names})")
        };
        self.require(after_block(layout, last, false), rule);
    }

    fn compare(
        &mut self,
        layout: &Layout,
        notation: &Notation,
        (left, sign, right): (&Expr, char, &Expr),
        is_overall: bool,
    ) {
        let fields = || left.fields().chain(right.fields());
        let Some(last) = fields().max() else { return };
        let nodes = [left.nodes(), right.nodes()].concat();
        let has_total =
            nodes.iter().any(|node| matches!(node, Expr::Call(Function::Sum | Function::Count, _)));
        let is_list = |id: usize| layout.fields[id].is_list();
        let is_each =
            !has_total && nodes.iter().any(|node| matches!(node, Expr::Field(id) if is_list(*id)));
        let (left, sign, right) = match sign {
            '=' | '≠' if left.is_constant() => (right, sign, left),
            _ => (left, sign, right),
        };
        let rule = |sign| notation.write(&left.clone().join(sign, right.clone()));
        let is_of_rows = layout.rows_of(last).is_some() && layout.line_of(last).len() == 1;
        let is_of_cell = nodes
            .iter()
            .any(|it| matches!(it, Expr::Element(id, at) if *id == last && at.len() > 1));
        let is_inline = is_list(last)
            || layout.fields[last].is_text
                && nodes.iter().any(|node| matches!(node, Expr::Call(Function::Count, _)));
        let is_grid = is_of_rows && layout.fields[last].is_indexed || layout.is_grid(last);
        let place = match has_total {
            true if is_overall => after_block(layout, last, true),
            true if !is_inline || is_grid => after_block(layout, last, false),
            false if is_of_cell => after_block(layout, last, false),
            _ => beside(layout, last),
        };
        self.require(
            place,
            if is_each { format!("count({}) == 0", rule(opposite(sign))) } else { rule(sign) },
        );
    }
}

/// What a claim says of the graph whose edges begin with this field.
fn graph_rule(claim: &Claim, edge: usize) -> Option<&'static str> {
    let ends = [Expr::Field(edge), Expr::Field(edge + 1)];
    match claim {
        Claim::Graph(field, rule) if *field == edge => Some(rule),
        Claim::Distinct(fields) if *fields == [edge, edge + 1] => Some("no-repeats"),
        Claim::Compare(left, '≠', right) if ends.contains(left) && ends.contains(right) => {
            Some("loopless")
        }
        _ => None,
    }
}

/// In `a_i ≤ b_i` over two lists, the earlier list is read at the later one's place.
fn by_place(layout: &Layout, side: &Expr, last: Option<usize>) -> Expr {
    match side {
        Expr::Field(id) if layout.fields[*id].is_list() && Some(*id) != last => {
            Expr::Element(*id, vec![Expr::Counter])
        }
        Expr::Binary(operator, one, other) => {
            by_place(layout, one, last).join(*operator, by_place(layout, other, last))
        }
        Expr::Call(Function::Abs, inner) if last.is_none() => {
            Expr::Call(Function::Abs, vec![by_place(layout, &inner[0], last)])
        }
        _ => side.clone(),
    }
}

/// Right after a field's line.
fn beside(layout: &Layout, field: usize) -> (usize, usize) {
    let Field { part, form, .. } = layout.fields[field];
    (part, if layout.is_in_query(field) { form + 1 } else { 0 })
}

/// After the innermost block around a field, or the outermost.
fn after_block(layout: &Layout, field: usize, is_outermost: bool) -> (usize, usize) {
    let blocks = &layout.fields[field].blocks;
    let block = if is_outermost { blocks.first() } else { blocks.last() };
    block.and_then(|&open| layout.close_of(open)).map_or(beside(layout, field), |close| (close, 0))
}
