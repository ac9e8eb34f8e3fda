//! Lists of rows: records, grids and the edges of graphs.

use std::collections::{BTreeMap, BTreeSet};

use sharkfuzz_core::Type;

use super::Writer;
use crate::function::facts::{Fact, MOST_COLUMNS};
use crate::function::formula::{Term, constant};
use crate::function::names::{Index, Path, Quantity};
use crate::function::{SITES, strings};

impl Writer<'_> {
    /// Whether its elements are so few, and so unlike, that each is a field.
    pub(super) fn is_record(&self, row: &Path) -> bool {
        if row.indices.len() == 1 && self.names.forms.contains_key(&row.parameter) {
            return true;
        }
        let width = self.names.fixed_length(row).filter(|width| (1..=MOST_COLUMNS).contains(width));
        let Some(width) = width
            .filter(|_| self.names.is_list(row) && !self.names.is_list(&row.then(Index::Each)))
        else {
            return false;
        };
        // A string with spaces takes the rest of its line, and an argument has only one.
        let has_spaces = self.names.texts(&row.then(Index::Each)).iter().any(|it| it.contains(' '));
        // A lone word would be taken for a list of its letters.
        let is_word = width == 1 && self.names.kind(&row.then(Index::Each)) == Type::Text;
        if is_word || row.indices.is_empty() && has_spaces {
            return false;
        }
        let is_width = |a: &Term, b: &Term| {
            a.lone() == Some(&Quantity::Length(row.clone())) && *b == Term::number(width)
        };
        let is_stated =
            self.ledger.facts.iter().any(
                |(_, fact)| matches!(fact, Fact::Equal(a, b) if is_width(a, b) || is_width(b, a)),
            );
        let is_named = self.names.columns.contains_key(&row.then(Index::At(0)));
        if !is_named
            && SITES.find("grid", self.names.parameters[row.parameter].name()).is_some()
            && !row.indices.is_empty()
        {
            return false;
        }
        let is_free = self.ledger.facts.iter().any(|(_, fact)| match fact {
            Fact::Order { low, .. } | Fact::Equal(low, _)
                if low.lone() == Some(&Quantity::Length(row.clone())) =>
            {
                true
            }
            Fact::Equal(_, other) => other.lone() == Some(&Quantity::Length(row.clone())),
            _ => false,
        });
        let has_rows = !row.indices.is_empty() && self.names.values(row).len() > width.max(2);
        let is_square = self.names.fixed_length(&Path::of(row.parameter)) == Some(width);
        is_named && (is_stated || !is_free)
            || is_stated && (has_rows && !is_square || width <= 4)
            || (has_rows || !row.indices.is_empty() && !is_square) && !is_free && width <= 4
    }

    /// Whether all elements of a list have one length, which the spec then names.
    pub(super) fn has_width(&self, list: &Path) -> bool {
        let (row, names) = (list.then(Index::Each), self.names);
        let length = Some(Quantity::Length(row.clone()));
        let is_equated = |fact: &Fact| matches!(fact, Fact::Equal(a, b) if [a, b].iter().any(|it| it.lone() == length.as_ref()));
        let is_stated = self.ledger.has("rectangular", |it| it.parameter == list.parameter)
            || self.ledger.facts.iter().any(|(_, fact)| is_equated(fact));
        let heights = names.values(list).into_iter().map(|example| example.elements().len());
        let rows_of_tall_examples: usize = heights.filter(|&height| height > 2).sum();
        // Words are equally long by chance, and the rows of a map are not.
        let are_words = self
            .ledger
            .knows(|it| matches!(it, Fact::Alphabet(path, all) if *path == row && all == "a-z"));
        let is_map = rows_of_tall_examples > 5 && names.fixed_length(&row) != Some(1) && !are_words;
        let is_plain_text = names.kind(&row) == Type::Text
            && (is_stated || is_map)
            && self.length_of_code(&row).is_none()
            && !self.has_grammar(&row)
            && strings::calendar_line(&names.texts(&row)).is_none()
            && strings::records(&names.texts(&row)).is_none()
            && !self
                .ledger
                .facts
                .iter()
                .any(|(_, fact)| matches!(fact, Fact::Choices(path, _) if *path == row));
        names.is_rectangular(list)
            && !self.is_record(&row)
            && (names.is_list(&row) || is_plain_text)
    }

    /// The fields of a row, and the rules among them.
    pub(super) fn record(&mut self, row: &Path) -> (Vec<String>, Vec<String>) {
        let was_guessed = self.ledger.has_guessed;
        self.ledger.ends(&[Quantity::Length(row.clone())]);
        self.ledger.has_guessed = was_guessed;
        let places = 0..self.names.fixed_length(row).unwrap_or(0);
        let columns = places.map(|at| self.column(&row.then(Index::At(at)))).collect();
        (columns, self.comparisons(false))
    }

    pub(super) fn column(&mut self, column: &Path) -> String {
        let Some(tail) = self.leaf(column) else { return self.form(column) };
        let name = self.new_name(self.names.columns.get(column).map_or("x", String::as_str));
        self.ledger.scope.insert(Quantity::Value(column.clone()), name.clone());
        self.lists.insert(column.clone(), name.clone());
        format!("{name}{tail}")
    }

    /// What holds from one row to the next.
    pub(super) fn rules_of_rows(&mut self, list: &Path, width: usize) -> Vec<String> {
        let column = |at| list.then(Index::Each).then(Index::At(at));
        let name = |at| self.ledger.scope.get(&Quantity::Value(column(at))).cloned();
        let is_whole = |it: &Path| {
            it.parameter == list.parameter && it.indices.iter().all(|it| *it == Index::Each)
        };
        // Rows that start with a name differ in that, if they do so in every example.
        let has_names = self.names.kind(&column(0)) == Type::Text
            && self.names.values(list).iter().map(|rows| rows.elements()).all(|rows| {
                rows.iter().map(|row| row.elements().first()).collect::<BTreeSet<_>>().len()
                    == rows.len()
            });
        let mut rules = Vec::new();
        if let Some((start, end)) = name(0).zip(name(1))
            && self.ledger.has("apart", |it| it.parameter == list.parameter)
        {
            rules.push(format!("require prev({end}) < {start}"));
        }
        if let Some((from, to)) = name(0).zip(name(1))
            && self.ledger.has("loopless", |it| it.parameter == list.parameter)
            && !self.ledger.knows(|it| matches!(it, Fact::Unequal(..)))
        {
            rules.push(format!("require {from} != {to}"));
        }
        for word in ["distinct", "sorted"] {
            // The columns that one sentence names are one key.
            let mut keys = BTreeMap::<_, BTreeSet<_>>::new();
            for (at, &(sentence, fact)) in self.ledger.facts.iter().enumerate() {
                let is_it = |index: &usize| *fact == Fact::Has(column(*index), word);
                if let Some(name) = (0..width).find(is_it).and_then(name) {
                    keys.entry(sentence).or_default().insert(name);
                    self.ledger.mark(at);
                }
            }
            let mut keys: BTreeSet<_> = keys.into_values().map(Vec::from_iter).collect();
            let all: Option<Vec<_>> =
                (0..if word == "sorted" || has_names { 1 } else { width }).map(name).collect();
            let whole = all.filter(|_| {
                self.ledger.has(word, is_whole)
                    | (word == "distinct" && self.ledger.has("simple", is_whole))
            });
            keys.extend(whole.filter(|_| keys.is_empty()));
            rules.extend(keys.iter().map(|key| format!("require {word}({})", key.join(", "))));
        }
        rules
    }

    /// Rows that start with two vertices, and that the statement calls a tree or a graph of some kind.
    pub(super) fn graph(
        &mut self,
        list: &Path,
        count: &str,
        columns: &[String],
        rules: &[String],
    ) -> Option<String> {
        let [from, to, others @ ..] = columns else { return None };
        let ((u, from), (v, to)) = (from.split_once(':')?, to.split_once(':')?);
        let (first, last) = (from.split_once("..")?.0, to.split_once("..")?.1);
        let vertices = match first {
            "0" => last.strip_suffix("-1")?,
            "1" => last,
            _ => return None,
        };
        let is_ordered =
            to.starts_with(&format!("{u}+1..")) || to.starts_with(&format!("max({u}+1,{first})"));
        let is_loop_rule = |rule: &String| {
            [(u, v), (v, u)].iter().any(|(a, b)| *rule == format!("require {a} != {b}"))
        };
        if constant(vertices).is_some()
            || (from != to && !is_ordered)
            || !rules.iter().all(is_loop_rule)
        {
            return None;
        }
        let is_of_list = |it: &Path| it.parameter == list.parameter;
        let has = |property| self.ledger.has(property, is_of_list);
        let items =
            if others.is_empty() { String::new() } else { format!(" {{ {} }}", others.join(" ")) };
        let start = if first == "0" { " from 0" } else { "" };
        let ordered = if is_ordered { " ordered" } else { "" };
        let has_tree_s_size =
            count == format!("({vertices}-1)") || vertices == format!("{count}+1");
        let row = list.then(Index::Each);
        let is_two_way = self.names.values(list).iter().any(|edges| {
            let ends: BTreeSet<_> =
                edges.elements().iter().filter_map(|it| it.elements().get(..2)).collect();
            ends.iter().any(|edge| ends.contains(&[edge[1].clone(), edge[0].clone()][..]))
        });
        let is_loopless = has("loopless") || !rules.is_empty() || is_ordered;
        // Pairs that only have to differ may each have one value twice.
        let is_simple = has("simple") | (has("distinct") && (is_loopless || !is_two_way));
        let [is_connected, is_acyclic] = [has("connected"), has("acyclic")];
        if has_tree_s_size && (has("tree") | has("downward") || is_connected) {
            let top = self.names.columns.get(&row.then(Index::At(0)));
            let is_rooted =
                has("downward") || top.is_some_and(|it| SITES.find("parent", it).is_some());
            let directed = if is_rooted { " directed" } else { "" };
            return Some(format!("tree {vertices}{directed}{ordered}{start}{items}"));
        }
        let words = [
            (is_simple, " simple"),
            (is_loopless && !is_simple, " loopless"),
            (is_connected, " connected"),
            (is_acyclic || (is_two_way && self.names.is_list(&row)), " directed"),
            (is_acyclic, " acyclic"),
        ];
        let words: String =
            words.into_iter().filter_map(|(holds, word)| holds.then_some(word)).collect();
        (is_simple || is_connected || is_acyclic)
            .then(|| format!("graph {vertices} {count}{words}{ordered}{start}{items}"))
    }
}
