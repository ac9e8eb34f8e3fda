//! Writes the spec: first the single numbers and the sizes, then each list, then the other rules.

mod calls;
mod forms;
mod leaves;
mod lists;
mod rows;
mod rules;

use std::collections::{BTreeMap, BTreeSet};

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
    /// What it calls the values at each path, once they are all there.
    lists: BTreeMap<Path, String>,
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
        lists: BTreeMap::new(),
        rules: Vec::new(),
        lines: Vec::new(),
        guesses: Vec::new(),
    };
    writer.singles();
    let mut paths: Vec<_> = names.arguments().collect();
    paths.sort_by_key(|path| matches!(names.kind(path), Type::Integer | Type::Real));
    for path in paths {
        if !writer.ledger.scope.contains_key(&Quantity::Value(path.clone())) {
            let (label, statement) = writer.argument(&path);
            writer.add(label + &statement);
        }
    }
    let rules = writer.comparisons(true);
    if !names.methods.is_empty() {
        writer.calls();
    }
    let Writer { ledger, lines, guesses, rules: own, .. } = writer;
    let unused = ledger.unused().into_iter().map(|(at, _)| ledger.facts[at].0).collect();
    let text = lines.into_iter().chain(own).chain(rules).map(|line| line + "\n").collect();
    Draft { text, guesses, unused }
}

fn is_keyword(name: &str) -> bool {
    KEYWORDS.split_whitespace().any(|word| word == name)
}

/// Those within a range of constants, as choices.
fn powers_of_two(range: &str) -> Option<String> {
    let (low, high) = range.split_once("..")?;
    let range = constant(low)?..=constant(high)?;
    let powers = (0..63).map(|it| 1_u64 << it).filter(|it| range.contains(&(*it as f64)));
    powers.map(|it| it.to_string()).reduce(|all, next| format!("{all}|{next}"))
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
        for path in self.names.arguments() {
            match self.names.kind(&path) {
                _ if self.names.is_one_string_with_form(&path) => {}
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
            let is_of_class = |path: &Path| class.iter().any(|it| it.path() == Some(path));
            let domain = powers_of_two(&domain)
                .filter(|_| self.ledger.has("power-of-two", is_of_class))
                .unwrap_or(domain);
            let name = match (&value, class.iter().find(|it| it.path().is_none()), class[0].path())
            {
                (Some(path), ..) => {
                    let (label, name) = self.field_of(path.parameter);
                    self.add(format!("{label}{name}:{domain}"));
                    name
                }
                // A length that others give needs no name.
                _ if !domain.contains("..")
                    && !domain.contains('|')
                    && (domain == "1" || !self.ledger.has_guessed) =>
                {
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
                if self.ledger.has(property, is_of_class) {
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
        self.count(Quantity::Length(path.clone()))
    }

    fn count(&mut self, length: Quantity) -> String {
        if let Some(name) = self.ledger.scope.get(&length) {
            return name.clone();
        }
        let ends = self.ledger.ends(&[length]);
        let sign = if constant(&ends.0).and(constant(&ends.1)).is_some() { ".." } else { " to " };
        range(ends, sign)
    }

    /// One block for each of the `kinds`, of which a case has any. Each sees none of the others'
    /// names, and may need the same rules as they do.
    fn alternatives<T>(
        &mut self,
        kinds: &[T],
        lines_of: impl Fn(&mut Self, &T) -> Vec<String>,
    ) -> String {
        let (outer, checkpoint) = (self.ledger.scope.clone(), self.ledger.checkpoint());
        let (mut blocks, mut used) = (Vec::new(), BTreeSet::new());
        for kind in kinds {
            blocks.push(lines_of(self, kind).join("\n  "));
            self.ledger.scope = outer.clone();
            used.extend(self.ledger.go_back(&checkpoint));
        }
        used.into_iter().for_each(|at| self.ledger.mark(at));
        match &blocks[..] {
            [only] => only.clone(),
            _ => format!("either {{\n  {}\n  }}", blocks.join("\n  } or {\n  ")),
        }
    }

    /// Its label, if it needs one, and its statement.
    fn argument(&mut self, path: &Path) -> (String, String) {
        let own = self.names.parameters[path.parameter].name();
        let (label, name) = self.field_of(path.parameter);
        match self.field(path, &name) {
            Some(field) => {
                let values = Quantity::Value(self.names.leaf(path));
                let is_list = self.names.is_list(path);
                if is_list { &mut self.ledger.totals } else { &mut self.ledger.scope }
                    .insert(values, name.clone());
                self.lists.insert(self.names.leaf(path), name.clone());
                self.fields[path.parameter] = Some(name);
                (label, field)
            }
            None => (format!("{own} = "), self.block(path)),
        }
    }
}
