//! When no known mistake matches: what the failing grids share, and the passing ones lack.

use sharkfuzz_engine::{Shrinker, Verdict};

use super::probes;
use crate::Builtin;
use crate::behaviour::{Behaviours, Kind, TOTAL_UNIT};
use crate::grid::{Grid, MAX_SIDE};

/// With fewer failures than this, anything that they share may be chance.
const LEAST_FAILURES: usize = 4;

/// The kinds that can be put into words. Of two that explain as much, the earlier is chosen.
const TELLING: [Kind; 13] = {
    use Kind::*;
    [
        Tie, TieInRow, Stranded, BeyondWall, Size, Meals, Trip, Detour, Prey, Side, Total, Start,
        MealAt,
    ]
};

#[derive(Clone, Copy)]
enum Condition {
    AtLeast(Kind, usize),
    Exactly(Kind, usize),
}

/// A note on when the solver fails.
pub(crate) fn evidence(shrinker: &Shrinker<'_, Grid>) -> Option<String> {
    let (best, original) = (shrinker.best(), shrinker.original());
    let verdict = best.outcome.verdict;
    let has_several_words =
        best.outcome.output.text().trim_ascii().iter().any(u8::is_ascii_whitespace);
    let grids = match verdict {
        // The output itself shows what is wrong.
        Verdict::WrongAnswer if has_several_words => return None,
        Verdict::WrongAnswer | Verdict::RuntimeError => {
            [probes::around(&best.case, 320), probes::general(Builtin::default())].concat()
        }
        // Each failing probe costs a whole limit, and a failure with no fish needs no explaining.
        _ if best.case.fish() == 0 => return None,
        _ => probes::around(&best.case, 32),
    };
    let mut trials = shrinker.probe(&grids);
    trials.extend([best.clone(), original.clone()]);
    trials.sort_by(|a, b| a.case.cmp(&b.case));
    trials.dedup_by(|a, b| a.case == b.case);
    let ending_with = |verdict| -> Vec<_> {
        let alike = trials.iter().filter(|trial| trial.outcome.verdict == verdict);
        alike.map(|trial| Behaviours::of(&trial.case)).collect()
    };
    let (failed, passed) = (ending_with(verdict), ending_with(Verdict::Accepted));
    let (failures, probes) = (failed.len(), trials.len());
    let finding = match common_conditions(&failed, passed) {
        conditions if conditions.is_empty() => format!("It fails {failures} of {probes} probes."),
        conditions => format!(
            "Among {probes} probes it fails only when {} ({failures} failures).",
            conditions.join(" and ")
        ),
    };
    Some(format!("No known mistake matches. {finding}"))
}

/// Up to two conditions that hold for every failure and rule out the most passes.
fn common_conditions(failed: &[Behaviours], mut passed: Vec<Behaviours>) -> Vec<String> {
    if failed.len() < LEAST_FAILURES {
        return Vec::new();
    }
    let mut shared: Vec<_> = TELLING
        .into_iter()
        .flat_map(|kind| {
            let least = failed.iter().map(|game| game.most(kind)).min().unwrap_or(0);
            let exact = failed[0].values(kind).map(move |value| Condition::Exactly(kind, value));
            [Condition::AtLeast(kind, least)].into_iter().chain(exact)
        })
        .filter(|condition| {
            condition.words().is_some() && failed.iter().all(|game| condition.holds(game))
        })
        .collect();
    let mut chosen = Vec::new();
    // The first must rule out a quarter of the passes, and a second two thirds of the rest.
    for (numerator, denominator) in [(3, 4), (1, 3)] {
        let unexplained =
            |condition: &Condition| passed.iter().filter(|game| condition.holds(game)).count();
        let Some(best) = shared.iter().copied().min_by_key(unexplained) else { break };
        if passed.len() < 12 || unexplained(&best) * denominator > passed.len() * numerator {
            break;
        }
        passed.retain(|game| best.holds(game));
        shared.retain(|condition| condition.kind() != best.kind());
        chosen.extend(best.words());
    }
    chosen
}

impl Condition {
    fn kind(self) -> Kind {
        let (Self::AtLeast(kind, _) | Self::Exactly(kind, _)) = self;
        kind
    }

    fn holds(self, game: &Behaviours) -> bool {
        match self {
            Self::AtLeast(kind, least) => game.most(kind) >= least,
            Self::Exactly(kind, value) => game.values(kind).any(|seen| seen == value),
        }
    }

    /// `None` for a condition that would tell a reader nothing.
    fn words(self) -> Option<String> {
        use Condition::{AtLeast, Exactly};
        let place = |at| format!("({}, {})", at / MAX_SIDE, at % MAX_SIDE);
        Some(match self {
            AtLeast(_, 0) => return None,
            AtLeast(Kind::Tie, 2) => "two fish tie".into(),
            AtLeast(Kind::Tie, count) => format!("{count} or more fish tie"),
            AtLeast(Kind::TieInRow, _) => "two fish in the same row tie".into(),
            AtLeast(Kind::Stranded, _) => "an edible fish is left out of reach".into(),
            AtLeast(Kind::BeyondWall, _) => {
                "the shark gets past a fish that blocked it at first".into()
            }
            AtLeast(Kind::Size, size) => format!("the shark grows to size {size} or more"),
            AtLeast(Kind::Meals, 1) => "the shark eats".into(),
            AtLeast(Kind::Meals, count) => format!("there are {count} meals or more"),
            Exactly(Kind::Meals, 0) => "the shark eats nothing".into(),
            Exactly(Kind::Meals, count) => format!("the number of meals is exactly {count}"),
            AtLeast(Kind::Trip, steps) => format!("a trip is {steps} steps or more"),
            Exactly(Kind::Trip, steps @ 2..) => format!("a trip is exactly {steps} steps"),
            AtLeast(Kind::Detour, _) => "a trip has to go round a wall".into(),
            Exactly(Kind::Prey, size @ 2..) => format!("a fish of size {size} is eaten"),
            AtLeast(Kind::Side, side) if side < MAX_SIDE => format!("N is {side} or more"),
            Exactly(Kind::Side, side) => format!("N is {side}"),
            AtLeast(Kind::Total, units) => format!("the answer is {} or more", units * TOTAL_UNIT),
            Exactly(Kind::Start, at) => format!("the shark starts at {}", place(at)),
            Exactly(Kind::MealAt, at) => format!("the fish at {} is eaten", place(at)),
            _ => return None,
        })
    }
}
