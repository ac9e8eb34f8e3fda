//! The arguments and the answers of a solution that is a function, and their types.

use std::borrow::Cow;
use std::fmt::{self, Write};

/// No site nests its lists nearly so deep.
const DEEPEST: usize = 64;
/// Each opening quote with its closing one. Statements have all of them.
const QUOTES: [(char, char); 5] = [('"', '"'), ('\'', '\''), ('“', '”'), ('”', '”'), ('‘', '’')];

/// A JSON value that is no object. A number keeps its digits, since it may have any number of them.
/// `Display` gives compact JSON.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[allow(missing_docs)]
pub enum Value<'a> {
    Null,
    Truth(bool),
    Number(&'a str),
    Text(Cow<'a, str>),
    List(Vec<Value<'a>>),
}

/// What a parameter or an answer is, as far as its JSON shows.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub enum Type {
    /// Nothing says.
    #[default]
    Unknown,
    /// Of any width.
    Integer,
    /// A number that may have a fraction.
    Real,
    /// A boolean.
    Truth,
    /// A string or a character.
    Text,
    /// An array.
    List(Box<Type>),
    /// A linked list, which is written as an array.
    Chain,
    /// A binary tree, which is written level by level, with `null` for a missing child.
    Tree,
}

/// One parameter of a function.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Parameter {
    /// What the statement and the programs call it. People are shown the first.
    pub names: Vec<String>,
    /// What it takes.
    pub kind: Type,
}

impl<'a> Value<'a> {
    /// A text that is one value and no more. Python's spellings and quotes will do too.
    pub fn parse(text: &'a str) -> Option<Self> {
        let (value, rest) = Self::parse_start(text)?;
        rest.trim().is_empty().then_some(value)
    }

    /// The value that a text starts with, and what follows it.
    pub fn parse_start(mut text: &'a str) -> Option<(Self, &'a str)> {
        Some((take(&mut text, 0)?, text))
    }

    /// Values that are parted by line breaks or commas. Each may follow its name, as in `k = 3`.
    pub fn parse_arguments(mut text: &'a str) -> Option<Vec<(Option<&'a str>, Self)>> {
        let mut arguments = Vec::new();
        while !text.trim_start().is_empty() {
            let start = text.trim_start();
            let (word, rest) = start.split_at(word_length(start));
            let after_name = rest.trim_start().strip_prefix('=').filter(|_| !word.is_empty());
            text = after_name.unwrap_or(start);
            arguments.push((after_name.map(|_| word), take(&mut text, 0)?));
            text = text.trim_start().strip_prefix(',').unwrap_or(text);
        }
        Some(arguments)
    }

    /// A case as a function is given it: one value a line.
    pub fn lines<'v>(arguments: impl IntoIterator<Item = &'v Self>) -> String
    where
        'a: 'v,
    {
        arguments.into_iter().map(|argument| format!("{argument}\n")).collect()
    }

    /// Its elements. Anything but a list has none.
    pub fn elements(&self) -> &[Self] {
        if let Self::List(elements) = self { elements } else { &[] }
    }

    /// The elements of a list, or the characters of a string.
    pub fn length(&self) -> Option<usize> {
        match self {
            Self::List(elements) => Some(elements.len()),
            Self::Text(text) => Some(text.chars().count()),
            _ => None,
        }
    }

    /// If it is an integer that fits.
    pub fn integer(&self) -> Option<i64> {
        if let Self::Number(digits) = self { digits.parse().ok() } else { None }
    }

    /// Its type, which is unknown where the elements of a list differ.
    pub fn kind(&self) -> Type {
        match self {
            Self::Null => Type::Unknown,
            Self::Truth(_) => Type::Truth,
            Self::Number(digits) if digits.contains(['.', 'e', 'E']) => Type::Real,
            Self::Number(_) => Type::Integer,
            Self::Text(_) => Type::Text,
            Self::List(elements) => Type::List(Type::of_all(elements).into()),
        }
    }
}

fn word_length(text: &str) -> usize {
    text.find(|char: char| !char.is_alphanumeric() && char != '_').unwrap_or(text.len())
}

fn take<'a>(text: &mut &'a str, depth: usize) -> Option<Value<'a>> {
    *text = text.trim_start();
    if let Some(rest) = text.strip_prefix('[').filter(|_| depth < DEEPEST) {
        *text = rest.trim_start();
        let mut elements = Vec::new();
        while !text.starts_with(']') {
            elements.push(take(text, depth + 1)?);
            *text = text.trim_start();
            if !text.starts_with(']') {
                *text = text.strip_prefix(',')?.trim_start();
            }
        }
        *text = &text[1..];
        return Some(Value::List(elements));
    }
    if let Some(&(open, close)) = QUOTES.iter().find(|(open, _)| text.starts_with(*open)) {
        *text = &text[open.len_utf8()..];
        return take_string(text, close).map(Value::Text);
    }
    let is_part = |byte: &u8| byte.is_ascii_alphanumeric() || b"+-.".contains(byte);
    let word;
    (word, *text) = text.split_at(text.bytes().take_while(is_part).count());
    match word {
        "null" | "None" => Some(Value::Null),
        "true" | "True" | "TRUE" => Some(Value::Truth(true)),
        "false" | "False" | "FALSE" => Some(Value::Truth(false)),
        _ => is_number(word).then_some(Value::Number(word)),
    }
}

/// As JSON has it: with no `+`, no leading zero and no bare point.
fn is_number(word: &str) -> bool {
    let size = word.strip_prefix('-').unwrap_or(word);
    let whole = size.bytes().take_while(u8::is_ascii_digit).count();
    let has_fraction = || !size.ends_with('.') && size.parse::<f64>().is_ok();
    (whole == 1 || whole > 1 && !size.starts_with('0')) && (whole == size.len() || has_fraction())
}

fn take_string<'a>(text: &mut &'a str, close: char) -> Option<Cow<'a, str>> {
    let mut is_escaped = false;
    let end = text.find(|char| {
        let ends = char == close && !is_escaped;
        is_escaped = char == '\\' && !is_escaped;
        ends
    })?;
    let inside = &text[..end];
    *text = &text[end + close.len_utf8()..];
    let unescaped = || serde_json::from_str::<String>(&format!("\"{inside}\"")).ok();
    Some(if inside.contains('\\') { unescaped()?.into() } else { inside.into() })
}

impl fmt::Display for Value<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Null => f.write_str("null"),
            Self::Truth(truth) => truth.fmt(f),
            Self::Number(digits) => f.write_str(digits),
            Self::Text(text) => f.write_str(&serde_json::to_string(text).map_err(|_| fmt::Error)?),
            Self::List(elements) => {
                f.write_char('[')?;
                for (index, element) in elements.iter().enumerate() {
                    if index > 0 {
                        f.write_char(',')?;
                    }
                    element.fmt(f)?;
                }
                f.write_char(']')
            }
        }
    }
}

impl Type {
    /// The one type of all these values.
    pub fn of_all<'v, 'a: 'v>(values: impl IntoIterator<Item = &'v Value<'a>>) -> Self {
        let mut values = values.into_iter();
        values.try_fold(Self::Unknown, |all, value| all.merged(&value.kind())).unwrap_or_default()
    }

    /// What both say of one value, unless they contradict each other.
    pub fn merged(&self, other: &Self) -> Option<Self> {
        use Type::{Chain, Integer, List, Real, Tree, Unknown};
        match (self, other) {
            (Unknown, known) | (known, Unknown) => Some(known.clone()),
            (Integer, Real) | (Real, Integer) => Some(Real),
            (List(a), List(b)) => Some(List(a.merged(b)?.into())),
            (List(values), nodes @ (Chain | Tree)) | (nodes @ (Chain | Tree), List(values)) => {
                values.merged(&Integer).map(|_| nodes.clone())
            }
            _ => (self == other).then(|| self.clone()),
        }
    }

    /// The type of its elements, if it may have any.
    pub fn element(&self) -> Option<&Self> {
        match self {
            Self::List(element) => Some(element),
            Self::Chain | Self::Tree => Some(&Self::Integer),
            Self::Unknown => Some(&Self::Unknown),
            _ => None,
        }
    }

    /// What is left when all arrays are taken off.
    pub fn innermost(&self) -> &Self {
        if let Self::List(element) = self { element.innermost() } else { self }
    }

    /// Whether it is made of linked lists or trees.
    pub fn has_nodes(&self) -> bool {
        matches!(self.innermost(), Self::Chain | Self::Tree)
    }

    /// Whether a function that takes this type can be given the value.
    pub fn holds(&self, value: &Value<'_>) -> bool {
        match (self, value) {
            (Self::Unknown, _) | (Self::Integer | Self::Real, Value::Number(_)) => true,
            (Self::Truth, Value::Truth(_)) | (Self::Text, Value::Text(_)) => true,
            (Self::Tree, Value::List(nodes)) => {
                nodes.iter().all(|node| matches!(node, Value::Null | Value::Number(_)))
            }
            (_, Value::List(elements)) => {
                self.element().is_some_and(|kind| elements.iter().all(|it| kind.holds(it)))
            }
            _ => false,
        }
    }
}

impl fmt::Display for Type {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::List(element) => return write!(f, "{element}[]"),
            Self::Unknown => "any",
            Self::Integer => "int",
            Self::Real => "double",
            Self::Truth => "bool",
            Self::Text => "string",
            Self::Chain => "ListNode",
            Self::Tree => "TreeNode",
        })
    }
}

impl Parameter {
    /// The name of a design class's last parameter, which has a row for each call.
    pub const CALLS: &str = "calls";

    /// That parameter.
    pub fn of_calls() -> Self {
        Self {
            names: vec![Self::CALLS.into()],
            kind: Type::List(Type::List(Box::default()).into()),
        }
    }

    /// What people are shown.
    pub fn name(&self) -> &str {
        self.names.first().map_or("_", String::as_str)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn lines(text: &str) -> Option<String> {
        Some(Value::lines(Value::parse_arguments(text)?.iter().map(|(_, value)| value)))
    }

    #[test]
    fn arguments_are_read_as_a_site_or_a_language_writes_them() {
        let clean = "[1,-2.5]\n\"a \\\"b\"\n[[true],[]]\n";
        for text in [
            clean,
            "nums = [1, -2.5], s = \"a \\\"b\", g = [[True],[]]",
            "nums =\r\n[1,\n -2.5]\r\ns =\r\n“a \\\"b”\r\n\r\n[[true,], [ ]]",
        ] {
            assert_eq!(lines(text).as_deref(), Some(clean), "{text}");
        }
        for text in ["[1", "[1 2]", "\"a", "007", "1.", "+1", "x", "= 1", &"[".repeat(100_000)] {
            assert_eq!(lines(text), None, "{text}");
        }
    }

    #[test]
    fn a_number_keeps_all_its_digits() {
        let digits = "123456789012345678901234567890";
        assert_eq!(Value::parse(digits).unwrap().to_string(), digits);
    }
}
