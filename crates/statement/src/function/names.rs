//! What a statement can speak of: the parameters, their parts and their lengths.

use std::collections::BTreeMap;

use sharkfuzz_core::{Parameter, Type, Value};

use super::design::Method;
use super::forms::Forms;
use super::strings;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Index {
    Each,
    At(usize),
    Last,
}

/// Such as `edges[i][0]`.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Path {
    pub parameter: usize,
    pub indices: Vec<Index>,
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Quantity {
    Value(Path),
    Length(Path),
    /// A name of the statement's own, such as `n`.
    Alias(String),
}

pub(super) struct Names<'a> {
    pub parameters: &'a [Parameter],
    /// The arguments of each example.
    pub cases: &'a [Vec<Value<'a>>],
    pub forms: &'a Forms,
    /// Those of a design class.
    pub methods: &'a [Method],
    /// What the statement calls the columns of a row.
    pub columns: BTreeMap<Path, String>,
}

impl Path {
    pub(super) fn of(parameter: usize) -> Self {
        Self { parameter, indices: Vec::new() }
    }

    pub(super) fn then(&self, index: Index) -> Self {
        Self { indices: [&self.indices[..], &[index]].concat(), ..*self }
    }

    /// Whether what is said of it is said of `other` too.
    pub(super) fn covers(&self, other: &Self) -> bool {
        let mut pairs = self.indices.iter().zip(&other.indices);
        (self.parameter, self.indices.len()) == (other.parameter, other.indices.len())
            && pairs.all(|(own, other)| *own == Index::Each || own == other)
    }
}

impl Quantity {
    pub(super) fn path(&self) -> Option<&Path> {
        match self {
            Self::Value(path) | Self::Length(path) => Some(path),
            Self::Alias(_) => None,
        }
    }

    pub(super) fn covers(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::Value(own), Self::Value(other)) | (Self::Length(own), Self::Length(other)) => {
                own.covers(other)
            }
            _ => self == other,
        }
    }
}

impl<'a> Names<'a> {
    /// Statements are careless with capitals.
    pub(super) fn parameter(&self, name: &str) -> Option<usize> {
        let names = || self.parameters.iter().map(Parameter::name);
        names()
            .position(|it| it == name)
            .or_else(|| names().position(|it| it.eq_ignore_ascii_case(name)))
    }

    pub(super) fn all(&self) -> impl Iterator<Item = Path> + use<> {
        (0..self.parameters.len()).map(Path::of)
    }

    /// All but the parameters of methods.
    pub(super) fn arguments(&self) -> impl Iterator<Item = Path> + use<'a> {
        let methods = self.methods;
        self.all().filter(|path| !methods.iter().any(|it| it.places.contains(&path.parameter)))
    }

    /// Such a string is read as a list of one row.
    pub(super) fn is_one_string_with_form(&self, path: &Path) -> bool {
        path.indices.is_empty() && self.forms.get(&path.parameter).is_some_and(|it| it.is_single)
    }

    /// All that the examples have there.
    pub(super) fn values(&self, path: &Path) -> Vec<&'a Value<'a>> {
        let arguments = self.cases.iter().map(|case| &case[path.parameter]).collect();
        path.indices.iter().fold(arguments, |values: Vec<&Value<'_>>, index| {
            let chosen = values.into_iter().map(Value::elements).flat_map(|all| match *index {
                Index::Each => all,
                Index::At(at) => all.get(at..=at).unwrap_or_default(),
                Index::Last => &all[all.len().saturating_sub(1)..],
            });
            chosen.filter(|value| **value != Value::Null).collect()
        })
    }

    /// The same for each example on its own.
    pub(super) fn values_by_case(&self, path: &Path) -> Vec<Vec<&'a Value<'a>>> {
        let alone =
            |case| Names { cases: std::slice::from_ref(case), columns: BTreeMap::new(), ..*self };
        self.cases.iter().map(|case| alone(case).values(path)).collect()
    }

    pub(super) fn kind(&self, path: &Path) -> Type {
        match path.indices.is_empty() {
            true => self.parameters[path.parameter].kind.clone(),
            false => Type::of_all(self.values(path)),
        }
    }

    pub(super) fn is_list(&self, path: &Path) -> bool {
        self.values(path).iter().any(|value| matches!(value, Value::List(_)))
    }

    /// The single numbers or strings within it.
    pub(super) fn leaf(&self, path: &Path) -> Path {
        if self.is_list(path) { self.leaf(&path.then(Index::Each)) } else { path.clone() }
    }

    /// The same, but column by column if they are not all of one type.
    pub(super) fn leaves(&self, path: &Path) -> Vec<Path> {
        let leaf = self.leaf(&self.trimmed(path));
        let columns: Vec<_> = self.columns.keys().filter(|it| leaf.covers(it)).cloned().collect();
        let is_mixed = columns.iter().any(|it| self.kind(it) != self.kind(&columns[0]));
        if is_mixed { columns } else { vec![leaf] }
    }

    /// Whether it is a list of lists, or of strings.
    pub(super) fn has_rows(&self, path: &Path) -> bool {
        let row = path.then(Index::Each);
        self.is_list(&row) || self.kind(&row) == Type::Text
    }

    /// Whether it is a time or a date in every example.
    pub(super) fn is_moment(&self, path: &Path) -> bool {
        strings::calendar(&self.texts(path)).is_some()
    }

    /// The path without the indices that lead into a string, or past a number.
    pub(super) fn trimmed(&self, path: &Path) -> Path {
        let follow =
            |so_far: Path, &index| if self.is_list(&so_far) { so_far.then(index) } else { so_far };
        path.indices.iter().fold(Path::of(path.parameter), follow)
    }

    pub(super) fn texts(&self, path: &Path) -> Vec<&'a str> {
        let text =
            |value: &'a Value<'a>| if let Value::Text(text) = value { Some(&**text) } else { None };
        self.values(path).into_iter().filter_map(text).collect()
    }

    /// Whether it is a string that spells a number in every example.
    pub(super) fn is_numeral(&self, path: &Path) -> bool {
        let texts = self.texts(path);
        !texts.is_empty()
            && texts.iter().all(|text| Value::parse(text).is_some_and(|it| it.integer().is_some()))
    }

    /// What the examples have for a quantity, as far as those are numbers.
    pub(super) fn numbers(&self, quantity: &Quantity) -> Vec<f64> {
        let number = |value: &Value<'_>| match (quantity, value) {
            (Quantity::Length(_), Value::List(all)) => {
                Some(all.iter().filter(|it| **it != Value::Null).count() as f64)
            }
            (Quantity::Length(_), _) => value.length().map(|length| length as f64),
            (_, Value::Number(digits)) => digits.parse().ok(),
            (_, Value::Text(digits)) => digits.parse().ok(),
            _ => None,
        };
        quantity.path().into_iter().flat_map(|path| self.values(path)).filter_map(number).collect()
    }

    /// The one length that it has in all examples.
    pub(super) fn fixed_length(&self, path: &Path) -> Option<usize> {
        let mut lengths = self.values(path).into_iter().map(Value::length);
        let first = lengths.next()??;
        lengths.all(|length| length == Some(first)).then_some(first)
    }

    /// Whether the rows of each example are equally long.
    pub(super) fn is_rectangular(&self, path: &Path) -> bool {
        let is_even = |rows: &[Value<'_>]| rows.iter().all(|row| row.length() == rows[0].length());
        self.values(path).into_iter().map(Value::elements).all(is_even)
    }

    /// As a formula of a statement has it.
    pub(super) fn spelt(&self, path: &Path) -> String {
        let index = |(index, letter): (&Index, char)| match index {
            Index::At(at) => format!("[{at}]"),
            _ => format!("[{letter}]"),
        };
        self.parameters[path.parameter].name().to_owned()
            + &path.indices.iter().zip('i'..).map(index).collect::<String>()
    }
}
