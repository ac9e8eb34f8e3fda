//! Shapes that every example has, where the statement hints at one in words that are not understood.
//!
//! Each only narrows the cases, and is shown as a doubt.

use std::collections::BTreeSet;

use sharkfuzz_core::{Type, Value};

use super::{Fact, Reader, Source};
use crate::function::formula::Term;
use crate::function::names::{Index, Path, Quantity};
use crate::grids::{are_symmetric, corner};

/// Fewer values than this may show a pattern by chance.
const TELLING_COUNT: usize = 3;
/// A grid with more kinds of cell is no map.
const MOST_SYMBOLS: usize = 6;
/// What an empty cell of a map has.
const BLANKS: [&str; 4] = ["0", "\"0\"", "\".\"", "\" \""];

/// The cells of one example, as a spec writes them.
type Grid = Vec<Vec<String>>;

impl Reader<'_, '_> {
    pub(super) fn patterns(&mut self) {
        for list in self.names.all().filter(|it| self.names.is_list(it)).collect::<Vec<_>>() {
            self.borrowed_words(&list);
            self.nodes(&list);
            self.intervals(&list);
            self.triangle(&list);
            // It counts only for a list with one edge fewer than there are vertices.
            if self.parts.phrases.find("tree-story", &self.parts.prose).is_some() {
                self.add("", vec![Fact::Has(list.clone(), "tree")], false, Source::Story);
            }
            if let Some(grids) = self.maps(&list) {
                self.symbols(&list, &grids);
                self.corners(&list, &grids);
                self.symmetry(&list, &grids);
            }
        }
    }

    fn infer(&mut self, text: &str, fact: Fact) {
        if !self.known().any(|known| *known == fact) {
            self.add(text, vec![fact], false, Source::Examples);
        }
    }

    fn infer_rule(&mut self, rule: String) {
        self.infer(&rule, Fact::Rule(rule.clone()));
    }

    /// The argument of such a phrase, if a sentence that is in doubt has one.
    pub(super) fn hint(&self, meaning: &'static str) -> Option<&'static str> {
        let mut doubted = self.sentences.iter().filter(|it| it.is_doubted || it.is_matched);
        doubted.find_map(|it| Some(self.parts.phrases.find(meaning, &it.text)?.argument))
    }

    /// The strings of a list, or of each of its columns.
    fn word_paths(&self, list: &Path) -> Vec<Path> {
        let row = list.then(Index::Each);
        let paths = match self.names.fixed_length(&row).filter(|_| self.names.is_list(&row)) {
            Some(width) => (0..width).map(|at| row.then(Index::At(at))).collect(),
            None => vec![row],
        };
        paths.into_iter().filter(|it| self.names.kind(it) == Type::Text).collect()
    }

    /// Words with no bounds of their own, which are always among those of an earlier list.
    fn borrowed_words(&mut self, list: &Path) {
        for own in self.word_paths(list) {
            let is_told = self.is_bounded(&Quantity::Length(own.clone()))
                || self.known().any(|it| matches!(it, Fact::Choices(path, _) if path.covers(&own)));
            if is_told
                || self.names.values(&own).len() < TELLING_COUNT
                || self.names.is_moment(&own)
            {
                continue;
            }
            let words = self.names.values_by_case(&own);
            let holds_all = |source: &Path| {
                let mut cases = words.iter().zip(self.names.values_by_case(source));
                cases.all(|(words, all)| words.iter().all(|word| all.contains(word)))
            };
            let earlier = self.names.all().take(list.parameter).filter(|it| self.names.is_list(it));
            let Some(source) = earlier.flat_map(|it| self.word_paths(&it)).find(holds_all) else {
                continue;
            };
            let spelt = self.names.spelt(&source);
            let differ = |all: &Vec<&Value<'_>>| BTreeSet::from_iter(all).len() == all.len();
            let is_told = self.known().any(|it| matches!(it, Fact::Has(path, "distinct") if path.parameter == source.parameter));
            if !is_told && self.names.values_by_case(&source).iter().all(differ) {
                self.infer(&format!("distinct({spelt})"), Fact::Has(source.clone(), "distinct"));
            }
            self.infer(
                &format!("{} in {spelt}", self.names.spelt(&own)),
                Fact::Within(own, source),
            );
        }
    }

    /// Numbers with no bounds of their own, which are always values of a tree.
    fn nodes(&mut self, tree: &Path) {
        let is_tree = self.names.kind(tree) == Type::Tree;
        for own in self.names.all().filter(|_| is_tree) {
            let is_node = |case: &Vec<Value<'_>>| {
                case[tree.parameter].elements().contains(&case[own.parameter])
            };
            let is_told = |it: &Fact| matches!(it, Fact::Among(path, _) if *path == own);
            if self.names.kind(&own) == Type::Integer
                && !self.is_bounded(&Quantity::Value(own.clone()))
                && !self.known().any(is_told)
                && self.names.cases.iter().all(is_node)
            {
                let rule =
                    format!("count({},{})>=1", self.names.spelt(tree), self.names.spelt(&own));
                self.add(&rule, self.rule(&rule), false, Source::Examples);
            }
        }
    }

    /// Pairs that the statement calls a start and an end, and does not compare.
    fn intervals(&mut self, list: &Path) {
        let row = list.then(Index::Each);
        let [start, end] = [0, 1].map(|at| Quantity::Value(row.then(Index::At(at))));
        let is_compared = |it: &Fact| {
            matches!(it, Fact::Order { low: a, high: b, .. } | Fact::Unequal(a, b)
                if a.lone() == Some(&start) && b.lone() == Some(&end))
        };
        let rises = |pair: &&Value<'_>| match pair.elements() {
            [Value::Text(a), Value::Text(b)] => {
                a < b && self.names.is_moment(&self.names.leaf(&row))
            }
            [a, b] => a.integer().zip(b.integer()).is_some_and(|(a, b)| a < b),
            _ => false,
        };
        let pairs = self.names.values(&row);
        if pairs.len() >= TELLING_COUNT
            && pairs.iter().all(rises)
            && !self.known().any(is_compared)
            && self.parts.phrases.find("interval", &self.parts.prose).is_some()
        {
            let text = format!("{} < {}", self.spelt(&start), self.spelt(&end));
            let (low, high) = (Term::of(start), Term::of(end));
            self.infer(&text, Fact::Order { low, high, gap: 1, distance: 1 });
        }
    }

    fn triangle(&mut self, list: &Path) {
        let examples = self.names.values(list);
        let grows = |it: &&Value<'_>| {
            it.elements().iter().zip(1..).all(|(row, at)| row.elements().len() == at)
        };
        if examples.iter().all(grows)
            && examples.iter().any(|it| it.elements().len() >= TELLING_COUNT)
        {
            let text = format!("{}[i].length == i + 1", self.names.spelt(list));
            self.infer(&text, Fact::Has(list.clone(), "triangle"));
            let start = format!("{}[", self.names.spelt(list));
            // These say what that shape keeps.
            let same = ["[0].length==1", "[i].length==i+1", "[i].length==[i-1].length+1"];
            for sentence in &mut self.sentences {
                let formula = sentence.text.replace(' ', "");
                if formula.starts_with(&start) && same.contains(&&*formula.replace(&start, "[")) {
                    sentence.is_doubted = false;
                    sentence.facts.retain(|it| matches!(it, Fact::Has(..)));
                }
            }
        }
    }

    /// Each example, if they are rectangles of a few symbols.
    fn maps(&self, list: &Path) -> Option<Vec<Grid>> {
        let cells = |row: &Value<'_>| match row {
            Value::Text(text) => {
                text.chars().map(|it| Value::Text(it.to_string().into()).to_string()).collect()
            }
            _ => row.elements().iter().map(Value::to_string).collect(),
        };
        let grid = |example: &&Value<'_>| example.elements().iter().map(cells).collect();
        let grids: Vec<Grid> = self.names.values(list).iter().map(grid).collect();
        let is_record = self.names.columns.keys().any(|it| it.parameter == list.parameter);
        let is_map = self.names.has_rows(list)
            && self.names.is_rectangular(list)
            && grids.iter().all(|grid| grid.first().is_some_and(|row| !row.is_empty()))
            && BTreeSet::from_iter(grids.iter().flatten().flatten()).len() <= MOST_SYMBOLS;
        (is_map && !is_record).then_some(grids)
    }

    /// "There is exactly one exit" does not say which symbol that is.
    fn symbols(&mut self, list: &Path, grids: &[Grid]) {
        let name = self.names.spelt(list);
        let symbols = BTreeSet::from_iter(grids[0].iter().flatten());
        for symbol in symbols.into_iter().filter(|it| !BLANKS.contains(&it.as_str())) {
            let counts =
                || grids.iter().map(|it| it.iter().flatten().filter(|it| *it == symbol).count());
            let least = self.hint("some-cells").and_then(|it| it.parse::<usize>().ok());
            if self.hint("one-cell").is_some() && counts().all(|count| count == 1) {
                self.infer_rule(format!("count({name},{symbol})==1"));
            } else if let Some(least) = least.filter(|least| counts().all(|count| count >= *least))
            {
                self.infer_rule(format!("count({name},{symbol})>={least}"));
            }
        }
    }

    /// "The start is free" does not say which symbol that is either.
    fn corners(&mut self, list: &Path, grids: &[Grid]) {
        let name = self.names.spelt(list);
        let end = format!("[{name}.length][{name}[i].length]");
        for (meaning, place, is_last) in
            [("first-cell", "[1][1]", false), ("last-cell", &end, true)]
        {
            if let Some(symbol) = corner(grids, is_last, is_last)
                && self.hint(meaning).is_some()
            {
                self.infer_rule(format!("{name}{place}=={symbol}"));
            }
        }
    }

    fn symmetry(&mut self, list: &Path, grids: &[Grid]) {
        if are_symmetric(grids)
            && grids.iter().any(|grid| grid.len() >= TELLING_COUNT)
            && self.parts.phrases.find("adjacency", &self.parts.prose).is_some()
        {
            let text = format!("{0}[i][j] == {0}[j][i]", self.names.spelt(list));
            self.infer(&text, Fact::Has(list.clone(), "symmetric"));
        }
    }
}
