//! Writes names and expressions in the spec's language.

use crate::formula::{Expr, Function};
use crate::layout::{Layout, Shape};

const KEYWORDS: [&str; 9] = ["and", "or", "not", "min", "max", "sum", "len", "abs", "count"];

pub(super) struct Notation<'a> {
    layout: &'a Layout,
    pub(super) names: Vec<String>,
    pub(super) counter: String,
}

impl<'a> Notation<'a> {
    pub(super) fn new(layout: &'a Layout) -> Self {
        let given: Vec<_> = layout.fields.iter().map(|field| field.name.to_string()).collect();
        let mut names: Vec<String> = Vec::new();
        for (id, field) in layout.fields.iter().enumerate() {
            let is_query = layout.is_in_query(id);
            let is_free = |name: &String| {
                let clashes = |other: usize| {
                    !is_query
                        || layout.fields[other].part != field.part
                        || layout.is_visible(other, id)
                };
                !(0..id).any(|other| names[other] == *name && clashes(other))
                    && !KEYWORDS.contains(&name.as_str())
            };
            let letters = match field.shape {
                _ if field.is_text => "stuvw",
                Shape::List(_) => "abcde",
                _ if layout.is_size(id) => "nmkq",
                _ => "xyzwuv",
            };
            let mut choices: Vec<_> =
                letters.chars().map(String::from).filter(|it| !given.contains(it)).collect();
            let base = if given[id].is_empty() { &letters[..1] } else { &given[id] };
            if !given[id].is_empty() {
                choices = vec![given[id].clone()];
            }
            let numbered = (2..).map(|number| format!("{base}_{number}"));
            names.push(choices.into_iter().chain(numbered).find(is_free).unwrap_or_default());
        }
        let counter =
            ["i", "j", "place"].into_iter().find(|it| !names.iter().any(|name| name == it));
        Self { layout, counter: counter.unwrap_or("place_").into(), names }
    }

    pub(super) fn write(&self, expr: &Expr) -> String {
        let all = |exprs: &[Expr]| exprs.iter().map(|it| self.write(it)).collect::<Vec<_>>();
        match expr {
            Expr::Number(value) => number(*value),
            Expr::Real(text) => text.clone(),
            Expr::Text(text) => quoted(text),
            Expr::Counter => self.counter.clone(),
            Expr::Field(id) if self.layout.fields[*id].is_text => {
                format!("len({})", self.names[*id])
            }
            Expr::Field(id) => self.names[*id].clone(),
            Expr::Element(id, indices) => {
                self.names[*id].clone()
                    + &all(indices).iter().map(|it| format!("[{it}]")).collect::<String>()
            }
            Expr::Binary('-', zero, value) if **zero == Expr::Number(0) => {
                format!("-{}", self.operand(value, 2))
            }
            Expr::Binary('∨', left, right) => {
                format!("{} or {}", self.write(left), self.write(right))
            }
            Expr::Binary('∧', left, right) => {
                let side = |side: &Expr| match side {
                    Expr::Binary('∨', ..) => format!("({})", self.write(side)),
                    _ => self.write(side),
                };
                format!("{} and {}", side(left), side(right))
            }
            Expr::Binary(sign, left, right) if let Some(sign) = comparison(*sign) => {
                format!("{} {sign} {}", self.write(left), self.write(right))
            }
            Expr::Binary(operator, left, right) => {
                let level = precedence(*operator);
                let left = self.operand(left, level + u8::from(*operator == '^'));
                format!("{left}{operator}{}", self.operand(right, level + 1))
            }
            Expr::Call(function, inner) => {
                let word = match function {
                    Function::Range => return all(inner).join(".."),
                    _ => format!("{function:?}").to_lowercase(),
                };
                format!("{word}({})", all(inner).join(", "))
            }
            // No spec has these, so the fact that brought one is dropped.
            Expr::Name(_) | Expr::Dots => "?".into(),
        }
    }

    fn operand(&self, expr: &Expr, least: u8) -> String {
        let text = self.write(expr);
        let level = match expr {
            Expr::Binary(operator, ..) => precedence(*operator),
            _ if text.contains('-') && expr.number().is_some() => 1,
            _ if text.contains('^') && expr.number().is_some() => 3,
            _ => u8::MAX,
        };
        if level < least { format!("({text})") } else { text }
    }

    /// One end of a range, from all the bounds on that side.
    pub(super) fn end(&self, bounds: &[Expr], function: Function) -> String {
        match bounds {
            [only] => self.write(only),
            _ => self.write(&Expr::Call(function, bounds.to_vec())),
        }
    }
}

fn comparison(sign: char) -> Option<&'static str> {
    let signs = [('<', "<"), ('≤', "<="), ('>', ">"), ('≥', ">="), ('=', "=="), ('≠', "!=")];
    signs.into_iter().find(|it| it.0 == sign).map(|it| it.1)
}

fn precedence(operator: char) -> u8 {
    match operator {
        '+' | '-' => 1,
        '^' => 3,
        _ => 2,
    }
}

pub(super) fn quoted(text: &str) -> String {
    format!("\"{}\"", text.replace('\\', "\\\\").replace('"', "\\\""))
}

/// As people write it: `2e5`, `1e18-1`, `2^31-1`.
fn number(value: i128) -> String {
    let round = |value: i128| {
        let digits = value.to_string();
        let head = digits.trim_end_matches('0');
        let zeros = digits.len() - head.len();
        let is_power = value.unsigned_abs().is_power_of_two() && value.abs() >= 1 << 16;
        let sign = if value < 0 { "-" } else { "" };
        match zeros {
            4.. if head.trim_start_matches('-').len() == 1 => Some(format!("{head}e{zeros}")),
            _ => is_power.then(|| format!("{sign}2^{}", value.trailing_zeros())),
        }
    };
    let just_below = || round(value + 1).filter(|_| value > 99_999).map(|it| it + "-1");
    round(value).or_else(just_below).unwrap_or_else(|| value.to_string())
}
