//! The domain of one number or string.

use sharkfuzz_core::Type;

use super::Writer;
use crate::function::facts::Fact;
use crate::function::formula::constant;
use crate::function::names::{Path, Quantity};
use crate::function::scalars::range;
use crate::function::strings;

/// The longest word of a sentence that is made up.
const LONGEST_WORD: usize = 10;

impl Writer<'_> {
    /// Whether a string is so many characters of an alphabet, and has no form beyond that.
    pub(super) fn is_spelt_out(&self, path: &Path) -> bool {
        let has_form = |(_, fact): &(usize, &Fact)| match fact {
            Fact::Choices(it, _) | Fact::Has(it, "sentence") => it.covers(path),
            _ => false,
        };
        !self.ledger.facts.iter().any(has_form)
            && strings::calendar_line(&self.names.texts(path)).is_none()
            && !self.is_number_in_quotes(path)
    }

    fn is_number_in_quotes(&self, path: &Path) -> bool {
        self.names.is_numeral(path) && self.ledger.is_bounded(&Quantity::Value(path.clone()))
    }

    fn choices(&self, leaf: &Path) -> Option<String> {
        self.ledger.take(|fact| match fact {
            Fact::Choices(path, choices) if path.covers(leaf) => Some(choices.join("|")),
            _ => None,
        })
    }

    pub(super) fn numbers(&mut self, leaf: &Path, class: &[Quantity]) -> String {
        if let Some(choices) = self.choices(leaf) {
            // Its bounds say no more.
            self.ledger.ends(class);
            self.ledger.has_guessed = false;
            return choices;
        }
        let among = self.ledger.take(|fact| match fact {
            Fact::Among(value, list) if value == leaf => Some(Quantity::Value(list.clone())),
            _ => None,
        });
        let class = &[class, among.as_slice()].concat();
        let is_prime = self.ledger.has("prime", |it| self.names.leaf(it).covers(leaf));
        match self.names.kind(leaf) {
            _ if is_prime => format!("{} prime", range(self.ledger.ends(class), "..")),
            Type::Truth => "0..1".into(),
            Type::Real => {
                let decimals = |it: &&sharkfuzz_core::Value<'_>| {
                    it.to_string().split_once('.').map_or(0, |it| it.1.len())
                };
                let digits =
                    self.names.values(leaf).iter().map(decimals).max().unwrap_or(0).clamp(2, 9);
                format!("{} digits({digits})", range(self.ledger.ends(class), ".."))
            }
            _ => range(self.ledger.ends(class), ".."),
        }
    }

    /// What follows a field's name for a number or a string, such as `:1..9` or `[3]:chars("ab")`.
    /// `None` for a string that takes several fields.
    pub(super) fn leaf(&mut self, leaf: &Path) -> Option<String> {
        if self.names.kind(leaf) != Type::Text || self.is_number_in_quotes(leaf) {
            // A number has none.
            self.ledger.has("no-leading-zero", |it| it == leaf);
            return Some(format!(":{}", self.numbers(leaf, &[Quantity::Value(leaf.clone())])));
        }
        let texts = self.names.texts(leaf);
        if let Some(choices) = self.choices(leaf) {
            self.length(leaf);
            self.ledger.has_guessed = false;
            return Some(format!(":{choices}"));
        }
        let has_alphabet = self
            .ledger
            .facts
            .iter()
            .any(|(_, it)| matches!(it, Fact::Alphabet(path, _) if path.covers(leaf)));
        let is_record =
            !leaf.indices.is_empty() && !has_alphabet && strings::records(&texts).is_some();
        if is_record
            || strings::calendar_line(&texts).is_some()
            || self.ledger.has("sentence", |it| self.names.leaf(it) == *leaf)
        {
            return None;
        }
        let length = Quantity::Length(leaf.clone());
        let is_open = !has_alphabet
            && !self.ledger.is_bounded(&length)
            && !self.ledger.scope.contains_key(&length);
        if is_open && !texts.is_empty() && strings::are_keywords(&texts) {
            self.ledger.has_guessed = true;
            return Some(format!(":{}", strings::choices(&texts)));
        }
        let is_letter = self.names.fixed_length(leaf) == Some(1)
            && !self.ledger.is_bounded(&Quantity::Length(leaf.clone()));
        let length =
            if is_letter && !leaf.indices.is_empty() { "1".into() } else { self.length(leaf) };
        let balanced = if self.ledger.has("balanced", |it| it == leaf) { " balanced" } else { "" };
        Some(format!("[{length}]:chars(\"{}\"){balanced}", self.alphabet(leaf)))
    }

    fn alphabet(&mut self, leaf: &Path) -> String {
        let stated = self.ledger.take(|fact| match fact {
            Fact::Alphabet(path, alphabet) if path.covers(leaf) => Some(alphabet.clone()),
            _ => None,
        });
        self.ledger.has_guessed |= stated.is_none();
        strings::unambiguous(&stated.unwrap_or_else(|| strings::alphabet(&self.names.texts(leaf))))
    }

    /// The line of a string that takes several fields.
    pub(super) fn form(&mut self, leaf: &Path) -> String {
        let texts = self.names.texts(leaf);
        let is_record = strings::records(&texts).is_some_and(|it| !it.starts_with("either"));
        if !self.ledger.has("sentence", |it| self.names.leaf(it) == *leaf)
            || (is_record && !leaf.indices.is_empty())
        {
            self.length(leaf);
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
        let alphabet = self.alphabet(leaf).replace(" -~", "!-~").replace(' ', "");
        format!("repeat 1..{count} inline {{ _[1..{longest}]:chars(\"{alphabet}\") }}")
    }
}
