//! What else a statement calls its parameters and their columns.

use regex::Regex;

use super::{MOST_COLUMNS, Reader};
use crate::function::SITES;
use crate::function::names::{Index, Path};
use crate::phrases::pattern;

impl Reader<'_, '_> {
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
        let index =
            if is_taken || (stem == "a" && stem != name) { "_?[ij]" } else { "(?:_?[ij])?" };
        let edge = if name.is_ascii() { r#"[^A-Za-z0-9_\[."']"# } else { "[^가-힣]" };
        let alias = format!(r#"(^|{edge})"?{}{index}"?($|[^A-Za-z0-9_\[])"#, regex::escape(&stem));
        // One match may take the sign that the next needs before it.
        let twice = Regex::new(&alias).into_iter().flat_map(|alias| [alias.clone(), alias]);
        let path = self.names.spelt(&column);
        self.aliases.extend(twice.map(|alias| (alias, path.clone())));
        self.names.columns.insert(column, stem);
    }
}
