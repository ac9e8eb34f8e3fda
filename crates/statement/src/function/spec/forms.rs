//! Strings that take several fields: commands, times, codes and sentences.

use regex::Captures;

use super::Writer;
use crate::function::facts::Fact;
use crate::function::forms::{Form, Word};
use crate::function::formula::constant;
use crate::function::names::{Index, Path, Quantity};
use crate::function::{shapes, strings};
use crate::phrases::pattern;

/// The longest word of a sentence that is made up.
const LONGEST_WORD: usize = 10;
/// The longest string that is written character by character.
const LONGEST_CODE: usize = 20;

impl Writer<'_> {
    /// The body of the block for a list whose strings the statement spells out.
    pub(super) fn lines_of_form(&mut self, list: &Path, form: &Form) -> String {
        self.alternatives(&form.lines, |writer, line| {
            let item = |word: &Word| match word {
                Word::Fixed(text) => format!("\"{}\"", strings::escaped(text)),
                Word::Column(at) => writer.column(&list.then(Index::Each).then(Index::At(*at))),
            };
            let gap = if form.gap == ' ' { " ".into() } else { format!(" ~ \"{}\" ~ ", form.gap) };
            let items: Vec<_> = line.iter().map(item).collect();
            let mut lines = [vec![items.join(&gap)], writer.comparisons(false)].concat();
            if form.lines.len() == 1 && !form.is_single {
                lines.extend(writer.rules_of_rows(list, form.columns.len()));
            }
            lines
        })
    }

    /// The length of a short string of which some places have alphabets of their own.
    pub(super) fn length_of_code(&self, leaf: &Path) -> Option<usize> {
        let is_length = |it: &Quantity| *it == Quantity::Length(leaf.clone());
        let is_code = self.ledger.knows(|it| matches!(it, Fact::Letter(path, ..) if path == leaf))
            && self
                .ledger
                .knows(|it| matches!(it, Fact::Equal(a, _) if a.lone().is_some_and(is_length)));
        self.names.fixed_length(leaf).filter(|length| is_code && *length <= LONGEST_CODE)
    }

    fn code(&mut self, leaf: &Path, length: usize) -> String {
        self.length(leaf);
        let letter = |at: usize| {
            let own = self.ledger.take(|fact| match fact {
                Fact::Letter(path, place, alphabet) if (path, *place) == (leaf, at) => {
                    Some(alphabet.clone())
                }
                _ => None,
            });
            let alphabet = own.or_else(|| self.stated_alphabet(leaf)).unwrap_or_else(|| {
                self.ledger.has_guessed = true;
                let texts = self.names.texts(leaf);
                strings::alphabet(&Vec::from_iter(texts.iter().filter_map(|it| it.get(at..=at))))
            });
            format!("_:chars(\"{}\")", strings::unambiguous(&alphabet))
        };
        (0..length).map(letter).collect::<Vec<_>>().join(" ~ ")
    }

    /// Names the parts of a time or a date that is compared with another.
    fn moment(&mut self, leaf: &Path, line: String) -> String {
        let value = Quantity::Value(leaf.clone());
        let is_compared = self.ledger.knows(|fact| match fact {
            Fact::Order { low: a, high: b, .. } | Fact::Unequal(a, b) => {
                [a, b].iter().any(|it| it.lone() == Some(&value))
            }
            _ => false,
        });
        if !is_compared || leaf.indices.last() == Some(&Index::Each) {
            return line;
        }
        let (mut named, mut number) = (String::new(), String::new());
        for part in line.split("_:").skip(1) {
            let name = self.new_name("t");
            named += &format!("{name}:{part}");
            number = if number.is_empty() { name } else { format!("({number}*100+{name})") };
        }
        self.ledger.scope.insert(value, number);
        named
    }

    /// The line of a string that takes several fields.
    pub(super) fn form(&mut self, leaf: &Path) -> String {
        let line = self.line_of_string(leaf);
        let years = pattern!(r#":[12][0-9]{3}\.\.[12][0-9]{3} ~ "[-./]""#);
        let stated = |fact: &Fact| match fact {
            Fact::Years(first, last) if years.is_match(&line) => Some(format!(":{first}..{last}")),
            _ => None,
        };
        let Some(stated) = self.ledger.take(stated) else { return line };
        years
            .replace_all(&line, |it: &Captures| format!("{stated}{}", &it[0][stated.len()..]))
            .into()
    }

    /// Whether it is made of words that the statement lists, or only its examples show what it is like.
    pub(super) fn has_grammar(&self, leaf: &Path) -> bool {
        self.ledger.knows(
            |it| matches!(it, Fact::Has(path, "grammar") | Fact::Pieces(path, _) if path == leaf),
        )
    }

    fn by_grammar(&mut self, leaf: &Path) -> String {
        let ends = self.ledger.ends(&[Quantity::Length(leaf.clone())]);
        let longest = constant(&ends.1).unwrap_or(0.0) as usize;
        let alphabet = self.stated_alphabet(leaf).unwrap_or_default();
        self.ledger.has("grammar", |it| it == leaf);
        let pieces = |fact: &Fact| match fact {
            Fact::Pieces(path, pieces) if path == leaf => Some(pieces.clone()),
            _ => None,
        };
        let texts = self.names.texts(leaf);
        self.ledger.has_guessed = true;
        match self.ledger.take(pieces) {
            Some(pieces) => shapes::of_pieces(&pieces, &texts, longest),
            None => shapes::like(&texts, &alphabet, longest),
        }
    }

    fn line_of_string(&mut self, leaf: &Path) -> String {
        if self.has_grammar(leaf) {
            return self.by_grammar(leaf);
        }
        if let Some(length) = self.length_of_code(leaf) {
            return self.code(leaf, length);
        }
        let texts = self.names.texts(leaf);
        let is_record = strings::records(&texts).is_some_and(|it| !it.starts_with("either"));
        if !self.ledger.has("sentence", |it| self.names.leaf(it) == *leaf)
            || self.names.forms.contains_key(&leaf.parameter)
            || (is_record && !leaf.indices.is_empty())
        {
            let was_guessed = self.ledger.has_guessed;
            self.length(leaf);
            if let Some(line) = strings::calendar(&texts) {
                let has = |unit| self.ledger.has(unit, |it| it == leaf);
                let (has_hours, has_minutes) = (has("hours"), has("minutes"));
                self.ledger.has_guessed = was_guessed || !has_hours && !has_minutes;
                let line = if has_minutes { line.replace("0..23", "0..59") } else { line };
                return self.moment(leaf, line);
            }
            self.ledger.has_guessed = true;
            return strings::calendar_line(&texts)
                .or_else(|| strings::records(&texts))
                .unwrap_or_default();
        }
        let most = constant(&self.ledger.ends(&[Quantity::Length(leaf.clone())]).1).unwrap_or(0.0)
            as usize;
        let longest = texts
            .iter()
            .flat_map(|text| text.split(' '))
            .map(str::len)
            .fold(LONGEST_WORD, usize::max);
        let count =
            texts.iter().map(|text| text.split(' ').count()).fold(most / (longest + 1), usize::max);
        let alphabet = strings::without_space(&self.alphabet(leaf));
        format!("repeat 1..{count} inline {{ _[1..{longest}]:chars(\"{alphabet}\") }}")
    }
}
