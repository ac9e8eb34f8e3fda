//! The statements of Programmers and LeetCode, whose solutions are functions.
//!
//! The examples give the parameters and their types, so no layout has to be found. [`facts`] reads
//! the constraints, and [`spec`] writes them down for those parameters.

mod answers;
mod design;
mod examples;
mod facts;
mod forms;
mod formula;
mod invariants;
mod names;
mod scalars;
mod shapes;
mod spec;
mod streams;
mod strings;

use std::collections::{BTreeMap, BTreeSet};

use sharkfuzz_core::{Parameter, Type, Value};
use sharkfuzz_inputs::{CALLS, Generation, Model, Spec};
use sharkfuzz_messages::{Message, Say, say};

use self::design::{Method, Union};
use self::examples::Examples;
use self::facts::{Sentence, Source};
use self::invariants::Invariant;
use self::names::Names;
use crate::phrases::{Table, table};
use crate::{About, Doubt, Input, LONGEST_SECTION, Sample, Statement, page};

table!(SITES, "sites.txt");
table!(LEETCODE, "leetcode.txt");
table!(PROGRAMMERS, "programmers.txt");

/// A statement has no more constraints than this, and each may cost a trial of the whole spec.
const MOST_SENTENCES: usize = 60;
const LARGEST_INPUT: u64 = 64 << 20;

/// What a statement says of the function that solves it.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Function {
    /// As its examples show them. There are none if it has no example.
    pub parameters: Vec<Parameter>,
    /// The type of its examples' answers.
    pub result: Type,
    /// To what depth the lists of an answer may be in any order.
    pub any_order: usize,
    /// No number of an answer is larger than this, by the statement's promise.
    pub greatest_answer: Option<f64>,
    /// Whether it promises that an answer exists.
    pub promises_answer: bool,
    /// Whether it promises that there is only one.
    pub promises_one_answer: bool,
    /// Whether its examples are of the old kind, in which an answer `1` may stand for `"1"`.
    pub may_lack_quotes: bool,
    /// Why no solution of it can be run.
    pub obstacle: Option<Message>,
    /// Whether the answer is the start of an argument, and the function returns its length.
    pub returns_length: bool,
    /// Set if it is a design class. Its last parameter is then the list of calls.
    pub class: Option<String>,
    /// What the methods of that class return. `None` is nothing.
    pub results: BTreeMap<String, Option<Type>>,
    invariants: BTreeSet<Invariant>,
}

impl Function {
    /// Whether it promises something of the arguments that its spec does not keep, and that can be
    /// tested.
    pub fn has_invariants(&self) -> bool {
        !self.invariants.is_empty()
    }

    /// Whether a case, which is one JSON value a line, keeps those promises.
    pub fn admits(&self, case: &str) -> bool {
        let arguments: Vec<_> = case.lines().filter_map(Value::parse).collect();
        self.invariants.iter().all(|it| it.holds(&arguments))
    }
}

/// The parameters, and the arguments of each example.
#[derive(Clone, Copy)]
struct Shown<'a> {
    parameters: &'a [Parameter],
    cases: &'a [Vec<Value<'a>>],
}

/// The parts of a statement, and the phrases of its language.
struct Parts {
    story: Vec<String>,
    constraints: Vec<String>,
    phrases: &'static Table,
    is_korean: bool,
}

/// Whether a text is such a statement.
pub(crate) fn is_in(text: &str) -> bool {
    find(text).is_some()
}

fn find(text: &str) -> Option<(Vec<String>, Examples)> {
    SITES.find("possible", text)?;
    let mut lines = page::lines(text);
    // A collection of solutions goes on with its own.
    let is_end = |line: &String| SITES.find("end", line).is_some();
    lines.truncate(lines.iter().skip(3).position(is_end).map_or(lines.len(), |at| at + 3));
    let examples = Examples::find(&lines, text)?;
    Some((lines, examples))
}

/// `None` if it is the statement of another site.
pub(crate) fn read(text: &str, other_inputs: &[&str]) -> Option<Statement> {
    let (lines, Examples { judge, names, samples, obstacle, reads_input, class, returns_length }) =
        find(text)?;
    let title = lines.iter().take(12).find_map(|line| {
        Some(SITES.find("title", line)?.pattern.captures(line)?.get(1)?.as_str().into())
    });
    let about = About { title, judge: Some(judge), ..About::default() };
    let parts = Parts::of(&lines, judge == "programmers");
    let no_input = || (Input::Partial(String::new()), Vec::new());
    if reads_input {
        let (input, doubts) = streams::read_input(&parts, &samples).unwrap_or_else(no_input);
        return Some(Statement { input, doubts, samples, about, function: None });
    }
    let inputs =
        samples.iter().map(|sample| sample.input.as_str()).chain(other_inputs.iter().copied());
    let cases = inputs.filter_map(Value::parse_arguments).filter(|it| it.len() == names.len());
    let cases: Vec<Vec<_>> =
        cases.map(|case| case.into_iter().map(|(_, it)| it).collect()).collect();
    let union = class.as_ref().and_then(|class| Union::of(class, &parts.story, &cases));
    let parameters = match &union {
        Some(union) => parameters_of_class(union, names.len() - 1, &parts),
        None => parameters(&names, &cases, &parts.prose()),
    };
    let shown = Shown { parameters: &parameters, cases: &cases };
    let answers = samples.iter().filter_map(|Sample { answer, .. }| Value::parse(answer.as_ref()?));
    let answers: Vec<_> = answers.collect();
    let result = if class.is_some() { Type::Unknown } else { Type::of_all(&answers) };
    let (input, doubts) = match &union {
        _ if obstacle.is_some() || cases.is_empty() => no_input(),
        Some(union) => read_calls(&parts, union, shown),
        None => read_input(&parts, shown, &[], shown),
    };
    let invariants = doubts.iter().flat_map(|doubt| parts.invariants(doubt, shown)).collect();
    // The answers of a class are in the order of its calls.
    let any_order = if class.is_some() { 0 } else { parts.any_order(&lines, &result) };
    let about = About {
        tolerance: parts.tolerance(),
        has_several_answers: parts.has_several_answers(&lines, any_order),
        ..about
    };
    let shows_quotes = lines.iter().any(|line| line.contains('\t') && line.contains('"'));
    let function = Some(Function {
        parameters,
        result,
        any_order,
        greatest_answer: parts.greatest_answer(),
        promises_answer: parts.says("answer-exists"),
        promises_one_answer: parts.says("answer-unique"),
        may_lack_quotes: parts.is_korean && !shows_quotes && SITES.find("recent", text).is_none(),
        obstacle,
        returns_length,
        results: class.iter().flat_map(|_| design::results(&samples)).collect(),
        class,
        invariants,
    });
    Some(Statement { input, doubts, samples, about, function })
}

/// Examples write a list and a tree as an array. Their names and the story tell them apart.
fn parameters(names: &[String], cases: &[Vec<Value<'_>>], prose: &str) -> Vec<Parameter> {
    let parameter = |(index, name): (usize, &String)| {
        let values = || cases.iter().map(|case| &case[index]);
        let mut kind = Type::of_all(values());
        let has_gaps = values().any(|value| value.elements().contains(&Value::Null));
        let is_named = |meaning| SITES.find(meaning, name).is_some();
        if (has_gaps || is_named("root")) && SITES.find("tree", prose).is_some() {
            kind = kind.merged(&Type::Tree).unwrap_or(kind);
        } else if is_named("head") && SITES.find("chain", prose).is_some() {
            kind = kind.merged(&Type::Chain).unwrap_or(kind);
        }
        Parameter { names: vec![name.clone()], kind }
    };
    names.iter().enumerate().map(parameter).collect()
}

/// The constructor has the first `count` of all.
fn parameters_of_class(union: &Union<'_>, count: usize, parts: &Parts) -> Vec<Parameter> {
    let kind = Type::List(Type::List(Type::Unknown.into()).into());
    let own = parameters(&union.names[..count], &union.cases, &parts.prose());
    own.into_iter().chain([Parameter { names: vec![CALLS.into()], kind }]).collect()
}

impl Parts {
    fn invariants(&self, doubt: &Doubt, Shown { parameters, cases }: Shown<'_>) -> Vec<Invariant> {
        let (Doubt::Sentence(sentence) | Doubt::Line(sentence)) = doubt else { return Vec::new() };
        Invariant::suggested_by(sentence, self.phrases, parameters, cases)
    }

    fn of(lines: &[String], is_korean: bool) -> Self {
        let (mut story, mut constraints, mut section) = (Vec::new(), Vec::new(), "story");
        let mut room = 2 * LONGEST_SECTION;
        for line in lines {
            let mut line = line.as_str();
            if let Some(heading) = SITES.find("heading", line) {
                section = heading.argument;
                line = &line[heading.pattern.find(line).map_or(0, |found| found.end())..];
            }
            let part = match section {
                "story" => &mut story,
                "constraints" => &mut constraints,
                _ => continue,
            };
            let Some(left) = room.checked_sub(line.len()) else { break };
            room = left;
            part.extend(
                (!line.trim().is_empty() && !line.contains('\t')).then(|| line.trim().to_owned()),
            );
        }
        let phrases: &Table = if is_korean { &PROGRAMMERS } else { &LEETCODE };
        Self { story, constraints, phrases, is_korean }
    }

    fn prose(&self) -> String {
        [self.story.join("\n"), self.constraints.join("\n")].join("\n")
    }
}

/// What a class forbids is mostly an order of calls, which nearly every case would break. So a
/// promise that is not kept leaves the spec to the user.
fn read_calls(parts: &Parts, union: &Union<'_>, shown: Shown<'_>) -> (Input, Vec<Doubt>) {
    let parameters = &parameters(&union.names, &union.cases, &parts.prose());
    let spoken_of = Shown { parameters, cases: &union.cases };
    let (input, mut doubts) = read_input(parts, spoken_of, &union.methods, shown);
    let is_unkept = |doubt: &Doubt| {
        let is_of_order = |it: &str| parts.phrases.find("count-of-calls", it).is_none();
        let is_kept = parts.invariants(doubt, shown).iter().any(Invariant::is_of_calls);
        matches!(doubt, Doubt::Sentence(it) if is_of_order(it) && !is_kept)
    };
    let is_unsafe = doubts.iter().any(is_unkept);
    doubts.extend(union.unseen.iter().cloned().map(Doubt::Sentence));
    match input {
        Input::Spec(text) if is_unsafe => {
            doubts.push(Doubt::Unusable(say::FunctionOrderOfCalls.message()));
            (Input::Partial(text), doubts)
        }
        input => (input, doubts),
    }
}

/// The constraints are about `spoken_of`, and the spec must accept what is `shown`. A sentence that
/// an example breaks, or that no input can be made to keep, was misread.
fn read_input(
    parts: &Parts,
    spoken_of: Shown<'_>,
    methods: &[Method],
    shown: Shown<'_>,
) -> (Input, Vec<Doubt>) {
    let Shown { parameters, cases } = spoken_of;
    let forms = &if methods.is_empty() {
        forms::find(parts, parameters, cases)
    } else {
        Default::default()
    };
    let rows = forms::with_rows(forms, cases);
    let names = Names { parameters, cases: &rows, forms, methods, columns: Default::default() };
    let (names, mut sentences, has_guessed_powers) = facts::read(parts, names);
    let attempt = |sentences: &[&Sentence]| {
        let draft = spec::write(&names, sentences);
        let flaw = flaw(&draft.text, shown);
        (draft, flaw)
    };
    let mut kept: Vec<_> =
        sentences.iter().filter(|it| !it.facts.is_empty()).take(MOST_SENTENCES).collect();
    if attempt(&kept).1.is_some() {
        let without = |index: usize| [&kept[..index], &kept[index + 1..]].concat();
        let mended = (0..kept.len()).rev().map(without).find(|rest| attempt(rest).1.is_none());
        kept = mended.unwrap_or_else(|| {
            kept.iter().fold(Vec::new(), |so_far, &next| {
                let more = [&so_far[..], &[next]].concat();
                if attempt(&more).1.is_none() { more } else { so_far }
            })
        });
    }
    let (draft, flaw) = attempt(&kept);
    let is_used =
        |index: usize| kept.iter().any(|it| it.index == index) && !draft.unused.contains(&index);
    let is_lost = |it: &Sentence| {
        it.source == Source::Constraints && !it.facts.is_empty() && !is_used(it.index)
    };
    let likenesses = kept.iter().filter(|it| it.source == Source::Examples && is_used(it.index));
    let likenesses: Vec<_> = likenesses.map(|it| Doubt::Line(it.text.clone())).collect();
    let lost: Vec<_> = sentences.iter().map(is_lost).collect();
    sentences.iter_mut().zip(lost).for_each(|(sentence, is_lost)| sentence.is_doubted |= is_lost);
    let doubted = sentences.into_iter().filter(|sentence| sentence.is_doubted);
    let mut doubts: Vec<_> = doubted.map(|sentence| Doubt::Sentence(sentence.text)).collect();
    doubts.dedup();
    doubts.extend(draft.guesses.into_iter().map(Doubt::Guess));
    doubts.extend(likenesses);
    doubts.extend(has_guessed_powers.then_some(Doubt::Powers));
    match flaw {
        Some(why) => (Input::Partial(draft.text), [doubts, vec![Doubt::Unusable(why)]].concat()),
        None => (Input::Spec(draft.text), doubts),
    }
}

fn flaw(text: &str, Shown { parameters, cases }: Shown<'_>) -> Option<Message> {
    let spec = match Spec::parse_call(text, parameters) {
        Ok(spec) => spec,
        Err(error) => return Some(error.message()),
    };
    let refusal = cases.iter().find_map(|case| spec.read(Value::lines(case).as_bytes()).err());
    if let Some(why) = refusal {
        return Some(say::FunctionRefusesExample { why }.message());
    }
    Model::given(spec, Generation::new(0, LARGEST_INPUT)).err().map(Say::message)
}
