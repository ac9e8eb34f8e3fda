//! A list, as one field if it can be, or else as a block for each of its rows.

use sharkfuzz_core::Type;

use super::Writer;
use crate::function::facts::Fact;
use crate::function::names::{Index, Path, Quantity};

impl Writer<'_> {
    /// Whether something holds within each row, which a field of two dimensions cannot say.
    fn has_rule_of_row(&self, list: &Path) -> bool {
        let row = list.then(Index::Each);
        let differ_all = self.ledger.knows(|it| *it == Fact::Has(list.clone(), "distinct"));
        self.names.has_rows(list)
            && self.ledger.knows(|fact| match fact {
                Fact::Has(it, "varied" | "uniform" | "triangle") => it.parameter == list.parameter,
                Fact::Has(it, "no-leading-zero") => {
                    it.parameter == list.parameter && !self.names.is_list(&row)
                }
                Fact::Has(it, "distinct") => *it == row && self.names.is_list(&row) && !differ_all,
                _ => false,
            })
    }

    /// A value of up to two dimensions, with its rules.
    pub(super) fn field(&mut self, path: &Path, name: &str) -> Option<String> {
        (!self.has_rule_of_row(path)).then_some(())?;
        let (mut lists, mut leaf) = (Vec::new(), path.clone());
        while self.names.is_list(&leaf) {
            (!self.is_record(&leaf)).then_some(())?;
            lists.push(leaf.clone());
            leaf = leaf.then(Index::Each);
        }
        let mut tail = self.leaf(&leaf)?;
        let is_text = tail.starts_with('[');
        if lists.len() == 2 && is_text {
            tail = tail.strip_prefix("[1]")?.into();
        }
        (lists.len() <= 2).then_some(())?;
        let lengths: String = lists.iter().map(|list| format!("[{}]", self.length(list))).collect();
        let is_of_all = |it: &Path| {
            it.parameter == path.parameter && it.indices.iter().all(|it| *it == Index::Each)
        };
        let has = |property| (is_text || !lists.is_empty()) && self.ledger.has(property, is_of_all);
        let is_flat = lists.len() + usize::from(is_text) == 1;
        // That the rows differ says nothing of the values within one.
        let is_of_values = |it: &Path| {
            is_of_all(it)
                && (path.indices.is_empty()
                    || !lists.is_empty() && it.indices.len() >= path.indices.len())
        };
        let is_distinct =
            || (is_text || !lists.is_empty()) && self.ledger.has("distinct", is_of_values);
        let is_tree = self.names.kind(path) == Type::Tree;
        // The values of a tree are listed from left to right.
        let is_search_tree = has("search-tree");
        let is_grid_of_letters = lists.len() == 2 && is_text;
        let is_parents = lists.len() == 1 && has("parents");
        for (word, holds) in [
            ("parents", is_parents),
            (
                "distinct",
                (!is_grid_of_letters && is_distinct())
                    | (is_flat && has("varied"))
                    | is_search_tree,
            ),
            ("sorted", (!is_tree && has("sorted")) | is_search_tree),
            ("descending", has("descending")),
            ("symmetric", lists.len() == 2 && has("symmetric")),
        ] {
            tail += &if holds { format!(" {word}") } else { String::new() };
        }
        if is_parents {
            self.rules.push(format!("require count({name}, -1) == 1"));
        }
        if is_flat && has("uniform") {
            self.rules.push(format!("require {name}[i] == {name}[i+1]"));
        }
        for (property, rest) in [("even", 0), ("odd", 1)] {
            if is_flat && !is_text && self.ledger.has(property, |it| *it == leaf) {
                self.rules.push(format!("require {name}[i] % 2 == {rest}"));
            }
        }
        if is_flat && has("no-leading-zero") {
            let zero = if is_text { "\"0\"" } else { "0" };
            self.rules.push(format!("require len({name}) == 1 or {name}[1] != {zero}"));
        }
        Some(format!("{name}{lengths}{tail}"))
    }

    /// A statement for a value that is no single field.
    pub(super) fn block(&mut self, path: &Path) -> String {
        if !self.names.is_list(path) {
            return self.form(path);
        }
        if self.names.is_one_string_with_form(path) {
            return self.lines_of_form(path, &self.names.forms[&path.parameter]);
        }
        if self.is_record(path) {
            let (columns, rules) = self.record(path);
            self.rules.extend(rules);
            return columns.join(" ");
        }
        let (row, count) = (path.then(Index::Each), self.length(path));
        let mut counter = String::new();
        let body = if let Some(form) = self.names.forms.get(&path.parameter) {
            self.lines_of_form(path, form)
        } else if self.is_record(&row) {
            let outer = self.ledger.scope.clone();
            let (columns, mut rules) = self.record(&row);
            let graph = self.graph(path, &count, &columns, &rules);
            if graph.is_none() {
                rules.extend(self.rules_of_rows(path, columns.len()));
            }
            self.ledger.scope = outer;
            if let Some(graph) = graph {
                return graph;
            }
            // A string with spaces takes the rest of its line.
            let has_spaces =
                |at| self.names.texts(&row.then(Index::At(at))).iter().any(|it| it.contains(' '));
            let is_apart =
                (0..columns.len()).any(has_spaces) || columns.iter().any(|it| it.contains("[0.."));
            [vec![columns.join(if is_apart { "\n  " } else { " " })], rules].concat().join("\n  ")
        } else {
            if self.ledger.has("triangle", |it| it == path) {
                let name = self.new_name("level");
                counter = format!(" as {name}");
                self.ledger.scope.insert(Quantity::Length(row.clone()), name);
            }
            self.row(&row)
        };
        format!("repeat {count}{counter} {{\n  {body}\n}}")
    }

    /// A row that is no record, with the rules that hold within it.
    fn row(&mut self, row: &Path) -> String {
        let (name, outer) = (self.new_name("row"), self.rules.len());
        let Some(field) = self.field(row, &name) else { return self.block(row) };
        let mut lines = [vec![field], self.rules.split_off(outer)].concat();
        let is_word = self.names.kind(row) == Type::Text;
        if is_word && self.ledger.has("distinct", |it| it.parameter == row.parameter) {
            lines.push(format!("require distinct({name})"));
        }
        self.lists.insert(self.names.leaf(row), name);
        lines.join("\n  ")
    }
}
