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
mod input;
mod invariants;
mod names;
mod promises;
mod scalars;
mod shapes;
mod spec;
mod streams;
mod strings;

use std::collections::BTreeMap;

use sharkfuzz_core::{Parameter, Type, Value};
use sharkfuzz_messages::Message;

use self::design::Union;
use self::examples::Examples;
use self::input::{Reading, Shown};
pub use self::promises::Promises;
use crate::phrases::{Table, table};
use crate::{About, Input, LONGEST_SECTION, Sample, Statement, page};

table!(SITES, "sites.txt");
table!(LEETCODE, "leetcode.txt");
table!(PROGRAMMERS, "programmers.txt");

/// What a statement says of the function that solves it.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Function {
    /// As its examples show them. There are none if it has no example.
    pub parameters: Vec<Parameter>,
    /// The type of its examples' answers.
    pub result: Type,
    /// To what depth the lists of an answer, or of what a method returns, may be in any order.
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
    /// What it promises of the arguments, beyond its spec.
    pub promises: Promises,
}

/// The parts of a statement, and the phrases of its language.
struct Parts {
    story: Vec<String>,
    constraints: Vec<String>,
    /// All the lines of both.
    prose: String,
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
    if reads_input {
        let no_input = || (Input::Partial(String::new()), Vec::new());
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
        None => parameters(&names, &cases, &parts.prose),
    };
    let shown = Shown { parameters: &parameters, cases: &cases };
    let answers = samples.iter().filter_map(|Sample { answer, .. }| Value::parse(answer.as_ref()?));
    let answers: Vec<_> = answers.collect();
    let result = if class.is_some() { Type::Unknown } else { Type::of_all(&answers) };
    let mut reading = match &union {
        _ if obstacle.is_some() || cases.is_empty() => Reading::none(),
        Some(union) => input::of_class(&parts, union, shown),
        None => input::of_function(&parts, shown, &[], shown),
    };
    let promises = Promises::take(&mut reading, &parts, &cases);
    let Reading { input, doubts, .. } = reading;
    let results: BTreeMap<_, _> =
        class.iter().flat_map(|_| design::results(&parts.story, &samples)).collect();
    // If several methods return lists, nothing says which of them are in any order.
    let lists = results.values().filter(|it| matches!(it, Some(Type::List(_)))).count();
    let any_order = parts.any_order(&lines, &result);
    let is_order_unsure = any_order > 0 && lists > 1;
    let any_order = if class.is_some() && lists != 1 { 0 } else { any_order };
    let about = About {
        tolerance: parts.tolerance(),
        has_several_answers: is_order_unsure || parts.has_several_answers(&lines, any_order),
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
        results,
        class,
        promises,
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
    let own = parameters(&union.names[..count], &union.cases, &parts.prose);
    own.into_iter().chain([Parameter::of_calls()]).collect()
}

impl Parts {
    /// A sentence without the clauses such as "not necessarily sorted", and those clauses.
    fn without_hedges(&self, text: &str) -> (String, String) {
        let (mut claim, mut hedges) = (text.to_owned(), String::new());
        for phrase in self.phrases.meaning("hedge") {
            hedges.extend(phrase.pattern.find_iter(&claim).flat_map(|it| [" ", it.as_str()]));
            claim = phrase.pattern.replace_all(&claim, " ").into_owned();
        }
        (claim, hedges)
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
        let prose = [story.join("\n"), constraints.join("\n")].join("\n");
        Self { story, constraints, prose, phrases, is_korean }
    }
}
