//! Inputs that are built against one technique, as a rival in a contest would build them.

use rustc_hash::FxHashSet;
use sharkfuzz_messages::{Message, Say, say};

use super::{Choice, Designs, options};
use crate::generate::make::{NARROWEST_KEYS, Table};
use crate::generate::plan::{Interval, Kind, Plan, Subject};
use crate::generate::style::Pattern;

/// An attack that is made only on a program whose text invites it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Hack {
    /// Keys that share a bucket of libstdc++'s `unordered_map` and `unordered_set`.
    UnorderedMap,
    /// Keys that fill the way to another in Python's `dict`.
    Dict,
    /// The same for Python's `set`.
    Set,
    /// Words that polynomial hashes modulo 2⁶⁴ cannot tell apart.
    ThueMorse,
    /// A graph on which SPFA, and a Dijkstra that follows stale entries, take quadratic time.
    Fan,
    /// Values, sums and products that are equal modulo 2³².
    Wrapping,
    /// Neighbours of squares and other powers, whose roots a real number gets wrong.
    Squares,
}

/// With less than this nothing collides, and a case must not be called a hack.
const FEWEST_KEYS: i128 = 256;
const SHORTEST_WORD: i128 = 1024;
const FEWEST_IN_FAN: usize = 64;
const LEAST_WRAPPING: i64 = 1 << 16;
const LEAST_SQUARE: i64 = 64;

const C_FAMILY: &[&str] = &["c", "cc", "cpp", "cxx", "c++"];
const PYTHON: &[&str] = &["py"];
const ANY_LANGUAGE: &[&str] = &[];

/// The extensions of the files that each is for, and the signs in them, of which one will do.
const SIGNS: [(Hack, &[&str], &[&str]); 7] = [
    (Hack::UnorderedMap, C_FAMILY, &["unordered_map<", "unordered_set<", "unordered_multi"]),
    (Hack::Dict, PYTHON, &["dict(", "counter(", "{}", "cache"]),
    (Hack::Set, PYTHON, &["set("]),
    (Hack::ThueMorse, ANY_LANGUAGE, &["hash", "unsigned", "uint64", "size_t", "wrapping_mul"]),
    (Hack::Fan, ANY_LANGUAGE, &["queue", "deque", "heap"]),
    (Hack::Wrapping, ANY_LANGUAGE, &["<int", "(int)", "intvalue", "int32", "i32", "|0"]),
    (
        Hack::Squares,
        ANY_LANGUAGE,
        &["sqrt", "cbrt", "pow(", "log(", "log2(", "log10(", "**0.", "**.", "**("],
    ),
];

impl Hack {
    /// These need every size at its greatest, and come once.
    pub(crate) const LARGE: [Self; 5] =
        [Self::UnorderedMap, Self::Dict, Self::Set, Self::ThueMorse, Self::Fan];
    /// These need some luck, and come often.
    pub(crate) const SMALL: [Self; 2] = [Self::Wrapping, Self::Squares];

    /// Every hack that there is.
    pub fn all() -> impl Iterator<Item = Self> {
        Self::LARGE.into_iter().chain(Self::SMALL)
    }

    /// For a file's name.
    pub fn name(self) -> &'static str {
        match self {
            Self::UnorderedMap => "unordered-map",
            Self::Dict => "python-dict",
            Self::Set => "python-set",
            Self::ThueMorse => "thue-morse",
            Self::Fan => "shortest-paths",
            Self::Wrapping => "wrapping",
            Self::Squares => "squares",
        }
    }

    /// The hacks that may work on a source file.
    pub fn against(extension: &str, text: &str) -> Vec<Self> {
        let text = text.split_whitespace().collect::<String>().to_lowercase();
        let invited = SIGNS.into_iter().filter(|(_, extensions, signs)| {
            (extensions.is_empty() || extensions.contains(&&*extension.to_lowercase()))
                && signs.iter().any(|sign| text.contains(sign))
        });
        invited.map(|(hack, ..)| hack).collect()
    }

    /// What is said of a case that it has built.
    pub(crate) fn origin(self) -> Message {
        let what = match self {
            Self::UnorderedMap => say::HackUnorderedMap.message(),
            Self::Dict => say::HackPythonTable { table: "dict" }.message(),
            Self::Set => say::HackPythonTable { table: "set" }.message(),
            Self::ThueMorse => say::HackThueMorse.message(),
            Self::Fan => say::HackFan.message(),
            Self::Wrapping => say::HackWrapping.message(),
            Self::Squares => say::HackSquares.message(),
        };
        say::HackOrigin { what }.message()
    }

    /// Whether a spec has a part to build it in.
    pub(crate) fn fits(self, plan: &Plan, ranges: &[Interval]) -> bool {
        (0..plan.sites.len()).any(|site| self.weapon(plan, ranges, site).is_some())
    }

    /// Whether it is still there in the values of a case. A rule such as `max(a) <= 2` undoes it,
    /// and no range tells of that beforehand. `keys` are those that were built for the case.
    pub(crate) fn shows_in(self, values: &[i64], keys: &[i64]) -> bool {
        match self {
            Self::UnorderedMap | Self::Dict | Self::Set => {
                let [values, keys] = [values, keys].map(FxHashSet::<&i64>::from_iter);
                2 * keys.intersection(&values).count() > keys.len()
            }
            Self::ThueMorse => values.windows(SHORTEST_WORD as usize).any(|word| {
                let is_in_turn = |at: usize| word[at] == word[at.count_ones() as usize % 2];
                word[0] != word[1] && (0..word.len()).all(is_in_turn)
            }),
            Self::Fan => values.len() >= FEWEST_IN_FAN,
            Self::Wrapping => values.iter().any(|it| {
                it.unsigned_abs() >= LEAST_WRAPPING as u64 && it.rem_euclid(LEAST_WRAPPING) <= 2
            }),
            Self::Squares => values.iter().any(|&it| it >= LEAST_SQUARE),
        }
    }

    /// What it asks of each site.
    pub(crate) fn choices(
        self,
        designs: &Designs,
        plan: &Plan,
        ranges: &[Interval],
    ) -> Vec<Choice> {
        let mut choices = match self {
            Self::Wrapping | Self::Squares => vec![Choice::Drawn; plan.sites.len()],
            Self::ThueMorse | Self::Fan => designs.choices(designs.theme(options::GREATEST, 0)),
            _ => designs.choices(designs.theme(options::PLAIN, 0)),
        };
        for (site, known) in plan.sites.iter().enumerate() {
            let is_single = known.subject == Some(Subject::Single);
            choices[site] = self.weapon(plan, ranges, site).unwrap_or(match (self, &known.kind) {
                (Self::ThueMorse, Kind::Size(_)) => Choice::PowerOfTwo,
                // It may be the length of a window, or the vertex to start from.
                (Self::ThueMorse, _) if is_single => Choice::Values(Pattern::Middle),
                (Self::Fan, _) if is_single => Choice::Values(Pattern::Low(0)),
                _ => choices[site],
            });
        }
        choices
    }

    /// What it builds at a site, if it can use that one.
    fn weapon(self, plan: &Plan, ranges: &[Interval], site: usize) -> Option<Choice> {
        let reaches = |site: usize, least: i128| {
            (least..=i64::MAX.into()).contains(&(ranges[site].high - ranges[site].low.max(0)))
        };
        let subject = plan.sites[site].subject?;
        let is_number = matches!(subject, Subject::Single | Subject::Numbers | Subject::Range(_));
        let length = plan.sites[site].blocks.last().map_or(1, |&block| ranges[block].high);
        let keys = |table| {
            let has_room = length >= FEWEST_KEYS && reaches(site, NARROWEST_KEYS.into());
            (subject == Subject::Numbers && has_room).then_some(Choice::Keys(table))
        };
        match self {
            Self::UnorderedMap => keys(Table::Buckets),
            Self::Dict => keys(Table::Dict),
            Self::Set => keys(Table::Set),
            Self::ThueMorse => {
                (subject == Subject::Word && length >= SHORTEST_WORD).then_some(Choice::ThueMorse)
            }
            Self::Fan => {
                // The sites of a graph are its vertices, its edges, and then the items of an edge.
                let is_weighted = || plan.sites[site + 1].end > site + 2 && reaches(site + 2, 500);
                (subject == Subject::Shape && is_weighted()).then_some(Choice::Fan)
            }
            Self::Wrapping => (is_number && reaches(site, LEAST_WRAPPING.into()))
                .then_some(Choice::Values(Pattern::Wrapping)),
            Self::Squares => {
                (is_number && reaches(site, 1 << 10)).then_some(Choice::Values(Pattern::Squares))
            }
        }
    }
}
