//! What else a statement calls its parameters and their columns.

use std::collections::BTreeSet;

use regex::Regex;
use sharkfuzz_core::{Parameter, Type};

use super::{MOST_COLUMNS, Reader};
use crate::function::SITES;
use crate::function::names::{Index, Path};
use crate::phrases::pattern;

/// Two names that start with so many letters in common may be one.
const COMMON_START: usize = 3;

impl Reader<'_, '_> {
    /// The names in `"ENTER id name"`.
    pub(super) fn name_words(&mut self) {
        for (&parameter, form) in self.names.forms {
            for (at, column) in form.columns.iter().enumerate() {
                let path = Path::of(parameter).then(Index::Each).then(Index::At(at));
                self.name_column(path, &column.name);
            }
        }
    }

    /// Among Korean words any name stands out. One that is no parameter's is taken for the parameter
    /// that no constraint names and that is most like it.
    fn find_strangers(&mut self, constraints: &str) {
        let words = pattern!(r#""[^"]*"|[A-Za-z]\w*?(?-u:\b)"#).find_iter(constraints);
        let words: BTreeSet<_> = words.map(|it| it.as_str()).collect();
        let is_stranger = |word: &&&str| {
            word.len() >= COMMON_START
                && word.starts_with(char::is_alphabetic)
                && self.names.parameter(word).is_none()
                && self.names.columns.values().all(|column| column != *word)
                && self.parts.phrases.find("no-name", word).is_none()
        };
        let strangers: Vec<_> = words.iter().filter(is_stranger).collect();
        for (at, own) in self.names.parameters.iter().map(Parameter::name).enumerate() {
            let likeness = |word: &str| {
                let start = own.bytes().zip(word.bytes()).take_while(|(a, b)| a == b).count();
                let end = own.bytes().rev().zip(word.bytes().rev()).take_while(|(a, b)| a == b);
                if start >= COMMON_START { start + end.count() } else { 0 }
            };
            let is_lone = self.names.parameters.len() == 1 && strangers.len() == 1;
            let best = strangers.iter().max_by_key(|word| likeness(word));
            if let Some(name) = best.filter(|word| is_lone || likeness(word) > 0)
                && !words.iter().any(|word| self.names.parameter(word) == Some(at))
            {
                let alias = Regex::new(&format!(r"(^|[^A-Za-z0-9_]){name}($|[^A-Za-z0-9_])"));
                self.aliases.extend(alias.map(|alias| (alias, own.into())));
            }
        }
    }

    /// A constraint may misspell a parameter, or call it by an earlier name.
    pub(super) fn find_misnomers(&mut self, constraints: &str) {
        if self.parts.is_korean {
            self.find_strangers(constraints);
        }
        let uses = pattern!(r"(?:^|[^\w.])([A-Za-z]\w*)(\[i\]|\.length)");
        let mut unknown: Vec<_> =
            uses.captures_iter(constraints).map(|it| it.extract().1).collect();
        unknown.retain(|[name, _]| {
            self.names.parameter(name).is_none() && SITES.find("answer", name).is_none()
        });
        let is_whole =
            |path: &Path| self.names.is_list(path) || self.names.kind(path) == Type::Text;
        let wholes: Vec<_> =
            self.names.all().filter(is_whole).map(|it| self.names.spelt(&it)).collect();
        let is_used = |name: &str| {
            constraints
                .split(|it: char| !it.is_ascii_alphanumeric() && it != '_')
                .any(|it| it == name)
        };
        let is_lone = unknown.iter().all(|[name, _]| *name == unknown[0][0]);
        for [name, rest] in &unknown {
            let is_meant = |own: &&String| {
                let common = own.bytes().zip(name.bytes()).take_while(|(a, b)| a == b).count();
                (is_lone && !is_used(own))
                    || (common >= COMMON_START && !constraints.contains(&format!("{own}{rest}")))
                    || (common >= COMMON_START && *rest == "[i]" && own.len() == name.len() + 1)
            };
            if let [own] = wholes.iter().filter(is_meant).collect::<Vec<_>>()[..] {
                let alias = Regex::new(&format!(r"(^|[^\w.]){name}(\[|\.length| )"));
                self.aliases.extend(alias.map(|alias| (alias, own.clone())));
            }
        }
    }

    /// `edges[i] = [u, v, cost]`.
    pub(super) fn find_columns(&mut self, text: &str) {
        let text = self.parts.phrases.rewrite(&SITES.rewrite(text));
        for found in pattern!(r"\[([^\[\]]+,[^\[\]]+)\]").captures_iter(&text) {
            let columns: Vec<_> =
                found[1].split(',').map(|it| it.trim().trim_matches(['"', '\''])).collect();
            if columns.len() > MOST_COLUMNS
                || columns.iter().any(|it| !it.starts_with(char::is_alphabetic))
            {
                continue;
            }
            let before = &text[..found.get(0).map_or(0, |list| list.start())];
            let named = self
                .mentions(before)
                .pop()
                .filter(|_| self.parts.is_korean || before.trim_end().ends_with('='));
            let wholes =
                named.map_or_else(|| self.names.all().collect(), |it| vec![Path::of(it.parameter)]);
            let rows = wholes.iter().map(|whole| whole.then(Index::Each)).chain(
                wholes.iter().filter(|_| wholes.len() == 1 || self.parts.is_korean).cloned(),
            );
            let rows = rows.filter(|row| {
                self.names.is_list(row)
                    && self.names.fixed_length(row) == Some(columns.len())
                    && !self.names.columns.contains_key(&row.then(Index::At(0)))
            });
            let mut rows: Vec<_> = rows.collect();
            // Two arguments may be described at once, as two dates are.
            if rows.iter().any(|row| !row.indices.is_empty()) {
                rows.truncate(1);
            }
            for row in rows {
                for (at, name) in columns.iter().enumerate() {
                    self.name_column(row.then(Index::At(at)), name);
                }
            }
        }
    }

    fn name_column(&mut self, column: Path, name: &str) {
        let stem = pattern!(r"_[ij]$").replace(name, "").into_owned();
        let is_taken = self.names.parameters.iter().any(|it| it.name() == stem);
        // `start_i` and `start_j` may be columns of two lists.
        let is_second = stem != name && self.names.columns.values().any(|known| *known == stem);
        let index = match is_taken || (stem == "a" && stem != name) {
            _ if is_second => &name[stem.len()..],
            true => "_?[ij]",
            false => "(?:_?[ij])?",
        };
        let edge = if name.is_ascii() { r#"[^A-Za-z0-9_\[."']"# } else { "[^가-힣]" };
        let alias = format!(r#"(^|{edge})"?{}{index}"?($|[^A-Za-z0-9_\[])"#, regex::escape(&stem));
        // One match may take the sign that the next needs before it.
        let twice = Regex::new(&alias).into_iter().flat_map(|alias| [alias.clone(), alias]);
        let path = self.names.spelt(&column);
        let at = if is_second && name.ends_with('j') { 0 } else { self.aliases.len() };
        self.aliases.splice(at..at, twice.map(|alias| (alias, path.clone())));
        self.names.columns.insert(column, stem);
    }
}
