//! The domain of one number or string.

use sharkfuzz_core::Type;

use super::Writer;
use crate::function::facts::Fact;
use crate::function::names::{Path, Quantity};
use crate::function::scalars::range;
use crate::function::strings;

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
            && !self.has_grammar(path)
            && self.length_of_code(path).is_none()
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

    /// The earlier list from which its values are taken.
    fn source_of(&self, leaf: &Path) -> Option<Path> {
        self.ledger.facts.iter().find_map(|(_, fact)| match fact {
            Fact::Within(own, list) if own == leaf && list < own => Some(list.clone()),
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
            Fact::Among(value, list) if value == leaf => Some(list.clone()),
            _ => None,
        });
        let among = among.or_else(|| self.source_of(leaf)).map(Quantity::Value);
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
        (!self.has_grammar(leaf)).then_some(())?;
        let texts = self.names.texts(leaf);
        if let Some(choices) = self.choices(leaf) {
            self.length(leaf);
            self.ledger.has_guessed = false;
            return Some(format!(":{choices}"));
        }
        if let Some(list) = self.source_of(leaf)
            && !self.ledger.is_bounded(&Quantity::Length(leaf.clone()))
        {
            self.stated_alphabet(leaf);
            return self.leaf(&list);
        }
        let has_alphabet =
            self.ledger.knows(|it| matches!(it, Fact::Alphabet(path, _) if path.covers(leaf)));
        let is_record =
            !leaf.indices.is_empty() && !has_alphabet && strings::records(&texts).is_some();
        if is_record
            || self.length_of_code(leaf).is_some()
            || strings::calendar_line(&texts).is_some()
            || (self.ledger.has("sentence", |it| self.names.leaf(it) == *leaf)
                && !self.names.forms.contains_key(&leaf.parameter))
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
        if let Some(tokens) = strings::numbers_or_words(&texts).filter(|_| is_open) {
            self.ledger.has_guessed = true;
            return Some(format!(":{tokens}"));
        }
        let is_letter = self.names.fixed_length(leaf) == Some(1)
            && !self.ledger.is_bounded(&Quantity::Length(leaf.clone()));
        let length =
            if is_letter && !leaf.indices.is_empty() { "1".into() } else { self.length(leaf) };
        let balanced = if self.ledger.has("balanced", |it| it == leaf) { " balanced" } else { "" };
        Some(format!("[{length}]:chars(\"{}\"){balanced}", self.alphabet(leaf)))
    }

    pub(super) fn stated_alphabet(&self, leaf: &Path) -> Option<String> {
        let stated = self.ledger.take(|fact| match fact {
            Fact::Alphabet(path, alphabet) if path.covers(leaf) => Some(alphabet.clone()),
            _ => None,
        })?;
        // The spaces of a form are between its words.
        let is_word = self.names.forms.contains_key(&leaf.parameter);
        Some(if is_word { strings::without_space(&stated) } else { stated })
    }

    pub(super) fn alphabet(&mut self, leaf: &Path) -> String {
        let stated = self.stated_alphabet(leaf);
        self.ledger.has_guessed |= stated.is_none();
        strings::unambiguous(&stated.unwrap_or_else(|| strings::alphabet(&self.names.texts(leaf))))
    }
}
