//! Writes in digits the numbers that are partly in words: "1.5 million", "2억 5천만".

use regex::Captures;

use crate::phrases::{pattern, table};

table!(NUMERALS, "numerals.txt");

pub(crate) fn in_digits(text: &str) -> String {
    let written = |found: &Captures| {
        let numeral = &found["numeral"];
        // A formula may end within it.
        let dollars = "$".repeat(numeral.matches('$').count());
        found[0].replacen(numeral, &format!("{}{dollars}", value(numeral).round()), 1)
    };
    NUMERALS.meaning("numeral").fold(text.into(), |text: String, phrase| {
        phrase.pattern.replace_all(&text, written).into_owned()
    })
}

/// A unit multiplies the smaller values just before it, and any other value is added.
fn value(numeral: &str) -> f64 {
    let mut terms: Vec<f64> = Vec::new();
    let mut factor = None;
    for word in pattern!("[0-9][0-9,.]*|[A-Za-z]+|[가-힣]").find_iter(numeral) {
        let worth = NUMERALS.find("worth", word.as_str()).map(|phrase| phrase.argument);
        let number = worth.unwrap_or(word.as_str()).replace(',', "").parse().unwrap_or(0.0);
        if worth.is_none() || number < 10.0 {
            factor = Some(number);
            continue;
        }
        let smaller = terms.split_off(terms.iter().take_while(|&&term| term >= number).count());
        let times = smaller.into_iter().chain(factor.take()).reduce(|sum, term| sum + term);
        terms.push(times.unwrap_or(1.0) * number);
    }
    terms.into_iter().chain(factor).sum()
}
