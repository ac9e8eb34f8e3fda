//! From the sentences of a statement to what they say of the arguments.
//!
//! The phrases of each language first rewrite a sentence into the words of LeetCode's formulas, such
//! as `1 <= nums.length <= 100`. What is understood is then taken out, and if more than filler is
//! left, the sentence is a doubt.

mod aliases;
mod descriptions;
mod grammars;
mod likenesses;
mod patterns;
mod properties;
mod sentences;
mod story;
mod values;

use regex::{Captures, Regex};
use sharkfuzz_core::{Parameter, Type};

use super::formula::{self, Term};
use super::names::{Index, Names, Path, Quantity};
use super::{Parts, SITES};
use crate::phrases::pattern;

/// A row with more values than this is no record.
pub(super) const MOST_COLUMNS: usize = 8;

#[derive(Clone, Debug, PartialEq)]
pub(super) enum Fact {
    /// `gap` counts the strict signs between the two, and `distance` all signs.
    Order {
        low: Term,
        high: Term,
        gap: usize,
        distance: usize,
    },
    Equal(Term, Term),
    Unequal(Term, Term),
    /// One of the `property` phrases, such as `distinct`.
    Has(Path, &'static str),
    /// As `chars` takes it.
    Alphabet(Path, String),
    /// Each as a spec writes it.
    Choices(Path, Vec<String>),
    /// A `require` line, in the statement's own names.
    Rule(String),
    /// The first has the bounds of the second.
    Among(Path, Path),
    /// The first is one of the second's values.
    Within(Path, Path),
    /// The alphabet of one place in a string.
    Letter(Path, usize, String),
    /// A string is some of these in a row.
    Pieces(Path, Vec<String>),
    /// The first and the last year of any date.
    Years(u16, u16),
}

pub(super) struct Sentence {
    pub index: usize,
    /// As the statement has it.
    pub text: String,
    pub facts: Vec<Fact>,
    pub is_doubted: bool,
    /// Whether what is in doubt restricts the input, and is no legend or rule of the story.
    pub restricts: bool,
    /// Whether its subject is a guess.
    pub is_matched: bool,
    pub source: Source,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Source {
    Constraints,
    /// There, what looks like a promise may be none.
    Story,
    /// No sentence says it, but every example shows it.
    Examples,
}

struct Reader<'a, 'p> {
    parts: &'p Parts,
    names: Names<'a>,
    /// What stands for a column or a parameter in the text, and its path.
    aliases: Vec<(Regex, String)>,
    sentences: Vec<Sentence>,
    /// What was last spoken of.
    subjects: Vec<Path>,
}

/// Also says whether numbers such as `105` were taken for powers.
pub(super) fn read<'a>(parts: &Parts, names: Names<'a>) -> (Names<'a>, Vec<Sentence>, bool) {
    let mut reader =
        Reader { parts, names, aliases: Vec::new(), sentences: Vec::new(), subjects: Vec::new() };
    let [story, constraints] =
        [&parts.story, &parts.constraints].map(|lines| sentences::of(lines, parts.phrases));
    let flat_power = pattern!(r"\b10([2-9]|1[0-8])\b|\b2(3[012])( ?- ?1\b| <=)");
    let is_flat = !parts.is_korean && constraints.iter().all(|it| !it.contains('^'));
    let has_guessed_powers = is_flat && constraints.iter().any(|it| flat_power.is_match(it));
    let raised = |found: &Captures| match found.get(1) {
        Some(exponent) => format!("10^{}", exponent.as_str()),
        None => format!("2^{}{}", &found[2], &found[3]),
    };
    reader.name_words();
    reader.find_misnomers(&constraints.join("\n"));
    constraints.iter().chain(&story).for_each(|text| reader.find_columns(text));
    for text in &constraints {
        reader.constraint(
            text,
            &if is_flat { flat_power.replace_all(text, raised) } else { text.into() },
        );
    }
    // After "it is good if:", a sentence such as "all values are unique" promises nothing.
    let is_definition = |text: &String| parts.phrases.find("definition", text).is_some();
    let start = story.iter().position(is_definition).unwrap_or(story.len());
    let is_condition = |at: usize| at > start && story[at].starts_with("All ");
    (0..story.len()).filter(|at| !is_condition(*at)).for_each(|at| reader.story(&story[at]));
    reader.inherit_bounds();
    reader.share_bounds();
    reader.likenesses();
    reader.patterns();
    reader.grammars(&[constraints, story].concat());
    (reader.names, reader.sentences, has_guessed_powers)
}

impl Reader<'_, '_> {
    /// In the words of formulas.
    fn plain(&self, text: &str) -> String {
        let mut text = SITES.rewrite(text);
        for name in self.names.parameters.iter().map(Parameter::name).filter(|it| it.len() > 1) {
            text = text
                .strip_prefix(&format!("\"{name}\""))
                .map_or(text.clone(), |rest| format!("{name}{rest}"));
        }
        for quotation in self.names.forms.values().flat_map(|form| &form.quotations) {
            text = text.replace(quotation, "");
        }
        for (alias, path) in &self.aliases {
            text = alias.replace_all(&text, format!("${{1}}{path}${{2}}")).into_owned();
        }
        // A phrase cannot ask whether two names are the same.
        let pair = pattern!(r"^(\w+)\[i\]\S* [<>!=]+ (\w+)\[(?:j|i ?\+ ?1)\]").captures(&text);
        let lists =
            pair.and_then(|it| self.names.parameter(&it[1]).zip(self.names.parameter(&it[2])));
        if lists.is_some_and(|(a, b)| a != b) {
            text.insert(0, '≀');
        }
        let mut text = self.parts.phrases.rewrite(&text);
        // Statements do not say which parameter their lists and trees are.
        for (word, kind) in [
            ("@tree", Type::Tree),
            ("@list", Type::Chain),
            ("@nodes", Type::Unknown),
            ("@numbers", Type::Integer),
        ] {
            let is_it =
                |it: &&Parameter| it.kind == kind || (kind == Type::Unknown && it.kind.has_nodes());
            let each = |found: &Captures| {
                let all = self.names.parameters.iter().filter(is_it);
                all.map(|it| format!("{}{}", it.name(), &found[1])).collect::<Vec<_>>().join(", ")
            };
            if text.contains(word) {
                let with_rest =
                    Regex::new(&format!(r"{word}(\[i\]|\.length|)")).expect("it is a constant");
                text = with_rest.replace_all(&text, each).into_owned();
            }
        }
        text
    }

    fn mentions(&self, text: &str) -> Vec<Path> {
        let words =
            pattern!(r#""[^"]*"|'.'|[A-Za-z_][A-Za-z0-9_]*(?:\[[^\],]*\])*"#).find_iter(text);
        // In English, `a` is mostly an article.
        let is_article = |word: &regex::Match<'_>| {
            word.as_str().eq_ignore_ascii_case("a")
                && word.start() > 0
                && text[word.end()..].starts_with(' ')
        };
        words
            .filter(|word| !is_article(word))
            .filter_map(|word| formula::path(word.as_str(), &self.names))
            .collect()
    }

    fn spelt(&self, quantity: &Quantity) -> String {
        match quantity {
            Quantity::Value(path) => self.names.spelt(path),
            Quantity::Length(path) => format!("{}.length", self.names.spelt(path)),
            Quantity::Alias(name) => name.clone(),
        }
    }

    fn known(&self) -> impl Iterator<Item = &Fact> {
        self.sentences.iter().flat_map(|sentence| &sentence.facts)
    }

    fn add(&mut self, text: &str, facts: Vec<Fact>, is_doubted: bool, source: Source) {
        let index = self.sentences.len();
        let (text, is_matched, restricts) = (text.into(), false, is_doubted);
        self.sentences.push(Sentence {
            index,
            text,
            facts,
            is_doubted,
            restricts,
            is_matched,
            source,
        });
    }

    fn constraint(&mut self, original: &str, text: &str) {
        let phrases = self.parts.phrases;
        if phrases.find("answer-promise", text).is_some() {
            return self.add(original, Vec::new(), true, Source::Constraints);
        }
        let plain = self.plain(text);
        // The words that give way to a name may have made a promise of their own.
        let mut described = pattern!("«.*?»").find_iter(&plain);
        let is_cut = described.any(|it| phrases.find("promise", it.as_str()).is_some());
        let ((text, is_guess), mut facts) = (self.with_names(&plain), Vec::new());
        let mentioned = self.mentions(&text);
        let is_conditional = phrases.find("condition", &text).is_some();
        let is_aside = phrases.find("aside", &text).is_some() && !text.contains(';');
        if is_aside || phrases.find("of-answer", &text).is_some() {
            return;
        }
        let mut rest = self.take_rules(&text, &mentioned, &mut facts);
        if !is_conditional {
            rest = self.take_chains(&rest, &mut facts);
            // What one Korean clause denies is no part of the next.
            let clauses = rest.split_inclusive("며,");
            rest = clauses.map(|it| self.take_values(it, &mentioned, &mut facts)).collect();
            rest = self.take_properties(&rest, &mentioned, &mut facts);
        }
        if facts.iter().any(|it| matches!(it, Fact::Alphabet(..) | Fact::Choices(..))) {
            let words = phrases.meaning("of-values");
            rest = words.fold(rest, |rest, it| it.pattern.replace_all(&rest, " ").into_owned());
        }
        let is_lost = self.drop_lengths_of_forms(&mut facts) || is_cut;
        let is_harmless =
            phrases.find("harmless", &rest).is_some() && phrases.find("promise", &rest).is_none();
        let is_word = |word: &&str| {
            phrases.find("filler", word).is_none() && self.names.parameter(word).is_none()
        };
        let words = pattern!(r"[A-Za-z_][A-Za-z0-9_]*|[가-힣]+|[0-9]+|[<>!=]");
        let says_more = |text: &str| {
            let bare = pattern!(r"\[[^\]]*\]|\.length").replace_all(text, " ");
            words.find_iter(&bare).any(|word| is_word(&word.as_str()))
        };
        // "Each a[i] is in b" has only small words, and still says something.
        let is_of_two = mentioned.iter().any(|it| it.parameter != mentioned[0].parameter);
        let is_tie = is_of_two && facts.is_empty() && rest.contains(" in ");
        let has_more = is_tie || says_more(&rest);
        // A Korean bound comes with words on what the value means.
        let is_gloss =
            self.parts.is_korean && !facts.is_empty() && phrases.find("promise", &rest).is_none();
        let is_lost = is_lost || (is_guess && facts.is_empty());
        let is_doubted = is_lost || (has_more && !is_harmless && !is_gloss);
        let claim = self.parts.claim(&rest);
        let is_of_argument = is_tie || (!mentioned.is_empty() && says_more(&claim));
        let restricts = is_lost || (is_doubted && self.parts.restricts(&claim, is_of_argument));
        self.add(original, facts, is_doubted, Source::Constraints);
        if let Some(added) = self.sentences.last_mut() {
            (added.is_matched, added.restricts) = (is_guess, restricts);
        }
        if !mentioned.is_empty() {
            self.subjects = mentioned;
        }
    }

    /// A string with a form is as long as its words make it. Says whether there were any.
    fn drop_lengths_of_forms(&self, facts: &mut Vec<Fact>) -> bool {
        let is_of_form = |it: &Quantity| {
            matches!(it, Quantity::Length(row)
                if row.indices == [Index::Each] && self.names.forms.contains_key(&row.parameter)
                    || self.names.is_one_string_with_form(row))
        };
        let count = facts.len();
        facts.retain(|fact| match fact {
            Fact::Order { low: a, high: b, .. } | Fact::Equal(a, b) => {
                !a.quantities().chain(b.quantities()).any(is_of_form)
            }
            _ => true,
        });
        facts.len() < count
    }

    fn is_bounded(&self, quantity: &Quantity) -> bool {
        let is_it = |term: &Term| term.lone().is_some_and(|it| it.covers(quantity));
        self.known().any(|it| matches!(it, Fact::Order { low, .. } if is_it(low)))
    }

    /// Columns of one name in two lists are bounded once.
    fn share_bounds(&mut self) {
        let is_bounded = |column: &Path| self.is_bounded(&Quantity::Value(column.clone()));
        let columns = &self.names.columns;
        let shared =
            columns.iter().filter(|(own, _)| !is_bounded(own)).filter_map(|(own, name)| {
                let (first, _) =
                    columns.iter().find(|(it, other)| *other == name && is_bounded(it))?;
                Some(Fact::Among(own.clone(), first.clone()))
            });
        let facts = shared.collect();
        self.add("", facts, false, Source::Story);
    }

    /// With `a[i] <= b[i]`, what bounds the one list bounds the other.
    fn inherit_bounds(&mut self) {
        let known: Vec<_> = self.known().cloned().collect();
        let is_element = |it: &Term| matches!(it.lone(), Some(Quantity::Value(path)) if !path.indices.is_empty());
        for sentence in &mut self.sentences {
            let mut inherited = Vec::new();
            for (own, other) in
                sentence.facts.iter().flat_map(|own| known.iter().map(move |it| (own, it)))
            {
                if let Fact::Order { low, high: middle, gap, .. } = own
                    && let Fact::Order { low: start, high, gap: more, .. } = other
                    && middle == start
                    && is_element(middle)
                    && high.quantities().next().is_none()
                {
                    let (low, high) = (low.clone(), high.clone());
                    inherited.push(Fact::Order { low, high, gap: gap + more, distance: 2 });
                }
            }
            sentence.facts.extend(inherited);
        }
    }

    fn take_chains(&self, text: &str, facts: &mut Vec<Fact>) -> String {
        let take = |found: &Captures| {
            let run = found[0].trim_matches([' ', ',', '.']);
            let inside = run.trim_start_matches(['(', ' ']).trim_end_matches([')', ' ']);
            let unopened = run.strip_suffix(')').unwrap_or(run);
            let whole =
                [run, inside, unopened].into_iter().find_map(|it| formula::chain(it, &self.names));
            let Some(found_facts) = whole.or_else(|| self.chains_in_a_row(inside)) else {
                return found[0].to_owned();
            };
            facts.extend(self.with_lengths_of_numerals(found_facts));
            " ".into()
        };
        let runs = pattern!(
            r"[-A-Za-z0-9_\[\]().,+*/%^ ]+(?:(?:[<>=]=?|!=)[-A-Za-z0-9_\[\]().,+*/%^ ]+)+"
        );
        runs.replace_all(text, take).into_owned()
    }

    /// `1 <= code <= 5` bounds the length, if an example of the string is `"120"`.
    fn with_lengths_of_numerals(&self, mut facts: Vec<Fact>) -> Vec<Fact> {
        let misread = facts.iter().find_map(|fact| {
            let Fact::Order { low, high, .. } = fact else { return None };
            let value @ Quantity::Value(path) = low.lone()? else { return None };
            let most = formula::constant(&high.written(&|_, _| None)?)?;
            let is_broken = self.names.numbers(value).iter().any(|it| *it > most);
            (is_broken && self.names.kind(path) == Type::Text).then(|| (low.clone(), path.clone()))
        });
        let Some((value, path)) = misread else { return facts };
        for fact in &mut facts {
            let Fact::Order { low, high, .. } = fact else { continue };
            for term in [low, high].into_iter().filter(|it| **it == value) {
                *term = Term::of(Quantity::Length(path.clone()));
            }
        }
        facts
    }

    /// `1 <= a <= 9, a != b`, and `1 <= a <= 9, a` where prose goes on.
    fn chains_in_a_row(&self, text: &str) -> Option<Vec<Fact>> {
        text.rmatch_indices(',').find_map(|(at, _)| {
            let (first, rest) = (formula::chain(&text[..at], &self.names)?, &text[at + 1..]);
            let rest = match rest.contains(['<', '>', '=']) {
                true => formula::chain(rest, &self.names).or_else(|| self.chains_in_a_row(rest))?,
                false => Vec::new(),
            };
            Some([first, rest].concat())
        })
    }
}
