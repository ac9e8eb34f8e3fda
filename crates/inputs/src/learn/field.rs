//! Turns the columns of one line into the fields of a spec.

use std::collections::BTreeSet;

use super::column::Column;
use super::draft::Draft;
use super::layout::Cell;
use super::lines::is_numeric;
use super::names::Letters;
use super::policy::Guesses;
use super::shape::{Length, Row};
use super::ties::{self, Known, Origin};
use super::{ranges, rules};
use crate::{Bounds, Domain, Expr, Field, Item, Tokens, Var};

/// A part of a line.
#[derive(Default)]
pub(super) struct Built {
    pub items: Vec<Item>,
    /// What is required after the line.
    pub rules: Vec<Expr>,
    /// Its single values. A word counts as its rank among the words.
    pub scalars: Vec<(Field, Column<i64>)>,
    /// The lengths of those of its words that have no count.
    pub lengths: Vec<(Var, Column<i64>)>,
}

impl<'a> Draft<'a> {
    pub(super) fn column(&self, rows: &[usize], at: usize) -> Column<&'a str> {
        rows.iter().map(|&line| (line, self.reading.lines.tokens(line)[at])).collect()
    }

    /// The columns from `first` on.
    pub(super) fn row(&mut self, step: usize, rows: &[usize], row: &Row, first: usize) -> Built {
        let mut built = Built::default();
        for column in first..row.scalars {
            let (cell, tokens) = (Cell { step, column }, self.column(rows, column));
            let is_count = self.shapes.counts.contains(&cell);
            if let Some(var) = self.scalar(&tokens, is_count, &mut built) {
                self.cells.insert(cell, var);
            }
        }
        if let Some(length) = &row.array {
            self.array(rows, row.scalars, length, &mut built);
        }
        built
    }

    /// A line of words and spaces.
    pub(super) fn text(&mut self, rows: &[usize]) -> Built {
        let (mut built, lines) = (Built::default(), self.reading.lines);
        let is_numbers =
            |&row: &usize| lines.width(row) > 0 && lines.tokens(row).iter().all(|t| is_numeric(t));
        self.is_explained &= rows.iter().filter(|row| is_numbers(row)).count() * 20 <= rows.len();
        self.word(&rows.iter().map(|&line| (line, lines.text(line))).collect(), &mut built);
        built
    }

    /// Returns the name of a number.
    fn scalar(
        &mut self,
        tokens: &Column<&'a str>,
        is_count: bool,
        built: &mut Built,
    ) -> Option<Var> {
        let numbers = tokens.as_numbers().filter(|_| is_count || !self.are_strings(tokens));
        match (numbers, tokens.values.first()) {
            (Some(_), Some(word))
                if !is_numeric(word) && tokens.is_constant() && self.policy.keeps_to_seen =>
            {
                built.items.push(Item::Literal(word.to_string()));
            }
            (Some(numbers), _) => return Some(self.number(numbers, built)),
            (None, _) => match tokens.parts().filter(|_| self.policy.finds_structure) {
                Some(parts) => self.glued(&parts, built),
                None => self.word(tokens, built),
            },
        }
        None
    }

    /// Whether tokens that could be numbers or fixed words are really strings, such as `0110`.
    pub(super) fn are_strings(&mut self, tokens: &Column<&str>) -> bool {
        let lengths = tokens.map(|token| token.len() as i64);
        let (shortest, longest) = lengths.extent();
        if longest < 2
            || tokens.values.iter().any(|token| token.starts_with('-') && is_numeric(token))
        {
            return false;
        }
        let are_words = !tokens.values.iter().all(|token| is_numeric(token));
        let is_counted =
            ties::exact(&self.known, &lengths).iter().any(|tie| tie.formula.cost() == 0.0);
        if is_counted && shortest == longest {
            return self.guesses.decide(are_words || longest > 3);
        }
        is_counted && lengths.values.len() > 3 || !are_words && tokens.has_few_digits()
    }

    fn glued(&mut self, parts: &[Column<&str>], built: &mut Built) {
        for part in parts {
            match part.as_numbers().filter(|_| is_numeric(part.values[0])) {
                Some(numbers) => _ = self.number(numbers, built),
                None => built.items.push(Item::Literal(part.values[0].into())),
            }
            built.items.push(Item::Glue);
        }
        built.items.pop();
    }

    fn number(&mut self, (form, column): (Tokens, Column<i64>), built: &mut Built) -> Var {
        let (digits, has_words) = (form.digits, !form.words.is_empty());
        let field = self.numbers(Letters::SCALAR, Vec::new(), form, &column);
        let (var, origin) = (field.var, Origin::Input);
        let known = Known { expr: var.into(), column: column.clone(), digits, origin };
        if !has_words {
            built
                .rules
                .extend(rules::stride(var, &column, false, self.policy).filter(|_| digits == 0));
            built.rules.extend(rules::unequal(&known, &self.known, self.policy));
            self.known.push(known);
        }
        built.items.push(Item::Field(field.clone()));
        built.scalars.push((field, column));
        var
    }

    /// A field of numbers and fixed words.
    pub(super) fn numbers(
        &mut self,
        letters: Letters,
        lengths: Vec<Bounds>,
        mut form: Tokens,
        column: &Column<i64>,
    ) -> Field {
        let var = self.declare(letters);
        let words = Domain::Tokens(form.clone());
        let numbers: Column<i64> =
            column.iter().filter(|&(_, value)| words.word(value).is_none()).collect();
        if !numbers.values.is_empty() || form.words.is_empty() {
            let ranges =
                ranges::learn(&self.known, &numbers, form.digits, self.policy, &mut self.guesses);
            form.ranges = ranges.bounds;
            self.listed.extend(ranges.are_listed.then_some(var));
        }
        Field::new(var, lengths, Domain::Tokens(form))
    }

    pub(super) fn word(&mut self, words: &Column<&str>, built: &mut Built) {
        let lengths = words.map(|word| word.chars().count() as i64);
        let length = self.length(&lengths, false);
        let is_free = length.exact().is_none();
        let field = self.characters(Letters::WORD, vec![length], words);
        if self.policy.keeps_to_seen {
            let characters = words.characters();
            let lists = rules::Lists::new(field.var, &characters, &words.lines, self.policy);
            built.rules.extend(lists.symbols(|code| symbol(&field, code)));
            built.scalars.push((field.clone(), words.ranks()));
        }
        if is_free {
            built.lengths.push((field.var, lengths.clone()));
            let expr = Expr::Length(field.var);
            self.known.push(Known { expr, column: lengths, digits: 0, origin: Origin::Length });
        }
        built.items.push(Item::Field(field));
    }

    /// A field of characters.
    pub(super) fn characters(
        &mut self,
        letters: Letters,
        lengths: Vec<Bounds>,
        words: &Column<&str>,
    ) -> Field {
        let var = self.declare(letters);
        let mut alphabet = BTreeSet::new();
        alphabet.extend(words.values.iter().flat_map(|word| word.chars()));
        let alphabet = if self.policy.keeps_to_seen { alphabet } else { widened(&alphabet) };
        Field::new(var, lengths, Domain::chars(alphabet))
    }

    /// The length of an array or a word. It `is_counted` if the layout has found a count for it.
    pub(super) fn length(&mut self, lengths: &Column<i64>, is_counted: bool) -> Bounds {
        let (shortest, longest) = lengths.extent();
        let mut ties = ties::exact(&self.known, lengths);
        let is_single = |tie: &ties::Tie<'_>| {
            longest == 1 && tie.formula.cost() == 0.0 && self.reading.lines.cases.len() == 1
        };
        ties.retain(|tie| {
            is_counted || shortest < longest || tie.formula.is_credible(longest) && !is_single(tie)
        });
        // A count that nothing has used is the likeliest. Of two on one line, the first is.
        ties.sort_by_cached_key(|tie| {
            let (expr, line) = (tie.expr(), tie.operands[0].column.lines.first().copied());
            let is_used = self.lengths.iter().any(|length| length.vars() == expr.vars());
            (tie.formula.cost() as usize, is_used, std::cmp::Reverse(line), expr.vars())
        });
        let options = ties.iter().take(3).map(ties::Tie::expr).collect();
        let Some(expr) = self.guesses.choose(options) else { return self.free_length(lengths) };
        self.lengths.push(expr.clone());
        Bounds::exactly(expr)
    }

    /// A length that the input does not state.
    pub(super) fn free_length(&mut self, lengths: &Column<i64>) -> Bounds {
        let (shortest, longest) = lengths.extent();
        self.is_explained &= !ties::follows_from_any(&self.known, lengths);
        if !self.policy.keeps_to_seen {
            return Bounds::new(shortest.min(1), i64::from(u32::MAX));
        }
        let learned =
            ranges::learn(&self.known, lengths, 0, self.policy, &mut Guesses::default()).bounds;
        match (learned.first(), learned.last()) {
            (Some(first), Some(last)) if shortest < longest => {
                Bounds::new(first.low.clone(), last.high.clone())
            }
            _ => Bounds::exactly(longest),
        }
    }

    /// The length of the arrays of a step.
    pub(super) fn width(&mut self, lengths: &Column<i64>, length: &Length) -> Bounds {
        match length {
            Length::Constant => self.free_length(lengths),
            _ => self.length(lengths, matches!(length, Length::Counted(_))),
        }
    }
}

/// One value of a field, as an expression can compare it.
pub(super) fn symbol(field: &Field, value: i64) -> Expr {
    let char = u32::try_from(value).ok().and_then(char::from_u32).filter(|_| field.is_text());
    let text = char.map(String::from).or_else(|| field.domain.word(value).map(String::from));
    text.map_or(
        Expr::Number(crate::Number { units: value.into(), digits: field.domain.digits() }),
        Expr::Text,
    )
}

/// An alphabet with the rest of each class that it has a character of.
pub(crate) fn widened(alphabet: &BTreeSet<char>) -> BTreeSet<char> {
    let class = |&char: &char| match char {
        '0'..='9' => '0'..='9',
        'a'..='z' => 'a'..='z',
        'A'..='Z' => 'A'..='Z',
        _ if char.is_ascii_punctuation() => '.'..='.',
        _ => char..=char,
    };
    alphabet.iter().flat_map(class).chain(alphabet.iter().copied()).collect()
}
