//! Parses bounds and rules, by precedence climbing.

use sharkfuzz_messages::say;

use super::names::nearest;
use super::{MOST_TERMS, Parse, Parser};
use crate::{Bounds, Expr, Function, Operator, Total, TotalKind, Var};

/// What people write from habit, and what a spec has for it.
const OTHER_SIGNS: [(&str, &str); 10] = [
    ("**", "^"),
    ("&&", "and"),
    ("||", "or"),
    ("<<", "*2^"),
    ("//", "/"),
    ("≤", "<="),
    ("≥", ">="),
    ("≠", "!="),
    ("×", "*"),
    ("−", "-"),
];

/// Where an expression stands.
#[derive(Clone, Copy, Default)]
struct Context {
    /// Outside parentheses, a space ends a bound.
    is_tight: bool,
    is_in_total: bool,
}

impl Parser<'_> {
    /// The rest of a `require`.
    pub(super) fn rule(&mut self) -> Parse<Expr> {
        self.terms = 0;
        self.climb(0, Context::default())
    }

    /// One end of a range, or a count.
    pub(super) fn bound(&mut self, is_tight: bool) -> Parse<Expr> {
        self.terms = 0;
        let start = self.scanner.at;
        let bound = self.climb(Operator::SUM, Context { is_tight, is_in_total: false })?;
        self.numeric(start, bound)
    }

    pub(super) fn bounds(&mut self, is_tight: bool) -> Parse<Bounds> {
        let low = self.bound(is_tight)?;
        if !(self.scanner.take("..") || (!is_tight && self.scanner.take_spaced(".."))) {
            return Ok(Bounds::exactly(low));
        }
        if matches!(self.scanner.peek(), Some('=' | '.' | '<')) {
            return Err(self.scanner.error_here(say::SpecTwoDots));
        }
        Ok(Bounds::new(low, self.bound(is_tight)?))
    }

    fn climb(&mut self, least: u8, context: Context) -> Parse<Expr> {
        self.nested(|parser| {
            let start = parser.scanner.at;
            let mut left = parser.operand(least, context)?;
            // In `1 <= x <= n`, the `x`.
            let mut middle: Option<Expr> = None;
            while let Some(operator) = parser.operator(least, context)? {
                let precedence = operator.precedence();
                let after = parser.scanner.at;
                let tighter = precedence + u8::from(operator != Operator::Power);
                let right = parser.climb(tighter, context)?;
                if precedence != Operator::COMPARISON {
                    // `"a"+k` is a later letter.
                    let is_shift = precedence == Operator::SUM && parser.is_letter(&left);
                    left = if is_shift { left } else { parser.numeric(start, left)? };
                    left = left.join(operator, parser.numeric(after, right)?);
                    continue;
                }
                if parser
                    .is_text(middle.as_ref().unwrap_or(&left))
                    .zip(parser.is_text(&right))
                    .is_some_and(|(a, b)| a != b)
                {
                    return Err(parser.scanner.error(start, say::SpecTextAndNumber));
                }
                left = match middle.replace(right.clone()) {
                    Some(middle) => {
                        middle.visit(&mut |_| parser.terms += 1);
                        left.join(Operator::And, middle.join(operator, right))
                    }
                    None => left.join(operator, right),
                };
            }
            Ok(left)
        })
    }

    /// `None` where it may be either.
    fn is_text(&self, expr: &Expr) -> Option<bool> {
        match expr {
            Expr::Text(_) => Some(true),
            _ if self.is_letter(expr) => Some(true),
            Expr::Var(var) | Expr::Element(var, _) => {
                self.names.get(*var).has_no_numbers.then_some(true)
            }
            _ => Some(false),
        }
    }

    fn is_letter(&self, expr: &Expr) -> bool {
        match expr {
            Expr::Text(text) => text.chars().count() == 1,
            Expr::Binary(Operator::Plus | Operator::Minus, left, _) => self.is_letter(left),
            Expr::Total(Total { kind: TotalKind::Min | TotalKind::Max, arguments, .. }) => {
                self.is_word(arguments)
            }
            _ => false,
        }
    }

    fn is_word(&self, arguments: &[Expr]) -> bool {
        matches!(arguments, [Expr::Var(var)] if self.names.get(*var).is_text)
    }

    fn numeric(&self, start: usize, expr: Expr) -> Parse<Expr> {
        match self.is_text(&expr) {
            Some(true) => Err(self.scanner.error(start, say::SpecNotNumeric)),
            _ => Ok(expr),
        }
    }

    fn operator(&mut self, least: u8, context: Context) -> Parse<Option<Operator>> {
        let mut ahead = self.scanner;
        if !context.is_tight {
            ahead.skip_spaces();
        }
        let start = ahead.at;
        if let Some((found, wanted)) = OTHER_SIGNS.into_iter().find(|(sign, _)| ahead.take(sign)) {
            return Err(ahead.error(start, say::SpecOtherSign { found, wanted }));
        }
        let found = Operator::ALL.into_iter().find(|(_, sign)| match *sign {
            "and" | "or" => !context.is_tight && ahead.keyword(sign),
            _ => ahead.take(sign),
        });
        if found.is_none() && ahead.take("=") {
            return Err(ahead.error(start, say::SpecOtherSign { found: "=", wanted: "==" }));
        }
        let operator = found.map(|found| found.0).filter(|found| found.precedence() >= least);
        self.scanner = if operator.is_some() { ahead } else { self.scanner };
        Ok(operator)
    }

    fn operand(&mut self, least: u8, context: Context) -> Parse<Expr> {
        if !context.is_tight {
            self.scanner.skip_spaces();
        }
        let start = self.scanner.at;
        self.terms += 1;
        if self.terms > MOST_TERMS {
            return Err(self.scanner.error_here(say::SpecTooManyTerms { most: MOST_TERMS }));
        }
        if self.scanner.take("-") {
            let inner = self.climb(Operator::NEGATIVE, context)?;
            return Ok(match self.numeric(start, inner)? {
                Expr::Number(number) => Expr::Number(number.negative().unwrap_or(number)),
                inner => Expr::Negative(inner.into()),
            });
        }
        if least <= Operator::NOT && self.scanner.keyword("not") {
            return Ok(Expr::Not(self.climb(Operator::NOT, context)?.into()));
        }
        if self.scanner.take("(") {
            let inner = self.climb(0, Context { is_tight: false, ..context })?;
            return self.close(start, ")").map(|()| inner);
        }
        if let Some(number) = self.scanner.number()? {
            return match self.scanner.peek().is_some_and(|next| next.is_alphabetic() || next == '(')
            {
                true => Err(self.scanner.error_here(say::SpecMissingTimes)),
                false => Ok(Expr::Number(number)),
            };
        }
        if let Some(text) = self.scanner.quoted()? {
            return Ok(Expr::Text(text));
        }
        match self.scanner.name() {
            Some(name) if self.scanner.take("(") => self.call(start, name, context),
            Some(name) => self.reference(start, name, context),
            None if self.scanner.peek() == Some(' ') => {
                Err(self.scanner.error_here(say::SpecSpaceInBound))
            }
            None => Err(self.scanner.error_here(say::SpecValueExpected)),
        }
    }

    fn var(&self, start: usize, name: &str, context: Context) -> Parse<Var> {
        let Some(var) = self.names.find(name) else {
            return Err(match nearest(name, self.names.names.iter().map(|name| &**name)) {
                Some(near) => self.scanner.error(start, say::SpecMisspelt { name, near }),
                None => self.scanner.error(start, say::SpecUnknownName { name }),
            });
        };
        match context.is_in_total || self.names.is_visible(var) {
            true => Ok(var),
            false => Err(self.scanner.error(start, say::SpecNameInBlock { name })),
        }
    }

    fn reference(&mut self, start: usize, name: &str, context: Context) -> Parse<Expr> {
        let var = self.var(start, name, context)?;
        let mut indices = Vec::new();
        while self.scanner.take("[") {
            let opened = self.scanner.at - 1;
            let index = self.climb(0, Context { is_tight: false, ..context })?;
            self.close(opened, "]")?;
            if index == Expr::from(0) {
                return Err(self.scanner.error(opened, say::SpecIndexFromOne));
            }
            indices.push(index);
        }
        let declared = self.names.get(var);
        match declared.dimensions.checked_sub(indices.len()) {
            _ if indices.is_empty() && context.is_in_total => Ok(Expr::Var(var)),
            Some(left) if left <= usize::from(declared.is_text) => {
                Ok(if indices.is_empty() { Expr::Var(var) } else { Expr::Element(var, indices) })
            }
            Some(_) => Err(self.scanner.error(start, say::SpecListAsValue { name })),
            None => Err(self.scanner.error(start, say::SpecTooManyIndices { name })),
        }
    }

    fn call(&mut self, start: usize, name: &str, context: Context) -> Parse<Expr> {
        let opened = self.scanner.at - 1;
        if name == "len" {
            self.scanner.skip_spaces();
            let (at, list) = (self.scanner.at, self.scanner.name());
            let list = list.ok_or_else(|| self.scanner.error_here(say::SpecValueExpected))?;
            let var = self.var(at, list, context)?;
            if self.names.get(var).dimensions == 0 {
                return Err(self.scanner.error(at, say::SpecTooManyIndices { name: list }));
            }
            return self.close(opened, ")").map(|()| Expr::Length(var));
        }
        let function = Function::ALL.into_iter().find(|(_, word)| *word == name);
        let kind = TotalKind::ALL.into_iter().find(|(_, word)| *word == name);
        // `min(a)` is a total, and `min(n, 9)` is not.
        let kind = kind.filter(|_| function.is_none() || !self.has_second_argument());
        if function.is_none() && kind.is_none() {
            return Err(self.scanner.error(start, say::SpecUnknownFunction { name }));
        }
        if kind.is_some() && context.is_in_total {
            return Err(self.scanner.error(start, say::SpecTotalInTotal));
        }
        let inside =
            Context { is_tight: false, is_in_total: context.is_in_total || kind.is_some() };
        let mut arguments = vec![self.climb(0, inside)?];
        while self.scanner.take_spaced(",") {
            arguments.push(self.climb(0, inside)?);
        }
        self.close(opened, ")")?;
        let (kind, function) = (kind.map(|found| found.0), function.map(|found| found.0));
        let texts: Vec<_> = arguments.iter().map(|argument| self.is_text(argument)).collect();
        match (kind, function, &texts[..]) {
            (Some(TotalKind::Count), _, [Some(a), Some(b)]) if a != b => {
                return Err(self.scanner.error(start, say::SpecTextAndNumber));
            }
            (Some(TotalKind::Count), _, [_, _]) | (Some(TotalKind::Distinct), ..) => {}
            (Some(TotalKind::Min | TotalKind::Max), ..) if self.is_word(&arguments) => {}
            _ if texts.contains(&Some(true)) => {
                return Err(self.scanner.error(start, say::SpecNotNumeric));
            }
            (Some(_), _, [_]) | (_, Some(Function::Abs), [_]) => {}
            (None, Some(Function::Min | Function::Max | Function::Gcd), [_, _, ..]) => {}
            _ => return Err(self.scanner.error(start, say::SpecArgumentCount { name })),
        }
        let vars: Vec<_> = arguments.iter().flat_map(Expr::vars).collect();
        match (kind, function) {
            (None, Some(function)) => Ok(Expr::Call(function, arguments)),
            (Some(kind), _) if self.names.meet(&vars) => Ok(Expr::total(kind, arguments)),
            _ => Err(self.scanner.error(start, say::SpecTotalOfNothing { name })),
        }
    }

    fn has_second_argument(&self) -> bool {
        let (mut ahead, mut depth) = (self.scanner, 1);
        while let (Some(char), 1..) = (ahead.peek(), depth) {
            match char {
                ',' if depth == 1 => return true,
                '"' if ahead.quoted().is_ok() => continue,
                '"' | '\n' => break,
                '(' => depth += 1,
                ')' => depth -= 1,
                _ => {}
            }
            ahead.at += char.len_utf8();
        }
        false
    }
}
