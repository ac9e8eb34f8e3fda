//! What the stages need to know of a judge problem.

use std::borrow::Cow;
use std::hash::Hash;
use std::ops::RangeInclusive;
use std::sync::Arc;

use serde::{Deserialize, Serialize};
use sharkfuzz_messages::{Message, Say, say};

use crate::coverage::Ends;
use crate::{Comparison, Origin, Output, Prober, Result, Ruling, Shrinker};

/// One input. `a < b` means that `a` is the simpler one, and shrinking only ever descends.
pub trait Case: Clone + Ord + Hash + Send + Sync + 'static {
    /// The input as a program gets it.
    fn text(&self) -> Cow<'_, [u8]>;

    /// The input as files and JSON hold it, which [`Problem::read`] reads back.
    fn stored(&self) -> Cow<'_, [u8]> {
        self.text()
    }

    /// A word for its size, such as `n3`, which starts the name of a saved case.
    fn label(&self) -> String;
}

/// Where cases come from, which answers are right, and how a failure gets smaller and clearer.
pub trait Problem: Sync {
    /// The type of an input.
    type Case: Case;

    /// Generated case number `index`, which must not depend on which cases were asked for before.
    /// `None` is a number with no case, as when a validator filters what a spec generates.
    fn generate(&self, index: u64) -> Result<Option<Self::Case>>;

    /// How many numbers [`generate`](Self::generate) takes, if they come to an end.
    fn case_count(&self) -> Option<u64> {
        None
    }

    /// Whether those cases are all the legal inputs that there are.
    fn is_exhaustive(&self) -> bool {
        false
    }

    /// The numbers of the largest generated cases. They are run whatever the budget.
    fn largest_generated(&self) -> Vec<u64> {
        Vec::new()
    }

    /// Where generated case `index` comes from, in words that let a user make it again.
    fn origin(&self, _index: u64) -> Message {
        say::GeneratedCase.message()
    }

    /// Whether generated case `index` goes past what the problem's author has tried, so that it may
    /// break a promise of the statement. If the reference fails on it, it is skipped.
    fn is_speculative(&self, _index: u64) -> bool {
        false
    }

    /// A case as a person is shown it.
    fn shown<'c>(&self, case: &'c Self::Case) -> Cow<'c, [u8]> {
        case.stored()
    }

    /// Reads a file as a person saved it, or says which rule it breaks.
    fn read(&self, file: &[u8]) -> Result<Self::Case>;

    /// Whether a shrinker's candidate is legal. No solver sees one that is not.
    fn is_legal(&self, _candidate: &Self::Case) -> Result<bool> {
        Ok(true)
    }

    /// Whether its statement has rules that shrinking may break, so that a sample is best left whole.
    fn has_unread_rules(&self) -> bool {
        false
    }

    /// Why a case that fails may be illegal, if it was made up and nothing held it to some promise
    /// of the statement. Nobody is blamed for it then.
    fn doubt_of_case(&self, _origin: &Origin, _case: &Self::Case) -> Option<Message> {
        None
    }

    /// What says which inputs are legal.
    fn rules(&self) -> Rules {
        Rules::Known
    }

    /// Whether `actual` is a right answer. `expected` is `None` where no reference has answered.
    fn compare(
        &self,
        _case: &Self::Case,
        expected: Option<&Output>,
        actual: &Output,
    ) -> Result<Ruling> {
        Ok(Comparison::default().rule(expected, actual))
    }

    /// The quick part of shrinking. Its result is shown at once.
    fn shrink(&self, shrinker: &mut Shrinker<'_, Self::Case>) -> Shrinking;

    /// The slow part, such as other starting points and proofs, given what the quick part said.
    fn shrink_further(
        &self,
        _shrinker: &mut Shrinker<'_, Self::Case>,
        so_far: Shrinking,
    ) -> Shrinking {
        so_far
    }

    /// Says why the solver fails the final case, which can no longer change.
    fn explain(&self, _prober: &Prober<'_, Self::Case>) -> Explanation {
        Explanation::default()
    }

    /// The cases that cost a slow solution the most.
    fn heaviest(&self) -> Vec<Self::Case> {
        Vec::new()
    }

    /// Whether a case is so small that a solver which runs out of time on it must be stuck.
    fn is_trivial(&self, _case: &Self::Case) -> bool {
        false
    }

    /// The size of a case in the problem's own words, such as `n = 3, 2 queries`.
    fn describe(&self, case: &Self::Case) -> Message {
        say::Bytes { count: case.text().len() }.message()
    }

    /// The named sizes and values in a case, for a pass to say what it covered. It must be quick.
    fn measure(&self, _case: &Self::Case) -> Vec<Extent> {
        Vec::new()
    }

    /// The values of each name in each test of a case, to say which inputs fail.
    fn columns(&self, _case: &Self::Case) -> Vec<Vec<Column>> {
        Vec::new()
    }

    /// Legal cases like this one at rising sizes, ending with itself, to show how time grows.
    fn scale(&self, _case: &Self::Case) -> Vec<Scaled<Self::Case>> {
        Vec::new()
    }

    /// Up to `count` legal cases that differ little from this one, the nearest first, and always
    /// the same ones.
    fn neighbours(&self, _case: &Self::Case, _count: usize) -> Vec<Self::Case> {
        Vec::new()
    }
}

/// What says which inputs of a problem are legal.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Rules {
    /// A spec or a validator, so that [`Problem::read`] refuses what breaks them.
    Known,
    /// Only its generators, which have this digest. A case of other generators may be illegal.
    OfGenerators(String),
    /// Nothing.
    Unknown,
}

/// What a problem has to say of its shrinking.
#[derive(Clone, Debug, Default)]
pub struct Shrinking {
    /// How far it got.
    pub minimal: Minimal,
    /// How sure it is that an edited case is legal.
    pub legality: Legality,
    /// Anything else that the user should know.
    pub notes: Vec<Message>,
}

/// How far shrinking got.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Minimal {
    /// This very solver passed every input of a smaller size.
    Proved,
    /// No pass gets further.
    #[default]
    Local,
    /// The budget ran out, or the failure was left as it was found.
    Stopped,
}

/// What says that a case keeps the problem's rules.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Legality {
    /// A validator, a spec, a generator or the user.
    #[default]
    Known,
    /// Only a spec that was learned from other cases.
    Learned,
    /// Nothing.
    Unchecked,
}

/// Why a solver fails.
#[derive(Clone, Debug, Default)]
pub struct Explanation {
    /// The known mistakes that match its answers, the likeliest first.
    pub causes: Vec<Cause>,
    /// Anything else that the user should know.
    pub notes: Vec<Message>,
    /// The solver seems to be for another problem, so its failure is not worth saving or mending.
    pub is_for_another_problem: bool,
}

/// A known mistake that gave the solver's answer on every probe.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Cause {
    /// The mistake's id.
    pub id: String,
    /// What goes wrong.
    pub summary: Message,
    /// How to mend it.
    pub fix: Message,
    /// The name of the solver that makes the mistake in exactly the same way.
    pub solver: String,
    /// On how many inputs the two were compared.
    pub probes: usize,
    /// Where the solution makes it, once a fix has shown that.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub line: Option<usize>,
}

/// The least and the greatest value of one name, such as `n` or `a`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "Ends", into = "Ends")]
pub struct Extent {
    /// As the problem's spec has it.
    pub name: Arc<str>,
    /// Both ends were seen.
    pub range: RangeInclusive<i128>,
}

/// The values that one name has in one test.
#[derive(Clone, Debug)]
pub struct Column {
    /// As the problem's spec has it.
    pub name: Arc<str>,
    /// What the values are.
    pub layout: Layout,
    /// In the order of the input.
    pub values: Vec<i64>,
    /// For a name that the user did not choose: the line and the token where it starts, from 1.
    pub place: Option<(usize, usize)>,
}

/// What a [`Column`] holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Layout {
    /// One integer.
    Number,
    /// The integers of a list, a grid or a repeated field.
    Numbers,
    /// The characters of one word.
    Word,
    /// The characters of several.
    Words,
    /// The two ends of each edge of a graph, counted from 0.
    Edges {
        /// How many vertices it has.
        vertices: usize,
        /// Whether `u v` differs from `v u`.
        is_directed: bool,
    },
}

/// A case of a known size.
#[derive(Clone, Debug)]
pub struct Scaled<C> {
    /// What is scaled, such as `n`.
    pub name: Arc<str>,
    /// Its value in this case.
    pub size: u64,
    /// The input.
    pub case: C,
}
