//! What each phrase claims of the values that it is about.

use super::{Claim, Reader};
use crate::formula::{Expr, Function};

/// What a bound is of, where it is not of the value itself.
#[derive(Clone, Copy, Default)]
pub(super) struct Measure {
    pub(super) is_length: bool,
    pub(super) is_absolute: bool,
    pub(super) is_total: bool,
}

#[derive(Default)]
pub(super) struct Property {
    pub(super) meaning: &'static str,
    pub(super) argument: &'static str,
    pub(super) values: Vec<Expr>,
    pub(super) measure: Measure,
    /// Whether it stands before its names, as in "two distinct integers u and v".
    pub(super) is_ahead: bool,
}

impl Property {
    pub(super) fn is_bound(&self) -> bool {
        matches!(self.meaning, "at-least" | "at-most" | "above" | "below" | "between")
    }

    pub(super) fn is_low(&self) -> bool {
        matches!(self.meaning, "at-least" | "above")
    }

    pub(super) fn is_of_text(&self) -> bool {
        matches!(self.meaning, "text" | "letters" | "characters" | "sized" | "same-length")
            || self.argument == "codes"
    }
}

impl Reader<'_> {
    pub(super) fn apply(&mut self, property: &Property, subjects: &[Expr]) {
        let fields: Vec<_> = subjects.iter().filter_map(Expr::whole_field).collect();
        match property.meaning {
            "distinct" => return self.claim_distinct(property, subjects),
            "permutation" if fields.len() == subjects.len() => {
                return self.claim_permutation(property, &fields);
            }
            "choices"
                if fields.is_empty()
                    && let Some([low, high]) = run(&property.values) =>
            {
                for subject in subjects {
                    self.claim_between(Some(low.clone()), subject.clone(), Some(high.clone()));
                }
                return;
            }
            "coprime" => {
                let gcd = Expr::Call(Function::Gcd, subjects.to_vec());
                return match subjects {
                    [_, _] => self.claim(Claim::Compare(gcd, '=', Expr::Number(1))),
                    _ => self.doubt(),
                };
            }
            "same-length" => {
                // Of the rows of one field, only a length that they are given says it.
                if matches!(fields[..], [id] if self.layout.width(id).is_none()) {
                    self.doubt();
                }
                for pair in fields.windows(2) {
                    self.claim(Claim::Compare(Expr::Field(pair[0]), '=', Expr::Field(pair[1])));
                }
                return;
            }
            _ if property.is_bound() => {
                return subjects.iter().for_each(|it| self.claim_bound(property, it));
            }
            "multiple" => return subjects.iter().for_each(|it| self.claim_multiple(property, it)),
            "differs" => {
                let value = property.values.first().cloned().unwrap_or(Expr::Number(0));
                for subject in subjects {
                    // Of a whole text, it may be meant of each character.
                    if matches!(subject, Expr::Element(_, at) if at.is_empty()) {
                        self.doubt();
                    }
                    self.claim(Claim::Compare(subject.clone(), '≠', value.clone()));
                }
                return;
            }
            "equals" if fields.is_empty() => {
                for subject in subjects {
                    self.claim(Claim::Compare(subject.clone(), '=', property.values[0].clone()));
                }
            }
            _ if fields.len() < subjects.len() => self.doubt(),
            _ => {}
        }
        for field in fields {
            self.layout.fields[field].is_text |= property.is_of_text();
            self.claim_of_field(property, field);
        }
    }

    fn claim_of_field(&mut self, property: &Property, field: usize) {
        let (argument, value) = (property.argument, property.values.last());
        if property.meaning == "sized" && argument == "digits" {
            let class = if self.sentence().has("noun") { "digits+numeral" } else { "digits" };
            self.claim_letters(field, class);
        }
        match property.meaning {
            "text" if argument.is_empty() => {}
            "text" | "letters" if argument == "non-empty" => {
                self.claim_between(Some(Expr::Number(1)), Expr::Field(field), None)
            }
            "text" | "letters" => self.claim_letters(field, argument),
            "choices" if let ("range", [low, high, other]) = (argument, &property.values[..]) => {
                let range = Expr::Call(Function::Range, vec![low.clone(), high.clone()]);
                self.claim_choices(field, &[range, other.clone()])
            }
            "choices"
                if let ("span", [Expr::Text(first), Expr::Text(last)]) =
                    (argument, &property.values[..]) =>
            {
                let ends = first.parse::<char>().ok().zip(last.parse().ok().filter(char::is_ascii));
                let Some((first, last)) = ends else { return self.doubt() };
                self.claim_choices(
                    field,
                    &Vec::from_iter((first..=last).map(|it| Expr::Text(it.into()))),
                )
            }
            "choices" if argument == "codes" => {
                let code =
                    |it: &Expr| u8::try_from(it.number()?).ok().filter(|it| (32..127).contains(it));
                let codes: Option<Vec<_>> = property.values.iter().map(code).collect();
                let Some(&[first, last]) = codes.as_deref() else { return self.doubt() };
                let all = (first..=last).map(|code| Expr::Text(char::from(code).into()));
                self.claim_choices(field, &Vec::from_iter(all))
            }
            "characters" | "choices" => self.claim_choices(field, &property.values),
            "equals" if !property.measure.is_length => self.claim_choices(field, &property.values),
            // The layout has already given a list its length.
            "equals" if self.layout.fields[field].is_list() => {}
            "sized" | "equals" => match value.and_then(|it| self.meanings(it, None).pop()) {
                Some(length) => self.claim(Claim::Compare(Expr::Field(field), '=', length)),
                None => self.doubt(),
            },
            "order" => self.claim_order(field, argument.chars().next().unwrap_or_default()),
            "form" if argument == "zero-free" => self.claim(Claim::ZeroFree(field)),
            "form" => self.claim(Claim::Order(field, argument)),
            "decimals" if let Some(Expr::Number(digits)) = value => {
                self.claim(Claim::Decimals(field, *digits))
            }
            "count" => self.claim_count(property, field),
            "capitals" => self.claim_capitals(field, argument),
            "number" if !self.sentence().is_about_input() => self.doubt(),
            "number" if argument == "power" => {
                self.powers.push((field, value.and_then(Expr::number).unwrap_or(2), self.place))
            }
            // Other talk of primes beside a list is seldom about all its values.
            "number"
                if property.is_ahead
                    || !self.layout.fields[field].is_list()
                    || self.layout.fields[field].place.0 == self.place.0 =>
            {
                self.claim(Claim::Order(field, "prime"))
            }
            "some" => self.claim_some_are(field, argument),
            _ => self.doubt(),
        }
    }

    /// A `numeral` has no leading zero, unless a sample does.
    fn claim_letters(&mut self, field: usize, classes: &'static str) {
        let is_padded = |token: &String| token.len() > 1 && token.starts_with('0');
        for class in classes.split('+') {
            if class != "numeral" {
                self.claim(Claim::Letters(field, class));
            } else if !self.layout.fields[field].seen.tokens.iter().any(is_padded) {
                self.claim(Claim::Order(field, "no-leading-zero"));
            }
        }
    }

    /// How many of a word's letters are capitals, which come before `a`.
    fn claim_capitals(&mut self, field: usize, how_many: &str) {
        let small = Expr::Text("a".into());
        let count = Expr::Call(Function::Count, vec![self.subject(field).join('<', small.clone())]);
        self.claim_letters(field, "a-z+A-Z");
        self.claim(Claim::Compare(
            Expr::Number(1),
            if how_many == "some" { '≤' } else { '=' },
            count,
        ));
        if how_many == "first" {
            self.claim(Claim::Compare(Expr::Element(field, vec![Expr::Number(1)]), '<', small));
        }
    }

    /// How often a text has a symbol. "Exactly" and the like give a number before the symbol.
    fn claim_count(&mut self, property: &Property, field: usize) {
        let (times, symbols) = match (property.argument, &property.values[..]) {
            ("exactly" | "at-least" | "at-most", [times, symbols @ ..]) => {
                (self.meanings(times, None).pop(), symbols)
            }
            (how_many, symbols) => (Some(Expr::Number((how_many != "none").into())), symbols),
        };
        let Some(times) = times else { return self.doubt() };
        for symbol in symbols {
            let symbol = symbol.name().map_or(symbol.clone(), |it| Expr::Text(it.to_string()));
            let count = Expr::Call(Function::Count, vec![self.subject(field), symbol.clone()]);
            self.claim(match property.argument {
                "none" | "one" | "exactly" => Claim::Compare(times.clone(), '=', count),
                "at-most" => Claim::Compare(count, '≤', times.clone()),
                "even" => Claim::Compare(count.join('%', Expr::Number(2)), '=', Expr::Number(0)),
                _ => Claim::Compare(times.clone(), '≤', count),
            });
            self.claim_choices(field, &[symbol]);
        }
    }

    pub(super) fn claim_choices(&mut self, field: usize, choices: &[Expr]) {
        let choices = match choices {
            [Expr::Call(Function::Tuple, members)] => members,
            _ => choices,
        };
        let is_text = self.layout.fields[field].is_text;
        let choice = |choice: &Expr| match choice {
            Expr::Name(name) if is_text => Some(Expr::Text(name.to_string())),
            Expr::Number(number) if is_text => Some(Expr::Text(number.to_string())),
            Expr::Text(text) if !is_text && let Ok(number) = text.parse() => {
                Some(Expr::Number(number))
            }
            _ => self.meanings(choice, None).pop(),
        };
        // In "is `#` or `.`, and so is B_i", the last name is no choice.
        let is_choice = |it: &&Expr| !is_text || it.name().is_none_or(|it| it.indices.is_empty());
        match choices.iter().filter(is_choice).map(choice).collect::<Option<Vec<_>>>() {
            Some(choices) => {
                self.layout.fields[field].is_text |=
                    self.layout.fields[field].seen.tokens.is_empty()
                        && choices.iter().any(|it| matches!(it, Expr::Text(_)));
                self.claim(Claim::Choices(field, choices));
            }
            None => self.doubt(),
        }
    }

    fn claim_multiple(&mut self, property: &Property, subject: &Expr) {
        let divisor = property
            .values
            .first()
            .map_or(Some(Expr::Number(2)), |it| self.meanings(it, None).pop());
        let value = match subject {
            Expr::Element(field, _) if property.measure.is_length => Expr::Field(*field),
            _ => subject.clone(),
        };
        let is_total = property.measure.is_total;
        let is_summed = value.whole_field().is_some_and(|field| self.is_plural(field));
        let Some(divisor) = divisor.filter(|_| !is_total || is_summed) else {
            return self.doubt();
        };
        let value = if is_total { Expr::Call(Function::Sum, vec![value]) } else { value };
        let remainder = Expr::Number((property.argument == "odd").into());
        let sign = if property.argument == "not" { '≠' } else { '=' };
        self.claim(Claim::Compare(value.join('%', divisor), sign, remainder));
    }

    pub(super) fn claim_bound(&mut self, property: &Property, subject: &Expr) {
        let is_text = subject.fields().any(|field| self.layout.fields[field].is_text);
        let mut value = match subject {
            Expr::Element(field, at) if at.is_empty() && property.argument == "sign" => return,
            Expr::Element(field, at) if at.is_empty() => Expr::Field(*field),
            Expr::Call(Function::Tuple, parts) => {
                return parts.iter().for_each(|it| self.claim_bound(property, it));
            }
            _ => subject.clone(),
        };
        for (is_so, function) in [
            (property.measure.is_absolute, Function::Abs),
            (property.measure.is_total, Function::Sum),
        ] {
            if is_so && property.argument != "sign" {
                value = Expr::Call(function, vec![value]);
            }
        }
        let ends = match &property.values[..] {
            [Expr::Call(Function::Range, ends)] => ends.clone(),
            [] => vec![Expr::Number(0)],
            values => values.to_vec(),
        };
        let ends: Option<Vec<_>> = ends.iter().map(|end| self.meanings(end, None).pop()).collect();
        match (property.meaning, ends.as_deref()) {
            ("between", Some([low, high])) if property.argument == "strict" => {
                self.claim(Claim::Compare(low.clone(), '<', value.clone()));
                self.claim(Claim::Compare(value, '<', high.clone()));
            }
            ("between", Some([low, high])) => {
                self.claim_between(Some(low.clone()), value, Some(high.clone()))
            }
            ("at-least", Some([low])) => self.claim_between(Some(low.clone()), value, None),
            ("at-most", Some([digits])) if property.argument == "digits" && !is_text => {
                self.claim(Claim::Compare(value, '<', Expr::Number(10).join('^', digits.clone())))
            }
            ("at-most", Some([high])) => self.claim_between(None, value, Some(high.clone())),
            ("above", Some([low])) => self.claim(Claim::Compare(low.clone(), '<', value)),
            ("below", Some([high])) => self.claim(Claim::Compare(value, '<', high.clone())),
            _ => self.doubt(),
        }
    }

    pub(super) fn claim_between(&mut self, low: Option<Expr>, value: Expr, high: Option<Expr>) {
        if let Some(low) = low {
            self.claim(Claim::Compare(low, '≤', value.clone()));
        }
        if let Some(high) = high {
            self.claim(Claim::Compare(value, '≤', high));
        }
    }
}

/// The first and the last, if these are numbers in a row.
pub(super) fn run(values: &[Expr]) -> Option<[&Expr; 2]> {
    let is_next = |pair: &[Expr]| pair[0].number().is_some() && pair[0].clone().plus(1) == pair[1];
    let [first, .., last] = values else { return None };
    values.windows(2).all(is_next).then_some([first, last])
}
