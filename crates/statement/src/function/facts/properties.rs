//! What one word says of an argument, such as `distinct`, and the rules that phrases spell out.

use sharkfuzz_core::{Type, Value};

use super::{Fact, Reader};
use crate::function::formula::{self, Term};
use crate::function::names::{Index, Path, Quantity};
use crate::phrases::pattern;

impl Reader<'_, '_> {
    /// In a `rule` phrase, `@` is the list or the string that the sentence is about, and `§` the same
    /// if it is a string.
    pub(super) fn take_rules(
        &self,
        text: &str,
        mentioned: &[Path],
        facts: &mut Vec<Fact>,
    ) -> String {
        let all: Vec<_> = self.names.all().collect();
        let is_whole = |it: &&Path| self.names.is_list(it) || self.names.kind(it) == Type::Text;
        let is_implied = |it: &&Path| {
            mentioned.is_empty()
                && self.parts.is_korean
                && self.names.kind(it) == Type::Text
                && it.indices.is_empty()
        };
        let spoken_of = mentioned.iter().chain(self.subjects.iter().filter(is_implied));
        let named: Vec<_> = spoken_of.map(|it| Path::of(it.parameter)).collect();
        let subject = named.iter().find(is_whole).or_else(|| {
            let mut wholes = all.iter().filter(is_whole);
            wholes.next().filter(|_| wholes.next().is_none())
        });
        let mut rest = text.to_owned();
        for phrase in self.parts.phrases.meaning("rule") {
            let template = match subject {
                Some(it) if phrase.argument.contains('§') && self.names.kind(it) != Type::Text => {
                    continue;
                }
                Some(subject) => phrase.argument.replace(['@', '§'], &self.names.spelt(subject)),
                None if phrase.argument.contains(['@', '§']) => continue,
                None => phrase.argument.into(),
            };
            for found in phrase.pattern.captures_iter(&rest) {
                let mut rules = String::new();
                found.expand(&template.replace('␣', " "), &mut rules);
                facts.extend(rules.split(';').flat_map(|rule| self.rule(rule)));
            }
            rest = phrase.pattern.replace_all(&rest, " ").into_owned();
        }
        rest
    }

    /// A value that a list must hold has that list's bounds.
    pub(super) fn rule(&self, rule: &str) -> Vec<Fact> {
        let leaf = |text: &str| Some(self.names.leaf(&formula::path(text, &self.names)?));
        if let Some((own, list)) = rule.split_once(" in ")
            && let Some((own, list)) = leaf(own).zip(leaf(list))
        {
            return vec![Fact::Within(own, list)];
        }
        let among = pattern!(r"^count\((\w+),(\w+)\)>=1$").captures(rule).and_then(|found| {
            let [list, value] = [1, 2].map(|at| self.names.parameter(&found[at]).map(Path::of));
            Some(Fact::Among(value?, self.names.leaf(&list?)))
        });
        among.into_iter().chain([Fact::Rule(rule.into())]).collect()
    }

    pub(super) fn take_properties(
        &self,
        text: &str,
        mentioned: &[Path],
        facts: &mut Vec<Fact>,
    ) -> String {
        let (mut rest, hedges) = self.parts.without_hedges(text);
        for phrase in self.parts.phrases.meaning("property") {
            if !phrase.pattern.is_match(&rest) {
                continue;
            }
            let mut is_taken = false;
            for property in phrase.argument.split(',') {
                let mut subjects = self.subjects_of(property, mentioned);
                is_taken |= !subjects.is_empty();
                // A "natural number from 0 up" may be 0.
                let is_sign = matches!(property, "positive" | "natural");
                subjects.retain(|it| !is_sign || self.lacks_least(it, facts));
                facts
                    .extend(subjects.into_iter().flat_map(|subject| self.facts(subject, property)));
            }
            if is_taken {
                rest = phrase.pattern.replace_all(&rest, " ").into_owned();
            }
        }
        rest + &hedges
    }

    /// In a sentence that bounds something else, such as its length, the word is about that.
    fn lacks_least(&self, subject: &Path, facts: &[Fact]) -> bool {
        let values = Quantity::Value(self.names.leaf(&self.names.trimmed(subject)));
        let ends = |fact: &Fact| match fact {
            Fact::Order { low, high, .. } => Some([low, high].map(|it| it.lone() == Some(&values))),
            _ => None,
        };
        let is_subject = facts.iter().filter_map(ends).map(|[low, _]| low).reduce(|a, b| a || b);
        is_subject != Some(false)
            && !self.known().chain(facts).filter_map(ends).any(|[_, high]| high)
    }

    /// Those that can have the property, among the mentioned, or else the latest, or else all.
    fn subjects_of(&self, property: &str, mentioned: &[Path]) -> Vec<Path> {
        let names = &self.names;
        let fits = |path: &Path| match property {
            "tree" | "downward" | "simple" | "loopless" | "connected" | "acyclic" => {
                let row = Path::of(path.parameter).then(Index::Each);
                names.is_list(&row)
                    && names.fixed_length(&row).is_some_and(|width| (2..=4).contains(&width))
            }
            "parents" => {
                let roots = |list: &&Value<'_>| {
                    list.elements().iter().filter(|it| it.integer() == Some(-1)).count()
                };
                names.values(&Path::of(path.parameter)).iter().all(|list| roots(list) == 1)
            }
            "apart" => {
                let row = Path::of(path.parameter).then(Index::Each);
                names.is_list(&row) && names.fixed_length(&row).is_some_and(|width| width < 4)
            }
            "varied" | "uniform" => {
                names.has_rows(&Path::of(path.parameter)) || names.kind(path) == Type::Text
            }
            "positive" | "natural" | "prime" => {
                matches!(names.kind(&names.leaf(path)), Type::Integer)
            }
            "sentence" | "balanced" => names.kind(&names.leaf(&names.trimmed(path))) == Type::Text,
            // The digits of a linked list may run either way.
            "no-leading-zero" if names.kind(path) == Type::Chain => false,
            "search-tree" => names.kind(path) == Type::Tree,
            "even" | "odd" | "power-of-two" => true,
            _ => names.is_list(&Path::of(path.parameter)) || names.kind(path) == Type::Text,
        };
        let all: Vec<_> = names.all().collect();
        let recent = if self.parts.is_korean { &self.subjects[..] } else { &[] };
        let fitting =
            |paths: &[Path]| paths.iter().filter(|it| fits(it)).cloned().collect::<Vec<_>>();
        let mut unnamed =
            [recent, &all].into_iter().map(fitting).find(|it| !it.is_empty()).unwrap_or_default();
        unnamed.truncate(1);
        let is_of_graph = matches!(
            property,
            "tree" | "downward" | "simple" | "loopless" | "connected" | "acyclic" | "parents"
        );
        match fitting(mentioned) {
            named if named.is_empty() && (mentioned.is_empty() || is_of_graph) => unnamed,
            named => named,
        }
    }

    fn facts(&self, subject: Path, property: &'static str) -> Vec<Fact> {
        let leaf = self.names.leaf(&self.names.trimmed(&subject));
        let from = |least: i32| {
            let (low, high) = (Term::number(least), Term::of(Quantity::Value(leaf.clone())));
            Fact::Order { low, high, gap: 0, distance: 1 }
        };
        vec![match property {
            "permutation" => {
                let values = Quantity::Value(leaf.clone());
                let gap = usize::from(self.names.numbers(&values).contains(&0.0));
                let (low, high) =
                    (Term::of(values), Term::of(Quantity::Length(Path::of(leaf.parameter))));
                let below = Fact::Order { low, high, gap, distance: 1 };
                return vec![from(1 - gap as i32), below, Fact::Has(subject, "distinct")];
            }
            "positive" => from(1),
            "natural" => from(0),
            "binary" if self.names.kind(&leaf) == Type::Text => Fact::Alphabet(leaf, "01".into()),
            "binary" => Fact::Choices(leaf, vec!["0".into(), "1".into()]),
            _ => Fact::Has(self.names.trimmed(&subject), property),
        }]
    }
}
