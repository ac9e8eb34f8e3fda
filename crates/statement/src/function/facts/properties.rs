//! What one word says of an argument, such as `distinct`, and the rules that phrases spell out.

use sharkfuzz_core::Type;

use super::{Fact, Reader};
use crate::function::formula::Term;
use crate::function::names::{Index, Path, Quantity};

impl Reader<'_, '_> {
    pub(super) fn take_properties(
        &self,
        text: &str,
        mentioned: &[Path],
        facts: &mut Vec<Fact>,
    ) -> String {
        let mut rest = text.to_owned();
        for phrase in self.parts.phrases.meaning("property") {
            if !phrase.pattern.is_match(&rest) {
                continue;
            }
            let count = facts.len();
            for property in phrase.argument.split(',') {
                let subjects = self.subjects_of(property, mentioned);
                facts
                    .extend(subjects.into_iter().flat_map(|subject| self.facts(subject, property)));
            }
            if facts.len() > count {
                rest = phrase.pattern.replace_all(&rest, " ").into_owned();
            }
        }
        rest
    }

    /// Those that can have the property, among the mentioned, or else the latest, or else all.
    fn subjects_of(&self, property: &str, mentioned: &[Path]) -> Vec<Path> {
        let names = &self.names;
        let fits = |path: &Path| match property {
            "tree" | "simple" | "loopless" | "connected" | "acyclic" => {
                let row = Path::of(path.parameter).then(Index::Each);
                names.is_list(&row)
                    && names.fixed_length(&row).is_some_and(|width| (2..=4).contains(&width))
            }
            "positive" | "natural" => matches!(names.kind(&names.leaf(path)), Type::Integer),
            "sentence" | "no-leading-zero" | "balanced" => {
                names.kind(&names.leaf(&names.trimmed(path))) == Type::Text
            }
            "search-tree" => names.kind(path) == Type::Tree,
            "even" | "odd" => true,
            _ => names.is_list(&Path::of(path.parameter)) || names.kind(path) == Type::Text,
        };
        let all: Vec<_> = names.all().collect();
        let recent = if self.parts.is_korean { &self.subjects[..] } else { &[] };
        let fitting =
            |paths: &[Path]| paths.iter().filter(|it| fits(it)).cloned().collect::<Vec<_>>();
        let mut unnamed =
            [recent, &all].into_iter().map(fitting).find(|it| !it.is_empty()).unwrap_or_default();
        unnamed.truncate(1);
        let is_of_graph =
            matches!(property, "tree" | "simple" | "loopless" | "connected" | "acyclic");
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
