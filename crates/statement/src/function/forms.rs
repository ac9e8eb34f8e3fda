//! Strings whose words a statement spells out, as in `"ENTER id name"` or `"host:port"`.
//!
//! Each such string is read as a row, with a column for each name in its forms. All that can be said
//! of a column can then be said of a word.

use std::collections::BTreeMap;

use sharkfuzz_core::{Parameter, Type, Value};

use super::{Parts, SITES, shapes};
use crate::phrases::pattern;

/// By the place of their parameter, which is a string or a list of them.
pub(super) type Forms = BTreeMap<usize, Form>;

/// What may part the words, from the most likely.
const GAPS: &str = " :,|/_=-.";

#[derive(Default)]
pub(super) struct Form {
    /// What parts its words.
    pub gap: char,
    /// Whether the parameter is one string.
    pub is_single: bool,
    pub columns: Vec<Column>,
    /// The longest first.
    pub lines: Vec<Vec<Word>>,
    /// The lines as the statement has them.
    pub quotations: Vec<String>,
}

pub(super) struct Column {
    pub name: String,
    is_number: bool,
}

#[derive(PartialEq)]
pub(super) enum Word {
    Fixed(String),
    Column(usize),
}

pub(super) fn find(parts: &Parts, parameters: &[Parameter], cases: &[Vec<Value<'_>>]) -> Forms {
    let texts = |at: usize| Vec::from_iter(cases.iter().flat_map(|case| texts(&case[at])));
    let empty_form = |at: usize| {
        let (texts, is_single) = (texts(at), parameters[at].kind == Type::Text);
        let parts_all =
            |gap: char| texts.iter().all(|it| it.contains(gap) && !shapes::has_moment(it));
        let is_gap = |&gap: &char| {
            if gap == ' ' { texts.iter().any(|it| it.contains(' ')) } else { parts_all(gap) }
        };
        let gap = GAPS.chars().find(is_gap).filter(|_| !texts.is_empty())?;
        Some((at, Form { gap, is_single, ..Form::default() }))
    };
    let (prose, mut forms) =
        (&parts.prose, Forms::from_iter((0..parameters.len()).filter_map(empty_form)));
    let examples = |at, gap: char| {
        Vec::from_iter(texts(at).iter().map(|it| it.split(gap).collect::<Vec<_>>()))
    };
    let Some(mut subject) = forms.keys().next().copied() else { return forms };
    for line in parts.constraints.iter().chain(&parts.story).map(|line| SITES.rewrite(line)) {
        let named =
            forms.keys().filter_map(|&at| Some((word_in(&line, parameters[at].name())?, at)));
        subject = named.min().map_or(subject, |(_, at)| at);
        let Some(form) = forms.get_mut(&subject) else { continue };
        // One example is too little to tell a form from any other quotation.
        if !form.is_single || parts.phrases.find("form", &line).is_some() {
            for quotation in pattern!(r#""[^"]{1,80}""#).find_iter(&line) {
                form.add(quotation.as_str(), prose, &examples(subject, form.gap));
            }
        }
    }
    forms.retain(|&at, form| {
        form.lines.sort_by_key(|line| std::cmp::Reverse(line.len()));
        let examples = examples(at, form.gap);
        !form.columns.is_empty() && examples.iter().all(|words| form.line_of(words).is_some())
    });
    forms
}

/// The examples with a row in place of each string that has a form.
pub(super) fn with_rows<'a>(forms: &Forms, cases: &'a [Vec<Value<'a>>]) -> Vec<Vec<Value<'a>>> {
    let argument = |(at, value): (usize, &'a Value<'a>)| match forms.get(&at) {
        Some(form) => Value::List(texts(value).filter_map(|it| form.row(it)).collect()),
        None => value.clone(),
    };
    cases.iter().map(|case| case.iter().enumerate().map(argument).collect()).collect()
}

/// The string, or those of a list.
fn texts<'a>(value: &'a Value<'_>) -> impl Iterator<Item = &'a str> {
    let all = [value].into_iter().chain(value.elements());
    all.filter_map(|it| if let Value::Text(text) = it { Some(&**text) } else { None })
}

fn word_in(line: &str, name: &str) -> Option<usize> {
    pattern!(r"[A-Za-z0-9_]+").find_iter(line).find(|it| it.as_str() == name).map(|it| it.start())
}

/// A name may have several words, if it is in brackets or is the subject of some sentence.
fn names(quotation: &str, prose: &str) -> Vec<String> {
    let mut names: Vec<String> = Vec::new();
    for token in pattern!(r#"\[[^\]]+\]|[^\s"]+"#).find_iter(quotation).map(|it| it.as_str()) {
        let is_subject = |last: &&mut String| {
            !token.is_ascii()
                && ['은', '는'].iter().any(|it| prose.contains(&format!("{last} {token}{it}")))
        };
        match names.last_mut().filter(is_subject) {
            Some(last) => *last += &format!(" {token}"),
            None => names.push(token.trim_matches(['[', ']', '<', '>', '{', '}']).into()),
        }
    }
    names
}

impl Form {
    /// Takes a quotation as a line, if it describes examples that no other line does.
    fn add(&mut self, quotation: &str, prose: &str, examples: &[Vec<&str>]) {
        let names = names(&quotation.replace(self.gap, " "), prose);
        if self.gap != ' ' && quotation.split(self.gap).count() != names.len() {
            return;
        }
        let is_fixed = |name: &String| {
            let as_long = examples.iter().filter(|words| words.len() == names.len());
            as_long.flat_map(|words| words.iter().zip(&names)).any(|(a, b)| a == b && b == name)
        };
        let is_name = |name: &String| pattern!(r"^\p{L}[\w ]*$").is_match(name);
        let fits = |words: &&Vec<&str>| {
            words.len() == names.len()
                && names.iter().zip(*words).all(|(name, word)| !is_fixed(name) || name == word)
                && self.line_of(words).is_none()
        };
        let own: Vec<_> = examples.iter().filter(fits).collect();
        // With no name and several words, it is a quoted example.
        let is_example = names.len() > 1 && names.iter().all(is_fixed);
        if own.is_empty() || is_example || !names.iter().all(|it| is_fixed(it) || is_name(it)) {
            return;
        }
        let word = |(place, name): (usize, &String)| {
            if is_fixed(name) {
                return Word::Fixed(name.clone());
            }
            let at = self.columns.iter().position(|it| it.name == *name).unwrap_or_else(|| {
                self.columns.push(Column { name: name.clone(), is_number: true });
                self.columns.len() - 1
            });
            let is_number = |word: &str| word.parse::<i64>().is_ok_and(|it| it.to_string() == word);
            self.columns[at].is_number &= own.iter().all(|words| is_number(words[place]));
            Word::Column(at)
        };
        let line = names.iter().enumerate().map(word).collect();
        self.lines.push(line);
        self.quotations.push(quotation.into());
    }

    fn line_of(&self, words: &[&str]) -> Option<&Vec<Word>> {
        let differs = |(own, word): (&Word, &&str)| matches!(own, Word::Fixed(it) if it != word);
        self.lines.iter().find(|it| it.len() == words.len() && !it.iter().zip(words).any(differs))
    }

    /// A column that its line lacks is `null`.
    fn row<'a>(&self, text: &'a str) -> Option<Value<'a>> {
        let words: Vec<_> = text.split(self.gap).collect();
        let mut row = vec![Value::Null; self.columns.len()];
        for (own, &word) in self.line_of(&words)?.iter().zip(&words) {
            match *own {
                Word::Column(at) if self.columns[at].is_number => row[at] = Value::Number(word),
                Word::Column(at) => row[at] = Value::Text(word.into()),
                Word::Fixed(_) => {}
            }
        }
        Some(Value::List(row))
    }
}
