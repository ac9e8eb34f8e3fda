//! What else a statement calls its parameters and their columns.

use regex::Regex;
use sharkfuzz_core::Type;

use super::{MOST_COLUMNS, Reader};
use crate::function::SITES;
use crate::function::names::{Index, Path};
use crate::phrases::pattern;

/// Two names that start with so many letters in common may be one.
const COMMON_START: usize = 3;

impl Reader<'_, '_> {
    /// A constraint may misspell a parameter, or call it by an earlier name.
    pub(super) fn find_misnomers(&mut self, constraints: &str) {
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
            let rows = wholes
                .iter()
                .map(|whole| whole.then(Index::Each))
                .chain(wholes.iter().filter(|_| wholes.len() == 1).cloned());
            let mut rows = rows.filter(|row| {
                self.names.is_list(row) && self.names.fixed_length(row) == Some(columns.len())
            });
            let Some(row) =
                rows.find(|row| !self.names.columns.contains_key(&row.then(Index::At(0))))
            else {
                continue;
            };
            for (at, name) in columns.into_iter().enumerate() {
                self.name_column(row.then(Index::At(at)), name);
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
