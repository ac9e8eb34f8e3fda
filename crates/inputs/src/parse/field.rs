//! Parses `a[n]:1..9 distinct`.

use sharkfuzz_messages::say;

use super::{Parse, Parser};
use crate::spec::is_char_range;
use crate::{Bounds, Domain, Expr, Field, Order, Scope, Spec, Tokens};

/// The most that `digits`, `decimals` and `width` take.
const MOST_DIGITS: i64 = 18;

impl Parser<'_> {
    /// The field whose name has just been read.
    pub(super) fn field(&mut self, start: usize, name: &str) -> Parse<Field> {
        self.check_new_name(start, name)?;
        let mut lengths = Vec::new();
        while self.scanner.take("[") {
            let opened = self.scanner.at - 1;
            lengths.push(self.bounds(false)?);
            self.close(opened, "]")?;
            if lengths.len() > 2 {
                return Err(self.scanner.error(opened, say::SpecThirdLength));
            }
        }
        if !self.scanner.take_spaced(":") {
            return Err(self.scanner.error(start, say::SpecRangeExpected { name }));
        }
        self.scanner.skip_spaces();
        let mut domain = self.domain()?;
        if matches!(domain, Domain::Chars(_)) && lengths.is_empty() {
            lengths.push(Bounds::exactly(1));
        }
        let order = self.modifiers(&mut domain, &lengths)?;
        let (is_text, has_no_numbers) = match &domain {
            Domain::Chars(_) => (true, true),
            Domain::Tokens(tokens) => {
                self.check_ends(start, tokens)?;
                (false, tokens.ranges.is_empty())
            }
        };
        let var = self.names.declare(name, lengths.len(), is_text, has_no_numbers);
        Ok(Field { var, lengths, domain, order, span: self.scanner.since(start) })
    }

    pub(super) fn check_new_name(&self, start: usize, name: &str) -> Parse<()> {
        match self.names.is_taken(name) || ["and", "or", "not"].contains(&name) {
            true => Err(self.scanner.error(start, say::SpecNameTaken { name })),
            false => Ok(()),
        }
    }

    fn check_ends(&self, start: usize, tokens: &Tokens) -> Parse<()> {
        let nothing = Spec::new(Vec::new(), Vec::new());
        let ends = tokens.ranges.iter().flat_map(|range| [&range.low, &range.high]);
        for end in ends.filter(|end| end.vars().is_empty()) {
            if matches!(end, Expr::Number(end) if end.digits > 0) && tokens.digits == 0 {
                return Err(self.scanner.error(start, say::SpecRealNeedsDigits));
            }
            let units =
                Scope::new(&nothing, Vec::new()).eval(end).and_then(|end| end.floor(tokens.digits));
            if units.is_none_or(|units| i64::try_from(units).is_err()) {
                return Err(self.scanner.error(start, say::SpecBoundTooLarge));
            }
        }
        Ok(())
    }

    fn domain(&mut self) -> Parse<Domain> {
        if self.scanner.take("chars(") {
            return self.alphabet();
        }
        let mut tokens = Tokens::default();
        loop {
            let start = self.scanner.at;
            match self.scanner.quoted()? {
                Some(word) if word.is_empty() || word.trim() != word => {
                    return Err(self.scanner.error(start, say::SpecEmptyWord));
                }
                Some(_) if self.scanner.rest().starts_with("..") => {
                    return Err(self.scanner.error(start, say::SpecRangeOfWords));
                }
                Some(word) if tokens.words.contains(&word) => {}
                Some(word) => tokens.words.push(word),
                None => tokens.ranges.push(self.bounds(true)?),
            }
            if !self.scanner.take_spaced("|") {
                return Ok(Domain::Tokens(tokens));
            }
            self.scanner.skip_spaces();
        }
    }

    fn alphabet(&mut self) -> Parse<Domain> {
        let opened = self.scanner.at - 1;
        self.scanner.skip_spaces();
        let start = self.scanner.at;
        let chars = self.scanner.quoted_chars()?.filter(|chars| !chars.is_empty());
        let chars = chars.ok_or_else(|| self.scanner.error(start, say::SpecAlphabetExpected))?;
        let (mut rest, mut ranges) = (&chars[..], Vec::new());
        while let Some((&(low, _), after)) = rest.split_first() {
            let (high, after) = match *after {
                [('-', false), (high, _), ..] if is_char_range(low, high) => (high, &after[2..]),
                _ => (low, after),
            };
            if high < low {
                return Err(self.scanner.error(start, say::SpecBackwardChars { low, high }));
            }
            ranges.push((low, high));
            rest = after;
        }
        self.close(opened, ")").map(|()| Domain::char_ranges(ranges))
    }

    fn modifiers(&mut self, domain: &mut Domain, lengths: &[Bounds]) -> Parse<Order> {
        let mut order = Order::default();
        let is_square =
            matches!(lengths, [rows, columns] if rows == columns && rows.exact().is_some());
        loop {
            let before = self.scanner;
            self.scanner.skip_spaces();
            let start = self.scanner.at;
            let Some(word) = MODIFIERS.into_iter().find(|word| self.scanner.keyword(word)) else {
                self.scanner = before;
                return Ok(order);
            };
            match (word, &mut *domain) {
                ("distinct" | "sorted" | "descending", _) if lengths.is_empty() => {
                    return Err(self.scanner.error(start, say::SpecNeedsList { word }));
                }
                ("balanced", Domain::Chars(_)) => order.balanced = true,
                ("balanced", _) => return Err(self.scanner.error(start, say::SpecNeedsBrackets)),
                ("distinct", _) => order.distinct = true,
                ("sorted", _) => order.sorted = true,
                ("descending", _) => order.descending = true,
                ("symmetric" | "diagonal", _) if !is_square => {
                    return Err(self.scanner.error(start, say::SpecNeedsSquare { word }));
                }
                ("symmetric", _) => order.symmetric = true,
                ("diagonal", _) => order.diagonal = Some(self.argument(word, domain)?),
                (_, Domain::Tokens(tokens)) if order.diagonal.is_none() => {
                    let count = self.argument(word, &Domain::Tokens(Tokens::default()))?;
                    if !(0..=MOST_DIGITS).contains(&count) {
                        return Err(self
                            .scanner
                            .error(start, say::SpecTooManyDigits { most: MOST_DIGITS }));
                    }
                    match (word, count as u8) {
                        ("width", width) => tokens.width = width,
                        (_, digits) => {
                            (tokens.digits, tokens.all_digits) =
                                (digits, word == "decimals" && digits > 0);
                        }
                    }
                }
                _ => return Err(self.scanner.error(start, say::SpecNeedsNumbers { word })),
            }
        }
    }

    /// The `(6)` of `digits(6)`, as a value of this domain.
    fn argument(&mut self, word: &str, domain: &Domain) -> Parse<i64> {
        let opened = self.scanner.at;
        let is_open = self.scanner.take_spaced("(");
        self.scanner.skip_spaces();
        let value = match domain {
            Domain::Chars(_) => {
                self.scanner.quoted()?.and_then(|text| Some(text.parse::<char>().ok()? as i64))
            }
            Domain::Tokens(tokens) => self.scanner.signed_number()?.and_then(|number| {
                number
                    .floor(tokens.digits)
                    .filter(|_| number.digits <= tokens.digits)?
                    .try_into()
                    .ok()
            }),
        };
        let value = value.filter(|_| is_open);
        let value =
            value.ok_or_else(|| self.scanner.error(opened, say::SpecArgumentExpected { word }))?;
        self.close(opened, ")").map(|()| value)
    }
}

/// The words that may follow a field.
pub(super) const MODIFIERS: [&str; 9] = [
    "balanced",
    "distinct",
    "sorted",
    "descending",
    "symmetric",
    "diagonal",
    "digits",
    "decimals",
    "width",
];
