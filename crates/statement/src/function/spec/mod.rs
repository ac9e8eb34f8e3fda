//! Writes the spec: first the single numbers and the sizes, then each list, then the other rules.

mod leaves;
mod rows;
mod rules;

use std::collections::BTreeSet;

use sharkfuzz_core::Type;

use super::facts::Sentence;
use super::formula::constant;
use super::names::{Index, Names, Path, Quantity};
use super::scalars::{Ledger, range};

/// A spec has its own meaning for these.
const KEYWORDS: &str = "repeat either tree graph require and or not as until inline to from min max abs gcd sum \
    count len distinct sorted descending symmetric diagonal balanced digits decimals width chars prime parents prev in";

pub(super) struct Draft {
    pub text: String,
    /// The lines with a bound or an alphabet that only the examples give.
    pub guesses: Vec<String>,
    /// The sentences with a fact that a spec cannot say.
    pub unused: BTreeSet<usize>,
}

struct Writer<'a> {
    ledger: Ledger<'a>,
    names: &'a Names<'a>,
    taken: BTreeSet<String>,
    /// What the spec calls each parameter that is one field.
    fields: Vec<Option<String>>,
    /// Rules that come after all the arguments.
    rules: Vec<String>,
    lines: Vec<String>,
    guesses: Vec<String>,
}

pub(super) fn write<'a>(names: &'a Names<'a>, sentences: &[&'a Sentence]) -> Draft {
    let mut writer = Writer {
        ledger: Ledger::new(names, sentences),
        names,
        taken: names.parameters.iter().map(|it| it.name().to_owned()).collect(),
        fields: vec![None; names.parameters.len()],
        rules: Vec::new(),
        lines: Vec::new(),
        guesses: Vec::new(),
    };
    writer.singles();
    let mut paths: Vec<_> = names.all().collect();
    paths.sort_by_key(|path| matches!(names.kind(path), Type::Integer | Type::Real));
    for path in paths {
        if !writer.ledger.scope.contains_key(&Quantity::Value(path.clone())) {
            writer.argument(&path);
        }
    }
    let rules = writer.comparisons(true);
    let Writer { ledger, lines, guesses, rules: own, .. } = writer;
    let unused = ledger.unused().into_iter().map(|(at, _)| ledger.facts[at].0).collect();
    let text = lines.into_iter().chain(own).chain(rules).map(|line| line + "\n").collect();
    Draft { text, guesses, unused }
}

fn is_keyword(name: &str) -> bool {
    KEYWORDS.split_whitespace().any(|word| word == name)
}

impl Writer<'_> {
    fn new_name(&mut self, wanted: &str) -> String {
        let is_plain = wanted.chars().all(|char| char.is_ascii_alphanumeric() || char == '_');
        let mut name = String::from(if is_plain { wanted } else { "x" });
        let stem = name.clone();
        for number in 2.. {
            if !is_keyword(&name) && self.taken.insert(name.clone()) {
                break;
            }
            name = format!("{stem}{number}");
        }
        name
    }

    /// The name of a parameter's field, and the label that it needs if that is not the parameter's.
    fn field_of(&mut self, parameter: usize) -> (String, String) {
        let own = self.names.parameters[parameter].name();
        self.taken.remove(own);
        let name = self.new_name(own);
        (if name == own { String::new() } else { format!("{own} = ") }, name)
    }

    fn add(&mut self, line: String) {
        if std::mem::take(&mut self.ledger.has_guessed) {
            self.guesses.push(line.split_whitespace().collect::<Vec<_>>().join(" "));
        }
        self.lines.push(line);
    }

    fn singles(&mut self) {
        let (mut lengths, mut values) = (Vec::new(), Vec::new());
        for path in self.names.all() {
            match self.names.kind(&path) {
                Type::Integer | Type::Real => {
                    values.extend(
                        Some(Quantity::Value(path)).filter(|it| !self.ledger.waits_for_list(it)),
                    );
                }
                Type::Text if self.is_spelt_out(&path) => lengths.push(Quantity::Length(path)),
                _ if self.names.is_list(&path) && !self.is_record(&path) => {
                    let width = self.has_width(&path).then(|| path.then(Index::Each));
                    lengths.extend([path].into_iter().chain(width).map(Quantity::Length));
                }
                _ => {}
            }
        }
        let mut classes = self.ledger.classes([lengths, values].concat());
        while !classes.is_empty() {
            let class = classes.remove(self.ledger.readiest(&classes));
            let value = class.iter().find_map(|it| {
                if let Quantity::Value(path) = it { Some(path.clone()) } else { None }
            });
            let domain = match &value {
                Some(path) => self.numbers(path, &class),
                None => range(self.ledger.ends(&class), ".."),
            };
            let name = match (&value, class.iter().find(|it| it.path().is_none()), class[0].path())
            {
                (Some(path), ..) => {
                    let (label, name) = self.field_of(path.parameter);
                    self.add(format!("{label}{name}:{domain}"));
                    name
                }
                // A length that others give needs no name.
                _ if !domain.contains("..") && (domain == "1" || !self.ledger.has_guessed) => {
                    self.ledger.has_guessed = false;
                    domain
                }
                (_, alias, path) => {
                    let of_list = |path: &Path| {
                        let list = self.names.parameters[path.parameter].name();
                        format!("{list}_{}", if path.indices.is_empty() { "len" } else { "width" })
                    };
                    let wanted = if let Some(Quantity::Alias(name)) = alias {
                        Some(name.clone())
                    } else {
                        path.map(of_list)
                    };
                    let name = self.new_name(&wanted.unwrap_or_default());
                    self.add(format!("{name}:{domain}"));
                    name
                }
            };
            for (property, rest) in [("even", 0), ("odd", 1)] {
                if self.ledger.has(property, |path| class.iter().any(|it| it.path() == Some(path)))
                {
                    self.rules.push(format!("require {name} % 2 == {rest}"));
                }
            }
            let is_simple = name.chars().all(|char| char.is_alphanumeric() || "_(".contains(char))
                || name.starts_with('(');
            let name = if is_simple { name } else { format!("({name})") };
            self.ledger.scope.extend(class.into_iter().map(|quantity| (quantity, name.clone())));
        }
    }

    /// What stands in the brackets.
    fn length(&mut self, path: &Path) -> String {
        let length = Quantity::Length(path.clone());
        if let Some(name) = self.ledger.scope.get(&length) {
            return name.clone();
        }
        let ends = self.ledger.ends(&[length]);
        let sign = if constant(&ends.0).and(constant(&ends.1)).is_some() { ".." } else { " to " };
        range(ends, sign)
    }

    fn argument(&mut self, path: &Path) {
        let own = self.names.parameters[path.parameter].name();
        let (label, name) = self.field_of(path.parameter);
        let line = match self.field(path, &name) {
            Some(field) => {
                let values = Quantity::Value(self.names.leaf(path));
                let is_list = self.names.is_list(path);
                if is_list { &mut self.ledger.totals } else { &mut self.ledger.scope }
                    .insert(values, name.clone());
                self.fields[path.parameter] = Some(name);
                format!("{label}{field}")
            }
            None => format!("{own} = {}", self.block(path)),
        };
        self.add(line);
    }

    /// A value of up to two dimensions, with its rules.
    fn field(&mut self, path: &Path, name: &str) -> Option<String> {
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
        let is_tree = self.names.kind(path) == Type::Tree;
        // The values of a tree are listed from left to right.
        let is_search_tree = has("search-tree");
        let is_grid_of_letters = lists.len() == 2 && is_text;
        let is_parents = lists.len() == 1 && has("parents");
        for (word, holds) in [
            ("parents", is_parents),
            ("distinct", (!is_grid_of_letters && has("distinct")) | is_search_tree),
            ("sorted", (!is_tree && has("sorted")) | is_search_tree),
            ("descending", has("descending")),
            ("symmetric", lists.len() == 2 && has("symmetric")),
        ] {
            tail += &if holds { format!(" {word}") } else { String::new() };
        }
        if is_parents {
            self.rules.push(format!("require count({name}, -1) == 1"));
        }
        if lists.len() + usize::from(is_text) == 1 && has("no-leading-zero") {
            let zero = if is_text { "\"0\"" } else { "0" };
            self.rules.push(format!("require len({name}) == 1 or {name}[1] != {zero}"));
        }
        Some(format!("{name}{lengths}{tail}"))
    }

    /// A statement for a value that is no single field.
    fn block(&mut self, path: &Path) -> String {
        if !self.names.is_list(path) {
            return self.form(path);
        }
        if self.is_record(path) {
            let (columns, rules) = self.record(path);
            self.rules.extend(rules);
            return columns.join(" ");
        }
        let (row, count) = (path.then(Index::Each), self.length(path));
        let body = if self.is_record(&row) {
            let outer = self.ledger.scope.clone();
            let (columns, mut rules) = self.record(&row);
            let graph = self.graph(path, &count, &columns, &rules);
            if graph.is_none() {
                rules.extend(self.rules_of_rows(path, &columns));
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
            let name = self.new_name("row");
            self.field(&row, &name).unwrap_or_else(|| self.block(&row))
        };
        format!("repeat {count} {{\n  {body}\n}}")
    }
}
