//! Writes the lines, blocks and rules of a spec.

use super::bounds::Solver;
use super::domain::{Domain, Source};
use super::formula::{Notation, quoted};
use super::rules::Rules;
use super::{Draft, matrix};
use crate::facts::{Claim, Fact};
use crate::formula::Expr;
use crate::layout::{Count, Item, Layout, Part, Shape};

/// How often a block comes, where only an end mark or the input's end tells.
const GUESSED_REPETITIONS: i128 = 10;

struct Writer<'a> {
    layout: &'a Layout,
    notation: &'a Notation<'a>,
    rules: Rules,
    domains: Vec<Domain>,
    /// The fields whose bounds depend on their place in a list or block.
    counted: Vec<bool>,
    /// How often such a block may come, if the statement says.
    most_cases: Option<i128>,
    draft: Draft,
}

pub(super) fn draft(layout: &Layout, facts: &[&Fact]) -> Draft {
    let notation = Notation::new(layout);
    let mut solver = Solver::new(layout);
    let mut rules = Rules::new(layout, &notation, facts, &mut solver);
    let claims: Vec<_> = facts.iter().map(|fact| &fact.claim).collect();
    let sources = solver.bounds.iter().enumerate();
    let sources = sources.map(|(id, bounds)| Source {
        layout,
        notation: &notation,
        claims: &claims,
        id,
        bounds,
    });
    let mut domains: Vec<_> = sources.map(|source| source.domain()).collect();
    for id in facts.iter().filter(|fact| fact.is_guess).filter_map(|fact| fact.claim.field()) {
        domains[id].is_guess = true;
    }
    for (id, domain) in domains.iter().enumerate() {
        let is_numeral = domain.is_long_number
            || claims.contains(&&Claim::Order(id, "no-leading-zero")) && layout.fields[id].is_text;
        if is_numeral && !claims.contains(&&Claim::ZeroFree(id)) {
            let may_be_zero = layout.fields[id].seen.tokens.iter().any(|token| token == "0")
                || domain.is_long_number && solver.bounds[id].lows == [Expr::Number(0)];
            rules.forbid_leading_zero(layout, &notation, id, may_be_zero);
        }
    }
    let counted = solver
        .bounds
        .iter()
        .map(|it| it.lows.iter().chain(&it.highs).any(Expr::has_counter))
        .collect();
    let draft = Draft { text: String::new(), guesses: Vec::new(), guessed_lines: Vec::new() };
    let most_cases = claims
        .iter()
        .filter_map(|it| if let Claim::Cases(most) = it { Some(*most) } else { None })
        .min();
    let mut writer =
        Writer { layout, notation: &notation, rules, domains, counted, most_cases, draft };
    writer.block(0, 0);
    writer.draft
}

impl Writer<'_> {
    fn block(&mut self, mut at: usize, depth: usize) {
        while let Some(part) = self.layout.parts.get(at) {
            match part {
                Part::Close => return,
                Part::Line(forms) => {
                    let line = self.forms(forms, at);
                    self.emit(depth, &line, Some(at));
                }
                Part::Open(count) => {
                    self.repeat(count, at, depth);
                    at = self.layout.close_of(at).unwrap_or(at);
                }
            }
            for rule in self.rules.after(at, 0) {
                self.emit(depth, &rule, None);
            }
            at += 1;
        }
    }

    /// Adds a line, with a comment that names whatever is a guess in this part.
    fn emit(&mut self, depth: usize, line: &str, part: Option<usize>) {
        let is_guess =
            |id: &usize| Some(self.layout.fields[*id].part) == part && self.domains[*id].is_guess;
        let guessed: Vec<_> = (0..self.domains.len()).filter(is_guess).collect();
        let mut names: Vec<_> =
            guessed.iter().map(|&id| self.notation.names[id].as_str()).collect();
        if part.is_some_and(|part| self.layout.guesses.contains(&part)) {
            names.insert(0, "the form of this line");
            self.draft.guessed_lines.push(line.into());
        }
        let comment = if names.is_empty() {
            String::new()
        } else {
            format!("  # guessed: {}", names.join(", "))
        };
        let guesses: Vec<_> = guessed.into_iter().map(|id| self.field(id, "")).collect();
        self.draft.guesses.extend(guesses);
        for line in format!("{line}{comment}").lines() {
            self.draft.text += &format!("{}{line}\n", "  ".repeat(depth));
        }
    }

    fn repeat(&mut self, count: &Count, open: usize, depth: usize) {
        let inside = |id: &usize| self.layout.fields[*id].blocks.last() == Some(&open);
        let fields: Vec<_> = (0..self.domains.len()).filter(inside).collect();
        let is_counted = fields.iter().any(|&id| match &self.layout.fields[id].shape {
            Shape::List(length) | Shape::Word(length) => length.has_counter(),
            _ => self.counted[id],
        });
        let most = self.most_cases.unwrap_or(GUESSED_REPETITIONS);
        let times = match count {
            Count::Exactly(times) => self.notation.write(times),
            Count::Until(mark) => format!("1..{most} until {}", quoted(mark)),
            Count::ToEnd => format!("1..{most}"),
        };
        let counter =
            if is_counted { format!(" as {}", self.notation.counter) } else { String::new() };
        let head = format!("repeat {times}{counter} {{");
        let is_exact = matches!(count, Count::Exactly(_));
        if !is_exact && self.most_cases.is_none() {
            self.draft.guesses.push(format!("repeat {times}"));
            self.emit(depth, &format!("{head}  # guessed: how many times"), None);
        } else if let [Part::Line(forms), Part::Close, ..] = &self.layout.parts[open + 1..]
            && is_exact
            && let [items] = &forms[..]
            && let Some(line) = self.short_block(items, &times, &head, open)
        {
            return self.emit(depth, &line, Some(open + 1));
        } else {
            self.emit(depth, &head, None);
        }
        self.block(open + 1, depth + 1);
        self.emit(depth, "}", None);
    }

    /// A block of one line as a graph, a grid or a one-line `repeat`, if it can be one.
    fn short_block(
        &mut self,
        items: &[Item],
        times: &str,
        head: &str,
        open: usize,
    ) -> Option<String> {
        if let [Item::Field(edge), _, others @ ..] = items
            && let Some(graph) = self.rules.graph(*edge)
        {
            // The ends have no names, so a rule about them makes the spec wrong and is reported.
            let inside =
                [vec![self.items(others)], self.rules.after(open + 1, 0)].concat().join("; ");
            return Some(if inside.is_empty() {
                graph.into()
            } else {
                format!("{graph} {{ {inside} }}")
            });
        }
        if !self.rules.after(open + 1, 0).is_empty() {
            return None;
        }
        match items {
            [Item::Field(id)] if self.is_grid(*id) && !head.contains(" as ") => {
                let rules = matrix::rules(self.layout, *id);
                self.domains[*id].is_guess |= !rules.is_empty();
                self.domains[*id].values += &rules;
                Some(self.field(*id, &format!("[{times}]")))
            }
            _ => Some(format!("{head} {} }}", self.items(items))),
        }
    }

    fn is_grid(&self, id: usize) -> bool {
        let is_list = self.layout.fields[id].is_list();
        let is_word = !self.domains[id].length.is_empty();
        is_list != is_word && !self.counted[id] && self.rules.modifiers(id).is_empty()
    }

    fn forms(&self, forms: &[Vec<Item>], part: usize) -> String {
        if let [items] = forms {
            return self.items(items);
        }
        let form = |(index, items): (usize, &Vec<Item>)| {
            let name = match &items[0] {
                Item::Literal(kind) if self.rules.is_counted(part, kind) => format!("kind{kind}:"),
                _ => String::new(),
            };
            let statements =
                [vec![name + &self.items(items)], self.rules.after(part, index + 1)].concat();
            format!("{{ {} }}", statements.join("; "))
        };
        format!("either {}", forms.iter().enumerate().map(form).collect::<Vec<_>>().join("\nor "))
    }

    fn items(&self, items: &[Item]) -> String {
        // After a field, a bare number could be taken for a part of its bound.
        let item = |(index, item): (usize, &Item)| match item {
            Item::Literal(text) if index == 0 && text.parse::<u32>().is_ok() => text.clone(),
            Item::Literal(text) => quoted(text),
            Item::Field(id) => self.field(*id, ""),
        };
        items.iter().enumerate().map(item).collect::<Vec<_>>().join(" ")
    }

    fn field(&self, id: usize, rows: &str) -> String {
        let (name, Domain { length, values, .. }) = (&self.notation.names[id], &self.domains[id]);
        let modifiers = self.rules.modifiers(id);
        let Shape::List(size) = &self.layout.fields[id].shape else {
            return format!("{name}{rows}{length}:{values}{modifiers}");
        };
        let size = self.notation.write(size);
        if !self.counted[id] && length.is_empty() {
            return format!("{name}{rows}[{size}]:{values}{modifiers}");
        }
        let counter =
            if self.counted[id] { format!(" as {}", self.notation.counter) } else { String::new() };
        // Modifiers are for lists. Here any other makes the spec wrong, and so its fact is dropped.
        let (modifiers, rule) = match modifiers.strip_suffix(" distinct") {
            Some(others) => (others, format!("; require distinct({name})")),
            None => (&*modifiers, String::new()),
        };
        format!("repeat {size}{counter} inline {{ {name}{length}:{values}{modifiers} }}{rule}")
    }
}
