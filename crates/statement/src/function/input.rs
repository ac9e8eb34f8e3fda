//! From the sentences of a statement to a spec that accepts its examples, and the doubts about it.

use sharkfuzz_core::{Parameter, Value};
use sharkfuzz_inputs::{Generation, Model, Spec};
use sharkfuzz_messages::{Message, Say, say};

use super::design::{Method, Union};
use super::facts::{self, Sentence, Source};
use super::invariants::Invariant;
use super::names::Names;
use super::{Parts, forms, parameters, spec};
use crate::{Doubt, Input};

/// A statement has no more constraints than this, and each may cost a trial of the whole spec.
const MOST_SENTENCES: usize = 60;
const LARGEST_INPUT: u64 = 64 << 20;

/// The parameters, and the arguments of each example.
#[derive(Clone, Copy)]
pub(super) struct Shown<'a> {
    pub parameters: &'a [Parameter],
    pub cases: &'a [Vec<Value<'a>>],
}

/// What a class forbids is mostly an order of calls, which nearly every case would break. So a
/// promise that is not kept leaves the spec to the user.
pub(super) fn of_class(parts: &Parts, union: &Union<'_>, shown: Shown<'_>) -> (Input, Vec<Doubt>) {
    let parameters = &parameters(&union.names, &union.cases, &parts.prose());
    let spoken_of = Shown { parameters, cases: &union.cases };
    let (input, mut doubts) = of_function(parts, spoken_of, &union.methods, shown);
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
        // A pass would say nothing of a method that is never called.
        Input::Spec(text) if !union.unseen.is_empty() => (Input::Partial(text), doubts),
        input => (input, doubts),
    }
}

/// The constraints are about `spoken_of`, and the spec must accept what is `shown`. A sentence that
/// an example breaks, or that no input can be made to keep, was misread.
pub(super) fn of_function(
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
