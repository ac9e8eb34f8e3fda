//! Reads a judge problem's statement, for sharkfuzz. It uses no model and no network.
//!
//! [`Statement::read`] takes the text as people have it: copied from a browser, Markdown, a saved
//! page or TeX, in English or Korean. It gives the [`Input`] as the text of a spec, the [`Sample`]s,
//! what is said [`About`] limits and answers, and a [`Doubt`] for all that it did not understand.
//!
//! ```
//! use sharkfuzz_statement::{Input, Statement};
//!
//! let text = "Input\nThe only line contains two integers a and b (1 ≤ a ≤ b ≤ 100).\nOutput\nPrint a+b.";
//! let statement = Statement::read(text, &["2 5"]).unwrap();
//! assert_eq!(statement.input, Input::Spec("a:1..100 b:a..100\n".into()));
//! assert!(statement.doubts.is_empty());
//! ```
//!
//! The text passes through `page` (sections and samples), `sentence` (phrases and formulas),
//! `layout` (lines and fields), `facts` (bounds and rules) and `spec`. The phrases are data, in
//! `phrases/`. The statements of Programmers and LeetCode go through `function` instead.
//!
//! This crate is internal to sharkfuzz, and may change in any release.

mod digits;
mod facts;
mod formula;
mod function;
mod grids;
mod layout;
mod page;
mod phrases;
mod promises;
mod sentence;
mod spec;

use std::borrow::Cow;
use std::collections::HashSet;
use std::time::Duration;

use facts::Facts;
pub use function::{Function, Promises};
use layout::Layout;
use page::Page;
use phrases::pattern;
use regex::Regex;
use sentence::{Section, Sentence, sentences};
use sharkfuzz_inputs::Spec;
use sharkfuzz_messages::{Message, Say, say};
use unicode_normalization::UnicodeNormalization;

/// The most bytes in a statement. A saved page has much that is not text.
pub const LONGEST_STATEMENT: usize = 2 << 20;
/// The most bytes of a section that are read.
const LONGEST_SECTION: usize = 16 << 10;

/// All that a statement says.
#[derive(Clone, Debug, PartialEq)]
pub struct Statement {
    /// The form of its input.
    pub input: Input,
    /// Why an input of that form may still be illegal, or fall short of the true bounds.
    pub doubts: Vec<Doubt>,
    /// Its own samples.
    pub samples: Vec<Sample>,
    /// Everything else.
    pub about: About,
    /// Set if its solutions are functions. Its spec and its samples are then about their arguments.
    pub function: Option<Function>,
}

/// The form of the input, in the language of specs.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Input {
    /// A spec that accepts every sample, and can make cases.
    Spec(String),
    /// The part that was found, for a person to finish. It may be empty.
    Partial(String),
}

/// An example of an input.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Sample {
    /// Each of its lines ends with `\n`.
    pub input: String,
    /// The output that the statement shows for it.
    pub answer: Option<String>,
}

/// What a statement says beside its input.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct About {
    /// The problem's title, without its number or letter.
    pub title: Option<String>,
    /// Its number at BOJ.
    pub number: Option<String>,
    /// Its name for `--judge`.
    pub judge: Option<&'static str>,
    /// For one input.
    pub time_limit: Option<Duration>,
    /// In bytes.
    pub memory_limit: Option<u64>,
    /// How far a real answer may be off.
    pub tolerance: Option<Tolerance>,
    /// Whether `YES` and `yes` are the same answer.
    pub in_any_case: bool,
    /// Whether any of several answers is right, so that it takes a checker to judge one.
    pub has_several_answers: bool,
    /// The whole output for an input that has no answer, such as `-1`.
    pub denial: Option<String>,
    /// Whether it asks for what often has several right forms, such as a route.
    pub asks_to_build: bool,
    /// Whether a real answer is to be rounded, and so has one right form.
    pub asks_to_round: bool,
    /// Whether a solution talks with the judge. Such a problem has no spec.
    pub is_interactive: bool,
}

/// The error that an answer may have.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Tolerance {
    /// Such as `1e-6`.
    pub error: f64,
    /// Whether a difference of that much is accepted.
    pub is_absolute: bool,
    /// Whether that share of the right answer is.
    pub is_relative: bool,
}

/// Something that the spec may have wrong.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Doubt {
    /// A sentence about the input that was not fully used. A generated input may break it.
    Sentence(String),
    /// Such a sentence, if it suggests a test that each new case of a function must pass.
    Tested(String),
    /// A function's bound that names no parameter, and was given to the likeliest.
    Matched(String),
    /// A field of the spec, such as `n:1..7`, with a bound or an alphabet that only the samples give.
    Guess(String),
    /// A line of the spec whose form only the samples give.
    Line(String),
    /// Numbers such as `109` were read as powers of ten that were copied without their form.
    Powers,
    /// There was no sample to hold the spec to.
    NoSample,
    /// Why the spec that was found cannot be used as it is.
    Unusable(Message),
}

impl Say for Doubt {
    fn message(self) -> Message {
        match self {
            Self::Sentence(sentence) => say::StatementNotUnderstood { sentence }.message(),
            Self::Tested(sentence) => say::FunctionTested { sentence }.message(),
            Self::Matched(sentence) => say::FunctionMatched { sentence }.message(),
            Self::Guess(field) => say::StatementGuessedField { field }.message(),
            Self::Line(line) => say::StatementGuessedLine { line }.message(),
            Self::Powers => say::StatementGuessedPowers.message(),
            Self::NoSample => say::StatementNoSample.message(),
            Self::Unusable(why) => say::StatementUnusable { why }.message(),
        }
    }
}

/// The text is longer than [`LONGEST_STATEMENT`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TooLong;

impl Say for TooLong {
    fn message(self) -> Message {
        say::StatementTooLong { megabytes: LONGEST_STATEMENT >> 20 }.message()
    }
}

impl Statement {
    /// `other_inputs` are samples from elsewhere. The spec accepts them as well as the statement's own.
    pub fn read(text: &str, other_inputs: &[&str]) -> Result<Self, TooLong> {
        if text.len() > LONGEST_STATEMENT {
            return Err(TooLong);
        }
        let text = &composed(text);
        if let Some(statement) = function::read(text, other_inputs) {
            return Ok(statement);
        }
        let mut page = Page::new(text);
        if page.has_joined_samples()
            && let (Input::Spec(spec), _) = read_input(&page, other_inputs)
            && let Ok(spec) = Spec::parse(&spec)
        {
            page.part_samples(|input| spec.read(input.as_bytes()).is_ok());
        }
        let (about, samples) = (page::describe(&page, text), page.samples());
        let own_inputs = samples.iter().map(|sample| sample.input.as_str());
        let is_new = |other: &&str| samples.iter().all(|sample| sample.input != *other);
        let inputs: Vec<_> =
            own_inputs.chain(other_inputs.iter().copied().filter(is_new)).collect();
        let (input, doubts) = if about.is_interactive {
            (Input::Partial(String::new()), Vec::new())
        } else {
            read_input(&page, &inputs)
        };
        Ok(Self { input, doubts, samples, about, function: None })
    }

    /// Whether a text, such as a `README.md`, has a statement's sections for the input and the output.
    pub fn is_in(text: &str) -> bool {
        let is_in = |text: &str| function::is_in(text) || Page::new(text).is_statement();
        text.len() <= LONGEST_STATEMENT && is_in(&composed(text))
    }
}

/// A Mac may copy each Korean syllable as its letters, and an accent apart from its own.
fn composed(text: &str) -> Cow<'_, str> {
    if pattern!("[\u{300}-\u{337}\u{1100}-\u{11FF}]").is_match(text) {
        text.nfc().collect()
    } else {
        text.into()
    }
}

fn read_input(page: &Page, samples: &[&str]) -> (Input, Vec<Doubt>) {
    let (sentences, unread) = all_sentences(page);
    let (mut layout, used) = Layout::find(&sentences, samples);
    let mut facts = Facts::gather(&mut layout, &sentences, &used);
    let outcome = spec::build(&layout, &facts.all, samples);
    let is_promise = |index: &usize| sentences[*index].is_about_input();
    facts.doubted.extend(outcome.dropped.into_iter().filter(is_promise));
    let is_unkept = |index: &usize| promises::is_unkept(&sentences[*index], &outcome.draft.text);
    facts.doubted.extend((0..sentences.len()).filter(is_unkept));

    let quote = |index: &usize| Doubt::Sentence(sentences[*index].text.clone());
    let mut doubts: Vec<_> = facts.doubted.iter().map(quote).chain(unread).collect();
    // A statement may make one promise in two sections.
    let mut quoted = HashSet::new();
    doubts.retain(|doubt| !matches!(doubt, Doubt::Sentence(text) if !quoted.insert(text.clone())));
    doubts.extend(outcome.draft.guessed_lines.into_iter().map(Doubt::Line));
    doubts.extend(outcome.draft.guesses.into_iter().map(Doubt::Guess));
    doubts.extend(page.has_guessed_powers.then_some(Doubt::Powers));
    doubts.extend((samples.is_empty() && layout.is_whole).then_some(Doubt::NoSample));
    let text = outcome.draft.text;
    match outcome.flaw {
        _ if !layout.is_whole => (Input::Partial(text), doubts),
        Some(why) => (Input::Partial(text), [doubts, vec![Doubt::Unusable(why)]].concat()),
        None => (Input::Spec(text), doubts),
    }
}

/// With what is only quoted: the start of whatever a section has beyond its limit, and the promises
/// in later sections, whose names may be those of the output.
fn all_sentences(page: &Page) -> (Vec<Sentence>, Vec<Doubt>) {
    // Either language may have a few words of the other.
    let count = |word: &Regex| word.find_iter(&page.input).count();
    let is_korean = count(pattern!("[가-힣]+")) > count(pattern!(" (the|of|is|contains) "));
    let (mut all, mut unread) = (Vec::new(), Vec::new());
    for (text, section) in [
        (&page.input, Section::Input),
        (&page.constraints, Section::Constraints),
        (&page.story, Section::Story),
    ] {
        let (text, rest) = text.split_at(text.floor_char_boundary(LONGEST_SECTION));
        all.extend(sentences(text, section, is_korean));
        if !rest.is_empty() && section != Section::Story {
            unread.push(Doubt::Sentence(format!("…{}…", &rest[..rest.floor_char_boundary(80)])));
        }
    }
    for text in [&page.output, &page.notes] {
        let text = &text[..text.floor_char_boundary(LONGEST_SECTION)];
        let later = sentences(text, Section::Story, is_korean).into_iter();
        unread.extend(later.filter(Sentence::is_about_input).map(|it| Doubt::Sentence(it.text)));
    }
    (all, unread)
}
