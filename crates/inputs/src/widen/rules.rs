//! Guesses at rules, and keeps those that get more of a spec's cases past the validator.

use super::Widener;
use super::ends::{Range, constant};
use super::questions::{TRIAL_DESIGNS, TRIALS};
use crate::learn::widened;
use crate::spec::Part;
use crate::{
    Bounds, Domain, Expr, Field, Item, Operator, Repeat, Rule, Span, Spec, Statement, TotalKind,
};

/// A rule is taken up if it gets this many more trial cases approved.
const LEAST_GAIN: usize = 2;
/// The sum of a size over all tests is usually bound by one of these multiples of its own bound.
const SUM_FACTORS: [i64; 5] = [1, 2, 3, 5, 10];
/// The bytes of a case that shows whether large ones will be approved.
const LARGE_TRIAL: u64 = 6000;

impl Widener<'_> {
    /// Drops each rule that the validator does not ask for. A walk's examples share many by chance.
    pub(super) fn drop_rules(&mut self, score: &mut usize) {
        for number in (0..count_rules(&self.spec)).rev() {
            self.take_if_it_scores(without_rule(&self.spec, number), *score, score);
        }
    }

    /// Adds those that no approved input breaks.
    pub(super) fn add_rules(&mut self, score: &mut usize) {
        let (mut all, mut tried) = (guesses(&self.spec), 0);
        while *score + LEAST_GAIN <= TRIALS
            && let Some(guess) = all.get(tried)
        {
            let breaks = |it: &Vec<u8>| !guess.accepts(it) && self.spec.accepts(it);
            if !self.questions.approved.iter().any(breaks)
                && self.take_if_it_scores(guess.clone(), *score + LEAST_GAIN, score)
            {
                // The later guesses must have this rule too.
                all = guesses(&self.spec);
            }
            tried += 1;
        }
    }

    /// A rule that no spec can state, such as that no two ranges overlap, may bar every large
    /// case. A stricter one that can be stated then serves for those.
    pub(super) fn stricter_for_large_cases(&mut self) -> Option<Spec> {
        let mut best = (self.questions.score_of_designs(&self.spec, LARGE_TRIAL, 0), None);
        for guess in guesses(&self.spec) {
            if best.0 < TRIAL_DESIGNS / 2 {
                let score =
                    self.questions.score_of_designs(&guess, LARGE_TRIAL, best.0 + LEAST_GAIN);
                best = if score >= best.0 + LEAST_GAIN { (score, Some(guess)) } else { best };
            }
        }
        best.1
    }

    /// A few samples show only some of the letters.
    pub(super) fn widen_alphabets(&mut self, score: &mut usize) {
        let guess = self.spec.edited(|part| {
            if let Part::Field(Field { domain: domain @ Domain::Chars(_), .. }) = part
                && let Domain::Chars(ranges) = &*domain
            {
                let seen = ranges.iter().flat_map(|&(low, high)| low..=high).collect();
                let more = widened(&seen).into_iter().filter(char::is_ascii_alphanumeric);
                *domain = Domain::chars(more.chain(seen));
            }
        });
        // A validator that takes any sign has not been told the letters.
        let with_a_sign = self.spec.edited(|part| {
            if let Part::Field(Field { domain: Domain::Chars(ranges), .. }) = part {
                *ranges = vec![('~', '~')];
            }
        });
        if guess != self.spec && *score > 0 && self.questions.score(&with_a_sign, TRIALS / 2) == 0 {
            self.take_if_it_scores(guess, *score - *score / 4, score);
        }
    }

    /// Returns whether the guess was taken.
    fn take_if_it_scores(&mut self, guess: Spec, least: usize, score: &mut usize) -> bool {
        let reads = |it| self.spec.write(it).is_some_and(|text| guess.accepts(&text));
        if guess == self.spec || !self.examples.iter().all(reads) {
            return false;
        }
        let new = self.questions.score(&guess, least);
        if new >= least {
            (self.spec, *score) = (guess, new);
        }
        new >= least
    }

    /// Sizes may be bound together: the two sides of a grid, or one size over all tests.
    pub(super) fn cap_sizes(&mut self) {
        let products = self.caps_on_products();
        self.spec = self.spec.with_rules(&|line| {
            let is_here = |var| line.iter().any(|field| field.var == var);
            products.iter().filter(|it| is_here(it.0)).map(|it| it.1.clone()).collect()
        });
        let capped = SUM_FACTORS.map(|factor| with_sums_capped(&self.spec, factor));
        if capped[0] != self.spec && !self.questions.approves_largest(&self.spec) {
            let approved = capped.into_iter().take_while(|it| self.questions.approves_largest(it));
            self.spec = approved.last().unwrap_or_else(|| self.spec.clone());
        }
    }
}

/// Each size within a block may add up to so many times its own bound.
fn with_sums_capped(spec: &Spec, factor: i64) -> Spec {
    let cap = |(range, bounds): (Range, Bounds)| {
        let var = range.var.filter(|_| range.is_size && range.is_in_block)?;
        let sum = Expr::total(TotalKind::Sum, vec![var.into()]);
        let rule = sum.join(Operator::AtMost, constant(&bounds.high)?.checked_mul(factor)?);
        Some(Statement::Require(rule, Span::default()))
    };
    let caps: Vec<_> = spec.ranges().into_iter().filter_map(cap).collect();
    Spec::new(spec.names().to_vec(), [spec.body(), &caps].concat())
}

/// The spec with one more rule, for each rule that validators often have.
fn guesses(spec: &Spec) -> Vec<Spec> {
    let mut guesses = Vec::new();
    let (mut lists, mut rows, mut depth) = (Vec::new(), Vec::<Vec<_>>::new(), 0);
    spec.edited(|part| match part {
        Part::Field(field) if field.lengths.len() == 1 + usize::from(field.is_text()) => {
            lists.push(field.var);
        }
        Part::Field(field) if depth > 0 && !field.is_grid() => {
            rows.last_mut().into_iter().for_each(|row| row.push(field.var));
        }
        Part::Line => rows.push(Vec::new()),
        Part::Repeat { .. } | Part::Graph(_) | Part::Choice => depth += 1,
        Part::End => depth -= 1,
        _ => {}
    });
    for (list, rule) in lists.iter().flat_map(|it| [(it, Rule::Distinct), (it, Rule::Sorted)]) {
        guesses.push(spec.edited(|part| match part {
            Part::Field(field) if field.var == *list => _ = field.rules.insert(rule),
            _ => {}
        }));
    }
    for row in rows.iter().filter(|row| !row.is_empty()) {
        let total =
            |kind, vars: &[_]| Expr::total(kind, vars.iter().map(|&it| Expr::Var(it)).collect());
        let pairs = row.windows(2);
        let mut rules: Vec<_> =
            pairs.map(|it| Expr::Var(it[0]).join(Operator::Unequal, it[1])).collect();
        rules.extend((row.len() > 1).then(|| total(TotalKind::Distinct, row)));
        for left_out in (0..row.len()).rev().filter(|_| row.len() > 2) {
            rules.push(total(
                TotalKind::Distinct,
                &[&row[..left_out], &row[left_out + 1..]].concat(),
            ));
        }
        rules.extend((row.len() > 3).then(|| total(TotalKind::Distinct, &row[..2])));
        for kind in [TotalKind::Distinct, TotalKind::Sorted] {
            rules.extend(row.iter().map(|&it| total(kind, &[it])));
        }
        guesses.extend(rules.into_iter().map(|rule| {
            spec.with_rules(&|line| {
                Vec::from_iter(line.iter().any(|it| it.var == row[0]).then(|| rule.clone()))
            })
        }));
    }
    guesses
}

/// Its `require` lines, and its fields and graphs that have rules.
pub(super) fn count_rules(spec: &Spec) -> usize {
    let mut count = 0;
    spec.edited(|part| count += usize::from(has_rule(&part)));
    count
}

fn has_rule(part: &Part<'_>) -> bool {
    match part {
        Part::Field(field) => !field.rules.is_empty(),
        Part::Graph(graph) => graph.edges.is_none() || graph.rules != Default::default(),
        Part::Require(_) => true,
        _ => false,
    }
}

fn without_rule(spec: &Spec, number: usize) -> Spec {
    let mut seen = 0;
    let spec = spec.edited(|part| {
        seen += usize::from(has_rule(&part));
        if !has_rule(&part) || seen != number + 1 {
            return;
        }
        match part {
            Part::Field(field) => field.rules.clear(),
            Part::Graph(graph) => graph.rules = Default::default(),
            Part::Require(rule) => *rule = 1.into(),
            _ => {}
        }
    });
    spec.with_rules(&|_| Vec::new())
}

type Rules<'a> = dyn Fn(&[&Field]) -> Vec<Expr> + 'a;

impl Spec {
    /// With some more rules after each line, which `rules` gives for its fields. A rule that is
    /// only a number says nothing, and goes.
    pub(super) fn with_rules(&self, rules: &Rules<'_>) -> Self {
        Self::new(self.names().to_vec(), with_rules(self.body(), rules))
    }
}

fn with_rules(block: &[Statement], rules: &Rules<'_>) -> Vec<Statement> {
    let mut extended = Vec::new();
    for statement in block {
        extended.push(match statement {
            Statement::Repeat(repeat) => Statement::Repeat(Repeat {
                body: with_rules(&repeat.body, rules),
                ..repeat.clone()
            }),
            Statement::Either(blocks) => {
                Statement::Either(blocks.iter().map(|block| with_rules(block, rules)).collect())
            }
            Statement::Require(Expr::Number(_), _) => continue,
            other => other.clone(),
        });
        if let Statement::Line(items) = statement {
            let fields = items.iter().filter_map(|item| match item {
                Item::Field(field) => Some(field),
                _ => None,
            });
            let rules = rules(&fields.collect::<Vec<_>>()).into_iter();
            extended.extend(rules.map(|rule| Statement::Require(rule, Span::default())));
        }
    }
    extended
}
