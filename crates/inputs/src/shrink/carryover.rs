//! Notices a test that fails only after another test of the same input.

use sharkfuzz_core::{Prober, Trial, Verdict, tokens};
use sharkfuzz_messages::{Message, Say, say};

use super::Space;
use super::cut::{Cut, Dangling};
use super::removal::Removal;
use crate::{Input, Parsed};

/// More tests than this are not run one by one.
const MOST_TESTS: usize = 16;

/// Says so if the input is a list of tests that each pass alone.
///
/// An array also passes one value at a time. So the parts count as tests only if the right answer to
/// the whole is the answers to the parts in a row, and is still so with the parts in reverse.
pub(crate) fn explain(space: &Space, prober: &Prober<'_, Input>) -> Option<Message> {
    let whole = prober.best();
    let document = space.read(&whole.case)?;
    let list = document.lists.first().filter(|list| (2..=MOST_TESTS).contains(&list.len()))?;
    let (axis, count) = (&document.axes[list.axis?], list.len());
    // What follows the list may speak of its items by their places, so they do not stand alone.
    if list.span(0..count).end < document.parsed.values.len() {
        return None;
    }
    let alone = |test: usize| {
        let others: Removal = [0..test, test + 1..count].into_iter().collect();
        Cut::along(&document, axis, &others, Dangling::Keep).map(Cut::finish)
    };
    let mut reversed = document.parsed.values.clone();
    let backwards =
        (0..count).rev().flat_map(|test| &document.parsed.values[list.span(test..test + 1)]);
    reversed.splice(list.span(0..count), backwards.copied());
    let edits = (0..count).map(alone).chain([Some(Parsed { values: reversed })]);
    let cases: Vec<_> =
        edits.map(|edit| space.write(&edit?, &whole.case)).collect::<Option<_>>()?;
    let trials = prober.probe(&cases);
    let (reversed, alone) = trials.split_last().filter(|_| trials.len() == cases.len())?;
    let answers: Vec<_> = alone.iter().map(answer).collect::<Option<_>>()?;
    let are_tests = right_in_a_row(&answer(whole)?, answers.iter()) == Some(count)
        && right_in_a_row(&answer(reversed)?, answers.iter().rev()) == Some(count)
        && answer(whole)?.len() == answers.iter().map(Vec::len).sum::<usize>();
    if !are_tests || !alone.iter().all(Trial::passed) {
        return None;
    }
    match whole.outcome.verdict {
        Verdict::WrongAnswer => {
            let right = right_in_a_row(&words(&whole.outcome.output.text()), answers.iter());
            let right = right.filter(|&right| right < count)?;
            Some(say::LearnFailsAfterAnother { test: right + 1, earlier: right }.message())
        }
        Verdict::RuntimeError => Some(say::LearnCrashesOnlyTogether { count }.message()),
        _ => None,
    }
}

fn words(text: &[u8]) -> Vec<String> {
    tokens(text).map(|token| String::from_utf8_lossy(token).into()).collect()
}

fn answer(trial: &Trial<Input>) -> Option<Vec<String>> {
    Some(words(&trial.answer()?.text())).filter(|words| !words.is_empty())
}

/// How many of the `answers` the output starts with, if any. Each may have its own number in place
/// of a 1 in its first words, as in `Case #2:`.
fn right_in_a_row<'a>(
    output: &[String],
    answers: impl Iterator<Item = &'a Vec<String>>,
) -> Option<usize> {
    let mut output = output.iter();
    let is_right = |(answer, test): &(&Vec<String>, usize)| {
        answer.iter().enumerate().all(|(at, word)| {
            let is_label = at < 3 && answer.len() > 1 && (at > 0 || word != "1");
            output.next().is_some_and(|given| {
                given == word || is_label && *given == word.replacen('1', &test.to_string(), 1)
            })
        })
    };
    Some(answers.zip(1..).take_while(is_right).count()).filter(|&right| right > 0)
}
