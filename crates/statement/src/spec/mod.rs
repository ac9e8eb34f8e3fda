//! Writes a layout and its facts as a spec, and leaves out what the samples contradict.

mod bounds;
mod domain;
mod formula;
mod graph;
mod matrix;
mod rules;
mod write;

use sharkfuzz_inputs::Spec;
use sharkfuzz_messages::{Message, Say};

use crate::facts::Fact;
use crate::layout::Layout;

/// The most bytes of an input, as the spec language has it.
const LONGEST_INPUT: u64 = 64 << 20;
/// Each retry may make hundreds of trial cases.
const MOST_RETRIES: usize = 24;

pub(crate) struct Draft {
    pub(crate) text: String,
    /// Each field that is partly a guess, as the spec has it.
    pub(crate) guesses: Vec<String>,
    /// Each line whose form is a guess.
    pub(crate) guessed_lines: Vec<String>,
}

pub(crate) struct Outcome {
    pub(crate) draft: Draft,
    /// The sentences of the facts that had to be left out.
    pub(crate) dropped: Vec<usize>,
    /// Why the draft cannot be used, if it cannot.
    pub(crate) flaw: Option<Message>,
}

pub(crate) fn build(layout: &Layout, facts: &[Fact], samples: &[&str]) -> Outcome {
    let samples = if layout.is_whole { samples } else { &[] };
    let read = |facts: &[&Fact]| {
        let spec = Spec::parse(&write::draft(layout, facts).text).map_err(Say::message)?;
        samples
            .iter()
            .try_for_each(|it| spec.read(it.as_bytes()).map(drop))
            .map_err(Say::message)?;
        Ok(spec)
    };
    let flaw = |facts: &[&Fact]| {
        read(facts).and_then(|spec| spec.generator(LONGEST_INPUT).map_err(Say::message)).err()
    };
    let mut kept: Vec<_> = facts.iter().collect();
    if read(&kept).is_err() {
        kept.clear();
        for fact in facts {
            kept.push(fact);
            if read(&kept).is_err() {
                kept.pop();
            }
        }
    }
    let mut found = flaw(&kept);
    if found.is_some() && read(&kept).is_ok() {
        // A rule that only luck can meet, or a size that no input has room for.
        let without = |index| [&kept[..index], &kept[index + 1..]].concat();
        let fewer = (0..kept.len())
            .rev()
            .take(MOST_RETRIES)
            .map(without)
            .find(|fewer| flaw(fewer).is_none());
        if let Some(fewer) = fewer {
            (kept, found) = (fewer, None);
        }
    }
    let dropped = facts.iter().filter(|fact| !fact.is_guess && !kept.contains(fact));
    let dropped = dropped.map(|fact| fact.sentence);
    Outcome { dropped: dropped.collect(), draft: write::draft(layout, &kept), flaw: found }
}
