//! The statements of Programmers and LeetCode, whose solutions are functions.
//!
//! The examples give the parameters and their types, so no layout has to be found. [`facts`] reads
//! the constraints, and [`spec`] writes them down for those parameters.

mod examples;
mod facts;
mod formula;
mod names;
mod scalars;
mod spec;
mod strings;

use sharkfuzz_core::{Parameter, Type, Value};
use sharkfuzz_inputs::{Generation, Model, Spec};
use sharkfuzz_messages::{Message, Say, say};

use self::examples::Examples;
use self::facts::{Sentence, Source};
use crate::phrases::{Table, table};
use crate::{About, Doubt, Input, LONGEST_SECTION, Sample, Statement, Tolerance, page};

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
    /// Why no solution of it can be run.
    pub obstacle: Option<Message>,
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
    let (lines, Examples { judge, names, samples, obstacle, reads_input }) = find(text)?;
    let title = lines.iter().take(12).find_map(|line| {
        Some(SITES.find("title", line)?.pattern.captures(line)?.get(1)?.as_str().into())
    });
    let about = About { title, judge: Some(judge), ..About::default() };
    if reads_input {
        let (input, doubts) = (Input::Partial(String::new()), Vec::new());
        return Some(Statement { input, doubts, samples, about, function: None });
    }
    let parts = Parts::of(&lines, judge == "programmers");
    let inputs =
        samples.iter().map(|sample| sample.input.as_str()).chain(other_inputs.iter().copied());
    let cases = inputs.filter_map(Value::parse_arguments).filter(|it| it.len() == names.len());
    let cases: Vec<Vec<_>> =
        cases.map(|case| case.into_iter().map(|(_, it)| it).collect()).collect();
    let prose = [parts.story.join("\n"), parts.constraints.join("\n")].join("\n");
    let parameters = parameters(&names, &cases, &prose);
    let answers = samples.iter().filter_map(|Sample { answer, .. }| Value::parse(answer.as_ref()?));
    let result = Type::of_all(&answers.collect::<Vec<_>>());
    let (input, doubts) = match obstacle.is_none() && !cases.is_empty() {
        true => read_input(&parts, &parameters, &cases),
        false => (Input::Partial(String::new()), Vec::new()),
    };
    let says = |meaning| parts.phrases.find(meaning, &prose).is_some();
    let any_order = match result.element() {
        Some(_) if says("any-order") && !says("ties") => {
            1 + usize::from(says("groups") && !says("sequences"))
        }
        _ => 0,
    };
    let has_alternative =
        lines.iter().any(|line| parts.phrases.find("alternative", line).is_some());
    let about = About {
        tolerance: tolerance(&prose),
        has_several_answers: says("several") || says("ties") || (any_order == 0 && has_alternative),
        ..about
    };
    let function = Some(Function { parameters, result, any_order, obstacle });
    Some(Statement { input, doubts, samples, about, function })
}

fn tolerance(prose: &str) -> Option<Tolerance> {
    let exponent = SITES.find("tolerance", prose)?.pattern.captures(prose)?;
    let error =
        format!("1e-{}", exponent.iter().skip(1).flatten().next()?.as_str()).parse().ok()?;
    Some(Tolerance { error, is_absolute: true, is_relative: true })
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

impl Parts {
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
}

/// A sentence that an example breaks, or that no input can be made to keep, was misread.
fn read_input(
    parts: &Parts,
    parameters: &[Parameter],
    cases: &[Vec<Value<'_>>],
) -> (Input, Vec<Doubt>) {
    let (names, mut sentences, has_guessed_powers) = facts::read(parts, parameters, cases);
    let attempt = |sentences: &[&Sentence]| {
        let draft = spec::write(&names, sentences);
        let flaw = flaw(&draft.text, parameters, cases);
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

fn flaw(text: &str, parameters: &[Parameter], cases: &[Vec<Value<'_>>]) -> Option<Message> {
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
