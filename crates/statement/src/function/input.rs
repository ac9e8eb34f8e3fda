//! From the sentences of a statement to a spec that accepts its examples, and the doubts about it.

use sharkfuzz_core::{Parameter, Value};
use sharkfuzz_inputs::{Generation, Model, Spec};
use sharkfuzz_messages::{Message, Say, say};

use super::design::{Method, Union};
use super::facts::{self, Fact, Sentence, Source};
use super::invariants::Invariant;
use super::names::Names;
use super::{Parts, forms, parameters, spec};
use crate::{Doubt, Input};

/// A statement has no more constraints than this, and each may cost a trial of the whole spec.
const MOST_SENTENCES: usize = 60;
const MOST_LINKS: usize = 12;
const LARGEST_INPUT: u64 = 64 << 20;

/// The parameters, and the arguments of each example.
#[derive(Clone, Copy)]
pub(super) struct Shown<'a> {
    pub parameters: &'a [Parameter],
    pub cases: &'a [Vec<Value<'a>>],
}

/// A spec, and what may be wrong with it.
pub(super) struct Reading {
    pub input: Input,
    pub doubts: Vec<Doubt>,
    /// Those that each doubt suggests.
    pub tests: Vec<Vec<Invariant>>,
    /// The sentences in doubt that restrict the input.
    pub restrictions: Vec<String>,
}

impl Reading {
    pub(super) fn none() -> Self {
        let input = Input::Partial(String::new());
        Self { input, doubts: Vec::new(), tests: Vec::new(), restrictions: Vec::new() }
    }
}

/// What a class forbids is mostly an order of calls, which nearly every case would break. So a
/// promise that is not kept leaves the spec to the user.
pub(super) fn of_class(parts: &Parts, union: &Union<'_>, shown: Shown<'_>) -> Reading {
    let parameters = &parameters(&union.names, &union.cases, &parts.prose);
    let spoken_of = Shown { parameters, cases: &union.cases };
    let Reading { input, mut doubts, tests, restrictions } =
        of_function(parts, spoken_of, &union.methods, shown);
    let is_unkept = |(doubt, tests): (&Doubt, &Vec<_>)| {
        let is_of_order = |it: &str| parts.phrases.find("count-of-calls", it).is_none();
        let is_kept = tests.iter().any(Invariant::is_of_calls);
        matches!(doubt, Doubt::Sentence(it) if is_of_order(it) && !is_kept)
    };
    let is_unsafe = doubts.iter().zip(&tests).any(is_unkept);
    doubts.extend(union.unseen.iter().cloned().map(Doubt::Sentence));
    let input = match input {
        Input::Spec(text) if is_unsafe => {
            doubts.push(Doubt::Unusable(say::FunctionOrderOfCalls.message()));
            Input::Partial(text)
        }
        // A pass would say nothing of a method that is never called.
        Input::Spec(text) if !union.unseen.is_empty() => Input::Partial(text),
        input => input,
    };
    Reading { input, doubts, tests, restrictions }
}

/// The constraints are about `spoken_of`, and the spec must accept what is `shown`. A sentence that
/// an example breaks, or that no input can be made to keep, was misread.
pub(super) fn of_function(
    parts: &Parts,
    spoken_of: Shown<'_>,
    methods: &[Method],
    shown: Shown<'_>,
) -> Reading {
    let Shown { parameters, cases } = spoken_of;
    let forms = &if methods.is_empty() {
        forms::find(parts, parameters, cases)
    } else {
        Default::default()
    };
    let rows = forms::with_rows(forms, cases);
    let names = Names { parameters, cases: &rows, forms, methods, columns: Default::default() };
    let (names, sentences, has_guessed_powers) = facts::read(parts, names);
    let attempt = |sentences: &[&Sentence]| {
        let draft = spec::write(&names, sentences);
        let flaw = flaw(&draft.text, shown);
        (draft, flaw)
    };
    let mut kept: Vec<_> =
        sentences.iter().filter(|it| !it.facts.is_empty()).take(MOST_SENTENCES).collect();
    let all = kept.clone();
    if attempt(&kept).1.is_some() {
        let without = |index: usize| [&kept[..index], &kept[index + 1..]].concat();
        let mended = (0..kept.len()).rev().map(without).find(|rest| attempt(rest).1.is_none());
        kept = mended.unwrap_or_else(|| extended(Vec::new(), &all, |it| attempt(it).1.is_none()));
    }
    // An example that breaks one link of `0 <= u < v < n` leaves the others true.
    let misread = all.iter().filter(|own| kept.iter().all(|it| it.index != own.index));
    let links: Vec<_> = misread.flat_map(|it| links_of(it)).take(MOST_LINKS).collect();
    let (draft, flaw) =
        attempt(&extended(kept.clone(), &Vec::from_iter(&links), |it| attempt(it).1.is_none()));
    let is_used =
        |index: usize| kept.iter().any(|it| it.index == index) && !draft.unused.contains(&index);
    // What the story says of two lists is a promise if it holds of one.
    let has_kept_twin = |own: &Sentence| {
        let is_twin = |it: &Sentence| match (&own.facts[..], &it.facts[..]) {
            ([Fact::Has(a, word)], [Fact::Has(b, same)]) => {
                word == same && a.parameter != b.parameter
            }
            _ => false,
        };
        let mut same = kept.iter().filter(|it| !own.text.is_empty() && it.text == own.text);
        same.any(|it| is_twin(it) && is_used(it.index))
    };
    let is_lost = |it: &Sentence| {
        let is_promise = it.source == Source::Constraints || has_kept_twin(it);
        is_promise && !it.facts.is_empty() && !is_used(it.index)
    };
    let restrictions = sentences.iter().filter(|it| it.is_doubted && it.restricts || is_lost(it));
    let restrictions = restrictions.map(|it| it.text.clone()).collect();
    let likenesses = kept.iter().filter(|it| it.source == Source::Examples && is_used(it.index));
    let likenesses: Vec<_> = likenesses.map(|it| Doubt::Line(it.text.clone())).collect();
    let doubt = |it: &Sentence| match it.is_doubted || is_lost(it) {
        true => Some(Doubt::Sentence(it.text.clone())),
        false => it.is_matched.then(|| Doubt::Matched(it.text.clone())),
    };
    let mut doubts: Vec<_> = sentences.iter().filter_map(doubt).collect();
    doubts.dedup();
    doubts.extend(draft.guesses.into_iter().map(Doubt::Guess));
    doubts.extend(likenesses);
    doubts.extend(has_guessed_powers.then_some(Doubt::Powers));
    let input = if flaw.is_some() { Input::Partial(draft.text) } else { Input::Spec(draft.text) };
    doubts.extend(flaw.map(Doubt::Unusable));
    let tests = |doubt: &Doubt| match doubt {
        Doubt::Sentence(it) | Doubt::Line(it) => Invariant::suggested_by(it, parts, shown),
        _ => Vec::new(),
    };
    Reading { tests: doubts.iter().map(tests).collect(), input, doubts, restrictions }
}

/// Adds each of `more` that leaves the whole sound.
fn extended<'s>(
    mut kept: Vec<&'s Sentence>,
    more: &[&'s Sentence],
    is_sound: impl Fn(&[&Sentence]) -> bool,
) -> Vec<&'s Sentence> {
    for &next in more {
        kept.push(next);
        if !is_sound(&kept) {
            kept.pop();
        }
    }
    kept
}

/// Each bound of a constraint, as a sentence of its own.
fn links_of(sentence: &Sentence) -> impl Iterator<Item = Sentence> {
    let is_sure = sentence.source == Source::Constraints && !sentence.is_matched;
    let links = sentence.facts.iter().filter(move |it| is_sure && matches!(it, Fact::Order { .. }));
    links.map(|link| Sentence { facts: vec![link.clone()], text: String::new(), ..*sentence })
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
