//! Decides whether a pass is earned. Finding no failure means little if little was looked at.

use std::collections::{BTreeSet, HashSet};
use std::hash::{DefaultHasher, Hash, Hasher};

use sharkfuzz_messages::{Message, Say, say};

use crate::sanitizers::SharedOverflow;
use crate::text::excerpt;
use crate::{Case, Coverage, Output, tokens};

/// A pass needs compared answers to this many different inputs.
const ENOUGH_INPUTS: usize = 30;
/// This many of them must have another answer than the commonest. Otherwise a program that prints
/// that one answer, and knows the samples, would pass too.
const ENOUGH_OTHER_ANSWERS: usize = 3;
/// Whoever asks for fewer cases than this wants a quick look, and cannot expect rare answers.
const QUICK_LOOK: u64 = 100;
/// Different inputs are counted up to here, so that a long search takes no more memory.
const MOST_COUNTED: usize = 256;

/// What one solver's passes have shown so far.
#[derive(Default)]
pub(crate) struct Evidence {
    /// Hashes of the inputs whose answers were compared.
    inputs: HashSet<u64>,
    /// The first few different answers.
    answers: Vec<SeenAnswer>,
    has_printed: bool,
}

#[derive(Default)]
struct SeenAnswer {
    hash: u64,
    shown: String,
    cases: u64,
    /// Hashes of the first few inputs that have it.
    inputs: HashSet<u64>,
}

/// How the search went, which decides what can be asked of the evidence and what would supply more.
pub(crate) struct Circumstances<'a> {
    pub coverage: &'a Coverage,
    /// How many cases the user asked for.
    pub cases_asked: Option<u64>,
    /// The user left out the reference on purpose.
    pub tests_limits_alone: bool,
    pub has_reference: bool,
    /// Why the reference left some cases unanswered.
    pub reference_miss: Option<Message>,
    pub shared_overflow: Option<SharedOverflow>,
    /// A made-up input that the solver fails, and that most of the jury handle but not all.
    pub disputed_input: Option<String>,
    pub ending: Ending,
}

/// Why a search came to its end.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Ending {
    /// It was interrupted, or met an error, before the largest cases had run.
    #[default]
    Early,
    /// Its budget of time or cases was spent.
    Budget,
    /// The problem has no more cases to give, though more inputs are legal.
    NoMoreCases,
    /// Every legal input was tried.
    Exhausted,
}

/// What a pass lacks.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Doubt {
    NoOutput,
    NoReference { inputs: usize },
    SlowReference { inputs: usize, why: Message },
    NoGenerator { inputs: usize },
    RepeatedInputs { inputs: usize, cases: u64 },
    OutOfTime { inputs: usize },
    SameAnswer { answer: String, others: usize },
    SharedOverflow(SharedOverflow),
    DisputedInput(String),
    EndedEarly,
}

impl Evidence {
    /// Takes in a pass. `answer` is the right answer, or else the output.
    pub(crate) fn add(&mut self, case: &impl Case, answer: &Output, is_compared: bool) {
        let text = answer.text();
        self.has_printed |= tokens(&text).next().is_some();
        if !is_compared {
            return;
        }
        let input = hash([case]);
        if self.inputs.len() < MOST_COUNTED {
            self.inputs.insert(input);
        }
        if self.answers.len() > ENOUGH_OTHER_ANSWERS {
            return;
        }
        let hash = hash(different_lines(&text));
        let known = self.answers.iter().position(|seen| seen.hash == hash);
        let index = known.unwrap_or_else(|| {
            self.answers.push(SeenAnswer { hash, ..SeenAnswer::default() });
            self.answers.len() - 1
        });
        let seen = &mut self.answers[index];
        seen.cases += 1;
        // Not the first to arrive, which depends on the workers' timing.
        seen.shown = excerpt(&text, 1).max(std::mem::take(&mut seen.shown));
        if seen.inputs.len() < ENOUGH_OTHER_ANSWERS {
            seen.inputs.insert(input);
        }
    }

    /// Whether further passes could change nothing, so that they need not be added.
    pub(crate) fn is_complete(&self) -> bool {
        self.different_inputs().is_none() && self.same_answer().is_none()
    }

    /// How many different inputs were compared, unless they are too many to count.
    pub(crate) fn different_inputs(&self) -> Option<usize> {
        Some(self.inputs.len()).filter(|&count| count < MOST_COUNTED)
    }

    /// The one rule for a pass: `None` if it is earned.
    pub(crate) fn doubt(&self, run: &Circumstances<'_>) -> Option<Doubt> {
        if run.ending == Ending::Early {
            return Some(Doubt::EndedEarly);
        }
        if let Some(input) = &run.disputed_input {
            return Some(Doubt::DisputedInput(input.clone()));
        }
        if run.tests_limits_alone && run.coverage.agreed.cases == 0 {
            return None;
        }
        if !self.has_printed {
            return Some(Doubt::NoOutput);
        }
        if let Some(overflow) = &run.shared_overflow {
            return Some(Doubt::SharedOverflow(overflow.clone()));
        }
        if run.ending == Ending::Exhausted && run.coverage.timed.cases == 0 {
            return None;
        }
        // Of a few random cases, many are the same tiny ones.
        let possible = run.cases_asked.map_or(u64::MAX, |cases| cases.div_ceil(4));
        if (self.inputs.len() as u64) < possible.min(ENOUGH_INPUTS as u64) {
            return Some(self.why_so_few(run));
        }
        self.same_answer().filter(|_| run.cases_asked.is_none_or(|cases| cases >= QUICK_LOOK))
    }

    fn why_so_few(&self, run: &Circumstances<'_>) -> Doubt {
        let Coverage { compared, agreed, timed } = run.coverage;
        let (inputs, cases) = (self.inputs.len(), compared.cases + agreed.cases);
        match &run.reference_miss {
            _ if timed.cases > 0 && !run.has_reference => Doubt::NoReference { inputs },
            Some(why) if timed.cases > 0 => Doubt::SlowReference { inputs, why: why.clone() },
            _ if run.ending == Ending::NoMoreCases => Doubt::NoGenerator { inputs },
            _ if cases > 2 * inputs as u64 => Doubt::RepeatedInputs { inputs, cases },
            _ => Doubt::OutOfTime { inputs },
        }
    }

    fn same_answer(&self) -> Option<Doubt> {
        let commonest = self.answers.iter().max_by_key(|seen| seen.cases)?;
        let rest = self.answers.iter().filter(|seen| seen.hash != commonest.hash);
        let others = rest.map(|seen| seen.inputs.len()).sum();
        (others < ENOUGH_OTHER_ANSWERS)
            .then(|| Doubt::SameAnswer { answer: commonest.shown.clone(), others })
    }
}

impl Doubt {
    /// Whether more of the same search could lift it.
    pub(crate) fn calls_for_more_time(&self) -> bool {
        matches!(
            self,
            Self::SlowReference { .. } | Self::OutOfTime { .. } | Self::SameAnswer { .. }
        )
    }
}

impl Say for Doubt {
    fn message(self) -> Message {
        match self {
            Self::NoOutput => say::DoubtNoOutput.message(),
            Self::NoReference { inputs } => say::DoubtNoReference { inputs }.message(),
            Self::SlowReference { inputs, why } => {
                say::DoubtSlowReference { inputs, why }.message()
            }
            Self::NoGenerator { inputs } => say::DoubtNoGenerator { inputs }.message(),
            Self::RepeatedInputs { inputs, cases } => {
                say::DoubtRepeatedInputs { inputs, cases }.message()
            }
            Self::OutOfTime { inputs } => say::DoubtOutOfTime { inputs }.message(),
            Self::SameAnswer { answer, others } => {
                say::DoubtSameAnswer { answer, others }.message()
            }
            Self::SharedOverflow(SharedOverflow { own, reference }) => {
                say::DoubtSharedOverflow { own, reference }.message()
            }
            Self::DisputedInput(input) => say::DoubtDisputedInput { input }.message(),
            Self::EndedEarly => say::DoubtEndedEarly.message(),
        }
    }
}

/// The words of each line, less a label such as `Case #3:`. Where an input holds several tests,
/// five lines of `NO` are the same answer as one.
fn different_lines(answer: &[u8]) -> BTreeSet<Vec<&[u8]>> {
    let is_label = |word: &[u8]| {
        let is_numbered = word.iter().any(u8::is_ascii_digit);
        is_numbered && (word.starts_with(b"#") || word.ends_with(b":"))
    };
    let lines = answer.split(|&byte| byte == b'\n');
    let words = lines.map(|line| Vec::from_iter(tokens(line).filter(|word| !is_label(word))));
    words.filter(|words| !words.is_empty()).collect()
}

fn hash(parts: impl IntoIterator<Item: Hash>) -> u64 {
    let mut hasher = DefaultHasher::new();
    parts.into_iter().for_each(|part| part.hash(&mut hasher));
    hasher.finish()
}
