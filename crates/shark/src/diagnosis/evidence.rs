//! When no known mistake matches: what the failing grids share, and the passing ones lack.

use std::time::Duration;

use sharkfuzz_core::{Prober, Verdict};
use sharkfuzz_messages::{Message, Say, say};

use super::probes;
use crate::Builtin;
use crate::behaviour::{Behaviours, Kind, TOTAL_UNIT};
use crate::grid::{Cell, Grid, MAX_SIDE};

/// With fewer failures than this, anything that they share may be chance.
const LEAST_FAILURES: usize = 4;
/// A solver whose runs cost more than this gets fewer probes.
const SLOW_RUN: Duration = Duration::from_millis(3);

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
pub(super) fn note(prober: &Prober<'_, Grid>) -> Option<Message> {
    let (best, original) = (prober.best(), prober.original());
    let has_several_words =
        best.outcome.output.text().trim_ascii().iter().any(u8::is_ascii_whitespace);
    let grids = match best.outcome.verdict {
        // The output itself shows what is wrong.
        Verdict::WrongAnswer if has_several_words => return None,
        Verdict::WrongAnswer | Verdict::RuntimeError if prober.cost() > SLOW_RUN => {
            probes::around(&best.case, 64)
        }
        Verdict::WrongAnswer | Verdict::RuntimeError => {
            [probes::around(&best.case, 320), probes::general(Builtin::default())].concat()
        }
        // Each failing probe costs a whole limit, and a failure with no fish needs no explaining.
        _ if best.case.fish() == 0 => return None,
        _ => probes::around(&best.case, 32),
    };
    let mut trials = prober.probe(&grids);
    if trials.is_empty() {
        return None;
    }
    trials.extend([best.clone(), original.clone()]);
    trials.sort_by(|a, b| a.case.cmp(&b.case));
    trials.dedup_by(|a, b| a.case == b.case);
    let [failed, passed] = [false, true].map(|passed| -> Vec<_> {
        let alike = trials.iter().filter(|trial| trial.passed() == passed);
        alike.map(|trial| Behaviours::of(&trial.case)).collect()
    });
    let (failures, probes) = (failed.len(), trials.len());
    let condition = match &common_conditions(&failed, passed)[..] {
        [] => return Some(say::SharkFailsSome { failures, probes }.message()),
        [only] => only.clone(),
        [first, second, ..] => say::WhenBoth { first, second }.message(),
    };
    Some(say::SharkFailsOnlyWhen { probes, condition, failures }.message())
}

/// Up to two conditions that hold for every failure and rule out the most passes.
fn common_conditions(failed: &[Behaviours], mut passed: Vec<Behaviours>) -> Vec<Message> {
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
    fn words(self) -> Option<Message> {
        use Condition::{AtLeast, Exactly};
        let cell = |at| Cell { row: at / MAX_SIDE, column: at % MAX_SIDE }.to_string();
        Some(match self {
            AtLeast(_, 0) => return None,
            AtLeast(Kind::Tie, count) => say::WhenTie { count }.message(),
            AtLeast(Kind::TieInRow, _) => say::WhenTieInRow.message(),
            AtLeast(Kind::Stranded, _) => say::WhenStranded.message(),
            AtLeast(Kind::BeyondWall, _) => say::WhenBeyondWall.message(),
            AtLeast(Kind::Size, size) => say::WhenSize { size }.message(),
            AtLeast(Kind::Meals, count) => say::WhenMealsAtLeast { count }.message(),
            Exactly(Kind::Meals, count) => say::WhenMealsExactly { count }.message(),
            AtLeast(Kind::Trip, steps) => say::WhenTripAtLeast { steps }.message(),
            Exactly(Kind::Trip, steps @ 2..) => say::WhenTripExactly { steps }.message(),
            AtLeast(Kind::Detour, _) => say::WhenDetour.message(),
            Exactly(Kind::Prey, size @ 2..) => say::WhenPrey { size }.message(),
            AtLeast(Kind::Side, side) if side < MAX_SIDE => say::WhenSideAtLeast { side }.message(),
            Exactly(Kind::Side, side) => say::WhenSideExactly { side }.message(),
            AtLeast(Kind::Total, units) => say::WhenTotal { total: units * TOTAL_UNIT }.message(),
            Exactly(Kind::Start, at) => say::WhenStart { cell: cell(at) }.message(),
            Exactly(Kind::MealAt, at) => say::WhenMealAt { cell: cell(at) }.message(),
            _ => return None,
        })
    }
}
